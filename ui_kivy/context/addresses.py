"""The addresses at which this computer can be reached, the likeliest for a guest's phone first."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import NamedTuple

LOOPBACK = "127.0.0.1"

# Containers, virtual machines and tunnels: a phone in the same room cannot reach these.
_VIRTUAL = re.compile(
    r"^(br-|docker|lxc|lxd|podman|tap|tun|utun|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v|tailscale|virtual|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


class Address(NamedTuple):
    """An IPv4 address of this computer, and the name of the adapter that has it."""

    host: str
    adapter: str

    @property
    def is_loopback(self) -> bool:
        """Whether only this computer can reach it."""
        return IPv4Address(self.host).is_loopback

    @property
    def is_virtual(self) -> bool:
        """Whether its adapter's name gives it away as a tunnel or a virtual machine's."""
        return bool(_VIRTUAL.search(self.adapter))


def local_addresses() -> list[Address]:
    """Ask the system for its addresses, and rank them."""
    import ifaddr

    return ranked(
        Address(found.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for found in adapter.ips
        if isinstance(found.ip, str)
    )


def ranked(addresses: Iterable[Address]) -> list[Address]:
    """Put home networks first and loopback last, and drop adapters that have no network."""
    usable = {
        address.host: address
        for address in addresses
        if not (address.is_loopback or IPv4Address(address.host).is_link_local)
    }
    return [*sorted(usable.values(), key=_remoteness), Address(LOOPBACK, "")]


def _remoteness(address: Address) -> tuple[bool, bool, bool]:
    is_private = IPv4Address(address.host).is_private
    return address.is_virtual, not is_private, not address.host.startswith("192.168.")
