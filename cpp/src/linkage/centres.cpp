#include "linkage/centres.hpp"

#include <cmath>

#include "distance/squares.hpp"
#include "linkage/greedy.hpp"
#include "memory.hpp"
#include "search/point_index.hpp"
#include "sort.hpp"

namespace farlink {
namespace {

// A centre is kept as the cluster's lowest row, plus the sum of its rows' offsets from that row
// over its mass. Then a far origin costs no digits, and on whole numbers equal distances come out
// equal. Under median linkage every mass is 1.
class Centres final : public Clusters, private Visitor {
 public:
  Centres(const Proximity& proximity, Linkage linkage)
      : proximity_(proximity),
        points_(*proximity.points()),
        linkage_(linkage),
        offsets_{points_.n, points_.d, std::vector<double>(points_.values.size())},
        rounded_(points_),
        masses_(points_.n, 1),
        index_(proximity, rounded_, linkage == Linkage::ward ? masses_.data() : nullptr),
        count_(points_.n) {}

  // Merges identical rows, in the textbook order, and indexes the rest.
  std::vector<Merge> merge_duplicates() {
    const std::vector<int> first = proximity_.first_copies();
    std::vector<Ranked> copies;
    std::vector<int> distinct;
    for (int row = 0; row < points_.n; ++row) {
      if (first[row] == row) {
        distinct.push_back(row);
        continue;
      }
      copies.push_back({static_cast<std::uint64_t>(first[row]), row});
      if (linkage_ != Linkage::median) ++masses_[first[row]];
    }
    index_.arrange(distinct);
    count_ = static_cast<int>(distinct.size());
    stable_sort_by_rank(copies);
    std::vector<Merge> merges(copies.size());
    for (std::size_t m = 0; m < copies.size(); ++m) {
      merges[m] = {{0, static_cast<int>(copies[m].rank), copies[m].index}, false};
    }
    return merges;
  }

  std::vector<Neighbour> neighbours(const Progress& progress) {
    std::vector<Neighbour> found(points_.n, kNoNeighbour);
    for (int at = 0; at < count_; ++at) {
      const int cluster = index_.clusters()[at];
      found[cluster] = search(cluster, true);
      if (at % 64 == 0) progress(static_cast<double>(at) / count_);
    }
    return found;
  }

  Neighbour nearest(int cluster) override { return search(cluster, false); }

  double merge(Key pair) override {
    const int a = pair.low;
    const int b = pair.high;
    const double share = masses_[b] / (masses_[a] + masses_[b]);
    const double kept = linkage_ == Linkage::median ? 0.5 : 1;
    for (int k = 0; k < points_.d; ++k) {
      const double step = points_.row(b)[k] - points_.row(a)[k];
      double& offset = offsets_.row(a)[k];
      offset = (offset + offsets_.row(b)[k] + step * masses_[b]) * kept;
    }
    masses_[a] = (masses_[a] + masses_[b]) * kept;
    masses_[b] = 0;
    round_centre(a);
    index_.merge(a, b, share);
    if (--count_ < std::ssize(index_.clusters()) * 2 / 3 - 20) arrange_again();

    // Ward's heights never fall, whatever the rounding.
    level_ = linkage_ == Linkage::ward ? greater(level_, pair.distance) : pair.distance;
    return proximity_.from_squared(level_);
  }

 private:
  // Notes what the rounding has cost, which is nothing in a column that the cluster's rows share.
  void round_centre(int cluster) {
    double error = 0;
    for (int k = 0; k < points_.d; ++k) {
      const double first = points_.row(cluster)[k];
      const double offset = offsets_.row(cluster)[k] / masses_[cluster];
      const double centre = rounded_.row(cluster)[k] = first + offset;
      error += std::fabs(centre - first - offset) + std::fabs(offset) * 0x1p-49;
    }
    worst_error_ = greater(worst_error_, error);
  }

  Neighbour search(int cluster, bool later_only) {
    from_ = cluster;
    slack_ = 2 * worst_error_ * (linkage_ == Linkage::ward ? std::sqrt(2 * masses_[cluster]) : 1);
    nearest_ = kNoNeighbour;
    index_.search(cluster, kInfinity, *this, later_only);
    return nearest_;
  }

  double visit(int cluster) override {
    const double square = square_between(from_, cluster);
    if (square < nearest_.distance) {
      nearest_ = {square, cluster, false};
    } else if (square == nearest_.distance) {
      nearest_ = {square, lesser(cluster, nearest_.cluster), true};
    }
    const double reach = std::sqrt(nearest_.distance) + slack_;
    return reach * reach * (1 + 1e-9) + kLeastSureSquare;
  }

  [[nodiscard]] double square_between(int a, int b) const {
    const double* row_a = points_.row(a);
    const double* row_b = points_.row(b);
    const double* offset_a = offsets_.row(a);
    const double* offset_b = offsets_.row(b);
    const double mass_a = masses_[a];
    const double mass_b = masses_[b];
    const double both = mass_a * mass_b;
    double sum = 0;
    for (int k = 0; k < points_.d; ++k) {
      const double gap =
          (row_a[k] - row_b[k]) * both + (offset_a[k] * mass_b - offset_b[k] * mass_a);
      sum += gap * gap;
    }
    return sum / (both * (linkage_ == Linkage::ward ? (mass_a + mass_b) / 2 : both));
  }

  void arrange_again() {
    std::vector<int> left = index_.clusters();
    std::erase_if(left, [&](int cluster) { return masses_[cluster] == 0; });
    index_.arrange(left);
  }

  const Proximity& proximity_;
  const Observations& points_;
  Linkage linkage_;
  Observations offsets_;
  Observations rounded_;  // the centres, for the index
  std::vector<double> masses_;
  PointIndex index_;
  int count_;
  double level_ = 0;
  double worst_error_ = 0;

  // The search under way.
  int from_ = 0;
  double slack_ = 0;
  Neighbour nearest_ = kNoNeighbour;
};

}  // namespace

std::vector<Merge> by_centres(const Proximity& proximity, Linkage linkage,
                              const Progress& progress) {
  constexpr double kFirstPass = 0.25;
  const int n = proximity.size();
  require_memory(n, (130 + 44.0 * proximity.points()->d) * n, 1);
  Centres centres(proximity, linkage);
  std::vector<Merge> merges = centres.merge_duplicates();
  const std::size_t duplicates = merges.size();
  merges.resize(n - 1);
  greedy(centres, centres.neighbours(progress.stage(0, kFirstPass)), 1,
         std::span(merges).subspan(duplicates), progress.stage(kFirstPass, 1));
  return merges;
}

}  // namespace farlink
