#include "linkage/centres.hpp"
#include "linkage/chain.hpp"
#include "linkage/naive.hpp"
#include "linkage_samples.hpp"
#include "verifier.hpp"

#include <gtest/gtest-spi.h>

namespace farlink {
namespace {

using namespace samples;
using verifier::expect_closest_pairs;

TEST(ClosestPairs, NaiveFollowsTheDefinitionOfEveryLinkage) {
  for_each_tied(40, 30, [](const Proximity& proximity) {
    for (std::size_t index = 0; index < kLinkageNames.size(); ++index) {
      SCOPED_TRACE(kLinkageNames[index]);
      const auto linkage = static_cast<Linkage>(index);
      const bool exact = linkage == Linkage::single || linkage == Linkage::complete;
      expect_closest_pairs(proximity, linkage,
                           build_tree(proximity.size(), naive(proximity, linkage, {})), exact);
    }
  });
}

TEST(ClosestPairs, TheChainMergesThemOnTiedData) {
  for_each_tied(80, 50, [](const Proximity& proximity) {
    for (const Linkage linkage : {Linkage::average, Linkage::weighted, Linkage::ward}) {
      expect_closest_pairs(proximity, linkage,
                           build_tree(proximity.size(), by_chain(proximity, linkage, {})), false);
    }
  });
}

TEST(ClosestPairs, CentresMergeThemAndListEveryTieOnWholeNumbers) {
  for (int seed = 0; seed < 80; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int n = 2 + random.below(60);
    const auto proximity = make_proximity(tied_table(random, n), {});
    for (const Linkage linkage : {Linkage::ward, Linkage::centroid, Linkage::median}) {
      expect_closest_pairs(*proximity, linkage, build_tree(n, by_centres(*proximity, linkage, {})),
                           true);
    }
  }
}

void verify_single_linkage_of_line(const std::vector<Merge>& merges) {
  const auto line = make_proximity(Observations{4, 1, {0, 1, 2, 5}}, {});
  expect_closest_pairs(*line, Linkage::single, build_tree(4, merges), true);
}

TEST(ClosestPairs, TheVerifierCatchesAWrongPairHeightOrTie) {
  verify_single_linkage_of_line({{{1, 0, 1}, true}, {{1, 0, 2}, false}, {{3, 0, 3}, false}});
  EXPECT_FATAL_FAILURE(
      verify_single_linkage_of_line({{{2, 0, 2}, false}, {{1, 0, 1}, false}, {{3, 0, 3}, false}}),
      "merge 0");
  EXPECT_FATAL_FAILURE(
      verify_single_linkage_of_line({{{1, 0, 1}, true}, {{1, 0, 2}, false}, {{4, 0, 3}, false}}),
      "merge 2");
  EXPECT_FATAL_FAILURE(
      verify_single_linkage_of_line({{{1, 0, 1}, true}, {{1, 0, 2}, true}, {{3, 0, 3}, false}}),
      "merge 1");
}

}  // namespace
}  // namespace farlink
