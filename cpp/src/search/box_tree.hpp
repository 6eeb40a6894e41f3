#pragma once

#include <memory>
#include <span>

#include "search/query.hpp"

namespace farlink {

// Finds the entries within reach of a point, and perhaps some just beyond. An entry is a centre and
// a variance, and its bound is the variance plus its squared distance from the point. A block holds
// sixteen entries, or the bounding boxes of sixteen blocks, column by column.
class BoxTree {
 public:
  static constexpr int kWidth = 16;

  virtual ~BoxTree() = default;

  virtual void remove(int slot) = 0;
  // An infinite variance takes an entry out of reach, and with it any box that has no other.
  virtual void set_variance(int slot, double variance) = 0;
  // Moves an entry toward another. Its boxes grow to hold it, and never shrink.
  virtual void move(int slot, const double* centre) = 0;

  // Begins with the slots beside the query's home. Its reach must be finite.
  virtual void search(Query& query) = 0;
};

// Slot s takes entry order[s]. Each entry is d coordinates and then its variance. The tree holds
// floats, which are twice as fast, unless they could not tell neighbours apart.
std::unique_ptr<BoxTree> box_tree(const double* entries, int d, std::span<const int> order);

}  // namespace farlink
