import { treePicture } from '../../draw/picture.ts';
import { drawScatter } from '../../draw/scatter.ts';
import { buildScene } from '../../draw/scene.ts';
import { addPart, FONT, type Picture } from '../../draw/sheet.ts';
import type { Layer } from '../../draw/svg.ts';
import { profilePicture, silhouettePicture } from '../../evidence/pictures.ts';
import type { FigureSettings } from '../../model/figure.ts';
import type { JobControl } from '../../model/method.ts';
import type { Result } from '../../state/pipeline.ts';
import type { Lesson } from '../../steps/lesson.ts';
import { groupCount } from '../../tree/cut.ts';

const LEAST_MAP = 160;

/** Gives a picture in a style. */
export type Painter = (figure: FigureSettings) => Picture;

/** What the view on show would export. */
export interface Shown {
  kind: 'tree' | 'tanglegram' | 'step';
  paint: Painter;
  lesson?: Lesson;
}

export function shownTree({ tree, options }: Result): Shown {
  const paint: Painter = ({ monochrome }) =>
    treePicture(buildScene(tree, { ...options, monochrome }, FONT));
  return { kind: 'tree', paint };
}

function mapPicture({ tree, options }: Result, figure: FigureSettings): Picture {
  const { points, cut } = buildScene(tree, { ...options, ...figure }, FONT);
  const plan: Picture['plan'] = ({ width, height = width }, pen) => {
    const side = Math.max(LEAST_MAP, Math.min(width, height));
    const draw = (layer: Layer) =>
      points &&
      drawScatter(addPart(layer, Math.max(0, width - side) / 2, 0), points, cut, side, pen);
    return { width: Math.max(width, side), height: side, draw };
  };
  return { description: 'Map of the rows', plan };
}

export interface Plot {
  name: string;
  file: string;
  applies(result: Result): boolean;
  measure(result: Result, control: JobControl): Promise<Painter>;
}

/** What can be exported in place of the view on show. */
export const PLOTS: Record<string, Plot> = {
  map: {
    name: 'The map without its tree',
    file: 'farlink-map',
    applies: ({ figure }) => figure.view === 'scatter',
    measure: async (result) => (figure) => mapPicture(result, figure),
  },
  silhouettes: {
    name: 'Silhouettes',
    file: 'farlink-silhouettes',
    applies: ({ tree, groups }) => Boolean(groups && groupCount(tree, groups) > 1),
    measure: (result, control) => silhouettePicture(result, result.groups as Int32Array, control),
  },
  profile: {
    name: 'Number of groups',
    file: 'farlink-number-of-groups',
    applies: ({ data }) => data.n > 2,
    measure: (result, control) => profilePicture(result, result.groups, control),
  },
};
