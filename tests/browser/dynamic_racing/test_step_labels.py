"""With the garage and the weather, each label and ghost equals what the engine then does."""

import json
import re
from collections import Counter
from itertools import count

import pytest

import engines

KINDS = {"adrenaline", "direct", "surge", "refresh", "salvage", "cool", "calm"}
TURNS_OF_EACH_KIND = 40
# Presses each turn's buttons in a changing order, and gives each label with the offers around it.
PRESS_THE_EXTRAS = """async (turns) => {
    const script = document.querySelector("script[src$='home/main.js']").src;
    const { Steps } = await import(new URL("../games/dynamic-racing/cockpit/steps.js", script));
    return JSON.stringify(JSON.parse(turns).map(({ view, prompt }, turn) => {
        const steps = new Steps(view, prompt);
        if (turn % 2 && view.me.hand.length && !steps.refusal(0)) steps.pick([0]);
        return [1, 2, 3, 4, 5, 6].flatMap((press) => {
            const { extras, offer: before } = steps;
            if (!extras.length) return [];
            const extra = extras[(turn * press + (turn >> press)) % extras.length];
            steps.toggle(extra.key);
            return { ...extra, before: before.action, after: steps.offer };
        });
    }));
}"""
END_TURN = {"type": "end_turn", "adrenaline": False, "slipstream": 0}


def turns_in_steps(rules):
    """So many of them that each kind of step is often on offer."""
    wanted = Counter(dict.fromkeys(KINDS, TURNS_OF_EACH_KIND))
    options = {"rules": rules, "garage": "random", "weather": True}
    seeds = count()
    while wanted:
        seed = next(seeds)
        match = engines.new_match("dynamic-racing", 8, seed, options)
        bot = engines.Bot("easy", seed)
        while not match.over:
            seat = match.waiting[0]
            view, actions = match.view(seat), match.legal_actions(seat)
            if kinds := wanted.keys() & {action["type"] for action in actions}:
                wanted -= Counter(kinds)
                previews = [match.preview(seat, action) for action in actions]
                prompt = {"actions": actions, "previews": previews}
                yield match.copy(), {"view": view, "prompt": prompt}
            match.play(seat, bot.choose(view, actions))


def played_out(match, action):
    """Play the action and end the turn: where the car gets to, its Turbo's change, and a spin."""
    match, seat = match.copy(), match.waiting[0]
    reach, turbo = match.view(seat)["cars"][seat]["position"], 0
    events = match.play(seat, action)
    if action["type"] != "end_turn":
        events += match.play(seat, END_TURN)
    for event in events:
        if event["type"] in ("round", "reveal", "stall", "spin"):
            return reach, turbo, event["type"] == "spin"
        reach = event.get("to", reach)
        turbo += event["count"] if event["type"] == "cool" else 0
        turbo -= event.get("spent", 0) + event.get("cost", 0)
    return reach, turbo, False


def price_between(before, after):
    (_, had, spun), (_, has, spins) = before, after
    if spins or spun:
        return "you spin" if spins else "no spin"
    gain = has - had
    return "free" if not gain else f"+{gain} Turbo" if gain > 0 else f"for {-gain} Turbo"


@pytest.mark.parametrize("rules", ["standard", "engine"])
def test_each_label_and_ghost_equals_what_then_happens(server, open_page, rules):
    matches, turns = zip(*turns_in_steps(rules), strict=True)
    pressed = json.loads(open_page(server.url).evaluate(PRESS_THE_EXTRAS, json.dumps(turns)))
    checked = Counter()
    for match, presses in zip(matches, pressed, strict=True):
        for press in presses:
            actions = press["before"], press["after"]["action"]
            before, after = (played_out(match, action) for action in actions)
            # These turn cards over, so what follows is a matter of chance.
            if any(action["type"] in ("accelerate", "scrap") for action in actions):
                continue
            checked[press["name"]] += 1
            forecast, effect = press["after"]["forecast"], press["effect"]
            assert forecast["spin"] == after[2]
            assert after[2] or forecast["to"] == [after[0]] * 2
            if effect == ["after taking the +1"]:
                assert actions[1] == {"type": "adrenaline"}
                continue
            spaces = re.search(r"([+-]\d+) space", " ".join(effect).replace("\N{MINUS SIGN}", "-"))
            assert (int(spaces[1]) if spaces else 0) == after[0] - before[0]
            price = price_between(before, after)
            assert price in effect or price == "free" or before[2] == after[2] is True
    assert checked.keys() >= {*KINDS, "slipstream"}
