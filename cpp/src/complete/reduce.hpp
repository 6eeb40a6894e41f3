#pragma once

#include <optional>

#include "complete/forest.hpp"
#include "distance/proximity.hpp"
#include "farlink/condensed.hpp"
#include "farlink/progress.hpp"

// The groups are in order of name.
namespace farlink {

// Makes all the merges that are left, on the condensed distances of the groups. If the rows'
// distances are given, `matrix` is empty and is made here.
void merge_on_matrix(const Proximity& proximity, Groups& groups,
                     std::optional<CondensedMatrix>& matrix, Forest& forest,
                     const Progress& progress);

// Stores only the rows of that matrix that a nearest-neighbour chain needs. If they come to take
// `budget` bytes, it stops with clusters left.
void merge_on_stored_rows(const Proximity& proximity, Groups& groups, double budget, Forest& forest,
                          const Progress& progress);

}  // namespace farlink
