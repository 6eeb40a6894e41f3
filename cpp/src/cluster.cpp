#include "farlink/cluster.hpp"

#include "complete/complete.hpp"
#include "distance/proximity.hpp"
#include "farlink/error.hpp"
#include "linkage/clink.hpp"
#include "linkage/merge.hpp"
#include "linkage/naive.hpp"
#include "linkage/other_linkage.hpp"
#include "linkage/slink.hpp"

namespace farlink {
namespace {

std::vector<Merge> find_merges(const Proximity& proximity, const Method& method,
                               const Progress& progress) {
  if (method.algorithm == Algorithm::clink) return clink(proximity, progress);
  if (method.algorithm == Algorithm::slink) return slink(proximity, progress);
  if (method.algorithm == Algorithm::naive) return naive(proximity, method.linkage, progress);
  if (method.linkage == Linkage::complete) return complete_linkage(proximity, progress);
  return other_linkage(proximity, method.linkage, progress);
}

}  // namespace

Tree cluster(Data data, const Method& method, const Progress& progress) {
  const auto proximity = make_proximity(std::move(data), method);
  if (proximity->size() < 2) throw Error{"no-data", "Clustering needs at least two rows."};
  return build_tree(proximity->size(), find_merges(*proximity, method, progress));
}

}  // namespace farlink
