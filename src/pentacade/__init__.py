"""Pentacade: five games, a coach that knows perfect play, and a lab for bots.

    game = pentacade.new("pig", players=2, seed=1)
    while not game.finished:
        game.play(game.advice().best)
    print(game)

`pentacade.lab` measures bots, and `pentacade.envs` trains agents.
"""

__version__ = "1.1.0"
__all__ = [
    "Advice",
    "BadMove",
    "Game",
    "IllegalMove",
    "PentacadeError",
    "UnreadableMove",
    "advise",
    "load",
    "new",
]

TYPE_CHECKING = False  # Importing `typing` for it would take longer than all the rest.
if TYPE_CHECKING:
    from pentacade.scripting import (
        Advice,
        BadMove,
        Game,
        IllegalMove,
        PentacadeError,
        UnreadableMove,
        advise,
        load,
        new,
    )
else:

    def __getattr__(name: str) -> object:
        """Load these names on first use, since every command and worker imports this file."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from pentacade import scripting

        return getattr(scripting, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
