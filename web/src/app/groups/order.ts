import type { Profiles } from '../../export/profiles.ts';
import { labelOf } from '../../model/dataset.ts';

export type SortKey = 'group' | 'name' | 'size' | 'diameter';

export interface Listing {
  key: SortKey;
  descending: boolean;
  filter: string;
}

/** With more rows alone than this, they follow all the other groups. */
const MOST_SINGLES_IN_PLACE = 5;

const collator = new Intl.Collator('en', { numeric: true });

export const singlesOf = ({ sizes }: Profiles): number =>
  sizes.reduce((count, size) => count + Number(size === 1), 0);

/** The groups that have the filter's text in their name or a member's, or as their number, in order. */
export function listed(profiles: Profiles, { key, descending, filter }: Listing): number[] {
  const { data, sizes, names, extents, membersOf } = profiles;
  const wanted = filter.trim().toLowerCase();
  const has = (text = '') => text.toLowerCase().includes(wanted);
  const isNumber = (group: number) => String(group) === wanted;
  const matches = (group: number) =>
    isNumber(group) ||
    has(names[group - 1]) ||
    membersOf(group).some((row) => has(labelOf(data, row)));

  const compare: (a: number, b: number) => number = {
    group: (a: number, b: number) => a - b,
    name: (a: number, b: number) => collator.compare(names[a] ?? '', names[b] ?? ''),
    size: (a: number, b: number) => sizes[a] - sizes[b],
    diameter: (a: number, b: number) => (extents ? extents.diameters[a] - extents.diameters[b] : 0),
  }[key];
  const singlesLast = singlesOf(profiles) > MOST_SINGLES_IN_PLACE;
  const tier = (group: number): number => {
    if (isNumber(group)) return 0;
    if (key === 'name' && names[group - 1]) return 1;
    return singlesLast && sizes[group - 1] === 1 ? 3 : 2;
  };
  const all = Array.from(sizes, (_, index) => index + 1);
  return (wanted ? all.filter(matches) : all).sort(
    (a, b) => tier(a) - tier(b) || (descending ? -1 : 1) * compare(a - 1, b - 1),
  );
}
