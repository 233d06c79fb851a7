"""A few words in a code page are read rightly, or not at all."""

import pytest

from core.support.errors import Refused
from core.support.text_encoding import decode_text

WESTERN = [
    "Löwe Straße Übung",
    "école garçon forêt sœur où élève crème maïs août voilà",
    "très père mère",
    "niño año ¿Qué? ¡Hola! corazón",
    "città caffè così più però",
    "pão coração limões avó você irmã",
    "blåbær smør øl søster ære øye",
    "sjö älg å",
    "hús þrír fjörður ský",
    "fenêtre;Fenster clé;Schlüssel frère;Bruder",
    "Käse Café Piñata Crème Smørrebrød",
    "Crème Smørrebrød",
    "Señor crêpe",
    "Fläche;m² Preis;5€ Hälfte;½ Pfund;£",
]
OTHERS = [
    ("cp1250", "řeka čaj město dům okno"),
    ("cp1250", "čaj kočka"),
    ("cp1250", "řeka;Fluss klíč;Schlüssel"),
    ("cp1250", "łódź książka gęś koń żaba"),
    ("cp1250", "mały stół"),
    ("cp1250", "ręka pięć"),
    ("cp1250", "kő tűz kávé kör erdő"),
    ("cp1250", "kuća čaj đak šuma"),
    ("cp1250", "ľad kôň päť dieťa"),
    ("cp1250", "casă ţară şcoală pâine"),
    ("cp1254", "ırmak balık ışık çiçek İzmir ağaç"),
    ("cp1254", "balık kapı"),
    ("cp1257", "ąžuolas ežeras upė šuo sūnus"),
    ("cp1257", "māja ūdens kaķis zivs ēka"),
    ("cp1257", "māja kaķis"),
    ("iso8859-2", "łódź książka gęś koń"),
    ("iso8859-2", "škola žába řeka"),
    ("cp1251", "Haus;дом Maus;мышь Hund;собака"),
    ("cp1253", "Haus;σπίτι Wasser;νερό Meer;θάλασσα"),
]


@pytest.mark.parametrize("text", WESTERN)
def test_western_words_stay_western(text):
    assert decode_text(text.encode("cp1252")).text == text


@pytest.mark.parametrize(("page", "text"), OTHERS)
def test_other_code_pages_are_recognised_and_named(page, text):
    assert decode_text(text.encode(page)) == (text, page, True)


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("cp1250", "modă hartă"),
        ("cp1250", "różne"),
        ("cp1250", "obično"),
        ("cp1250", "vnitřní"),
        ("cp1250", "sprzęt"),
        ("cp1257", "bėda"),
        ("cp1257", "ātrums"),
        ("cp1258", "bơm"),
        ("iso8859-15", "sœur"),
        ("cp850", "oft;öfter"),
        ("cp850", "ähnlich öffnen"),
        ("cp850", "été"),
        ("mac_roman", "möchte schülern"),
    ],
)
def test_words_that_also_spell_as_western_are_doubted(page, text):
    assert decode_text(text.encode(page)).doubtful


@pytest.mark.parametrize(
    "text",
    [
        "Löwe Straße Übung „Tür“ geht’s",
        "école garçon forêt sœur élève guère poète",
        "Käse Café",
        "fenêtre école",
        "niño rápido corazón",
        "pão coração você",
    ],
)
def test_ordinary_western_words_are_not_doubted(text):
    assert decode_text(text.encode("cp1252")) == (text, "cp1252", False)


def test_a_tie_is_refused_with_both_names():
    with pytest.raises(Refused, match="Windows-1250 or Windows-1252"):
        decode_text("tűr kávé".encode("cp1250"))


def test_a_given_encoding_is_used_unless_the_file_is_marked():
    assert decode_text("čaj".encode("cp852"), "cp852") == ("čaj", "cp852", False)
    assert decode_text("čaj".encode("utf-8-sig"), "cp852") == ("čaj", "utf-8", False)
    assert decode_text("čaj".encode(), "cp1250").doubtful
