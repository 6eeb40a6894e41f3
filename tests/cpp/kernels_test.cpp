#include "distance/kernels.hpp"

#include <numeric>

#include "complete/complete.hpp"
#include "cores.hpp"
#include "distance/codes.hpp"
#include "distance/prepare.hpp"
#include "distance/rows.hpp"
#include "farlink/error.hpp"
#include "linkage/naive.hpp"
#include "linkage_samples.hpp"

namespace farlink {
namespace {

using namespace samples;

// Every distance, row by row, or nothing if one is undefined. On the way it checks that a pair has
// the same bits from either end and in any tile, and that `auto` gives the tree of `naive`.
std::vector<double> matrix_of(const Proximity& proximity, Random& random) {
  const int n = proximity.size();
  std::vector<int> rows(n);
  std::iota(rows.begin(), rows.end(), 0);
  std::vector<double> matrix(static_cast<std::size_t>(n) * n);
  try {
    proximity.all_targets()->distances(rows, 0, n, matrix.data(), n);
  } catch (const Error&) {
    return {};
  }
  for (int& row : rows) row = random.below(n);
  const auto targets = proximity.targets(rows);
  for (int i = 0; i < n; ++i) {
    const int first = random.below(n);
    const int last = first + random.below(n - first + 1);
    std::vector<double> line(n, -1);
    targets->distances(i, first, last, line.data());
    for (int t = 0; t < n; ++t) {
      EXPECT_EQ(line[t], first <= t && t < last ? matrix[rows[t] * n + i] : -1);
    }
    EXPECT_EQ(matrix[i * n + i], 0);
  }
  Scanner scanner(proximity);
  expect_same_tree(on_two_cores(*complete_linkage(proximity, scanner), scanner, proximity),
                   naive(proximity, Linkage::complete, {}));
  return matrix;
}

template <class Check>
void for_each_seed(int count, Check check) {
  for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Random random(seed);
    check(random, seed);
  }
}

template <class Make>
void expect_bits_of_sums(Observations data, const Method& method, Random& random, Make make) {
  const Measure measure = prepare(data, method);
  Observations taken = data;
  const auto packed = make(taken, measure);
  ASSERT_NE(packed, nullptr);
  EXPECT_EQ(matrix_of(*packed, random), matrix_of(*summed(data, measure), random));
}

// The definition of the angles, in long doubles. NaN where there is none.
double angle_between(const Observations& data, int i, int j, Metric metric) {
  std::vector<double> sides[2];
  for (int k = 0; k < data.d; ++k) {
    if (std::isnan(data.row(i)[k]) || std::isnan(data.row(j)[k])) continue;
    sides[0].push_back(data.row(i)[k]);
    sides[1].push_back(data.row(j)[k]);
  }
  std::vector<long double> centred[2];
  for (int side = 0; side < 2; ++side) {
    if (metric == Metric::spearman) rank(sides[side]);
    const long double mean = std::accumulate(sides[side].begin(), sides[side].end(), 0.0L) /
                             static_cast<long double>(sides[side].size());
    for (const double x : sides[side]) {
      centred[side].push_back(metric == Metric::cosine ? x : x - mean);
    }
  }
  const auto product = [&](int a, int b) {
    return std::inner_product(centred[a].begin(), centred[a].end(), centred[b].begin(), 0.0L);
  };
  const auto r = static_cast<double>(product(0, 1) / std::sqrt(product(0, 0) * product(1, 1)));
  return 1 - (metric == Metric::abscorrelation ? std::fabs(r) : r);
}

// Returns whether every distance was defined.
bool expect_angles(const Observations& data, Metric metric, const Proximity& proximity,
                   Random& random) {
  const std::vector<double> matrix = matrix_of(proximity, random);
  bool defined = true;
  for (int i = 0; i < data.n; ++i) {
    for (int j = 0; j < i; ++j) {
      const double wanted = angle_between(data, i, j, metric);
      defined = defined && !std::isnan(wanted);
      if (matrix.empty()) continue;
      EXPECT_NEAR(matrix[i * data.n + j], wanted, 1e-12) << i << " and " << j;
    }
  }
  EXPECT_EQ(defined, !matrix.empty());
  return defined;
}

TEST(Kernels, BitPlanesHaveTheBitsOfSums) {
  for_each_seed(80, [](Random& random, int seed) {
    const int d = 1 + random.below(seed % 8 == 0 ? 4500 : seed % 3 == 0 ? 6 : 200);
    const int variety = seed % 5 == 0 ? 60'000 : 1 + random.below(9);
    const int gaps = random.below(3) * random.below(5);
    const int n = 2 + random.below(seed == 5 ? 600 : 40);
    const auto data = table(n, d, [&](int i, int k) -> double {
      if (k != i % d && random.below(10) < gaps) return NAN;
      return k % 3 == 1 ? 7 : random.below(1 + variety * (k % 7 + 1) / 7) - 2;
    });
    expect_bits_of_sums(data, {.metric = seed % 2 == 0 ? Metric::differences : Metric::hamming},
                        random, [](const Observations& prepared, const Measure& measure) {
                          return bit_planes(codes_of(prepared).value(), measure.metric);
                        });
  });
}

TEST(Kernels, BitPlanesCountRowsThatDifferEverywhere) {
  const auto data = table(2, 70'000, [](int i, int) { return i; });
  EXPECT_EQ(make_proximity(data, {.metric = Metric::differences})->between(0, 1), 70'000);
}

TEST(Kernels, OnlyWholeNumbersInRangeAreCodes) {
  for (const double value : {0.5, -256.0, 65'280.0, 65'537.0, 0x1p32, 1e300, 1e-300}) {
    EXPECT_FALSE(codes_of({1, 1, {value}})) << value;
  }
}

TEST(Kernels, OverlapsHaveTheBitsOfSums) {
  for_each_seed(90, [](Random& random, int seed) {
    const Metric metrics[] = {Metric::braycurtis, Metric::jaccard, Metric::manhattan};
    const int d = 1 + random.below(30);
    const int limits[] = {3, 50, 65'536 / d, 200'000 / d, 100'000'000};
    const auto data = table(2 + random.below(40), d, [&](int, int) {
      return random.below(3) == 0 ? 0 : random.below(limits[seed % 5]);
    });
    expect_bits_of_sums(data, {.metric = metrics[seed % 3]}, random, overlaps);
  });
}

TEST(Kernels, OverlapsTakeOnlyWholeNumbersFromZero) {
  for (const double value : {0.5, -1.0, 0x1p32, kMissing}) {
    EXPECT_EQ(overlaps({1, 1, {value}}, {Metric::manhattan, 1}), nullptr) << value;
  }
}

TEST(Kernels, LookedUpTermsHaveTheBitsOfSums) {
  for_each_seed(40, [](Random& random, int seed) {
    const int d = 1 + random.below(seed % 7 == 0 ? 140 : 12);
    const auto data = table(60 + random.below(9), d, [&](int i, int k) -> double {
      if (seed % 2 == 0 && k != i % 2 * (seed % 10 == 0) % d && random.below(4) == 0) return NAN;
      return (random.below(9) - 2) * 90;
    });
    const Method method{.metric = seed % 3 == 0 ? Metric::minkowski : Metric::canberra,
                        .p = 0.5 + seed % 4};
    expect_bits_of_sums(data, method, random, looked_up);
  });
}

TEST(Kernels, AnglesWithGapsAreThoseOfTheSharedColumns) {
  int defined = 0;
  for_each_seed(160, [&](Random& random, int seed) {
    const Metric metrics[] = {Metric::cosine, Metric::correlation, Metric::abscorrelation,
                              Metric::spearman};
    const int d = seed % 13 == 0 ? 990 + random.below(20) : 4 + random.below(seed % 3 * 60 + 9);
    const int gaps = std::max(0, random.below(7) - 2);
    const int levels = 3 + random.below(seed % 5 == 0 ? 2 : 1000);
    const auto data = table(2 + random.below(25), d, [&](int i, int k) -> double {
      if (k < 2) return k + 1;
      if ((i == 0 && k == 2) || random.below(i % 7 == 6 ? 5 : 20) < gaps) return NAN;
      if (i % 5 == 4) return k * (i + 1);
      return random.below(60) == 0 ? 1e12 : random.below(levels) / 8.0;
    });
    const Metric metric = metrics[seed % 4];
    defined += expect_angles(data, metric, *make_proximity(data, {.metric = metric}), random);
  });
  EXPECT_GT(defined, 100);
}

TEST(Kernels, AHugeValueInAGapCostsNoDigits) {
  for (const double huge : {1e8, 1e30, 1e300}) {
    const Observations data{2, 5, {1, 2, 4, 3, huge, 2, 1, 4, 3, NAN}};
    EXPECT_NEAR(make_proximity(data, {.metric = Metric::correlation})->between(0, 1), 0.2, 1e-13);
  }
}

TEST(Kernels, SparseCosineIsThatOfDenseRows) {
  for_each_seed(30, [](Random& random, int seed) {
    const int d = 100 + random.below(200);
    const auto data = table(10 + random.below(60), d, [&](int i, int k) -> double {
      if (i % 4 == 0) return k % 50 == 3 ? (i + 1) * 0.1 * k : 0;
      if (k == i % 9) return 1;
      return random.below(40) == 0 ? random.below(9) - seed % 2 * 4 : 0;
    });
    Observations taken = data;
    const auto proximity = sparse_cosine(taken);
    ASSERT_NE(proximity, nullptr);
    EXPECT_TRUE(expect_angles(data, Metric::cosine, *proximity, random));
    EXPECT_LT(proximity->between(0, 4), 1e-30);
  });
}

}  // namespace
}  // namespace farlink
