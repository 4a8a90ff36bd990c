import subprocess
import sys

import gamemaker as gm
from gamemaker_dashboard.cli import main


def test_every_reader_takes_an_encoding(games):
    roster = "Łucja\nPaweł".encode("cp1250")
    assert list(gm.read_roster(roster, encoding="cp1250")["name"]) == ["Łucja", "Paweł"]
    season = games.new_season("Games", roster, encoding="cp1250")
    season.add_tributes("Michał".encode("cp1250"), encoding="cp1250")
    assert [each.name for each in season.tributes()] == ["Łucja", "Paweł", "Michał"]
    for tribute in season.tributes():
        season.edit_tribute(tribute.name, training_score=7)
    season.start_day()
    replies = season.import_replies("Michał: ate".encode("cp1250"), encoding="cp1250")
    tally = season.import_tally("Michał 5".encode("cp1250"), encoding="cp1250")
    assert replies.recorded[0].tribute == tally.recorded[0].tribute == "Michał"


def test_the_command_line_takes_an_encoding(tmp_path, capsys):
    (tmp_path / "cast.csv").write_text("François", "mac_roman")
    main(["roster", str(tmp_path / "cast.csv"), "--encoding", "mac_roman"])
    assert "François" in capsys.readouterr().out


def test_starting_up_does_not_load_the_detector():
    script = (
        "import sys, gamemaker_dashboard.cli, gamemaker.files.decks as decks;"
        "decks.read_deck(); assert 'chardet' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
