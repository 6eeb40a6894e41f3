#pragma once

#include <cmath>

#include "farlink/error.hpp"

namespace farlink {

// Each distance is finite, but a sum or a height that is made of them may not be.
inline double require_finite(double value) {
  if (std::isfinite(value)) return value;
  throw Error{"undefined-distance", "The distances are too large to combine. Use larger units."};
}

}  // namespace farlink
