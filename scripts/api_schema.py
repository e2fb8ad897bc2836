"""Print the API's OpenAPI schema, with the sockets' messages. The page's types are made from it."""

import json
from typing import Any

from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from twohearts import Rules
from twohearts._features.listed import FEATURES
from twohearts._server.app import api_routes
from twohearts._server.changes import ChangedJson, Following
from twohearts._server.wire.common import FailureJson
from twohearts._server.wire.intents import Intent
from twohearts._server.wire.table import Message


def api_schema() -> dict[str, Any]:
    schema = get_openapi(
        title="twohearts",
        version="private",
        routes=api_routes(FEATURES),
        separate_input_output_schemas=False,
    )
    shapes = schema["components"]["schemas"]
    own = (each for feature in FEATURES for each in feature.messages)
    named: dict[str, Any] = {"Intent": Intent, "Message": Message, "Settings": Rules}
    named["Play"] = tuple[int, str]
    named |= {each.__name__: each for each in (ChangedJson, Following, FailureJson, *own)}
    for name, shape in named.items():
        found = TypeAdapter(shape).json_schema(
            ref_template="#/components/schemas/{model}", mode="serialization"
        )
        shapes |= found.pop("$defs", {}) | {name: found}
    # On the wire, a game's settings are a mapping that has every field of `Rules`.
    shapes["Settings"] |= {
        "required": list(shapes["Settings"]["properties"]),
        "additionalProperties": {"type": ["boolean", "integer", "string"]},
    }
    shapes["RulesJson"]["properties"]["settings"] = {"$ref": "#/components/schemas/Settings"}
    return schema


if __name__ == "__main__":
    print(json.dumps(api_schema()).replace('Json"', '"'))  # The page's names have no suffix.
