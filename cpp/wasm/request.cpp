#include "request.hpp"

#include <emscripten/emscripten.h>
#include <emscripten/heap.h>

#include <exception>

#include "farlink/error.hpp"

namespace farlink::wasm {
namespace {

constexpr double kMillisecondsBetweenReports = 25;

struct Stopped {};

val to_js(const Error& error) {
  val fault = val::object();
  fault.set("code", val(error.code));
  fault.set("message", val(error.message.c_str()));
  fault.set("rows", wasm::to_js(error.rows));
  fault.set("column", error.column);
  fault.set("value", error.value);
  fault.set("bytes", error.bytes);
  return fault;
}

}  // namespace

int index_among(const val& name, std::span<const std::string_view> names) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (name.strictlyEquals(val(names[index].data()))) return static_cast<int>(index);
  }
  throw Error{"bad-option", "The core does not know this option."};
}

Data Request::data() {
  const val data = fields_["data"];
  const int n = data["n"].as<int>();
  if (data["d"].isUndefined()) return &given_.emplace(n, data["values"]);
  const int d = data["d"].as<int>();
  if (data["coded"].isTrue()) return Codes{n, d, codes_from(data["values"])};
  return Observations{.n = n,
                      .d = d,
                      .values = doubles_from(data["values"]),
                      .categorical = data["categorical"].as<int>(),
                      .latitude = data["latitude"].as<int>(),
                      .longitude = data["longitude"].as<int>()};
}

Method Request::method() const {
  const val method = fields_["method"];
  return {.linkage = choice_from<Linkage>(method["linkage"], kLinkageNames),
          .metric = choice_from<Metric>(method["metric"], kMetricNames),
          .p = method["p"].as<double>(),
          .scale = choice_from<Scale>(method["scale"], kScaleNames),
          .algorithm = choice_from<Algorithm>(method["algorithm"], kAlgorithmNames)};
}

Progress Request::progress() {
  if (listener_.isUndefined()) return {};
  const auto report = [](void* context, double fraction) {
    Request& request = *static_cast<Request*>(context);
    const double now = emscripten_get_now();
    if (now - request.last_report_ < kMillisecondsBetweenReports) return;
    request.last_report_ = now;
    if (request.listener_(fraction).isTrue()) throw Stopped{};
  };
  return {report, this};
}

val answer(Handler handler, const val& fields, const val& listener) {
  val reply = val::object();
  try {
    Request request(fields, listener);
    reply.set("result", handler(request));
  } catch (const Error& error) {
    reply.set("fault", to_js(error));
  } catch (const Stopped&) {
    reply.set("stopped", val(true));
  } catch (const std::exception&) {  // bad_alloc or length_error
    reply.set("exhausted", val(true));
  }
  reply.set("heapBytes", static_cast<double>(emscripten_get_heap_size()));
  return reply;
}

}  // namespace farlink::wasm
