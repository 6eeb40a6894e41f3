#pragma once

#include <string>
#include <vector>

namespace farlink {

// Thrown for every fault in a caller's input. The core knows no labels, so the message holds the
// placeholders {rows}, {column}, {value} and {bytes} for the caller to fill in.
struct Error {
  const char* code;  // one of the library's error codes, such as "undefined-distance"
  std::string message;
  std::vector<int> rows = {};
  int column = -1;
  double value = 0;
  double bytes = 0;
};

}  // namespace farlink
