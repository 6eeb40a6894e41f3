#include "linkage/other_linkage.hpp"

#include "linkage/chain.hpp"
#include "linkage/stored_rows.hpp"

namespace farlink {
namespace {

// Up to here every route is instant, so take the one that has the very bits of `naive`.
constexpr int kFewRows = 200;

}  // namespace

std::vector<Merge> other_linkage(const Proximity& proximity, Linkage linkage,
                                 const Progress& progress) {
  const bool can_chain =
      linkage == Linkage::average || linkage == Linkage::weighted || linkage == Linkage::ward;
  if (proximity.size() > kFewRows && can_chain) return by_chain(proximity, linkage, progress);
  return by_stored_rows(proximity, linkage, progress);
}

}  // namespace farlink
