#pragma once

#include <cstdint>
#include <cstring>
#include <limits>
#include <random>
#include <span>
#include <vector>

namespace farlink::fuzz {

// Reads choices from a fuzzer's bytes. Past their end every choice is 0.
class Input {
 public:
  explicit Input(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  int byte() { return at_ < bytes_.size() ? bytes_[at_++] : 0; }
  int below(std::size_t count) { return byte() % static_cast<int>(count); }

  // Mostly a small whole number, so that ties are common; sometimes an extreme, or any bits at all.
  double number() {
    using Limits = std::numeric_limits<double>;
    static constexpr double kExtremes[]{Limits::quiet_NaN(),
                                        Limits::infinity(),
                                        -Limits::infinity(),
                                        Limits::max(),
                                        Limits::lowest(),
                                        Limits::min(),
                                        Limits::denorm_min(),
                                        -0.0,
                                        -1,
                                        0.1,
                                        1e9,
                                        1e-160,
                                        1e-40,
                                        1e40,
                                        1e129,
                                        1e154};
    const int choice = byte();
    if (choice < 160) return choice % 8;
    if (choice < 224) return choice + byte() / 255.0;
    if (choice < 255) return kExtremes[choice % 16];
    std::uint8_t bits[sizeof(double)];
    for (std::uint8_t& part : bits) part = byte();
    double value = 0;
    std::memcpy(&value, bits, sizeof value);
    return value;
  }

  // Mostly under `count`; sometimes out of range.
  int index(int count) {
    static constexpr int kExtremes[]{-1, -2, std::numeric_limits<int>::min(),
                                     std::numeric_limits<int>::max()};
    const int choice = byte();
    return choice < 248 ? choice % (count + 1) : kExtremes[choice % 4];
  }

  // The first numbers are read. The rest are drawn from those, so few bytes make a large table.
  std::vector<double> numbers(std::size_t count) {
    std::minstd_rand random(byte());
    const std::size_t read = 1 + byte();
    const double jitter = below(2);
    std::vector<double> values(count);
    for (std::size_t i = 0; i < count; ++i) {
      if (i < read) {
        values[i] = number();
      } else {
        values[i] = values[random() % read];
        values[i] += jitter * static_cast<double>(random()) * 0x1p-31;
      }
    }
    return values;
  }

 private:
  std::span<const std::uint8_t> bytes_;
  std::size_t at_ = 0;
};

}  // namespace farlink::fuzz
