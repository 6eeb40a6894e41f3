#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "farlink/data.hpp"
#include "farlink/progress.hpp"

namespace farlink {

// The rows or the columns of a table. Either is a line.
enum class Margin { rows, columns };

enum class Operation {
  log,
  root,
  presence,
  total,
  zscore,
  hellinger,
  wisconsin,
  clr,
  present,
  variable,
};

// The public names, in the order of the enumeration.
inline constexpr std::array<std::string_view, 10> kOperationNames{
    "log",       "root",      "presence", "total",   "zscore",
    "hellinger", "wisconsin", "clr",      "present", "variable"};

// One step. Each operation reads only its own parameters, which docs/transforms.md defines.
struct Transform {
  Operation operation = Operation::log;
  Margin of = Margin::rows;
  double base = 2;
  double plus = 1;
  double degree = 2;
  double to = 1;
  double above = 0;
  double least = 1;
  double top = 1;
};

struct Transformed {
  Observations table;
  // Where the rows and columns that are left stood in the given table.
  std::vector<int> rows;
  std::vector<int> columns;
  // For each step: the lines that a filter dropped, or the constant lines that z-scores made 0.
  std::vector<int> set_aside;
};

// Thrown where the values do not allow a step. Rows and columns are those of the given table.
struct Obstacle {
  enum class Reason { infinite, too_low, empty, nothing_left };

  Reason reason = Reason::infinite;
  int step = 0;
  std::vector<int> rows = {};
  std::vector<int> columns = {};
  double value = 0;  // the value at fault: the lowest, if some are too low
};

inline constexpr std::array<std::string_view, 4> kObstacleNames{"infinite", "too-low", "empty",
                                                                "nothing-left"};

// Runs the steps in order. Missing values stay missing, and count in no sum.
Transformed transform(Observations table, std::span<const Transform> steps, Progress progress = {});

}  // namespace farlink
