"""Play random four-player hands here and in OpenSpiel, under every option that both have.

Compares the seat to move and its legal cards at every step, and the scores at the end.
"""

import click

from tests.harness.open_spiel_rules import DisagreementError, compare


@click.command(help=__doc__)
@click.option("--hands", type=click.IntRange(1), default=10_000, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
def main(hands: int, seed: int) -> None:
    try:
        moves, moons = compare(hands, seed)
    except DisagreementError as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"No difference in {hands:,} hands: {moves:,} moves, {moons:,} moons")


if __name__ == "__main__":
    main()
