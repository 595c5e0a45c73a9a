"""Checks a live server's metrics with promtool, and that the alert rules use only those."""

import re
import subprocess

from harness import CLASSIC, ROOT, build, encode, service


def main() -> None:
    with service(build()) as server:
        server.send("/solve", encode(CLASSIC))
        page = server.send("/metrics")[1]
    subprocess.run(["promtool", "check", "metrics"], input=page, check=True)
    served = set(re.findall(r"^snl_\w+", page.decode(), re.MULTILINE))
    used = set(re.findall(r"snl_\w+", (ROOT / "deploy" / "alerts.yaml").read_text()))
    assert used and used <= served, used - served


if __name__ == "__main__":
    main()
