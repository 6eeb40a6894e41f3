#include "distance/repeated.hpp"

#include "distance/pick.hpp"

namespace farlink {
namespace {

class Repeated final : public Proximity {
 public:
  Repeated(const Proximity& distinct, std::span<const int> places)
      : to_distinct_(distinct.all_targets()), places_(places), line_(distinct.size()) {}

  [[nodiscard]] int size() const override { return static_cast<int>(places_.size()); }
  [[nodiscard]] std::unique_ptr<Targets> targets(std::span<const int> rows) const override {
    return std::make_unique<Picked>(*this, rows);
  }

 private:
  class Picked final : public Targets {
   public:
    Picked(const Repeated& owner, std::span<const int> rows)
        : owner_(owner), places_(rows.begin(), rows.end()) {
      for (int& row : places_) row = owner.places_[row];
    }

    void distances(std::span<const int> sources, int first, int last, double* out,
                   std::size_t stride) const override {
      for (const int source : sources) {
        pick(owner_.line_of(source), std::span(places_).subspan(first, last - first), out + first);
        out += stride;
      }
    }

   private:
    const Repeated& owner_;
    std::vector<int> places_;
  };

  const double* line_of(int row) const {
    to_distinct_->distances(places_[row], 0, static_cast<int>(line_.size()), line_.data());
    return line_.data();
  }

  std::unique_ptr<Targets> to_distinct_;
  std::span<const int> places_;
  mutable std::vector<double> line_;
};

}  // namespace

std::unique_ptr<Proximity> repeated(const Proximity& distinct, std::span<const int> places) {
  return std::make_unique<Repeated>(distinct, places);
}

}  // namespace farlink
