#include "linkage/stored_rows.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "distance/pick.hpp"
#include "finite.hpp"
#include "linkage/row_scans.hpp"
#include "memory.hpp"
#include "search/scan.hpp"

namespace farlink {
namespace {

// One in this many single rows may be stored, and a few more.
constexpr int kRowsPerStoredSingle = 10;

// A row that lists this many neighbours is seldom read again before it merges.
constexpr int kListedNeighbours = 6;

// Fills the list with the least entries of [first, last), of equal ones the earliest.
[[gnu::noinline]] void list_least(const double* row, int first, int last,
                                  std::span<Neighbour> list) {
  std::ranges::fill(list, kNoNeighbour);
  double limit = kInfinity;
  for (int from = first; from < last; from += 4) {
    if (!any((load(row + from) < limit) | (load(row + from + 2) < limit))) continue;
    for (int k = from; k < std::min(from + 4, last); ++k) {
      if (row[k] >= limit) continue;
      std::size_t at = list.size() - 1;
      for (; at > 0 && row[k] < list[at - 1].distance; --at) list[at] = list[at - 1];
      list[at] = {row[k], k, true};
      limit = list.back().distance;
    }
  }
}

}  // namespace

StoredRows::StoredRows(const Proximity& proximity, Linkage linkage, double budget)
    : proximity_(proximity), linkage_(linkage), budget_(budget), count_(proximity.size()) {
  const int n = count_;
  // m merged clusters leave at most n - m columns, so there are n² / 4 entries and some slack.
  if (budget == 0) require_memory(n, 3.0 * n * n, 2);
  names_ = std::vector<int>(n);
  std::iota(names_.begin(), names_.end(), 0);
  column_of_ = names_;
  sizes_ = std::vector<double>(padded(n), 1);
  closed_ = std::vector<double>(padded(n));
  rows_ = std::vector<Row>(n);
  nearest_ = std::vector<int>(n);
  drop_closed_columns();
  if (is_geometric(linkage)) {
    std::vector<double> first(n);
    targets_->distances(0, 0, n, first.data());
    unit_ = unit_for_squares(std::ranges::max(first));
  }
}

std::vector<Neighbour> StoredRows::later_neighbours(int listed, const Progress& progress) {
  const int n = width();
  std::vector<Neighbour> neighbours(static_cast<std::size_t>(n) * listed);
  scan_triangle(exact_lines(proximity_, names_), progress, [&](int source, double* row) {
    const auto list =
        std::span(neighbours).subspan(static_cast<std::size_t>(source) * listed, listed);
    if (is_geometric(linkage_)) square_entries(row + source + 1, n - source - 1, unit_);
    list_least(row, source + 1, n, list);
    require_finite(source + 1 < n ? list[std::min(listed, n - source - 1) - 1].distance : 0);
    for (int at = 0; at + 1 < listed; ++at)
      list[at].crowded = list[at].distance == list[at + 1].distance;
  });
  return neighbours;
}

Neighbour StoredRows::nearest(int cluster) {
  forget_old_singles();
  const double* row = row_of(cluster);
  const Least least = least_entry(row, closed_.data(), padded(width()));
  require_finite(least.value);
  int columns[2];
  const int found = columns_of(least, row, closed_.data(), 2, columns);
  return {least.value, names_[columns[0]], found > 1};
}

std::span<const int> StoredRows::all_nearest(int cluster, int most) {
  const double* row = row_of(cluster);
  const Least least = least_entry(row, closed_.data(), padded(width()));
  const auto found =
      std::span(nearest_).first(columns_of(least, row, closed_.data(), most, nearest_.data()));
  for (int& column : found) column = names_[column];
  return found;
}

double StoredRows::merge(Key pair) {
  const int r = column_of_[pair.low];
  const int s = column_of_[pair.high];
  const double* other = row_of(pair.high);
  double* row = row_of(pair.low);
  merge_rows(linkage_, {row, other, sizes_.data(), pair.distance, sizes_[r], sizes_[s]},
             padded(width()));
  row[r] = kInfinity;

  for (const int cluster : {pair.low, pair.high}) {
    if (sizes_[column_of_[cluster]] == 1) {
      std::erase(singles_, cluster);
    } else {
      // In a chain it is most often among the newest.
      auto found = merged_.end();
      while ((--found)->column != column_of_[cluster]) continue;
      merged_.erase(found);
    }
  }
  rows_[pair.low].updated = ++now_;
  merged_.push_back({row, r, now_});
  rows_[pair.high] = {};
  sizes_[r] += sizes_[s];
  closed_[s] = kInfinity;
  column_of_[pair.high] = -1;
  // Closed columns slow every scan a little, and dropping them copies every stored row.
  const double closed = width() - --count_;
  if (closed * closed > width() * ((std::ssize(merged_) + std::ssize(singles_)) / 2.0 + 16) ||
      4 * closed > width() + 64) {
    drop_closed_columns();
  }
  return is_geometric(linkage_) ? std::sqrt(pair.distance) * unit_ : pair.distance;
}

void StoredRows::forget_old_singles() {
  while (std::ssize(singles_) > count_ / kRowsPerStoredSingle + kRowStep ||
         takes_more_than(0.25, singles_.size())) {
    rows_[singles_.front()] = {};
    singles_.erase(singles_.begin());
  }
}

[[gnu::noinline]] double* StoredRows::row_of(int cluster) {
  Row& row = rows_[cluster];
  if (!row.entries) {
    row.entries = read_row(cluster);
    singles_.push_back(cluster);
  }
  const int column = column_of_[cluster];
  const int updated = std::exchange(row.updated, now_);
  double* entries = row.entries.get();
  const auto newer = std::ranges::upper_bound(merged_, updated, {}, &Merged::made);
#pragma GCC unroll 4
  for (const Merged& other : std::span(newer, merged_.end())) {
    entries[other.column] = other.entries[column];
  }
  return entries;
}

StoredRows::Entries StoredRows::read_row(int cluster) {
  const int length = padded(width());
  Entries row(new double[length]);
  targets_->distances(cluster, 0, width(), row.get());
  std::fill(row.get() + width(), row.get() + length, 0);
  if (is_geometric(linkage_)) square_entries(row.get(), length, unit_);
  row[column_of_[cluster]] = kInfinity;
  return row;
}

[[gnu::noinline]] void StoredRows::drop_closed_columns() {
  std::vector<int> kept(count_);
  const std::vector<int> old_names = names_;
  for (int from = 0, to = 0; from < width(); ++from) {
    if (closed_[from] != 0) continue;
    kept[to] = from;
    sizes_[to] = sizes_[from];
    names_[to] = names_[from];
    column_of_[names_[to]] = to;
    ++to;
  }
  names_.resize(count_);
  const int length = padded(count_);
  for (int k = 0; k < length; ++k) closed_[k] = k < count_ ? 0 : kInfinity;
  for (const int cluster : names_) {
    Entries& entries = rows_[cluster].entries;
    if (!entries) continue;
    Entries shorter(new double[length]);
    pick(entries.get(), kept, shorter.get());
    std::fill(shorter.get() + count_, shorter.get() + length, 0);
    entries = std::move(shorter);
  }
  for (Merged& merged : merged_) {
    const int cluster = old_names[merged.column];
    merged = {rows_[cluster].entries.get(), column_of_[cluster], merged.made};
  }
  targets_.reset();
  targets_ = proximity_.targets(names_);
}

std::vector<Merge> by_stored_rows(const Proximity& proximity, Linkage linkage,
                                  const Progress& progress) {
  constexpr double kFirstPass = 0.25;
  StoredRows rows(proximity, linkage);
  std::vector<Merge> merges(proximity.size() - 1);
  greedy(rows, rows.later_neighbours(kListedNeighbours, progress.stage(0, kFirstPass)),
         kListedNeighbours, merges, progress.stage(kFirstPass, 1));
  return merges;
}

}  // namespace farlink
