#include "complete/complete.hpp"

#include <functional>

#include "linkage/naive.hpp"
#include "linkage/stored_rows.hpp"
#include "linkage_samples.hpp"

namespace farlink {
namespace {

using namespace samples;

constexpr int kNever = 1 << 30;

// Each forces one way through, on inputs that are small enough for the naive scheme.
const std::pair<const char*, Routes> kRoutes[] = {
    {"as chosen", {}},
    {"space", {kNever, kNever, 1, 0, 0}},
    {"space, giving up part of the way", {0.2, kNever, 1, 0, 4}},
    {"short lists, levels and stored rows", {0, kNever, 1, 0, 2}},
    {"long lists", {0, kNever, 1, 0, 12}},
    {"lists, then a matrix", {0, kNever, 20, 0, 4}},
    {"stored rows", {0, kNever, kNever, kNever, 0}},
    {"rough matrix", {0, 0, kNever, kNever, 0}},
    {"screened lists", {0, 0, 1, 0, 8}},
    {"screened lists, then a matrix", {0, 0, 30, 0, 10}},
};

void expect_every_route_gives(const Proximity& proximity, const std::vector<Merge>& wanted) {
  for (const auto& [name, routes] : kRoutes) {
    SCOPED_TRACE(name);
    expect_same_tree(complete_linkage(proximity, {}, routes), wanted);
  }
}

void expect_naive_tree(const Proximity& proximity) {
  expect_every_route_gives(proximity, naive(proximity, Linkage::complete, {}));
}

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
    {"missing", [](Random& r, int, int k) { return k > 0 && r.below(4) == 0 ? NAN : r.below(4); }},
};

Observations awkward_table(const Cell& cell, Random& random, int n, int d) {
  return table(n, d, [&](int i, int k) { return cell(random, i, k); });
}

TEST(CompleteLinkage, EveryRouteGivesTheNaiveTreeOnTies) {
  for_each_tied(300, 90, expect_naive_tree);
}

TEST(CompleteLinkage, EveryRouteGivesTheNaiveTreeOnAwkwardTables) {
  Random random(1);
  for (const auto& [name, cell] : kAwkward) {
    for (const int d : {1, 2, 3, 8, 21}) {
      SCOPED_TRACE(testing::Message() << name << " in " << d << " columns");
      expect_naive_tree(*make_proximity(awkward_table(cell, random, 60 + random.below(90), d), {}));
    }
  }
}

TEST(CompleteLinkage, EveryRouteGivesTheNaiveTreeForEveryMetric) {
  Random random(2);
  for (std::size_t index = 0; index < kMetricNames.size(); ++index) {
    for (const int levels : {2, 4, 1000}) {
      for (const int d : {2, 4, 15}) {
        SCOPED_TRACE(testing::Message() << kMetricNames[index] << ", " << levels << ", " << d);
        // The first column stands apart, so that no row is constant or empty.
        const auto cell = [&](int, int k) { return random.below(levels) + (k == 0 ? 0.5 : 0); };
        const Method method{.metric = static_cast<Metric>(index), .p = 3};
        expect_naive_tree(*make_proximity(table(80, d, cell), method));
      }
    }
  }
}

TEST(CompleteLinkage, EveryRouteCopesWhenAllDistancesAreEqual) {
  const CondensedMatrix equal(70, std::vector<double>(pair_count(70), 1));
  expect_naive_tree(*make_proximity(&equal, {}));
  expect_naive_tree(*make_proximity(table(70, 70, [](int i, int k) { return i == k; }), {}));
}

// Large enough for deep search trees and large clusters. Stored rows are held to `naive` elsewhere.
TEST(CompleteLinkage, EveryRouteAgreesOnLargerTables) {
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
