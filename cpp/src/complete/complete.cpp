#include "complete/complete.hpp"

#include <algorithm>
#include <optional>

#include "complete/level.hpp"
#include "complete/reduce.hpp"
#include "complete/rough_rows.hpp"
#include "complete/round.hpp"
#include "complete/spatial.hpp"
#include "memory.hpp"
#include "packing.hpp"
#include "sort.hpp"

namespace farlink {
namespace {

using Route = Step::Route;

// Merges identical rows of a table, so that no later stage pays for them.
void absorb_duplicates(const Proximity& proximity, Forest& forest) {
  const std::vector<int> first = proximity.first_copies();
  for (int row = 0; row < std::ssize(first); ++row) {
    if (first[row] == row) continue;
    // Asking matters: under some metrics, identical rows have no distance.
    if (proximity.norm() != Norm::none || proximity.between(first[row], row) == 0) {
      forest.absorb(first[row], row);
    }
  }
}

bool has_few_ties(const Proximity& proximity) {
  constexpr int kSample = 200;
  constexpr int kMostTies = 4;
  if (proximity.size() <= kSample) return false;
  double distances[kSample];
  Ranked ranked[kSample];
  proximity.gather(0, numbers(1, kSample + 1), distances);
  for (int s = 0; s < kSample; ++s) ranked[s] = {rank_of(static_cast<float>(distances[s])), s};
  stable_sort_by_rank(ranked);
  int ties = 0;
  for (int s = 1; s < kSample; ++s) ties += ranked[s].rank == ranked[s - 1].rank ? 1 : 0;
  return ties <= kMostTies;
}

// A stage is begun, waits for its passes if it has any, and then merges.
class CompleteLinkage final : public Task {
 public:
  CompleteLinkage(const Proximity& proximity, Scanner& scanner, int cores, Planner planner,
                  std::vector<Outcome>* trace)
      : proximity_(proximity),
        scanner_(scanner),
        planner_(planner),
        past_(trace != nullptr ? *trace : own_trace_),
        job_(Job::of(proximity)),
        forest_(proximity.size()) {
    absorb_duplicates(proximity, forest_);
    job_.cores = cores;
    job_.rows = forest_.cluster_count();
    job_.has_few_ties = !job_.is_given() && job_.norm != Norm::squares && has_few_ties(proximity);
  }

  Pause advance(const Progress& progress) override {
    // Shares of a stage's progress.
    constexpr double kRadii = 0.05;
    constexpr double kPasses = 0.85;
    while (pass_ || forest_.cluster_count() > 1) {
      if (!pass_) {
        begin();
        if (pass_) return {&*pass_, at(0), at(pass_->radii.empty() ? kPasses : kRadii)};
      } else if (pass_->terms.gives == Pass::Gives::radii) {
        pass_->terms.gives = Pass::Gives::neighbours;
        lists_.emplace(pass_->radii, pass_->groups.size(), pass_->terms.neighbours);
        return {&*pass_, at(kRadii), at(kPasses)};
      }
      merge(progress.stage(at(pass_ ? kPasses : 0), to_));
      past_.back().after = forest_.cluster_count();
    }
    merges = forest_.finish();
    return {};
  }

  void accept(std::span<const std::byte> result) override {
    if (lists_) {
      lists_->accept(TileResult<NearPair>(result).values);
    } else if (rough_) {
      rough_->accept(TileResult<float>(result));
    } else if (pass_->terms.gives == Pass::Gives::merges) {
      double spent = 0;
      take(result, &spent, sizeof spent);
      past_.back().spent += spent;
      forest_.graft(result, groups_.clusters, joined_);
    } else if (pass_->terms.gives == Pass::Gives::lines) {
      accept_lines(result, *matrix_);
    } else {
      const TileResult<double> tile(result);
      std::ranges::copy(tile.values, &pass_->radii[tile.first]);
    }
  }

 private:
  [[nodiscard]] double at(double share) const { return from_ + share * (to_ - from_); }

  // The share of the remaining progress that a step is likely to be.
  [[nodiscard]] double share_of(const Step& step) const {
    if (step.route == Route::space) return step.parts > 0 ? 0.2 : 1;
    if (step.route != Route::round && step.route != Route::level) return 0.95;
    return forest_.cluster_count() < 30'000 ? 0.5 : 0.3;
  }

  void begin() {
    const int m = forest_.cluster_count();
    const Step step = planner_(job_, m, past_);
    past_.push_back({step, m, m});
    from_ = to_;
    to_ += (1 - to_) * share_of(step);
    groups_ = step.screened ? forest_.groups().in_order_of_size() : forest_.groups();
    const Pass::Reads reads = step.screened ? Pass::Reads::rough : Pass::Reads::exact;
    if (step.route == Route::space) {
      require_memory(proximity_.size(), job_.rows * (190 + 48 * job_.columns), 1);
      if (step.parts == 0) return;
      pass_ = {{reads, Pass::Gives::merges, 0, step.parts, step.budget}, groups_};
      joined_ = std::vector<int>(m);
    } else if (step.route == Route::round) {
      require_memory(proximity_.size(),
                     job_.rows * (200 + 16 * job_.columns) + 24.0 * step.neighbours * m, 1);
      pass_ = {{reads, Pass::Gives::radii, step.neighbours},
               groups_,
               std::vector<double>(m + Lines::kPadding)};
    } else if (step.route == Route::matrix && !job_.is_given()) {
      pass_ = {{reads, Pass::Gives::lines}, groups_};
      matrix_.emplace(m);
    } else if (step.route == Route::floats) {
      pass_ = {{reads, Pass::Gives::floats}, groups_};
      rough_ = rough_rows(proximity_, step.screened ? &scanner_.screen() : nullptr, groups_, 0);
    }
  }

  void merge(const Progress& progress) {
    Outcome& stage = past_.back();
    const Step step = stage.step;
    const Screen* screen = step.screened ? &scanner_.screen() : nullptr;
    if (step.route == Route::space) {
      // A pass has made its merges already.
      if (!pass_)
        to_ = at(merge_in_space(proximity_, std::move(groups_), step.budget, forest_, progress));
    } else if (step.route == Route::round) {
      merge_round(proximity_, screen, groups_, *lists_, forest_, stage);
    } else if (step.route == Route::level) {
      merge_level(proximity_, groups_, (&stage - 1)->floor.distance, forest_, progress);
    } else if (rough_ || screen != nullptr) {
      if (!rough_) rough_ = rough_rows(proximity_, screen, groups_, step.budget);
      stage.blurred = !rough_->merge_all(forest_, progress);
    } else if (step.route == Route::matrix) {
      merge_on_matrix(proximity_, groups_, matrix_, forest_, progress);
    } else {
      merge_on_stored_rows(proximity_, groups_, step.budget, forest_, progress);
    }
    lists_.reset();
    rough_.reset();
    pass_.reset();
  }

  const Proximity& proximity_;
  Scanner& scanner_;
  Planner planner_;
  std::vector<Outcome> own_trace_;
  std::vector<Outcome>& past_;
  Job job_;
  Forest forest_;

  // The stage under way, and what its passes fill.
  double from_ = 0;
  double to_ = 0;
  Groups groups_;
  std::optional<Pass> pass_;
  std::optional<NeighbourLists> lists_;
  std::unique_ptr<RoughRows> rough_;
  std::optional<CondensedMatrix> matrix_;
  std::vector<int> joined_;
};

}  // namespace

std::unique_ptr<Task> complete_linkage(const Proximity& proximity, Scanner& scanner, int cores,
                                       Planner planner, std::vector<Outcome>* trace) {
  return std::make_unique<CompleteLinkage>(proximity, scanner, cores, planner, trace);
}

}  // namespace farlink
