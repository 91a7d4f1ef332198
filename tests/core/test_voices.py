import pickle

from pentacade.core.people import Person
from pentacade.core.voices import dice, say, spaced


def test_a_saying_reads_as_plain_words_and_keeps_its_pictures_in_order():
    said = spaced([say("Keep ", dice(6, 6, 2), "."), "", "Roll the rest."])
    assert str(said) == "Keep 6 6 2. Roll the rest."
    assert [token.words for token in said.tokens] == ["6", "6", "2"]
    assert pickle.loads(pickle.dumps(said)) == said


def test_the_full_voice_holds_until_a_person_chooses_the_simple_one():
    assert Person("Ada").voice == Person("Ada").choosing(voice="sung").voice == "full"
    assert Person("Ada").choosing(voice="simple").voice == "simple"
