"""Times one native peer, or checks our tree, on the files that node.js left. Prints JSON."""

import json
import resource
import sys
import time
from pathlib import Path

import fastcluster
import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform

TOLERANCE = 1e-9
GEOMETRIC = ("ward", "centroid", "median")

job = json.loads(sys.argv[1])
folder = Path(job["folder"])
linkage = job["method"].get("linkage", "complete")
metric = job["method"].get("metric", "euclidean")


def load_values():
    values = np.fromfile(folder / "values")
    return values if job["given"] else values.reshape(job["data"]["n"], -1)


def distances(values):
    """Condensed distances, as a user of SciPy would get them."""
    if job["given"]:
        return values
    if metric == "spearman":
        from scipy.stats import rankdata

        return pdist(rankdata(values, axis=1), "correlation")
    if metric == "abscorrelation":
        return 1 - np.abs(1 - pdist(values, "correlation"))
    if metric == "gower":
        return pdist(values / np.ptp(values, axis=0) / values.shape[1], "cityblock")
    if metric == "minkowski":
        return pdist(values, metric, p=job["method"]["p"])
    if metric == "jaccard":
        return pdist(values != 0, metric)
    return pdist(values, {"manhattan": "cityblock"}.get(metric, metric))


PEERS = {
    # It may overwrite distances that it computed, but not the caller's.
    "fastcluster": lambda x: fastcluster.linkage(distances(x), linkage, preserve_input=job["given"]),
    "linkage_vector": lambda x: fastcluster.linkage_vector(
        x, linkage, {"manhattan": "cityblock"}.get(metric, metric)
    ),
    "SciPy": lambda x: hierarchy.linkage(distances(x), linkage),
}


def time_peer(name):
    values = load_values()
    if not job["given"]:
        # No peer takes missing values. They get the easier job of the same table with none.
        values = np.nan_to_num(values)
    clock = time.process_time if job["cpu"] else time.perf_counter
    times = []
    while sum(times) < 2 and len(times) < 20:
        start = clock()
        merges = PEERS[name](values)
        times.append(clock() - start)
    np.save(folder / f"{name}.npy", merges)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return {"best": min(times), "peak": peak * (1 if sys.platform == "darwin" else 1024)}


def close(ours, theirs):
    return np.allclose(ours, theirs, rtol=TOLERANCE, atol=1e-14)


def full_matrix(values):
    if job["given"] or not np.isnan(values).any():
        return squareform(distances(values))
    # Euclidean distance over the shared columns, scaled up as in R.
    return np.array([np.sqrt(np.nanmean((values - x) ** 2, axis=1) * len(x)) for x in values])


def updated(rk, sk, rs, r, s, k):
    """The Lance-Williams rules."""
    if linkage in ("single", "complete"):
        return np.minimum(rk, sk) if linkage == "single" else np.maximum(rk, sk)
    if linkage == "ward":
        return ((r + k) * rk + (s + k) * sk - k * rs) / (r + s + k)
    share = 0.5 if linkage in ("weighted", "median") else r / (r + s)
    return share * rk + (1 - share) * sk - (share * (1 - share) * rs if linkage in GEOMETRIC else 0)


def merges_closest_pairs(left, right, height):
    """Replays the merges on the whole matrix, for data whose ties allow several right trees."""
    power = 2 if linkage in GEOMETRIC else 1
    matrix = full_matrix(load_values())
    matrix **= power
    np.fill_diagonal(matrix, np.inf)
    floor = matrix.min(axis=1)  # never above the least entry of its row
    size = np.ones(len(matrix))
    slot = list(range(len(matrix)))
    for a, b, level in zip(left, right, height**power):
        r, s = slot[a], slot[b]
        least = level * (1 - TOLERANCE) - 1e-14
        doubted = np.flatnonzero(floor < least)
        floor[doubted] = [matrix[row].min() for row in doubted]
        if floor.min() < least or not close(level, matrix[r, s]):
            return False
        row = updated(matrix[r], matrix[s], matrix[r, s], size[r], size[s], size)
        row[[r, s]] = np.inf
        matrix[r] = matrix[:, r] = row
        matrix[s] = matrix[:, s] = np.inf
        floor = np.minimum(floor, row)
        floor[[r, s]] = row.min(), np.inf
        size[r] += size[s]
        slot.append(r)
    return True


def subtrees_agree(left, right, height):
    """For a job too large for the peers: a subtree must be the tree of its own rows."""
    values = load_values()
    n = len(values)
    size = [1] * n
    for a, b in zip(left, right):
        size.append(size[a] + size[b])
    for root in [node for node in range(n, len(size)) if size[node] <= 3000][-20:]:
        nodes = [root]
        for node in nodes:
            if node >= n:
                nodes += [left[node - n], right[node - n]]
        nodes = np.sort(nodes)
        theirs = PEERS["fastcluster"](values[nodes[nodes < n]])
        if not close(height[nodes[nodes >= n] - n], theirs[:, 2]):
            return False
    return True


def check():
    left, right = (np.fromfile(folder / part, np.int32) for part in ("left", "right"))
    height = np.fromfile(folder / "height")
    if not (folder / "fastcluster.npy").exists():
        return "subtrees agree" if subtrees_agree(left, right, height) else None
    theirs = np.load(folder / "fastcluster.npy")
    if np.array_equal(np.c_[left, right], np.sort(theirs[:, :2])) and close(height, theirs[:, 2]):
        return "same tree"
    return "closest pairs" if merges_closest_pairs(left, right, height) else None


print(json.dumps(check() if job["contestant"] == "check" else time_peer(job["contestant"])))
