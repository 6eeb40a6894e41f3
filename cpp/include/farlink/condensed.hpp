#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "farlink/data.hpp"

namespace farlink {

// Given distances that are held in this program's own memory.
class CondensedMatrix final : public GivenDistances {
 public:
  // The values are left unset, so that memory is touched only as they arrive.
  explicit CondensedMatrix(int n) : n_(n), values_(new double[pair_count(n)]) {}
  CondensedMatrix(int n, const std::vector<double>& values) : CondensedMatrix(n) {
    std::copy(values.begin(), values.end(), values_.get());
  }

  // The distances from row i to the later rows, and those of the later rows after them.
  [[nodiscard]] double* after(int i) { return values_.get() + condensed_index(n_, i, i + 1); }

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
  std::unique_ptr<double[]> values_;
};

}  // namespace farlink
