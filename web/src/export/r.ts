import { type Clustering, hasMissingValues, originOf, placesIn } from '../model/clustering.ts';
import { type Linkage, linkageOf, type Metric } from '../model/method.ts';
import { isFilter } from '../model/transform.ts';
import { FORMULA_START } from './csv.ts';
import { DATA_FILE, SHEET_FILE } from './data.ts';
import { LINKAGE_FILE } from './linkage.ts';
import { scaled, transformCode } from './r-transforms.ts';
import {
  categoryColumns,
  holdsLetters,
  type Language,
  lines,
  numberList,
  WRONG_FILE,
} from './script.ts';

/** R's `dist` gives these distances bit for bit as we do. */
const EXACT_METRICS: Metric[] = ['euclidean', 'manhattan', 'chebyshev', 'differences'];
const MOST_LEAVES_TO_PLOT = 2000;

/** A distance that `dist` lacks, as a formula in two rows u and v. */
function pairwise(formula: string): string {
  return `between <- function(i, j) {
  both <- !is.na(x[i, ] + x[j, ])
  u <- x[i, both]
  v <- x[j, both]
  ${formula}
}
d <- matrix(0, nrow(x), nrow(x))
d[lower.tri(d)] <- combn(nrow(x), 2, function(pair) between(pair[1], pair[2]))
d <- as.dist(d)`;
}

function metricCode(analysis: Clustering): string {
  const { data, method } = analysis;
  const rows = originOf(analysis).steps.length > 0 ? 'rows' : '';
  const { metric = 'euclidean', p = 2 } = method;
  const { latitude, longitude } = placesIn(data);
  const missing = hasMissingValues(data);
  const correlation = (option = ''): string =>
    `cor(t(x)${option}${missing ? ', use = "pairwise.complete.obs"' : ''})`;
  const code: Record<Metric, string> = {
    euclidean: 'd <- dist(x)',
    sqeuclidean: 'd <- dist(x)^2',
    manhattan: 'd <- dist(x, "manhattan")',
    chebyshev: 'd <- dist(x, "maximum")',
    minkowski: `d <- dist(x, "minkowski", p = ${p})`,
    cosine: pairwise('max(0, 1 - sum(u * v) / sqrt(sum(u^2) * sum(v^2)))'),
    correlation: `d <- as.dist(1 - ${correlation()})`,
    abscorrelation: `d <- as.dist(1 - abs(${correlation()}))`,
    spearman: `d <- as.dist(1 - ${correlation(', method = "spearman"')})`,
    canberra: pairwise('sum(abs(u - v) / (abs(u) + abs(v)), na.rm = TRUE) / mean(both)'),
    braycurtis: pairwise('sum(abs(u - v)) / sum(u + v)'),
    hamming: pairwise('mean(u != v)'),
    differences: `columns <- t(x)
d <- as.dist(apply(x, 1, function(u) colSums(columns != u, na.rm = TRUE)))`,
    greatcircle: `latitude <- x[, ${latitude + 1}] * pi / 180
longitude <- x[, ${longitude + 1}] * pi / 180
haversine <- function(angles) sin(outer(angles, angles, "-") / 2)^2
h <- haversine(latitude) + outer(cos(latitude), cos(latitude)) * haversine(longitude)
d <- as.dist(2 * 6371.0088 * asin(sqrt(pmin(h, 1))))`,
    jaccard: 'd <- dist(x, "binary")',
    gower: `text <- cells[${rows}, c(${numberList(categoryColumns(analysis).map((at) => at + 1))}), drop = FALSE]
categories <- lapply(text, factor, exclude = "")
d <- cluster::daisy(data.frame(c(data.frame(x), unname(categories))), "gower", warnType = FALSE)`,
  };
  return code[metric];
}

function cluster(linkage: Linkage): string {
  if (linkage === 'centroid' || linkage === 'median') {
    return `tree <- hclust(d^2, "${linkage}")\ntree$height <- sqrt(tree$height)`;
  }
  const names: Partial<Record<Linkage, string>> = {
    ward: 'ward.D2',
    ward1: 'ward.D',
    weighted: 'mcquitty',
  };
  return `tree <- hclust(d, "${names[linkage] ?? linkage}")`;
}

const READER = `read_cells <- function(file) {
  read.csv(file, colClasses = "character", na.strings = character(),
           check.names = FALSE, encoding = "UTF-8")
}
# The files guard text that looks like a formula with an apostrophe.
unguard <- function(text) sub("^'(?=${FORMULA_START.replaceAll('\\', '\\\\')})", "", text, perl = TRUE)`;

export const R: Language = {
  file: 'farlink.R',
  archive: 'farlink-r.zip',
  tool: 'hclust',

  sharesTieRule(analysis) {
    const { data, method } = analysis;
    const { metric = 'euclidean', scale = 'none' } = method;
    const sameValues = originOf(analysis).steps.every(
      (step) => isFilter(step) || step.name === 'presence',
    );
    const sameDistances =
      data.kind === 'distances' ||
      (sameValues && scale === 'none' && EXACT_METRICS.includes(metric));
    return sameDistances && linkageOf(method) === 'complete';
  },

  read(analysis, digests) {
    const { read } = originOf(analysis);
    const text = `as.matrix(cells[1 + seq_len(${read.kind === 'distances' ? read.n : read.d})])`;
    return `digests <- c(
${digests.map(([file, digest]) => `  "${file}" = "${digest}"`).join(',\n')}
)
for (file in names(digests)) {
  if (!isTRUE(tools::md5sum(file) == digests[[file]])) {
    stop(file, " ${WRONG_FILE}")
  }
}

${READER}
cells <- read_cells("${DATA_FILE}")
labels <- unguard(cells[[1]])
x <- matrix(${holdsLetters(analysis) ? `match(${text}, LETTERS)` : `as.numeric(${text})`}, nrow(cells))`;
  },

  join: (of) => `sheet <- read_cells("${SHEET_FILE}")
sheet[] <- lapply(sheet, unguard)
keys <- ${of === 'rows' ? 'labels' : 'unguard(names(cells))[1 + seq_len(ncol(x))]'}
annotations <- sheet[match(keys, sheet[[1]]), -1, drop = FALSE]`,

  number: 'rows <- seq_len(nrow(x))\ncolumns <- seq_len(ncol(x))',

  transform: transformCode,

  checkKept: (margin, checksum, error) =>
    `if (sum(as.numeric(${margin})) != ${checksum}) stop("${error}")`,

  follow(analysis) {
    const { read, join } = originOf(analysis);
    return lines(
      'labels <- labels[rows]',
      join && `annotations <- annotations[${join.of}, , drop = FALSE]`,
      read.kind === 'distances' && 'x <- x[, rows]',
    );
  },

  distances(analysis) {
    if (analysis.data.kind === 'distances') return 'd <- as.dist(x)';
    const { scale = 'none' } = analysis.method;
    return lines(scale !== 'none' && scaled(scale, 'columns'), metricCode(analysis));
  },

  cluster,

  check: (checksum, warning) =>
    `if (sum(tree$order * as.numeric(seq_along(labels))) != ${checksum}) {\n  warning("${warning}")\n}`,

  load: () => `merges <- read.csv("${LINKAGE_FILE}", header = FALSE)
n <- length(labels)
children <- unname(as.matrix(merges[1:2]))
sizes <- c(rep(1, n), merges[[4]])
position <- numeric(2 * n - 1)
for (i in rev(seq_len(n - 1))) {
  pair <- children[i, ] + 1
  position[pair] <- position[n + i] + c(0, sizes[pair[1]])
}
tree <- structure(class = "hclust", list(
  merge = ifelse(children < n, -children - 1L, children - n + 1L),
  height = merges[[3]],
  order = order(position[seq_len(n)])
))`,

  cut: (k) => `groups <- cutree(tree, k = ${k})
groups <- match(groups, unique(groups[tree$order]))`,

  show: ({ tree, groups }) =>
    lines(
      'tree$labels <- labels',
      groups && 'print(table(groups))',
      tree.n > 2 && tree.n <= MOST_LEAVES_TO_PLOT && 'plot(tree, hang = -1, xlab = "", sub = "")',
    ),
};
