#include "sharing.hpp"

#include <utility>

namespace farlink::wasm {
namespace {

// An instance has a part in one shared job at a time.
std::unique_ptr<SharedJob> held;
ResultOf result_of_held = nullptr;

val advance(std::unique_ptr<SharedJob> job, const Progress& progress) {
  const auto scan = job->advance(progress);
  if (!scan) return result_of_held(*job);
  val fields = val::object();
  fields.set("state", to_js(scan->state));
  fields.set("tiles", scan->tiles);
  fields.set("from", scan->from);
  fields.set("to", scan->to);
  val result = val::object();
  result.set("scan", fields);
  held = std::move(job);
  return result;
}

void accept_results(const Request& request) {
  const val results = request["results"];
  for (int at = 0; at < results["length"].as<int>(); ++at) {
    const auto bytes = bytes_from(results[at]["bytes"]);
    held->accept(results[at]["tile"].as<int>(), std::as_bytes(std::span(bytes)));
  }
}

val advance_request(Request& request) {
  accept_results(request);
  return advance(std::move(held), request.progress());
}

val lead_request(Request& request) {
  accept_results(request);
  const int tile = request["tile"].as<int>();
  held->accept(tile, held->run(tile, request.progress()));
  return val::undefined();
}

val join_request(Request& request) {
  const auto state = bytes_from(request["state"]);
  held->join(std::as_bytes(std::span(state)));
  return val::undefined();
}

val help_request(Request& request) { return to_js(held->run(request["tile"].as<int>(), {})); }

val forget_request(Request& /*request*/) {
  held.reset();
  return val::undefined();
}

}  // namespace

val begin(Request& request, std::unique_ptr<SharedJob> job, ResultOf result_of) {
  const val role = request["role"];
  const Progress progress = request.progress();
  if (role.isUndefined()) {
    while (const auto scan = job->advance(progress)) job->run_alone(*scan, progress);
    return result_of(*job);
  }
  result_of_held = result_of;
  if (role.strictlyEquals(val("lead"))) return advance(std::move(job), progress);
  held = std::move(job);
  return val::undefined();
}

EMSCRIPTEN_BINDINGS(sharing) {
  expose<advance_request>("advance");
  expose<lead_request>("leadTile");
  expose<join_request>("joinScan");
  expose<help_request>("helpTile");
  expose<forget_request>("forget");
}

}  // namespace farlink::wasm
