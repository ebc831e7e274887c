import subprocess
import sys

import pytest

from whowrote.ingest import read_files, read_text

ENGLISH = "“It’s naïve—quite,” she said. “Is it?” He said “no” and “why”?\nThe café… was shut."
TEXTS = {
    "en": ENGLISH,
    "fr": "L’été à la mer était déjà fini, et sa sœur « rêvait ».",
    "de": "Über die Straße gingen zwölf Männer.",
    "ru": "Утром мы пошли на реку.",
    "pl": "Zażółć gęślą jaźń.",
}


def cleaned(text):
    return read_text(text).text


@pytest.mark.parametrize("encoding", ["latin-1", "cp1252", "mac_roman", "cp437"])
@pytest.mark.parametrize("language", ["en", "fr", "de"])
def test_utf8_that_was_read_in_another_encoding_is_mended(language, encoding):
    assert cleaned(TEXTS[language].encode().decode(encoding, "replace")) == cleaned(TEXTS[language])


@pytest.mark.parametrize(("language", "encoding"), [("ru", "cp1251"), ("ru", "cp1252"), ("pl", "cp1252")])
def test_other_alphabets_are_mended(language, encoding):
    assert cleaned(TEXTS[language].encode().decode(encoding)) == TEXTS[language]


@pytest.mark.parametrize("stand_in", ["", "?", "\ufffd"])
def test_bytes_that_windows_has_no_character_for_may_be_lost(stand_in):
    garbled = ENGLISH.encode().decode("cp1252", "replace").replace("\ufffd", stand_in)
    assert cleaned(garbled) == cleaned(ENGLISH)


def test_a_lost_letter_is_marked_and_the_rest_mended():
    garbled = "Утром мы тут пошли на мост к реке.".encode().decode("cp1252", "ignore")
    assert cleaned(garbled) == "Утром мы тут пошли на мо\ufffdт к реке."


@pytest.mark.parametrize(
    ("garbled", "text"),
    [
        ("Äpfel im cafÃ©, naïve", "Äpfel im café, naïve"),
        ("itÃ¢â‚¬â„¢s", "it's"),
        ('yesâ€"no', "yes—no"),
        ("don\x92t \x93go\x94", 'don\'t "go"'),
    ],
)
def test_mixed_and_repeated_garbling(garbled, text):
    assert cleaned(garbled) == text


def test_files_and_strings_say_what_was_mended_and_keep_their_source():
    reading = read_files([("a.txt", "A cafÃ© or cafÃ© or cafÃ©".encode())])
    for document in (reading.documents[0], read_text("A cafÃ© ago")):
        assert [removal.message for removal in document.removed] == ["Garbled letters, now mended (cafÃ© is café)"]
        assert "Ã" in document.source
    assert reading.skipped == ()


def test_sound_text_does_not_import_the_library():
    sound = [*TEXTS.values(), "SÃO JOÃO, âme, « été »… „Äpfel“ ÅÄÖ” СССР, РОССИЯ, Γάμος, √2, café”—"]
    code = f"import sys, whowrote; [*map(whowrote.read_text, {sound!a})]; print('ftfy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
