#include <algorithm>

#include "distance/gapped.hpp"
#include "distance/kernels.hpp"
#include "distance/rows.hpp"

namespace farlink {
namespace {

// Where a row keeps less of its spread than this, or two are nearer, the subtractions have cost
// too many digits.
constexpr double kLeastSpread = 1.0 / 64;
constexpr double kLeastDistance = 1e-7;

// Columns are listed in 16 bits.
constexpr int kMostListedColumns = 0xffff;

// Up to here a word of such columns, read as a number, is small enough to stand in a point.
constexpr int kMostPointColumns = 0x3fff;

// What two rows have in the gaps of two others.
struct Lost {
  Doubles sum{};
  Doubles squares{};

  [[gnu::always_inline]] void add(Doubles x) {
    sum += x;
    squares += x * x;
  }
};

// Each row has length 1, and under a correlation mean 0. A gap holds -0, which no value does.
class GappedAngles final : public Gapped {
 public:
  // Ranks change with every gap, so this kernel leaves those of Spearman's pairs to `settle`.
  GappedAngles(Observations table, const Measure& measure)
      : Gapped(
            std::move(table), measure, measure.d + 1,
            measure.metric == Metric::spearman || measure.d > kMostListedColumns ? 0 : measure.d),
        centring_(measure.metric == Metric::cosine ? 0 : 1) {
    double settled = 0;
    int odd_rows = 0;
    for (int i = 0; i < table_.n; ++i) {
      const std::span row(rows_.row(i), measure.d);
      std::ranges::copy(row_of(table_, i), row.begin());
      normalise(row, measure.metric);
      for (double& x : row) x = std::isnan(x) ? -0.0 : x + 0.0;
      settled += std::isnan(rows_.row(i)[count_at_]) ? 1.0 / table_.n : 0;
      odd_rows += is_odd(i) ? 1 : 0;
    }
    has_odd_rows_ = odd_rows * kLeastRowsPerOdd <= table_.n && measure.d <= kMostPointColumns &&
                    measure.metric != Metric::abscorrelation;
    pair_cost_ = 5 + (0.14 + 10 * settled) * measure.d;
  }

  // The words after the values are the same in all whole rows, so they add nothing to a square.
  [[nodiscard]] bool has_odd_rows() const override { return has_odd_rows_; }
  [[nodiscard]] bool has_products() const override { return has_odd_rows_; }
  [[nodiscard]] bool is_odd(int row) const override { return rows_.row(row)[count_at_] != 0; }
  [[nodiscard]] double length_of(double distance) const override { return std::sqrt(2 * distance); }
  [[nodiscard]] double squared_resolution() const override { return metrics::kAngleResolution; }
  [[nodiscard]] Doubles from_squares(Doubles squares) const override {
    return metrics::angle_from_squared(squares);
  }

 private:
  // Products are quicker, but the distance of two points must come from their squared differences.
  template <bool kSquares>
  [[gnu::noinline]] void add_up(const double* x, const double* y, Doubles* out) const {
    Doubles sums[kPanelVectors]{};
    for (const double* end = x + measure_.d; x < end; ++x, y += kPanelRows) {
#pragma GCC unroll 4
      for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) {
        const Doubles other = load(y + 2 * v);
        sums[v] += kSquares ? (*x - other) * (*x - other) : *x * other;
      }
    }
#pragma GCC unroll 4
    for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) out[v] = sums[v];
  }

  // What the rows of a panel have in the gaps of x. It adds the gaps that they share to `both`.
  [[gnu::noinline]] void lose_to_source(const double* x, const double* y, Lost* lost,
                                        Doubles* both) const {
    const int count = x[count_at_] > 0 ? static_cast<int>(x[count_at_]) : 0;
    for (int gap = 0; gap < count; ++gap) {
      const double* column = y + quarter(x + count_at_ + 1, gap) * kPanelRows;
#pragma GCC unroll 4
      for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) {
        const Doubles value = load(column + 2 * v);
        lost[v].add(value);
        both[v] += (Words)value == (Words)splat(-0.0) ? splat(1.0) : Doubles{};
      }
    }
  }

  // What x has in the gaps of the rows of a panel.
  [[gnu::noinline]] void lose_to_targets(const double* x, const double* y, Lost* lost) const {
    const double* end = y + panel_size();
    y += count_at_ * kPanelRows;
    for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v, y += 2) {
      Lost of_x;
      Doubles left = load(y);
      // The first word is read even if it lists nothing, which is cheaper than a wrong guess.
      for (const double* list = y + kPanelRows; list < end; list += kPanelRows) {
#pragma GCC unroll 4
        for (int gap = 0; gap < 4; ++gap)
          of_x.add(Doubles{x[quarter(list, gap)], x[quarter(list + 1, gap)]});
        if (left -= 4; !any(left > 0)) break;
      }
      lost[v] = of_x;
    }
  }

  // Turns the sums of products of whole rows into distances, or NaN where those are unsure.
  [[gnu::noinline]] void take_off_gaps(const double* x, const double* y, Doubles* sums) const {
    Lost of_x[kPanelVectors];
    Lost of_y[kPanelVectors];
    Doubles both[kPanelVectors]{};
    lose_to_source(x, y, of_y, both);
    lose_to_targets(x, y, of_x);
    const Doubles x_has = splat(measure_.d - x[count_at_]);
    const Doubles centring = splat(centring_);
    y += count_at_ * kPanelRows;
#pragma GCC unroll 4
    for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) {
      const Doubles used = x_has - load(y + 2 * v) + both[v];
      const Doubles x_sum = centring * of_x[v].sum;
      const Doubles y_sum = centring * of_y[v].sum;
      // Each is `used` times its sum about the means.
      const Doubles xx = used * (1 - of_x[v].squares) - x_sum * x_sum;
      const Doubles yy = used * (1 - of_y[v].squares) - y_sum * y_sum;
      const Doubles distance = from_products(used * sums[v] - x_sum * y_sum, xx, yy);
      const auto sure = (lesser(xx, yy) > used * kLeastSpread) & (distance > kLeastDistance);
      sums[v] = sure ? distance : splat(kMissing);
    }
  }

  [[gnu::noinline]] void measure_points(const double* x, const double* y, Doubles* out) const {
    Doubles squares[kPanelVectors];
    add_up<true>(x, y, squares);
    const auto is_odd_pair = [&](std::ptrdiff_t v) {
      return x[count_at_] + load(y + count_at_ * kPanelRows + 2 * v) != 0;
    };
    bool has_odd_pair = false;
    for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) {
      out[v] = 1 - squares[v] * 0.5;
      has_odd_pair = has_odd_pair || any(is_odd_pair(v));
    }
    if (has_odd_pair) take_off_gaps(x, y, out);
    for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) {
      out[v] = is_odd_pair(v) ? out[v] : metrics::angle_from_squared(squares[v]);
    }
  }

  bool measure(const double* x, const double* panels, int count, double* out) const override {
    Output output(out);
    for (; count > 0; --count, panels += panel_size()) {
      Doubles distances[kPanelVectors];
      if (has_odd_rows_) {
        measure_points(x, panels, distances);
      } else {
        add_up<false>(x, panels, distances);
        take_off_gaps(x, panels, distances);
      }
      for (const Doubles two : distances) output.add(two);
    }
    return output.is_finite();
  }

  double centring_;
  bool has_odd_rows_ = false;
};

}  // namespace

std::unique_ptr<Proximity> gapped_angles(Observations table, const Measure& measure) {
  if (measure.metric == Metric::spearman && measure.d <= kMostRankedColumns) {
    return gapped_ranks(std::move(table), measure);
  }
  return std::make_unique<GappedAngles>(std::move(table), measure);
}

}  // namespace farlink
