"""Whom to trust when something outside is reached."""

import ssl

import certifi


def trusted() -> ssl.SSLContext:
    """Python from python.org on a Mac has no certificates, so Mozilla's join the system's."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
