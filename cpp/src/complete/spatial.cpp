#include "complete/spatial.hpp"

#include <algorithm>
#include <cmath>

#include "complete/chain.hpp"
#include "complete/farthest.hpp"
#include "costs.hpp"
#include "packing.hpp"
#include "search/box_tree.hpp"
#include "search/kd_order.hpp"

namespace farlink {
namespace {

// The tree is built afresh for each epoch. Within one, a merged cluster keeps the entry of its
// larger part: still a lower bound, but a weaker one. So only this many parts may merge.
constexpr int kMostParts = 8;

// A chain that goes far into another core's part repeats its merges. One that stops at the border
// leaves clusters there which block their neighbours for many epochs.
constexpr int kMostStepsAbroad = 3;

// An epoch gives up if it is this share of a round's cost behind, and that of a few merges, which
// counts among the last clusters. It gives up too if ties have filled this memory.
constexpr double kPatience = 0.04;
constexpr double kPatientMerges = 4;
constexpr double kMostRivalsPerRow = 64;

class Space final : public Neighbourhoods, Visitor {
 public:
  Space(const Proximity& proximity, Groups groups, Forest& forest, double round_cost)
      : ruler_(proximity),
        table_(*proximity.table()),
        forest_(forest),
        round_cost_(round_cost),
        resolution_(proximity.squared_resolution() + kLeastSureSquare),
        clusters_(std::move(groups.clusters)),
        extents_(clusters_.size()),
        members_(std::move(groups.rows)),
        points_{.n = static_cast<int>(members_.size()), .d = table_.d},
        entries_(clusters_.size() * (table_.d + 1)) {
    for (int slot = 0; slot < std::ssize(extents_); ++slot) {
      extents_[slot] = {groups.starts[slot], groups.starts[slot + 1] - groups.starts[slot], 1};
      find_moments(slot, table_);
    }
  }

  // Merges each cluster of a part about once, within it or across its border. Returns the cost of
  // its searches, which is infinite if it gave up.
  double run_epoch(Part part, const Progress& progress) {
    build_tree();
    const int count = forest_.cluster_count();
    const auto start = [&](std::int64_t index) {
      return static_cast<int>(count * index / part.of);
    };
    const int first = start(part.index);
    const int last = start(part.index + 1);
    epoch_ = {first, last, count, kPatience / part.of + kPatientMerges / count, farthest_.work()};
    Chain chain(*this, std::move(clusters_), forest_);
    for (int slot = first; slot < last && !epoch_.given_up; ++slot) {
      if (chain.state(slot) == Chain::State::fresh) chain.settle(slot);
      if (slot % 64 == 0) progress(1.0 * (slot - first) / (last - first));
    }
    clusters_ = std::move(chain).clusters();
    if (forest_.cluster_count() > 0.75 * count) most_parts_ *= 2;
    return epoch_.given_up ? kInfinity : spent();
  }

 private:
  struct Extent {
    int first;  // in `members_`
    int size;
    int parts;             // 0 once the cluster is gone
    int steps_abroad = 0;  // how far the last chain through it had come from this core's part
  };

  std::span<int> members_of(int slot) {
    return {&members_[extents_[slot].first], static_cast<std::size_t>(extents_[slot].size)};
  }

  // A cluster's centre, and then its variance. Between two clusters, the squared distance of the
  // centres plus both variances is the mean square, and so a lower bound on the largest.
  double* entry(int slot) { return &entries_[slot * (points_.d + std::size_t{1})]; }

  // Offsets from one member keep the errors small beside the cluster itself, however far out it is.
  [[gnu::noinline]] void find_moments(int slot, const Observations& points) {
    const std::span<const int> members = members_of(slot);
    const double share = 1.0 / static_cast<double>(members.size());
    const int d = points.d;
    const double* first = points.row(members[0]);
    double* centre = entry(slot);
    double variance = 0;
    for (int k = 0; k < d; k += 2) {
      const int next = std::min(k + 1, d - 1);
      const Doubles origin{first[k], first[next]};
      Doubles sum{};
      Doubles squares{};
      for (const int row : members.subspan(1)) {
        const Doubles offset = Doubles{points.row(row)[k], points.row(row)[next]} - origin;
        sum += offset;
        squares += offset * offset;
      }
      store(centre + k, origin + sum * share);
      squares = (squares - sum * sum * share) * share;
      variance += squares[0] + (next > k ? squares[1] : 0);
    }
    centre[d] = greater(variance, 0.0);
  }

  [[nodiscard]] double spent() const {
    const double d = points_.d;
    return epoch_.blocks * cost::tree_block(d) + epoch_.visits * cost::kVisit +
           static_cast<double>(farthest_.work() - epoch_.work_before) * cost::lone_pair(d);
  }

  [[nodiscard]] bool is_wasteful() const {
    const double done = 1 - 1.0 * forest_.cluster_count() / epoch_.clusters;
    return spent() > round_cost_ * (done + epoch_.patience) ||
           forest_.rival_count() > kMostRivalsPerRow * points_.n;
  }

  [[gnu::noinline]] void build_tree() {
    const int d = points_.d;
    std::vector<int> live;
    for (int slot = 0; slot < std::ssize(extents_); ++slot) {
      if (extents_[slot].parts == 0) continue;
      double* to = entry(static_cast<int>(live.size()));
      for (int k = 0; k <= d; ++k) to[k] = entry(slot)[k];
      live.push_back(slot);
    }
    std::vector<int> order = kd_order(entry(0), static_cast<int>(live.size()), d, BoxTree::kWidth);
    tree_ = box_tree(entry(0), d, order);
    std::vector<double> entries(live.size() * (d + 1));
    double* to = entries.data();
    for (int& slot : order) {
      for (int k = 0; k <= d; ++k) *to++ = entry(slot)[k];
      slot = live[slot];
    }
    entries_ = std::move(entries);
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
    clusters_ = std::move(clusters);
    extents_ = std::move(extents);
    members_ = std::move(members);
    points_.values = std::move(values);
  }

  void find_nearest(int slot, Candidate known, std::vector<Candidate>& found) override {
    epoch_.given_up = is_wasteful();
    if (extents_[slot].parts >= most_parts_ || epoch_.given_up) return;
    int& steps = extents_[slot].steps_abroad;
    if (!epoch_.owns(slot) && known.slot >= 0) steps = extents_[known.slot].steps_abroad + 1;
    if (steps > kMostStepsAbroad) return;
    const double* centre = entry(slot);
    double square = 0;
    for (int k = 0; k < points_.d; ++k) square += centre[k] * centre[k];
    // Rounding has moved each centre by up to 2⁻⁵³ of its length.
    search_ = {slot, known.slot, std::sqrt(square) * 0x1p-51, kInfinity, kLongestReach, &found};
    if (known.slot >= 0) admit(known);
    Query query{centre, slot, search_.reach, 0, *this};
    tree_->search(query);
    epoch_.blocks += query.blocks;
  }

  double visit(int slot) override {
    if (slot != search_.known) {
      ++epoch_.visits;
      const double measure =
          farthest_.between(members_of(search_.slot), members_of(slot), search_.limit);
      if (measure <= search_.limit) admit({slot, measure});
    }
    return search_.reach;
  }

  // Keeps every cluster whose measure could round to the least distance.
  void admit(Candidate neighbour) {
    const double limit = neighbour.measure * (1 + 1e-12) + resolution_;
    if (limit < search_.limit) {
      const double distance = std::sqrt(ruler_.square_within(limit)) + search_.slack;
      search_.limit = limit;
      search_.reach = distance * distance * (1 + 1e-6) - entry(search_.slot)[points_.d];
      std::erase_if(*search_.found, [&](Candidate other) { return other.measure > limit; });
    }
    search_.found->push_back(neighbour);
  }

  [[nodiscard]] double distance(double measure) const override { return ruler_.distance(measure); }

  int merge(int a, int b) override {
    if (extents_[a].size < extents_[b].size) std::swap(a, b);
    const Extent merged{static_cast<int>(members_.size()), extents_[a].size + extents_[b].size,
                        extents_[a].parts + extents_[b].parts};
    for (const Extent part : {extents_[a], extents_[b]}) {
      for (int i = 0; i < part.size; ++i) members_.push_back(int{members_[part.first + i]});
    }
    extents_[a] = merged;
    find_moments(a, points_);
    extents_[b].parts = 0;
    tree_->remove(b);
    return a;
  }

  struct Search {
    int slot;
    int known;
    double slack;
    double limit;
    double reach;
    std::vector<Candidate>* found;
  };

  struct Epoch {
    int first;  // the slots of the part
    int last;
    int clusters;
    double patience;
    std::int64_t work_before;
    double blocks;
    double visits;
    bool given_up;

    [[nodiscard]] bool owns(int slot) const { return first <= slot && slot < last; }
  };

  Ruler ruler_;
  const Observations& table_;
  Forest& forest_;
  double round_cost_;
  double resolution_;
  std::vector<Cluster> clusters_;
  std::vector<Extent> extents_;
  std::vector<int> members_;  // rows of `points_`
  Observations points_;
  std::vector<double> entries_;
  Farthest farthest_{points_, ruler_};
  std::unique_ptr<BoxTree> tree_;
  Search search_{};
  int most_parts_ = kMostParts;
  Epoch epoch_{};
};

}  // namespace

double merge_in_space(const Proximity& proximity, Groups groups, double round_cost, Forest& forest,
                      const Progress& progress) {
  // Each epoch leaves about a third of the clusters, and takes about a third of the time left.
  constexpr double kShare = 0.35;
  Space space(proximity, std::move(groups), forest, round_cost);
  double done = 0;
  for (bool goes_on = true; goes_on && forest.cluster_count() > 1; done += (1 - done) * kShare) {
    goes_on = space.run_epoch({0, 1}, progress.stage(done, done + (1 - done) * kShare)) < kInfinity;
  }
  return done;
}

void merge_part_of_space(const Proximity& proximity, const Grouping& groups, Part part,
                         double round_cost, Bytes& result, const Progress& progress) {
  Groups own{groups, std::vector<Cluster>(groups.size())};
  for (int g = 0; g < groups.size(); ++g) own.clusters[g] = {g, g};
  Forest forest(groups.size());
  const double spent =
      Space(proximity, std::move(own), forest, round_cost).run_epoch(part, progress);
  append(result, &spent, sizeof spent);
  forest.pack(result);
}

}  // namespace farlink
