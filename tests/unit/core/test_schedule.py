"""The schedule, on a faked clock."""

import random
import time
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest

import gamemaker as gm
from gamemaker.arena.schedule import deadlines, is_time_to_remind
from gamemaker.common.limits import MOST_QUEUED
from gamemaker.host.games_file import open_as_host
from gamemaker.inbox.intake import take_in
from gamemaker.inbox.items import Choices
from gamemaker.services import schedule as service
from gamemaker.store.log import Log
from tests.arena import draw_the_rest, hurt, roster

LONDON = ZoneInfo("Europe/London")
OPTIONS = ["Uphill", "Downhill"]


def march(day, clock_time):
    """Summer time begins on the 28th."""
    hour, minute = map(int, clock_time.split(":"))
    return datetime(2027, 3, 1, hour, minute, tzinfo=LONDON) + timedelta(days=day - 1)


class Server:
    """It calls the schedule every five minutes while it is up."""

    def __init__(self, season, clock):
        self.season, self.clock = season, clock

    def back_at(self, day, clock_time):
        self.clock[0] = march(day, clock_time).timestamp()
        return self.season.run_schedule(march(day, clock_time))

    def up_until(self, day, clock_time):
        while self.clock[0] + 300 < march(day, clock_time).timestamp():
            self.clock[0] += 300
            self.season.run_schedule()
        return self.back_at(day, clock_time)


@pytest.fixture
def season(games, clock):
    """Day 1 was played by hand on the evening of the 1st."""
    clock[0] = march(1, "20:00").timestamp()
    games.new_season("Games", roster(24), seed=1, rules="long-games")
    season = games.season("Games", author="Effie")
    season.start_day()
    draw_the_rest(season)
    season.set_schedule(zone="Europe/London", ask_at="09:00", close_at="19:00", spin_at="20:00")
    for number in (1, 2, 3):
        season.queue_question(f"Question {number}?", OPTIONS, "B")
    return season


@pytest.fixture
def server(season, clock):
    return Server(season, clock)


def has_ended(season):
    return season.next_step.wheel is None


def test_a_day_opens_closes_and_is_spun_by_itself_and_history_says_so(season, server):
    by_hand = season.revision
    waiting = server.up_until(2, "08:59")
    assert (waiting.action, waiting.at, season.revision) == ("open", march(2, "09:00"), by_hand)
    assert server.up_until(2, "09:00").at == season.deadline == march(2, "19:00")
    assert (season.day, season.question().text) == (2, "Question 1?")
    assert [each.text for each in season.queued_questions] == ["Question 2?", "Question 3?"]
    assert server.up_until(2, "19:59").at == march(2, "20:00")
    assert season.revision == by_hand + 1
    assert server.up_until(2, "20:00").at == march(3, "09:00")
    assert has_ended(season)
    assert {each.author for each in season.history()[by_hand:]} == {"The schedule"}
    assert season.history()[by_hand - 1].author == "Effie"


def test_it_never_starts_day_one_and_does_nothing_while_off_or_over(new, season, server):
    fresh = new(start=False)
    assert fresh.run_schedule() is None
    fresh.set_schedule("UTC")
    fresh.queue_question("Which?", OPTIONS)
    assert fresh.run_schedule(march(2, "09:00")).words == "Day 1 is yours to start"
    assert fresh.day == 0
    season.clear_schedule()
    assert (server.back_at(2, "09:00"), season.day) == (None, 1)
    season.set_schedule("UTC", spin_at="20:00")
    season.crown("Enough")
    assert server.back_at(3, "09:00").words == "The Games are over"


def test_without_a_time_for_them_the_spins_wait_and_so_does_the_next_day(season, server):
    season.set_schedule("Europe/London", "9:00", "19:00")
    server.back_at(2, "09:00")
    waiting = server.back_at(3, "10:00")
    assert (waiting.at, waiting.problem, season.day) == (None, "", 2)
    draw_the_rest(season)
    server.back_at(3, "10:01")
    assert (season.day, season.deadline) == (3, march(3, "19:00"))


def test_with_no_question_queued_it_says_so_beforehand_and_waits(season, server):
    for each in season.queued_questions:
        season.unqueue_question(each.text.upper())
    assert "taken off" in str(season.history()[-1])
    assert "No question is queued" in season.upcoming().problem
    assert (server.back_at(2, "09:00").action, season.day) == ("open", 1)
    season.queue_question("Late?", OPTIONS)
    server.back_at(2, "11:00")
    assert season.question().text == "Late?"


@pytest.mark.parametrize(("back", "day"), [("14:00", 2), ("14:01", 1), ("23:00", 1)])
def test_a_late_day_needs_half_its_time_and_missed_days_are_never_played(season, server, back, day):
    server.back_at(6, back)
    assert (season.day, has_ended(season)) == (day, day == 1)


def test_times_follow_summer_time_and_an_earlier_close_means_the_next_date(season, server):
    season.set_schedule("Europe/London", ask_at="21:00", close_at="18:00", spin_at="18:00")
    server.back_at(27, "21:00")
    assert season.deadline == datetime(2027, 3, 28, 17, tzinfo=UTC)
    assert server.up_until(28, "18:00").at == datetime(2027, 3, 28, 20, tzinfo=UTC)


@pytest.mark.parametrize(
    ("down", "up", "spun"),
    [
        ("10:00", "18:00", True),
        ("18:20", "18:30", False),
        ("18:58", "21:00", False),
        ("19:00", "23:00", True),
    ],
)
def test_it_spins_only_if_the_site_was_up_for_the_last_hour(season, server, down, up, spun):
    server.back_at(2, "09:00")
    server.back_at(2, "17:00" if down > "17" else "09:30")
    server.up_until(2, down)
    server.back_at(2, up)
    assert ("whole hour" in server.up_until(2, "23:30").problem) != spun
    assert has_ended(season) == spun


def test_after_an_outage_a_later_deadline_lets_the_spins_go_on(season, server):
    server.back_at(2, "09:00")
    assert server.back_at(2, "20:30").problem
    season.set_deadline(march(2, "22:00"))
    server.up_until(2, "21:59")
    assert not has_ended(season)
    server.up_until(2, "22:00")
    assert has_ended(season)


def test_a_restore_from_before_the_question_says_why_it_waits_a_date(tmp_path, clock):
    clock[0] = march(2, "08:00").timestamp()
    with gm.open(tmp_path / "games.db") as games:
        season = games.new_season("Games", roster(24))
        season.set_schedule(zone="Europe/London", ask_at="09:00", close_at="19:00")
        season.queue_question("Where?", OPTIONS, "B")
        season.start_day()
        games.backup()
        before = games.backups[0].path
        assert Server(season, clock).back_at(2, "09:00").action == "close"
        step = Server(games.restore(before, "Games"), clock).back_at(2, "09:05")
    assert (step.at, "a backup was restored" in step.words) == (march(3, "09:00"), True)


def test_a_restart_that_rules_out_the_spins_is_told_before_the_deadline(season, server):
    server.back_at(2, "09:00")
    server.clock[0] = march(2, "18:20").timestamp()
    season.run_schedule(up_since=march(2, "18:15"))
    step = season.upcoming()
    assert (step.action, "will not spin" in step.problem) == ("close", True)
    season.set_deadline(march(2, "19:15"))
    assert season.upcoming().problem == ""


def test_a_server_that_knows_of_a_short_outage_is_believed(season, server):
    server.back_at(2, "09:00")
    assert season.run_schedule(march(2, "20:00"), up_since=march(2, "18:01")).problem
    season.run_schedule(march(2, "20:00"), up_since=march(2, "18:00"))
    assert has_ended(season)


def test_a_waiting_request_holds_the_spins_and_an_accepted_attack_is_tossed(season, server):
    server.back_at(2, "09:00")
    attacker, target, *_ = season.living
    season.request(attacker, "attack", target)
    assert "1 request" in server.up_until(2, "21:00").problem
    season.answer_request(season.requests()[0].number, accept=True)
    server.up_until(2, "21:01")
    slots = [each.slot for each in season.history() if each.slot.startswith("Day 2")]
    assert (slots[:2], has_ended(season)) == (["Day 2, fight 1", "Day 2, injury dice"], True)


def test_a_connected_form_holds_the_spins_until_its_last_replies_are_settled(season, server):
    def fetch(*lines):
        choices = Choices("replies", fetched=time.time())
        sheet = "\n".join(["Name,Ate", *lines]).encode()
        take_in(season._journal, sheet, choices, preview=False)

    season._journal.store.preferences.change(season.id, sheet_address="a sheet")
    server.back_at(2, "09:00")
    fetch()
    assert "fetched the form's replies" in server.up_until(2, "21:00").problem
    fetch(f"{season.living[0]},maybe")
    assert "fetched the form's replies" in server.up_until(2, "21:01").problem
    fetch(f"{season.living[0]},yes")
    server.up_until(2, "21:02")
    assert has_ended(season)


def test_a_witnessed_wheel_waits_for_its_word(season, server):
    server.back_at(2, "09:00")
    hurt(season)
    season.witness("The first comment")
    assert "its word" in server.up_until(2, "20:00").problem


def test_what_the_host_did_first_counts_as_done(season, server, clock):
    season.start_day()
    season.ask("My own?", OPTIONS)
    assert server.back_at(2, "08:00").words == "Day 2: set the deadline"
    server.back_at(2, "09:00")
    assert (season.day, season.question().text, season.deadline) == (
        2,
        "My own?",
        march(2, "19:00"),
    )
    season.set_deadline(None)
    assert "no deadline" in server.back_at(3, "08:00").problem
    draw_the_rest(season)
    season.start_day()
    season.set_deadline(march(3, "17:00"))
    server.back_at(3, "09:00")
    assert (season.question().text, season.deadline) == ("Question 1?", march(3, "17:00"))


def test_no_question_goes_out_just_before_the_hosts_own_deadline(season, server):
    season.start_day()
    season.set_deadline(march(2, "10:00"))
    assert (server.back_at(2, "09:00").action, season.question()) == ("close", None)


@pytest.mark.parametrize("opened_by", ["the schedule", "the host"])
def test_a_day_that_ends_early_is_not_followed_by_another_on_its_date(
    season, server, clock, opened_by
):
    clock[0] = march(2, "09:00").timestamp()
    season.run_schedule() if opened_by == "the schedule" else season.start_day()
    draw_the_rest(season)
    assert (server.back_at(2, "10:00").at, season.day) == (march(3, "09:00"), 2)


def test_a_day_that_the_host_undoes_stays_undone_and_its_question_returns(season, server):
    server.back_at(2, "09:00")
    season.undo()
    server.back_at(2, "09:01")
    assert (season.day, len(season.queued_questions)) == (1, 3)


def test_on_air_each_draw_waits_for_the_stage_and_an_overrule_hands_the_rest_back(
    games, season, server, clock
):
    server.back_at(2, "09:00")
    games.broadcast.put_on_air("Games")
    server.up_until(2, "20:00")
    for _ in range(40):
        clock[0] += 0.5
        season.run_schedule()
    drawn = [each for each in season.entries if each.reveal_at > each.starts_at]
    assert len(drawn) >= 2
    assert all(later.at > earlier.reveal_at for earlier, later in pairwise(drawn))
    season.overrule("The stream was down")
    revision = season.revision
    assert "overruled" in server.up_until(2, "21:00").problem
    assert season.revision == revision


def test_a_day_that_ends_late_on_air_is_given_a_pause_before_the_next(games, season, server):
    season.set_schedule("Europe/London")
    games.broadcast.put_on_air("Games")
    server.back_at(2, "09:00")
    server.back_at(3, "10:00")
    season.quiet_day("Rain")
    server.back_at(3, "10:05")
    assert season.day == 2
    server.back_at(3, "10:11")
    assert season.day == 3


def test_a_step_that_another_process_has_just_done_is_not_done_again(season, server, monkeypatch):
    really_due = service._due

    def overtaken(journal, now):
        monkeypatch.setattr(service, "_due", really_due)
        due = really_due(journal, now)
        season.run_schedule()
        return due

    monkeypatch.setattr(service, "_due", overtaken)
    server.back_at(2, "09:00")
    assert (season.day, len(season.queued_questions)) == (2, 2)


def test_a_queued_question_is_in_nothing_that_a_player_or_a_viewer_sees(games, season):
    games.broadcast.put_on_air("Games")
    assert "Question 1" not in f"{games.broadcast.view()}{season.player(season.living[0]).view()}"


def test_the_schedule_and_its_queue_move_with_an_export(games, season, tmp_path):
    season.export(tmp_path / "games.json")
    twin = games.import_season(tmp_path / "games.json", "Twin")
    assert (twin.schedule, twin.queued_questions) == (season.schedule, season.queued_questions)


def test_the_deadlines_ahead_and_the_time_to_remind(season, server, clock):
    def ahead():
        return deadlines(season.schedule, season.state, clock[0], 2)

    def reminds(day, clock_time):
        return is_time_to_remind(season.schedule, season.state, march(day, clock_time).timestamp())

    evenings = {day: march(day, "19:00").timestamp() for day in (2, 3, 4)}
    assert (ahead(), reminds(1, "20:00")) == ({2: evenings[2], 3: evenings[3]}, False)
    server.back_at(2, "09:00")
    assert ahead() == evenings
    assert [reminds(2, each) for each in ("16:59", "17:00", "19:00")] == [False, True, False]
    season.set_deadline(march(3, "12:00"))
    assert ahead()[3] == evenings[4]
    season.clear_schedule()
    assert list(ahead()) == [2]
    season.crown("Enough")
    assert ahead() == {}


@pytest.mark.parametrize(
    ("given", "cure"),
    [
        ({"zone": "Europe/Londn"}, "like Europe/London"),
        ({"zone": "../../etc/passwd"}, "not a time zone"),
        ({"ask_at": "9am"}, "like 09:00"),
        ({"close_at": "24:00"}, "like 09:00"),
        ({"close_at": "9:00"}, "Change one"),
        ({"spin_at": "12:00"}, "from 19:00"),
        ({"spin_at": ""}, "like 09:00"),
    ],
)
def test_bad_times_are_refused_with_their_cure_and_change_nothing(season, given, cure):
    before = season.schedule
    with pytest.raises(gm.RuleError, match=cure):
        season.set_schedule(**{"zone": "UTC"} | given)
    assert season.schedule == before


def test_a_bad_question_a_full_queue_and_an_odd_moment_are_refused(season):
    with pytest.raises(gm.RuleError, match="not an option"):
        season.queue_question("Which?", OPTIONS, "C")
    with pytest.raises(gm.RuleError, match="not in the queue"):
        season.unqueue_question("Which?")
    with pytest.raises(gm.RuleError, match="year 1"):
        season.run_schedule(datetime.min)
    while len(season.queued_questions) < MOST_QUEUED:
        season.queue_question("Which?", OPTIONS)
    with pytest.raises(gm.RuleError, match="Take one off"):
        season.queue_question("Which?", OPTIONS)


class KilledError(BaseException):
    pass


class Fortnight:
    """A server that is down, or killed in the middle of a write, at random moments."""

    def __init__(self, path, clock, rng):
        self.path, self.clock, self.rng, self.outages = path, clock, rng, []
        self.games = open_as_host(path)
        self.season = self.games.season("Games", paced=True)

    def go_down(self):
        self.games.close()
        length = self.rng.choice([400, 1800, 4 * 3600, 11 * 3600, 50 * 3600])
        self.outages.append((self.clock[0], self.clock[0] + length))
        self.clock[0] += length
        self.games = open_as_host(self.path)
        self.season = self.games.season("Games", paced=True)

    def tick(self):
        try:
            waiting = self.season.run_schedule()
        except KilledError:
            return self.go_down()
        if "whole hour" in waiting.problem:
            # The host gives the players their time back.
            self.season.set_deadline(datetime.fromtimestamp(self.clock[0] + 4000, UTC))
        # Only the last hour before a deadline needs every call.
        quiet = waiting.at.timestamp() - self.clock[0] if waiting.at else 0
        quiet -= 3900 if waiting.action == "close" else 0
        self.clock[0] += min(quiet, 3 * 3600) if quiet > 0 else 300
        return self.go_down() if self.rng.random() < 0.02 else None


def test_the_schedule_ends_a_day_without_deaths_and_opens_the_next(season, clock):
    season.amend_rules({"deaths_by_roll": [0] * 50 + [1], "death_dice": 10})
    Server(season, clock).up_until(3, "09:05")
    assert (season.day, season.death_wheel(2).locked, season.question().text) == (
        3,
        True,
        "Question 2?",
    )
    assert "No cannon fired" in season.recap(2)


def test_a_fortnight_reaches_its_victor_through_summer_time_outages_and_kills(
    tmp_path, clock, monkeypatch
):
    rng, append = random.Random(2), Log.append
    clock[0] = march(22, "08:00").timestamp()
    with gm.open(tmp_path / "games.db") as games:
        season = games.new_season("Games", roster(24), seed=2, rules={"most_deaths": 2})
        season.set_schedule("Europe/London", "09:00", "19:00", "20:00")
        for number in range(1, 24):
            season.queue_question(f"Question {number}?", OPTIONS, "B")
        season.start_day()

    def append_or_die(log, game, entry):
        append(log, game, entry)
        if entry.author == "The schedule" and rng.random() < 0.06:
            raise KilledError

    monkeypatch.setattr(Log, "append", append_or_die)
    run = Fortnight(tmp_path / "games.db", clock, rng)
    while not run.season.victor:
        assert clock[0] < march(120, "00:00").timestamp()
        run.tick()
    season, history = run.season, run.season.history()
    assert (season.day >= 10, len(run.outages) >= 10) == (True, True)
    days = range(1, season.day + 1)
    assert [season.question(day).text for day in days] == [f"Question {day}?" for day in days]
    slots = [each.slot for each in history if each.slot]
    assert len(slots) == len(set(slots))
    opened = [each.at.astimezone(LONDON) for each in history if "The question was" in str(each)]
    assert len({at.date() for at in opened}) == len(opened) == season.day
    assert all("09:00" <= f"{at:%H:%M}" <= "14:00" for at in opened)
    assert len({at.utcoffset() for at in opened}) == 2
    for day in days:
        deadline = season.state.days[day].deadline
        assert not any(down < deadline and up > deadline - 3600 for down, up in run.outages)
        assert all(e.at.timestamp() >= deadline for e in history if e.slot and e.day == day)
    run.games.close()
