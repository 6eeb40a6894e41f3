#pragma once

#include "distance/proximity.hpp"

namespace farlink {

// Computes distances between the rows of a table as they are asked for.
std::unique_ptr<Proximity> computed_proximity(Observations table, const Method& method);

}  // namespace farlink
