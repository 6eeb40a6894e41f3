#include "sort.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace farlink {
namespace {

TEST(Sort, OrdersNumbersOfAnyMagnitudeAndKeepsEqualOnesInTurn) {
  std::mt19937 random(1);
  for (const int count : {0, 1, 24, 25, 5000}) {
    std::vector<double> values;
    std::vector<Ranked> items;
    std::vector<int> expected;
    for (int i = 0; i < count; ++i) {
      values.push_back(std::ldexp(static_cast<int>(random() % 41) - 20, 30 * (i % 5) - 60));
      items.push_back({rank_of(values.back()), i});
      expected.push_back(i);
    }
    std::stable_sort(expected.begin(), expected.end(),
                     [&](int a, int b) { return values[a] < values[b]; });
    stable_sort_by_rank(items);
    for (int i = 0; i < count; ++i) ASSERT_EQ(items[i].index, expected[i]);
  }
}

}  // namespace
}  // namespace farlink
