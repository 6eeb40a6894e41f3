#include "linkage/greedy.hpp"

#include <numeric>

namespace farlink {
namespace {

constexpr unsigned kSearchesPerReport = 16;

// Each cluster's remembered neighbour, in a tournament whose winner has the least key. Of any two
// clusters, the one that looked last has a key no greater than that of their pair.
class Candidates {
 public:
  explicit Candidates(std::vector<Neighbour> neighbours)
      : neighbours_(std::move(neighbours)), winners_(2 * neighbours_.size()) {
    const int n = static_cast<int>(neighbours_.size());
    std::iota(winners_.begin() + n, winners_.end(), 0);
    for (std::ptrdiff_t match = n - 1; match > 0; --match) {
      const int a = winners_[2 * match];
      const int b = winners_[2 * match + 1];
      winners_[match] = key(b) < key(a) ? b : a;
    }
  }

  [[nodiscard]] int first() const { return winners_[1]; }
  [[nodiscard]] Neighbour of(int cluster) const { return neighbours_[cluster]; }
  [[nodiscard]] Key key(int cluster) const {
    return Key::of(neighbours_[cluster].distance, cluster, neighbours_[cluster].cluster);
  }

  [[gnu::noinline]] void set(int cluster, Neighbour neighbour) {
    neighbours_[cluster] = neighbour;
    // The winner so far stays in registers, so no match waits for a store or a branch.
    int winner = cluster;
    Doubles least = splat(neighbour.distance);
    for (std::size_t at = neighbours_.size() + cluster; at > 1; at /= 2) {
      const int rival = winners_[at ^ 1];
      const double distance = neighbours_[rival].distance;
      if (distance == least[0] && distance < kInfinity && key(rival) < key(winner)) winner = rival;
      winner ^= (winner ^ rival) & -static_cast<int>(distance < least[0]);
      least = lesser(least, splat(distance));
      winners_[at / 2] = winner;
    }
  }

 private:
  std::vector<Neighbour> neighbours_;
  std::vector<int> winners_;
};

}  // namespace

void greedy(Clusters& clusters, const std::vector<Neighbour>& neighbours, int listed,
            std::span<Merge> merges, const Progress& progress) {
  const int merge_count = static_cast<int>(merges.size());
  // Times are counted in merges.
  const std::size_t n = neighbours.size() / listed;
  std::vector<int> looked(n);
  std::vector<int> changed(n);
  std::vector<int> used(n, 1);  // of a row's list
  std::vector<Neighbour> nearest(n);
  for (std::size_t row = 0; row < n; ++row) nearest[row] = neighbours[row * listed];
  Candidates candidates(std::move(nearest));
  unsigned searches = 0;
  for (int done = 0; done < merge_count;) {
    int cluster = candidates.first();
    const Neighbour near = candidates.of(cluster);
    if (changed[near.cluster] <= looked[cluster]) {
      const Key pair = candidates.key(cluster);
      const Neighbour back = candidates.of(near.cluster);
      candidates.set(pair.low, kNoNeighbour);
      candidates.set(pair.high, kNoNeighbour);
      // A rival pair would show in what one of its two clusters remembers.
      const bool doubtful =
          near.crowded || candidates.of(candidates.first()).distance <= pair.distance ||
          (back.distance <= pair.distance && (back.crowded || back.cluster != cluster));
      const bool tied = doubtful && pair.distance > 0 && clusters.is_tied(pair);
      merges[done++] = {{clusters.merge(pair), pair.low, pair.high}, tied};
      if (done == merge_count) break;
      changed[pair.low] = changed[pair.high] = done;
      cluster = pair.low;
    } else if (looked[cluster] == 0 && used[cluster] < listed) {
      // A merged cluster looks at every other, so a row need only move on to the next that it saw.
      candidates.set(cluster,
                     neighbours[static_cast<std::size_t>(cluster) * listed + used[cluster]++]);
      continue;
    }
    candidates.set(cluster, clusters.nearest(cluster));
    looked[cluster] = done;
    if (++searches % kSearchesPerReport != 0) continue;
    // A search takes time in proportion to the clusters that are left.
    const double left = 1 - static_cast<double>(done) / merge_count;
    progress(1 - left * left);
  }
}

}  // namespace farlink
