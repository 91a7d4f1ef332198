"""Last Die in the terminal."""

from pentacade.core.dialogue import Dialogue

from .rules import Face


class LastDieDialogue(Dialogue):
    help = "Throw up to three times, and score the last throw. Type stop or again."

    def show(self):
        if self.match.state.pips:
            self.talk.say(f"The die shows {self.match.state.pips}.")

    def narrate(self, step):
        if isinstance(step.move, Face):
            self.show()

    def ask_move(self, decision):
        return self.talk.ask("Stop, or again?")


DIALOGUE = LastDieDialogue
