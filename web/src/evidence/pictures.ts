// The evidence plots for a sheet.

import { addPart, type Picture, type Size } from '../draw/sheet.ts';
import { addText, type Layer, type Pen } from '../draw/svg.ts';
import { silhouetteProfile } from '../engine/analysis.ts';
import type { FigureStyle } from '../model/figure.ts';
import type { JobControl } from '../model/method.ts';
import { groupCount } from '../tree/cut.ts';
import { drawProfile } from './profile-plot.ts';
import { formatScore } from './score.ts';
import { drawSilhouettes } from './silhouette-plot.ts';
import type { Subject } from './subject.ts';
import { measureWidths } from './widths.ts';

const MARGIN = 10;
const HEADING = 24;
const HEIGHT = { usual: 320, least: 190 };

/** On screen the words around a plot say what it is. On a sheet a line above it must. */
function plotPicture(
  heading: string,
  drawPlot: (layer: Layer, size: Size, pen: Pen) => void,
): Picture {
  const plan: Picture['plan'] = (room, pen) => {
    const width = Math.max(room.width, 6.5 * heading.length + 2 * MARGIN);
    const height = Math.max(room.height ?? Math.min(HEIGHT.usual, 0.8 * width), HEIGHT.least);
    const draw = (layer: Layer): void => {
      addText(layer, heading, [MARGIN, HEADING / 2 + 4]).attr('font-size', 12);
      const size = { width: width - 2 * MARGIN, height: height - HEADING - MARGIN / 2 };
      drawPlot(addPart(layer, MARGIN, HEADING), size, pen);
    };
    return { width, height, draw };
  };
  return { description: heading, plan };
}

const sampled = ({ estimated }: { estimated: boolean }) => (estimated ? ', from a sample' : '');

export async function silhouettePicture(
  subject: Subject,
  groups: Int32Array,
  control: JobControl,
): Promise<(style: FigureStyle) => Picture> {
  const widths = await measureWidths(subject, groups, control);
  const heading = `Silhouette width (dashed: the mean, ${formatScore(widths.mean)})${sampled(widths)}`;
  return (style) =>
    plotPicture(heading, (layer, size, { ink }) =>
      drawSilhouettes(layer, size, widths, ink, style),
    );
}

export async function profilePicture(
  { data, method, tree }: Subject,
  groups: Int32Array | undefined,
  control: JobControl,
): Promise<() => Picture> {
  const profile = await silhouetteProfile(data, tree, { ...method, ...control });
  const k = groups && groupCount(tree, groups);
  return () =>
    plotPicture(`Number of groups, k${sampled(profile)}`, (layer, size, { ink }) =>
      drawProfile(layer, size, tree, profile, ink, k),
    );
}
