import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.request import urlopen

import pytest
from bs4 import BeautifulSoup

from tests.server import Server

ROOT = Path(__file__).parent.parent


def install_wheel(folder):
    """Install the wheel beside this environment's libraries, but out of sight of the clone."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    venv.create(folder / "venv", symlinks=True)
    (packages,) = folder.glob("venv/lib/*/site-packages")
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    install = [folder / "venv/bin/python", "-m", "installer", "--no-compile-bytecode"]
    subprocess.run([*install, *folder.glob("*.whl")], cwd=folder, check=True)
    return folder / "venv/bin/poker-desk", packages


@pytest.mark.skipif(sys.platform == "win32", reason="expects a POSIX virtual environment")
@pytest.mark.sweep
def test_the_installed_wheel_serves_the_same_site_from_any_folder(tmp_path, client):
    command, packages = install_wheel(tmp_path)
    for source, installed in [
        ("templates", "poker_desk/templates"),
        ("static", "poker_desk/static"),
        ("lessons/content", "lessons/content"),
    ]:
        wanted = {path.relative_to(ROOT / source) for path in (ROOT / source).rglob("*.*")}
        assert wanted
        assert [path for path in wanted if not (packages / installed / path).exists()] == []

    with Server(tmp_path / "data", command=[command], cwd=tmp_path) as site:
        for path in ["/", "/desks/outs/", "/lessons/one-card-and-two/"]:
            with urlopen(site.url + path) as response:
                page = BeautifulSoup(response.read(), "html.parser")
            from_clone = client.get(path, HTTP_HOST=f"127.0.0.1:{site.port}").content
            assert page.text == BeautifulSoup(from_clone, "html.parser").text
            for tag in page.select("script[src], link[rel=stylesheet]"):
                with urlopen(site.url + (tag.get("src") or tag["href"])) as file:
                    assert "immutable" in file.headers["Cache-Control"]
