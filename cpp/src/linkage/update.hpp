#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "farlink/method.hpp"
#include "simd.hpp"

namespace farlink {

// What the distance from a merged cluster (r, s) to another cluster k depends on. With vectors for
// numbers, it holds several clusters k at once.
template <class Number>
struct Neighbourhood {
  Number rk;
  Number sk;
  double rs;
  double size_r;
  double size_s;
  Number size_k;
};

// The Lance-Williams update rules. Geometric linkages take and give squared distances. The
// operations come in the order of R's hclust, so that rounding breaks near ties as it does there.
template <class Number = double>
[[gnu::always_inline]] inline Number updated_distance(Linkage linkage,
                                                      const Neighbourhood<Number>& at) {
  const double size = at.size_r + at.size_s;
  const Number nearer = lesser(at.rk, at.sk);
  const Number farther = greater(at.rk, at.sk);
  const Number midway = at.rk * 0.5 + at.sk * 0.5;
  // A power of two changes no digit, and this one keeps the weighted sum from overflowing.
  const double shrink = 1.0 / std::bit_ceil(static_cast<unsigned>(size));
  const Number sum = at.size_r * shrink * at.rk + at.size_s * shrink * at.sk;
  // Rounding must not take a mean outside its terms: equal distances stay equal.
  const Number mean = lesser(farther, greater(nearer, sum / (size * shrink)));
  switch (linkage) {
    case Linkage::complete:
      return farther;
    case Linkage::single:
      return nearer;
    case Linkage::average:
      return mean;
    case Linkage::weighted:
      return greater(nearer, midway);
    case Linkage::ward:
    case Linkage::ward1: {
      const Number ward =
          ((at.size_r + at.size_k) * at.rk + (at.size_s + at.size_k) * at.sk - at.size_k * at.rs) /
          (size + at.size_k);
      // Nor must it put a later merge below this one, or part three equal distances.
      // Terms that overflow may leave NaN, which must count as too large.
      return farther == at.rs ? farther : greater(nearer, lesser(Number{} + kInfinity, ward));
    }
    case Linkage::centroid:
      return (at.size_r * at.rk + at.size_s * at.sk - at.size_r * at.size_s * at.rs / size) / size;
    case Linkage::median:
      return midway - at.rs / 4;
  }
  return farther;
}

// A unit in which distances up to `largest` square without overflow or needless underflow. It is
// a power of two, so dividing by it changes no digit.
inline double unit_for_squares(double largest) {
  return largest > 0 ? std::ldexp(1.0, std::max(std::ilogb(largest), -1022)) : 1;
}

}  // namespace farlink
