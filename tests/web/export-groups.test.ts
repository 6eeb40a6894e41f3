import { describe, expect, test } from 'vitest';
import { movedRows, reorderedTrees, tiesTouch } from '../../web/src/engine/ties.ts';
import { namesClip, tableClip } from '../../web/src/export/clipboard.ts';
import { csvPieces } from '../../web/src/export/csv.ts';
import { dataCsv } from '../../web/src/export/data.ts';
import { groupsCsv } from '../../web/src/export/groups.ts';
import { tableBack } from '../../web/src/export/table-back.ts';
import {
  cluster,
  cut,
  members,
  nameGroups,
  parse,
  toNewick,
  transform,
} from '../../web/src/index.ts';
import { originalTable } from '../../web/src/input/original.ts';
import { selectRows } from '../../web/src/model/select.ts';
import { subtree } from '../../web/src/tree/subtree.ts';

const joined = (pieces) => [...pieces].join('');
const LINE = 'name,x\na,0\nc,10\nb,1\nd,12\n';

async function back(text, { options = {}, transforms = [], ordered = false } = {}) {
  const read = parse(text, options);
  const data = await transform(read, transforms);
  const tree = await cluster(data);
  const origin = { read, rows: data.sourceRows };
  const only = ordered ? tree.order : undefined;
  return tableBack(
    { tree, groups: cut(tree, { k: 2 }) },
    origin,
    originalTable({ text, options }),
    only,
  );
}
const backCsv = async (...given) => joined(csvPieces(await back(...given)));

describe('the table back', () => {
  test('has every cell as typed, with the same separator and decimal mark', async () => {
    const text = 'Code;Town;x;y\n007;Ely;-1,50;2\n008;Rye;9,0;8\n009;Wye;-1,25;NA\n';
    expect(await backCsv(text)).toBe(
      'Code;Town;x;y;group\n007;Ely;-1,50;2;2\n008;Rye;9,0;8;1\n009;Wye;-1,25;NA;2\n',
    );
  });

  test('leaves the group empty for rows that were left out or filtered out', async () => {
    const choices = { options: { omitRows: [0] }, transforms: [{ name: 'drop', which: ['d'] }] };
    expect(await backCsv(LINE, choices)).toBe('name,x,group\na,0,\nc,10,1\nb,1,2\nd,12,\n');
  });

  test('gains a row where the columns were clustered', async () => {
    const text = 'gene,s1,s2,s3\ng1,1,9,2\ng2,1,8,1\n';
    const options = { transpose: true };
    expect(await backCsv(text, { options })).toBe(`${text}group,2,1,2\n`);
    expect(await backCsv(text, { options, ordered: true })).toBe(
      'gene,s2,s1,s3\ng1,9,1,2\ng2,8,1,1\ngroup,1,2,2\n',
    );
  });

  test('does not repeat a heading, and adds none to a table that had none', async () => {
    expect(await backCsv('name,x,Group\na,0,u\nb,5,v\n')).toMatch(/^name,x,Group,group_2\n/);
    expect(await backCsv('0,1\n5,6\n')).toBe('0,1,1\n5,6,2\n');
  });

  test('comes in tree order, as does a distance matrix', async () => {
    expect(await backCsv(LINE, { ordered: true })).toBe(
      'name,x,group\na,0,1\nb,1,1\nc,10,2\nd,12,2\n',
    );
    const data = parse(',a,b,c\na,0,9,1\nb,9,0,8\nc,1,8,0\n');
    const { order } = await cluster(data);
    expect(joined(dataCsv(selectRows(data, order)))).toBe(',b,a,c\nb,0,9,8\na,9,0,1\nc,8,1,0\n');
  });

  test('guards a formula in a file, and copies it as typed', async () => {
    const text = 'name,x\n=1+1,0\nO"Neil,5\n';
    expect(await backCsv(text)).toContain(`"'=1+1",0,1`);
    const clip = tableClip(await back(text));
    expect(clip.text).toBe('name\tx\tgroup\n=1+1\t0\t1\nO"Neil\t5\t2\n');
    expect(clip.html).toMatch(/<td style="mso-number-format[^>]+>=1\+1</);
  });
});

test('names are copied exactly as typed', () => {
  expect(namesClip(['Oak; red', '"Elm"'])).toEqual({ text: 'Oak; red\n"Elm"\n' });
  expect(namesClip(['-ctrl', '<b>']).html).not.toContain('<b>');
});

test('the groups file has the names, a column for each threshold, and the address', async () => {
  const tree = await cluster(parse(LINE));
  const groups = cut(tree, { k: 2 });
  const figure = { groupNames: nameGroups(tree, groups, { 2: 'High' }), thresholds: [1, 5] };
  expect(joined(groupsCsv({ tree, groups, figure })).split('\n')).toEqual([
    'label,group,position,group_name,group_at_5,group_at_1,address',
    'a,1,1,,1,1,1.1',
    'c,2,3,High,2,2,2.1',
    'b,1,2,,1,1,1.1',
    'd,2,4,High,2,3,2.2',
    '',
  ]);
});

test('a subtree is the tree of its rows alone', async () => {
  const data = parse('name,x\na,0\nz,100\nc,10\ny,103\nb,1\nd,12\n');
  const whole = await cluster(data);
  const { tree, rows } = subtree(whole, members(whole, 9));
  expect([...rows]).toEqual([0, 2, 4, 5]);
  expect(tree).toEqual(await cluster(selectRows(data, rows)));
  expect(toNewick(tree)).toBe('((a:0.5,b:0.5):5.5,(c:1,d:1):5);');
});

describe('ties', () => {
  const moved = async (data, at, method = {}) => {
    const groups = cut(await cluster(data, method), at);
    const others = await reorderedTrees(data, method);
    return others.map((other) => movedRows(groups, other, at).length);
  };

  test('move a row that is midway between two others, but not once all three are joined', async () => {
    const data = parse('name,x\na,0\nb,1\nc,2\nd,50\n');
    expect(tiesTouch(await cluster(data), { k: 3 }, 3, {})).toBe(true);
    expect(Math.max(...(await moved(data, { k: 3 })))).toBe(1);
    expect(await moved(data, { k: 2 })).toEqual([0, 0, 0, 0]);
  });

  test('touch a cut between merges of one height, and no cut of single linkage at a height', async () => {
    const data = { kind: 'distances', n: 4, values: Float64Array.of(2, 9, 9, 9, 9, 2) };
    expect(tiesTouch(await cluster(data), { k: 3 }, 3, {})).toBe(true);
    expect(Math.max(...(await moved(data, { k: 3 })))).toBe(2);
    const method = { linkage: 'single' };
    const chain = await cluster(parse('name,x\na,0\nb,1\nc,2\nd,50\n'), method);
    expect(tiesTouch(chain, { height: 1 }, 2, method)).toBe(false);
  });
});
