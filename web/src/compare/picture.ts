import { LABEL } from '../draw/labels.ts';
import type { Picture } from '../draw/sheet.ts';
import { counted } from '../draw/text.ts';
import { planTanglegram } from './plan.ts';
import { describeTanglegram, drawTanglegram, type Half } from './tanglegram.ts';

/** A tanglegram for a sheet. */
export function tanglegramPicture(halves: Half[]): Picture {
  const plan: Picture['plan'] = (room, pen) => {
    const planIn = (size: typeof room) => planTanglegram(halves, size, pen);
    const {
      width,
      height,
      halves: [{ labels }],
    } = planIn(room);
    const grown = planIn({ ...room, height: undefined });
    const { n } = halves[0].placement.tree;
    const needs =
      grown.halves[0].labels.length > 0
        ? { width: grown.width, height: grown.height - n * (grown.pitch - LABEL.pitch) }
        : undefined;
    const notes = [`The ${counted(n, 'row')} are too close to label.`];
    return {
      width,
      height,
      loss: labels.length > 0 ? undefined : { notes, unlabelled: true, needs },
      draw: (layer) => void drawTanglegram(layer, room, halves, pen),
    };
  };
  return { description: describeTanglegram(halves), plan };
}
