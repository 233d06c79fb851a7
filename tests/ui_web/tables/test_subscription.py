"""What waits for one guest's stream."""

import asyncio
from types import SimpleNamespace

import pytest

from eventstore.userdata.invitations import Guest
from ui_web.tables.subscription import Notice, Subscription


def heard(versions, end, backlog=9):
    """Return what a guest gets who reads only after these tables and this notice."""
    subscription = Subscription("token", Guest("match", None), backlog)
    for version in versions:
        subscription.offer(SimpleNamespace(version=version))
    subscription.notify(end)
    subscription.notify(Notice.HEARTBEAT)

    async def read():
        sent = []
        while not isinstance(news := await subscription.next(), Notice):
            sent.append(news.version)
        return [*sent, news]

    return asyncio.run(read())


@pytest.mark.parametrize(("backlog", "expected"), [(9, [1, 3, 4]), (2, [3, 4])])
def test_versions_only_grow_and_a_slow_guest_skips_the_oldest(backlog, expected):
    assert heard([1, 1, 3, 2, 4], Notice.CLOSED, backlog) == [*expected, Notice.CLOSED]


def test_a_revoked_link_gets_none_of_the_tables_that_wait():
    assert heard([1, 2], Notice.REVOKED) == [Notice.REVOKED]
