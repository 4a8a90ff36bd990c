from tests.arena import hurt, kill


def test_the_host_takes_another_line_writes_their_own_and_turns_the_story_off(tab, season):
    hurt(season)
    first = season.tales()[0].line
    spin = tab("spin").open("Story").press("Another line")
    assert season.tales()[0].line != first
    spin.fill("text_input", "Or write your own", "{name} <b>slips</b>.").run().press("Use mine")
    assert "H &lt;b&gt;slips&lt;/b&gt;." in spin.text
    spin.press("Turn the story off")
    assert not season.story_on
    spin.press("Turn the story on")
    assert season.tales()[0].line == "H <b>slips</b>."


def test_the_host_lets_the_story_invent_killers_and_takes_that_back(tab, season):
    spin = tab("spin").open("Story").press("Invent killers")
    assert season.invents_killers
    season.bring_lines(b"{killer} outwits {name}.\n{killer} outruns {name}.")
    hurt(season)
    kill(season, "A", "B")
    spin.run().open("Story").press("Name only real killers")
    assert "The story has 2 untrue lines." in spin.text
    offers = [each.offer for each in season.untrue_lines()]
    spin.press("Replace all 2")
    assert [each.line for each in season.tales()[1:]] == offers
    assert "untrue" not in spin.text


def test_history_offers_a_line_for_one_that_a_correction_made_untrue(tab, season):
    season.report("A", cornucopia=True)
    season.bring_lines(b"[cornucopia]\n{name} runs in.")
    hurt(season)
    kill(season, "A", "B")
    with season.correction(1, "It was misread"):
        season.report("A", cornucopia=False)
    (untrue,) = season.untrue_lines()
    history = tab("history")
    assert "A did not fall at the Cornucopia" in history.text
    history.press("Use this line")
    assert season.tribute("A").left.story == untrue.offer
    assert "untrue" not in history.text
