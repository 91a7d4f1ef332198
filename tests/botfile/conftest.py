import pytest

from pentacade.botfile import BotProcess
from tests.lab.shorthand import PATIENT


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    monkeypatch.setattr(BotProcess, "usual_seconds", PATIENT)
