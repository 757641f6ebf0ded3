import csv
import io

import pytest

from cluework.corpora.corpus import read_corpora
from cluework.corpora.text import BadInput
from cluework.solver.limits import Limits

LISTS = "name: Zoë, Bo; fee: $5, $1,000; time: 9:30, 10:15"
ROWS = [["Zoë paid $5.", 'same("Zoë", "$5")', LISTS, "plain"], ["Bo didn’t pay $5.", 'not same("Bo", "$5")', "", ""]]
HEADER = ["clue", "gold", "categories", "type"]


def sheet(rows=ROWS, header=HEADER, delimiter=","):
    csv.writer(out := io.StringIO(), delimiter=delimiter).writerows([header, *rows])
    return out.getvalue()


def first_row(**cells):
    return [list((dict(zip(HEADER, ROWS[0], strict=True)) | cells).values()), ROWS[1]]


@pytest.fixture
def read(tmp_path):
    def read(content, name="a.csv", encoding="utf-8", by="type"):
        (tmp_path / name).write_bytes(content.encode(encoding))
        entries = read_corpora([tmp_path / name], Limits(), by)
        return [(entry.line.categories, it.text, it.relation, it.group) for entry in entries for it in entry.clues]

    return read


@pytest.mark.parametrize(
    "saved",
    [
        (sheet(), "a.csv", "utf-8-sig"),
        (sheet(delimiter=";"), "a.csv"),
        (sheet(delimiter="\t"), "a.txt", "utf-16"),
        ("".join("\t".join(row) + "\n" for row in (HEADER, *ROWS)), "a.tsv"),
        ("My clues,,,\n,,,\n" + sheet([ROWS[0], [""] * 4, ROWS[1]]),),
        (sheet(header=[" Text", "Relation", "CATEGORIES", "Type "]),),
        (sheet([["", "", LISTS, ""], *first_row(categories="")]),),
        (sheet(first_row(gold="same(“Zoë”, “$5”)")),),
        (sheet(first_row(gold="same(‘Zoë’, ‘$5’)")),),
        (sheet(first_row(categories=LISTS.replace("; ", "\n"))),),
        (sheet(first_row(categories='{"name": ["Zoë", "Bo"], "fee": ["$5", "$1,000"], "time": ["9:30", "10:15"]}')),),
    ],
)
def test_every_way_to_save_gives_the_same_clues(read, saved):
    clues = read(*saved)
    assert clues == read(sheet()) and [clue[3] for clue in clues] == ["plain", ""]
    assert clues[1][0] == {"name": ["Zoë", "Bo"], "fee": ["$5", "$1,000"], "time": ["9:30", "10:15"]}


def test_every_faulty_row_is_named_as_the_spreadsheet_counts_it(read):
    rows = [*first_row(categories=LISTS.replace("; ", "\n")), *[["Al paid.", 'same("Al", "$5")', "", ""]] * 30]
    with pytest.raises(BadInput) as raised:
        read(sheet([*rows, ["Bo paid.", "", "", ""], ["", "True", "", ""], ["Bo paid.", "True", "Bo, Zoë", ""]]))
    faults = str(raised.value).splitlines()
    assert [fault.split(", row ")[1].split(":")[0] for fault in faults] == [str(row) for row in range(4, 37)]
    causes = ('value "Al"', 'no "gold"', "no clue", "name each category")
    assert all(cause in fault for cause, fault in zip(causes, faults[-4:], strict=True))


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (sheet(header=["clue", "meaning", "categories", "type"]), {}, 'no field "gold". The fields are: "clue", "mea'),
        (sheet(header=["words", "gold", "categories", "type"]), {}, 'needs the columns "clue"'),
        (sheet(), {"by": "level"}, 'no field "level".*"type".*--by'),
        ("PK", {"name": "a.xlsx"}, "as CSV"),
    ],
)
def test_a_sheet_that_cannot_be_used_is_refused(read, content, options, message):
    with pytest.raises(BadInput, match=message):
        read(content, **options)
