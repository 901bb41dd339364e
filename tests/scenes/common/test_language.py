import pytest

from game.scenes import routes
from game.system.languages import system_languages
from game.text.translation import Languages, translate
from tests.support import on, press, shows


def in_use():
    return translate.current().code


def test_the_system_leads_until_a_language_is_chosen_with_the_globe(launch):
    driver = launch(system_languages=("nl-NL", "fr-CA"))
    assert in_use() == "fr"
    press(driver, "language")
    assert shows(driver, "Русский", "日本語", "العربية")
    press(driver, "language-ja")
    assert (in_use(), on(driver, routes.Menu)) == ("ja", True)
    launch(system_languages=("fr",))
    assert in_use() == "ja"


def test_the_flag_holds_for_one_run(launch):
    press(launch(), "language", "language-de")
    launch(language="hi").app.profile.change(theme="light")
    assert in_use() == "hi"
    launch()
    assert in_use() == "de"


@pytest.mark.parametrize(
    ("name", "value", "code"),
    [("LC_ALL", "de_AT.UTF-8", "de"), ("LC_ALL", "uk_UA", "en"), ("LANGUAGE", "zh_TW:fr", "fr")],
)
def test_what_outranks_lang_silences_it(monkeypatch, name, value, code):
    monkeypatch.delenv("LANGUAGE", raising=False)
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    monkeypatch.setenv(name, value)
    assert Languages(system_languages()).best([]).code == code


def test_the_globe_gives_the_choice_back_to_the_system(launch):
    driver = launch(system_languages=("fr",), language="hi")
    press(driver, "language", "language-ja", "language", "system")
    assert in_use() == "fr"
    launch(system_languages=("es",))
    assert in_use() == "es"


def test_a_visitors_choice_ends_with_the_visit(kiosk):
    driver = kiosk(language="es", languages=("es", "ru"))
    assert in_use() == "es"
    press(driver, "wake")
    driver.open(routes.Language())
    assert {name for name in driver.page.controls if "language-" in name} == {
        *("language-es", "language-ru")
    }
    press(driver, "language-ru")
    assert in_use() == "ru"
    driver.until(lambda: on(driver, routes.Attract), frame=1)
    assert in_use() == "es"


def test_an_operator_rewords_the_game_and_a_bad_file_costs_only_itself(kiosk, tmp_path):
    good, bad = tmp_path / "good.po", tmp_path / "bad.po"
    good.write_text('msgid ""\nmsgstr "Language: en\\n"\nmsgid "Language"\nmsgstr "Tongue"\n')
    bad.write_text("msgid")
    press(driver := kiosk(translations=(bad, good)), "wake")
    driver.open(routes.Language())
    assert shows(driver, "Tongue")


def test_arabic_mirrors_the_board_but_not_the_code(launch, tmp_path):
    def places(language):
        driver = launch(tmp_path / language, mode="classic", language=language)
        driver.type_code("1234")
        return {name: control.rect.centerx for name, control in driver.page.controls.items()}

    english, arabic = places("en"), places("ar")
    assert english["slot-0"] < english["slot-3"] < english["check"]
    assert arabic["check"] < arabic["slot-0"] < arabic["slot-3"]
