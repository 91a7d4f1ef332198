"""People's own stages, as a screen keeps and lists them."""

from collections.abc import Hashable, Mapping, Sequence

from pentacade.core.own_stages import OwnStage
from pentacade.storage.database import Database, Write
from pentacade.storage.deletions import delete_stage, share_deletions
from pentacade.storage.profiles import spelling
from pentacade.storage.stages import put_stage, read_stage_row


class Stages:
    """Implements `core.own_stages.Shelf`. It takes names in any letter case."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unwritten: dict[Hashable, OwnStage] = {}
        self.file_lasts = True
        """A browser clears this while it cannot put the database's file into its storage."""

    @property
    def is_safe(self) -> bool:
        return self.file_lasts and not (self._unwritten or self._database.file.has_stand_in)

    def of(self, owner: str) -> list[OwnStage]:
        name = self._database.look(lambda db: spelling(db, owner)) or owner
        query = "SELECT * FROM stages WHERE owner = ? ORDER BY rowid DESC"
        stages = self._database.read_as(read_stage_row, query, name)
        for waiting in self._unwritten.values():
            if waiting.owner.casefold() == owner.casefold():
                stages = [waiting, *(stage for stage in stages if not waiting.includes(stage))]
        return sorted(stages, key=lambda stage: stage.changed, reverse=True)

    def keep(self, stage: OwnStage) -> None:
        line = "stage", stage.key, *stage.edits  # Of versions that each include the one before.
        self._unwritten[line] = stage
        write = Write(
            lambda db: put_stage(db, stage), then=lambda _: self._unwritten.pop(line), kept=stage
        )
        self._database.write(write, line)

    def drop(self, stage: OwnStage) -> None:
        self._database.insist(lambda db: delete_stage(db, stage), writing=True)

    def share_deletions(
        self, memory: Mapping[str, str], stages: Sequence[OwnStage]
    ) -> list[OwnStage]:
        """Given the memory and stages of another tab's copy, return the stages to merge."""
        return self._database.insist(lambda db: share_deletions(db, memory, stages), writing=True)
