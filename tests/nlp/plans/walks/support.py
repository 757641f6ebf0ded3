"""A plain walk, of which a test replaces one part."""

from tests.nlp.support import read

PARTS = {
    "size": "The town is 3 blocks wide and 2 blocks tall.",
    "places": "You walk from the north-west corner to the south-east corner.",
    "amounts": "You start with 4 coins and must end with 20 coins.",
    "across": "Each block east adds 2 coins and each block west subtracts 3 coins.",
    "along": "Each block south doubles your coins and each block north halves them.",
    "bans": "You may not use a street twice.",
    "more": "",
    "question": "What is the shortest route?",
}


def puzzle(**parts):
    return read(" ".join((PARTS | parts).values()))


def walk(**parts):
    found = puzzle(**parts)
    assert (found.kind, found.unread) == ("walk", ())
    return found.task.walk
