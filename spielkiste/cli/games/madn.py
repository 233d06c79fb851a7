"""``spielkiste play madn``, ``spielkiste simulate madn`` and ``spielkiste analyse``."""

import secrets
from collections.abc import Sequence
from typing import Annotated, Literal

import typer

from core.support.errors import Refused
from core.support.language import _, current_language, grouped, ngettext
from spielkiste.cli.games.madn_options import HeadStarts, Rules, ways_to_play
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import print_json, print_table, say, with_progress
from spielkiste.cli.parameters import AsJson, MatchId, Seed, countable


def play(
    context: typer.Context,
    players: Annotated[
        list[str] | None,
        typer.Option(
            "--player",
            metavar="COLOUR:KIND[:NAME]",
            help="A seat, such as yellow:human:Anna, red:random or green:clever. "
            "Give 2 to 6, or none for the set-up screen.",
        ),
    ] = None,
    rules: Rules = None,
    head_starts: HeadStarts = None,
    first: Annotated[
        str | None, typer.Option(metavar="COLOUR", help="Who begins, instead of rolling for it.")
    ] = None,
    dice: Annotated[
        Literal["auto", "manual"] | None,
        typer.Option(help="With manual, you roll a real die and enter what it shows."),
    ] = None,
    seed: Seed = None,
) -> None:
    """Play MÄDN."""
    invocation: Invocation = context.obj
    options = ways_to_play(rules, head_starts, [seat.partition(":")[0] for seat in players or ()])
    if first is not None:
        options["first"] = first
    if dice is not None:
        options["dice"] = dice
    if players:
        options["players"] = players
    invocation.play("madn", options, seed, set_up=not players)


def simulate(
    bots: Annotated[
        str,
        typer.Option(metavar="KIND,KIND...", help="2 to 6 bots, each random, clever or strong."),
    ],
    games: Annotated[
        int, typer.Option(metavar="N", min=1, callback=countable, help="How many matches.")
    ],
    rules: Rules = None,
    head_starts: HeadStarts = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Play MÄDN matches to the first winner, with the seats rotated."""
    from core.madn.board import seatings
    from core.madn.simulation import playouts

    kinds = [kind.strip() for kind in bots.split(",")]
    wins, rolls = [0] * len(kinds), 0
    options = ways_to_play(rules, head_starts, seatings(len(kinds))[0])
    matches = playouts(kinds, games, secrets.randbits(64) if seed is None else seed, options)
    for playout in with_progress(matches, games, _("Playing")):
        for winner in playout.winners:
            wins[winner] += 1
        rolls += playout.rolls
    if as_json:
        print_json({"games": games, "wins": wins, "rolls": rolls})
    else:
        _print_outcome(kinds, wins, games, rolls)


def analyse(context: typer.Context, match_id: MatchId, as_json: AsJson = False) -> None:
    """Review a MÄDN match: was it luck or skill?"""
    from core.turns.match import TurnMatch
    from spielkiste.cli.games.madn_review import print_review

    invocation: Invocation = context.obj
    with invocation.open_store() as store:
        match = store.load(match_id)
    if match.game.name != "madn":
        raise Refused(
            _("Only MÄDN matches can be analysed, and this is {game}.", game=match.game.title)
        )
    print_review(TurnMatch.require(match), as_json)


def _print_outcome(kinds: Sequence[str], wins: Sequence[int], games: int, rolls: int) -> None:
    rows = (
        (kind, grouped(won), f"{_one_decimal(100 * won / games)} %")
        for kind, won in zip(kinds, wins, strict=True)
    )
    print_table((_("Bot"), _("Wins"), _("Share")), rows, numeric={1, 2})
    say()
    say(
        ngettext(
            "{count} match, with {rolls} rolls until the first winner.",
            "{count} matches, with a mean of {rolls} rolls until the first winner.",
            games,
            rolls=_one_decimal(rolls / games),
        )
    )


def _one_decimal(number: float) -> str:
    return f"{number:.1f}".replace(".", "," if current_language() == "de" else ".")
