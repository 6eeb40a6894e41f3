#pragma once

#include <cstddef>
#include <vector>

namespace farlink {

// Products of many vectors with one matrix, where addition takes the place of multiplication and
// the minimum that of the sum: out[c] is the least vector[r] + matrix[r][c].
//
// It is quick when neighbouring columns are alike, as neighbouring leaves are. Within a strip of
// columns, each entry is then little above a floor for its row plus a floor for its column, and
// that bound rules out most rows unread.
class MinPlus {
 public:
  // The matrix is read, not copied, and must stay as it is while it is in use.
  void set_matrix(const double* matrix, std::size_t stride, int rows, int columns);
  void multiply(const double* vector, double* out) const;

 private:
  void find_floors(int first);
  void multiply_strip(int first, const double* vector, double* out) const;

  [[nodiscard]] const double* row(int r) const { return matrix_ + r * stride_; }

  const double* matrix_ = nullptr;
  std::size_t stride_ = 0;
  int rows_ = 0;
  int columns_ = 0;
  std::vector<double> row_floors_;  // strip after strip
  std::vector<double> column_floors_;
};

}  // namespace farlink
