"""The parts of make_languages: finding messages, locale data, and writing catalogues."""
