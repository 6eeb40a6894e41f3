#include "linkage/other_linkage.hpp"

#include "distance/given.hpp"
#include "distance/mirrored.hpp"
#include "distance/repeated.hpp"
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

// Reading through `repeated` is slower, so it must spare a good share of the pairs.
constexpr double kMostDistinctShare = 0.8;

class OtherLinkage final : public Task {
 public:
  OtherLinkage(const Proximity& proximity, Linkage linkage, LinkagePlan plan)
      : proximity_(proximity), linkage_(linkage), plan_(plan) {}

  Pause advance(const Progress& progress) override {
    if (plan_.table == Table::none) {
      merges = mirror_and_merge(proximity_, progress);
    } else if (!table_) {
      std::vector<int> rows = rows_to_store();
      const int count = static_cast<int>(rows.size());
      table_.emplace(count);
      pass_ = {{plan_.table == Table::close ? Pass::Reads::close : Pass::Reads::exact,
                Pass::Gives::lines},
               {std::move(rows), numbers(0, count + 1)}};
      return {&pass_, 0, kStoring};
    } else {
      const auto stored = given_proximity(*table_);
      const Progress merging = progress.stage(kStoring, 1);
      merges = places_.empty() ? mirror_and_merge(*stored, merging)
                               : merge(*repeated(*mirrored(*stored), places_), merging);
    }
    return {};
  }

  void accept(std::span<const std::byte> result) override { accept_lines(result, *table_); }

 private:
  std::vector<int> rows_to_store() {
    std::vector<int> rows;
    places_ = proximity_.first_copies();
    for (int row = 0; row < std::ssize(places_); ++row) {
      // Under some metrics, identical rows have no distance, and asking says so.
      if (const int first = places_[row]; first != row && proximity_.between(first, row) == 0) {
        places_[row] = places_[first];
      } else {
        places_[row] = static_cast<int>(rows.size());
        rows.push_back(row);
      }
    }
    if (rows.size() > 1 && std::ssize(rows) < kMostDistinctShare * proximity_.size()) return rows;
    places_.clear();
    return numbers(0, proximity_.size());
  }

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
  std::vector<int> places_;  // of the rows in the table, if it leaves out copies
};

}  // namespace

std::unique_ptr<Task> other_linkage(const Proximity& proximity, Linkage linkage, LinkagePlan plan) {
  return std::make_unique<OtherLinkage>(proximity, linkage, plan);
}

}  // namespace farlink
