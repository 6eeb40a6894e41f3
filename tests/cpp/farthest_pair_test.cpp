#include <gtest/gtest.h>

#include "analysis_cases.hpp"

namespace farlink::analysis_cases {
namespace {

void expect_farthest_at_every_merge(const Case& c) {
  for (int merge = 0; merge < c.tree.n - 1; ++merge) {
    const auto& left = c.members[c.tree.left[merge]];
    const auto& right = c.members[c.tree.right[merge]];
    double greatest = 0;
    for (const int a : left) {
      for (const int b : right) greatest = std::max(greatest, c.distance[a][b]);
    }
    const FarthestPair pair = farthest_pair(c.table, c.method, c.tree, merge);
    EXPECT_EQ(pair.distance, greatest);
    EXPECT_EQ(c.distance[pair.left][pair.right], greatest);
    EXPECT_EQ(std::ranges::count(left, pair.left), 1);
    EXPECT_EQ(std::ranges::count(right, pair.right), 1);
  }
}

TEST(FarthestPair, IsFoundUnderEveryLinkage) {
  for (unsigned seed = 0; seed < 42; ++seed) {
    expect_farthest_at_every_merge(random_case(seed, 2 + static_cast<int>(seed)));
  }
}

TEST(FarthestPair, IsFoundWithoutATriangleInequalityAndUnderClink) {
  for (unsigned seed = 0; seed < 20; seed += 2) {
    const Observations table = random_table(seed, 50, 6);
    expect_farthest_at_every_merge({table, {.metric = Metric::abscorrelation}});
    expect_farthest_at_every_merge({table, {.algorithm = Algorithm::clink}});
  }
}

TEST(FarthestPair, RefusesAMergeThatTheTreeLacks) {
  const Case c = random_case(0, 5);
  for (const int merge : {-1, 4}) {
    EXPECT_EQ(error_code([&] { farthest_pair(c.table, c.method, c.tree, merge); }), "bad-option");
  }
}

}  // namespace
}  // namespace farlink::analysis_cases
