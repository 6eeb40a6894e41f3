#include "search/screen.hpp"

#include <algorithm>
#include <bit>

#include "costs.hpp"
#include "search/group_lines.hpp"
#include "search/odd_rows.hpp"

namespace farlink {
namespace {

// Sources take turns on about this many words of targets, which stay in the first-level cache.
constexpr std::size_t kBlockWords = 4096;

constexpr int kMostSources = 4;
constexpr int kTargets = 8;
constexpr int kPanelHead = 4;  // words, which keeps the layers aligned

// A layer interleaves one row from each of several groups; a small group repeats its last row. A
// panel is the number of its layers, then those layers.
template <int kSources>
[[gnu::noinline]] void measure_panels(const std::int32_t* sources, const std::int32_t* panels,
                                      const std::int32_t* end, std::ptrdiff_t words, double* out,
                                      std::size_t stride) {
  constexpr std::size_t kSums = kSources * kTargets / 4;
  const std::int32_t* sources_end = sources + kPanelHead + sources[0] * words * kSources;
  for (; panels < end; out += kTargets) {
    // Floats from 0 up sort as their bits do.
    Ints most[kSums]{};
    int layers = panels[0];
    for (panels += kPanelHead; layers > 0; --layers, panels += words * kTargets) {
      for (const auto* layer = sources + kPanelHead; layer < sources_end;
           layer += words * kSources) {
        Floats squares[kSums];
        rough_squares<kSources, kTargets / 4>(layer, panels, words, squares);
#pragma GCC unroll 8
        for (std::size_t at = 0; at < kSums; ++at) most[at] = greater(most[at], (Ints)squares[at]);
      }
    }
#pragma GCC unroll 8
    for (std::size_t at = 0; at < kSums; ++at) {
      store_as_doubles(out + at / 2 * stride + at % 2 * 4, (Floats)most[at]);
    }
  }
}

}  // namespace

// It writes whole panels, so up to 7 columns either side of those that are asked for.
class Screen::Panels final : public Targets {
 public:
  Panels(const Screen& screen, std::span<const int> rows, std::vector<int> starts)
      : screen_(screen), rows_(rows.begin(), rows.end()), starts_(std::move(starts)) {
    const int groups = static_cast<int>(starts_.size()) - 1;
    panels_.reserve((rows.size() + rows.size() / 8 + kTargets) * (screen.words_ + 1));
    for (int first = 0; first < groups; first += kTargets) {
      int members[kTargets];
      for (int lane = 0; lane < kTargets; ++lane)
        members[lane] = std::min(first + lane, groups - 1);
      offsets_.push_back(panels_.size());
      append_panel(members, panels_);
    }
    offsets_.push_back(panels_.size());
  }

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    const auto together = [&](std::size_t s) { return s + kMostSources <= sources.size(); };
    std::vector<std::int32_t> packed;
    std::size_t heads[Lines::kMostStripe]{};
    for (std::size_t s = 0; s < sources.size(); s += together(s) ? kMostSources : 1) {
      heads[s] = packed.size();
      append_panel(sources.subspan(s, together(s) ? kMostSources : 1), packed);
    }
    const std::size_t end = (last + kTargets - 1) / kTargets;
    for (std::size_t panel = first / kTargets, next = panel; panel < end; panel = next) {
      while (next < end && offsets_[next] < offsets_[panel] + kBlockWords) ++next;
      for (std::size_t s = 0; s < sources.size(); s += together(s) ? kMostSources : 1) {
        (together(s) ? measure_panels<kMostSources>
                     : measure_panels<1>)(&packed[heads[s]], &panels_[offsets_[panel]],
                                          panels_.data() + offsets_[next], screen_.words_,
                                          out + s * stride + panel * kTargets, stride);
      }
    }
  }

 private:
  [[gnu::noinline]] void append_panel(std::span<const int> groups,
                                      std::vector<std::int32_t>& to) const {
    int layers = 0;
    for (const int group : groups) layers = std::max(layers, starts_[group + 1] - starts_[group]);
    const std::size_t words = screen_.words_;
    const std::size_t head = to.size();
    to.resize(head + kPanelHead + layers * words * groups.size());
    to[head] = layers;
    for (std::size_t lane = 0; lane < groups.size(); ++lane) {
      std::int32_t* at = &to[head + kPanelHead + lane];
      for (int layer = 0; layer < layers; ++layer) {
        const int member = std::min(starts_[groups[lane]] + layer, starts_[groups[lane] + 1] - 1);
        const std::int32_t* row = &screen_.rows_[rows_[member] * words];
        std::int32_t* column = at + layer * words * groups.size();
        for (std::size_t k = 0; k < words; ++k) column[k * groups.size()] = row[k];
      }
    }
  }

  const Screen& screen_;
  std::vector<int> rows_;
  std::vector<int> starts_;
  std::vector<std::int32_t> panels_;
  std::vector<std::size_t> offsets_;
};

Screen::Screen(const Proximity& proximity)
    : proximity_(proximity),
      rounding_(proximity),
      words_(rounding_.words()),
      rows_(new std::int32_t[words_ * proximity.size()]) {
  const Observations& points = *proximity.table();
  for (int i = 0; i < points.n; ++i) rounding_.round(points.row(i), &rows_[i * words_], 1);
}

Lines Screen::lines(const Grouping& groups) const {
  // A panel pads its groups to the largest, so it takes a giant one in pieces.
  const int most = 32 + groups.starts.back() / 256;
  std::vector<int> pieces{0};
  std::vector<int> first_pieces;
  for (const int end : groups.starts) {
    while (pieces.back() < end) pieces.push_back(std::min(end, pieces.back() + most));
    first_pieces.push_back(static_cast<int>(pieces.size()) - 1);
  }
  Lines of_pieces{std::make_unique<Panels>(*this, groups.rows, std::move(pieces)),
                  numbers(0, first_pieces.back()),
                  stripe_for(cost::screened_pair(proximity_.table()->d))};
  return with_odd_rows(group_lines(std::move(of_pieces), std::move(first_pieces)), proximity_,
                       groups, rounding_.scale());
}

float Screen::longest(std::span<const int> rows) const {
  std::int32_t most = 0;
  for (const int row : rows) most = greater(most, rows_[row * words_ + 1]);
  return std::bit_cast<float>(most);
}

}  // namespace farlink
