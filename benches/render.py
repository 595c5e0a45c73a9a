"""Measures /render on usual boards and on the heaviest that its limits allow. Linux only."""

import statistics

from harness import CLASSIC, MIB, Json, build, encode, heading, random_board, raw_post, row, service
from overload import ms_to_stop

SIZE = 2_500
RUNS = 3


def cases() -> list[tuple[str, str, Json]]:
    full = random_board(SIZE, SIZE - 2, SIZE)
    words = "\N{CJK UNIFIED IDEOGRAPH-624B}\N{SNAKE} " * 26
    labelled = full | {"labels": [{"cell": cell, "text": words} for cell in range(1, SIZE + 1)]}
    return [
        ("Classic", "", CLASSIC),
        ("Classic, shaded, on A4", "shade=visits&paper=a4", CLASSIC),
        ("2,500 cells, 400 jumps", "", random_board(SIZE, 400, 300)),
        ("2,500 cells, 1,000 jumps, shaded", "shade=mean", random_board(SIZE, 1_000, SIZE, 80)),
        ("2,500 throws", "", {"size": SIZE, "rules": {"start": 0, "faces": 1}}),
        ("A short jump on every cell", "", random_board(SIZE, SIZE - 2, 60)),
        ("A long jump and a label on every cell", "", labelled | {"rules": {"faces": 10**15}}),
        ("The same in one row", "", labelled | {"cols": SIZE}),
    ]


def main() -> None:
    folder = build("--release")
    heading("Board", "Median ms", "SVG KiB", "Added MiB", "Longest ms to stop")
    for name, query, board in cases():
        path, body = f"/render?{query}", encode(board)
        with service(folder) as server:
            before = server.peak_memory()
            status, svg = server.send(path, body)
            added = server.peak_memory() - before
            if status != 200:
                raise RuntimeError(svg)
            seconds = statistics.median(server.timed(path, body)[2] for _ in range(RUNS))
            request = raw_post(path, body)
            stop = max(ms_to_stop(server, request, seconds * n / 10) for n in range(1, 10))
        row(name, f"{1000 * seconds:.0f}", len(svg) // 1024, added // MIB, f"{stop:.0f}")


if __name__ == "__main__":
    main()
