openapi: 3.1.0
info:
  title: knight-tour
  version: 0.4.0
  license: { name: MIT, identifier: MIT }
  description: |
    A knight's tour, or a proof that there is none, for any board.

    `x` is the column from the left and `y` the row from the top, both from 0. Steps count from 1.
    A body is read as JSON whatever its `Content-Type` says. Every reply has an `X-Request-Id`.
    Later releases may add fields, codes and reasons, so allow for ones that you don't know.

    `Accept` is ignored: the field `format` chooses the kind of reply.
    Each `GET` takes the fields of its `POST` as a query, `format` included, but for those that hold
    objects or grids. A list there is a repeated parameter, or one with spaces between its items.
    All routes but `/tour`, `/verify` and `/draw` take 2,500 squares at most.

    Every error is `application/problem+json`, with a `detail` that says what to change.

    | `code` | Status | Meaning |
    |---|---|---|
    | `invalid_request` | 400, 415 | The request is malformed or contradicts itself. `field` names the place. 415: the body is compressed. |
    | `too_large` | 400, 413 | It is past a limit. `detail` gives the limit and the way round it. |
    | `not_found` | 404 | There is no such route. |
    | `method_not_allowed` | 405 | The route does not take this method. |
    | `request_timeout` | 408 | The body came too slowly. |
    | `no_tour` | 422 | It is **proved** that there is no tour. `reason` says how. |
    | `internal` | 500 | A bug. It is logged, and the service goes on. |
    | `overloaded` | 503 | There is no room, or the time went in waiting. Try again after `Retry-After` seconds. |
    | `timeout` | 504 | The time ran out, which says nothing about whether a tour exists. Do not retry. |
servers:
  - url: .
security: []
tags:
  - { name: questions, description: Questions about a puzzle }
  - { name: links, description: "The same, as links that can be cached" }
  - { name: service, description: For operators }

paths:
  /tour:
    post:
      tags: [questions]
      operationId: findTour
      summary: One tour, or why there is none
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TourRequest" }
            examples:
              small: { value: { width: 3, height: 4, start: a4, include: [algebraic, board] } }
              page: { value: { width: 1000000, height: 1000000, include: [moves], offset: 500000000000, limit: 2 } }
              parity: { value: { width: 7, height: 7, closed: true } }
              proof: { value: { width: 4, height: 4, start: a1, proof: true } }
              illegal: { value: { width: 8, height: 8, prefix: [a1, b3, b4] } }
      responses:
        "200": { $ref: "#/components/responses/Tour" }
        "400": { $ref: "#/components/responses/Invalid" }
        "422": { $ref: "#/components/responses/NoTour" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [links]
      operationId: findTourByLink
      summary: One tour, or why there is none
      parameters:
        - { $ref: "#/components/parameters/width" }
        - { $ref: "#/components/parameters/height" }
        - { $ref: "#/components/parameters/start" }
        - { $ref: "#/components/parameters/end" }
        - { $ref: "#/components/parameters/closed" }
        - { $ref: "#/components/parameters/blocked" }
        - { $ref: "#/components/parameters/prefix" }
        - { $ref: "#/components/parameters/layout" }
        - { $ref: "#/components/parameters/hole_marks" }
        - { $ref: "#/components/parameters/numbers" }
        - { $ref: "#/components/parameters/piece" }
        - { $ref: "#/components/parameters/wrap" }
        - { $ref: "#/components/parameters/walls" }
        - { $ref: "#/components/parameters/waypoints" }
        - { $ref: "#/components/parameters/chess_names" }
        - { $ref: "#/components/parameters/timeout_ms" }
        - { $ref: "#/components/parameters/algorithm" }
        - { $ref: "#/components/parameters/move_order" }
        - { $ref: "#/components/parameters/seed" }
        - { $ref: "#/components/parameters/symmetry" }
        - { $ref: "#/components/parameters/proof" }
        - { $ref: "#/components/parameters/include" }
        - { $ref: "#/components/parameters/offset" }
        - { $ref: "#/components/parameters/limit" }
        - { $ref: "#/components/parameters/window" }
        - { $ref: "#/components/parameters/format" }
        - { $ref: "#/components/parameters/theme" }
        - { $ref: "#/components/parameters/show" }
        - { $ref: "#/components/parameters/animate" }
        - { $ref: "#/components/parameters/pixels" }
      responses:
        "200": { $ref: "#/components/responses/Tour" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/Invalid" }
        "422": { $ref: "#/components/responses/NoTour" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }

  /hint:
    post:
      tags: [questions]
      operationId: getHint
      summary: Which next squares can still be finished
      description: "With no start, it splits all open squares as starts. A `prefix` that breaks `end` or a clue is a lost position."
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Puzzle" }
            examples:
              opening: { value: { width: 3, height: 4, prefix: [a4] } }
      responses:
        "200": { $ref: "#/components/responses/Hint" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [links]
      operationId: getHintByLink
      summary: Which next squares can still be finished
      parameters:
        - { $ref: "#/components/parameters/width" }
        - { $ref: "#/components/parameters/height" }
        - { $ref: "#/components/parameters/start" }
        - { $ref: "#/components/parameters/end" }
        - { $ref: "#/components/parameters/closed" }
        - { $ref: "#/components/parameters/blocked" }
        - { $ref: "#/components/parameters/prefix" }
        - { $ref: "#/components/parameters/layout" }
        - { $ref: "#/components/parameters/hole_marks" }
        - { $ref: "#/components/parameters/numbers" }
        - { $ref: "#/components/parameters/piece" }
        - { $ref: "#/components/parameters/wrap" }
        - { $ref: "#/components/parameters/walls" }
        - { $ref: "#/components/parameters/waypoints" }
        - { $ref: "#/components/parameters/chess_names" }
        - { $ref: "#/components/parameters/timeout_ms" }
      responses:
        "200": { $ref: "#/components/responses/Hint" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }

  /verify:
    post:
      tags: [questions]
      operationId: verifyTour
      summary: Whether a tour or a proof is right, or its first fault
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/VerifyRequest" }
            examples:
              right: { value: { board: [[1, 4, 7], [6, null, 2], [3, 8, 5]] } }
              printed: { value: { text: "(1,1) (2,3) (2,2)", width: 3, height: 4, count_from: 1 } }
              many: { value: { text: "1 4 7\n6 # 2\n3 8 5\n\n1 4 7\n6 # 2\n3 8 5", many: true } }
      responses:
        "200": { $ref: "#/components/responses/Verdict" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [links]
      operationId: verifyTourByLink
      summary: Whether a tour or a proof is right, or its first fault
      parameters:
        - { $ref: "#/components/parameters/width" }
        - { $ref: "#/components/parameters/height" }
        - { $ref: "#/components/parameters/start" }
        - { $ref: "#/components/parameters/end" }
        - { $ref: "#/components/parameters/closed" }
        - { $ref: "#/components/parameters/blocked" }
        - { $ref: "#/components/parameters/prefix" }
        - { $ref: "#/components/parameters/layout" }
        - { $ref: "#/components/parameters/hole_marks" }
        - { $ref: "#/components/parameters/numbers" }
        - { $ref: "#/components/parameters/piece" }
        - { $ref: "#/components/parameters/wrap" }
        - { $ref: "#/components/parameters/walls" }
        - { $ref: "#/components/parameters/waypoints" }
        - { $ref: "#/components/parameters/chess_names" }
        - { $ref: "#/components/parameters/timeout_ms" }
        - { $ref: "#/components/parameters/text" }
        - { $ref: "#/components/parameters/notation" }
        - { $ref: "#/components/parameters/count_from" }
        - { $ref: "#/components/parameters/lines" }
        - { $ref: "#/components/parameters/moves" }
        - { $ref: "#/components/parameters/algebraic" }
        - { $ref: "#/components/parameters/indices" }
        - { $ref: "#/components/parameters/symmetry" }
        - { $ref: "#/components/parameters/many" }
        - { $ref: "#/components/parameters/measures" }
      responses:
        "200": { $ref: "#/components/responses/Verdict" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }

  /count:
    post:
      tags: [questions]
      operationId: countTours
      summary: How many tours there are
      description: "A count is exact or is not given; one out of reach is `too_large`, or a 504."
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CountRequest" }
            examples:
              corner: { value: { width: 5, height: 5, start: a1 } }
              cycles: { value: { width: 6, height: 6, closed: true } }
      responses:
        "200": { $ref: "#/components/responses/Count" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [links]
      operationId: countToursByLink
      summary: How many tours there are
      parameters:
        - { $ref: "#/components/parameters/width" }
        - { $ref: "#/components/parameters/height" }
        - { $ref: "#/components/parameters/start" }
        - { $ref: "#/components/parameters/end" }
        - { $ref: "#/components/parameters/closed" }
        - { $ref: "#/components/parameters/blocked" }
        - { $ref: "#/components/parameters/prefix" }
        - { $ref: "#/components/parameters/layout" }
        - { $ref: "#/components/parameters/hole_marks" }
        - { $ref: "#/components/parameters/numbers" }
        - { $ref: "#/components/parameters/piece" }
        - { $ref: "#/components/parameters/wrap" }
        - { $ref: "#/components/parameters/walls" }
        - { $ref: "#/components/parameters/waypoints" }
        - { $ref: "#/components/parameters/chess_names" }
        - { $ref: "#/components/parameters/timeout_ms" }
        - { $ref: "#/components/parameters/symmetry" }
        - { $ref: "#/components/parameters/distinct" }
      responses:
        "200": { $ref: "#/components/responses/Count" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }

  /tours:
    post:
      tags: [questions]
      operationId: listTours
      summary: The tours in backtracking order, a batch at a time
      description: "Running out of time is a 504, never a short batch."
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ToursRequest" }
            examples:
              unique: { value: { layout: ["1..", ".#2", "..."], include: [board], max_tours: 1 } }
      responses:
        "200": { $ref: "#/components/responses/Batch" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [links]
      operationId: listToursByLink
      summary: The tours in backtracking order, a batch at a time
      parameters:
        - { $ref: "#/components/parameters/width" }
        - { $ref: "#/components/parameters/height" }
        - { $ref: "#/components/parameters/start" }
        - { $ref: "#/components/parameters/end" }
        - { $ref: "#/components/parameters/closed" }
        - { $ref: "#/components/parameters/blocked" }
        - { $ref: "#/components/parameters/prefix" }
        - { $ref: "#/components/parameters/layout" }
        - { $ref: "#/components/parameters/hole_marks" }
        - { $ref: "#/components/parameters/numbers" }
        - { $ref: "#/components/parameters/piece" }
        - { $ref: "#/components/parameters/wrap" }
        - { $ref: "#/components/parameters/walls" }
        - { $ref: "#/components/parameters/waypoints" }
        - { $ref: "#/components/parameters/chess_names" }
        - { $ref: "#/components/parameters/timeout_ms" }
        - { $ref: "#/components/parameters/move_order" }
        - { $ref: "#/components/parameters/include" }
        - { $ref: "#/components/parameters/max_tours" }
        - { $ref: "#/components/parameters/after" }
      responses:
        "200": { $ref: "#/components/responses/Batch" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }

  /best:
    post:
      tags: [questions]
      operationId: findBest
      summary: The tour with the fewest or the most turns, crossings or angles
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BestRequest" }
            examples:
              snake: { value: { width: 3, height: 2, piece: wazir, fewest: turns, include: [board] } }
      responses:
        "200": { $ref: "#/components/responses/Best" }
        "400": { $ref: "#/components/responses/Invalid" }
        "422": { $ref: "#/components/responses/NoTour" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [links]
      operationId: findBestByLink
      summary: The tour with the fewest or the most turns, crossings or angles
      parameters:
        - { $ref: "#/components/parameters/width" }
        - { $ref: "#/components/parameters/height" }
        - { $ref: "#/components/parameters/start" }
        - { $ref: "#/components/parameters/end" }
        - { $ref: "#/components/parameters/closed" }
        - { $ref: "#/components/parameters/blocked" }
        - { $ref: "#/components/parameters/layout" }
        - { $ref: "#/components/parameters/hole_marks" }
        - { $ref: "#/components/parameters/numbers" }
        - { $ref: "#/components/parameters/piece" }
        - { $ref: "#/components/parameters/walls" }
        - { $ref: "#/components/parameters/chess_names" }
        - { $ref: "#/components/parameters/timeout_ms" }
        - { $ref: "#/components/parameters/fewest" }
        - { $ref: "#/components/parameters/most" }
        - { $ref: "#/components/parameters/effort" }
        - { $ref: "#/components/parameters/seed" }
        - { $ref: "#/components/parameters/include" }
        - { $ref: "#/components/parameters/window" }
        - { $ref: "#/components/parameters/format" }
        - { $ref: "#/components/parameters/theme" }
        - { $ref: "#/components/parameters/show" }
        - { $ref: "#/components/parameters/animate" }
        - { $ref: "#/components/parameters/pixels" }
      responses:
        "200": { $ref: "#/components/responses/Best" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/Invalid" }
        "422": { $ref: "#/components/responses/NoTour" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }
  /longest:
    post:
      tags: [questions]
      operationId: findLongest
      summary: The longest path, where there may be no tour
      description: "It takes no waypoints, and no clue between the ends."
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LongestRequest" }
            examples:
              centre: { value: { width: 3, height: 3, start: a3, include: [board] } }
      responses:
        "200": { $ref: "#/components/responses/Longest" }
        "400": { $ref: "#/components/responses/Invalid" }
        "422": { $ref: "#/components/responses/NoTour" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [links]
      operationId: findLongestByLink
      summary: The longest path, where there may be no tour
      parameters:
        - { $ref: "#/components/parameters/width" }
        - { $ref: "#/components/parameters/height" }
        - { $ref: "#/components/parameters/start" }
        - { $ref: "#/components/parameters/end" }
        - { $ref: "#/components/parameters/closed" }
        - { $ref: "#/components/parameters/blocked" }
        - { $ref: "#/components/parameters/prefix" }
        - { $ref: "#/components/parameters/layout" }
        - { $ref: "#/components/parameters/hole_marks" }
        - { $ref: "#/components/parameters/numbers" }
        - { $ref: "#/components/parameters/piece" }
        - { $ref: "#/components/parameters/wrap" }
        - { $ref: "#/components/parameters/walls" }
        - { $ref: "#/components/parameters/waypoints" }
        - { $ref: "#/components/parameters/chess_names" }
        - { $ref: "#/components/parameters/timeout_ms" }
        - { $ref: "#/components/parameters/include" }
        - { $ref: "#/components/parameters/window" }
        - { $ref: "#/components/parameters/format" }
        - { $ref: "#/components/parameters/theme" }
        - { $ref: "#/components/parameters/show" }
        - { $ref: "#/components/parameters/animate" }
        - { $ref: "#/components/parameters/pixels" }
      responses:
        "200": { $ref: "#/components/responses/Longest" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/Invalid" }
        "422": { $ref: "#/components/responses/NoTour" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }

  /rate:
    post:
      tags: [questions]
      operationId: ratePuzzle
      summary: Whether a puzzle has one solution, how hard it is, and the next deduction
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/RateRequest" }
            examples:
              ring: { value: { layout: ["1..", ".#2", "..."] } }
      responses:
        "200": { $ref: "#/components/responses/Rating" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [links]
      operationId: ratePuzzleByLink
      summary: Whether a puzzle has one solution, how hard it is, and the next deduction
      parameters:
        - { $ref: "#/components/parameters/width" }
        - { $ref: "#/components/parameters/height" }
        - { $ref: "#/components/parameters/start" }
        - { $ref: "#/components/parameters/end" }
        - { $ref: "#/components/parameters/closed" }
        - { $ref: "#/components/parameters/blocked" }
        - { $ref: "#/components/parameters/prefix" }
        - { $ref: "#/components/parameters/layout" }
        - { $ref: "#/components/parameters/hole_marks" }
        - { $ref: "#/components/parameters/numbers" }
        - { $ref: "#/components/parameters/piece" }
        - { $ref: "#/components/parameters/wrap" }
        - { $ref: "#/components/parameters/walls" }
        - { $ref: "#/components/parameters/waypoints" }
        - { $ref: "#/components/parameters/chess_names" }
        - { $ref: "#/components/parameters/timeout_ms" }
        - { $ref: "#/components/parameters/steps" }
        - { $ref: "#/components/parameters/echo" }
      responses:
        "200": { $ref: "#/components/responses/Rating" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }

  /generate:
    post:
      tags: [questions]
      operationId: generatePuzzle
      summary: A new puzzle with exactly one solution
      description: "For up to 900 squares. It takes no waypoints, and an `order` or a `shape` no condition but `start`."
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GenerateRequest" }
            examples:
              daily: { value: { width: 4, height: 3, seed: "2027-01-01" } }
      responses:
        "200": { $ref: "#/components/responses/Level" }
        "400": { $ref: "#/components/responses/Invalid" }
        "422": { $ref: "#/components/responses/NoTour" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [links]
      operationId: generatePuzzleByLink
      summary: A new puzzle with exactly one solution
      parameters:
        - { $ref: "#/components/parameters/width" }
        - { $ref: "#/components/parameters/height" }
        - { $ref: "#/components/parameters/start" }
        - { $ref: "#/components/parameters/end" }
        - { $ref: "#/components/parameters/closed" }
        - { $ref: "#/components/parameters/blocked" }
        - { $ref: "#/components/parameters/prefix" }
        - { $ref: "#/components/parameters/layout" }
        - { $ref: "#/components/parameters/hole_marks" }
        - { $ref: "#/components/parameters/numbers" }
        - { $ref: "#/components/parameters/piece" }
        - { $ref: "#/components/parameters/wrap" }
        - { $ref: "#/components/parameters/walls" }
        - { $ref: "#/components/parameters/waypoints" }
        - { $ref: "#/components/parameters/chess_names" }
        - { $ref: "#/components/parameters/timeout_ms" }
        - { $ref: "#/components/parameters/kind" }
        - { $ref: "#/components/parameters/difficulty" }
        - { $ref: "#/components/parameters/seed" }
        - { $ref: "#/components/parameters/symmetry" }
        - { $ref: "#/components/parameters/min_clues" }
        - { $ref: "#/components/parameters/new_walls" }
        - { $ref: "#/components/parameters/steps" }
        - { $ref: "#/components/parameters/puzzle_format" }
        - { $ref: "#/components/parameters/window" }
        - { $ref: "#/components/parameters/theme" }
        - { $ref: "#/components/parameters/show" }
        - { $ref: "#/components/parameters/pixels" }
      responses:
        "200": { $ref: "#/components/responses/Level" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/Invalid" }
        "422": { $ref: "#/components/responses/NoTour" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }

  /trace:
    post:
      tags: [questions]
      operationId: traceProgram
      summary: What the textbook programs do, placement by placement
      description: "It takes no `end`, `prefix`, clues or waypoints. Without `start` it runs from each open square, takes no `offset` or `limit`, and gives only `starts`."
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TraceRequest" }
            examples:
              stuck: { value: { width: 3, height: 3, start: a3, algorithm: warnsdorff, limit: 2 } }
              starts: { value: { width: 2, height: 1, algorithm: warnsdorff } }
      responses:
        "200": { $ref: "#/components/responses/Trace" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [links]
      operationId: traceProgramByLink
      summary: What the textbook programs do, placement by placement
      parameters:
        - { $ref: "#/components/parameters/width" }
        - { $ref: "#/components/parameters/height" }
        - { $ref: "#/components/parameters/start" }
        - { $ref: "#/components/parameters/end" }
        - { $ref: "#/components/parameters/closed" }
        - { $ref: "#/components/parameters/blocked" }
        - { $ref: "#/components/parameters/prefix" }
        - { $ref: "#/components/parameters/layout" }
        - { $ref: "#/components/parameters/hole_marks" }
        - { $ref: "#/components/parameters/numbers" }
        - { $ref: "#/components/parameters/piece" }
        - { $ref: "#/components/parameters/wrap" }
        - { $ref: "#/components/parameters/walls" }
        - { $ref: "#/components/parameters/waypoints" }
        - { $ref: "#/components/parameters/chess_names" }
        - { $ref: "#/components/parameters/timeout_ms" }
        - { $ref: "#/components/parameters/program" }
        - { $ref: "#/components/parameters/move_order" }
        - { $ref: "#/components/parameters/max_placements" }
        - { $ref: "#/components/parameters/offset" }
        - { $ref: "#/components/parameters/limit" }
      responses:
        "200": { $ref: "#/components/responses/Trace" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }

  /draw:
    post:
      tags: [questions]
      operationId: drawPuzzle
      summary: A picture of any puzzle or path
      description: "It solves nothing. With a tour, whole or not, it marks the first fault and the missed squares."
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DrawRequest" }
            examples:
              stuck: { value: { width: 5, height: 5, text: "a1 b3 c5 c4" } }
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }
    get:
      tags: [links]
      operationId: drawPuzzleByLink
      summary: A picture of any puzzle or path
      parameters:
        - { $ref: "#/components/parameters/width" }
        - { $ref: "#/components/parameters/height" }
        - { $ref: "#/components/parameters/start" }
        - { $ref: "#/components/parameters/end" }
        - { $ref: "#/components/parameters/closed" }
        - { $ref: "#/components/parameters/blocked" }
        - { $ref: "#/components/parameters/prefix" }
        - { $ref: "#/components/parameters/layout" }
        - { $ref: "#/components/parameters/hole_marks" }
        - { $ref: "#/components/parameters/numbers" }
        - { $ref: "#/components/parameters/piece" }
        - { $ref: "#/components/parameters/wrap" }
        - { $ref: "#/components/parameters/walls" }
        - { $ref: "#/components/parameters/waypoints" }
        - { $ref: "#/components/parameters/chess_names" }
        - { $ref: "#/components/parameters/timeout_ms" }
        - { $ref: "#/components/parameters/text" }
        - { $ref: "#/components/parameters/notation" }
        - { $ref: "#/components/parameters/count_from" }
        - { $ref: "#/components/parameters/lines" }
        - { $ref: "#/components/parameters/many" }
        - { $ref: "#/components/parameters/moves" }
        - { $ref: "#/components/parameters/algebraic" }
        - { $ref: "#/components/parameters/indices" }
        - { $ref: "#/components/parameters/window" }
        - { $ref: "#/components/parameters/theme" }
        - { $ref: "#/components/parameters/show" }
        - { $ref: "#/components/parameters/animate" }
        - { $ref: "#/components/parameters/picture_format" }
        - { $ref: "#/components/parameters/pixels" }
      responses:
        "200": { $ref: "#/components/responses/Picture" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/Invalid" }
        "503": { $ref: "#/components/responses/Overloaded" }
        default: { $ref: "#/components/responses/Problem" }

  /health:
    get:
      tags: [service]
      operationId: getHealth
      summary: Whether the service is up
      responses:
        "200":
          description: It is.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
              example: { status: ok, version: 0.4.0 }
        "405": { $ref: "#/components/responses/Problem" }

  /metrics:
    get:
      tags: [service]
      operationId: getMetrics
      summary: Metrics for Prometheus
      responses:
        "200":
          description: Requests, solve times, the queue and held memory. Prometheus itself gets OpenMetrics, which it asks for.
          content:
            text/plain:
              schema: { type: string }
              example: |
                tour_requests_total{route="/tour",outcome="ok"} 12
                tour_queue_depth 0
        "405": { $ref: "#/components/responses/Problem" }

components:
  parameters:
    width: { name: width, in: query, schema: { $ref: "#/components/schemas/Side" }, example: 5 }
    height: { name: height, in: query, schema: { $ref: "#/components/schemas/Side" }, example: 5 }
    start: { name: start, in: query, schema: { type: string }, description: "`4,4` or `e4`." }
    end: { name: end, in: query, schema: { type: string } }
    closed: { name: closed, in: query, schema: { type: boolean } }
    blocked: { name: blocked, in: query, schema: { type: array, items: { type: string } } }
    prefix: { name: prefix, in: query, schema: { type: array, items: { type: string } } }
    layout: { name: layout, in: query, schema: { type: string }, description: "With line breaks between the rows." }
    hole_marks: { name: hole_marks, in: query, schema: { type: array, items: { type: string } } }
    numbers: { name: numbers, in: query, schema: { $ref: "#/components/schemas/Numbers" } }
    piece: { name: piece, in: query, schema: { type: string }, description: "A name, or leaps such as `0,3 2,2`." }
    wrap: { name: wrap, in: query, schema: { $ref: "#/components/schemas/Wrap" } }
    walls: { name: walls, in: query, schema: { type: array, items: { type: string } }, description: "Each as `a1-b3` or `0,7-1,5`." }
    waypoints: { name: waypoints, in: query, schema: { type: array, items: { type: string } } }
    chess_names: { name: chess_names, in: query, schema: { type: boolean } }
    timeout_ms: { name: timeout_ms, in: query, schema: { type: integer, format: int64, minimum: 1 } }
    algorithm: { name: algorithm, in: query, schema: { $ref: "#/components/schemas/Algorithm" } }
    program: { name: algorithm, in: query, schema: { $ref: "#/components/schemas/Program" } }
    move_order: { name: move_order, in: query, schema: { type: array, items: { type: string } }, description: "Each as `dx,dy`." }
    seed: { name: seed, in: query, schema: { type: string } }
    proof: { name: proof, in: query, schema: { type: boolean } }
    include: { name: include, in: query, schema: { type: array, items: { $ref: "#/components/schemas/Part" } } }
    offset: { name: offset, in: query, schema: { type: integer, format: int64, minimum: 0 } }
    limit: { name: limit, in: query, schema: { type: integer, format: int64, minimum: 1 } }
    window: { name: window, in: query, schema: { type: string }, description: "`x,y,width,height`." }
    text: { name: text, in: query, schema: { type: string }, example: a1 b3 c5 }
    notation: { name: notation, in: query, schema: { $ref: "#/components/schemas/Notation" } }
    count_from: { name: count_from, in: query, schema: { type: integer, minimum: 0, maximum: 1 } }
    lines: { name: lines, in: query, schema: { type: string }, description: "`first,last`: the lines of `text` to read, from 1." }
    moves: { name: moves, in: query, schema: { type: array, items: { type: string } } }
    algebraic: { name: algebraic, in: query, schema: { type: array, items: { type: string } } }
    indices: { name: indices, in: query, schema: { type: array, items: { type: integer, format: int64 } } }
    fewest: { name: fewest, in: query, schema: { $ref: "#/components/schemas/Measure" }, example: turns }
    most: { name: most, in: query, schema: { $ref: "#/components/schemas/Measure" } }
    effort: { name: effort, in: query, schema: { type: integer, minimum: 1, maximum: 1000 } }
    measures: { name: measures, in: query, schema: { type: boolean } }
    many: { name: many, in: query, schema: { type: boolean } }
    max_tours: { name: max_tours, in: query, schema: { type: integer, minimum: 1, maximum: 10000 } }
    after: { name: after, in: query, schema: { type: array, items: { type: string } } }
    difficulty: { name: difficulty, in: query, schema: { $ref: "#/components/schemas/WantedDifficulty" } }
    kind: { name: kind, in: query, schema: { $ref: "#/components/schemas/LevelKind" } }
    symmetry: { name: symmetry, in: query, schema: { $ref: "#/components/schemas/Symmetry" } }
    new_walls: { name: new_walls, in: query, schema: { type: integer, minimum: 0 } }
    min_clues: { name: min_clues, in: query, schema: { type: integer, minimum: 0 } }
    distinct: { name: distinct, in: query, schema: { type: boolean } }
    echo: { name: echo, in: query, schema: { type: boolean } }
    steps: { name: steps, in: query, schema: { type: boolean } }
    show: { name: show, in: query, schema: { type: array, items: { $ref: "#/components/schemas/Shown" } } }
    max_placements: { name: max_placements, in: query, schema: { type: integer, format: int64, minimum: 1 } }
    format: { name: format, in: query, schema: { $ref: "#/components/schemas/TourFormat" } }
    puzzle_format: { name: format, in: query, schema: { $ref: "#/components/schemas/LevelFormat" } }
    picture_format: { name: format, in: query, schema: { $ref: "#/components/schemas/PictureFormat" } }
    pixels: { name: pixels, in: query, schema: { type: integer, minimum: 16, maximum: 4096 } }
    theme: { name: theme, in: query, schema: { $ref: "#/components/schemas/Theme" } }
    animate: { name: animate, in: query, schema: { type: boolean } }

  responses:
    Tour:
      description: "A tour. Within one release, a request always gets the same bytes."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Tour" }
          examples:
            small:
              value: { width: 3, height: 4, start: { x: 0, "y": 0 }, end: { x: 1, "y": 0 }, closed: false, length: 12, board: [[1, 12, 3], [4, 9, 6], [7, 2, 11], [10, 5, 8]], algebraic: [a4, b2, c4, a3, b1, c3, a2, c1, b3, a1, c2, b4] }
            page:
              value: { width: 1000000, height: 1000000, start: { x: 0, "y": 0 }, end: { x: 0, "y": 11 }, closed: false, length: 1000000000000, offset: 500000000000, tour_id: "6b40467f4a4ae7f9", moves: [{ x: 999986, "y": 999994 }, { x: 999984, "y": 999993 }] }
        text/plain: { schema: { type: string } }
        text/csv: { schema: { type: string } }
        image/svg+xml: { schema: { type: string, format: binary } }
        image/png: { schema: { type: string, format: binary } }
    Hint:
      description: "The next squares, row by row. A lost position is not solved and has no winning square."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Hint" }
          examples:
            opening:
              value: { winning: [{ x: 1, "y": 2 }], losing: [{ x: 2, "y": 1 }], solved: false, undo: 0 }
    Verdict:
      description: "The verdict."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Verdict" }
          examples:
            right:
              value: { valid: true, closed: true, length: 8, blocked: 1 }
            printed:
              value: { valid: false, fault: { code: illegal_move, detail: "Step 3, (2,2), is not one move from (2,3).", step: 3, square: { x: 1, "y": 1 } }, read_as: { notation: xy, count_from: 1, width: 3, height: 4, lines: [1, 1], skipped: [] } }
            many:
              value: { valid: true, tours: 2, different: 1 }
    Count:
      description: "The count."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Count" }
          examples:
            corner:
              value: { count: "304" }
            cycles:
              value: { count: "710064", cycles: "9862" }
    Batch:
      description: "The batch, which is empty if there is no tour."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Batch" }
          examples:
            unique:
              value: { tours: [{ width: 3, height: 3, start: { x: 0, "y": 0 }, end: { x: 1, "y": 2 }, closed: true, length: 8, board: [[1, 4, 7], [6, null, 2], [3, 8, 5]] }], complete: true, read_as: { width: 3, height: 3, blocked: 1, clues: 2 } }
    Best:
      description: "The best tour that a fixed effort finds."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Best" }
          examples:
            snake:
              value: { width: 3, height: 2, start: { x: 0, "y": 0 }, end: { x: 0, "y": 1 }, closed: true, length: 6, piece: wazir, board: [[1, 2, 3], [6, 5, 4]], measures: { turns: 2, crossings: 0, acute: 0, right: 2, obtuse: 2 }, optimal: true }
        text/plain: { schema: { type: string } }
        text/csv: { schema: { type: string } }
        image/svg+xml: { schema: { type: string, format: binary } }
        image/png: { schema: { type: string, format: binary } }
    Longest:
      description: "The longest path found, and a proved bound."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Longest" }
          examples:
            centre:
              value: { width: 3, height: 3, start: { x: 0, "y": 0 }, end: { x: 1, "y": 2 }, closed: true, length: 8, board: [[1, 4, 7], [6, 0, 2], [3, 8, 5]], missed: [{ x: 1, "y": 1 }], bound: 8, optimal: true }
        text/plain: { schema: { type: string } }
        text/csv: { schema: { type: string } }
        image/svg+xml: { schema: { type: string, format: binary } }
        image/png: { schema: { type: string, format: binary } }
    Rating:
      description: "The rating."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Rating" }
          examples:
            ring:
              value: { solutions: one, boards: [[[1, 4, 7], [6, null, 2], [3, 8, 5]]], difficulty: easy, next: { x: 0, "y": 2, step: 3, rule: easy, detail: "a1 (0,2) is the only free square one move from 2, so it is 3.", squares: [{ x: 0, "y": 2 }, { x: 2, "y": 1 }] }, odds: "1", read_as: { width: 3, height: 3, blocked: 1, clues: 2 } }
    Level:
      description: "The puzzle and its solution."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Level" }
          examples:
            daily:
              value: { puzzle: { width: 4, height: 3, clues: [{ x: 3, "y": 1, step: 1 }, { x: 3, "y": 2, step: 8 }, { x: 0, "y": 1, step: 12 }] }, layout: " .  .  .  .\n12  .  .  1\n .  .  .  8\n", solution: [[5, 2, 7, 10], [12, 9, 4, 1], [3, 6, 11, 8]], difficulty: medium, odds: "4" }
        text/plain: { schema: { type: string } }
        image/svg+xml: { schema: { type: string, format: binary } }
        image/png: { schema: { type: string, format: binary } }
    Trace:
      description: "What the program did."
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Trace" }
          examples:
            stuck:
              value: { result: stuck, placements: 8, moves: [{ x: 0, "y": 0 }, { x: 2, "y": 1 }, { x: 0, "y": 2 }, { x: 1, "y": 0 }, { x: 2, "y": 2 }, { x: 0, "y": 1 }, { x: 2, "y": 0 }, { x: 1, "y": 2 }], events: [{ x: 0, "y": 0, step: 1 }, { x: 2, "y": 1, step: 2 }] }
            starts:
              value: { starts: [{ x: 0, "y": 0, result: stuck, placements: 1, has_tour: false }, { x: 1, "y": 0, result: stuck, placements: 1, has_tour: false }] }
    NoTour:
      description: "It is proved that there is no tour."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/NoTour" }
          examples:
            parity:
              value: { type: "/docs#no_tour", title: "No tour exists", status: 422, code: no_tour, detail: "Every move changes colour, and the board has 24 light and 25 dark squares (a1 is dark). A closed tour needs as many of each.", reason: parity, light: 24, dark: 25 }
            proof:
              value: { type: "/docs#no_tour", title: "No tour exists", status: 422, code: no_tour, detail: "A 4×4 board is too cramped for a tour from any start.", reason: board_shape, proof: [{ weights: [[-1, 0, 0, 0], [0, 1, 1, 0], [0, 1, 1, 0], [0, 0, 0, -1]], start: 0, end: 1 }] }
    Invalid:
      description: "`invalid_request` or `too_large`."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            illegal:
              value: { type: "/docs#invalid_request", title: "Invalid request", status: 400, code: invalid_request, detail: "The piece can't move from b3 to b4.", field: "prefix[2]" }
    Picture:
      description: "A picture, in the `format` that was asked for."
      content:
        image/svg+xml: { schema: { type: string, format: binary } }
        image/png: { schema: { type: string, format: binary } }
    NotModified:
      description: "`If-None-Match` names this reply's `ETag`."
    Overloaded:
      description: The service has no room for this request now. Try again.
      headers:
        Retry-After: { required: true, schema: { type: integer }, description: Seconds to wait. }
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } }
    Problem:
      description: Any other error in the table above. After a 504, a tour may or may not exist.
      content:
        application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } }

  schemas:
    Side: { type: integer, minimum: 1, maximum: 1000000 }
    Square:
      type: object
      required: [x, "y"]
      additionalProperties: false
      properties:
        x: { type: integer, description: "The column, from 0 at the left." }
        "y": { type: integer, description: "The row, from 0 at the top." }
    Pair: { type: array, items: { type: integer }, minItems: 2, maxItems: 2 }
    AnySquare:
      description: '`{"x":4,"y":7}`, `[4,7]`, `"4,7"`, or `"e1"` as in chess: a1 is bottom left, and the files after z are aa, ab, ….'
      oneOf:
        - $ref: "#/components/schemas/Square"
        - $ref: "#/components/schemas/Pair"
        - { type: string, pattern: "^([A-Za-z]+|[0-9]+,)[0-9]+$" }
    Clue:
      type: object
      required: [x, "y", step]
      additionalProperties: false
      properties:
        x: { type: integer }
        "y": { type: integer }
        step: { type: integer, minimum: 1 }
    Delta:
      type: object
      required: [dx, dy]
      properties:
        dx: { type: integer }
        dy: { type: integer }
    Window:
      description: A part of the board or of a picture. It must lie on the board.
      type: object
      required: [x, "y", width, height]
      additionalProperties: false
      properties:
        x: { type: integer, minimum: 0 }
        "y": { type: integer, minimum: 0 }
        width: { $ref: "#/components/schemas/Side" }
        height: { $ref: "#/components/schemas/Side" }
    Board:
      description: "`board[y][x]` is the step, or null on a blocked square."
      type: array
      items: { type: array, items: { type: [integer, "null"], format: int64 } }
    Algorithm:
      description: |
        `backtracking` gives the tour that plain recursive backtracking finds first, in every release,
        for up to 2,500 squares. So does `auto`, the default, up to 25 squares without a seed.
      type: string
      enum: [auto, backtracking]
    Program: { type: string, enum: [backtracking, warnsdorff, warnsdorff_backtracking], description: "By default `backtracking`." }
    Seed: { description: "A whole number, or any text to 128 bytes that does not read as a number. Neither uniform nor cryptographic.", oneOf: [{ type: integer, format: int64, minimum: 0, maximum: 9007199254740991 }, { type: string, maxLength: 128 }] }
    TourFormat: { type: string, enum: [json, text, csv, svg, png], description: "`text` is the numbered board, in the syntax of `layout`. `csv` is `step,x,y,square,dx,dy`, with lines that end in LF." }
    LevelFormat: { type: string, enum: [json, text, svg, png], description: "All but `json` give the blank puzzle." }
    PictureFormat: { type: string, enum: [svg, png] }
    Layout:
      description: "The board as a string, as a list of rows that are strings, or as a list of lists of numbers and marks. `.` is an open square, `#` a blocked one, `S` the start, `E` the end, and a number a clue. In a frame, a stroke between two cells is a wall."
      # Not oneOf, in which generated TypeScript would send a list of lists as {}.
      anyOf: [{ type: string }, { type: array, items: { type: string } }, { type: array, items: { type: array, items: {} } }]
    Piece:
      description: "`knight` (the default), `camel`, `giraffe`, `zebra`, `antelope`, `wazir`, `king`, `fiveleaper`, or a list of 1 to 4 leaps such as `[[0,3],[2,2]]`, each made in all its directions."
      anyOf: [{ type: string }, { type: array, items: { $ref: "#/components/schemas/Pair" }, minItems: 1, maxItems: 4 }]
    Part: { type: string, enum: [moves, board, deltas, algebraic, indices, measures] }
    Measure: { type: string, enum: [turns, crossings, acute, right, obtuse] }
    Wrap: { type: string, enum: [x, "y", xy], description: "Joins the left and right edges, the top and bottom, or both." }
    Numbers: { type: string, enum: [steps, order], description: "`order` reads the numbers of `layout` as waypoints, from `start` to `end`." }
    Notation: { type: string, enum: [grid, xy, row_col, chess, indices] }
    Theme: { type: string, enum: [screen, print], description: "`print` is black on white." }
    Shown: { type: string, enum: [path, numbers, coordinates, line] }
    Symmetry: { type: string, enum: [half_turn, quarter_turn, mirror_x, mirror_y], description: "With `mirror_x`, left and right change places. A tour has a symmetry if that maps its set of moves onto itself; a level, if its clues or holes have it." }
    LevelKind: { type: string, enum: [numbers, order, shape], description: "`numbers`, the default, gives steps; `order` gives waypoints, as in Zip; `shape` gives holes that leave one way to fill the board." }
    Odds: { type: string, pattern: "^[0-9]+$", description: "One player in so many finds the solution by choosing at random among the moves that break no condition at once." }
    WantedDifficulty: { type: string, enum: [easy, medium, hard], description: "By default `medium`." }
    Difficulty: { type: string, enum: [easy, medium, hard, expert] }
    Split:
      description: "Makes two cases of an undecided edge: first taken, then dropped."
      type: object
      required: [split]
      properties:
        split: { type: array, items: { anyOf: [{ $ref: "#/components/schemas/Square" }, { type: string, description: "`start`, `end`, or a name in chess." }] }, minItems: 2, maxItems: 2 }
    Weights:
      description: "Closes a case: even its cheapest spanning tree costs more than a tour."
      type: object
      required: [weights, start, end]
      properties:
        weights: { $ref: "#/components/schemas/Board" }
        start: { type: integer }
        end: { type: integer }
    ProofStep: { oneOf: [{ $ref: "#/components/schemas/Split" }, { $ref: "#/components/schemas/Weights" }] }

    Puzzle:
      description: "Give `width` and `height`, or a `layout`. A field that the route does not know is invalid."
      type: object
      properties:
        width: { $ref: "#/components/schemas/Side" }
        height: { $ref: "#/components/schemas/Side" }
        start: { $ref: "#/components/schemas/AnySquare" }
        end: { $ref: "#/components/schemas/AnySquare" }
        closed: { type: boolean, description: "If true, the last square must be one move from the first." }
        blocked: { type: [array, "null"], items: { $ref: "#/components/schemas/AnySquare" }, description: "Squares left out. The piece may jump over them." }
        prefix: { type: [array, "null"], items: { $ref: "#/components/schemas/AnySquare" }, description: "The moves played so far, from step 1." }
        clues: { type: [array, "null"], items: { $ref: "#/components/schemas/Clue" }, description: "Squares whose step is given, on a board of up to 2,500 squares." }
        layout: { $ref: "#/components/schemas/Layout" }
        piece: { $ref: "#/components/schemas/Piece" }
        hole_marks: { type: [array, "null"], items: { type: string }, description: "Which marks or numbers of a layout or a grid are blocked squares. One may be given without the list." }
        numbers: { $ref: "#/components/schemas/Numbers" }
        wrap: { $ref: "#/components/schemas/Wrap" }
        walls: { type: [array, "null"], items: { type: array, items: { $ref: "#/components/schemas/AnySquare" }, minItems: 2, maxItems: 2 }, description: "Pairs of squares between which the piece may not move." }
        waypoints: { type: [array, "null"], items: { $ref: "#/components/schemas/AnySquare" }, description: "Squares to meet in this order, on a board of up to 2,500 squares." }
        chess_names: { type: boolean, description: "Have messages name squares as in chess, even if no field does." }
        timeout_ms: { type: integer, format: int64, minimum: 1, description: "A limit below the server's, waiting included." }
    Paged:
      type: object
      properties:
        offset: { type: integer, format: int64, minimum: 0, description: "Where a page of the lists begins, from 0." }
        limit: { type: integer, format: int64, minimum: 1, description: "The length of that page." }
    Pictured:
      type: object
      properties:
        window: { $ref: "#/components/schemas/Window" }
        theme: { $ref: "#/components/schemas/Theme" }
        show: { type: [array, "null"], items: { $ref: "#/components/schemas/Shown" }, description: "For pictures: what they have; by default all. `numbers` takes up to 2,500 squares. `line` is the path alone, for a plotter, and goes with no other part." }
        pixels: { type: integer, minimum: 16, maximum: 4096, description: "For PNG: the longer side; 800 by default." }
    Animated:
      type: object
      properties:
        animate: { type: boolean, description: "For SVG: draw the path move by move." }
    TourView:
      allOf:
        - { $ref: "#/components/schemas/Pictured" }
        - { $ref: "#/components/schemas/Animated" }
        - type: object
          properties:
            format: { $ref: "#/components/schemas/TourFormat" }
            include: { type: [array, "null"], items: { $ref: "#/components/schemas/Part" }, description: "For JSON: by default `moves` and `board`; `[]` only asks whether there is a tour." }
    TourRequest:
      allOf:
        - { $ref: "#/components/schemas/Puzzle" }
        - { $ref: "#/components/schemas/Paged" }
        - { $ref: "#/components/schemas/TourView" }
        - type: object
          properties:
            algorithm: { $ref: "#/components/schemas/Algorithm" }
            move_order: { type: [array, "null"], items: { $ref: "#/components/schemas/Pair" }, maxItems: 32, description: "All the piece's moves as `[dx,dy]`, in the order to try. By default descending." }
            seed: { $ref: "#/components/schemas/Seed" }
            symmetry: { $ref: "#/components/schemas/Symmetry" }
            proof: { type: boolean, description: "A 422 then has a certificate. For up to 2,500 squares, no waypoints, and no clue between the ends." }
    Attempt:
      description: "The puzzle with a tour. A whole `/tour` reply with its `board` will do as it is."
      allOf:
        - { $ref: "#/components/schemas/Puzzle" }
        - type: object
          properties:
            text: { type: string, description: "A program's output: a grid of steps, or a list of squares." }
            notation: { $ref: "#/components/schemas/Notation" }
            count_from: { type: integer, minimum: 0, maximum: 1, description: "Where the numbers of `text` begin." }
            lines: { type: array, items: { type: integer, minimum: 1 }, minItems: 2, maxItems: 2, description: "The first and the last line of `text` to read, from 1." }
            moves: { type: [array, "null"], items: { $ref: "#/components/schemas/AnySquare" }, description: "A whole list may repeat its first square, which claims `closed`." }
            board: { type: [array, "null"], items: { type: array, items: { type: [integer, "null"], format: int64 } }, description: "Counts from 0 or 1, gives the size, and blocks its null squares unless `layout` or `blocked` is given. With `width` and `height`, null squares need one of those, `hole_marks` or a reply's `length`." }
            algebraic: { type: [array, "null"], items: { type: string }, description: "The tour, if no other field gives it." }
            indices: { type: [array, "null"], items: { type: integer, format: int64 }, description: "The tour, if no other field gives it." }
    VerifyRequest:
      allOf:
        - { $ref: "#/components/schemas/Attempt" }
        - type: object
          properties:
            symmetry: { $ref: "#/components/schemas/Symmetry" }
            many: { type: boolean, description: "Judge every tour in `text`." }
            measures: { type: boolean, description: "Measure a right tour. A reply's own `measures` count as true." }
            proof: { type: [array, "null"], items: { $ref: "#/components/schemas/ProofStep" }, description: "In place of a tour." }
    ToursRequest:
      allOf:
        - { $ref: "#/components/schemas/Puzzle" }
        - type: object
          properties:
            move_order: { type: [array, "null"], items: { $ref: "#/components/schemas/Pair" }, maxItems: 32, description: "All the piece's moves as `[dx,dy]`, in the order to try. By default descending." }
            include: { type: [array, "null"], items: { $ref: "#/components/schemas/Part" }, description: "By default `moves` and `board`; `[]` only asks whether there is a tour." }
            max_tours: { type: integer, minimum: 1, maximum: 10000, description: "By default 10." }
            after: { type: [array, "null"], items: { $ref: "#/components/schemas/AnySquare" }, description: "The `moves` of the last tour seen, to go on from there." }
    BestRequest:
      description: "Give `fewest` or `most`. The puzzle may have no `wrap`, and no condition but `start`, `end` and `closed`."
      allOf:
        - { $ref: "#/components/schemas/Puzzle" }
        - { $ref: "#/components/schemas/TourView" }
        - type: object
          properties:
            fewest: { $ref: "#/components/schemas/Measure" }
            most: { $ref: "#/components/schemas/Measure" }
            effort: { type: integer, minimum: 1, maximum: 1000, description: "Multiplies the work. At 1, the default, any board takes under 3 s." }
            seed: { $ref: "#/components/schemas/Seed" }
    LongestRequest:
      allOf:
        - { $ref: "#/components/schemas/Puzzle" }
        - { $ref: "#/components/schemas/TourView" }
    CountRequest:
      allOf:
        - { $ref: "#/components/schemas/Puzzle" }
        - type: object
          properties:
            symmetry: { $ref: "#/components/schemas/Symmetry" }
            distinct: { type: boolean, description: "Also count the tours up to turns and mirrors. It takes no `symmetry`, `wrap`, fixed step or waypoints." }
    RateRequest:
      allOf:
        - { $ref: "#/components/schemas/Puzzle" }
        - type: object
          properties:
            steps: { type: boolean, description: "Give every hint, on up to 900 squares." }
            echo: { type: boolean, description: "Add `puzzle`, which shows how a `layout` was read." }
    GenerateRequest:
      allOf:
        - { $ref: "#/components/schemas/Puzzle" }
        - { $ref: "#/components/schemas/Pictured" }
        - type: object
          properties:
            kind: { $ref: "#/components/schemas/LevelKind" }
            difficulty: { $ref: "#/components/schemas/WantedDifficulty" }
            symmetry: { $ref: "#/components/schemas/Symmetry" }
            min_clues: { type: integer, minimum: 0, description: "For `numbers` and `order`: the fewest clues to keep, ends included." }
            new_walls: { type: integer, minimum: 0, description: "For an `order` of a piece that moves to the squares beside it: how many walls to add, up to a third of the open squares." }
            steps: { type: boolean, description: "For JSON: give every hint." }
            format: { $ref: "#/components/schemas/LevelFormat" }
            seed: { $ref: "#/components/schemas/Seed" }
    TraceRequest:
      allOf:
        - { $ref: "#/components/schemas/Puzzle" }
        - type: object
          properties:
            algorithm: { $ref: "#/components/schemas/Program" }
            move_order: { type: [array, "null"], items: { $ref: "#/components/schemas/Pair" }, maxItems: 32, description: "All the piece's moves as `[dx,dy]`, in the order to try. By default descending." }
            max_placements: { type: integer, format: int64, minimum: 1, description: "Where to stop; 10,000,000 by default. With no `start` it is for each, and the default is divided among them." }
            offset: { type: integer, format: int64, minimum: 0, description: "Where the page of `events` begins." }
            limit: { type: integer, minimum: 1, maximum: 1000000, description: "Its length; 1,000 by default." }
    DrawRequest:
      allOf:
        - { $ref: "#/components/schemas/Attempt" }
        - { $ref: "#/components/schemas/Pictured" }
        - { $ref: "#/components/schemas/Animated" }
        - type: object
          properties:
            format: { $ref: "#/components/schemas/PictureFormat" }
            many: { type: boolean, description: "Of several tours in `text`, draw the first that is wrong, or else the first." }

    Tour:
      type: object
      required: [width, height, start, end, closed, length]
      properties:
        width: { type: integer }
        height: { type: integer }
        start: { $ref: "#/components/schemas/Square" }
        end: { $ref: "#/components/schemas/Square" }
        closed: { type: boolean, description: "Whether this tour closes, asked for or not." }
        length: { type: integer, format: int64 }
        piece: { $ref: "#/components/schemas/Piece" }
        wrap: { $ref: "#/components/schemas/Wrap" }
        walls: { type: array, items: { type: array, items: { $ref: "#/components/schemas/Square" }, minItems: 2, maxItems: 2 }, description: "With `board`, if there are any." }
        offset: { type: integer, format: int64 }
        window: { $ref: "#/components/schemas/Window" }
        tour_id: { type: string, description: "On a page or a window: equal for all parts of one tour." }
        moves: { type: array, items: { $ref: "#/components/schemas/Square" } }
        board: { $ref: "#/components/schemas/Board" }
        deltas: { type: array, items: { $ref: "#/components/schemas/Delta" }, description: From each move to the next. }
        algebraic: { type: array, items: { type: string } }
        indices: { type: array, items: { type: integer, format: int64 }, description: "`y*width+x`." }
        measures: { $ref: "#/components/schemas/Measures" }
    Measures:
      description: "Of the whole tour, with each move drawn as a straight line. The closing move counts only if `closed` was asked for."
      type: object
      required: [turns, crossings, acute, right, obtuse]
      properties:
        turns: { type: integer, description: "The squares where it does not go straight on." }
        crossings: { type: integer, format: int64, description: "The pairs of moves that cross in a point inside both." }
        acute: { type: integer }
        right: { type: integer }
        obtuse: { type: integer, description: "A straight line through a square is one." }
    Best:
      allOf:
        - { $ref: "#/components/schemas/Tour" }
        - type: object
          required: [optimal]
          properties:
            optimal: { type: boolean, description: "Whether it is proved that no tour is better." }
    Longest:
      allOf:
        - { $ref: "#/components/schemas/Tour" }
        - type: object
          required: [missed, bound, optimal]
          properties:
            missed: { type: array, items: { $ref: "#/components/schemas/Square" }, description: "The squares that it does not visit, row by row. They are 0 in `board`." }
            bound: { type: integer, description: "It is proved that no path is longer." }
            optimal: { type: boolean, description: "Whether `length` equals `bound`." }
    Hint:
      type: object
      required: [winning, losing, solved, undo]
      properties:
        winning: { type: array, items: { $ref: "#/components/schemas/Square" } }
        losing: { type: array, items: { $ref: "#/components/schemas/Square" } }
        solved: { type: boolean, description: "The prefix is already a whole solution." }
        undo: { type: [integer, "null"], description: "How many moves to take back before the tour can be finished; null if that never helps." }
        read_as: { $ref: "#/components/schemas/LayoutReadAs" }
    Verdict:
      type: object
      required: [valid]
      properties:
        valid: { type: boolean, description: "With `many`: whether each is a tour." }
        tours: { type: integer, description: "With `many`: how many there are." }
        different: { type: integer, description: "With `many`: how many there are without repeats." }
        tour: { type: integer, description: "With `many`: the first that is wrong, from 1. `fault` and `read_as` are its own." }
        closed: { type: boolean }
        length: { type: integer }
        blocked: { type: integer, description: "How many squares are left out, if any are." }
        measures: { $ref: "#/components/schemas/Measures" }
        fault: { $ref: "#/components/schemas/Fault" }
        read_as: { $ref: "#/components/schemas/ReadAs" }
    ReadAs:
      description: "How `text` was read."
      type: object
      required: [notation, count_from, width, height, lines, skipped]
      properties:
        notation: { $ref: "#/components/schemas/Notation" }
        count_from: { type: integer }
        width: { type: integer }
        height: { type: integer }
        lines: { type: array, items: { type: integer }, minItems: 2, maxItems: 2, description: "The first and the last line of the tour, from 1." }
        skipped: { type: array, items: { type: integer }, maxItems: 16, description: "The first other lines that hold a number or a square." }
    LayoutReadAs:
      description: "How `layout` was read."
      type: object
      required: [width, height, blocked, clues]
      properties:
        width: { type: integer }
        height: { type: integer }
        blocked: { type: integer, description: "How many of its squares are blocked." }
        clues: { type: integer, description: "How many have a number." }
        walls: { type: integer, description: "How many walls are drawn, if any are." }
    Fault:
      type: object
      required: [code, detail]
      properties:
        code: { type: string, description: "`repeated_step`, `missing_step`, `off_board`, `repeated_square`, `illegal_move`, `incomplete`, `unmet_condition` or `bad_proof`. More may come." }
        detail: { type: string }
        step: { type: integer }
        square: { $ref: "#/components/schemas/AnyPlace" }
    AnyPlace:
      description: "A square, which may lie far off the board."
      type: object
      required: [x, "y"]
      properties:
        x: { type: integer, format: int64 }
        "y": { type: integer, format: int64 }
    Count:
      type: object
      required: [count]
      properties:
        count: { type: string, pattern: "^[0-9]+$", description: How many different `moves` lists solve the puzzle. }
        cycles: { type: string, pattern: "^[0-9]+$", description: "For a closed puzzle with no end, prefix, clues or waypoints: ignoring start and direction." }
        distinct: { type: string, pattern: "^[0-9]+$", description: "If asked for: the sets of moves, where those count once that a turn or a mirror of the board maps onto each other." }
        read_as: { $ref: "#/components/schemas/LayoutReadAs" }
    Batch:
      type: object
      required: [tours, complete]
      properties:
        tours: { type: array, items: { $ref: "#/components/schemas/Tour" } }
        complete: { type: boolean, description: No later tour exists. }
        read_as: { $ref: "#/components/schemas/LayoutReadAs" }
    Rating:
      type: object
      required: [solutions, boards]
      properties:
        solutions: { type: string, enum: [none, one, many] }
        boards: { type: array, items: { $ref: "#/components/schemas/Board" }, maxItems: 2 }
        conflict: { type: array, items: { $ref: "#/components/schemas/Clue" }, description: "With `none`: clues that can't all hold, or `[]` if the clues are not to blame." }
        difficulty: { $ref: "#/components/schemas/Difficulty" }
        next: { $ref: "#/components/schemas/Deduction" }
        puzzle: { $ref: "#/components/schemas/Puzzle" }
        next_move: { $ref: "#/components/schemas/MoveDeduction" }
        odds: { $ref: "#/components/schemas/Odds" }
        steps: { $ref: "#/components/schemas/Walkthrough" }
        read_as: { $ref: "#/components/schemas/LayoutReadAs" }
    Deduction:
      description: "A step that follows first, by the easiest rule that places any."
      type: object
      required: [x, "y", step, rule, detail, squares]
      properties:
        x: { type: integer }
        "y": { type: integer }
        step: { type: integer }
        rule: { $ref: "#/components/schemas/Difficulty" }
        detail: { type: string, description: "The reason, in words." }
        squares: { type: array, items: { $ref: "#/components/schemas/Square" }, description: "Those that the reason speaks of." }
        chain: { type: array, items: { $ref: "#/components/schemas/Clue" }, description: "For a `hard` or an `expert` step: a wrong guess, and then what would follow from it." }
        other_chains: { type: array, items: { type: array, items: { $ref: "#/components/schemas/Clue" } }, description: "For an `expert` step: the chain of each other wrong guess, in order." }
    MoveDeduction:
      description: "With waypoints: a move that follows first. Its rule is the hardest that was needed on the way."
      type: object
      required: [move, rule, detail, squares]
      properties:
        move: { type: array, items: { $ref: "#/components/schemas/Square" }, minItems: 2, maxItems: 2 }
        rule: { $ref: "#/components/schemas/Difficulty" }
        detail: { type: string, description: "The reason, in words." }
        squares: { type: array, items: { $ref: "#/components/schemas/Square" }, description: "Those that the reason speaks of." }
        supposed: { type: array, items: { type: array, items: { $ref: "#/components/schemas/Square" }, minItems: 2, maxItems: 2 }, description: "The moves that the reason supposes, and those that they would force." }
    Walkthrough:
      description: "Every hint, in order: steps for a number puzzle, and moves for one with waypoints."
      type: array
      items: { oneOf: [{ $ref: "#/components/schemas/Deduction" }, { $ref: "#/components/schemas/MoveDeduction" }] }
    Level:
      type: object
      required: [puzzle, layout, solution, difficulty, odds]
      properties:
        puzzle: { $ref: "#/components/schemas/Puzzle" }
        layout: { type: string, description: "Its holes and clues as text, in a frame with its walls if they are all between squares that share a side. That of an `order` or a `shape` is to be read with `numbers: order`." }
        solution: { $ref: "#/components/schemas/Board" }
        difficulty: { $ref: "#/components/schemas/Difficulty" }
        odds: { $ref: "#/components/schemas/Odds" }
        steps: { $ref: "#/components/schemas/Walkthrough" }
    Trace:
      description: "With a `start`, it has all of these but `starts`. Without one, it has only that."
      type: object
      properties:
        starts: { type: array, items: { $ref: "#/components/schemas/StartTrace" }, description: "Row by row." }
        result: { $ref: "#/components/schemas/Ending" }
        placements: { type: integer, format: int64, description: "How often the piece was put on a square, the first time included." }
        moves: { type: array, items: { $ref: "#/components/schemas/Square" }, description: "The path at the last placement." }
        events: { type: array, items: { $ref: "#/components/schemas/Clue" }, description: "One page of the placements. A step that does not rise shows a backtrack." }
    Ending: { type: string, enum: [tour, stuck, no_tour, unfinished] }
    StartTrace:
      type: object
      required: [x, "y", result, placements, has_tour]
      properties:
        x: { type: integer }
        "y": { type: integer }
        result: { $ref: "#/components/schemas/Ending" }
        placements: { type: integer, format: int64 }
        has_tour: { type: boolean, description: "Whether there is a tour from this start, found or not." }
    Health:
      type: object
      required: [status, version]
      properties:
        status: { type: string }
        version: { type: string }
    Explained:
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: { type: string, format: "uri-reference" }
        title: { type: string }
        status: { type: integer }
        code: { type: string, description: "One of those in the table of errors. More may come." }
        detail: { type: string }
    Problem:
      allOf:
        - { $ref: "#/components/schemas/Explained" }
        - type: object
          properties:
            field: { type: string, description: "The place at fault, such as `prefix[3]`." }
            cause: { type: string, description: "Where `detail` ends with advice that names fields or another route: `detail` without it." }
            change: { type: array, items: { type: string }, description: "The fields that such advice is to change." }
    NoTour:
      allOf:
        - { $ref: "#/components/schemas/Explained" }
        - type: object
          required: [reason]
          properties:
            reason: { type: string, description: "`parity`, `board_shape`, `unreachable`, `dead_end`, `symmetry` or `exhausted`. More may come." }
            light: { type: integer, format: int64, description: "For `parity`: the open light squares." }
            dark: { type: integer, format: int64, description: "For `parity`: the open dark squares. a1 is dark." }
            squares: { type: array, items: { $ref: "#/components/schemas/Square" }, maxItems: 16, description: "Some of the squares that `detail` speaks of." }
            read_as: { $ref: "#/components/schemas/LayoutReadAs" }
            proof: { type: array, items: { $ref: "#/components/schemas/ProofStep" }, description: "The certificate, if it was asked for." }
