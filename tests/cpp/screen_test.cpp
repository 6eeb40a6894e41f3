#include "search/screen.hpp"

#include "linkage_samples.hpp"

namespace farlink {
namespace {

using namespace samples;

using Cell = double (*)(Random&, int row, int column);

const std::pair<const char*, Cell> kTables[] = {
    {"noise", [](Random& r, int, int) { return r.uniform(); }},
    {"signs", [](Random& r, int, int) { return r.below(2) * 2.0 - 1; }},
    {"sparse",
     [](Random& r, int i, int k) { return k == i % 3 || r.below(40) == 0 ? r.uniform() : 0; }},
    {"uneven rows",
     [](Random& r, int i, int) { return (r.uniform() - 0.5) * std::pow(3, i - 20); }},
    {"near copies", [](Random& r, int i, int k) { return i % 3 * (k % 7) + r.uniform() * 1e-4; }},
    {"huge codes",
     [](Random& r, int i, int k) { return i % 9 == k ? 9.97e36 * (1 + i % 2) : r.uniform(); }},
    {"tiny", [](Random& r, int i, int) { return r.uniform() * std::pow(1e-5, i); }},
};

TEST(Screen, MarginsOrderEveryTwoPairsRightly) {
  constexpr int kRows = 40;
  Random random(1);
  for (const auto& [name, cell] : kTables) {
    for (const int d : {1, 5, 128, 131, 700}) {
      SCOPED_TRACE(testing::Message() << name << " in " << d << " columns");
      const auto fill = [&, cell = cell](int i, int k) { return cell(random, i, k); };
      const auto proximity = make_proximity(table(kRows, d, fill), {});
      const Screen screen(*proximity);
      const Lines lines = screen.lines({numbers(0, kRows), numbers(0, kRows + 1)});
      std::vector<double> scratch;
      std::vector<double> exact(kRows);
      scan(lines, {lines.sources, 0, kRows, false}, scratch, [&](int i, const double* rough) {
        proximity->gather(i, lines.sources, exact.data());
        const Margin margin = screen.margin(screen.longest({&i, 1}));
        for (int a = 0; a < kRows; ++a) {
          for (int b = 0; b < kRows; ++b) {
            ASSERT_TRUE(rough[b] <= margin.surely_above(rough[a]) || exact[b] > exact[a]);
            ASSERT_TRUE(rough[b] >= margin.surely_below(rough[a]) || exact[b] <= exact[a]);
          }
        }
      });
    }
  }
}

TEST(Screen, AFarRowWidensOnlyItsOwnMargin) {
  Random random(2);
  const auto cell = [&](int i, int) { return i == 7 ? 9.97e36 : random.uniform(); };
  const auto proximity = make_proximity(table(50, 3000, cell), {});
  const Screen screen(*proximity);
  const int near = 8;
  const int far = 7;
  EXPECT_LT(screen.margin(screen.longest({&near, 1})).surely_above(2), 2.003);
  EXPECT_EQ(screen.margin(screen.longest({&far, 1})).surely_above(2), kInfinity);
}

}  // namespace
}  // namespace farlink
