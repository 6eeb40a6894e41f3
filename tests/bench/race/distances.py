"""Condensed distances, in the ways that a user of SciPy and NumPy would get them."""

import numpy as np
from scipy.spatial.distance import pdist, squareform

BY_PRODUCT = ("euclidean", "sqeuclidean", "cosine", "correlation", "abscorrelation", "spearman")
EARTH_RADIUS = 6371.0088


def ranks(values):
    from scipy.stats import rankdata

    return rankdata(values, axis=1, nan_policy="omit" if np.isnan(values).any() else "propagate")


def by_pairs(values, metric, p=None):
    if metric == "spearman":
        return pdist(ranks(values), "correlation")
    if metric == "abscorrelation":
        return 1 - np.abs(1 - pdist(values, "correlation"))
    if metric == "gower":
        ranges = np.ptp(values, axis=0)
        return pdist(values / np.where(ranges > 0, ranges, 1) / values.shape[1], "cityblock")
    if metric == "minkowski":
        return pdist(values, metric, p=p)
    if metric == "jaccard":
        return pdist(values != 0, metric)
    if metric == "differences":
        return pdist(values, "hamming") * values.shape[1]
    if metric == "greatcircle":
        north, east = np.radians(values).T
        points = np.c_[np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)]
        arcs = pdist(points / 2)
        np.arcsin(arcs, out=arcs)
        arcs *= 2 * EARTH_RADIUS
        return arcs
    return pdist(values, {"manhattan": "cityblock"}.get(metric, metric))


def by_product(values, metric, multiply):
    """From one matrix product, which BLAS runs on every core."""
    if metric in ("euclidean", "sqeuclidean"):
        squares = multiply(values)
        norms = squares.diagonal().copy()
        squares *= -2
        squares += norms
        squares += norms[:, None]
        squares = squareform(squares, checks=False)
        np.maximum(squares, 0, out=squares)
        return np.sqrt(squares, out=squares) if metric == "euclidean" else squares
    if metric == "spearman":
        values = ranks(values)
    if metric != "cosine":
        values = values - values.mean(axis=1, keepdims=True)
    units = values / np.linalg.norm(values, axis=1, keepdims=True)
    cosines = squareform(multiply(units), checks=False)
    if metric == "abscorrelation":
        np.abs(cosines, out=cosines)
    np.minimum(cosines, 1, out=cosines)
    return np.subtract(1, cosines, out=cosines)


def with_gaps(values, metric):
    """Euclidean or correlation distances over the columns that both rows have, as in R."""
    rows = []
    for at, row in enumerate(values[:-1]):
        others = values[at + 1 :] + 0 * row
        own = row + 0 * others
        if metric == "euclidean":
            rows.append(np.sqrt(np.nanmean((others - own) ** 2, axis=1) * len(row)))
            continue
        a, b = (ranks(x) if metric == "spearman" else x for x in (own, others))
        a, b = (np.nan_to_num(x - np.nanmean(x, axis=1, keepdims=True)) for x in (a, b))
        rows.append(1 - (a * b).sum(axis=1) / np.sqrt((a * a).sum(axis=1) * (b * b).sum(axis=1)))
    return np.concatenate(rows)
