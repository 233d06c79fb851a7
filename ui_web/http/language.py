"""Which language a guest reads."""

import re
from typing import cast, get_args

from starlette.requests import Request

from core.support.language import Language

_LANGUAGES = get_args(Language)
_WISH = re.compile(r"\s*([a-z]+)[-\w]*\s*(?:;\s*q=([01](?:\.[0-9]*)?))?\s*")
# Browsers name a handful. The pattern must not be made to work through kilobytes.
_LONGEST_HEADER = 200


def language_of(request: Request) -> Language:
    """Return the language of ``?lang=``, else the best of ``Accept-Language``, else English."""
    asked = request.query_params.get("lang")
    if asked in _LANGUAGES:
        return cast("Language", asked)
    header = request.headers.get("accept-language", "")[:_LONGEST_HEADER].lower()
    wishes = filter(None, map(_WISH.fullmatch, header.split(",")))
    weighted = [(wish[1], float(wish[2] or 1)) for wish in wishes if wish[1] in _LANGUAGES]
    best, weight = max(weighted, key=lambda pair: pair[1], default=("en", 1))
    return cast("Language", best if weight else "en")
