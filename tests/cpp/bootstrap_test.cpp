#include <gtest/gtest.h>

#include "analysis_cases.hpp"
#include "farlink/condensed.hpp"

namespace farlink::analysis_cases {
namespace {

std::vector<double> support(const Observations& table, int replicates, Method method = {}) {
  return bootstrap_support(table, method, cluster(table, method), {replicates, 1});
}

TEST(Bootstrap, IsWholeWhereEveryColumnTellsTheSameStory) {
  for (unsigned seed = 0; seed < 20; seed += 2) {
    Observations table{30, 3};
    for (const double x : random_table(seed, 30, 1).values) {
      table.values.insert(table.values.end(), {x, 2 * x, -x});
    }
    EXPECT_EQ(support(table, 5), std::vector<double>(29, 1));
  }
}

TEST(Bootstrap, IsTheChanceOfDrawingTheColumnsThatMakeACluster) {
  // The first column pairs rows 0 and 1; the second pairs 0 and 2, and wins only when drawn twice.
  const auto shares = support({4, 2, {0, 0, 0, 1, 9, 0, 9, 1}}, 2000);
  EXPECT_NEAR(shares[0], 0.75, 0.03);
  EXPECT_EQ(shares[1], shares[0]);
  EXPECT_EQ(shares[2], 1);
}

TEST(Bootstrap, LendsNoSupportToAMergeThatRowOrderDecided) {
  const auto shares = support({4, 2, {1, 1, 1, 1, 1, 1, 5, 5}}, 2000);
  EXPECT_NEAR(shares[0], 1.0 / 3, 0.03);
  EXPECT_EQ(shares[1], 1);
}

TEST(Bootstrap, DrawsAgainWhenADistanceIsUndefined) {
  // One draw in nine repeats a single column, which has no correlation.
  EXPECT_EQ(support(random_table(0, 8, 3), 100, {.metric = Metric::correlation}).back(), 1);
}

TEST(Bootstrap, GivesUpWhenHardlyAnyDrawIsDefined) {
  Observations table{12, 12, std::vector<double>(144)};
  for (int row = 0; row < 12; ++row) table.row(row)[row] = 1;
  EXPECT_EQ(error_code([&] { support(table, 10, {.metric = Metric::cosine}); }),
            "undefined-distance");
}

TEST(Bootstrap, KeepsCategoriesAsCategories) {
  // Read as numbers, the codes would put row 1 with row 2 whenever the last column is drawn twice.
  const Observations table{3, 2, {0, 0, 0, 9, 1, 10}, 1};
  EXPECT_NEAR(support(table, 2000, {.metric = Metric::gower})[0], 0.75 + 0.25 / 3, 0.03);
}

TEST(Bootstrap, IsTheSameWhoeverRunsItsTilesInWhateverOrder) {
  const Observations table = random_table(0, 400, 3);
  const Method method{.metric = Metric::correlation};
  const Tree tree = cluster(table, method);
  const Bootstrap bootstrap{300, 1};
  const auto lead = BootstrapJob::make(table, method, tree, bootstrap);
  const auto helper = BootstrapJob::make(table, method, tree, bootstrap);
  int scans = 0;
  for (; const auto scan = lead->advance({}); ++scans) {
    helper->join(scan->state);
    for (int tile = scan->tiles - 1; tile >= 0; --tile) {
      lead->accept(tile, (tile % 3 == 0 ? lead : helper)->run(tile, {}));
    }
  }
  EXPECT_GT(scans, 0);
  EXPECT_EQ(lead->support(), bootstrap_support(table, method, tree, bootstrap));
}

TEST(Bootstrap, NeedsColumnsToResample) {
  const CondensedMatrix given(3, {1, 2, 3});
  EXPECT_EQ(error_code([&] {
              bootstrap_support(&given, {}, cluster(&given, {}), {10, 1});
            }),
            "bad-option");
  EXPECT_EQ(error_code([] { support(random_table(0, 5, 1), 10); }), "bad-option");
}

}  // namespace
}  // namespace farlink::analysis_cases
