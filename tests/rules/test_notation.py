import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ddz_trainer import Cards, Play, Position, UnreadableError

TYPED = [
    ("3 4 5 6 7", "34567"),
    ("76543", "34567"),
    ("10 J Q K A", "TJQKA"),
    ("10jqka", "TJQKA"),
    ("1010103", "3TTT"),
    ("0JQKA", "TJQKA"),
    ("t,j,q,k,a", "TJQKA"),
    ("3-4-5-6-7", "34567"),
    ("Q Q Q + 5 5", "55QQQ"),
    ("  kk  ", "KK"),
    ("３４５６７", "34567"),
    ("3，4，5、6、7", "34567"),
    ("10♥ 10♠", "TT"),
    ("♠️A ♦️A", "AA"),
    ("rb", "BR"),
    ("XD", "BR"),
    ("ZY", "BR"),
    ("小王", "B"),
    ("大王", "R"),
    ("小王大王", "BR"),
    ("王炸", "BR"),
    ("black joker", "B"),
    ("Red Joker", "R"),
    ("small joker, big joker", "BR"),
    ("对3", "33"),
    ("PASS", "pass"),
    ("过", "pass"),
    ("不要", "pass"),
    ("要不起", "pass"),
    ("333D", "333R"),
    ("ace ace", "AA"),
    ("对10", "TT"),
    ("3-7", "34567"),
    ("10–A", "TJQKA"),
    ("k-9", "9TJQK"),
    ("3到7", "34567"),
    ("8 to Q", "89TJQ"),
    ("33～55", "334455"),
    ("333-9", "3339"),
    ("QQQ-55", "55QQQ"),
    ("333-444", "333444"),
    ("Kx2", "KK"),
    ("K×2", "KK"),
    ("k * 2", "KK"),
    ("10*3 5", "5TTT"),
    ("3x3 4x2", "33344"),
    ("3×34×2", "33344"),
    ("5x3 K", "555K"),
    ("4444X3", "34444B"),
    ("RJJJ", "JJJR"),
    ("\ufeff55\r\n", "55"),
]
REFUSED = [
    ("joker", "Which joker"),
    ("1 2 3", "1 is not a card; an ace is A"),
    ("3 3 3 BJ", "BJ could be one joker, or a joker and a jack"),
    ("3h 4d 5s 6c 7d", "Leave suit letters out"),
    ("3d", "Leave suit letters out"),
    ("3D 4D 5D 6D 7D", "Leave suit letters out"),
    ("KX2", "“KX2” could mean KK, or K B 2"),
    ("5x3", "could mean 555, or 5 B 3"),
    ("2xK", "could mean KK, or 2 B K"),
    ("2×K", "Write a card and then how many"),
    ("K*25", "Write a card and then how many"),
    ("3-5 KK", "could mean 345, or 3 5"),
    ("33-55", "could mean 334455, or 33 55"),
    ("3 4 5 - 9 9", "could mean 56789, or 5 9"),
    ("3~77", "is not a range"),
    ("33333", "A deck has four 3s"),
    ("RR", "A deck has one red joker"),
    ("xyz", "“XYZ” is not a card"),
    ("dad", "“DAD” is not a card"),
    ("", "no cards"),
    ("3 cats", "“CATS” is not a card"),
    ("3" * 1001, "the limit is 1,000"),
]


@pytest.mark.parametrize(("typed", "reading"), TYPED)
def test_reads_cards_as_people_type_them(typed, reading):
    assert str(Play.parse(typed)) == reading


@pytest.mark.parametrize(("typed", "cause"), REFUSED, ids=lambda text: text[:20])
def test_refuses_with_the_cause(typed, cause):
    with pytest.raises(UnreadableError, match=cause):
        Play.parse(typed)


def test_an_error_survives_a_trip_between_processes():
    with pytest.raises(UnreadableError) as caught:
        Play.parse("RR")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.rule) == (str(caught.value), caught.value.rule)


PIECES = [
    *"3456789TJQKA2BR01dh/ ,:+={}王对x*-~()张.\n",
    "turn=",
    "last=",
    "ban=",
    "kickers=",
    "L",
    "P1",
    "P2",
]
PIECES += ["trio", "pair", "single", "pass", "distinct", "joker", "333", "44", "345/67"]
PIECES += ["地主", "农民", "我", "队友", "先出", "上家", "Player ", "me=", "禁手"]


@settings(max_examples=1500)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=16).map("".join))
def test_any_text_gives_a_result_that_reads_back_or_a_value_error(text):
    for kind in (Cards, Play, Position):
        try:
            result = kind.parse(text)
        except ValueError as error:
            assert str(error)
        else:
            assert kind.parse(str(result)) == result
