"""``spielkiste list``."""

from typing import TYPE_CHECKING, Annotated

import typer

from core.engine.origin import labelled
from core.registry.games import game_named
from core.support.language import _
from core.support.quoting import quoted
from core.support.text import clean_name, clean_search
from spielkiste.cli.invocation import Invocation
from spielkiste.cli.output import local_time, print_json, print_table, say
from spielkiste.cli.parameters import AsJson, countable

if TYPE_CHECKING:
    from eventstore.projections.listings import Listing
    from eventstore.store import EventStore


def list_matches(
    context: typer.Context,
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help="Only this game's matches.")
    ] = None,
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, callback=countable, help="Only the newest N.")
    ] = None,
    person: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this person's, under any name.")
    ] = None,
    search: Annotated[
        str, typer.Option(metavar="TEXT", help="Only those with these words in a title or a name.")
    ] = "",
    as_json: AsJson = False,
) -> None:
    """List the matches, newest first."""
    invocation: Invocation = context.obj
    is_filtered = person is not None or bool(search)
    with invocation.open_store() as store:
        listings = (
            _found(store, game, person, search, limit)
            if is_filtered
            else store.matches(game, limit)
        )
    if as_json:
        print_json([_data(listing) for listing in listings])
    elif listings:
        titles = (_("ID"), _("Game"), _("Played"), _("Players"), _("Status"), _("Title"))
        print_table(titles, map(_cells, listings))
    else:
        say(_nothing_found(person, search))


def _found(
    store: "EventStore", game: str | None, person: str | None, text: str, limit: int | None
) -> list["Listing"]:
    from eventstore.projections.search import Query

    name = None if person is None else clean_name(person)
    return store.matches_with(Query(game, name, text=clean_search(text)), limit)


def _nothing_found(person: str | None, search: str) -> str:
    if search:
        return _("No match fits {text}.", text=quoted(search))
    if person is not None:
        return _("There is no such match with {name}.", name=quoted(person))
    return _("There are no matches yet.")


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
        "people": list(listing.people),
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
