#pragma once

#include "complete/forest.hpp"
#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// Makes all the merges that are left, on the stored proximity matrix of the clusters.
void merge_on_matrix(const Proximity& proximity, Forest& forest, const Progress& progress);

// Stores only the rows of that matrix that a nearest-neighbour chain needs. If they come to take
// `budget` bytes, it stops with clusters left.
void merge_on_stored_rows(const Proximity& proximity, double budget, Forest& forest,
                          const Progress& progress);

}  // namespace farlink
