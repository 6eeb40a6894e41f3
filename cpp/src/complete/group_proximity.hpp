#pragma once

#include <memory>

#include "complete/forest.hpp"
#include "distance/proximity.hpp"

namespace farlink {

// The distances between groups, measured from their rows when asked for. A group's distance
// from itself is its diameter. Both arguments must outlive the result.
std::unique_ptr<Proximity> group_proximity(const Proximity& rows, const Groups& groups);

}  // namespace farlink
