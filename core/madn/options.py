"""The options of a new match: checked into its first event, and read back from a state."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from core.engine.rules import Json
from core.madn.board import (
    HEAD_STARTS,
    PLAYER_COUNTS,
    STAR,
    TEAM_PLAYER_COUNTS,
    Colour,
    board_for,
    seatings,
)
from core.madn.bots import BOTS
from core.madn.events import HUMAN, GivenPosition, HouseRules, Player, TableSet
from core.madn.given_position import checked_pieces
from core.madn.refusals import MadnReason
from core.madn.state import State, Table
from core.support.errors import Refused
from core.support.language import _
from core.support.options import one_of, refuse_unknown, switch
from core.support.text import clean_name

RULES_VERSION = 1
HOUSE_RULES = tuple(HouseRules.model_fields)
SWITCHES = (*HOUSE_RULES, "teams")
"""The options that are either on or off."""

_OPTIONS = ("players", *SWITCHES, "head_start", "first", "dice", "position", "turn")
_DICE: tuple[Literal["auto", "manual"], ...] = ("auto", "manual")
_DEFAULT_PLAYERS = ("yellow:human", "red:random")


def set_table(seed: int, options: Mapping[str, object]) -> TableSet:
    """Return the first event for these options, or raise Refused."""
    refuse_unknown(options, _OPTIONS)
    players = _seated(options.get("players", _DEFAULT_PLAYERS))
    colours, first = [player.colour for player in players], options.get("first")
    switches = _switches(options)
    teams = switches.pop("teams", False)
    if teams and len(players) not in TEAM_PLAYER_COUNTS:
        raise Refused(_("Teams take 4 or 6 players, not {count}.", count=len(players)))
    setup = TableSet(
        rules=RULES_VERSION,
        seed=seed,
        players=players,
        house=HouseRules.model_validate(switches),
        dice=one_of("dice", options.get("dice", "auto"), _DICE),
        given=None,
        teams=teams,
        head_start=_head_starts(options.get("head_start", 0), colours),
        first=None if first is None else known_colour(first, colours),
    )
    position, turn = options.get("position"), options.get("turn")
    if position is None and turn is None:
        return setup
    return setup.model_copy(update={"given": _given(Table.of(setup), position, turn)})


def current_options(state: State) -> Json:
    """Return the options that would set this table again, with the seats as they are now."""
    setup = state.table.setup
    options: Json = {
        "players": [player_option(player) for player in state.players],
        **dict(setup.house),
        "teams": setup.teams,
        "head_start": _head_start_option(state.table),
        "first": setup.first,
        "dice": setup.dice,
    }
    if setup.given is not None:
        pieces = map(list, setup.given.pieces)
        options["position"] = dict(zip(state.table.colours, pieces, strict=True))
        options["turn"] = setup.given.turn
    return options


def player_option(player: Player) -> str:
    """Write a player as ``colour:kind``, or ``colour:kind:name`` if the player has a name."""
    seat = f"{player.colour}:{player.kind}"
    return seat if player.name == player.colour else f"{seat}:{player.name}"


def parse_player(option: object) -> Player:
    """Read ``colour:kind`` or ``colour:kind:name``, or raise Refused."""
    if not isinstance(option, str) or ":" not in option:
        raise Refused(
            _("{player!r} is not a player: write COLOUR:KIND or COLOUR:KIND:NAME.", player=option)
        )
    colour, kind, *name = option.split(":", 2)
    return Player(
        colour=known_colour(colour, STAR.colours),
        kind=known_kind(kind),
        name=clean_name(name[0] if name else colour),
    )


def known_colour(colour: object, colours: Sequence[Colour]) -> Colour:
    """Return the colour if it is one of these, or raise Refused."""
    for known in colours:
        if known == colour:
            return known
    raise Refused.because(MadnReason.UNKNOWN_COLOUR, colour=colour, known=", ".join(colours))


def known_kind(kind: str) -> str:
    """Return the kind if it is "human" or a bot, or raise Refused."""
    kinds = (HUMAN, *BOTS)
    if kind not in kinds:
        raise Refused.because(MadnReason.UNKNOWN_KIND, kind=kind, known=", ".join(kinds))
    return kind


def _seated(options: object) -> tuple[Player, ...]:
    if not isinstance(options, list | tuple):
        raise Refused(_("The players must be a list, such as ['yellow:human', 'red:random']."))
    if len(options) not in PLAYER_COUNTS:
        raise Refused(_("MÄDN takes 2 to 6 players, not {count}.", count=len(options)))
    players: dict[Colour, Player] = {}
    for player in map(parse_player, options):
        if player.colour in players:
            raise Refused(_("Two players cannot both take {colour}.", colour=player.colour))
        players[known_colour(player.colour, board_for(len(options)).colours)] = player
    for seating in seatings(len(players)):
        if set(seating) == players.keys():
            return tuple(players[colour] for colour in seating)
    raise Refused(
        _(
            "{count} players sit with an empty colour between them. Try {seatings}.",
            count=len(players),
            seatings=" / ".join("+".join(seating) for seating in seatings(len(players))),
        )
    )


def _switches(options: Mapping[str, object]) -> dict[str, bool]:
    return {rule: switch(options, rule) for rule in SWITCHES if rule in options}


def _head_starts(option: object, colours: Sequence[Colour]) -> tuple[int, ...]:
    by_colour: Mapping[Any, Any] = (
        option if isinstance(option, Mapping) else dict.fromkeys(colours, option)
    )
    for colour, pieces in by_colour.items():
        known_colour(colour, colours)
        if type(pieces) is not int or pieces not in HEAD_STARTS:
            raise Refused(_("A head start is 0, 1 or 2 pieces, not {value!r}.", value=pieces))
    head_starts = tuple(by_colour.get(colour, 0) for colour in colours)
    return head_starts if any(head_starts) else ()


def _head_start_option(table: Table) -> int | dict[Colour, int]:
    head_starts = table.setup.head_start
    if len(set(head_starts)) <= 1:
        return max(head_starts, default=0)
    return dict(zip(table.colours, head_starts, strict=True))


def _given(table: Table, position: object, turn: object) -> GivenPosition:
    if position is None or turn is None:
        raise Refused(_("'position' and 'turn' have to be given together."))
    setup = table.setup
    beginnings = {
        "head_start": setup.head_start,
        "start_in_yard": setup.house.start_in_yard,
        "first": setup.first,
    }
    for option, is_given in beginnings.items():
        if is_given:
            raise Refused(
                _("'position' says how the match begins, so {option!r} cannot.", option=option)
            )
    pieces = checked_pieces(table, position)
    return GivenPosition(pieces=pieces, turn=known_colour(turn, table.colours))
