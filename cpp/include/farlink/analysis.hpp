#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "farlink/data.hpp"
#include "farlink/method.hpp"
#include "farlink/progress.hpp"
#include "farlink/shared_job.hpp"
#include "farlink/tree.hpp"

// The evidence for a tree. `method` is the one that made it. Only a tree's n, left, right and
// height are read, and they are checked first. Groups are numbered from 1. Every call throws Error
// for bad input.
namespace farlink {

// With more rows than `size`, a quadratic measure is estimated from about that many.
struct Sampling {
  int size;
  std::uint32_t seed;
};

struct Correlation {
  double value;  // NaN if either side is constant
  int rows_used;
};

// Pearson's correlation between the distance of two rows and the height at which they join.
Correlation cophenetic_correlation(Data data, const Method& method, const Tree& tree,
                                   Sampling sampling, const Progress& progress = {});

// Pearson's correlation between the heights at which two rows join in one tree and in another.
Correlation tree_correlation(const Tree& a, const Tree& b, Sampling sampling,
                             const Progress& progress = {});

// The adjusted Rand index (Hubert and Arabie): 1 for the same groups, about 0 for unrelated ones.
double cut_agreement(std::span<const int> a, std::span<const int> b);

struct Silhouette {
  double mean;
  std::vector<double> by_group;  // group g at g - 1; NaN for a number that no row has
  std::vector<double> by_row;    // NaN for a row outside the sample
  int rows_used;
};

// Rousseeuw's silhouette widths, for two or more groups. A row alone in its group has width 0.
Silhouette silhouette(Data data, const Method& method, std::span<const int> groups,
                      Sampling sampling, const Progress& progress = {});

inline constexpr int kMaxProfileGroups = 200;

struct SilhouetteProfile {
  std::vector<double> mean;  // for k groups at k - 2
  int rows_used;
};

// The mean silhouette of each cut into 2 to min(max_k, n - 1) groups, from one pass over the pairs.
SilhouetteProfile silhouette_profile(Data data, const Method& method, const Tree& tree, int max_k,
                                     Sampling sampling, const Progress& progress = {});

inline constexpr int kMaxReplicates = 10000;

struct Bootstrap {
  int replicates;
  std::uint32_t seed;
};

// For each merge, the share of trees from resampled columns that have a cluster of the same rows.
std::vector<double> bootstrap_support(Data data, const Method& method, const Tree& tree,
                                      Bootstrap bootstrap, const Progress& progress = {});

// The same, for several cores.
class BootstrapJob : public SharedJob {
 public:
  static std::unique_ptr<BootstrapJob> make(Data data, const Method& method, const Tree& tree,
                                            Bootstrap bootstrap);
  [[nodiscard]] virtual std::vector<double> support() const = 0;
};

inline constexpr int kMaxOrderedRows = 10000;

// Of all the orders in which the tree can be drawn, one with the least sum of distances between
// neighbouring rows.
std::vector<int> optimal_leaf_order(Data data, const Method& method, const Tree& tree,
                                    const Progress& progress = {});

struct FarthestPair {
  int left;  // a row of the merge's left branch
  int right;
  double distance;
};

// Two rows, one from each branch of a merge, that are as far apart as any.
FarthestPair farthest_pair(Data data, const Method& method, const Tree& tree, int merge,
                           const Progress& progress = {});

// Every distance that `cluster` would read, condensed.
std::vector<double> all_distances(Data data, const Method& method, const Progress& progress = {});

struct DominantColumn {
  int column;
  double share;  // of the summed variance of the columns
};

// The column, if any, whose spread all but decides the distances under this method.
std::optional<DominantColumn> dominant_column(const Data& data, const Method& method);

}  // namespace farlink
