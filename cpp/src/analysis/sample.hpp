#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "farlink/analysis.hpp"

namespace farlink {

// SplitMix64. The standard distributions differ between libraries, and a seed must not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // A whole number in [0, bound).
  int below(int bound);
  void shuffle(std::span<int> items);

 private:
  std::uint64_t state_;
};

// Rows in groups that follow each other, rising within each group.
struct Strata {
  // Throws Error unless there are `n` group numbers, each from 1 to `n`.
  Strata(std::span<const int> groups, int n);

  [[nodiscard]] int count() const { return static_cast<int>(sizes.size()); }
  [[nodiscard]] int kept(int group) const { return starts[group + 1] - starts[group]; }
  [[nodiscard]] std::span<const int> rows_of(int group) const {
    return std::span(rows).subspan(starts[group], kept(group));
  }

  // Keeps about `sampling.size` rows: of each group its share, and enough to judge a small one.
  void thin(Sampling sampling);

  std::vector<int> rows;
  std::vector<int> starts;  // group g, counted from 0, is rows[starts[g]] up to rows[starts[g + 1]]
  std::vector<int> sizes;   // before thinning
  std::vector<int> numbers;  // as given; a number that no row has makes no group
};

}  // namespace farlink
