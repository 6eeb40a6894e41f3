#include <algorithm>

#include "cores.hpp"
#include "distance/mirrored.hpp"
#include "distance/squares.hpp"
#include "farlink/cluster.hpp"
#include "farlink/error.hpp"
#include "linkage/centres.hpp"
#include "linkage/other_linkage.hpp"
#include "linkage/single_merges.hpp"
#include "linkage/spanning_tree.hpp"
#include "linkage/stored_rows.hpp"
#include "linkage_samples.hpp"
#include "search/box_tree.hpp"

namespace farlink {
namespace {

using namespace samples;

constexpr Linkage kGeometric[]{Linkage::ward, Linkage::centroid, Linkage::median};
constexpr Linkage kOthers[]{Linkage::single, Linkage::average,  Linkage::weighted,
                            Linkage::ward,   Linkage::centroid, Linkage::median};

CondensedMatrix distances_of(const Proximity& proximity) {
  std::vector<double> values;
  std::vector<double> row(proximity.size());
  const auto targets = proximity.all_targets();
  for (int i = 0; i < proximity.size(); ++i) {
    targets->distances(i, 0, proximity.size(), row.data());
    values.insert(values.end(), row.begin() + i + 1, row.end());
  }
  return {proximity.size(), values};
}

Error error_of(Data data, const Method& method) {
  try {
    cluster(std::move(data), method);
  } catch (const Error& error) {
    return error;
  }
  return {"none", ""};
}

TEST(Centres, GiveTheTreeOfTheUpdateRulesWhateverTheOriginAndUnit) {
  using Change = double (*)(double, int);
  const Change changes[]{[](double x, int) { return x; },
                         [](double x, int) { return x * 1e4 + 1e9; },
                         [](double x, int) { return x * 1e-45; },
                         [](double x, int) { return x * 1e120; },
                         [](double x, int row) { return row % 2 == 0 ? x * 1e3 + 1e10 : x; },
                         [](double x, int row) { return row == 7 ? 1e60 : x; }};
  for (int seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto cell = [&](int row, int) { return changes[seed / 2](random.uniform(), row); };
    const auto proximity = make_proximity(table(300, seed % 2 == 0 ? 2 : 9, cell), {});
    for (const Linkage linkage : kGeometric) {
      expect_same_tree(by_centres(*proximity, linkage, {}), by_stored_rows(*proximity, linkage, {}),
                       1e-11);
    }
  }
}

TEST(Mirrored, GivesTheSameDistances) {
  for_each_tied(20, 150, [](const Proximity& proximity) {
    expect_same_tree(by_stored_rows(*mirrored(proximity), Linkage::median, {}),
                     by_stored_rows(proximity, Linkage::median, {}));
  });
}

TEST(Products, KeepsTwelveDigitsAndIsExactOnWholeNumbers) {
  Random random(1);
  const auto whole = [&](int, int) { return 1e9 + random.below(50); };
  const auto gapped = [&](int i, int k) { return i % 20 == 0 && k % 3 == 0 ? NAN : whole(i, k); };
  const auto dated = [&](int i, int k) {
    return k % 60 == 3 ? 1.6e12 + i % 5 * 864e5 : random.uniform();
  };
  for (const auto& [points, tolerance] :
       {std::pair{table(43, 100, dated), 1e-11}, std::pair{table(41, 100, whole), 0.0},
        std::pair{table(41, 100, gapped), 0.0}, std::pair{untied_table(random, 71, 301), 1e-11}}) {
    const auto exact = make_proximity(points, {});
    scan_triangle(close_lines(*exact, numbers(0, points.n)), {},
                  [&, tolerance = tolerance](int i, const double* line) {
                    for (int j = i + 1; j < exact->size(); ++j) {
                      ASSERT_NEAR(line[j], exact->between(i, j), tolerance * exact->between(i, j));
                    }
                  });
  }
}

TEST(OtherLinkage, AStoredTableHasTheSameBitsOnTwoCores) {
  using Route = LinkagePlan::Route;
  using Table = LinkagePlan::Table;
  Random random(2);
  const auto proximity = make_proximity(untied_table(random, 203, 70), {});
  for (const Table table : {Table::exact, Table::close}) {
    const LinkagePlan plan{Route::chain, table, true};
    Scanner scanner(*proximity);
    const auto alone = other_linkage(*proximity, Linkage::average, plan);
    work_alone(*alone, scanner, {});
    expect_same_tree(
        on_two_cores(*other_linkage(*proximity, Linkage::average, plan), scanner, *proximity),
        alone->merges);
    expect_same_tree(alone->merges, by_stored_rows(*proximity, Linkage::average, {}), 1e-11);
  }
}

TEST(OtherLinkage, AStoredTableLeavesOutCopies) {
  for (const int distinct : {2, 40}) {
    Random random(distinct);
    const Observations rows = untied_table(random, distinct, 70);
    const auto cell = [&](int row, int k) { return rows.row(row * row % 211 % distinct)[k]; };
    const auto proximity = make_proximity(table(200, rows.d, cell), {});
    Scanner scanner(*proximity);
    const auto task = other_linkage(*proximity, Linkage::centroid,
                                    {LinkagePlan::Route::greedy, LinkagePlan::Table::exact, true});
    work_alone(*task, scanner, {});
    expect_same_tree(task->merges, by_stored_rows(*proximity, Linkage::centroid, {}));
  }
}

// On a lattice that is shaken by less than a float can hold, rounding alone would choose.
TEST(BoxTree, FindsWhatIsJustInReach) {
  for (int seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int d = 2 + seed % 3;
    const double units[]{0.1, 1e-9, 1e7, 1e30};
    const auto cell = [&](int row, int k) {
      const int place = k == 0 ? row / 8 : row % 8 * k;
      return k == d ? 0 : (1000 + place + 1e-8 * random.uniform()) * units[seed / 3];
    };
    const Observations entries = table(600, d + 1, cell);
    const auto tree = box_tree(entries.values.data(), d, numbers(0, entries.n));
    struct Seeker final : Visitor {
      double visit(int slot) override {
        found.push_back(slot);
        return reach;
      }
      double reach = 0;
      std::vector<int> found;
    };
    for (int home = 0; home < entries.n; ++home) {
      const int other = (home + 1 + random.below(9)) % entries.n;
      Seeker seeker;
      seeker.reach = squares_from(entries.row(home), entries.row(other), entries.row(other), d)[0];
      Query query{entries.row(home), home, seeker.reach, 0, seeker};
      tree->search(query);
      ASSERT_EQ(std::ranges::count(seeker.found, other), 1);
    }
  }
}

// Points that fill many dimensions make the index scan, and tight groups flood the scan.
TEST(PointIndex, MissesNoNeighbourWhicheverWayItSearches) {
  for (int seed = 0; seed < 8; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const double spreads[]{1, 1e-3, 1e-7, 1e3};
    const auto cell = [&](int row, int k) {
      return row % 9 == 0 ? k + random.uniform() * spreads[seed / 2] : random.uniform();
    };
    const auto proximity = make_proximity(table(400, seed % 2 == 0 ? 12 : 33, cell), {});
    expect_same_tree(single_merges(*proximity, spanning_tree_in_space(*proximity, {}), true, {}),
                     by_stored_rows(*proximity, Linkage::single, {}));
    for (const Linkage linkage : kGeometric) {
      expect_same_tree(by_centres(*proximity, linkage, {}), by_stored_rows(*proximity, linkage, {}),
                       1e-11);
    }
  }
}

TEST(OtherLinkage, EveryChoiceOfRouteGivesTheSameTreeAndRisingProgress) {
  for (const int d : {3, 100}) {
    Random random(d);
    const Observations points = untied_table(random, 520, d);
    const auto proximity = make_proximity(points, {});
    const CondensedMatrix given = distances_of(*proximity);
    for (const Linkage linkage : kOthers) {
      SCOPED_TRACE(kLinkageNames[static_cast<int>(linkage)]);
      const Tree wanted = build_tree(points.n, by_stored_rows(*proximity, linkage, {}));
      for (const Data& data : {Data(points), Data(&given)}) {
        std::vector<double> reports;
        const auto listen = [](void* list, double fraction) {
          static_cast<std::vector<double>*>(list)->push_back(fraction);
        };
        const Tree tree = cluster(data, {.linkage = linkage}, {listen, &reports});
        EXPECT_EQ(tree.left, wanted.left);
        EXPECT_EQ(tree.right, wanted.right);
        EXPECT_NEAR(tree.height.back(), wanted.height.back(), 1e-11);
        ASSERT_FALSE(reports.empty());
        EXPECT_TRUE(std::ranges::is_sorted(reports));
        EXPECT_GE(reports.front(), 0);
        EXPECT_LE(reports.back(), 1);
      }
    }
  }
}

TEST(OtherLinkage, RefusesRowsThatCannotBeStoredAndSaysHowManyCan) {
  const Error error =
      error_of(table(50'000, 1, [](int row, int) { return row; }), {.linkage = Linkage::average});
  EXPECT_STREQ(error.code, "too-large");
  EXPECT_EQ(error.value, 34'156);
}

TEST(OtherLinkage, TakesTheLargestAndSmallestDistances) {
  for (const double unit : {1e-310, 1e-170, 1e170, 1e307}) {
    const CondensedMatrix plain(4, {3, 4, 5, 5, 4, 3.5});
    const CondensedMatrix scaled(4, {3 * unit, 4 * unit, 5 * unit, 5 * unit, 4 * unit, 3.5 * unit});
    for (const Linkage linkage : kOthers) {
      EXPECT_NEAR(cluster(&scaled, {.linkage = linkage}).height[2] / unit,
                  cluster(&plain, {.linkage = linkage}).height[2], 1e-9);
    }
  }
}

TEST(OtherLinkage, RefusesAHeightThatOverflows) {
  const CondensedMatrix huge(3, {1, 1.7e308, 1.7e308});
  for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::naive}) {
    EXPECT_STREQ(error_of(&huge, {.linkage = Linkage::ward, .algorithm = algorithm}).code,
                 "undefined-distance");
  }
}

}  // namespace
}  // namespace farlink
