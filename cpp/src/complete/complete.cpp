#include "complete/complete.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "complete/level.hpp"
#include "complete/reduce.hpp"
#include "complete/rough_matrix.hpp"
#include "complete/round.hpp"
#include "complete/spatial.hpp"
#include "memory.hpp"

namespace farlink {
namespace {

// Rough costs in nanoseconds: of a pair on each kind of matrix, and of the lists of a round.
constexpr double kStoredPair = 2.3;
constexpr double kRoughPair = 3;
constexpr double kListedPair = 90;
constexpr double kListedRow = 2000;

// Merges identical rows of a table, so that no later stage pays for them.
void absorb_duplicates(const Proximity& proximity, Forest& forest) {
  const std::vector<int> first = proximity.first_copies();
  for (int row = 0; row < std::ssize(first); ++row) {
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
        screens_(proximity.points() != nullptr && columns_ >= routes.least_screened_columns) {}

  void run() {
    if (suits_space()) {
      require_memory(proximity_.size(), rows_ * (190 + 40 * columns_), 1);
      const double round = (scan_cost() * rows_ / 2 + kListedRow) * rows_;
      merge_in_space(proximity_, round * routes_.patience, forest_, progress_);
    }
    while (clusters() > 1) {
      if (is_matrix_cheaper()) {
        finish_on_matrix();
      } else {
        run_round();
      }
    }
  }

 private:
  [[nodiscard]] int clusters() const { return forest_.cluster_count(); }

  const Screen* screen() {
    if (!screens_) return nullptr;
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
    require_memory(proximity_.size(), rows_ * (200 + 16 * columns_) + 24.0 * neighbours() * before,
                   1);
    const Floor floor = merge_round(proximity_, screen(), neighbours(), forest_, next_scan());
    if (clusters() <= 0.75 * before || std::exchange(screens_, false)) return;

    // The round has stalled: on a flood of equal distances, or on rows that share their neighbours.
    if (floor.clusters > clusters() / 4) {
      merge_level(proximity_, floor.distance, forest_, next_scan());
    }
    if (clusters() <= 0.75 * before || is_matrix_cheaper()) return;
    const double budget = std::max(routes_.matrix_bytes, 100 * rows_);
    merge_on_stored_rows(proximity_, budget, forest_, next_scan());
  }

  void finish_on_matrix() {
    if (screen() != nullptr) {
      merge_on_rough_matrix(proximity_, *screen(), forest_, progress_);
      screens_ = false;
    } else if (clusters() < (columns_ == 0 ? 1 : 0.5) * rows_) {
      merge_on_matrix(proximity_, forest_, progress_);
    } else {
      merge_on_stored_rows(proximity_, kMemoryLimit, forest_, progress_);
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
    // Given distances are a matrix already, so theirs may be as large as memory allows.
    const double room = routes_.matrix_bytes * (columns_ == 0 ? 6 : 1);
    const bool is_lazy = !screens_ && columns_ > 0 && clusters() >= 0.5 * rows_;
    if ((is_lazy ? 1.0 : 4.0) * clusters() * clusters() > room) return false;
    if (columns_ == 0) return rounds_ > 0;
    return (screens_ ? kRoughPair : kStoredPair) < scan_cost() + 2 * kListedRow / clusters();
  }

  [[nodiscard]] int neighbours() const {
    if (routes_.neighbours > 0) return routes_.neighbours;
    const double wanted = std::max(32.0, clusters() * scan_cost() / kListedPair);
    const double affordable = (3.5e6 + 32 * rows_) / clusters();
    return static_cast<int>(std::min({wanted, affordable, 1.0 * clusters()}));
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
};

}  // namespace

std::vector<Merge> complete_linkage(const Proximity& proximity, const Progress& progress,
                                    const Routes& routes) {
  Forest forest(proximity.size());
  absorb_duplicates(proximity, forest);
  Planner(proximity, routes, forest, progress).run();
  return forest.finish();
}

}  // namespace farlink
