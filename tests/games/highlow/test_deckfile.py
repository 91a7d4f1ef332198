import pytest
from hypothesis import given
from hypothesis import strategies as st

from pentacade.core.errors import BadFile, PentacadeError
from pentacade.core.textfile import decode
from pentacade.games.highlow.cards import ALL_CARDS, SUIT_SYMBOLS
from pentacade.games.highlow.deckfile import SIZE_LIMIT, load_deck, parse_deck
from pentacade.games.highlow.decks import CLASSIC, Deck, read_deck
from tests.cli.command import run

SAMPLE = "AS=5 10H QD=1000"


@pytest.mark.parametrize(
    "text",
    [
        "card,weight\nAS,5\n10h,\nQ♦,1000",
        "CARD;Weight\nace of spades;5,0\n10H\nqd;1 000\n",
        "weight\tcard\n5.0\tAS\n\t10H\n1000.0000\tQD",
        '"card" , "weight"\n"AS" , "5"\n"10H" , ""\n"QD" , "1,000"',
        "My card deck,\n,\n\ncard,weight\n,\nAS,5\n\n10H,1\nQD,1000\n,\n",
        "card,weight\nAS,5E+00\n10H,1e0\nQD,1.00E+03",
        "Cards\n\ncard|weight\nAS|5\n10H|1\nQD|1000",
        "sep=;\ncard;weight;;\nAS;5;;\n# a comment\n10H;;;\nQD;1000;;",
        ',card,note,weight\n0,AS,"lucky,\nvery",5\n1,10H,,\n2,QD,7,1000',
        "card  weight\nace of spades 5\n10 of hearts\nQD   1000",
        "rank,suit,weight\nAce,Spades,5\n10,hearts,\nQ,♦,1000",
        "Our deck\nSuits;Values;Weights\nS;1;5\nH;10,0\nD;12;1000",
        "card,suit,weight\nA,S,5\n10,H\nqueen,diamonds,1000",
        "card,rank,suit,weight\nAS,14,black,5\n10H,,\n,Q,D,1000",
        "```csv\ncard,weight\nAS,\uff15\n10H\nQD,1000\n```",
        "rank suit weight\nace spades 5\n10 hearts\nQ D 1000",
    ],
)
def test_a_deck_reads_the_same_however_it_is_laid_out(text):
    assert str(parse_deck(text)) == SAMPLE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_deck_reads_the_same_in_any_encoding(tmp_path, encoding, end):
    path = tmp_path / "deck.csv"
    path.write_bytes(end.join(["Zoë", "card,weight", "AS,5", "10H", "QD,1000"]).encode(encoding))
    assert str(load_deck(path)) == SAMPLE


def test_a_deck_of_ranks_and_suits_gives_its_odds(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text("rank,suit\n3,Spades\n7,Diamonds\nJack,Clubs\nKing,Hearts\n")
    assert str(load_deck(path)) == "3S 7D JC KH"
    advice = run("advise highlow --card 7D --deck", path).stdout
    assert advice.startswith("Best: higher\n2 of the 3 unseen cards")


def test_the_weight_column_is_optional():
    assert str(parse_deck("card\nKH\nAS")) == "AS KH"


def test_a_file_that_lists_a_built_in_deck_is_that_deck():
    rows = [f"{card},{weight}" for card, weight in CLASSIC.without(()).items()]
    assert parse_deck("\n".join(["card,weight", *reversed(rows)])).name == "classic"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\ncard\nAS\n\nace of spades", "Line 5: The ace of spades is already on line 3"),
        ("card\nAS\nZZ", "Line 3: 'ZZ' is not a card"),
        ("card\nAS\nQ?", "Line 3: The suit of .* was lost in saving"),
        ("card,weight\nAS,1\n,4", "Line 3: The card is missing"),
        ("card,weight\nAS,0", "Line 2: A weight is a whole number from 1 to 1000"),
        ("card,weight\nAS,1001", "Line 2: A weight is"),
        ("card,weight\nAS,2.5", "Line 2: A weight is"),
        ("card,weight\nAS,1.000", "Line 2: The weight 1.000 could mean 1 or 1000"),
        ("card;weight\nAS;1,000", "Line 2: The weight 1,000 could mean"),
        ("card,weight\nAS,1,000", "Line 2: '000' is not under a column called weight"),
        ("card,chance\nAS,3\nKH,1", "Line 2: '3' is not under a column called weight"),
        ("card\nAS,3\nKH,1", "Line 2: '3' is not under a column called weight"),
        ('card,note\nAS,\nKH,"oops\n2C,', "Line 3: The quotation marks"),
        ("card,weight,weight\nAS,1,2", "Line 1: Two columns are called weight"),
        ("rank,suit\n3,Spades\n7,", "Line 3: The suit of '7' is missing"),
        ("rank,suit\n3,Spades\n14,Clubs", "Line 3: '14 Clubs' is not a card"),
        ("rank,suit\n3,Spades,2", "Line 2: '2' is not under a column called weight"),
        ("rank,suit,suit\n3,S,H", "Line 1: Two columns are called suit"),
        ("card\n" + "A" * 101, "Line 2: A card's name is at most 100"),
        ("card\nAS", "has 1 card. List at least 2"),
        ("AS\nKH", "no header"),
        ("", "no header"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(BadFile, match=message):
        parse_deck(text)


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    path = tmp_path / "huge.csv"
    path.write_text("card\nAS\nKH" + "\n" * SIZE_LIMIT)
    with pytest.raises(BadFile, match="too large"):
        load_deck(path)


@given(
    st.dictionaries(st.sampled_from(ALL_CARDS), st.integers(1, 1000), min_size=2),
    st.sampled_from(",;\t| "),
    st.sampled_from([str, lambda c: c.name.upper(), lambda c: c.letter + SUIT_SYMBOLS[c.suit]]),
    st.sampled_from(["{}", "{}.0", '"{}"']),
)
def test_any_deck_survives_a_spreadsheet_and_a_record(weights, separator, spell, number):
    rows = [("card", "weight"), *((spell(c), number.format(w)) for c, w in weights.items())]
    deck = parse_deck("\n".join(map(separator.join, rows)))
    assert deck == Deck.of(weights) == read_deck(str(deck))


SCRAPS = [*',;\t|:" \n\n\n#=-?', "card", "weight", "AS", "kh", "5", "1,000", "\xb2", "\x85"]
MESS = st.lists(st.sampled_from(SCRAPS)).map("".join)


@given(st.one_of(st.binary(), MESS.map(str.encode)), st.sampled_from([b"", b"card,weight\nAS\n"]))
def test_any_file_gives_a_playable_deck_or_a_message(content, start):
    try:
        outcome = parse_deck(decode(start + content, "deck")).rounds
    except BadFile as error:
        outcome = len(str(error))
    assert outcome > 0


@given(st.one_of(st.text(), MESS))
def test_any_deck_header_gives_a_playable_deck_or_a_message(text):
    try:
        outcome = read_deck(text).rounds
    except PentacadeError as error:
        outcome = len(str(error))
    assert outcome > 0


def test_a_title_that_reads_like_ranks_and_suits_is_still_a_title(tmp_path):
    titled, plain = tmp_path / "titled.csv", tmp_path / "plain.csv"
    titled.write_text("rank,suit\nMy deck\ncard\nAS\nKH\n")
    plain.write_text("card\nAS\nKH\n")
    assert load_deck(titled) == load_deck(plain)
