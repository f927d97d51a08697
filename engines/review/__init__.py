"""The review of one seat's play in a recorded game."""

from engines.review.reviewing import MAX_STEPS, Chances, Moment, Review, review_record

__all__ = ["MAX_STEPS", "Chances", "Moment", "Review", "review_record"]
