"""The invariants of every game, checked at every table size and with every option.

`invariants/` holds the checks, `test_games.py` runs them on the registered games, and
`test_broken_games.py` shows that each can fail. A game supplies only `tests/engines/<game>/kit.py`.
"""

import pytest

pytest.register_assert_rewrite(f"{__name__}.invariants")
