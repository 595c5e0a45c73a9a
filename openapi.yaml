openapi: 3.1.0
info:
  title: snakes-ladders
  description: |
    Solves, plays, analyzes, draws and generates Snakes and Ladders boards. The service keeps no state.

    Every failure is an `application/problem+json` document (RFC 9457) with a stable `code`, and every answer carries `x-request-id`. Bodies may be gzipped, and null in an optional field means absent.

    <details><summary>Limits</summary>

    | At most | Of |
    |---:|---|
    | 1000000000000000 | cells on a board |
    | 1000000000000000 | faces on a die |
    | 1000000 | jumps in one request |
    | 2500 | labels on a board |
    | 80 | characters in words.start or words.finish |
    | 2000 | characters in words.rules |
    | 2500 | special cells on a board |
    | 4000000 | cells in a matrix, moves or squares |
    | 1000 | pips in the highest roll of weighted or several dice |
    | 1000 | entry rolls |
    | 1000000 | cells to solve with several dice or a face of weight 0 |
    | 200000000 | cells x highest roll to solve with several dice or a face of weight 0 |
    | 1000000 | cells to solve with specials, entry_rolls, three_sixes, a snake on the last cell, climb or include |
    | 20000000 | cells x highest roll to solve with specials, entry_rolls, three_sixes, a snake on the last cell, climb or include |
    | 10000 | cells in a request whose shortest games are counted |
    | 200000 | throws, hops and distances listed in one answer |
    | 1000 | boards in a batch |
    | 4194304 | bytes of text to import |
    | 1000 | boards in a text to import |
    | 1000000 | cells to play on |
    | 10000 | throws in one call |
    | 10000 | cells to analyze |
    | 1000 | jumps and special moves to analyze or generate |
    | 200000 | cells x highest roll to analyze or generate |
    | 1000 | cells to analyze or generate under three_sixes |
    | 210000 | cells x ways for a turn to end, to analyze or generate under three_sixes |
    | 2500000000 | steps of work to solve a board again without each of its jumps |
    | 1000000000 | steps of work to choose the ladders to decline |
    | 10000 | rounds in which a game's turns are counted |
    | 250000 | positions of two tokens, for exact figures under bump |
    | 1500000 | moves between those positions |
    | 100 | different throws to give odds for |
    | 2500 | cells to draw |
    | 2500 | cells to generate |
    | 100 | pips in the highest roll of a generated board |

    </details>
  license:
    name: MIT
    identifier: MIT
  version: 0.4.0
servers:
- url: http://localhost:8080
  description: The default address
- url: .
  description: Wherever this spec was served from, even behind a path prefix
paths:
  /solve:
    post:
      tags:
      - boards
      summary: Find the fewest throws and an optimal path
      description: A board that cannot be won is an answer, not an error.
      operationId: solve
      parameters:
      - name: detail
        in: query
        description: '`steps` lists the path and each throw, `hops` adds each throw''s legs, `path` leaves out `steps`, and `count` leaves out both.'
        required: false
        schema:
          type: string
          default: steps
          enum:
          - steps
          - path
          - count
          - hops
      - name: climb
        in: query
        description: With `optional`, a token that lands at the foot of a ladder may stay there.
        required: false
        schema:
          type: string
          default: forced
          enum:
          - forced
          - optional
      - name: from
        in: query
        description: Solve for a token that is about to begin a turn on this cell, from 0 to `size`, and not for one on the start. It takes nothing on that cell.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000000000
          minimum: 0
      - name: include
        in: query
        description: 'More to answer with: `distances`, `games` for `shortest_games`, and `board`.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - distances
            - games
            - board
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Board'
            examples:
              A board of 30 cells:
                value:
                  ladders:
                  - - 3
                    - 22
                  - - 5
                    - 8
                  - - 11
                    - 26
                  - - 20
                    - 29
                  size: 30
                  snakes:
                  - - 27
                    - 1
                  - - 21
                    - 9
                  - - 17
                    - 4
                  - - 19
                    - 7
              Other rules:
                value:
                  cols: 10
                  jumps:
                  - - 4
                    - 14
                  - - 98
                    - 78
                  rows: 10
                  rules:
                    dice: 2
                    overshoot: bounce
                    start: 0
              Vast:
                value:
                  ladders:
                  - - 3
                    - 999999999999994
                  size: 1000000000000000
        required: true
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
              examples:
                A board of 30 cells:
                  value:
                    min_throws: 3
                    path:
                    - 1
                    - 22
                    - 26
                    - 30
                    solvable: true
                    steps:
                    - from: 1
                      landed: 3
                      roll: 2
                      to: 22
                      via: ladder
                    - from: 22
                      landed: 26
                      roll: 4
                      to: 26
                      via: null
                    - from: 26
                      landed: 30
                      roll: 4
                      to: 30
                      via: null
                    warnings: []
                Other rules:
                  value:
                    min_throws: 9
                    path:
                    - 0
                    - 14
                    - 26
                    - 38
                    - 50
                    - 62
                    - 74
                    - 84
                    - 92
                    - 100
                    solvable: true
                    steps:
                    - from: 0
                      landed: 4
                      roll: 4
                      to: 14
                      via: ladder
                    - from: 14
                      landed: 26
                      roll: 12
                      to: 26
                      via: null
                    - from: 26
                      landed: 38
                      roll: 12
                      to: 38
                      via: null
                    - from: 38
                      landed: 50
                      roll: 12
                      to: 50
                      via: null
                    - from: 50
                      landed: 62
                      roll: 12
                      to: 62
                      via: null
                    - from: 62
                      landed: 74
                      roll: 12
                      to: 74
                      via: null
                    - from: 74
                      landed: 84
                      roll: 10
                      to: 84
                      via: null
                    - from: 84
                      landed: 92
                      roll: 8
                      to: 92
                      via: null
                    - from: 92
                      landed: 100
                      roll: 8
                      to: 100
                      via: null
                    warnings: []
                Vast:
                  value:
                    min_throws: 2
                    path:
                    - 1
                    - 999999999999994
                    - 1000000000000000
                    solvable: true
                    steps:
                    - from: 1
                      landed: 3
                      roll: 2
                      to: 999999999999994
                      via: ladder
                    - from: 999999999999994
                      landed: 1000000000000000
                      roll: 6
                      to: 1000000000000000
                      via: null
                    warnings: []
        '400':
          description: '`malformed_json`, `invalid_query`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`payload_too_large`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`, `invalid_board`, `limit_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: '`deadline_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /solve/batch:
    post:
      tags:
      - boards
      summary: Solve many boards
      description: Each board gets a result or an error, in order, so a bad one spoils no other. The boards share one request's limits on jumps, on work and on what is listed.
      operationId: solve_batch
      parameters:
      - name: detail
        in: query
        description: '`steps` lists the path and each throw, `hops` adds each throw''s legs, `path` leaves out `steps`, and `count` leaves out both.'
        required: false
        schema:
          type: string
          default: steps
          enum:
          - steps
          - path
          - count
          - hops
      - name: climb
        in: query
        description: With `optional`, a token that lands at the foot of a ladder may stay there.
        required: false
        schema:
          type: string
          default: forced
          enum:
          - forced
          - optional
      - name: from
        in: query
        description: Solve for a token that is about to begin a turn on this cell, from 0 to `size`, and not for one on the start. It takes nothing on that cell.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000000000
          minimum: 0
      - name: include
        in: query
        description: 'More to answer with: `distances`, `games` for `shortest_games`, and `board`.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - distances
            - games
            - board
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Batch'
            examples:
              One good board and one bad:
                value:
                  boards:
                  - ladders:
                    - - 2
                      - 30
                    size: 30
                  - size: 30
                    snakes:
                    - - 9
                      - 21
        required: true
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchResults'
              examples:
                One good board and one bad:
                  value:
                    results:
                    - result:
                        min_throws: 1
                        path:
                        - 1
                        - 30
                        solvable: true
                        steps:
                        - from: 1
                          landed: 2
                          roll: 1
                          to: 30
                          via: ladder
                        warnings: []
                    - error:
                        code: invalid_board
                        detail: The board has 1 fault.
                        errors:
                        - code: snake_goes_up
                          detail: The snake from 9 to 21 goes up. Swap its ends, or list it under ladders.
                          pointer: /boards/1/snakes/0
                        request_id: example
                        status: 422
                        title: Invalid board
                        type: urn:snakes-ladders:invalid_board
        '400':
          description: '`malformed_json`, `invalid_query`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`payload_too_large`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`, `invalid_board`, `limit_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: '`deadline_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /analyze:
    post:
      tags:
      - boards
      summary: Give a board's exact statistics
      description: The figures come from the Markov chain, never from sampling.
      operationId: analyze
      parameters:
      - name: players
        in: query
        description: How many players `game` is about.
        required: false
        schema:
          type: integer
          default: 2
          maximum: 16
          minimum: 1
      - name: detail
        in: query
        description: '`summary` leaves out `distribution` and `tail`. `mean` also leaves out `mode`, the percentiles and `game`, which are most of the work.'
        required: false
        schema:
          type: string
          default: full
          enum:
          - full
          - mean
          - summary
      - name: include
        in: query
        description: 'More to answer with: `cells`, `effects` for each jump''s `mean_without`, and `turns` for the percentiles in `game`.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - cells
            - effects
            - turns
      - name: climb
        in: query
        description: With `optional`, the token always declines those ladders that would make its mean higher. Not under `three_sixes`, nor with `effects` in `include`.
        required: false
        schema:
          type: string
          default: forced
          enum:
          - forced
          - optional
      - name: within
        in: query
        description: 'Adds `over_within` to `game`, for this many turns of all players: up to 10,000 rounds.'
        required: false
        schema:
          type: integer
          maximum: 160000
          minimum: 0
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Board'
            examples:
              A board of 30 cells:
                value:
                  ladders:
                  - - 3
                    - 22
                  - - 5
                    - 8
                  - - 11
                    - 26
                  - - 20
                    - 29
                  size: 30
                  snakes:
                  - - 27
                    - 1
                  - - 21
                    - 9
                  - - 17
                    - 4
                  - - 19
                    - 7
              Tiny:
                value:
                  ladders:
                  - - 2
                    - 4
                  rules:
                    faces: 2
                    overshoot: win
                  size: 5
        required: true
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
              examples:
                Tiny:
                  value:
                    distribution:
                    - 0.0
                    - 0.0
                    - 0.75
                    - 0.25
                    finish_probability: 1.0
                    game:
                      mean_turns: 3.3125
                      players: 2
                      win_probability:
                      - 0.8125
                      - 0.1875
                    jumps:
                    - expected_uses: 0.5
                      from: 2
                      to: 4
                    mean: 2.25
                    median: 2
                    min_throws: 2
                    mode: 2
                    p90: 3
                    p99: 3
                    std_dev: 0.43301270189221774
                    tail: 0.0
                    traps: []
                    warnings: []
        '400':
          description: '`malformed_json`, `invalid_query`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`payload_too_large`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`, `invalid_board`, `limit_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: '`deadline_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /odds:
    post:
      tags:
      - boards
      summary: Give each player's chances, and rank the next throws
      description: The figures are exact, from the very point of the turn that `state` is at.
      operationId: odds
      parameters:
      - name: detail
        in: query
        description: '`hops` adds each throw''s legs.'
        required: false
        schema:
          type: string
          default: steps
          enum:
          - steps
          - hops
      - name: include
        in: query
        description: 'More to answer with: `estimate`, which also ranks the throws where the chances are not exact.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - estimate
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OddsRequest'
            examples:
              One cell to go:
                value:
                  board:
                    rules:
                      faces: 2
                    size: 5
                  state:
                    next: Ada
                    players:
                    - cell: 4
                      name: Ada
                    - cell: 4
                      name: Bo
        required: true
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
              examples:
                One cell to go:
                  value:
                    mean_turns: 2.0
                    next: Ada
                    players:
                    - cell: 4
                      mean_throws: 2.0
                      min_throws: 1
                      name: Ada
                      win_probability: 0.6666666666666666
                    - cell: 4
                      mean_throws: 2.0
                      min_throws: 1
                      name: Bo
                      win_probability: 0.3333333333333333
                    throws:
                    - chance: 0.5
                      from: 4
                      landed: 5
                      mean_throws: 0.0
                      min_throws: 0
                      roll: 1
                      to: 5
                      via: null
                      win_probability: 1.0
                    - chance: 0.5
                      from: 4
                      landed: 4
                      mean_throws: 2.0
                      min_throws: 1
                      roll: 2
                      to: 4
                      via: null
                      win_probability: 0.3333333333333333
                    warnings: []
        '400':
          description: '`malformed_json`, `invalid_query`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`payload_too_large`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`, `invalid_board`, `limit_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: '`deadline_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /play:
    post:
      tags:
      - boards
      summary: Play a game, whole or throw by throw
      description: 'Nothing is kept between calls: pass `state` back to go on. A throw depends only on the seed, its number and the dice, so a game in pieces equals the game whole.'
      operationId: play
      parameters:
      - name: detail
        in: query
        description: '`hops` adds each throw''s legs, and what the dice showed.'
        required: false
        schema:
          type: string
          default: steps
          enum:
          - steps
          - hops
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayRequest'
            examples:
              A whole game:
                value:
                  board:
                    ladders:
                    - - 3
                      - 22
                    size: 30
                    snakes:
                    - - 27
                      - 1
                  players:
                  - Ada
                  - Bo
                  seed: 7
              One more throw:
                value:
                  board:
                    ladders:
                    - - 3
                      - 22
                    size: 30
                  max_throws: 1
                  state:
                    next: Bo
                    players:
                    - cell: 22
                      name: Ada
                    - cell: 1
                      name: Bo
                    seed: 7
                    throws: 1
        required: true
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayResult'
              examples:
                One more throw:
                  value:
                    state:
                      next: Ada
                      players:
                      - cell: 22
                        name: Ada
                      - cell: 22
                        name: Bo
                      seed: 7
                      throws: 2
                    status: in_progress
                    steps:
                    - from: 1
                      landed: 3
                      player: Bo
                      roll: 2
                      to: 22
                      via: ladder
                    warnings: []
                    winner: null
        '400':
          description: '`malformed_json`, `invalid_query`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`payload_too_large`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`, `invalid_board`, `limit_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: '`deadline_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /render:
    post:
      tags:
      - boards
      summary: Draw a board
      description: A self-contained SVG, with no script and no outside resource.
      operationId: render
      parameters:
      - name: path
        in: query
        description: Whether to draw the optimal path, with its throws numbered.
        required: false
        schema:
          type: boolean
          default: true
      - name: tokens
        in: query
        description: The cell of each seat's token, for up to 16 seats.
        required: false
        schema:
          type: array
          items:
            type: integer
            maximum: 2500
            minimum: 0
      - name: shade
        in: query
        description: Colours the cells by this figure, with a legend. The limits on an analysis then apply too.
        required: false
        schema:
          type: string
          enum:
          - visits
          - mean
          - min_throws
      - name: paper
        in: query
        description: Makes the drawing one page of this size, with margins and the rules in words.
        required: false
        schema:
          type: string
          enum:
          - a4
          - letter
          - a3
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Board'
            examples:
              A board of 30 cells:
                value:
                  ladders:
                  - - 3
                    - 22
                  - - 5
                    - 8
                  - - 11
                    - 26
                  - - 20
                    - 29
                  size: 30
                  snakes:
                  - - 27
                    - 1
                  - - 21
                    - 9
                  - - 17
                    - 4
                  - - 19
                    - 7
        required: true
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
        '400':
          description: '`malformed_json`, `invalid_query`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`payload_too_large`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`, `invalid_board`, `limit_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: '`deadline_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /generate:
    post:
      tags:
      - boards
      summary: Make a new board
      description: The board has no traps, and passes `strict` if the kept jumps do. If a fixed budget of work does not reach the target, the answer is `target_not_reached`, with the best try as `closest`.
      operationId: generate
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Wishes'
            examples:
              A target:
                value:
                  ladder_count: 8
                  rules:
                    start: 0
                  seed: 7
                  size: 100
                  snake_count: 8
                  target:
                    mean: 40
                    mean_tolerance: 0.01
                    min_throws: 7
        required: true
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GeneratedBoard'
              examples:
                A target:
                  value:
                    board:
                      cols: 10
                      ladders:
                      - - 15
                        - 52
                      - - 23
                        - 40
                      - - 30
                        - 33
                      - - 36
                        - 65
                      - - 46
                        - 86
                      - - 61
                        - 79
                      - - 72
                        - 90
                      - - 82
                        - 99
                      rows: 10
                      rules:
                        start: 0
                      size: 100
                      snakes:
                      - - 35
                        - 5
                      - - 42
                        - 22
                      - - 50
                        - 32
                      - - 57
                        - 43
                      - - 87
                        - 47
                      - - 92
                        - 70
                      - - 94
                        - 49
                      - - 97
                        - 41
                    mean: 39.99500766710124
                    min_throws: 7
                    seed: 7
                    warnings: []
        '400':
          description: '`malformed_json`, `invalid_query`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`payload_too_large`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`, `invalid_board`, `limit_exceeded`, `target_not_reached`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: '`deadline_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /import:
    post:
      tags:
      - boards
      summary: Read boards from a spreadsheet or other text
      description: It reads a sheet's rows, a judge's input, a matrix, pairs of cells, and lists under the words snake and ladder. What it does not use is named in a warning. If it is not sure of a sheet's columns, it refuses with `unclear_columns` and proposes `roles`.
      operationId: import_boards
      parameters:
      - name: size
        in: query
        description: The number of cells, for a text that does not state it, or in place of what it states.
        required: false
        schema:
          type: integer
          format: int64
          maximum: 1000000000000000
          minimum: 2
      - name: roles
        in: query
        description: What each column of a sheet holds, by position. The text is then a sheet whatever its headings, and columns past the list are skipped.
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - from
            - to
            - by
            - turns
            - label
            - type
            - jump
            - skip
      - name: include
        in: query
        description: 'More to answer with, and to add to a 422: `table`.'
        required: false
        schema:
          type: array
          items:
            type: string
            enum:
            - table
      requestBody:
        content:
          text/plain:
            schema:
              type: string
            examples:
              A sheet:
                value: |-
                  Board size,30
                  Square,Type,Goes to,Caption
                  4,Ladder,18,Well done
                  9,Miss a turn,,
                  22,Snake,7,
          text/tab-separated-values:
            schema:
              type: string
              format: binary
        required: true
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedBoards'
              examples:
                A sheet:
                  value:
                    boards:
                    - cols: 6
                      labels:
                      - cell: 4
                        text: Well done
                      ladders:
                      - - 4
                        - 18
                      rows: 5
                      rules: {}
                      size: 30
                      snakes:
                      - - 22
                        - 7
                      specials:
                      - cell: 9
                        kind: miss
                    layout: sheet
                    warnings: []
        '400':
          description: '`malformed_json`, `invalid_query`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`request_timeout`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`payload_too_large`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: '`unsupported_media_type`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`invalid_request`, `invalid_board`, `limit_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '`internal`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '504':
          description: '`deadline_exceeded`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /:
    get:
      tags:
      - service
      summary: Name, version, routes and limits
      operationId: index
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Index'
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /healthz:
    get:
      tags:
      - service
      summary: Whether the process is alive
      operationId: health
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /readyz:
    get:
      tags:
      - service
      summary: Whether it wants traffic
      operationId: readiness
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          description: '`draining`'
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /metrics:
    get:
      tags:
      - service
      summary: Metrics for Prometheus, or as OpenMetrics if `Accept` asks for that
      operationId: metrics
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            text/plain:
              schema:
                type: string
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /openapi.yaml:
    get:
      tags:
      - service
      summary: This spec as YAML
      operationId: openapi_yaml
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/yaml:
              schema:
                anyOf:
                - type: string
                - {}
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /openapi.json:
    get:
      tags:
      - service
      summary: This spec as JSON
      operationId: openapi_json
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/json:
              schema:
                type: object
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /docs:
    get:
      tags:
      - service
      summary: Interactive documentation
      operationId: docs
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            text/html:
              schema:
                type: string
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /editor:
    get:
      tags:
      - service
      summary: A page for making and playing boards
      operationId: editor
      responses:
        '200':
          description: The answer.
          headers:
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            text/html:
              schema:
                type: string
        '503':
          description: '`overloaded`'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            x-request-id:
              $ref: '#/components/headers/x-request-id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
components:
  schemas:
    Analysis:
      type: object
      description: Exact figures for one token under random throws, and for a game of several players.
      required:
      - min_throws
      - traps
      - finish_probability
      - mean
      - std_dev
      - jumps
      - warnings
      properties:
        name:
          type: string
          description: The board's name, if it has one.
        min_throws:
          type:
          - integer
          - 'null'
          format: int64
          description: The fewest throws that win. Null if the board cannot be won.
          minimum: 0
        traps:
          type: array
          items:
            type: integer
            format: int64
            minimum: 0
          description: The cells, ascending, on which a token can begin a turn and from which it can never finish.
        finish_probability:
          type: number
          format: double
          description: 'The chance that a token ever finishes: 1 if there are no traps, else below 1.'
        mean:
          type:
          - number
          - 'null'
          format: double
          description: The mean number of throws to finish, to a relative 1e-9. Null if there are traps.
        std_dev:
          type:
          - number
          - 'null'
          format: double
          description: Its standard deviation. Null if there are traps.
        mode:
          type:
          - integer
          - 'null'
          description: The throw with the largest entry in `distribution`, the lowest on a tie. Null if all are 0.
          minimum: 0
        median:
          type:
          - integer
          - 'null'
          description: The first throw by which half of all games are over. Null if `distribution` ends sooner.
          minimum: 0
        p90:
          type:
          - integer
          - 'null'
          description: The same for 90% of games.
          minimum: 0
        p99:
          type:
          - integer
          - 'null'
          description: The same for 99% of games.
          minimum: 0
        game:
          oneOf:
          - $ref: '#/components/schemas/GameFigures'
            description: Null under `bump` for three or more players, or if a fixed budget of work cannot bring it within 1e-6.
          - type: 'null'
        jumps:
          type: array
          items:
            $ref: '#/components/schemas/JumpUse'
          description: Each jump as declared, by `from`.
        specials:
          type: array
          items:
            $ref: '#/components/schemas/SpecialUse'
          description: Each special cell, by `cell`. Only on a board that has any.
        cells:
          $ref: '#/components/schemas/CellFigures'
          description: With `include=cells`.
        distribution:
          type: array
          items:
            type: number
            format: double
          description: |-
            Entry `t` is the chance of finishing on exactly throw `t`. It ends when `tail` is under
            1e-9 of `finish_probability`, or at throw 10,000.
        tail:
          type: number
          format: double
          description: The chance of finishing later than `distribution` reaches.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      additionalProperties: true
    Batch:
      type: object
      description: Boards to solve.
      required:
      - boards
      properties:
        boards:
          type: array
          items:
            $ref: '#/components/schemas/Board'
          maxItems: 1000
      additionalProperties: false
    BatchEntry:
      type: object
      description: Either `result` or `error`, whose pointers start at `/boards/<index>`.
      properties:
        result:
          $ref: '#/components/schemas/Solution'
        error:
          $ref: '#/components/schemas/Problem'
      additionalProperties: true
    BatchResults:
      type: object
      description: One entry a board, in order.
      required:
      - results
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BatchEntry'
      additionalProperties: true
    Board:
      type: object
      description: |-
        A board. Cells are numbered 1 to `size` from the bottom left, rows alternating in direction.

        This is the canonical form. The service also reads:

        - a jump list as objects `[{"from": 3, "to": 22, "label": "Up"}]` (or `start` and `end`, a
          ladder's `bottom` and `top`, a snake's `head` and `tail`), as a map `{"3": 22}` or as a flat
          list `[3, 22, 5, 8]`;
        - `chutes` for `snakes`, `columns` for `cols`, and a cell or a size in quotes;
        - `description` and `$schema`, which are ignored;
        - `{"N": 2, "arr": [3, 22, 17, 4]}`: flat pairs, on 30 cells unless `size` says otherwise;
        - `{"matrix": [[-1, -1], [-1, 3]]}`: destinations, top row first, -1 for none;
        - `{"moves": [-1, 2, -1, -1]}`: one destination a cell, counting from 0;
        - `{"squares": [0, 1, 3, 3, 4]}`: entry `i` is where cell `i` leads.
      properties:
        name:
          type: string
          description: Repeated in JSON answers, and the title of a drawing.
          maxLength: 200
        size:
          type: integer
          format: int64
          description: The number of cells. `rows` and `cols` together may replace it.
          maximum: 1000000000000000
          minimum: 2
        rows:
          type: integer
          format: int64
          description: With `cols`, it must multiply to `size`.
          maximum: 1000000000000000
          minimum: 1
        cols:
          type: integer
          format: int64
          description: Cells in a row. Alone, it allows a part-filled top row. If absent, the square root of `size`, rounded up.
          maximum: 1000000000000000
          minimum: 1
        ladders:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Pair'
          description: Jumps that go up.
          maxItems: 1000000
        snakes:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Pair'
          description: Jumps that go down.
          maxItems: 1000000
        jumps:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Pair'
          description: Jumps that go either way.
          maxItems: 1000000
        specials:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Special'
          description: 'Special cells: at most one a cell, and none on the last cell or a jump''s start.'
          maxItems: 2500
        labels:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Label'
          description: Words for a drawing, at most one label a cell.
          maxItems: 2500
        words:
          $ref: '#/components/schemas/Words'
        rules:
          $ref: '#/components/schemas/Rules'
    CellFigures:
      type: object
      description: Lists with an entry for each cell from 0 to `size`.
      required:
      - visits
      - mean
      - min_throws
      properties:
        visits:
          type:
          - array
          - 'null'
          items:
            type: number
            format: double
          description: The throws made from it in one token's game, on average. Null if there are traps.
        mean:
          type: array
          items:
            type:
            - number
            - 'null'
            format: double
          description: |-
            The mean throws to finish for a token that begins a turn there. Null if it might not, or
            if the mean is too large for a double.
        min_throws:
          type: array
          items:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          description: The fewest throws to finish from there. Null if it cannot.
      additionalProperties: true
    Duplicates:
      type: string
      description: 'Two different jumps from one cell: `reject` the board (the default), or keep the `first` or the `last` with a warning, in the order `jumps`, `ladders`, `snakes`.'
      enum:
      - reject
      - first
      - last
    EntryMove:
      type: string
      description: 'What an entry roll does: `roll` (the default) moves by it, and `one` lands on cell 1.'
      enum:
      - roll
      - one
    Estimate:
      type: object
      description: Chances from simulated games. The same position always gives the same estimate.
      required:
      - games
      - win_probability
      - margin
      properties:
        games:
          type: integer
          format: int32
          description: How many games were played.
          minimum: 0
        win_probability:
          type: array
          items:
            type:
            - number
            - 'null'
            format: double
          description: |-
            For each player, the share of them in which they were the next to finish. Null if they are
            not racing. A game that does not end counts for no one.
        margin:
          type: number
          format: double
          description: The half-width of the widest 95% interval around those shares.
      additionalProperties: true
    Fault:
      type: object
      description: One thing to change in the request.
      required:
      - pointer
      - code
      - detail
      properties:
        pointer:
          type: string
          description: A JSON Pointer into the body as it was written; the parent, for a missing field.
        code:
          type: string
          description: 'A stable name for the kind of fault. More may be added to these: `wrong_type`, `bad_value`, `missing_field`, `repeated_field`, `unknown_field`, `conflicting_fields`, `wrong_length`, `bad_player`, `bad_roll`, `bad_state`, `impossible_wish`, `unreadable`, `unclear_columns`, `board_too_small`, `bad_grid`, `bad_start`, `bad_dice`, `bad_weights`, `bad_entry`, `bad_penalty`, `bad_special`, `off_board`, `jump_to_itself`, `jump_from_last_cell`, `ladder_goes_down`, `snake_goes_up`, `duplicate_jump`, `jump_cycle`, `strict_same_row`, `strict_shared_cell`, `strict_jump_on_start`, `limit_exceeded`.'
        detail:
          type: string
          description: What is wrong and what to do, for people.
        line:
          type:
          - integer
          - 'null'
          format: int32
          description: The line of the text, counted from 1. Only when importing, and if the fault has a place.
          minimum: 0
      additionalProperties: true
    GameFigures:
      type: object
      description: A game of several players, up to its first finisher.
      required:
      - players
      - win_probability
      - mean_turns
      properties:
        players:
          type: integer
          minimum: 0
        win_probability:
          type: array
          items:
            type: number
            format: double
          description: Each seat's chance of finishing first.
        mean_turns:
          type:
          - number
          - 'null'
          format: double
          description: |-
            All players' turns until the first finishes. Null if there are traps or, under `bump`, if the
            game might never end.
        median_turns:
          type:
          - integer
          - 'null'
          format: int64
          description: The turn by which half of all games are over. Null if 10,000 rounds do not get there.
          minimum: 0
        p90_turns:
          type:
          - integer
          - 'null'
          format: int64
          description: The same for 90% of games.
          minimum: 0
        p99_turns:
          type:
          - integer
          - 'null'
          format: int64
          description: The same for 99% of games.
          minimum: 0
        over_within:
          type: number
          format: double
          description: The chance that the game is over in at most `within` turns. Only with that parameter.
      additionalProperties: true
    GameState:
      type: object
      description: Where a game stands. Pass it back, with the same board, to go on.
      required:
      - players
      - next
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/Token'
          description: In turn order.
          maxItems: 16
        next:
          type: string
          description: Who throws next. Once the game is over, the winner.
          maxLength: 64
        throws:
          type: integer
          format: int64
          description: How many throws all players have made. If absent, 0.
          maximum: 9007199254740991
          minimum: 0
        seed:
          type:
          - integer
          - 'null'
          format: int64
          description: Null if the game has only had the caller's own rolls.
          maximum: 9007199254740991
          minimum: 0
        streak:
          type: integer
          format: int64
          description: 'Under `three_sixes`: the throws already made in this turn. If absent, 0.'
          maximum: 2
          minimum: 0
        turn_from:
          type: integer
          format: int64
          description: 'Under `three_sixes`: the cell on which `next` began this turn. If absent, their cell.'
          minimum: 0
        ranking:
          type:
          - array
          - 'null'
          items:
            type: string
            maxLength: 64
          description: 'Under `play_on`: the players whose place is settled, first place first. It may be left out while at most one has finished.'
          maxItems: 16
      additionalProperties: false
    GameStatus:
      type: string
      description: Under `play_on`, a game is `won` only once every place is settled.
      enum:
      - in_progress
      - won
    GeneratedBoard:
      type: object
      description: A new board, with its figures.
      required:
      - board
      - seed
      - min_throws
      - mean
      - warnings
      properties:
        board:
          $ref: '#/components/schemas/Board'
        seed:
          type: integer
          format: int64
          description: Send it with the same wishes to get this board again.
          minimum: 0
        min_throws:
          type: integer
          format: int64
          description: The fewest throws that win.
          minimum: 0
        mean:
          type: number
          format: double
          description: The mean number of throws to finish.
        game:
          oneOf:
          - $ref: '#/components/schemas/GameFigures'
            description: With any target for a game of several players. Null if that game is too long to work out.
          - type: 'null'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      additionalProperties: true
    Health:
      type: object
      description: A probe's answer.
      required:
      - status
      properties:
        status:
          type: string
          description: Always `ok`.
      additionalProperties: true
    Hop:
      type: object
      description: One straight part of a token's move.
      required:
      - via
      - to
      properties:
        via:
          $ref: '#/components/schemas/Leg'
        to:
          type: integer
          format: int64
          description: Where this part ends.
          minimum: 0
      additionalProperties: true
    ImportedBoards:
      type: object
      description: The boards in a text.
      required:
      - layout
      - boards
      - warnings
      properties:
        layout:
          type: string
          description: |-
            How the text was laid out: `json`, `matrix`, `sheet`, `pairs`, `counted` or `named`. More may
            be added.
        boards:
          type: array
          items:
            $ref: '#/components/schemas/Board'
          description: Each is valid and in its canonical form.
        table:
          oneOf:
          - $ref: '#/components/schemas/Table'
            description: With `include=table`. Null unless the text is a table.
          - type: 'null'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      additionalProperties: true
    Index:
      type: object
      description: What this service is and does.
      required:
      - name
      - version
      - routes
      - limits
      properties:
        name:
          type: string
        version:
          type: string
        routes:
          type: array
          items:
            type: string
          description: Each as a method and a path.
        limits:
          type: object
          description: The limits in force, by name.
          additionalProperties:
            type: integer
            format: int64
            minimum: 0
          propertyNames:
            type: string
      additionalProperties: true
    JumpUse:
      type: object
      description: How much a jump matters.
      required:
      - from
      - to
      - expected_uses
      properties:
        from:
          type: integer
          format: int64
          minimum: 0
        to:
          type: integer
          format: int64
          minimum: 0
        declined:
          type: boolean
          description: Whether the token stays at its foot. With `climb=optional`.
        expected_uses:
          type:
          - number
          - 'null'
          format: double
          description: How often a roll lands on `from` in one token's game, on average. Null if there are traps.
        mean_without:
          type:
          - number
          - 'null'
          format: double
          description: The board's mean without this jump. Null if that board has traps. With `include=effects`.
      additionalProperties: true
    Label:
      type: object
      description: Words that a drawing writes on a cell.
      required:
      - cell
      - text
      properties:
        cell:
          type: integer
          format: int64
          minimum: 1
        text:
          type: string
          description: Not empty.
          maxLength: 80
      additionalProperties: false
    Leg:
      type: string
      description: What moves the token. A bounce is a `roll` to the last cell and then the way back.
      enum:
      - roll
      - bounce
      - ladder
      - snake
      - penalty
      - move
      - restart
    Odds:
      type: object
      description: Everything about one position in a game.
      required:
      - players
      - next
      - mean_turns
      - throws
      - warnings
      properties:
        name:
          type: string
          description: The board's name, if it has one.
        players:
          type: array
          items:
            $ref: '#/components/schemas/PlayerOdds'
          description: In turn order.
        next:
          type: string
          description: Who throws next. Once the game is over, the winner.
        mean_turns:
          type:
          - number
          - 'null'
          format: double
          description: |-
            The turns until a racing player finishes, this one included. Null if one might never finish
            (under `bump`: if the game might never end), or if there are no win probabilities. 0 if the
            game is over.
        estimate:
          oneOf:
          - $ref: '#/components/schemas/Estimate'
            description: With `include=estimate`. Null if the exact chances are given, or the game is over.
          - type: 'null'
        throws:
          type: array
          items:
            $ref: '#/components/schemas/ThrowOdds'
          description: |-
            Each possible next throw, best first. Under `bump` with three or more racing, the order ignores
            bumping unless `include=estimate` is given.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      additionalProperties: true
    OddsRequest:
      type: object
      description: 'A position: that of a new game between `players`, or a `state` as `/play` gives it.'
      required:
      - board
      properties:
        board:
          $ref: '#/components/schemas/Board'
        players:
          type:
          - array
          - 'null'
          items:
            type: string
            maxLength: 64
          description: Distinct names of 1 to 64 characters, in turn order.
          maxItems: 16
        state:
          $ref: '#/components/schemas/GameState'
      additionalProperties: false
    Overshoot:
      type: string
      description: 'A roll past the last cell: `stay` (the default) moves nothing, `win` lands on the last cell, and `bounce` counts the rest backwards.'
      enum:
      - stay
      - win
      - bounce
    Pair:
      type: array
      items:
        type: integer
        format: int64
        minimum: 1
      description: 'A jump: the cell it starts on, then the cell it leads to.'
      maxItems: 2
      minItems: 2
    Penalty:
      type: string
      description: 'For a turn''s third throw, if it too would earn another: it is not moved, and the token stays (`void`), goes back to where the turn began (`undo`), or goes back to `start` (`restart`). As a rule, it needs `extra_turn` or `doubles`.'
      enum:
      - void
      - undo
      - restart
    PlayRequest:
      type: object
      description: A game to start, with `players`, or to go on with, with `state`.
      required:
      - board
      properties:
        board:
          $ref: '#/components/schemas/Board'
        players:
          type:
          - array
          - 'null'
          items:
            type: string
            maxLength: 64
          description: Distinct names of 1 to 64 characters, in turn order.
          maxItems: 16
        state:
          $ref: '#/components/schemas/GameState'
        join:
          type:
          - array
          - 'null'
          items:
            type: string
            maxLength: 64
          description: Names that take the last seats, on `start`. This is done first.
          maxItems: 16
        leave:
          type:
          - array
          - 'null'
          items:
            type: string
            maxLength: 64
          description: Players who give up. If that leaves one racing, the game is over. This is done second.
          maxItems: 16
        pass:
          type: string
          description: The name of `next`, whose turn then ends with no throw. This is done before any throw.
          maxLength: 64
        seed:
          type: integer
          format: int64
          description: Throws come from this seed. With no `seed`, `rolls` or `shown`, the seed in `state` is used, or else the service picks one.
          maximum: 9007199254740991
          minimum: 0
        rolls:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int64
            minimum: 0
          description: The caller's own throws, in place of `seed`. Not under `doubles`.
          maxItems: 10000
        shown:
          type:
          - array
          - 'null'
          items:
            type: array
            items:
              type: integer
              format: int64
              minimum: 1
            maxItems: 8
            minItems: 1
          description: The caller's own throws die by die, in place of `seed` or `rolls`.
          maxItems: 10000
        max_throws:
          type: integer
          format: int64
          description: 'Stop after this many throws: 1 is "roll once", and 0 only checks the state. If absent, the maximum.'
          maximum: 10000
          minimum: 0
      additionalProperties: false
    PlayResult:
      type: object
      description: The throws that one call made, and where they left the game.
      required:
      - status
      - winner
      - steps
      - state
      - warnings
      properties:
        name:
          type: string
          description: The board's name, if it has one.
        status:
          $ref: '#/components/schemas/GameStatus'
        winner:
          type:
          - string
          - 'null'
          description: The first to finish or, if all others have left, the one who stayed. Null until then.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
        state:
          $ref: '#/components/schemas/GameState'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      additionalProperties: true
    PlayerOdds:
      type: object
      description: A player, and how they stand.
      required:
      - win_probability
      - min_throws
      - mean_throws
      - name
      - cell
      properties:
        win_probability:
          type:
          - number
          - 'null'
          format: double
          description: |-
            The chance of being the next to finish, within 1e-6. Null if they have finished, the game is
            over, three or more tokens race under `bump`, or a fixed budget of work cannot get that close.
        min_throws:
          type:
          - integer
          - 'null'
          format: int64
          description: The fewest throws that finish, for the token alone. Null if it cannot.
          minimum: 0
        mean_throws:
          type:
          - number
          - 'null'
          format: double
          description: The mean throws to finish, for the token alone. Null if it might not.
        name:
          type: string
        cell:
          type: integer
          format: int64
          minimum: 0
      additionalProperties: true
    Problem:
      type: object
      description: Why a request failed (RFC 9457).
      required:
      - type
      - title
      - status
      - code
      - detail
      - request_id
      properties:
        type:
          type: string
          description: '`urn:snakes-ladders:` and the code.'
        title:
          type: string
        status:
          type: integer
          format: int32
          minimum: 0
        code:
          type: string
          description: 'A stable name for the kind of problem. More may be added to these: `malformed_json`, `invalid_query`, `not_found`, `method_not_allowed`, `request_timeout`, `payload_too_large`, `unsupported_media_type`, `invalid_request`, `invalid_board`, `limit_exceeded`, `target_not_reached`, `internal`, `overloaded`, `draining`, `deadline_exceeded`.'
        detail:
          type: string
          description: What happened, for people.
        request_id:
          type: string
          description: The same as the `x-request-id` header.
        errors:
          type: array
          items:
            $ref: '#/components/schemas/Fault'
          description: Up to 20 faults, in every 422 but `target_not_reached`.
        closest:
          $ref: '#/components/schemas/GeneratedBoard'
          description: The best try, in `target_not_reached`.
        table:
          oneOf:
          - $ref: '#/components/schemas/Table'
            description: In a 422 from `/import?include=table`. Null unless the text is a table.
          - type: 'null'
      additionalProperties: true
    Role:
      type: string
      description: 'What a column of a sheet holds: the row''s cell (`from`), where it leads (`to`) or both (`jump`), a distance (`by`), `turns` to miss, a `label`, an action in English (`type`), or nothing (`skip`).'
      enum:
      - from
      - to
      - by
      - turns
      - label
      - type
      - jump
      - skip
    Rules:
      type: object
      description: How the game is played. A rule that is left out is as in the classic game.
      properties:
        start:
          type: integer
          format: int64
          description: The first cell, from 0 (off the board) to `size - 1`. If absent, 1.
          minimum: 0
        faces:
          type: integer
          format: int64
          description: A die shows 1 to `faces`. If absent, the number of `weights`, or else 6.
          maximum: 1000000000000000
          minimum: 1
        dice:
          type: integer
          format: int64
          description: How many dice are summed. If absent, 1.
          maximum: 8
          minimum: 1
        weights:
          type:
          - array
          - 'null'
          items:
            type: number
            format: double
          description: 'One number a face: 0 (never thrown), or at least 1e-9 of the largest. If absent, all equal.'
          maxItems: 1000
        overshoot:
          $ref: '#/components/schemas/Overshoot'
        chain:
          type: boolean
          description: Whether a jump that ends on another jump's start goes on. A cycle is then an error.
        extra_turn:
          type: boolean
          description: Whether the highest possible roll gives the same player another throw.
        duplicates:
          $ref: '#/components/schemas/Duplicates'
        strict:
          type: boolean
          description: Also demand that each jump joins different rows, that no cell is an end of two jumps, and that no jump starts on `start`.
        entry_rolls:
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int64
            maximum: 1000000000000000
            minimum: 1
          description: A token on cell 0 stays there unless its roll is one of these. `start` is then 0.
          maxItems: 1000
        entry_move:
          $ref: '#/components/schemas/EntryMove'
        doubles:
          type: boolean
          description: Whether a throw in which all dice show the same face earns another. Needs two dice or more.
        three_sixes:
          $ref: '#/components/schemas/Penalty'
        bump:
          type: boolean
          description: Whether other tokens on the cell where the thrower rests go back to `start`.
        play_on:
          type: boolean
          description: Whether the game goes on after the first finisher, until every place is settled.
        lenient:
          type: boolean
          description: Drop a jump to its own cell, and allow a snake on the last cell. Not with `strict`.
      additionalProperties: false
    Solution:
      type: object
      description: The fewest throws that win a board, and one way to make them.
      required:
      - solvable
      - min_throws
      - warnings
      properties:
        name:
          type: string
          description: The board's name, if it has one.
        solvable:
          type: boolean
        min_throws:
          type:
          - integer
          - 'null'
          format: int64
          description: Null if the board cannot be won.
          minimum: 0
        path:
          type: array
          items:
            type: integer
            format: int64
            minimum: 0
          description: The start or `from`, then the cell after each throw. Empty if the board cannot be won.
        steps:
          type: array
          items:
            $ref: '#/components/schemas/Step'
          description: Each throw. Empty if the board cannot be won. It rides a snake only if every shortest game does.
        furthest_cell:
          type: integer
          format: int64
          description: The highest cell on which a token can rest. Only if the board cannot be won.
          minimum: 0
        shortest_games:
          type: string
          description: How many different lists of steps are shortest, in decimal digits. With `include=games`.
        distances:
          type: array
          items:
            type:
            - integer
            - 'null'
            format: int32
            minimum: 0
          description: |-
            For each cell from 0 to `size`, the fewest throws to finish from it, or null. With
            `include=distances`.
        board:
          $ref: '#/components/schemas/Board'
          description: The board in its canonical form. With `include=board`.
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      additionalProperties: true
    Special:
      type: object
      description: A special cell. It is taken exactly when a jump on that cell would be.
      required:
      - cell
      - kind
      properties:
        cell:
          type: integer
          format: int64
          minimum: 1
        kind:
          $ref: '#/components/schemas/SpecialKind'
        by:
          type: integer
          format: int64
          description: 'For a `move`: how many cells on, or back if it is negative.'
          maximum: 999999999999999
          minimum: -999999999999998
        turns:
          type: integer
          format: int64
          description: 'For a `miss`: how many turns. If absent, 1.'
          maximum: 9
          minimum: 1
        label:
          type: string
          description: Words for a drawing. Answers give them in `labels`.
          maxLength: 80
      additionalProperties: false
    SpecialKind:
      type: string
      description: The token goes `by` cells (`move`), goes back to `start` (`restart`), ends its turn and sits out `turns` more (`miss`), or throws `again`.
      enum:
      - move
      - restart
      - miss
      - again
    SpecialUse:
      type: object
      description: How much a special cell matters.
      required:
      - cell
      - kind
      - expected_uses
      properties:
        cell:
          type: integer
          format: int64
          minimum: 0
        kind:
          $ref: '#/components/schemas/SpecialKind'
        by:
          type: integer
          format: int64
          description: As the board gave it.
        turns:
          type: integer
          format: int64
          description: As the board gave it.
        expected_uses:
          type:
          - number
          - 'null'
          format: double
          description: How often a roll lands on `cell` in one token's game, on average. Null if there are traps.
      additionalProperties: true
    Step:
      type: object
      description: One throw.
      required:
      - roll
      - from
      - landed
      - via
      - to
      properties:
        player:
          type: string
          description: Who threw. Only in a game.
        roll:
          type: integer
          format: int64
          description: The sum of the dice.
          minimum: 0
        shown:
          type: array
          items:
            type: integer
            format: int64
            minimum: 0
          description: What each die showed. Only from `/play?detail=hops`, when that is known.
        double:
          type: boolean
          description: Whether the throw was a double. Only under `doubles`.
        from:
          type: integer
          format: int64
          description: The cell that the token left.
          minimum: 0
        landed:
          type: integer
          format: int64
          description: Where the roll put it. Equal to `from` if it had to stay, or was penalised.
          minimum: 0
        via:
          type:
          - string
          - 'null'
          description: |-
            If the throw took a ladder or a snake: `ladder` if `to` is above `landed`, and `snake` if it
            is below. Otherwise null.
          enum:
          - ladder
          - snake
          - null
        to:
          type: integer
          format: int64
          description: Where it came to rest.
          minimum: 0
        special:
          $ref: '#/components/schemas/SpecialKind'
          description: The kind of the last special cell that the throw took. Only if it took one.
        penalty:
          $ref: '#/components/schemas/Penalty'
          description: Only on a throw that `three_sixes` penalised.
        declined:
          type: boolean
          description: 'Only if true: under `climb=optional`, the token stayed at the foot of a ladder.'
        bumped:
          type: array
          items:
            type: string
          description: Those who were sent back to the start, in seat order. Only under `bump`, if there are any.
        skipped:
          type: array
          items:
            type: string
          description: Those whose turns were then missed, in order, once for each turn. Only if there are any.
        hops:
          type: array
          items:
            $ref: '#/components/schemas/Hop'
          description: Each leg that an animation shows. Only with `detail=hops`.
      additionalProperties: true
    Table:
      type: object
      description: |-
        The first rows of a table, and what its columns were taken to hold. Each list has an entry for
        every column.
      required:
      - headings
      - roles
      - rows
      properties:
        headings:
          type: array
          items:
            type: string
          description: Empty text where a column has no heading.
        roles:
          type: array
          items:
            $ref: '#/components/schemas/Role'
          description: Those that were used, or that are proposed.
        rows:
          type: array
          items:
            type: array
            items:
              type: string
          description: The first five that name a cell.
      additionalProperties: true
    Target:
      type: object
      description: The figures to search toward.
      properties:
        min_throws:
          type: integer
          format: int64
          description: The fewest throws that win, exactly.
          minimum: 1
        mean:
          type: number
          format: double
          description: The mean number of throws to finish.
          minimum: 1
        mean_tolerance:
          type: number
          format: double
          description: How far the mean may be from `mean`, in throws. If absent, 0.5.
          minimum: 0
        players:
          type: integer
          format: int64
          description: The players in a game. If absent, 2. With this or any field below, the answer has `game`.
          maximum: 16
          minimum: 1
        mean_turns:
          type: number
          format: double
          description: All players' turns until the first finishes, on average.
          minimum: 1
        mean_turns_tolerance:
          type: number
          format: double
          description: How far that may be from `mean_turns`, in turns. If absent, 0.5.
          minimum: 0
        max_p99_turns:
          type: integer
          format: int64
          description: 99% of games must be over in this many turns.
          minimum: 1
      additionalProperties: false
    ThrowOdds:
      type: object
      description: A throw that the next player may make, and how they would then stand.
      required:
      - roll
      - from
      - landed
      - via
      - to
      - win_probability
      - min_throws
      - mean_throws
      - chance
      properties:
        player:
          type: string
          description: Who threw. Only in a game.
        roll:
          type: integer
          format: int64
          description: The sum of the dice.
          minimum: 0
        shown:
          type: array
          items:
            type: integer
            format: int64
            minimum: 0
          description: What each die showed. Only from `/play?detail=hops`, when that is known.
        double:
          type: boolean
          description: Whether the throw was a double. Only under `doubles`.
        from:
          type: integer
          format: int64
          description: The cell that the token left.
          minimum: 0
        landed:
          type: integer
          format: int64
          description: Where the roll put it. Equal to `from` if it had to stay, or was penalised.
          minimum: 0
        via:
          type:
          - string
          - 'null'
          description: |-
            If the throw took a ladder or a snake: `ladder` if `to` is above `landed`, and `snake` if it
            is below. Otherwise null.
          enum:
          - ladder
          - snake
          - null
        to:
          type: integer
          format: int64
          description: Where it came to rest.
          minimum: 0
        special:
          $ref: '#/components/schemas/SpecialKind'
          description: The kind of the last special cell that the throw took. Only if it took one.
        penalty:
          $ref: '#/components/schemas/Penalty'
          description: Only on a throw that `three_sixes` penalised.
        declined:
          type: boolean
          description: 'Only if true: under `climb=optional`, the token stayed at the foot of a ladder.'
        bumped:
          type: array
          items:
            type: string
          description: Those who were sent back to the start, in seat order. Only under `bump`, if there are any.
        skipped:
          type: array
          items:
            type: string
          description: Those whose turns were then missed, in order, once for each turn. Only if there are any.
        hops:
          type: array
          items:
            $ref: '#/components/schemas/Hop'
          description: Each leg that an animation shows. Only with `detail=hops`.
        win_probability:
          type:
          - number
          - 'null'
          format: double
          description: |-
            The chance of being the next to finish, within 1e-6. Null if they have finished, the game is
            over, three or more tokens race under `bump`, or a fixed budget of work cannot get that close.
        min_throws:
          type:
          - integer
          - 'null'
          format: int64
          description: The fewest throws that finish, for the token alone. Null if it cannot.
          minimum: 0
        mean_throws:
          type:
          - number
          - 'null'
          format: double
          description: The mean throws to finish, for the token alone. Null if it might not.
        chance:
          type: number
          format: double
          description: How likely the throw is.
      additionalProperties: true
    Token:
      type: object
      description: A player, and the cell on which their token rests.
      required:
      - name
      - cell
      properties:
        name:
          type: string
          maxLength: 64
        cell:
          type: integer
          format: int64
          minimum: 0
        misses:
          type: integer
          format: int64
          description: 'On a board with a `miss` cell: the turns that they have yet to sit out. If absent, 0.'
          maximum: 9
          minimum: 0
        left:
          type: boolean
          description: 'Only if true: they have given up, and take no more turns.'
      additionalProperties: false
    Warning:
      type: object
      description: Something that is legal but may not be what was meant.
      required:
      - code
      - detail
      properties:
        code:
          type: string
          description: 'A stable name for the kind of warning. More may be added to these: `duplicate_dropped`, `jump_on_start`, `can_get_stuck`, `rolls_unused`, `no_throws`, `seed_picked`, `odd_state`, `jump_dropped`, `blocked`, `has_traps`, `tokens_interact`, `jumps_crowded`, `text_ignored`, `layout_in_doubt`, `tolerance_unused`, `jumps_lopsided`, `played_on`.'
        detail:
          type: string
          description: For people.
      additionalProperties: true
    Wishes:
      type: object
      description: What a new board should be like. Every field is optional.
      properties:
        name:
          type: string
          description: Given to the board.
          maxLength: 200
        size:
          type: integer
          format: int64
          description: The number of cells. If absent, `rows` x `cols`, or else 100.
          maximum: 2500
          minimum: 2
        rows:
          type: integer
          format: int64
          description: As in a board.
          maximum: 2500
          minimum: 1
        cols:
          type: integer
          format: int64
          description: As in a board.
          maximum: 2500
          minimum: 1
        ladder_count:
          type: integer
          format: int64
          description: Kept ones included. If absent, about 8 for every 100 cells, or what the target and balance need.
          maximum: 1000
          minimum: 0
        snake_count:
          type: integer
          format: int64
          description: Kept ones included. If absent, about 8 for every 100 cells, or what the target and balance need.
          maximum: 1000
          minimum: 0
        ladders:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Pair'
          description: Ladders to keep where they are.
          maxItems: 1000000
        snakes:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Pair'
          description: Snakes to keep where they are.
          maxItems: 1000000
        specials:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Special'
          description: Special cells to keep. They count toward the target, and new jumps keep off them.
          maxItems: 2500
        labels:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Label'
          description: Given to the board. New jumps keep off their cells.
          maxItems: 2500
        words:
          $ref: '#/components/schemas/Words'
        seed:
          type: integer
          format: int64
          description: One request and seed give one board within a release. If absent, the service picks one.
          maximum: 9007199254740991
          minimum: 0
        rules:
          $ref: '#/components/schemas/Rules'
        target:
          $ref: '#/components/schemas/Target'
      additionalProperties: false
    Words:
      type: object
      description: Words that replace the English on a drawing. Empty text writes nothing.
      properties:
        start:
          type: string
          description: In place of START.
          maxLength: 80
        finish:
          type: string
          description: In place of FINISH.
          maxLength: 80
        rules:
          type: string
          description: In place of the rules on paper. A line break starts a paragraph.
          maxLength: 2000
      additionalProperties: false
  headers:
    Retry-After:
      schema:
        type: integer
      description: The seconds to wait before sending the request again.
    x-request-id:
      schema:
        type: string
      description: The request's id in the log. It is the caller's own `x-request-id`, if that is up to 128 visible ASCII characters.
security: []
