import pytest

from game.cli import main
from game.text.translation import Languages, po
from scripts.harness.pseudo import escaped, pseudo_language


def test_po_file_prints_the_language(capsys, tmp_path):
    assert main(["po-file", "--language", "PT_br"]) == 0
    path = tmp_path / "own.po"
    path.write_text(capsys.readouterr().out, "utf-8")
    assert ("janeiro",) in [entry.forms for entry in po.read(path)]


@pytest.mark.parametrize("command", [[], ["history"]])
def test_an_unknown_language_gets_the_choices(capsys, command):
    assert main([*command, "--language", "xx"]) == 2
    assert "zh-Hans" in capsys.readouterr().err


def test_check_config_names_what_cannot_be_read_or_drawn(capsys, tmp_path):
    header = 'msgid ""\nmsgstr "Language: de\\n"\n'
    (tmp_path / "bad.po").write_text(f'{header}msgid "Back\n')
    (tmp_path / "stale.po").write_text(f'{header}\nmsgid "No such words"\nmsgstr "Nein"\n')
    settings = 'title = "Музей ก"\nlanguages = ["de", "xx"]\ntranslations = ["bad.po", "stale.po"]'
    (tmp_path / "kiosk.toml").write_text(settings, "utf-8")
    main(["check-config", str(tmp_path / "kiosk.toml")])
    warnings = capsys.readouterr().err
    for part in ("bad.po, line 3", "stale.po, line 4", "cannot be xx", "U+0E01 THAI CHARACTER KO"):
        assert part in warnings


@pytest.mark.parametrize(
    "command",
    [
        "analyze --variant digits 1234=1,1",
        "explain --variant classic 1122=0,0 3344=1,0",
        "review --variant classic --secret 3632 1111 3456 3631 3622 3332 3632",
    ],
)
def test_text_commands_answer_wholly_in_the_language_asked_for(capsys, monkeypatch, command):
    monkeypatch.setattr(Languages, "get", lambda self, code: pseudo_language())
    assert main([*command.split(), "--language", "de"]) == 0
    assert escaped(capsys.readouterr().out) == []
    assert main(command.split()) == 0
    assert escaped(capsys.readouterr().out)
