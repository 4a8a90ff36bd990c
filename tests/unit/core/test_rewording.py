"""An answer or a vote belongs to its words, never to a bare letter."""

import random

import pytest

import gamemaker as gm
from gamemaker.host.rewording import answers_at_stake, votes_at_stake
from gamemaker.services.exports import exported
from gamemaker.views.host.history import entered_by
from tests.arena import entries, next_day
from tests.unit.players.orders import answer_to, report, vote

CAVE, CLIFF = {"text": "Cave", "entries": 1}, {"text": "Cliff", "entries": 10}


def answers(season):
    return [season.tribute(name).answer for name in "AB"]


@pytest.fixture
def answered(season):
    season.ask("Where?", ["Tree", "Lake"], "A")
    season.player("A").send([report(answer="Tree")])
    season.report("B", answer="Lake")
    return season


def test_a_vote_follows_its_words_when_the_options_are_swapped_and_back_when_that_is_undone(season):
    season.open_poll("Flood", [CAVE, CLIFF])
    season.player("A").send([vote("Cave", "Flood")])
    season.open_poll("Flood", [CLIFF, CAVE])
    assert (season.polls()[0].votes, entries(season, "A", "Flood")) == ({"A": "B"}, 1)
    assert season.history()[-1].sentences[-1] == "The vote of A keeps its words, and is now B."
    assert entered_by(season.__log__()[0], season.day)[1, "vote:Flood"].through == "link"
    season.undo()
    assert (season.polls()[0].votes, entries(season, "A", "Flood")) == ({"A": "A"}, 1)


@pytest.mark.parametrize(("keep", "votes"), [(None, {}), (False, {}), (True, {"A": "A"})])
def test_a_vote_for_a_reworded_option_stands_only_on_the_hosts_word(season, keep, votes):
    season.open_poll("Flood", [CAVE, CLIFF])
    season.vote("A", "Flood", "Cave")
    reworded = {"A": {**CAVE, "text": "Cavern"}, "B": CLIFF}
    assert votes_at_stake(season.state, "Flood", reworded) == (1, 0)
    season.open_poll("Flood", ["Cavern", CLIFF], keep_votes=keep)
    assert season.polls()[0].votes == votes
    assert season.player("A").view()["offers"]["choices"][-1]["warning"].endswith("again.") == (
        not votes
    )


@pytest.mark.parametrize(
    ("question", "options", "keep", "expected"),
    [
        ("Where?", ["Lake", "Tree"], None, ["B", "A"]),
        ("Where?", ["tree", "LAKE", "Hill"], None, ["A", "B"]),
        ("Where?", ["Nightlock", "Lake"], None, ["", "B"]),
        ("Where?", ["Trees", "Lake"], True, ["A", "B"]),
        ("Where?", ["Lake", "Hill"], True, ["", "A"]),
        ("Where to?", ["Tree", "Lake"], None, ["A", "B"]),
        ("What burns?", ["Tree", "Lake"], False, ["", ""]),
        ("What burns?", ["Tree", "Rock"], None, ["", ""]),
    ],
)
def test_an_answer_follows_its_words_or_is_cleared(answered, question, options, keep, expected):
    answered.ask(question, options, keep_answers=keep)
    assert answers(answered) == expected
    answered.undo()
    assert answers(answered) == ["A", "B"]


def test_only_a_player_whose_answer_was_cleared_is_asked_again(answered):
    assert answers_at_stake(answered._state, 1, "Where?", {"A": "Nightlock", "B": "Lake"}) == (1, 0)
    answered.ask("Where?", ["Nightlock", "Lake"])
    asked = [answered.player(name).view()["offers"]["choices"][0] for name in "ABC"]
    assert [bool(each["warning"]) for each in asked] == [True, False, False]
    assert answered.history()[-1].sentences[-1] == "The answer of A was cleared."


def test_a_correction_clears_no_past_answer_unasked(answered):
    next_day(answered)
    with pytest.raises(gm.RuleError, match="A has answered A"), answered.correction(1, "A typo"):
        answered.ask("Where?", ["Trees", "Lake"], "A")
    with answered.correction(1, "A typo") as effects:
        answered.ask("Where?", ["Lake", "Trees"], "B", keep_answers=False)
    assert [each.answer for each in answered.tributes(1)[:2]] == ["", "A"]
    assert len(effects) == 1


@pytest.mark.parametrize(
    ("change", "order", "refusal"),
    [
        (lambda s: s.ask("Eat?", ["Nightlock", "Fish"]), report(answer="A"), "The question has"),
        (lambda s: s.ask("What burns?", ["Tree", "Lake"]), report(answer="A"), "The question has"),
        (lambda s: s.open_poll("Flood", [CLIFF, CAVE]), vote("A", "flood"), "The poll “flood”"),
        (lambda s: s.open_poll("Flood", ["Cave", CLIFF]), vote("A", "Flood"), "The poll “Flood”"),
        (lambda s: s.amend_rules({"prices": {"food": 9}}), {"do": "buy", "item": "food"}, "prices"),
        (lambda s: s.ask("Where?", ["Tree", "Lake"], "B"), report(answer="A"), None),
        (lambda s: s.ask("Eat?", ["Nightlock", "Fish"]), report(ate=True), None),
        (lambda s: s.open_feast(), vote("A", "Flood"), None),
    ],
)
def test_an_order_that_was_held_up_is_refused_only_if_its_own_terms_have_changed(
    season, change, order, refusal
):
    season.ask("Where?", ["Tree", "Lake"], "A")
    season.open_poll("Flood", [CAVE, CLIFF])
    season.add_sponsors("A", 20)
    player = season.player("A")
    terms = player.view()["terms"]
    change(season)
    told = answer_to(player, order, terms=terms)
    assert refusal in told if refusal else told == ""
    assert answer_to(player, order, terms=player.view()["terms"]) == ""


@pytest.mark.parametrize("seed", range(10))
def test_no_run_of_edits_late_orders_and_undoing_gives_a_player_words_they_did_not_choose(
    games, season, seed
):
    rng, words = random.Random(seed), ["Cave", "Cliff", "Tree", "Lake"]
    chosen, views = {name: set() for name in "ABCD"}, {}
    season.open_poll("Flood", words[:2])
    first = season.revision
    for _ in range(60):
        name, step = rng.choice("ABCD"), rng.random()
        if step < 0.25:
            season.open_poll("Flood", rng.sample(words, rng.randint(2, 3)), keep_votes=False)
        elif step < 0.4 and season.undoable().number > first:
            season.undo(with_orders=True)
        elif name not in views:
            views[name] = season.player(name).view()
        elif len(chosen[name]) < 2:
            view = views.pop(name)
            option = rng.choice(view["offers"]["choices"][-1]["offers"])
            answer_to(season.player(name), *option["orders"], terms=view["terms"])
            chosen[name].add(option["text"])
        (poll,) = season.polls()
        assert all(poll.options[key].text in chosen[who] for who, key in poll.votes.items())
    assert (
        games.import_season(exported(season._journal, season, ".json"), "Again").polls()
        == season.polls()
    )


def test_a_vote_for_nothing_at_all_is_refused(season):
    season.open_feast()
    with pytest.raises(gm.RuleError, match="“option” cannot be None"):
        season.vote("A", "The feast", None)


def test_nobody_is_held_to_a_cost_that_they_did_not_see(season):
    season.open_poll("Flood", ["Cave", "Cliff"])
    for name, option in ("A", "Cave"), ("B", "Cave"), ("C", "Cliff"):
        season.vote(name, "Flood", option)
    season.open_poll("Flood", [{"text": "Cave", "entries": 30}, "Cliff"])
    assert season.polls()[0].votes == {"C": "B"}
    assert season.history()[-1].sentences[-1] == "The votes of A and B were cleared."
