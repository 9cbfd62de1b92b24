"""What is handed to people serves the demo from another folder. `bin/test-release` runs these."""

import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from support.server import ROOT, Server

OPTIONAL = ["pandoc", "tesseract", "lego"]
RECEIPT = (
    b'<svg xmlns="http://www.w3.org/2000/svg" width="900" height="300"><rect width="900" height="300" fill="white"/>'
)
RECEIPT += b'<text x="40" y="170" font-size="70" font-family="DejaVu Sans">TOTAL 12.40</text></svg>'


def output(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options).stdout


@contextmanager
def serving(folder, program, *wrapper):
    """Gives a function that asks for an address as the demo's browser does, and the demo's client of the API."""
    server = Server(folder, "--demo")
    server.wrapper, server.program = ["env", "--chdir", folder, *wrapper], program
    try:
        cookie = server.start().request("GET", server.link.removeprefix(server.url)).headers["Set-Cookie"].split(";")[0]
        yield (lambda address: server.request("GET", address, headers={"Cookie": cookie})), server.client("demo")
    finally:
        assert server.stop() == 0


def read_receipt(demo, folder):
    (folder / "receipt.svg").write_bytes(RECEIPT)
    output("vips", "copy", folder / "receipt.svg", folder / "receipt.png")
    return demo.upload("/receipts/reading", (folder / "receipt.png").read_bytes(), "POST")


def ids(demo):
    return {project["name"]: project["id"] for project in demo.list("/projects")}


def check_own_parts(get, demo):
    today = get("/").body.decode()
    assets = re.search(r"/assets/\w+", today)[0]
    assert "Wedding" in today
    assert get(f"{assets}/rules.wasm").body[:4] == b"\0asm"
    assert b"cm-editor" in get(f"{assets}/scripts/editor/library.js").body
    assert get(f"/projects/{ids(demo)['Wedding']}/project.pdf").body[:5] == b"%PDF-"


def check_everything(get, demo, folder):
    check_own_parts(get, demo)
    for ending in ["docx", "epub"]:
        assert get(f"/projects/{ids(demo)['Salt Road']}/manuscript.{ending}").body[:2] == b"PK"
    assert b"12.40" in read_receipt(demo, folder).body


@pytest.fixture(scope="module")
def packages():
    return output(ROOT / "bin/package").splitlines()


def unpacked(packages, kind, folder):
    if kind == "deb":
        output("dpkg-deb", "--extract", packages[0], folder / "unpacked")
    else:
        shutil.unpack_archive(packages[1], folder / "unpacked")
    (prefix,) = (programs.parent for programs in (folder / "unpacked").glob("*/bin"))
    return prefix


def without_checkout(path):
    """An empty folder hides it."""
    return ["unshare", "--mount", "sh", "-c", f'mount -t tmpfs tmpfs "$0" && PATH={path} exec "$@"', ROOT]


@pytest.mark.parametrize("kind", ["deb", "tarball"])
def test_a_package_needs_neither_swift_nor_the_checkout(packages, tmp_path, kind):
    prefix = unpacked(packages, kind, tmp_path)
    assert "libmicrohttpd" in output("dpkg-deb", "--field", packages[0], "Depends")
    assert all(program in output("dpkg-deb", "--field", packages[0], "Recommends") for program in OPTIONAL)
    assert "swift" not in output("ldd", prefix / "bin/creativityhub").lower()
    assert (prefix / "lib/systemd/system/creativityhub.service").exists()
    assert "backup" in (prefix / "share/bash-completion/completions/creativityhub").read_text()
    with serving(tmp_path, [prefix / "bin/creativityhub", "serve"], *without_checkout("/usr/bin:/bin")) as (get, demo):
        check_everything(get, demo, tmp_path)


def test_without_the_optional_programs_each_feature_says_what_to_install(packages, tmp_path):
    (programs := tmp_path / "programs").mkdir()
    for program in Path("/usr/bin").iterdir():
        if program.name not in OPTIONAL:
            (programs / program.name).symlink_to(program)
    executable = unpacked(packages, "tarball", tmp_path) / "bin/creativityhub"
    with serving(tmp_path, [executable, "serve"], *without_checkout(programs)) as (get, demo):
        check_own_parts(get, demo)
        assert b"apt install pandoc" in get(f"/projects/{ids(demo)['Salt Road']}/manuscript.docx").body
        assert b"apt install tesseract-ocr" in read_receipt(demo, tmp_path).body


def test_a_clone_starts_with_one_command(tmp_path):
    output("git", "clone", "--quiet", f"file://{ROOT}", tmp_path / "clone")
    with serving(tmp_path, [tmp_path / "clone/bin/start"]) as (get, demo):
        check_everything(get, demo, tmp_path)
    assert re.search(r"Building: [1-9]\d* of \d+ parts", (tmp_path / "server.log").read_text())
