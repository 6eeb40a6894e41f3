import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { python, rscript } from '../../web/scripts/tools.mjs';
import { scriptArchive } from '../../web/src/export/archive.ts';
import { DATA_FILE } from '../../web/src/export/data.ts';
import { LINKAGE_FILE } from '../../web/src/export/linkage.ts';
import { PYTHON } from '../../web/src/export/python.ts';
import { R } from '../../web/src/export/r.ts';
import { arrange, cluster, cut } from '../../web/src/index.ts';
import { labelOf } from '../../web/src/model/dataset.ts';
import { LINKAGES, METRICS } from '../../web/src/model/method.ts';
import { selectRows } from '../../web/src/model/select.ts';
import { AWKWARD_LABELS } from '../support/labels.ts';
import { analyse, inFolder, prepare, reference } from './export-support.ts';

/** Irregular positive numbers, which have no ties. */
function table(n, d, more = {}) {
  const values = Float64Array.from({ length: n * d }, (_, i) => Math.abs(Math.sin(i * i + 1)) * 9);
  return { kind: 'observations', n, d, values, ...more };
}

const changed = (data, change) => ({ ...data, values: data.values.map(change) });
const plain = table(14, 40);
const sparse = changed(plain, (value) => (value < 6 ? 0 : Math.round(value)));
const gaps = (data) => changed(data, (value, i) => (i % 13 === 5 ? NaN : value));
const dataFor = (metric) =>
  ['hamming', 'jaccard', 'differences'].includes(metric) ? sparse : plain;
const habitats = Array.from({ length: 14 }, (_, i) => ['wet', 'dry', '', '=x', 'NA'][i % 5]);

async function flipped() {
  const analysis = await analyse(reference('eurodist'));
  const tree = arrange(analysis.tree, { flipped: [19, 10] });
  return { ...analysis, tree, groups: cut(tree, { k: 3 }) };
}

const signs = ['a', '=b', 'é', 'NA', 'd e', 'f'];
const named = table(30, 6, {
  labels: Array.from({ length: 30 }, (_, i) => `-g${i}`),
  columns: signs,
});
const joinOf = (of, names) => ({
  of,
  headings: ['name', 'note'],
  rows: names
    .slice(1)
    .map((name) => [name, `+${name}`])
    .reverse(),
  unmatched: names.slice(0, 1),
  unused: [],
});
const GENES = [
  { name: 'total', of: 'columns', to: 1e6 },
  { name: 'present', of: 'rows', above: 20_000, least: 5 },
  { name: 'log' },
  { name: 'variable', of: 'rows', top: 12 },
  { name: 'zscore', of: 'rows' },
];
const wordsOf = (period) => habitats.map((_, i) => `w${(i * i) % period}`);

const cases = {
  'gene counts and their sheet': await prepare(named, GENES, {}, joinOf('columns', signs)),
  'a sheet for filtered rows': await prepare(named, GENES, {}, joinOf('rows', named.labels)),
  'a sheet for filtered columns': await prepare(
    named,
    [{ name: 'drop', of: 'columns', which: ['é'] }],
    {},
    joinOf('columns', signs),
  ),
  'part of the tied distances': await prepare(reference('eurodist'), [
    { name: 'drop', which: ['Rome', 2] },
  ]),
  'tied variances': await prepare(reference('dune'), [
    { name: 'presence' },
    { name: 'variable', of: 'columns', top: 11 },
  ]),
  'Gower on tied text alone': await analyse(
    table(14, 0, { annotations: [3, 5, 11].map((k) => ({ name: 'word', values: wordsOf(k) })) }),
    { metric: 'gower' },
  ),
  'Gower on some rows, and text that is only shown': await prepare(
    table(14, 3, {
      annotations: [
        { name: 'a', values: wordsOf(3), shownOnly: true },
        { name: 'b', values: habitats },
      ],
    }),
    [{ name: 'drop', which: [0, 5] }],
    { metric: 'gower' },
  ),
  'tied sequences': await analyse(
    { ...gaps(changed(plain, (value) => 1 + (Math.floor(value) % 4))), holds: 'nucleotides' },
    { metric: 'differences' },
  ),
  distances: await analyse(reference('bacteria')),
  'distances with tied heights': await analyse(reference('eurodist')),
  'a cut at a height': await analyse(reference('usarrests'), { scale: 'zscore' }, { height: 3 }),
  'tied distances': await analyse(reference('iris')),
  'real missing values': await analyse(reference('airquality'), { scale: 'range' }),
  'a species table': await analyse(reference('dune'), { metric: 'braycurtis' }),
  CLINK: await analyse(reference('bacteria'), { algorithm: 'clink' }),
  SLINK: await analyse(plain, { algorithm: 'slink' }),
  'flipped branches': await flipped(),
  'awkward labels': await analyse(table(AWKWARD_LABELS.length, 2, { labels: AWKWARD_LABELS })),
  'two rows of one column': await analyse(table(2, 1), {}, { k: 2 }),
  'a constant column': await analyse(
    changed(table(9, 3), (value, i) => (i % 3 ? value : 0.1)),
    { scale: 'zscore' },
  ),
  'Gower with text': await analyse(
    table(14, 3, { annotations: [{ name: 'habitat', values: habitats }] }),
    { metric: 'gower' },
  ),
  places: await analyse(table(14, 3, { columns: ['depth', 'lon', 'lat'] }), {
    metric: 'greatcircle',
  }),
  'too many rows for a matrix': await analyse(table(20_001, 2), { algorithm: 'slink' }),
};
for (const linkage of LINKAGES) cases[`${linkage} linkage`] = await analyse(plain, { linkage });
for (const metric of METRICS.filter((name) => name !== 'greatcircle')) {
  cases[metric] = await analyse(dataFor(metric), { metric, p: 3 });
  cases[`${metric} with gaps`] = await analyse(gaps(dataFor(metric)), { metric, p: 3 });
}
const STEPS = [
  { name: 'log', base: Math.E, plus: 0.5 },
  { name: 'log', base: 3, plus: -1e-9 },
  { name: 'root' },
  { name: 'root', degree: 3 },
  ...['rows', 'columns'].flatMap((of) => [
    ...['total', 'zscore', 'hellinger', 'wisconsin', 'clr'].map((name) => ({ name, of })),
    { name: 'present', of, above: 7, least: of === 'rows' ? 16 : 6 },
    { name: 'variable', of, top: 8 },
    { name: 'keep', of, which: Array.from({ length: 30 }, (_, i) => 2 * i) },
  ]),
];
for (const step of STEPS)
  cases[JSON.stringify(step).slice(0, 50)] = await prepare(gaps(plain), [step]);
const names = Object.keys(cases);

/** The files of a script's archive, with the script under the name "script". */
function unpacked(analysis, language) {
  const archive = Buffer.concat([...scriptArchive(analysis, language)]);
  const { [language.file]: script, ...files } = unzipSync(archive);
  return { ...files, script: Buffer.from(script).toString() };
}

// Each driver runs every script in its own folder, and writes down what the script defined.
const TOOLS = {
  R: {
    language: R,
    program: rscript,
    driver: `pdf(NULL)
for (folder in commandArgs(TRUE)) {
  setwd(folder)
  made <- new.env()
  withCallingHandlers(sys.source("script", made), warning = function(w) {
    cat(conditionMessage(w))
    invokeRestart("muffleWarning")
  })
  line <- function(x) paste(x, collapse = " ")
  notes <- made$annotations$note
  own <- if (is.null(made$d)) 0 else sum(made$d)
  with(made, writeLines(c(
    line(tree$order - 1), line(groups), line(tree$height), own,
    paste(ifelse(is.na(notes), "", notes), collapse = "|"), labels
  ), "result"))
  setwd("..")
}`,
  },
  Python: {
    language: PYTHON,
    program: python,
    driver: `import os, runpy, sys
from scipy.cluster.hierarchy import is_valid_linkage, leaves_list
for folder in sys.argv[1:]:
    os.chdir(folder)
    made = runpy.run_path("script")
    tree = made["tree"]
    is_valid_linkage(tree, throw=True)
    lines = [" ".join(map(str, x)) for x in (leaves_list(tree), made["groups"], tree[:, 2])]
    notes = "|".join(row.get("note", "") for row in made.get("annotations", []))
    lines += [str(sum(made.get("d", [0]))), notes]
    with open("result", "w", encoding="utf-8") as file:
        file.write("\\n".join(lines + made["labels"]) + "\\n")
    os.chdir("..")`,
  },
};

describe.each(Object.entries(TOOLS))('the %s script', (_, { language, program, driver }) => {
  const write = (analysis) => unpacked(analysis, language);
  let results: string[];
  let output: string;

  beforeAll(() => {
    const files = { driver };
    for (const [folder, analysis] of Object.values(cases).entries()) {
      for (const [name, content] of Object.entries(write(analysis)))
        files[`${folder}/${name}`] = content;
    }
    const folders = names.map((_, folder) => String(folder));
    results = inFolder(files, (cwd) => {
      const env = { ...process.env, LC_ALL: 'C.UTF-8' };
      output = execFileSync(program(), ['driver', ...folders], { cwd, env, encoding: 'utf8' });
      return folders.map((folder) => readFileSync(join(cwd, folder, 'result'), 'utf8'));
    });
  }, 900_000);

  test.each(names)('gives our leaves, groups, heights and labels: %s', (name) => {
    const { tree, groups } = cases[name];
    const lines = results[names.indexOf(name)].trimEnd().split('\n');
    const [order, theirGroups, heights] = lines
      .slice(0, 3)
      .map((line) => line.split(' ').map(Number));
    expect(order).toEqual([...tree.order]);
    expect(theirGroups).toEqual([...groups]);
    expect(heights).toEqual([...tree.height].map((height) => expect.closeTo(height, 9)));
    expect(lines.slice(5)).toEqual(Array.from(groups, (_, row) => labelOf(tree, row)));
  });

  const line = (name, at) => results[names.indexOf(name)].split('\n')[at];

  // Where it loads our merges, the tree alone would hide a fault in its own distances.
  test.each(names.filter((name) => /tied (text|seq|var)/.test(name)))(
    'has our distances: %s',
    async (name) => {
      const { data, method } = cases[name];
      let sum = 0;
      for (let i = 0; i < data.n; i++) {
        for (let j = 0; j < i; j++)
          sum += (await cluster(selectRows(data, [j, i]), method)).height[0];
      }
      expect(Number(line(name, 3))).toBeCloseTo(sum, 8);
    },
  );

  test.each(names.filter((name) => /sheet/.test(name)))('joins by name: %s', (name) => {
    const { data, origin } = cases[name];
    const kept = origin.join.of === 'rows' ? data.labels : data.columns;
    const notes = kept.map((key) => (origin.join.unmatched.includes(key) ? '' : `+${key}`));
    expect(line(name, 4)).toBe(notes.join('|'));
  });

  test('stops at any file that is from another export', async () => {
    const [first, second] = await Promise.all(
      ['average', 'single'].map(async (linkage, i) => {
        const join = joinOf('columns', signs.slice(i));
        const analysis = await prepare(
          changed(named, (value) => Math.round(value) + i),
          [],
          { linkage },
          join,
        );
        return write(analysis);
      }),
    );
    expect(Object.keys(first)).toHaveLength(4);
    for (const name of Object.keys(first).filter((name) => name !== 'script')) {
      const { status, stderr } = inFolder({ ...second, [name]: first[name] }, (cwd) =>
        spawnSync(program(), ['script'], { cwd, encoding: 'utf8' }),
      );
      expect([status, stderr]).toEqual([
        1,
        expect.stringContaining(`${name} is missing or changed`),
      ]);
    }
  }, 120_000);

  test('never warns of another tree', () => expect(output).not.toContain('near tie'));

  test('clusters for itself wherever nothing is tied', () => {
    const loading = names.filter((name) => LINKAGE_FILE in write(cases[name]));
    const mayLoad = /tied|real|species|CLINK|flipped|too many|hamming|jaccard|differences/;
    expect(loading.filter((name) => !mayLoad.test(name))).toEqual([]);
  });

  test('says why it loads our merges', () => {
    const prose = (name) => write(cases[name]).script.replaceAll('\n# ', ' ');
    expect(prose('CLINK')).toContain('which CLINK only approximates');
    expect(prose('flipped branches')).toContain('branches were reordered');
    expect(prose('too many rows for a matrix')).toContain('distance matrix of 2 GB');
  });

  test('holds none of the user’s text', () => {
    expect(write(cases['awkward labels']).script).not.toMatch(/system|onerror|Brien/);
  });
});

test('R resolves complete-linkage ties as we do, and SciPy is given our merges', () => {
  expect(Object.keys(unpacked(cases['tied distances'], R))).toEqual([DATA_FILE, 'script']);
  expect(unpacked(cases['tied distances'], PYTHON).script).toContain('Some distances are tied');
});
