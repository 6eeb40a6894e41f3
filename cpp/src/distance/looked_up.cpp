#include "distance/kernels.hpp"
#include "distance/metrics.hpp"
#include "distance/panels.hpp"
#include "distance/words.hpp"

namespace farlink {
namespace {

// Their table takes 128 MB. Counts are skewed, so the part that is read often stays in the cache.
constexpr std::size_t kMostValues = 4096;

// The table must spare this many terms for each that it holds.
constexpr double kLeastGain = 16;

// A division or a power takes several times as long as fetching its result. A row holds where each
// of its values stands in a line of the table of terms, in bytes. It is made up with the first
// value, whose term with itself is 0.
class LookedUp final : public PanelProximity {
 public:
  LookedUp(const Codes& codes, std::span<const std::uint16_t> numbers,
           std::span<const double> values, const Measure& measure)
      : measure_(measure), line_(values.size()), terms_(line_ * line_) {
    allocate(codes.n, (codes.d + 3) / 4);
    for (int i = 0; i < codes.n; ++i) {
      for (int k = 0; k < codes.d; ++k) {
        set_quarter(rows_.row(i), k, (numbers[codes.row(i)[k]] - 1) * sizeof(double));
      }
    }
    for (std::size_t a = 0; a < line_; ++a) fill_line(values[a], values, &terms_[a * line_]);
    pair_cost_ = (measure.metric == Metric::minkowski ? 15 : 0.5) + 0.2 * codes.d;
  }

 private:
  [[gnu::noinline]] void fill_line(double x, std::span<const double> values, double* line) const {
    for (std::size_t b = 0; b < line_; b += 2) {
      store(line + b, measure_.metric == Metric::canberra
                          ? metrics::canberra_term(splat(x), load(&values[b]))
                          : metrics::minkowski_term(splat(x), load(&values[b]), measure_.p));
    }
  }

  [[gnu::noinline]] void add_terms(const double* x, const double* y, double* out) const {
    double sums[kPanelRows]{};
    const auto* terms = reinterpret_cast<const char*>(terms_.data());
    const std::size_t line_size = line_;
    for (const double* end = x + rows_.d; x < end; ++x, y += kPanelRows) {
#pragma GCC unroll 4
      for (std::size_t k = 0; k < 4; ++k) {
        const char* line = terms + quarter(x, k) * line_size;
#pragma GCC unroll 8
        for (std::ptrdiff_t t = 0; t < kPanelRows; ++t)
          sums[t] += load<double>(line + quarter(y + t, k));
      }
    }
#pragma GCC unroll 8
    for (std::ptrdiff_t t = 0; t < kPanelRows; ++t) out[t] = sums[t];
  }

  bool measure(const double* x, const double* panels, int count, double* out) const override {
    Output output(out);
    for (; count > 0; --count, panels += panel_size()) {
      double sums[kPanelRows];
      add_terms(x, panels, sums);
      for (std::ptrdiff_t t = 0; t < kPanelRows; t += 2) {
        const Doubles sum = load(sums + t);
        output.add(measure_.metric == Metric::canberra ? sum : metrics::from_powers(sum, measure_));
      }
    }
    return output.is_finite();
  }

  [[nodiscard]] double settle(int i, int j) const override {
    refuse_pair(Undefined::too_large, i, j);
  }

  Measure measure_;
  std::size_t line_;
  std::vector<double> terms_;
};

}  // namespace

std::unique_ptr<Proximity> looked_up(const Observations& table, const Measure& measure) {
  const auto codes = measure.missing ? std::nullopt : codes_of(table);
  if (!codes) return nullptr;
  // Numbered as they come, which puts the common values side by side.
  std::vector<std::uint16_t> numbers(kCodeOfZero + 1 + static_cast<int>(measure.largest));
  std::vector<double> values;
  for (const std::uint16_t code : codes->values) {
    if (numbers[code] != 0) continue;
    values.push_back(code - kCodeOfZero);
    numbers[code] = values.size();
  }
  values.resize(values.size() + values.size() % 2);
  const double terms = std::pow(values.size(), 2);
  if (values.size() > kMostValues || kLeastGain * terms > 0.5 * table.n * table.n * table.d) {
    return nullptr;
  }
  return std::make_unique<LookedUp>(*codes, numbers, values, measure);
}

}  // namespace farlink
