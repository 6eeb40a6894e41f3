#pragma once

#include <cstdint>
#include <vector>

#include "search/grouping.hpp"
#include "search/rounding.hpp"
#include "search/scan.hpp"

namespace farlink {

// Every point of a table, rounded. It tells which few pairs need measuring exactly.
class Screen {
 public:
  explicit Screen(const Proximity& proximity);

  // The largest rough square between each two groups. It is fastest on groups in order of size.
  [[nodiscard]] Lines lines(const Grouping& groups) const;

  // The largest squared length of these points, for `margin`.
  [[nodiscard]] float longest(std::span<const int> rows) const;
  [[nodiscard]] Margin margin(float longest) const { return rounding_.margin(longest); }
  [[nodiscard]] double scale() const { return rounding_.scale(); }

 private:
  class Panels;

  const Proximity& proximity_;
  Rounding rounding_;
  std::ptrdiff_t words_;  // in a row
  std::unique_ptr<std::int32_t[]> rows_;
};

}  // namespace farlink
