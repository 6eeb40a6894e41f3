#include "complete/rough_rows.hpp"

#include <bit>

#include "complete/chain.hpp"
#include "complete/referee.hpp"
#include "simd.hpp"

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
  Rows(const Proximity& proximity, const Screen& screen, const Groups& groups, double budget)
      : proximity_(proximity),
        groups_(groups),
        width_((groups.size() + 15) & ~15),
        room_(budget / sizeof(float) / static_cast<double>(width_)),
        rows_(width_),
        own_rows_(width_),
        closed_(width_, kNever),
        partition_(groups.size()),
        referee_(proximity, screen, groups, partition_) {
    std::fill_n(closed_.begin(), groups.size(), 0);
    if (budget > 0) {
      lines_ = screen.lines(groups);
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

  [[gnu::noinline]] void read_row(int slot) {
    --room_;
    own_rows_[slot] = Entries(rows_[slot] = new std::int32_t[width_]);
    scan(lines_, {{&slot, 1}, 0, groups_.size(), false}, scratch_, [&](int, const double* line) {
      std::int32_t* own = row(slot);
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
    const auto consider = [&](int other) {
      std::int32_t most = own[other];
      for (int g = partition_.after(other); g != other && most <= limit; g = partition_.after(g)) {
        most = greater(most, own[g]);
      }
      if (most > limit) return;
      const double rough = std::bit_cast<float>(most);
      rough_limit = lesser(margin.surely_above(rough), rough_limit);
      limit = std::bit_cast<std::int32_t>(static_cast<float>(rough_limit));
      found.push_back({other, rough});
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
    std::erase_if(found, [&](Candidate other) { return other.measure > rough_limit; });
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
    rows_[gone] = nullptr;
    own_rows_[gone].reset();
    ++room_;
    referee_.merge(kept, gone);
    progress_(1.0 * ++merged_ / groups_.size());
    return kept;
  }

  const Proximity& proximity_;
  const Groups& groups_;
  std::size_t width_;
  double room_;  // for how many more rows
  std::vector<std::int32_t*> rows_;
  Entries matrix_;                 // holds every row, or
  std::vector<Entries> own_rows_;  // those that have been read
  Lines lines_{};
  std::vector<double> scratch_;
  std::vector<std::int32_t> closed_;  // 0 for each slot that holds a cluster
  Partition partition_;
  Referee referee_;
  Progress progress_;
  int merged_ = 0;
  bool blurred_ = false;
};

}  // namespace

std::unique_ptr<RoughRows> rough_rows(const Proximity& proximity, const Screen& screen,
                                      const Groups& groups, double budget) {
  return std::make_unique<Rows>(proximity, screen, groups, budget);
}

}  // namespace farlink
