#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "farlink/data.hpp"

namespace farlink {

// Given distances that are held in this program's own memory.
class CondensedMatrix final : public GivenDistances {
 public:
  CondensedMatrix(int n, std::vector<double> values) : n_(n), values_(std::move(values)) {}

  [[nodiscard]] int size() const override { return n_; }

  void read(int i, int first, std::span<double> out) const override {
    std::copy_n(&values_[condensed_index(n_, i, first)], out.size(), out.data());
  }

  void gather(int i, std::span<const int> rows, double* out) const override {
    for (const int j : rows) {
      *out++ = i == j ? 0 : values_[condensed_index(n_, std::min(i, j), std::max(i, j))];
    }
  }

 private:
  int n_;
  std::vector<double> values_;
};

}  // namespace farlink
