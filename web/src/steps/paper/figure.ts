import type { Picture } from '../../draw/sheet.ts';
import type { Lesson } from '../lesson.ts';
import { cellsOf, gridBlock, picturesBlock, picturesWidth, stacked, textBlock } from './blocks.ts';

/** One step as a figure: its sentence, its pictures and its table. */
export function stepPicture(lesson: Lesson, index: number): Picture {
  const step = lesson.step(index);
  const heading = `${lesson.title}: ${step.title.toLowerCase()}`;
  const plan: Picture['plan'] = ({ width, height }, pen) => {
    const words = stacked([
      textBlock(heading, width, pen, true),
      textBlock(step.sentence, width, pen),
    ]);
    const table = gridBlock(cellsOf(step), width, pen);
    const rest = height && height - words.height - table.height;
    const whole = stacked([words, picturesBlock(lesson, step, width, pen, rest), table]);
    const needs = { width: picturesWidth(lesson, step, pen) + 20, height: whole.height };
    const cramped = needs.width > width + 6 && lesson.names.keyed;
    const loss = cramped
      ? { notes: ['Long labels may be shortened.'], unlabelled: false, needs }
      : undefined;
    return { ...whole, width, loss };
  };
  return { description: `${heading}. ${step.sentence}`, plan };
}
