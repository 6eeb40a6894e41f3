#include <algorithm>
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

// The rows in the given order, with d columns drawn with replacement. The columns keep their
// order, so that the categorical ones stay last.
[[gnu::noinline]] Observations resample(const Observations& table, std::span<const int> rows,
                                        Random& random) {
  std::vector<int> draws(table.d);
  for (int draw = 0; draw < table.d; ++draw) ++draws[random.below(table.d)];
  Observations sample{table.n, table.d, std::vector<double>(table.values.size()),
                      std::reduce(draws.end() - table.categorical, draws.end())};
  double* out = sample.values.data();
  for (const int row : rows) {
    for (int column = 0; column < table.d; ++column) {
      out = std::fill_n(out, draws[column], table.row(row)[column]);
    }
  }
  return sample;
}

// A draw can leave a row constant, empty or with no column in common with another.
std::optional<Tree> cluster_if_defined(Observations table, const Method& method,
                                       const Progress& progress) {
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
                                    std::span<double> counts) {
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

}  // namespace

std::vector<double> bootstrap_support(Data data, const Method& method, const Tree& tree,
                                      Bootstrap bootstrap, const Progress& progress) {
  const auto* table = std::get_if<Observations>(&data);
  if (table == nullptr || table->d < 2) {
    throw Error{"bad-option",
                "Bootstrap support resamples columns, so it needs a table with two or more."};
  }
  if (bootstrap.replicates < 1 || bootstrap.replicates > kMaxReplicates) {
    throw Error{.code = "bad-option",
                .message = "The number of replicates must be from 1 to {value}.",
                .value = kMaxReplicates};
  }
  // Faults in the data are reported now, while rows and columns still have their own numbers.
  const Leaves leaves(tree, make_proximity(*table, method)->size());
  const Clusters clusters(tree, leaves);

  Random random(bootstrap.seed);
  std::vector<int> rows(tree.n);
  std::iota(rows.begin(), rows.end(), 0);
  std::vector<double> support(tree.n - 1);
  const double wanted = bootstrap.replicates;
  for (int done = 0, failed = 0; done < bootstrap.replicates;) {
    // In a fixed order, the tie rule would lend support to clusters that only row order makes.
    random.shuffle(rows);
    const auto replicate = cluster_if_defined(resample(*table, rows, random), method,
                                              progress.stage(done / wanted, (done + 1) / wanted));
    if (replicate) {
      count_shared(*replicate, rows, leaves, clusters, support);
      progress(++done / wanted);
    } else if (++failed > kFailuresPerReplicate * bootstrap.replicates) {
      throw Error{"undefined-distance",
                  "Nearly every resampling of the columns leaves some distance undefined. Drop "
                  "the rows with fewest values, or choose another metric."};
    }
  }
  for (double& share : support) share /= wanted;
  return support;
}

}  // namespace farlink
