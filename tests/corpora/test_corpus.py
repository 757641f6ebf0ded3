import json
from fractions import Fraction

import pytest

from cluework.corpora.corpus import plain_numbers, read_corpora
from cluework.corpora.text import BadInput
from cluework.solver.limits import Limits

SOUND = {
    "categories": {"name": ["Al", "Bo"], "fee": ["$5", "$1,000.50"]},
    "clues": [{"text": "Al paid more.", "gold": 'number("fee", "Al") > number("fee", "Bo")'}],
}


def gold(relation):
    return {"clues": [{"text": "Al paid more.", "gold": relation}]}


@pytest.fixture
def read(tmp_path):
    def read(*lines):
        path = tmp_path / "own.jsonl"
        path.write_text("".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in lines))
        return read_corpora([path], Limits())

    return read


def test_plain_clues_need_no_text_and_no_id(read):
    [entry] = read(SOUND | {"unknown": 1})
    assert (entry.id, entry.corpus) == ("own.jsonl:1", "own")
    assert entry.grid.by_name["fee"].numbers == (5, Fraction(2001, 2))


def test_numbers_that_are_not_plain_are_read_unless_they_are_given(read):
    line = SOUND | {"categories": {"name": ["Al", "Bo"], "fee": ["two coins", "five coins"]}}
    assert read(line)[0].grid.by_name["fee"].numbers == (2, 5)
    assert read(line | {"numbers": {"fee": [1, "5/2"]}})[0].grid.by_name["fee"].numbers == (1, Fraction(5, 2))


def test_a_clue_is_found_in_wrapped_text(read):
    [entry] = read(SOUND | {"text": "Hal paid more. Al paid\r\n  more."})
    assert entry.clues[0].spans == ((15, 31),)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (gold('same("Al", "$6")'), r'Clue 1 \("Al paid more."\): No category has the value "\$6"'),
        (gold('same("Al"'), "not well formed"),
        (gold('print("hello")'), "no function print"),
        (gold('number("name", "$5") > 1'), "are not numbers"),
        (gold(None), 'no "gold" yet'),
        ({"clues": [{"text": "Al paid."}]}, "clues.0.gold: Field required"),
        ({"text": "Bo paid less."}, 'does not stand in "text"'),
        ({"categories": {}}, 'needs "categories"'),
        ({"categories": {"name": ["Al", "Al"]}}, "a value twice"),
        ({"traits": {"name": ["x"]}}, "both a category and a trait"),
        ({"numbers": {"fee": [1]}}, "one number for each value"),
        ({"expect": {"status": "great"}}, "expect.status"),
        ({"clues": [], "text": "Al paid."}, 'needs "text" and "expect"'),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(read, change, cause):
    with pytest.raises(BadInput, match=rf"own\.jsonl:3: .*{cause}"):
        read(SOUND, "", SOUND | change)


def test_all_faults_are_listed_at_once(read):
    with pytest.raises(BadInput, match=r":1: Broken JSON.*\n.*:2: The record is not"):
        read("{", "7")


@pytest.mark.parametrize(
    ("names", "numbers"),
    [
        (["1 mile", "2.5 miles"], (1, Fraction(5, 2))),
        (["May 1st", "May 22nd"], (1, 22)),
        (["-3", "4"], (-3, 4)),
        (["1 hour", "90 minutes"], None),
        (["May 30", "June 2"], None),
        (["9:30", "10:00"], None),
    ],
)
def test_numbers_are_taken_only_where_they_are_plain(names, numbers):
    assert plain_numbers(names) == numbers
