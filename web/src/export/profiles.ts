import type { Extents } from '../engine/groups.ts';
import { type Dataset, labelOf } from '../model/dataset.ts';
import type { Trait } from '../tree/traits.ts';
import { type Cell, csvPieces } from './csv.ts';

/** The groups of a cut, as far as they are described. Group g is at g - 1 in each list. */
export interface Profiles {
  data: Dataset;
  sizes: Int32Array;
  names: string[];
  extents?: Extents;
  /** Whether the species' contributions come from a sample. */
  estimated?: boolean;
  /** In drawn order. */
  membersOf(group: number): Int32Array;
  /** The strongest first. */
  traitsOf(group: number): Trait[];
}

const number = (value?: number): Cell =>
  value === undefined || Number.isNaN(value) ? null : value;

/** A line for each trait of each group. A group that has none still gets a line. */
export function* profilesCsv({
  data,
  sizes,
  names,
  extents,
  estimated,
  traitsOf,
}: Profiles): Generator<string> {
  const header = [
    ...['group', 'group_name', 'size', 'diameter', 'most_typical', 'estimated', 'rank', 'column'],
    ...['category', 'in_group', 'overall', 'difference_in_sd', 'correlation', 'contribution'],
  ];
  const { labels = [], annotations = [] } = data;
  const columns = (data.kind === 'observations' && data.columns) || [];
  const words = annotations.flatMap(({ name, values }) => [[name], values]);
  for (let index = 0; index < sizes.length; index++) {
    const size = sizes[index];
    const facts = [
      ...[index + 1, names[index] ?? '', size],
      ...(extents
        ? [
            extents.diameters[index],
            labelOf(data, extents.medoids[index]),
            estimated || extents.measured[index] < size ? 'yes' : 'no',
          ]
        : [null, null, null]),
    ];
    const traits = traitsOf(index + 1);
    const row = (rank: number): Cell[] => {
      if (traits.length === 0) return header.map((_, k) => facts[k] ?? null);
      const {
        name,
        category = '',
        inGroup,
        overall,
        difference,
        strength,
        contribution,
      } = traits[rank];
      const measures = [inGroup, overall, difference, strength, contribution].map(number);
      return [...facts, rank + 1, name, category, ...measures];
    };
    const texts = index === 0 ? [labels, names, columns, ...words] : [];
    const [heading, ...lines] = csvPieces({ header, length: traits.length || 1, row, texts });
    yield* index === 0 ? [heading, ...lines] : lines;
  }
}
