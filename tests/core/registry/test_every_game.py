"""The one suite that every game passes. A new game joins with a line in ``SETUPS``."""

import json
import random
from copy import copy
from typing import NamedTuple

import pytest

from core.engine.codec import decoder, encode
from core.engine.match import StoredMatch
from core.engine.timeline import Timeline
from core.realtime.game import RealTimeGame
from core.realtime.match import RealTimeMatch
from core.registry.games import GAMES, game_named, game_version
from core.registry.matches import match_type
from core.support.errors import Refused
from tests.support.journal import ListJournal


class Setup(NamedTuple):
    """How to play a game here.

    Attributes:
        options: To start it with.
        commands: After how many to end a match that still runs.
        ticks: How many pass after each command, in a real-time game.
    """

    options: dict
    commands: int
    ticks: int = 0


SETUPS = {
    "madn": Setup({"players": ["yellow:human:Zoë", "red:random"], "barriers": True}, 600),
    "centipede": Setup({"difficulty": "hard", "name": "Zoë"}, 80, ticks=23),
    "hangman": Setup({"list": "de", "name": "Zoë"}, 30),
}
NONSENSE = ["", " ", "nonsense", "\0", "\udcff", "{0}", "x" * 10_000]


class Played(NamedTuple):
    """A match that is over, its journal, and its timeline before each command."""

    match: StoredMatch
    journal: ListJournal
    history: list[Timeline]


def flush(match):
    if isinstance(match, RealTimeMatch):
        match.flush()


def events_of(game, state, command):
    """Return what a command stores, which in real time is a change of input."""
    if not isinstance(game, RealTimeGame):
        return game.rules.decide(state, command)
    inputs = {0: game.rules.parse_input(command)}
    return (game.rules.record(game.rules.advance(state, inputs, 0)[0], inputs, 0),)


def play(name, seed=11):
    game, journal, picker = game_named(name), ListJournal(), random.Random(seed)
    setup = SETUPS[name]
    match = match_type(game).start(game, journal, setup.options, seed=seed, seed_chosen=True)
    history = []
    while not match.over and len(history) < setup.commands:
        history.append(match.timeline)
        match.do(picker.choice(game.rules.choices(match.state)))
        if setup.ticks:
            match.advance(setup.ticks)
            match.flush()
    if not match.over:
        match.end()
    return Played(match, journal, history)


@pytest.fixture(scope="module", params=GAMES)
def played(request):
    return play(request.param)


def test_every_game_has_a_setup_and_is_registered_under_its_name():
    assert SETUPS.keys() == GAMES.keys()
    assert [game_named(name).name for name in GAMES] == list(GAMES)


@pytest.mark.parametrize(("name", "version"), [(n, v) for n in GAMES for v in GAMES[n]])
def test_a_first_event_names_its_game_and_its_rules(name, version):
    game = game_version(name, version)
    started = game.rules.start(1, SETUPS[name].options)
    assert (started.type.split(".")[0], started.rules, game.rules.version) == (
        name,
        version,
        version,
    )


@pytest.mark.parametrize("name", ["chess", "", None, ["madn"]])
def test_an_unknown_game_is_refused(name):
    with pytest.raises(Refused, match="There is no game"):
        game_named(name)


def test_an_unknown_option_is_refused(played):
    with pytest.raises(Refused, match="nonsense"):
        played.match.game.rules.start(1, {"nonsense": True})


def test_every_listed_choice_is_accepted(played):
    game = played.match.game
    for timeline in played.history:
        choices = game.rules.choices(timeline.state)
        assert len(set(choices)) == len(choices) > 0
        for choice in choices:
            batch = events_of(game, timeline.state, choice)
            assert all(isinstance(event, game.rules.event_types) for event in batch)


def test_every_bot_suggests_a_legal_command_and_always_the_same(played):
    game = played.match.game
    for timeline in played.history:
        match = match_type(game)(ListJournal(), timeline)
        for bot in game.bots:
            assert match.suggest(bot) == match.suggest(bot)
            events_of(game, match.state, match.suggest(bot))
        assert match.timeline is timeline


def test_whatever_is_refused_changes_nothing(played):
    for timeline in played.history[::10]:
        journal = ListJournal()
        match = type(played.match)(journal, timeline)
        for command in NONSENSE:
            with pytest.raises(Refused):
                match.do(command)
        flush(match)
        assert (match.timeline, journal.batches) == (timeline, [])


def test_a_match_that_is_over_offers_and_accepts_nothing(played):
    match, game = played.match, played.match.game
    assert game.rules.choices(match.state) == []
    assert game.view(match.state)["over"] is True
    with pytest.raises(Refused):
        match.do(game.rules.choices(played.history[-1].state)[0])


def test_events_survive_json(played):
    decode = decoder(played.match.game.rules)
    for batch in played.journal.read():
        assert tuple(decode(encode(event)) for event in batch) == batch


def test_views_options_and_previews_are_plain_json(played):
    game = played.match.game
    for timeline in [*played.history[::10], played.match.timeline]:
        for reading in (game.view, game.rules.options, game.preview):
            data = reading(timeline.state)
            assert json.loads(json.dumps(data)) == data


def test_the_reloaded_state_equals_the_live_one_at_every_position(played):
    game = played.match.game
    reloaded = match_type(game).load(game, played.journal)
    assert (reloaded.state, reloaded.length) == (played.match.state, played.match.length)
    for timeline in played.history:
        state = reloaded.state_at(timeline.position)
        assert game.view(state) == game.view(timeline.state)
        # A command in real time adds no position, so there the input already differs.
        assert state == timeline.state or SETUPS[game.name].ticks


def test_an_earlier_state_plus_the_rest_equals_the_full_fold(played):
    batches = played.journal.read()
    for cut in (1, len(batches) // 2, len(batches)):
        earlier = played.match.timeline_type.fold(played.match.game, batches[:cut])
        assert earlier.after(batches[cut:]).state == played.match.state


def test_any_snapshot_plus_the_rest_equals_the_full_fold(played):
    game, snapshots = played.match.game, played.journal.snapshots
    assert bool(snapshots) == bool(SETUPS[game.name].ticks)
    full = played.match.timeline_type.fold(game, played.journal.read())
    journal = copy(played.journal)
    for count in range(len(snapshots) + 1):
        journal.snapshots = snapshots[:count]
        loaded = match_type(game).load(game, journal).timeline
        assert (loaded.state, loaded.version) == (full.state, full.version)


def test_the_same_seed_and_commands_give_the_same_events(played):
    assert play(played.match.game.name).journal.read() == played.journal.read()


def test_a_fork_goes_on_as_its_source_did_and_leaves_it_alone(played):
    source, game = played.match, played.match.game
    stored, timeline = played.journal.read(), source.timeline
    position = source.length // 2
    fork = source.fork(position)
    assert game.view(fork.state) == game.view(source.state_at(position))
    command = game.rules.choices(fork.state)[0]
    assert events_of(game, fork.state, command) == events_of(
        game, source.state_at(position), command
    )
    fork.do(command)
    flush(fork)
    assert (played.journal.read(), source.timeline) == (stored, timeline)


def test_every_position_can_be_put_into_words(played):
    game = played.match.game
    assert all(line.text for _position, line in played.match.move_list() if line is not None)
    for timeline in [*played.history[::10], played.match.timeline]:
        assert game.wording.describe(timeline.state)
        preview = game.preview(timeline.state)
        assert all(game.wording.caption(preview))
        seated = [seat.name for side in game.wording.glance(preview).sides for seat in side]
        assert sorted(seated) == sorted(preview["names"])
        assert all(map(game.wording.label_name, game.labels(timeline)))
