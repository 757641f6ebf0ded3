import os
from pathlib import Path

import pytest

from cluework.corpora.inputs import find_files
from cluework.corpora.records import Fields, read_records
from cluework.corpora.text import BadInput


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def fill(contents):
        for name, content in contents.items():
            Path("in", name).parent.mkdir(parents=True, exist_ok=True)
            Path("in", name).write_text(content)

    return fill


def found(*arguments):
    inputs = find_files(arguments, Fields(), {})
    others = {str(path): reason for reason, paths in inputs.passed_over.items() for path in paths}
    return list(read_records(inputs.files, Fields())), others


def test_a_folder_is_read_at_any_depth_and_the_rest_is_named(folder):
    folder({"b.txt": "Bo", "a.md": "Al", "deep/c.html": "<p>Cy", "d.png": "", "e.txt": "\0", ".f.txt": "Fay"})
    os.mkfifo("in/pipe.txt")
    os.symlink("nowhere", "in/gone.txt")
    os.symlink("..", "in/deep/up")
    records, others = found("in")
    assert [(it.id, it.text) for it in records[:3]] == [("in/a.md", "Al"), ("in/b.txt", "Bo"), ("in/deep/c.html", "Cy")]
    assert "not plain text" in records[3].fault and "Cannot read in/gone.txt" in records[4].fault and len(records) == 5
    assert others == {"in/.f.txt": "hidden", "in/d.png": "not of a known format", "in/pipe.txt": "not a regular file"}


def test_a_data_set_is_read_and_its_readme_is_not(folder):
    folder({"README.md": "About", "info.json": '{"size": 1}', "data/test.jsonl": '{"id": 1, "text": "Al"}'})
    records, others = found("in")
    assert [(it.id, it.text) for it in records] == [(1, "Al")]
    assert others["in/README.md"] == "about the data set" and 'no field "text"' in others["in/info.json"]


def test_a_data_set_without_the_field_is_refused_with_its_fields(folder):
    folder({"README.md": "About", "test.jsonl": '{"story": "Al"}'})
    with pytest.raises(BadInput, match=r'(?s)no file that can be read.*The fields are: "story"'):
        found("in")


def test_patterns(folder):
    folder({"b.txt": "Bo", "b.png": "", "deep/c.html": "<p>Cy"})
    records, others = found("in/**/*.html", "in/b.*")
    assert [it.id for it in records] == ["in/deep/c.html", "in/b.txt"] and list(others) == ["in/b.png"]
    with pytest.raises(BadInput, match="no such file"):
        found("in/*.csv")
