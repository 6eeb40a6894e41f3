#include "convert.hpp"

namespace farlink::wasm {
namespace {

template <class T>
val view_of(std::span<const T> values) {
  return val(emscripten::typed_memory_view(values.size(), values.data()));
}

template <class T>
std::vector<T> vector_from(const val& array) {
  std::vector<T> values(array["length"].as<int>());
  view_of<T>(values).template call<val>("set", array);
  return values;
}

}  // namespace

std::vector<int> ints_from(const val& array) { return vector_from<int>(array); }
std::vector<double> doubles_from(const val& array) { return vector_from<double>(array); }
std::vector<std::uint8_t> bytes_from(const val& array) { return vector_from<std::uint8_t>(array); }
std::vector<std::uint16_t> codes_from(const val& array) {
  return vector_from<std::uint16_t>(array);
}

Tree tree_from(const val& tree) {
  return {.n = tree["n"].as<int>(),
          .left = ints_from(tree["left"]),
          .right = ints_from(tree["right"]),
          .height = doubles_from(tree["height"]),
          .size = ints_from(tree["size"]),
          .order = ints_from(tree["order"]),
          .ties = ints_from(tree["ties"])};
}

val to_js(std::span<const int> values) { return view_of(values).call<val>("slice"); }
val to_js(std::span<const double> values) { return view_of(values).call<val>("slice"); }

val to_js(std::span<const std::byte> bytes) {
  const auto* first = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return view_of<std::uint8_t>({first, bytes.size()}).call<val>("slice");
}

val to_js(const Tree& tree) {
  val result = val::object();
  result.set("n", tree.n);
  result.set("left", to_js(tree.left));
  result.set("right", to_js(tree.right));
  result.set("height", to_js(tree.height));
  result.set("size", to_js(tree.size));
  result.set("order", to_js(tree.order));
  result.set("ties", to_js(tree.ties));
  return result;
}

}  // namespace farlink::wasm
