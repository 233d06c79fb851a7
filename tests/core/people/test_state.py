"""The fold of the people's events."""

from hypothesis import given
from hypothesis import strategies as st

from core.people.events import Merged, Renamed, Split
from core.people.state import People

NAMES = st.sampled_from("ABCDE")
EVENTS = st.one_of(
    st.builds(Renamed, name=NAMES, to=NAMES),
    st.builds(Merged, name=NAMES, into=NAMES),
    st.builds(Split, name=NAMES),
)


@given(st.lists(EVENTS))
def test_no_events_make_a_circle_whichever_are_lost(events):
    links = People().after(events).links
    for name in links:
        for _ in links:
            name = links.get(name, name)
        assert name not in links


@given(st.lists(EVENTS), NAMES, NAMES)
def test_a_split_undoes_exactly_one_merge(events, name, into):
    people = People().after(events)
    name = people.resolve(name)
    undone = people.after([Merged(name=name, into=into), Split(name=name)])
    assert (undone.links, undone.avatars) == (people.links, people.avatars)
