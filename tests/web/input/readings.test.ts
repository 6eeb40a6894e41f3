import { expect, test } from 'vitest';
import { cluster, cut, type ParseOptions, parse, withRemedy } from '../../../web/src/index.ts';
import { FarlinkError } from '../../../web/src/model/error.ts';
import { errorOf, fixture } from './expect.ts';

interface Case {
  file: string;
  /** Remedies may be needed to reach the reading. */
  ask?: boolean;
  calm?: boolean;
  expect: Record<string, unknown> & { mentions?: string[]; cut?: { height: number } };
}

const MOST_REMEDIES = 3;
const cases: Case[] = JSON.parse(fixture('readings/cases.json'));
const rounded = (values: ArrayLike<number>) =>
  Array.from(values, (value) => (Number.isNaN(value) ? null : Number(value.toPrecision(10))));

/** Every reading that at most some remedies lead to, in the terms of the cases. */
async function readingsOf(each: Case, options: ParseOptions, steps: number): Promise<object[]> {
  const next = async (remedies: { options: ParseOptions }[]) => {
    const changed = steps > 0 ? remedies.map((remedy) => withRemedy(options, remedy.options)) : [];
    return (await Promise.all(changed.map((to) => readingsOf(each, to, steps - 1)))).flat();
  };
  try {
    const data = parse(fixture(`readings/${each.file}`), options);
    const values = rounded(data.values);
    const d = data.kind === 'observations' ? data.d : 0;
    const tree = await cluster(data);
    const groups = each.expect.cut && cut(tree, each.expect.cut);
    const members = (group: number) => data.labels?.filter((_, i) => groups?.[i] === group);
    const reading = {
      ...data,
      rows: Array.from({ length: data.n }, (_, i) => values.slice(i * d, (i + 1) * d)),
      condensed: values,
      columnAnnotations: 'columnAnnotations' in data && data.columnAnnotations?.map((a) => a.name),
      heights: rounded(tree.height),
      cut: each.expect.cut,
      groups: [...new Set(groups)].map((group) => members(group)?.join(' ')),
    };
    return [reading, ...(await next(data.doubts.flatMap(({ remedies }) => remedies)))];
  } catch (error) {
    if (!(error instanceof FarlinkError)) throw error;
    return next(error.remedies);
  }
}

test.each(cases.filter((each) => !each.expect.error))('$file is read rightly', async (each) => {
  const readings = await readingsOf(each, {}, each.ask ? MOST_REMEDIES : 0);
  expect(readings).toContainEqual(expect.objectContaining(each.expect));
  if (!each.ask) expect(readings[0]).toMatchObject({ doubts: [] });
});

test.each(cases.filter((each) => each.expect.error))('$file names its fault', (each) => {
  const { message } = errorOf(fixture(`readings/${each.file}`));
  for (const mention of each.expect.mentions ?? []) expect(message).toContain(mention);
});
