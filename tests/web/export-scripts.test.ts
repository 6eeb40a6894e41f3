import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { python, rscript } from '../../web/scripts/tools.mjs';
import { DATA_FILE, dataCsv } from '../../web/src/export/data.ts';
import { LINKAGE_FILE, linkageCsv } from '../../web/src/export/linkage.ts';
import { pythonScript } from '../../web/src/export/python.ts';
import { rScript } from '../../web/src/export/r.ts';
import { arrange, cut } from '../../web/src/index.ts';
import { labelOf } from '../../web/src/model/dataset.ts';
import { LINKAGES, METRICS } from '../../web/src/model/method.ts';
import { AWKWARD_LABELS } from '../support/labels.ts';
import { analyse, inFolder, reference, text } from './export-support.ts';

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

const cases = {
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
const names = Object.keys(cases);

// Each driver runs every script in its own folder, and writes down what the script defined.
const TOOLS = {
  R: {
    write: rScript,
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
  with(made, writeLines(c(line(tree$order - 1), line(groups), line(tree$height), labels), "result"))
  setwd("..")
}`,
  },
  Python: {
    write: pythonScript,
    program: python,
    driver: `import os, runpy, sys
from scipy.cluster.hierarchy import is_valid_linkage, leaves_list
for folder in sys.argv[1:]:
    os.chdir(folder)
    made = runpy.run_path("script")
    tree = made["tree"]
    is_valid_linkage(tree, throw=True)
    lines = [" ".join(map(str, x)) for x in (leaves_list(tree), made["groups"], tree[:, 2])]
    with open("result", "w", encoding="utf-8") as file:
        file.write("\\n".join(lines + made["labels"]) + "\\n")
    os.chdir("..")`,
  },
};

describe.each(Object.entries(TOOLS))('the %s script', (_, { write, program, driver }) => {
  let results: string[];
  let output: string;

  beforeAll(() => {
    const files = { driver };
    for (const [folder, analysis] of Object.values(cases).entries()) {
      const script = write(analysis);
      const tables = {
        [DATA_FILE]: dataCsv(analysis.data),
        [LINKAGE_FILE]: linkageCsv(analysis.tree),
      };
      files[`${folder}/script`] = script.text;
      for (const name of script.files) files[`${folder}/${name}`] = text(tables[name]);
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
    expect(lines.slice(3)).toEqual(Array.from(groups, (_, row) => labelOf(tree, row)));
  });

  test('never warns of another tree', () => expect(output).not.toContain('near tie'));

  test('clusters for itself wherever nothing is tied', () => {
    const loading = names.filter((name) => write(cases[name]).files.includes(LINKAGE_FILE));
    const mayLoad = /tied|real|species|CLINK|flipped|too many|hamming|jaccard|differences/;
    expect(loading.filter((name) => !mayLoad.test(name))).toEqual([]);
  });

  test('says why it loads our merges', () => {
    const prose = (name) => write(cases[name]).text.replaceAll('\n# ', ' ');
    expect(prose('CLINK')).toContain('which CLINK only approximates');
    expect(prose('flipped branches')).toContain('branches were reordered');
    expect(prose('too many rows for a matrix')).toContain('distance matrix of 2 GB');
  });

  test('holds none of the user’s text', () => {
    expect(write(cases['awkward labels']).text).not.toMatch(/system|onerror|Brien/);
  });
});

test('R resolves complete-linkage ties as we do, and SciPy is given our merges', () => {
  expect(rScript(cases['tied distances']).files).toEqual([DATA_FILE]);
  expect(pythonScript(cases['tied distances']).text).toContain('Some distances are tied');
});
