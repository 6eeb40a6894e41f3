#include "distance/kernels.hpp"
#include "distance/metrics.hpp"
#include "distance/panels.hpp"
#include "distance/words.hpp"

namespace farlink {
namespace {

// The sum of a row of whole numbers from 0, or infinity for any other row.
[[gnu::noinline]] double whole_sum(const double* row, int d) {
  double sum = 0;
  for (int k = 0; k < d; ++k) {
    if (std::fabs(std::rint(row[k])) != row[k]) return kInfinity;
    sum += row[k];
  }
  return sum;
}

// The overlap of two rows is the sum of the lesser value in each column.
template <class Lanes>
[[gnu::noinline]] void find_overlaps(const double* x, const double* y, int words, Doubles* out) {
  Lanes sums[kPanelVectors]{};
  for (const double* end = x + words; x < end; ++x, y += kPanelRows) {
#pragma GCC unroll 4
    for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v)
      sums[v] += lesser(both<Lanes>(x), load<Lanes>(y + 2 * v));
  }
#pragma GCC unroll 4
  for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) out[v] = total(sums[v]);
}

// The sum of |x - y| is the sum of both rows, less twice their overlap. Whole numbers add up
// exactly in any order, and an overlap is at most a row's sum, so lanes that hold that sum will do.
// A row is its sum, and then its values.
class Overlaps final : public PanelProximity {
 public:
  Overlaps(const Observations& table, std::span<const double> sums, bool is_wide, Metric metric)
      : metric_(metric), find_(is_wide ? find_overlaps<Halves> : find_overlaps<Quarters>) {
    const int quarters = is_wide ? 2 : 1;
    allocate(table.n, 1 + (table.d * quarters + 3) / 4);
    for (int i = 0; i < table.n; ++i) {
      rows_.row(i)[0] = sums[i];
      pack(table.row(i), table.d, quarters, rows_.row(i) + 1);
    }
    pair_cost_ = 0.9 + 0.09 * rows_.d;
  }

 private:
  [[gnu::noinline]] static void pack(const double* row, std::size_t d, int quarters,
                                     double* words) {
    for (std::size_t k = 0; k < d; ++k) {
      const auto value = static_cast<std::uint32_t>(row[k]);
      set_quarter(words, k * quarters, value);
      if (quarters == 2) set_quarter(words, 2 * k + 1, value >> 16);
    }
  }

  bool measure(const double* x, const double* panels, int count, double* out) const override {
    Output output(out);
    for (; count > 0; --count, panels += panel_size()) {
      Doubles shared[kPanelVectors];
      find_(x + 1, panels + kPanelRows, rows_.d - 1, shared);
      for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) {
        const Doubles sum = x[0] + load(panels + 2 * v);
        const Doubles apart = sum - shared[v] - shared[v];
        output.add(metric_ == Metric::manhattan ? apart : metrics::from_sums(apart, sum, metric_));
      }
    }
    return output.is_finite();
  }

  [[nodiscard]] double settle(int i, int j) const override {
    refuse_pair(Undefined::both_empty, i, j);
  }

  Metric metric_;
  void (*find_)(const double*, const double*, int, Doubles*);
};

}  // namespace

std::unique_ptr<Proximity> overlaps(const Observations& table, const Measure& measure) {
  std::vector<double> sums(table.n);
  bool is_wide = false;
  for (int i = 0; i < table.n; ++i) {
    sums[i] = whole_sum(table.row(i), table.d);
    if (sums[i] >= 0x1p32) return nullptr;
    is_wide = is_wide || sums[i] >= 0x1p16;
  }
  return std::make_unique<Overlaps>(table, sums, is_wide, measure.metric);
}

}  // namespace farlink
