#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/box_tree.hpp"

namespace farlink {

// Answers a BoxTree's searches by looking at every entry, rounded to 16-bit integers. A block takes
// a sixth of the time, which wins where the points fill so many dimensions that boxes rule out
// little. It takes the same arguments, except that a variance must be 0, a size, or infinite.
class RoundedScan {
 public:
  RoundedScan(const float* entries, int d, std::span<const int> order);

  void set_variance(int slot, float variance);
  void move(int slot, const float* centre);
  // With `later_only`, it may leave out the slots before `home`.
  void search(int home, float reach, BoxTree::Visitor& visitor, float size, bool later_only);

  [[nodiscard]] int blocks() const { return static_cast<int>(values_.size() / block_size_); }

 private:
  [[nodiscard]] std::int32_t* lane(int slot);
  [[nodiscard]] double length(const float* centre) const;

  int d_;
  std::size_t block_size_;
  double scale_ = 1;
  // A block is its entries' squared lengths, their weights as floats, then each pair of columns.
  std::vector<std::int32_t> values_;
  std::vector<std::int32_t> point_;
};

}  // namespace farlink
