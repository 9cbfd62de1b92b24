"""What is handed to people serves the demo from another folder. `bin/test-release` runs these."""

import shutil
import subprocess

import pytest

from support.server import ROOT, Server


def output(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options).stdout


def serves_the_demo(folder, executable, *wrapper):
    server = Server(folder, "--demo")
    server.wrapper, server.program = ["env", "--chdir", folder, *wrapper], executable
    try:
        cookie = server.start().request("GET", server.link.removeprefix(server.url)).headers["Set-Cookie"].split(";")[0]
        today = server.request("GET", "/", headers={"Cookie": cookie}).body.decode()
        sheet = today.split('rel="stylesheet" href="')[1].split('"')[0]
        project = today.split('href="/projects/')[1][:36]
        pdf = server.request("GET", f"/projects/{project}/project.pdf", headers={"Cookie": cookie})
        assert ("Wedding" in today, server.request("GET", sheet).status, pdf.body[:5]) == (True, 200, b"%PDF-")
    finally:
        assert server.stop() == 0


@pytest.fixture(scope="module")
def packages():
    return output(ROOT / "bin/package").splitlines()


@pytest.mark.parametrize("kind", ["deb", "tarball"])
def test_a_package_needs_neither_swift_nor_the_checkout(packages, tmp_path, kind):
    if kind == "deb":
        output("dpkg-deb", "--extract", packages[0], tmp_path / "unpacked")
        assert "libmicrohttpd" in output("dpkg-deb", "--field", packages[0], "Depends")
    else:
        shutil.unpack_archive(packages[1], tmp_path / "unpacked")
    (prefix,) = (folder.parent for folder in (tmp_path / "unpacked").glob("*/bin"))
    assert "swift" not in output("ldd", prefix / "bin/creativityhub").lower()
    assert (prefix / "lib/systemd/system/creativityhub.service").exists()
    assert "backup" in (prefix / "share/bash-completion/completions/creativityhub").read_text()
    # The checkout is hidden from it by an empty folder.
    hide = ["unshare", "--mount", "sh", "-c", 'mount -t tmpfs tmpfs "$0" && PATH=/usr/bin:/bin exec "$@"', ROOT]
    serves_the_demo(tmp_path, [prefix / "bin/creativityhub", "serve"], *hide)


def test_a_clone_starts_with_one_command(tmp_path):
    output("git", "clone", "--quiet", f"file://{ROOT}", tmp_path / "clone")
    serves_the_demo(tmp_path, [tmp_path / "clone/bin/start"])
