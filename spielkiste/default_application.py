"""The user's ``mimeapps.list``, which says what opens a type of file on a Linux desktop.

Other programs write to it too, so it is changed line by line and all else stays as it is.
"""

_SECTION = "[Default Applications]"


def with_default(content: str, mime_type: str, entry: str) -> str:
    """Return the list with an application for a type, unless the user has chosen one."""
    lines = content.splitlines()
    if any(_type_of(lines[index]) == mime_type for index in _defaults(lines)):
        return content
    if _SECTION not in map(str.strip, lines):
        lines.append(_SECTION)
    heading = [line.strip() for line in lines].index(_SECTION)
    lines.insert(heading + 1, f"{mime_type}={entry}")
    return "\n".join([*lines, ""])


def without_default(content: str, mime_type: str, entry: str) -> str:
    """Return the list without what ``with_default`` has added."""
    ours = f"{mime_type}={entry}"
    return "".join(line for line in content.splitlines(True) if line.strip().rstrip(";") != ours)


def _defaults(lines: list[str]) -> list[int]:
    """Return the indexes of the lines in the section of defaults."""
    section, found = "", []
    for index, line in enumerate(lines):
        if line.lstrip().startswith("["):
            section = line.strip()
        elif section == _SECTION:
            found.append(index)
    return found


def _type_of(line: str) -> str:
    return line.partition("=")[0].strip()
