"""One player's message, in many wordings of each kind. The readings are model-labelled."""

import random
from collections import Counter

import pytest

import gamemaker as gm
from tests.unit.inbox.arena import arena, inbox, reading, short
from tests.unit.inbox.labelled import judged, samples

ASK = "ASK"
NEGATIONS = {
    "hasn't eaten": "-ate",
    "didnt eat, drank": "-ate drank",
    "didn't eat or drink": "-ate -drank",
    "didn't eat but drank": "-ate drank",
    "no food, no water": "-ate -drank",
    "B! had my jerky, haven't found water yet": "B ate -drank",
    "forgot to drink": "-drank",
    "ate nothing": "-ate",
    "food ❌ water ✅": "-ate drank",
    "not A, B": "B",
    "not A": ASK,
    "didn't eat and drink": ASK,
    "I never not eat": ASK,
    "didn't eat much": ASK,
    "almost ate": ASK,
    "B, not a sip": ASK,
}
QUESTIONS = {
    "how much money do i have": "?",
    "did I eat?": "?",
    "should i drink": "?",
    "B. when is the spin?": "B ?",
    "what happens if I don't eat?": "?",
    "B?": ASK,
    "ate?": ASK,
    "A or B": ASK,
}
OTHER_DAYS = {
    "I'll eat tomorrow": None,
    "ate yesterday": None,
    "B. I'll drink tmrw": "B",
    "drank today, will eat tomorrow": "drank",
    "saving my food for tomorrow": "-ate",
    "eat and drink tomorrow": ASK,
    "tomorrow: B": ASK,
}
CHANGES_OF_MIND = {
    "A, no wait, B": "B",
    "A. actually B": "B",
    "change my answer from A to B": "B",
    "A, B": ASK,
    "ate. jk": ASK,
    "buy food, nvm": ASK,
    "A. eat and drink. actually save the food, only drink": ASK,
}
SOMEONE_ELSE = {
    "Odo ate": None,
    "B. Juno didn't drink": "B",
    "Pim ate and she drank": "ate drank",
    "she ate": ASK,
    "Odo and I ate": ASK,
    "Odo says B": ASK,
    "Juno can have my food": ASK,
}
BUYING = {
    "buy food": "buys food",
    "buy 2 food 1 water": "buys 2 × food buys water",
    "buy water x3": "buys 3 × water",
    "I'd like to purchase two bandages": "buys 2 × bandage",
    "can I buy food please?": "buys food",
    "buy food and eat it": "buys food ate",
    "B, not buying anything": "B",
    "don't buy food": ASK,
    "buy some bandages": ASK,
    "buy a couple of food": ASK,
    "buy the balm": ASK,
    "buy a spaceship": ASK,
    "got a bandage": ASK,
}
PASSING = {
    "give Odo my food": "passes food to Odo Finch",
    "pass 2 water to @junovale": "passes 2 × water to Juno Vale",
    "buy a bandage and give it to Odo": "buys bandage passes bandage to Odo Finch",
    "buy 2 food and give one to Odo": "buys 2 × food passes food to Odo Finch",
    "give it to Odo": ASK,
    "don't give Odo my food": ASK,
    "give Oddo my food": ASK,
}
TREATING = {
    "treat my wound": "treats a wound",
    "patching up my leg": "treats a wound",
    "use a bandage": "treats a wound",
    "buy a bandage and use it": "buys bandage treats a wound",
    "don't treat my wound": None,
    "use a bandage. not treating my leg": ASK,
    "treat Odo": ASK,
}
VOTES = {
    "feast: A": "votes A in “The feast”",
    "B, going to the feast": "B votes A in “The feast”",
    "not going to the feast": "votes B in “The feast”",
    "B, skipping the feast": "B votes B in “The feast”",
    "B, the feast sounds scary": ASK,
    "B, feast: not A": ASK,
    "feast: C": ASK,
    "feast?": ASK,
}
REQUESTS = {
    "I attack Odo": "asks to attack Odo Finch",
    "B, team up with Juno and Odo": "B asks to ally with Juno Vale asks to ally with Odo Finch",
    "can I ally with Juno?": "asks to ally with Juno Vale",
    "B, I build a trap": "B ?",
    "not attacking anyone, A": "A",
    "don't attack Odo": ASK,
    "attack Oddo": ASK,
}
LISTS = {
    "B ate drank": "B ate drank",
    "1. B 2. ate 3. drank": "B ate drank",
    "answer: b | food: yes | water: no": "B ate -drank",
    "hii!! the creek pls, eating n drinking 💛": "B ate drank",
    "b yes yes": ASK,
    "yes": ASK,
}
WORDINGS = NEGATIONS | QUESTIONS | OTHER_DAYS | CHANGES_OF_MIND | SOMEONE_ELSE | BUYING
WORDINGS |= PASSING | TREATING | VOTES | REQUESTS | LISTS


@pytest.fixture(scope="module")
def feast():
    with gm.open(":memory:") as games:
        season = arena(games, 2)
        season.open_feast()
        yield season


def from_pim(*texts):
    return "\n".join(f"Pim Lark — Today at 7:02 PM\n{text}" for text in texts)


@pytest.mark.parametrize(("text", "expected"), WORDINGS.items())
def test_a_message_is_read_as_it_is_meant_or_asked_about(feast, text, expected):
    assert reading(feast, from_pim(text), kind="replies").get("Pim") == expected


def test_a_poll_that_is_named_and_not_voted_in_is_asked_about(day2):
    day2.open_poll("The banquet", ["Yes", "No"])
    assert reading(day2, "Pim: B, going to the banquet") == {"Pim": ASK}


def test_a_doubt_never_suggests_a_deed_that_it_may_deny(feast):
    (item,) = inbox(feast, "Pim: B, didn't zorble eating and drank").items
    assert (item.waits, [*map(short, item.meaning.orders)]) == (True, ["B", "drank"])


def meanings(season, texts):
    items = inbox(season, from_pim(*texts), kind="replies").items
    assert len(items) == len(texts)
    return [item.message.meaning for item in items]


def unnoticed(season, texts, words):
    """Put one of the words at each place in each clear message. Return what changes nothing."""
    chance, changed = random.Random(1), {}
    for text, before in zip(texts, meanings(season, texts), strict=True):
        said = text.split(" ")
        for at in range(len(said) + 1) if before.orders and not before.doubt else ():
            changed[" ".join([*said[:at], chance.choice(words), *said[at:]])] = before
    assert len(changed) > 400
    pairs = zip(changed.items(), meanings(season, list(changed)), strict=True)
    return [text for (text, was), now in pairs if now.orders == was.orders and not now.doubt]


def test_an_unknown_word_anywhere_in_a_clear_message_is_noticed(feast):
    texts = [*WORDINGS, *(each["text"] for each in samples() if "\n" not in each["text"])]
    assert unnoticed(feast, texts, ["zorble", "Quux", "flimsily", "x9z", "übel"]) == []


def test_a_negation_anywhere_in_a_clear_message_is_noticed(feast):
    """Talk of others gives no order to negate, and a "no" may be part of a change of mind."""
    own = [t for t, said in WORDINGS.items() if said and t not in SOMEONE_ELSE | CHANGES_OF_MIND]
    chance = random.Random(1)
    pairs = [chance.choice([", ", ". ", " and "]).join(chance.sample(own, 2)) for _ in range(150)]
    assert unnoticed(feast, own + pairs, ["not", "never", "didn't", "won't", "no"]) == []


def test_no_labelled_message_is_misread_and_most_need_no_click(games):
    found = list(judged(games))
    assert [sample["text"] for sample, verdict, _ in found if verdict == "misread"] == []
    assert Counter(verdict for _, verdict, _ in found)["right"] >= 137
