#include "search/group_lines.hpp"

#include <algorithm>

#include "simd.hpp"

namespace farlink {
namespace {

class GroupTargets final : public Targets {
 public:
  // The sources of group g are members.sources[source_starts[g]] and on. They need not be targets.
  GroupTargets(Lines members, std::vector<int> target_starts, std::vector<int> source_starts)
      : members_(std::move(members)),
        target_starts_(std::move(target_starts)),
        source_starts_(std::move(source_starts)),
        group_of_(target_starts_.back()),
        maxima_(group_of_.size()) {
    for (int group = 0, t = 0; t < std::ssize(group_of_); group_of_[t++] = group) {
      if (t == target_starts_[group + 1]) ++group;
    }
  }

  void distances(std::span<const int> sources, int first, int last, double* out,
                 std::size_t stride) const override {
    std::vector<int> lines;
    for (const int group : sources) {
      for (int line = source_starts_[group]; line < source_starts_[group + 1]; ++line) {
        lines.push_back(line);
      }
    }
    const int from = target_starts_[first];
    const int to = target_starts_[last];
    const int* group = sources.data();
    scan(members_, {lines, from, to, false}, scratch_, [&](int line, const double* entries) {
      const bool opens = line == source_starts_[*group];
      const bool closes = line + 1 == source_starts_[*group + 1];
      if (!opens) {
        raise_to(maxima_.data(), entries, from, to);
      } else if (!closes) {
        std::copy(entries + from, entries + to, &maxima_[from]);
      }
      if (!closes) return;
      std::fill(out + first, out + last, 0);
      raise_by_group(out, opens ? entries : maxima_.data(), group_of_.data(), from, to);
      out += stride;
      ++group;
    });
  }

 private:
  Lines members_;
  std::vector<int> target_starts_;
  std::vector<int> source_starts_;
  std::vector<int> group_of_;  // each target
  mutable std::vector<double> maxima_;
  mutable std::vector<double> scratch_;
};

class GroupProximity final : public Proximity {
 public:
  GroupProximity(const Proximity& rows, const Grouping& groups) : rows_(rows), groups_(groups) {}

  [[nodiscard]] int size() const override { return groups_.size(); }

  [[nodiscard]] std::unique_ptr<Targets> targets(std::span<const int> chosen) const override {
    std::vector<int> rows;
    std::vector<int> starts{0};
    for (const int group : chosen) {
      for (const int row : groups_.rows_of(group)) rows.push_back(row);
      starts.push_back(static_cast<int>(rows.size()));
    }
    Lines members = exact_lines(rows_, std::move(rows));
    members.sources = groups_.rows;
    return std::make_unique<GroupTargets>(std::move(members), std::move(starts), groups_.starts);
  }

 private:
  const Proximity& rows_;
  const Grouping& groups_;
};

}  // namespace

[[gnu::noinline]] void raise_to(double* most, const double* values, int first, int last) {
  for (; first + 2 <= last; first += 2) {
    store(most + first, greater(load(most + first), load(values + first)));
  }
  if (first < last) most[first] = greater(most[first], values[first]);
}

// Distances sort as their bits do, and integers are chosen between with no branch.
[[gnu::noinline]] void raise_by_group(double* most, const double* values, const int* group_of,
                                      int first, int last) {
  for (int t = first; t < last; ++t) {
    double* entry = most + group_of[t];
    store(entry, greater(load<std::int64_t>(entry), load<std::int64_t>(values + t)));
  }
}

Lines group_lines(Lines members, std::vector<int> starts) {
  const int groups = static_cast<int>(starts.size()) - 1;
  if (groups == members.size()) return members;
  // A stripe measures its own groups against each other twice, so it must be a small share of them.
  const int stripe = std::clamp(groups / Lines::kMostStripe, 1, members.stripe);
  std::vector<int> source_starts = starts;
  return {std::make_unique<GroupTargets>(std::move(members), std::move(starts),
                                         std::move(source_starts)),
          numbers(0, groups), stripe};
}

std::unique_ptr<Proximity> group_proximity(const Proximity& rows, const Grouping& groups) {
  return std::make_unique<GroupProximity>(rows, groups);
}

}  // namespace farlink
