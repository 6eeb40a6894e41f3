#pragma once

#include <vector>

namespace farlink {

// Orders `count` points of d coordinates, `stride` floats apart, as the leaves of a k-d tree. Every
// aligned run of `leaf` points, or of that times a power of two, is one cell. `leaf` is a power of
// two, and three more floats must be readable after the last point.
std::vector<int> kd_order(const float* points, int count, int d, int stride, int leaf);

}  // namespace farlink
