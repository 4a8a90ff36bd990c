def test_a_handle_that_was_corrected_after_the_reaping_outlasts_its_overruling(games):
    season = games.new_season("Corrected")
    season.sign_up("Rue", "@rue")
    season.sign_up("Fox", "@fxo")
    season.reap(2)
    season.edit_tribute("Fox", handle="@fox")
    season.overrule("The stream was down")
    assert [each.handle for each in season.applicants()] == ["@rue", "@fox"]
