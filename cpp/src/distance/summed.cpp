#include <type_traits>

#include "distance/kernels.hpp"
#include "distance/metrics.hpp"
#include "distance/panels.hpp"

namespace farlink {
namespace {

template <class Sums>
constexpr bool kDropsNaN =
    std::is_same_v<Sums, metrics::Squares<true>> || std::is_same_v<Sums, metrics::Manhattan<true>>;

// The running distances from one row to two others.
template <class Sums, bool kMissingValues>
struct Pairs {
  Sums sums;
  Doubles skipped{};  // values of the two in the gaps of the one

  [[gnu::always_inline]] void skip(Doubles y) { skipped += is_present(y) ? splat(1.0) : Doubles{}; }

  [[gnu::always_inline]] void add(Doubles x, Doubles y, const Measure& measure) {
    if constexpr (kMissingValues && !kDropsNaN<Sums>) {
      const auto present = is_present(y);
      sums.add(present ? x : Doubles{}, present ? y : Doubles{}, measure);
    } else {
      sums.add(x, y, measure);
    }
  }

  [[gnu::always_inline]] Doubles finish(const Measure& measure, const double* totals) const {
    const Doubles used = kMissingValues ? load(totals) - skipped : splat(1.0 * measure.d);
    const Doubles distance = sums.distance(used, measure);
    // Those that drop NaN come to 0 / 0 by themselves.
    if constexpr (kMissingValues && !kDropsNaN<Sums>) return used > 0 ? distance : splat(kMissing);
    return distance;
  }
};

template <class Sums, bool kMissingValues>
bool run(const Measure& shared, const double* x, const double* column, int count, double* out) {
  const Measure measure = shared;  // a copy, which no store can alias
  Output output(out);
  for (; count > 0; --count) {
    // Four at once hide the latency of addition.
    Pairs<Sums, kMissingValues> pairs[kPanelVectors];
    for (int k = 0; k < measure.d; ++k, column += kPanelRows) {
      if (kMissingValues && std::isnan(x[k])) [[unlikely]] {
#pragma GCC unroll 4
        for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) pairs[v].skip(load(column + 2 * v));
        continue;
      }
      const Doubles value = splat(x[k]);
#pragma GCC unroll 4
      for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v)
        pairs[v].add(value, load(column + 2 * v), measure);
    }
#pragma GCC unroll 4
    for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v)
      output.add(pairs[v].finish(measure, column + 2 * v));
    if (kMissingValues) column += kPanelRows;
  }
  return output.is_finite();
}

struct Kernel {
  bool (*run)(const Measure&, const double*, const double*, int, double*);
  double column_cost;  // in nanoseconds
};

template <template <bool> class Sums>
Kernel kernel_of(const Measure& measure, double column_cost = 0.14) {
  if (measure.missing) return {run<Sums<true>, true>, column_cost + 0.06};
  return {run<Sums<false>, false>, column_cost};
}

Kernel kernel_for(const Measure& measure) {
  switch (measure.metric) {
    case Metric::manhattan:
      return kernel_of<metrics::Manhattan>(measure);
    case Metric::chebyshev:
      return kernel_of<metrics::Chebyshev>(measure);
    case Metric::minkowski:
      return kernel_of<metrics::Minkowski>(measure, measure.p == 3 || measure.p == 4 ? 0.3 : 10);
    case Metric::canberra:
      return kernel_of<metrics::Canberra>(measure, 0.6);
    case Metric::braycurtis:
    case Metric::jaccard:
      return kernel_of<metrics::BrayCurtis>(measure, 0.25);
    case Metric::hamming:
    case Metric::differences:
      return kernel_of<metrics::Hamming>(measure);
    case Metric::gower:
      return kernel_of<metrics::Gower>(measure);
    case Metric::greatcircle:
      return kernel_of<metrics::Squares>(measure, 2.5);  // nearly all of it is the arcsine
    default:
      return kernel_of<metrics::Squares>(measure);
  }
}

// With missing values, a row has one more word: how many values it has.
class Summed final : public PanelProximity {
 public:
  Summed(Observations table, const Measure& measure)
      : measure_(measure), kernel_(kernel_for(measure)) {
    pair_cost_ = 0.3 + kernel_.column_cost * table.d;
    if (!measure.missing) {
      rows_ = std::move(table);
      return;
    }
    allocate(table.n, table.d + 1);
    for (int i = 0; i < table.n; ++i) {
      double* row = rows_.row(i);
      for (int k = 0; k < table.d; ++k) {
        row[k] = table.row(i)[k];
        row[table.d] += std::isnan(row[k]) ? 0 : 1;
      }
      odd_rows_ += row[table.d] < table.d ? 1 : 0;
    }
  }

  // Where a square could overflow, distances go through the kernel, which names the pair.
  [[nodiscard]] Norm norm() const override {
    if (measure_.missing || measure_.unit != 1 || measure_.largest >= 1e130) return Norm::none;
    switch (measure_.metric) {
      case Metric::manhattan:
        return Norm::manhattan;
      case Metric::chebyshev:
        return Norm::chebyshev;
      case Metric::euclidean:
      case Metric::sqeuclidean:
      case Metric::greatcircle:
      case Metric::cosine:
      case Metric::correlation:
      case Metric::spearman:
        return Norm::squares;
      default:
        return Norm::none;
    }
  }

  // The last word is the same in all the other rows, so it adds nothing to their squares.
  [[nodiscard]] bool has_odd_rows() const override {
    return measure_.metric == Metric::euclidean && measure_.unit == 1 && measure_.largest < 1e130 &&
           odd_rows_ > 0 && odd_rows_ * kLeastRowsPerOdd <= rows_.n;
  }

  [[nodiscard]] bool is_odd(int row) const override {
    return measure_.missing && rows_.row(row)[measure_.d] < measure_.d;
  }

  [[nodiscard]] bool has_products() const override {
    return has_odd_rows() || norm() == Norm::squares || measure_.metric == Metric::abscorrelation;
  }

  [[nodiscard]] Doubles from_squares(Doubles squares) const override {
    return metrics::from_squared(squares, measure_);
  }

  [[nodiscard]] double squared_resolution() const override {
    return is_angle(measure_.metric) ? metrics::kAngleResolution : 0;
  }

 private:
  bool measure(const double* x, const double* panels, int count, double* out) const override {
    return kernel_.run(measure_, x, panels, count, out);
  }

  [[nodiscard]] double settle(int i, int j) const override {
    Undefined why = Undefined::nothing_shared;
    for (int k = 0; k < measure_.d; ++k) {
      const double x = rows_.row(i)[k];
      const double y = rows_.row(j)[k];
      if (std::isunordered(x, y)) continue;
      if (x != 0 || y != 0) refuse_pair(Undefined::too_large, i, j);
      why = Undefined::both_empty;
    }
    refuse_pair(why, i, j);
  }

  Measure measure_;
  Kernel kernel_;
  int odd_rows_ = 0;
};

}  // namespace

std::unique_ptr<Proximity> summed(Observations table, const Measure& measure) {
  return std::make_unique<Summed>(std::move(table), measure);
}

}  // namespace farlink
