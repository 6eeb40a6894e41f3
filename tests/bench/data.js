// Seeded data for benchmarks. It imports nothing, so Node and a browser make the same numbers,
// to within rounding.

/** A seeded source of uniform and normal numbers. */
export function randomSource(seed) {
  let state = seed;
  // A Weyl sequence through the finaliser of MurmurHash3.
  const bits = () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  };
  const uniform = () => (bits() + (bits() >>> 11) / 2 ** 21) / 2 ** 32;
  const normal = () => {
    for (;;) {
      const x = 2 * uniform() - 1;
      const radius = x * x + (2 * uniform() - 1) ** 2;
      if (radius > 0 && radius < 1) return x * Math.sqrt((-2 * Math.log(radius)) / radius);
    }
  };
  return { uniform, normal, below: (count) => Math.floor(uniform() * count) };
}

export function table(n, d, cell) {
  const values = new Float64Array(n * d);
  for (let i = 0; i < n; i++) for (let j = 0; j < d; j++) values[i * d + j] = cell(i, j);
  return { kind: 'observations', n, d, values };
}

function distances(n, pair) {
  const values = new Float64Array((n * (n - 1)) / 2);
  let at = 0;
  for (let i = 0; i < n; i++) for (let j = i + 1; j < n; j++) values[at++] = pair(i, j);
  return { kind: 'distances', n, values };
}

/** Rows scattered round `count` centres, in no order. */
function blobs(n, d, random, count, spreadOf) {
  const centres = table(count, d, () => 5 * random.normal()).values;
  const blobOf = Array.from({ length: n }, () => random.below(count));
  return table(n, d, (i, j) => centres[blobOf[i] * d + j] + spreadOf(blobOf[i]) * random.normal());
}

function clustered(n, d, random) {
  return blobs(n, d, random, 20, () => 1);
}

/** Clustered rows with every cell passed through `change`. */
function altered(change) {
  return (n, d, random) => {
    const { values } = clustered(n, d, random);
    return table(n, d, (i, j) => change(values[i * d + j], i, j, random));
  };
}

const KINDS = {
  clustered,
  noise: (n, d, random) => table(n, d, random.normal),
  ratings: (n, d, random) => table(n, d, () => 1 + random.below(5)),
  counts: altered((value) => Math.floor(Math.exp(value / 4))),
  'uneven density': (n, d, random) => blobs(n, d, random, 12, (blob) => 4 / 3 ** blob),
  lattice(n, d) {
    const side = Math.ceil(n ** (1 / d) - 1e-9);
    return table(n, d, (i, j) => Math.floor(i / side ** j) % side);
  },
  line(n, d, random) {
    const along = table(n, 1, random.uniform).values;
    return table(n, d, (i, j) => along[i] * (j + 1));
  },
  'widening gaps': (n, d) => table(n, d, (i) => i * i),
  sorted(n, d, random) {
    const { values } = clustered(n, d, random);
    const order = Array.from({ length: n }, (_, i) => i);
    order.sort((a, b) => values[a * d] - values[b * d]);
    return table(n, d, (i, j) => values[order[i] * d + j]);
  },
  duplicates: (n, d, random) => blobs(n, d, random, 100, () => 0),
  identical: (n, d) => table(n, d, () => 1),
  binary: (n, d, random) => table(n, d, () => random.below(2)),
  outlier: altered((value, i) => (i === 7 ? 1e9 + value : value)),
  offset: altered((value) => 1e9 + value),
  'mixed scales': altered((value, _, j) => value * 10 ** (j - 3)),
  // The first column is whole, so that every two rows share one.
  missing: altered((value, _, j, random) => (j > 0 && random.uniform() < 0.05 ? NaN : value)),
  'given distances'(n, d, random) {
    const { values } = clustered(n, d, random);
    return distances(n, (a, b) => {
      let sum = 0;
      for (let j = 0; j < d; j++) sum += (values[a * d + j] - values[b * d + j]) ** 2;
      return Math.sqrt(sum);
    });
  },
  circle(n, d, random) {
    const angles = table(n, 1, () => 2 * Math.PI * random.uniform()).values;
    return table(n, d, (i, j) => Math.cos(angles[i] + (j * Math.PI) / 2));
  },
  'heavy tails': (n, d, random) => {
    const levels = table(n, 1, () => 3 * random.normal()).values;
    return table(n, d, (i) => Math.round(Math.exp(4 + levels[i] + random.normal() / 2)));
  },
  // Every row has the same nearest neighbours.
  'star distances'(n, _, random) {
    const rays = table(n, 1, random.uniform).values;
    return distances(n, (a, b) => rays[a] + rays[b]);
  },
  // Whole numbers of differences along a random genealogy, as in an outbreak.
  'SNP distances'(n, _, random) {
    const rows = [[]];
    for (let i = 1; i < n; i++) {
      const parent = random.below(i);
      const gap = random.below(3);
      const toParent = (j) => (j < parent ? rows[parent][j] : j > parent ? rows[j][parent] : 0);
      rows.push(Uint8Array.from({ length: i }, (_, j) => toParent(j) + gap));
    }
    return distances(n, (a, b) => rows[b][a]);
  },
  'equal distances': (n) => distances(n, () => 1),
  'non-metric distances': (n, _, random) => distances(n, random.uniform),

  'fold changes'(n, d, random) {
    const spreads = table(n, 1, () => Math.exp(random.normal())).values;
    return table(n, d, (i) => spreads[i] * random.normal());
  },
  timestamps: altered((value, _, j, random) => (j > 0 ? value : 1.6e12 + 864e5 * random.below(5))),
  // A few common species and many rare ones, in samples of uneven depth from twenty habitats.
  'skewed counts'(n, d, random) {
    const levels = table(1, d, () => 1.5 * random.normal()).values;
    const depths = table(n, 1, () => 0.5 * random.normal()).values;
    const { values } = clustered(n, d, random);
    const mean = (i, j) => Math.exp(1 + levels[j] + depths[i] + values[i * d + j] / 8);
    return table(n, d, (i, j) => Math.floor(-mean(i, j) * Math.log(1 - random.uniform())));
  },
  'one missing cell': altered((value, i, j) => (i === 7 && j === 3 ? NaN : value)),
  'word weights'(n, d, random) {
    const data = table(n, d, () => 0);
    for (let at = 0; at < 6 * n; at++) {
      const word = Math.floor(d * random.uniform() ** 2);
      data.values[Math.floor(at / 6) * d + word] += Math.log(2 + word) * (0.5 + random.uniform());
    }
    return data;
  },
  // A direction that all share, one of 200 topics, and noise that fades along the columns.
  embeddings(n, d, random) {
    const topics = table(201, d, random.normal).values;
    const topicOf = Array.from({ length: n }, () => 1 + random.below(200));
    const own = (i, j) => 0.6 * topics[topicOf[i] * d + j] + random.normal();
    return table(n, d, (i, j) => 0.1 * topics[j] + own(i, j) / (1 + j) ** 0.25);
  },
  // Each isolate descends from an earlier one, with new alleles at a few loci or at many.
  alleles(n, d, random) {
    const data = table(n, d, () => 1);
    const known = new Int32Array(d).fill(1);
    for (let i = 1; i < n; i++) {
      const parent = random.below(i);
      data.values.copyWithin(i * d, parent * d, (parent + 1) * d);
      for (let left = (d / 3) ** random.uniform(); left >= 1; left--) {
        const locus = random.below(d);
        data.values[i * d + locus] = ++known[locus];
      }
    }
    return { ...data, holds: 'alleles' };
  },
  // Latitude and longitude, round 300 towns of very different sizes.
  places(n, _, random) {
    const towns = table(300, 2, (_, j) => (j ? 320 : 120) * (random.uniform() - 0.5)).values;
    const townOf = Array.from({ length: n }, () => Math.floor(300 * random.uniform() ** 3));
    const cell = (i, j) => towns[2 * townOf[i] + j] + 0.5 * random.normal();
    return { ...table(n, 2, cell), holds: 'places' };
  },
};

/** A Dataset of n rows and d columns, of one of the kinds above. */
export function makeData({ kind, n, d, seed = 1 }) {
  return KINDS[kind](n, d, randomSource(seed));
}
