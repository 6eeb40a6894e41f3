#include <gtest/gtest.h>

#include <cmath>

#include "farlink/analysis.hpp"

namespace farlink {
namespace {

// Columns with the given standard deviations, far from zero, and a missing value in each.
Observations with_spreads(const std::vector<double>& spreads) {
  Observations table{4, static_cast<int>(spreads.size())};
  for (const double step : {-1.0, 0.0, double{NAN}, 1.0}) {
    for (const double spread : spreads) table.values.push_back(1e9 + step * spread);
  }
  return table;
}

TEST(DominantColumn, IsNamedWithItsShareOfTheVariance) {
  const auto dominant = dominant_column(with_spreads({1, 7, 0, 1}), {});
  ASSERT_TRUE(dominant);
  EXPECT_EQ(dominant->column, 1);
  EXPECT_NEAR(dominant->share, 49.0 / 51, 1e-12);
}

TEST(DominantColumn, IsAbsentWhereScalingWouldChangeLittle) {
  EXPECT_FALSE(dominant_column(with_spreads({1, 3}), {}));
  EXPECT_FALSE(dominant_column(with_spreads({5, 0, 0}), {}));
  EXPECT_FALSE(dominant_column(with_spreads({5}), {}));
}

TEST(DominantColumn, IsAbsentWhereTheMethodAlreadyEvensTheColumns) {
  EXPECT_FALSE(dominant_column(with_spreads({1, 100}), {.scale = Scale::range}));
  EXPECT_FALSE(dominant_column(with_spreads({1, 100}), {.metric = Metric::canberra}));
}

}  // namespace
}  // namespace farlink
