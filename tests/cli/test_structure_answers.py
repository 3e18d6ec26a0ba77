"""On the command line, options answer what a screen would ask."""

import json

from kiosk.cli.main import main


def test_columns_lines_and_an_encoding_settle_a_file(tmp_path, capsys):
    file = tmp_path / "odd.csv"
    file.write_bytes("9;9;9\n10;20;10;Łódź\n20;40;10\n30;60;20\n40;80;20\n".encode("cp1250"))
    read = ["structure", "read", str(file), "--encoding", "windows-1250", "--start", "2"]
    assert main(read) == 1
    assert "--columns (now small,big,?,-)" in capsys.readouterr().err
    assert main([*read, "--columns", "small,big,minutes,name", "--end", "2", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["rows"] == [
        {"kind": "level", "minutes": 10, "small_blind": 10, "big_blind": 20, "ante": 0, "name": "Łódź"}
    ]
    assert found["warnings"][0] == 'Line 1: "9 9 9" was left out.'
    assert main([*read, "--columns", "small,large"]) == 2
    assert "A column can be small, big" in capsys.readouterr().err
