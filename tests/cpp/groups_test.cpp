#include "farlink/groups.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "analysis_cases.hpp"

namespace farlink::analysis_cases {
namespace {

double sum_within(const Case& c, const std::vector<int>& groups, int row) {
  double sum = 0;
  for (int other = 0; other < c.table.n; ++other) {
    if (groups[other] == groups[row]) sum += c.distance[row][other];
  }
  return sum;
}

TEST(GroupExtents, FollowTheirDefinitions) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    const Case c = random_case(seed, 5 + static_cast<int>(seed));
    const std::vector<int> groups = c.cut(1 + static_cast<int>(seed % 5));
    const GroupExtents extents = group_extents(c.table, c.method, groups, kExact);
    std::vector<double> diameters(c.table.n);
    for (int row = 0; row < c.table.n; ++row) {
      const int at = groups[row] - 1;
      for (int other = 0; other < c.table.n; ++other) {
        if (groups[other] == at + 1)
          diameters[at] = std::max(diameters[at], c.distance[row][other]);
      }
      const double excess = sum_within(c, groups, row) - sum_within(c, groups, extents.medoid[at]);
      EXPECT_GT(excess, row < extents.medoid[at] ? 1e-11 : -1e-11);
    }
    for (const int group : groups) EXPECT_EQ(extents.diameter[group - 1], diameters[group - 1]);
  }
}

TEST(GroupExtents, AreCloseFromASample) {
  const Case c(random_table(2, 900, 3));
  const std::vector<int> groups(900, 1);
  const GroupExtents exact = group_extents(c.table, c.method, groups, kExact);
  const GroupExtents sampled = group_extents(c.table, c.method, groups, {100, 1});
  EXPECT_LT(sampled.rows_used[0], 200);
  EXPECT_LE(sampled.diameter[0], exact.diameter[0]);
  EXPECT_GT(sampled.diameter[0], 0.97 * exact.diameter[0]);
  EXPECT_LT(sum_within(c, groups, sampled.medoid[0]),
            1.01 * sum_within(c, groups, exact.medoid[0]));
}

TEST(Contributions, AddUpToTheMeanDistanceFromTheOtherRows) {
  Observations table = random_table(4, 40, 7);
  table.values[10] = kMissing;
  const Case c(table, {.metric = Metric::braycurtis, .scale = Scale::range});
  const std::vector<int> groups = c.cut(4);
  const Contributions parts = species_contributions(table, Scale::range, groups, kExact);
  for (const int group : groups) {
    double sum = 0;
    int pairs = 0;
    for (int i = 0; i < 40; ++i) {
      for (int j = 0; j < 40; ++j) {
        if (groups[i] != group || groups[j] == group) continue;
        sum += c.distance[i][j];
        ++pairs;
      }
    }
    const auto row = std::span(parts.values).subspan(static_cast<std::size_t>(group - 1) * 7, 7);
    EXPECT_NEAR(std::accumulate(row.begin(), row.end(), 0.0), sum / pairs, 1e-12);
  }
}

double apart(const Ordination& map, int i, int j) {
  return std::hypot(map.axes[0][i] - map.axes[0][j], map.axes[1][i] - map.axes[1][j]);
}

// Minkowski's metric with p = 2 is Euclid's by the route that every other metric takes.
TEST(PrincipalCoordinates, KeepTheDistancesOfAPlane) {
  for (unsigned seed = 0; seed < 24; ++seed) {
    const Metric metric = seed % 4 < 2 ? Metric::euclidean : Metric::minkowski;
    const Case c(random_table(seed, 2 + 3 * static_cast<int>(seed), seed % 3 == 0 ? 1 : 2),
                 {.metric = metric});
    const Ordination map = principal_coordinates(c.table, c.method, {30, 1});
    for (int i = 0; i < c.table.n; ++i) {
      for (int j = 0; j < i; ++j) EXPECT_NEAR(apart(map, i, j), c.distance[i][j], 1e-7) << seed;
    }
  }
}

TEST(PrincipalCoordinates, AreEigenvectorsOfGowersMatrix) {
  const int n = 150;
  const Case c(random_table(6, n, 40), {.metric = Metric::manhattan});
  const Ordination map = principal_coordinates(c.table, c.method, kExact);
  for (const auto& axis : map.axes) {
    const double value = std::inner_product(axis.begin(), axis.end(), axis.begin(), 0.0);
    std::vector<double> product(n);
    for (int i = 0; i < n; ++i) {
      for (int j = 0; j < n; ++j) product[i] -= c.distance[i][j] * c.distance[i][j] * axis[j] / 2;
    }
    const double mean = std::accumulate(product.begin(), product.end(), 0.0) / n;
    for (int i = 0; i < n; ++i) EXPECT_NEAR((product[i] - mean) / value, axis[i], 1e-6);
  }
  EXPECT_GT(map.explained[0], map.explained[1]);
}

TEST(PrincipalCoordinates, FindARepeatedEigenvalueTwice) {
  const Observations square{4, 2, {0, 0, 0, 1, 1, 0, 1, 1}};
  const Ordination map = principal_coordinates(square, {.metric = Metric::chebyshev}, kExact);
  EXPECT_NEAR(map.explained[0], 1.0 / 3, 1e-12);
  EXPECT_NEAR(map.explained[1], 1.0 / 3, 1e-12);
}

TEST(PrincipalCoordinates, TakeEqualRowsAndExtremeUnits) {
  for (const Metric metric : {Metric::euclidean, Metric::manhattan}) {
    for (const double unit : {0.0, 1e-120, 1e120}) {
      const Observations line{3, 1, {0, unit, 5 * unit}};
      const Ordination map = principal_coordinates(line, {.metric = metric}, kExact);
      EXPECT_NEAR(map.axes[0][2], 3 * unit, 1e-9 * unit);
      EXPECT_EQ(map.axes[1][2], 0);
    }
  }
}

}  // namespace
}  // namespace farlink::analysis_cases
