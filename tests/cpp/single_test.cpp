#include "linkage/naive.hpp"
#include "linkage/single_merges.hpp"
#include "linkage/slink.hpp"
#include "linkage/spanning_tree.hpp"
#include "linkage_samples.hpp"

namespace farlink {
namespace {

using namespace samples;

void expect_every_route_to_give_naive(const Proximity& proximity) {
  const std::vector<Merge> wanted = naive(proximity, Linkage::single, {});
  expect_same_tree(slink(proximity, {}), wanted);
  expect_same_tree(single_merges(proximity, spanning_tree_by_stream(proximity, {}), true, {}),
                   wanted);
  if (proximity.points() == nullptr) return;
  expect_same_tree(single_merges(proximity, spanning_tree_in_space(proximity, {}), true, {}),
                   wanted);
}

TEST(Single, EveryRouteGivesTheBitsAndTiesOfNaive) {
  for_each_tied(400, 90, expect_every_route_to_give_naive);
}

TEST(Single, EveryRouteGivesNaiveUnderOtherMetrics) {
  for (const Metric metric : {Metric::sqeuclidean, Metric::manhattan, Metric::cosine,
                              Metric::correlation, Metric::spearman, Metric::abscorrelation}) {
    Random random(static_cast<unsigned>(metric));
    const auto cell = [&](int, int k) { return k == 0 ? -1 : random.below(4); };
    expect_every_route_to_give_naive(*make_proximity(table(300, 5, cell), {.metric = metric}));
  }
}

TEST(Single, TheScreenGivesNaiveBesideAFewGaps) {
  const Metric metrics[]{Metric::euclidean, Metric::cosine, Metric::correlation};
  for (int seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int levels = seed % 2 == 0 ? 1000 : 3;
    // A far column blurs the screen.
    const double far = seed >= 16 ? 1e7 : 0;
    const auto cell = [&](int i, int k) -> double {
      if (k < 2) return k + 0.5 + i % 2 * far;
      return i % 9 == 4 && (k == 2 || random.below(4) == 0) ? NAN : random.below(levels);
    };
    const auto proximity =
        make_proximity(table(250, 5 + random.below(30), cell), {.metric = metrics[seed / 2 % 3]});
    ASSERT_TRUE(proximity->has_odd_rows());
    expect_every_route_to_give_naive(*proximity);
  }
}

TEST(Single, EveryRouteGivesNaiveWhereDensityVaries) {
  for (const int d : {1, 2, 7}) {
    Random random(d);
    expect_every_route_to_give_naive(*make_proximity(untied_table(random, 400, d), {}));
  }
}

// Far groups blur the screen, so that the stream hands over to Borůvka.
TEST(Single, EveryRouteGivesNaiveOnWideTablesOfAnyScale) {
  using Change = double (*)(double, int);
  const Change changes[]{[](double x, int) { return x; },
                         [](double x, int) { return std::floor(3 * x) + x * 1e-7; },
                         [](double x, int) { return x * 1e-45; },
                         [](double x, int) { return x * 1e120 + 1e125; },
                         [](double x, int row) { return x * std::exp(row % 40); },
                         [](double x, int row) { return row % 2 == 0 ? x + 1e10 : x; },
                         [](double x, int row) { return row % 50 == 7 ? x * 1e60 : x; },
                         [](double x, int row) { return row % 3 == 1 ? 0.5 : x; }};
  for (int seed = 0; seed < 16; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto cell = [&](int row, int) { return changes[seed / 2](random.uniform(), row); };
    expect_every_route_to_give_naive(
        *make_proximity(table(301, seed % 2 == 0 ? 25 : 150, cell), {}));
  }
}

TEST(Single, AGroupTooLargeToLookUpStillJoinsOnlyNeighbours) {
  constexpr int kRows = kMostTiedRows + 101;
  const auto place = [](int row, int = 0) { return row * 37 % kRows; };
  const auto line = make_proximity(table(kRows, 1, place), {});
  const auto merges = single_merges(*line, spanning_tree_in_space(*line, {}), true, {});
  for (int m = 0; m < kRows - 1; ++m) {
    ASSERT_EQ(merges[m].key.distance, 1);
    ASSERT_EQ(place(merges[m].key.high), m + 1);
    ASSERT_EQ(merges[m].tied, m < kRows - 2);
  }
}

}  // namespace
}  // namespace farlink
