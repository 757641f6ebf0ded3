"""Accuracy on samples of the third-party corpora."""

import json
import random
from collections import Counter

import pytest

import cluework
from cluework.corpora.schema import Expectation
from cluework.corpora.verdicts import judge_puzzle

SAMPLE = 100


def records(folder, name):
    return [json.loads(line) for line in (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]


def verdict(record):
    return judge_puzzle(Expectation(**record["expect"]), None, cluework.solve(record["text"]).to_dict())


@pytest.mark.parametrize(
    "name",
    [
        "zebra",
        "zebra-clues-only",
        "zebra-one-paragraph",
        "zebra-contradiction",
        "five-houses",
        "farm",
        "zebra-whole-article",
    ],
)
def test_classics(shared_corpora, name):
    (record,) = [record for record in records(shared_corpora, "classics") if record["id"] == f"classics-{name}"]
    assert verdict(record) == ("right", "")


@pytest.mark.parametrize(
    ("name", "least_right", "most_wrong"),
    [
        ("zebralogic", 1, 0),
        ("baron", 0.99, 0.002),
        ("annotated", 0.99, 0.002),
        ("livebench-zebra", 0.95, 0.01),
        ("multizebra", 0.95, 0.01),
    ],
)
def test_shares_right_and_wrong(shared_corpora, name, least_right, most_wrong):
    puzzles = [record for record in records(shared_corpora, name) if "expect" in record]
    sample = random.Random(0).sample(puzzles, min(SAMPLE, len(puzzles)))
    verdicts = Counter(verdict(record)[0] for record in sample)
    assert verdicts["right"] >= least_right * len(sample), verdicts
    assert verdicts["wrong"] <= most_wrong * len(sample), verdicts
