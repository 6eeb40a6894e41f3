#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "distance/proximity.hpp"

namespace farlink {

// Points rounded to 16-bit integers, whose squared distances come eight times as fast as the exact
// ones and within a known margin of them. It tells which few pairs need measuring exactly.
class Screen {
 public:
  static constexpr int kTileSources = 4;

  explicit Screen(const Proximity& proximity);

  // Gives the largest rough square between groups, which sources and targets name by number.
  // Group g is rows[starts[g]] up to rows[starts[g + 1]]; both lists must outlive the result.
  // It is fastest on groups in order of size. It writes whole tiles of 4 sources and 8 targets.
  [[nodiscard]] std::unique_ptr<Targets> targets(std::span<const int> rows,
                                                 std::span<const int> starts) const;

  // A pair whose rough square is above this is strictly farther apart than one with `rough`.
  [[nodiscard]] double surely_above(double rough) const;
  // A pair whose rough square is below this is no farther apart than one with `rough`.
  [[nodiscard]] double surely_below(double rough) const;

 private:
  class Tiles;

  double round_row(int i, const double* row, std::span<const double> origin, double scale);

  std::size_t words_;  // in a row
  std::vector<std::int32_t> rows_;
  std::vector<std::int32_t> negated_;
  double margin_;
};

}  // namespace farlink
