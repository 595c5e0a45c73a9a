"""Gathers the licences of all that the binary embeds. With --check, fails if the file is stale."""

import json
import re
import subprocess
import sys
from pathlib import Path

from harness import ROOT

OUTPUT = ROOT / "docs" / "licences.txt"
LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|unlicense)", re.IGNORECASE)
INTRODUCTION = """\
The licences of the code that the snakes-ladders binary embeds, made by .ci/licences.py.

Besides the Rust crates below, the binary embeds:

- Swagger UI, copyright SmartBear Software, under the Apache License 2.0, whose text is below. The
  notices of the libraries in its bundle are served at /docs/swagger-ui-bundle.js.LICENSE.txt.
- Rust's standard library, under the MIT licence or the Apache License 2.0.
- In the image only, the GNU C Library, under the LGPL 2.1 or later. It is linked statically, and
  the Dockerfile builds the whole program again from source against any other version of it.

Where a crate offers the MIT licence among others, it is used under that one.
"""


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, text=True)


def licence_texts(folder: Path, expression: str) -> list[str]:
    # A crate that wraps a C library may keep that library's licence one level down.
    files = sorted(p for p in [*folder.glob("*"), *folder.glob("*/*")] if p.is_file())
    files = [path for path in files if LICENCE_FILE.match(path.name) and path.suffix != ".rs"]
    mit = [path for path in files if "mit" in path.name.lower()]
    chosen = mit if mit and " AND " not in expression else files
    return [path.read_text().strip() for path in chosen]


def gather() -> str:
    target = "x86_64-unknown-linux-gnu"
    edges = ["--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p}"]
    tree = cargo("tree", "--all-features", "--target", target, *edges)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    metadata = cargo(
        "metadata", "--format-version", "1", "--all-features", "--filter-platform", target
    )
    users: dict[str, set[str]] = {}
    wording: dict[str, str] = {}
    for package in json.loads(metadata)["packages"]:
        if (package["name"], f"v{package['version']}") in linked:
            texts = licence_texts(Path(package["manifest_path"]).parent, package["license"])
            for text in texts or ["These crates name their licence, and ship no text of it."]:
                words = " ".join(text.split())
                wording.setdefault(words, text)
                users.setdefault(words, set()).add(f"{package['name']} ({package['license']})")
    sections = sorted(
        "\n".join(sorted(users[words])) + f"\n\n{wording[words]}\n" for words in users
    )
    return f"\n{'=' * 80}\n".join([INTRODUCTION, *sections])


def main() -> None:
    if "--check" not in sys.argv:
        OUTPUT.write_text(gather())
    elif OUTPUT.read_text() != gather():
        sys.exit(f"{OUTPUT.name} is stale: run PYTHONPATH=benches python3 .ci/licences.py")


if __name__ == "__main__":
    main()
