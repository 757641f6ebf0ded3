import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cluework
from cluework.corpora.text import BadInput, plain_text, read_lines
from tests.service.client import UNIQUE

SENTENCE = "Zoë’s café costs £5 – “more” than René’s.\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_is_the_same_in_each_encoding(encoding):
    assert plain_text(SENTENCE.encode(encoding), "") == SENTENCE


@pytest.mark.parametrize("stray", [b"\xa0", b"\xe9", b"\x81"])
def test_a_stray_byte_changes_nothing_around_it(stray):
    assert plain_text(SENTENCE.encode() + stray + SENTENCE.encode(), "") == f"{SENTENCE}\ufffd{SENTENCE}"


@pytest.mark.parametrize(
    ("words", "status"),
    [
        (b"doesn\x92t", "unique"),
        (b"doesn\xe2\x80t", "unique"),
        (b"\x81ever will", "partial"),
        (b"does \x81", "partial"),
    ],
)
def test_damage_inside_a_clue_is_mended_or_owned(words, status):
    result = cluework.solve(plain_text(UNIQUE.encode().replace(b"does not", words), ""))
    assert result.status == status and [each.answer for each in result.answers] in (["Cleo"], ["Unknown"])


@pytest.mark.parametrize(("encoding", "charset"), [("mac_roman", "macintosh"), ("utf-16-be", "UTF-16BE")])
def test_a_declared_charset_is_honoured(encoding, charset):
    assert plain_text(SENTENCE.encode(encoding), "", charset) == SENTENCE


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\ufeff\0")))
def test_utf8_is_never_taken_for_another_encoding(text):
    assert plain_text(text.encode(), "") == text


@pytest.mark.parametrize("data", [b"PK\x03\x04\x00\x00", b"%PDF-1.7\n"])
def test_binary_files_are_refused(data):
    with pytest.raises(BadInput, match="essay is not plain text"):
        plain_text(data, "essay")


def test_a_stray_byte_in_joined_files_spoils_no_line(tmp_path):
    path = tmp_path / "joined.jsonl"
    path.write_bytes(SENTENCE.encode() + b"caf\xe9\n" + SENTENCE.encode("utf-8-sig"))
    assert list(read_lines(path)) == [SENTENCE, "caf\ufffd\n", SENTENCE]


def test_a_cut_archive_is_named(tmp_path):
    path = tmp_path / "cut.jsonl.gz"
    path.write_bytes(gzip.compress(b"line\n" * 100)[:-12])
    with pytest.raises(BadInput, match=r"Cannot read .*cut\.jsonl\.gz"):
        list(read_lines(path))
