#include "farlink/transform.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <numbers>
#include <numeric>

#include "distance/scale.hpp"
#include "transform/lines.hpp"
#include "transform/precise_sum.hpp"
#include "transform/zscore.hpp"

namespace farlink {
namespace {

using Reason = Obstacle::Reason;

Margin other(Margin margin) { return margin == Margin::rows ? Margin::columns : Margin::rows; }

std::vector<int> counting(int size) {
  std::vector<int> numbers(size);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

template <class Holds>
std::vector<int> lines_where(const Observations& table, Margin margin, Holds holds) {
  std::vector<int> found;
  for (int line = 0; line < line_count(table, margin); ++line) {
    if (holds(line)) found.push_back(line);
  }
  return found;
}

struct Tally {
  int count = 0;
  void add(bool holds) { count += static_cast<int>(holds); }
};

// Spreads that are equal on paper can differ in their last bits, which must not decide a tie.
double without_last_bits(double x) {
  int exponent = 0;
  const double fraction = std::frexp(x, &exponent);
  return std::ldexp(std::round(fraction * 0x1p40), exponent - 40);
}

// A table on its way through the steps.
class Pipeline {
 public:
  explicit Pipeline(Observations table)
      : table_(std::move(table)), rows_(counting(table_.n)), columns_(counting(table_.d)) {}

  void run(const Transform& step) { set_aside_.push_back(apply(step)); }

  Transformed finish() && {
    return {std::move(table_), std::move(rows_), std::move(columns_), std::move(set_aside_)};
  }

  void require_finite() const {
    const Extent all = extent();
    if (all.low == -kInfinity) refuse(Reason::infinite, all.low);
    if (all.high == kInfinity) refuse(Reason::infinite, all.high);
  }

 private:
  int apply(const Transform& step) {
    switch (step.operation) {
      case Operation::log:
        take_logs(step.plus, step.base);
        break;
      case Operation::root:
        require_no_negatives();
        take_roots(step.degree);
        break;
      case Operation::presence:
        change_values(table_, [](double x) { return x > 0 ? 1.0 : 0.0; });
        break;
      case Operation::total:
        require_no_negatives();
        divide_by_totals(step.of, step.to);
        break;
      case Operation::zscore:
        return standardise(table_, step.of);
      case Operation::hellinger:
        require_no_negatives();
        divide_by_totals(step.of, 1);
        take_roots(2);
        break;
      case Operation::wisconsin:
        require_no_negatives();
        divide_by_maxima(other(step.of));
        divide_by_totals(step.of, 1);
        break;
      case Operation::clr:
        take_logs(step.plus, std::numbers::e);
        subtract_means(step.of);
        break;
      case Operation::present:
        return keep(step.of, present_lines(step));
      case Operation::variable:
        return keep(step.of, variable_lines(step));
    }
    return 0;
  }

  void take_logs(double plus, double base) {
    const Extent all = extent();
    if (all.low + plus <= 0) refuse(Reason::too_low, all.low);
    if (all.high + plus == kInfinity) refuse(Reason::infinite, all.high);
    // Each is exact at powers of its own base.
    if (base == 10) {
      change_values(table_, [=](double x) { return std::log10(x + plus); });
    } else {
      const double factor = 1 / std::log2(base);
      change_values(table_, [=](double x) { return std::log2(x + plus) * factor; });
    }
  }

  void take_roots(double degree) {
    if (degree == 2) {
      change_values(table_, [](double x) { return std::sqrt(x); });
    } else if (degree == 4) {
      change_values(table_, [](double x) { return std::sqrt(std::sqrt(x)); });
    } else {
      change_values(table_, [power = 1 / degree](double x) { return std::pow(x, power); });
      require_finite();
    }
  }

  void divide_by_totals(Margin margin, double to) {
    const auto sums = sum_lines<PreciseSum>(table_, margin);
    const auto empty =
        lines_where(table_, margin, [&](int line) { return sums[line].total() == 0; });
    if (!empty.empty()) refuse(Reason::empty, margin, empty);
    for (const PreciseSum& sum : sums) {
      if (!std::isfinite(sum.total())) refuse(Reason::infinite, extent().high);
    }
    change_lines(table_, margin,
                 [to, of = sums.data()](double x, int line) { return x / of[line].total() * to; });
  }

  // A species that was never seen stays 0, as in vegan.
  void divide_by_maxima(Margin margin) {
    const auto extents = sum_lines<Extent>(table_, margin);
    change_lines(table_, margin, [of = extents.data()](double x, int line) {
      return x > 0 ? x / of[line].high : 0;
    });
  }

  void subtract_means(Margin margin) {
    std::vector<double> means;
    for (const auto& sum : sum_lines<PreciseSum>(table_, margin)) means.push_back(sum.mean());
    change_lines(table_, margin, [of = means.data()](double x, int line) { return x - of[line]; });
  }

  [[nodiscard]] std::vector<int> present_lines(const Transform& step) const {
    const auto tallies = sum_lines<Tally>(
        table_, step.of, [above = step.above](double x, int) { return x > above; });
    return lines_where(table_, step.of,
                       [&](int line) { return tallies[line].count >= step.least; });
  }

  // Of lines that vary equally, the earlier are kept.
  [[nodiscard]] std::vector<int> variable_lines(const Transform& step) const {
    const int count = line_count(table_, step.of);
    if (step.top >= count) return counting(count);
    std::vector<double> spreads = standard_deviations(table_, step.of);
    for (double& spread : spreads) spread = without_last_bits(spread);

    const int top = static_cast<int>(step.top);
    std::vector<double> ranked = spreads;
    std::ranges::nth_element(ranked, ranked.begin() + (top - 1), std::greater{});
    const double last = ranked[top - 1];
    auto tied = top - std::ranges::count_if(spreads, [=](double spread) { return spread > last; });
    return lines_where(table_, step.of, [&](int line) {
      return spreads[line] > last || (spreads[line] == last && tied-- > 0);
    });
  }

  // Closes up the table in place, and returns the number of lines dropped.
  int keep(Margin margin, const std::vector<int>& kept) {
    if (kept.empty()) refuse(Reason::nothing_left, margin, {});
    const int size = static_cast<int>(kept.size());
    const int dropped = line_count(table_, margin) - size;
    if (dropped == 0) return 0;
    double* to = table_.values.data();
    if (margin == Margin::rows) {
      for (const int i : kept) {
        std::memmove(to, table_.row(i), table_.d * sizeof(double));
        to += table_.d;
      }
      table_.n = size;
      rows_ = in_source(margin, kept);
    } else {
      for (int i = 0; i < table_.n; ++i) {
        const double* row = table_.row(i);
        for (const int k : kept) *to++ = row[k];
      }
      table_.d = size;
      columns_ = in_source(margin, kept);
    }
    table_.values.resize(to - table_.values.data());
    return dropped;
  }

  [[nodiscard]] std::vector<int> in_source(Margin margin, std::vector<int> lines) const {
    for (int& line : lines) line = (margin == Margin::rows ? rows_ : columns_)[line];
    return lines;
  }

  [[nodiscard]] Extent extent() const {
    Extent all;
    for (const Extent& column : sum_lines<Extent>(table_, Margin::columns)) {
      all.low = lesser(all.low, column.low);
      all.high = greater(all.high, column.high);
    }
    return all;
  }

  void require_no_negatives() const {
    const double low = extent().low;
    if (low < 0) refuse(Reason::too_low, low);
  }

  // Blames the first cell that holds this value.
  [[noreturn]] void refuse(Reason reason, double value) const {
    const auto cell = std::ranges::find(table_.values, value) - table_.values.begin();
    throw Obstacle{reason, step(), {rows_[cell / table_.d]}, {columns_[cell % table_.d]}, value};
  }

  [[noreturn]] void refuse(Reason reason, Margin margin, const std::vector<int>& lines) const {
    Obstacle obstacle{reason, step()};
    (margin == Margin::rows ? obstacle.rows : obstacle.columns) = in_source(margin, lines);
    throw std::move(obstacle);
  }

  [[nodiscard]] int step() const { return static_cast<int>(set_aside_.size()); }

  Observations table_;
  std::vector<int> rows_;
  std::vector<int> columns_;
  std::vector<int> set_aside_;
};

}  // namespace

Transformed transform(Observations table, std::span<const Transform> steps, Progress progress) {
  Pipeline pipeline(std::move(table));
  pipeline.require_finite();
  for (std::size_t done = 0; done < steps.size(); ++done) {
    progress(static_cast<double>(done) / static_cast<double>(steps.size()));
    pipeline.run(steps[done]);
  }
  return std::move(pipeline).finish();
}

}  // namespace farlink
