import pytest

import gamemaker as gm
from gamemaker.services.exports import exported
from gamemaker.services.links import accounts, set_account
from gamemaker.services.players import pledge
from gamemaker_dashboard.discord_bot import error_messages
from gamemaker_dashboard.discord_bot.door import Discord
from tests.arena import MILD, OWN_RULES, hurt, kill, next_day, roster
from tests.integration.discord_door.members import Member, labels, start_the_bot, texts
from tests.integration.discord_door.stand_in import CHANNEL, TOKEN, WEBHOOK
from tests.panel import eventually
from tests.unit.players.orders import QUESTION

YES = "Yes, send it"


@pytest.fixture
def ash(door, server, season):
    season.ask(*QUESTION, "A")
    start_the_bot(door, season)
    return Member(server, 1).claim(door, season, "A")


def question(server):
    return eventually(lambda: [m for m in server.posts[CHANNEL] if "Which" in m["content"]])[-1]


def test_a_day_on_discord_ends_as_if_it_had_been_typed_whatever_goes_wrong(games, door, server):
    typed, played = seasons = [
        games.new_season(n, roster(24), rules=OWN_RULES, seed=3) for n in "12"
    ]
    for season in seasons:
        season.start_day()
        season.ask(*QUESTION, "A")
        season.open_feast()
        season.add_sponsors("A", 30)
        season.wound("A", "moderate", "A fall")
    door.send_a_test(played, WEBHOOK)
    start_the_bot(door, played)
    members = {
        name: Member(server, n).claim(door, played, name) for n, name in enumerate(played.living)
    }
    for number, (name, member) in enumerate(members.items()):
        if number == 8:
            server.drop_the_gateway()
        if number == 16:
            door.close()
            door.__init__(games)
            door.start()
            eventually(lambda: door.health().channels)
        even = number % 2 == 0
        member.press("A) Up" if even else "B) Down", on=question(server), times=2)
        member.press("Do not eat", "Eat" if even else "Do not eat", "Drink", "Flee")
        typed.report(name, answer="BA"[even], ate=even, drank=True, cornucopia=False)
    ash = members["A"].press("Vote", "A) Go", "Treat", "Treat the wound", YES)
    ash.press(
        "Buy", "Buy bandage", YES, "Use or pass", "Pass bandage", "Pass bandage: B", YES, times=2
    )
    ash.press("Buy", "Buy cloak", YES, "Use or pass", "Use cloak", YES)
    ash.press("Ask the host", "Ask to attack", "Ask to attack: C", YES)
    ash.press("Ask the host", "Ask for anything").write("May I sing?")
    typed.vote("A", "The feast", "A")
    typed.treat("A", buy=True)
    typed.buy("A", "bandage")
    typed.pass_item("A", "B", "bandage")
    typed.buy("A", "cloak")
    typed.use("A", "cloak")
    typed.request("A", "attack", "C")
    typed.request("A", words="May I sing?")
    server.failures = [429, 429]
    for season in seasons:
        while (step := season.next_step).wheel:
            getattr(season, step.action)()
    for reading in "tributes", "polls", "requests", "death_wheel":
        assert getattr(played, reading)() == getattr(typed, reading)()
    eventually(lambda: "The story of Day 1" in server.posts["webhook"][-1]["content"])
    slots = [f"**{each.slot}**" for each in played.history() if each.slot]
    assert [t.split("\n")[0] for t in texts(server.posts["webhook"]) if "**Day 1," in t] == slots
    assert (server.resumes, len(server.posts[CHANNEL])) == (1, 3)
    assert f"On the death wheel: {played.death_wheel().entries['B']}" in members["B"].command().text
    assert "A, on Discord" in [each.author for each in played.history()]


def test_a_name_proves_nothing_until_the_host_confirms(door, server, season):
    season.ask(*QUESTION)
    season.edit_tribute("A", handle="@user1")
    start_the_bot(door, season)
    first, second = (Member(server, n).command().press("Claim", "A") for n in (1, 2))
    assert "once the host has confirmed" in first.press("A) Up", on=question(server)).text
    assert season.tribute("A").answer == ""
    door.settle_claim(season, second.account, 1, confirm=True)
    with pytest.raises(gm.RuleError, match="has changed"):
        door.settle_claim(season, first.account, 1, confirm=True)
    assert "A" not in labels(first.command().press("Claim").screen)
    assert second.command().text.startswith("**A, Day 1**")


def test_the_invitation_asks_only_to_see_and_send(door, ash):
    assert "scope=bot+applications.commands&permissions=3072" in door.health().invitation


def test_a_second_press_of_a_confirmation_buys_nothing_more(season, ash):
    season.add_sponsors("A", 27)
    asked = ash.press("Buy", "Buy bandage").screen
    assert "3 sponsors" in asked["content"]
    for _ in range(2):
        ash.press(YES, on=asked)
    assert (season.tribute("A").pack, "already sent" in ash.text) == ({"bandage": 1}, True)


def test_yesterdays_button_a_reworded_option_and_a_late_order_are_refused(server, season, ash):
    old = question(server)
    season.ask("Which path?", ["Left", "Right"])
    assert "has changed" in ash.press("A) Up", on=old).text
    before_the_lock = ash.screen
    hurt(season)
    season.lock_deaths()
    assert "Orders for Day 1 are closed" in ash.press("Eat", on=before_the_lock).text
    kill(season)
    season.start_day()
    assert "That was for Day 1, and it is Day 2 now" in ash.press("Eat", on=before_the_lock).text
    assert (season.tribute("A").ate, season.tributes(1)[0].answer) == (None, "")


def test_a_button_of_a_replaced_question_does_not_answer_the_new_one(server, season, ash):
    old = question(server)
    season.ask("Whither?", QUESTION[1])
    assert "has changed" in ash.press("A) Up", on=old).text
    assert season.tribute("A").answer == ""


def test_an_order_during_a_draw_waits_for_the_reveal(games, server, season, ash):
    games.season(season.name, paced=True).roll_injuries([1])
    assert "Sent: Eat" in ash.press("Eat").text
    assert not season.revealed().drawing


def test_orders_that_wait_for_the_games_file_hold_up_no_reader(games, door, server, season, ash):
    eating = ash.data_for("Eat", ash.screen)
    players = [Member(server, number) for number in range(2, 9)]
    for tribute, each in enumerate(players, start=2):
        set_account(season._journal, tribute, each.account)
    with gm.open(games.path) as notebook, notebook.season(season.name).together():
        waiting = [server.interact(each.who, 3, eating, ash.screen) for each in players]
        assert ash.command().text.startswith("**A, Day 1**")
        assert not any(waiting)
    eventually(lambda: all(waiting))
    assert [each.ate for each in season.tributes()] == [None, *[True] * 7]


def test_another_server_and_a_strangers_direct_message_get_nothing(server, ash):
    assert "No Games" in ash.command(server=42).text
    assert "Use this in the server" in Member(server, 9).command(server=None).text


def test_a_reminder_goes_to_the_missing_and_lists_who_could_not_be_told(door, server, season, ash):
    done, shut = (Member(server, n).claim(door, season, name) for n, name in ((2, "B"), (3, "C")))
    done.press("A) Up", "Eat", "Drink", "Flee")
    server.closed_inboxes.add(int(shut.account))
    door.remind()
    eventually(lambda: door.health().reminded.done)
    assert door.health().reminded[2:] == (("A",), tuple("CDEFGH"))
    (told,) = server.posts[int(ash.account)]
    assert "Still to do: answer, go or flee, eat and drink." in told["content"]
    assert "Sent: Eat" in ash.press("My tribute", "Eat", on=told, server=None).text


def test_the_schedules_reminder_goes_once_a_day_even_across_a_restart(
    games, door, server, season, ash
):
    door.remind_once(season)
    eventually(lambda: door.health().reminded.done)
    door.close()
    door.start()
    eventually(lambda: door.health().connected)
    door.remind_once(season)
    assert (door.health().reminded, len(server.posts[int(ash.account)])) == (None, 1)


def test_spectators_sponsor_only_if_allowed_and_within_a_daily_allowance(door, server, season, ash):
    fan = Member(server, 9)
    assert "only if the host allows" in fan.command("sponsor").text
    door.allow_sponsors(2)
    season.twist("Fog", 1)
    assert "Only spectators" in ash.command("sponsor").text
    asked = [fan.command("sponsor").press("B").screen for _ in range(3)]
    for screen in asked[0], *asked:
        fan.press(YES, on=screen)
    assert "no sponsors left" in fan.text
    season.undo()
    assert season.tribute("B").sponsors == 2
    assert season.history()[-2].author == "A spectator, on Discord"
    late = Member(server, 8).command("sponsor").press("B")
    next_day(season)
    fan.command("sponsor").press("B", YES)
    assert "That was for Day 1" in late.press(YES).text
    assert season.tribute("B").sponsors == 3
    assert fan.account.encode() not in exported(season._journal, season, ".json")


def test_a_substitution_ends_the_old_players_account(season, ash):
    season.substitute("A", handle="@new")
    assert "You play no tribute" in ash.press("Eat").text


def test_nobody_sponsors_after_the_lock(season):
    hurt(season)
    season.lock_deaths()
    with pytest.raises(gm.RuleError, match="Sponsoring for Day 1 is closed"):
        pledge(season._journal, 1, "a fan", 5, day=1, sent_as="late")


def test_an_account_is_in_no_export_and_is_erased_from_every_season_and_backup(games, season, ash):
    games.backup()
    assert ash.account.encode() not in exported(season._journal, season, ".json")
    assert accounts(games.restore(games.backups[0].path, season.name)._journal) == {1: ash.account}
    season.erase_player("A")
    # The bot may be saving its settings, whose half-written copy is gone in a moment.
    files = [p for p in games.path.parent.rglob("*") if p.is_file() and p.suffix != ".partial"]
    assert [path for path in files if ash.account.encode() in path.read_bytes()] == []
    assert "You play no tribute" in ash.press("Eat").text


def test_awkward_names_stay_text_and_long_lists_are_split(games, door, server):
    names = [
        "@everyone",
        "**bold** [x](https://evil.example)",
        *(f"{n:02} " + "😀" * 76 for n in range(58)),
    ]
    season = games.new_season("# Big", [{"name": name, "training_score": 5} for name in names])
    season.start_day()
    season.set_alliance("All", names)
    start_the_bot(door, season)
    member = Member(server, 1).command().press("Claim", "Next", "Next")
    assert len(labels(member.screen)) == 10 + 2
    member.claim(door, season, "@everyone").command()
    said = "".join(texts(member.seen))
    assert "@everyone" not in said
    assert "\\*\\*bold\\*\\* \\[x\\](https:\u200b//evil.example)" in said
    assert "57 😀" in said


def test_a_missing_permission_is_named_and_the_post_waits_for_it(door, server, season):
    server.may_send = False
    start_the_bot(door, season)
    eventually(lambda: door.health().bot_failure == error_messages.FORBIDDEN.words)
    server.may_send = True
    eventually(lambda: server.posts[CHANNEL] and not door.health().bot_failure)


@pytest.mark.parametrize("while_connected", [False, True])
def test_a_revoked_token_is_named_and_not_tried_again(door, server, season, while_connected):
    if while_connected:
        start_the_bot(door, season)
    server.token = "another"
    if while_connected:
        server.drop_the_gateway(4004)
    else:
        door.start_bot(season, TOKEN)
    eventually(lambda: door.health().bot_failure == error_messages.REVOKED.words)
    assert (door.health().connected, server.requests.count("/api/v10/users/@me")) == (False, 1)


def test_a_post_that_a_revoked_token_cuts_off_goes_out_with_the_next(door, server, season, ash):
    question(server)
    server.failures = [429] * 99
    season.open_feast()
    eventually(lambda: len(server.failures) < 99)
    server.drop_the_gateway(4004)
    eventually(lambda: door.health().bot_failure == error_messages.REVOKED.words)
    door.close()
    server.failures = []
    door.start_bot(season, TOKEN)
    eventually(lambda: "The feast" in texts(server.posts[CHANNEL])[-1])


def test_a_reminder_that_a_revoked_token_cuts_off_still_ends(door, server, ash):
    question(server)
    server.failures = [429] * 99
    door.remind()
    eventually(lambda: len(server.failures) < 99)
    server.drop_the_gateway(4004)
    eventually(lambda: door.health().reminded.done)
    assert door.health().reminded[2:] == ((), tuple("ABCDEFGH"))


def test_the_bot_follows_one_season_and_refuses_the_buttons_of_another(games, door, new, ash):
    other = new()
    old = ash.screen
    door.follow(other)
    eventually(lambda: door.health().channels)
    assert "for another season" in ash.press("Eat", on=old).text
    assert Discord(games).follows(other)


def test_a_fallen_player_sees_their_line(season, ash):
    hurt(season, {"B": MILD})
    kill(season, "A", "C")
    assert season.tribute("A").left.story in ash.command().text
