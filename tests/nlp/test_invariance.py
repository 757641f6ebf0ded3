"""What must not change a puzzle's solution."""

import functools
import json
import os
import random
import re
import subprocess
import sys

import pytest

import cluework
from tests.nlp.retyping import CHANGES_OF_CASE, RETYPINGS, accented, outcome
from tests.nlp.support import assert_valid, own_puzzles

PUZZLES = own_puzzles()
OTHER_NAMES = ["Thandiwe", "Eluned", "Zorvath", "Kalinda", "Brixley", "Mungo", "Quillon"]
CAST = ("name", "gardener", "bidder", "patient", "sailor", "tenant", "baker", "player", "guide", "owner", "cook")
# In capitals, nothing shows that a misspelt word is a name.
DECLINED = {("capitals", "grids-library-fines")}


@functools.cache
def as_written(puzzle):
    return outcome(cluework.solve(PUZZLES[puzzle]["text"]))


def cast(puzzle):
    lists = PUZZLES[puzzle]["categories"]
    return next((lists[name] for name in CAST if name in lists and lists[name][0].istitle()), [])


@pytest.mark.parametrize(
    "name",
    [
        "crlf",
        "byte order mark",
        "curly quotes",
        "non-breaking spaces",
        "tabs",
        "trailing spaces",
        "indented",
        "bullets",
        "dashes",
        "bracketed numbers",
        "every number a one",
        "wrapped",
        "capitals",
        "lower case",
    ],
)
def test_retyping(name):
    for puzzle, record in PUZZLES.items():
        text = RETYPINGS[name](record["text"])
        if text == record["text"]:
            continue
        result = cluework.solve(text)
        assert_valid(text, result)
        has_lists = re.search(r"\w: .*,", record["text"])  # without, a capital may be the only sign of a name
        may_decline = (name in CHANGES_OF_CASE and not has_lists) or (name, puzzle) in DECLINED
        if not (may_decline and result.status in ("partial", "unread")):
            assert outcome(result) == as_written(puzzle), puzzle


@pytest.mark.parametrize("name", ["NFC", "NFD"])
def test_accented_names(name):
    for puzzle in filter(cast, PUZZLES):
        text = accented(PUZZLES[puzzle]["text"], cast(puzzle), name)
        result = cluework.solve(text)
        assert_valid(text, result)
        assert outcome(result) == as_written(puzzle), puzzle


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_shuffling_the_clues(puzzle):
    text = PUZZLES[puzzle]["text"]
    clues = [clue["text"] for clue in PUZZLES[puzzle]["clues"]]
    shuffled = iter(random.Random(puzzle).sample(clues, len(clues)))
    text, moved = re.subn("|".join(map(re.escape, clues)), lambda _: next(shuffled), text)
    assert moved == len(clues)
    assert outcome(cluework.solve(text)) == as_written(puzzle)


@pytest.mark.parametrize("puzzle", list(filter(cast, PUZZLES)))
def test_renaming_the_values(puzzle):
    renamed = dict(zip(cast(puzzle), random.Random(puzzle).sample(OTHER_NAMES, len(OTHER_NAMES)), strict=False))
    back = {new: old for old, new in renamed.items()}

    def replaced(text, names):
        return re.sub(rf"\b({'|'.join(names)})\b", lambda found: names[found[1]], text)

    result = cluework.solve(replaced(PUZZLES[puzzle]["text"], renamed))
    assert outcome(cluework.Result.model_validate_json(replaced(result.model_dump_json(), back))) == as_written(puzzle)


def test_hash_seeds():
    texts = [record["text"] for record in PUZZLES.values()]
    script = (
        "import cluework, json, sys\nprint(json.dumps([cluework.solve(t).to_dict() for t in json.load(sys.stdin)]))"
    )
    here = [cluework.solve(text).to_dict() for text in texts]
    for seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": seed}
        run = subprocess.run(
            [sys.executable, "-c", script],
            input=json.dumps(texts),
            env=environment,
            capture_output=True,
            text=True,
            check=True,
        )
        assert json.loads(run.stdout) == here
