#include "farlink/cluster.hpp"

#include "request.hpp"

namespace farlink::wasm {
namespace {

val cluster_request(Request& request) {
  return to_js(cluster(request.data(), request.method(), request.progress()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(cluster) { expose<cluster_request>("cluster"); }

}  // namespace farlink::wasm
