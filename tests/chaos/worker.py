"""A seeded worker whose slow rooms take a live room's timers, so that their days pass in a run."""

from app.cli import main
from app.rooms import timers
from tests.support.seeding import seed_deals


def serve():
    timers.SLOW_SECONDS = timers.LIVE_SECONDS
    seed_deals()
    main()


if __name__ == "__main__":
    serve()
