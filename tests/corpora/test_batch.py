from dataclasses import replace

import pytest

from cluework.corpora.batch import result_line, skip_copied, skip_finished, write_lines
from cluework.corpora.records import Record
from cluework.corpora.text import BadInput

RECORDS = [Record(name, "in", "text") for name in ("a", 2, "a", "é")]


def run(output, given=RECORDS):
    records, seen = iter(given), []
    keep = skip_finished(records, output, seen.append) if output.exists() else 0
    rest = list(records)
    write_lines((result_line(record, {"id": record.id, "status": "unique"}) for record in rest), output, keep=keep)
    return [result["id"] for result in seen] + [record.id for record in rest]


def test_a_run_cut_at_any_byte_resumes_to_the_same_file(tmp_path):
    output = tmp_path / "out.jsonl"
    run(output)
    whole = output.read_bytes()
    for size in range(len(whole) + 1):
        output.write_bytes(whole[:size])
        assert run(output) == ["a", 2, "a", "é"]
        assert output.read_bytes() == whole


def test_chosen_records_cut_at_any_byte_resume_to_the_same_file(tmp_path):
    output = tmp_path / "out.jsonl"
    given = [Record(text, "in", text, source=f'{{"text":"{text}"}}') for text in ("a", "no", "a", "é", "no")]
    whole = '{"text":"a"}\n{"text":"a"}\n{"text":"é"}\n'.encode()
    for size in range(len(whole) + 1):
        output.write_bytes(whole[:size])
        keep = skip_copied(records := iter(given), output)
        write_lines((record.source for record in records if record.text != "no"), output, keep=keep)
        assert output.read_bytes() == whole
    with pytest.raises(BadInput, match="Cannot resume"):
        skip_copied(iter(given[:3]), output)


@pytest.mark.parametrize(
    "other",
    [RECORDS[1:], RECORDS[:2], *([*RECORDS[:3], replace(RECORDS[3], **{it: "new"})] for it in ("text", "attempt"))],
)
def test_resuming_with_other_inputs_changes_nothing(tmp_path, other):
    output = tmp_path / "out.jsonl"
    run(output)
    whole = output.read_bytes()
    with pytest.raises(BadInput, match="Cannot resume"):
        run(output, other)
    assert output.read_bytes() == whole


@pytest.mark.parametrize(
    "content", ["my notes", "my notes\n", '{"id": "a", "status": "draft"}\n', '{"id": "a", "text": "t"}']
)
def test_a_file_of_something_else_is_not_resumed(tmp_path, content):
    output = tmp_path / "notes"
    output.write_text(content)
    with pytest.raises(BadInput, match="not a result"):
        run(output)
    assert output.read_text() == content
