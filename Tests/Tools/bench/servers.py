"""Servers with their data on disk, which are yet to be started."""

import contextlib
import json
import shutil
import tempfile
from datetime import date
from pathlib import Path

from bench import data, lived_in
from bench.measure import sign_in
from support.server import ROOT, Server


@contextlib.contextmanager
def filled(folder, rows):
    """A server that is yet to start, with its data on disk. It is filled in memory, where commits are quick."""
    with tempfile.TemporaryDirectory(dir="/dev/shm") as quick:
        server = Server(Path(quick))
        try:
            data.fill(server.start().add_account("Bench"), rows)
            session = sign_in(server, "Bench")
        finally:
            server.stop()
        shutil.copytree(quick, folder)
    server = Server(folder, "--backup-count", "0")
    try:
        yield server, session
    finally:
        server.stop()


@contextlib.contextmanager
def lived_in_account(folder, scale):
    """A server that is yet to start, a session and some ids. The data takes minutes, so it is kept for the day."""
    kept = ROOT / f".build/bench/{date.today()}-{scale}"
    if not kept.exists():
        with tempfile.TemporaryDirectory(dir="/dev/shm") as quick:
            server = Server(Path(quick), "--backup-count", "0")
            try:
                client = server.start().add_account("Bench")
                ids = lived_in.add(client, years=scale)
                data.fill(client, data.records(scale))
                (Path(quick) / "ids.json").write_text(json.dumps([ids, sign_in(server, "Bench")]))
            finally:
                server.stop()
            lived_in.spread_ticks(server, years=scale)
            for older in kept.parent.glob(f"*-{scale}"):
                shutil.rmtree(older)
            shutil.copytree(quick, kept)
    ids, session = json.loads((shutil.copytree(kept, folder) / "ids.json").read_text())
    server = Server(folder, "--backup-count", "0")
    try:
        yield server, session, ids
    finally:
        server.stop()
