"""Times the service against OR-Tools CP-SAT on the same generated puzzles, and compares verdicts.

    cargo build --profile dist && cargo bench --bench slowest
    pip install ortools && python3 benches/cp_sat.py target/tmp/*.sample.jsonl

CP-SAT gets the natural model, AddCircuit, and one worker. Only its solving is timed, while the
service's time includes HTTP and JSON. Puzzles with clues, waypoints, a symmetry or a hint are left out.
"""

import json
import statistics
import subprocess
import sys
import time
from http.client import HTTPConnection
from itertools import pairwise
from pathlib import Path
from typing import Any

from ortools.sat.python import cp_model

LIMIT_SECONDS = 2


def cp_sat(puzzle: dict[str, Any]) -> tuple[bool | None, float]:
    """Whether there is a tour, if it can tell in time, and the seconds that it took."""
    board = [(x, y) for y in range(puzzle["height"]) for x in range(puzzle["width"])]
    blocked = {(x, y) for x, y in puzzle["blocked"]}
    node = {square: i for i, square in enumerate(s for s in board if s not in blocked)}
    moves = {(i * a, j * b) for leap in puzzle["piece"] for a, b in (leap, leap[::-1]) for i in (1, -1) for j in (1, -1)}
    arcs = [(node[x, y], node[x + dx, y + dy]) for x, y in node for dx, dy in moves if (x + dx, y + dy) in node]
    played = [node[x, y] for x, y in puzzle["prefix"] or [puzzle["start"]] * bool(puzzle["start"])]
    if not puzzle["closed"]:
        # One more node joins the end to the start.
        arcs += [(len(node), first) for first in played[:1] or node.values()]
        arcs += [(last, len(node)) for last in ([node[puzzle["end"][0], puzzle["end"][1]]] if puzzle["end"] else node.values())]
    model = cp_model.CpModel()
    chosen = {arc: model.new_bool_var("") for arc in arcs}
    # A loop that is never chosen makes a square with no move count as well.
    loops = [(i, i, model.new_constant(0)) for i in node.values()]
    model.add_circuit([(a, b, variable) for (a, b), variable in chosen.items()] + loops)
    model.add_bool_and([chosen[move] for move in pairwise(played)])
    solver = cp_model.CpSolver()
    solver.parameters.num_workers, solver.parameters.max_time_in_seconds = 1, LIMIT_SECONDS
    status = solver.solve(model)
    return None if status == cp_model.UNKNOWN else status != cp_model.INFEASIBLE, solver.wall_time


def main() -> None:
    puzzles = [json.loads(line) for path in sys.argv[1:] for line in Path(path).read_text(encoding="utf-8").splitlines()]
    puzzles = [p for p in puzzles if not (p["clues"] or p["waypoints"] or "algorithm" in p or "symmetry" in p) and p["width"] * p["height"] <= 1600]
    with subprocess.Popen(["target/dist/knight-tour", "--port=0"], stdout=subprocess.PIPE, text=True) as service:
        assert service.stdout
        link, ratios, late = HTTPConnection(json.loads(service.stdout.readline())["address"]), [], 0
        try:
            for puzzle in puzzles:
                link.request("GET", "/health")
                link.getresponse().read()
                began = time.perf_counter()
                link.request("POST", "/tour", json.dumps(puzzle).encode())
                (reply := link.getresponse()).read()
                ours = time.perf_counter() - began
                verdict, theirs = cp_sat(puzzle)
                assert verdict is None or reply.status in (504, 200 if verdict else 422), puzzle
                ratios.append(theirs / ours)
                late += verdict is None
        finally:
            service.kill()
    print(f"{len(ratios)} puzzles. CP-SAT takes {statistics.median(ratios):.0f} times as long at the median,")
    print(f"and has no answer to {late} after {LIMIT_SECONDS} s. No verdicts differ.")


main()
