"""Many callers at once, cheaply enough to share two cores with the server. HTTP/2 needs h2load."""

import asyncio
import contextlib
import random
import re
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass

from harness import HOST, Server

BROKEN = 0  # The status of a request whose connection failed.
SCRAP = memoryview(bytearray(1 << 20))


@dataclass
class Outcome:
    status: int
    ended: float  # Seconds after the load began.
    took: float


class Caller:
    """Sends one request at a time over HTTP/1.1, and connects again when it must."""

    def __init__(self, port: int, began: float, outcomes: list[Outcome]) -> None:
        self.port, self.began, self.outcomes = port, began, outcomes
        self.link: socket.socket | None = None

    async def call(self, request: bytes) -> None:
        started = time.monotonic()
        try:
            status = await self.exchange(request)
        except OSError:
            status = BROKEN
            self.close()
        now = time.monotonic()
        self.outcomes.append(Outcome(status, now - self.began, now - started))

    async def exchange(self, request: bytes) -> int:
        loop = asyncio.get_running_loop()
        if self.link is None:
            self.link = socket.socket()
            self.link.setblocking(False)
            await loop.sock_connect(self.link, (HOST, self.port))
        await loop.sock_sendall(self.link, request)
        head, _, start = (await loop.sock_recv(self.link, 4096)).partition(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        if length is None:
            raise ConnectionError
        left = int(length[1]) - len(start)
        while left > 0:
            if not (count := await loop.sock_recv_into(self.link, SCRAP)):
                raise ConnectionError
            left -= count
        if b"connection: close" in head:
            self.close()
        return int(head[9:12])

    def close(self) -> None:
        if self.link is not None:
            self.link.close()
        self.link = None


def looping(port: int, request: bytes, callers: int, seconds: float) -> list[Outcome]:
    """Each caller sends again as soon as it has any answer, and leaves when the time is up."""
    outcomes: list[Outcome] = []

    async def keep_calling(caller: Caller) -> None:
        with contextlib.closing(caller):
            while True:
                await caller.call(request)
                await asyncio.sleep(0)

    async def run() -> None:
        began = time.monotonic()
        calls = [keep_calling(Caller(port, began, outcomes)) for _ in range(callers)]
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*calls), seconds)

    asyncio.run(run())
    return outcomes


def arriving(port: int, request: bytes, rate: float, seconds: float) -> list[Outcome]:
    """New callers arrive at random, `rate` a second, however the earlier ones have fared."""
    outcomes: list[Outcome] = []

    async def call_once(caller: Caller, delay: float) -> None:
        await asyncio.sleep(delay)
        with contextlib.closing(caller):
            await caller.call(request)

    async def run() -> None:
        began, rng = time.monotonic(), random.Random(1)
        delays = [rng.uniform(0, seconds) for _ in range(round(rate * seconds))]
        await asyncio.gather(*(call_once(Caller(port, began, outcomes), at) for at in delays))

    asyncio.run(run())
    return outcomes


@contextlib.contextmanager
def in_background(
    port: int, request: bytes, callers: int, seconds: float
) -> Iterator[Future[list[Outcome]]]:
    """`looping` in a process of its own, so that it does not delay what is being timed."""
    with ProcessPoolExecutor(1) as pool:
        yield pool.submit(looping, port, request, callers, seconds)


def http2_successes(url: str, body: bytes, connections: int, streams: int, seconds: int) -> int:
    """Keeps `streams` requests open on each connection, and counts the 200s."""
    with tempfile.NamedTemporaryFile() as file, tempfile.NamedTemporaryFile("r") as log:
        file.write(body)
        file.flush()
        command = ["h2load", f"-c{connections}", f"-m{streams}", f"-D{seconds}", "-d", file.name]
        subprocess.run([*command, "--log-file", log.name, url], capture_output=True, check=True)
        return sum(line.split()[1] == "200" for line in log)


@contextlib.contextmanager
def holding(server: Server, count: int, first_bytes: bytes) -> Iterator[None]:
    """Connections that send `first_bytes` and then nothing."""
    with contextlib.ExitStack() as stack:
        for _ in range(count):
            link = stack.enter_context(socket.create_connection((HOST, server.port), timeout=2))
            with contextlib.suppress(OSError):  # The server may have stopped reading.
                link.sendall(first_bytes)
        yield
