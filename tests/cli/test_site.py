import json
import subprocess
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest

from pentacade.browser.site.downloads import NO_NPM, PYODIDE_FILES
from tests.cli.command import REAL, run


@contextmanager
def served(*arguments):
    """Run `pentacade serve`, and give what it printed."""
    command = [*REAL, "serve", "--port", "0", "--json", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())
        finally:
            server.terminate()


def fetch(url):
    return build_opener(ProxyHandler({})).open(url, timeout=30)


@pytest.fixture
def no_npm(empty_cache, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("PENTACADE_PYODIDE", raising=False)


def test_without_pyodide_or_npm_it_says_what_to_install(no_npm, tmp_path):
    result = run("site", tmp_path / "site")
    assert (result.exit_code, result.stderr) == (2, f"Error: {NO_NPM}\n")
    assert not (tmp_path / "site").exists()


def test_a_named_folder_must_hold_the_pinned_pyodide(tmp_path):
    assert "has no pyodide.mjs" in run("site --pyodide", tmp_path, tmp_path / "site").stderr
    for name in PYODIDE_FILES:
        (tmp_path / name).write_text('version = "0.29.0"')
    assert "another version" in run("site --pyodide", tmp_path, tmp_path / "site").stderr


def test_without_a_site_rooms_are_still_served(no_npm, capfd):
    with served() as server, fetch(server["url"]) as page:
        assert not server["site"]
        assert b"has rooms" in page.read()
    assert NO_NPM in capfd.readouterr().err
