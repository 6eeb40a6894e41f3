#pragma once

#include <span>
#include <vector>

namespace farlink {

// Finds the entries within reach of a point. An entry is a centre and a variance, and its bound is
// the variance plus its squared distance from the point. A block holds sixteen entries, or the
// bounding boxes of sixteen blocks, column by column.
class BoxTree {
 public:
  static constexpr int kWidth = 16;

  class Visitor {
   public:
    virtual ~Visitor() = default;
    // Returns the reach for the rest of the search.
    virtual float visit(int slot) = 0;
  };

  // Slot s takes entry order[s]. Each entry is d coordinates and then its variance.
  BoxTree(const float* entries, int d, std::span<const int> order);

  void remove(int slot);
  // An infinite variance takes an entry out of reach, and with it any box that has no other.
  void set_variance(int slot, float variance);
  // Gives an entry a new centre. Its boxes grow to hold it, and never shrink.
  void move(int slot, const float* centre);

  // Visits every slot but `home` whose bound is within reach, beginning with those beside `home`.
  // Given a `size`, entries hold sizes in place of variances, and a bound is Ward's distance.
  // Returns how many blocks it measured.
  int search(const float* point, int home, float reach, Visitor& visitor, float size = 0);

 private:
  [[nodiscard]] float* block(int level, int index);
  void enclose(int level, int index);
  void search_block(int level, int index, int skipped);

  int d_;
  std::vector<std::vector<float>> levels_;
  const float* point_ = nullptr;
  float reach_ = 0;
  float size_ = 0;
  int measured_ = 0;
  Visitor* visitor_ = nullptr;
};

}  // namespace farlink
