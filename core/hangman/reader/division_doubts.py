"""Says what in the first lines of a text speaks against the way that they were divided."""

from itertools import pairwise

from core.hangman.reader.headings import is_heading
from core.hangman.reader.pairs import DASH, pair
from core.hangman.reader.reading import Doubt, lines_doubt
from core.hangman.reader.separators import GAP, Separators, mark_pattern
from core.support.language import N_


def division_doubts(first: list[tuple[int, str]], separators: Separators) -> list[Doubt]:
    """Return the doubts about lines that are not blank, each given with its number."""
    mark = separators.cell
    paired = [
        number
        for number, line in first
        if len(pair(line)) > 1 and not line.startswith(("#", '"'))
        if not (mark and mark in DASH.sub(" - ", line))
    ]
    if paired and separators.mixed:
        if not mark and len({_sign(line) for n, line in first if n in paired}) == 1:
            return []
        return [Doubt(N_("The lines use different signs. Check that they were divided correctly."))]
    if paired and not mark:
        return lines_doubt(
            paired,
            N_("Line {line} was read as one entry, but may be a word with its clue."),
            N_("Lines {line} were each read as one entry, but may be words with their clues."),
        )
    if mark in (GAP, "/") or (mark and _may_be_prose([line for _number, line in first], mark)):
        return [Doubt(N_("Each line was divided at {mark!r}."), {"mark": mark})]
    divided = mark and any(mark in DASH.sub(" - ", line).strip(" ;") for _number, line in first)
    if not divided and _may_be_cards(first):
        return [Doubt(N_("If these are words with their clues, put a semicolon between the two."))]
    return []


def _sign(line: str) -> str:
    word, clue = pair(line)
    return DASH.sub(" - ", line[len(word) : -len(clue)]).strip()


def _may_be_prose(lines: list[str], mark: str) -> bool:
    """Whether the mark always has a space after it, and comes with commas if it is not one."""
    if mark not in (",", ";") or is_heading([cell.strip() for cell in lines[0].split(mark)]):
        return False
    spaced = not any(mark_pattern(mark).search(line.rstrip(" ;")) for line in lines)
    return spaced and (mark == "," or any(", " in line.partition(mark)[0] for line in lines))


def _may_be_cards(first: list[tuple[int, str]]) -> bool:
    """Whether a plain list comes in small sets of lines, or in two languages by turns."""
    # Lines that follow one another are equally far from their places in the sample.
    blocks = {number - place for place, (number, _line) in enumerate(first)}
    if len(blocks) > 1 and len(first) / 4 <= len(blocks) <= len(first) / 1.5:
        return True
    closed = sum(line.rstrip().endswith(";") for _number, line in first)
    if len(first) > 1 and 0 < closed < max(len(first) - 1, 2):
        return True
    capitals = [line.strip()[0].isupper() for _number, line in first]
    return len(first) > 5 and sum(a != b for a, b in pairwise(capitals)) > 0.8 * len(first)
