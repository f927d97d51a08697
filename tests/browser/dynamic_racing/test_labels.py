"""Over thousands of real turns, each extra's label equals what pressing it changes."""

import json
import re
from itertools import count, islice

import pytest

import engines

TURNS = 1500
# Presses each turn's buttons in a changing order, and gives each label with the moves around it.
PRESS_THE_EXTRAS = """async (turns) => {
    const script = document.querySelector("script[src$='home/main.js']").src;
    const file = "../games/dynamic-racing/cockpit/reaction.js";
    const { Reaction } = await import(new URL(file, script));
    return JSON.stringify(JSON.parse(turns).map(({ view, prompt }, turn) => {
        const reaction = new Reaction(view, prompt);
        const selected = () => prompt.actions.indexOf(reaction.offer.action);
        return [1, 2, 3, 4, 5, 6].flatMap((press) => {
            const { extras } = reaction;
            if (!extras.length) return [];
            const { name, effect } = extras[(turn * press + (turn >> press)) % extras.length];
            const before = selected();
            reaction.toggle(name);
            return { label: effect, before, after: selected() };
        });
    }));
}"""


def reactions(rules):
    for seed in count():
        match = engines.new_match("dynamic-racing", 6, seed, {"rules": rules})
        bot = engines.Bot("easy", seed)
        while not match.over:
            seat = match.waiting[0]
            view, actions = match.view(seat), match.legal_actions(seat)
            if view["phase"] == "react":
                moves = [action for action in actions if not action.get("discard")]
                previews = [match.preview(seat, action) for action in moves]
                prompt = {"actions": moves, "previews": previews}
                yield {"view": {"me": {"hand": view["me"]["hand"]}}, "prompt": prompt}
            match.play(seat, bot.choose(view, actions))


def number_in(text):
    return int(re.search(r"[+-]?\d+", text.replace("\N{MINUS SIGN}", "-"))[0])


def price_between(before, after):
    if after["spin"] or before["spin"]:
        return "you spin" if after["spin"] else "no spin"
    gain = after["turbo"] - before["turbo"]
    return "free" if not gain else f"+{gain} Turbo" if gain > 0 else f"for {-gain} Turbo"


def check_a_draw(price, before, after):
    if after["spin_chance"]:
        assert "spin" in price
    elif not before["spin"]:
        most = before["turbo"] - (after["turbo"][0] - after["cost"][1])
        assert re.findall(r"\d+", price)[-1] == str(most) if most > 0 else "for" not in price


@pytest.mark.parametrize("rules", ["standard", "engine"])
def test_each_label_equals_what_pressing_it_changes(server, open_page, rules):
    turns = list(islice(reactions(rules), TURNS))
    pressed = json.loads(open_page(server.url).evaluate(PRESS_THE_EXTRAS, json.dumps(turns)))
    exact = 0
    for turn, presses in zip(turns, pressed, strict=True):
        actions, previews = turn["prompt"]["actions"], turn["prompt"]["previews"]
        for press in presses:
            (move, price), ends = press["label"], (press["before"], press["after"])
            (old, new), (before, after) = ([each[i] for i in ends] for each in (actions, previews))
            assert (move == "draw a card") == (old["type"] == "react" != new["type"])
            if move == "draw a card":
                check_a_draw(price, before, after)
            elif old["type"] == new["type"] == "react":
                exact += 1
                assert price == price_between(before, after)
                if "space" in move:
                    assert number_in(move) == after["reach"] - before["reach"]
                else:
                    assert after["reach"] == before["reach"]
                    assert number_in(move) == abs(new["cool"] - old["cool"]) or old == new
    assert exact > TURNS
