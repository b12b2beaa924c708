"""Holds the standalone checker in docs/ against the service at a URL, on good and spoilt proofs."""

import json
import pathlib
import random
import sys
import urllib.error
import urllib.request

sys.dont_write_bytecode = True
sys.path.append(str(pathlib.Path(__file__).parents[2] / "docs"))
from check_proof import PIECES, Unreadable, holds  # noqa: E402


def post(route, request):
    try:
        return json.load(urllib.request.urlopen(sys.argv[1] + route, json.dumps(request).encode()))
    except urllib.error.HTTPError as error:
        return json.load(error)


dice, checked, refused, splits = random.Random(1), 0, 0, 0
while checked < 400:
    width, height = dice.randint(3, 7), dice.randint(3, 7)
    squares = [{"x": x, "y": y} for x in range(width) for y in range(height)]
    start, end, *blocked = dice.sample(squares, dice.randint(2, 2 + len(squares) // 4))
    piece = dice.choice([[[1, 2]], [[0, 1]], [[0, 1], [1, 1]], [[2, 3]]])
    puzzle = {"width": width, "height": height, "blocked": blocked, "piece": piece}
    puzzle |= dice.sample([("start", start), ("end", end), ("closed", True), ("wrap", "x")], dice.randint(0, 2))
    if (proof := post("/tour", puzzle | {"proof": True}).get("proof")) is None:
        continue
    assert holds(puzzle, proof), puzzle
    split = [{"split": [start, "start"]}]
    lighter = [step if "split" in step else step | {"start": -9} for step in proof]
    for spoilt in (proof[:-1], lighter, split + proof, split + proof + proof):
        verdict = post("/verify", puzzle | {"proof": spoilt})["valid"]
        assert holds(puzzle, spoilt) == verdict, (puzzle, spoilt)
        refused, splits = refused + (not verdict), splits + (verdict and spoilt[:1] == split)
    checked += 1
for name in PIECES:
    for square in ("a1", "0,3", [0, 3], {"x": 0, "y": 3}):
        puzzle = {"width": 4, "height": 4, "piece": name, "blocked": ["a2", "b2", "b1"], "start": square}
        proof = post("/tour", puzzle | {"proof": True})["proof"]
        assert holds(puzzle, proof), puzzle
giraffe = {"width": 11, "height": 11, "piece": "giraffe", "proof": True, "format": "svg", "show": ["path"]}
proof = post("/tour", giraffe)["proof"]
assert holds(giraffe, proof) and not holds(giraffe | {"piece": "knight"}, proof)
try:
    holds({"layout": "..."}, [])
    raise AssertionError("an unknown field was ignored")
except Unreadable as error:
    assert "layout" in str(error)
assert refused > 50 and splits > 0
print(f"{checked} proofs hold, and {splits} made up with a split; both checkers refuse {refused} spoilt ones.")
