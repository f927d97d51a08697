"""Each promise is a function of a `Playthrough`, named for the rule that it holds."""

from inspect import getmembers, isfunction

from tests.engines.conformance.promises import bots, data, play, sealing, secrecy


def _promises(*modules):
    return [
        function
        for module in modules
        for name, function in getmembers(module, isfunction)
        if function.__module__ == module.__name__ and not name.startswith("_")
    ]


PROMISES = _promises(play, data, sealing, secrecy)
BOT_PROMISES = _promises(bots)
