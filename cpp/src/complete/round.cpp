#include "complete/round.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "complete/chain.hpp"
#include "complete/farthest.hpp"
#include "complete/neighbour_lists.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

// With a screen, each merge is measured exactly, pair by pair. Larger clusters, or more contenders
// for the nearest, are cheaper to leave to the next stage.
constexpr std::size_t kMostScreenedRows = 16;
constexpr std::size_t kMostContenders = 24;

// The lists go on naming the groups that the round began with. A cluster is at a known distance
// only if a list holds all of its groups.
class Graph final : public Neighbourhoods {
 public:
  Graph(const Proximity& proximity, const Screen* screen, const Groups& groups,
        NeighbourLists& lists)
      : proximity_(proximity),
        screen_(screen),
        groups_(groups),
        lists_(lists),
        owner_(groups.size()),
        parts_(groups.size(), 1),
        tallies_(groups.size()) {
    std::iota(owner_.begin(), owner_.end(), 0);
    next_ = owner_;
    if (screen != nullptr) farthest_.emplace(*proximity.points());
  }

 private:
  struct Tally {
    double distance;
    int parts;
  };

  void find_nearest(int slot, Candidate known, std::vector<Candidate>& found) override {
    const auto list = lists_.of(slot);
    double least = kInfinity;
    for (const auto entry : list) {
      const int owner = owner_[entry.group];
      Tally& tally = tallies_[owner];
      tally.distance = greater<double>(tally.distance, entry.distance);
      least = lesser(least, ++tally.parts == parts_[owner] ? tally.distance : kInfinity);
    }
    const double limit = screen_ != nullptr ? screen_->surely_above(least) : least;
    const bool is_sure = limit < lists_.radius(slot);
    for (const auto entry : list) {
      const int owner = owner_[entry.group];
      const Tally tally = std::exchange(tallies_[owner], {});
      if (tally.distance <= limit && tally.parts == parts_[owner] && is_sure) {
        found.push_back({owner, tally.distance});
      }
    }
    if (screen_ != nullptr) measure_exactly(slot, known, found);
  }

  void measure_exactly(int slot, Candidate known, std::vector<Candidate>& found) {
    list_rows(slot, rows_);
    if (rows_.size() > kMostScreenedRows || found.size() > kMostContenders) found.clear();
    for (Candidate& neighbour : found) {
      if (neighbour.slot == known.slot) {
        neighbour = known;
        continue;
      }
      list_rows(neighbour.slot, other_rows_);
      neighbour.measure = farthest_->between(rows_, other_rows_, kInfinity);
    }
  }

  void list_rows(int slot, std::vector<int>& rows) const {
    rows.clear();
    for (int part = 0, group = slot; part < parts_[slot]; ++part, group = next_[group]) {
      for (const int row : groups_.rows_of(group)) rows.push_back(row);
    }
  }

  [[nodiscard]] double distance(double measure) const override {
    return screen_ != nullptr ? proximity_.from_squared(measure) : measure;
  }

  int merge(int a, int b) override {
    if (parts_[a] < parts_[b]) std::swap(a, b);
    for (int group = b; owner_[group] == b; group = next_[group]) owner_[group] = a;
    std::swap(next_[a], next_[b]);
    parts_[a] += parts_[b];
    lists_.intersect(a, b);
    return a;
  }

  const Proximity& proximity_;
  const Screen* screen_;
  const Groups& groups_;
  NeighbourLists& lists_;
  std::vector<int> owner_;  // the slot of each group's cluster
  std::vector<int> next_;   // a cluster's groups form a ring
  std::vector<int> parts_;
  std::vector<Tally> tallies_;  // zero between uses
  std::optional<Farthest> farthest_;
  std::vector<int> rows_;
  std::vector<int> other_rows_;
};

}  // namespace

Floor merge_round(const Proximity& proximity, const Screen* screen, int neighbours, Forest& forest,
                  const Progress& progress) {
  const Groups groups = forest.groups();
  GroupScan scan(proximity, groups,
                 screen != nullptr ? GroupScan::Mode::rough : GroupScan::Mode::exact, screen);
  NeighbourLists lists(scan, groups.size(), neighbours, progress);
  Graph graph(proximity, screen, groups, lists);
  Chain chain(graph, groups.clusters, forest);

  for (int slot = 0; slot < groups.size(); ++slot) {
    while (chain.state(slot) < Chain::State::stuck) chain.settle(slot);
  }

  // The closest pair left would have merged, had both of its lists reached that far.
  Floor floor{kInfinity, 0};
  for (int slot = 0; slot < groups.size(); ++slot) {
    if (chain.state(slot) == Chain::State::gone) continue;
    if (lists.radius(slot) < floor.distance) floor = {lists.radius(slot), 0};
    if (lists.radius(slot) == floor.distance) ++floor.clusters;
  }
  return floor;
}

}  // namespace farlink
