"""Certificates and proxies."""

import certifi
import pytest

import gamemaker as gm
from gamemaker.common.certificates import trusted
from gamemaker_dashboard.discord_bot import error_messages, network
from tests.integration.discord_door.members import Member, start_the_bot
from tests.integration.discord_door.stand_in import HOOK_TOKEN, TOKEN, WEBHOOK
from tests.panel import eventually


@pytest.fixture
def no_certificates(server, monkeypatch, tmp_path):
    """As with Python from python.org on a Mac, the places where it looks are not there."""
    for name in "SSL_CERT_FILE", "SSL_CERT_DIR":
        monkeypatch.setenv(name, str(tmp_path / "absent"))


def test_a_python_with_no_certificates_still_trusts_the_public_authorities(no_certificates):
    assert len(trusted().get_ca_certs()) > 50


def test_with_only_the_shipped_certificates_both_halves_work(
    no_certificates, door, server, season, monkeypatch
):
    monkeypatch.setattr(certifi, "where", lambda: server.authority)
    door.send_a_test(season, WEBHOOK)
    start_the_bot(door, season)
    assert "Claim yours" in Member(server, 1).command().text
    assert len(server.posts["webhook"]) == 1
    assert not any(secret.encode() in server.proxy.heard for secret in (TOKEN, HOOK_TOKEN))


def test_an_unknown_certificate_gets_no_secret_and_the_host_is_told_until_it_is_cured(
    no_certificates, door, server, season, monkeypatch
):
    with pytest.raises(gm.GamemakerError, match="certificate cannot be trusted"):
        door.send_a_test(season, WEBHOOK)
    door.start_bot(season, TOKEN)
    eventually(lambda: door.health().bot_failure == error_messages.UNTRUSTED.words)
    assert server.requests == []
    monkeypatch.setenv("SSL_CERT_FILE", server.authority)
    eventually(lambda: door.health().connected and not door.health().bot_failure)


def test_a_proxys_refusal_is_an_outage_and_loses_no_post(door, server, season):
    door.send_a_test(season, WEBHOOK)
    server.proxy.down = True
    season.ask("Which way?", ["Up", "Down"])
    eventually(lambda: door.health().webhook_failure == error_messages.UNREACHABLE.words)
    server.proxy.down = False
    eventually(lambda: len(server.posts["webhook"]) == 2 and not door.health().webhook_failure)


@pytest.mark.parametrize(
    ("given", "exempt", "used"),
    [("127.0.0.1:9", "", "http://127.0.0.1:9"), ("http://127.0.0.1:9", "discord.com", None)],
)
def test_the_usual_proxy_settings_are_followed(monkeypatch, given, exempt, used):
    monkeypatch.setenv("https_proxy", given)
    monkeypatch.setenv("no_proxy", exempt)
    assert network.proxy() == used
