from xml.etree import ElementTree

from ddz_trainer import rules
from ddz_trainer.drawing import DECK, Row, diagram, dress, face_name, face_svg


def test_a_whole_deck_has_54_faces_that_look_and_sound_different():
    faces = dress(str(rules.DECK))
    assert sorted(faces) == sorted(DECK)
    assert len(set(map(face_svg, faces))) == len(set(map(face_name, faces))) == 54


def test_a_caption_stays_text():
    picture = ElementTree.fromstring(diagram([Row("<b> & co", "33")], '"quoted"'))
    assert "<b> & co" in picture.itertext() and picture.get("aria-label") == '"quoted"'


def test_rows_that_one_deck_cannot_supply_are_still_drawn():
    assert diagram([Row("", "QQQB"), Row("", "QQQB")], "").count(">Q</text>") == 6
