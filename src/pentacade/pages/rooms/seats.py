"""Who is in the waiting room: banners on a shelf for a few, and name tags for a class."""

from functools import partial

from pentacade.core.table_game import TableGame
from pentacade.kit.canvas import Canvas
from pentacade.kit.faces import Look
from pentacade.kit.layout import TARGET, across, down
from pentacade.kit.scene import Scene
from pentacade.kit.theme import INK, LILAC, WHITE, Rect, mix
from pentacade.kit.widgets import Callback, Hotspot, Paged
from pentacade.pages.rooms.menus import ComputerMenu, MemberMenu
from pentacade.pages.rooms.visit import Visit
from pentacade.pages.setup.banner import DARK_WOOD, SHELF, WOOD, Banner
from pentacade.pages.setup.draft import caption
from pentacade.rooms.messages import Member

MOST_BANNERS, IN_A_ROW = 6, 4
FREE = 0, False  # The key of the banner that no member has.
TAG_WIDTH = 7  # At least, in letters of the smallest size.


class NameTag(Hotspot):
    """One of many."""

    def __init__(self, name: str, on_press: Callback, look: Look) -> None:
        super().__init__(Rect(), on_press, sound="press", radius=14)
        self.label, self.look, self.away = name, look, False

    def draw(self, canvas: Canvas) -> None:
        area, small = self.rect, canvas.layout.smallest_text
        canvas.box(area, INK if self.away else mix(self.look.colour, WHITE, 0.2), self.radius)
        centre = area.left + small * 1.2, area.centery
        if self.away:
            canvas.icon("clock", centre, 24, LILAC)
        else:
            canvas.face(self.look, centre, small)
        left, colour = area.left + small * 2.4, LILAC if self.away else INK
        canvas.name(self.label, (left, area.centery), small + 2, colour, area.right - left - 3)


def status(visit: Visit, member: Member) -> str:
    """Say in a word how someone is in the room."""
    if not member.player.is_person:
        return caption(member.player.strategy or "")
    if member.away:
        return "Stand-in" if member.stood_in_for else "Away"
    if member.id == visit.state.host:
        return "Host"
    return "You" if visit.is_me(member.id) else "Ready"


class Seats:
    """Only the host can press them."""

    def __init__(self, scene: Scene, visit: Visit) -> None:
        self._scene, self._visit = scene, visit
        self._tags = Paged(scene)
        self._banners: list[Banner] = []
        self._tiles: dict[tuple[int, bool], Banner | NameTag] = {}

    def refresh(self) -> None:
        visit, members = self._visit, self._visit.state.seated
        many, looks = len(members) > MOST_BANNERS, visit.looks
        known, self._tiles = self._tiles, {}
        for member in members:
            key, kind = (member.id, many), NameTag if many else Banner
            tile = known.pop(key, None) or kind(member.player.name, tuple, looks[member.id])
            tile.look, self._tiles[key] = looks[member.id], tile
            self._dress(tile, member)
        if len(members) < min(visit.state.capacity, MOST_BANNERS) and not visit.playing:
            free = self._tiles[FREE] = known.pop(FREE, Banner("", tuple))
            adds = self._takes_a_computer
            free.label = "Add a computer" if adds else "Free seat"
            _arm(free, partial(self._open, None) if adds else None)
        self._scene.remove(*known.values())
        tiles = list(self._tiles.values())
        self._banners = [tile for tile in tiles if isinstance(tile, Banner)]
        for banner in self._banners:
            banner.long = True
            if banner not in self._scene.widgets:
                self._scene.add(banner)
        self._tags.fill(tiles if many else [])

    @property
    def _takes_a_computer(self) -> bool:
        visit = self._visit
        places = sum(seat.computer for seat in visit.game.seats(visit.setup.options))
        taken = sum(not member.player.is_person for member in visit.state.seated)
        at_table = isinstance(visit.game, TableGame) and not visit.setup.challenge
        at_table &= not visit.setup.cup
        return visit.client.is_host and at_table and taken < places

    def _dress(self, tile: Banner | NameTag, member: Member) -> None:
        visit = self._visit
        word = status(visit, member)
        tile.description = f"{member.player.name}, {word}. Change"
        if isinstance(tile, Banner):
            tile.tag, tile.computer = word, member.stood_in_for or not member.player.is_person
        else:
            tile.away = member.away
        mine_to_change = visit.client.is_host and not visit.is_me(member.id)
        _arm(tile, partial(self._open, member) if mine_to_change else None)

    def _open(self, member: Member | None) -> None:
        visit = self._visit
        visit.app.push(MemberMenu(visit, member) if member else ComputerMenu(visit))

    def arrange(self, area: Rect) -> None:
        small, count = self._scene.app.layout.smallest_text, len(self._banners)
        columns = int(area.width / (TAG_WIDTH * small))
        self._tags.arrange(area, TARGET, columns, 4)
        rows = 1 if count <= IN_A_ROW else 2
        height, each = min(area.height, rows * small * 12.5), -(-count // rows)
        shelves = down(area.inflate(0, height - area.height), rows, 2)
        for row, shelf in enumerate(shelves):
            banners = self._banners[row * each : (row + 1) * each]
            width = min(small * 8.5, (shelf.width - 8) / max(1, each)) * len(banners)
            cells = across(shelf.inflate(width - shelf.width, 0), len(banners), 6)
            for banner, cell in zip(banners, cells, strict=True):
                banner.rect = cell

    def draw_shelves(self, canvas: Canvas, area: Rect) -> None:
        for top in {banner.shelf(canvas.layout) for banner in self._banners}:
            canvas.box((area.left, top, area.width, SHELF), WOOD, 3, lower=DARK_WOOD)


def _arm(tile: Hotspot, on_press: Callback | None) -> None:
    """Make a tile a button, or only a picture."""
    tile.enabled, tile.role = on_press is not None, "button" if on_press else None
    tile.on_press = on_press or tuple
