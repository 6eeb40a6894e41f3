#include "complete/rough_matrix.hpp"

#include <bit>

#include "complete/chain.hpp"
#include "complete/farthest.hpp"
#include "complete/group_scan.hpp"
#include "complete/partition.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

constexpr std::int32_t kNever = INT32_MAX;

// Of four rows and four columns.
void transpose(const std::int32_t* from, std::int32_t* to, std::size_t stride) {
  Ints halves[4];
#pragma GCC unroll 2
  for (int i = 0; i < 2; ++i, from += 2 * stride) {
    halves[i] = __builtin_shufflevector(load<Ints>(from), load<Ints>(from + stride), 0, 4, 1, 5);
    halves[i + 2] =
        __builtin_shufflevector(load<Ints>(from), load<Ints>(from + stride), 2, 6, 3, 7);
  }
#pragma GCC unroll 2
  for (int i = 0; i < 4; i += 2, to += 2 * stride) {
    store(to, __builtin_shufflevector(halves[i], halves[i + 1], 0, 1, 4, 5));
    store(to + stride, __builtin_shufflevector(halves[i], halves[i + 1], 2, 3, 6, 7));
  }
}

// Rows merge, but columns go on standing for the first groups. So a cluster's row also tells which
// of another's groups is farthest from it.
class RoughMatrix final : public Neighbourhoods {
 public:
  RoughMatrix(const Proximity& proximity, const Groups& groups, const Screen& screen)
      : proximity_(proximity),
        groups_(groups),
        screen_(screen),
        width_((groups.size() + 15) & ~15),
        entries_(new std::int32_t[width_ * width_]),
        closed_(width_, kNever),
        partition_(groups.size()),
        farthest_(*proximity.points()) {
    std::fill_n(closed_.begin(), groups.size(), 0);
  }

  [[gnu::noinline]] void fill_row(int group, const double* rough) {
    std::int32_t* own = row(group);
    for (std::size_t at = group & ~3; at < width_; at += 4) {
      store(own + at, load_as_ints(rough + at));
    }
    if (group % 16 == 15 || group + 1 == groups_.size()) mirror_rows(group / 16 * 16);
  }

 private:
  std::int32_t* row(int slot) { return &entries_[slot * width_]; }

  // Copies sixteen rows into their columns, a cache line at a time.
  [[gnu::noinline]] void mirror_rows(int first) {
    for (int a = first; a < first + 16; ++a) {
      for (int b = first; b < a; ++b) row(a)[b] = row(b)[a];
    }
    for (int other = first + 16; other < groups_.size(); other += 4) {
      for (int group = first; group < first + 16; group += 4) {
        transpose(row(group) + other, row(other) + group, width_);
      }
    }
  }

  void find_nearest(int slot, Candidate known, std::vector<Candidate>& found) override {
    const std::int64_t rows = std::ssize(groups_.rows);
    if (farthest_.work() > rows * (rows / 16 + 16)) return;
    find_contenders(slot, known.slot, found);
    for (Candidate& other : found) {
      other.measure = other.slot == known.slot ? known.measure : measure(slot, other);
    }
  }

  // Finds the clusters that the screen cannot tell from the nearest, with their rough squares.
  [[gnu::noinline]] void find_contenders(int slot, int likely, std::vector<Candidate>& found) {
    const std::int32_t* own = row(slot);
    std::int32_t limit = kNever - 1;
    const auto consider = [&](int other) {
      std::int32_t most = own[other];
      for (int g = partition_.after(other); g != other && most <= limit; g = partition_.after(g)) {
        most = greater(most, own[g]);
      }
      if (most > limit) return;
      limit = static_cast<std::int32_t>(lesser(screen_.surely_above(most), 1.0 * limit));
      found.push_back({other, 1.0 * most});
    };
    if (likely >= 0) consider(likely);
    for (std::size_t from = 0; from < width_; from += 16) {
      unsigned hits = 0;
#pragma GCC unroll 4
      for (std::size_t at = 0; at < 16; at += 4) {
        hits |=
            lanes(greater(load<Ints>(own + from + at), load<Ints>(&closed_[from + at])) <= limit)
            << at;
      }
      for (; hits != 0; hits &= hits - 1) {
        const int other = static_cast<int>(from) + std::countr_zero(hits);
        if (other != slot && other != likely) consider(other);
      }
    }
    std::erase_if(found, [&](Candidate other) { return other.measure > limit; });
  }

  double measure(int slot, Candidate rough) {
    const double least = screen_.surely_below(rough.measure);
    list_far_rows(slot, row(rough.slot), least, rows_);
    list_far_rows(rough.slot, row(slot), least, other_rows_);
    return farthest_.between(rows_, other_rows_, kInfinity);
  }

  void list_far_rows(int slot, const std::int32_t* from, double least, std::vector<int>& rows) {
    rows.clear();
    for (int part = 0, g = slot; part < partition_.parts(slot); ++part, g = partition_.after(g)) {
      if (from[g] < least) continue;
      for (const int row : groups_.rows_of(g)) rows.push_back(row);
    }
  }

  [[nodiscard]] double distance(double square) const override {
    return proximity_.from_squared(square);
  }

  int merge(int a, int b) override {
    const auto [kept, gone] = partition_.merge(a, b);
    std::int32_t* merged = row(kept);
    const std::int32_t* other = row(gone);
    for (std::size_t at = 0; at < width_; at += 4) {
      store(merged + at, greater(load<Ints>(merged + at), load<Ints>(other + at)));
    }
    closed_[gone] = kNever;
    return kept;
  }

  const Proximity& proximity_;
  const Groups& groups_;
  const Screen& screen_;
  std::size_t width_;
  std::unique_ptr<std::int32_t[]> entries_;
  std::vector<std::int32_t> closed_;  // 0 for each slot that holds a cluster
  Partition partition_;
  Farthest farthest_;
  std::vector<int> rows_;
  std::vector<int> other_rows_;
};

}  // namespace

void merge_on_rough_matrix(const Proximity& proximity, const Screen& screen, Forest& forest,
                           const Progress& progress) {
  const Groups groups = forest.groups().in_order_of_size();
  RoughMatrix matrix(proximity, groups, screen);
  GroupScan scan(groups, screen);
  scan.upper_triangle(progress, [&](int group, const double* row) { matrix.fill_row(group, row); });
  Chain(matrix, groups.clusters, forest).settle_all();
}

}  // namespace farlink
