"""What an operator can set, each through a CLUEWORK_* environment variable."""

import math
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from cluework.solver.limits import Limits

DEFAULT_TIME_LIMIT = 10.0
DEFAULT_MAX_SOLUTIONS = 10

_ORIGIN = re.compile(r"([a-z][a-z0-9+.-]*://(?:[a-z0-9_.-]+|\[[0-9a-f:]+\])(?::[0-9]+)?)/?")


class BadSetting(ValueError):
    """An environment variable cannot be used; the message names it."""


@dataclass(frozen=True)
class Settings:
    """CLUEWORK_<FIELD> sets each number here, and CLUEWORK_MAX_<FIELD> each of the limits."""

    limits: Limits = field(default_factory=Limits)
    max_body_bytes: int = 4_000_000
    max_time_limit: float = 30.0  # seconds; a request that asks for more gets this
    threads: int = 4  # puzzles worked on at once
    queue: int = 32  # puzzles that may wait for a thread
    queue_seconds: float = 10.0  # and for how long
    allowed_origins: frozenset[str] = frozenset()  # whose pages may call the API from a browser

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        limits, own = _variables(Limits, "CLUEWORK_MAX_"), _variables(cls, "CLUEWORK_")
        known = sorted(name for name in limits | own if name.startswith("CLUEWORK_MAX_"))
        for name in environment:
            if name.startswith("CLUEWORK_MAX_") and name not in known:
                raise BadSetting(f"{name} is not a limit. The limits are {', '.join(known)}.")
        origins = read_origins(environment.get("CLUEWORK_ALLOW_ORIGIN", "").replace(",", " ").split())
        return cls(Limits(**_read(limits, environment)), allowed_origins=origins, **_read(own, environment))


def read_origins(addresses: Iterable[str]) -> frozenset[str]:
    """Each address as a browser writes it in the header Origin."""
    origins = set()
    for address in addresses:
        if not (found := _ORIGIN.fullmatch(address.lower())):
            raise BadSetting(f"{address!r} is not an origin. Give a scheme and a host only: https://app.example.org")
        origins.add(found[1].removesuffix(":443" if found[1].startswith("https:") else ":80"))
    return frozenset(origins)


def _variables(holder: type[Limits] | type[Settings], prefix: str) -> dict[str, tuple[str, Any]]:
    """For each variable, the field that it sets and that field's type."""
    return {prefix + item.name.upper(): (item.name, item.type) for item in fields(holder) if item.type in (int, float)}


def _read(variables: Mapping[str, tuple[str, Any]], environment: Mapping[str, str]) -> dict[str, Any]:
    found = {}
    for variable, (name, kind) in variables.items():
        if text := environment.get(variable, "").strip():
            try:
                found[name] = number = kind(text)
            except ValueError:
                number = math.nan
            if not (0 < number < math.inf or (number == 0 and name == "queue")):
                wanted = "a whole number" if kind is int else "a number of seconds"
                raise BadSetting(f"{variable} is {text!r}. Set it to {wanted} above 0, or unset it.")
    return found
