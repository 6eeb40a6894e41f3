#pragma once

#include <algorithm>
#include <cmath>

#include "farlink/method.hpp"

namespace farlink {

// What the distance from a merged cluster (r, s) to another cluster k depends on.
struct Neighbourhood {
  double rk;
  double sk;
  double rs;
  double size_r;
  double size_s;
  double size_k;
};

// The Lance-Williams update rules. Geometric linkages take and give squared distances.
constexpr double updated_distance(Linkage linkage, const Neighbourhood& at) {
  const double size = at.size_r + at.size_s;
  const double nearer = std::min(at.rk, at.sk);
  const double farther = std::max(at.rk, at.sk);
  // Rounding must not take a mean outside its terms: equal distances stay equal.
  const auto mean = [&](double share_r, double share_s) {
    return std::min(farther, std::max(nearer, share_r * at.rk + share_s * at.sk));
  };
  switch (linkage) {
    case Linkage::complete:
      return farther;
    case Linkage::single:
      return nearer;
    case Linkage::average:
      return mean(at.size_r / size, at.size_s / size);
    case Linkage::weighted:
      return mean(0.5, 0.5);
    case Linkage::ward:
      // Written as a rise from rs, so that rounding cannot put a later merge below this one.
      return at.rs + ((at.size_r + at.size_k) * (at.rk - at.rs) +
                      (at.size_s + at.size_k) * (at.sk - at.rs)) /
                         (size + at.size_k);
    case Linkage::centroid:
      return mean(at.size_r / size, at.size_s / size) -
             at.size_r * at.size_s / (size * size) * at.rs;
    case Linkage::median:
      return mean(0.5, 0.5) - at.rs / 4;
  }
  return farther;
}

// A unit in which distances up to `largest` square without overflow or needless underflow. It is
// a power of two, so dividing by it changes no digit.
inline double unit_for_squares(double largest) {
  return largest > 0 ? std::ldexp(1.0, std::ilogb(largest)) : 1;
}

}  // namespace farlink
