import json
from pathlib import Path

import pytest

from ddz_trainer import Position
from ddz_trainer.rules import RulesError

LINES = Path(__file__).with_name("pasted.jsonl").read_text(encoding="utf-8").splitlines()
SHARED = {case["pasted"]: case["reading"] for case in map(json.loads, LINES)}
READABLE = {text: reading for text, reading in SHARED.items() if not reading.startswith("error")}
READABLE |= {
    "4669k VS. 588q": "4669K/588Q",
    "77Q2 | 49K | 55A turn=P1": "77Q2/49K/55A turn=P1",
    "77Q2\n\n49K\n55A\n": "77Q2/49K/55A",
    "[3, 4, 10], [5, 5]": "34T/55",
    "３４｜５５": "34/55",
    "第12关\n对方：5 8 8 Q\n我的手牌：4 6 6 9 K": "4669K/588Q",
    "Opponent's hand: 588Q | My hand: 4669K": "4669K/588Q",
    "Peasant 2: 55A\nPeasant 1: 49K\nLandlord: 77Q2": "77Q2/49K/55A",
    "Landlord 77Q2 Peasant 2 4 9 Peasant 55A": "77Q2/492/55A",
    "L: 77Q2, P1: 49K, P2: 55A": "77Q2/49K/55A",
    "農民：588Q\n地主：4669K": "4669K/588Q",
    "农民甲49K农民乙55A地主77Q2": "77Q2/49K/55A",
    "我（地主）：77Q2 上家：55A 下家：49K": "77Q2/49K/55A",
    "地主：4669K\n农民（先手）：588Q": "4669K/588Q turn=P1",
    "Me (peasant): 588Q\nThem: 4669K": "4669K/588Q turn=P1",
    "地主（5张）：4669K 农民（4张）：588Q": "4669K/588Q",
    "地主:4669K 农民:588Q last=L:3": "4669K/588Q last=L:3",
    "先手：3\n后手：6\n禁手：三带一、四带两对 炸弹": "3/6 ban=trio+single,four+pairs,bomb",
    "先手：3\n后手：4\n禁手：无": "3/4",
    "三张K带5 两个2/一对十 红桃A 3个4": "5KKK22/444TTA",
    "3 5 7/\n3 5 8": "357/358",
    "30/20": "3T/T2",
    "33 20/0 J": "33T2/TJ",
    "[33, 44]/[10, 5]": "3344/5T",
}
REFUSED = {
    "[4, 4, 12, 14]/[6, 13]": "Numbers above 10 are not cards here. Write J, Q, K, A",
    "[30, 20, 5]/[7, 7]": "30 and 20 look like another program's numbers",
    "5 9 W/66K": "W could be either joker. Write B for the black joker, or R",
    "我：4669K 下家：588Q 上家：3": "Which of the three is the landlord",
    "5, 20 | 7, 7": "20 looks like another program's number",
    "[23, 45]/[7]": "23 and 45 look like",
    "59w/66K": "W could be either joker",
    "地主：77Q2 我：49K 上家：55A": "who plays after whom",
    "地主：77Q2 地主：49K": "who plays after whom",
    "49K\n地主：77Q2\n农民：55A": "has no label",
    "357/358\n379/57J": "more than one position",
    "357 | 358\n379 | 57J": "more than one position",
    "Landlord:\nPeasant: 55A": "is empty",
}


@pytest.mark.parametrize(("text", "reading"), READABLE.items())
def test_a_position_reads_as_it_was_shared(text, reading):
    assert str(Position.parse(text)) == reading


@pytest.mark.parametrize(("text", "cause"), REFUSED.items())
def test_what_could_be_misread_is_refused_with_its_cause(text, cause):
    with pytest.raises(RulesError, match=cause):
        Position.parse(text)


def test_every_shared_case_is_among_these():
    assert SHARED.keys() <= READABLE.keys() | REFUSED.keys()
