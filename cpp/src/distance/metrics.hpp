#pragma once

#include "distance/measure.hpp"
#include "distance/sphere.hpp"
#include "simd.hpp"

// Each metric, once, for two pairs of rows at a time. `add` takes in a column, and `distance`
// finishes, given the number of columns used. A column that a pair lacks arrives as two zeros,
// except in Squares and Manhattan, which take the NaN and drop it more cheaply.
namespace farlink::metrics {

// R's rule for missing values: divide a sum by the share of the columns that were used.
template <bool kMissingValues>
Doubles over_all_columns(Doubles sum, Doubles used, const Measure& measure) {
  return kMissingValues ? sum / (used / measure.d) : sum;
}

// A term of a sum, or 0 in place of NaN.
template <bool kMissingValues>
Doubles if_present(Doubles term) {
  return kMissingValues ? positive_part(term) : term;
}

// Drops the digits of 1 - r that are rounding noise, so that equal angles tie.
inline Doubles without_noise(Doubles distance) {
  const Doubles coarse = (distance + 1) - 1;
  const Doubles lifted = coarse * 513;  // Veltkamp's split, which keeps 44 bits
  return lifted - (lifted - coarse);
}

// Squares that differ by less than this may come to one such distance.
inline constexpr double kAngleResolution = 1e-15;

// Rows of length 1 have 1 - r equal to half their squared distance.
inline Doubles angle_from_squared(Doubles squared) { return without_noise(squared * 0.5); }

// The distance between complete rows that are `squared` apart, for the metrics that depend on
// nothing else.
inline Doubles from_squared(Doubles squared, const Measure& measure) {
  switch (measure.metric) {
    case Metric::euclidean:
      return root(squared) * measure.unit;
    case Metric::sqeuclidean:
      return squared;
    case Metric::greatcircle:
      return kilometres(squared);
    case Metric::abscorrelation:
      return without_noise(greater(lesser(squared * 0.5, 2 - squared * 0.5), Doubles{}));
    default:
      return angle_from_squared(squared);
  }
}

template <bool kMissingValues>
struct Squares {
  Doubles sum{};
  void add(Doubles x, Doubles y, const Measure& /*measure*/) {
    sum += if_present<kMissingValues>((x - y) * (x - y));
  }
  [[nodiscard]] Doubles distance(Doubles used, const Measure& measure) const {
    return from_squared(over_all_columns<kMissingValues>(sum, used, measure), measure);
  }
};

template <bool kMissingValues>
struct Manhattan {
  Doubles sum{};
  void add(Doubles x, Doubles y, const Measure& /*measure*/) {
    sum += if_present<kMissingValues>(magnitude(x - y));
  }
  [[nodiscard]] Doubles distance(Doubles used, const Measure& measure) const {
    return over_all_columns<kMissingValues>(sum, used, measure);
  }
};

template <bool>
struct Chebyshev {
  Doubles most{};
  void add(Doubles x, Doubles y, const Measure& /*measure*/) {
    most = greater(most, magnitude(x - y));
  }
  [[nodiscard]] Doubles distance(Doubles /*used*/, const Measure& /*measure*/) const {
    return most;
  }
};

[[gnu::noinline]] inline Doubles power(Doubles x, double p) {
  return Doubles{std::pow(x[0], p), std::pow(x[1], p)};
}

inline Doubles minkowski_term(Doubles x, Doubles y, double p) {
  const Doubles gap = magnitude(x - y);
  return p == 3 || p == 4 ? gap * gap * (p == 3 ? gap : gap * gap) : power(gap, p);
}

inline Doubles from_powers(Doubles sum, const Measure& measure) {
  return power(sum, 1 / measure.p) * measure.unit;
}

template <bool kMissingValues>
struct Minkowski {
  Doubles sum{};
  void add(Doubles x, Doubles y, const Measure& measure) { sum += minkowski_term(x, y, measure.p); }
  [[nodiscard]] Doubles distance(Doubles used, const Measure& measure) const {
    return from_powers(over_all_columns<kMissingValues>(sum, used, measure), measure);
  }
};

// 0 / 0 counts as 0.
inline Doubles share(Doubles part, Doubles whole) {
  return part / (whole == 0 ? splat(1.0) : whole);
}

inline Doubles canberra_term(Doubles x, Doubles y) {
  return share(magnitude(x - y), magnitude(x) + magnitude(y));
}

template <bool kMissingValues>
struct Canberra : Manhattan<kMissingValues> {
  void add(Doubles x, Doubles y, const Measure& /*measure*/) { this->sum += canberra_term(x, y); }
};

// Bray-Curtis from the sums of |x - y| and of x + y. Jaccard has the same, on rows of 0 and 1.
inline Doubles from_sums(Doubles apart, Doubles total, Metric metric) {
  if (metric == Metric::jaccard) return share(apart + apart, total + apart);
  return total < kInfinity ? apart / total : total;
}

template <bool>
struct BrayCurtis {
  Doubles apart{};
  Doubles total{};
  void add(Doubles x, Doubles y, const Measure& /*measure*/) {
    apart += magnitude(x - y);
    total += x + y;
  }
  [[nodiscard]] Doubles distance(Doubles /*used*/, const Measure& measure) const {
    return from_sums(apart, total, measure.metric);
  }
};

template <bool>
struct Hamming {
  Doubles sum{};
  void add(Doubles x, Doubles y, const Measure& /*measure*/) {
    sum += x != y ? splat(1.0) : Doubles{};
  }
  [[nodiscard]] Doubles distance(Doubles used, const Measure& measure) const {
    return measure.metric == Metric::differences ? sum : sum / used;
  }
};

// Numeric columns run from 0 to 1, and unlike categories have codes at least 1 apart.
template <bool kMissingValues>
struct Gower : Hamming<kMissingValues> {
  void add(Doubles x, Doubles y, const Measure& /*measure*/) {
    this->sum += lesser(magnitude(x - y), splat(1.0));
  }
};

}  // namespace farlink::metrics
