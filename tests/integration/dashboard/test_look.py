from gamemaker.common.look import Look
from tests.unit.look.pictures import dressed


def test_a_choice_waits_for_save_and_a_red_accent_is_explained(tab, season):
    page = tab("settings").open("Look").fill("radio", "Theme", "Nightlock").run()
    page.fill("toggle", "My own accent colour", True).run()
    page.fill("color_picker", "Accent colour", "#FF0000").run()
    assert "death is marked in white" in page.text
    page.fill("color_picker", "Accent colour", "#000000").run()
    assert "too dark to read" in page.text
    assert season.look == Look()
    page.press("Save the look")
    assert season.look == Look("Nightlock", "#000000")
    assert "Unsaved" not in page.text


def test_the_host_takes_another_seasons_look_and_removes_a_picture(tab, games, season):
    theirs = dressed(games.new_season("Last year"))
    games.broadcast.put_on_air(season.name)
    page = tab("settings").open("Look").press("Take its look").press("Remove the logo")
    assert season.look == Look()
    page.press("Save the look")
    assert season.look == Look(theirs.theme, theirs.accent, None, theirs.background)
