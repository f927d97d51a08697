import pytest

from app.refusal import Refusal
from app.rooms.codes import ALPHABET, CODE_LENGTH, new_code, read_code
from app.rooms.text import clean_name, name_key

FAMILY = "👨‍👩‍👧‍👦"


@pytest.mark.parametrize("name", ["李小龍", "محمد", "Zoë", "नमस्ते", "می\u200cرود", "❤️", FAMILY * 20])
def test_names_in_any_script_stay_as_they_are(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann \n\t Lee ", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAnn\x00", "Ann"),
        ("A \u200b B", "A B"),
        ("x" + "\u0336" * 50, "x" + "\u0336" * 4),
    ],
)
def test_names_are_normalised(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize("name", ["", " ", "\u200b", "\u2800", "\u3164", "\u0301", "\u2060\u00ad"])
def test_invisible_names_are_refused(name):
    with pytest.raises(Refusal, match=r"empty|visible"):
        clean_name(name)


@pytest.mark.parametrize("twin", ["ANN LEE", "annlee", "\uff21nn Lee", "Ann\u200d Lee"])
def test_names_that_differ_by_case_spacing_or_width_are_the_same(twin):
    assert name_key(twin) == name_key("Ann Lee") != name_key("Anne Lee")


@pytest.mark.parametrize(
    "typed",
    [
        "acd efg 346",
        " ACD-EFG-346\n",
        "https://x.test/r/a/r/AcdEfg346/tv?a=1#b",
        "x.test/r/ACDEFG346",
    ],
)
def test_a_code_is_read_in_any_case_with_spaces_or_from_a_link(typed):
    assert read_code(typed) == "ACDEFG346"


def test_codes_have_forty_bits_and_no_look_alike_signs():
    assert len(ALPHABET) ** CODE_LENGTH > 2**40
    assert not set(ALPHABET) & set("0O1IL2Z5S8BUV")
    assert read_code(code := new_code()) == code
