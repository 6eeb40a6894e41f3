#include "complete/complete.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "complete/level.hpp"
#include "complete/reduce.hpp"
#include "complete/round.hpp"
#include "complete/spatial.hpp"
#include "memory.hpp"
#include "search/duplicates.hpp"

namespace farlink {
namespace {

// Plans by rough costs, in nanoseconds for one pair.
constexpr double kStoredPair = 8;
constexpr double kListedPair = 60;

// Merges identical rows of a table, so that no later stage pays for them.
void absorb_duplicates(const Proximity& proximity, Forest& forest) {
  const std::vector<int> first = first_copies(*proximity.table());
  for (int row = 0; row < proximity.size(); ++row) {
    if (first[row] == row) continue;
    // Asking matters: under some metrics, identical rows have no distance.
    if (proximity.points() != nullptr || proximity.between(first[row], row) == 0) {
      forest.absorb(first[row], row);
    }
  }
}

class Rounds {
 public:
  Rounds(const Proximity& proximity, const Routes& routes, Forest& forest)
      : proximity_(proximity), routes_(routes), forest_(forest), rows_(forest.cluster_count()) {
    const Observations* points = proximity.points();
    if (points != nullptr && points->d >= routes.least_screened_columns &&
        rows_ > routes.few_clusters) {
      screen_.emplace(proximity);
    }
  }

  void run(Progress progress) {
    while (!is_matrix_cheaper()) {
      const int before = forest_.cluster_count();
      const double share = 1 / std::max(2.0, 1 + std::log(before / 1000.0) / 2);
      const Floor floor =
          merge_round(proximity_, screen(), neighbours(), forest_, progress.stage(0, share));
      progress = progress.stage(share, 1);
      ++rounds_;

      const int left = forest_.cluster_count();
      if (left == 1) return;
      if (left <= 0.75 * before) continue;
      if (screen_) {
        screen_.reset();
        continue;
      }
      stalled_ = true;
      widening_ *= 4;
      if (floor.clusters > left / 4 || !is_matrix_cheaper()) {
        merge_level(proximity_, floor.distance, forest_, progress.stage(0, share));
        progress = progress.stage(share, 1);
      }
    }
    if (forest_.cluster_count() > 1) merge_on_matrix(proximity_, screen(), forest_, progress);
  }

 private:
  [[nodiscard]] const Screen* screen() const { return screen_ ? &*screen_ : nullptr; }
  [[nodiscard]] double columns() const {
    return proximity_.table() != nullptr ? proximity_.table()->d : 0;
  }

  // The cost of one scan, shared among the pairs of clusters.
  [[nodiscard]] double scan_cost() const {
    const double size = rows_ / forest_.cluster_count();
    return size * size * (0.6 + columns() * (screen_ ? 0.016 : 0.14));
  }

  [[nodiscard]] bool is_matrix_cheaper() const {
    const int clusters = forest_.cluster_count();
    if (clusters <= routes_.few_clusters) return true;
    // Given distances are a matrix already, so theirs need only fit.
    if (columns() == 0 && rounds_ > 0)
      return 8.0 * clusters * clusters < kMemoryLimit / 2 && routes_.most_stored_clusters > 0;
    if (clusters > routes_.most_stored_clusters) return false;
    return stalled_ || kStoredPair + (screen_ ? 0.3 * columns() : 0) < 1.5 * scan_cost();
  }

  [[nodiscard]] int neighbours() const {
    const double clusters = forest_.cluster_count();
    const double wanted = routes_.neighbours > 0
                              ? routes_.neighbours
                              : std::max(32.0, clusters * scan_cost() / kListedPair);
    const double affordable = (2e6 + 32 * rows_) / clusters;
    return static_cast<int>(
        std::min({wanted * widening_, affordable * (stalled_ ? 4 : 1), clusters}));
  }

  const Proximity& proximity_;
  const Routes& routes_;
  Forest& forest_;
  double rows_;
  std::optional<Screen> screen_;
  int rounds_ = 0;
  bool stalled_ = false;
  double widening_ = 1;
};

}  // namespace

std::vector<Merge> complete_linkage(const Proximity& proximity, const Progress& progress,
                                    const Routes& routes) {
  Forest forest(proximity.size());
  if (proximity.table() != nullptr) absorb_duplicates(proximity, forest);
  Rounds rounds(proximity, routes, forest);
  const Observations* points = proximity.points();
  if (points != nullptr && points->d <= routes.most_spatial_columns) {
    merge_in_space(proximity, forest, progress);
  }
  rounds.run(progress);
  return forest.finish();
}

}  // namespace farlink
