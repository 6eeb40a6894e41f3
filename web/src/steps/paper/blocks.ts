// The parts of a lesson on paper, which stack to make a figure or the pages of a worksheet.

import { PAD } from '../../draw/bands.ts';
import { addPart } from '../../draw/sheet.ts';
import { addLayer, addText, dot, halo, type Layer, type Pen } from '../../draw/svg.ts';
import { measure, wrap } from '../../draw/text.ts';
import { clusterOf } from '../clusters.ts';
import { dendrogramHeight, dendrogramWidth, drawDendrogram } from '../dendrogram.ts';
import { pointsOf } from '../edit.ts';
import type { Lesson } from '../lesson.ts';
import { addLine } from '../picture.ts';
import { drawPlot, isNearEdge, tagsOf } from '../plot.ts';
import type { Cell, Step } from '../step.ts';

export interface Block {
  height: number;
  draw(layer: Layer): void;
}

const SIZE = 11;
const GAP = 10;
const LEAST_PLOT = 240;
const FILLS = { smallest: '#ffe08a', tied: '#fff3cc', rounded: '#fff3cc', fresh: '#e2ecf8' };

export function stacked(blocks: Block[]): Block {
  return {
    height: blocks.reduce((sum, { height }) => sum + height, 0),
    draw(layer) {
      let top = 0;
      for (const block of blocks) {
        block.draw(addPart(layer, 0, top));
        top += block.height;
      }
    },
  };
}

export function textBlock(text: string, width: number, { font }: Pen, bold = false): Block {
  const lines = wrap(text, font, (width - 2 * PAD) / (bold ? 13.2 : 12));
  return {
    height: GAP + 16 * lines.length,
    draw(parent) {
      const layer = parent.append('g').attr('font-size', 12);
      if (bold) layer.attr('font-weight', 700);
      for (const [i, line] of lines.entries()) addText(layer, line, [PAD, GAP + 8 + 16 * i]);
    },
  };
}

/** A ruled table whose first row and column are headings. One too wide is set smaller. */
export function gridBlock(
  rows: Cell[][],
  width: number,
  pen: Pen,
  least = { width: 36, height: 20 },
): Block {
  const { font, ink, monochrome } = pen;
  const words = ({ sum, text }: Cell) => (sum ? `${sum} = ${text}` : text);
  const edges = [0];
  for (const column of rows[0].keys()) {
    const ems = Math.max(...rows.map((row) => measure(words(row[column]), font)));
    edges.push(edges[column] + Math.max(least.width, 1.05 * ems * SIZE + 12));
  }
  const [right, pitch] = [edges[rows[0].length], least.height];
  const scale = Math.min(1, (width - 2 * PAD) / right);
  const draw = (parent: Layer): void => {
    const layer = addLayer(parent, 'table')
      .attr('transform', `translate(${PAD},${GAP}) scale(${scale})`)
      .attr('font-size', SIZE);
    for (const [i, row] of rows.entries()) {
      for (const [j, cell] of row.entries()) {
        const mark = cell.rank ?? (cell.fresh && !monochrome ? 'fresh' : undefined);
        const box = `M${edges[j]},${i * pitch}H${edges[j + 1]}v${pitch}H${edges[j]}z`;
        if (mark)
          layer
            .append('path')
            .attr('d', box)
            .attr('fill', monochrome ? '#dddddd' : FILLS[mark]);
        if (!cell.text) continue;
        const y = (i + 0.5) * pitch;
        const text = addText(
          layer,
          words(cell),
          [j ? edges[j + 1] - 6 : 6, y],
          j ? 'end' : 'start',
        );
        if (i === 0 || j === 0 || cell.rank) text.attr('font-weight', 700);
      }
    }
    const across = [...rows.keys(), rows.length].map((i) => `M0,${i * pitch}H${right}`);
    const down = edges.map((x) => `M${x},0V${rows.length * pitch}`);
    addLine(layer, 'rules', [...across, ...down].join(''), ink.muted, 0.4);
  };
  return { height: 2 * GAP + scale * rows.length * pitch, draw };
}

/** A step's table, with keys for headings. */
export function cellsOf({ table: { columns, rows } }: Step): Cell[][] {
  return [
    [{ text: '' }, ...columns.map(({ key, label }) => ({ text: key ?? label }))],
    ...rows.map(({ key, label, cells }) => [{ text: key ?? label }, ...cells]),
  ];
}

/** The width at which a step's pictures stand side by side with whole labels. */
export function picturesWidth(lesson: Lesson, step: Step, { font }: Pen): number {
  return (
    step.dendrograms.length * dendrogramWidth(lesson, font) +
    (pointsOf(lesson.data) ? LEAST_PLOT : 0)
  );
}

/** The dendrograms and the points, side by side. They are as tall as `wanted` if that is legible. */
export function picturesBlock(
  lesson: Lesson,
  step: Step,
  width: number,
  pen: Pen,
  wanted?: number,
): Block {
  const { dendrograms, clusters } = step;
  const points = pointsOf(lesson.data);
  const { n } = lesson.data;
  const height = Math.max(wanted ?? dendrogramHeight(n) + GAP, 60 + 12 * n, points ? 170 : 0);
  const spare = LEAST_PLOT + width - picturesWidth(lesson, step, pen);
  const plotWidth = points ? Math.min(0.45 * width, Math.max(spare, 0.35 * width)) : 0;
  const treeWidth = (width - PAD - plotWidth) / dendrograms.length;
  const draw = (layer: Layer): void => {
    for (const [i, dendrogram] of dendrograms.entries()) {
      const axis = dendrograms.length > 1 ? `${dendrogram.title}: ${lesson.axis}` : lesson.axis;
      const size = { width: treeWidth, height: height - GAP };
      const part = addPart(layer, PAD + i * treeWidth, GAP / 2);
      drawDendrogram(part, size, dendrogram, { ...lesson, axis }, clusters, pen);
    }
    if (!points) return;
    const part = addPart(layer, width - plotWidth, GAP);
    const size = { width: plotWidth - 4, height: height - GAP };
    const { plane, spots } = drawPlot(part, size, lesson, step, points, pen);
    const tags = halo(part.append('g'), pen.ink).attr('font-size', SIZE);
    for (const [row, tag] of tagsOf(lesson).entries()) {
      const [x, y] = spots[row];
      const colour = (!pen.monochrome && clusterOf(clusters, row)?.colour) || pen.ink.muted;
      part
        .append('path')
        .attr('d', dot([x, y], 3.5))
        .attr('fill', colour);
      if (isNearEdge(plane, [x, y], tag)) addText(tags, tag, [x - 5, y - 9], 'end');
      else addText(tags, tag, [x + 5, y - 9]);
    }
  };
  return { height, draw };
}
