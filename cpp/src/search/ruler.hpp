#pragma once

#include <cmath>

#include "distance/proximity.hpp"
#include "distance/squares.hpp"

namespace farlink {

// Measures lone pairs of rows under a Proximity's norm. A measure is the squared length for
// Norm::squares, and otherwise the length. It never falls as the distance rises.
class Ruler {
 public:
  explicit Ruler(const Proximity& proximity)
      : proximity_(proximity),
        norm_(proximity.has_odd_rows() ? Norm::squares : proximity.norm()),
        d_(proximity.table()->d) {}

  // From x to a and to b.
  [[nodiscard, gnu::always_inline]] Doubles measures(const double* x, const double* a,
                                                     const double* b) const {
    if (norm_ == Norm::squares) return squares_from(x, a, b, d_);
    Doubles total{};
    for (int k = 0; k < d_; ++k) {
      const Doubles gap = magnitude(x[k] - Doubles{a[k], b[k]});
      total = norm_ == Norm::manhattan ? total + gap : greater(total, gap);
    }
    return total;
  }

  [[nodiscard]] double length(double measure) const {
    return norm_ == Norm::squares ? std::sqrt(measure) : measure;
  }
  [[nodiscard]] double measure(double length) const {
    return norm_ == Norm::squares ? length * length : length;
  }
  [[nodiscard]] double distance(double measure) const {
    return norm_ == Norm::squares ? proximity_.from_squared(measure) : measure;
  }

  // The largest Euclidean square of two rows that are within this measure.
  [[nodiscard]] double square_within(double measure) const {
    if (norm_ == Norm::squares) return measure;
    return measure * measure * (norm_ == Norm::chebyshev ? d_ : 1) * (1 + 1e-9) + kLeastSureSquare;
  }

 private:
  const Proximity& proximity_;
  Norm norm_;
  int d_;
};

}  // namespace farlink
