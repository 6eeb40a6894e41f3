#include <gtest/gtest.h>

#include <cmath>
#include <numeric>

#include "analysis_cases.hpp"
#include "farlink/condensed.hpp"

namespace farlink::analysis_cases {
namespace {

std::vector<double> join_heights(const Case& c) {
  std::vector<double> heights(pair_count(c.tree.n));
  for (int merge = 0; merge < c.tree.n - 1; ++merge) {
    for (const int a : c.members[c.tree.left[merge]]) {
      for (const int b : c.members[c.tree.right[merge]]) {
        heights[condensed_index(c.tree.n, std::min(a, b), std::max(a, b))] = c.tree.height[merge];
      }
    }
  }
  return heights;
}

std::vector<double> condensed(const Case& c) {
  std::vector<double> distances;
  for (int i = 0; i < c.tree.n; ++i) {
    distances.insert(distances.end(), c.distance[i].begin() + i + 1, c.distance[i].end());
  }
  return distances;
}

double pearson(std::vector<double> x, std::vector<double> y) {
  for (auto* values : {&x, &y}) {
    const double mean = std::reduce(values->begin(), values->end()) / values->size();
    for (double& value : *values) value -= mean;
  }
  const auto dot = [](auto& a, auto& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  };
  return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

TEST(Cophenetic, CorrelatesDistancesWithJoinHeights) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const Case c = random_case(seed, 8 + static_cast<int>(seed));
    const CondensedMatrix given(c.tree.n, condensed(c));
    const double expected = pearson(condensed(c), join_heights(c));
    EXPECT_NEAR(cophenetic_correlation(c.table, c.method, c.tree, kExact).value, expected, 1e-12);
    EXPECT_NEAR(cophenetic_correlation(&given, c.method, c.tree, kExact).value, expected, 1e-12);
  }
}

TEST(Cophenetic, IsTheSameInAnyUnitAndAtAnyOffset) {
  const Case c(random_table(2, 30, 3));
  const double expected = pearson(condensed(c), join_heights(c));
  for (const auto& [unit, offset] : {std::pair{1e-250, 0.0}, {1e250, 0.0}, {1.0, 1e8}}) {
    auto distances = condensed(c);
    for (double& distance : distances) distance = distance * unit + offset;
    const CondensedMatrix given(30, distances);
    EXPECT_NEAR(cophenetic_correlation(&given, {}, cluster(&given, {}), kExact).value, expected,
                1e-7);
  }
}

TEST(Cophenetic, IsUndefinedWhenAllDistancesAreEqual) {
  const CondensedMatrix given(9, std::vector<double>(36, 0.1));
  EXPECT_TRUE(std::isnan(cophenetic_correlation(&given, {}, cluster(&given, {}), kExact).value));
}

TEST(Cophenetic, OfASampleOfAnUltrametricIsOne) {
  const Case c = random_case(14, 120);
  const CondensedMatrix given(120, join_heights(c));
  const Correlation estimate = cophenetic_correlation(&given, {}, c.tree, {25, 3});
  EXPECT_EQ(estimate.rows_used, 25);
  EXPECT_NEAR(estimate.value, 1, 1e-12);
}

TEST(TreeCorrelation, CorrelatesTheJoinHeightsOfTwoTrees) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    const Case a = random_case(seed, 40);
    const Case b(a.table, {.linkage = Linkage::median});
    EXPECT_NEAR(tree_correlation(a.tree, b.tree, kExact).value,
                pearson(join_heights(a), join_heights(b)), 1e-12);
  }
}

TEST(TreeCorrelation, RefusesWhatIsNotATreeOfTheSameRows) {
  const Tree good = random_case(0, 6).tree;
  const auto code_after = [&](auto damage) {
    Tree bad = good;
    damage(bad);
    return error_code([&] { tree_correlation(good, bad, kExact); });
  };
  EXPECT_EQ(code_after([](Tree&) {}), "none");
  EXPECT_EQ(code_after([](Tree& tree) { tree = random_case(0, 7).tree; }), "bad-option");
  EXPECT_EQ(code_after([](Tree& tree) { tree.right.pop_back(); }), "bad-option");
  EXPECT_EQ(code_after([](Tree& tree) { tree.left[0] = -1; }), "bad-option");
  EXPECT_EQ(code_after([](Tree& tree) { tree.right[0] = 6; }), "bad-option");
  EXPECT_EQ(code_after([](Tree& tree) { tree.left[4] = tree.left[0]; }), "bad-option");
  EXPECT_EQ(code_after([](Tree& tree) { tree.height[2] = NAN; }), "bad-option");
  EXPECT_EQ(error_code([] { tree_correlation({}, {}, kExact); }), "bad-option");
}

TEST(CutAgreement, IsTheAdjustedRandIndexByItsPairCounts) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    const auto a = random_case(seed, 30).cut(2 + static_cast<int>(seed % 9));
    const auto b = random_case(seed + 1, 30).cut(2 + static_cast<int>(seed % 4));
    double pairs[2][2] = {};
    for (int i = 0; i < 30; ++i) {
      for (int j = 0; j < i; ++j) ++pairs[a[i] == a[j]][b[i] == b[j]];
    }
    const auto [neither, only_b] = pairs[0];
    const auto [only_a, both] = pairs[1];
    EXPECT_NEAR(cut_agreement(a, b),
                2 * (both * neither - only_a * only_b) /
                    ((both + only_a) * (only_a + neither) + (both + only_b) * (only_b + neither)),
                1e-12);
  }
}

TEST(CutAgreement, IsOneForTheSameGroupsHoweverNumberedOrTrivial) {
  using Groups = std::vector<int>;
  EXPECT_EQ(cut_agreement(Groups{1, 1, 2, 3}, Groups{4, 4, 1, 2}), 1);
  EXPECT_EQ(cut_agreement(Groups{1, 1, 1}, Groups{1, 1, 1}), 1);
  EXPECT_EQ(cut_agreement(Groups{1, 2, 3}, Groups{3, 1, 2}), 1);
  EXPECT_EQ(cut_agreement(Groups{1, 1, 1}, Groups{1, 2, 3}), 0);
}

}  // namespace
}  // namespace farlink::analysis_cases
