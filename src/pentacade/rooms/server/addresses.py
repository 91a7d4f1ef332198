"""Which names a server answers to, whose pages may use it, and who is asking."""

import ipaddress
import socket
from collections.abc import Sequence
from urllib.parse import urlsplit

import ifaddr
from aiohttp import web

from pentacade.rooms.links import read_server
from pentacade.rooms.messages import NOT_ITS_NAME

LOOPBACK = "127.0.0.1"
# Containers, virtual machines and tunnels have addresses that no phone on the network can reach.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale")
VIRTUAL_ON_WINDOWS = ("virtual", "vpn")
USUAL_PORTS = {"http": ":80", "https": ":443"}


def lan_address() -> str | None:
    """Pick the address that others on a home network most likely reach, asking nobody."""
    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(VIRTUAL) or any(word in name for word in VIRTUAL_ON_WINDOWS)
        for ip in (ipaddress.IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (ip.is_loopback or ip.is_link_local):
                found.append((virtual, not ip.is_private, ip.packed[0] != 192, str(ip)))
    return min(found)[-1] if found else None


class Door:
    """Keeps other sites' pages out, also if they point a name of their own at this machine."""

    def __init__(self, lan: bool, public_urls: Sequence[str]) -> None:
        self.public_urls = [read_server(url) for url in public_urls]
        public = [urlsplit(url) for url in self.public_urls]
        self._origins = {
            f"{url.scheme}://{url.netloc.removesuffix(USUAL_PORTS[url.scheme])}" for url in public
        }
        self._names = {"localhost", *(url.hostname for url in public)}
        self._lan = lan
        if lan:
            name = socket.gethostname().lower()
            self._names |= {name, f"{name.partition('.')[0]}.local"}

    def objection(self, request: web.Request) -> str | None:
        """Say why a request is not for this server, if it is not."""
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        if not self._answers_to(host):
            return NOT_ITS_NAME
        if origin is not None and origin.lower() not in {*self._origins, f"http://{host}"}:
            return "Pages of another site cannot use this server. Its owner can add --public-url."
        return None

    def sender(self, request: web.Request) -> str:
        """Return a device's address. Only a proxy of the owner's own is believed about that."""
        peer, forwarded = request.remote or "", request.headers.getall("X-Forwarded-For", ())
        if self.public_urls and forwarded and ipaddress.ip_address(peer).is_private:
            return forwarded[-1].rpartition(",")[2].strip()
        return peer

    def _answers_to(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname
            return name in self._names or ipaddress.ip_address(name or "").is_loopback or self._lan
        except ValueError:
            return False
