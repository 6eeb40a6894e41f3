#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <numeric>

#include "analysis_cases.hpp"

namespace farlink::analysis_cases {
namespace {

double mean_of(const std::vector<double>& values) {
  return std::reduce(values.begin(), values.end()) / values.size();
}

std::vector<double> defined_widths(const Case& c, const std::vector<int>& groups) {
  std::vector<double> widths;
  for (int i = 0; i < c.tree.n; ++i) {
    std::map<int, std::vector<double>> to_group;
    for (int j = 0; j < c.tree.n; ++j) {
      if (j != i) to_group[groups[j]].push_back(c.distance[i][j]);
    }
    double b = INFINITY;
    for (const auto& [group, distances] : to_group) {
      if (group != groups[i]) b = std::min(b, mean_of(distances));
    }
    const double a = to_group.contains(groups[i]) ? mean_of(to_group[groups[i]]) : b;
    widths.push_back(a == b ? 0 : (b - a) / std::max(a, b));
  }
  return widths;
}

TEST(Silhouette, FollowsTheDefinitionForEachRowAndGroup) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const int n = 2 + static_cast<int>(seed);
    const Case c = random_case(seed, n);
    const auto groups = c.cut(2 + static_cast<int>(seed * seed / 7) % (n - 1));
    const auto expected = defined_widths(c, groups);
    const Silhouette found = silhouette(c.table, c.method, groups, kExact);
    std::map<int, std::vector<double>> by_group;
    for (int row = 0; row < n; ++row) {
      EXPECT_NEAR(found.by_row[row], expected[row], 1e-12);
      by_group[groups[row]].push_back(expected[row]);
    }
    for (const auto& [group, widths] : by_group) {
      EXPECT_NEAR(found.by_group[group - 1], mean_of(widths), 1e-12);
    }
    EXPECT_NEAR(found.mean, mean_of(expected), 1e-12);
  }
}

TEST(SilhouetteProfile, HasTheMeanWidthOfEveryCut) {
  for (unsigned seed = 0; seed < 35; ++seed) {
    const int n = 2 + static_cast<int>(seed);
    const Case c = random_case(seed, n);
    const auto means = silhouette_profile(c.table, c.method, c.tree, 20, kExact).mean;
    ASSERT_EQ(std::ssize(means), std::min(20, n - 1) - 1);
    for (int k = 2; k - 2 < std::ssize(means); ++k) {
      EXPECT_NEAR(means[k - 2], mean_of(defined_widths(c, c.cut(k))), 1e-12);
    }
  }
}

TEST(Silhouette, FromASampleMissesNoSmallGroupAndIsNearTheTruth) {
  Observations table = random_table(4, 400, 2);
  for (int row = 0; row < 3; ++row) table.row(row)[0] += 50;
  const Case c(table);
  const auto groups = c.cut(4);
  const Silhouette exact = silhouette(table, {}, groups, kExact);
  const Silhouette estimate = silhouette(table, {}, groups, {150, 1});
  EXPECT_NEAR(estimate.rows_used, 150, 10);
  EXPECT_EQ(std::ranges::count_if(estimate.by_row, [](double x) { return !std::isnan(x); }),
            estimate.rows_used);
  EXPECT_NEAR(estimate.by_group[groups[0] - 1], exact.by_group[groups[0] - 1], 0.01);
  EXPECT_NEAR(estimate.mean, exact.mean, 0.05);

  const auto means = silhouette_profile(table, {}, c.tree, 6, {150, 1}).mean;
  for (int k = 2; k <= 6; ++k) {
    EXPECT_NEAR(means[k - 2], mean_of(defined_widths(c, c.cut(k))), 0.05);
  }
}

TEST(Silhouette, RefusesGroupsThatItCannotJudge) {
  const Observations table = random_table(0, 20, 2);
  const auto code = [&](std::vector<int> groups, Sampling sampling = kExact) {
    return error_code([&] { silhouette(table, {}, groups, sampling); });
  };
  std::vector<int> apart(20);
  std::iota(apart.begin(), apart.end(), 1);
  EXPECT_EQ(code(apart), "none");
  EXPECT_EQ(code(apart, {4, 1}), "too-large");
  EXPECT_EQ(code(apart, {0, 1}), "bad-option");
  EXPECT_EQ(code({1, 2}), "bad-option");
  for (const int group : {0, 3, 21}) EXPECT_EQ(code(std::vector<int>(20, group)), "bad-option");
}

}  // namespace
}  // namespace farlink::analysis_cases
