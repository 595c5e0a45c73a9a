"""Measures /analyze, /generate, vast boards and cancellation on a release server. Linux only."""

import json
import random
import socket
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from harness import (
    CLASSIC,
    HOST,
    MIB,
    Json,
    Server,
    build,
    encode,
    heading,
    random_board,
    raw_post,
    row,
    service,
)

SEEDS = 100


def hard_boards() -> Iterator[tuple[str, Json]]:
    rng = random.Random(1)
    for size, faces in [(10_000, 20), (10_000, 2), (1_400, 142), (447, 447), (2, 100_000)]:
        count = min(1_000, size - 2)
        heads = rng.sample(range(2, size), count)
        for jumps in (
            [[head, rng.randint(1, head - 1)] for head in heads if head % faces],
            [[head, max(1, head - 3)] for head in heads if head % faces],
            [[size - 1 - 2 * n, n + 1] for n in range(min(count, size // 3))],
            random_board(size, count, size)["jumps"],
        ):
            for overshoot, extra_turn in [("stay", True), ("bounce", False)]:
                rules = {"faces": faces, "overshoot": overshoot, "extra_turn": extra_turn}
                board = {"size": size, "jumps": jumps, "rules": rules}
                yield f"{size:,} cells, {faces:,} faces", board


def measure_analyze(folder: Path) -> None:
    heading("/analyze", "ms", "Peak MiB")
    with service(folder) as server:
        classic = server.latency("/analyze", encode(CLASSIC), 1)
        row("Classic board, median", f"{classic:.2f}", "")
        slowest: dict[str, tuple[float, int]] = {}
        for name, board in hard_boards():
            seconds = server.timed("/analyze?players=16", encode(board))[2]
            slowest[name] = max(seconds, slowest.get(name, (0, 0))[0]), server.peak_memory()
    for name, (seconds, peak) in slowest.items():
        row(f"{name}, slowest of 8", f"{1000 * seconds:.0f}", f"{peak / MIB:.0f}")


def measure_generate(server: Server) -> None:
    wishes: dict[str, Json] = {
        f"{throws} throws, mean {mean}": {
            "target": {"min_throws": throws, "mean": mean, "mean_tolerance": 0.01}
        }
        for throws, mean in [(5, 30), (6, 25), (7, 40), (10, 45), (8, 120)]
    }
    wishes["IBM, February 2020"] = {
        "ladder_count": 4,
        "snake_count": 6,
        "rules": {"start": 0},
        "target": {"mean": 66.978705, "mean_tolerance": 5e-7},
    }
    heading("/generate", "Seeds hit", "Median ms", "Slowest ms")
    for name, wish in wishes.items():
        report(name, [server.timed("/generate", encode({**wish, "seed": n})) for n in range(SEEDS)])
    hopeless = [
        {"size": size, "rules": {"faces": faces}, "target": {"min_throws": size}, **counts}
        for size, counts in [(9, {}), (100, {}), (2000, {}), (2000, {"snake_count": 800})]
        for faces in (2, 6, 100)
    ]
    report("Hopeless, 9 to 2,000 cells", [server.timed("/generate", encode(w)) for w in hopeless])


def report(name: str, results: list[tuple[int, bytes, float]]) -> None:
    hits = sum(status == 200 for status, _, _ in results)
    times = [1000 * seconds for _, _, seconds in results]
    row(name, f"{hits} of {len(results)}", f"{statistics.median(times):.0f}", f"{max(times):.0f}")


def measure_scaling(folder: Path) -> None:
    heading("10^14 cells, short jumps", "Median ms", "Added MiB")
    for jumps in (10_000, 100_000, 1_000_000):
        body = encode(random_board(10**14, jumps, 100))
        with service(folder) as server:
            before = server.peak_memory()
            server.send("/solve?detail=count", body)
            added = server.peak_memory() - before
            results = [server.timed("/solve?detail=count", body) for _ in range(15)]
        assert all(json.loads(answer)["solvable"] for _, answer, _ in results)
        median = statistics.median(seconds for _, _, seconds in results)
        row(f"{jumps:,} jumps", f"{1000 * median:.1f}", f"{added / MIB:.1f}")


def time_to_stop(server: Server, path: str, body: bytes, wait: float) -> float:
    """Leaves `wait` seconds after sending, and times how long the job then goes on."""
    with socket.create_connection((HOST, server.port)) as link:
        link.sendall(raw_post(path, body))
        time.sleep(wait)
    left = time.perf_counter()
    while b'snl_running_jobs{lane="main"} 0' not in server.send("/metrics")[1]:
        if time.perf_counter() > left + 20:
            raise RuntimeError(f"a job on {path} never stopped")
        time.sleep(0.002)
    return time.perf_counter() - left


def measure_cancellation(server: Server) -> None:
    heading("Caller leaves", "Longest ms until the job stops")
    for path, body in [
        ("/solve", encode(random_board(10**13, 1_000_000, 10**6))),
        ("/analyze", encode(next(hard_boards())[1])),
        ("/generate", encode({"size": 2500, "target": {"mean": 1}})),
    ]:
        longest = max(time_to_stop(server, path, body, 0.02 * step) for step in range(1, 20))
        row(path, f"{1000 * longest:.0f}")


def main() -> None:
    folder = build("--release")
    measure_analyze(folder)
    measure_scaling(folder)
    with service(folder) as server:
        measure_generate(server)
        measure_cancellation(server)


if __name__ == "__main__":
    main()
