"""A challenge's scoreboard in words, and as a spreadsheet."""

from pentacade.core.spreadsheet import as_csv
from pentacade.rooms.messages import Quality, Scoreboard, Standing

COLUMNS = "place", "name", "status", "score", "decisions", "right", "quality", "loss", "helped"


def share_right(quality: Quality | None) -> float | None:
    """Return the share of decisions that were right, if there were any."""
    return quality.right / quality.decisions if quality and quality.decisions else None


def csv_text(scoreboard: Scoreboard) -> str:
    """Write a row for each person, best first."""
    return as_csv([COLUMNS, *([*fields(row).values()] for row in scoreboard.standings)])


def fields(standing: Standing) -> dict[str, object]:
    """Put a standing under `COLUMNS`."""
    quality, share, score = standing.quality, share_right(standing.quality), standing.score
    values = (
        standing.place,
        standing.player.name,
        standing.status.value,
        int(score) if score is not None and float(score).is_integer() else score,
        quality and quality.decisions,
        quality and quality.right,
        share and round(share, 3),
        quality and round(quality.loss, 4),
        "yes" if standing.helped else "no",
    )
    return dict(zip(COLUMNS, values, strict=True))
