#pragma once

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"
#include "linkage/merge.hpp"

namespace farlink {

// Ward, centroid or median linkage of a Proximity that has points, from the clusters' centres and
// a spatial index, in O(n) memory. It rounds differently from `naive`.
std::vector<Merge> by_centres(const Proximity& proximity, Linkage linkage,
                              const Progress& progress);

}  // namespace farlink
