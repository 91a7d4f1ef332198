"""Music and effects, synthesised from the text scores that docs/music.md describes."""

from pentacade.kit.sound.speaker import Speaker

__all__ = ["Speaker"]
