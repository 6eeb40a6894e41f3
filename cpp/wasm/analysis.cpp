#include "farlink/analysis.hpp"

#include "request.hpp"
#include "sharing.hpp"

namespace farlink::wasm {
namespace {

val with_rows_used(int rows_used) {
  val result = val::object();
  result.set("rowsUsed", rows_used);
  return result;
}

val correlation_to_js(Correlation correlation) {
  val result = with_rows_used(correlation.rows_used);
  result.set("value", correlation.value);
  return result;
}

val cophenetic_request(Request& request) {
  return correlation_to_js(cophenetic_correlation(request.data(), request.method(),
                                                  tree_from(request["tree"]), request.sampling(),
                                                  request.progress()));
}

val tree_correlation_request(Request& request) {
  return correlation_to_js(tree_correlation(tree_from(request["a"]), tree_from(request["b"]),
                                            request.sampling(), request.progress()));
}

val agreement_request(Request& request) {
  return val(cut_agreement(ints_from(request["a"]), ints_from(request["b"])));
}

val silhouette_request(Request& request) {
  const Silhouette widths =
      silhouette(request.data(), request.method(), ints_from(request["groups"]), request.sampling(),
                 request.progress());
  val result = with_rows_used(widths.rows_used);
  result.set("mean", widths.mean);
  result.set("byGroup", to_js(widths.by_group));
  result.set("byRow", to_js(widths.by_row));
  return result;
}

val profile_request(Request& request) {
  const SilhouetteProfile profile =
      silhouette_profile(request.data(), request.method(), tree_from(request["tree"]),
                         request["maxK"].as<int>(), request.sampling(), request.progress());
  val result = with_rows_used(profile.rows_used);
  result.set("means", to_js(profile.mean));
  return result;
}

val bootstrap_request(Request& request) {
  return begin(request,
               BootstrapJob::make(request.data(), request.method(), tree_from(request["tree"]),
                                  {request["replicates"].as<int>(), request.seed()}),
               [](SharedJob& job) { return to_js(static_cast<BootstrapJob&>(job).support()); });
}

val leaf_order_request(Request& request) {
  return to_js(optimal_leaf_order(request.data(), request.method(), tree_from(request["tree"]),
                                  request.progress()));
}

val farthest_request(Request& request) {
  const FarthestPair pair =
      farthest_pair(request.data(), request.method(), tree_from(request["tree"]),
                    request["merge"].as<int>(), request.progress());
  val result = val::object();
  result.set("left", pair.left);
  result.set("right", pair.right);
  result.set("distance", pair.distance);
  return result;
}

val dominant_request(Request& request) {
  const auto dominant = dominant_column(request.data(), request.method());
  if (!dominant) return val::undefined();
  val result = val::object();
  result.set("column", dominant->column);
  result.set("share", dominant->share);
  return result;
}

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  expose<cophenetic_request>("copheneticCorrelation");
  expose<silhouette_request>("silhouette");
  expose<profile_request>("silhouetteProfile");
  expose<bootstrap_request>("bootstrapSupport");
  expose<leaf_order_request>("optimalLeafOrder");
  expose<farthest_request>("farthestPair");
  expose<tree_correlation_request>("treeCorrelation");
  expose<agreement_request>("cutAgreement");
  expose<dominant_request>("dominantColumn");
}

}  // namespace farlink::wasm
