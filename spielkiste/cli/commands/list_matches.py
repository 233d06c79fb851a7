"""``spielkiste list``."""

from typing import TYPE_CHECKING, Annotated

import typer

from core.engine.origin import labelled
from core.registry.games import game_named
from core.support.language import _
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import local_time, print_json, print_table, say
from spielkiste.cli.parameters import AsJson, countable

if TYPE_CHECKING:
    from eventstore.projections.listings import Listing


def list_matches(
    context: typer.Context,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="Only this game's matches.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, callback=countable, help="Only the newest N.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the matches, newest first."""
    invocation: Invocation = context.obj
    with invocation.open_store() as store:
        listings = store.matches(game, limit)
    if as_json:
        print_json([_data(listing) for listing in listings])
    elif listings:
        titles = (_("ID"), _("Game"), _("Played"), _("Players"), _("Status"), _("Title"))
        print_table(titles, map(_cells, listings))
    else:
        say(_("There are no matches yet."))


def _data(listing: "Listing") -> dict[str, object]:
    return {
        "id": listing.id,
        "game": listing.game,
        "over": listing.over,
        "length": listing.length,
        "title": listing.title,
        "played": None if listing.preview is None else listing.played.isoformat(timespec="seconds"),
        "damaged": listing.damaged,
        "unsupported": listing.unsupported,
        "origin": listing.origin or None,
        "ranks": listing.ranks,
    }


def _cells(listing: "Listing") -> tuple[str, ...]:
    if listing.preview is None:
        status = _("Needs a newer Spielkiste") if listing.unsupported else _("Damaged")
        return listing.id, listing.game, "", "", status, ""
    game = game_named(listing.game)
    who, progress = listing.caption()
    status = _("{progress}, over", progress=progress) if listing.over else progress
    title = labelled(listing.title, listing.origin, listing.ranks)
    return listing.id, game.title, local_time(listing.played), who, status, title
