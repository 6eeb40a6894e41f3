#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/leaves.hpp"
#include "analysis/sample.hpp"
#include "distance/scale.hpp"
#include "farlink/analysis.hpp"
#include "search/scan.hpp"
#include "simd.hpp"

namespace farlink {
namespace {

// The heights at which some rows join each other, a line at a time. Two leaves join at the latest
// merge that lies between them.
class JoinHeights {
 public:
  JoinHeights(const Tree& tree, const Leaves& leaves, std::span<const int> rows)
      : heights_(tree.height),
        ranks_(rows.size()),
        joins_(rows.size()),
        by_rank_(rows.size()),
        line_(rows.size()) {
    std::vector<int> index_at(tree.n, -1);
    for (int i = 0; i < std::ssize(rows); ++i) index_at[leaves.position(rows[i])] = i;
    int rank = 0;
    int latest = 0;
    for (int position = 0; position < tree.n; ++position) {
      if (position > 0) latest = std::max(latest, leaves.joins[position - 1]);
      if (index_at[position] < 0) continue;
      joins_[rank] = std::exchange(latest, 0);
      ranks_[index_at[position]] = rank++;
    }
  }

  // Element j of the result, for j > i, is the height at which rows[i] joins rows[j].
  [[gnu::noinline]] const double* line(int i) {
    const int n = static_cast<int>(ranks_.size());
    const int own = ranks_[i];
    for (int rank = own + 1, latest = 0; rank < n; ++rank) {
      by_rank_[rank] = latest = std::max(latest, joins_[rank]);
    }
    for (int rank = own, latest = 0; rank > 0; --rank) {
      by_rank_[rank - 1] = latest = std::max(latest, joins_[rank]);
    }
    for (int j = i + 1; j < n; ++j) line_[j] = heights_[by_rank_[ranks_[j]]];
    return line_.data();
  }

 private:
  std::span<const double> heights_;
  std::vector<int> ranks_;  // each row's place among the chosen leaves
  std::vector<int> joins_;  // the merge that joins a rank to the one before it
  std::vector<int> by_rank_;
  std::vector<double> line_;
};

// Brings a tree's heights near 1, so that their squares neither overflow nor vanish.
double unit_factor(const Tree& tree) {
  double highest = 0;
  for (const double height : tree.height) highest = std::max(highest, std::abs(height));
  return normalising_factor(highest);
}

// Pearson's correlation in one pass. Values are taken relative to the first pair, so that a
// constant has no variance at all and a large offset costs no digits.
class Pearson {
 public:
  Pearson(double x_factor, double y_factor) : x_factor_(x_factor), y_factor_(y_factor) {}

  // Adds the pairs of the sample's row i, which is in `group`, with the rows after it. Each counts
  // for as many pairs of the whole as it stands for.
  void add_line(const double* xs, const double* ys, const Strata& sample, int group, int i) {
    const double own = static_cast<double>(sample.sizes[group]) / sample.kept(group);
    for (int other = group; other < sample.count(); ++other) {
      const int first = std::max(i + 1, sample.starts[other]);
      const int last = sample.starts[other + 1];
      const int itself = other == group ? 1 : 0;
      if (first == last) continue;
      add(xs, ys, first, last,
          own * (sample.sizes[other] - itself) / (sample.kept(other) - itself));
    }
  }

  [[nodiscard]] double correlation() const {
    const auto [x, y, xx, yy, xy] = sums_;
    const double spread = std::sqrt((xx - x * x / count_) * (yy - y * y / count_));
    return spread > 0 ? std::clamp((xy - x * y / count_) / spread, -1.0, 1.0) : kMissing;
  }

 private:
  struct Sums {
    double x, y, xx, yy, xy;
  };

  [[gnu::noinline]] void add(const double* xs, const double* ys, int first, int last,
                             double weight) {
    if (count_ == 0) {
      x_origin_ = xs[first];
      y_origin_ = ys[first];
    }
    Sums sums{};
    for (int j = first; j < last; ++j) {
      const double x = (xs[j] - x_origin_) * x_factor_;
      const double y = (ys[j] - y_origin_) * y_factor_;
      sums = {sums.x + x, sums.y + y, sums.xx + x * x, sums.yy + y * y, sums.xy + x * y};
    }
    sums_ = {sums_.x + weight * sums.x, sums_.y + weight * sums.y, sums_.xx + weight * sums.xx,
             sums_.yy + weight * sums.yy, sums_.xy + weight * sums.xy};
    count_ += weight * (last - first);
  }

  double x_factor_;
  double y_factor_;
  double x_origin_ = 0;
  double y_origin_ = 0;
  double count_ = 0;
  Sums sums_{};
};

// A few outlying rows can decide a correlation, and a plain sample would miss them. They make small
// groups near the root, so each group of a cut is sampled by itself.
Strata top_groups(const Leaves& leaves, Sampling sampling) {
  constexpr int kRowsPerGroup = 50;
  const int n = static_cast<int>(leaves.rows.size());
  return {leaves.cut(n <= sampling.size ? 1 : std::max(1, sampling.size / kRowsPerGroup)), n};
}

// Puts each row with the smaller of its two groups.
Strata finer_of(const Strata& a, const Strata& b) {
  const int n = static_cast<int>(a.rows.size());
  std::vector<int> groups(n);
  std::vector<int> sizes(n, n + 1);
  int number = 0;
  for (const Strata* strata : {&a, &b}) {
    for (int group = 0; group < strata->count(); ++group) {
      ++number;
      for (const int row : strata->rows_of(group)) {
        if (strata->sizes[group] >= sizes[row]) continue;
        sizes[row] = strata->sizes[group];
        groups[row] = number;
      }
    }
  }
  return {groups, n};
}

}  // namespace

Correlation cophenetic_correlation(Data data, const Method& method, const Tree& tree,
                                   Sampling sampling, const Progress& progress) {
  const auto proximity = make_proximity(std::move(data), method);
  const Leaves leaves(tree, proximity->size());
  Strata sample = top_groups(leaves, sampling);
  sample.thin(sampling);

  JoinHeights heights(tree, leaves, sample.rows);
  const double factor = unit_factor(tree);
  Pearson pearson(factor, factor);
  int group = 0;
  scan_triangle(close_lines(*proximity, sample.rows), progress, [&](int i, const double* line) {
    while (i == sample.starts[group + 1]) ++group;
    pearson.add_line(line, heights.line(i), sample, group, i);
  });
  return {pearson.correlation(), sample.starts.back()};
}

Correlation tree_correlation(const Tree& a, const Tree& b, Sampling sampling,
                             const Progress& progress) {
  const Leaves a_leaves(a, a.n);
  const Leaves b_leaves(b, a.n);
  Strata sample = finer_of(top_groups(a_leaves, sampling), top_groups(b_leaves, sampling));
  sample.thin(sampling);

  JoinHeights a_heights(a, a_leaves, sample.rows);
  JoinHeights b_heights(b, b_leaves, sample.rows);
  Pearson pearson(unit_factor(a), unit_factor(b));
  for (int group = 0; group < sample.count(); ++group) {
    for (int i = sample.starts[group]; i < sample.starts[group + 1]; ++i) {
      progress(static_cast<double>(i) / sample.starts.back());
      pearson.add_line(a_heights.line(i), b_heights.line(i), sample, group, i);
    }
  }
  return {pearson.correlation(), sample.starts.back()};
}

}  // namespace farlink
