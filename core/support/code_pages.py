"""Tells which code page a few words were saved in, by how languages spell.

General detectors need running text, and guess badly from a short list.
"""

import re
from collections import Counter
from typing import NamedTuple

from core.support.errors import Refused
from core.support.language import _

WESTERN = "cp1252"

_GERMAN = "äöüß"
_COMMON_SIGNS = "\xa0\xad„“”‚‘’´–—…«»•·°€§×÷™"
# The letters beyond ASCII of each language that is saved in a code page.
_CENTRAL_EUROPEAN = (
    "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž", "ăâîşţ",
)  # fmt: skip
_ALPHABETS = {
    WESTERN: (
        "àâæçéèêëîïôœùûüÿ", "áéíñóúü", "àèéìíîòóù", "áâãàçéêíóôõúü", "àçèéíïòóúü", "æøåéèêóòô",
        "åäöéšž", "áéíóúèëïöü", "áðéíóúýþæöø", "äöõüšž",
    ),
    "cp1250": _CENTRAL_EUROPEAN,
    "cp1254": ("çğıİöşüâîû",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "iso8859-2": _CENTRAL_EUROPEAN,
}  # fmt: skip
# A consonant in one code page is often a vowel in another, and then stands where it cannot.
_ODD_IN_THE_WEST = re.compile(
    r"[a-z][\ufffd¡¢£¥¦©¬¯±³µ¶¹¼¾¿][a-z]|\b[³¹¾]|[£¥±¶¼][a-z]|[a-z]{2}[±¶¼¿æ]\b|º[a-z]"
    r"|[èìùêû][aiouáí]|èe|[ae]è|(?<![gqs])uè|(?<!p)(?<!ci)oè|\b[èìù][a-z]{2}|[ìù][a-z]|\b[b-df-hj-np-tv-z]?ø(?!e[nr]\b)[aeiíáu]\w"
    r"|õ(?!e)|ã[b-df-hj-np-rt-z]|œ[^ui]|ñ(?![aeiouáéíóú])|æ(?!e[rt]\b)[aeiou]|[ýþð]|à[a-z]|\bï|[^aeiouàé]ï\w"
    r"|â[djkvz]|íi|î[bdgjkrz]|û[dkpz]|ê[bdgkzæ]|ç[b-df-hj-np-tv-z]"
)
_CONSONANT = "[b-df-hj-np-tv-xz]"
_ODD_IN_THE_MIDDLE = re.compile(
    rf"{_CONSONANT}[čćďđ][b-df-hjmp-tvxz]|{_CONSONANT}ř{_CONSONANT}|{_CONSONANT}[ňć]{_CONSONANT}"
    r"|ń[aeiouyáéíóú]|ć[aeiouy](?=.*[ąęłń])|\b[ęąěů]|[aeiouy][ěů]|[ăą]o|őes\b|ę[mn]|[ĺŕ]"
    r"|č[^aeiouykn\W]{1,2}es?\b|čre|ę(?:tre|ch|t\b)|oű|sűr\b|čnes?\b|[^aeiouyáěíéý]ň\b|ioň|ď[a-z]{1,2}e\b"
)
_ODD_IN_THE_BALTIC = re.compile(
    rf"{_CONSONANT}[čļņķ]({_CONSONANT}|\b)|[b-df-hj-mp-tv-xz]ķ|[aeiou][āēīūėąę]|[āēīūė][aeiou]"
    r"|ų\w|ę[^s\W]|\b[ęų]|ą[^sž\W]|ļ\w*e\b|[āī](?:ch|tr)|[cqwxy][āēīūļņķ]|[āēīūļņķ][qwxy]"
    r"|\wį[^sž\W]|tą\b|qu|[aeiou]ķ[sz]?\b"
)
# However odd a spelling is, some word has it. Only more than these rule a code page out.
_MOST_ODD_SPELLINGS = 3
_ODD_ELSEWHERE = {"cp1257": _ODD_IN_THE_BALTIC}
_COMMONEST_LETTERS = {
    "cp1251": "оеаинтсрвлк",
    "cp1253": "αοιετσνςρλάέίόή",
    "cp1255": "יוהלארמתבשנ",
    "cp1256": "اليمونرتبة",
}
_OTHER_SCRIPT = re.compile(rb"(?<![A-Za-z\x80-\xff])[\x80-\xff]{2,}(?![A-Za-z\x80-\xff])")
# Where DOS or an old Mac wrote an umlaut, Windows-1252 has nothing, or a sign inside a word.
_NOT_WINDOWS = re.compile(rb"\x81|[A-Za-z][\x84\x8a\x94\x9f\xa7][a-z]|[\x80\x86\x99][a-z]{2}")
_SELDOM_IN_WINDOWS = re.compile(
    r"[ÿšžƒˆ‡†‰˜\ufffd]|‚(?!.*[‘’])|„(?!.*[“”])|(?<!\S)”|(?m:^)[^„“\n]*”|\w[”•™§]\w"
)


class Guess(NamedTuple):
    """A codec, and whether a person should look at what it gives."""

    encoding: str
    doubtful: bool


def guess_code_page(sample: bytes) -> Guess:
    """Return the code page of lines that are not UTF-8, or raise Refused if two fit as well."""
    beyond_ascii = sum(byte > 127 for byte in sample)
    if sum(map(len, _OTHER_SCRIPT.findall(sample))) > 0.8 * beyond_ascii > 2:
        return Guess(max(_COMMONEST_LETTERS, key=lambda page: _typical(sample, page)), True)
    western = _read(sample, WESTERN)
    odd = len(_ODD_IN_THE_WEST.findall(western))
    rivals = {
        page: len(_ODD_ELSEWHERE.get(page, _ODD_IN_THE_MIDDLE).findall(text))
        for page in _ALPHABETS
        if (text := _read(sample, page)) != western and _is_one_language(text, page)
    }
    rival = min(rivals, key=rivals.__getitem__, default=None)
    if rival is None and _NOT_WINDOWS.search(sample):
        older = max((WESTERN, "mac_roman", "cp850"), key=lambda page: _german(sample, page))
        return Guess(older, True)
    plausible = _is_one_language(western, WESTERN)
    if rival is None or rivals[rival] > odd or (plausible and rivals[rival] == odd):
        rivalled = rival is not None and rivals[rival] <= _MOST_ODD_SPELLINGS
        strange = odd or not plausible or _SELDOM_IN_WINDOWS.search(western)
        return Guess(WESTERN, rivalled or bool(strange))
    if rivals[rival] < odd:
        return Guess(rival, True)
    raise Refused(
        _(
            "Its encoding may be {one} or {other}. Save it as UTF-8, or choose its encoding.",
            one=encoding_name(rival),
            other=encoding_name(WESTERN),
        )
    )


def encoding_name(codec: str) -> str:
    """Return what editors call a codec."""
    return codec.upper().replace("CP125", "Windows-125").replace("ISO8859", "ISO-8859")


def _read(sample: bytes, page: str) -> str:
    # Turkish İ would become two characters.
    return sample.decode(page, "replace").replace("İ", "ı").lower()


def _is_one_language(text: str, page: str) -> bool:
    """Whether the letters belong to one language, or to a vocabulary of it and German."""
    signs = _COMMON_SIGNS + "¿¡ºª" * (page == WESTERN)
    used = Counter(one for one in text if not one.isascii() and one not in signs)
    native = max(sum(used[one] for one in {*letters, *_GERMAN}) for letters in _ALPHABETS[page])
    # A long list has a few loan words.
    return native >= 0.97 * used.total()


def _typical(sample: bytes, page: str) -> int:
    text = sample.decode(page, "replace")
    return sum(map(text.lower().count, _COMMONEST_LETTERS[page])) - 5 * text.count("\ufffd")


def _german(sample: bytes, page: str) -> int:
    return sum(map(_read(sample, page).count, _GERMAN))
