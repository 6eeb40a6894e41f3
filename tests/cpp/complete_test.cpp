#include "complete/complete.hpp"

#include <functional>
#include <map>

#include "cores.hpp"
#include "linkage/naive.hpp"
#include "linkage/stored_rows.hpp"
#include "linkage_samples.hpp"

namespace farlink {
namespace {

using namespace samples;

using Route = Step::Route;
using Past = std::span<const Outcome>;

constexpr double kAmple = 1e18;
constexpr Step kRest{Route::rows, false, 0, kAmple};

// Takes a step while it applies and makes merges, and then leaves the rest to exact rows.
Step repeat(Step step, const Job& job, Past past) {
  if (step.screened && !job.is_screenable()) return kRest;
  return past.empty() || past.back().after < past.back().before ? step : kRest;
}

Step once(Step step, const Job& job, Past past) {
  return past.empty() ? repeat(step, job, past) : kRest;
}

struct Forced {
  const char* name;
  Route route;
  bool screened;
  Planner planner;
};

// Each forces one way through, on inputs that are small enough for the naive scheme.
const Forced kForced[] = {
    {"space", Route::space, false,
     [](const Job& job, int, Past past) {
       return job.norm == Norm::none ? kRest : once({Route::space, false, 0, kAmple}, job, past);
     }},
    {"space, giving up part of the way", Route::space, false,
     [](const Job& job, int, Past past) {
       return job.norm == Norm::none ? kRest
                                     : once({Route::space, false, 0, 400 * job.rows}, job, past);
     }},
    {"space in three parts", Route::space, false,
     [](const Job& job, int, Past past) {
       return job.norm == Norm::none ? kRest
                                     : repeat({Route::space, false, 0, kAmple, 3}, job, past);
     }},
    {"space in two parts, then alone", Route::space, false,
     [](const Job& job, int, Past past) {
       const Step step{Route::space, false, 0, kAmple, past.empty() ? 2 : 0};
       return job.norm == Norm::none ? kRest : repeat(step, job, past);
     }},
    {"short lists and levels", Route::level, false,
     [](const Job& job, int, Past past) {
       const bool has_floor = !past.empty() && past.back().floor.clusters > 0;
       return has_floor         ? Step{Route::level}
              : past.size() < 8 ? repeat({Route::round, false, 2}, job, {})
                                : kRest;
     }},
    {"long lists", Route::round, false,
     [](const Job& job, int, Past past) {
       return repeat({Route::round, false, 12}, job, past);
     }},
    {"lists, then a matrix", Route::matrix, false,
     [](const Job&, int, Past past) {
       return past.empty() ? Step{Route::round, false, 4} : Step{Route::matrix};
     }},
    {"rows in little memory", Route::rows, false,
     [](const Job& job, int, Past past) {
       return repeat({Route::rows, false, 0, job.rows * job.rows}, job, past);
     }},
    {"floats", Route::floats, false,
     [](const Job& job, int, Past past) { return once({Route::floats}, job, past); }},
    {"screened lists", Route::round, true,
     [](const Job& job, int, Past past) {
       return repeat({Route::round, true, 8}, job, past);
     }},
    {"rough matrix", Route::floats, true,
     [](const Job& job, int, Past past) {
       return once({Route::floats, true}, job, past);
     }},
    {"screened lists, then a rough matrix", Route::floats, true,
     [](const Job& job, int, Past past) {
       return past.empty() ? once({Route::round, true, 10}, job, past)
                           : once({Route::floats, true}, job, past.subspan(1));
     }},
    {"rough rows in little memory", Route::rows, true,
     [](const Job& job, int, Past past) {
       return repeat({Route::rows, true, 0, job.rows * job.rows / 2}, job, past);
     }},
};

std::vector<Outcome> expect_planner_gives(const Proximity& proximity, Planner planner,
                                          const std::vector<Merge>& wanted) {
  std::vector<Outcome> trace;
  Scanner scanner(proximity);
  expect_same_tree(
      on_two_cores(*complete_linkage(proximity, scanner, 2, planner, &trace), scanner, proximity),
      wanted);
  return trace;
}

// Each test must see every forced route make a fair share of its merges.
class CompleteLinkage : public testing::Test {
 protected:
  void expect_every_route_gives(const Proximity& proximity, const std::vector<Merge>& wanted) {
    expect_planner_gives(proximity, plan_complete, wanted);
    for (const auto& [name, route, screened, planner] : kForced) {
      SCOPED_TRACE(name);
      for (const Outcome& stage : expect_planner_gives(proximity, planner, wanted)) {
        const bool is_rest = stage.step.route == Route::rows && stage.step.budget == kAmple;
        if (stage.step.route != route || stage.step.screened != screened || is_rest) continue;
        made_[name] += stage.before - stage.after;
      }
    }
    merges_ += proximity.size() - 1;
  }

  void expect_naive_tree(const Proximity& proximity) {
    expect_every_route_gives(proximity, naive(proximity, Linkage::complete, {}));
  }

  void expect_every_route_ran() {
    for (const Forced& forced : kForced)
      EXPECT_GT(made_[forced.name], merges_ / 200) << forced.name;
  }

 private:
  std::map<std::string, int> made_;
  int merges_ = 0;
};

using Cell = std::function<double(Random&, int row, int column)>;

const std::pair<const char*, Cell> kAwkward[] = {
    {"noise", [](Random& r, int, int) { return r.uniform(); }},
    {"tenths", [](Random& r, int, int) { return r.below(30) / 10.0; }},
    {"binary", [](Random& r, int, int) { return r.below(2); }},
    {"lattice", [](Random&, int i, int k) { return k == 0   ? i % 11
                                                   : k == 1 ? i / 11
                                                            : 0; }},
    {"line", [](Random&, int i, int k) { return i * 37 % 101 * 0.1 * (k + 1); }},
    {"circle", [](Random&, int i, int k) { return k == 0 ? std::cos(i) : std::sin(i); }},
    {"sorted", [](Random& r, int i, int) { return i + r.uniform(); }},
    {"doubling gaps", [](Random&, int i, int) { return std::pow(1.7, i % 400); }},
    {"uneven density",
     [](Random& r, int i, int) { return i % 5 + r.uniform() / (1 << i % 5 * 7); }},
    {"outlier", [](Random& r, int i, int) { return r.uniform() + (i == 3 ? 1e30 : 0); }},
    {"offset", [](Random& r, int, int) { return 1e9 + r.below(1000) / 100.0; }},
    {"two offsets", [](Random& r, int i, int) { return i % 2 * 1e12 + r.uniform(); }},
    {"last digits", [](Random& r, int, int) { return 1 + r.below(9) * 0x1p-52; }},
    {"mixed scales", [](Random& r, int, int k) { return r.below(7) * std::pow(1e-4, k); }},
    {"huge", [](Random& r, int, int) { return r.uniform() * 1e125; }},
    {"underflow", [](Random& r, int i, int) { return i == 0 ? 1 : r.uniform() * 1e-161; }},
    {"uneven rows",
     [](Random& r, int i, int) { return (r.uniform() - 0.5) * std::exp(i % 37 / 6.0); }},
    {"timestamps",
     [](Random& r, int, int k) { return k == 0 ? 1.6e12 + r.below(5) * 864e5 : r.uniform(); }},
    {"codes", [](Random& r, int, int) { return r.below(12) == 0 ? 9.97e36 : r.uniform(); }},
    {"a few gaps",
     [](Random& r, int i, int k) {
       return k > 0 && i % 11 == 0 && r.below(2) == 0 ? NAN : r.uniform();
     }},
    {"a few gaps and ties",
     [](Random& r, int i, int k) { return k > 1 && i % 7 == 3 ? NAN : r.below(3); }},
    {"missing", [](Random& r, int, int k) { return k > 0 && r.below(4) == 0 ? NAN : r.below(4); }},
};

Observations awkward_table(const Cell& cell, Random& random, int n, int d) {
  return table(n, d, [&](int i, int k) { return cell(random, i, k); });
}

TEST_F(CompleteLinkage, EveryRouteGivesTheNaiveTreeOnTies) {
  for_each_tied(300, 90, [&](const Proximity& proximity) { expect_naive_tree(proximity); });
  expect_every_route_ran();
}

TEST_F(CompleteLinkage, EveryRouteGivesTheNaiveTreeOnAwkwardTables) {
  Random random(1);
  for (const auto& [name, cell] : kAwkward) {
    for (const int d : {1, 2, 3, 8, 21}) {
      SCOPED_TRACE(testing::Message() << name << " in " << d << " columns");
      expect_naive_tree(*make_proximity(awkward_table(cell, random, 60 + random.below(90), d), {}));
    }
  }
  expect_every_route_ran();
}

TEST_F(CompleteLinkage, SpaceGivesTheNaiveTreeUnderOtherNorms) {
  Random random(4);
  for (const auto& [name, cell] : kAwkward) {
    for (const Metric metric : {Metric::manhattan, Metric::chebyshev}) {
      for (const int d : {1, 2, 4}) {
        SCOPED_TRACE(testing::Message() << name << " in " << d << " columns");
        const auto proximity =
            make_proximity(awkward_table(cell, random, 150, d), {.metric = metric});
        if (proximity->norm() == Norm::none) continue;
        const auto trace = expect_planner_gives(*proximity, kForced[0].planner,
                                                naive(*proximity, Linkage::complete, {}));
        EXPECT_EQ(trace.at(0).step.route, Route::space);
        EXPECT_EQ(trace.at(0).after, 1);
      }
    }
  }
}

TEST_F(CompleteLinkage, SpaceGivesUpOnAMeagreBudgetAloneOrInParts) {
  Random random(7);
  const auto proximity = make_proximity(awkward_table(kAwkward[0].second, random, 300, 8), {});
  const auto wanted = naive(*proximity, Linkage::complete, {});
  const auto alone = expect_planner_gives(*proximity, kForced[1].planner, wanted);
  EXPECT_GT(alone.at(0).after, 1);
  const Planner in_parts = [](const Job& job, int, Past past) {
    return once({Route::space, false, 0, 400 * job.rows, 2}, job, past);
  };
  EXPECT_EQ(expect_planner_gives(*proximity, in_parts, wanted).at(0).spent, kInfinity);
}

TEST_F(CompleteLinkage, SpaceGivesTheNaiveTreeAcrossTheDateLineAndAtThePoles) {
  Random random(5);
  const Cell places[]{
      [](Random& r, int, int k) { return k == 0 ? r.uniform() * 4 - 2 : 179 + r.uniform() * 2; },
      [](Random& r, int i, int k) {
        return k == 0 ? (i % 2 * 2 - 1) * (90 - r.below(4) * 1e-3) : r.below(360);
      },
      [](Random&, int i, int k) { return k == 0 ? i % 13 * 15 - 90 : i / 13 * 15 - 180; },
  };
  for (const Cell& cell : places) {
    const auto proximity =
        make_proximity(awkward_table(cell, random, 325, 2), {.metric = Metric::greatcircle});
    const auto trace = expect_planner_gives(*proximity, kForced[0].planner,
                                            naive(*proximity, Linkage::complete, {}));
    EXPECT_EQ(trace.at(0).after, 1);
  }
}

TEST_F(CompleteLinkage, EveryRouteGivesTheNaiveTreeOfAnglesWithAFewGaps) {
  for (int seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(testing::Message() << "seed " << seed);
    Random random(seed);
    const int levels = seed % 3 == 0 ? 1000 : 2 + seed % 4;
    const int d = seed == 23 ? 1001 : 5 + random.below(seed % 5 == 0 ? 150 : 6);
    const auto cell = [&](int i, int k) -> double {
      if (k < 2) return k + 0.5;
      return i % 9 == 4 && (k == 2 || random.below(4) == 0) ? NAN : random.below(levels);
    };
    const Metric angle = seed % 2 == 0 ? Metric::cosine : Metric::correlation;
    const auto proximity = make_proximity(table(seed == 23 ? 30 : 90, d, cell),
                                          {.metric = seed == 23 ? Metric::spearman : angle});
    ASSERT_TRUE(proximity->has_odd_rows());
    expect_naive_tree(*proximity);
  }
}

TEST_F(CompleteLinkage, EveryRouteGivesTheNaiveTreeForEveryMetric) {
  Random random(2);
  for (std::size_t index = 0; index < kMetricNames.size(); ++index) {
    for (const int levels : {2, 4, 89}) {
      for (const int d : {2, 4, 15}) {
        SCOPED_TRACE(testing::Message() << kMetricNames[index] << ", " << levels << ", " << d);
        // The first column stands apart, so that no row is constant or empty.
        const Method method{.metric = static_cast<Metric>(index), .p = 3};
        const auto cell = [&](int, int k) { return random.below(levels) + (k == 0 ? 0.5 : 0); };
        expect_naive_tree(*make_proximity(table(80, d, cell), method));
      }
    }
  }
}

TEST_F(CompleteLinkage, EveryRouteCopesWhenAllDistancesAreEqual) {
  const CondensedMatrix equal(70, std::vector<double>(pair_count(70), 1));
  expect_naive_tree(*make_proximity(&equal, {}));
  expect_naive_tree(*make_proximity(table(70, 70, [](int i, int k) { return i == k; }), {}));
}

// Large enough for deep search trees and large clusters. Stored rows are held to `naive` elsewhere.
TEST_F(CompleteLinkage, EveryRouteAgreesOnLargerTables) {
  Random random(3);
  for (const auto& [name, cell] : kAwkward) {
    SCOPED_TRACE(name);
    const auto proximity =
        make_proximity(awkward_table(cell, random, 700, 2 + random.below(4)), {});
    expect_every_route_gives(*proximity, by_stored_rows(*proximity, Linkage::complete, {}));
  }
}

}  // namespace
}  // namespace farlink
