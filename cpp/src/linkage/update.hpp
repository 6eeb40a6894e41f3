#pragma once

#include <algorithm>
#include <cmath>

#include "farlink/error.hpp"
#include "farlink/method.hpp"
#include "simd.hpp"

namespace farlink {

// How much the second of two merging clusters counts in their mean, or in their new centre.
constexpr double share_of_second(Linkage linkage, double first_size, double second_size) {
  const bool by_halves = linkage == Linkage::weighted || linkage == Linkage::median;
  return by_halves ? 0.5 : second_size / (first_size + second_size);
}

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

// The Lance-Williams update rules. Geometric linkages take and give squared distances.
template <class Number = double>
[[gnu::always_inline]] inline Number updated_distance(Linkage linkage,
                                                      const Neighbourhood<Number>& at) {
  const double size = at.size_r + at.size_s;
  const double share = share_of_second(linkage, at.size_r, at.size_s);
  const double rest = share_of_second(linkage, at.size_s, at.size_r);
  const Number nearer = lesser(at.rk, at.sk);
  const Number farther = greater(at.rk, at.sk);
  // Rounding must not take a mean outside its terms: equal distances stay equal.
  const Number mean = lesser(farther, greater(nearer, rest * at.rk + share * at.sk));
  switch (linkage) {
    case Linkage::complete:
      return farther;
    case Linkage::single:
      return nearer;
    case Linkage::average:
    case Linkage::weighted:
      return mean;
    case Linkage::ward:
      // Written as a rise from rs, so that rounding cannot put a later merge below this one.
      return at.rs + ((at.size_r + at.size_k) * (at.rk - at.rs) +
                      (at.size_s + at.size_k) * (at.sk - at.rs)) /
                         (size + at.size_k);
    case Linkage::centroid:
    case Linkage::median:
      return mean - rest * share * at.rs;
  }
  return farther;
}

// A unit in which distances up to `largest` square without overflow or needless underflow. It is
// a power of two, so dividing by it changes no digit.
inline double unit_for_squares(double largest) {
  return largest > 0 ? std::ldexp(1.0, std::max(std::ilogb(largest), -1022)) : 1;
}

[[noreturn]] inline void refuse_overflow() {
  throw Error{"undefined-distance",
              "The distances are too large for this linkage to compute. Use larger units, or "
              "choose another linkage."};
}

}  // namespace farlink
