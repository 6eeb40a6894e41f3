#pragma once

#include <emscripten/bind.h>

#include <optional>

#include "convert.hpp"
#include "farlink/analysis.hpp"
#include "farlink/method.hpp"
#include "farlink/progress.hpp"
#include "js_distances.hpp"

namespace farlink::wasm {

int index_among(const val& name, std::span<const std::string_view> names);

// The member of an enumeration whose public name this is.
template <class Choice>
Choice choice_from(const val& name, std::span<const std::string_view> names) {
  return static_cast<Choice>(index_among(name, names));
}

// One call from JavaScript: an object with `data`, `method` and whatever else the call needs.
class Request {
 public:
  Request(val fields, val listener) : fields_(std::move(fields)), listener_(std::move(listener)) {}

  val operator[](const char* field) const { return fields_[field]; }

  Data data();  // lives as long as the request
  [[nodiscard]] Method method() const;
  [[nodiscard]] std::uint32_t seed() const { return fields_["seed"].as<int>(); }
  [[nodiscard]] Sampling sampling() const { return {fields_["sampleSize"].as<int>(), seed()}; }
  Progress progress();

 private:
  val fields_;
  val listener_;  // takes a fraction, and returns true to stop the job
  double last_report_ = 0;
  std::optional<JsDistances> given_;
};

using Handler = val (*)(Request&);

// Gives { result }, { fault }, { stopped } or { exhausted }. An exception that reached JavaScript
// would leak the stack.
val answer(Handler handler, const val& fields, const val& listener);

// Makes a handler callable from JavaScript as name(request, listener).
template <Handler kHandler>
void expose(const char* name) {
  emscripten::function(
      name,
      +[](const val& fields, const val& listener) { return answer(kHandler, fields, listener); });
}

}  // namespace farlink::wasm
