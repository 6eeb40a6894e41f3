#include "linkage/other_linkage.hpp"

#include "distance/given.hpp"
#include "distance/mirrored.hpp"
#include "linkage/centres.hpp"
#include "linkage/chain.hpp"
#include "linkage/clink.hpp"
#include "linkage/naive.hpp"
#include "linkage/single_merges.hpp"
#include "linkage/slink.hpp"
#include "linkage/spanning_tree.hpp"
#include "linkage/stored_rows.hpp"

namespace farlink {
namespace {

using Route = LinkagePlan::Route;
using Table = LinkagePlan::Table;

// Shares of the progress that is left.
constexpr double kStoring = 0.7;
constexpr double kSpanning = 0.95;

class OtherLinkage final : public Task {
 public:
  OtherLinkage(const Proximity& proximity, Linkage linkage, LinkagePlan plan)
      : proximity_(proximity), linkage_(linkage), plan_(plan) {}

  Pause advance(const Progress& progress) override {
    const int n = proximity_.size();
    if (plan_.table == Table::none) {
      merges = mirror_and_merge(proximity_, progress);
    } else if (!table_) {
      table_.emplace(n);
      pass_ = {{plan_.table == Table::close ? Pass::Reads::close : Pass::Reads::exact,
                Pass::Gives::lines},
               {numbers(0, n), numbers(0, n + 1)}};
      return {&pass_, 0, kStoring};
    } else {
      merges = mirror_and_merge(*given_proximity(*table_), progress.stage(kStoring, 1));
    }
    return {};
  }

  void accept(std::span<const std::byte> result) override { accept_lines(result, *table_); }

 private:
  [[nodiscard]] std::vector<Merge> mirror_and_merge(const Proximity& distances,
                                                    const Progress& progress) const {
    return merge(plan_.mirrored ? *mirrored(distances) : distances, progress);
  }

  [[nodiscard]] std::vector<Merge> merge(const Proximity& distances,
                                         const Progress& progress) const {
    switch (plan_.route) {
      case Route::naive:
        return naive(distances, linkage_, progress);
      case Route::clink:
        return clink(distances, progress);
      case Route::slink:
        return slink(distances, progress);
      case Route::greedy:
        return by_stored_rows(distances, linkage_, progress);
      case Route::chain:
        return by_chain(distances, linkage_, progress);
      case Route::centres:
        return by_centres(distances, linkage_, progress);
      case Route::boruvka:
      case Route::stream:
        break;
    }
    const auto span =
        plan_.route == Route::boruvka ? spanning_tree_in_space : spanning_tree_by_stream;
    return single_merges(distances, span(distances, progress.stage(0, kSpanning)), true,
                         progress.stage(kSpanning, 1));
  }

  const Proximity& proximity_;
  Linkage linkage_;
  LinkagePlan plan_;
  Pass pass_{};
  std::optional<CondensedMatrix> table_;
};

}  // namespace

std::unique_ptr<Task> other_linkage(const Proximity& proximity, Linkage linkage, LinkagePlan plan) {
  return std::make_unique<OtherLinkage>(proximity, linkage, plan);
}

}  // namespace farlink
