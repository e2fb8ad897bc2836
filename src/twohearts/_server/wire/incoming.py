"""What all incoming JSON has in common."""

from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict

from twohearts._game.rules import Rules

_LONGEST_EXPLANATION = 160

SettingChanges = dict[str, bool | int | str]


class Incoming(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


def explain(place: Sequence[int | str], fault: str) -> str:
    where = ".".join(map(str, place))
    cause = f"{where}: {fault}" if where else fault
    return f"That message is malformed ({cause[:_LONGEST_EXPLANATION]})"


class WithRules(Incoming):
    preset: str = "two-player"
    settings: SettingChanges = {}

    def rules(self) -> Rules:
        return Rules.preset(self.preset, **self.settings)


class Joining(Incoming):
    name: str = ""
