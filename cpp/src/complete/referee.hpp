#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "complete/chain.hpp"
#include "complete/farthest.hpp"
#include "complete/partition.hpp"
#include "search/screen.hpp"

namespace farlink {

// Decides exactly among the neighbours that the screen cannot tell apart.
class Referee {
 public:
  // With no screen, what stands for a rough square is the distance as a float. The arguments must
  // outlive it.
  Referee(const Proximity& proximity, const Screen* screen, const Groups& groups,
          const Partition& partition);

  // For the rough squares between this cluster and any other.
  [[nodiscard]] Margin margin(int slot) const;
  [[nodiscard]] float longest(int slot) const { return longest_[slot]; }
  void merge(int kept, int gone) { longest_[kept] = greater(longest_[kept], longest_[gone]); }

  // Replaces the contenders' rough squares with their distances. `rough_rows` may be null, or give
  // each slot's rough squares to every group, as the bits of floats, or null.
  void measure(int slot, Candidate known, std::span<Candidate> contenders,
               const std::int32_t* const* rough_rows);

  // The number of distances computed so far.
  [[nodiscard]] std::int64_t work() const { return work_ + (farthest_ ? farthest_->work() : 0); }

 private:
  double measure_odd_rows(std::vector<int>& rows, std::span<const int> others);
  void list_far_rows(int slot, const std::int32_t* from, double least,
                     std::vector<int>& rows) const;

  const Proximity& proximity_;
  const Screen* screen_;
  const Groups& groups_;
  const Partition& partition_;
  std::vector<float> longest_;  // by slot
  std::optional<Farthest> farthest_;
  std::int64_t work_ = 0;
  std::vector<int> rows_;
  std::vector<int> other_rows_;
};

}  // namespace farlink
