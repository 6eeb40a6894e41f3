#include "complete/farthest.hpp"

#include <algorithm>
#include <cmath>

namespace farlink {
namespace {

// Measuring every pair is quickest while the pairs are at most this many times the points.
constexpr std::size_t kFewPairsPerPoint = 3;
constexpr std::size_t kPairsPerPointWorthHalving = 48;

bool has_few_pairs(std::span<int> a, std::span<int> b, std::size_t per_point) {
  return std::uint64_t{a.size()} * b.size() <= per_point * (a.size() + b.size());
}

// Moves the rows whose value is at least `least` to the front, with those values, and counts them.
std::size_t move_to_front(std::span<int> rows, double* values, double least) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (values[i] < least) continue;
    values[count] = values[i];
    std::swap(rows[count++], rows[i]);
  }
  return count;
}

}  // namespace

// Writes the measures from the point to the rows, until one passes `limit`. Returns the largest.
double Farthest::measure_from(const double* point, std::span<const int> rows, double limit,
                              double* out) {
  const double* table = points_.values.data();
  const std::size_t d = points_.d;
  const std::size_t last = rows.size() - 1;
  const Ruler ruler = ruler_;  // a copy, which no store can alias
  Doubles most{};
  std::size_t i = 0;
  for (; i <= last && !any(most > limit); i += 2) {
    const Doubles measures =
        ruler.measures(point, table + rows[i] * d, table + rows[std::min(i + 1, last)] * d);
    store(out + i, measures);
    most = greater(most, measures);
  }
  work_ += static_cast<std::int64_t>(i);
  return greater(most[0], most[1]);
}

// Returns whether the search must go on.
bool Farthest::lead_with_farthest(int row, std::span<int> rows) {
  const double most = measure_from(points_.row(row), rows, limit_, measures_.data());
  std::size_t at = 0;
  while (measures_[at] != most) ++at;
  std::swap(rows[0], rows[at]);
  best_ = greater(best_, most);
  return best_ <= limit_;
}

// By the triangle inequality, a pair beats the best only if its distances from any one point add
// up to more. This is the least measure that a row needs, given its partner's.
double Farthest::least_to_beat_best(double partner) const {
  // Each of three lengths is off by at most a rounding for each column, and two more.
  const double doubt = (points_.d + 4) * 0x1p-52;
  const double best = ruler_.length(best_) * (1 - doubt) - 1e10 * std::sqrt(kLeastSureSquare);
  return ruler_.measure(greater(best - ruler_.length(partner), 0.0));
}

// Parts the rows by which end of a long axis they are nearer to. Returns the size of the first
// part.
std::size_t Farthest::halve(std::span<int> rows) {
  double* to_one = measures_.data();
  double* to_other = to_one + rows.size() + 1;
  int end = rows[0];
  for (double* out : {to_other, to_one, to_other}) {
    const double most = measure_from(points_.row(end), rows, kInfinity, out);
    end = rows[std::find(out, out + rows.size(), most) - out];
  }
  for (std::size_t i = 0; i < rows.size(); ++i) to_one[i] -= to_other[i];
  const std::size_t count = move_to_front(rows, to_one, 0);
  return std::clamp(count, rows.size() / 4, rows.size() - rows.size() / 4);
}

void Farthest::measure_pairs(int row, std::span<const int> others) {
  if (others.empty()) return;
  best_ = greater(best_, measure_from(points_.row(row), others, limit_, spare_.data()));
}

void Farthest::search(std::span<int> a, std::span<int> b) {
  if (a.size() > b.size()) std::swap(a, b);
  if (has_few_pairs(a, b, kFewPairsPerPoint)) {
    for (std::size_t i = 0; i < a.size() && best_ <= limit_; ++i) measure_pairs(a[i], b);
  } else if (lead_with_farthest(a[0], b) && lead_with_farthest(b[0], a)) {
    search_outermost(a, b);
  }
}

// The two sets lead with a far pair, whose midpoint rules out the most rows.
void Farthest::search_outermost(std::span<int> a, std::span<int> b) {
  for (int k = 0; k < points_.d; ++k) {
    midpoint_[k] = (points_.row(a[0])[k] + points_.row(b[0])[k]) / 2;
  }
  double* to_a = measures_.data();
  double* to_b = to_a + a.size() + 1;
  const double most_a = measure_from(midpoint_.data(), a, kInfinity, to_a);
  const double most_b = measure_from(midpoint_.data(), b, kInfinity, to_b);
  a = a.first(move_to_front(a, to_a, least_to_beat_best(most_b)));
  b = b.first(move_to_front(b, to_b, least_to_beat_best(most_a)));

  if (!has_few_pairs(a, b, kPairsPerPointWorthHalving)) {
    if (a.size() > b.size()) std::swap(a, b);
    const std::size_t half = halve(b);
    search(a, b.first(half));
    if (best_ <= limit_) search(a, b.subspan(half));
    return;
  }
  for (std::size_t i = 0; i < a.size() && best_ <= limit_; ++i) {
    const double least = least_to_beat_best(to_a[i]);
    std::size_t count = 0;
    for (std::size_t j = 0; j < b.size(); ++j) {
      partners_[count] = b[j];
      count += to_b[j] >= least ? 1 : 0;
    }
    measure_pairs(a[i], {partners_.data(), count});
  }
}

double Farthest::between(std::span<int> a, std::span<int> b, double limit) {
  const std::size_t room = 2 * std::max(a.size(), b.size()) + 2;
  if (measures_.size() < room) {
    measures_.resize(room);
    spare_.resize(room / 2);
    partners_.resize(room / 2);
  }
  best_ = 0;
  limit_ = limit;
  search(a, b);
  return best_;
}

}  // namespace farlink
