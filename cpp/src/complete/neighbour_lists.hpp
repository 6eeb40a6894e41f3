#pragma once

#include <span>
#include <vector>

#include "pass.hpp"

namespace farlink {

// For each group, every other group that is strictly within its own radius.
class NeighbourLists {
 public:
  struct [[gnu::packed, gnu::aligned(4)]] Entry {
    double distance;
    int group;
  };

  // The radii must outlive the lists. One is narrowed when its list comes to twice `length`.
  NeighbourLists(std::span<double> radii, int groups, int length);

  void accept(std::span<const NearPair> pairs);

  [[nodiscard]] double radius(int group) const { return radii_[group]; }
  [[nodiscard]] std::span<Entry> of(int group) {
    return {&entries_[group * capacity_], static_cast<std::size_t>(sizes_[group])};
  }

  // List a becomes that of the two groups merged: what both hold, at the larger distance.
  void intersect(int a, int b);

 private:
  void add(int group, Entry entry);
  void halve(int group);
  void narrow(int group, double radius);

  std::size_t capacity_;
  std::unique_ptr<Entry[]> entries_;  // left unset, so that unused room costs no memory
  std::vector<int> sizes_;
  std::span<double> radii_;
  std::vector<double> scratch_;  // infinite between uses
};

}  // namespace farlink
