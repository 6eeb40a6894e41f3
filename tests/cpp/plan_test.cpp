#include "complete/plan.hpp"

#include <gtest/gtest.h>

#include "complete/complete.hpp"
#include "linkage/plan.hpp"
#include "linkage_samples.hpp"

namespace farlink {
namespace {

using namespace samples;

constexpr Job points(double rows, double columns) {
  return {rows, columns, 0.3 + 0.14 * columns, Norm::squares};
}

// As in "round~ rows", where ~ marks a step that is screened.
std::string words(std::span<const Step> steps) {
  constexpr const char* kNames[]{"space", "round", "level", "matrix", "floats", "rows"};
  std::string text;
  for (const Step& step : steps) {
    text += std::string(text.empty() ? "" : " ") + kNames[static_cast<int>(step.route)] +
            (step.screened ? "~" : "");
  }
  return text;
}

std::string next(const Job& job, const std::vector<Outcome>& past = {}) {
  const Step step =
      plan_complete(job, past.empty() ? static_cast<int>(job.rows) : past.back().after, past);
  return words({&step, 1});
}

std::vector<Outcome> trace_of(Data data) {
  const auto proximity = make_proximity(std::move(data), {});
  Scanner scanner(*proximity);
  std::vector<Outcome> trace;
  work_alone(*complete_linkage(*proximity, scanner, 1, plan_complete, &trace), scanner, {});
  return trace;
}

std::string stages_of(Data data) {
  const auto trace = trace_of(std::move(data));
  std::vector<Step> steps(trace.size());
  std::ranges::transform(trace, steps.begin(), &Outcome::step);
  return words(steps);
}

TEST(PlanComplete, BeginsByTheShapeOfTheJob) {
  EXPECT_EQ(next(points(1e6, 2)), "space");
  EXPECT_EQ(next({20'000, 2, 0.6, Norm::manhattan}), "space");
  EXPECT_EQ(next({20'000, 10, 1.7, Norm::manhattan}), "round");
  EXPECT_EQ(next(points(1000, 10)), "floats~");
  EXPECT_EQ(next(points(10'000, 100)), "round~");
  EXPECT_EQ(next(points(10'000, 768)), "floats~");
  EXPECT_EQ(next({5000, 200, 30, Norm::none}), "matrix");
  EXPECT_EQ(next({.rows = 5000, .columns = 200, .pair_cost = 30, .has_few_ties = true}), "floats");
  EXPECT_EQ(next({10'000, 0, 0, Norm::none}), "round");
}

TEST(PlanComplete, LeavesSpaceSoonerIfCoresWouldShareTheRounds) {
  const auto budget = [](int rows, int cores) {
    Job job = points(rows, 3);
    job.cores = cores;
    return plan_complete(job, rows, {}).budget;
  };
  EXPECT_LT(budget(100'000, 8), budget(100'000, 1) / 6);
  EXPECT_EQ(budget(3000, 8), budget(3000, 1));
}

TEST(PlanComplete, SharesEpochsInSpaceWhileTheyAreLongAndMakeHeadway) {
  const auto plan = [](Job job, const std::vector<Outcome>& past = {}) {
    job.cores = 4;
    return plan_complete(job, past.empty() ? static_cast<int>(job.rows) : past.back().after, past);
  };
  const Job job = points(100'000, 10);
  const Step first = plan(job);
  const auto after = [&](int before, int left, double spent) {
    return plan(job, {{.step = first, .before = before, .after = left, .spent = spent}});
  };
  EXPECT_EQ(first.parts, 4);
  EXPECT_EQ(plan(points(10'000, 10)).parts, 0);
  EXPECT_EQ(plan(points(1e6, 2)).parts, 0);
  EXPECT_EQ(after(100'000, 30'000, 1e9).parts, 4);
  EXPECT_EQ(after(100'000, 30'000, 1e9).budget, first.budget);
  for (const Step alone :
       {after(100'000, 90'000, 1e9), after(200, 60, 1e9), after(100'000, 30'000, 1e6)}) {
    EXPECT_EQ(alone.route, Step::Route::space);
    EXPECT_EQ(alone.parts, 0);
  }
  EXPECT_EQ(after(100'000, 99'000, kInfinity).route, Step::Route::round);
}

TEST(PlanComplete, NeverRepeatsARoundThatHasStalled) {
  const Job job = points(36'000, 24);
  const Step exact{Step::Route::round};
  const Step screened{Step::Route::round, true};
  EXPECT_EQ(next(job, {{screened, 36'000, 20'000}}), "round~");
  EXPECT_EQ(next(job, {{screened, 36'000, 35'000}}), "rows~");
  const Outcome blurred{screened, 36'000, 35'000, true};
  EXPECT_EQ(next(job, {blurred}), "round");
  EXPECT_EQ(next(job, {blurred, {exact, 35'000, 34'000}}), "rows");
  EXPECT_EQ(next(job, {blurred, {exact, 35'000, 34'000, false, {1, 30'000}}}), "level");
  EXPECT_EQ(next(job, {blurred, {exact, 35'000, 34'000, false, {0.7, 1}}}), "rows");
}

TEST(PlanComplete, DropsAScreenThatCannotTellNeighboursApart) {
  Random random(1);
  const auto noise = [&](int, int) { return random.uniform(); };
  EXPECT_EQ(stages_of(table(600, 30, noise)), "floats~");
  EXPECT_EQ(
      stages_of(table(600, 30, [&](int i, int k) { return i + k == 7 ? 9.97e36 : noise(i, k); })),
      "floats~");
  EXPECT_EQ(
      stages_of(table(600, 30, [&](int i, int k) { return k == 0 ? i % 2 * 1e11 : noise(i, k); })),
      "floats~ matrix");
}

TEST(PlanComplete, TakesAFloodInOneScan) {
  const CondensedMatrix equal(600, std::vector<double>(pair_count(600), 1));
  EXPECT_EQ(stages_of(&equal), "round level");
}

TEST(PlanComplete, TakesALevelWhereOnlyAFewListsAreFlooded) {
  const Job ratings{20'000, 20, 3, Norm::chebyshev};
  EXPECT_EQ(next(ratings, {{{Step::Route::round}, 20'000, 19'300, false, {2, 500}}}), "level");
}

TEST(PlanComplete, KeepsTheScreenBesideAFewGaps) {
  Random random(3);
  const auto cell = [&](int i, int k) { return i % 50 == 0 && k == 4 ? NAN : random.uniform(); };
  EXPECT_EQ(stages_of(table(600, 30, cell)), "floats~");
}

TEST(PlanComplete, StaysInSpaceBesideAColumnOfTimestamps) {
  Random random(2);
  const auto cell = [&](int i, int k) {
    return k == 0 ? 1.6e12 + i % 5 * 864e5 : random.uniform();
  };
  const auto trace = trace_of(table(5000, 3, cell));
  EXPECT_EQ(trace.at(0).step.route, Step::Route::space);
  EXPECT_LT(trace.at(0).after, 50);
}

TEST(PlanLinkage, ChoosesByTheTraitsOfTheLinkageAndTheJob) {
  using Route = LinkagePlan::Route;
  using Table = LinkagePlan::Table;
  const auto plan = [](const Job& job, Linkage linkage) {
    return plan_linkage(job, {.linkage = linkage});
  };
  const Job given{5000, 0, 0, Norm::none};
  EXPECT_EQ(plan(points(500, 10), Linkage::ward), LinkagePlan{Route::greedy});
  EXPECT_EQ(plan(points(5000, 10), Linkage::single), LinkagePlan{Route::boruvka});
  EXPECT_EQ(plan(points(5000, 200), Linkage::single), LinkagePlan{Route::stream});
  EXPECT_EQ(plan(given, Linkage::single), LinkagePlan{Route::stream});
  EXPECT_EQ(plan(points(5000, 10), Linkage::ward), LinkagePlan{Route::centres});
  EXPECT_EQ(plan(points(5000, 10), Linkage::average), LinkagePlan{Route::chain});
  EXPECT_EQ(plan(points(5000, 200), Linkage::ward),
            (LinkagePlan{Route::chain, Table::close, true}));
  EXPECT_EQ(plan(points(50'000, 200), Linkage::ward), LinkagePlan{Route::centres});
  EXPECT_EQ(plan(given, Linkage::median), (LinkagePlan{Route::greedy, Table::none, true}));
}

}  // namespace
}  // namespace farlink
