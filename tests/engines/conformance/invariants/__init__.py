"""Each invariant is a function of a `Playthrough`, named for the rule that it holds."""

from inspect import getmembers, isfunction

from tests.engines.conformance.invariants import analysis, bots, data, play, sealing, secrecy


def _invariants(*modules):
    return [
        function
        for module in modules
        for name, function in getmembers(module, isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    ]


INVARIANTS = _invariants(play, data, sealing, secrecy)
BOT_INVARIANTS = _invariants(bots)
ANALYSIS_INVARIANTS = _invariants(analysis)
