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
    pair_cost_ = 2.5 + (0.09 + 10 * settled) * measure.d;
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

  bool measure(const double* x, const double* panels, int count, double* out) const override {
    Output output(out);
    const double x_gaps = x[count_at_];
    const int listed = x_gaps > 0 ? static_cast<int>(x_gaps) : 0;
    const unsigned d = measure_.d;
    const double point_gaps = has_odd_rows_ ? 0 : kMissing;
    for (; count > 0; --count, panels += panel_size()) {
      Doubles sums[kPanelVectors];
      has_odd_rows_ ? add_up<true>(x, panels, sums) : add_up<false>(x, panels, sums);
      for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) {
        const double* y = panels + 2 * v;
        const Doubles y_gaps = load(y + count_at_ * kPanelRows);
        const auto are_points = x_gaps + y_gaps == point_gaps;
        if (!any(~are_points)) {
          output.add(metrics::angle_from_squared(sums[v]));
          continue;
        }
        const Doubles product = has_odd_rows_ ? 1 - sums[v] * 0.5 : sums[v];
        Doubles used = d - x_gaps - y_gaps;
        Lost of_y;
        for (int gap = 0; gap < listed; ++gap) {
          const Doubles lost = load(y + quarter(x + count_at_ + 1, gap) * kPanelRows);
          of_y.add(lost);
          used += (Words)lost == (Words)splat(-0.0) ? splat(1.0) : Doubles{};
        }
        Lost of_x;
        const double* list = y + (count_at_ + 1) * kPanelRows;
        // The first word is read even if it lists nothing, which is cheaper than a wrong guess.
        for (Doubles left = y_gaps; list < panels + panel_size(); list += kPanelRows) {
#pragma GCC unroll 4
          for (int gap = 0; gap < 4; ++gap)
            of_x.add(Doubles{x[quarter(list, gap)], x[quarter(list + 1, gap)]});
          if (left -= 4; !any(left > 0)) break;
        }

        // Each is `used` times its sum about the means.
        const Doubles xx = used * (1 - of_x.squares) - centring_ * of_x.sum * of_x.sum;
        const Doubles yy = used * (1 - of_y.squares) - centring_ * of_y.sum * of_y.sum;
        const Doubles xy = used * product - centring_ * of_x.sum * of_y.sum;
        const Doubles distance = from_products(xy, xx, yy);
        const auto sure = (lesser(xx, yy) > used * kLeastSpread) & (distance > kLeastDistance);
        const Doubles checked = sure ? distance : splat(kMissing);
        output.add(any(are_points) ? (are_points ? metrics::angle_from_squared(sums[v]) : checked)
                                   : checked);
      }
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
