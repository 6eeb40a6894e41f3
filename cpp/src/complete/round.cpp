#include "complete/round.hpp"

#include <bit>
#include <optional>
#include <utility>

#include "complete/chain.hpp"
#include "complete/farthest.hpp"
#include "complete/neighbour_lists.hpp"
#include "complete/partition.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

// With a screen, each merge is measured exactly, pair by pair. Clusters of more groups, or more
// contenders for the nearest, are cheaper to leave to the next stage.
constexpr int kMostScreenedParts = 16;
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
        partition_(groups.size()),
        tallies_(groups.size()) {
    if (is_screened()) farthest_.emplace(*proximity.points());
  }

 private:
  // Distances sort as their bits do, and integers are chosen between with no branch.
  using Bits = std::uint64_t;

  struct Tally {
    Bits distance;
    int parts;

    [[nodiscard]] Bits if_has(int all_parts) const {
      return distance | -static_cast<Bits>(parts != all_parts);
    }
  };

  [[nodiscard]] bool is_screened() const { return screen_ != nullptr; }

  void find_nearest(int slot, Candidate known, std::vector<Candidate>& found) override {
    const auto list = lists_.of(slot);
    Tally* const tallies = tallies_.data();
    auto least = std::bit_cast<Bits>(kInfinity);
    for (const auto entry : list) {
      const int owner = partition_.slot_of(entry.group);
      const Tally tally{greater(tallies[owner].distance, std::bit_cast<Bits>(+entry.distance)),
                        tallies[owner].parts + 1};
      tallies[owner] = tally;
      least = lesser(least, tally.if_has(partition_.parts(owner)));
    }
    auto limit = std::bit_cast<double>(least);
    if (is_screened()) limit = screen_->surely_above(limit);
    for (const auto entry : list) {
      const int owner = partition_.slot_of(entry.group);
      const Bits distance = std::exchange(tallies[owner], {}).if_has(partition_.parts(owner));
      if (distance <= std::bit_cast<Bits>(limit)) {
        found.push_back({owner, std::bit_cast<double>(distance)});
      }
    }
    if (limit >= lists_.radius(slot)) found.clear();
    if (is_screened()) measure_exactly(slot, known, found);
  }

  void measure_exactly(int slot, Candidate known, std::vector<Candidate>& found) {
    if (partition_.parts(slot) > kMostScreenedParts || found.size() > kMostContenders)
      found.clear();
    list_rows(slot, rows_);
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
    for (int part = 0, group = slot; part < partition_.parts(slot);
         ++part, group = partition_.after(group)) {
      for (const int row : groups_.rows_of(group)) rows.push_back(row);
    }
  }

  [[nodiscard]] double distance(double measure) const override {
    return is_screened() ? proximity_.from_squared(measure) : measure;
  }

  int merge(int a, int b) override {
    const auto [kept, gone] = partition_.merge(a, b);
    lists_.intersect(kept, gone);
    return kept;
  }

  const Proximity& proximity_;
  const Screen* screen_;
  const Groups& groups_;
  NeighbourLists& lists_;
  Partition partition_;
  std::vector<Tally> tallies_;  // zero between uses
  std::optional<Farthest> farthest_;
  std::vector<int> rows_;
  std::vector<int> other_rows_;
};

}  // namespace

Floor merge_round(const Proximity& proximity, const Screen* screen, int neighbours, Forest& forest,
                  const Progress& progress) {
  const Groups groups = screen != nullptr ? forest.groups().in_order_of_size() : forest.groups();
  GroupScan scan = screen != nullptr ? GroupScan(groups, *screen) : GroupScan(groups, proximity);
  NeighbourLists lists(scan, groups.size(), neighbours, progress);
  Graph graph(proximity, screen, groups, lists);
  Chain chain(graph, groups.clusters, forest);
  chain.settle_all();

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
