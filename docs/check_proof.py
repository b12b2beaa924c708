"""Checks that a puzzle has no tour, with nothing but Python: check_proof.py REQUEST.json REPLY.json

The request gives width and height, writes squares as {"x":…,"y":…}, and gives its piece as leaps.
"""

import json
import sys
from collections import Counter
from itertools import pairwise, product
from typing import Any

Node = tuple[int, int] | str
Edge = frozenset[Node]
Case = dict[Edge, bool | None]  # taken, dropped or undecided


def node(value: Any) -> Node:
    return value if isinstance(value, str) else (value["x"], value["y"])


def graph(puzzle: dict[str, Any]) -> tuple[dict[Node, int], Case]:
    """How many edges a tour has at each node, and the first case."""
    width, height, wrap = puzzle["width"], puzzle["height"], puzzle.get("wrap", "")
    blocked, prefix = ([node(s) for s in puzzle.get(name, [])] for name in ("blocked", "prefix"))
    squares = [(x, y) for y in range(height) for x in range(width) if (x, y) not in blocked]
    moves: set[Edge] = set()
    for (x, y), leap, i, j in product(squares, puzzle.get("piece", [[1, 2]]), (1, -1), (1, -1)):
        for u, v in ((x + i * a, y + j * b) for a, b in (leap, leap[::-1])):
            to = (u % width if "x" in wrap else u, v % height if "y" in wrap else v)
            if to != (x, y) and to in squares:
                moves.add(frozenset([(x, y), to]))
    moves -= {frozenset(map(node, wall)) for wall in puzzle.get("walls", [])}

    given = dict(enumerate(prefix, 1)) | {c["step"]: node(c) for c in puzzle.get("clues", [])}
    given |= {step: node(puzzle[e]) for e, step in (("start", 1), ("end", len(squares))) if e in puzzle}
    first, last = ([given[step]] if step in given else list[Node](squares) for step in (1, len(squares)))
    if puzzle.get("closed"):
        if 1 not in given and len(squares) in given:
            first = [s for s in first if frozenset([s, last[0]]) in moves]
        else:
            first, last = first[:1], [s for s in last if frozenset([s, first[0]]) in moves]
        last = last if len(squares) > 2 else []
    moves |= {frozenset([s, "start"]) for s in first} | {frozenset([s, "end"]) for s in last}
    played = {frozenset(move) for move in pairwise(prefix)}
    needs: dict[Node, int] = {"start": 1, "end": 1} | dict.fromkeys(squares, 2)
    return needs, {edge: edge in played or None for edge in moves}


def join(parts: dict[Node, set[Node]], edge: Edge) -> bool:
    """Merges the parts at an edge's ends, and says whether they were two."""
    small, large = sorted((parts[n] for n in edge), key=len)
    large |= small
    parts.update(dict.fromkeys(small, large))
    return small is not large


def is_open(needs: dict[Node, int], case: Case) -> bool:
    """Makes the forced moves, and says whether the case survives them."""
    while True:
        parts = {n: {n} for n in needs}
        if not all(join(parts, edge) for edge in case if case[edge]):
            return False
        taken, free = (Counter(n for e in case if case[e] is state for n in e) for state in (True, None))
        if any(not taken[n] <= need <= taken[n] + free[n] for n, need in needs.items()):
            return False
        undecided = [edge for edge in case if case[edge] is None]
        drop = [e for e in undecided if e <= parts[next(iter(e))] or any(taken[n] == needs[n] for n in e)]
        take = [e for e in undecided if any(taken[n] + free[n] == needs[n] for n in e)]
        if not drop and not take:
            return True
        case.update(dict.fromkeys(drop, False) if drop else dict.fromkeys(take, True))


def is_too_dear(needs: dict[Node, int], case: Case, step: dict[str, Any]) -> bool:
    weight = {n: int(step[n] if isinstance(n, str) else step["weights"][n[1]][n[0]]) for n in needs}
    cost = {edge: sum(weight[n] for n in edge) for edge in case if case[edge] is not False}
    parts = {n: {n} for n in needs}
    tree = [edge for edge in sorted(cost, key=lambda e: (not case[e], cost[e])) if join(parts, edge)]
    return len(tree) < len(needs) - 1 or sum(cost[e] for e in tree) > sum(weight[n] * needs[n] for n in needs)


def holds(puzzle: dict[str, Any], steps: list[dict[str, Any]]) -> bool:
    needs, first = graph(puzzle)
    cases, steps = [first], steps[::-1]
    while cases:
        if not is_open(needs, case := cases.pop()):
            continue
        if not steps:
            return False
        if "split" in (step := steps.pop()):
            edge = frozenset(map(node, step["split"]))
            if case.get(edge, False) is not None:
                return False
            cases += [case | {edge: False}, case | {edge: True}]
        elif not is_too_dear(needs, case, step):
            return False
    return not steps


if __name__ == "__main__":
    with open(sys.argv[1], encoding="utf-8") as request, open(sys.argv[2], encoding="utf-8") as reply:
        if not holds(json.load(request), json.load(reply)["proof"]):
            sys.exit("The proof does not hold.")
    print("The proof holds: there is no tour.")
