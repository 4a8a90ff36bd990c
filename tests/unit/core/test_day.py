import pytest

import gamemaker as gm
from gamemaker.chance.dice import ticket_holder
from tests.arena import MILD, draw_the_rest, hurt, kill, next_day, picture


def test_a_day_goes_orders_injuries_deaths(season):
    slots = []
    for dice in ([1], [1, 1]):
        slots.append(season.next_step.slot)
        getattr(season, season.next_step.action)(dice)
        while season.next_step.spins_left:
            slots.append(season.next_step.slot)
            getattr(season, season.next_step.action)()
    names = ["injury dice", "injury 1", "death dice", "death 1", "death 2"]
    assert slots == [f"Day 1, {name}" for name in names]
    assert season.next_step.action == "start_day"


@pytest.mark.parametrize(
    "step", ["start_day", "spin_injury", "lock_deaths", "roll_deaths", "spin_death"]
)
def test_a_step_out_of_order_is_refused_with_the_right_one(season, step):
    with pytest.raises(gm.RuleError, match="Roll for injuries"):
        getattr(season, step)()


def test_a_wheel_is_locked_once(season):
    season.lock_injuries()
    with pytest.raises(gm.RuleError, match="already locked"):
        season.lock_injuries()
    assert season.roll_injuries([3]) == [3]


ORDERS = [
    lambda season: season.report("A", ate=True),
    lambda season: season.ask("Why?", ["Yes", "No"]),
    lambda season: season.treat("A"),
    lambda season: season.fight("A", "B"),
    lambda season: season.twist("Fog", 1),
]


@pytest.mark.parametrize("order", ORDERS)
def test_orders_are_taken_only_between_dawn_and_the_lock(new, order):
    season = new(start=False)
    with pytest.raises(gm.RuleError, match="Start Day 1"):
        order(season)
    season.start_day()
    hurt(season, {"A": MILD})
    season.give("A", "bandage")
    order(season)
    season.lock_deaths()
    with pytest.raises(gm.RuleError, match="is locked"):
        order(season)


def test_the_dice_always_leave_one_survivor(new):
    season = new(3)
    season.roll_injuries([6])
    assert season.next_step.spins_left == 3
    draw_the_rest(season)
    assert season.living == [season.victor]
    assert sorted(t.left.place for t in season.tributes() if t.left) == [2, 3]
    with pytest.raises(gm.RuleError, match="Games are over"):
        season.start_day()


def test_the_season_can_end_among_the_injuries(new):
    season = new(5)
    next_day(season, {"A": MILD})
    next_day(season, {"A": MILD})
    season.roll_injuries([2])
    season.spin_injury("A")
    assert (season.victor, season.next_step.action) == ("B", "over")


def test_a_withdrawal_comes_on_top_of_the_count_but_leaves_a_survivor(new):
    season = new(5)
    hurt(season)
    season.roll_deaths([1, 2])
    season.withdraw("A", reason="left the game")
    assert season.next_step.spins_left == 3
    season.withdraw("B")
    assert season.next_step.spins_left == 2
    with pytest.raises(gm.RuleError, match="withdrew on Day 1"):
        season.spin_death("A")


@pytest.mark.parametrize(("size", "injuries", "deaths"), [(24, 6, 8), (8, 4, 2), (2, 1, 1)])
def test_long_games_caps_injuries_at_half_and_deaths_at_a_third(new, size, injuries, deaths):
    season = new(size, preset="Long Games")
    season.roll_injuries([6])
    assert season.next_step.spins_left == injuries
    for _ in range(injuries):
        season.spin_injury()
    season.roll_deaths([6, 6])
    assert season.next_step.spins_left == deaths


def test_deaths_stop_once_at_the_finalists(new):
    season = new(finalists=3)
    hurt(season)
    season.roll_deaths([6, 6])
    draw_the_rest(season)
    assert len(season.living) == 3
    season.start_day()
    hurt(season)
    season.roll_deaths([6])
    assert season.next_step.spins_left == 2


def test_a_filled_slot_returns_its_result_and_draws_nothing(season):
    hurt(season)
    season.roll_deaths([3, 3])
    fallen = season.spin_death(slot="Day 1, death 1")
    before = picture(season)
    assert season.spin_death(slot="Day 1, death 1") == fallen
    assert season.roll_deaths(slot="Day 1, death dice") == [3, 3]
    assert picture(season) == before


@pytest.mark.parametrize("slot", ["Day 1, death 3", "Day 1, injury 1", "Day 1, death dice"])
def test_a_slot_that_is_not_this_draw_is_refused(season, slot):
    hurt(season)
    season.roll_deaths([3, 3])
    with pytest.raises(gm.RuleError, match=slot):
        season.spin_death(slot=slot)


def test_every_ticket_belongs_to_one_name_in_proportion():
    holders = [ticket_holder({7: 2, 3: 1, 9: 4}, ticket) for ticket in range(7)]
    assert holders == [7, 7, 3, 9, 9, 9, 9]
    for ticket in (-1, 7):
        with pytest.raises(ValueError, match="no ticket"):
            ticket_holder({7: 2, 3: 1, 9: 4}, ticket)


def test_every_ticket_of_a_real_wheel_kills_its_holder(new, monkeypatch):
    fallen = []
    for ticket in range(12):
        season = new(3)
        season.report("B", cornucopia=True)
        hurt(season)
        season.roll_deaths([1, 1])
        monkeypatch.setattr("secrets.randbelow", {12: ticket}.__getitem__)
        fallen.append(season.spin_death())
    assert "".join(fallen) == "AAABBBBBBCCC"


def test_a_seed_repeats_a_season_and_every_draw_says_how_it_was_made(new):
    twins = [new(seed=4), new(seed=4)]
    for season in twins:
        season.fight("A", "B")
        draw_the_rest(season)
    assert twins[0].tributes() == twins[1].tributes()
    assert "seed" in twins[0].history()[-1].source
    season = new()
    season.roll_injuries()
    season.spin_injury("A")
    assert [each.source for each in season.history()[-2:]] == [
        "Drawn at random by the program",
        "Typed in by the host; severity drawn at random by the program",
    ]


def test_a_meal_comes_from_the_pack_and_goes_back_if_unticked(season):
    season.give("A", "food", 2)
    season.report("A", ate=True)
    season.report("A", ate=True, drank=True)
    assert season.tribute("A").pack == {"food": 1}
    season.report("A", ate=False)
    assert season.tribute("A").pack == {"food": 2}


def test_without_foraging_an_empty_pack_cannot_eat(new):
    season = new(foraging=False)
    with pytest.raises(gm.RuleError, match="no foraging"):
        season.report("A", ate=True)


def test_the_cornucopia_closes_after_day_one(season):
    hurt(season)
    kill(season)
    season.start_day()
    season.report("A", cornucopia=False)
    with pytest.raises(gm.RuleError, match="only open on Day 1"):
        season.report("A", cornucopia=True)


def test_an_answered_option_cannot_vanish_until_the_answer_is_cleared(season):
    season.ask("Which?", ["Up", "Down", "Left"], "A")
    season.report("A", answer="c")
    with pytest.raises(gm.RuleError, match="A has answered C"):
        season.ask("Which?", ["Up", "Down"], "A")
    season.report("A", answer="")
    assert str(season.history()[-1]) == "The answer of A was cleared."
    season.ask("Which?", ["Up", "Down"], "A")
    assert season.question().options == {"A": "Up", "B": "Down"}


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (lambda s: s.report("Nobody", ate=True), "no tribute called Nobody"),
        (lambda s: s.report("A", ate="no"), "True or False"),
        (lambda s: s.report("A", answer="A"), "has no question"),
        (lambda s: s.ask("Which?", ["Only"]), "2 to 4 options"),
        (lambda s: s.ask("Which?", {"a": "Up", "A": "Down"}), "same letter"),
        (lambda s: s.ask("Which?", ["Up", "Down"], "C"), "not an option"),
        (lambda s: s.ask(" ", ["Up", "Down"]), "question is missing"),
        (lambda s: s.add_sponsors("A", -1), "whole number"),
        (lambda s: s.add_sponsors("A", 1.5), "whole number"),
        (lambda s: s.buy("A", "food"), "costs 3 sponsors, and A has 0"),
        (lambda s: s.give("A", "trident"), "not in the catalogue"),
        (lambda s: s.fight(["A", "B"], ["B"]), "B is on both sides"),
        (lambda s: s.fight([], ["B"]), "nobody on it"),
        (lambda s: s.fight("A", "B", coin="edge"), "heads or tails"),
        (lambda s: s.fight("A", "B", slot="Day 1, fight 2"), "Day 1, fight 1"),
        (lambda s: s.twist("Fog", 1, tributes=[]), "touch nobody"),
        (lambda s: s.twist("Fog", 1, days=[0]), "twist's day"),
        (lambda s: s.roll_injuries([7]), "from 1 to 6"),
        (lambda s: s.roll_injuries([1, 2]), "takes 1 die"),
        (lambda s: s.death_wheel(day=2), "from 1 to 1"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(season, command, cause):
    before = picture(season)
    with pytest.raises(gm.RuleError, match=cause):
        command(season)
    assert picture(season) == before


def test_a_past_day_shows_the_packs_and_alliances_of_that_day(season):
    season.give("A", "bandage")
    next_day(season, {"A": MILD})
    season.treat("A")
    season.set_alliance("Pair", ["A", "B"])
    then, now = season.tributes(day=1)[0], season.tribute("A")
    assert (then.pack, then.alliance, now.pack, now.alliance) == ({"bandage": 1}, "", {}, "Pair")


def test_one_die_can_be_typed_as_a_bare_number(season):
    assert season.roll_injuries(3) == [3]


def test_the_second_roll_of_a_day_is_called_the_roll_for_deaths(season):
    hurt(season)
    assert season.next_step.words == "Roll for deaths"
