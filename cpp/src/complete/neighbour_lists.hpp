#pragma once

#include <span>
#include <vector>

#include "complete/group_scan.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// For each group, every other group that is strictly within its own radius.
class NeighbourLists {
 public:
  struct [[gnu::packed, gnu::aligned(4)]] Entry {
    double distance;
    int group;
  };

  // Scans all pairs once. Lists come out at about `length`, and never at twice that.
  NeighbourLists(GroupScan& scan, int groups, int length, const Progress& progress);

  [[nodiscard]] double radius(int group) const { return radii_[group]; }
  [[nodiscard]] std::span<Entry> of(int group) {
    return {&entries_[group * capacity_], static_cast<std::size_t>(sizes_[group])};
  }

  // List a becomes that of the two groups merged: what both hold, at the larger distance.
  void intersect(int a, int b);

 private:
  void choose_radii(GroupScan& scan, int length);
  void collect(int group, const double* row);
  void add(int group, Entry entry);
  void halve(int group);
  void narrow(int group, double radius);

  int groups_;
  std::size_t capacity_;
  std::unique_ptr<Entry[]> entries_;  // left unset, so that unused room costs no memory
  std::vector<int> sizes_;
  std::vector<double> radii_;
  std::vector<double> scratch_;  // infinite between uses
};

}  // namespace farlink
