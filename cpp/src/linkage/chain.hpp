#pragma once

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"
#include "linkage/merge.hpp"

namespace farlink {

// Complete, average, weighted or Ward linkage by a nearest-neighbour chain over stored rows. It
// reads most distances once, and works in one neighbourhood at a time, so it stores few rows.
//
// It follows the tie rule and lists the same ties as `naive`. Complete linkage has the same bits
// too; the others apply their rule in another order, so they round differently.
std::vector<Merge> by_chain(const Proximity& proximity, Linkage linkage, const Progress& progress);

// The same, but it stops with clusters left if its rows come to take `budget` bytes.
std::vector<Merge> by_chain_within(double budget, const Proximity& proximity, Linkage linkage,
                                   const Progress& progress);

}  // namespace farlink
