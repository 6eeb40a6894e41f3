#include "analysis/upper_triangle.hpp"

#include <algorithm>

namespace farlink {
namespace {

constexpr int kLinesAtOnce = 16;

}  // namespace

UpperTriangle::UpperTriangle(const Proximity& proximity, std::span<const int> rows,
                             const Progress& progress)
    : rows_(rows),
      progress_(progress),
      targets_(proximity.targets(rows)),
      lines_(kLinesAtOnce * rows.size()) {}

const double* UpperTriangle::line(int i) {
  const int n = static_cast<int>(rows_.size());
  if (i % kLinesAtOnce == 0) {
    const double left = 1 - static_cast<double>(i) / n;
    progress_(1 - left * left);
    targets_->distances(rows_.subspan(i, std::min(kLinesAtOnce, n - i)), i, n, lines_.data(),
                        rows_.size());
  }
  return &lines_[i % kLinesAtOnce * rows_.size()];
}

}  // namespace farlink
