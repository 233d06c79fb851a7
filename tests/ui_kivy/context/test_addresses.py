"""Which of this computer's addresses a guest is offered first."""

from ui_kivy.context.addresses import LOOPBACK, Address, local_addresses, ranked


def test_the_home_network_comes_before_tunnels_and_virtual_machines():
    found = [
        Address("127.0.0.1", "lo"),
        Address("172.17.0.1", "docker0"),
        Address("192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
        Address("169.254.3.4", "Bluetooth"),
        Address("100.101.102.103", "tailscale0"),
        Address("10.0.0.7", "eth0"),
        Address("192.168.178.24", "Intel(R) Wi-Fi 6 AX201"),
    ]
    assert [address.host for address in ranked(found)] == [
        "192.168.178.24",
        "10.0.0.7",
        "192.168.56.1",
        "172.17.0.1",
        "100.101.102.103",
        LOOPBACK,
    ]


def test_loopback_is_always_offered_and_last():
    assert ranked([]) == local_addresses()[-1:] == [Address(LOOPBACK, "")]
