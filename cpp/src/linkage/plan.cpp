#include "linkage/plan.hpp"

namespace farlink {
namespace {

using Route = LinkagePlan::Route;
using Table = LinkagePlan::Table;

// Up to here every route is instant, so take the one that has the very bits of `naive`.
constexpr double kFewRows = 500;

// A copy of the distances only saves time, so it must leave most of the memory free.
constexpr double kMostCopyBytes = 1.7e9;

// From these costs of a pair, storing it pays. The greedy scheme would compute it twice, a chain
// would do so one row at a time, and a stream would do so on one core.
constexpr double kLeastStoredForGreedy = 7;
constexpr double kLeastStoredForChain = 14;
constexpr double kLeastStoredForStream = 40;

// Boxes prune little in a wide table of few rows, where one pass through the screen beats them.
constexpr double kLeastStreamedColumns = 24;
constexpr double kMostStreamedRowsPerColumn = 200;

// From this many columns, dot products pay for storing them. The greedy scheme has centres to beat.
constexpr double kLeastProductColumnsForChain = 96;
constexpr double kLeastProductColumnsForGreedy = 400;

}  // namespace

LinkagePlan plan_linkage(const Job& job, const Method& method) {
  if (method.algorithm == Algorithm::naive) return {Route::naive};
  if (method.algorithm == Algorithm::clink) return {Route::clink};
  if (method.algorithm == Algorithm::slink) return {Route::slink};
  if (job.rows <= kFewRows) return {Route::greedy};

  const double triangle = 4 * job.rows * job.rows;
  if (method.linkage == Linkage::single) {
    if (job.has_points() && job.columns >= kLeastStreamedColumns &&
        job.rows <= kMostStreamedRowsPerColumn * job.columns)
      return {Route::stream};
    if (job.has_boxes()) return {Route::boruvka};
    const bool stores = !job.is_screenable() && job.pair_cost >= kLeastStoredForStream &&
                        triangle <= kMostCopyBytes;
    return {Route::stream, stores ? Table::exact : Table::none};
  }

  const bool reducible = is_reducible(method.linkage);
  const Route route = reducible ? Route::chain : Route::greedy;
  if (job.is_given()) return {route, Table::none, triangle <= kMostCopyBytes};
  const bool fits = 2 * triangle + 8 * job.rows * job.columns <= kMostCopyBytes;
  const double least_columns =
      reducible ? kLeastProductColumnsForChain : kLeastProductColumnsForGreedy;
  if (job.has_products && fits && job.columns >= least_columns) return {route, Table::close, true};
  if (job.has_points() && is_geometric(method.linkage)) return {Route::centres};
  const bool stores =
      fits && job.pair_cost >= (reducible ? kLeastStoredForChain : kLeastStoredForGreedy);
  return {route, stores ? Table::exact : Table::none, stores};
}

}  // namespace farlink
