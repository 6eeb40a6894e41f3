#include <algorithm>

#include "distance/codes.hpp"
#include "distance/kernels.hpp"
#include "distance/panels.hpp"
#include "distance/prepare.hpp"
#include "distance/words.hpp"

namespace farlink {
namespace {

constexpr int kBlockColumns = 64;

// A byte counts up to 8 differences a block, so it holds those of this many.
constexpr int kBlocksInByte = 31;

// A block is 64 columns, and its plane p is a word of bit p of their codes. Two rows differ where
// any plane does. A row is the planes of each block and then, if any value is missing, a word for
// each block of the columns that it has, and the number of those that it lacks.
class BitPlanes final : public PanelProximity {
 public:
  BitPlanes(Codes codes, Metric metric) : d_(codes.d), is_share_(metric == Metric::hamming) {
    auto [bits, gaps] = renumber(codes);
    // The codes 1 to 2^p differ in their last p bits.
    for (int& variety : bits) variety = std::bit_width(std::max(variety, 1) - 1U);
    std::vector<int> empty;
    for (int i = 0; i < codes.n; ++i) {
      if (gaps[i] == d_) empty.push_back(i);
      missing_ = missing_ || gaps[i] > 0;
    }
    refuse_empty_rows(empty);

    // Columns of like variety share a block. Constant ones come last, and need no plane.
    std::vector<int> columns;
    for (int planes = 16; planes >= (missing_ ? 0 : 1); --planes) {
      for (int k = 0; k < d_; ++k) {
        if (bits[k] != planes) continue;
        if (columns.size() % kBlockColumns == 0) {
          planes_.push_back(planes);
          plane_words_ += planes;
          varying_blocks_ += planes > 0 ? 1 : 0;
        }
        columns.push_back(k);
      }
    }
    const int blocks = static_cast<int>(planes_.size());
    allocate(codes.n, plane_words_ + (missing_ ? blocks : 0) + 1);
    for (int i = 0; i < codes.n; ++i) {
      pack(codes.row(i), columns, rows_.row(i));
      rows_.row(i)[rows_.d - 1] = gaps[i];
    }
    pair_cost_ = 0.6 + 0.1 * plane_words_ + 0.35 * (varying_blocks_ + (is_share_ ? blocks : 0));
  }

 private:
  [[gnu::noinline]] void pack(const std::uint16_t* codes, std::span<const int> columns,
                              double* words) const {
    double* present = words + plane_words_;
    for (const int planes : planes_) {
      std::uint16_t block[kBlockColumns]{};
      const std::size_t count = std::min<std::size_t>(kBlockColumns, columns.size());
#pragma GCC unroll 4
      for (std::size_t k = 0; k < count; ++k) block[k] = codes[columns[k]];
      columns = columns.subspan(count);
      for (int plane = missing_ ? -1 : 0; plane < planes; ++plane) {
        std::uint64_t bits = 0;
        for (int k = 0; k < kBlockColumns; k += 8) {
          const auto eight = load<Quarters>(block + k);
          const Quarters tops = plane < 0 ? (Quarters)(eight != 0) : eight << (15 - plane);
          bits |= std::uint64_t{top_bits(tops)} << k;
        }
        store(plane < 0 ? present++ : words++, bits);
      }
    }
  }

  [[gnu::noinline]] void count_differences(const double* x, const double* y,
                                           Doubles* counts) const {
    const double* x_present = x + plane_words_;
    const double* y_present = y + plane_words_ * kPanelRows;
    const bool missing = missing_;
    for (const int *block = planes_.data(), *end = block + varying_blocks_; block < end;) {
      Octets sums[kPanelVectors]{};
      for (const int* stop = block + std::min<int>(kBlocksInByte, end - block); block < stop;
           ++block) {
        Words unlike[kPanelVectors]{};
        for (const double* last = x + *block; x < last; ++x, y += kPanelRows) {
#pragma GCC unroll 4
          for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v)
            unlike[v] |= both<Words>(x) ^ load<Words>(y + 2 * v);
        }
        if (missing) {
#pragma GCC unroll 4
          for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v)
            unlike[v] &= both<Words>(x_present) & load<Words>(y_present + 2 * v);
          ++x_present;
          y_present += kPanelRows;
        }
#pragma GCC unroll 4
        for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) sums[v] += count_bits(unlike[v]);
      }
#pragma GCC unroll 4
      for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) counts[v] += total(sums[v]);
    }
  }

  [[nodiscard]] Doubles count_shared(const double* x, const double* y) const {
    Doubles count{};
    for (std::ptrdiff_t word = plane_words_, end = rows_.d - 1; word < end;) {
      Octets sums{};
      for (const auto stop = std::min(word + kBlocksInByte, end); word < stop; ++word) {
        sums += count_bits(both<Words>(x + word) & load<Words>(y + word * kPanelRows));
      }
      count += total(sums);
    }
    return count;
  }

  bool measure(const double* x, const double* panels, int count, double* out) const override {
    Output output(out);
    for (; count > 0; --count, panels += panel_size()) {
      Doubles counts[kPanelVectors]{};
      count_differences(x, panels, counts);
      for (std::ptrdiff_t v = 0; v < kPanelVectors; ++v) {
        const double* y = panels + 2 * v;
        // At least this many columns are shared, and a count needs only to know that some are.
        Doubles used = d_ - x[rows_.d - 1] - load(y + panel_size() - kPanelRows);
        if (missing_ && (is_share_ || any(greater(used, counts[v]) <= 0)))
          used = count_shared(x, y);
        const auto defined = greater(used, counts[v]) > 0;
        output.add(is_share_ ? counts[v] / used : defined ? counts[v] : splat(kMissing));
      }
    }
    return output.is_finite();
  }

  [[nodiscard]] double settle(int i, int j) const override {
    refuse_pair(Undefined::nothing_shared, i, j);
  }

  double d_;
  bool is_share_;
  bool missing_ = false;
  std::vector<int> planes_;  // of each block
  int plane_words_ = 0;
  int varying_blocks_ = 0;
};

}  // namespace

std::unique_ptr<Proximity> bit_planes(Codes codes, Metric metric) {
  return std::make_unique<BitPlanes>(std::move(codes), metric);
}

}  // namespace farlink
