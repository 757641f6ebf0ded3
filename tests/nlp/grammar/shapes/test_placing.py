"""What words of place mean in each shape."""

import pytest

from tests.nlp.grammar.shapes import shaped
from tests.nlp.grammar.shapes.shaped import assert_means, assert_unread, under

LEAD = "(seat(Ada) - seat(Bruno)) % 6"
ALONG = "position(Ada) - position(Bruno)"
ONE_ROW = "row(Ada) == row(Bruno)"
PEOPLE = ("Ada", "Bruno", "Cleo", "Dev", "Elsa")

MEANINGS = [
    *under(
        shaped.TABLE,
        {
            f"{LEAD} == 1": [
                "Ada sits immediately to the left of Bruno.",
                "Ada is on Bruno's left.",
                "Bruno has Ada on his left.",
                "Ada is one seat clockwise from Bruno.",
                "Going clockwise, Ada comes immediately after Bruno.",
            ],
            f"{LEAD} == 4": [
                "Ada sits second to the right of Bruno.",
                "Ada is two places anticlockwise from Bruno.",
                "One person sits between Ada and Bruno when counted from the right of Bruno.",
            ],
            f"{LEAD} == 3": [
                "Ada sits opposite Bruno.",
                "Ada faces Bruno.",
                "Ada and Bruno sit directly across from each other.",
                "Two people sit between Ada and Bruno.",
            ],
            f"{LEAD} != 3": ["Ada does not face Bruno.", "Ada is not across the table from Bruno."],
            f"{LEAD} == 1 or {LEAD} == 5": ["Ada is next to Bruno.", "Ada and Bruno are immediate neighbours."],
            "(seat(Ada) - seat(Bruno)) % 6 == (seat(Cleo) - seat(Ada)) % 6"
            " or (seat(Ada) - seat(Bruno)) % 6 == (seat(Ada) - seat(Cleo)) % 6": [
                "Ada is halfway between Bruno and Cleo."
            ],
            f"1 < {LEAD} < 5": ["At least one person sits between Ada and Bruno."],
            f"({LEAD} == 1 or {LEAD} == 5) and (2 * seat(Ada) - seat(Bruno) - seat(Cleo)) % 6 == 0": [
                "Ada sits between Bruno and Cleo.",
                "Ada's neighbours are Bruno and Cleo.",
            ],
        },
    ),
    *under(shaped.OUTWARD, {f"{LEAD} == 5": ["Ada is immediately to the left of Bruno."]}),
    *under(
        shaped.NUMBERED,
        {
            "seat(Ada) == 4": ["Ada is in seat 4.", "Ada sits opposite seat 1."],
            "seat(Ada) % 2 == 1": ["Ada is in an odd-numbered seat."],
        },
    ),
    *under(
        shaped.EITHER_WAY,
        {
            f"(same(Bruno, inward) and {LEAD} == 1) or (same(Bruno, outward) and {LEAD} == 5)": [
                "Ada sits to the immediate left of Bruno.",
                "Bruno has Ada on his immediate left.",
            ],
            "same(Ada, outward)": ["Ada faces away from the centre.", "Ada does not face the centre."],
            "facing(Ada) != facing(Bruno)": [
                "Ada and Bruno face opposite directions.",
                "Ada does not face the same way as Bruno.",
            ],
        },
    ),
    *under(
        shaped.CORNERS,
        {
            "seat(Ada) % 2 == 1": ["Ada sits at one of the corners.", "Ada faces the centre."],
            "(seat(Ada) - seat(Bruno)) % 8 == 2 + 4 * (seat(Bruno) % 2)": ["Ada sits second to the right of Bruno."],
        },
    ),
    *under(
        shaped.OBLONG,
        {
            "seat(Ada) + seat(Bruno) == 8 or (seat(Ada) * seat(Bruno) == 4)": ["Ada sits across from Bruno."],
            "seat(Ada) == 1 or seat(Ada) == 4": ["Ada sits at one end of the table."],
        },
    ),
    *under(
        shaped.ROWS,
        {
            f"{ALONG} == 0": ["Ada faces Bruno.", "Ada sits opposite Bruno."],
            f"{ONE_ROW} and {ALONG} == 2 * row(Bruno) - 3": ["Ada sits immediately to the right of Bruno."],
            f"{ONE_ROW} and abs({ALONG}) == 1": ["Ada is next to Bruno."],
            f"{ONE_ROW} and {ALONG} == 1": ["Ada is immediately east of Bruno."],
            f"not ({ONE_ROW})": ["Ada and Bruno are in different rows.", "Ada is not in the same row as Bruno."],
            f"not ({ONE_ROW}) and {ALONG} != 0": ["Ada sits diagonally opposite Bruno."],
            "row(Ada) == 1": ["Ada faces south.", "Ada is in row 1."],
            "position(Ada) == 5 - 2 * row(Ada)": ["Ada sits at the extreme left end."],
        },
    ),
    *under(
        shaped.FLOORS,
        {
            f"{ALONG} == 0 and floor(Bruno) - floor(Ada) == 1": ["Ada lives directly above Bruno."],
            "floor(Ada) == 2 and abs(floor(Bruno) - floor(Elsa)) == 2": ["Ada lives between Bruno and Elsa."],
            "floor(Bruno) > floor(Ada)": ["Ada lives above Bruno.", "Bruno lives on a lower floor than Ada."],
            "floor(Ada) == 1": ["Ada lives on the top floor.", "Ada lives on the third floor."],
        },
    ),
    *under(
        shaped.SOUTH,
        {
            f"{ALONG} == -2": ["Ada sits second to the right of Bruno."],
            f"{ALONG} > 0": ["Ada is somewhere east of Bruno.", "Ada is somewhere to the left of Bruno."],
        },
    ),
    *under(
        shaped.SPARE,
        {
            " and ".join(f"seat({name}) != 3" for name in PEOPLE): ["Seat 3 is empty.", "Nobody sits in seat 3."],
            "seat(Ada) < 6 and " + " and ".join(f"seat({name}) != seat(Ada) + 1" for name in PEOPLE): [
                "The seat immediately to the right of Ada is empty.",
                "The empty seat is directly to the right of Ada.",
            ],
            "seat(Ada) == 6": ["Ada sits at the far right."],
        },
    ),
    *under(
        shaped.TIES,
        {
            "place(Ada) == place(Bruno)": ["Ada tied with Bruno.", "Ada and Bruno finished in a dead heat."],
            "place(Ada) < place(Bruno)": ["Ada beat Bruno."],
            " and ".join(f"place({name}) <= place(Ada)" for name in PEOPLE): ["Ada came last."],
        },
    ),
]


@pytest.mark.parametrize(("story", "clue", "meaning"), MEANINGS, ids=[clue for _, clue, _ in MEANINGS])
def test_a_clue_means_what_the_shape_makes_it(story, clue, meaning):
    assert_means(story, clue, meaning)


@pytest.mark.parametrize(
    ("story", "clue"),
    [
        (shaped.TABLE, "Ada sits at one end."),
        (shaped.TABLE, "Ada is third."),
        (shaped.TABLE, "Ada is before Bruno."),
        (shaped.TABLE, "Ada, Bruno and Cleo sit consecutively."),
        (shaped.TABLE, "Ada faces outward."),
        (f"{shaped.FIVE} sit around a round table.", "Ada sits opposite Bruno."),
        (shaped.ROWS, "Ada sits behind Bruno."),
        (shaped.ROWS, "Ada is third."),
        (shaped.FLOORS, "Ada lives opposite Bruno."),
        (shaped.FLOORS, "Ada lives on the same side as Bruno."),
        (shaped.FLOORS, "Ada and Bruno live on opposite sides."),
        (shaped.SOUTH, "Ada is ahead of Bruno."),
        (shaped.TIES, "Ada finished next to Bruno."),
    ],
    ids=lambda text: text[-32:],
)
def test_what_the_shape_does_not_have_is_unread(story, clue):
    assert_unread(story, clue)
