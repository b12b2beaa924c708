"""Checks that a puzzle has no tour, with nothing but Python: check_proof.py REQUEST.json REPLY.json

The request gives width and height, and no layout. The exit status is 0 if the proof holds, 1 if it
does not, and 2 if the files can't be checked.
"""

import json
import re
import sys
from collections import Counter
from itertools import pairwise, product
from pathlib import Path
from typing import Any

Node = tuple[int, int] | str
Edge = frozenset[Node]
Case = dict[Edge, bool | None]  # taken, dropped or undecided

PIECES = {
    "knight": [[1, 2]],
    "camel": [[1, 3]],
    "giraffe": [[1, 4]],
    "zebra": [[2, 3]],
    "antelope": [[3, 4]],
    "wazir": [[0, 1]],
    "king": [[0, 1], [1, 1]],
    "fiveleaper": [[0, 5], [3, 4]],
}
BOARD_FIELDS = {"width", "height", "blocked", "piece", "wrap", "walls"}
CONDITION_FIELDS = {"start", "end", "closed", "prefix", "clues"}
# These choose a tour or its form, and have no say in whether there is one.
OTHER_FIELDS = {"proof", "timeout_ms", "algorithm", "move_order", "seed", "format", "include"}
OTHER_FIELDS |= {"offset", "limit", "window", "theme", "show", "animate", "pixels", "chess_names"}


class Unreadable(Exception):
    """Something that this program does not know. It says what, in a sentence."""


def node(value: Any, puzzle: dict[str, Any]) -> Node:
    """One of the two ends, or a square as {"x":4,"y":7}, [4,7], "4,7" or "e1"."""
    if value in ("start", "end"):
        return str(value)
    if isinstance(value, dict):
        return int(value["x"]), int(value["y"])
    if isinstance(value, str) and "," in value:
        value = value.split(",")
    if isinstance(value, list):
        return int(value[0]), int(value[1])
    name = re.fullmatch(r"([a-z]+)([0-9]+)", str(value).lower())
    x = -1
    for letter in name[1] if name else "":
        x = 26 * (x + 1) + ord(letter) - ord("a")
    if not name or x >= puzzle["width"]:
        raise Unreadable(f'{value!r} is no square of the board. Write one as "e1", [4,7] or {{"x":4,"y":7}}.')
    return x, puzzle["height"] - int(name[2])


def checked(request: dict[str, Any]) -> dict[str, Any]:
    """The puzzle, with its piece as leaps, and its walls and clues in one form each."""
    puzzle = {name: value for name, value in request.items() if value is not None}
    if unknown := sorted(set(puzzle) - BOARD_FIELDS - CONDITION_FIELDS - OTHER_FIELDS):
        raise Unreadable(f"This checker does not know {unknown[0]!r}. Give width, height and blocked instead.")
    piece, closed = puzzle.get("piece", "knight"), puzzle.get("closed", False)
    if isinstance(piece, str) and piece.lower() not in PIECES:
        raise Unreadable(f"This checker does not know the piece {piece!r}. Give its leaps, such as [[1,2]].")
    if not isinstance(closed, bool):
        raise Unreadable("Give closed as true or false, without quotes.")
    return puzzle | {
        "width": int(puzzle["width"]),
        "height": int(puzzle["height"]),
        "piece": PIECES[piece.lower()] if isinstance(piece, str) else [as_list(p, "dx", "dy") for p in piece],
        "wrap": puzzle.get("wrap", "").lower(),
        "walls": [wall.split("-") if isinstance(wall, str) else wall for wall in puzzle.get("walls", [])],
        "clues": [as_list(clue, "x", "y", "step") for clue in puzzle.get("clues", [])],
    }


def as_list(numbers: Any, *names: str) -> list[int]:
    return [int(n) for n in (numbers if isinstance(numbers, list) else (numbers[name] for name in names))]


def graph(puzzle: dict[str, Any]) -> tuple[dict[Node, int], Case]:
    """How many edges a tour has at each node, and the first case."""
    width, height, wrap = puzzle["width"], puzzle["height"], puzzle["wrap"]
    blocked, prefix = ([node(s, puzzle) for s in puzzle.get(name, [])] for name in ("blocked", "prefix"))
    squares = [(x, y) for y in range(height) for x in range(width) if (x, y) not in blocked]
    moves: set[Edge] = set()
    for (x, y), leap, i, j in product(squares, puzzle["piece"], (1, -1), (1, -1)):
        for u, v in ((x + i * a, y + j * b) for a, b in (leap, leap[::-1])):
            to = (u % width if "x" in wrap else u, v % height if "y" in wrap else v)
            if to != (x, y) and to in squares:
                moves.add(frozenset([(x, y), to]))
    moves -= {frozenset(node(s, puzzle) for s in wall) for wall in puzzle["walls"]}

    given = dict(enumerate(prefix, 1)) | {clue[2]: node(clue, puzzle) for clue in puzzle["clues"]}
    given |= {step: node(puzzle[e], puzzle) for e, step in (("start", 1), ("end", len(squares))) if e in puzzle}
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


def every_tree_costs_more(needs: dict[Node, int], case: Case, step: dict[str, Any]) -> bool:
    weight = {n: int(step[n] if isinstance(n, str) else step["weights"][n[1]][n[0]]) for n in needs}
    cost = {edge: sum(weight[n] for n in edge) for edge in case if case[edge] is not False}
    parts = {n: {n} for n in needs}
    tree = [edge for edge in sorted(cost, key=lambda e: (not case[e], cost[e])) if join(parts, edge)]
    return len(tree) < len(needs) - 1 or sum(cost[e] for e in tree) > sum(weight[n] * needs[n] for n in needs)


def holds(request: dict[str, Any], steps: list[dict[str, Any]]) -> bool:
    puzzle = checked(request)
    needs, first = graph(puzzle)
    cases, steps = [first], steps[::-1]
    while cases:
        if not is_open(needs, case := cases.pop()):
            continue
        if not steps:
            return False
        if "split" in (step := steps.pop()):
            edge = frozenset(node(n, puzzle) for n in step["split"])
            if case.get(edge, False) is not None:
                return False
            cases += [case | {edge: False}, case | {edge: True}]
        elif not every_tree_costs_more(needs, case, step):
            return False
    return not steps


def main(paths: list[str]) -> tuple[int, str]:
    """The exit status, and what to say."""
    if len(paths) != 2:
        return 2, "Give two files: the request, and the reply that has the proof."
    try:
        request, reply = (json.loads(Path(path).read_bytes()) for path in paths)
        if "proof" not in reply:
            return 2, 'The reply has no proof. Ask /tour for one with "proof":true.'
        is_proved = holds(request, reply["proof"])
    except Unreadable as error:
        return 2, str(error)
    except (OSError, LookupError, ValueError, TypeError, AttributeError) as error:
        return 2, f"These are no request with width and height and its reply: {error!r}."
    return (0, "The proof holds: there is no tour.") if is_proved else (1, "The proof does not hold.")


if __name__ == "__main__":
    status, verdict = main(sys.argv[1:])
    print(verdict, file=sys.stderr if status else sys.stdout)
    sys.exit(status)
