#pragma once

#include <vector>

namespace farlink {

// Orders `count` entries, each of d coordinates and one more number, as the leaves of a k-d tree.
// Every aligned run of `leaf` entries, or of that times a power of two, is one cell. `leaf` is a
// power of two.
std::vector<int> kd_order(const double* points, int count, int d, int leaf);

}  // namespace farlink
