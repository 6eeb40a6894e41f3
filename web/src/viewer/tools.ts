// The buttons around the tree.

import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../draw/text.ts';
import { type Leaves, rankAt } from '../layout/placement.ts';
import { inside, type Span } from '../layout/projection.ts';
import type { Command } from './keys.ts';
import type { Viewport } from './viewport.ts';
import { ALL_COLUMNS, isSquare } from './zoom.ts';

export interface ToolState {
  /** The number of labels that match the search, and which of them is shown. */
  matches?: { count: number; current: number };
  hint: string;
  canZoomIn: boolean;
  canZoomOut: boolean;
  /** Present where a heatmap's columns need a zoom of their own. */
  columns?: { zoomed: boolean };
  /** Whether any branch is flipped or collapsed. */
  rearranged: boolean;
}

export interface ToolActions {
  search(query: string): void;
  nextMatch(step: number): void;
  run(command: Command): void;
  restore(): void;
}

const { format: grouped } = new Intl.NumberFormat('en');

function button(name: string, act: () => void): TemplateResult {
  return html`<button type="button" class="quiet" @click=${act}>${name}</button>`;
}

/** Says which rows are in view, where that is not all of them, and why they have no labels. */
export function viewHint(viewport: Viewport): string {
  const { layout } = viewport;
  if (!layout) return '';
  const { scene, plan } = layout;
  const range = (noun: string, leaves: Leaves, span: Span) => {
    const [first, last] = inside(span).map((slot) => rankAt(leaves, slot) + 1);
    const [from, to, all] = [first, last, leaves.order.length].map(grouped);
    return first === 1 && to === all ? '' : `${noun} ${from}–${to} of ${all}`;
  };
  return [
    range('Rows', scene.placement, viewport.slotsInView),
    scene.heatmap && plan.columns && range('Columns', scene.heatmap.columns, plan.columns.window),
    !plan.bands.fontSize && 'Zoom in for labels',
  ]
    .filter(Boolean)
    .join('. ');
}

export function columnTools({ layout, columns }: Viewport): ToolState['columns'] {
  if (!layout?.plan.columns || isSquare(layout.scene)) return undefined;
  const zoomed = columns !== ALL_COLUMNS;
  return zoomed || layout.plan.columns.fontSize < 9 ? { zoomed } : undefined;
}

export function toolbar(state: ToolState, on: ToolActions): TemplateResult {
  const { matches, hint, canZoomIn, canZoomOut, columns, rearranged } = state;
  const onKey = (event: KeyboardEvent) => {
    if (event.key === 'Enter') on.nextMatch(event.shiftKey ? -1 : 1);
  };
  // A disabled button would drop the keyboard's focus.
  const zoom = (text: string, name: string, command: Command, possible: boolean) =>
    html`<button type="button" class="quiet" aria-label=${name} title=${command === 'in' || command === 'out' ? `${name} (Ctrl and the wheel, or pinch)` : name} aria-disabled=${!possible} @click=${() => on.run(command)}>${text}</button>`;
  const place = matches?.count && `${matches.current + 1} of ${grouped(matches.count)}`;
  return html`<input type="search" placeholder="Find a label" aria-label="Find a label" @input=${(event: Event) => on.search((event.target as HTMLInputElement).value)} @keydown=${onKey}>
<span class="count" aria-live="polite">${matches ? place || 'No match' : nothing}</span>
${matches && matches.count > 1 ? button('Next', () => on.nextMatch(1)) : nothing}
<span class="hint">${hint}</span>
${rearranged ? button('Reset branches', on.restore) : nothing}
${columns ? [zoom('→←', 'Narrower columns', 'narrower', columns.zoomed), zoom('←→', 'Wider columns', 'wider', true)] : nothing}
${zoom('−', 'Zoom out', 'out', canZoomOut)}
${zoom('+', 'Zoom in', 'in', canZoomIn)}
${zoom('Fit', 'Fit the whole tree', 'fit', canZoomOut)}`;
}

export interface SelectionActions {
  zoom(): void;
  run(command: Command): void;
}

export function selectionBar(
  size: number,
  collapsed: boolean,
  on: SelectionActions,
): TemplateResult {
  const branchTools = [
    button(collapsed ? 'Expand' : 'Collapse', () => on.run('collapse')),
    button('Flip', () => on.run('flip')),
  ];
  return html`<div role="group" aria-label="Selection" part="selection"><span>${counted(size, 'row')}</span>
${button('Zoom to', on.zoom)}${size > 1 ? branchTools : nothing}${button('Deselect', () => on.run('clear'))}</div>`;
}
