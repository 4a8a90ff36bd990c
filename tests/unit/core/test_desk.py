import pytest

import gamemaker as gm
from gamemaker.services.stage import on_stage
from gamemaker.stats import popularity_charts, popularity_tables
from gamemaker.views.host.chasing import chase_lists
from gamemaker.views.host.quotes import treatment_quotes
from tests.arena import MILD, MODERATE, SEVERE, feed, hurt, kill, next_day


def test_one_action_buys_only_what_the_pack_lacks_and_treats(season):
    hurt(season, {"A": SEVERE})
    season.add_sponsors("A", 20)
    season.give("A", "burn balm")
    season.treat("A", buy=True)
    tribute = season.tribute("A")
    assert (tribute.sponsors, tribute.pack, tribute.wounds) == (20 - 6 - 5, {}, ())


def test_a_treatment_that_cannot_be_paid_in_full_buys_nothing(season):
    hurt(season, {"A": MODERATE})
    season.add_sponsors("A", 8)
    assert str(treatment_quotes(season._state)["A", 1]).endswith("1 more than they have.")
    with pytest.raises(gm.RuleError, match="costs 9 sponsors, and A has 8"):
        season.treat("A", buy=True)
    assert (season.tribute("A").sponsors, season.tribute("A").pack) == (8, {})


@pytest.mark.parametrize(
    ("balance", "tier", "change"), [(29, None, 0), (28, 25, 1), (53, 50, 1), (25, None, 0)]
)
def test_a_quote_warns_of_a_lost_tier_and_is_what_then_happens(season, balance, tier, change):
    season.add_sponsors("A", balance)
    quote = season.quote("A", "food")
    assert (quote.tier_lost, quote.entries_after - quote.entries_before) == (tier, change)
    season.buy("A", "food")
    assert season.death_wheel().entries["A"] == quote.entries_after


def test_a_treatment_quote_gives_the_net_change_in_entries(season):
    next_day(season, {"A": SEVERE})
    feed(season)
    season.add_sponsors("A", 30)
    assert str(treatment_quotes(season._state)["A", 1]) == (
        "Costs 17 sponsors, leaving 13. That is no longer over 25. "
        "Death entries go from 7 to 4 (−3). Left open, it costs +8 the next day."
    )


def test_a_gift_can_be_priced_before_anyone_has_a_score(games):
    assert games.new_season("Games", ["Ash", "Wren"]).quote("Ash", "water").cost == 3


def test_items_pass_between_packs_even_from_the_fallen(season):
    season.give("H", "bandage", 2)
    next_day(season)
    season.pass_item("H", "A", "Bandage")
    assert (season.tribute("H").pack, season.tribute("A").pack) == ({"bandage": 1},) * 2
    with pytest.raises(gm.RuleError, match="A has 1 × bandage, not 2"):
        season.pass_item("A", "B", "bandage", 2)
    with pytest.raises(gm.RuleError, match="already holds"):
        season.pass_item("A", "A", "bandage")
    assert str(season.history()[-1]) == "1 × bandage went from H to A."


def test_approval_gives_a_reason_for_every_point_and_freezes_at_death(season):
    season.ask("Which?", ["Up", "Down"], "A")
    season.report("A", answer="A", cornucopia=True)
    season.report("H", answer="A")
    season.add_sponsors("A", 5)
    season.buy("A", "food")
    season.fight("A", "B", "heads")
    season.award("A", "Best costume", 4)
    next_day(season)
    next_day(season)
    points = popularity_tables.approval_points(season)
    assert points[points["name"] == "A"].groupby("source")["points"].sum().to_dict() == {
        "answers": 1,
        "awards": 4,
        "cornucopia": 2,
        "fights": 2,
        "sponsors": 5,
        "survival": 2,
    }
    assert [season.approval[name] for name in "ABFH"] == [16, 2, 1, 1]


def test_the_fan_favourite_is_known_at_the_end_and_may_be_dead(new):
    season = new(3)
    season.award("C", "Best post", 9)
    assert season.fan_favourites == []
    hurt(season)
    kill(season, "C", "B")
    assert (season.victor, season.fan_favourites) == ("A", ["C"])
    season.show("favourite")
    assert on_stage(season._journal).view["scene"]["tributes"] == [3]


def test_approval_goes_on_stage_only_after_the_lock(season):
    for scene in ("approval", "favourite", "parachute"):
        with pytest.raises(gm.RuleError):
            season.show(scene)
    season.show("parachute", "B")
    assert on_stage(season._journal).view["scene"]["tribute"] == 2
    season.award("B", "Kindness", 2)
    hurt(season)
    season.lock_deaths()
    season.show("approval")
    assert on_stage(season._journal).view["scene"]["rows"][0] == {"tribute": 2, "approval": 2}


def test_chase_lists_name_who_is_about_to_pay_by_handle(new):
    season = new(6, start=False)
    assert chase_lists(season._state, season.handles) == {}
    season.edit_tribute("A", handle="@ash")
    season.start_day()
    next_day(season, {"B": MODERATE, "C": MILD})
    season.ask("Which?", ["Up", "Down"], "A")
    season.report("A", drank=True)
    for name in "BCD":
        season.report(name, answer="B", ate=True, drank=name != "D")
    assert chase_lists(season._state, season.handles) == {
        "Not answered": ["@ash"],
        "About to starve": ["@ash"],
        "About to go dry": ["D"],
        "About to pay for a wound": ["B"],
    }


def test_a_status_message_has_no_entries_before_the_lock(season):
    season.ask("Which?", ["Up", "Down"], "A")
    season.report("A", answer="B", ate=True)
    hurt(season, {"A": MILD})
    message = season.status_message("A")
    assert "Answer: B, Down\nAte: yes\nDrank: nothing recorded" in message
    assert "Wound: mild" in message
    assert "entr" not in message
    kill(season)
    assert "+2: wrong answer (B)" in season.status_message("A")
    season.start_day()
    assert "No water for 2 days" in season.status_message("A")
    assert "Cornucopia" not in season.status_message("A")
    assert "in place 7" in season.status_message("H")


def test_the_ledger_and_its_charts_follow_each_gain_and_purchase(season):
    season.add_sponsors("A", 30, "District 11")
    next_day(season)
    season.buy("A", "water", 2)
    ledger = popularity_tables.ledger(season)
    assert ledger[ledger["name"] == "A"].to_numpy()[1:, 1:].tolist() == [
        [1, "From District 11", 30, 0, 30],
        [2, "2 × water", 0, 6, 24],
    ]
    chart = popularity_charts.balances(season, ["A"])
    assert chart.data[-1].y[:3] == (0, 30, 24)
    assert [shape.y0 for shape in chart.layout.shapes] == [25, 50]
    assert [bar.x[0] for bar in popularity_charts.earned_and_spent(season).data] == [6, 24]
    assert popularity_charts.approval_ranking(season).data[0].x[0] == 31
    assert sum(bar.x[0] for bar in popularity_charts.approval_sources(season).data) == 31
    assert popularity_charts.approval_by_day(season).data[-1].hovertext == ("G fell", "H fell")


def test_the_question_bank_starts_with_twenty_and_keeps_changes(games):
    first = next(iter(games.questions))
    assert len(list(games.questions)) == 20
    games.questions.remove(first.text)
    games.questions.add("Which?", ["Up", "Down"], "A")
    games.questions.add("which?", ["Up", "Down"], "B")
    assert [q.correct for q in games.questions if q.text in (first.text, "which?")] == [("B",)]
    assert len(list(games.questions)) == 20


def test_a_substitute_takes_the_tribute_and_none_of_the_old_players_details(season):
    season.edit_tribute("A", handle="@old")
    season.add_sponsors("A", 7)
    season.substitute("A", name="Ash", handle="@new")
    assert (season.handles, season.tribute("Ash").sponsors) == ({"Ash": "@new"}, 7)
    assert "A new player took over Ash." in str(season.history()[-1])
    with pytest.raises(gm.RuleError, match="substitute again"):
        season.undo()
    with pytest.raises(gm.RuleError, match="@new already plays Ash"):
        season.substitute("B", handle="NEW")


def test_an_erased_handle_is_gone_from_every_season_and_from_the_files_bytes(tmp_path):
    with gm.open(tmp_path / "games.db") as games:
        for name in ("One", "Two"):
            games.new_season(name, [{"name": "Ash", "handle": "@very_private"}, {"name": "Wren"}])
        games.season("One").erase_player("Ash")
        assert games.season("Two").handles == {}
    assert not any(b"very_private" in f.read_bytes() for f in tmp_path.rglob("*") if f.is_file())


def test_a_chart_singles_out_nobody_who_never_had_a_sponsor(season):
    season.add_sponsors("B", 3)
    assert [trace.name for trace in popularity_charts.balances(season).data] == [
        "Everyone else",
        "B",
    ]
