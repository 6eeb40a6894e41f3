#include "complete/spatial.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "complete/chain.hpp"
#include "complete/farthest.hpp"
#include "distance/squares.hpp"
#include "search/box_tree.hpp"
#include "search/kd_order.hpp"
#include "search/moments.hpp"

namespace farlink {
namespace {

// The tree is built afresh for each epoch. Within one, a merged cluster keeps the entry of its
// larger part: still a lower bound, but a weaker one. So only this many parts may merge.
constexpr int kMostParts = 8;

class Space final : public Neighbourhoods, BoxTree::Visitor {
 public:
  Space(const Proximity& proximity, Groups groups, Forest& forest, double round_cost)
      : proximity_(proximity),
        table_(*proximity.points()),
        forest_(forest),
        round_cost_(round_cost),
        resolution_(proximity.squared_resolution() + kLeastSureSquare),
        moments_(table_, groups.rows),
        clusters_(std::move(groups.clusters)),
        extents_(clusters_.size()),
        members_(std::move(groups.rows)),
        points_{.n = static_cast<int>(members_.size()), .d = table_.d},
        centre_(points_.d + 1) {
    for (int slot = 0; slot < points_.n; ++slot) extents_[slot] = {slot, 1, 1};
  }

  // Merges each cluster about once. Returns false if it gave up.
  bool run_epoch(const Progress& progress) {
    build_tree();
    const int count = forest_.cluster_count();
    epoch_ = {.clusters = count, .work_before = farthest_.work()};
    Chain chain(*this, std::move(clusters_), forest_);
    for (int slot = 0; slot < count && !epoch_.given_up; ++slot) {
      if (chain.state(slot) == Chain::State::fresh) chain.settle(slot);
      if (slot % 64 == 0) progress(1.0 * slot / count);
    }
    clusters_ = std::move(chain).clusters();
    if (forest_.cluster_count() > 0.75 * count) most_parts_ *= 2;
    return !epoch_.given_up;
  }

 private:
  struct Extent {
    int first;  // in `members_`
    int size;
    int parts;  // 0 once the cluster is gone
  };

  std::span<int> members_of(int slot) {
    return {&members_[extents_[slot].first], static_cast<std::size_t>(extents_[slot].size)};
  }

  // Whether this epoch is set to cost more than a round, or ties are filling memory.
  [[nodiscard]] bool is_wasteful() const {
    const double d = points_.d;
    const double cost = epoch_.blocks * (6 + 1.2 * d) + epoch_.visits * 20 +
                        static_cast<double>(farthest_.work() - epoch_.work_before) * (1 + 0.3 * d);
    const double done = 1 - 1.0 * forest_.cluster_count() / epoch_.clusters;
    return cost > round_cost_ * (done + 0.04) || forest_.rival_count() > 64.0 * points_.n;
  }

  [[gnu::noinline]] void build_tree() {
    std::vector<int> live;
    for (int slot = 0; slot < std::ssize(extents_); ++slot) {
      if (extents_[slot].parts > 0) live.push_back(slot);
    }
    const int d = points_.d;
    std::vector<float> entries(live.size() * (d + 1) + 3);
    for (std::size_t i = 0; i < live.size(); ++i) moments_.write(live[i], &entries[i * (d + 1)]);
    std::vector<int> order =
        kd_order(entries.data(), static_cast<int>(live.size()), d, d + 1, BoxTree::kWidth);
    tree_.emplace(entries.data(), d, order);
    for (int& slot : order) slot = live[slot];
    renumber(order);
  }

  // Neighbours in space become neighbours in memory.
  void renumber(std::span<const int> slots) {
    std::vector<Cluster> clusters(slots.size());
    std::vector<Extent> extents(slots.size());
    std::vector<int> members;
    members.reserve(4 * static_cast<std::size_t>(points_.n));
    std::vector<double> values(static_cast<std::size_t>(points_.n) * points_.d);
    const Observations& source = points_.values.empty() ? table_ : points_;
    double* to = values.data();
    for (std::size_t i = 0; i < slots.size(); ++i) {
      clusters[i] = clusters_[slots[i]];
      extents[i] = {static_cast<int>(members.size()), extents_[slots[i]].size, 1};
      for (const int row : members_of(slots[i])) {
        members.push_back(static_cast<int>(members.size()));
        for (int k = 0; k < points_.d; ++k) *to++ = source.row(row)[k];
      }
    }
    moments_.keep(slots);
    clusters_ = std::move(clusters);
    extents_ = std::move(extents);
    members_ = std::move(members);
    points_.values = std::move(values);
  }

  void find_nearest(int slot, Candidate known, std::vector<Candidate>& found) override {
    epoch_.given_up = is_wasteful();
    if (extents_[slot].parts >= most_parts_ || epoch_.given_up) return;
    query_ = {slot, known.slot, moments_.slack(slot), kInfinity, 1e38F, &found};
    if (known.slot >= 0) admit(known);
    moments_.write(slot, centre_.data());
    epoch_.blocks += tree_->search(centre_.data(), slot, query_.reach, *this);
  }

  float visit(int slot) override {
    if (slot != query_.known) {
      ++epoch_.visits;
      const double square =
          farthest_.between(members_of(query_.slot), members_of(slot), query_.limit);
      if (square <= query_.limit) admit({slot, square});
    }
    return query_.reach;
  }

  // Keeps every cluster whose square could round to the least distance.
  void admit(Candidate neighbour) {
    const double limit = neighbour.measure * (1 + 1e-12) + resolution_;
    if (limit < query_.limit) {
      query_.limit = limit;
      query_.reach = moments_.reach(query_.slot, query_.slack, limit);
      std::erase_if(*query_.found, [&](Candidate other) { return other.measure > limit; });
    }
    query_.found->push_back(neighbour);
  }

  [[nodiscard]] double distance(double square) const override {
    return proximity_.from_squared(square);
  }

  int merge(int a, int b) override {
    if (extents_[a].size < extents_[b].size) std::swap(a, b);
    const Extent merged{static_cast<int>(members_.size()), extents_[a].size + extents_[b].size,
                        extents_[a].parts + extents_[b].parts};
    for (const Extent part : {extents_[a], extents_[b]}) {
      for (int i = 0; i < part.size; ++i) members_.push_back(int{members_[part.first + i]});
    }
    moments_.merge(a, b, 1.0 * extents_[a].size / merged.size);
    extents_[a] = merged;
    extents_[b].parts = 0;
    tree_->remove(b);
    return a;
  }

  struct Query {
    int slot;
    int known;
    double slack;
    double limit;
    float reach;
    std::vector<Candidate>* found;
  };

  struct Epoch {
    int clusters;
    std::int64_t work_before;
    double blocks;
    double visits;
    bool given_up;
  };

  const Proximity& proximity_;
  const Observations& table_;
  Forest& forest_;
  double round_cost_;
  double resolution_;
  Moments moments_;
  std::vector<Cluster> clusters_;
  std::vector<Extent> extents_;
  std::vector<int> members_;  // rows of `points_`
  Observations points_;
  Farthest farthest_{points_};
  std::optional<BoxTree> tree_;
  std::vector<float> centre_;
  Query query_{};
  int most_parts_ = kMostParts;
  Epoch epoch_{};
};

}  // namespace

void merge_in_space(const Proximity& proximity, double round_cost, Forest& forest,
                    Progress& progress) {
  // Each epoch leaves about a third of the clusters, and takes about a third of the time left.
  constexpr double kShare = 0.35;
  Space space(proximity, forest.groups(), forest, round_cost);
  while (forest.cluster_count() > 1 && space.run_epoch(progress.stage(0, kShare))) {
    progress = progress.stage(kShare, 1);
  }
}

}  // namespace farlink
