"""Calls every route through a client that is generated from openapi.yaml."""

import sys
from typing import TypeVar

from knight_tour_client import Client
from knight_tour_client import models as m
from knight_tour_client.api.links import find_tour_by_link
from knight_tour_client.api.questions import (
    count_tours,
    draw_puzzle,
    find_best,
    find_longest,
    find_tour,
    generate_puzzle,
    get_hint,
    list_tours,
    rate_puzzle,
    trace_program,
    verify_tour,
)
from knight_tour_client.api.service import get_health, get_metrics
from knight_tour_client.types import File

T = TypeVar("T")


def expect(kind: type[T], reply: object) -> T:
    assert isinstance(reply, kind), reply
    return reply


client = Client(sys.argv[1])
puzzle = m.Puzzle(width=5, height=5, start="a1")
given = puzzle.to_dict()

tour = expect(m.Tour, find_tour.sync(client=client, body=m.TourRequest(width=5, height=5)))
assert expect(m.Tour, find_tour_by_link.sync(client=client, width=5, height=5)) == tour
odd = m.TourRequest(width=5, height=5, closed=True, proof=True)
assert expect(m.NoTour, find_tour.sync(client=client, body=odd)).reason == "parity"
assert expect(m.Problem, find_tour.sync(client=client, body=m.TourRequest(width=5))).field == "height"

assert expect(m.Verdict, verify_tour.sync(client=client, body=m.VerifyRequest(board=tour.board))).valid
assert expect(m.Hint, get_hint.sync(client=client, body=puzzle)).undo == 0
assert expect(m.Count, count_tours.sync(client=client, body=m.CountRequest.from_dict(given))).count == "304"
assert len(expect(m.Batch, list_tours.sync(client=client, body=m.ToursRequest.from_dict(given))).tours) == 10
assert expect(m.Longest, find_longest.sync(client=client, body=m.LongestRequest.from_dict(given))).optimal
fewest = m.BestRequest.from_dict(given | {"fewest": "turns"})
assert expect(m.Best, find_best.sync(client=client, body=fewest)).optimal
run = expect(m.Trace, trace_program.sync(client=client, body=m.TraceRequest.from_dict(given)))
assert expect(int, run.placements) > 25
level = expect(m.Level, generate_puzzle.sync(client=client, body=m.GenerateRequest(width=5, height=5, seed="monday")))
with_steps = m.RateRequest.from_dict(level.puzzle.to_dict() | {"steps": True})
rating = expect(m.Rating, rate_puzzle.sync(client=client, body=with_steps))
assert rating.solutions == m.RatingSolutions.ONE and expect(list, rating.steps)[0] == rating.next_

assert expect(File, draw_puzzle.sync(client=client, body=m.DrawRequest.from_dict(given))).payload.read(4) == b"<svg"
png = m.DrawRequest.from_dict(tour.to_dict() | {"format": "png"})
assert expect(File, draw_puzzle.sync(client=client, body=png)).payload.read(4) == b"\x89PNG"
ring = m.TourRequest(layout=["1..", ".#.", "..."], piece=[[0, 1]])
assert expect(m.Tour, find_tour.sync(client=client, body=ring)).piece == "wazir"
assert expect(m.Health, get_health.sync(client=client)).status == "ok"
assert "tour_requests" in expect(str, get_metrics.sync(client=client))
print("The Python client works.")
