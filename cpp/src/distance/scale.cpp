#include "distance/scale.hpp"

#include <algorithm>

namespace farlink {
namespace {

// A sum that carries its rounding error along. R adds in extended precision, and z-scores must
// have R's bits if tied distances are to stay tied in the same places.
class PreciseSum {
 public:
  void add(double x) {
    const double sum = sum_ + x;
    const double added = sum - sum_;
    error_ += (sum_ - (sum - added)) + (x - added);
    sum_ = sum;
    ++count_;
  }

  [[nodiscard]] int count() const { return count_; }
  [[nodiscard]] double total() const { return sum_ + error_; }

  [[nodiscard]] double mean() const {
    // With only 24 bits, the first guess times the count is exact.
    const double guess = static_cast<float>(sum_ / count_);
    return guess + ((sum_ - guess * count_) + error_) / count_;
  }

 private:
  double sum_ = 0;
  double error_ = 0;
  int count_ = 0;
};

template <class Visit>
void for_each_value(Observations& table, int columns, Visit visit) {
  for (int i = 0; i < table.n; ++i) {
    double* row = table.row(i);
    for (int k = 0; k < columns; ++k) {
      if (!std::isnan(row[k])) visit(row[k], k);
    }
  }
}

}  // namespace

std::vector<Extent> column_extents(const Observations& table) {
  std::vector<Extent> extents(table.d);
  for (int i = 0; i < table.n; ++i) {
    const double* row = table.row(i);
    for (int k = 0; k < table.d; ++k) extents[k].add(row[k]);
  }
  return extents;
}

double normalising_factor(double magnitude) {
  int exponent = 0;
  std::frexp(magnitude, &exponent);
  return std::ldexp(1.0, std::min(-exponent, 1023));
}

void scale_columns(Observations& table, Scale scale) {
  if (scale == Scale::none) return;
  const int columns = table.d - table.categorical;
  const std::vector<Extent> extents = column_extents(table);

  // Bringing each column near 1 first keeps its sums from overflowing or vanishing.
  std::vector<double> factor(columns);
  std::vector<double> centre(columns);
  std::vector<double> spread(columns);
  for (int k = 0; k < columns; ++k) {
    if (!extents[k].varies()) continue;
    factor[k] = normalising_factor(std::max(-extents[k].low, extents[k].high));
    centre[k] = extents[k].low * factor[k];
    spread[k] = extents[k].high * factor[k] - centre[k];
  }

  if (scale == Scale::zscore) {
    std::vector<PreciseSum> sums(columns);
    std::vector<PreciseSum> squares(columns);
    for_each_value(table, columns, [&](double x, int k) { sums[k].add(x * factor[k]); });
    for (int k = 0; k < columns; ++k) centre[k] = sums[k].mean();
    for_each_value(table, columns, [&](double x, int k) {
      const double deviation = x * factor[k] - centre[k];
      squares[k].add(deviation * deviation);
    });
    for (int k = 0; k < columns; ++k) {
      spread[k] = std::sqrt(squares[k].total() / (squares[k].count() - 1));
    }
  }

  for_each_value(table, columns, [&](double& x, int k) {
    x = extents[k].varies() ? (x * factor[k] - centre[k]) / spread[k] : 0;
  });
}

}  // namespace farlink
