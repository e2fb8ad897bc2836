"""What all incoming JSON has in common."""

from pydantic import BaseModel, ConfigDict, ValidationError

_LONGEST_EXPLANATION = 160

SettingChanges = dict[str, bool | int | str]


class Incoming(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


def explain(error: ValidationError) -> str:
    first = error.errors()[0]
    where = ".".join(map(str, first["loc"]))
    cause = f"{where}: {first['msg']}" if where else first["msg"]
    return f"That message is malformed ({cause[:_LONGEST_EXPLANATION]})"
