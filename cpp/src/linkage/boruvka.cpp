#include "linkage/members.hpp"
#include "linkage/spanning_tree.hpp"
#include "memory.hpp"
#include "search/point_index.hpp"
#include "search/ruler.hpp"

namespace farlink {
namespace {

// The shortest edge out of any cluster belongs to a minimum spanning tree.
class Boruvka : private Visitor {
 public:
  explicit Boruvka(const Proximity& proximity)
      : ruler_(proximity),
        points_(*proximity.table()),
        index_(proximity, points_, nullptr),
        members_(points_.n),
        floor_(points_.n),
        edges_(points_.n - 1) {
    const std::vector<int> first = proximity.first_copies();
    for (int row = 0; row < points_.n; ++row) {
      if (first[row] == row) {
        rows_.push_back(row);
      } else {
        edges_[done_++] = {0, first[row], row};
      }
    }
    index_.arrange(rows_);
  }

  // The smallest clusters go first, so a row searches at most log n times.
  std::vector<Key> edges(Progress progress) && {
    const std::vector<int>& rows = index_.clusters();
    for (int most = 1; done_ < points_.n - 1; most *= 2) {
      // Each round takes roughly a quarter of the time that is left.
      const Progress stage = progress.stage(0, 0.25);
      progress = progress.stage(0.25, 1);
      for (std::size_t at = 0; at < rows.size() && done_ < points_.n - 1; ++at) {
        if (members_.find(rows[at]) != rows[at] || members_.size(rows[at]) > most) continue;
        join_nearest(rows[at], stage, static_cast<double>(at) / std::ssize(rows));
      }
    }
    return std::move(edges_);
  }

 private:
  [[gnu::noinline]] void join_nearest(int cluster, const Progress& progress, double fraction) {
    constexpr int kSearchesPerReport = 64;
    rows_.clear();
    members_.append_rows(cluster, rows_);
    for (const int row : rows_) index_.hide(row);
    shortest_.distance = kInfinity;
    for (const int row : rows_) {
      if (floor_[row] >= shortest_.distance) continue;
      from_ = row;
      index_.search(row, reach(), *this);
      floor_[row] = shortest_.distance;
      if (++searches_ % kSearchesPerReport == 0) progress(fraction);
    }
    for (const int row : rows_) index_.show(row);
    members_.join(cluster, members_.find(shortest_.high));
    shortest_.distance = ruler_.distance(shortest_.distance);
    edges_[done_++] = shortest_;
  }

  double visit(int row) override {
    const double* point = points_.row(row);
    const double measure = ruler_.measures(points_.row(from_), point, point)[0];
    if (measure < shortest_.distance) shortest_ = {measure, from_, row};
    return reach();
  }

  // Just short of the shortest edge, since rows that tie with it may be very many.
  [[nodiscard]] double reach() const {
    return ruler_.square_within(shortest_.distance) * (1 - 0x1p-53);
  }

  Ruler ruler_;
  const Observations& points_;
  PointIndex index_;
  Members members_;
  std::vector<double> floor_;  // no other cluster is nearer to this row, as a measure
  std::vector<Key> edges_;
  int done_ = 0;
  unsigned searches_ = 0;

  // The search under way.
  std::vector<int> rows_;
  int from_ = 0;
  Key shortest_{};
};

}  // namespace

std::vector<Key> spanning_tree_in_space(const Proximity& proximity, const Progress& progress) {
  const int n = proximity.size();
  require_memory(n, (130 + 32.0 * proximity.table()->d) * n, 1);
  return Boruvka(proximity).edges(progress);
}

}  // namespace farlink
