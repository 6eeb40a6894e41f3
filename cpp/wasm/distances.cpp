#include "farlink/analysis.hpp"
#include "request.hpp"

namespace farlink::wasm {
namespace {

val distances_request(Request& request) {
  return to_js(all_distances(request.data(), request.method(), request.progress()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(distances) { expose<distances_request>("allDistances"); }

}  // namespace farlink::wasm
