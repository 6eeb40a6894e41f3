#include "complete/forest.hpp"

#include <numeric>
#include <utility>

#include "packing.hpp"
#include "sort.hpp"

namespace farlink {

Groups Groups::in_order_of_size() const {
  std::vector<Ranked> ranking(size());
  for (int g = 0; g < size(); ++g) ranking[g] = {~std::uint64_t{rows_of(g).size()}, g};
  stable_sort_by_rank(ranking);
  Groups sorted = *this;
  for (int g = 0; g < size(); ++g) {
    const std::span<const int> members = rows_of(ranking[g].index);
    sorted.clusters[g] = clusters[ranking[g].index];
    sorted.starts[g + 1] = sorted.starts[g] + static_cast<int>(members.size());
    std::copy(members.begin(), members.end(), &sorted.rows[sorted.starts[g]]);
  }
  return sorted;
}

Forest::Forest(int n) : n_(n) {
  merges_.reserve(n - 1);
  children_.reserve(n - 1);
}

Groups Forest::groups() const {
  constexpr int kAbsorbed = -1;
  std::vector<int> group(n_);  // at first, a lower row of the same cluster
  std::iota(group.begin(), group.end(), 0);
  std::vector<int> node = group;
  for (int m = 0; m < std::ssize(merges_); ++m) {
    const Key& key = merges_[m].key;
    group[key.high] = m < duplicates_ ? kAbsorbed : key.low;
    if (m >= duplicates_) node[key.low] = n_ + m;
  }

  Groups groups{{std::vector<int>(n_ - duplicates_), std::vector<int>(cluster_count() + 2)},
                std::vector<Cluster>(cluster_count())};
  for (int row = 0, count = 0; row < n_; ++row) {
    if (group[row] == kAbsorbed) continue;
    if (group[row] == row) {
      groups.clusters[count] = {row, node[row]};
      group[row] = count++;
    } else {
      group[row] = group[group[row]];
    }
    ++groups.starts[group[row] + 2];
  }
  std::partial_sum(groups.starts.begin(), groups.starts.end(), groups.starts.begin());
  for (int row = 0; row < n_; ++row) {
    if (group[row] != kAbsorbed) groups.rows[groups.starts[group[row] + 1]++] = row;
  }
  groups.starts.pop_back();
  return groups;
}

void Forest::absorb(int original, int duplicate) {
  join({original, duplicate}, {duplicate, duplicate}, 0);
  ++duplicates_;
}

Cluster Forest::join(Cluster a, Cluster b, double height, bool tied) {
  const Key key = Key::of(height, a.name, b.name);
  merges_.push_back({key, tied});
  children_.push_back({a.node, b.node});
  return {key.low, n_ + static_cast<int>(merges_.size()) - 1};
}

void Forest::add_rivals(std::span<const int> nodes) {
  if (nodes.empty() || merges_.back().key.distance == 0) return;
  for (const int node : nodes) rivals_.push_back(node);
  rivalries_.push_back({static_cast<int>(merges_.size()) - 1, rivals_.size()});
}

void Forest::pack(Bytes& to) const {
  append_list(to, merges_);
  append_list(to, children_);
  append_list(to, rivalries_);
  append_list(to, rivals_);
}

void Forest::graft(std::span<const std::byte> packed, std::span<const Cluster> groups,
                   std::span<int> joined) {
  const auto merges = take_list<Merge>(packed);
  const auto children = take_list<Children>(packed);
  const auto node = [&](std::size_t theirs) {
    return theirs < groups.size() ? groups[theirs].node
                                  : joined[merges[theirs - groups.size()].key.high];
  };
  for (std::size_t m = 0; m < merges.size(); ++m) {
    const auto [height, low, high] = merges[m].key;
    if (joined[high] != 0) continue;
    joined[high] = join({groups[low].name, node(children[m].a)},
                        {groups[high].name, node(children[m].b)}, height)
                       .node;
  }
  // A tie shows at whichever of two merges was made first, and forests differ in that. So the
  // rivals of a repeated merge count too.
  for (const auto [merge, end] : take_list<Rivalry>(packed)) {
    rivalries_.push_back({node(groups.size() + merge) - n_, rivals_.size() + end});
  }
  for (const int rival : take_list<int>(packed)) rivals_.push_back(node(rival));
}

// A node is as close as the rivals if it is made of rivals alone. If such a node outlives the
// merge that saw them, that merge is tied. If it merges sooner at the same height, its own is.
void Forest::judge_ties() {
  std::vector<int> parent(n_ + merges_.size());
  for (int m = 0; m < std::ssize(merges_); ++m) parent[children_[m].a] = parent[children_[m].b] = m;

  std::vector<int> half_covered(merges_.size(), -1);  // by which rivalry
  std::size_t at = 0;
  for (int r = 0; r < std::ssize(rivalries_); ++r) {
    Merge& seen_by = merges_[rivalries_[r].merge];
    for (; at < rivalries_[r].end; ++at) {
      for (int m = parent[rivals_[at]];; m = parent[n_ + m]) {
        if (seen_by.key < merges_[m].key) {
          seen_by.tied = true;
          break;
        }
        if (merges_[m].key.distance == seen_by.key.distance) merges_[m].tied = true;
        if (std::exchange(half_covered[m], r) != r) break;
      }
    }
  }
}

std::vector<Merge> Forest::finish() {
  if (!rivalries_.empty()) judge_ties();
  children_ = std::vector<Children>();
  sort_merges(n_, merges_);
  return std::move(merges_);
}

}  // namespace farlink
