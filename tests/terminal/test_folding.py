from pentacade.terminal.folding import folded


def test_a_sentence_folds_between_words_under_its_indent():
    assert list(folded(["", "  - Take the full-house now"], 18)) == [
        "",
        "  - Take the",
        "    full-house now",
    ]


def test_tables_and_commands_stay_whole():
    lines = ["1  optimal  54.0%  50.2% to 57.8%", "    pentacade advise pig --score 41"]
    assert list(folded(lines, 18)) == lines


def test_what_is_in_brackets_stays_together_if_a_line_has_room_for_it():
    line = "Move 60 cost 21 (183 to 162 points)."
    assert list(folded([line], 28)) == ["Move 60 cost 21", "(183 to 162 points)."]
    assert list(folded([line], 16)) == ["Move 60 cost 21", "(183 to 162", "points)."]
