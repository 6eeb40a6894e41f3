#include "distance/gapped.hpp"

namespace farlink {
namespace {

// Each gap costs a pass over the other row, so past this many it is quicker to rank afresh.
constexpr int kMostGaps = 64;

// Stands for a gap. It is above every rank, so taking it out moves none.
constexpr std::int16_t kNoRank = 0x7fff;

// Taking a value out of a row lowers the ranks above it by 1 and those equal to it by a half.
[[gnu::always_inline]] inline Shorts without(Shorts ranks, const Shorts* taken, int count) {
  Shorts lowered = ranks;
  for (; count > 0; --count, ++taken) lowered += (ranks > *taken) + (ranks >= *taken);
  return lowered;
}

// The rank in this column of each of two rows, all through its word.
[[gnu::always_inline]] inline Shorts spread_out(unsigned first, unsigned second) {
  const auto pair = (Shorts)Halves{first, second};
  return __builtin_shufflevector(pair, pair, 0, 0, 0, 0, 2, 2, 2, 2);
}

// The doubled ranks of m values have the mean m - 1.
Doubles product_of_means(Doubles used) { return used * (used - 1) * (used - 1); }

// Rows hold twice their ranks, which are whole numbers, so every sum is exact. Then comes the sum
// of their squares about the mean, if the row has no gap.
class GappedRanks final : public Gapped {
 public:
  GappedRanks(Observations table, const Measure& measure)
      : Gapped(std::move(table), measure, measure.d / 4 + 2, kMostGaps), spread_at_(count_at_ - 1) {
    double gaps = 0;
    for (int i = 0; i < table_.n; ++i) {
      double* row = rows_.row(i);
      for (int k = 0; k < 4 * spread_at_; ++k) {
        const double rank = k < measure.d ? 2 * table_.row(i)[k] : kMissing;
        set_quarter(row, k, std::isnan(rank) ? kNoRank : static_cast<int>(rank));
        if (k < measure.d) row[spread_at_] += (rank - (measure.d - 1)) * (rank - (measure.d - 1));
      }
      gaps += lesser<double>(kMostGaps, rows_.row(i)[count_at_]);
    }
    pair_cost_ = 2 + (0.03 + 0.25 * gaps / table_.n) * measure.d;
  }

 private:
  [[nodiscard, gnu::noinline]] Doubles distances(const double* x, const double* y) const {
    const double x_gaps = x[count_at_];
    const Doubles y_gaps = load(y + count_at_ * kPanelRows);
    const Doubles listed = positive_part(y_gaps);
    const int from_x = static_cast<int>(greater(listed[0], listed[1]));
    const int from_y = x_gaps > 0 ? static_cast<int>(x_gaps) : 0;
    Shorts x_taken[kMostGaps];
    Shorts y_taken[kMostGaps];
    for (int gap = 0; gap < from_x; ++gap) {
      const double* list = y + (count_at_ + 1 + gap / 4) * kPanelRows;
      x_taken[gap] =
          spread_out(quarter(x, quarter(list, gap % 4)), quarter(x, quarter(list + 1, gap % 4)));
    }
    for (int gap = 0; gap < from_y; ++gap) {
      const unsigned k = quarter(x + count_at_ + 1, gap);
      const double* word = y + k / 4 * kPanelRows;
      y_taken[gap] = spread_out(quarter(word, k % 4), quarter(word + 1, k % 4));
    }

    Shorts count{};
    Ints xx{}, yy{}, xy{};
    for (const double* end = x + spread_at_; x < end; ++x, y += kPanelRows) {
      const Shorts shared = greater(both<Shorts>(x), load<Shorts>(y)) < kNoRank;
      const Shorts a = without(both<Shorts>(x), x_taken, from_x) & shared;
      const Shorts b = without(load<Shorts>(y), y_taken, from_y) & shared;
      count -= shared;
      xx += dot(a, a);
      yy += dot(b, b);
      xy += dot(a, b);
    }
    // A row that lists no gaps gives NaN.
    const Doubles used = total((Quarters)count) + (x_gaps + y_gaps) * 0;
    const Doubles of_means = product_of_means(used);
    return from_products(total((Halves)xy) - of_means, total((Halves)xx) - of_means,
                         total((Halves)yy) - of_means);
  }

  // The sums of products, if neither row has a gap.
  [[gnu::noinline]] void multiply(const double* x, const double* y, Doubles* out) const {
    Halves sums[kPanelVectors]{};
    for (const double* end = x + spread_at_; x < end; ++x, y += kPanelRows) {
      const Shorts ranks = both<Shorts>(x) & (both<Shorts>(x) < kNoRank);
#pragma GCC unroll 4
      for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v)
        sums[v] += (Halves)dot(ranks, load<Shorts>(y + 2 * v));
    }
#pragma GCC unroll 4
    for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) out[v] = total(sums[v]);
  }

  bool measure(const double* x, const double* panels, int count, double* out) const override {
    Output output(out);
    const Doubles of_means = product_of_means(splat(1.0 * measure_.d));
    for (; count > 0; --count, panels += panel_size()) {
      Doubles products[kPanelVectors]{};
      if (x[count_at_] == 0) multiply(x, panels, products);
      for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) {
        const double* y = panels + 2 * v;
        output.add(any(x[count_at_] + load(y + count_at_ * kPanelRows) != 0)
                       ? distances(x, y)
                       : from_products(products[v] - of_means, splat(x[spread_at_]),
                                       load(y + spread_at_ * kPanelRows)));
      }
    }
    return output.is_finite();
  }

  std::ptrdiff_t spread_at_;
};

}  // namespace

std::unique_ptr<Proximity> gapped_ranks(Observations table, const Measure& measure) {
  return std::make_unique<GappedRanks>(std::move(table), measure);
}

}  // namespace farlink
