"""Calls the service through the Python client that openapi-generator makes of openapi.yaml."""

import sys

import openapi_client as api

client = api.ApiClient(api.Configuration(host=sys.argv[1]))
questions, links = api.QuestionsApi(client), api.LinksApi(client)
given = {"width": 5, "height": 5, "start": "a1"}

tour = questions.find_tour(api.TourRequest.from_dict(given))
assert tour.length == 25 and links.find_tour_by_link(**given) == tour
assert questions.count_tours(api.CountRequest.from_dict(given)).count == "304"
for layout in ("1..\n.#.\n...", ["1..", ".#.", "..."], [[1, 0, 0], [0, "#", 0], [0, 0, 0]]):
    assert questions.find_tour(api.TourRequest.from_dict({"layout": layout})).length == 8
assert questions.draw_puzzle(api.DrawRequest.from_dict(given)).startswith(b"<svg")
png = api.TourRequest.from_dict(given | {"format": "png"})
assert questions.find_tour_without_preload_content(png).read().startswith(b"\x89PNG")
print("openapi-generator's Python client works.")
