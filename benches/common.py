"""What the benchmarks share."""

import json
import resource
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def build_release() -> str:
    """Builds the game and returns the path of its binary."""
    command = [
        "cargo",
        "build",
        "--release",
        "--message-format=json-render-diagnostics",
    ]
    output = subprocess.check_output(command, cwd=ROOT, text=True)
    paths = (json.loads(line).get("executable") for line in output.splitlines())
    return str(next(path for path in paths if path))


def children_cpu_s() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
