#pragma once

#include <algorithm>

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
      return ((at.size_r + at.size_k) * at.rk + (at.size_s + at.size_k) * at.sk -
              at.size_k * at.rs) /
             (size + at.size_k);
    case Linkage::centroid:
      return mean(at.size_r / size, at.size_s / size) -
             at.size_r * at.size_s / (size * size) * at.rs;
    case Linkage::median:
      return mean(0.5, 0.5) - at.rs / 4;
  }
  return farther;
}

}  // namespace farlink
