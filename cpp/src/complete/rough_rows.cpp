#include "complete/rough_rows.hpp"

#include <bit>

#include "complete/chain.hpp"
#include "complete/referee.hpp"
#include "simd.hpp"
#include "sort.hpp"

namespace farlink {
namespace {

// Entries are the bits of floats from 0 up, which sort as the floats do.
constexpr std::int32_t kNever = INT32_MAX;

// The screen is not worth its while if it leaves more than this share of the pairs to measure.
constexpr double kMostMeasuredShare = 0.1;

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
class Rows final : public RoughRows, Neighbourhoods {
 public:
  // With no budget, it makes room for every row.
  Rows(const Proximity& proximity, const Screen* screen, const Groups& groups, double budget)
      : groups_(groups),
        width_((groups.size() + 15) & ~15),
        room_(budget / sizeof(float) / static_cast<double>(width_)),
        rows_(width_),
        own_rows_(width_),
        closed_(width_, kNever),
        outermost_(numbers(0, groups.size())),
        partition_(groups.size()),
        referee_(proximity, screen, groups, partition_) {
    std::fill_n(closed_.begin(), groups.size(), 0);
    if (budget > 0) {
      lines_ = screen->lines(groups);
      unread_ = std::vector<Ranked>(groups.size());
      for (int g = 0; g < groups.size(); ++g) unread_[g] = {~rank_of(referee_.longest(g)), g};
      stable_sort_by_rank(unread_);
      return;
    }
    matrix_ = Entries(new std::int32_t[width_ * width_]);
    for (std::size_t slot = 0; slot < width_; ++slot) rows_[slot] = &matrix_[slot * width_];
  }

  void accept(const TileResult<float>& tile) override {
    const float* entries = tile.values.data();
    for (int group = tile.first; group < tile.last; ++group) {
      const std::size_t later = groups_.size() - group - 1;
      std::memcpy(row(group) + group + 1, entries, later * sizeof(float));
      entries += later;
      if (group % 16 == 15 || later == 0) mirror_rows(group / 16 * 16);
    }
  }

  bool merge_all(Forest& forest, const Progress& progress) override {
    progress_ = progress;
    Chain(*this, groups_.clusters, forest).settle_all();
    return !blurred_;
  }

 private:
  using Entries = std::unique_ptr<std::int32_t[]>;

  std::int32_t* row(int slot) { return rows_[slot]; }

  // Four rows come twice as fast as one by one. The innermost are likeliest to be needed next.
  [[gnu::noinline]] void read_row(int slot) {
    int slots[4]{slot};
    std::size_t count = 1;
    for (; count < std::size(slots) && !unread_.empty(); unread_.pop_back()) {
      const int next = unread_.back().index;
      if (next != slot && row(next) == nullptr && partition_.slot_of(next) == next)
        slots[count++] = next;
    }
    scan(lines_, {{slots, count}, 0, groups_.size(), false}, scratch_,
         [&](int group, const double* line) {
           --room_;
           std::int32_t* own = rows_[group] = new std::int32_t[width_];
           own_rows_[group] = Entries(own);
           for (std::size_t at = 0, end = width_; at < end; at += 4)
             store(own + at, load_as_floats(line + at));
         });
  }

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
    const auto rows = static_cast<double>(groups_.rows.size());
    const double done = 1.0 * merged_ / groups_.size();
    blurred_ = blurred_ || static_cast<double>(referee_.work()) >
                               rows * (rows / 2 * kMostMeasuredShare * (done + 0.05) + 16);
    // A chain goes on past the budget until it has made one merge, so that every stage makes one.
    if (blurred_ || (row(slot) == nullptr && room_ <= 0 && merged_ > 0)) return;
    if (row(slot) == nullptr) read_row(slot);
    find_contenders(slot, known.slot, found);
    referee_.measure(slot, known, found, rows_.data());
  }

  // Finds the clusters that the screen cannot tell from the nearest, with their rough squares.
  [[gnu::noinline]] void find_contenders(int slot, int likely, std::vector<Candidate>& found) {
    const std::int32_t* own = row(slot);
    const Margin margin = referee_.margin(slot);
    double rough_limit = kInfinity;
    std::int32_t limit = kNever - 1;
    const auto consider = [&](int first) {
      std::int32_t most = own[first];
      for (int g = partition_.after(first); g != first && most <= limit; g = partition_.after(g)) {
        most = greater(most, own[g]);
      }
      if (most > limit) return;
      const double rough = std::bit_cast<float>(most);
      rough_limit = lesser(margin.surely_above(rough), rough_limit);
      limit = std::bit_cast<std::int32_t>(static_cast<float>(rough_limit));
      found.push_back({partition_.slot_of(first), rough});
    };
    const int seen = likely >= 0 ? outermost_[likely] : -1;
    if (seen >= 0) consider(seen);
    const std::int32_t* const closed = closed_.data();
    for (std::size_t from = 0, end = width_; from < end; from += 16) {
      Ints open[4];
#pragma GCC unroll 4
      for (std::size_t v = 0; v < 4; ++v)
        open[v] = greater(load<Ints>(own + from + 4 * v), load<Ints>(closed + from + 4 * v));
      if (!any(lesser(lesser(open[0], open[1]), lesser(open[2], open[3])) <= limit)) continue;
      unsigned hits = 0;
#pragma GCC unroll 4
      for (std::size_t v = 0; v < 4; ++v) hits |= lanes(open[v] <= limit) << 4 * v;
      for (; hits != 0; hits &= hits - 1) {
        const int group = static_cast<int>(from) + std::countr_zero(hits);
        if (group != outermost_[slot] && group != seen) consider(group);
      }
    }
    std::erase_if(found, [&](Candidate other) { return other.measure > rough_limit; });
  }

  int merge(int a, int b) override {
    const auto [kept, gone] = partition_.merge(a, b);
    std::int32_t* merged = row(kept);
    const std::int32_t* other = row(gone);
    for (std::size_t at = 0; at < width_; at += 4) {
      store(merged + at, greater(load<Ints>(merged + at), load<Ints>(other + at)));
    }
    if (referee_.longest(gone) > referee_.longest(kept))
      std::swap(outermost_[kept], outermost_[gone]);
    closed_[outermost_[gone]] = kNever;
    rows_[gone] = nullptr;
    own_rows_[gone].reset();
    ++room_;
    referee_.merge(kept, gone);
    progress_(1.0 * ++merged_ / groups_.size());
    return kept;
  }

  const Groups& groups_;
  std::size_t width_;
  double room_;  // for how many more rows
  std::vector<std::int32_t*> rows_;
  Entries matrix_;                 // holds every row, or
  std::vector<Entries> own_rows_;  // those that have been read
  Lines lines_{};
  std::vector<double> scratch_;
  std::vector<Ranked> unread_;  // the innermost last
  // A cluster's outermost group is the likeliest to rule it out, so only its column holds 0 here.
  std::vector<std::int32_t> closed_;
  std::vector<int> outermost_;  // by slot
  Partition partition_;
  Referee referee_;
  Progress progress_;
  int merged_ = 0;
  bool blurred_ = false;
};

}  // namespace

std::unique_ptr<RoughRows> rough_rows(const Proximity& proximity, const Screen* screen,
                                      const Groups& groups, double budget) {
  return std::make_unique<Rows>(proximity, screen, groups, budget);
}

}  // namespace farlink
