import subprocess
from unittest import mock

import pytest

import run


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """Stand in for venv and pip, and list what pip is asked to install."""
    python, asked = tmp_path / "python", []

    def pip(command, **_):
        asked.append(command[-1])
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(run, "PYTHON", python)
    monkeypatch.setattr(run.venv, "create", lambda *_, **__: python.touch())
    monkeypatch.setattr(subprocess, "run", pip)
    monkeypatch.setattr(run, "hand_over", mock.Mock())
    monkeypatch.chdir(tmp_path)
    return asked


def test_it_installs_once_and_passes_the_arguments_through(installs):
    run.main([])
    run.main(["play", "pig"])
    assert installs == [".[web]"]
    run.hand_over.assert_called_with(["-P", "-m", "pentacade", "play", "pig"], hold_ctrl_c=True)


def test_the_test_command_installs_the_test_tools(installs):
    run.main([])
    run.main(["test"])
    assert installs == [".[web]", ".[test]"]
    assert "pytest" in run.hand_over.call_args[0][0]


def test_a_failed_installation_says_why_and_is_tried_again(installs, capsys):
    failure = subprocess.CompletedProcess([], 1, b"", b"No route")
    with (
        mock.patch("subprocess.run", return_value=failure),
        pytest.raises(SystemExit, match="fail"),
    ):
        run.main([])
    assert "No route" in capsys.readouterr().err
    run.main([])
    assert installs == [".[web]"]
