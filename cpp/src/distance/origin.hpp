#pragma once

#include <vector>

#include "farlink/data.hpp"

namespace farlink {

// A point amid most of the rows, whatever the outliers. Coordinates that are taken from it need
// few digits, even if they are timestamps or map references.
std::vector<double> central_origin(const Observations& points);

}  // namespace farlink
