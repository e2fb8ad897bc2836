"""Hints, and reviews that tell skill from luck. See docs/coach.md.

Everything here is deterministic and may run on any thread. Numba loads on first use.
"""

from twohearts._coach.hints import hint
from twohearts._coach.lessons import LESSON_HANDS, lesson, mistakes
from twohearts._coach.results import HandReview, Hint, Lesson
from twohearts._coach.review import review_hand, review_hands

__all__ = [
    "LESSON_HANDS",
    "HandReview",
    "Hint",
    "Lesson",
    "hint",
    "lesson",
    "mistakes",
    "review_hand",
    "review_hands",
]
