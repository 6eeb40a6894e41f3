#include "linkage/row_scans.hpp"

#include <algorithm>

namespace farlink {
namespace {

Doubles open_entries(const double* row, const double* closed, int at) {
  return greater(load(closed + at), load(row + at));
}

template <Linkage kLinkage>
[[gnu::noinline]] void merge_rows_by(RowMerge rows, int length) {
  for (int k = 0; k < length; k += 2) {
    store(rows.r + k,
          updated_distance<Doubles>(kLinkage, {load(rows.r + k), load(rows.s + k), rows.rs,
                                               rows.size_r, rows.size_s, load(rows.sizes + k)}));
  }
}

}  // namespace

Least least_entry(const double* row, const double* closed, int length) {
  constexpr int kStretch = 128;
  Least least{kInfinity, 0, 0};
  for (int first = 0; first < length; first += kStretch) {
    const int last = std::min(length, first + kStretch);
    Doubles even = splat(kInfinity);
    Doubles odd = even;
    for (int k = first; k < last; k += kRowStep) {
      even = lesser(even, lesser(open_entries(row, closed, k), open_entries(row, closed, k + 2)));
      odd = lesser(odd, lesser(open_entries(row, closed, k + 4), open_entries(row, closed, k + 6)));
    }
    even = lesser(even, odd);
    const double value = lesser(even[0], even[1]);
    if (value < least.value) least = {value, first, last};
    if (value == least.value) least.last = last;
  }
  return least;
}

int columns_of(Least least, const double* row, const double* closed, int most, int* columns) {
  int count = 0;
  for (int first = least.first; first < least.last && count < most; first += 4) {
    const Doubles low = lesser(load(row + first), load(row + first + 2));
    if (!any(~(low > least.value))) continue;
    for (int k = first; k < first + 4 && count < most; ++k) {
      if (row[k] == least.value && closed[k] == 0) columns[count++] = k;
    }
  }
  return count;
}

void square_entries(double* row, int length, double unit) {
  const double factor = 1 / unit;
  for (int k = 0; k < length; k += 2) {
    const Doubles entry = load(row + k) * factor;
    store(row + k, entry * entry);
  }
}

void merge_rows(Linkage linkage, const RowMerge& rows, int length) {
  switch (linkage) {
    case Linkage::complete:
      return merge_rows_by<Linkage::complete>(rows, length);
    case Linkage::single:
      return merge_rows_by<Linkage::single>(rows, length);
    case Linkage::average:
      return merge_rows_by<Linkage::average>(rows, length);
    case Linkage::weighted:
      return merge_rows_by<Linkage::weighted>(rows, length);
    case Linkage::ward:
    case Linkage::ward1:
      return merge_rows_by<Linkage::ward>(rows, length);
    case Linkage::centroid:
      return merge_rows_by<Linkage::centroid>(rows, length);
    case Linkage::median:
      return merge_rows_by<Linkage::median>(rows, length);
  }
}

}  // namespace farlink
