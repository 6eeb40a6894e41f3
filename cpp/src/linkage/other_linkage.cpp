#include "linkage/other_linkage.hpp"

#include "distance/mirrored.hpp"
#include "linkage/centres.hpp"
#include "linkage/chain.hpp"
#include "linkage/single_merges.hpp"
#include "linkage/spanning_tree.hpp"
#include "linkage/stored_rows.hpp"
#include "memory.hpp"

namespace farlink {
namespace {

// Up to here every route is instant, so take the one that has the very bits of `naive`.
constexpr int kFewRows = 500;

std::vector<Merge> single(const Proximity& proximity, bool indexed, const Progress& progress) {
  constexpr double kSpanning = 0.95;
  const auto span = indexed ? spanning_tree_of_points : spanning_tree_by_stream;
  return single_merges(proximity, span(proximity, progress.stage(0, kSpanning)), true,
                       progress.stage(kSpanning, 1));
}

}  // namespace

std::vector<Merge> other_linkage(const Proximity& proximity, Linkage linkage,
                                 const Progress& progress) {
  const double n = proximity.size();
  if (n <= kFewRows) return by_stored_rows(proximity, linkage, progress);

  const bool indexed = proximity.points() != nullptr;
  if (linkage == Linkage::single) return single(proximity, indexed, progress);
  if (indexed && is_geometric(linkage)) return by_centres(proximity, linkage, progress);

  const bool can_fall = linkage == Linkage::centroid || linkage == Linkage::median;
  const auto route = can_fall ? by_stored_rows : by_chain;
  const bool can_copy = (4 + StoredRows::kBytesPerSquare) * n * n <= kMemoryLimit;
  if (proximity.table() != nullptr || !can_copy) return route(proximity, linkage, progress);
  constexpr double kCopying = 0.5;
  return route(*mirrored(proximity, progress.stage(0, kCopying)), linkage,
               progress.stage(kCopying, 1));
}

}  // namespace farlink
