#include "complete/plan.hpp"

#include <algorithm>

#include "costs.hpp"
#include "memory.hpp"

namespace farlink {
namespace {

using Route = Step::Route;

// These are always finished at once.
constexpr int kFewClusters = 256;

// In fewer columns the exact distance is as quick as the screen.
constexpr double kLeastScreenedColumns = 4;

// Space is always tried on few columns. On more, it pays only where the rows are many and lie in
// few dimensions or groups, and it needs copies of the table.
constexpr double kFewColumns = 16;
constexpr double kLeastRowsPerColumn = 300;
constexpr double kMostCellsInSpace = 2e7;

// Space is shared if its first epoch should be long, and mostly searches. With few clusters in a
// part, its chains would run through all the others.
constexpr double kLeastSharedColumns = 4;
constexpr double kLeastSharedEpoch = 2e8;
constexpr double kLeastClustersInPart = 40;
// Borders leave more clusters unmerged, so it takes up to this many times the epochs.
constexpr double kSharedEpochs = 2;

// A matrix may take more where it spares another scan of dearer pairs.
constexpr double kUsualMatrixBytes = 1.5e8;
constexpr double kMatrixBytesPerPairCost = 7e7;
constexpr double kMostMatrixBytes = 9e8;

// Once rounds have stalled, nothing but memory keeps the time quadratic.
constexpr double kMostRowBytes = 0.6 * kMemoryLimit;

// The entries in all the lists of a round: this many for each row, and a fixed number more.
constexpr double kUsualNeighbours = 32;
constexpr double kSpareNeighbours = 3.5e6;

// A stage has stalled if it leaves this share of the clusters.
constexpr double kStalledShare = 0.75;

// It met a flood if this many lists end at the very same distance. A few are enough to block all
// the others, and a chain on rows would visit every rival of every merge.
constexpr int kLeastFlooded = 4;

struct Situation {
  const Job& job;
  double clusters;
  bool screened;

  [[nodiscard]] double pair_cost() const {
    return screened ? cost::screened_pair(job.columns) : std::max(job.pair_cost, 0.3);
  }

  // The cost of one scan, shared among the pairs of clusters.
  [[nodiscard]] double entry_cost() const {
    const double size = job.rows / clusters;
    return size * size * pair_cost() + cost::kScannedEntry;
  }

  [[nodiscard]] double round_cost() const {
    return (entry_cost() * clusters / 2 + cost::kListedCluster) * clusters;
  }

  // The time that a round takes on all the cores. A search in space may have only one.
  [[nodiscard]] double round_time() const {
    const double shared = cost::recruiting(job.rows * job.columns) + round_cost() / job.cores;
    return std::min(round_cost(), shared);
  }

  [[nodiscard]] bool can_finish(bool has_scanned) const {
    if (clusters <= kFewClusters) return true;
    // Given distances are a matrix already. One round makes theirs much smaller.
    if (job.is_given()) return has_scanned && 4 * clusters * clusters <= kMostMatrixBytes;
    const double room =
        std::clamp(kMatrixBytesPerPairCost * pair_cost(), kUsualMatrixBytes, kMostMatrixBytes);
    if (4 * clusters * clusters > room) return false;
    const double stored = screened ? cost::kRoughEntry : cost::kStoredEntry;
    return stored * clusters * clusters / 2 < round_cost();
  }

  [[nodiscard]] bool suits_space() const {
    if (!job.has_boxes() || (screened && can_finish(false))) return false;
    return job.columns <= kFewColumns || (job.rows > kLeastRowsPerColumn * job.columns &&
                                          job.rows * job.columns < kMostCellsInSpace);
  }

  // Every epoch is held to the cost of the first round.
  [[nodiscard]] Step in_space(bool is_worth_sharing) const {
    const Situation start{job, job.rows, screened};
    const int parts = static_cast<int>(std::min(1.0 * job.cores, clusters / kLeastClustersInPart));
    if (is_worth_sharing && parts > 1) {
      return {Route::space, false, 0, start.round_cost() / kSharedEpochs, parts};
    }
    return {Route::space, false, 0, start.round_time()};
  }

  [[nodiscard]] int neighbours() const {
    const double wanted = clusters * entry_cost() / cost::kListedNeighbour;
    const double affordable = (kSpareNeighbours + kUsualNeighbours * job.rows) / clusters;
    return static_cast<int>(std::min({std::max(kUsualNeighbours, wanted), affordable, clusters}));
  }
};

}  // namespace

Step plan_complete(const Job& job, int clusters, std::span<const Outcome> past) {
  const bool is_sharp = std::ranges::none_of(past, &Outcome::blurred);
  const bool screened = job.is_screenable() && job.columns >= kLeastScreenedColumns && is_sharp;
  const Situation now{job, 1.0 * clusters, screened};
  if (past.empty() && now.suits_space()) {
    return now.in_space(job.columns >= kLeastSharedColumns &&
                        job.rows * cost::searched_row(job.columns) >= kLeastSharedEpoch);
  }

  const Outcome* last = past.empty() ? nullptr : &past.back();
  const bool is_slow = last != nullptr && clusters > kStalledShare * last->before;
  if (last != nullptr && last->step.parts > 0 && last->spent < kInfinity) {
    return now.in_space(!is_slow && last->spent > job.rows * cost::kLaidOutRow);
  }
  const bool stalled = is_slow && !last->blurred &&
                       (last->step.route == Route::round || last->step.route == Route::level);
  if (stalled && last->floor.clusters >= kLeastFlooded) return {Route::level};
  if (now.can_finish(!past.empty())) {
    // A matrix of given distances, none of which has merged, would only copy them.
    if (job.is_given() && clusters == job.rows) return {Route::rows, false, 0, kMostRowBytes};
    // Floats take half the memory and need no round, but leave every tie to be measured again.
    const bool rounds = screened || (is_sharp && job.has_few_ties && clusters == job.rows);
    return {rounds ? Route::floats : Route::matrix, screened};
  }
  if (stalled) return {Route::rows, screened, 0, kMostRowBytes};
  return {Route::round, screened, now.neighbours()};
}

}  // namespace farlink
