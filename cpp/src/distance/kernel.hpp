#pragma once

#include "farlink/data.hpp"
#include "farlink/method.hpp"

namespace farlink {

// A panel holds this many rows, column by column. The lanes of a vector then run across pairs, so
// each distance is summed in column order and has the same bits as R's.
inline constexpr int kPanelRows = 8;

// A metric, as it applies to one prepared table.
struct Measure {
  Metric metric;
  int d;
  bool missing = false;  // whether the table has missing values
  double p = 2;
  double unit = 1;     // what 1 in the prepared table stands for
  double largest = 1;  // no value of the prepared table has a greater magnitude

  // With missing values, a panel has one more column: how many values each row has.
  [[nodiscard]] int panel_size() const { return (missing ? d + 1 : d) * kPanelRows; }
};

// Writes the distances from row x to every row of `count` panels. An undefined distance comes out
// as NaN or infinity, and then the kernel returns false.
using Kernel = bool (*)(const Measure& measure, const double* x, const double* panels, int count,
                        double* out);

Kernel kernel_for(const Measure& measure);

// Spearman's distance on the columns that each pair shares. The rows hold ranks from 0.
bool reranking_kernel(const Measure& measure, const double* x, const double* panels, int count,
                      double* out);

}  // namespace farlink
