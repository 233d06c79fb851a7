"""The listening socket, or the reason why there can be none."""

import errno
import socket

from core.support.errors import Error
from core.support.language import _
from core.support.os_causes import cause_of

BACKLOG = 128


class CannotListenError(Error):
    """The service cannot have this address and port."""


class PortTakenError(CannotListenError):
    """Another program has the port, or the system keeps it. A different one may do."""


def listen(host: str, port: int) -> socket.socket:
    """Return a socket that listens on this address alone. Port 0 picks a free one."""
    try:
        family, *_rest, address = min(
            socket.getaddrinfo(host, port, type=socket.SOCK_STREAM),
            # Of a name with both kinds, as localhost, the kind that every client can reach.
            key=lambda found: found[0] != socket.AF_INET,
        )
        return socket.create_server(address, family=family, backlog=BACKLOG)
    except (socket.gaierror, ValueError) as failure:
        raise _foreign(host) from failure
    except OSError as failure:
        if failure.errno == errno.EADDRINUSE:
            raise PortTakenError(
                _("Port {port} is taken by another program.", port=port)
            ) from failure
        if failure.errno == errno.EADDRNOTAVAIL:
            raise _foreign(host) from failure
        if failure.errno == errno.EACCES:
            raise PortTakenError(
                _("The system does not allow port {port}. Try one above 1024.", port=port)
            ) from failure
        raise CannotListenError(
            _("Nothing can listen on {host}: {cause}.", host=host, cause=cause_of(failure))
        ) from failure


def _foreign(host: str) -> CannotListenError:
    return CannotListenError(_("{host!r} is not an address of this computer.", host=host))
