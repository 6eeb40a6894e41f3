#pragma once

#include <numeric>
#include <utility>
#include <vector>

namespace farlink {

// Which groups each cluster is made of. A cluster's slot is the number of one of its groups.
class Partition {
 public:
  explicit Partition(int groups) : slots_(groups), parts_(groups, 1) {
    std::iota(slots_.begin(), slots_.end(), 0);
    next_ = slots_;
  }

  [[nodiscard]] int slot_of(int group) const { return slots_[group]; }
  [[nodiscard]] int parts(int slot) const { return parts_[slot]; }
  // A cluster's groups form a ring.
  [[nodiscard]] int after(int group) const { return next_[group]; }

  // Returns the slot that is kept, and then the other.
  std::pair<int, int> merge(int a, int b) {
    if (parts_[a] < parts_[b]) std::swap(a, b);
    for (int group = b; slots_[group] == b; group = next_[group]) slots_[group] = a;
    std::swap(next_[a], next_[b]);
    parts_[a] += parts_[b];
    return {a, b};
  }

 private:
  std::vector<int> slots_;
  std::vector<int> next_;
  std::vector<int> parts_;
};

}  // namespace farlink
