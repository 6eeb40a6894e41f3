import type { Metric, Scale } from '../model/method.ts';
import type { PlaceColumns } from '../model/places.ts';
import { type Analysis, hasMissingValues, placesIn } from './analysis.ts';
import { FORMULA_START } from './csv.ts';
import { DATA_FILE } from './data.ts';
import { LINKAGE_FILE } from './linkage.ts';
import { type Language, lines, type Script, writeScript } from './script.ts';

const SCALING: Record<Exclude<Scale, 'none'>, string> = {
  zscore:
    'x = (x - np.nanmean(x, axis=0)) / np.where(varies, np.nanstd(x, axis=0, ddof=1), np.inf)',
  range: 'x = (x - np.nanmin(x, axis=0)) / np.where(varies, spread, np.inf)',
};

const SPREAD = 'spread = np.nanmax(x, axis=0) - np.nanmin(x, axis=0)\nvaries = spread > 0';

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

function metricCode({ data, method }: Analysis): string {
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

const PYTHON: Language = {
  tool: 'SciPy',

  sharesTieRule: () => false,

  read({ data, method }) {
    const table = data.kind === 'observations';
    const end = table ? data.d + 1 : '';
    return lines(
      'import csv\nimport re\n\nimport numpy as np',
      table && method.metric === 'spearman' && 'from scipy import stats',
      `from scipy.cluster import hierarchy
from scipy.spatial import distance

with open("${DATA_FILE}", newline="", encoding="utf-8-sig") as file:
    rows = list(csv.reader(file))[1:]
# The file guards a label that looks like a formula with an apostrophe.
labels = [re.sub(r"^'(?=${FORMULA_START})", "", row[0]) for row in rows]
x = np.array([[float(cell or "nan") for cell in row[1:${end}]] for row in rows])`,
      table && method.metric === 'gower' && `text = np.array([row[${end}:] for row in rows], str)`,
      !table && 'd = distance.squareform(x)',
    );
  },

  distances(analysis) {
    const { scale = 'none' } = analysis.method;
    return lines(scale !== 'none' && `${SPREAD}\n${SCALING[scale]}`, metricCode(analysis));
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

export function pythonScript(analysis: Analysis): Script {
  return writeScript(analysis, PYTHON);
}
