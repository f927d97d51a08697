"""A small Ukrainian catalogue, for tests of a language with three plural forms."""

from contextlib import contextmanager
from unittest.mock import patch

from app.web import languages, rendering

UKRAINIAN = """
msgid ""
msgstr ""
"Language: uk\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

#: templates/home.html
msgid "Create a room"
msgstr "Створити кімнату"

#: templates/home.html
#, fuzzy
msgid "Replays"
msgstr "Повтори"

#: engines
msgid "Black Friday"
msgstr "Чорна п’ятниця"

#: static/table/timer.js
msgid "{count} second left."
msgid_plural "{count} seconds left."
msgstr[0] "Лишилася {count} секунда."
msgstr[1] "Лишилося {count} секунди."
msgstr[2] "Лишилося {count} секунд."

#: static/lib/i18n.js
msgctxt "ordinal: other"
msgid "{place}th"
msgstr "{place}-е"

#: static/lib/i18n.js
msgctxt "ordinal: few"
msgid "{place}rd"
msgstr "{place}-є"
"""  # noqa: RUF001


def forget_catalogues():
    languages.languages.cache_clear()
    languages.catalogue_of.cache_clear()
    languages.translations.cache_clear()
    languages.browser_module.cache_clear()
    rendering._environment.cache_clear()


@contextmanager
def ukrainian_installed(folder):
    """Within it, this process serves this small catalogue as its only other language."""
    (folder / "uk.po").write_text(UKRAINIAN, "utf-8")
    forget_catalogues()
    with patch.object(languages, "TRANSLATIONS", folder):
        yield
    forget_catalogues()
