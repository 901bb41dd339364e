from game.cli import main


def check(tmp_path, capsys, text):
    path = tmp_path / "kiosk.toml"
    path.write_text(text, encoding="utf-8")
    return main(["check-config", str(path)]), *capsys.readouterr()


def test_it_prints_the_effective_settings_with_the_pin_masked(tmp_path, capsys):
    status, out, err = check(tmp_path, capsys, 'pin = 987654\nVolume = "5"\ntitle = "Café"')
    assert (status, err) == (0, "")
    assert {'pin = "****"', "volume = 5", 'title = "Café"', "idle_game = 120"} < {*out.split("\n")}
    assert "987654" not in out


def test_what_it_prints_is_a_settings_file_that_says_there_is_no_pin(tmp_path, capsys):
    _, out, _ = check(tmp_path, capsys, "names = no\nblocked_words = abc")
    assert "No pin is set" in out
    assert check(tmp_path, capsys, out) == (0, out, "")


def test_a_typo_is_one_line_on_standard_error(tmp_path, capsys):
    status, out, err = check(tmp_path, capsys, "\ntheem = 'dark'")
    assert (status, out) == (2, "")
    assert err.endswith("kiosk.toml, line 2: unknown key 'theem'; the nearest is theme\n")
    assert err.count("\n") == 1


def test_every_error_has_a_line_and_so_has_every_warning(tmp_path, capsys):
    status, out, err = check(tmp_path, capsys, 'volume = 200\ntitle = "a\nlogo = "no.png"\nx = 1')
    assert (status, out) == (2, "")
    assert [line.split(": ")[1].partition(", ")[2] for line in err.splitlines()] == [
        *("line 1", "line 2", "line 4"),
        "",
    ]


def test_a_missing_logo_and_a_dim_colour_are_named_but_are_no_errors(tmp_path, capsys):
    status, out, err = check(tmp_path, capsys, 'logo = "no.png"\naccent = "#123"')
    logo, accent = err.splitlines()
    assert (status, "no.png" in logo, "#112233" in accent) == (0, True, True)
    assert "volume = 70" in out


def test_mistakes_in_a_languages_words_and_the_pages_picture_are_named(tmp_path, capsys):
    mistakes = {
        "titel_de = 'Museum'": "line 2: unknown key 'titel_de'; the nearest is title",
        f"page_title_de = '{'x' * 25}'": "line 3: page_title_de must be at most 24 characters",
        "logo_de = 'a.png'": "line 4: unknown key 'logo_de'",
        "title_german = 'Museum'": "title_german is never shown; end it with one of _en, _de",
        "title_fr = 'Musée'": "title_fr is never shown",
        "sponsor_de = 'ก'": "sponsor_de has a character that the game cannot draw",
        "page_picture = 'no.png'": "page_picture is not shown",
    }
    status, _, err = check(tmp_path, capsys, "\n".join(["languages = 'en de'", *mistakes]))
    assert (status, err.count("\n")) == (2, len(mistakes))
    assert [words for words in mistakes.values() if words not in err] == []
