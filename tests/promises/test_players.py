"""What programs may rely on of a player's side."""

from gamemaker_dashboard.web.player.player_links import PlayerLinks
from gamemaker_dashboard.web.player.routes import Links
from tests.arena import hurt
from tests.promises.surface import command_line


def test_the_players_routes_and_flags_are_still_there(games):
    routes = {(each.path, *each.methods - {"HEAD"}) for each in Links(PlayerLinks(games)).routes()}
    assert routes >= {("/p/{key}", "GET"), ("/p/{key}/state", "GET"), ("/p/{key}/orders", "POST")}
    assert {"--player-host", "--player-port"} <= set(command_line())


def test_a_players_view_keeps_its_documented_keys(season):
    season.give("A", "food")
    season.player("A").send([{"do": "report", "drank": True}], day=1, id="any text")
    hurt(season)
    season.lock_deaths()
    view = season.player("A").view()
    assert view.keys() >= {"version", "season", "day", "name", "open", "why_closed", "deadline"}
    assert view.keys() >= {"left", "living", "sponsors", "allies", "table"}
    assert view["pack"][0].keys() >= {"item", "uses"}
    assert view["wheel"].keys() >= {"day", "entries", "lines"}
