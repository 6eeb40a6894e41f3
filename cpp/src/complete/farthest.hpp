#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/ruler.hpp"

namespace farlink {

// Finds the largest measure between two sets of points, without measuring every pair.
class Farthest {
 public:
  Farthest(const Observations& points, const Ruler& ruler)
      : points_(points), ruler_(ruler), midpoint_(points.d) {}

  // Stops early, with some value above `limit`, once the answer is known to be above it.
  // Reorders the rows, so that those likely to stop the next call come first.
  double between(std::span<int> a, std::span<int> b, double limit);

  // The number of distances computed so far.
  [[nodiscard]] std::int64_t work() const { return work_; }

 private:
  double measure_from(const double* point, std::span<const int> rows, double limit, double* out);
  bool lead_with_farthest(int row, std::span<int> rows);
  void measure_pairs(int row, std::span<const int> others);
  [[nodiscard]] double least_to_beat_best(double partner) const;
  std::size_t halve(std::span<int> rows);
  void search(std::span<int> a, std::span<int> b);
  void search_outermost(std::span<int> a, std::span<int> b);

  const Observations& points_;
  Ruler ruler_;
  std::vector<double> midpoint_;
  std::vector<double> measures_;
  std::vector<double> spare_;
  std::vector<int> partners_;
  double best_ = 0;
  double limit_ = 0;
  std::int64_t work_ = 0;
};

}  // namespace farlink
