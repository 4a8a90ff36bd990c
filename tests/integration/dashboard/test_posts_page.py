def test_the_page_opens_on_the_set_that_is_due_and_leads_to_the_hosts_own(tab, season):
    page = tab("posts")
    assert page.find("selectbox", "Posts for").value == "Day 1, morning"
    page.press("Write your own")
    assert "Type some words" in page.text
    page.fill("text_area", "Words", "a\n" * 13).run()
    assert "Join some, to make 12" in page.text


def test_hashtags_are_saved_for_the_season_and_a_refusal_keeps_what_was_typed(tab, season):
    page, label = tab("posts"), "The season's hashtags, up to 5"
    page.fill("text_input", label, "a b c d e f").press("Save hashtags and tags")
    assert "Take 1 out" in page.text
    assert page.find("text_input", label).value == "a b c d e f"
    page.fill("text_input", label, "games").fill("toggle", "Tag players in captions", True)
    page.press("Save hashtags and tags")
    liked = season._journal.store.preferences.get(season.id)
    assert (liked.hashtags, liked.tag_players) == (("#games",), True)
    assert page.find("text_input", label).value == "#games"


def test_a_season_with_no_tributes_says_what_to_do_first(tab, games):
    games.new_season("Empty")
    page = tab("posts")
    assert page.find("selectbox", "Posts for").value == "The announcement"
    assert "add your tributes first" in page.text
    assert (
        "Add your tributes first" in page.fill("selectbox", "Posts for", "The reaping").run().text
    )
