"""A review, laid out for people."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import cast

from rich.progress import track
from rich.rule import Rule
from rich.table import Table as Grid
from rich.text import Text

from twohearts._coach import HandReview, Lesson, lesson, mistakes, review_hands
from twohearts._coach.phrases import amount
from twohearts._game.cards import Card
from twohearts._game.record import Record
from twohearts._game.wording import rules_title
from twohearts._terminal.screen import Screen, labels

_MISTAKES_SHOWN = 3
_ROOMY = 60
_PARTS = {
    "deal": "The deal",
    "own_mistakes": "Own mistakes",
    "others_mistakes": "Others' mistakes",
    "luck": "Luck",
    "result": "Result",
}


def grade_with_progress(screen: Screen, record: Record) -> list[HandReview]:
    deals = record.game.deals
    reviews = review_hands(deals, record.names)
    if screen.draws:
        return list(track(reviews, "Grading", len(deals), console=screen.console, transient=True))
    return list(reviews)


def show_review(screen: Screen, record: Record, reviews: Sequence[HandReview]) -> None:
    names, game = record.names, record.game
    screen.say(f"{rules_title(game.rules)}: {', '.join(names)}", "bold")
    if not reviews:
        screen.say("This record has no hands.")
        return
    screen.say(
        "Figures are margins: the other side's score less one's own, so more is better.", "dim"
    )
    for review in reviews:
        show_hand_review(screen, review, names)
    _heading(screen, "The game")
    standing = "The game goes on" if game.winner is None else f"{names[game.winner]} wins"
    screen.say(f"{standing}: {_by_name(names, game.totals)}.")
    if len(reviews) > 1:
        screen.show(_split_table(screen, reviews, names))
    show_lessons(screen, reviews, dict(enumerate(names)))


def show_lessons(screen: Screen, reviews: Sequence[HandReview], names: Mapping[int, str]) -> None:
    _heading(screen, "One thing to do better")
    for seat, name in names.items():
        _show_lesson(screen, name, lesson(reviews, seat))


def show_hand_review(screen: Screen, review: HandReview, names: Sequence[str]) -> None:
    scores = review["scores"]
    _heading(screen, f"Hand {review['number'] + 1}")
    if scores is None:
        screen.say("Unfinished, and graded as far as it goes: the result is the one to expect.")
    else:
        screen.say(f"Score: {_by_name(names, scores)}")
    if review["estimate"]:
        screen.say("These grades are estimates, from sampled deals.", "dim")
    screen.show(_split_table(screen, [review], names))
    made = [(each, seat) for seat in range(len(names)) for each in mistakes(review, seat)]
    made.sort(key=lambda pair: -pair[0]["cost"])
    for mistake, seat in made[:_MISTAKES_SHOWN]:
        screen.say()
        screen.say(_headline(review, mistake, seat, names), "bold")
        _indented(screen, mistake["comment"])
    if smaller := len(made[_MISTAKES_SHOWN:]):
        screen.say(f"\nAnd {amount(smaller, 'smaller mistake')}.", "dim")


def _headline(review: HandReview, mistake: Lesson, seat: int, names: Sequence[str]) -> str:
    trick, cost = mistake["trick"], amount(mistake["cost"], "point")
    if trick is None:
        cards = next(grade["cards"] for grade in review["passes"] if grade["seat"] == seat)
        return f"The pass: {names[seat]}'s {labels(cards)} cost about {cost} (an estimate)"
    card = [grade["card"] for grade in review["plays"] if grade["seat"] == seat][trick]
    about = "about " if review["estimate"] else ""
    return f"Trick {trick + 1}: {names[seat]}'s {Card(card).label} cost {about}{cost}"


def _split_table(screen: Screen, reviews: Sequence[HandReview], names: Sequence[str]) -> Grid:
    table = Grid(
        box=None, pad_edge=False, header_style="dim", collapse_padding=screen.width < _ROOMY
    )
    table.add_column(overflow="fold")
    for title in _PARTS.values():
        table.add_column(title, justify="right", overflow="fold")
    for seat, name in enumerate(names):
        splits = [cast(dict[str, float], review["split"][seat]) for review in reviews]
        sums = [sum(split[part] for split in splits) for part in _PARTS]
        table.add_row(Text(name), *(f"{total:+z.1f}" for total in sums))
    table.columns[-1].style = "bold"
    return table


def _show_lesson(screen: Screen, name: str, taught: Lesson | None) -> None:
    if taught is None:
        screen.say(f"{name}: nothing. No move is known to have cost a point.", "bold")
        return
    move = "the pass" if taught["trick"] is None else f"trick {taught['trick'] + 1}"
    where, cost = f"hand {taught['hand'] + 1}, {move}", amount(taught["cost"], "point")
    if taught["count"] > 1:
        summary = f"{taught['count']} such mistakes cost {cost}. The worst was in {where}."
    else:
        summary = f"It cost {cost} in {where}."
    screen.say(f"{name}: {taught['advice']}", "bold")
    _indented(screen, f"{summary} {taught['comment']}")


def _heading(screen: Screen, title: str) -> None:
    screen.say()
    screen.show(Rule(Text(title, "bold cyan"), align="left", style="cyan"))


def _indented(screen: Screen, sentence: str) -> None:
    for line in textwrap.wrap(sentence, max(screen.width - 2, 1)):
        screen.say(f"  {line}")


def _by_name(names: Sequence[str], numbers: Sequence[int]) -> str:
    return ", ".join(f"{name} {number}" for name, number in zip(names, numbers, strict=True))
