"""Runs every curl example in the docs, and compares it with the JSON that follows it, if any."""

import json
import re
import subprocess
import tempfile

from harness import ROOT, build, service

EXAMPLE = re.compile(r"```sh\n([^`]*curl [^`]*)```(?:\n\n```json\n([^`]*)```)?")
# An example whose answer is not shown must at least succeed.
MUST_SUCCEED = 'curl() { command curl --fail-with-body "$@"; }\n'


def main() -> None:
    pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    examples = [example for page in pages for example in EXAMPLE.findall(page.read_text())]
    assert examples
    with service(build()) as server, tempfile.TemporaryDirectory() as scratch:
        for commands, shown in examples:
            script = ("" if shown else MUST_SUCCEED) + commands
            script = script.replace("localhost:8080", server.url)
            shell = ["bash", "-e", "-o", "pipefail", "-c", script]
            run = subprocess.run(shell, cwd=scratch, capture_output=True, timeout=60, check=False)
            assert run.returncode == 0, (commands, run.stdout, run.stderr)
            assert not shown or json.loads(run.stdout) == json.loads(shown), (commands, run.stdout)
    print(f"{len(examples)} examples work")


if __name__ == "__main__":
    main()
