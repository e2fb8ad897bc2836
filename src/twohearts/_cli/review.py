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

    from twohearts._coach import lesson, review_hands

    # Collecting Numba's objects on the way out would take longer than grading ten hands.
    atexit.register(gc.freeze)
    names, game = record.names, record.game
    if as_json:
        hands = list(review_hands(game.deals, names))
        lessons = [lesson(hands, seat) for seat in range(len(names))]
        summary = {"players": names, "totals": game.totals, "winner": game.winner}
        click.echo(json.dumps({**summary, "hands": hands, "lessons": lessons}))
        return

    from twohearts._terminal.review import grade_with_progress, show_review
    from twohearts._terminal.screen import Screen

    screen = Screen.standard()
    show_review(screen, record, grade_with_progress(screen, record))
