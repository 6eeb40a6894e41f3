#include "distance/kernel.hpp"

#include "distance/metrics.hpp"

namespace farlink {
namespace {

// The running distances from one row to two others.
template <class Sums, bool kMissingValues>
struct Pairs {
  Sums sums;
  Doubles used{};

  [[gnu::always_inline]] void add(Doubles x, Doubles y, const Measure& measure) {
    if constexpr (kMissingValues) {
      const auto present = x == x && y == y;  // NOLINT(misc-redundant-expression): NaN is unequal
      used += present ? splat(1.0) : Doubles{};
      sums.add(present ? x : Doubles{}, present ? y : Doubles{}, measure);
    } else {
      sums.add(x, y, measure);
    }
  }

  [[gnu::always_inline]] Doubles finish(const Measure& measure, double* out) const {
    Doubles distance = sums.distance(kMissingValues ? used : splat(1.0 * measure.d), measure);
    if constexpr (kMissingValues) distance = used > 0 ? distance : splat(kMissing);
    store(out, distance);
    return distance;
  }
};

// Four sums at once hide the latency of addition. With missing values, one fills the processor.
template <class Sums, bool kMissingValues>
bool run(const Measure& shared, const double* x, const double* panels, int count, double* out) {
  constexpr int kVectors = kMissingValues ? 1 : kPanelRows / 2;
  const Measure measure = shared;  // a copy, which no store can alias
  Doubles faults{};
  for (; count > 0; --count, panels += static_cast<std::ptrdiff_t>(measure.d) * kPanelRows) {
    for (int lane = 0; lane < kPanelRows; lane += 2 * kVectors, out += 2 * kVectors) {
      Pairs<Sums, kMissingValues> pairs[kVectors];
      const double* column = panels + lane;
      for (int k = 0; k < measure.d; ++k, column += kPanelRows) {
        const Doubles value = splat(x[k]);
#pragma GCC unroll 4
        for (int v = 0; v < kVectors; ++v) pairs[v].add(value, load(column + 2 * v), measure);
      }
#pragma GCC unroll 4
      for (int v = 0; v < kVectors; ++v) faults += pairs[v].finish(measure, out + 2 * v) * 0;
    }
  }
  return faults[0] + faults[1] == 0;
}

template <template <bool> class Sums>
Kernel kernel_of(const Measure& measure) {
  return measure.missing ? run<Sums<true>, true> : run<Sums<false>, false>;
}

}  // namespace

Kernel kernel_for(const Measure& measure) {
  switch (measure.metric) {
    case Metric::euclidean:
    case Metric::sqeuclidean:
      return kernel_of<metrics::Squares>(measure);
    case Metric::manhattan:
      return kernel_of<metrics::Manhattan>(measure);
    case Metric::chebyshev:
      return kernel_of<metrics::Chebyshev>(measure);
    case Metric::minkowski:
      return kernel_of<metrics::Minkowski>(measure);
    case Metric::cosine:
    case Metric::correlation:
    case Metric::abscorrelation:
    case Metric::spearman:
      if (!measure.missing) return kernel_of<metrics::Squares>(measure);
      if (measure.metric == Metric::spearman) return reranking_kernel;
      return run<metrics::SharedAngle, true>;
    case Metric::canberra:
      return kernel_of<metrics::Canberra>(measure);
    case Metric::braycurtis:
    case Metric::jaccard:
      return kernel_of<metrics::BrayCurtis>(measure);
    case Metric::hamming:
      return kernel_of<metrics::Hamming>(measure);
    case Metric::gower:
      return kernel_of<metrics::Gower>(measure);
  }
  return nullptr;
}

}  // namespace farlink
