"""Lists as people bring them: from school, from flash card programs and from dictionaries."""

from pathlib import Path

import pytest

from core.hangman.reader.reading import Reading
from core.hangman.reader.word_list import parse_word_list
from core.support.errors import Refused

SAMPLES = {
    "anki-notetype.txt": "Birne|Gabel|Kerze|Teller|Tasse|Messer",
    "czech-cp1250.txt": "řeka|čaj|město|dům|okno",
    "french-oe.txt": "soeur|noeud|oeillet|école|garçon|forêt",
    "frequency.txt": "haus|wasser|fenster|garten",
    "heading-languages.csv": "Birne|Gabel|Kerze",
    "hunspell.dic": "Birne|Gabel|Hafen|Kerze|USB|Zaun",
    "one-line-commas.txt": "otter|badger|heron|walrus|ferret|beaver|magpie",
    "school-vocabulary.csv": "pencil|(to) write|What time is it?|mouse, mice|ruler",
    "turkish.txt": "ırmak|balık|ışık|çiçek|İzmir|KAPI|ağaç",
    "vocabulary-word-second.csv": "frase|palabra|carta|libro",
}
PAIRS = [("Birne", "pear"), ("Gabel", "fork"), ("Rote Bete", "beetroot"), ("Tür", "front door")]
WORDS = [word for word, _clue in PAIRS]


def rows(form, between="\n"):
    return between.join(form.format(w=w, c=c, n=n) for n, (w, c) in enumerate(PAIRS, 1))


def read(text, **options):
    return parse_word_list(text.encode(), reading=Reading.of(options))


def pairs(text, **options):
    found = read(text, **options)
    return list(zip(found.words, found.clues, strict=True))


def signed(signs, before=""):
    lines = zip(PAIRS, signs, strict=True)
    return "\n".join(f"{before}{word}{sign}{clue}" for (word, clue), sign in lines)


TABLE = rows("{w};{c}")
VOCABULARIES = {
    "languages": f"Deutsch;Englisch\n{TABLE}",
    "languages with remarks": f"Deutsches Wort;English (UK):\n{TABLE}",
    "language codes": f"DE;EN\n{TABLE}",
    "front and back": f"Front;Back\n{TABLE}",
    "term and definition": f"Term;Definition\n{TABLE}",
    "titles over languages": f"Vokabeln Unit drei\nKlasse;5b\n\nDeutsch;Englisch\n{TABLE}",
    "a heading on every page": f"Deutsch;Englisch\n{TABLE}\nDeutsch;Englisch\n{TABLE}",
    "unusual headings over numbers": "Lfd.;Küche;Kitchen\n" + rows("{n};{w};{c}"),
    "numbered headings": f"Field 1;Field 2\n{TABLE}",
    "a title set apart": f"In der Küche\n\n{TABLE}",
    "from a chat": f"```csv\n{TABLE}\n```",
    "clues first": "Hinweis;Lösung\n" + rows("{c};{w}"),
    "words last": "Übersetzung;Wort\n" + rows("{c};{w}"),
    "a column of numbers": rows("{n};{w};{c}"),
    "numbers between": rows("{w};{n};{c}"),
    "numbered cells": rows("{n}. {w};{c}"),
    "an empty first column": rows(";{w};{c}"),
    "a column of articles": "Artikel;Deutsch;Englisch\n" + rows("die;{w};{c}"),
    "markdown": "| Deutsch | Englisch |\n" + rows("| {w} | {c} |"),
    "aligned": rows("{w:12}{c}"),
    "numbered with dashes": rows("{n}) {w} – {c}"),
    "Word's dashes": signed([" - ", " – ", " - ", " — "]),
    "Word's numbers": signed([" - ", " – ", " - ", " - "], "1.\t"),
    "Word's bullets": signed([" = "] * 4, "•\t"),
    "a sign for each line": signed([" - ", ": ", "=", " -> "]),
    "a tab among signs": "Vokabeln für Freitag\n" + signed([" - ", "\t", " = ", ": "], "1. "),
    "a sign among semicolons": "Deutsch;Englisch\n" + signed([";", ";", " – ", ";"]),
    "a title with a sign": f"Küche - Teil eins\nDeutsch;Englisch\n{TABLE}",
    "two blocks": "Deutsch;Englisch;;Deutsch;Englisch\nBirne;pear;;Gabel;fork\n"
    "Rote Bete;beetroot\n;;;Tür;front door",
    "two numbered blocks": "1;Birne;pear;2;Gabel;fork\n3;Rote Bete;beetroot;4;Tür;front door",
    "aligned with tabs": signed(["\t\t", "\t\t", "\t", "\t\t\t"]),
    "a column of sounds": "Deutsch;Lautschrift;Englisch\n" + rows("{w};[{w}ə];{c}"),
    "abbreviated languages": f"Dt.;Engl.\n{TABLE}",
    "headings in the plural": f"Begriffe;Definitionen\n{TABLE}",
    "bold words": rows("**{w}**: {c}"),
    "bold words with their colons": rows("- **{w}:** {c}"),
    "numbered bold words": rows("{n}. **{w}** – {c}"),
    "blocks with headings in two languages": "Deutsch;Englisch;German;English\n"
    "Birne;pear;Gabel;fork\nRote Bete;beetroot;Tür;front door",
    "an empty column of hints": "Deutsch;Englisch;Tipp\n" + rows("{w};{c};"),
    "a dash after the tab": rows("{w}\t– {c}"),
    "a dash before the tab": rows("{w} -\t{c}"),
    "a colon before the tab": rows("{w}:\t{c}"),
    "words set as code": rows("`{w}` – {c}"),
    "page numbers": rows("{w} (S. 1{n})\t{c}"),
    "padded by a spreadsheet": "Deutsch,Englisch;;\n" + rows("{w},{c};;"),
    "a bold title": "**Küche**\n" + rows("- {w} – {c}"),
    **{
        f"listed with {mark!r}": rows(f"{mark}{{w}} – {{c}}")
        for mark in [
            *["➢ ", "✅ ", "\uf0d8 ", "[ ] ", "- [x] ", "-", "a. ", "II. "],
            *["{n}a) ", "Nr. {n} ", "{n}. 🍐 ", "{n}\ufe0f\u20e3 "],
        ]
    },
    "old Anki": rows('"<div>{w}</div>[sound:{n}.mp3]"\t<i>{c}</i>&nbsp;<img src="a.png">\ttag'),
    "Anki's gaps": "#separator:tab\n#html:true\n" + rows("{{{{c1::{w}::hint}}}}\t{c}"),
    "Anki's own headings": "#separator:Pipe\n#columns:Back|Word\n" + rows("{c}|{w}"),
    "Anki's spaces": "#separator:Space\n" + rows('"{w}" "{c}"'),
    **{
        f"Anki's {name}": (
            f"#separator:{name}\n#html:false\n#guid column:1\n#notetype column:2\n#deck column:3\n"
            "#tags column:6\n" + rows(mark.join(['"x#{n}"', "Basic", "{c}s", "{w}", "{c}", "a b"]))
        )
        for name, mark in {"tab": "\t", "comma": ",", "Semicolon": ";", "colon": ":"}.items()
    },
    **{
        f"Quizlet's {cell!r} and {row!r}": rows(f"{{w}}{cell}{{c}}", row) + end * row
        for cell in ["\t", ",", " - ", " = ", "=", ": ", "|", " -> ", "::", "##", " / "]
        for row, end in [("\n", 1), ("\n\n", 0), (";", 1), (";", 0), ("~~", 1)]
    },
}
LISTS = {
    "numbered": rows("{n}. {w}"),
    "numbered below a title": "Merkwörter\n" + rows("{n}. {w}"),
    "numbered along a line": rows("{n}. {w}", " "),
    "numbered in two columns": "1. Birne\t2. Gabel\n3. Rote Bete\t4. Tür",
    "two columns of numbers": "1;Birne;3;Gabel\n2;Rote Bete;4;Tür",
    "bullets along a line": rows("{w}", " • "),
    "bold": rows("**{w}**"),
    "numbered tightly": rows("{n}.{w}"),
    "numbered in brackets": rows("({n}) {w}"),
    "lettered": rows("a) {w}"),
    "bullets": rows("- {w}"),
    "Word's bullets": rows("•\t{w}"),
    "counts before": rows("   {n}00 {w}"),
    "counts after": rows("{w} {n}00"),
    "counts in a column": rows("{w}\t{n}00"),
    "ranks and shares": rows("{n} {w} 0.{n}"),
    "commas": rows("{w}", ", ") + ".\n",
    "bare commas": rows("{w}", ","),
    "semicolons": rows("{w}", "; "),
    "tabs": rows("{w}", "\t"),
    "quoted": rows('"{w}"', ","),
    "a label before": "Küche: " + rows("{w}", ", "),
    "a title above": "Küche:\n" + rows("{w}", ", "),
    "wrapped": "Birne, Gabel, Rote Bete,\nTür, Birne, Gabel,\nBirne",
    "a language above": "Deutsch\n" + rows("{w}"),
    "comments": "# Küche\n" + rows("{w}"),
    "Hunspell with remarks": "4\n\ta comment\n" + rows("{w}/Sm po:noun"),
    "Hunspell without a count": rows("{w}/NS"),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_the_samples(name):
    found = parse_word_list((Path(__file__).with_name("lists") / name).read_bytes())
    assert ("|".join(found.words), found.skipped_count) == (SAMPLES[name], 0)


@pytest.mark.parametrize("form", VOCABULARIES)
def test_every_vocabulary_gives_the_same_words_and_clues(form):
    assert pairs(VOCABULARIES[form]) == PAIRS


@pytest.mark.parametrize("form", LISTS)
def test_every_list_gives_the_same_words_without_clues(form):
    assert pairs(LISTS[form]) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Deutsch;German\nEnglisch;English", "Deutsch|Englisch"),
        ("Frage;question\nHaus;house", "Frage|Haus"),
        ("Sprache;language\nHaus;house", "Sprache|Haus"),
        ("wort\t912\nhaus\t640", "wort|haus"),
        ("Haus;1;house\nWort;2;word\nBaum;3;tree", "Haus|Wort|Baum"),
        ("Deutsch\nMathe\nEnglisch", "Deutsch|Mathe|Englisch"),
        ("Haus;house\nDeutsch;Englisch", "Haus|Deutsch"),
        ("Name;nombre\nWort;palabra\nBuch;libro", "Name|Wort|Buch"),
        ("casa,house\nkata,word\nbuku,book", "casa|kata|buku"),
        ("Haus;house\nBaum;tree\n\nWort;word\nMaus;mouse", "Haus|Baum|Wort|Maus"),
        ("go, went, gone\nsee, saw, seen\ndo, did, done", "go|see|do"),
        ("Haus, house, home\nBaum, tree\nMaus, mouse", "Haus|Baum|Maus"),
        ("E-Mail\nT-Shirt\ner/sie\nHaus", "E-Mail|T-Shirt|er/sie|Haus"),
        ("Haus\n1. Mai\nKlasse 3\nBaum", "Haus|Baum"),
        ("Tiere:\nm?sto\nHaus;house\nBaum\nMaus\nIgel", "Baum|Maus|Igel"),
        ("otter badger heron", "otter|badger|heron"),
        ("Rote Bete", "Rote Bete"),
        ("What time is it?", "What time is it?"),
        ("Haus;house", "Haus"),
        ("o pão;Brot\no avô;Opa\na casa;Haus", "o pão|o avô|a casa"),
        ("petit, petite: klein\nbeau, belle: schön", "petit, petite|beau, belle"),
        ("1. dog\t1. Hund\n2. cat\t2. Katze", "dog|cat"),
        ("1;Haus;3\n2;Baum;4", "Haus|Baum"),
        ("Land;country\nHauptstadt;capital", "Land|Hauptstadt"),
        ("Haus\nja - nein\nBaum", "Haus|ja - nein|Baum"),
        ("go - gehen, fahren\nsee = sehen, schauen\ndo: tun, machen", "go|see|do"),
        ("дом;Haus\nмышь;Maus", "Haus|Maus"),
    ],
)
def test_what_only_resembles_another_shape(text, words):
    assert "|".join(read(text).words) == words


@pytest.mark.parametrize(
    "text",
    [
        "mouse, mice\tMaus, die; Nager\ngo\tgehen",
        "mouse, mice\tMaus, die; Nager;go\tgehen;",
        "mouse, mice,Maus, die; Nager\ngo,gehen",
        'mouse, mice;"Maus, die; Nager"\ngo;gehen',
    ],
)
def test_the_punctuation_of_a_cell_stays_in_it(text):
    assert pairs(text) == [("mouse, mice", "Maus, die; Nager"), ("go", "gehen")]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (f"Deutsch;Suaheli\n{TABLE}", "Line 1 (Deutsch, Suaheli) may be a heading"),
        (f"palabra;word\n{TABLE}", "Line 1 (palabra, word) was taken as the heading"),
        ("Deutsch\nHaus\nBaum", "Line 1 (Deutsch) was taken as the heading"),
        ("Meine Tiere\n\nHund\nMaus", "Line 1 (Meine Tiere) may be a heading"),
        (f"In der Küche\n{TABLE}", "Line 1 has no clue"),
        (rows("Basic;{w};{c}"), "from column 2, though column 1"),
        (rows("{w};{c};{c}s"), "Only column 1"),
        ("Yes, please.\nNo, thank you.", "divided at ','"),
        (f"es;it\n{TABLE}", "was taken as the heading"),
        (rows("{w} {c}"), "have several words"),
        (rows("{w}-{c}"), "put a semicolon"),
        (rows("{w}...{c}"), "Many words have '...'"),
        (rows("the {c} means die {w}"), "have several words"),
        (rows("{w}.{c}"), "Line 1 was not divided at '.'"),
        (f"{TABLE}\nHaus;house|Baum", "Line 5 was not divided at '|'"),
        (rows("{w}") + "\nHaus,house", "Line 5 was not divided at ','"),
        ("Haus-house|Baum-tree", "So few lines"),
        (rows("{w}, {c}; Ding"), "divided at ';'"),
        (rows("{w};{n}"), "Column 2 has no text"),
        (rows("{w};🍐"), "Column 2 has no text"),
        (rows("{w} ({c})"), "in brackets was kept"),
        (rows("{n}. {w}") + "\nTest am Freitag!", "Line 5 is unlike the others"),
        ("Hund\nMaus\nIgel\nEsel\nEnte\nBitte bis Freitag üben!", "Line 6 is unlike the others"),
        (f"Deutsch;Englisch\n{TABLE}\nIn der Schule;", "Line 6 has no clue"),
        (f"Biologie;Die Zelle\n\n{TABLE}\nHaus;house", "Line 1 is unlike the others"),
        (f"{TABLE}\nHaus;house\n\nQuelle;Lexikon", "Line 7 is unlike the others"),
        (f"Deutsch;Englisch\n{TABLE}\nDeutsch;Latein", "Line 6 is unlike the others"),
        (f"Deutsch;Englisch\n{TABLE}\nHaus;;house", "Line 6 has no clue"),
        ("Vokabeln\n" + rows("{w}-{c}"), "Many words have '-'"),
        (rows("{w}_{n};{c}"), "from column 2, as column 1 is unplayable"),
        ("Deutsch;Beispiel;Englisch\n" + rows("{w};Die {w}.;{c}"), "column 2 as their clues"),
        (rows("{w}/NS"), "What follows a slash"),
        (rows("{w}\n{c}", "\n\n"), "several lines"),
        (rows("{w}\n{c}\n{c}s", "\n\n"), "put a semicolon"),
        (rows("{w}\n{c}"), "put a semicolon"),
        (f"Küche;Kitchen\n{TABLE}", "Line 1 (Küche, Kitchen) may be a heading"),
        ("KÜCHE;KITCHEN\n" + TABLE.title(), "Line 1 (KÜCHE, KITCHEN) may be a heading"),
        ("Vokabel;Suaheli\n" + TABLE.title(), "Line 1 (Vokabel, Suaheli) may be a heading"),
        ("Kitchen\n" + rows("{c}"), "Line 1 (Kitchen) may be a heading"),
        ("#separator:tab\n" + rows("[...]\t{w} {c}"), "export the notes"),
        (rows("{w}", ", "), "on one line"),
        (signed([" - ", ": ", "=", "\t"]), "different signs"),
        ("Haus\nBaum - tree\nMaus", "Line 2 was read as one entry"),
        (f"Deutsch;Englisch\n{TABLE}\nHaus house\nMaus mouse", "Lines 6, 7 have no clue"),
        (f"{TABLE}\n;door", "Line 5: 'door' is skipped: it has no word"),
        (f"{TABLE}\nT-shirt;T-Shirt\ncafé;Cafe!", "Lines 5, 6 are asked without their clues"),
    ],
)
def test_a_guess_is_reported(text, doubt):
    assert doubt in " ".join(read(text).report())


@pytest.mark.parametrize(
    "text",
    [
        rows("{w}"),
        rows("{c}"),
        TABLE,
        TABLE.title(),
        TABLE.upper(),
        rows("{c};{w}"),
        rows("{w};{c}", "\n\n"),
        f"Deutsch;Englisch\n{TABLE}",
        f"Wie spät ist es?;What time is it?\n{TABLE}",
        f"E-Mail;message\n{TABLE}",
        "Haus;house\nBaum;\nMaus;\nIgel;",
        "der Hund\ndie Katze\nto run\n(to) write",
        "Haus\t912\nWasser\t640\nFenster\t233",
        rows("{w}; {c}"),
        VOCABULARIES["a heading on every page"],
        rows("{n}.\t{w} - {c}"),
        f"Wort;Hinweis\n{TABLE}\nHaus;",
        "Deutsch;Englisch;Beispiel\n" + rows("{w};{c};Die {w}."),
        "Paris\nNew York\nSan Francisco\nRom",
        "E-Mail\nT-Shirt\nHaus\nBaum",
        rows("{w}, {w}n\t{c}"),
        f"{TABLE}\nz.B.;e.g., for example\nhelfen;to help sb./sth.\nUhr;It's 10:30, isn't it?",
        f"Deutsch;Englisch\n{TABLE}\nHaus;house|home",
    ],
)
def test_a_clear_file_has_no_report(text):
    assert read(text).report() == []


@pytest.mark.parametrize(
    "options",
    [
        {"column": 2, "heading": 1},
        {"column": "2", "heading": 1},
        {"column": "KITCHEN"},
        {"clue_column": "Küche"},
    ],
    ids=str,
)
def test_the_other_column_is_the_clue_in_either_direction(options):
    assert pairs(f"Küche;Kitchen\n{TABLE}", **options) == [(c, w) for w, c in PAIRS]


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("apple\napfel", "2 words from column 1, no clues, no heading, UTF-8"),
        (
            "Unit 3\nHinweis;Wort\npear;Birne",
            "1 word from column 2, clues from column 1, heading in line 2, UTF-8",
        ),
    ],
)
def test_the_summary_says_how_a_file_was_read(text, summary):
    assert read(text).summary() == summary


def test_the_heading_can_be_corrected():
    assert pairs(f"Wort;word\n{TABLE}", heading=0) == [("Wort", "word"), *PAIRS]
    assert pairs(f"Meine Tiere\nvon Mia\n{TABLE}", heading=2) == PAIRS


def test_a_skipped_card_is_reported_with_its_line():
    (skipped,) = read("\n\nHaus\thouse;R2D2\trobot;Baum\ttree").skipped
    assert skipped == (3, "R2D2")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"column": 3}, "no column 3; the last is 2"),
        ({"column": "Latein"}, "'Latein'. Try Deutsch, Englisch"),
        ({"column": 1, "clue_column": "deutsch"}, "the same column"),
        *(({"column": bad}, "a number from 1") for bad in (0, -1, True, 1.0, "", "9" * 5000, [])),
        *(({"heading": bad}, "0 for none") for bad in (-1, "1", True)),
        *(({"encoding": bad}, "no encoding") for bad in ("klingon", "rot13", "idna", "\0", 8)),
        ({"encoding": "ascii"}, "Line 5 is not ASCII"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_correction_is_refused_with_the_cause(options, cause):
    with pytest.raises(Refused, match=cause):
        read(f"Deutsch;Englisch\n{TABLE}", **options)
