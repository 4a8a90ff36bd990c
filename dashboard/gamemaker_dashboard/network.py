"""Ports and addresses."""

import errno
import socket

import gamemaker as gm

LOOPBACK = "127.0.0.1"


def listen(host: str, port: int, flag: str) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise gm.GamemakerError(
                f"Port {port} is in use, perhaps by another Gamemaker: close that, "
                f"or choose another with {flag}."
            ) from None
        raise gm.GamemakerError(
            f"Gamemaker may not listen on {host}, port {port}: check the address, "
            f"or choose another port with {flag}."
        ) from None
