#include "farlink/steps.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

#include "farlink/cluster.hpp"
#include "farlink/condensed.hpp"
#include "farlink/error.hpp"

namespace farlink {
namespace {

using Doubles = std::vector<double>;
using Ints = std::vector<int>;

CondensedMatrix bacteria() { return {5, {17, 21, 31, 23, 30, 34, 21, 28, 39, 43}}; }

// Points on a small grid, so that ties and duplicates abound.
Observations grid_points(std::mt19937& random) {
  Observations points{.n = 2 + static_cast<int>(random() % 20), .d = 2};
  for (int i = 0; i < 2 * points.n; ++i) points.values.push_back(static_cast<int>(random() % 5));
  return points;
}

double apart(const double* a, const double* b) { return std::hypot(a[0] - b[0], a[1] - b[1]); }

template <class Replay>
std::string_view refusal(Replay replay, const Data& data, const Method& method) {
  try {
    replay(data, method);
  } catch (const Error& error) {
    return error.code;
  }
  return "none";
}

TEST(Steps, GiveEveryMatrixOfTheBacteriaExample) {
  const CondensedMatrix given = bacteria();
  const std::vector<Stage> expected{{{17, 21, 31, 23, 30, 34, 21, 28, 39, 43}, {0, 1}, {0, 1}},
                                    {{30, 34, 23, 28, 39, 43}, {0, 4}, {0, 4}},
                                    {{39, 43, 28}, {2, 3}, {2, 3}},
                                    {{43}, {0, 2}, {4, 3}}};
  const MergeReplay replay = replay_merges(&given, {});
  EXPECT_EQ(replay.tree.height, (Doubles{17, 23, 28, 43}));
  ASSERT_EQ(replay.stages.size(), expected.size());
  for (std::size_t m = 0; m < expected.size(); ++m) {
    EXPECT_EQ(replay.stages[m].distances, expected[m].distances);
    EXPECT_EQ(replay.stages[m].smallest, expected[m].smallest);
    EXPECT_EQ(replay.stages[m].deciding_rows, expected[m].deciding_rows);
  }
}

TEST(Steps, ListEveryTiedPairAfterTheOneThatMerges) {
  const MergeReplay replay = replay_merges(Observations{4, 1, {0, 1, 2, 3}}, {});
  EXPECT_EQ(replay.stages[0].smallest, (Ints{0, 1, 1, 2, 2, 3}));
  EXPECT_EQ(replay.stages[1].smallest, (Ints{2, 3}));
}

TEST(Steps, MergeAtTheSmallestEntryUnderEveryLinkage) {
  std::mt19937 random(1);
  for (std::size_t trial = 0; trial < 210; ++trial) {
    const Method method{.linkage = static_cast<Linkage>(trial % kLinkageNames.size())};
    const Observations points = grid_points(random);
    const MergeReplay replay = replay_merges(points, method);
    ASSERT_EQ(replay.tree.left, cluster(points, method).left);
    for (int m = 0; m + 1 < points.n; ++m) {
      const Doubles& matrix = replay.stages[m].distances;
      ASSERT_EQ(std::ssize(matrix), pair_count(points.n - m));
      ASSERT_NEAR(std::ranges::min(matrix), replay.tree.height[m], 1e-7);
    }
  }
}

TEST(Steps, NameTwoMembersThatAreAsFarApartAsTheirClusters) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 60; ++trial) {
    const Observations points = grid_points(random);
    const Linkage linkage = trial % 2 == 0 ? Linkage::complete : Linkage::single;
    const MergeReplay replay = replay_merges(points, {.linkage = linkage});
    for (int m = 0; m + 1 < points.n; ++m) {
      const Ints& rows = replay.stages[m].deciding_rows;
      ASSERT_EQ(rows.size(), 2U);
      ASSERT_DOUBLE_EQ(apart(points.row(rows[0]), points.row(rows[1])), replay.tree.height[m]);
    }
  }
}

TEST(Steps, PlaceCentresAsFarApartAsTheirClusters) {
  std::mt19937 random(3);
  for (int trial = 0; trial < 60; ++trial) {
    const Linkage linkage = trial % 2 == 0 ? Linkage::centroid : Linkage::median;
    const MergeReplay replay = replay_merges(grid_points(random), {.linkage = linkage});
    for (int m = 0; m + 1 < replay.tree.n; ++m) {
      const Doubles& centres = replay.stages[m].centres;
      ASSERT_EQ(centres.size(), 4U);
      ASSERT_NEAR(apart(centres.data(), &centres[2]), replay.tree.height[m], 1e-7);
    }
  }
}

TEST(Steps, FollowClinkThroughTheBacteriaExample) {
  const CondensedMatrix given = bacteria();
  const InsertionReplay replay = replay_insertions(&given, {.algorithm = Algorithm::clink});
  ASSERT_EQ(replay.items.size(), 5U);
  const Inserted& fourth = replay.items[3];
  EXPECT_EQ(fourth.distances, (Doubles{31, 34, 28}));
  EXPECT_EQ(fourth.reach, (Doubles{INFINITY, INFINITY, 34}));
  EXPECT_EQ(fourth.pointer, (Ints{1, 2, 3, 3}));
  EXPECT_EQ(fourth.height, (Doubles{17, 30, 34, INFINITY}));
  EXPECT_EQ(replay.items[4].tree.height, (Doubles{17, 30, 34, 43}));
  EXPECT_EQ(replay.exact.height, (Doubles{17, 23, 28, 43}));
}

TEST(Steps, HoldTheTreeOfTheItemsSoFarAfterEachInsertion) {
  std::mt19937 random(4);
  for (int trial = 0; trial < 40; ++trial) {
    const Method method = trial % 2 == 0
                              ? Method{.algorithm = Algorithm::clink}
                              : Method{.linkage = Linkage::single, .algorithm = Algorithm::slink};
    Observations points = grid_points(random);
    const InsertionReplay replay = replay_insertions(points, method);
    for (; points.n >= 2; --points.n) {
      points.values.resize(2 * static_cast<std::size_t>(points.n));
      const Tree expected = cluster(points, method);
      const Tree& tree = replay.items[points.n - 1].tree;
      ASSERT_EQ(tree.left, expected.left);
      ASSERT_EQ(tree.height, expected.height);
    }
  }
}

TEST(Steps, RefuseTooManyRowsAndTheWrongAlgorithm) {
  const Observations many{kMostReplayedRows + 1, 1, Doubles(kMostReplayedRows + 1)};
  const Observations two{2, 1, {0, 1}};
  const Method clink{.algorithm = Algorithm::clink};
  EXPECT_EQ(refusal(replay_merges, many, {}), "too-large");
  EXPECT_EQ(refusal(replay_insertions, many, clink), "too-large");
  EXPECT_EQ(refusal(replay_merges, two, clink), "bad-option");
  EXPECT_EQ(refusal(replay_insertions, two, {}), "bad-option");
}

}  // namespace
}  // namespace farlink
