"""The caller's own categories. The first lists the cast; the traits can only come from the text."""

from collections.abc import Mapping, Sequence

from cluework.nlp.speech.cast.mentions import Form
from cluework.nlp.speech.cast.model import Cast, Member
from cluework.solver.grid import Grid, InvalidOption

Given = Mapping[str, Sequence[str]]


def given_names(categories: Given | None) -> Sequence[str]:
    return next(iter(categories.values())) if categories else ()


def add_given(cast: Cast, names: Sequence[str]) -> None:
    """Those whom the text never names join the cast, as of the same sort as the rest."""
    known = {member.label.lower() for member in cast.members} | {member.key for member in cast.members}
    thing = not cast.of_sort(False)
    missing = {name.lower(): name for name in names if name.lower() not in known}
    cast.members += (Member(name, key, Form.NAME, thing) for key, name in missing.items())


def check_given(categories: Given, cast: Cast, grid: Grid) -> None:
    (first, names), *others = categories.items()
    listed = {name.lower() for name in names}
    for member in cast.members:
        if listed.isdisjoint((member.label.lower(), member.key)):
            raise InvalidOption(
                f'categories: the first one, "{first}", must list everybody, and lacks "{member.label}".'
            )
    traits = [{name.lower() for name in category.names} for category in grid.categories if category.shared]
    for name, values in others:
        if not any({value.lower() for value in values} <= trait for trait in traits):
            raise InvalidOption(f'categories: the text has no trait with the values of "{name}". Leave it out.')
