#pragma once

#include <cstdint>
#include <vector>

#include "search/query.hpp"
#include "search/rounding.hpp"

namespace farlink {

// Answers a BoxTree's searches by looking at every entry, rounded. That wins where the points fill
// so many dimensions that boxes rule out little. A variance must be 0, a size, or infinite.
class ScreenedList {
 public:
  static constexpr int kWidth = 16;

  // Every slot starts out of reach.
  ScreenedList(Rounding& rounding, int slots);

  void set_variance(int slot, double variance);
  void move(int slot, const double* centre);
  // With `later_only`, it may leave out the slots before the query's home.
  void search(Query& query, bool later_only) const;

 private:
  [[nodiscard]] std::size_t lane(int slot) const {
    return slot / kWidth * block_size_ + slot % kWidth;
  }

  Rounding& rounding_;
  std::size_t block_size_;
  // A block is its entries' weights, as floats, and then their rounded points, interleaved.
  std::vector<std::int32_t> values_;
};

}  // namespace farlink
