import stat
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

import gamemaker as gm
from gamemaker.services.discord_settings import TOPICS
from gamemaker.services.exports import exported
from gamemaker_dashboard.discord_bot import error_messages
from gamemaker_dashboard.discord_bot.door import Discord
from gamemaker_dashboard.discord_bot.webhook import WebhookOutlet
from tests.arena import draw_the_rest, hurt, kill
from tests.integration.discord_door.members import texts
from tests.integration.discord_door.stand_in import HOOK_TOKEN, THREAD, TOKEN, WEBHOOK
from tests.panel import eventually
from tests.unit.players.orders import QUESTION

JPEG = b"\xff\xd8\xff"


def found_nothing_to_post():
    """Twice, since the first look may have begun before the latest change."""
    idle = WebhookOutlet.when_idle
    with mock.patch.object(WebhookOutlet, "when_idle", autospec=True, side_effect=idle) as looks:
        eventually(lambda: looks.call_count >= 2)


@pytest.fixture
def posts(door, server, season):
    door.send_a_test(season, WEBHOOK)
    assert "Gamemaker can post here" in server.posts["webhook"].pop()["content"]
    return server.posts["webhook"]


def titles(posts, until):
    eventually(lambda: posts and until in posts[-1]["content"])
    return [text.split("\n")[0].strip("*") for text in texts(posts)]


def test_a_day_is_posted_in_order_with_its_story_receipt_and_proof(season, posts):
    season.ask(*QUESTION, "A")
    season.ask(*QUESTION, "B")
    season.withdraw("H", "A private matter")
    hurt(season)
    receipt = season.witness("The chat")
    season.give_word("ember")
    draw_the_rest(season)
    told = titles(posts, until="The story of Day 1")
    assert told[:7] == [
        *("Day 1: Which way?", "On the record", "Day 1, injury dice", "Day 1, injury 1"),
        *("Day 1, death wheel: the receipt", "Day 1, death wheel: the word", "Day 1, death dice"),
    ]
    files = [data for each in posts for data in each["files"].values()]
    assert (files[0].decode(), gm.verify(files[1]).code) == (receipt.text, receipt.code)
    said = "\n".join(texts(posts))
    assert all(said.count(t.line) == 2 for t in season.tales() if t.occasion == "death")
    assert "private" not in said


def test_only_the_chosen_posts_go_and_what_is_undone_in_the_delay_never_does(door, season, posts):
    door.choose_posts(["record", "recap"], 600)
    season.kill("A", "A mistake")
    season.undo()
    hurt(season)
    kill(season)
    found_nothing_to_post()
    assert posts == []
    door.choose_posts(["record", "recap"], 0)
    assert titles(posts, until="The story") == ["On the record", "The story of Day 1"]
    assert "taken back" in posts[0]["content"]


def test_a_result_is_not_posted_while_it_animates(games, season, posts):
    season.roll_injuries([1])
    games.broadcast.spin_seconds = 30
    paced = games.season(season.name, paced=True)
    paced.spin_injury()
    assert titles(posts, until="injury dice") == ["Day 1, injury dice"]
    found_nothing_to_post()
    assert len(posts) == 1
    paced.skip_ahead()
    assert titles(posts, until="injury 1")[1:] == ["Day 1, injury 1"]


def test_posts_wait_through_a_deleted_webhook_and_a_restart_and_go_once(
    games, door, server, season, posts
):
    season.ask(*QUESTION)
    titles(posts, until="Which")
    server.hook_exists = False
    hurt(season)
    eventually(lambda: door.health().webhook_failure == error_messages.DELETED.words)
    door.close()
    server.hook_exists, server.failures = True, [429, 408]
    door.__init__(games)
    door.start()
    assert titles(posts, until="injury 1") == [
        "Day 1: Which way?",
        "Day 1, injury dice",
        "Day 1, injury 1",
    ]


def test_a_post_that_discord_will_never_take_is_named_and_holds_up_no_other(
    door, server, season, posts
):
    server.failures = [400]
    hurt(season)
    assert titles(posts, until="injury 1") == ["Day 1, injury 1"]
    assert [each[:2] for each in door.health().left_out] == [("Day 1, injury dice", 200000)]
    assert not door.health().webhook_failure
    door.dismiss_left_out()
    assert not door.health().left_out


def test_a_refused_question_is_no_longer_named_once_it_is_reworded(door, server, season, posts):
    server.failures = [400]
    season.ask(*QUESTION)
    eventually(lambda: door.health().left_out)
    season.ask("Whither?", QUESTION[1])
    eventually(lambda: not door.health().left_out)
    assert titles(posts, until="Whither") == ["Day 1: Whither?"]


def test_a_post_whose_place_cannot_be_saved_goes_once_and_the_host_is_told(door, season, posts):
    with mock.patch.object(Path, "replace", side_effect=PermissionError) as saving:
        hurt(season)
        eventually(lambda: saving.call_count > 2)
        assert "cannot be written" in door.health().webhook_failure
    assert titles(posts, until="injury 1") == ["Day 1, injury dice", "Day 1, injury 1"]
    eventually(lambda: not door.health().webhook_failure)


def test_an_image_that_is_open_elsewhere_goes_once(door, season, posts):
    with mock.patch.object(Path, "unlink", side_effect=PermissionError) as deleting:
        door.send_pictures(season, {"first.jpg": JPEG})
        eventually(lambda: deleting.call_count > 2)
    door.send_pictures(season, {"second.jpg": JPEG})
    eventually(lambda: "second.jpg" in posts[-1]["files"])
    assert [name for each in posts for name in each["files"]] == ["first.jpg", "second.jpg"]


def test_a_restore_is_announced_and_nothing_is_posted_again(games, season, posts):
    season.ask(*QUESTION)
    backup = games.backup()
    hurt(season)
    titles(posts, until="injury 1")
    games.restore(backup, season.name)
    assert titles(posts, until="restored")[3:] == ["On the record"]


def test_images_go_in_order_within_the_limits_of_a_message(door, season, posts):
    images = {f"{n:02}-post.jpg": JPEG + bytes(4_000_000 if n < 3 else 9) for n in range(14)}
    door.send_pictures(season, images)
    eventually(lambda: sum(len(each["files"]) for each in posts) == 14)
    assert [name for each in posts for name in each["files"]] == list(images)
    with pytest.raises(gm.InputError, match="not a JPEG"):
        door.send_pictures(season, {"x.jpg": b"MZ"})


@pytest.mark.parametrize(
    "address",
    [
        "",
        WEBHOOK.replace("https", "http"),
        WEBHOOK.replace("discord.com", "discord.com.example.org"),
        WEBHOOK.replace("discord.com", "example.org/discord.com"),
        WEBHOOK.replace("discord.com", "discord.com@127.0.0.1"),
        f"{WEBHOOK}/../../users",
        f"{WEBHOOK}x?thread_id=1\nhttps://example.org",
        TOKEN,
    ],
    ids=range(8),
)
def test_only_discords_own_addresses_are_accepted(door, server, season, address):
    with pytest.raises(gm.InputError, match="not the address of a Discord webhook") as refusal:
        door.send_a_test(season, address)
    assert (server.requests, HOOK_TOKEN in str(refusal.value)) == ([], False)


@pytest.mark.parametrize("query", ["thread_id={}", "wait=true&thread_id={}"])
def test_with_a_thread_id_posts_and_withdrawals_go_to_that_thread(door, server, season, query):
    door.send_a_test(season, f"{WEBHOOK}?{query.format(THREAD)}")
    season.ask(*QUESTION)
    titles(server.posts[THREAD], until="Which")
    season.undo()
    assert titles(server.posts[THREAD], until="Withdrawn")[1] == "~~Day 1: Which way?~~"
    assert server.posts["webhook"] == []


@pytest.mark.parametrize(
    ("thread", "said"),
    [("", "17 to 20 digits"), ("x", "17 to 20"), (THREAD + 9, "another channel")],
)
def test_a_wrong_thread_id_is_named_and_not_kept(door, season, thread, said):
    with pytest.raises(gm.GamemakerError, match=said):
        door.send_a_test(season, f"{WEBHOOK}?thread_id={thread}")
    assert not door.settings_file.exists


def test_in_a_forum_the_season_gets_one_post_which_outlives_a_restart(games, door, server, season):
    server.forum = True
    door.send_a_test(season, WEBHOOK)
    door.close()
    door.__init__(games)
    door.send_a_test(season)
    season.ask(*QUESTION)
    _, (thread, name) = server.threads.items()
    assert (name, len(titles(server.posts[thread], until="Which"))) == (season.name, 3)


def test_posts_wait_for_a_locked_thread_and_its_notice_goes_when_it_opens(door, server, season):
    door.send_a_test(season, f"{WEBHOOK}?thread_id={THREAD}")
    server.locked.add(THREAD)
    season.ask(*QUESTION)
    eventually(lambda: door.health().webhook_failure == error_messages.LOCKED.words)
    server.locked.clear()
    titles(server.posts[THREAD], until="Which")
    eventually(lambda: not door.health().webhook_failure)


def test_a_notice_goes_when_the_post_that_it_held_up_is_undone(door, server, season, posts):
    server.failures = [408] * 999
    season.ask(*QUESTION)
    eventually(lambda: door.health().webhook_failure == error_messages.UNREACHABLE.words)
    season.undo()
    eventually(lambda: not door.health().webhook_failure)
    assert posts == []


def test_a_fault_of_our_own_is_logged_once_and_shown_until_it_passes(door, season, posts, caplog):
    with mock.patch.object(WebhookOutlet, "write", side_effect=KeyError) as writing:
        season.ask(*QUESTION)
        eventually(lambda: writing.call_count > 2)
        assert door.health().webhook_failure == error_messages.FAULTY.words
    titles(posts, until="Which")
    eventually(lambda: not door.health().webhook_failure)
    assert [each.name for each in caplog.records] == ["gamemaker"]
    caplog.clear()


def test_a_webhook_that_fails_its_test_or_a_malformed_token_is_not_kept(door, server, season):
    server.hook_exists = False
    with pytest.raises(gm.GamemakerError, match="no such webhook"):
        door.send_a_test(season, WEBHOOK)
    for token in WEBHOOK, "a" * 32, f"{'a' * 25}.abcdef.{'a' * 30}":
        with pytest.raises(gm.InputError, match="not a bot's token"):
            door.start_bot(season, token)
    assert not door.settings_file.path.exists()


def test_the_secrets_are_in_one_private_file_which_goes_with_them(
    games, door, season, posts, caplog
):
    door.start_bot(season, TOKEN)
    eventually(lambda: door.health().connected)
    games.backup()
    files = [path for path in games.path.parent.rglob("*") if path.is_file()]
    for secret in HOOK_TOKEN, TOKEN:
        assert [path for path in files if secret.encode() in path.read_bytes()] == [
            door.settings_file.path
        ]
        assert secret not in f"{exported(season._journal, season, '.json')}{caplog.text}" + str(
            door.settings_file.keys
        )
    assert sys.platform == "win32" or stat.S_IMODE(door.settings_file.path.stat().st_mode) == 0o600
    door.forget_webhook()
    door.forget_bot()
    assert not door.settings_file.path.exists()


def test_a_damaged_file_of_secrets_turns_discord_off_and_says_so(games, door):
    door.settings_file.path.write_text('{"token": 5')
    damaged = Discord(games)
    damaged.start()
    assert "Set Discord up again" in damaged.settings_file.fault
    assert damaged.settings_file.keys.topics == list(TOPICS)
    door.settings_file.path.unlink()
    assert not damaged.settings_file.fault


def test_a_file_that_cannot_be_read_for_now_is_not_written_over(games, door, season, posts):
    with mock.patch.object(Path, "read_bytes", side_effect=PermissionError):
        later = Discord(games)
        later.start()
        with pytest.raises(gm.StorageError, match="cannot be read"):
            later.forget_bot()
    assert (later.settings_file.fault, later.posts_for(season)) == ("", True)


def test_with_discord_off_its_library_is_never_imported():
    script = (
        "import sys, gamemaker_dashboard.server.running as running\n"
        "from gamemaker.host.games_file import open_as_host\n"
        "import gamemaker_dashboard.panel.sections.settings.discord\n"
        "runtime = running.runtime.Runtime(open_as_host(None))\n"
        "runtime.discord.start(), runtime.version()\n"
        "print({'discord', 'aiohttp'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
