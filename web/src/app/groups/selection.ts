import { html, nothing, type TemplateResult } from 'lit';
import { drawFigure } from '../../draw/figure.ts';
import { counted } from '../../draw/text.ts';
import { svgBlob } from '../../export/svg.ts';
import { selectRows } from '../../model/select.ts';
import type { Result } from '../../state/pipeline.ts';
import type { Store } from '../../state/store.ts';
import { subtree } from '../../tree/subtree.ts';
import { saveFile, saveNewick } from '../deliver.ts';
import type { NoticeBoard, Work } from '../notice.ts';
import { saveTable } from './downloads.ts';

/** The picture of some rows, without the settings that name the merges or the groups of the whole. */
function subtreePicture(result: Result, selection: Int32Array): SVGSVGElement {
  const { tree, rows } = subtree(result.tree, selection);
  const { data, groups, figure, options } = result;
  const k = groups && new Set(rows.map((row) => groups[row])).size;
  return drawFigure(document.createElement('div'), tree, {
    ...options,
    page: undefined,
    data: selectRows(data, rows),
    view: figure.view === 'heatmap' ? 'heatmap' : 'tree',
    cut: k && k > 1 ? (figure.cut && 'height' in figure.cut ? figure.cut : { k }) : undefined,
    collapsed: undefined,
    groupColours: undefined,
    branchSupport: undefined,
    ordination: undefined,
    distances: options.distances && selectRows(options.distances, rows),
  });
}

/** What can be done with a selected subtree. */
export function selectionBar(
  store: Store,
  selection: Int32Array,
  notices: NoticeBoard,
  open: () => void,
): TemplateResult | typeof nothing {
  const { result } = store.state;
  const saved = store.settled;
  if (!result || !saved || selection.length < 2 || selection.length === result.tree.n)
    return nothing;
  const save = (label: string, work: Work) =>
    html`<button class="link" aria-label="Save the selection as ${label}" @click=${() => notices.follow(work)}>${label}</button>`;
  return html`<div class="selection" role="group" aria-label="Selection">
    <span>${counted(selection.length, 'row')} selected</span>
    <button class="link" @click=${open}>Open by itself</button>
    ${save('Newick', () => saveNewick(subtree(result.tree, selection).tree))}
    ${save('SVG', () => saveFile('farlink-selection.svg', svgBlob(subtreePicture(result, selection))))}
    ${save('Table', () => saveTable('farlink-selection', result, saved, selection.toSorted()))}
  </div>`;
}
