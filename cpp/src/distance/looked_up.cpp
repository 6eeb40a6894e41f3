#include <algorithm>
#include <bit>

#include "distance/codes.hpp"
#include "distance/kernels.hpp"
#include "distance/metrics.hpp"

namespace farlink {
namespace {

constexpr std::size_t kSources = 8;

// A table of terms is made only where it spares this many for each that it holds.
constexpr double kLeastGain = 3;

// A division or a power takes several times as long as fetching its result. So for eight sources
// at a time, the term with each value of each column is worked out once, and the targets add up
// theirs. The terms and their order are those of `summed`, which does the small jobs.
class LookedUp final : public Proximity {
 public:
  LookedUp(Observations table, Codes codes, std::span<const int> variety, const Measure& measure)
      : measure_(measure),
        codes_(std::move(codes)),
        starts_(table.d + 1),
        words_(table.d / 64 + 1) {
    for (int k = 0; k < table.d; ++k) starts_[k + 1] = starts_[k] + variety[k] + 1;
    values_ = std::vector<double>(starts_.back());
    present_ = std::vector<std::uint64_t>(words_ * table.n);
    for (int i = 0; i < table.n; ++i) {
      for (int k = 0; k < table.d; ++k) {
        values_[starts_[k] + codes_.row(i)[k]] = table.row(i)[k];
        present_[i * words_ + k / 64] |= std::uint64_t{codes_.row(i)[k] != 0} << k % 64;
      }
    }
    summed_ = summed(std::move(table), measure);
  }

  [[nodiscard]] int size() const override { return codes_.n; }
  [[nodiscard]] std::unique_ptr<Targets> targets(std::span<const int> rows) const override;
  [[nodiscard]] double pair_cost() const override { return summed_->pair_cost(); }
  [[nodiscard]] std::vector<int> first_copies() const override { return summed_->first_copies(); }
  [[nodiscard]] const Observations* table() const override { return summed_->table(); }

 private:
  class Rows;

  [[gnu::noinline]] void fill_column(int k, const int* sources, double* terms) const {
    double x[kSources];
    for (std::size_t s = 0; s < kSources; ++s) x[s] = table()->row(sources[s])[k];
    for (std::size_t at = starts_[k] * kSources; at < starts_[k + 1] * kSources; at += 2) {
      const Doubles from = load(x + at % kSources);
      const Doubles to = splat(values_[at / kSources]);
      // A missing value adds nothing.
      store(terms + at, positive_part(measure_.metric == Metric::canberra
                                          ? metrics::canberra_term(from, to)
                                          : metrics::minkowski_term(from, to, measure_.p)));
    }
  }

  [[gnu::noinline]] void add_terms(int row, const double* terms, double* out) const {
    Doubles sums[kSources / 2]{};
    const int* start = starts_.data();
    for (const std::uint16_t code : std::span(codes_.row(row), codes_.d)) {
      const double* eight = terms + (*start++ + code) * kSources;
#pragma GCC unroll 4
      for (std::size_t v = 0; v < kSources / 2; ++v) sums[v] += load(eight + 2 * v);
    }
#pragma GCC unroll 4
    for (std::size_t v = 0; v < kSources / 2; ++v) store(out + 2 * v, sums[v]);
  }

  [[nodiscard]] double finish(double sum, int i, int j) const {
    Doubles distance = splat(sum);
    if (measure_.missing) {
      double used = 0;
      for (std::size_t word = 0; word < words_; ++word) {
        used += std::popcount(present_[i * words_ + word] & present_[j * words_ + word]);
      }
      distance = metrics::over_all_columns<true>(distance, splat(used), measure_);
    }
    if (measure_.metric == Metric::minkowski) distance = metrics::from_powers(distance, measure_);
    return distance[0] < kInfinity ? distance[0] : summed_->between(i, j);
  }

  Measure measure_;
  Codes codes_;
  std::vector<int> starts_;     // of each column's values
  std::vector<double> values_;  // by column, and then by code
  std::size_t words_;
  std::vector<std::uint64_t> present_;  // a bit for each value
  std::unique_ptr<Proximity> summed_;
};

class LookedUp::Rows final : public Targets {
 public:
  Rows(const LookedUp& owner, std::span<const int> rows)
      : owner_(owner), rows_(rows.begin(), rows.end()), summed_(owner.summed_->targets(rows)) {}

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    const std::size_t entries = kSources * owner_.values_.size();
    const int d = owner_.codes_.d;
    for (std::size_t from = 0; from < sources.size(); from += kSources, out += kSources * stride) {
      const auto some = sources.subspan(from, std::min(kSources, sources.size() - from));
      if (some.size() == 1 || 1.0 * some.size() * (last - first) * d < kLeastGain * entries) {
        summed_->distances(some, first, last, out, stride);
        continue;
      }
      int eight[kSources];
      for (std::size_t s = 0; s < kSources; ++s) eight[s] = some[s % some.size()];
      const std::unique_ptr<double[]> terms(new double[entries]);
      for (int k = 0; k < d; ++k) owner_.fill_column(k, eight, terms.get());
      look_up(some, terms.get(), first, last, out, stride);
    }
  }

 private:
  [[gnu::noinline]] void look_up(std::span<const int> sources, const double* terms, int first,
                                 int last, double* out, std::size_t stride) const {
    const bool is_sum = owner_.measure_.metric == Metric::canberra && !owner_.measure_.missing;
    for (int t = first; t < last; ++t) {
      double sums[kSources];
      owner_.add_terms(rows_[t], terms, sums);
      for (std::size_t s = 0; s < sources.size(); ++s) {
        out[s * stride + t] = is_sum ? sums[s] : owner_.finish(sums[s], sources[s], rows_[t]);
      }
    }
  }

  const LookedUp& owner_;
  std::vector<int> rows_;
  std::unique_ptr<Targets> summed_;
};

std::unique_ptr<Targets> LookedUp::targets(std::span<const int> rows) const {
  return std::make_unique<Rows>(*this, rows);
}

}  // namespace

std::unique_ptr<Proximity> looked_up(Observations& table, const Measure& measure) {
  // Cubes and fourth powers are quick enough.
  if (measure.p == 3 || measure.p == 4) return nullptr;
  auto codes = codes_of(table);
  if (!codes) return nullptr;
  const Census census = renumber(*codes);
  return std::make_unique<LookedUp>(std::move(table), std::move(*codes), census.variety, measure);
}

}  // namespace farlink
