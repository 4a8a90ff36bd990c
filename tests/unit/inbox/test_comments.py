"""Fans' comments, as copied from a thread."""

import pytest

from tests.unit.inbox.arena import inbox

COMMENTS = [("fan.one", "I sponsor Pim"), ("sarah", "odo"), ("x_9", "@pimlark 💛")]


def thread(*comments, form="{0}'s profile picture\n{0}\n{1}\n2d1 likeReply"):
    return "\n".join(form.format(*each) for each in comments).encode()


def sponsors(season):
    return {each.name.split()[0]: each.sponsors for each in season.tributes() if each.sponsors}


def tomorrow(season):
    season.quiet_day("Nothing happens")
    season.start_day()


@pytest.mark.parametrize(
    "form",
    [
        "{0}'s profile picture\n{0}\n{1}\n2d1 likeReply",
        "{0}\n{1}\n164wReply\nHide all replies",
        "{0}\nVerified\n{1}\nEdited · 5w\n1,204 likes\nReply\nSee translation\nLoad more comments",
        "{0}'s profile picture\n{0}\n \n3h\n{1}\n2 likes\nReply\nView all 2 replies",
        "{0}  3h\n{1}\nReply",
        "{0}Verified {1}2d3 likesReply",
        "{0}\n{1}\n5m",
        "{0}\n{1}",
        "@{0} {1}",
        "{0}: {1}",
        "{0} — Today at 7:02 PM\n{1}",
    ],
)
@pytest.mark.parametrize("command", ["import_comments", "import_tally"])
def test_a_thread_reads_the_same_however_it_was_copied(day1, form, command):
    found = getattr(day1, command)(thread(*COMMENTS, form=form))
    assert (sponsors(day1), found.unmatched) == ({"Pim": 2, "Odo": 1}, [])
    assert [each.source.lstrip("@") for each in found.recorded] == ["fan.one", "sarah", "x_9"]


def test_an_exported_table_of_comments_is_a_thread(day1):
    day1.import_comments(b"username,text\nfan1,Pim\nfan2,sponsoring Pim")
    assert sponsors(day1) == {"Pim": 2}


def test_the_same_words_from_many_fans_all_count(day1):
    pasted = thread(*((f"fan{n}", "I sponsor Pim") for n in range(120)))
    assert inbox(day1, pasted).paste.kind == "comments"
    day1.import_comments(pasted)
    assert sponsors(day1) == {"Pim": 120}


@pytest.mark.parametrize(
    "words",
    [
        *("PIM!!!", "Pim Lark 🔥🔥", "#pim", "sponsor: pim pls", "I'd like to sponsor Pim today"),
        *("my sponsor goes to @pimlark", "I sponsor Pim 50", "Pim x10", "100 sponsors for Pim"),
        *("+1 Pim", "Pim Pim Pim", "supporting Pim ✅"),
    ],
)
def test_a_name_with_sponsoring_words_is_one_sponsor_whatever_its_number(day1, words):
    day1.import_comments(thread(("fan", words)))
    assert sponsors(day1) == {"Pim": 1}


@pytest.mark.parametrize(
    ("words", "suggested"),
    [
        ("go Pim you got this", True),
        ("Pim and Odo", False),
        ("anyone but Pim lol", False),
        ("I sponsor Pimm", True),
        ("#teampim", True),
        ("I don't sponsor Pim", False),
        ("should I sponsor Pim?", False),
        ("Pim 👎", False),
        ("Pim better die lol", False),
        ("booo Pim is the worst", False),
        ("love this season", False),
    ],
)
def test_any_other_comment_adds_nothing_by_itself(day1, words, suggested):
    (item,) = inbox(day1, thread(("fan", words)), kind="comments").items
    assert (item.waits, item.gained, bool(item.message.gain)) == (True, None, suggested)


def test_a_tribute_may_have_the_name_of_a_sponsoring_word(day1):
    day1.edit_tribute("Odo Finch", name="Will")
    day1.import_comments(thread(("one", "I will sponsor Pim"), ("two", "I will sponsor Will")))
    assert sponsors(day1) == {"Pim": 1, "Will": 1}


@pytest.mark.parametrize(("limit", "expected"), [(1, {"Pim": 1}), (2, {"Pim": 1, "Odo": 1})])
def test_only_a_fans_first_comments_of_a_day_count(day1, limit, expected):
    day1.amend_rules({"sponsors_per_fan": limit})
    day1.import_comments(thread(("fan", "Pim")))
    found = day1.import_comments(thread(("Fan", "Odo"), ("fan", "Juno")))
    assert sponsors(day1) == expected
    assert found.notes[0].startswith(f"Left out, since a fan has {limit} sponsor")


def test_nobody_sponsors_themself_or_the_fallen_and_neither_uses_up_their_turn(day1):
    day1.withdraw("Juno Vale")
    found = day1.import_comments(thread(*(("pimlark", name) for name in ("Pim", "Juno", "Odo"))))
    assert sponsors(day1) == {"Odo": 1}
    assert found.notes == ["Nobody sponsors themself: pimlark."]
    assert "names Juno Vale, who has left the Games" in str(found.unmatched[0])


def test_a_comment_never_counts_twice_until_the_host_says_it_is_a_new_post(day1):
    old = [("fan", "Pim"), ("fan", "Odo")]
    day1.import_comments(thread(*old))
    tomorrow(day1)
    day1.import_comments(thread(*old, ("other", "Pim"), form="{0}\n{1}\n3d2 likesReply"))
    assert sponsors(day1) == {"Pim": 2}
    for _ in range(2):
        day1.import_comments(thread(*old), new_post=True)
        assert sponsors(day1) == {"Pim": 3}


def test_a_thread_after_the_last_spin_and_again_next_morning_counts_once(day1):
    day1.quiet_day("Nothing happens")
    day1.import_comments(thread(("fan", "Pim")), new_post=True)
    day1.start_day()
    day1.import_comments(thread(("fan", "Pim"), ("fan", "Odo")), new_post=True)
    assert sponsors(day1) == {"Pim": 1}


def test_a_thread_is_previewed_undone_and_kept_without_its_handles(games, day1, tmp_path):
    preview = day1.import_comments(thread(*COMMENTS), preview=True)
    assert sponsors(day1) == {}
    assert day1.import_comments(thread(*COMMENTS)) == preview
    day1.undo()
    assert day1.import_comments(thread(*COMMENTS)) == preview
    day1.quiet_day("Nothing happens")
    day1.import_comments(thread(("late.fan", "Odo")))
    day1.export(path := tmp_path / "season.json")
    assert "fan.one" not in path.read_text("utf-8")
    assert not games.import_season(path, "Copy").import_comments(thread(*COMMENTS)).recorded
