import { select } from 'd3-selection';
import { html, nothing, type TemplateResult } from 'lit';
import { LIGHT_INK, THEMED_INK } from '../../draw/palette.ts';
import { drawProfilePicture, type ProfileLine } from '../../draw/profile-picture.ts';
import { FONT } from '../../draw/sheet.ts';
import { counted } from '../../draw/text.ts';
import { Canvas, type Drawing } from '../../evidence/canvas.ts';
import { tableClip } from '../../export/clipboard.ts';
import type { Table } from '../../export/csv.ts';
import type { Profiles } from '../../export/profiles.ts';
import { svgBlob } from '../../export/svg.ts';
import { choiceField } from '../../form/fields.ts';
import type { Annotation } from '../../model/dataset.ts';
import { crossWith } from '../../tree/cross.ts';
import type { Trait } from '../../tree/traits.ts';
import { copy, saveFile } from '../deliver.ts';
import type { NoticeBoard } from '../notice.ts';
import type { ListState } from './list.ts';
import { swatch, whole } from './words.ts';

const MOST_GROUPS = 30;
const MOST_COLUMNS = 50;
const MOST_CATEGORIES = 20;
const EXPORT_WIDTH = 760;

const titleOf = ({ names }: Profiles, group: number): string =>
  `${group} ${names[group - 1] ?? ''}`.trim();

/** In the order of their numbers. */
function largestGroups({ sizes }: Profiles): number[] {
  return Array.from(sizes, (_, index) => index + 1)
    .sort((a, b) => sizes[b - 1] - sizes[a - 1])
    .slice(0, MOST_GROUPS)
    .sort((a, b) => a - b);
}

/** For each group, its traits for the columns that part the groups best, in the table's order. */
function columnTraits(profiles: Profiles, groups: number[]): Trait[][] {
  const all = groups.map((group) =>
    profiles
      .traitsOf(group)
      .filter(({ column }) => column !== undefined)
      .sort((a, b) => Number(a.column) - Number(b.column)),
  );
  const kept = all[0]
    .map((_, column) => ({
      column,
      weight: Math.max(...all.map((traits) => Math.abs(traits[column].strength))),
    }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_COLUMNS)
    .sort((a, b) => a.column - b.column);
  return all.map((traits) => kept.map(({ column }) => traits[column]));
}

function standalone(lines: ProfileLine[]): SVGSVGElement {
  const svg = select(document.createElement('div')).append('svg').attr('font-family', FONT);
  const paper = svg.append('rect').attr('fill', LIGHT_INK.background);
  const layer = svg.append('g').attr('transform', 'translate(14,14)');
  const size = drawProfilePicture(layer, lines, EXPORT_WIDTH, {
    ink: LIGHT_INK,
    font: FONT,
    live: false,
  });
  const [width, height] = [size.width, size.height].map((length) => Math.ceil(length) + 28);
  paper.attr('width', width).attr('height', height);
  svg.attr('width', width).attr('height', height).attr('viewBox', `0 0 ${width} ${height}`);
  return svg.node() as SVGSVGElement;
}

function crossTable(profiles: Profiles, annotation: Annotation): Table {
  const { categories, count } = crossWith(annotation);
  return {
    header: ['group', ...categories.map((category) => category || 'missing')],
    length: profiles.sizes.length,
    row: (index) => [titleOf(profiles, index + 1), ...count(profiles.membersOf(index + 1))],
    texts: [],
  };
}

/** All groups by all columns, and the groups crossed with an annotation. */
export class ProfilePanel {
  readonly #canvas = new Canvas<Drawing>();
  readonly #notices: NoticeBoard;
  readonly #changed: () => void;
  #traits?: { groups: Int32Array; byGroup: Trait[][] };
  #crossed?: string;

  constructor(notices: NoticeBoard, changed: () => void) {
    this.#notices = notices;
    this.#changed = changed;
  }

  template(state: ListState): TemplateResult {
    const { profiles, ready } = state;
    if (!ready) return html`<p class="remark">Measuring…</p>`;
    const groups = largestGroups(profiles);
    const parts = [this.#picture(state, groups), this.#cross(state, groups)].filter(Boolean);
    const total = profiles.sizes.length;
    return html`<div class="profiles">
      ${parts.length ? parts : html`<p class="remark">These data have no measurements or annotations to compare the groups by.</p>`}
      ${parts.length && total > groups.length ? html`<p class="remark">The ${groups.length} largest of ${counted(total, 'group')}. Copies and the exported profiles have them all.</p>` : nothing}
    </div>`;
  }

  #picture(
    { profiles, groups: byRow, colourOf }: ListState,
    groups: number[],
  ): TemplateResult | undefined {
    if (this.#traits?.groups !== byRow)
      this.#traits = { groups: byRow, byGroup: columnTraits(profiles, groups) };
    const { byGroup } = this.#traits;
    const columns = byGroup[0].length;
    if (columns === 0) return undefined;
    const lines = groups.map((group, index) => ({
      title: titleOf(profiles, group),
      colour: colourOf(group),
      traits: byGroup[index],
    }));
    this.#canvas.show(
      [byGroup, lines.map(({ title, colour }) => title + colour).join()],
      (layer, width) => {
        const font = getComputedStyle(this.#canvas.element).fontFamily;
        return drawProfilePicture(layer, lines, width, { ink: THEMED_INK, font, live: true });
      },
    );
    const save = () =>
      this.#notices.follow(() => saveFile('farlink-profiles.svg', svgBlob(standalone(lines))));
    const { data } = profiles;
    const some =
      data.kind === 'observations' && data.d > columns
        ? `, in the ${columns} of ${counted(data.d, 'column')} that part them best`
        : '';
    return html`<section>
      <p class="groups-bar"><span>Each group’s means${some}</span><button class="link" @click=${save}>Save the picture</button></p>
      <div class="scrolls" tabindex="0" role="img" aria-label="The means of ${counted(groups.length, 'group')} in ${counted(columns, 'column')}. The exported profiles have the values.">${this.#canvas.element}</div>
    </section>`;
  }

  #cross({ profiles, colourOf }: ListState, groups: number[]): TemplateResult | undefined {
    const { annotations = [] } = profiles.data;
    const at = Math.max(
      0,
      annotations.findIndex(({ name }) => name === this.#crossed),
    );
    const annotation = annotations[at];
    if (!annotation) return undefined;
    const { categories, totals, count } = crossWith(annotation);
    const shortened = (counts: number[]): number[] =>
      counts.length > MOST_CATEGORIES
        ? [
            ...counts.slice(0, MOST_CATEGORIES),
            counts.slice(MOST_CATEGORIES).reduce((a, b) => a + b),
          ]
        : counts;
    const cells = (counts: number[]) =>
      shortened(counts).map((n) => html`<td class=${n ? nothing : 'none'}>${whole(n)}</td>`);
    const headings = shortened(totals).map((_, k) =>
      k === MOST_CATEGORIES ? 'all others' : categories[k] || 'missing',
    );
    const choice = choiceField('Cross with', {
      value: String(at),
      names: Object.fromEntries(annotations.map(({ name }, index) => [String(index), name])),
      change: (index) => {
        this.#crossed = annotations[Number(index)].name;
        this.#changed();
      },
    });
    const copyAll = () =>
      this.#notices.follow(() => copy('cross table', tableClip(crossTable(profiles, annotation))));
    return html`<section>
      <div class="groups-bar">${choice}<button class="link" @click=${copyAll}>Copy the counts</button></div>
      <div class="scrolls" tabindex="0" role="group" aria-label="Counts">
        <table class="cross" aria-label="Groups by ${annotation.name}">
          <thead><tr><th scope="col">Group</th>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
          <tbody>
            ${groups.map((group) => html`<tr><th scope="row">${swatch(colourOf(group))}${titleOf(profiles, group)}</th>${cells(count(profiles.membersOf(group)))}</tr>`)}
            <tr><th scope="row">All rows</th>${cells(totals)}</tr>
          </tbody>
        </table>
      </div>
    </section>`;
  }
}
