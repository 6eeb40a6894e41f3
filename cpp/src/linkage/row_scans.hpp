#pragma once

#include "farlink/method.hpp"
#include "linkage/update.hpp"

// The inner loops over rows of the proximity matrix. A row's length is a multiple of kRowStep. A
// column counts where `closed` holds 0, and not where it holds infinity.
namespace farlink {

inline constexpr int kRowStep = 8;

constexpr int padded(int columns) { return (columns + kRowStep - 1) / kRowStep * kRowStep; }

// The least entry of a row, and a range of columns that holds every entry equal to it.
struct Least {
  double value;
  int first;
  int last;
};

Least least_entry(const double* row, const double* closed, int length);

// Lists the columns that hold the least entry, up to `most` of them, and returns how many.
int columns_of(Least least, const double* row, const double* closed, int most, int* columns);

// Replaces each entry by its square in the given unit, which is a power of two.
void square_entries(double* row, int length, double unit);

// Turns the row of cluster r into that of r and s together.
struct RowMerge {
  double* r;
  const double* s;
  const double* sizes;
  double rs;
  double size_r;
  double size_s;
};

void merge_rows(Linkage linkage, const RowMerge& rows, int length);

}  // namespace farlink
