import { type Clustering, hasMissingValues, originOf, placesIn } from '../model/clustering.ts';
import type { Metric } from '../model/method.ts';
import type { PlaceColumns } from '../model/places.ts';
import { FORMULA_START } from './csv.ts';
import { DATA_FILE, SHEET_FILE } from './data.ts';
import { LINKAGE_FILE } from './linkage.ts';
import { scaled, transformCode } from './python-transforms.ts';
import {
  categoryColumns,
  holdsLetters,
  type Language,
  lines,
  numberList,
  WRONG_FILE,
} from './script.ts';

const GOWER = `codes = [np.unique(column, return_inverse=True)[1] for column in text.T]
spread = np.nanmax(x, axis=0) - np.nanmin(x, axis=0)
x = np.column_stack([x / np.where(spread > 0, spread, np.inf), *codes])
x[:, len(spread):][text == ""] = np.nan
# Scaled numbers differ by at most 1, and unlike categories by at least 1.
d = distance.pdist(x, lambda u, v: np.nanmean(np.minimum(abs(u - v), 1)))`;

const DIFFERENCES = `# A missing value is NaN, which is never above 0.
d = np.concatenate([(abs(x[i + 1:] - x[i]) > 0).sum(axis=1) for i in range(len(x))]).astype(float)`;

const greatCircle = ({ latitude, longitude }: PlaceColumns): string =>
  `latitude, longitude = np.radians(x[:, [${latitude}, ${longitude}]]).T
across = np.cos(latitude)
points = np.column_stack([across * np.cos(longitude), across * np.sin(longitude), np.sin(latitude)])
d = 2 * 6371.0088 * np.arcsin(np.minimum(distance.pdist(points) / 2, 1))`;

const WARD1 = `# SciPy's Ward squares the distances first, and R's ward.D does not.
tree = hierarchy.linkage(np.sqrt(d), "ward")
tree[:, 2] **= 2`;

/** Distances between the rows of a table that has no missing values. */
function pdist(table: string, metric: Metric, p: number): string {
  const call = (...args: string[]): string => `distance.pdist(${args.join(', ')})`;
  switch (metric) {
    case 'manhattan':
      return call(table, '"cityblock"');
    case 'minkowski':
      return call(table, '"minkowski"', `p=${p}`);
    case 'abscorrelation':
      return `1 - abs(1 - ${call(table, '"correlation"')})`;
    case 'spearman':
      return call(`stats.rankdata(${table}, axis=1)`, '"correlation"');
    case 'jaccard':
      return call(`${table} != 0`, '"jaccard"');
    default:
      return call(table, `"${metric}"`);
  }
}

function metricCode({ data, method }: Clustering): string {
  const { metric = 'euclidean', p = 2 } = method;
  if (metric === 'gower') return GOWER;
  if (metric === 'differences') return DIFFERENCES;
  if (metric === 'greatcircle') return greatCircle(placesIn(data));
  if (!hasMissingValues(data)) return `d = ${pdist('x', metric, p)}`;
  const sumCorrections: Partial<Record<Metric, string>> = {
    euclidean: ' / np.sqrt(both.mean())',
    sqeuclidean: ' / both.mean()',
    manhattan: ' / both.mean()',
    canberra: ' / both.mean()',
    minkowski: ` / both.mean() ** (1 / ${p})`,
  };
  return `
def between(u, v):
    """Compare two rows on the columns that both have, as R's dist does."""
    both = ~np.isnan(u + v)
    pair = np.array([u[both], v[both]])
    return (${pdist('pair', metric, p)}).item()${sumCorrections[metric] ?? ''}


d = distance.pdist(x, between)`;
}

const READER = `def read_cells(file):
    """Read a table. The files guard text that looks like a formula with an apostrophe."""
    guard = re.compile(r"^'(?=${FORMULA_START})")
    with open(file, newline="", encoding="utf-8-sig") as lines:
        return [[guard.sub("", cell) if "'" in cell else cell for cell in row] for row in csv.reader(lines)]`;

export const PYTHON: Language = {
  file: 'farlink_tree.py',
  archive: 'farlink-python.zip',
  tool: 'SciPy',

  sharesTieRule: () => false,

  read(analysis, digests) {
    const { read } = originOf(analysis);
    const { metric } = analysis.method;
    const end = 1 + (read.kind === 'distances' ? read.n : read.d);
    const value = holdsLetters(analysis) ? 'ord(cell) if cell else np.nan' : 'float(cell or "nan")';
    return lines(
      'import csv\nimport hashlib\nimport re\nfrom pathlib import Path\n\nimport numpy as np',
      metric === 'spearman' && 'from scipy import stats',
      `from scipy.cluster import hierarchy
from scipy.spatial import distance

digests = {
${digests.map(([file, digest]) => `    "${file}": "${digest}",`).join('\n')}
}
for file, digest in digests.items():
    if not Path(file).exists() or hashlib.md5(Path(file).read_bytes()).hexdigest() != digest:
        raise SystemExit(f"{file} ${WRONG_FILE}")


${READER}


header, *cells = read_cells("${DATA_FILE}")
labels = [row[0] for row in cells]
x = np.array([[${value} for cell in row[1:${end}]] for row in cells])`,
      metric === 'gower' &&
        `text = np.array([[row[k] for k in [${numberList(categoryColumns(analysis))}]] for row in cells], str)`,
    );
  },

  join: (of) => `headings, *sheet = read_cells("${SHEET_FILE}")
by_name = {row[0]: dict(zip(headings[1:], row[1:])) for row in sheet}
annotations = [by_name.get(name, {}) for name in ${of === 'rows' ? 'labels' : 'header[1:1 + x.shape[1]]'}]`,

  number: 'rows, columns = np.arange(x.shape[0]), np.arange(x.shape[1])',

  transform: transformCode,

  checkKept: (margin, checksum, error) =>
    `if (${margin} + 1.0).sum() != ${checksum}:\n    raise SystemExit("${error}")`,

  follow(analysis) {
    const { read, join } = originOf(analysis);
    return lines(
      'labels = [labels[i] for i in rows]',
      join && `annotations = [annotations[i] for i in ${join.of}]`,
      analysis.method.metric === 'gower' && 'text = text[rows]',
      read.kind === 'distances' && 'x = x[:, rows]',
    );
  },

  distances(analysis) {
    if (analysis.data.kind === 'distances') return 'd = distance.squareform(x)';
    const { scale = 'none' } = analysis.method;
    return lines(scale !== 'none' && scaled(scale, 'columns'), metricCode(analysis));
  },

  cluster: (linkage) => (linkage === 'ward1' ? WARD1 : `tree = hierarchy.linkage(d, "${linkage}")`),

  check: (checksum, warning) =>
    `if (hierarchy.leaves_list(tree) + 1) @ np.arange(1.0, len(labels) + 1) != ${checksum}:
    print("${warning}")`,

  load: () => `tree = np.loadtxt("${LINKAGE_FILE}", delimiter=",", ndmin=2)`,

  // Cutting by the merges' order gives exactly k groups where heights tie or fall.
  cut: (k) => `steps = np.arange(1.0, len(labels))
groups = hierarchy.fcluster(tree, len(labels) - ${k}, "monocrit", monocrit=steps)
drawn = dict.fromkeys(groups[hierarchy.leaves_list(tree)])
numbers = {group: number for number, group in enumerate(drawn, 1)}
groups = np.array([numbers[group] for group in groups])`,

  show: ({ groups }) =>
    lines(
      groups ? 'print("Group sizes:", np.bincount(groups)[1:])' : 'print(tree)',
      '# To draw it with Matplotlib: hierarchy.dendrogram(tree, labels=labels)',
    ),
};
