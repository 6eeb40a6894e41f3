#include <gtest/gtest.h>

#include <cmath>

#include "analysis/min_plus.hpp"
#include "analysis_cases.hpp"

namespace farlink::analysis_cases {
namespace {

using Order = std::vector<int>;

double length(const Case& c, const Order& order) {
  double sum = 0;
  for (std::size_t i = 1; i < order.size(); ++i) sum += c.distance[order[i - 1]][order[i]];
  return sum;
}

// Every order in which the tree can be drawn.
std::vector<Order> all_orders(const Tree& tree) {
  std::vector<std::vector<Order>> orders;
  for (int row = 0; row < tree.n; ++row) orders.push_back({{row}});
  for (int merge = 0; merge < tree.n - 1; ++merge) {
    std::vector<Order> joined;
    for (const Order& left : orders[tree.left[merge]]) {
      for (const Order& right : orders[tree.right[merge]]) {
        Order order = left;
        order.insert(order.end(), right.begin(), right.end());
        joined.push_back(order);
        joined.emplace_back(order.rbegin(), order.rend());
      }
    }
    orders.push_back(joined);
  }
  return orders.back();
}

TEST(LeafOrder, IsTheShortestOfAllThatTheTreeAllows) {
  for (unsigned seed = 0; seed < 150; ++seed) {
    const Case c = random_case(seed, 2 + static_cast<int>(seed % 11));
    const auto orders = all_orders(c.tree);
    double shortest = INFINITY;
    for (const Order& order : orders) shortest = std::min(shortest, length(c, order));
    const Order found = optimal_leaf_order(c.table, c.method, c.tree);
    EXPECT_NE(std::ranges::find(orders, found), orders.end());
    EXPECT_NEAR(length(c, found), shortest, 1e-12);
  }
}

TEST(LeafOrder, SortsPointsOnALine) {
  const Case c(random_table(6, 300, 1), {.linkage = Linkage::average});
  const auto [low, high] = std::ranges::minmax(c.table.values);
  EXPECT_NEAR(length(c, optimal_leaf_order(c.table, c.method, c.tree)), high - low, 1e-9);
}

TEST(LeafOrder, RefusesTooManyRowsBeforeReadingThem) {
  EXPECT_EQ(error_code([] { optimal_leaf_order({}, {}, {.n = kMaxOrderedRows + 1}); }),
            "too-large");
}

TEST(MinPlus, PrunesNothingThatMatters) {
  MinPlus product;
  for (unsigned seed = 0; seed < 40; ++seed) {
    const int rows = 1 + static_cast<int>(seed * 7 % 50);
    const int columns = 1 + static_cast<int>(seed * 37 % 200);
    Observations matrix = random_table(seed, rows, columns + 3);
    const auto vector = random_table(seed + 2, rows, 1).values;
    std::vector<double> out(columns);
    product.set_matrix(matrix.row(0), matrix.d, rows, columns);
    product.multiply(vector.data(), out.data());
    for (int c = 0; c < columns; ++c) {
      double least = INFINITY;
      for (int r = 0; r < rows; ++r) least = std::min(least, vector[r] + matrix.row(r)[c]);
      EXPECT_NEAR(out[c], least, 1e-14);
    }
  }
}

}  // namespace
}  // namespace farlink::analysis_cases
