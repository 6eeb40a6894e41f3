#pragma once

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "distance/proximity.hpp"
#include "farlink/analysis.hpp"
#include "farlink/cluster.hpp"
#include "farlink/error.hpp"

// Random tables with their trees, and the definitions that the analyses are held to.
namespace farlink::analysis_cases {

inline constexpr Sampling kExact{1'000'000, 1};

struct Case {
  Case(Observations rows, Method how = {})
      : table(std::move(rows)), method(how), tree(cluster(table, method)), members(table.n) {
    const auto proximity = make_proximity(table, method);
    const auto targets = proximity->all_targets();
    distance.assign(table.n, std::vector<double>(table.n));
    for (int row = 0; row < table.n; ++row) {
      targets->distances(row, 0, table.n, distance[row].data());
      members[row] = {row};
    }
    for (int merge = 0; merge < table.n - 1; ++merge) {
      auto both = members[tree.left[merge]];
      for (const int row : members[tree.right[merge]]) both.push_back(row);
      members.push_back(both);
    }
  }

  // Numbered by each group's top node, so some numbers are left unused.
  [[nodiscard]] std::vector<int> cut(int k) const {
    std::vector<int> groups(table.n);
    for (int id = 0; id < 2 * table.n - k; ++id) {
      for (const int row : members[id]) groups[row] = members[id][0] + 1;
    }
    return groups;
  }

  Observations table;
  Method method;
  Tree tree;
  std::vector<std::vector<double>> distance;
  std::vector<std::vector<int>> members;  // by id
};

// Odd seeds give small whole numbers, and so ties and duplicates.
inline Observations random_table(unsigned seed, int n, int d) {
  std::mt19937 random(seed);
  Observations table{n, d};
  for (int cell = 0; cell < n * d; ++cell) {
    table.values.push_back(seed % 2 == 1 ? random() % 4 : random() / 1e9);
  }
  return table;
}

// Seeds go through every linkage, inverted trees and chains included.
inline Case random_case(unsigned seed, int n) {
  return {random_table(seed, n, 1 + static_cast<int>(seed % 5)),
          {.linkage = static_cast<Linkage>(seed % kLinkageNames.size())}};
}

// The code of the error that a call throws, or "none".
template <class Call>
std::string error_code(Call call) {
  try {
    call();
  } catch (const Error& error) {
    return error.code;
  }
  return "none";
}

}  // namespace farlink::analysis_cases
