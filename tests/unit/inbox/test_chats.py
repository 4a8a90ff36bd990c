"""Chats as the apps copy them, and lists as hosts type them."""

import pytest

from tests.unit.inbox.arena import inbox, reading

BOTH = {"Pim": "B ate", "Odo": "A drank"}


@pytest.mark.parametrize(
    "pasted",
    [
        "Pim Lark — Today at 7:02 PM\nB\nate\nOdo Finch — Today at 7:05 PM\nA, drank",
        "pimlark — 14/03/2026 19:02\nB, ate (edited)\n👍\n2\nodofinch — 19:05\nA drank\n:skull: 3",
        "Pim Lark\n — \nToday at 7:02 PM\nB ate\nOdo Finch\nAPP\n — Today at 7:05 PM\nA drank",
        "Pim LarkToday at 7:02 PM\nB\n[7:03 PM]\nate\nNEW\nOdo FinchToday at 7:05 PM\nA drank",
        "[7:02 PM]Pim Lark: B, ate\n[7:05 PM]Odo Finch: A, drank",
        "[7:02 PM] Pim Lark: B\n[7:02 PM] Pim Lark: ate\n[7:05 PM] Odo: A, drank",
        "Pim Lark [TRIB], — 7:02 PM\nB ate\nOdo FinchRole icon, Tribute — 7:05 PM\nA drank",
        "[14/03/2026, 19:02:11] Pim: B\nate\n[14/03/2026, 19:05:00] Odo: A, drank",
        "\u200e[3/14/26, 7:02:11\u202fPM] ~\u202fPim: B, ate\n[3/14/26, 7:05:00 PM] Odo: A, drank",
        "3/14/26, 7:02 PM - Messages and calls are end-to-end encrypted.\n"
        "3/14/26, 7:02 PM - Pim: B, ate\n3/14/26, 7:03 PM - Pim: <Media omitted>\n"
        "3/14/26, 7:04 PM - Odo: This message was deleted\n3/14/26, 7:05 PM - Odo: A, drank",
        "[19:02, 14/03/2026] Pim Lark: B ate\n[19:05, 14/03/2026] Odo Finch: A drank",
        "Pim Lark, [14.03.2026 19:02]\nB, ate\n\nOdo Finch, [14.03.2026 19:05]\nA, drank",
        "Pim Lark (7:02 PM): B, ate\nOdo Finch (7:05 PM): A, drank",
        "pimlark\nB\nate\n❤️\nSeen\nodofinch\nA, drank\nSeen 2h ago",
        "Today 7:02 PM\nYou sent\nDid you eat? A or B?\nPim Lark\nB, ate\nLiked a message\n"
        "Enter\nYou sent\nthanks, you ate\nOdo Finch\nA, drank",
        "Pim Lark\npimlark\nB, ate\nMar 14, 2026 7:02 pm\nOdo Finch\nA drank\nMar 14, 2026 7:05 pm",
        "pimlark's profile picture\npimlark\n2h\nB, ate\n3 likesReply\n"
        "odofinch\n1h\nA drank\nReply",
        "@pimlark B, ate\n@odofinch A, drank",
        "Pim:\nB\nate\n\nOdo:\n- A\n- drank",
        "Day 1\n1. Pim - B, ate\n2. Odo – A, drank",
        "Today's replies:\n• Pim = B + ate\n• Odo → A + drank",
        "Pim B ate\nOdo A drank",
        "Pim, B, ate\nOdo, A, drank",
        "Pim Lark (@pimlark): B, ate\n**Odo**: A, drank",
        "```\nPim: B, ate\nOdo: A, drank\n```",
        "B: Pim\nA: Odo\nAte: Pim\nDrank: Odo\nCornucopia: nobody",
        "Follow the creek\nPim\nClimb the ridge\nOdo\nWho ate?\n- Pim\nDrank (1):\n@odofinch",
        "Option B - @pimlark\nOption A - @odofinch\nFood - Pim\nWater - Odo",
        "B\tA\tAte\tDrank\nPim\tOdo\tPim\tOdo",
    ],
)
def test_replies_read_the_same_however_they_were_copied(day1, pasted):
    assert reading(day1, pasted) == BOTH


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        ("Didn't eat: Pim & Odo", {"Pim": "-ate", "Odo": "-ate"}),
        ("No water: Pim\nFled: Odo Finch", {"Pim": "-drank", "Odo": "-cornucopia"}),
        ("A: @pimlark @odofinch", {"Pim": "A", "Odo": "A"}),
        ("A: pimlark odofinch", {"Pim": "A", "Odo": "A"}),
        ("Pim, Odo and Juno ate", {"Pim": "ate", "Odo": "ate", "Juno": "ate"}),
        ("Pim and Odo: B", {"Pim": "B", "Odo": "B"}),
        ("Ate: Pim, Oddo", {"Pim": "ate", "Oddo": "ASK"}),
        ("Ate: Pim, not Odo", {"Pim": "ASK", "not Odo": "ASK"}),
        ("Ate yesterday: Pim, Odo", {}),
        ("Might eat: Pim, Odo", {"Pim": "ASK", "Odo": "ASK"}),
        ("Poisoned:\nPim\nOdo", {"Pim": "ASK", "Odo": "ASK"}),
        ("Ate:\nPim\nPoisoned:\nOdo", {"Pim": "ate", "Odo": "ASK"}),
        ("Ate:\nPim\nStill waiting\nOdo", {"Pim": "ate", "Still waiting": "ASK", "Odo": "ASK"}),
        ("Yesterday:\nPim: ate\nToday:\nOdo: ate", {"Pim": "ASK", "Odo": "ate"}),
        ("@pimlark @odofinch", {"Pim": "ASK", "Odo": "ASK"}),
        ("Pim\nOdo", {"Pim": "ASK", "Odo": "ASK"}),
    ],
)
def test_a_list_by_deed_says_no_more_than_it_says(day1, pasted, expected):
    assert reading(day1, pasted) == expected


@pytest.mark.parametrize("pasted", ["Ate: everyone except Pim", "Everyone ate but Pim"])
def test_everyone_means_the_living_apart_from_those_excepted(day1, pasted):
    day1.withdraw("Juno Vale")
    assert reading(day1, pasted) == dict.fromkeys(["Odo", "Tamsin", "Corvin", "Isolde"], "ate") | {
        "Pim": "-ate"
    }


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        ("Pim: A\nPim: no wait, B", {"Pim": "B"}),
        ("Pim: ate\nPim: jk", {"Pim": "ASK ASK"}),
        ("Pim: A\nPim: B methinks", {"Pim": "ASK ASK"}),
        ("Pim: attack Odo\nPim: actually attack Juno", {"Pim": "ASK asks to attack Juno Vale"}),
        ("Pim — 7:02 PM\nB\nfor tomorrow:\neat\ndrink", {"Pim": "B ASK ASK"}),
        ("Pim — 7:02 PM\nB\nOdo\nate", {"Pim": "B ASK"}),
        ("Pim — 7:02 PM\nB\nOdo: ate", {"Pim": "B ASK"}),
        ("Pim — 7:02 PM\nI ate at 7:30 PM", {"Pim": "ASK"}),
        ("Pim\nB\nmothlamp77\nA, ate", {"Pim": "B ASK ASK"}),
        ("Pim — 7:02 PM\nB\nI outwit @odofinch", {"Pim": "B ASK"}),
        ("Pim\nB\nI outwit @odofinch\nate", {"Pim": "B ASK ate"}),
        ("Pim\nB\nOdo ate", {"Pim": "B ASK"}),
        ("Pim: B\nPimm: A", {"Pim": "B", "Pimm": "ASK"}),
        ("Pim replied to Odo\nate\nB", {"Pim": "ASK B"}),
        ("Gamemaker — 7:00 PM\nA or B?\nPim — 7:02 PM\nB", {"Gamemaker": "ASK", "Pim": "B"}),
        ("B, ate", {"": "ASK"}),
    ],
)
def test_a_line_that_may_be_taken_back_or_be_anothers_is_asked_about(day1, pasted, expected):
    assert reading(day1, pasted) == expected


def test_a_line_under_an_unknown_name_is_offered_to_both(day1):
    *_, item = inbox(day1, "Pim — 7:02 PM\nB\nOdo\nate").items
    assert item.candidates == ["Pim Lark", "Odo Finch"]


@pytest.mark.parametrize(
    "pasted",
    [
        "Pim — Yesterday at 7:02 PM\nA, drank\nJuno — Yesterday at 7:09 PM\nA\n"
        "Pim — Today at 6:00 PM\nB, ate",
        "[03/04/2026, 19:02] Pim: A, drank\n[04/04/2026, 18:00] Pim: B, ate",
        "Day 1\nPim: A, drank\nDay 2\nPim: B, ate",
    ],
)
def test_messages_from_an_earlier_day_are_left_out(day2, pasted):
    assert reading(day2, pasted) == {"Pim": "B ate"}


def test_a_night_between_two_players_is_asked_about(day2):
    pasted = "[14/03/2026, 21:00] Pim: A\n[15/03/2026, 08:00] Odo: B"
    assert reading(day2, pasted) == {"Pim": "ASK", "Odo": "B"}
