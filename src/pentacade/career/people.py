"""What merging or deleting a person will do, said before it is done."""

from pentacade.core.players import GUEST
from pentacade.core.saves import SavedGame
from pentacade.core.words import listed, plural
from pentacade.storage import Store


def about_merging(store: Store, gone: str, kept: str) -> str:
    """Say what `Roster.merge` will do."""
    games = store.games(player=gone)
    both = len({saved.id for saved in games} & {saved.id for saved in store.games(player=kept)})
    moved = len(games) - both
    things = [*[plural(moved, "game")] * bool(moved), *_stages(store, gone)]
    gets = f"{kept} gets {listed(things)} of {gone}'s" if things else f"{kept} stays"
    sentences = [f"{gets}, and {gone} goes."]
    if both:
        sentences.append(
            f"They both sat in {plural(both, 'game')}: there {kept} keeps their own result, "
            f"and {gone} becomes {GUEST}."
        )
    return " ".join([*sentences, "This cannot be undone."])


def about_deleting(store: Store, name: str) -> str:
    """Say what `Roster.delete` will do."""
    games = store.games(player=name)
    shared = sum(map(_is_shared, games))
    own = [plural(len(games) - shared, "game")] * (len(games) > shared) + _stages(store, name)
    sentences = [f"This deletes {name}, with their {listed(['scores', 'puzzles', *own])}."]
    if shared:
        sentences.append(
            f"The others keep {plural(shared, 'shared game')}, with {name} as {GUEST}."
        )
    return " ".join([*sentences, "Only a backup can bring them back."])


def _stages(store: Store, name: str) -> list[str]:
    count = len(store.stages.of(name))
    return [plural(count, "stage")] if count else []


def _is_shared(saved: SavedGame) -> bool:
    return sum(player.has_profile for player in saved.players) > 1
