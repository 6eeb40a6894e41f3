#include "farlink/steps.hpp"

#include <algorithm>
#include <numeric>

#include "distance/proximity.hpp"
#include "farlink/cluster.hpp"
#include "farlink/error.hpp"
#include "linkage/clink.hpp"
#include "linkage/naive.hpp"
#include "linkage/single_merges.hpp"
#include "linkage/slink.hpp"

namespace farlink {
namespace {

std::unique_ptr<Proximity> small_proximity(const Data& data, const Method& method) {
  auto proximity = make_proximity(data, method);
  if (proximity->size() > kMostReplayedRows) {
    throw Error{.code = "too-large",
                .message = "Steps are kept for at most {value} rows. Use fewer.",
                .value = kMostReplayedRows};
  }
  return proximity;
}

Stage stage_before(const NaiveScheme& scheme, int r, int s) {
  Stage stage;
  const auto mark = [&](int a, int b) {
    stage.smallest.push_back(a);
    stage.smallest.push_back(b);
  };
  mark(r, s);
  const double level = scheme.distance(r, s);
  const std::vector<int>& clusters = scheme.clusters();
  for (auto a = clusters.begin(); a != clusters.end(); ++a) {
    for (auto b = a + 1; b != clusters.end(); ++b) {
      const double entry = scheme.distance(*a, *b);
      stage.distances.push_back(entry);
      // The fast algorithms round differently, so a tied mean may lie a last digit below the level.
      if (entry <= level && (*a != r || *b != s)) mark(*a, *b);
    }
  }
  return stage;
}

// A maximum or a minimum is one of its terms, so two members stand exactly this far apart.
std::vector<int> members_apart(const Proximity& proximity, const std::vector<int>& cluster_of,
                               int r, int s, double distance) {
  for (int i = r; i < proximity.size(); ++i) {
    for (int j = s; cluster_of[i] == r && j < proximity.size(); ++j) {
      if (cluster_of[j] == s && proximity.between(i, j) == distance) return {i, j};
    }
  }
  return {};
}

// Gives the centres of r and s, and moves that of r to where the merged cluster's lies.
std::vector<double> merge_centres(Observations& centres, int r, int s, double share_of_s) {
  const int d = centres.d;
  std::vector<double> both(2 * static_cast<std::size_t>(d));
  for (int k = 0; k < d; ++k) {
    both[k] = centres.row(r)[k];
    both[d + k] = centres.row(s)[k];
    centres.row(r)[k] += share_of_s * (both[d + k] - both[k]);
  }
  return both;
}

}  // namespace

MergeReplay replay_merges(const Data& data, const Method& method) {
  if (method.algorithm == Algorithm::clink) {
    throw Error{"bad-option", "CLINK inserts items, so it has no merges to replay."};
  }
  const auto proximity = small_proximity(data, method);
  MergeReplay replay{cluster(data, method)};
  const Tree& tree = replay.tree;
  const Linkage linkage = method.linkage;
  NaiveScheme scheme(*proximity, linkage);
  Data centres = data;

  // The name of the cluster that each node of the tree is now in.
  std::vector<int> cluster_of(2 * tree.n - 1);
  std::iota(cluster_of.begin(), cluster_of.end(), 0);

  replay.stages = std::vector<Stage>(tree.n - 1);
  for (int m = 0; m + 1 < tree.n; ++m) {
    const int r = std::min(cluster_of[tree.left[m]], cluster_of[tree.right[m]]);
    const int s = std::max(cluster_of[tree.left[m]], cluster_of[tree.right[m]]);
    Stage& stage = replay.stages[m] = stage_before(scheme, r, s);

    if (linkage == Linkage::complete || linkage == Linkage::single) {
      stage.deciding_rows = members_apart(*proximity, cluster_of, r, s, scheme.distance(r, s));
    } else if (auto* points = std::get_if<Observations>(&centres);
               points && is_geometric(linkage)) {
      const double share = linkage == Linkage::median ? 0.5 : 1.0 * scheme.size(s) / tree.size[m];
      stage.centres = merge_centres(*points, r, s, share);
    }

    scheme.merge(r, s);
    std::ranges::replace(cluster_of, s, r);
    cluster_of[tree.n + m] = r;
  }
  return replay;
}

InsertionReplay replay_insertions(const Data& data, const Method& method) {
  if (method.algorithm != Algorithm::clink && method.algorithm != Algorithm::slink) {
    throw Error{"bad-option", "Only CLINK and SLINK insert items. Replay the merges instead."};
  }
  const auto proximity = small_proximity(data, method);
  const int n = proximity->size();
  const Insertion insert = method.algorithm == Algorithm::slink ? slink_insert : clink_insert;

  Method exact = method;
  exact.algorithm = Algorithm::automatic;
  InsertionReplay replay{cluster(data, exact), std::vector<Inserted>(n)};

  PointerRepresentation arrays;
  for (int item = 0; item < n; ++item) {
    std::vector<double> distances(item);
    for (int i = 0; i < item; ++i) distances[i] = proximity->between(i, item);
    std::vector<double> reach = distances;
    insert(arrays, reach);
    if (insert != clink_insert) reach.clear();
    const std::vector<Merge> merges = insert == clink_insert
                                          ? arrays.merges()
                                          : single_merges(*proximity, arrays.edges(), false, {});
    replay.items[item] = {std::move(distances), std::move(reach), arrays.pointer, arrays.height,
                          build_tree(item + 1, merges)};
  }
  return replay;
}

}  // namespace farlink
