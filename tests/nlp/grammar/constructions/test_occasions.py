"""Which contest each part of a clue speaks of."""

import cluework
from tests.nlp.support import assert_equivalent, in_notation, near_misses, read, wordings

RACES = """Ann, Ben, Cy and Di ran two races.
1. In race one, Di finished ahead of Ben.
2. Cy was third in race two.
3. Di beat Cy in race one.
4. """


@wordings(
    {
        "race one(Ann) == 1 and race two(Ann) == 4": [
            "Ann won the first race but was last in the second.",
            "In race 1 Ann was first, and in race 2 she was fourth.",
            "Ann came first in the first race and last in the second race.",
        ],
        "race two(Ann) < race two(Ben) and race two(Ann) > race two(Cy)": [
            "Ann beat Ben but lost to Cy in the second race.",
            "Ann beat Ben in race two, but lost to Cy.",
        ],
        "race one(Ann) == 2 and race two(Ann) == 1": ["Ann, the runner-up in race one, won race two."],
        "race one(Ann) < race one(Cy) and race two(Ann) < race two(Cy)": ["Ann beat Cy in both races."],
        "race one(Ann) != 1 and race two(Ann) != 1": ["Ann did not win either race."],
        "race one(Ann) == race two(Ann)": ["Ann finished in the same place in both races."],
        "race one(Ann) == race two(Ann) + 2": [
            "Ann finished two places higher in the second race than in the first.",
            "Ann was two places lower in race one than in race two.",
        ],
    }
)
def test_each_part_is_placed_in_its_contest(clue, meaning):
    puzzle = read(RACES + clue)
    assert not puzzle.unread
    written = in_notation(meaning, ["race one", "race two"])
    assert_equivalent(puzzle.grid, puzzle.clues[-1].readings[0].relation, written)


@near_misses(
    [
        ("Ann beat Cy.", None),
        ("The winner of the first race came last.", None),
        ("Whoever was third in the first race beat Ben.", None),
        ("Ann was third in race one but then came last.", None),
        ("Ann did not win both races.", "races"),
        ("Ann was last in the final race.", "race"),
        ("Ann beat Ben in the first race but not in the second.", "second"),
    ]
)
def test_a_part_with_no_sure_contest_is_unread(clue, word):
    (unread,) = cluework.solve(RACES + clue).unread
    assert word is None or f'"{word}"' in unread.reason
