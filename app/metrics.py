"""What this process counts for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("racenight_sockets", "Open sockets.")
LIVE_ROOMS = Gauge("racenight_live_rooms", "Rooms with a socket or a job on this worker.")
STORE_UP = Gauge("racenight_store_up", "1 while the store takes writes.")
ROOMS_CREATED = Counter("racenight_rooms_created", "Rooms created.", ["game"])
GAMES_ENDED = Counter("racenight_games_ended", "Games finished or stopped.", ["game"])
REFUSALS = Counter("racenight_refusals", "Commands and requests refused.", ["code"])
CONFLICTS = Counter("racenight_conflicts", "Saves that lost to another worker and were redone.")
SLOW_SOCKETS = Counter("racenight_slow_sockets", "Sockets dropped for not reading.")
BOT_FALLBACKS = Counter("racenight_bot_fallbacks", "Bot moves made at a lower level than asked.")
PUSH_MESSAGES = Counter("racenight_push_messages", "Web Push messages.", ["result"])
SAVE_SECONDS = Histogram(
    "racenight_save_seconds",
    "Time to save a change.",
    buckets=(0.001, 0.005, 0.025, 0.1, 0.5, 2.5),
)
REVIEWS_QUEUED = Gauge("racenight_reviews_queued", "Reviews that are waiting or running.")
REVIEW_SECONDS = Histogram(
    "racenight_review_seconds", "Time to compute a review.", buckets=(2, 5, 10, 20, 40, 90)
)
