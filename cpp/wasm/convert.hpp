#pragma once

#include <emscripten/val.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "farlink/tree.hpp"

// Copies between typed arrays and vectors. JavaScript never holds a view of the heap.
namespace farlink::wasm {

using emscripten::val;

std::vector<int> ints_from(const val& array);
std::vector<double> doubles_from(const val& array);
std::vector<std::uint8_t> bytes_from(const val& array);
std::vector<std::uint16_t> codes_from(const val& array);
Tree tree_from(const val& tree);

val to_js(std::span<const int> values);
val to_js(std::span<const double> values);
val to_js(std::span<const std::byte> bytes);
val to_js(const Tree& tree);

}  // namespace farlink::wasm
