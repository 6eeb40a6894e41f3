#pragma once

#include <cmath>
#include <vector>

#include "farlink/transform.hpp"

// Passes over the numeric columns of a table. They run in the order of memory whichever the margin,
// and a row at a time, so that a browser can swap in optimised code.
namespace farlink {

inline int line_count(const Observations& table, Margin margin) {
  return margin == Margin::rows ? table.n : table.d - table.categorical;
}

namespace lines {

template <class Sum, class Term>
[[gnu::noinline]] void add_row(const double* row, int width, int i, Margin margin, Term term,
                               Sum* sums) {
  if (margin == Margin::columns) {
    for (int k = 0; k < width; ++k) {
      if (!std::isnan(row[k])) sums[k].add(term(row[k], k));
    }
    return;
  }
  Sum sum;
  for (int k = 0; k < width; ++k) {
    if (!std::isnan(row[k])) sum.add(term(row[k], i));
  }
  sums[i] = sum;
}

template <class Change>
[[gnu::noinline]] void change_row(double* row, int width, int i, Margin margin, Change change) {
  for (int k = 0; k < width; ++k) {
    if (!std::isnan(row[k])) row[k] = change(row[k], margin == Margin::rows ? i : k);
  }
}

}  // namespace lines

// One Sum for each line, to which term(x, line) is added for each x that is not missing.
template <class Sum, class Term>
std::vector<Sum> sum_lines(const Observations& table, Margin margin, Term term) {
  std::vector<Sum> sums(line_count(table, margin));
  const int width = line_count(table, Margin::columns);
  for (int i = 0; i < table.n; ++i) {
    lines::add_row(table.row(i), width, i, margin, term, sums.data());
  }
  return sums;
}

template <class Sum>
std::vector<Sum> sum_lines(const Observations& table, Margin margin) {
  return sum_lines<Sum>(table, margin, [](double x, int) { return x; });
}

// Replaces each x that is not missing by change(x, line).
template <class Change>
void change_lines(Observations& table, Margin margin, Change change) {
  const int width = line_count(table, Margin::columns);
  for (int i = 0; i < table.n; ++i) lines::change_row(table.row(i), width, i, margin, change);
}

template <class Change>
void change_values(Observations& table, Change change) {
  change_lines(table, Margin::rows, [=](double x, int) { return change(x); });
}

}  // namespace farlink
