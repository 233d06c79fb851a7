"""What colours, players and house rules are called, in the current language."""

from core.support.language import N_, _

_DEFAULT_NAMES = {
    "yellow": N_("Yellow"),
    "green": N_("Green"),
    "red": N_("Red"),
    "black": N_("Black"),
    "blue": N_("Blue"),
    "purple": N_("Purple"),
    "": N_("All computers"),
}


def display_name(name: str) -> str:
    """Return a name as people read it: a colour, which is also the default name, is translated."""
    return _(_DEFAULT_NAMES[name]) if name in _DEFAULT_NAMES else name


def kind_name(kind: str) -> str:
    """Return what a kind of player is called."""
    return {
        "human": _("Human"),
        "random": _("Computer"),
        "clever": _("Clever computer"),
        "strong": _("Strong computer"),
    }.get(kind, kind)


def bot_levels() -> dict[str, str]:
    """Return a word for each bot's strength."""
    return {"random": _("Casual"), "clever": _("Clever"), "strong": _("Strong")}


def house_rule_wording() -> dict[str, tuple[str, str]]:
    """Return each house rule's name and a one-line explanation."""
    return {
        "three_rolls": (_("Three tries"), _("If only a 6 can help, you get three rolls.")),
        "no_goal_jump": (_("No jumping in the goal"), _("No piece passes another in the goal.")),
        "must_capture": (_("Must capture"), _("Whoever can capture has to.")),
        "backward_capture": (_("Capture backwards"), _("A piece may go back if it captures.")),
        "barriers": (_("Barriers"), _("Two of your pieces together block the way.")),
        "safe_start": (_("Safe start square"), _("Nobody lands on a piece on its own A.")),
        "start_in_yard": (_("All start in the yard"), _("No piece begins on A.")),
    }
