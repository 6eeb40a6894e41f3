#pragma once

#include <cstdint>

#include "linkage/traits.hpp"

namespace farlink {

// How any job but exact complete linkage under `auto` is done.
struct LinkagePlan {
  enum class Route : std::uint8_t { naive, clink, slink, greedy, chain, centres, boruvka, stream };
  // Whether every distance is computed and stored first, and how.
  enum class Table : std::uint8_t { none, exact, close };

  Route route;
  Table table = Table::none;
  bool mirrored = false;  // whether stored distances get a transposed copy

  bool operator==(const LinkagePlan&) const = default;
};

LinkagePlan plan_linkage(const Job& job, const Method& method);

}  // namespace farlink
