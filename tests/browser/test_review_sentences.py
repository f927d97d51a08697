"""What reviews and hints say about real decisions is whole, and true to the engine's previews."""

import json
import random
import re
from collections import defaultdict
from pathlib import Path

import pytest

import engines
from engines.records import record_statistics
from engines.review.judging import evenly_spaced
from tests.support.records import recorded

DESCRIBE = (Path(__file__).parent / "review_sentences.js").read_text().rstrip(";\n")
PROMPTS_A_KIND, MOVES_A_PROMPT = 12, 4
BROKEN = re.compile(r"^$|undefined|NaN|null|Infinity|[{}]|\[object")
PRESETS = {
    "top-race": ["classic", "house-rules", "stock-market"],
    "dynamic-racing": ["classic", "engine", "everything"],
    "black-friday": ["classic"],
}
KINDS = {
    "top-race": "bid pass play wild move force_off catch_up bet trade",
    "dynamic-racing": "plan react accelerate pick speed end_turn adrenaline cool discard",
    "black-friday": "play move take pass",
}


def risk(preview):
    return preview.get("spin_chance", preview.get("spin", 0))


def steps_in_hand(view, car):
    lines = [line for card in view["me"]["hand"] for line in card["lines"]]
    return sum(line["steps"] for line in lines if line["car"] == car)


def ends(preview, action):
    return preview.get("to", [action.get("to")])


def gifts(view, spaces):
    return {colour for space in spaces for colour in view["stacks"][space]}


def own(view):
    return view["seats"][view["seat"]]


# A claim's pattern, and what must hold of the view, action, preview and its groups in lower case.
CLAIMS = {
    "dynamic-racing": {
        r"(\d+)% (?:to spin|risk)": lambda v, a, p, n: abs(100 * risk(p) - int(n)) <= 1,
        r"a certain spin": lambda v, a, p: risk(p) == 1,
        r"no risk of a spin|cannot spin": lambda v, a, p: not risk(p),
        r"leaves no Turbo for the limit-\d+ corner:": lambda v, a, p: risk(p) > 0,
        r"gets (\d) Stress out": lambda v, a, p, n: (
            int(n) == a.get("count", a.get("cards", []).count("stress"))
        ),
        r"in gear (\d)": lambda v, a, p, gear: a["gear"] == int(gear),
        r"passes up the slipstream": lambda v, a, p: not a["slipstream"],
        r"enough to cross the finish": lambda v, a, p: p.get("finishes", True) and not risk(p),
    },
    "top-race": {
        r"own car, (\w+)": lambda v, a, p, car: v["cars"][car]["owner"] == v["seat"],
        r"a rival, (\w+)": lambda v, a, p, car: (
            v["cars"][car]["owner"] != v["seat"] and not v["me"]["shares"]
        ),
        r"(\w+), which is (\d)": lambda v, a, p, car, place: v["order"][int(place) - 1] == car,
        r"(\w+), which .* with (\d+) steps? for it": lambda v, a, p, car, n: (
            steps_in_hand(v, car) == int(n)
        ),
        r"to (\w+), .* hold (\d+) of its shares": lambda v, a, p, car, n: (
            v["me"]["shares"][car] == int(n)
        ),
        r"gives (\w+) .* you have bet on it": lambda v, a, p, car: car in v["me"]["bets"],
        r"This buys (\w+)": lambda v, a, p, car: car in a["buy"],
        r"This sells (\w+)": lambda v, a, p, car: car in a["sell"],
        r"(\d+) steps? from the finish": lambda v, a, p, n: p["to_go"] == int(n),
        r"offers \$([\d,]+)": lambda v, a, p, n: a["amount"] == int(n.replace(",", "")),
    },
    "black-friday": {
        r"adds (\d+) point": lambda v, a, p, n: p["gain"] == int(n),
        r"scores nothing yet": lambda v, a, p: p["gain"] == 0,
        r"is a new colour": lambda v, a, p: not own(v)["chips"][a["colour"]],
        r"colour that you have already": lambda v, a, p: own(v)["chips"][a["colour"]],
        r"gets you home now": lambda v, a, p: 0 in ends(p, a),
        r"This goes home": lambda v, a, p: ends(p, a) == [0],
        r"No rival can match": lambda v, a, p: p["sure_of_boost"],
        r"reaches (\w+), ": lambda v, a, p, colour: (
            colour in gifts(v, ends(p, a)) and not own(v)["chips"][colour]
        ),
        r"reaches a white gift": lambda v, a, p: "white" in gifts(v, ends(p, a)),
        r"reaches no white gift": lambda v, a, p: "white" not in gifts(v, ends(p, a)),
    },
}


def real_prompts(game, options):
    """Of a game between bots, some prompts for each type of action, with moves to compare."""
    match, bot = engines.new_match(game, 3, 1, options), engines.Bot("easy", 1)
    by_kind, rng = defaultdict(list), random.Random(1)
    while not match.over:
        seat = match.waiting[0]
        view, actions = match.view(seat), match.legal_actions(seat)
        if len(actions) > 1:
            for kind in dict.fromkeys(action["type"] for action in actions):
                by_kind[kind].append((match.copy(), view, actions))
        match.play(seat, bot.choose(view, actions))
    for kind, found in by_kind.items():
        for before, view, actions in evenly_spaced(found, PROMPTS_A_KIND):
            order = rng.sample(range(len(actions)), len(actions))
            first = next(index for index in order if actions[index]["type"] == kind)
            yield {
                "view": view,
                "actions": actions,
                "previews": before.game.previews(before.state, view["seat"], actions),
                "sample": list(dict.fromkeys([first, *order]))[:MOVES_A_PROMPT],
            }


@pytest.mark.parametrize("game", engines.GAMES)
def test_every_kind_of_move_is_named_drawn_and_truly_explained(server, open_page, game):
    page, kinds, checked = open_page(f"{server.url}/replays"), set(), set()
    for preset in PRESETS[game]:
        prompts = list(real_prompts(game, engines.GAMES[game].presets[preset].options))
        request = {"game": game, "options": prompts[0]["view"]["options"], "prompts": prompts}
        answer = json.loads(page.evaluate(DESCRIBE, json.dumps(request)))
        for prompt, said in zip(prompts, answer["said"], strict=True):
            hint = said["hint"]
            assert hint["why"].endswith(".")
            assert not BROKEN.search(" ".join([said["stage"], *hint.values()]))
            for index, move in zip(prompt["sample"], said["moves"], strict=True):
                facts = prompt["view"], prompt["actions"][index], prompt["previews"][index]
                kinds.add(facts[1]["type"])
                for text in (move["name"], move["label"], move["drawing"], *move["sentences"]):
                    assert not BROKEN.search(text), (text, facts[1])
                for sentence in set(move["sentences"]):
                    checked |= check_claims(game, sentence, facts)
    assert kinds >= set(KINDS[game].split())
    # Which of the rarest sentences come up depends on how the bots play.
    assert len(CLAIMS[game].keys() - checked) <= 1
    assert set(answer["statistics"]) == set(record_statistics(recorded(game, 2, moves=1)))


def check_claims(game, sentence, facts):
    """Returns the patterns of the claims that the sentence makes."""
    assert sentence.endswith("."), sentence
    made = {pattern: re.search(pattern, sentence) for pattern in CLAIMS[game]}
    for pattern, found in made.items():
        if found:
            groups = [group.lower() for group in found.groups()]
            assert CLAIMS[game][pattern](*facts, *groups), (sentence, *facts[1:])
    return {pattern for pattern, found in made.items() if found}
