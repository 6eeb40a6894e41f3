#pragma once

#include <vector>

#include "farlink/transform.hpp"

namespace farlink {

// The sample standard deviation of each line, or 0 where its values are all the same.
std::vector<double> standard_deviations(const Observations& table, Margin margin);

// Gives each line mean 0 and standard deviation 1. Constant lines become zeros, and their number is
// returned.
int standardise(Observations& table, Margin margin);

}  // namespace farlink
