#pragma once

#include <vector>

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"
#include "linkage/merge.hpp"

namespace farlink {

// Turns the n - 1 edges of a single-linkage tree into merges, with their ties, in textbook order.
//
// Where three or more clusters join at one height, the tie rule needs to know which of them are
// that close to which. If the edges are `true_pairs` of rows, they show enough to keep every merge
// a closest pair, and the rest is looked up only for up to kMostTiedRows rows. Otherwise it always is.
inline constexpr int kMostTiedRows = 2000;

std::vector<Merge> single_merges(const Proximity& proximity, std::vector<Key> edges,
                                 bool true_pairs, const Progress& progress);

// Keeps the order of equal edges.
void sort_by_distance(std::vector<Key>& edges);

}  // namespace farlink
