import pytest

from gamemaker.host import extras
from gamemaker.services.links import accounts
from gamemaker_dashboard.server import runtime
from tests.arena import roster
from tests.integration.dashboard.conftest import Tab
from tests.integration.discord_door.members import Member, start_the_bot
from tests.integration.discord_door.stand_in import CHANNEL, HOOK_TOKEN, TOKEN, WEBHOOK
from tests.panel import eventually


@pytest.fixture
def door(games, server):
    runtime.start(runtime.Runtime(games))
    yield runtime.current().discord
    runtime.current().discord.close()


def setting_up():
    return Tab("settings").fill("toggle", "Discord", True).run().open("Discord")


def test_with_discord_off_today_says_nothing_of_it(door, season):
    assert "Discord" not in Tab("today").open("Orders", "Chase").text


def test_a_host_sets_up_the_webhook_and_its_address_is_never_shown_again(door, server, season):
    tab = setting_up().fill("text_input", "The webhook's address", "nonsense").run()
    assert "not the address" in tab.press("Send a test").text
    tab.fill("text_input", "The webhook's address", f" {WEBHOOK}\n").run().press("Send a test")
    tab.fill("checkbox", "The public record", False).run()
    assert (len(server.posts["webhook"]), "record" in door.settings_file.keys.topics) == (1, False)
    assert HOOK_TOKEN not in str(tab.app.main)
    tab.press("Stop posting")
    assert not door.settings_file.keys.on


def test_a_host_starts_the_bot_confirms_a_claim_on_today_and_reminds(door, server, season):
    tab = setting_up().fill("text_input", "The bot's token", TOKEN).run().press("Start the bot")
    eventually(lambda: door.health().channels)
    assert "gamemaker is connected" in tab.run().text
    assert "Discord hides 1 private channel from the bot" in tab.text
    server.show_the_private_channel()
    eventually(lambda: len(door.health().channels) == 2)
    assert "Discord hides" not in tab.run().text
    tab.fill("selectbox", "The channel for its buttons", str(CHANNEL)).run()
    member = Member(server, 1)
    member.who["username"] = "<b>ash</b>"
    member.command().press("Claim", "A")
    today = Tab("today")
    assert "@&lt;b&gt;ash&lt;/b&gt; claims A" in today.text
    today.press("Confirm").open("Orders", "Chase").press("Remind them on Discord")
    assert accounts(season._journal) == {1: member.account}
    eventually(lambda: door.health().reminded.done)
    assert "Could not message B, C" in today.run().text
    season.report("B", ate=True, drank=True, cornucopia=False)
    assert "Could not message C" in today.run().text


def test_a_claim_is_confirmed_on_today_before_day_1(door, server, games):
    season = games.new_season("Games", roster(4))
    start_the_bot(door, season)
    member = Member(server, 1).command().press("Claim", "A")
    Tab("today").press("Confirm")
    assert accounts(season._journal) == {1: member.account}


@pytest.mark.parametrize("page", ["today", "tributes"])
def test_a_host_is_told_before_the_reaping_that_discord_follows_another_season(door, games, page):
    door.send_a_test(games.new_season("First", roster(4)), WEBHOOK)
    season = games.new_season("Second")
    extras.choose(season._journal, "discord", True)
    for name in "ABC":
        season.sign_up(name)
    tab = Tab(page)
    assert "Discord follows First" in tab.text
    assert "Discord follows First" not in tab.press("Follow this one instead").text
    assert door.follows(season)


def test_a_post_that_was_left_out_is_named_until_it_is_dismissed(door, server, season):
    door.send_a_test(season, WEBHOOK)
    server.failures = [400]
    season.ask("Which <b>way</b>?", ["Up", "Down"])
    eventually(lambda: door.health().left_out)
    today = Tab("today")
    assert "Which &lt;b&gt;way" in today.text.partition("Discord refused 1 post")[2][:200]
    assert "Discord refused" not in today.press("Dismiss").text
