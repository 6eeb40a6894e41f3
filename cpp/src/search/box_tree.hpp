#pragma once

#include <span>
#include <vector>

#include "search/query.hpp"

namespace farlink {

// Finds the entries within reach of a point. An entry is a centre and a variance, and its bound is
// the variance plus its squared distance from the point. A block holds sixteen entries, or the
// bounding boxes of sixteen blocks, column by column.
//
// Squares are summed in column order and in 64 bits, as the exact ones are. So no box's bound is
// above that of a point in it, whatever the scales of the columns.
class BoxTree {
 public:
  static constexpr int kWidth = 16;

  // Slot s takes entry order[s]. Each entry is d coordinates and then its variance.
  BoxTree(const double* entries, int d, std::span<const int> order);

  void remove(int slot);
  // An infinite variance takes an entry out of reach, and with it any box that has no other.
  void set_variance(int slot, double variance);
  // Gives an entry a new centre. Its boxes grow to hold it, and never shrink.
  void move(int slot, const double* centre);

  // Begins with the slots beside the query's home. Its reach must be finite.
  void search(Query& query) const;

 private:
  [[nodiscard]] std::size_t place(int level, int index) const;
  [[nodiscard]] double* block(int level, int index) { return &levels_[level][place(level, index)]; }
  void enclose(int level, int index);
  void search_block(Query& query, int level, int index, int skipped) const;

  int d_;
  std::vector<std::vector<double>> levels_;
};

}  // namespace farlink
