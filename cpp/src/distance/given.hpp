#pragma once

#include "distance/proximity.hpp"

namespace farlink {

// Reads distances from their owner, and checks each as it passes.
std::unique_ptr<Proximity> given_proximity(const GivenDistances& distances);

}  // namespace farlink
