"""`racenight`, with seeded deals."""

from app.cli import main
from tests.support.seeding import seed_deals

# At import, so that the processes of `--workers` do it too.
seed_deals()

if __name__ == "__main__":
    main()
