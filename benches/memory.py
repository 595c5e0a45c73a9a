"""Measures what the worst shapes of body add to a fresh server's peak memory. Linux only."""

from collections.abc import Iterator

from harness import MIB, build, encode, heading, random_board, row, service

MILLION = 1_000_000
FULL = 32 * MIB - 100


def repeated(before: str, item: str, count: int, after: str) -> bytes:
    return (before + ",".join([item] * count) + after).encode()


def bodies() -> Iterator[tuple[str, bytes]]:
    yield "1,000,000 pairs, 10^7 cells", encode(random_board(10**7, MILLION, 100, faces=5))
    yield "1,000,000 pairs, 10^13 cells", encode(random_board(10**13, MILLION, 100))
    yield "Pairs past the limit", repeated('{"size":9,"jumps":[', "[2,3]", FULL // 6, "]}")
    yield "`arr` of one jump, 1,000,000 times", repeated('{"arr":[', "2,3", MILLION, "]}")
    yield "`moves` of 4,000,000 times -1", repeated('{"moves":[', "-1", 4 * MILLION, "]}")
    yield "`moves` of 1,000,000 times -1, 0", repeated('{"moves":[', "-1,0", MILLION, ",-1]}")
    yield "`moves` of 1,000,000 zeros", repeated('{"moves":[', "0", MILLION, ",-1]}")
    chained = '{"rules":{"chain":true},"moves":[1,-1,'
    yield "The same, chained", repeated(chained, "0", MILLION - 1, ",-1]}")
    ones = "[" + ",".join("1" * 2000) + "]"
    yield "`matrix` of 4,000,000 ones", repeated('{"matrix":[', ones, 2000, "]}")
    yield "`matrix` of empty rows", repeated('{"matrix":[', "[]", FULL // 3, "]}")
    yield "Weights past the limit", repeated('{"rules":{"weights":[', "1", FULL // 2, "]}}")
    yield "Nesting", b'{"x":' + b"[" * (FULL // 2) + b"]" * (FULL // 2) + b"}"
    yield "One escaped key", b'{"\\n' + b"k" * FULL + b'":1}'
    yield "One number", b'{"size":0.' + b"1" * FULL + b"}"


def main() -> None:
    folder = build("--release")
    heading("Body", "MiB", "Status", "Added MiB", "Ratio")
    for name, body in bodies():
        with service(folder) as server:
            server.send("/analyze", encode({"size": 1000}))
            before = server.peak_memory()
            status, _ = server.send("/solve?detail=count", body)
            added = server.peak_memory() - before
        row(
            name, f"{len(body) / MIB:.1f}", status, f"{added / MIB:.0f}", f"{added / len(body):.1f}"
        )


if __name__ == "__main__":
    main()
