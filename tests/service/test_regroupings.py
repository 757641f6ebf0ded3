"""A close regrouping stands against a result only if it has another."""

from dataclasses import replace

import pytest

from cluework.nlp import pipeline
from cluework.service.search import decide
from cluework.solver.limits import Deadline, Limits

CLUES = "1. Ann has the cat.\n2. Bo does not have the dog.\n"


def proposal(names, pets):
    return next(pipeline.read(f"Names: {names}\nPets: {pets}\n{CLUES}"))


@pytest.mark.parametrize(
    ("names", "pets", "stands"),
    [
        ("Ann, Bo, Rex", "cat, dog, Cy", False),  # one solution too, in which Bo has Cy
        ("Ann, cat, Cy", "Bo, dog, Rex", True),  # the first clue cannot be read
        ("Ann, Bo, Cy", "Rex, dog, cat", True),  # the same solution
    ],
)
def test_a_regrouping_is_ruled_out_by_the_clues(names, pets, stands):
    best = replace(proposal("Ann, Bo, Cy", "cat, dog, Rex"), regroupings=(proposal(names, pets),))
    assert decide([best], None, Limits(), Deadline()).is_undisputed == stands
