#pragma once

#include <optional>

#include "farlink/data.hpp"

namespace farlink {

// A code for each value, if all are whole numbers from -255 to 65,279.
std::optional<Codes> codes_of(const Observations& table);

struct Census {
  std::vector<int> variety;  // how many different codes each column has
  std::vector<int> gaps;     // how many missing values each row has
};

// Numbers the codes of each column from 1, in the order in which they first come.
Census renumber(Codes& codes);

}  // namespace farlink
