"""Overloads a release server at default settings, and fails unless it holds up. Linux only."""

import collections
import contextlib
import gzip
import socket
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from harness import (
    CLASSIC,
    HOST,
    MIB,
    Server,
    build,
    encode,
    heading,
    random_board,
    raw_post,
    row,
    service,
)

CLIENTS = 48
SECONDS = 12
MAX_REQUESTS = 2_000  # For each client.
MEMORY_BOUND = 512 * MIB
P95_BOUND = 0.1
SMALL = encode(CLASSIC)
LONG_PATH = encode({"size": 1_200_000})

Client = Callable[[Server], int]


def sends(path: str, body: bytes, headers: dict[str, str], server: Server) -> int:
    return server.send(path, body, headers)[0]


def never_reads(held: contextlib.ExitStack, server: Server) -> int:
    """Asks for a 20 MB answer, takes only its status, and leaves the connection open."""
    link = socket.create_connection((HOST, server.port), timeout=60)
    link.sendall(raw_post("/solve", LONG_PATH))
    status = int(link.recv(12, socket.MSG_WAITALL)[9:])
    if status == 200:
        held.enter_context(link)
    else:
        link.close()
    return status


def keep_up(client: Client, server: Server, until: float) -> list[int]:
    statuses: list[int] = []
    while time.monotonic() < until and len(statuses) < MAX_REQUESTS:
        statuses.append(client(server))
        time.sleep(0.1)
    return statuses


def recovers(server: Server) -> bool:
    """Whether every byte of the budget comes back, and a heavy request is then served."""
    for _ in range(200):
        if b"snl_budget_used_bytes 0\n" in server.send("/metrics")[1]:
            return server.send("/solve", LONG_PATH)[0] == 200
        time.sleep(0.1)
    return False


def holds_up(folder: Path, name: str, client: Client, allowed: set[int]) -> bool:
    with service(folder) as server, ThreadPoolExecutor(CLIENTS) as pool:
        until = time.monotonic() + SECONDS
        loads = [pool.submit(keep_up, client, server, until) for _ in range(CLIENTS)]
        small = []
        while time.monotonic() < until:
            small.append(server.timed("/solve", SMALL))
            time.sleep(0.02)
        statuses = collections.Counter(status for load in loads for status in load.result())
        p95 = statistics.quantiles([seconds for _, _, seconds in small], n=20)[-1]
        refused = sum(status != 200 for status, _, _ in small)
        recovered, peak = recovers(server), server.peak_memory()
    answers = ", ".join(f"{count} x {status}" for status, count in sorted(statuses.items()))
    row(name, f"{peak / MIB:.0f}", answers, f"{1000 * p95:.1f}", refused, recovered)
    is_quick = p95 < P95_BOUND and not refused
    return peak < MEMORY_BOUND and set(statuses) <= allowed and is_quick and recovered


def main() -> bool:
    folder = build("--release")
    count = "/solve?detail=count"
    crowded = encode(random_board(10**7, 1_000_000, 100))
    vast = encode(random_board(10**13, 1_000_000, 100))
    bomb = gzip.compress(b" " * (64 * MIB))
    hopeless = encode({"target": {"min_throws": 99}})
    with contextlib.ExitStack() as held:
        loads: list[tuple[str, Client, int]] = [
            ("1,000,000 jumps, 10^7 cells", partial(sends, count, crowded, {}), 200),
            ("1,000,000 jumps, 10^13 cells", partial(sends, count, vast, {}), 200),
            ("Gzip of 64 MiB", partial(sends, count, bomb, {"Content-Encoding": "gzip"}), 413),
            ("20 MB answers, never read", partial(never_reads, held), 200),
            ("Hopeless /generate", partial(sends, "/generate", hopeless, {}), 422),
        ]
        heading("Load", "Peak MiB", "Answers", "Small p95, ms", "Small refused", "Recovered")
        verdicts = [holds_up(folder, name, load, {ok, 503, 504}) for name, load, ok in loads]
    return all(verdicts)


if __name__ == "__main__":
    sys.exit(0 if main() else "a bound was broken")
