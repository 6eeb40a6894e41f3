#pragma once

#include <vector>

#include "farlink/data.hpp"

namespace farlink {

// For each row, the first row that is identical to it: most often itself.
std::vector<int> first_copies(const Observations& table);

}  // namespace farlink
