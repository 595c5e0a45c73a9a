"""Runs the examples in the docs, and compares each with the JSON that follows it, if any.

A page's examples share one shell, so a later one may use the files and functions of an earlier one.
"""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

from harness import ROOT, build, service

BLOCK = re.compile(r"```sh\n([^`]*)```(?:\n\n```json\n([^`]*)```)?")
# Blocks that build, install or start something are left to the other checks.
SETS_UP = re.compile(r"^(\w+=\S+ )*(cargo|docker|kubectl|python3|\.ci/run)\b", re.MULTILINE)
# An example whose answer is not shown must at least succeed.
MUST_SUCCEED = 'curl() { command curl --fail-with-body "$@"; }\n'
END = "-- end of example --"


def run_page(page: Path, url: str, folder: Path) -> int:
    blocks = BLOCK.findall(page.read_text())
    examples = [(commands, shown) for commands, shown in blocks if not SETS_UP.search(commands)]
    script = "".join(
        ("unset -f curl\n" if shown else MUST_SUCCEED) + f"{commands}echo '{END}'\n"
        for commands, shown in examples
    )
    shell = ["bash", "-e", "-o", "pipefail", "-c", script.replace("localhost:8080", url)]
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "docs").symlink_to(ROOT / "docs")
        variables = {**os.environ, "PATH": f"{folder}:{os.environ['PATH']}"}
        run = subprocess.run(
            shell,
            cwd=scratch,
            env=variables,
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
        )
    *outputs, rest = run.stdout.split(END)
    assert run.returncode == 0, (page.name, examples[len(outputs)][0], rest, run.stderr)
    for (commands, shown), output in zip(examples, outputs, strict=True):
        assert not shown or json.loads(output) == json.loads(shown), (page.name, commands, output)
    return len(examples)


def main() -> None:
    pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    folder = build()
    with service(folder) as server:
        count = sum(run_page(page, server.url, folder) for page in pages)
    assert count
    print(f"{count} examples work")


if __name__ == "__main__":
    main()
