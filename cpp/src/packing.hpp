#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "farlink/shared_job.hpp"

// Plain data as bytes, on their way between cores.
namespace farlink {

[[gnu::noinline]] inline void append(Bytes& to, const void* values, std::size_t bytes) {
  const auto* first = static_cast<const std::byte*>(values);
  to.insert(to.end(), first, first + bytes);
}

// Undoes `append`, and moves `from` past what it took.
[[gnu::noinline]] inline void take(std::span<const std::byte>& from, void* to, std::size_t bytes) {
  std::copy_n(from.data(), bytes, static_cast<std::byte*>(to));
  from = from.subspan(bytes);
}

template <class Value>
void append_list(Bytes& to, const std::vector<Value>& list) {
  const std::size_t size = list.size();
  append(to, &size, sizeof size);
  append(to, list.data(), size * sizeof(Value));
}

template <class Value>
std::vector<Value> take_list(std::span<const std::byte>& from) {
  std::size_t size = 0;
  take(from, &size, sizeof size);
  std::vector<Value> list(size);
  take(from, list.data(), size * sizeof(Value));
  return list;
}

}  // namespace farlink
