"""The Python API, used only by its public names."""

import pytest

import spielkiste

TWO_HUMANS = ["yellow:human", "red:human"]
CHOICE = {"position": {"yellow": [-1, -1, 5, 10], "red": [-1, -1, -1, 3]}, "turn": "yellow"}


def public(thing):
    return {name for name in dir(thing) if not name.startswith("_")}


def play(match, commands):
    views = [match.view()]
    for _ in range(commands):
        match.do(match.suggest("random"))
        views.append(match.view())
    return views


def test_exactly_the_promised_names_are_public(box):
    errors = {"Conflict", "Damaged", "Error", "Refused", "StorageError"}
    assert set(spielkiste.__all__) == {"Box", "Match", "open_box", *errors}
    assert all(issubclass(getattr(spielkiste, name), spielkiste.Error) for name in errors)
    assert public(box) == {"new", "load", "close"}
    assert public(box.new("madn")) == {
        *("id", "game", "over", "options", "length", "choices", "do", "advance", "view"),
        *("suggest", "undo", "end", "seat", "rename", "fork"),
    }


def test_a_reopened_match_has_every_view_it_had_live(tmp_path):
    with spielkiste.open_box(str(tmp_path / "new" / "folder")) as box:
        match = box.new("madn", players=TWO_HUMANS, seed=7)
        views = play(match, 30)
    with spielkiste.open_box(tmp_path / "new" / "folder") as box:
        loaded = box.load(match.id[:3])
    assert (loaded.id, loaded.game, loaded.length, loaded.over) == (match.id, "madn", 30, False)
    assert [loaded.view(at=position) for position in range(31)] == views


def test_a_box_in_memory_leaves_nothing_on_disk(folder):
    with spielkiste.open_box(memory=True) as box:
        match = box.new("madn")
        match.do("roll")
        assert box.load(match.id).length == 1
    assert list(folder.iterdir()) == []


def test_a_box_cannot_be_both_in_a_folder_and_in_memory(folder):
    with pytest.raises(spielkiste.Refused, match="not both"):
        spielkiste.open_box(folder, memory=True)


def test_a_match_of_a_closed_box_cannot_change():
    with spielkiste.open_box(memory=True) as box:
        match = box.new("madn")
    with pytest.raises(spielkiste.StorageError, match="closed"):
        match.do("roll")


def test_the_same_seed_and_options_give_the_same_match(box):
    first = box.new("madn", seed=3, players=TWO_HUMANS, barriers=True)
    assert play(box.new("madn", seed=3, **first.options), 25) == play(first, 25)


def test_undo_returns_to_the_choice_with_the_die_as_it_lay(box):
    match = box.new("madn", players=TWO_HUMANS, dice="manual", **CHOICE)
    match.do("roll 2")
    before = match.view()
    match.do("move 5")
    match.undo()
    assert (match.view(), match.length) == (before, 1)
    assert sorted(match.choices()) == ["move 10", "move 5"]


def test_a_fork_goes_on_alone(box):
    source = box.new("madn", seed=1)
    views = play(source, 12)
    fork = source.fork(at=5)
    assert fork.id != source.id
    assert play(fork, 3) == views[5:9]
    assert box.load(source.id).length == 12


def test_a_fresh_fork_has_the_same_past_and_dice_of_its_own(box):
    source = box.new("madn", seed=1)
    views = play(source, 80)
    fork = source.fork(5, fresh=True)
    later = play(fork, 75)
    assert later != views[5:]
    assert [box.load(fork.id).view(at) for at in range(81)] == views[:5] + later
    assert later[0] == views[5]


def test_a_fresh_fork_of_a_run_meets_other_chance(box):
    source = box.new("centipede", seed=1)
    source.advance(30)
    same, fresh = source.fork(30), source.fork(30, fresh=True)
    for run in (source, same, fresh):
        run.advance(900)
    positions = range(30, min(source.length, fresh.length), 30)
    assert same.view() == source.view()
    assert [fresh.view(at) for at in positions] != [source.view(at) for at in positions]


@pytest.mark.parametrize(
    ("game", "fresh", "cause"), [("hangman", True, "cannot get new"), ("madn", "no", "True or")]
)
def test_a_fresh_fork_that_cannot_be_meant_is_refused(box, game, fresh, cause):
    with pytest.raises(spielkiste.Refused, match=cause):
        box.new(game).fork(0, fresh=fresh)


def test_seat_rename_and_end_add_no_position(box):
    match = box.new("madn", players=TWO_HUMANS)
    match.seat("red", "clever")
    match.rename(title="Sunday")
    match.end()
    loaded = box.load(match.id)
    assert loaded.options["players"] == ["yellow:human", "red:clever"]
    assert (loaded.length, loaded.over, loaded.choices()) == (0, True, [])


def test_the_second_writer_gets_a_conflict_and_catches_up(box):
    first = box.new("madn")
    second = box.load(first.id)
    first.do("roll")
    with pytest.raises(spielkiste.Conflict):
        second.do("roll")
    assert second.view() == first.view()


def test_changing_what_was_returned_does_not_change_the_match(box):
    match = box.new("madn")
    match.view()["pieces"]["red"].clear()
    match.options["players"].clear()
    assert match.view()["pieces"]["red"] == [-1, -1, -1, 0]
    assert len(match.options["players"]) == 2


@pytest.mark.parametrize(
    ("method", "arguments", "cause"),
    [
        ("advance", [1], "played in turns"),
        ("do", ["fly"], "fly|roll"),
        ("view", [1], "no position 1"),
        ("view", [-1], "no position -1"),
        ("fork", [9], "no position 9"),
        ("suggest", ["oracle"], "no bot 'oracle'"),
        ("undo", [], "no move to take back"),
        ("seat", ["blue", "human"], "no colour 'blue'"),
        ("rename", [None, "Anna"], "no solo player"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(box, method, arguments, cause):
    match = box.new("madn")
    before = match.view(), match.options
    with pytest.raises(spielkiste.Refused, match=cause):
        getattr(match, method)(*arguments)
    loaded = box.load(match.id)
    assert (match.view(), match.options) == (loaded.view(), loaded.options) == before
