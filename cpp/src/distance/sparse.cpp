#include <algorithm>

#include "distance/kernels.hpp"
#include "distance/metrics.hpp"
#include "distance/rows.hpp"
#include "distance/squares.hpp"
#include "search/duplicates.hpp"

namespace farlink {
namespace {

// Rough costs in nanoseconds: of a pair, of each column in which both its rows are not 0, and of
// each column of a pair of dense rows.
constexpr double kPair = 1;
constexpr double kSharedColumn = 1;
constexpr double kDenseColumn = 0.03;

// Below this, 1 less a sum of products has lost too many digits.
constexpr double kLeastDistance = 1e-7;

// Lists of values with their places, end to end: the rows of a sparse matrix, or its columns.
struct Lists {
  std::vector<int> starts;
  std::vector<int> places;
  std::vector<double> values;
};

[[gnu::noinline]] void count_nonzeros(std::span<const double> row, int* counts) {
  for (const double x : row) *counts++ += x != 0 ? 1 : 0;
}

class SparseCosine final : public Proximity {
 public:
  SparseCosine(Observations table, double pair_cost)
      : table_(std::move(table)), pair_cost_(pair_cost) {
    rows_.starts.push_back(0);
    for (int i = 0; i < table_.n; ++i) add_row(row_of(table_, i));
  }

  [[nodiscard]] int size() const override { return table_.n; }
  [[nodiscard]] std::unique_ptr<Targets> targets(std::span<const int> rows) const override;
  [[nodiscard]] double pair_cost() const override { return pair_cost_; }
  [[nodiscard]] std::vector<int> first_copies() const override {
    return farlink::first_copies(table_);
  }
  [[nodiscard]] const Observations* table() const override { return &table_; }

 private:
  class Index;

  [[gnu::noinline]] void add_row(std::span<double> row) {
    const int start = rows_.starts.back();
    for (int k = 0; k < table_.d; ++k) {
      if (row[k] == 0) continue;
      rows_.places.push_back(k);
      rows_.values.push_back(row[k]);
    }
    rows_.starts.push_back(static_cast<int>(rows_.values.size()));
    normalise(std::span(rows_.values).subspan(start), Metric::cosine);
    for (int at = start; at < rows_.starts.back(); ++at) row[rows_.places[at]] = rows_.values[at];
  }

  Observations table_;  // rows of length 1
  Lists rows_;
  double pair_cost_;
};

// Lists the targets by column, so that a source meets only those that share one with it.
class SparseCosine::Index final : public Targets {
 public:
  Index(const SparseCosine& owner, std::span<const int> targets)
      : owner_(owner), targets_(targets.begin(), targets.end()) {
    const Lists& rows = owner.rows_;
    std::vector<int>& starts = columns_.starts = std::vector<int>(owner.table_.d + 1);
    for (const int row : targets) {
      for (int at = rows.starts[row]; at < rows.starts[row + 1]; ++at) ++starts[rows.places[at]];
    }
    for (int k = 0; k < owner.table_.d; ++k) starts[k + 1] += starts[k];
    columns_.places = std::vector<int>(starts.back());
    columns_.values = std::vector<double>(starts.back());
    for (int t = static_cast<int>(targets.size()) - 1; t >= 0; --t) {
      for (int at = rows.starts[targets[t]]; at < rows.starts[targets[t] + 1]; ++at) {
        const int to = --starts[rows.places[at]];
        columns_.places[to] = t;
        columns_.values[to] = rows.values[at];
      }
    }
  }

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    for (const int source : sources) {
      multiply(source, first, last, out);
      finish(source, first, last, out);
      out += stride;
    }
  }

 private:
  [[gnu::noinline]] void multiply(int source, int first, int last, double* sums) const {
    const Lists& rows = owner_.rows_;
    const int* places = columns_.places.data();
    const double* values = columns_.values.data();
    std::fill(sums + first, sums + last, 0);
    for (int at = rows.starts[source]; at < rows.starts[source + 1]; ++at) {
      const double x = rows.values[at];
      const int* start = &columns_.starts[rows.places[at]];
      const int* end = places + start[1];
      for (const int* t = std::lower_bound(places + start[0], end, first); t < end && *t < last;
           ++t)
        sums[*t] += x * values[t - places];
    }
  }

  [[gnu::noinline]] void finish(int source, int first, int last, double* sums) const {
    const Observations& table = owner_.table_;
    for (int t = first; t < last; t += 2) {
      const int next = std::min(t + 1, last - 1);
      Doubles distances = 1 - Doubles{sums[t], sums[next]};
      if (const auto unsure = distances < kLeastDistance; any(unsure)) [[unlikely]] {
        const Doubles squares = squares_from(table.row(source), table.row(targets_[t]),
                                             table.row(targets_[next]), table.d);
        distances = unsure ? squares * 0.5 : distances;
      }
      distances = metrics::without_noise(distances);
      sums[t] = distances[0];
      sums[next] = distances[1];
    }
  }

  const SparseCosine& owner_;
  std::vector<int> targets_;
  Lists columns_;
};

std::unique_ptr<Targets> SparseCosine::targets(std::span<const int> rows) const {
  return std::make_unique<Index>(*this, rows);
}

}  // namespace

std::unique_ptr<Proximity> sparse_cosine(Observations& table) {
  // A sample of the rows tells how many columns two of them share.
  const int step = table.n / 256 + 1;
  std::vector<int> counts(table.d);
  double sampled = 0;
  for (int i = 0; i < table.n; i += step, ++sampled)
    count_nonzeros(row_of(table, i), counts.data());
  double cost = kPair;
  for (const int count : counts) cost += kSharedColumn * count * count / (sampled * sampled);
  if (cost > kDenseColumn * table.d) return nullptr;
  return std::make_unique<SparseCosine>(std::move(table), cost);
}

}  // namespace farlink
