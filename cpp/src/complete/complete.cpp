#include "complete/complete.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "complete/level.hpp"
#include "complete/reduce.hpp"
#include "complete/rough_matrix.hpp"
#include "complete/round.hpp"
#include "complete/spatial.hpp"
#include "farlink/compact.hpp"
#include "memory.hpp"
#include "search/duplicates.hpp"

namespace farlink {
namespace {

// Rough costs in nanoseconds: of a pair on each kind of matrix, and of the lists of a round.
constexpr double kStoredPair = 2.3;
constexpr double kRoughPair = 3;
constexpr double kListedPair = 90;
constexpr double kListedRow = 2000;

// Merges identical rows of a table, so that no later stage pays for them.
void absorb_duplicates(const Proximity& proximity, const Routes& routes, Forest& forest) {
  const int n = proximity.size();
  const std::vector<int> first = first_copies(*proximity.table());
  int duplicates = 0;
  for (int row = 0; row < n; ++row) duplicates += first[row] == row ? 0 : 1;
  // A few cost less than the copy of the matrix that would leave them out.
  const bool fits_matrix = n / 2 <= routes.most_stored_clusters;
  if (proximity.points() == nullptr && fits_matrix && duplicates < n / 8) return;

  for (int row = 0; row < n; ++row) {
    if (first[row] == row) continue;
    // Asking matters: under some metrics, identical rows have no distance.
    if (proximity.points() != nullptr || proximity.between(first[row], row) == 0) {
      forest.absorb(first[row], row);
    }
  }
}

// Chooses each next stage by what it would cost.
class Planner {
 public:
  Planner(const Proximity& proximity, const Routes& routes, Forest& forest, Progress progress)
      : proximity_(proximity),
        routes_(routes),
        forest_(forest),
        progress_(progress),
        rows_(forest.cluster_count()),
        columns_(proximity.table() != nullptr ? proximity.table()->d : 0),
        screens_(!kCompact && proximity.points() != nullptr &&
                 columns_ >= routes.least_screened_columns) {}

  void run() {
    if (suits_space()) {
      require_memory(proximity_.size(), rows_ * (190 + 40 * columns_), 1);
      const double round = (scan_cost() * rows_ / 2 + kListedRow) * rows_;
      merge_in_space(proximity_, round * routes_.patience, forest_, progress_);
    }
    while (clusters() > 1) {
      if (!is_matrix_cheaper()) {
        run_round();
      } else if (screen() != nullptr) {
        merge_on_rough_matrix(proximity_, *screen(), forest_, progress_);
        screens_ = false;
      } else {
        merge_on_matrix(proximity_, forest_, progress_);
      }
    }
  }

 private:
  [[nodiscard]] int clusters() const { return forest_.cluster_count(); }

  const Screen* screen() {
    if (kCompact || !screens_) return nullptr;
    if (!screen_) screen_.emplace(proximity_);
    return &*screen_;
  }

  // Takes the share of the remaining progress that one scan is likely to be.
  Progress next_scan() {
    const double share = 1.0 / (clusters() < 30'000 ? 2 : clusters() < 200'000 ? 3 : 4);
    return std::exchange(progress_, progress_.stage(share, 1)).stage(0, share);
  }

  void run_round() {
    const int before = clusters();
    ++rounds_;
    require_memory(proximity_.size(), rows_ * (200 + 16 * columns_) + 24.0 * neighbours() * before, 1);
    const Floor floor = merge_round(proximity_, screen(), neighbours(), forest_, next_scan());
    if (clusters() <= 0.75 * before) return;
    if (std::exchange(screens_, false)) return;
    stalled_ = true;
    widening_ *= 4;
    if (floor.clusters > clusters() / 4 || !is_matrix_cheaper()) {
      merge_level(proximity_, floor.distance, forest_, next_scan());
    }
  }

  [[nodiscard]] bool suits_space() const {
    if (proximity_.points() == nullptr || routes_.patience == 0) return false;
    if (screens_ && is_matrix_cheaper()) return false;
    // With many columns it pays only where the rows are many, and lie in few dimensions or groups.
    return columns_ <= 16 || (rows_ > 300 * columns_ && rows_ * columns_ < 2e7);
  }

  // The cost of one scan, shared among the pairs of clusters.
  [[nodiscard]] double scan_cost() const {
    const double size = rows_ / clusters();
    return size * size * (screens_ ? 0.1 + 0.018 * columns_ : 0.3 + 0.14 * columns_) + 0.4;
  }

  [[nodiscard]] bool is_matrix_cheaper() const {
    if (clusters() <= routes_.few_clusters) return true;
    if (routes_.most_stored_clusters == 0) return false;
    // Given distances are a matrix already, so theirs need only fit.
    if (columns_ == 0) return rounds_ > 0 && 16.0 * clusters() * clusters() < kMemoryLimit;
    // Single rows with no screen are read where they are, so the same memory holds more of them.
    const double room = !screens_ && clusters() == rows_ ? 2 : 1;
    if (clusters() > room * routes_.most_stored_clusters) return false;
    return stalled_ ||
           (screens_ ? kRoughPair : kStoredPair) < scan_cost() + 2 * kListedRow / clusters();
  }

  [[nodiscard]] int neighbours() const {
    const double wanted = routes_.neighbours > 0
                              ? routes_.neighbours
                              : std::max(32.0, clusters() * scan_cost() / kListedPair);
    const double affordable = (2e6 + 32 * rows_) / clusters() * (stalled_ ? 4 : 1);
    return static_cast<int>(std::min({wanted * widening_, affordable, 1.0 * clusters()}));
  }

  const Proximity& proximity_;
  const Routes& routes_;
  Forest& forest_;
  Progress progress_;
  double rows_;  // distinct ones
  double columns_;
  bool screens_;
  std::optional<Screen> screen_;
  int rounds_ = 0;
  bool stalled_ = false;
  double widening_ = 1;
};

}  // namespace

std::vector<Merge> complete_linkage(const Proximity& proximity, const Progress& progress,
                                    const Routes& routes) {
  Forest forest(proximity.size());
  if (proximity.table() != nullptr) absorb_duplicates(proximity, routes, forest);
  Planner(proximity, routes, forest, progress).run();
  return forest.finish();
}

}  // namespace farlink
