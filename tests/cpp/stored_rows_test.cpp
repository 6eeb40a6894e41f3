#include "linkage/stored_rows.hpp"

#include "linkage/chain.hpp"
#include "linkage/naive.hpp"
#include "linkage_samples.hpp"

namespace farlink {
namespace {

using namespace samples;

TEST(StoredRows, GiveTheBitsAndTiesOfNaiveForEveryLinkage) {
  for_each_tied(200, 70, [](const Proximity& proximity) {
    for (std::size_t index = 0; index < kLinkageNames.size(); ++index) {
      SCOPED_TRACE(kLinkageNames[index]);
      const auto linkage = static_cast<Linkage>(index);
      expect_same_tree(by_stored_rows(proximity, linkage, {}), naive(proximity, linkage, {}));
    }
  });
}

TEST(StoredRows, TieDistancesWhoseSquaresUnderflowAsNaiveDoes) {
  const CondensedMatrix matrix(4, {1, 1, 1, 2e-200, 1e-200, 3e-200});
  const auto proximity = make_proximity(&matrix, {});
  for (const Linkage linkage : {Linkage::ward, Linkage::centroid, Linkage::median}) {
    expect_same_tree(by_stored_rows(*proximity, linkage, {}), naive(*proximity, linkage, {}));
  }
}

TEST(Chain, GivesTheBitsAndTiesOfNaiveForCompleteLinkage) {
  for_each_tied(600, 70, [](const Proximity& proximity) {
    expect_same_tree(by_chain(proximity, Linkage::complete, {}),
                     naive(proximity, Linkage::complete, {}));
  });
}

// Halving whole numbers is exact, so the order of the updates cannot show.
TEST(Chain, GivesTheTiesOfNaiveForWeightedLinkageOnWholeNumbers) {
  for (int seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto proximity =
        make_proximity(tied_table(random, 2 + random.below(60)), {.metric = Metric::manhattan});
    expect_same_tree(by_chain(*proximity, Linkage::weighted, {}),
                     naive(*proximity, Linkage::weighted, {}));
  }
}

TEST(Chain, GivesTheTreeOfNaiveWithoutTies) {
  for (int seed = 0; seed < 20; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const auto proximity = make_proximity(untied_table(random, 2 + random.below(150), 3), {});
    for (const Linkage linkage : {Linkage::average, Linkage::weighted, Linkage::ward}) {
      expect_same_tree(by_chain(*proximity, linkage, {}), naive(*proximity, linkage, {}), 1e-12);
    }
  }
}

}  // namespace
}  // namespace farlink
