#include "linkage/other_linkage.hpp"

#include "distance/mirrored.hpp"
#include "distance/tabulated.hpp"
#include "linkage/centres.hpp"
#include "linkage/chain.hpp"
#include "linkage/single_merges.hpp"
#include "linkage/spanning_tree.hpp"
#include "linkage/stored_rows.hpp"

namespace farlink {
namespace {

// Up to here every route is instant, so take the one that has the very bits of `naive`.
constexpr int kFewRows = 500;

// From this many columns, computing every distance in advance pays for storing it.
constexpr int kLeastTabulatedColumns = 96;

// A copy of the distances only saves time, so it must leave most of the memory free.
constexpr double kMostCopyBytes = 1.7e9;

std::vector<Merge> single(const Proximity& proximity, const Progress& progress) {
  constexpr double kSpanning = 0.95;
  const auto span =
      proximity.points() != nullptr ? spanning_tree_of_points : spanning_tree_by_stream;
  return single_merges(proximity, span(proximity, progress.stage(0, kSpanning)), true,
                       progress.stage(kSpanning, 1));
}

}  // namespace

std::vector<Merge> other_linkage(const Proximity& proximity, Linkage linkage,
                                 const Progress& progress) {
  const double n = proximity.size();
  if (n <= kFewRows) return by_stored_rows(proximity, linkage, progress);
  if (linkage == Linkage::single) return single(proximity, progress);

  const bool can_fall = linkage == Linkage::centroid || linkage == Linkage::median;
  const auto route = can_fall ? by_stored_rows : by_chain;
  const auto on_copy = [&](auto* copy, double share) {
    return route(*copy(proximity, progress.stage(0, share)), linkage, progress.stage(share, 1));
  };
  if (const Observations* points = proximity.points()) {
    const bool wide = points->d >= kLeastTabulatedColumns;
    if (wide && !can_fall && 8 * n * (n + points->d) <= kMostCopyBytes)
      return on_copy(tabulated, 0.8);
    if (is_geometric(linkage)) return by_centres(proximity, linkage, progress);
  }
  if (proximity.table() == nullptr && 4 * n * n <= kMostCopyBytes) return on_copy(mirrored, 0.3);
  return route(proximity, linkage, progress);
}

}  // namespace farlink
