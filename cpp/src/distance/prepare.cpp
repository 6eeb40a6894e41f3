#include "distance/prepare.hpp"

#include <algorithm>

#include "distance/rows.hpp"
#include "distance/sphere.hpp"
#include "farlink/error.hpp"

namespace farlink {
namespace {

void refuse_cell(const Observations& table, bool (*is_bad)(double), const char* code,
                 const char* message) {
  const auto bad = std::find_if(table.values.begin(), table.values.end(), is_bad);
  if (bad == table.values.end()) return;
  const auto at = static_cast<int>(bad - table.values.begin());
  throw Error{code, message, {at / table.d}, at % table.d, *bad};
}

// Names every such row at once, so that the caller can offer to leave them all out.
void refuse_rows(const std::vector<int>& rows, const char* message) {
  if (!rows.empty()) throw Error{"undefined-distance", message, rows};
}

std::vector<int> rows_where(Observations& table, Metric metric, bool (*holds)(Extent, Metric)) {
  std::vector<int> rows;
  for (int i = 0; i < table.n; ++i) {
    if (holds(extent_of(row_of(table, i)), metric)) rows.push_back(i);
  }
  return rows;
}

void prepare_angles(Observations& table, Metric metric) {
  refuse_rows(
      rows_where(table, metric, [](Extent row, Metric of) { return !has_direction(row, of); }),
      metric == Metric::cosine
          ? "Every value of {rows} is 0, so the cosine distance is undefined. Leave such rows out, "
            "or choose another metric."
          : "The values of {rows} are constant, so the correlation is undefined. Leave such rows "
            "out, or choose another metric.");
  for (int i = 0; metric == Metric::spearman && i < table.n; ++i) rank(row_of(table, i));
}

// Finds the largest magnitude, and whether any value is not a finite number.
[[gnu::noinline]] void survey(std::span<const double> values, Measure& measure) {
  Doubles largest[2]{};
  Doubles faults[2]{};
  std::size_t at = 0;
  const auto add = [&](int chain, Doubles x) {
    largest[chain] = greater(largest[chain], magnitude(x));
    faults[chain] += x * 0;
  };
  for (; at + 4 <= values.size(); at += 4) {
    add(0, load(&values[at]));
    add(1, load(&values[at + 2]));
  }
  for (; at < values.size(); ++at) add(0, splat(values[at]));
  const Doubles both = greater(largest[0], largest[1]);
  measure.largest = greater(both[0], both[1]);
  measure.missing = any(faults[0] + faults[1] != 0);
}

// Powers of tiny differences would vanish, so such a table is measured in a smaller unit.
void magnify(Observations& table, Measure& measure) {
  const double largest = measure.largest;
  if (largest == 0 || std::pow(largest, measure.p) > 1e-100) return;
  const double factor = normalising_factor(largest);
  for (double& x : table.values) x *= factor;
  measure.unit = 1 / factor;
  measure.largest = 1;
}

// A ratio is the same in any unit, and in this one |x| + |y| cannot overflow.
void shrink(Observations& table, double largest) {
  if (largest < 1e300) return;
  for (double& x : table.values) x /= 2;
}

void refuse_vanishing_squares(double largest) {
  if (largest == 0 || largest > 1e-140) return;
  throw Error{"undefined-distance",
              "The values are too small to square. Scale the columns, or use smaller units."};
}

Metric simplest_metric(const Method& method) {
  if (method.metric != Metric::minkowski) return method.metric;
  if (method.p == 1) return Metric::manhattan;
  if (method.p == 2) return Metric::euclidean;
  if (method.p == kInfinity) return Metric::chebyshev;
  if (method.p > 0) return Metric::minkowski;
  throw Error{.code = "bad-option",
              .message = "The Minkowski exponent p is {value}. Give a number above 0.",
              .value = method.p};
}

}  // namespace

void refuse_empty_rows(const std::vector<int>& rows) {
  refuse_rows(
      rows,
      "Every value of {rows} is missing, so no distance can be measured. Leave such rows out.");
}

Measure prepare(Observations& table, const Method& method) {
  if (method.metric == Metric::greatcircle) {
    table = on_unit_sphere(table);
    return {.metric = method.metric, .d = table.d};
  }
  Measure measure{.metric = simplest_metric(method), .d = table.d};
  if (measure.metric == Metric::minkowski) measure.p = method.p;
  survey(table.values, measure);
  if (measure.missing) {
    refuse_cell(
        table, [](double x) { return std::isinf(x); }, "bad-cell",
        "{rows} has {value} in {column}. Give a finite number, or leave the cell empty.");
    refuse_empty_rows(
        rows_where(table, measure.metric, [](Extent row, Metric) { return row.low > row.high; }));
  }
  const Scale scale = measure.metric == Metric::gower ? Scale::range : method.scale;
  // Scaling leaves equal values equal, and must not round unequal ones together.
  if (scale != Scale::none && measure.metric != Metric::differences) {
    scale_columns(table, scale);
    survey(table.values, measure);
  }

  switch (measure.metric) {
    case Metric::euclidean:
    case Metric::minkowski:
      magnify(table, measure);
      break;
    case Metric::sqeuclidean:
      refuse_vanishing_squares(measure.largest);
      break;
    case Metric::canberra:
      shrink(table, measure.largest);
      break;
    case Metric::cosine:
    case Metric::correlation:
    case Metric::abscorrelation:
    case Metric::spearman:
      prepare_angles(table, measure.metric);
      break;
    case Metric::braycurtis:
      refuse_cell(
          table, [](double x) { return x < 0; }, "undefined-distance",
          "{rows} has {value} in {column}, and Bray-Curtis takes no negative values. Correct it, "
          "or choose another metric.");
      break;
    case Metric::jaccard:
      for (double& x : table.values) x = x == 0 || std::isnan(x) ? x : 1;
      break;
    default:
      break;
  }
  return measure;
}

}  // namespace farlink
