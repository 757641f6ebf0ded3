import csv
import gzip
import io
import json

import pyarrow
import pyarrow.ipc
import pyarrow.parquet
import pytest

from cluework.corpora.inputs import find_files
from cluework.corpora.records import Fields, read_records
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

    def read(name, content, text="text", **others):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        fields = Fields(tuple(text.split()), **others)
        records = read_records(find_files([name], fields, {}).files, fields)
        return [(record.id, record.text, record.fault) for record in records]

    return read


SAVED = {
    "plain.jsonl": JSON_LINES,
    "gaps.jsonl": "\n" + JSON_LINES.replace("}\n", "}\r\n\r\n"),
    "lines.json": JSON_LINES,
    "array.json": json.dumps(PUZZLES),
    "pretty.json": json.dumps(PUZZLES, indent=2, ensure_ascii=False),
    "array.jsonl": json.dumps(PUZZLES, indent=2),
    "wrapped.json": json.dumps({"version": 2, "tags": ["x"], "sources": [{"url": "u"}], "puzzles": PUZZLES}),
    "splits.json": json.dumps({"data": {"train": PUZZLES[:1], "test": PUZZLES[1:]}}, indent=1),
    "keyed.json": json.dumps({it["id"]: {"text": it["text"]} for it in PUZZLES}),
    "columns.json": json.dumps({name: [it[name] for it in PUZZLES] for name in PUZZLES[0]}),
    "frame.json": json.dumps({"text": {it["id"]: it["text"] for it in PUZZLES}, "n": {"a": 1, "b": 2}}),
    "split.json": json.dumps({"columns": ["id", "text"], "data": [list(it.values()) for it in PUZZLES]}),
    "unicode.txt": table("\t"),
    "header.csv": table(";", header=("id", "text", 'Notes, "if any",\nor, else, none')),
    "header.tsv": table("\t", header=("id", "text", "a, b, c, d")),
    "plain.csv": table(),
    "semicolons.CSV": table(";"),
    "tabs.tsv": table("\t"),
    "capitals.csv": table(header=("ID", " Text ")),
    "title.csv": table(";", above="sep=;\r\nPuzzles, as scraped\r\n\r\n"),
    "gaps.csv": table(between=[(), ("", ""), ("id", "text")]),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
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


@pytest.mark.parametrize("writer", [pyarrow.ipc.new_file, pyarrow.ipc.new_stream])
def test_arrow(read, writer):
    rows = pyarrow.Table.from_pylist([{"id": it["id"], "turns": [{"content": it["text"]}]} for it in PUZZLES])
    with writer(out := io.BytesIO(), rows.schema) as file:
        file.write(rows)
    assert read("a.arrow", out.getvalue(), text="turns.0.content") == EXPECTED
    with pytest.raises(BadInput, match="cannot be read as Arrow"):
        read("a.arrow", b"not a table")


@pytest.mark.parametrize("texts", [['"No," said Al.', "Bo"], ['"No, said Al.', "Bo", 'Cy is 6"'], ['"Al', "Bo"]])
def test_a_quote_is_text_in_a_tsv_file_that_does_not_quote(read, texts):
    content = "id\ttext\n" + "".join(f"{number}\t{text}\n" for number, text in enumerate(texts))
    assert read("a.tsv", content) == [(str(number), text, None) for number, text in enumerate(texts)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_puzzle_with_tabs_is_no_table(read, encoding):
    text = "Names\tAl\tBo\nPets\tcat\tdog\nAl has the cat.\n"
    assert read("a.txt", text.encode(encoding)) == [("a.txt", text, None)]


@pytest.mark.parametrize(
    ("record", "paths", "text"),
    [
        ({"a.b": "Al", "a": {"b": "Bo"}}, "a.b", "Al"),
        ({"chat": [{"says": "Al"}, {"says": "Bo"}]}, "chat.-1.says", "Bo"),
        ({"meta": '{"story": "Al"}'}, "meta.story", "Al"),
        ({"story": "Al.", "note": None, "ask": "Who?"}, "story note ask", "Al.\n\nWho?"),
        ({"ask": "Who?", "picks": ["Al", 2]}, "ask picks", "Who?\n\n(A) Al\n(B) 2"),
        ({"ask": "Say:", "options": '["Al", "Bo"]'}, "ask options", "Say:\n\n(A) Al\n(B) Bo"),
        ({"ask": "Who?", "options": ["A) Al", "B) Bo"]}, "ask options", "Who?\n\nA) Al\nB) Bo"),
        ({"ask": "Who?", "options": {"a": "Al", "b": "Bo", "c": None}}, "ask options", "Who?\n\n(A) Al\n(B) Bo"),
        ({"ask": "Who?", "clues": ["Al won.", "Bo lost."]}, "ask clues", "Who?\n\nAl won.\nBo lost."),
        ({"lists": {"Names": ["Al", "Bo"], "Ages": [4, 5]}}, "lists", "Names: Al, Bo\nAges: 4, 5"),
        ({"text": "<ol><li>Al doesn&#39;t ski.</li></ol>"}, "text", "1. Al doesn't ski."),
    ],
)
def test_the_text_is_made_of_the_fields_that_are_named(read, record, paths, text):
    assert read("a.jsonl", json.dumps(record), text=paths) == [("a.jsonl:1", text, None)]


def test_a_field_of_messages_is_not_guessed_at(read):
    [(_, _, fault)] = read("a.jsonl", '{"text": [{"content": "Al"}]}')
    assert "--text-field text.0" in fault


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
        ("a.json", json.dumps({"puzzles": PUZZLES}), {"text": "body"}, 'The fields are: "id", "text"'),
        ("a.jsonl", '{"p": [{"role": 1}]}', {"text": "p.0.content"}, 'The fields are: "p.0.role"'),
        ("a.jsonl", JSON_LINES, {"keep": ("level",)}, 'no field "level".*--keep-field'),
        ("a.txt", table("\t", header=("key", "body")).encode("utf-16"), {}, 'The fields are: "key", "body"'),
        ("a.jsonl.gz", JSON_LINES, {}, "Cannot read a.jsonl.gz"),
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
