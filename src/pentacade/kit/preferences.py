"""What the player has chosen in Settings, and how that is written down."""

import json
from dataclasses import asdict, dataclass, field
from typing import Self, get_args

from pentacade.core.people import Owl
from pentacade.core.stored_json import read_json

OWL_SETTINGS: dict[Owl, str] = {"off": "Off", "hints": "Hints", "tutor": "Tutor"}
ANIMATION_SPEEDS = (0.5, 1.0, 1.5, 2.0, 3.0)


@dataclass
class Preferences:
    """The settings. There is one of these, changed in place; then call `App.apply_preferences`."""

    music_volume: float = 0.6
    effects_volume: float = 0.8
    muted: bool = False
    full_screen: bool = False
    larger_text: bool = False
    reduced_motion: bool = False
    animation_speed: float = 1.0
    owl: Owl = "hints"  # For anyone who has not chosen their own.
    bindings: dict[str, str] = field(default_factory=dict)  # An action's inputs, space-separated.

    def to_text(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read stored settings, keeping the default for any that is missing or makes no sense."""
        preferences = cls()
        try:
            stored = read_json(text)
        except ValueError:
            return preferences
        for name, default in asdict(preferences).items():
            value = stored.get(name) if isinstance(stored, dict) else None
            if type(value) is int and isinstance(default, float):
                value = float(value)
            if type(value) is type(default) and _sensible(name, value):
                setattr(preferences, name, value)
        return preferences


def _sensible(name: str, value: object) -> bool:
    if isinstance(value, dict):
        return all(isinstance(entry, str) for entry in value.values())
    if isinstance(value, float):
        return value in ANIMATION_SPEEDS if name == "animation_speed" else 0 <= value <= 1
    return name != "owl" or value in get_args(Owl)
