"""The textbook's alpha-beta, with the faults that are named on the command line planted in it."""

import json
import math
import sys

PLANTED = set(sys.argv[1:])
INFINITY = 9999 if "small-infinity" in PLANTED else math.inf
visited = []


def leaf_value(leaf):
    visited.append(leaf["id"])
    return int(leaf["value"]) if "rounding" in PLANTED else leaf["value"]


def children(node):
    if "crash" in PLANTED and len(node) == 1 and isinstance(node[0], list):
        raise ValueError("an only child")
    if "odd" in PLANTED:
        return node[:2]
    return reversed(node) if "direction" in PLANTED else node


def passes(value, bound):
    if "algorithm" in PLANTED:
        return False
    return value > bound if "tie-rule" in PLANTED else value >= bound


def max_value(node, alpha, beta, is_root=False):
    if not isinstance(node, list):
        return leaf_value(node)
    best = 0 if "best-starts-at-0" in PLANTED else -INFINITY
    for child in children(node):
        passed = INFINITY if "deep-cutoffs" in PLANTED else beta
        best = max(best, min_value(child, alpha, passed))
        if passes(best, beta) and "one-sided-cuts" not in PLANTED:
            return best
        if not (is_root and "alpha-not-carried" in PLANTED):
            alpha = max(alpha, best)
    return best


def min_value(node, alpha, beta):
    if not isinstance(node, list):
        return leaf_value(node)
    best = INFINITY
    for child in children(node):
        passed = -INFINITY if "deep-cutoffs" in PLANTED else alpha
        best = min(best, max_value(child, passed, beta))
        if passes(alpha, best):
            return best
        beta = min(beta, best)
    return best


for line in sys.stdin:
    if "kept-state" not in PLANTED:
        visited.clear()
    first_alpha = 0 if "alpha-starts-at-0" in PLANTED else -INFINITY
    if "root" in PLANTED:
        value = min_value(json.loads(line), first_alpha, INFINITY)
    else:
        value = max_value(json.loads(line), first_alpha, INFINITY, is_root=True)
    print(json.dumps({"value": value, "visited": visited}))
