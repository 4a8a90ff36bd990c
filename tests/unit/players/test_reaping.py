"""The reaping, its show and the roll for scores."""

import json
import random
from collections import Counter

import pytest

import gamemaker as gm
from gamemaker.arena import events as ev
from gamemaker.arena.decide.reaping import Slip, reap
from gamemaker.arena.log import apply, replay
from gamemaker.arena.rules.reaping import DISTRICTS
from gamemaker.arena.state import State
from gamemaker.host.posts import clip_scenes
from gamemaker.services import sign_ups
from gamemaker.services.stage import on_stage
from gamemaker.stats.review.fairness import dice
from gamemaker.views.audience.bulletins import bulletins
from tests.arena import draw_the_rest, roster
from tests.integration.safety.seasons import photo


def signed_up(games, count=30, volunteers=(), seed=1, name="Games"):
    season = games.new_season(name, seed=seed)
    if volunteers:
        season.add_tributes(volunteers)
    for n in range(count):
        season.sign_up(f"Name{n:02}", f"@handle{n:02}", "they/them", notes=f"Note{n:02}")
    return season


def drawn(seed, size, wishes, volunteers=()):
    """Return a reaping's event, with no file behind it."""
    lines = (ev.TributeAdded(n, ev.RosterLine(f"V{n}", d)) for n, d in enumerate(volunteers, 1))
    state = State(seed=seed)
    apply(state, lines)
    slips = [Slip(str(n), f"N{n}", "", wish) for n, wish in enumerate(wishes)]
    return reap(state, size, slips, dict(enumerate(volunteers, 1)), None)[-1]


def chi_square(counts, cells):
    expected = counts.total() / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_every_applicant_has_the_same_chance_of_a_place_of_each_turn_and_of_each_district():
    reapings = [drawn(seed, 4, ["1", "1", "", "", "", ""]) for seed in range(1500)]
    turns = Counter(each for one in reapings for each in enumerate(one.applicants))
    # The 99.9th percentiles, for 25 and 11 degrees of freedom.
    assert chi_square(turns, 36) < 52.6 * 6 / 5
    full = (drawn(seed, 24, [""] * 24) for seed in range(300))
    assert chi_square(Counter(one.districts[one.became["0"]] for one in full), 12) < 31.3


@pytest.mark.parametrize("seed", range(40))
def test_districts_are_even_and_a_wish_fails_only_for_want_of_room(seed):
    rng = random.Random(seed)
    size = rng.choice([2, 3, 7, 23, 24, 24, 25, 30, 47, 240])
    wishes = rng.choices(["", "1", "1", "4", "12", "13", "Capitol"], k=size + 5)
    reaped = drawn(seed, size, wishes)
    sizes, least = Counter(reaped.districts.values()), max(2, size // 12)
    assert sizes.total() == size
    assert sizes.keys() <= {*DISTRICTS}
    assert max(sizes.values()) <= max(2, -(-size // 12))
    assert size < 24 or min(sizes[each] for each in DISTRICTS) == least
    granted = Counter()
    for applicant, tribute in reaped.became.items():
        wish = wishes[int(applicant)]
        if wish in DISTRICTS and granted[wish] < least:
            assert reaped.districts[tribute] == wish
            granted[wish] += 1


def test_a_small_season_is_dealt_in_pairs():
    assert Counter(drawn(1, 6, ["9", *[""] * 5]).districts.values()) == {"1": 2, "2": 2, "9": 2}


def test_volunteers_keep_their_places_and_one_with_no_district_is_dealt_one(games):
    volunteers = [{"name": "Kat", "district": "12"}, {"name": "Snow", "district": "Capitol"}]
    season = signed_up(games, volunteers=[*volunteers, {"name": "Gale"}, {"name": "Peeta"}])
    season.edit_tribute("Peeta", district="D12")
    assert len(season.reap(25)) == 21
    districts = {each.name: each.district for each in season.tributes()}
    assert [districts[name] for name in ("Kat", "Peeta", "Snow")] == ["12", "12", "Capitol"]
    assert Counter(districts.values()) == dict.fromkeys(DISTRICTS, 2) | {"Capitol": 1}


def test_the_reaped_bring_their_details_and_the_rest_leave_none_in_the_log(games):
    season = signed_up(games, 29)
    sign_ups.add(season.journal, "Rue", "@rue", "she/her", "District 11", portrait=photo())
    season.decline("Name00")
    names = season.reap(29)
    assert sorted(names) == sorted(season.living) != names
    assert (season.tribute("Rue").pronouns, season.handles["Rue"]) == ("she/her", "@rue")
    assert [*games.store.profiles.portraits(season.id)] == [season.tribute("Rue").id]
    assert len({*season.invitations.values()}) == 29
    assert [int(each.district) for each in season.tributes()] == sorted(
        int(each.district) for each in season.tributes()
    )
    assert not any(word in repr(season.entries) for word in ("Name00", "@", "Note"))


def test_those_left_over_wait_in_the_drawn_order_and_can_fill_up_later(games):
    season = signed_up(games)
    first = season.reap(20)
    assert Counter(each.status for each in season.applicants()) == {"reaped": 20, "waiting": 10}
    waiting = [each.name for each in sign_ups.waiting(season.journal)]
    assert waiting != sorted(waiting)
    assert {*season.reap(24)} < {*waiting}
    assert season.living[:20] == sorted(first, key=season.living.index)
    assert {*Counter(each.district for each in season.tributes()).values()} == {2}
    assert [each.slot for each in season.history()[1:]] == ["The reaping", "The reaping, round 2"]


def test_a_second_press_draws_nothing(games):
    season = signed_up(games)
    names = season.reap(24, slot="The reaping")
    season.invite(names[0])
    links = season.invitations
    assert (season.reap(26, slot="The reaping"), season.reap(24)) == (names, [])
    scores = season.roll_scores(slot="The roll for scores")
    assert (season.roll_scores(slot="The roll for scores"), season.roll_scores()) == (scores, {})
    assert (len(season.history()), season.invitations) == (3, links)


def test_namesakes_are_numbered(games):
    season = games.new_season("Games", ["Rue"])
    for n, name in enumerate(["rue", "Rue", "x" * 80, "x" * 80]):
        season.sign_up(name, f"@{n}")
    season.reap(5)
    expected = ["rue", "rue (2)", "rue (3)", "x" * 80, "x" * 76 + " (2)"]
    assert sorted(map(str.lower, season.living), key=lambda name: name[0]) == expected


@pytest.mark.parametrize(
    ("call", "cure"),
    [
        (lambda s: s.reap(24), "needs 21 applicants, and 5 are waiting.* reap a roster of 8"),
        (lambda s: s.reap(2), "already has 3 tributes"),
        (lambda s: s.reap(501), "from 2 to 500"),
        (lambda s: s.reap(4, slot="The reaping, round 2"), "next draw is 'The reaping'"),
    ],
)
def test_a_refused_reaping_names_the_cure_and_changes_nothing(games, call, cure):
    season = signed_up(games, 5, roster(3))
    before = season.entries, season.applicants()
    with pytest.raises(gm.RuleError, match=cure):
        call(season)
    assert (season.entries, season.applicants()) == before


def test_neither_draw_is_made_on_nothing_or_after_day_one(games, season):
    with pytest.raises(gm.RuleError, match="Fill in the roster"):
        games.new_season("Empty").roll_scores()
    with pytest.raises(gm.RuleError, match="substitute"):
        season.reap(24)
    with pytest.raises(gm.RuleError, match="History"):
        season.roll_scores()


def test_a_seed_repeats_both_draws_and_they_change_no_other(games):
    one, two = (signed_up(games, 10, name=name) for name in "12")
    assert (one.reap(8), one.roll_scores()) == (two.reap(8), two.roll_scores())
    typed = [{"name": t.name, "training_score": t.training_score} for t in one.tributes()]
    plain = games.new_season("3", typed, seed=1)
    for season in (one, plain):
        season.start_day()
        draw_the_rest(season)
    assert one.living == plain.living
    with pytest.raises(gm.RuleError, match="Overrule it in public"):
        two.undo()


def test_an_overruled_reaping_is_on_the_record_and_everyone_waits_again(games):
    season = signed_up(games)
    first, links = season.reap(24), season.invitations
    season.roll_scores()
    season.overrule("A test")
    season.edit_tribute(first[0], pronouns="he/him")
    with pytest.raises(gm.RuleError, match="Undo those changes"):
        season.overrule("The stream was down")
    season.undo()
    season.overrule("The stream was down")
    assert season.living == [*games.store.profiles.handles(season.id)] == []
    assert {each.status for each in season.applicants()} == {"waiting"}
    assert on_stage(season.journal).view["season"]["record"] == [
        "The host overruled the roll for scores: “A test”. Those scores no longer count.",
        "The host overruled the reaping: “The stream was down”. It had drawn 24 tributes.",
    ]
    second = season.reap(24)
    assert second != first
    assert all(season.invitations[name] == links[name] for name in {*first} & {*second})
    season.roll_scores()
    season.start_day()
    with pytest.raises(gm.RuleError, match="Undo back to before Day 1"):
        season.overrule("Too late")


def test_the_stage_is_sent_each_district_just_before_its_turn(games, clock):
    season = signed_up(
        games, 0, [{"name": "Kat", "district": "3"}, {"name": "Al", "district": "3"}]
    )
    for n in range(30):
        sign_ups.add(season.journal, f"Name{n:02}", portrait=photo())
    games.broadcast.put_on_air(season.name)
    names, sent = season.reap(24), []
    while season.revealed().drawing:
        showing = on_stage(season.journal)
        public = json.dumps(showing.view)
        seats = [seat for each in showing.view["scene"]["districts"] for seat in each["seats"]]
        known = [seat for seat in seats if seat["name"] and seat["told_at"]]
        assert all(seat["told_at"] < clock[0] + 5 and seat["portrait"] for seat in known)
        assert season.revealed().living == ["Kat", "Al"]
        sent.append(public.count("Name"))
        clock[0] = showing.until
    assert sent == [*range(2, 23, 2)]
    scene = on_stage(season.journal).view["scene"]
    assert [each["district"] for each in scene["districts"]] == [*DISTRICTS]
    assert [each["district"] for each in scene["districts"] if not each["called_at"]] == ["3"]
    assert all(name in json.dumps(scene) for name in names)


def test_the_last_board_stays_while_it_is_true_and_can_be_replayed(games, clock):
    season = signed_up(games)
    names = season.reap(24)
    clock[0] += 60
    assert on_stage(season.journal).view["scene"]["kind"] == "reaping"
    season.remove_tribute(names[0])
    assert on_stage(season.journal).view["scene"]["kind"] == "title"
    season.replay("The reaping")
    scene = on_stage(season.journal).view["scene"]
    assert (scene["label"], names[0] in json.dumps(scene)) == ("Replay", True)
    [told] = bulletins(season.entries, 2)
    assert [line.split(":")[0] for line in told.lines[:12]] == [f"District {n}" for n in DISTRICTS]


def test_the_clip_of_a_large_reaping_fits_a_story(games):
    season = signed_up(games, 48)
    season.reap(48)
    season.roll_scores()
    [scene] = clip_scenes(season.journal, 0)
    assert scene["districts"][-1]["seats"][-1]["told_at"] < scene["reveal_at"] == 53


def test_scores_are_two_dice_for_those_who_have_none(games):
    season = games.new_season(
        "Games", [*roster(1), *({"name": f"N{n}"} for n in range(360))], seed=2
    )
    rolled = season.roll_scores()
    assert {t.name: t.training_score for t in season.tributes()} == {"A": 11} | rolled
    counts = Counter(rolled.values())
    expected = {total: 10 * (6 - abs(total - 7)) for total in range(2, 13)}
    assert counts.keys() == expected.keys()
    assert sum((counts[total] - n) ** 2 / n for total, n in expected.items()) < 29.6
    assert dice(season)["thrown"].sum() == 720
    assert replay(season.entries).tributes[2].line.training_score == rolled["N0"]


def test_rolled_scores_are_secret_and_never_take_the_stage(games, clock):
    seen = []
    for seed in (1, 2):
        season = games.new_season("Games", ["A", "B", "C"], seed=seed)
        games.broadcast.put_on_air(season.name)
        scores = season.roll_scores()
        assert not season.revealed().drawing
        public = on_stage(season.journal).view, bulletins(season.entries, len(season.entries))
        seen.append((scores, public, str(season.history()[-1])))
        with pytest.raises(gm.RuleError, match="in secret"):
            season.replay("The roll for scores")
        games.delete_season("Games")
    assert seen[0][0] != seen[1][0]
    assert seen[0][1:] == seen[1][1:]
