"""One decision at a table, judged by the owl and never played."""

from collections.abc import Callable
from dataclasses import dataclass

from pentacade.core.match import AnyMatch
from pentacade.core.thinking import Thinker
from pentacade.core.voices import Voice
from pentacade.kit.app import App
from pentacade.kit.canvas import OWL_SMILING
from pentacade.kit.table.prompt import Prompt, Way
from pentacade.kit.widgets import Callback
from pentacade.session import questions
from pentacade.session.questions import Opinion


@dataclass
class Puzzle:
    """`on_verdict` hears whether the first answer was right, and `on_done` moves on."""

    on_verdict: Callable[[bool], object]
    on_done: Callback
    subtitle: str = "Find the best move"
    answered: bool = False
    weighing: bool = False

    def answer(
        self, app: App, thinker: Thinker, match: AnyMatch, move: object, voice: Voice
    ) -> None:
        def judge(opinion: Opinion) -> None:
            self.weighing = False
            self._announce(app, opinion, voice, right=opinion.loss < match.game.scale.slip)

        def skip(fault: str) -> None:
            app.toast(fault)
            self.on_done()

        if not self.weighing:
            self.weighing = True
            about = match.game, match.options, match.view(match.seat), move
            thinker.ask(questions.weigh, *about, then=judge, failed=skip)

    def _announce(self, app: App, opinion: Opinion, voice: Voice, right: bool) -> None:
        if not self.answered:
            self.answered = True
            self.on_verdict(right)
        app.play("fanfare" if right else "hint")
        onward = Way("Next", "next", self.on_done)
        if right:
            prompt = Prompt(app, "That's right!", opinion.said(voice), [onward], owl=OWL_SMILING)
            prompt.particles.confetti(60)
        else:
            ways = onward, Way("Look again", "undo")
            prompt = Prompt(app, f"Not quite. Better: {opinion.better}", opinion.said(voice), ways)
        app.push(prompt)
