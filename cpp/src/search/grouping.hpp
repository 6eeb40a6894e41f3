#pragma once

#include <span>
#include <vector>

namespace farlink {

// Rows in numbered groups.
struct Grouping {
  std::vector<int> rows;    // group by group, rising within each
  std::vector<int> starts;  // where each group begins in `rows`, and where the last one ends

  [[nodiscard]] int size() const { return static_cast<int>(starts.size()) - 1; }
  [[nodiscard]] std::span<const int> rows_of(int group) const {
    return {rows.data() + starts[group], rows.data() + starts[group + 1]};
  }
};

}  // namespace farlink
