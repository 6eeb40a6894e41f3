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
  orders.reserve(2 * static_cast<std::size_t>(tree.n));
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

// The least length by the recurrence alone, with nothing pruned.
double least_length(const Case& c) {
  const int n = c.tree.n;
  std::vector cost(n, std::vector<double>(n));
  // The rows that can end an order of a cluster which begins with `row`.
  const auto far_ends = [&](int id, int row) -> const std::vector<int>& {
    if (id < n) return c.members[id];
    const auto& left = c.members[c.tree.left[id - n]];
    return std::ranges::count(left, row) > 0 ? c.members[c.tree.right[id - n]] : left;
  };
  double least = 0;
  for (int merge = 0; merge < n - 1; ++merge) {
    const int left = c.tree.left[merge];
    const int right = c.tree.right[merge];
    least = INFINITY;
    for (const int u : c.members[left]) {
      std::vector<double> to(n, INFINITY);
      for (const int m : far_ends(left, u)) {
        for (const int k : c.members[right]) to[k] = std::min(to[k], cost[u][m] + c.distance[m][k]);
      }
      for (const int w : c.members[right]) {
        double best = INFINITY;
        for (const int k : far_ends(right, w)) best = std::min(best, to[k] + cost[k][w]);
        least = std::min(least, cost[u][w] = cost[w][u] = best);
      }
    }
  }
  return least;
}

TEST(LeafOrder, IsAsShortAsThePlainRecurrenceOnLargerTrees) {
  for (unsigned seed = 0; seed < 7; ++seed) {
    const Case c = random_case(seed, 200);
    const Order order = optimal_leaf_order(c.table, c.method, c.tree);
    EXPECT_NEAR(length(c, order), least_length(c), 1e-9);
    std::vector<int> rank(c.tree.n);
    for (int i = 0; i < c.tree.n; ++i) rank[order[i]] = i;
    for (const auto& rows : c.members) {
      const auto [first, last] = std::ranges::minmax(rows, {}, [&](int row) { return rank[row]; });
      EXPECT_EQ(rank[last] - rank[first] + 1, std::ssize(rows));
    }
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
