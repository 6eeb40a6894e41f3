#include "linkage/single_merges.hpp"

#include <algorithm>
#include <functional>

#include "linkage/members.hpp"
#include "sort.hpp"

namespace farlink {
namespace {

// The clusters that join at one height make a group. By the tie rule, its lowest cluster takes in
// the others one at a time: always the lowest of those that it has reached.
class Levels {
 public:
  Levels(const Proximity& proximity, int n, bool true_pairs, const Progress& progress)
      : proximity_(proximity),
        true_pairs_(true_pairs),
        progress_(progress),
        members_(n),
        groups_(n),
        first_end_(n, -1),
        reached_(n),
        merges_(n - 1) {}

  // Takes every edge of the next height.
  [[gnu::noinline]] void join(std::span<Key> edges) {
    level_ = edges[0].distance;
    if (edges.size() == 1) {
      return merge(members_.find(edges[0].low), members_.find(edges[0].high), false);
    }
    const std::vector<Ranked> clusters = group_clusters(edges);
    for (auto first = clusters.begin(); first != clusters.end();) {
      const auto last = std::find_if(first, clusters.end(),
                                     [&](Ranked other) { return other.rank != first->rank; });
      grow({first, last}, edges);
      first = last;
    }
  }

  std::vector<Merge> merges() && { return std::move(merges_); }

 private:
  static int& cluster_at(std::span<Key> edges, int end) {
    return end % 2 == 0 ? edges[end / 2].low : edges[end / 2].high;
  }

  // Renames the edges' ends by their clusters, and lists those clusters, ranked by their group.
  std::vector<Ranked> group_clusters(std::span<Key> edges) {
    next_end_ = std::vector<int>(2 * edges.size());
    std::vector<Ranked> clusters;
    for (int end = 0; end < std::ssize(next_end_); ++end) {
      int& cluster = cluster_at(edges, end);
      cluster = members_.find(cluster);
      if (first_end_[cluster] < 0) clusters.push_back({0, cluster});
      next_end_[end] = std::exchange(first_end_[cluster], end);
      reached_[cluster] = 0;
    }
    for (const Key& edge : edges) groups_.join(groups_.find(edge.low), groups_.find(edge.high));
    for (Ranked& cluster : clusters) cluster.rank = groups_.find(cluster.index);
    stable_sort_by_rank(clusters);
    return clusters;
  }

  void grow(std::span<const Ranked> group, std::span<Key> edges) {
    int rows = 0;
    for (const Ranked& cluster : group) rows += members_.size(cluster.index);
    const bool look_up = !true_pairs_ || rows <= kMostTiedRows;
    const int lowest = static_cast<int>(group[0].rank);
    unreached_ = static_cast<int>(group.size());
    targets_.reset();
    reach(lowest);
    while (!frontier_.empty()) {
      std::ranges::pop_heap(frontier_, std::greater{});
      const int cluster = frontier_.back();
      frontier_.pop_back();
      for (int end = std::exchange(first_end_[cluster], -1); end >= 0; end = next_end_[end]) {
        if (true_pairs_ || group.size() == 2) reach(cluster_at(edges, end ^ 1));
      }
      if (look_up && unreached_ > 0) reach_from(cluster, group);
      // Until the last, another cluster of the group is always as close.
      if (cluster != lowest) merge(lowest, cluster, !frontier_.empty());
    }
  }

  void reach(int cluster) {
    if (std::exchange(reached_[cluster], 1) != 0) return;
    --unreached_;
    frontier_.push_back(cluster);
    std::ranges::push_heap(frontier_, std::greater{});
  }

  [[gnu::noinline]] void reach_from(int cluster, std::span<const Ranked> group) {
    if (!targets_ || 4 * unreached_ < 3 * listed_) {
      target_rows_.clear();
      for (const Ranked& other : group) {
        if (reached_[other.index] == 0) members_.append_rows(other.index, target_rows_);
      }
      targets_ = proximity_.targets(target_rows_);
      distances_ = std::vector<double>(target_rows_.size());
      listed_ = unreached_;
    }
    std::vector<int> rows;
    members_.append_rows(cluster, rows);
    const int count = static_cast<int>(target_rows_.size());
    for (const int row : rows) {
      if (unreached_ == 0) return;
      targets_->distances(row, 0, count, distances_.data());
      for (int t = 0; t < count; ++t) {
        if (distances_[t] == level_) reach(members_.find(target_rows_[t]));
      }
      progress_(static_cast<double>(done_) / std::ssize(merges_));
    }
  }

  void merge(int a, int b, bool tied) {
    merges_[done_++] = {Key::of(level_, a, b), tied};
    members_.join(a, b);
  }

  const Proximity& proximity_;
  bool true_pairs_;
  Progress progress_;
  Members members_;
  DisjointSets groups_;  // as members_, but a level ahead, and without the merges that had no tie
  double level_ = 0;

  // Each cluster's edges at this height, as a linked list. Edge e has the ends 2e and 2e + 1.
  std::vector<int> first_end_;
  std::vector<int> next_end_;

  std::vector<int> reached_;
  std::vector<int> frontier_;  // a heap of the clusters that are reached but not taken in
  int unreached_ = 0;

  // The rows of the `listed_` clusters that were unreached when the list was made.
  std::vector<int> target_rows_;
  std::unique_ptr<Targets> targets_;
  std::vector<double> distances_;
  int listed_ = 0;

  std::vector<Merge> merges_;
  int done_ = 0;
};

}  // namespace

std::vector<Merge> single_merges(const Proximity& proximity, std::vector<Key> edges,
                                 bool true_pairs, const Progress& progress) {
  sort_by_distance(edges);
  Levels levels(proximity, static_cast<int>(edges.size()) + 1, true_pairs, progress);
  for (auto first = edges.begin(); first != edges.end();) {
    const auto last = std::find_if(first, edges.end(),
                                   [&](Key edge) { return edge.distance != first->distance; });
    levels.join({first, last});
    first = last;
  }
  return std::move(levels).merges();
}

void sort_by_distance(std::vector<Key>& edges) {
  std::vector<Ranked> ranking(edges.size());
  for (int e = 0; e < std::ssize(edges); ++e) ranking[e] = {rank_of(edges[e].distance), e};
  stable_sort_by_rank(ranking);
  std::vector<Key> sorted(edges.size());
  for (std::size_t e = 0; e < edges.size(); ++e) sorted[e] = edges[ranking[e].index];
  edges = std::move(sorted);
}

}  // namespace farlink
