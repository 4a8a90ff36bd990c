"""Chats as the apps copy them, and lists as hosts type them."""

import pytest

from tests.unit.inbox.arena import reading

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
        "Pim Lark — gestern um 22:36 Uhr\nB, ate\nOdo Finch — gestern um 22:40 Uhr\nA, drank",
        "Pim Lark — Aujourd’hui à 19h02\nB, ate\nOdo Finch — Aujourd’hui à 19h05\nA, drank",
        "Pim Lark [TRIB],  — 19.02\nB, ate\nOdo Finch [TRIB],  — 19.05\nA, drank",
        "3.5.2025 klo 19.02 - Pim: B, ate\n3.5.2025 klo 19.03 - Pim vaihtoi numeroa\n"
        "3.5.2025 klo 19.04 - Odo: <Media jätetty pois>\n3.5.2025 klo 19.05 - Odo: A, drank",
        "[03.05.25, 19:02:11] Pim: B, ate\n[03.05.25, 19:03:11] Pim: \u200eBild weggelassen\n"
        "[03.05.25, 19:05:00] Odo: A, drank",
        "2025. 5. 3. 오후 7:02 - Pim: B, ate\n2025. 5. 3. 오후 7:05 - Odo: A, drank",
        "[5/3/2025 7:02 PM] pimlark\nB, ate\n\n{Reactions}\n🅰️ (2)\n\n"
        "[5/3/2025 7:05 PM] odofinch (pinned)\nA, drank\n\n{Attachments}\nhttps://example.org/a",
        "pimlark's profile picture\npimlark\nB, ate\n2d1 likeReply\nodofinch\nA, drank\n1dReply",
        "Pim: B, a\x00te\nOdo: A, \x1bdrank",
        '[{"author": {"name": "pimlark"}, "timestamp": "2025-05-03T19:02Z", "content": "B, ate"},'
        '{"author": {"name": "pimlark"}, "type": "ChannelPinnedMessage", "content": "Pinned."},'
        '{"author": {"name": "odofinch"}, "content": "A, drank \\u00f0\\u009f\\u0098\\u0080"}]',
        '{"messages": [{"from": "Pim Lark", "date": "2025-05-03T19:02:00", "text": ["B, ", '
        '{"type": "bold", "text": "ate"}]}, {"from": "Odo", "text": "A drank"}]}',
        'Date;Sender;Message\n2025-05-03 19:02;Pim;"B\nate"\n2025-05-03 19:05;Odo;A, drank',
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
        ("Ate: Pim, not Odo", {"Ate": "ASK"}),
        ("Ate yesterday: Pim, Odo", {"Pim": "ASK", "Odo": "ASK"}),
        ("Ate: everyone except Pim", {"Ate": "ASK"}),
        ("Might eat: Pim, Odo", {"Pim": "ASK", "Odo": "ASK"}),
        ("Poisoned:\nPim\nOdo", {"Pim": "ASK", "Odo": "ASK"}),
        ("Ate:\nPim\nPoisoned:\nOdo", {"Pim": "ate", "Odo": "ASK"}),
        ("Ate:\nPim\nStill waiting\nOdo", {"Pim": "ate", "": "ASK", "Odo": "ASK"}),
        ("Yesterday:\nPim: ate\nToday:\nOdo: ate", {"Pim": "ASK", "Odo": "ate"}),
        ("@pimlark @odofinch", {"Pim": "ASK", "Odo": "ASK"}),
        ("Pim\nOdo", {"Pim": "ASK", "Odo": "ASK"}),
    ],
)
def test_a_list_by_deed_says_no_more_than_it_says(day1, pasted, expected):
    assert reading(day1, pasted) == expected


@pytest.mark.parametrize(
    ("pasted", "expected"),
    [
        ("Pim: A\nPim: B", {"Pim": "B"}),
        ("Pim: ate\nPim: thanks!\nPim: ❤️", {"Pim": "ate"}),
        ("Pim: ate\nPim: jk", {"Pim": "ASK ASK"}),
        ("Pim: lol\nPim: ate", {"Pim": "ASK ate"}),
        ("Pim: buy food\nOdo: B\nPim: hold that", {"Pim": "ASK ASK", "Odo": "B"}),
        ("Pim: ate\nPim: 🏔️", {"Pim": "ASK ASK"}),
        ("Pim — 7:02 PM\nB\nfor tomorrow:\neat\ndrink", {"Pim": "ASK ASK"}),
        ("Pim — 7:02 PM\nmy sister said\nB", {"Pim": "ASK"}),
        ("Pim — 7:02 PM\nB\nOdo\nate", {"Pim": "ASK ASK"}),
        ("Pim — 7:02 PM\nB\nOdo: ate", {"Pim": "ASK ASK"}),
        ("Pim — 7:02 PM\nB\n[7:05 PM] Odo: ate", {"Pim": "ASK ASK"}),
        ("Pim — 7:02 PM\nI ate at 7:30 PM", {"Pim": "ASK"}),
        ("Pim — ate at 7:30", {"Pim": "ASK"}),
        ("Pim — 7:02 PM\nB\nBram :3 — 7:32 PM\nA, ate", {"Pim": "B", "Bram :3": "ASK"}),
        ("Pim\nB\nmothlamp77\nA, ate", {"Pim": "B", "mothlamp77": "ASK"}),
        ("Pim\nB\nHost\nA, ate", {"Pim": "ASK ASK"}),
        ("Pim\nB\nOdo ate", {"Pim": "ASK ASK"}),
        ("Pim: B\nOdo ate", {"Pim": "B", "Odo": "ASK"}),
        ("Pim: B\nPimm: A", {"Pim": "B", "Pimm": "ASK"}),
        ("Pim replied to Odo\nate\nB", {"Pim": "ASK"}),
        ("Gamemaker — 7:00 PM\nA or B?\nPim — 7:02 PM\nB", {"Gamemaker": "ASK", "Pim": "B"}),
        ("B, ate", {"": "ASK"}),
        ("Pim: don't\nPim: buy water", {"Pim": "ASK ASK"}),
        ("Pim: Odo should\nPim: eat", {"Pim": "ASK ASK"}),
        ("Pim\nOdo\nate", {"Pim": "ASK", "Odo": "ate"}),
        ("Pim — 7:02 PM\nA\n[7:03 PM]\nB (modifié)", {"Pim": "B"}),
        ('[{"from": "Pim", "forwarded_from": "Odo", "text": "A"}]', {"Pim": "ASK"}),
        ('[{"from": "Pim", "text": [{"type": "strikethrough", "text": "A"}]}]', {"Pim": "ASK"}),
    ],
)
def test_a_line_that_may_be_taken_back_or_be_anothers_is_asked_about(day1, pasted, expected):
    assert reading(day1, pasted) == expected


@pytest.mark.parametrize(
    "pasted",
    [
        "Pim — Today at 7:09 PM\nB\nPim — Today at 11:02 AM\nA",
        "pimlark\nB\n2mReply\npimlark\nA\n10m1 likeReply",
        "pimlark\n2m\nB\nReply\npimlark\n10m\nA\nReply",
        "Pim\nJan 02, 2026 12:20 pm\nB\nPim\nJan 02, 2026 12:10 pm\nA",
        "[19:09] Pim: B\n[19:02] Pim: A",
        "[23:58] Pim: A\n[00:02] Pim: B",
        "13/03/2026 19.09 - Pim: B\n13/03/2026 09.02 - Pim: A",
        "Pim\nB\nMar 14, 2026 7:09 pm\nPim\nA\nMar 14, 2026 7:02 pm",
        "Time,Name,Answer\n1/2/2026 00:10,Pim,B\n31/1/2026 23:50,Pim,A",
        "Time,Name,Answer\n1/2/2026 9:10,Pim,B\n1/2/2026 9:10,Pim,A\n1/2/2026 9:00,Pim,A",
        "Time,Name,Answer\n2026/01/02 1:10:00 PM GMT+5:30,Pim,A\n2026/01/02 9:00:00 AM GMT,Pim,B",
    ],
)
def test_the_stamp_decides_which_message_is_later(day1, pasted):
    assert reading(day1, pasted) == {"Pim": "B"}


def test_an_older_message_in_a_later_paste_changes_nothing(day1):
    day1.import_replies("Pim — Today at 7:09 PM\nB".encode())
    day1.import_replies("Pim — Today at 7:02 PM\nA, ate".encode())
    assert (day1.tribute("Pim Lark").answer, day1.tribute("Pim Lark").ate) == ("B", True)


@pytest.mark.parametrize(
    "pasted",
    [
        "Pim — Yesterday at 7:02 PM\nA, drank\nJuno — Yesterday at 7:09 PM\nA\n"
        "Pim — Today at 6:00 PM\nB, ate",
        "[03/04/2026, 19:02] Pim: A, drank\n[04/04/2026, 18:00] Pim: B, ate",
        "Pim — gestern um 09:02 Uhr\nA, drank\nPim — 18:00\nB, ate",
        "Day 1\nPim: A, drank\nDay 2\nPim: B, ate",
    ],
)
def test_messages_from_an_earlier_day_are_left_out(day2, pasted):
    assert reading(day2, pasted) == {"Pim": "B ate"}


def test_a_night_between_two_players_is_asked_about(day2):
    pasted = "[14/03/2026, 21:00] Pim: A\n[15/03/2026, 08:00] Odo: B"
    assert reading(day2, pasted) == {"Pim": "ASK", "Odo": "B"}


def test_a_day_in_words_that_we_do_not_know_is_asked_about(day2):
    assert reading(day2, "Pim — vakar 21:00\nA\nOdo — 08:00\nB") == {"Pim": "ASK", "Odo": "B"}


@pytest.mark.parametrize("pasted", ["Odo — Yesterday at 11:59 PM\nA", "odofinch\nA\n2wReply"])
def test_a_message_from_before_the_day_began_is_asked_about_even_alone(day2, pasted):
    assert reading(day2, pasted) == {"Odo": "ASK"}


def test_a_message_that_was_edited_after_it_was_recorded_is_asked_about(day1):
    day1.add_sponsors("Pim Lark", 20)
    day1.import_replies("Pim — 7:02 PM\nbuy water (edited)".encode())
    assert "ASK" not in reading(day1, "Pim — 7:02 PM\nbuy water (edited)")["Pim"]
    assert reading(day1, "Pim — 7:02 PM\nbuy 2 water (edited)") == {"Pim": "ASK"}


def test_the_heading_of_an_instagram_conversation_is_no_message(day1):
    chat = "Pim Lark\npimlark · Instagram\nView profile\nYou sent\nWhich way?\npimlark\nB\nSeen"
    assert reading(day1, chat) == {"Pim": "B"}
