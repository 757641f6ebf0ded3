"""Left and right, against people who stand at real coordinates and look along real directions."""

from cmath import exp, pi
from random import Random

import pytest

import cluework

NAMES = ["Ada", "Bruno", "Cleo", "Dev", "Elsa", "Felix", "Gwen", "Hugo"]
EIGHT = f"Eight friends, {', '.join(NAMES[:-1])} and Hugo,"
NORTH = 1j


def clockwise(seat):
    return NORTH * exp(-2j * pi * seat / len(NAMES))


def at_a_table(faces_out):
    return [(clockwise(seat), clockwise(seat) * (1 if faces_out(seat) else -1)) for seat in range(len(NAMES))]


# The story, and for each place in the order of a solution's rows, where it is and the way that it faces.
SCENES = {
    "inward": ("sit around a round table.", at_a_table(lambda _: False)),
    "outward": ("sit in a circle, facing outward.", at_a_table(lambda _: True)),
    "either way": ("sit in a circle. Some face the centre and some face outward.", at_a_table(lambda seat: seat % 3)),
    "two rows": (
        "sit in two rows of four. Row 1 faces south and row 2 faces north.",
        [(column + row * -3j, NORTH if row else -NORTH) for row in range(2) for column in range(4)],
    ),
    "south": ("sit in a row facing south.", [(complex(place), -NORTH) for place in range(8)]),
    "both ways": (
        "sit in a row. Some face north and some face south.",
        [(complex(place), NORTH if place % 3 else -NORTH) for place in range(8)],
    ),
}


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("scene", SCENES)
def test_what_each_sees_on_their_left_and_right_gives_the_places_back(scene, seed):
    story, places = SCENES[scene]
    order = Random(seed).sample(NAMES, len(NAMES))
    at_table = abs(places[1][0] - clockwise(1)) < 1e-9
    order = order[order.index("Ada") :] + order[: order.index("Ada")] if at_table else order
    clues = [] if at_table else [f"{order[0]} sits at the western end."]
    for name, (here, looks) in zip(order, places, strict=True):
        if "Some" in story or "Row" in story:
            ways = ("outward", "the centre") if at_table else ("north", "south")
            clues.append(f"{name} faces {ways[(looks / (here if at_table else NORTH)).real < 0]}.")
        for other, (there, _) in zip(order, places, strict=True):
            if 0 < abs(there - here) < 1.1:
                side = "left" if ((there - here) / looks).imag > 0 else "right"
                clues.append(f"{other} sits to the immediate {side} of {name}.")
    result = cluework.solve(f"{EIGHT} {story}\n" + "\n".join(clues))
    assert result.status == "unique", result.unread
    assert [next(cell for cell in row.values() if cell in NAMES) for row in result.solutions[0]] == order
