#include "farlink/transform.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <random>

namespace farlink {
namespace {

TEST(Transform, ZScoresNeitherOverflowNorVanish) {
  for (const double unit : {1e-310, 1.0, 5e307}) {
    const Observations table{.n = 1, .d = 3, .values = {unit, 2 * unit, 3 * unit}};
    const std::vector<Transform> steps{{.operation = Operation::zscore}};
    const std::vector<double> scores = transform(table, steps).table.values;
    for (int k = 0; k < 3; ++k) EXPECT_NEAR(scores[k], k - 1, 1e-9) << unit;
  }
}

TEST(Transform, AnyListGivesFiniteValuesOrNamesAnObstacle) {
  const double missing = std::numeric_limits<double>::quiet_NaN();
  const std::vector<double> pool{0, 0, 0, 1, 2, 7, 0.5, 1e-300, 1e308, missing, -1};
  std::mt19937 random(1);
  const auto below = [&](std::size_t end) { return static_cast<int>(random() % end); };
  int finished = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    Observations table{.n = 1 + below(5), .d = 1 + below(4)};
    for (int i = 0; i < table.n * table.d; ++i) table.values.push_back(pool[below(pool.size())]);
    std::vector<Transform> steps(below(4));
    for (Transform& step : steps) {
      step = {.operation = static_cast<Operation>(below(kOperationNames.size())),
              .of = static_cast<Margin>(below(2)),
              .top = 1.0 + below(3)};
    }
    try {
      const Transformed done = transform(table, steps);
      ASSERT_EQ(done.table.values.size(), done.rows.size() * done.columns.size());
      for (int i = 0; i < done.table.n; ++i) {
        for (int k = 0; k < done.table.d; ++k) {
          const bool was_missing = std::isnan(table.row(done.rows[i])[done.columns[k]]);
          ASSERT_EQ(std::isfinite(done.table.row(i)[k]), !was_missing) << trial;
        }
      }
      ++finished;
    } catch (const Obstacle& obstacle) {
      ASSERT_LT(obstacle.step, static_cast<int>(steps.size()));
      for (const int row : obstacle.rows) ASSERT_LT(row, table.n);
      for (const int column : obstacle.columns) ASSERT_LT(column, table.d);
    }
  }
  EXPECT_GT(finished, 1000);
}

}  // namespace
}  // namespace farlink
