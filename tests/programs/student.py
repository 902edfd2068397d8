"""The textbook's alpha-beta, with the faults that are named on the command line planted in it.

A fault is planted for both players, or for one if its name ends with `@max` or `@min`.
"""

import json
import math
import sys

PLANTED = set(sys.argv[1:])
LAYERS = next((word for word in PLANTED if "," in word), "max,min").split(",")
if "root" in PLANTED:
    LAYERS.reverse()
visited = []


def has(fault, player):
    return fault in PLANTED or f"{fault}@{player}" in PLANTED


def infinity(player):
    if has("tiny-infinity", player):
        return -5e-324
    return 9999 if has("small-infinity", player) else math.inf


def leaf_value(leaf):
    visited.append(leaf["id"])
    if "logs-leaves" in PLANTED:
        visited.append(leaf["id"])
        print("leaf", leaf["value"])
    if "rounding" in PLANTED:
        return int(leaf["value"])
    return round(leaf["value"]) if "rounding-to-nearest" in PLANTED else leaf["value"]


def children(node, player):
    if "crash" in PLANTED and len(node) == 1 and isinstance(node[0], list):
        raise ValueError("an only child")
    numbered = list(enumerate(node))
    if "odd" in PLANTED:
        return numbered[:2]
    if has("first-child-only", player):
        return numbered[:1]
    return reversed(numbered) if has("direction", player) else numbered


def cuts(value, bound, child, player):
    skipped = "cut-only-after-leaves" if isinstance(child, list) else "no-cut-after-leaves"
    if "algorithm" in PLANTED or has("one-sided-cuts", player) or has(skipped, player):
        return False
    return value > bound if has("tie-rule", player) else value >= bound


def is_unset(best, player):
    return has("zero-is-false", player) and not best


def max_value(node, ply, alpha, beta):
    best, move = 0 if has("best-starts-at-0", "max") else -infinity("max"), None
    if "fail-hard" in PLANTED:
        best = alpha
    for place, child in children(node, "max"):
        passed = math.inf if has("deep-cutoffs", "max") else beta
        value, _ = search(child, ply + 1, alpha, passed)
        if move is None or value > best or value == best and "move-on-tie" in PLANTED:
            move = place
        best = value if is_unset(best, "max") else max(best, value)
        if cuts(best, beta, child, "max"):
            return beta if "fail-hard" in PLANTED else best, move
        if has("bound-overwritten", "max"):
            alpha = best
        elif ply > 0 or "alpha-not-carried" not in PLANTED:
            alpha = max(alpha, best)
    return best, move


def min_value(node, ply, alpha, beta):
    best, move = 0 if has("best-starts-at-0", "min") else infinity("min"), None
    if "fail-hard" in PLANTED:
        best = beta
    for place, child in children(node, "min"):
        passed = -math.inf if has("deep-cutoffs", "min") else alpha
        value, _ = search(child, ply + 1, passed, beta)
        if move is None or value < best:
            move = place
        best = value if is_unset(best, "min") else min(best, value)
        if cuts(alpha, best, child, "min"):
            return alpha if "fail-hard" in PLANTED else best, move
        beta = best if has("bound-overwritten", "min") else min(beta, best)
    return best, move


def chance_value(node, ply, alpha, beta):
    if "window-through-chance" not in PLANTED:
        alpha, beta = -math.inf, math.inf
    values = [search(child, ply + 1, alpha, beta)[0] for child in node]
    if "no-average" in PLANTED:
        return sum(values), None
    if "integer-division" in PLANTED:
        return sum(values) // len(values), None
    return sum(value * (1 / len(values)) for value in values), None


def search(node, ply, alpha, beta):
    if not isinstance(node, list):
        return leaf_value(node), None
    functions = {"max": max_value, "min": min_value, "chance": chance_value}
    return functions[LAYERS[ply % len(LAYERS)]](node, ply, alpha, beta)


def negamax_without_the_swap(node, alpha, beta, sign):
    if not isinstance(node, list):
        return sign * leaf_value(node)
    best = -math.inf
    for child in node:
        best = max(best, -negamax_without_the_swap(child, -alpha, -beta, -sign))
        if best >= beta:
            break
        alpha = max(alpha, best)
    return best


def first_bound(name, player):
    if f"{name}-starts-at-0" in PLANTED:
        return 0
    return 1000 if has("small-first-window", player) else infinity(player)


def answer(tree):
    window = -first_bound("alpha", "max"), first_bound("beta", "min")
    if "negamax-window" in PLANTED:
        return {"value": negamax_without_the_swap(tree, *window, 1), "visited": visited}
    value, move = search(tree, 0, *window)
    if "repeated-search" in PLANTED:
        search(tree, 0, *window)
    if "move-from-1" in PLANTED:
        move += 1
    if "move-not-chosen" in PLANTED:
        move = 0
    # Programs of the first protocol give no move.
    has_move = any("move" in word for word in PLANTED)
    return {"value": value, "visited": visited} | ({"move": move} if has_move else {})


for line in sys.stdin:
    if "kept-state" not in PLANTED:
        visited.clear()
    if "chatty" in PLANTED:
        print("searching...")
    print(json.dumps(answer(json.loads(line))))
