"""The service's limits and timings. The manual states the defaults."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    """How much the service takes, and how long it waits. Times are in seconds.

    Attributes:
        body_bytes: Of a request's body.
        head_bytes: Of a request's line and headers.
        connections: Open at once, from everyone together.
        streams_per_link: Event streams open at once with one token.
        backlog: Tables that wait for one stream. Beyond it, the oldest are skipped.
        patience: How long a client may take to send a request, or to accept what it is sent.
        wrong_tokens: From one address, before the answer is 429.
        forgiveness: After which one wrong token no longer counts.
        heartbeat: The longest silence on an event stream.
        poll: Between two looks for what other programs have stored.
        pace: Before each command of a computer player.
    """

    body_bytes: int = 4096
    head_bytes: int = 16_384
    connections: int = 1000
    streams_per_link: int = 64
    backlog: int = 256
    patience: float = 10
    wrong_tokens: int = 30
    forgiveness: float = 2
    heartbeat: float = 3
    poll: float = 0.2
    pace: float = 0.8


DEFAULT_LIMITS = Limits()
