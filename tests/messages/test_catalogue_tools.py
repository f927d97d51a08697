"""Extracting messages, checking translations, and the pseudo-language."""

import pytest
from babel.messages import Catalog

from app.web.pseudo_language import pseudo_text
from tools.messages.__main__ import find_problems
from tools.messages.check import translation_problems
from tools.messages.javascript import javascript_messages


def test_calls_are_found_within_calls_and_template_strings_with_their_comments():
    source = """
        // Translators: {name} is
        // a player.
        /** @param {string} name */
        const won = (name) =>
          gettext("{name} wins {prize}", { name, prize: pgettext("award", "the cup") });
        const left = `${npgettext("deck", "{count} card", '{count} "cards"', deck.length)}!`;
    """
    found = [(m.context, m.id, m.auto_comments) for m in javascript_messages(source, "a.js")]
    assert found == [
        (None, "{name} wins {prize}", ["{name} is a player."]),
        ("award", "the cup", []),
        ("deck", ("{count} card", '{count} "cards"'), []),
    ]


@pytest.mark.parametrize("call", ["gettext(text)", "gettext(`${a}`)", 'ngettext("a", many, 2)'])
def test_a_message_that_is_not_a_literal_is_refused_with_its_place(call):
    with pytest.raises(ValueError, match=r"a\.js:2"):
        list(javascript_messages(f"\n{call};", "a.js"))


def problems(message_id, string, path="static/a.js", flags=()):
    template, translation = Catalog(), Catalog(locale="de")
    template.add(message_id, locations=[(path, 0)])
    translation.add(message_id, string, flags=flags)
    return " ".join(translation_problems(translation, template))


CARDS = ("{name}: {count} card", "{name}: {count} cards")
HTML = "templates/a.html"


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (("{name} wins", ""), "missing"),
        (("{name} wins", "{name} gewinnt", HTML, ["fuzzy"]), "fuzzy"),
        (("{name} wins", "Gewonnen"), "arguments"),
        (("{name} wins", "{name} gewinnt {preis}"), "arguments"),
        ((CARDS, ("{name}: eine Karte", "{count} Karten")), "arguments"),
        ((CARDS, ("{name}: eine Karte",)), "plural forms"),
        (("Rules of %(game)s", "Regeln von %(spiel)s", HTML), "arguments"),
        (("<b>Go</b>", "<b>Los", HTML), "markup"),
        (("Go", '"Los"', HTML), "quotation mark"),
        (("Half", "50 %", HTML), "percent"),
    ],
)
def test_a_faulty_translation_is_reported(arguments, problem):
    assert problem in problems(*arguments)


def test_a_plural_form_may_spell_out_its_number():
    assert not problems(CARDS, ("{name}: eine Karte", "{name}: {count} Karten"))


def test_a_catalogue_that_is_out_of_date_is_reported():
    assert "out of date" in find_problems(Catalog())[0]


def test_the_pseudo_language_is_accented_and_longer_but_keeps_placeholders_and_markup():
    assert pseudo_text("Start over") == "Šţááŕţţ óṽṽéŕŕ"
    assert pseudo_text('<a href="x">{name}</a> %(n)s 5%%') == '<a href="x">{name}</a> %(n)s 5%%'
