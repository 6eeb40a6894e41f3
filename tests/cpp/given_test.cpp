#include <gtest/gtest.h>

#include <cmath>

#include "distance/proximity.hpp"
#include "farlink/condensed.hpp"

namespace farlink {
namespace {

// Routes that compare distances by their bits would take -0 for the largest of all.
TEST(GivenDistances, TurnMinusZeroIntoZeroWhereverItStands) {
  constexpr int kRows = 11;
  const CondensedMatrix matrix(kRows, std::vector<double>(pair_count(kRows), -0.0));
  const auto proximity = make_proximity(&matrix, {});
  for (int last = 2; last <= kRows; ++last) {
    std::vector<double> row(kRows);
    proximity->all_targets()->distances(0, 1, last, row.data());
    for (const double distance : row) EXPECT_FALSE(std::signbit(distance));
  }
}

}  // namespace
}  // namespace farlink
