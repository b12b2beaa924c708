openapi: 3.1.0
info:
  title: knight-tour
  version: 0.1.0
  license: { name: MIT, identifier: MIT }
  description: |
    A knight's tour, or a proof that there is none, for any board.

    `x` is the column from the left and `y` the row from the top, both from 0. Steps count from 1.
    A body is read as JSON whatever its `Content-Type` says. Every reply has an `X-Request-Id`.
    Later releases may add fields, codes and reasons, so allow for ones that you don't know.

    Every error is `application/problem+json`, with a `detail` that says what to change.

    | `code` | Status | Meaning |
    |---|---|---|
    | `invalid_request` | 400 | The request is malformed or contradicts itself. `field` names the place. |
    | `too_large` | 400, 413 | It is past a limit. `detail` gives the limit and the way round it. |
    | `not_found` | 404 | There is no such route. |
    | `method_not_allowed` | 405 | The route does not take this method. |
    | `request_timeout` | 408 | The body came too slowly. |
    | `no_tour` | 422 | It is **proved** that there is no tour. `reason` says how. |
    | `internal` | 500 | A bug. It is logged, and the service goes on. |
    | `overloaded` | 503 | Try again after `Retry-After` seconds. |
    | `timeout` | 504 | The time ran out, which says nothing about whether a tour exists. |
servers:
  - url: /
tags:
  - { name: tours, description: Questions about a puzzle }
  - { name: service, description: For operators }

paths:
  /tour:
    post:
      tags: [tours]
      operationId: findTour
      summary: One tour, or why there is none
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TourRequest" }
            examples:
              small:
                summary: A tour from a corner
                value: { width: 3, height: 4, start: a4, include: [algebraic, board] }
              page:
                summary: A page of a huge tour
                value: { width: 1000000, height: 1000000, include: [moves], offset: 500000000000, limit: 2 }
              text:
                summary: A shaped board, as text
                value: { layout: ["1..", ".#.", "..."], format: text }
              csv:
                summary: The first moves, as CSV
                value: { width: 5, height: 5, start: e1, format: csv, limit: 2 }
              parity:
                summary: A board with no closed tour
                value: { width: 7, height: 7, closed: true }
              illegal:
                summary: A game with an illegal move
                value: { width: 8, height: 8, prefix: [a1, b3, b4] }
      responses:
        "200": { $ref: "#/components/responses/Tour" }
        "400": { $ref: "#/components/responses/Invalid" }
        "408": { $ref: "#/components/responses/SlowBody" }
        "413": { $ref: "#/components/responses/LargeBody" }
        "422": { $ref: "#/components/responses/NoTour" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Overloaded" }
        "504": { $ref: "#/components/responses/Timeout" }
    get:
      tags: [tours]
      operationId: linkToTour
      summary: The same, as a link or an image
      description: |
        The fields of `POST /tour`, but for `clues`. A square is `4,4` or `e4`. A list is a repeated
        parameter, or one with spaces between its items. Replies carry `ETag` and `Cache-Control`.
      parameters:
        - { name: width, in: query, schema: { $ref: "#/components/schemas/Side" }, example: 8 }
        - { name: height, in: query, schema: { $ref: "#/components/schemas/Side" }, example: 8 }
        - { name: start, in: query, schema: { type: string }, example: e4 }
        - { name: end, in: query, schema: { type: string } }
        - { name: closed, in: query, schema: { type: boolean } }
        - { name: blocked, in: query, schema: { type: array, items: { type: string } } }
        - { name: prefix, in: query, schema: { type: array, items: { type: string } } }
        - { name: layout, in: query, schema: { type: string }, description: With line breaks between the rows. }
        - { name: piece, in: query, schema: { type: string }, description: "A name, or leaps such as `0,3 2,2`." }
        - { name: timeout_ms, in: query, schema: { type: integer, minimum: 1 } }
        - { name: algorithm, in: query, schema: { $ref: "#/components/schemas/Algorithm" } }
        - { name: move_order, in: query, schema: { type: array, items: { type: string } }, description: "Each as `dx,dy`." }
        - { name: seed, in: query, schema: { $ref: "#/components/schemas/Seed" } }
        - { name: format, in: query, schema: { $ref: "#/components/schemas/Format" }, example: svg }
        - { name: include, in: query, schema: { type: array, items: { $ref: "#/components/schemas/Part" } } }
        - { name: offset, in: query, schema: { type: integer, minimum: 0 } }
        - { name: limit, in: query, schema: { type: integer, minimum: 1 } }
        - { name: window, in: query, schema: { type: string }, description: "`x,y,width,height`." }
        - { name: animate, in: query, schema: { type: boolean } }
      responses:
        "200": { $ref: "#/components/responses/Tour" }
        "304": { description: "`If-None-Match` names this reply's `ETag`." }
        "400": { $ref: "#/components/responses/Invalid" }
        "422": { $ref: "#/components/responses/NoTour" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Overloaded" }
        "504": { $ref: "#/components/responses/Timeout" }

  /hint:
    post:
      tags: [tours]
      operationId: getHint
      summary: Which next squares can still be finished
      description: For up to 2,500 squares. With no start, it splits all open squares as starts.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Puzzle" }
            examples:
              opening: { value: { width: 3, height: 4, prefix: [a4] } }
      responses:
        "200":
          description: The next squares, row by row. A lost position is not solved and has no winning square.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Hint" }
              examples:
                opening: { value: { winning: [{ x: 1, "y": 2 }], losing: [{ x: 2, "y": 1 }], solved: false, undo: 0 } }
        "400": { $ref: "#/components/responses/Invalid" }
        "408": { $ref: "#/components/responses/SlowBody" }
        "413": { $ref: "#/components/responses/LargeBody" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Overloaded" }
        "504": { $ref: "#/components/responses/Timeout" }

  /verify:
    post:
      tags: [tours]
      operationId: verifyTour
      summary: Whether a tour is right, or its first fault
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/VerifyRequest" }
            examples:
              right: { value: { board: [[1, 4, 7], [6, null, 2], [3, 8, 5]] } }
              wrong: { value: { width: 3, height: 4, moves: [[0, 0], [1, 2], [1, 1]] } }
      responses:
        "200":
          description: The verdict.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Verdict" }
              examples:
                right: { value: { valid: true, closed: true, length: 8, blocked: 1 } }
                wrong:
                  value:
                    valid: false
                    fault: { code: illegal_move, detail: "Step 3, (1,1), is not one move from (1,2).", step: 3, square: { x: 1, "y": 1 } }
        "400": { $ref: "#/components/responses/Invalid" }
        "408": { $ref: "#/components/responses/SlowBody" }
        "413": { $ref: "#/components/responses/LargeBody" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Overloaded" }
        "504": { $ref: "#/components/responses/Timeout" }

  /count:
    post:
      tags: [tours]
      operationId: countTours
      summary: How many tours there are
      description: For up to 2,500 squares. A count is exact or is not given; one out of reach is a 504, or `too_large`.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Puzzle" }
            examples:
              corner: { value: { width: 5, height: 5, start: a1 } }
              cycles: { value: { width: 6, height: 6, closed: true } }
      responses:
        "200":
          description: The count.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Count" }
              examples:
                corner: { value: { count: "304" } }
                cycles: { value: { count: "710064", cycles: "9862" } }
        "400": { $ref: "#/components/responses/Invalid" }
        "408": { $ref: "#/components/responses/SlowBody" }
        "413": { $ref: "#/components/responses/LargeBody" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Overloaded" }
        "504": { $ref: "#/components/responses/Timeout" }

  /tours:
    post:
      tags: [tours]
      operationId: listTours
      summary: The tours in backtracking order, a batch at a time
      description: For up to 2,500 squares. Running out of time is a 504, never a short batch.
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ToursRequest" }
            examples:
              unique: { value: { layout: ["1..", ".#2", "..."], include: [board], max_tours: 1 } }
      responses:
        "200":
          description: The batch, which is empty if there is no tour.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Batch" }
              examples:
                unique:
                  value:
                    tours:
                      - { width: 3, height: 3, start: { x: 0, "y": 0 }, end: { x: 1, "y": 2 }, closed: true, length: 8, board: [[1, 4, 7], [6, null, 2], [3, 8, 5]] }
                    complete: true
        "400": { $ref: "#/components/responses/Invalid" }
        "408": { $ref: "#/components/responses/SlowBody" }
        "413": { $ref: "#/components/responses/LargeBody" }
        "500": { $ref: "#/components/responses/Internal" }
        "503": { $ref: "#/components/responses/Overloaded" }
        "504": { $ref: "#/components/responses/Timeout" }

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
              example: { status: ok, version: 0.1.0 }

  /metrics:
    get:
      tags: [service]
      operationId: getMetrics
      summary: Metrics for Prometheus
      responses:
        "200":
          description: Requests, solve times, the queue and held memory.
          content:
            text/plain:
              schema: { type: string }
              example: |
                tour_requests_total{route="/tour",outcome="ok"} 12
                tour_queue_depth 0
            application/openmetrics-text:
              schema: { type: string }

components:
  responses:
    Tour:
      description: A tour. Within one release, a request always gets the same bytes.
      headers:
        Server-Timing: { schema: { type: string }, description: "`solve;dur=` and the milliseconds." }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Tour" }
          examples:
            small:
              value:
                width: 3
                height: 4
                start: { x: 0, "y": 0 }
                end: { x: 1, "y": 0 }
                closed: false
                length: 12
                board: [[1, 12, 3], [4, 9, 6], [7, 2, 11], [10, 5, 8]]
                algebraic: [a4, b2, c4, a3, b1, c3, a2, c1, b3, a1, c2, b4]
            page:
              value:
                width: 1000000
                height: 1000000
                start: { x: 0, "y": 0 }
                end: { x: 0, "y": 11 }
                closed: false
                length: 1000000000000
                offset: 500000000000
                tour_id: "6b40467f4a4ae7f9"
                moves: [{ x: 999986, "y": 999994 }, { x: 999984, "y": 999993 }]
        text/plain:
          schema: { type: string }
          examples:
            text: { value: "1 4 7\n6 # 2\n3 8 5\n" }
        text/csv:
          schema: { type: string }
          examples:
            csv: { value: "step,x,y,square,dx,dy\n1,4,4,e1,,\n2,3,2,d3,-1,-2\n" }
        image/svg+xml:
          schema: { type: string }
          example: <svg xmlns="http://www.w3.org/2000/svg" role="img" …><title>An open tour of the 8×8 board, …</title>…</svg>
    NoTour:
      description: It is proved that there is no tour.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/NoTour" }
          examples:
            parity:
              value:
                type: /docs#no_tour
                title: No tour exists
                status: 422
                code: no_tour
                detail: Every move changes colour, and the board has 24 light and 25 dark squares (a1 is dark). A closed tour needs as many of each.
                reason: parity
                light: 24
                dark: 25
    Invalid:
      description: "`invalid_request` or `too_large`."
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          examples:
            illegal:
              value: { type: /docs#invalid_request, title: Invalid request, status: 400, code: invalid_request, detail: "The piece can't move from b3 to b4.", field: "prefix[2]" }
    SlowBody:
      description: The body came too slowly.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example: { type: /docs#request_timeout, title: Request too slow, status: 408, code: request_timeout, detail: "The body did not arrive within 10000 ms. Send it sooner, or send less." }
    LargeBody:
      description: The body is too large.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example: { type: /docs#too_large, title: Too large, status: 413, code: too_large, detail: "The body may be at most 8388608 bytes. Write squares as [x,y], and holes as a layout." }
    Internal:
      description: A bug.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example: { type: /docs#internal, title: Internal error, status: 500, code: internal, detail: This is a bug in the service. Please report it with the request and its X-Request-Id. }
    Overloaded:
      description: The service has no room for this request now.
      headers:
        Retry-After: { required: true, schema: { type: integer }, description: Seconds to wait. }
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example: { type: /docs#overloaded, title: Overloaded, status: 503, code: overloaded, detail: "Every worker is busy, and the queue is full. Try again in a moment." }
    Timeout:
      description: The time ran out. A tour may or may not exist.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
          example: { type: /docs#timeout, title: Out of time, status: 504, code: timeout, detail: "The time limit of 10000 ms ran out, which says nothing about whether a tour exists. Allow more time, or fix more of the tour." }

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
      description: '`{"x":4,"y":7}`, `[4,7]`, or `"e1"` as in chess: a1 is bottom left, and the files after z are aa, ab, ….'
      oneOf:
        - $ref: "#/components/schemas/Square"
        - $ref: "#/components/schemas/Pair"
        - { type: string, pattern: "^[A-Za-z]+[0-9]+$" }
    Squares: { type: array, items: { $ref: "#/components/schemas/AnySquare" } }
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
      items: { type: array, items: { type: [integer, "null"] } }
    Algorithm:
      description: |
        `backtracking` gives the tour that plain recursive backtracking finds first, in every release,
        for up to 2,500 squares. So does `auto`, the default, up to 25 squares without a seed.
      type: string
      enum: [auto, backtracking]
    MoveOrder:
      description: All the piece's moves as `[dx,dy]`, in the order that backtracking tries. By default descending.
      type: array
      items: { $ref: "#/components/schemas/Pair" }
      maxItems: 32
    Seed:
      description: Picks one of many irregular tours. Neither uniform nor cryptographic, and not for backtracking.
      type: integer
      minimum: 0
      maximum: 9007199254740991
    Format: { type: string, enum: [json, text, csv, svg], description: By default `json`. }
    Part: { type: string, enum: [moves, board, deltas, algebraic, indices] }
    Include:
      description: For JSON. By default `moves` and `board`; `[]` only asks whether there is a tour.
      type: array
      items: { $ref: "#/components/schemas/Part" }

    Puzzle:
      description: Give `width` and `height`, or a `layout`. A field that the route does not know is invalid.
      type: object
      properties:
        width: { $ref: "#/components/schemas/Side" }
        height: { $ref: "#/components/schemas/Side" }
        start: { $ref: "#/components/schemas/AnySquare" }
        end: { $ref: "#/components/schemas/AnySquare" }
        closed: { type: boolean, description: "If true, the last square must be one move from the first." }
        blocked: { $ref: "#/components/schemas/Squares", description: Squares left out. The piece may jump over them. }
        prefix: { $ref: "#/components/schemas/Squares", description: "The moves played so far, from step 1." }
        clues:
          description: Squares whose step is given, on a board of up to 2,500 squares.
          type: array
          items: { $ref: "#/components/schemas/Clue" }
        layout:
          description: The board as text or as rows. `.` is an open square, `#` a blocked one, and a number a clue.
          oneOf:
            - { type: string }
            - { type: array, items: { type: string } }
        piece:
          description: "`knight` (the default), `camel`, `giraffe`, `zebra`, `antelope`, or leaps, each made in all its directions."
          oneOf:
            - { type: string, examples: [knight, camel, giraffe, zebra, antelope] }
            - { type: array, items: { $ref: "#/components/schemas/Pair" }, minItems: 1, maxItems: 4 }
        timeout_ms: { type: integer, minimum: 1, description: "A limit below the server's, waiting included." }
    TourRequest:
      allOf:
        - $ref: "#/components/schemas/Puzzle"
        - type: object
          properties:
            algorithm: { $ref: "#/components/schemas/Algorithm" }
            move_order: { $ref: "#/components/schemas/MoveOrder" }
            seed: { $ref: "#/components/schemas/Seed" }
            format: { $ref: "#/components/schemas/Format" }
            include: { $ref: "#/components/schemas/Include" }
            offset: { type: integer, minimum: 0, description: "For JSON and CSV: where a page of the lists begins." }
            limit: { type: integer, minimum: 1, description: "For JSON and CSV: the length of that page." }
            window: { $ref: "#/components/schemas/Window" }
            animate: { type: boolean, description: "For SVG: draw the tour move by move." }
    VerifyRequest:
      description: The puzzle with `moves`, `board` or both. An unpaged `/tour` reply with its `board` will do; add its `piece`, if any.
      allOf:
        - $ref: "#/components/schemas/Puzzle"
        - type: object
          properties:
            moves: { $ref: "#/components/schemas/Squares", description: "A whole list may repeat its first square, which claims `closed`." }
            board: { $ref: "#/components/schemas/Board", description: "Counts from 0 or 1, gives the size, and blocks its null squares." }
    ToursRequest:
      allOf:
        - $ref: "#/components/schemas/Puzzle"
        - type: object
          properties:
            move_order: { $ref: "#/components/schemas/MoveOrder" }
            include: { $ref: "#/components/schemas/Include" }
            max_tours: { type: integer, minimum: 1, maximum: 10000, description: By default 10. }
            after: { $ref: "#/components/schemas/Squares", description: "The `moves` of the last tour seen, to go on from there." }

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
        offset: { type: integer, format: int64 }
        window: { $ref: "#/components/schemas/Window" }
        tour_id: { type: string, description: "On a page or a window: equal for all parts of one tour." }
        moves: { type: array, items: { $ref: "#/components/schemas/Square" } }
        board: { $ref: "#/components/schemas/Board" }
        deltas: { type: array, items: { $ref: "#/components/schemas/Delta" }, description: From each move to the next. }
        algebraic: { type: array, items: { type: string } }
        indices: { type: array, items: { type: integer, format: int64 }, description: "`y*width+x`." }
    Hint:
      type: object
      required: [winning, losing, solved]
      properties:
        winning: { type: array, items: { $ref: "#/components/schemas/Square" } }
        losing: { type: array, items: { $ref: "#/components/schemas/Square" } }
        solved: { type: boolean, description: The prefix is already a whole solution. }
    Verdict:
      type: object
      required: [valid]
      properties:
        valid: { type: boolean }
        closed: { type: boolean }
        length: { type: integer }
        fault: { $ref: "#/components/schemas/Fault" }
    Fault:
      type: object
      required: [code, detail]
      properties:
        code:
          type: string
          description: "`repeated_step`, `missing_step`, `off_board`, `repeated_square`, `illegal_move`, `incomplete` or `unmet_condition`."
        detail: { type: string }
        step: { type: integer }
        square: { $ref: "#/components/schemas/Square" }
    Count:
      type: object
      required: [count]
      properties:
        count: { type: string, pattern: "^[0-9]+$", description: How many different `moves` lists solve the puzzle. }
        cycles: { type: string, pattern: "^[0-9]+$", description: "For a closed puzzle with no end, prefix or clues: ignoring start and direction." }
    Batch:
      type: object
      required: [tours, complete]
      properties:
        tours: { type: array, items: { $ref: "#/components/schemas/Tour" } }
        complete: { type: boolean, description: No later tour exists. }
    Health:
      type: object
      required: [status, version]
      properties:
        status: { type: string }
        version: { type: string }
    Problem:
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: { type: string, format: uri-reference }
        title: { type: string }
        status: { type: integer }
        code: { type: string, description: One of the codes in the table of errors. }
        detail: { type: string }
        field: { type: string, description: "The place at fault, such as `prefix[3]`." }
    NoTour:
      allOf:
        - $ref: "#/components/schemas/Problem"
        - type: object
          required: [reason]
          properties:
            reason: { type: string, description: "`parity`, `board_shape`, `unreachable`, `dead_end` or `exhausted`." }
            light: { type: integer, format: int64, description: "For `parity`: the open light squares." }
            dark: { type: integer, format: int64, description: "For `parity`: the open dark squares. a1 is dark." }
            squares:
              description: "For `unreachable` and `dead_end`: squares that show it."
              type: array
              items: { $ref: "#/components/schemas/Square" }
              maxItems: 16
