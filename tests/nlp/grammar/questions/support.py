"""Two puzzles to put questions to."""

import cluework

# Its orders are J K F G L H, J K F L G H, J K L F G H, L F G H J K, L F G J K H, L F J K G H and L J K F G H.
FILMS = """A club will show six films (F, G, H, J, K and L), one at a time. The rules are as follows:
- F is shown before G.
- G is shown before H.
- J is shown immediately before K.
- L is not shown last.
- F is not shown first.
"""
STREET = """Four friends live in a row of houses, numbered 1 to 4 from left to right.
First names: Ada, Ben, Cleo, Dev
Surnames: Ames, Bell, Cole, Dunn
Drinks: tea, milk, juice, coffee
Gardens: oak, elm, pine, birch
Roles: thief, cook, maid, butler
Rents: $100, $200, $300, $400

1. Ada Ames lives in house 1, drinks tea, has the oak and pays $300.
2. Ben Bell lives in house 2, drinks milk, has the elm and pays $100.
3. Cleo Cole lives in house 3, drinks juice, has the pine and pays $400.
4. Ada is the cook, Ben is the maid and Cleo is the thief.

"""


def answers(puzzle, question):
    result = cluework.solve(puzzle + question)
    assert not result.unread, result.unread[0].reason
    return [answer.answer for answer in result.answers]


def lettered(stem, *options):
    return "\n".join([stem, *(f"({letter}) {option}" for letter, option in zip("ABCDE", options, strict=False))])


def assert_unread(puzzle, question, word=None):
    """It gets no answer, is named, and leaves the grid as it was."""
    plain, result = cluework.solve(puzzle), cluework.solve(puzzle + question)
    assert not result.answers
    assert result.unread
    assert word is None or result.unread[0].word == word
    assert (result.count, result.solutions) == (plain.count, plain.solutions)
    assert (result.status == "unique") == (plain.status == "unique")
