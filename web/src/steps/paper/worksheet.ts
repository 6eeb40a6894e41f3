import { FONT, type Picture, planSheet } from '../../draw/sheet.ts';
import type { Pen } from '../../draw/svg.ts';
import { pointsOf } from '../edit.ts';
import { sourceOf } from '../handout.ts';
import type { Lesson } from '../lesson.ts';
import type { Cell } from '../step.ts';
import { type Block, cellsOf, gridBlock, picturesBlock, stacked, textBlock } from './blocks.ts';

/** Nobody works a larger matrix by hand. */
export const MOST_WORKSHEET_ITEMS = 15;

const A4 = { page: { width: 210, height: 297 }, textSize: 9.5, font: FONT };
/** In units of the drawing. What is within it fits US Letter too. */
const MARGIN = { side: 40, top: 40, bottom: 75 };
/** Room for handwriting. */
const BLANK_CELL = { width: 62, height: 26 };
const BLANK = '_'.repeat(14);

const cell = (text: string | number): Cell => ({ text: String(text) });

function blocksOf(
  lesson: Lesson,
  title: string,
  solved: boolean,
  width: number,
  pen: Pen,
): Block[] {
  const { data, names } = lesson;
  const text = (words: string, bold = false) => textBlock(words, width, pen, bold);
  const steps = names.labels.map((_, index) => lesson.step(index));
  const plain = (rows: Cell[][]) => rows.map((row) => row.map(({ text }) => ({ text })));
  const points = pointsOf(data);
  const items = names.labels.map((label, row) =>
    [names.keys[row], ...(names.keyed ? [label] : []), ...(points?.at[row] ?? [])].map(cell),
  );
  const headings = ['', ...(names.keyed ? ['Item'] : []), ...(points?.axes ?? [])].map(cell);

  const merges = steps.slice(1).map((step, index) => {
    const rows = cellsOf(step);
    const words = solved ? step.sentence : `${BLANK} and ${BLANK} merge at ${BLANK}`;
    const blank = rows.map((row, i) => row.map((_, j) => cell(i === j && i > 0 ? '0' : '')));
    const table = solved ? gridBlock(rows, width, pen) : gridBlock(blank, width, pen, BLANK_CELL);
    return stacked([text(step.title, true), text(words), ...(index < data.n - 2 ? [table] : [])]);
  });
  // The order of the leaves would give the answer away.
  const drawing = solved
    ? picturesBlock(lesson, steps[data.n - 1], width, pen)
    : { height: 200, draw() {} };
  return [
    text(`${title}${solved ? ': answer key' : ''}`, true),
    ...(solved ? [] : [text(`Name: ${BLANK}${BLANK}`)]),
    text(`${lesson.title}. ${lesson.principle} ${sourceOf(lesson)}`),
    text(
      'At each step, merge the two clusters with the smallest entry and write the new matrix. Where entries tie, say which you chose.',
    ),
    ...(headings.length > 1 ? [gridBlock([headings, ...items], width, pen)] : []),
    stacked([
      text('Distances', true),
      gridBlock(solved ? cellsOf(steps[0]) : plain(cellsOf(steps[0])), width, pen),
    ]),
    ...merges,
    stacked([
      text(solved ? 'The dendrogram' : 'Draw the dendrogram, with its heights', true),
      drawing,
    ]),
  ];
}

/** The pages of a lesson with its merges left blank, or those of its key. */
export function worksheetPages(
  lesson: Lesson,
  solved: boolean,
  title = 'Clustering by hand',
): SVGSVGElement[] {
  const pages: SVGSVGElement[] = [];
  let rest: Block[] | undefined;
  const plan: Picture['plan'] = ({ width, height = 0 }, pen) => {
    rest ??= blocksOf(lesson, title, solved, width - 2 * MARGIN.side, pen);
    const blocks = rest.splice(0, 1);
    const room = height - MARGIN.top - MARGIN.bottom;
    while (rest.length > 0 && stacked([...blocks, rest[0]]).height <= room)
      blocks.push(...rest.splice(0, 1));
    const margins = `translate(${MARGIN.side},${MARGIN.top})`;
    return {
      width,
      height,
      draw: (layer) => stacked(blocks).draw(layer.attr('transform', margins)),
    };
  };
  do pages.push(planSheet({ description: title, plan }, A4).draw());
  while (rest?.length);
  return pages;
}
