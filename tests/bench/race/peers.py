"""Finds the fastest native peer for the values in a folder, and times it. Prints JSON."""

import json
import os
import resource
import sys
import time
from pathlib import Path

import fastcluster
import numpy as np
from distances import BY_PRODUCT, by_pairs, by_product
from scipy.cluster import hierarchy

LEAST_COLUMNS_FOR_PRODUCT = 100
# A rival that takes this many times the winner's time in a heat is not run at full size.
HOPELESS = 1.2

job = json.loads(sys.argv[1])
n, given, method = job["n"], job["given"], job["method"]
linkage = method.get("linkage", "complete")
metric = method.get("metric", "euclidean")
spared = 0


def clock():
    return time.process_time() - spared if job["cpu"] else time.perf_counter()


def multiply(rows):
    """CPU time is taken on one thread, so the product is counted as if shared among the cores."""
    global spared
    start = clock()
    product = rows @ rows.T
    spared += (clock() - start) * (1 - 1 / os.cpu_count())
    return product


def best_of(run, budget=job["budget"]):
    times = []
    while not times or (times[0] < 4 * budget and sum(times[1:]) < budget and len(times) < 20):
        start = clock()
        result = run()
        times.append(clock() - start)
    return min(times), result


def linked(link):
    """R's ward.D is Ward's linkage of the roots of the distances."""
    if linkage == "ward1":
        return lambda distances: link(np.sqrt(distances), "ward") ** [1, 1, 2, 1]
    return lambda distances: link(distances, linkage)


def contenders(rivals, sample):
    """A heat on a sample spares the full-size runs of those that cannot win."""
    if len(rivals) == 1:
        return rivals
    times = {name: best_of(lambda: run(sample()), 0.03)[0] for name, run in rivals.items()}
    return {name: run for name, run in rivals.items() if times[name] <= HOPELESS * min(times.values())}


values = np.fromfile(Path(job["folder"]) / "values")
heat_rows = min(n, max(n // 4, 300))
measures = {"": lambda x: x}
if given:
    starts = [i * n - i * (i + 1) // 2 for i in range(heat_rows)]
    heat = np.concatenate([values[at : at + heat_rows - 1 - i] for i, at in enumerate(starts)])
else:
    values = values.reshape(n, -1)
    # No peer takes missing values. They get the easier job of the same table with none.
    values = np.where(np.isnan(values), np.nan_to_num(np.nanmean(values, axis=0)), values)
    measures = {"": lambda x: by_pairs(x, metric, method.get("p"))}
    if values.shape[1] >= LEAST_COLUMNS_FOR_PRODUCT and metric in BY_PRODUCT:
        measures["NumPy + "] = lambda x: by_product(x, metric, multiply)
    measures = contenders(measures, lambda: values[:heat_rows])
    heat = next(iter(measures.values()))(values[:heat_rows])

links = {
    # It may overwrite distances that it computed, but not the caller's.
    "fastcluster": linked(lambda x, name: fastcluster.linkage(x, name, preserve_input=given)),
    "SciPy": linked(hierarchy.linkage),
}
peers = {
    prefix + name: lambda measure=measure, link=link: link(measure(values))
    for name, link in contenders(links, heat.copy).items()
    for prefix, measure in measures.items()
}
vector_metrics = {
    "single": ("euclidean", "sqeuclidean", "manhattan", "chebyshev", "cosine", "correlation")
    + ("canberra", "braycurtis", "hamming"),
    **dict.fromkeys(("ward", "centroid", "median"), ("euclidean",)),
}
if not given and metric in vector_metrics.get(linkage, ()):
    name = {"manhattan": "cityblock", "chebyshev": "chebychev"}.get(metric, metric)
    by_vectors = lambda x: fastcluster.linkage_vector(x, linkage, name)
    product = measures.get("NumPy + ")
    rivals = {"vectors": by_vectors, "product": lambda x: links["fastcluster"](product(x))}
    if not product or "vectors" in contenders(rivals, lambda: values[:heat_rows]):
        peers["linkage_vector"] = lambda: by_vectors(values)

results = {name: best_of(run) for name, run in peers.items()}
winner = min(results, key=lambda name: results[name][0])
np.save(job["merges"], results[winner][1])
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps({"name": winner, "best": results[winner][0], "peak": peak}))
