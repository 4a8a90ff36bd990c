"""The panel's side of a parade, and of the portraits that players send."""

from tests.unit.look.pictures import plain


def test_a_parade_is_opened_pasted_and_won_on_the_sponsors_page(new, tab):
    season = new(4, start=False)
    season.edit_tribute("A", name="Rue")
    page = tab("sponsors").open("Parade or interview").press("Open the round")
    box, clear = "Paste this round's comments", "username,text\nann,I sponsor Rue\nann,sponsor Rue"
    page.fill("text_area", box, f"{clear}\nbob,I sponsor Ruee").run().press("Record and close")
    assert "Rue leads" in page.text
    assert "Already read: ann." in page.text
    assert season.sponsor_rounds()[0].open
    page.fill("text_area", box, f"{clear}\ncat,I sponsor Rue").run().press("Record and close")
    assert "With 2 sponsors, Rue won 3 approval points" in page.text
    page.press("Post the result")
    assert page.find("selectbox", "Posts for").value == "The parade, the result"
    season.start_day()
    assert "Parade or interview" not in [each.label for each in tab("sponsors").app.tabs]


def test_today_leads_to_the_portraits_that_wait(season, tab):
    for name in "ABC":
        season.player(name).send_portrait(plain("red"))
    assert "data:image" not in tab("tributes").text
    assert "Sent by A" in tab("today").press("3 portraits to approve").text
    tab("tributes").open("Portraits").press("Decline").press("Approve all 2")
    standing = [season.player(name).view()["portrait"]["status"] for name in "ABC"]
    assert standing == ["declined", "public", "public"]
