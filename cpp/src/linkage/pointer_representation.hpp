#pragma once

#include <span>
#include <vector>

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"
#include "linkage/merge.hpp"

namespace farlink {

// Sibson's form of a dendrogram, which grows by one item at a time. Item i is the last of its
// cluster until height[i], where it joins the cluster whose last item is pointer[i]. The newest
// item points to itself at an infinite height.
struct PointerRepresentation {
  std::vector<int> pointer;
  std::vector<double> height;

  [[nodiscard]] int size() const { return static_cast<int>(pointer.size()); }

  // Appends an item that is in no cluster yet, and returns it.
  int add_item();
  // Ends an insertion: an item whose cluster has by then joined the newest item points to that.
  void redirect_to_newest();

  // Each item but the newest, with its pointer and height.
  [[nodiscard]] std::vector<Key> edges() const;
  // The merges among the items so far, by rising height. None is marked as tied.
  [[nodiscard]] std::vector<Merge> merges() const;
};

// Adds the next item, given its distances to all earlier ones, which serve as scratch space.
using Insertion = void (*)(PointerRepresentation& tree, std::span<double> distances);

// Inserts every row in turn.
PointerRepresentation insert_all(const Proximity& proximity, Insertion insert,
                                 const Progress& progress);

}  // namespace farlink
