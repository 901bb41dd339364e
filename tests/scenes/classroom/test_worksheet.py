import webbrowser

import pytest

from game.play.safes.campaign import doors
from game.scenes import routes
from tests.support import press, shows


@pytest.fixture
def sheet(launch, tmp_path):
    driver = launch(documents=tmp_path / "Documents")
    driver.open(routes.Worksheet())
    return driver


def test_a_teacher_saves_a_chapter_and_opens_it_to_print(hands, tmp_path):
    driver = hands.driver
    driver.open(routes.SafeWall())
    if driver.app.kiosk:
        assert "worksheet" not in driver.page.controls
        return
    hands.press("worksheet", "chapter-more", "save", "save")
    (path,) = driver.browsed
    page = path.read_text("utf-8")
    assert [door for door in range(1, 40) if f">Safe {door}<" in page] == list(doors(1))
    assert shows(driver, "Saved as")


def test_a_name_stays_text_and_an_earlier_sheet_is_kept(sheet, tmp_path):
    press(sheet, "save", "name")
    sheet.write("<script>&")
    press(sheet, "done", "save")
    pages = [path.read_text("utf-8") for path in sorted((tmp_path / "Documents").iterdir())]
    assert ["&lt;script&gt;&amp;" in page for page in pages] == [True, False]
    assert "<script" not in pages[0]


def test_a_folder_that_takes_no_file_is_named(sheet, tmp_path):
    (tmp_path / "Documents").write_text("a file")
    press(sheet, "save")
    assert "cannot be saved" in sheet.app.output.toast.text


def test_a_machine_with_no_browser_says_so(sheet, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda address: False)
    del sheet.app.nav.top.documents.open
    press(sheet, "save", "save")
    assert shows(sheet, "No web browser")
