#pragma once

namespace farlink {

// Reports the finished fraction of a job. The listener may throw to stop the job.
class Progress {
 public:
  using Listener = void (*)(void* context, double fraction);

  Progress() = default;
  Progress(Listener listener, void* context) : listener_(listener), context_(context) {}

  // Costs about as much as reading a clock, so call it once a row, not once a pair.
  void operator()(double fraction) const {
    if (listener_ != nullptr) listener_(context_, at(fraction));
  }

  // The progress of a stage that takes the job from one fraction to another.
  [[nodiscard]] Progress stage(double from, double to) const {
    Progress part = *this;
    part.from_ = at(from);
    part.to_ = at(to);
    return part;
  }

 private:
  [[nodiscard]] double at(double fraction) const { return from_ + fraction * (to_ - from_); }

  Listener listener_ = nullptr;
  void* context_ = nullptr;
  double from_ = 0;
  double to_ = 1;
};

}  // namespace farlink
