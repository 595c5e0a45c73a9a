"""A million classic boards through `solve --lines`, and in batches over HTTP, on the same cores."""

import contextlib
import os
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import CLASSIC, MIB, Server, build, encode, heading, row, service

BOARDS = 1_000_000
BATCH = 1_000
RUNS = 3
ANSWER = b'"min_throws": 7,'


def through_lines(folder: Path, boards: Path) -> tuple[float, int]:
    """The seconds taken, and the most bytes that were resident. Linux only."""
    command = [str(folder / "snakes-ladders"), "solve", "--lines", "--detail", "count", str(boards)]
    with tempfile.TemporaryFile() as answers:
        started = time.perf_counter()
        process, peak = subprocess.Popen(command, stdout=answers), 0
        while process.poll() is None:
            with contextlib.suppress(IndexError):  # It has just ended.
                peak = Server(process, port=0).peak_memory()
            time.sleep(0.005)
        seconds = time.perf_counter() - started
        answers.seek(0)
        assert process.returncode == 0 and sum(ANSWER in line for line in answers) == BOARDS
    return seconds, peak


def over_http(folder: Path) -> tuple[float, int]:
    """The same, with the batches made beforehand and two callers for each core."""
    batch = encode({"boards": [CLASSIC] * BATCH})
    with service(folder) as server, ThreadPoolExecutor(2 * (os.cpu_count() or 1)) as callers:
        started = time.perf_counter()
        paths = ["/solve/batch?detail=count"] * (BOARDS // BATCH)
        counts = callers.map(lambda path: server.send(path, batch)[1].count(ANSWER), paths)
        assert sum(counts) == BOARDS
        return time.perf_counter() - started, server.peak_memory()


def report(name: str, runs: list[tuple[float, int]]) -> None:
    seconds = statistics.median(seconds for seconds, _ in runs)
    peak = max(peak for _, peak in runs)
    row(name, f"{seconds:.2f}", f"{BOARDS / seconds:,.0f}", f"{peak / MIB:.0f}")


def main() -> None:
    folder = build("--release")
    heading(f"{BOARDS:,} classic boards", "Seconds", "Boards a second", "Peak MiB")
    with tempfile.NamedTemporaryFile() as boards:
        boards.writelines([(encode(CLASSIC) + b"\n") * BATCH] * (BOARDS // BATCH))
        boards.flush()
        report("`solve --lines`", [through_lines(folder, Path(boards.name)) for _ in range(RUNS)])
    report(f"Batches of {BATCH:,} over HTTP", [over_http(folder) for _ in range(RUNS)])


if __name__ == "__main__":
    main()
