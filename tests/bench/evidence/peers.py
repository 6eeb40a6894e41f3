"""Times the peer of one analysis on the files that the evidence suite left. Prints JSON."""

import json
import sys
import time
from pathlib import Path

import fastcluster
import numpy as np
from scipy.cluster import hierarchy
from scipy.sparse.linalg import eigsh
from scipy.spatial.distance import pdist, squareform
from sklearn.metrics import silhouette_score

job = json.loads(sys.argv[1])
folder = Path(job["folder"])
rows = np.fromfile(folder / "values").reshape(job["n"], -1)
tree = fastcluster.linkage(rows, "complete")
single = fastcluster.linkage_vector(rows, "single")


def groups(k):
    return hierarchy.fcluster(tree, k, "maxclust")


def order_length(order):
    return np.linalg.norm(np.diff(rows[order], axis=0), axis=1).sum()


def profile():
    matrix = squareform(pdist(rows))
    return max(silhouette_score(matrix, groups(k), metric="precomputed") for k in range(2, 31))


def extents():
    total = 0
    numbers = groups(5)
    for number in np.unique(numbers):
        members = np.flatnonzero(numbers == number)
        matrix = squareform(pdist(rows[members]))
        total += matrix.max() + members[matrix.sum(axis=1).argmin()]
    return total


def coordinates():
    """By ARPACK, which is far quicker than the full decomposition of R's cmdscale."""
    matrix = squareform(-0.5 * pdist(rows, "cityblock") ** 2)
    matrix -= matrix.mean(axis=0)
    matrix -= matrix.mean(axis=1, keepdims=True)
    return eigsh(matrix, k=2, which="LA", tol=1e-9)[0].min() / matrix.trace()


def bootstrap():
    """The clustering alone. Counting the shared clusters would come on top."""
    random = np.random.default_rng(1)
    columns = rows.shape[1]
    for _ in range(100):
        fastcluster.linkage(rows[:, random.integers(columns, size=columns)], "complete")


PEERS = {
    "leaf order": lambda: order_length(
        hierarchy.leaves_list(hierarchy.optimal_leaf_ordering(tree, pdist(rows)))
    ),
    "cophenetic correlation": lambda: hierarchy.cophenet(tree, pdist(rows))[0],
    "silhouettes": lambda: silhouette_score(rows, groups(20)),
    "silhouettes against k": profile,
    "correlation of two trees": lambda: hierarchy.cophenet(tree, hierarchy.cophenet(single))[0],
    "diameters and medoids": extents,
    "principal coordinates, Manhattan": coordinates,
    "bootstrap": bootstrap,
}

clock = time.process_time if job["cpu"] else time.perf_counter
times = []
while sum(times) < 1 and len(times) < 20:
    start = clock()
    value = PEERS[job["analysis"]]()
    times.append(clock() - start)
print(json.dumps({"best": min(times), "value": value}))
