#pragma once

#include "distance/proximity.hpp"
#include "farlink/progress.hpp"
#include "linkage/merge.hpp"

namespace farlink {

// Any linkage but complete, by the route that is fastest for these data.
std::vector<Merge> other_linkage(const Proximity& proximity, Linkage linkage,
                                 const Progress& progress);

}  // namespace farlink
