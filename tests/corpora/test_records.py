import csv
import gzip
import io
import json

import pyarrow
import pyarrow.parquet
import pytest

from cluework.corpora.records import Fields, check_files, find_files, read_records
from cluework.corpora.text import BadInput

PUZZLES = [{"id": "a", "text": 'Zoë said "no"; then,\nshe left.'}, {"id": "b", "text": "René’s is £5."}]
EXPECTED = [(puzzle["id"], puzzle["text"], None) for puzzle in PUZZLES]
JSON_LINES = "".join(json.dumps(puzzle, ensure_ascii=False) + "\n" for puzzle in PUZZLES)


def table(delimiter=",", header=("id", "text"), above="", between=()):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows([header, PUZZLES[0].values(), *between, PUZZLES[1].values()])
    return above + out.getvalue()


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(name, content, **fields):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        files = find_files([name])
        check_files(files, Fields(**fields))
        return [(record.id, record.text, record.fault) for record in read_records(files, Fields(**fields))]

    return read


SAVED = {
    "plain.jsonl": JSON_LINES,
    "gaps.jsonl": "\n" + JSON_LINES.replace("}\n", "}\r\n\r\n"),
    "lines.json": JSON_LINES,
    "array.json": json.dumps(PUZZLES),
    "pretty.json": json.dumps(PUZZLES, indent=2, ensure_ascii=False),
    "array.jsonl": json.dumps(PUZZLES, indent=2),
    "plain.csv": table(),
    "semicolons.CSV": table(";"),
    "tabs.tsv": table("\t"),
    "capitals.csv": table(header=("ID", " Text ")),
    "title.csv": table(";", above="sep=;\r\nPuzzles, as scraped\r\n\r\n"),
    "gaps.csv": table(between=[(), ("", ""), ("id", "text")]),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", SAVED)
def test_every_way_to_save_gives_the_same_records(read, name, encoding):
    assert read(name, SAVED[name].encode(encoding)) == EXPECTED


@pytest.mark.parametrize("name", ["plain.jsonl", "array.json", "plain.csv"])
def test_archives(read, name):
    assert read(f"{name}.gz", gzip.compress(SAVED[name].encode())) == EXPECTED


def test_parquet(read):
    out = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([puzzle | {"url": "u"} for puzzle in PUZZLES]), out)
    assert read("a.parquet", out.getvalue()) == EXPECTED
    with pytest.raises(BadInput, match='fields are: "id", "text", "url"'):
        read("a.parquet", out.getvalue(), text="body")
    with pytest.raises(BadInput, match="cannot be read as Parquet"):
        read("a.parquet", b"not a table")


def test_a_long_array_on_one_line_is_read_piece_by_piece(read):
    items = [{"id": number, "text": "é" * 700 * (number % 7) + "x"} for number in range(300)]
    assert read("a.json", json.dumps(items, ensure_ascii=False)) == [(it["id"], it["text"], None) for it in items]


def test_other_field_names(read):
    assert read("a.csv", table(header=("key", "body")), text="body", id="key") == EXPECTED


@pytest.mark.parametrize(
    ("name", "content", "fields", "message"),
    [
        (
            "a.csv",
            table(";", header=("key", "body")),
            {},
            'no field "text". The fields are: "key", "body".*--text-field',
        ),
        ("a.csv", table(), {"id": "key"}, 'no field "key". The fields are: "id", "text".*--id-field'),
        ("a.csv", table(header=("text", "Text")), {}, "two columns"),
        ("a.jsonl", JSON_LINES, {"text": "body"}, 'a.jsonl:1: There is no field "body". The fields are: "id", "text"'),
        ("a.json", json.dumps({"puzzles": PUZZLES}, indent=1), {}, 'The fields are: "puzzles"'),
        ("a.jsonl.gz", JSON_LINES, {}, "Cannot read a.jsonl.gz"),
        ("a.jsonl", "\n", {}, "no record in a.jsonl"),
        ("a.csv", "", {}, "no record in a.csv"),
        ("a.xlsx", "", {}, "does not tell its format"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_before_the_run(read, name, content, fields, message):
    with pytest.raises(BadInput, match=message):
        read(name, content, **fields)


def test_each_bad_line_is_one_record_with_its_place(read):
    lines = [
        '{"id": 1, "body": "x"}',
        "{oops",
        "[1]",
        '{"text": 5}',
        '{"text": " "}',
        "[" * 500_000,
        '{"text": "\\ud83d"}',
    ]
    records = read("a.jsonl", "\n".join(lines))
    assert [record[0] for record in records] == [1, *(f"a.jsonl:{line}" for line in range(2, 8))]
    causes = ['no field "text"', "Broken JSON", "not a JSON object", "not a string", "no text", "nested too deeply"]
    assert all(cause in record[2] for cause, record in zip(causes, records, strict=False))
    assert records[-1][1:] == ("\ufffd", None)


def test_a_broken_array_keeps_what_came_before(read):
    first, rest = read("a.json", json.dumps(PUZZLES)[:-9])
    assert first == EXPECTED[0] and rest[0] == "a.json, item 2" and "cannot be read past" in rest[2]


def test_a_row_cut_by_an_unquoted_comma_is_not_solved_as_if_whole(read):
    cut, whole, unclosed = read("a.csv", 'id,text\n1,Al is tall, not short\n2,Bo\n3,"Cy\n4,Di\n')
    assert cut[0] == "a.csv:2" and "3 cells" in cut[2]
    assert whole == ("2", "Bo", None)
    assert unclosed[0] == "a.csv:4" and "up to line 5" in unclosed[2]


def test_folders_and_patterns(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "in" / "deep").mkdir(parents=True)
    for name, content in {"b.txt": "Bo", "a.md": "Al", "deep/c.html": "<p>Cy", "d.png": "", "e.txt": "\0"}.items():
        (tmp_path / "in" / name).write_text(content)
    records = list(read_records(find_files(["in"]), Fields()))
    assert [(it.id, it.text) for it in records[:3]] == [("in/a.md", "Al"), ("in/b.txt", "Bo"), ("in/deep/c.html", "Cy")]
    assert len(records) == 4 and "not plain text" in records[3].fault
    assert [str(path) for path in find_files(["in/**/*.html", "in/b.*"])] == ["in/deep/c.html", "in/b.txt"]
    with pytest.raises(BadInput, match="no such file"):
        find_files(["in/*.csv"])
