#include "distance/kernel.hpp"

#include <type_traits>

#include "distance/metrics.hpp"

namespace farlink {
namespace {

template <class Sums>
constexpr bool kDropsNaN =
    std::is_same_v<Sums, metrics::Squares<true>> || std::is_same_v<Sums, metrics::Manhattan<true>>;

// The running distances from one row to two others.
template <class Sums, bool kMissingValues>
struct Pairs {
  // Four at once hide the latency of addition, where there are registers for them.
  static constexpr bool kAlone = kMissingValues && sizeof(Sums) > 2 * sizeof(Doubles);

  Sums sums;
  // One that runs alone counts the shared columns. Four at once only count those that they skip,
  // and take them off the panel's totals.
  Doubles count{};

  static auto is_present(Doubles y) { return y == y; }  // NOLINT(misc-redundant-expression): NaN

  [[gnu::always_inline]] void skip(Doubles y) { count += is_present(y) ? splat(1.0) : Doubles{}; }

  [[gnu::always_inline]] void add(Doubles x, Doubles y, const Measure& measure) {
    const auto present = kAlone ? is_present(x) && is_present(y) : is_present(y);
    if constexpr (kAlone) count += present ? splat(1.0) : Doubles{};
    if constexpr (kMissingValues && !kDropsNaN<Sums>) {
      sums.add(present ? x : Doubles{}, present ? y : Doubles{}, measure);
    } else {
      sums.add(x, y, measure);
    }
  }

  [[gnu::always_inline]] Doubles finish(const Measure& measure, const double* totals,
                                        double* out) const {
    Doubles used = splat(1.0 * measure.d);
    if constexpr (kMissingValues) used = kAlone ? count : load(totals) - count;
    Doubles distance = sums.distance(used, measure);
    // Those that drop NaN come to 0 / 0 by themselves.
    if constexpr (kMissingValues && !kDropsNaN<Sums>)
      distance = used > 0 ? distance : splat(kMissing);
    store(out, distance);
    return distance;
  }
};

template <class Sums, bool kMissingValues>
bool run(const Measure& shared, const double* x, const double* panels, int count, double* out) {
  constexpr bool kAlone = Pairs<Sums, kMissingValues>::kAlone;
  constexpr std::ptrdiff_t kVectors = kAlone ? 1 : kPanelRows / 2;
  const Measure measure = shared;  // a copy, which no store can alias
  const int panel_size = measure.panel_size();
  Doubles faults{};
  for (; count > 0; --count, panels += panel_size) {
    for (std::ptrdiff_t lane = 0; lane < kPanelRows; lane += 2 * kVectors, out += 2 * kVectors) {
      Pairs<Sums, kMissingValues> pairs[kVectors];
      const double* column = panels + lane;
      for (int k = 0; k < measure.d; ++k, column += kPanelRows) {
        if (kMissingValues && !kAlone && std::isnan(x[k])) [[unlikely]] {
#pragma GCC unroll 4
          for (std::ptrdiff_t v = 0; v < kVectors; ++v) pairs[v].skip(load(column + 2 * v));
          continue;
        }
        const Doubles value = splat(x[k]);
#pragma GCC unroll 4
        for (std::ptrdiff_t v = 0; v < kVectors; ++v)
          pairs[v].add(value, load(column + 2 * v), measure);
      }
#pragma GCC unroll 4
      for (std::ptrdiff_t v = 0; v < kVectors; ++v)
        faults += pairs[v].finish(measure, column + 2 * v, out + 2 * v) * 0;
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
    case Metric::greatcircle:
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
    case Metric::differences:
      return kernel_of<metrics::Hamming>(measure);
    case Metric::gower:
      return kernel_of<metrics::Gower>(measure);
  }
  return nullptr;
}

}  // namespace farlink
