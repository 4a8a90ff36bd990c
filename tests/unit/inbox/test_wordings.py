"""One player's message: read exactly, or else suggested. The readings are model-labelled."""

import random
import re
from collections import Counter
from pydoc_data.topics import topics

import pytest

import gamemaker as gm
from gamemaker.inbox import grammar
from gamemaker.inbox.suggest import suggest
from gamemaker.orders.reply import reply_to_copy
from tests.unit.inbox.arena import arena, inbox, reading, short
from tests.unit.inbox.labelled import judged, samples

FEAST = "votes {} in “The feast”".format
PLAIN = {
    "B ate drank": "B ate drank",
    "B! had my jerky, no water yet": "B ate -drank",
    "A, haven't found water yet": "A -drank",
    "1. B 2. ate 3. drank": "B ate drank",
    "answer: b | food: yes | water: no": "B ate -drank",
    "Answer:\nB\n- Food - no\n- Water - yes": "B -ate drank",
    "hii!! the creek pls, eating n drinking 💛": "B ate drank",
    "B, food and water": "B ate drank",
    "food no water yes": "-ate drank",
    "no food yes water": "-ate drank",
    "food ❌ water ✅": "-ate drank",
    "❌ food ✅ water": "-ate drank",
    "hasn't eaten": "-ate",
    "didnt eat, drank": "-ate drank",
    "didn't eat or drink": "-ate -drank",
    "I ate nothing but drank water": "-ate drank",
    "just water, no food": "drank -ate",
    "A no wait B": "B",
    "A. actually B": "B",
    "change my answer to B": "B",
    "actually B": "B",
    "Food: ate | Water: n": "ate -drank",
    "use 1 food and 1 water": "ate drank",
    "Pim follows the creek and eats": "B ate",
    "buy 2 food 1 water": "buys 2 × food buys water",
    "buy food and water": "buys food buys water",
    "buy water x3": "buys 3 × water",
    "I'd like to purchase two bandages": "buys 2 × bandage",
    "can I buy gauze please?": "buys sterile gauze",
    "buy food and eat it": "buys food ate",
    "give Odo my water": "passes water to Odo Finch",
    "pass 2 water to @junovale": "passes 2 × water to Juno Vale",
    "treat my wound": "treats a wound",
    "use a bandage": "treats a wound",
    "feast: A": FEAST("A"),
    "feast B": FEAST("B"),
    "B, going to the feast": f"B {FEAST('A')}",
    "not going to the feast": FEAST("B"),
    "stay hidden": FEAST("B"),
    "I want to ally with Odo": "asks to ally with Odo Finch",
    "I want B": "B",
    "I attack Odo": "asks to attack Odo Finch",
    "team up with Juno and Odo": "asks to ally with Juno Vale asks to ally with Odo Finch",
    "when is the spin?": "?",
    "do we have to eat?": "?",
}
NOT_PLAIN = [
    *("do we have to eat", "brb eating dinner", "@junovale eat something", "ate 0 food", "c ya"),
    *("thanks b", "thanks, b", "hey b", "is it B", "ooh a poll", "guys buy water", "B+", "D:"),
    *("me and Odo ate", "did i eat", "will i eat", "i want food", "i have water", "i have no food"),
    *("not A", "anything but B", "A or B", "A, B", "B?", "ate?", "A, follow the creek", "first"),
    *("didn't eat and drink", "no food water", "food no water", "ate ❌ drank", "ate and drank ❌"),
    *("a drink", "take a drink", "food", "water please", "just water", "drink the creek water"),
    *("B 🍞💧", "B, both", "b yes yes", "yes", "ate yesterday", "I'll eat tomorrow", "Day 1: B"),
    *("ate. jk", "buy food, actually B", "ate, wait", "Odo ate", "Odo says B", "~~A~~ B", '"B"'),
    *("don't buy food", "can I buy food", "can I buy food?", "buy bandages", "buy the balm"),
    *("buy some food", "buy a spaceship", "buy bandage, water", "buy 0 food", "give it to Odo"),
    *("treat Odo", "feast: C", "vote B", "attack Oddo", "don't attack Odo", "flee"),
    *("how about B?", "ate :no_good:", "no food, water", "feast, A", "actually eat", "food: drank"),
]


@pytest.fixture(scope="module")
def feast():
    with gm.open(":memory:") as games:
        season = arena(games, 2)
        season.open_feast()
        yield season


@pytest.fixture(scope="module")
def words(feast):
    return inbox(feast, "Pim: B").vocabulary


def read(text, words):
    orders = grammar.read(text, words, "Pim Lark")
    return None if orders is None else " ".join(map(short, orders))


@pytest.mark.parametrize(("text", "expected"), PLAIN.items())
def test_a_plain_order_is_read(words, text, expected):
    assert read(text, words) == expected


@pytest.mark.parametrize("text", NOT_PLAIN)
def test_anything_else_is_for_the_host(words, text):
    assert read(text, words) is None


@pytest.mark.parametrize(
    ("options", "text", "expected"),
    [
        (("Avoid the river", "Swim"), "the river", None),
        (("Avoid the river", "Cross the river"), "river", "B"),
        (("Drink it", "Don't drink it"), "drink", None),
        (("Drink it", "Don't drink it"), "don't drink", None),
        (("Drink it", "Don't drink it"), "don't drink it, eat", "B ate"),
        (("Yes", "No"), "no", "B"),
        (("Yes", "No"), "B, no food", "B -ate"),
        (("Run", "Run and hide"), "running", "A"),
        (("Wait for dark", "Go now"), "wait", None),
        (("Search for water", "Rest"), "water", None),
        (("Odo", "Juno"), "Odo ate", None),
        (("Odo", "Juno"), "Odo, ate", "A ate"),
        (("🌲", "🌊"), "🌊 ate", "B ate"),
    ],
)
def test_an_option_goes_by_its_words_where_they_can_mean_nothing_else(
    games, options, text, expected
):
    assert read(text, inbox(arena(games, 2, ("Well?", options)), "Pim: B").vocabulary) == expected


@pytest.mark.parametrize("question", [("Go?", ("Yes", "No")), ("Well?", ("Eat it", "Drink water"))])
def test_the_reply_to_copy_is_read_exactly_filled_in_or_not(games, question):
    season = arena(games, 1, question)
    season.open_poll("Who's next, then?", ["Eat", "No"])
    reply = reply_to_copy(season._state)
    assert reply in season.caption()
    assert reading(season, f"Pim: {reply}") == {"Pim": "ate drank -cornucopia"}
    filled = reply.replace("_", "b").replace("Eat: yes", "Eat: no")
    assert reading(season, f"Pim: {filled}") == {
        "Pim": "B votes B in “Who's next, then?” -ate drank -cornucopia"
    }


def test_an_english_word_in_a_clear_message_never_makes_it_another_order(words):
    """The words are those of Python's own manual and of the players' chatter."""
    prose = [*topics.values(), *(text for each in samples() for text in each["messages"])]
    english = sorted(set(re.findall(r"\b[a-z]+\b", " ".join(prose).lower())))
    # These are orders, denials or amounts themselves, wherever they stand.
    telling = "EAT DRINK FOOD WATER LETTER OPTION ITEM ITEMS NUMBER YES ATTACK _BUY _TREAT _USE"
    kinds = *telling.split(), "PLACE", "POLL", "_NONE", "_HAD", "_NOT", "_NO", "_NOTHING"
    others = [word for word in english if not words.tokens(word)[0].has(*kinds)]
    known = [word for word in others if words.tokens(word)[0].senses]
    clear = [text for text, meant in PLAIN.items() if meant != "?"]
    chance, misread = random.Random(1), {}
    # The grammar's own words could slip through most easily, so they are tried most.
    for word in [*others, *known * 60]:
        said = (text := chance.choice(clear)).split(" ")
        said.insert(chance.randint(0, len(said)), word)
        if (now := read(" ".join(said), words)) not in (None, PLAIN[text]):
            misread[" ".join(said)] = now
    assert len(others) > max(3000, len(english) - 100)
    assert list(misread.items()) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("me and Odo ate", "ate"),
        ("omg ok B and i eat, no water tho", "B ate -drank"),
        ("folow the creak, drnak", "B drank"),
        ("lemme get 2 food lol", "buys 2 × food"),
        ("Odo ate all the berries", ""),
        ("i'll drink tomorrow", ""),
        ("ooh a poll", ""),
        ("can we pick twice?", "?"),
    ],
)
def test_a_chatty_message_gets_a_suggestion(words, text, expected):
    assert " ".join(map(short, suggest(text, words, "Pim Lark"))) == expected


def test_no_labelled_message_is_misread_the_plain_need_no_click_and_the_chatty_mostly_one(games):
    found = judged(games)
    assert [sample["messages"] for sample, verdict in found if verdict == "misread"] == []
    plain, chatty = (Counter(v for s, v in found if s["kind"] == k) for k in ("plain", "chatty"))
    assert plain["read"] >= 0.95 * plain.total()
    assert chatty["suggested"] >= 0.7 * chatty.total()
