"""The addresses at which friends can reach this machine."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::", "")

_VIRTUAL = re.compile(
    r"^(br-|cni|docker|lxc|lxd|podman|tap|tun|utun|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v|tailscale|vbox|virtual|vmware|vpn|wireguard|wsl",
    re.IGNORECASE,
)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def reachable_hosts(listening_on: str) -> list[str]:
    """Likeliest first. It lists the interfaces, and sends no packet to find out."""
    if listening_on not in EVERY_INTERFACE:
        return [listening_on]
    return likeliest_first(
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Order the IPv4 addresses of named interfaces: home Wi-Fi before VPNs and bridges."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0], IPv4Address(interface[1])
        at_home = interface[1].startswith("192.168.")
        return address.is_link_local, bool(_VIRTUAL.search(name)), address.is_global, not at_home

    outward = [interface for interface in interfaces if not is_loopback(interface[1])]
    return [address for _, address in sorted(outward, key=unlikeliness)] or ["127.0.0.1"]
