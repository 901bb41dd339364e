from game.input.labels import Named, Numbered
from game.text.buttons import button_cap, button_name


def test_every_button_has_a_name_and_a_cap_of_its_own():
    labels = [*Named, Numbered(5), Numbered(6), "X"]
    for words in (button_name, button_cap):
        assert len({words(label) for label in labels} - {""}) == len(labels)
        assert words(None) == ""
