"""The things that an app has one of."""

from collections.abc import Mapping
from typing import Any, TypeVar, cast, get_type_hints

from fastapi import Depends
from fastapi.requests import HTTPConnection

Service = TypeVar("Service")


class Services:
    """Each is made when first asked for, from the services that its constructor names by type."""

    def __init__(self, given: Mapping[type, object]) -> None:
        self._made = {**given, Services: self}

    def __getitem__(self, kind: type[Service]) -> Service:
        if kind not in self._made:
            needs = get_type_hints(kind.__init__)
            needs.pop("return", None)
            self._made[kind] = kind(**{name: self[need] for name, need in needs.items()})
        return cast(Service, self._made[kind])


def given(kind: type) -> Any:
    """As a route's dependency."""

    async def provide(connection: HTTPConnection) -> object:
        return services_of(connection)[kind]

    return Depends(provide)


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
