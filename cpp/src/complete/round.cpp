#include "complete/round.hpp"

#include <bit>
#include <optional>
#include <utility>

#include "complete/chain.hpp"
#include "complete/partition.hpp"
#include "complete/referee.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

// With a screen, each merge is measured exactly, pair by pair. Clusters of more groups, or more
// contenders for the nearest, are cheaper to leave to the next stage.
constexpr int kMostScreenedParts = 16;
constexpr std::size_t kMostContenders = 24;
// If it fails this share of the groups, the screen does not earn its scan.
constexpr double kMostBlurredShare = 0.2;

// The lists go on naming the groups that the round began with. A cluster is at a known distance
// only if a list holds all of its groups.
class Graph final : public Neighbourhoods {
 public:
  Graph(const Proximity& proximity, const Screen* screen, const Groups& groups,
        NeighbourLists& lists)
      : lists_(lists), partition_(groups.size()), tallies_(groups.size()) {
    if (screen != nullptr) referee_.emplace(proximity, screen, groups, partition_);
  }

  // How many searches the screen's margin has defeated.
  [[nodiscard]] int blurred() const { return blurred_; }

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
    const auto nearest = std::bit_cast<double>(least);
    const double limit = referee_ ? referee_->margin(slot).surely_above(nearest) : nearest;
    for (const auto entry : list) {
      const int owner = partition_.slot_of(entry.group);
      const Bits distance = std::exchange(tallies[owner], {}).if_has(partition_.parts(owner));
      if (distance <= std::bit_cast<Bits>(limit)) {
        found.push_back({owner, std::bit_cast<double>(distance)});
      }
    }
    const bool is_cut_off = limit >= lists_.radius(slot);
    if (referee_) {
      // An empty list of a fresh group has met a flood of equal rough squares.
      const bool is_fresh = partition_.parts(slot) == 1;
      const bool is_crowded = found.size() > kMostContenders;
      if (is_crowded || (is_fresh && is_cut_off && (list.empty() || !found.empty()))) ++blurred_;
      if (is_crowded || partition_.parts(slot) > kMostScreenedParts) found.clear();
    }
    if (is_cut_off) found.clear();
    if (referee_) referee_->measure(slot, known, found, nullptr);
  }

  int merge(int a, int b) override {
    const auto [kept, gone] = partition_.merge(a, b);
    lists_.intersect(kept, gone);
    if (referee_) referee_->merge(kept, gone);
    return kept;
  }

  NeighbourLists& lists_;
  Partition partition_;
  std::vector<Tally> tallies_;  // zero between uses
  std::optional<Referee> referee_;
  int blurred_ = 0;
};

}  // namespace

void merge_round(const Proximity& proximity, const Screen* screen, const Groups& groups,
                 NeighbourLists& lists, Forest& forest, Outcome& stage) {
  Graph graph(proximity, screen, groups, lists);
  Chain chain(graph, groups.clusters, forest);
  chain.settle_all();
  if (screen != nullptr) {
    stage.blurred = graph.blurred() > kMostBlurredShare * groups.size();
    return;
  }

  // The closest pair left would have merged, had both of its lists reached that far.
  Floor& floor = stage.floor = {kInfinity, 0};
  for (int slot = 0; slot < groups.size(); ++slot) {
    if (chain.state(slot) == Chain::State::gone) continue;
    if (lists.radius(slot) < floor.distance) floor = {lists.radius(slot), 0};
    if (lists.radius(slot) == floor.distance) ++floor.clusters;
  }
}

}  // namespace farlink
