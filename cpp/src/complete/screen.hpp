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
  // Its targets work in tiles of this many sources and targets, and write whole tiles.
  static constexpr int kTileSources = 4;
  static constexpr int kTileTargets = 8;

  explicit Screen(const Proximity& proximity);

  [[nodiscard]] std::unique_ptr<Targets> targets(std::span<const int> rows) const;

  // A pair whose rough square is above this is strictly farther apart than one with `rough`.
  [[nodiscard]] double surely_above(double rough) const;
  // A pair whose rough square is below this is no farther apart than one with `rough`.
  [[nodiscard]] double surely_below(double rough) const;

 private:
  class Tiles;

  std::size_t width_;                 // pairs of columns
  std::vector<std::int16_t> values_;  // row-major
  std::vector<std::int32_t> squares_;
  double margin_;
};

}  // namespace farlink
