"""Checks the tree in a folder against the peer's merges, or against the definition. Prints JSON."""

import json
import sys
from pathlib import Path

import fastcluster
import numpy as np
from distances import by_pairs, with_gaps
from scipy.spatial.distance import squareform

TOLERANCE = 1e-9
GEOMETRIC = ("ward", "centroid", "median")
MOST_ROWS_REPLAYED = 10_000

job = json.loads(sys.argv[1])
folder = Path(job["folder"])
n, given, method = job["n"], job["given"], job["method"]
linkage = method.get("linkage", "complete")
metric = method.get("metric", "euclidean")
values = np.fromfile(folder / "values")
values = values if given else values.reshape(n, -1)
has_gaps = np.isnan(values).any()


def distances(rows):
    if given:
        return rows
    return with_gaps(rows, metric) if np.isnan(rows).any() else by_pairs(rows, metric, method.get("p"))


def close(ours, theirs):
    return np.allclose(ours, theirs, rtol=TOLERANCE, atol=1e-14)


def updated(rk, sk, rs, r, s, k):
    """The Lance-Williams rules."""
    if linkage in ("single", "complete"):
        return np.minimum(rk, sk) if linkage == "single" else np.maximum(rk, sk)
    if linkage in ("ward", "ward1"):
        return ((r + k) * rk + (s + k) * sk - k * rs) / (r + s + k)
    share = 0.5 if linkage in ("weighted", "median") else r / (r + s)
    return share * rk + (1 - share) * sk - (share * (1 - share) * rs if linkage in GEOMETRIC else 0)


def merges_closest_pairs(condensed, left, right, height):
    """Replays the merges on the whole matrix, for data whose ties allow several right trees."""
    power = 2 if linkage in GEOMETRIC else 1
    matrix = squareform(condensed)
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
    """A subtree must be the tree of its own rows."""
    most_rows = 400 if has_gaps else 2000
    size = [1] * n
    for a, b in zip(left, right):
        size.append(size[a] + size[b])
    for root in [node for node in range(n, len(size)) if size[node] <= most_rows][-20:]:
        nodes = [root]
        for node in nodes:
            if node >= n:
                nodes += [left[node - n], right[node - n]]
        nodes = np.sort(nodes)
        merges = nodes[nodes >= n] - n
        condensed = distances(values[nodes[nodes < n]])
        if linkage != "ward1" and close(height[merges], fastcluster.linkage(condensed, linkage)[:, 2]):
            continue
        branches = (np.searchsorted(nodes, side[merges]) for side in (left, right))
        if not merges_closest_pairs(condensed, *branches, height[merges]):
            return False
    return True


def check():
    left, right = (np.fromfile(folder / part, np.int32) for part in ("left", "right"))
    height = np.fromfile(folder / "height")
    if "merges" in job and not has_gaps:
        theirs = np.load(job["merges"])
        if np.array_equal(np.c_[left, right], np.sort(theirs[:, :2])) and close(height, theirs[:, 2]):
            return "same tree"
        if given or n <= MOST_ROWS_REPLAYED:
            return merges_closest_pairs(distances(values), left, right, height) and "closest pairs"
    return subtrees_agree(left, right, height) and "subtrees agree"


print(json.dumps(check() or "WRONG"))
