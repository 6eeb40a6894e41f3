#include "complete/referee.hpp"

#include <bit>

namespace farlink {

Referee::Referee(const Proximity& proximity, const Screen* screen, const Groups& groups,
                 const Partition& partition)
    : proximity_(proximity),
      screen_(screen),
      groups_(groups),
      partition_(partition),
      longest_(groups.size()) {
  if (screen == nullptr) return;
  farthest_.emplace(*proximity.table(), Ruler(proximity));
  for (int g = 0; g < groups.size(); ++g) longest_[g] = screen->longest(groups.rows_of(g));
}

Margin Referee::margin(int slot) const {
  // A float keeps 24 bits, unless it underflows.
  constexpr Margin kOfFloats{0x1p-23, 0, 1e-37};
  return screen_ != nullptr ? screen_->margin(longest_[slot]) : kOfFloats;
}

void Referee::measure(int slot, Candidate known, std::span<Candidate> contenders,
                      const std::int32_t* const* rough_rows) {
  const auto row_of = [&](int owner) {
    return rough_rows != nullptr ? rough_rows[owner] : nullptr;
  };
  for (Candidate& other : contenders) {
    const bool is_known = other.slot == known.slot;
    if (is_known ? known.measure != Candidate::kUnmeasured : contenders.size() == 1) {
      other.measure = is_known ? known.measure : Candidate::kUnmeasured;
      continue;
    }
    const double least = rough_rows != nullptr ? margin(slot).surely_below(other.measure) : 0;
    list_far_rows(slot, row_of(other.slot), least, rows_);
    list_far_rows(other.slot, row_of(slot), least, other_rows_);
    other.measure = 0;
    if (!farthest_ || proximity_.has_odd_rows()) {
      other.measure = measure_odd_rows(rows_, other_rows_);
      other.measure = greater(other.measure, measure_odd_rows(other_rows_, rows_));
      if (rows_.empty() || other_rows_.empty()) continue;
    }
    const double square = farthest_->between(rows_, other_rows_, kInfinity);
    other.measure = greater(other.measure, proximity_.from_squared(square));
  }
}

// They obey no triangle inequality, and with no screen that is every row. Takes them out, and
// returns their largest distance to the others.
double Referee::measure_odd_rows(std::vector<int>& rows, std::span<const int> others) {
  double most = 0;
  std::erase_if(rows, [&](int row) {
    if ((farthest_ && !proximity_.is_odd(row)) || others.empty()) return false;
    work_ += std::ssize(others);
    std::vector<double> distances(others.size());
    proximity_.gather(row, others, distances.data());
    for (const double distance : distances) most = greater(most, distance);
    return true;
  });
  return most;
}

// Leaves out the groups that are surely nearer to the other cluster than the farthest is.
void Referee::list_far_rows(int slot, const std::int32_t* from, double least,
                            std::vector<int>& rows) const {
  rows.clear();
  for (int part = 0, g = slot; part < partition_.parts(slot); ++part, g = partition_.after(g)) {
    if (from != nullptr && std::bit_cast<float>(from[g]) < least) continue;
    for (const int row : groups_.rows_of(g)) rows.push_back(row);
  }
}

}  // namespace farlink
