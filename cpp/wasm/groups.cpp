#include "farlink/groups.hpp"

#include "request.hpp"

namespace farlink::wasm {
namespace {

val extents_request(Request& request) {
  const GroupExtents extents =
      group_extents(request.data(), request.method(), ints_from(request["groups"]),
                    request.sampling(), request.progress());
  val result = val::object();
  result.set("diameters", to_js(extents.diameter));
  result.set("medoids", to_js(extents.medoid));
  result.set("measured", to_js(extents.rows_used));
  return result;
}

val contributions_request(Request& request) {
  const Contributions contributions =
      species_contributions(request.data(), request.method().scale, ints_from(request["groups"]),
                            request.sampling(), request.progress());
  val result = val::object();
  result.set("values", to_js(contributions.values));
  result.set("rowsUsed", contributions.rows_used);
  return result;
}

val ordination_request(Request& request) {
  const Ordination ordination = principal_coordinates(request.data(), request.method(),
                                                      request.sampling(), request.progress());
  val result = val::object();
  result.set("x", to_js(ordination.axes[0]));
  result.set("y", to_js(ordination.axes[1]));
  result.set("explained", to_js(ordination.explained));
  result.set("rowsUsed", ordination.rows_used);
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(groups) {
  expose<extents_request>("groupExtents");
  expose<contributions_request>("speciesContributions");
  expose<ordination_request>("ordinate");
}

}  // namespace farlink::wasm
