"""Addresses by which a phone can reach this machine. They are read from its interfaces; no packet is sent."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::", "")

_NOT_THE_HOME_NETWORK = re.compile(
    r"^(br-|veth|virbr|lx[cd]br|cni|bridge|u?tun|tap|wg|zt|ppp|ipsec|vmnet|vboxnet)"
    r"|docker|podman|tailscale|zerotier|wireguard|vpn|virtual|vmware|hyper-v|wsl",
    re.IGNORECASE,
)
_HOME_RANGES = [ip_network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def is_this_machine(host: str) -> bool:
    """Whether a link to this host would lead a phone to itself."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2].lower() == "localhost"
    return address.is_loopback or address.is_unspecified


def likeliest_first(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """Order (name, IPv4 address) pairs: Wi-Fi and Ethernet before VPNs and containers."""

    def doubt(interface: tuple[str, str]) -> tuple[bool, bool, list[bool]]:
        name, address = interface[0], IPv4Address(interface[1])
        virtual = bool(_NOT_THE_HOME_NETWORK.search(name))
        return address.is_link_local, virtual, [address not in network for network in _HOME_RANGES]

    ranked = (address for _, address in sorted(interfaces, key=doubt))
    return list(dict.fromkeys(address for address in ranked if not is_this_machine(address)))


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def lan_urls(host: str, port: int) -> list[str]:
    """For a server that listens on `host`."""
    if host not in EVERY_INTERFACE:
        return [] if is_this_machine(host) else [url_of(host, port)]
    interfaces = [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [url_of(address, port) for address in likeliest_first(interfaces)]
