#pragma once

namespace farlink {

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

}  // namespace farlink
