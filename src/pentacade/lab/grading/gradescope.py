"""One student's feedback as Gradescope's `results.json`."""

from collections.abc import Iterator
from typing import Any

from pentacade.lab.grading.feedback import Feedback

TEXT = "text"  # Gradescope's own default for `output` would read a student's words as HTML.


def results(feedback: Feedback) -> dict[str, Any]:
    """Return the score, and a test for the result, for each fault and for the coach."""
    student, words = feedback.student, feedback.words
    result = {
        "name": "Result",
        "score": student.points,
        "max_score": feedback.book.rule.most,
        "status": "passed" if student.status == "ok" else "failed",
        "output": "\n".join([feedback.verdict, *feedback.notes, "", words.rule]),
    }
    order = {"order": "asc"} if words.scale.lower_is_better else {}
    ranked = [{"name": words.measure, "value": student.mean, **order}] * feedback.has_played
    return {
        "score": student.points,
        "output": f"{words.title}. {words.method}",
        "output_format": TEXT,
        "test_output_format": TEXT,
        "test_name_format": TEXT,
        "tests": [result, *_faults(feedback), *_coach(feedback)],
        "leaderboard": ranked,
    }


def _faults(feedback: Feedback) -> Iterator[dict[str, str]]:
    for problem in feedback.problems:
        fault = problem.fault
        code, position = f"    {fault.code}", f"Position: {fault.position}"
        lines = [fault.headline, *[code] * bool(fault.code), *[position] * bool(fault.position)]
        name = f"Forfeited {feedback.words.cost(problem)}"
        yield {"name": name, "status": "failed", "output": "\n".join(lines)}


def _coach(feedback: Feedback) -> Iterator[dict[str, str]]:
    if coaching := feedback.coaching:
        words = feedback.words
        mistakes = [
            f"{m.position}: '{m.move}' {words.price(m)}. Better: '{m.best}'.\n{m.reason}"
            for m in coaching.mistakes
        ]
        output = "\n\n".join([words.accuracy(coaching), *mistakes])
        yield {"name": "The coach", "status": "passed", "output": output}
