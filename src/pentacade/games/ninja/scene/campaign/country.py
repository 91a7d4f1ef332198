"""The map itself: the land, its six stops, and the hero who walks between them."""

from collections.abc import Callable
from functools import partial

from pentacade.games.ninja.game import ROAD
from pentacade.games.ninja.journey import Journey
from pentacade.games.ninja.scene import artwork, poses
from pentacade.games.ninja.scene.campaign.chart import Chart, chart_for
from pentacade.games.ninja.scene.campaign.land import draw_land
from pentacade.games.ninja.scene.campaign.lanterns import draw_lantern
from pentacade.games.ninja.scene.campaign.stops import Stop
from pentacade.kit.canvas import Canvas
from pentacade.kit.motion import EASE_IN_OUT, Tween
from pentacade.kit.scene import Scene
from pentacade.kit.theme import Point, Rect

FOOTPRINT = "#D6365A"
FIRST_LEG, FURTHER_LEG = 0.55, 0.2  # seconds of walking
STRIDES, BREATHS = 16, 5  # frames a second
STRING = ((398, 74), (474, 84), (550, 89), (626, 89), (702, 84), (778, 74))


class Country:
    """Adds the stops to a scene. A press chooses one, and a second press plays it."""

    def __init__(
        self,
        scene: Scene,
        journey: Journey,
        choose: Callable[[str], object],
        play: Callable[[], object],
    ) -> None:
        self._scene, self._choose, self._play = scene, choose, play
        self._chart = chart_for(scene.app.layout)
        self._place: int | None = None  # along the road; None is off it, at the workshop
        self._walk = Tween()
        self._stops = [
            scene.add(Stop(journey.stops[number], partial(self._press, place), self._step))
            for place, number in enumerate(ROAD)
        ]

    @property
    def chosen(self) -> Stop | None:
        return None if self._place is None else self._stops[self._place]

    @property
    def entrance(self) -> Stop:
        """The one stop that takes the focus."""
        return self.chosen or self._stops[0]

    def arrange(self, chart: Chart) -> None:
        self._chart = chart
        places = zip(self._stops, chart.cards, chart.road.stops, chart.bosses, strict=True)
        for stop, card, marker, boss in places:
            stop.place(card, marker, boss, chart.scale)

    def show(self, number: int | None, difficulty: int) -> None:
        """Send the hero to a stage, or for None to the workshop."""
        place, scene = ROAD.index(number) if number else None, self._scene
        if place is not None and place != self._place:
            scene.motion.cancel(self._walk)
            if self._place is None or scene.motion.reduced:
                self._walk = Tween(place, place)
            else:
                start = self._walk.value
                seconds = FIRST_LEG + FURTHER_LEG * (abs(place - start) - 1)
                self._walk = scene.motion.tween(start, place, seconds, EASE_IN_OUT)
        self._place = place
        for stop in self._stops:
            stop.show(stop is self.chosen, difficulty)
        self.entrance.focusable = True
        if self.chosen and scene.focus in self._stops:
            scene.focus = self.chosen
        feet, size = self._feet(self._walk.end), 100 * self._chart.scale
        scene.ambient = feet and Rect(feet, (0, 0)).inflate(1.4 * size, 1.4 * size).move(
            0, -size / 2
        )

    def _press(self, place: int) -> None:
        if place == self._place:
            self._play()
        else:
            self._scene.focus = self._stops[place]
            self._choose(str(ROAD[place]))

    def _step(self, direction: int) -> bool:
        place = 0 if self._place is None else self._place + direction
        if place in range(len(ROAD)):
            self._stops[place].activate()
        return True

    def _feet(self, place: float) -> Point | None:
        return self._chart.workshop if self._place is None else self._chart.road.at(place)

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the cards. Footprints lead on from each stage that is won."""
        chart = self._chart
        draw_land(canvas, chart)
        for leg in range(len(ROAD)):
            if leg == 0 or self._stops[leg - 1].standing.won:
                for pace in chart.road.paces(leg, round(15 * chart.scale)):
                    if pace[1] < chart.foot:
                        canvas.circle(pace, 3.6 * chart.scale, FOOTPRINT)
        for stop in reversed(self._stops):
            stop.draw_ground(canvas)
        if not canvas.layout.compact:
            canvas.line([(340, 62), *STRING, (836, 62)], "#6B3F3F", 3)
            for number, stop, hook in zip(ROAD, self._stops, STRING, strict=True):
                draw_lantern(canvas, number, hook, 0.44, stop.standing.won)

    def draw_hero(self, canvas: Canvas) -> None:
        walk, scale = self._walk, self._chart.scale
        if feet := self._feet(walk.value):
            pose, leftwards = (
                poses.IDLE[int(self._scene.app.clock * BREATHS) % len(poses.IDLE)],
                False,
            )
            if not walk.done:
                pose = poses.RUN[int(walk.elapsed * STRIDES) % len(poses.RUN)]
                behind = self._feet(walk.value + (walk.start - walk.value) * 0.05) or feet
                leftwards = behind[0] > feet[0]
            at = feet[0], feet[1] + 4 * scale
            canvas.art(artwork.ninja("hero", pose), at, scale, flip=leftwards)
