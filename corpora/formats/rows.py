"""One record of a file that holds many, and the way to a field inside it."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

MISSING: Any = object()  # a field that is absent, as against one that is null


@dataclass(frozen=True)
class Row:
    """A record's fields, or the fault that hides them. `place` says where in the input it stands."""

    place: str
    fields: Mapping[str, Any] = field(default_factory=dict)
    fault: str | None = None
    key: str | None = None  # under which an object of records holds it
    line: str | None = None  # as it was written, in JSON Lines
    number: int | None = None  # as a spreadsheet counts rows


def find_field(wanted: str, names: Iterable[str]) -> str | None:
    """The name as this file spells it."""
    names = list(names)
    if wanted in names:
        return wanted
    return next((name for name in names if name.casefold().split() == wanted.casefold().split()), None)


def top_field(path: str, names: Iterable[str]) -> str | None:
    """The field in which a dotted path starts. A name may itself hold dots."""
    names, steps = list(names), path.split(".")
    starts = (find_field(".".join(steps[:end]), names) for end in range(len(steps), 0, -1))
    return next((name for name in starts if name is not None), None)


def look_up(value: Any, path: str) -> Any:
    """What stands at a dotted path such as `prompt.0.content`, or MISSING. It leads into JSON in a string too."""
    value = decoded(value)
    if isinstance(value, Mapping) and (name := top_field(path, value)) is not None:
        inner, rest = value[name], path.split(".")[name.count(".") + 1 :]
    elif isinstance(value, list) and re.fullmatch(r"-?[0-9]{1,9}", (steps := path.split("."))[0]):
        if not -len(value) <= int(steps[0]) < len(value):
            return MISSING
        inner, rest = value[int(steps[0])], steps[1:]
    else:
        return MISSING
    return look_up(inner, ".".join(rest)) if rest else inner


def decoded(value: Any) -> Any:
    """The list or object that a string spells in JSON, as in the cell of a table. Anything else stays as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        try:
            return json.loads(value, strict=False)
        except (ValueError, RecursionError):
            pass
    return value


def missing_field(path: str, fields: Mapping[str, Any], remedy: str) -> str:
    """The message for a path that leads nowhere, with the fields at the last step that it does reach."""
    steps, names = path.split("."), list(fields)
    for end in range(1, len(steps)):
        reached = ".".join(steps[:end])
        if isinstance(inner := decoded(look_up(fields, reached)), Mapping | list):
            names = [f"{reached}.{key}" for key in (inner if isinstance(inner, Mapping) else range(len(inner)))]
    listed = ", ".join(json.dumps(name[:40], ensure_ascii=False) for name in names[:30]) or "none"
    return f'There is no field "{path}". The fields are: {listed}. {remedy}'
