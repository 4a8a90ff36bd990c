"""A season that holds every kind of thing that can be stored."""

import io
import random
from datetime import UTC, datetime

from PIL import Image

from gamemaker.host.filled_meals import note_the_fill
from gamemaker.services.links import set_account
from gamemaker.services.players import pledge
from tests.arena import MILD, ODD_NAME, draw_the_rest, hurt, roster

OWN_RULES = {
    "items": {"cloak": {"serves_as": ["safety"]}},
    "modifiers": [
        {"name": "Uncloaked", "wheel": "death", "entries": 2, "when": {"lacks": "cloak"}},
        {
            "name": "Late",
            "wheel": "injury",
            "entries": 1,
            "when": {"day": {"at_least": 2}},
            "per": "day",
        },
    ],
    "death_lines_off": ["fights"],
}


def photo():
    saved = io.BytesIO()
    Image.new("RGB", (8, 8), "gold").save(saved, "PNG")
    return saved.getvalue()


def everything(games):
    season = games.new_season("Everything", roster(13), rules="long-games", seed=5)
    season.remove_tribute("M")
    season.edit_tribute("A", name=ODD_NAME, handle="@rue")
    season.edit_tribute("B", name="=1+1")
    season.set_portrait(ODD_NAME, photo())
    season.set_look(theme="Forest", accent="#3355ff", logo=photo(), background=photo())
    options = dict.fromkeys(["choose_allies", "free_first_ally", "all_in", "pacts"], True)
    played, typed = season.seat_tables(days=6, options=options, pick=True)
    played.set_bot(played.players[0], "easy")
    # With this seed, the table happens to use every kind of event.
    rng = random.Random(9)
    while not played.over:
        played.play(rng.choice(played.legal_actions()))
    season.set_turn_limit(60)
    typed._journal.play_for_the_late("easy")
    typed.type_results({name: 3 * n for n, name in enumerate(typed.players)})
    season.apply_ladder()
    season.sign_up("Drawn or not", "@one")
    season.sign_up("Not or drawn", "@other")
    [reaped] = season.reap(13)
    season.roll_scores()
    season.remove_tribute(reaped)
    season.set_alliance("Pair", ["C", "D"])
    season.open_round("The parade")
    season.import_comments(b"username,text\nfan1,I sponsor F", round="The parade")
    season.close_round("The parade")
    season.player("F").send_portrait(photo())
    season.start_day()
    season.ask("Which berries?", ["Blue", "Black"], "A")
    season.report("C", answer="B", ate=True, drank=False, cornucopia=True)
    season.import_replies(b"Deedee: A, ate", confirm={"Deedee": "D"})
    season.import_tally(b"C 30")
    season.buy("C", "bandage", 2)
    season.pass_item("C", "D", "bandage")
    season.award("D", "Best post", 3)
    season.twist("Fog", 2)
    season.twist("A typo", 20)
    season.undo()
    season.fight("Pair", "E")
    season.substitute("E", handle="@new", fed=True)
    season.withdraw("L", "Moved house")
    hurt(season, {"D": MILD})
    season.treat("D")
    season.witness("The first comment")
    season.give_word("ember")
    season.roll_deaths()
    season.overrule("The stream was down")
    season.witness("The next comment")
    season.give_word("flint")
    draw_the_rest(season)
    games.restore(games.backups[0].path, season.name)
    pace = {"deaths_by_roll": [0, 1, 1, 1, 2, 2], "injuries_by_roll": [1, 1, 2, 2, 3, 3]}
    season.amend_rules({"hunger": 8} | pace | OWN_RULES)
    season.set_schedule("Europe/London", "09:00", "19:00")
    season.queue_question("Which way?", ["Uphill", "Downhill"], "B")
    season.queue_question("Which tree?", ["Oak", "Elm"])
    season.run_schedule(datetime(2098, 12, 31, 9, tzinfo=UTC))
    ours, theirs, *_ = season.living
    season.give(ours, "cloak", 3)
    season.use(ours, "cloak")
    season.discard(ours, "cloak")
    season.give(theirs, "meat jerky")
    unfed = {each.id: each for each in season.tributes()}
    with season.together():
        season.report(theirs, ate=True)
        note_the_fill(season._journal, unfed)
    season.open_feast()
    season.vote(theirs, "The feast", "A")
    season.open_poll("The feast", ["Stay hidden", "Go to the feast"], "A")
    season.set_deadline(datetime(2099, 1, 1, tzinfo=UTC))
    season.invite(ours)
    season.player(ours).send([{"do": "report", "drank": True}], day=2, id="first")
    set_account(season._journal, season.tribute(ours).id, "80351110224678912")
    pledge(season._journal, season.tribute(theirs).id, "a mark", 1, day=2, sent_as="first")
    # So many that their entry is stored compressed.
    lines = (f"{{name}} trips over {{their}} own shadow, for the {n}th time." for n in range(400))
    season.bring_lines("\n".join(lines).encode())
    season.retell(season.tales(1)[-1].number)
    season.switch_story(False)
    season.switch_story(True)
    season.invent_killers(True)
    season.request(ours, "attack", theirs)
    season.answer_request(season.requests()[0].number, accept=False, reply="Not today")
    season.wound(theirs, "moderate", "A falling branch")
    season.revive("L", "Back by vote")
    with season.correction(1, "Entered twice"):
        season.strike(next(fact for fact in season.facts(1) if "Best post" in str(fact)))
    return season
