#include <algorithm>
#include <cstring>
#include <numeric>
#include <optional>
#include <string_view>
#include <utility>

#include "analysis/leaves.hpp"
#include "analysis/sample.hpp"
#include "distance/proximity.hpp"
#include "farlink/analysis.hpp"
#include "farlink/cluster.hpp"
#include "farlink/error.hpp"

namespace farlink {
namespace {

// How many draws may leave a distance undefined, for each replicate that is wanted.
constexpr int kFailuresPerReplicate = 10;

constexpr int kMostTiles = 256;
// Rough costs in nanoseconds: of linking a pair and a row, and of the least job worth sharing.
constexpr double kLinkedPair = 2;
constexpr double kLinkedRow = 1000;
constexpr double kSharedJob = 1.5e8;

int columns_of(const Data& data) {
  if (const auto* codes = std::get_if<Codes>(&data)) return codes->d;
  const auto* table = std::get_if<Observations>(&data);
  return table != nullptr ? table->d : 0;
}

// One seeded series of draws. Every core walks the same series, and skips those of the others.
class Draws {
 public:
  Draws(const Data& table, int n, std::uint32_t seed)
      : table_(table), seed_(seed), random_(seed), rows_(n), copies_(columns_of(table)) {}

  [[gnu::noinline]] void go_to(int draw) {
    if (made_ == 0 || made_ > draw) {
      random_ = Random(seed_);
      std::iota(rows_.begin(), rows_.end(), 0);
      made_ = 0;
    }
    for (; made_ <= draw; ++made_) {
      // In a fixed order, the tie rule would lend support to clusters that only row order makes.
      random_.shuffle(rows_);
      std::ranges::fill(copies_, 0);
      const int d = static_cast<int>(copies_.size());
      for (int column = 0; column < d; ++column) ++copies_[random_.below(d)];
    }
  }

  [[nodiscard]] std::span<const int> rows() const { return rows_; }

  // The rows in their drawn order, with d columns drawn with replacement. The columns keep their
  // order, so that the categorical ones stay last.
  [[nodiscard]] Data sample() const {
    if (const auto* codes = std::get_if<Codes>(&table_)) return drawn_from(*codes);
    const auto& table = *std::get_if<Observations>(&table_);
    Observations sample = drawn_from(table);
    sample.categorical = std::reduce(copies_.end() - table.categorical, copies_.end());
    return sample;
  }

 private:
  template <class Table>
  [[nodiscard, gnu::noinline]] Table drawn_from(const Table& table) const {
    Table sample{table.n, table.d, decltype(table.values)(table.values.size())};
    auto* out = sample.values.data();
    for (const int row : rows_) {
      for (int column = 0; column < table.d; ++column) {
        out = std::fill_n(out, copies_[column], table.row(row)[column]);
      }
    }
    return sample;
  }

  const Data& table_;
  std::uint32_t seed_;
  Random random_;
  int made_ = 0;
  std::vector<int> rows_;
  std::vector<int> copies_;  // of each column
};

// A draw can leave a row constant, empty or with no column in common with another.
std::optional<Tree> cluster_if_defined(Data table, const Method& method, const Progress& progress) {
  try {
    return cluster(std::move(table), method, progress);
  } catch (const Error& error) {
    if (std::string_view(error.code) != "undefined-distance") throw;
    return std::nullopt;
  }
}

// Finds the merge whose rows are a given run of leaves, in constant time (Day, 1985). No two right
// branches begin at the same leaf, and no two left branches end at the same leaf.
class Clusters {
 public:
  Clusters(const Tree& tree, const Leaves& leaves)
      : runs_(leaves.runs), by_first_(tree.n), by_last_(tree.n + 1) {
    for (int merge = 0; merge < tree.n - 1; ++merge) {
      const Run left = runs_[tree.left[merge]];
      by_last_[left.last] = tree.left[merge];
      by_first_[left.last] = tree.right[merge];
    }
    by_first_[0] = 2 * tree.n - 2;
  }

  // The id of the cluster, or -1.
  [[nodiscard]] int find(Run run) const {
    for (const int id : {by_first_[run.first], by_last_[run.last]}) {
      if (runs_[id] == run) return id;
    }
    return -1;
  }

 private:
  std::span<const Run> runs_;
  std::vector<int> by_first_;
  std::vector<int> by_last_;
};

// Adds 1 for each merge of the original tree that the replicate, whose leaf i is rows[i], has too.
[[gnu::noinline]] void count_shared(const Tree& replicate, std::span<const int> rows,
                                    const Leaves& leaves, const Clusters& clusters,
                                    std::span<int> counts) {
  const int n = replicate.n;
  std::vector<Run> spans(leaves.runs.size());
  for (int leaf = 0; leaf < n; ++leaf) spans[leaf] = leaves.runs[rows[leaf]];
  for (int merge = 0; merge < n - 1; ++merge) {
    const Run left = spans[replicate.left[merge]];
    const Run right = spans[replicate.right[merge]];
    const Run span{std::min(left.first, right.first), std::max(left.last, right.last)};
    spans[n + merge] = span;
    if (span.size() != replicate.size[merge]) continue;
    if (const int id = clusters.find(span); id >= 0) ++counts[id - n];
  }
}

Bytes bytes_of(std::span<const int> numbers) {
  const auto bytes = std::as_bytes(numbers);
  return {bytes.begin(), bytes.end()};
}

int number_at(std::span<const std::byte> bytes, std::size_t index) {
  int number = 0;
  std::memcpy(&number, &bytes[index * sizeof number], sizeof number);
  return number;
}

// Each scan makes as many further draws as there are replicates still wanted. A tile's result
// counts, for each merge, the replicates that have it. The root's count is that of the replicates.
class Replicates final : public BootstrapJob {
 public:
  Replicates(Data table, const Proximity& proximity, const Method& method, const Tree& tree,
             Bootstrap bootstrap)
      : table_(std::move(table)),
        method_(method),
        wanted_(bootstrap.replicates),
        cost_(tree.n * (kLinkedRow + tree.n * (kLinkedPair + proximity.pair_cost()) / 2)),
        leaves_(tree, proximity.size()),
        clusters_(tree, leaves_),
        draws_(table_, tree.n, bootstrap.seed),
        counts_(tree.n - 1) {}

  std::optional<Scan> advance(const Progress& progress) override {
    while (counts_.back() < wanted_) {
      const int done = counts_.back();
      first_ += count_;
      count_ = wanted_ - done;
      if (first_ - done > kFailuresPerReplicate * wanted_) {
        throw Error{"undefined-distance",
                    "Nearly every resampling of the columns leaves some distance undefined. Drop "
                    "the rows with fewest values, or choose another metric."};
      }
      Scan scan{bytes_of({{first_, count_}}), tiles(), 1.0 * done / wanted_, 1};
      if (count_ > 1 && count_ * cost_ >= kSharedJob) return scan;
      run_alone(scan, progress);
    }
    return std::nullopt;
  }

  void join(std::span<const std::byte> state) override {
    first_ = number_at(state, 0);
    count_ = number_at(state, 1);
  }

  Bytes run(int tile, const Progress& progress) override {
    const int first = first_ + tile * count_ / tiles();
    const int count = first_ + (tile + 1) * count_ / tiles() - first;
    std::vector<int> counts(counts_.size());
    for (int made = 0; made < count; ++made) {
      draws_.go_to(first + made);
      const Progress stage = progress.stage(1.0 * made / count, (made + 1.0) / count);
      if (const auto replicate = cluster_if_defined(draws_.sample(), method_, stage)) {
        count_shared(*replicate, draws_.rows(), leaves_, clusters_, counts);
        stage(1);
      }
    }
    return bytes_of(counts);
  }

  void accept(int /*tile*/, std::span<const std::byte> result) override {
    for (std::size_t merge = 0; merge < counts_.size(); ++merge) {
      counts_[merge] += number_at(result, merge);
    }
  }

  [[nodiscard]] std::vector<double> support() const override {
    std::vector<double> shares(counts_.begin(), counts_.end());
    for (double& share : shares) share /= wanted_;
    return shares;
  }

 private:
  [[nodiscard]] int tiles() const { return std::min(count_, kMostTiles); }

  Data table_;
  Method method_;
  int wanted_;
  double cost_;  // of a replicate
  Leaves leaves_;
  Clusters clusters_;
  Draws draws_;
  std::vector<int> counts_;
  int first_ = 0;  // the draws of the present scan
  int count_ = 0;
};

}  // namespace

std::unique_ptr<BootstrapJob> BootstrapJob::make(Data data, const Method& method, const Tree& tree,
                                                 Bootstrap bootstrap) {
  if (method.metric == Metric::greatcircle) {
    throw Error{"bad-option", "Bootstrap support resamples columns, and a place needs both."};
  }
  if (columns_of(data) < 2) {
    throw Error{"bad-option",
                "Bootstrap support resamples columns, so it needs a table with two or more."};
  }
  if (bootstrap.replicates < 1 || bootstrap.replicates > kMaxReplicates) {
    throw Error{.code = "bad-option",
                .message = "The number of replicates must be from 1 to {value}.",
                .value = kMaxReplicates};
  }
  // Faults in the data are reported now, while rows and columns still have their own numbers.
  const auto proximity = make_proximity(data, method);
  return std::make_unique<Replicates>(std::move(data), *proximity, method, tree, bootstrap);
}

std::vector<double> bootstrap_support(Data data, const Method& method, const Tree& tree,
                                      Bootstrap bootstrap, const Progress& progress) {
  const auto job = BootstrapJob::make(std::move(data), method, tree, bootstrap);
  while (const auto scan = job->advance(progress)) job->run_alone(*scan, progress);
  return job->support();
}

}  // namespace farlink
