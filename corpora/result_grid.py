"""A result's JSON, turned back into the solver's terms."""

from fractions import Fraction

from cluework.corpora.workers import Json
from cluework.solver.grid import Category, Grid, Quota


def grid_of(result: Json) -> Grid:
    """The grid that the result's relations speak of, without its layout. The result must have categories."""
    categories = tuple(
        Category(
            each["name"],
            tuple(each["values"]),
            ordered=each["ordered"],
            inferred=each["inferred"],
            numbers=tuple(Fraction(str(number)) for number in each["numbers"]) if each["numbers"] else None,
            shared=each["shared"],
            quota=Quota(*each["quota"] or ()),
        )
        for each in result["categories"]
    )
    return Grid(categories, max(len(each.names) for each in categories if not each.shared))
