"""What Linux says of a running server."""

import os
import re
import sys
from pathlib import Path

import pytest

only_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")


def length(in_ci, in_full):
    """`bin/faults` asks for the second."""
    return in_full if os.environ.get("FULL_LENGTH") else in_ci


def megabytes(server, name):
    return int(re.search(rf"{name}:\s+(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[1]) * 1024 / 1e6


def open_files(server):
    return len(os.listdir(f"/proc/{server.process.pid}/fd"))
