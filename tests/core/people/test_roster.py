"""Who is offered, in which colour, and whom a typed name means."""

import pytest

from core.people.avatars import COLOURS, Avatar
from core.people.decide import choose_avatar, rename, split, tell_apart
from core.people.events import Merged
from core.people.roster import Attendance, Roster
from core.people.spelling import look_alike
from core.people.state import People
from core.support.errors import Refused

FAMILY = ["Oma", "Opa", "Mama", "Papa", "Leni", "Jörg", "Anna Lena", "Max", "Mia", "Ада"]


def attended(names):
    return {name: Attendance(1, key, (key, key)) for key, name in enumerate(names)}


def colours(roster):
    return {person.name: person.avatar.colour for person in roster.everyone}


def test_the_latest_comes_first_and_remembered_names_follow():
    roster = Roster(People(), attended(["Oma", "Opa"]), ["Neu", "Oma", "Player", "yellow"])
    assert [(one.name, one.matches) for one in roster.everyone] == [
        ("Opa", 1),
        ("Oma", 1),
        ("Neu", 0),
    ]


def test_ten_people_have_ten_colours_and_a_newcomer_changes_none():
    everyone = colours(Roster(People(), attended(FAMILY)))
    assert sorted(everyone.values()) == sorted(COLOURS)
    for count in range(1, len(FAMILY)):
        earlier = Roster(People(), attended(FAMILY[:count]))
        assert colours(earlier).items() <= everyone.items()
        assert earlier.person(FAMILY[count]).avatar.colour == everyone[FAMILY[count]]


def test_taking_a_colour_changes_nobody_elses():
    before = Roster(People(), attended(FAMILY))
    wanted = before.person("Oma").avatar.colour
    people = People().after(choose_avatar(before, "Mia", Avatar(wanted, "cat")))
    assert colours(Roster(people, attended(FAMILY))) == {**colours(before), "Mia": wanted}


def test_a_renamed_person_keeps_the_avatar():
    before = Roster(People(), attended(FAMILY))
    after = Roster(People().after(rename(before, "Mia", "Maria")), {})
    assert after.person("Maria").avatar == before.person("Mia").avatar


def test_a_merge_changes_nobody_elses_colour():
    before = Roster(People(), attended(FAMILY))
    for name in FAMILY[:-1]:
        people = People().after(rename(before, name, FAMILY[-1]))
        after = Roster(people, attended(other for other in FAMILY if other != name))
        assert colours(after).items() < colours(before).items()


def changed(roster, command, *names):
    """Return the roster after a command, for people who have no matches."""
    people = roster.people.after(command(roster, *names))
    return Roster(people, {}, [person.name for person in roster.everyone])


def test_a_merge_is_not_suggested_again_after_a_no_even_under_another_name():
    roster = Roster(People(), {}, ["Leni", "Lenni"])
    assert [person.name for person in roster.doubles("Leni")] == ["Lenni"]
    roster = changed(changed(roster, tell_apart, "Leni", "Lenni"), rename, "Lenni", "Lenie")
    assert (len(roster.alike("Leni")), roster.doubles("Leni")) == (1, [])


def test_merged_names_are_told_apart_by_a_split_alone():
    merged = changed(Roster(People(), {}, ["Leni", "Lenni"]), rename, "Lenni", "Leni")
    with pytest.raises(Refused, match="are one person"):
        tell_apart(merged, "Leni", "Lenni")
    assert merged.people.after(split(merged, "Lenni")).are_apart("Leni", "Lenni")


def test_an_avatar_that_does_not_exist_is_refused():
    with pytest.raises(Refused, match="no such avatar"):
        choose_avatar(Roster(People(), attended(FAMILY)), "Mia", Avatar("pink", "dragon"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("OMA", "Oma"),
        ("annalena", "Anna Lena"),
        ("o ma", "Oma"),
        ("JO\u0308RG", "Jörg"),
        ("gross mutter", "Oma"),
        ("max", "max"),
        ("Omi", "Omi"),
    ],
)
def test_a_typed_name_means_the_known_person_whatever_its_case_and_spaces(typed, meant):
    people = People().after([Merged(name="Großmutter", into="Oma")])
    assert Roster(people, attended(["max", *FAMILY])).recognise(typed) == meant


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("Charlote", "Charlotte", True),
        ("Jorg", "Jörg", True),
        ("oma", "Oma", True),
        ("Lnei", "Leni", True),
        ("Oma", "Opa", False),
        ("Mama", "Papa", False),
        ("Oma", "Mama", False),
    ],
)
def test_slips_look_alike_and_a_family_does_not(one, other, alike):
    assert look_alike(one, other) is look_alike(other, one) is alike
