#pragma once

#include "farlink/method.hpp"

namespace farlink {

// A metric, as it applies to one prepared table.
struct Measure {
  Metric metric;
  int d;
  bool missing = false;  // whether the table has missing values
  double p = 2;
  double unit = 1;     // what 1 in the prepared table stands for
  double largest = 1;  // no value of the prepared table has a greater magnitude
};

}  // namespace farlink
