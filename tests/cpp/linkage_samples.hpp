#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <memory>
#include <random>

#include "distance/proximity.hpp"
#include "farlink/condensed.hpp"
#include "linkage/merge.hpp"

namespace farlink::samples {

// The standard fixes this generator's output, but not that of its distributions.
class Random {
 public:
  explicit Random(unsigned seed) : bits_(seed) {}
  int below(int count) { return static_cast<int>(bits_() % count); }
  double uniform() { return static_cast<double>(bits_() >> 11) * 0x1p-53; }

 private:
  std::mt19937_64 bits_;
};

template <class Cell>
Observations table(int n, int d, Cell cell) {
  Observations result{.n = n, .d = d};
  for (int i = 0; i < n; ++i) {
    for (int k = 0; k < d; ++k) result.values.push_back(cell(i, k));
  }
  return result;
}

// Small whole numbers: ties and duplicates everywhere.
inline Observations tied_table(Random& random, int n) {
  const int levels = 2 + random.below(6);
  return table(n, 1 + random.below(5), [&](int, int) { return random.below(levels); });
}

// Groups of very different spread, with no ties.
inline Observations untied_table(Random& random, int n, int d) {
  const int groups = 1 + random.below(5);
  return table(n, d, [&](int i, int k) {
    const int group = i % groups;
    return (group * (k + 3)) % 7 + random.uniform() * std::pow(0.1, group);
  });
}

// Whole numbers from 0 that obey no triangle inequality.
inline CondensedMatrix tied_distances(Random& random, int n) {
  const int levels = 1 + random.below(2 * n);
  const int least = random.below(2);
  std::vector<double> values(pair_count(n));
  for (double& value : values) value = least + random.below(levels);
  return {n, values};
}

// Calls `check` with each of `count` seeded tables and matrices of up to `most_rows` rows.
template <class Check>
void for_each_tied(int count, int most_rows, Check check) {
  for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Random random(seed);
    const int n = 2 + random.below(most_rows - 1);
    if (seed % 2 == 0) {
      check(*make_proximity(tied_table(random, n), {}));
    } else {
      const CondensedMatrix given = tied_distances(random, n);
      check(*make_proximity(&given, {}));
    }
  }
}

// The same merges and ties, and heights within a relative tolerance.
inline void expect_same_tree(const std::vector<Merge>& found, const std::vector<Merge>& wanted,
                             double tolerance = 0) {
  ASSERT_EQ(found.size(), wanted.size());
  const int n = static_cast<int>(wanted.size()) + 1;
  const Tree a = build_tree(n, found);
  const Tree b = build_tree(n, wanted);
  ASSERT_EQ(a.left, b.left);
  ASSERT_EQ(a.right, b.right);
  ASSERT_EQ(a.ties, b.ties);
  for (int m = 0; m < n - 1; ++m) ASSERT_NEAR(a.height[m], b.height[m], tolerance * b.height[m]);
}

}  // namespace farlink::samples
