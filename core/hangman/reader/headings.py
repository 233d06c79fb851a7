"""Tells the heading of a table from a row of its vocabulary."""

import re
from collections.abc import Sequence
from itertools import pairwise

from core.hangman.letters import is_playable
from core.hangman.reader.cells import filled, is_listed
from core.hangman.reader.reading import Doubt, Row
from core.support.language import N_

# Each line holds one meaning. A row whose cells all mean the same is a translation, not a heading.
_LANGUAGES = """
    deutsch german de dt ger deu allemand alemán tedesco
    englisch english en eng engl anglais inglés inglese
    französisch french fr frz français francais francés francese
    spanisch spanish es español espanol espagnol spagnolo
    italienisch italian it italiano italien
    latein lateinisch latin la lat latina
    türkisch turkish tr türkçe
    polnisch polish pl polski
    tschechisch czech cs cz čeština česky
    niederländisch holländisch dutch nl nederlands
    portugiesisch portuguese pt português
    schwedisch swedish sv svenska
    dänisch danish dansk
    norwegisch norwegian norsk
    finnisch finnish suomi
    ungarisch hungarian magyar
    rumänisch romanian română
    kroatisch croatian hrvatski
    griechisch greek ελληνικά
    russisch russian ru русский
    ukrainisch ukrainian українська
    arabisch arabic
    chinesisch chinese
    japanisch japanese
"""
_LISTS = """
    wort word wörter words mot mots palabra palabras parola verbum woord ord slovo słowo kelime
    vokabel vokabeln vocabulary vocab vocabulaire vocabulario wortschatz lernwort lernwörter
    begriff begriffe fachbegriff fachbegriffe fachwort lösungswort term terms keyword keywords
    wortliste wörterliste wordlist
"""
_CLUES = "hinweis hinweise tipp tipps clue clues hint hints"
_OTHERS = """
    übersetzung übersetzungen translation translations traduction traducción traduzione
    bedeutung bedeutungen meaning meanings
    definition definitionen definitions erklärung erklärungen beschreibung explanation description
    vorderseite front
    rückseite back
    frage question
    antwort lösung answer solution
    nr no nummer number id rang rank
    notiz notizen anmerkung bemerkung kommentar note notes comment
    beispiel beispielsatz example
    satz sentence phrase
    kategorie thema category topic tags
    lektion kapitel unit lesson chapter
    seite page
    artikel article
    wortart type pos
    singular einzahl
    plural mehrzahl
    infinitiv infinitive grundform
    past präteritum
    participle partizip
    aussprache lautschrift pronunciation ipa
    häufigkeit anzahl frequency count
    schwierigkeit stufe level difficulty
    fremdsprache foreign source
    muttersprache native target
    sprache language
    spalte feld column field
    land country
    hauptstadt capital
    name
    funktion function
    genitiv genitive stammformen
    genus geschlecht gender
    franz
    span
    ital
"""
_MEANING = {
    name: names.split()[0]
    for names in (_LANGUAGES + _LISTS + _CLUES + _OTHERS).splitlines()
    for name in names.split()
}
# Without the abbreviations: "es" and "it" are words.
_LANGUAGE_NAMES = frozenset(name for name in _LANGUAGES.split() if len(name) > 3)
# These head a column far more often than anybody learns them.
_TELLING_NAMES = _LANGUAGE_NAMES | {
    "vokabel",
    "begriff",
    "übersetzung",
    "bedeutung",
    "definition",
    "funktion",
}
_MEANING_NAMES = _LANGUAGE_NAMES.union(
    {"hinweis", "übersetzung", "bedeutung", "definition", "rückseite", "antwort", "muttersprache"}
)
_LIST_NAMES = frozenset(
    {"vokabeln", "vokabeltest", "wortschatz", "lernwörter", "wortliste", "wörterliste"}
    | {"vocabulary", "vocab", "vocabulaire", "vocabulario", "wordlist"}
)
_LABELS = frozenset(
    {"fach", "klasse", "name", "datum", "thema", "titel", "woche", "lehrer", "lehrerin", "schule"}
    | {"subject", "class", "date", "topic", "title", "week", "teacher", "school"}
)
_ASIDE = re.compile(r"\([^()]*\)")
_NAME = re.compile(r"[^\W\d_]+")
_LONGEST_HEADING = 60
_MOST_DOUBTFUL_TITLES = 2


def word_column(cells: Sequence[str]) -> int | None:
    """Return the column that is headed Word or Wort."""
    return _headed(cells, ("word", "wort"))


def clue_column(cells: Sequence[str]) -> int | None:
    """Return the column whose heading says that it holds clues."""
    return _headed(cells, _CLUES.split())


def heads_meanings(cell: str) -> bool:
    """Whether a heading says that its column holds translations, definitions or clues."""
    return meaning_of(cell) in _MEANING_NAMES


def is_heading(cells: Sequence[str]) -> bool:
    """Whether a row consists of several usual headings, such as the names of two languages."""
    meanings = [meaning_of(cell) for cell in cells if cell not in ("", "#")]
    known = [meaning for meaning in meanings if meaning]
    # As in "Field 1" and "Field 2".
    numbered = sum(cell[-1:].isdecimal() and bool(meaning_of(cell)) for cell in cells) > 1
    differ = numbered or len(set(known)) > 1
    return differ and len(known) > len(meanings) / 2


def find_heading(rows: Sequence[Row]) -> tuple[int | None, list[Doubt]]:
    """Return the index of the heading among a file's first rows, if any, and doubts about it."""
    used = {column for _line, cells in rows for column, cell in enumerate(cells) if cell}
    if len(used) < 2:
        return _over_one_column(rows) if rows else (None, [])
    for index, (_line, cells) in enumerate(rows):
        if word_column(cells) is not None and _heads_the_rest(rows, index):
            return index, [_taken(rows[index])] if _is_translation(cells) else []
    width = sorted(filled(cells) for _line, cells in rows)[len(rows) // 2]
    for index, (_line, cells) in enumerate(rows):
        if is_heading(cells) or _stands_over_numbers(cells, rows[index + 1 :]):
            # "es;it" may be two languages, or a word with its translation.
            return index, [_taken(rows[index])] if "es" in cells or "it" in cells else []
        if filled(cells) >= max(width, 2) and not (_is_title(cells) and _may_be_title(rows, index)):
            if 0 < index <= _MOST_DOUBTFUL_TITLES and (
                _is_set_apart(rows[:index], rows[index]) or names_the_list(rows[index - 1][1])
            ):
                return index - 1, [_taken(rows[index - 1])]
            named = any(meaning_of(cell) in _TELLING_NAMES for cell in cells)
            unsure = (named and not _is_translation(cells)) or _stands_out(cells, rows[index + 1 :])
            return None, [not_taken(rows[index])] if unsure else []
    return None, []


def _over_one_column(rows: Sequence[Row]) -> tuple[int | None, list[Doubt]]:
    first, *others = ("".join(cells) for _line, cells in rows)
    if word_column([first]) is not None:
        return 0, []
    # A language is not the heading of a list of school subjects.
    meaning = meaning_of(first) if len(first) > 3 and others else None
    alone = not any(other.lower() in _LANGUAGE_NAMES for other in others)
    if meaning in _LISTS.split() or (meaning in _LANGUAGE_NAMES and alone):
        return 0, [_taken(rows[0])]
    if not is_listed(first) and len(others) > 1 and all(map(is_listed, others[:3])):
        return 0, [_taken(rows[0])]
    apart = stands_apart([line for line, _cells in rows])
    unsure = is_playable(first) and (apart or _stands_out(rows[0][1], rows[1:]))
    return None, [not_taken(rows[0])] if unsure else []


def _stands_out(cells: Sequence[str], below: Sequence[Row]) -> bool:
    """Whether a row is written as headings are, above a column that is not.

    No list of names is complete, but capitals give ``Küche;Kitchen`` away above ``Birne;pear``.
    """
    if not all(cell[0].isupper() and cell[-1] not in ".!?" for cell in cells if cell):
        return False
    for column, cell in enumerate(cells):
        others = [
            one for _line, row in below for one in row[column : column + 1] if one[:1].isalpha()
        ]
        alike = sum(one.isupper() if cell.isupper() else one[0].isupper() for one in others)
        # Arabic or Chinese has no capitals either, so a Latin heading stands out above it too.
        if cell and len(others) > 1 and alike <= len(others) / 4:
            return True
    return False


def _heads_the_rest(rows: Sequence[Row], index: int) -> bool:
    """Whether a row with "Wort" in it has only titles above it, and is not part of a vocabulary."""
    above, heading = rows[:index], rows[index][1]
    below = rows[index + 1][1] if index + 1 < len(rows) else []
    if any(
        one.isdecimal() and other.isdecimal() for one, other in zip(heading, below, strict=False)
    ):
        return False
    wide = [cells for _line, cells in above if filled(cells) >= filled(heading)]
    if _is_translation(heading):
        return all(cells[0].endswith(":") or cells[1][:1].isdecimal() for cells in wide)
    if above and _is_set_apart(above, rows[index]):
        return (
            len(wide) <= _MOST_DOUBTFUL_TITLES or is_heading(heading) or (any(map(_is_title, wide)))
        )
    entries = sum(not _is_title(cells) for cells in wide)
    return entries <= _MOST_DOUBTFUL_TITLES * is_heading(heading)


def stands_apart(lines: Sequence[int]) -> bool:
    """Whether a gap divides the first of some lines from a block, counting up or down."""
    return len(lines) > 2 and abs(lines[1] - lines[0]) > 1 == abs(lines[2] - lines[1])


def _is_set_apart(above: Sequence[Row], row: Row) -> bool:
    """Whether the rows above are one block, with a blank line below it."""
    return above[-1][0] - above[0][0] < len(above) and row[0] - above[-1][0] > 1


def names_the_list(cells: Sequence[str]) -> bool:
    """Whether a row is a title such as "Vokabeln für Freitag"."""
    names = _NAME.findall(cells[0][:_LONGEST_HEADING].lower())
    return " " in cells[0] and any(name in _LIST_NAMES for name in names)


def _is_title(cells: Sequence[str]) -> bool:
    return cells[0].endswith(":") or cells[0].lower() in _LABELS


def _may_be_title(rows: Sequence[Row], index: int) -> bool:
    """Whether a row such as ``Schule;school`` is not just one of cards with blank lines between."""
    spaced = all(below[0] - above[0] > 1 for above, below in pairwise(rows))
    return not spaced or rows[index][1][0].endswith(":")


def _is_translation(cells: Sequence[str]) -> bool:
    meanings = [meaning for meaning in map(meaning_of, cells) if meaning]
    return len(meanings) > 1 and len(set(meanings)) == 1


def _stands_over_numbers(cells: Sequence[str], below: Sequence[Row]) -> bool:
    """Whether a full row has a name where all rows below have a number."""
    if not below or filled(cells) < max(2, filled(below[0][1])):
        return False
    return any(
        (cell == "#" or cell[:1].isalpha())
        and (len(below) > 1 or meaning_of(cell) is not None)
        and all("".join(row[column : column + 1]).rstrip(".").isdecimal() for _line, row in below)
        for column, cell in enumerate(cells)
    )


def meaning_of(cell: str) -> str | None:
    """Return what a usual heading means, also as in ``English (UK)`` or ``Deutsches Wort:``."""
    if len(cell) > _LONGEST_HEADING:
        return None
    names = _NAME.findall(_ASIDE.sub("", cell).lower())
    meanings = [_MEANING.get(re.sub("(?<=sch)e[rs]?$", "", name)) for name in names]
    return meanings[0] if meanings and all(meanings) else None


def _headed(cells: Sequence[str], names: Sequence[str]) -> int | None:
    headings = (cell.lower().removesuffix(":") for cell in cells)
    return next((column for column, heading in enumerate(headings) if heading in names), None)


def _taken(row: Row) -> Doubt:
    return Doubt(N_("Line {line} ({text}) was taken as the heading."), _about(row))


def not_taken(row: Row) -> Doubt:
    """Return the doubt about an entry that may be a heading."""
    return Doubt(
        N_("Line {line} ({text}) may be a heading, but was read as an entry."), _about(row)
    )


def _about(row: Row) -> dict[str, object]:
    return {"line": row[0], "text": ", ".join(filter(None, row[1]))[:_LONGEST_HEADING]}
