#pragma once

#include <compare>
#include <span>
#include <vector>

#include "farlink/tree.hpp"

namespace farlink {

// The tie rule. A cluster is named by its lowest row, and the pair with the least key merges first.
struct Key {
  double distance;
  int low;
  int high;

  static constexpr Key of(double distance, int a, int b) {
    return a < b ? Key{distance, a, b} : Key{distance, b, a};
  }
  // The comparison in the hot loops, written out because <=> compiles to twice the branches.
  constexpr bool operator<(const Key& other) const {
    if (distance != other.distance) return distance < other.distance;
    return low != other.low ? low < other.low : high < other.high;
  }
  constexpr auto operator<=>(const Key&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct Merge {
  Key key;
  bool tied;  // an equally close pair shared a cluster with this one
};

// Numbers the merges in the order given. A key may name each cluster by any of its rows.
Tree build_tree(int n, std::span<const Merge> merges);

// Puts merges that were found out of turn, children before parents, into the textbook order.
// Their keys must hold the true names.
void sort_merges(int n, std::vector<Merge>& merges);

}  // namespace farlink
