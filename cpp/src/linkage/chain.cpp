#include "linkage/chain.hpp"

#include <climits>
#include <cstdint>

#include "linkage/stored_rows.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

// A merge never lowers the least key of any other cluster. So two clusters that are each other's
// nearest will merge in the textbook scheme too, and may as well merge now.
class Chain {
 public:
  Chain(const Proximity& proximity, Linkage linkage, double budget)
      : rows_(proximity, linkage, budget), floor_(proximity.size(), Key{-1, 0, 0}) {}

  [[nodiscard]] bool is_full() const { return rows_.is_full(); }

  // Follows nearest neighbours to a mutual pair, and merges it.
  [[gnu::noinline]] Merge next(const Progress& still_working) {
    for (;;) {
      still_working(0);
      if (links_.empty()) links_.push_back({{kInfinity, 0, 0}, 0, false});
      const Link top = links_.back();
      if (!rows_.has(top.cluster)) {
        links_.pop_back();
        continue;
      }
      const Neighbour near = look_from(top.cluster);
      const Key key = floor_[top.cluster];
      if (key < top.key) {
        links_.push_back({key, near.cluster, near.crowded});
      } else if (key != top.key) {
        links_.pop_back();
      } else if (const Tie tie = judge(key, near.crowded || top.crowded); tie != Tie::unknown) {
        const bool tied = tie == Tie::yes;
        links_.pop_back();
        return {{rows_.merge(key), key.low, key.high}, tied};
      }
    }
  }

 private:
  enum class Tie : std::uint8_t { no, yes, unknown };

  struct Link {
    Key key;  // of the pair that led here. Keys fall along the chain.
    int cluster;
    bool crowded;  // whether that pair had rivals
  };

  Neighbour look_from(int cluster) {
    const Neighbour near = rows_.nearest(cluster);
    floor_[cluster] = Key::of(near.distance, cluster, near.cluster);
    return near;
  }

  // Whether a merge is tied depends on the clusters that the textbook scheme has at that moment.
  // So a rival that has an earlier merge to make joins the chain, and makes it first.
  [[gnu::noinline]] Tie judge(Key pair, bool crowded) {
    if (!crowded || pair.distance == 0) return Tie::no;
    // Every rival must have its turn, since a merge of its own at this height is tied by this pair.
    // But none at this height comes before those of cluster 0, so there one that waits is enough.
    const bool one_is_enough = pair.low == 0;
    Tie tie = Tie::no;
    for (const int cluster : {pair.low, pair.high}) {
      for (const int rival : rows_.all_nearest(cluster, one_is_enough ? 2 : INT_MAX)) {
        if (rival == pair.low || rival == pair.high) continue;
        if (floor_[rival] < pair) {
          const Neighbour near = look_from(rival);
          if (floor_[rival] < pair) {
            links_.push_back({floor_[rival], near.cluster, near.crowded});
            return Tie::unknown;
          }
        }
        if (one_is_enough) return Tie::yes;
        tie = Tie::yes;
      }
    }
    return tie;
  }

  StoredRows rows_;
  std::vector<Key> floor_;  // no pair with this cluster has a lower key
  std::vector<Link> links_;
};

}  // namespace

std::vector<Merge> by_chain_within(double budget, const Proximity& proximity, Linkage linkage,
                                   const Progress& progress) {
  const int n = proximity.size();
  Chain chain(proximity, linkage, budget);
  std::vector<Merge> merges;
  merges.reserve(n - 1);
  for (int done = 0; done < n - 1 && !chain.is_full(); ++done) {
    const double left = 1 - static_cast<double>(done) / (n - 1);
    merges.push_back(chain.next(progress.stage(1 - left * left, 1)));
  }
  sort_merges(n, merges);
  return merges;
}

std::vector<Merge> by_chain(const Proximity& proximity, Linkage linkage, const Progress& progress) {
  return by_chain_within(0, proximity, linkage, progress);
}

}  // namespace farlink
