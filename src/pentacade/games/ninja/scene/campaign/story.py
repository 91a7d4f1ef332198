"""The story of the six lanterns. Stages can be won in any order, so each beat stands alone."""

from typing import NamedTuple

from pentacade.games.ninja.game import ROAD
from pentacade.games.ninja.journey import Journey
from pentacade.games.ninja.scene.campaign import tableaux
from pentacade.games.ninja.stages import built_in

OPENING, ENDING = "opening", "ending"


class Page(NamedTuple):
    """A picture, in a stage's look, and its words."""

    title: str
    words: str
    look: str
    paint: tableaux.Paint


BEATS = {
    1: (
        "The red lantern",
        "Lord Ember, terror of the rooftops, is afraid of the dark. "
        "You swap him a candle for the lantern, and promise not to tell.",
    ),
    4: (
        "The gold lantern",
        "Master Tengu only wanted to finish his book. "
        "He has nine hundred pages to go, but agrees to read them by day.",
    ),
    2: (
        "The green lantern",
        "Baron Bullfrog was luring fireflies for his supper. "
        "It turns out that he likes dumplings better. The fireflies are delighted.",
    ),
    5: (
        "The teal lantern",
        "Admiral Catfish needed a lighthouse for his mighty fleet. "
        "All three ships are made of paper, and none has ever left the bank.",
    ),
    3: (
        "The blue lantern",
        "General Frost wanted to keep his soldiers warm. "
        "His soldiers are snowmen. They ask you to take it away, and quickly.",
    ),
    6: (
        "The violet lantern",
        "Every night Empress Kitsune watched the fair, and drank her tea alone. "
        "“Nobody ever asked me,” she says. So you do.",
    ),
}
BEGINNING = (
    Page(
        "The six lanterns",
        "For a thousand years, six great lanterns have lit the night fair. "
        "You are the ninja who dusts them.",
        "rooftops",
        tableaux.festival,
    ),
    Page(
        "Thieves!",
        "Tonight a cold wind blows down from the peak. "
        "A fox laughs, six shadows leap, and the fair goes dark.",
        "rooftops",
        tableaux.theft,
    ),
    Page(
        "After them!",
        "Over the rooftops, up the river and into the snow. "
        "Bring back all six lanterns, in any order that you like.",
        "rooftops",
        tableaux.setting_out,
    ),
)
END = (
    Page(
        "The way home",
        "Six lanterns are too many for one small ninja. "
        "Luckily, six large thieves are feeling sorry.",
        "bamboo",
        tableaux.homecoming,
    ),
    Page(
        "The brightest night",
        "The fair has never been so bright, or so crowded. "
        "The Baron eats every dumpling, and Lord Ember stays up past his bedtime.",
        "rooftops",
        tableaux.feast,
    ),
    Page(
        "The end",
        "The Empress comes every night now, and helps with the dusting. Thank you for playing!",
        "rooftops",
        tableaux.farewell,
    ),
)


def chapters_of(journey: Journey) -> dict[str, tuple[Page, ...]]:
    """Give the story as far as a person has come. A win with assists moves it on too."""
    beats = {
        f"stage {number}": (Page(*BEATS[number], built_in(number).look, tableaux.MEETINGS[number]),)
        for number in journey.won
    }
    return {OPENING: BEGINNING, **beats, **({ENDING: END} if len(beats) == len(ROAD) else {})}
