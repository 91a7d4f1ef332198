"""What a world sounds like: its events, its wind and water, and its music."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pentacade.games.ninja.scene.foes import kind_at
from pentacade.games.ninja.world.camera import in_view
from pentacade.games.ninja.world.events import Event, Kind
from pentacade.games.ninja.world.stage import LOOKS
from pentacade.games.ninja.world.state import World
from pentacade.games.ninja.world.units import VIEW_WIDTH
from pentacade.kit.platform import Speaker

THEMES = {look: f"theme-{n}" for n, look in enumerate(LOOKS, start=1)} | {LOOKS[0]: "theme"}
CRIES = {"guard": Kind.FOE_WARNING, "boar": "snort", "crow": "caw"}
BOSS_EARSHOT = 3 * VIEW_WIDTH // 2  # A respawn nearer than this keeps the boss's music.


class Soundtrack:
    """`music` is what should be playing, if anything."""

    def __init__(self, speaker: Speaker, folder: Path, world: World) -> None:
        self._speaker = speaker
        self._tune = cache(lambda name: folder / f"{name}.tune")
        self._theme = self._tune(THEMES[world.stage.look])
        self.music: Path | None = self._theme
        self._blowing: set[object] = set()
        names = [*Kind, *CRIES.values(), "gust", "geyser", "boss", "victory"]
        speaker.preload([self._theme, *map(self._tune, names)])

    def hear(self, events: Iterable[Event], world: World) -> None:
        """Play one step's events, each kind once. Every foe warns in its own voice."""

        def name_of(event: Event) -> str:
            foe = kind_at(world.foes, event) if event.kind == Kind.FOE_WARNING else None
            return CRIES[foe] if foe else event.kind

        for name in set(map(name_of, events)):
            self._speaker.effect(self._tune(name))
            if name == Kind.GAME_OVER:
                self._speaker.stop_music()
            elif name == Kind.BOSS_DOWN:
                self._speaker.music(self._tune("victory"), loop=False)

    def follow(self, world: World) -> None:
        """Play what has begun to blow in view, and keep the music right."""
        stage, time, before = world.stage, world.time, self._blowing
        gusts = {
            "gust"
            for gust in stage.gusts
            if gust.blowing(time) and -gust.width < gust.x - world.camera < VIEW_WIDTH
        }
        jets = {g for g in stage.geysers if in_view(world, g.x, g.y - 1, 0) and g.spouting(time)}
        self._blowing = {*gusts, *jets}
        for name, blowing in (("gust", gusts), ("geyser", jets)):
            if not before.issuperset(blowing):
                self._speaker.effect(self._tune(name))
        self._choose_music(world)

    def _choose_music(self, world: World) -> None:
        before, hero, boss = self.music, world.hero, world.boss
        if world.outcome:
            self.music = None
        elif boss.awake:
            self.music = self._tune("boss")
        elif before is None or abs(boss.x - hero.x) + abs(boss.y - hero.y) > BOSS_EARSHOT:
            self.music = self._theme
        if self.music and self.music != before:
            self._speaker.music(self.music)
