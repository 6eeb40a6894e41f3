#include "pass.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "complete/spatial.hpp"
#include "costs.hpp"
#include "packing.hpp"
#include "search/group_lines.hpp"

namespace farlink {
namespace {

// A group's radius takes in this many groups of a sample.
constexpr int kSampledNeighbours = 4;
// If the sample has this many within the same radius, they tie, and are too many to list.
constexpr int kSampledFlood = 8;

// Tiles begin at multiples of this. A pass has this many or more, so that cores end together.
constexpr int kGrain = 16;
constexpr double kLeastTiles = 32;
constexpr double kMostEntriesOfLines = 5e5;  // in a tile, which then stays in the cache

// `nearest` holds, for each two groups from an even one, their least distances in rising order.
[[gnu::noinline]] void keep_least(const double* line, int first, int last, double* nearest) {
  constexpr int kRanks = 2 * kSampledFlood;
  for (int g = first; g < last; g += 2, nearest += kRanks) {
    Doubles distances = load(line + g);
    if (!any(distances < load(nearest + kRanks - 2))) continue;
#pragma GCC unroll 8
    for (int at = 0; at < kRanks; at += 2) {
      const Doubles held = load(nearest + at);
      store(nearest + at, lesser(held, distances));
      distances = greater(held, distances);
    }
  }
}

[[gnu::noinline]] NearPair* list_near(int group, int groups, const double* line,
                                      const double* radii, NearPair* out) {
  const Doubles radius = splat(radii[group]);
  for (int from = group + 1; from < groups; from += Lines::kPadding) {
    const auto is_near = [&](int at) {
      return load(line + from + at) < greater(load(radii + from + at), radius);
    };
    std::uint32_t hits = 0;
#pragma GCC unroll 8
    for (int at = 0; at < Lines::kPadding; at += 4)
      hits |= lanes(is_near(at), is_near(at + 2)) << at;
    if (groups - from < Lines::kPadding) hits &= (1U << (groups - from)) - 1;
    for (; hits != 0; hits &= hits - 1) {
      const int other = from + std::countr_zero(hits);
      *out++ = {line[other], group, other};
    }
  }
  return out;
}

}  // namespace

Bytes Pass::packed() const {
  Bytes bytes;
  append(bytes, &terms, sizeof terms);
  append_list(bytes, groups.rows);
  append_list(bytes, groups.starts);
  append_list(bytes, radii);
  return bytes;
}

Pass Pass::unpacked(std::span<const std::byte> bytes) {
  Terms terms{};
  take(bytes, &terms, sizeof terms);
  return {terms, {take_list<int>(bytes), take_list<int>(bytes)}, take_list<double>(bytes)};
}

const Screen& Scanner::screen() {
  if (!screen_) screen_.emplace(proximity_);
  return *screen_;
}

void Scanner::open(const Pass& pass) {
  pass_ = &pass;
  const Grouping& groups = pass.groups;
  if (pass.terms.gives == Pass::Gives::merges) {
    bounds_ = numbers(0, pass.terms.tiles + 1);
    cost_ = groups.starts.back() * cost::searched_row(proximity_.table()->d);
    return;
  }
  // Each stage has fewer groups than the last, or reads them in another way.
  const bool follows_radii =
      lines_ && lines_->size() == groups.size() && reads_ == pass.terms.reads;
  reads_ = pass.terms.reads;
  if (!follows_radii) {
    lines_.reset();
    const auto of_rows = reads_ == Pass::Reads::close ? close_lines : exact_lines;
    lines_ = reads_ == Pass::Reads::rough
                 ? screen().lines(groups)
                 : group_lines(of_rows(proximity_, groups.rows), groups.starts);
  }
  sample_.clear();
  if (pass.terms.gives == Pass::Gives::radii) {
    // Of given distances only the later columns are quick to read, so there it leans to the front.
    const int count = groups.size() / std::max(1, pass.terms.neighbours / kSampledNeighbours);
    for (int s = 0; s < count; ++s) {
      // The golden ratio keeps it out of step with any pattern in the rows.
      const double place = (s + (s * 0x9e3779b9U >> 8) * 0x1p-24) / count;
      const double leaning = proximity_.pair_cost() == 0 ? place * place : place;
      sample_.push_back(static_cast<int>(s + leaning * (groups.size() - count)));
    }
  }
  cut_into_tiles();
}

void Scanner::close() {
  if (sample_.empty()) lines_.reset();
}

void Scanner::cut_into_tiles() {
  const Grouping& groups = pass_->groups;
  const int m = groups.size();
  const double rows = groups.starts.back();
  const double columns = proximity_.table() != nullptr ? proximity_.table()->d : 0;
  const double pair = reads_ == Pass::Reads::rough   ? cost::screened_pair(columns)
                      : reads_ == Pass::Reads::close ? cost::product_pair(columns)
                                                     : greater(proximity_.pair_cost(), 1.0);
  const bool gives_lines = pass_->terms.gives >= Pass::Gives::lines;
  const double entry = gives_lines ? cost::kStoredEntry : cost::kScannedEntry;
  // Of the lines from this one on.
  const auto entries_from = [&](double group) { return (m - group) * (m - group) / 2; };
  const auto cost_from = [&](int group) {
    const double left = rows - groups.starts[group];
    if (!sample_.empty())
      return (left * rows / m * pair + (m - group) * entry) * std::ssize(sample_);
    return left * left / 2 * pair + entries_from(group) * entry;
  };
  cost_ = cost_from(0);
  const double most = lesser(cost_ / kLeastTiles, cost::kTile);
  bounds_ = std::vector<int>(1);
  for (int group = kGrain; group < m; group += kGrain) {
    const int first = bounds_.back();
    if (cost_from(first) - cost_from(group) >= most ||
        (gives_lines && entries_from(first) - entries_from(group) >= kMostEntriesOfLines)) {
      bounds_.push_back(group);
    }
  }
  bounds_.push_back(m);
}

void Scanner::run(int tile, Bytes& result, const Progress& progress) {
  result.clear();
  progress(0);
  if (const Pass::Terms& terms = pass_->terms; terms.gives == Pass::Gives::merges) {
    return merge_part_of_space(proximity_, pass_->groups, {tile, terms.tiles}, terms.budget, result,
                               progress);
  }
  const int first = bounds_[tile];
  const int last = bounds_[tile + 1];
  const int m = lines_->size();
  append(result, &bounds_[tile], 2 * sizeof(int));
  if (pass_->terms.gives == Pass::Gives::radii) return find_radii(first, last, result);

  const bool gives_lines = pass_->terms.gives >= Pass::Gives::lines;
  const std::unique_ptr<NearPair[]> near(new NearPair[gives_lines ? 0 : m]);
  const std::vector<int> some = numbers(first, last);
  scan(*lines_, {some, 0, m, true}, scratch_, [&](int group, double* line) {
    const std::size_t later = m - group - 1;
    if (!gives_lines) {
      const NearPair* end = list_near(group, m, line, pass_->radii.data(), near.get());
      append(result, near.get(), (end - near.get()) * sizeof(NearPair));
    } else if (pass_->terms.gives == Pass::Gives::floats) {
      // Each is written behind where it was read.
      for (std::size_t at = 0; at < later; at += 4) {
        store(line + at / 2, load_as_floats(line + group + 1 + at));
      }
      append(result, line, later * sizeof(float));
    } else {
      append(result, line + group + 1, later * sizeof(double));
    }
  });
}

void Scanner::find_radii(int first, int last, Bytes& result) {
  const bool later_only = proximity_.pair_cost() == 0;
  std::vector<double> nearest((last - first + std::size_t{1}) * kSampledFlood, kInfinity);
  scan(*lines_, {sample_, first, last, later_only}, scratch_, [&](int group, double* line) {
    line[group] = kInfinity;
    const int from = later_only ? std::clamp((group + 1) / 2 * 2, first, last + last % 2) : first;
    keep_least(line, from, last, nearest.data() + std::size_t{kSampledFlood} * (from - first));
  });
  for (std::size_t g = 0; first + g < static_cast<std::size_t>(last); ++g) {
    const double* ranked = &nearest[(g - g % 2) * kSampledFlood + g % 2];
    const double distance = ranked[std::ptrdiff_t{2} * (kSampledNeighbours - 1)];
    const bool floods = distance == ranked[std::ptrdiff_t{2} * (kSampledFlood - 1)];
    const double radius = floods ? distance : std::nextafter(distance, kInfinity);
    append(result, &radius, sizeof radius);
  }
}

}  // namespace farlink
