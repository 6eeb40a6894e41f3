#pragma once

#include <vector>

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"
#include "linkage/merge.hpp"

namespace farlink {

inline constexpr int kMostTiedRows = 2000;

// Turns the edges of a single-linkage tree of the first rows into merges, in textbook order.
//
// Where three or more clusters join at one height, the tie rule needs to know which of them are
// that close to which, so their distances are looked up. If the edges are `true_pairs` of rows and
// the clusters hold over kMostTiedRows, the edges alone decide: each merge is still a closest pair.
std::vector<Merge> single_merges(const Proximity& proximity, std::vector<Key> edges,
                                 bool true_pairs, const Progress& progress);

// Keeps the order of equal edges.
void sort_by_distance(std::vector<Key>& edges);

}  // namespace farlink
