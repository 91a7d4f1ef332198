import asyncio
from unittest.mock import Mock

import pytest

from pentacade.rooms.server import garbage


def test_all_objects_are_searched_only_when_memory_has_grown_by_half(monkeypatch):
    blocks, searched_at = [100, 140, 90, 150, 120, 170, 180, 180], []
    collector = Mock(get_threshold=lambda: (700, 10, 10))
    collector.collect = lambda: searched_at.append(blocks[:])
    monkeypatch.setattr(garbage, "gc", collector)
    monkeypatch.setattr(garbage, "sys", Mock(getallocatedblocks=lambda: blocks.pop(0)))
    monkeypatch.setattr(garbage, "PAUSE", 0)
    with pytest.raises(IndexError):
        asyncio.run(garbage.collect_as_memory_grows())
    assert searched_at == [[120, 170, 180, 180], [180]]
