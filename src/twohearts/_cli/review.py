"""`twohearts review`."""

import atexit
import gc
import json
from typing import BinaryIO

import click


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print every grade as JSON.")
def review(file: BinaryIO, *, as_json: bool) -> None:
    """Check, score and grade a game record. FILE may be - for standard input."""
    from twohearts._game.record import LARGEST_RECORD, RecordError, read_record

    try:
        record = read_record(file.read(LARGEST_RECORD + 1))
    except (RecordError, OSError) as error:
        raise click.ClickException(str(error)) from error

    from twohearts._coach import GRADING_VERSION, lesson, review_hands

    # Collecting Numba's objects on the way out would take longer than grading ten hands.
    atexit.register(gc.freeze)
    if as_json:
        names, game, outcome = record.names, record.game, record.outcome
        hands = list(review_hands(game.deals, names, record.stand_ins))
        lessons = [lesson(hands, seat) for seat in range(len(names))]
        summary = {
            "players": names,
            "totals": game.totals,
            "winner": outcome.winner if outcome else None,
            "outcome": outcome._asdict() if outcome else None,
            "resigned": [resignation.seat for resignation in record.resignations],
            "grading_version": GRADING_VERSION,
        }
        click.echo(json.dumps({**summary, "hands": hands, "lessons": lessons}))
        return

    from twohearts._terminal.review import grade_with_progress, show_review
    from twohearts._terminal.screen import Screen

    screen = Screen.standard()
    show_review(screen, record, grade_with_progress(screen, record))
