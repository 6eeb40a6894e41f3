#pragma once

#include "complete/forest.hpp"
#include "complete/screen.hpp"
#include "distance/proximity.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// Merges on a stored matrix of the screen's rough squares, four bytes an entry, and measures only
// the pairs of rows that could decide a merge. If those are too many, it stops with clusters left.
void merge_on_rough_matrix(const Proximity& proximity, const Screen& screen, Forest& forest,
                           const Progress& progress);

}  // namespace farlink
