import pytest

import cluework
from cluework.corpora.documents import read_document
from cluework.corpora.formats.pages import page_text, read_page, without_markup

PAGE = """<?xml version="1.0" encoding="iso-8859-1"?><!doctype html>
<html><head><title>Puzzle of the week</title><script>var no = 1;</script></head>
<body class="nav">
<header><h1>Not the best site</h1></header>
<nav><ol><li>First page</li><li>Next page</li></ol></nav>
<div class="wide navbar">Log in or sign up</div>
<div><div>
<table><tr><th>Names</th><td>Zoë</td><td>Bo &amp; Co</td></tr></table>
<ol><li>Zoë is <b>not</b>
  last.</li></ol>
<p>Later:</p>
<ol start="2"><li>Bo is first.</li><li>Al is tall.</li></ol>
</div></div>
<footer>No rights reserved</footer>
</body></html>"""


def test_a_page_keeps_its_numbers_and_cells_and_loses_its_furniture():
    lines = [line for line in page_text(PAGE).splitlines() if line]
    assert lines == ["Names | Zoë | Bo & Co", "1. Zoë is not last.", "Later:", "2. Bo is first.", "3. Al is tall."]


def test_only_the_main_part_is_read_where_a_page_marks_one():
    page = "<div>Three more puzzles</div><main><header>Rules</header><p>Al is tall.</p></main>"
    assert page_text(page).split() == ["Rules", "Al", "is", "tall."]


@pytest.mark.parametrize(
    "page",
    [
        "<p>Names: Al, Bo</p><main>Al is tall. Bo is short.</main>",
        "<header>Names: Al, Bo</header><p>Al is tall. Bo is short.",
        "<p>Names: Al, Bo<p>Al is tall.</p><aside>Bo is short.</aside>",
    ],
)
def test_a_part_of_the_puzzle_is_read_wherever_it_stands(page):
    assert " ".join(page_text(page).split()) == "Names: Al, Bo Al is tall. Bo is short."


def test_a_table_that_only_lays_out_the_page_is_read_cell_after_cell():
    inner = "<table><tr><td>Al<td>Bo</table>"
    page = f"<table><tr><td>Home<br>Shop<td>{inner}<ol><li>Al won.<li>Bo lost.</ol></table>"
    lines = [line for line in page_text(page).splitlines() if line]
    assert lines == ["Home", "Shop", "Al | Bo", "1. Al won.", "2. Bo lost."]


def test_a_page_with_nothing_in_it_has_no_text():
    assert page_text("<!-- gone -->") == page_text("") == ""


def test_only_pages_are_converted(tmp_path):
    for name in ("a.HTML", "a.txt"):
        (tmp_path / name).write_text("<b>Al</b>")
    assert (read_document(tmp_path / "a.HTML"), read_document(tmp_path / "a.txt")) == ("Al", "<b>Al</b>")


@pytest.mark.parametrize(
    ("html", "lines"),
    [
        ("Al doesn<span>’</span>t <b>s</b>ki.", ["Al doesn’t ski."]),
        ("<p>Al</p></body></html><p>Bo", ["Al", "Bo"]),
        ("<title>Quiz</title><main><p>Al</main>", ["Al"]),
        ("<p>Al is <del>not</del> <s>short</s> <i style='display: none'>not</i> tall", ["Al is tall"]),
        ("<section>Al</section><section>Bo</section>", ["Al", "Bo"]),
        ("<dl><dt>Names<dd>Al<dd>Bo</dl>", ["Names", "Al", "Bo"]),
        ("<details><summary>Answer</summary>Al</details>Bo", ["Answer", "Al", "Bo"]),
        ("<table><tr><td>Al<br>Bo<td>Cy</table>", ["Al", "Bo", "Cy"]),
        ("<table><tr><th>a<th>b<tr><td>1<br>2<td>3<br>4</table>", ["a", "1", "2", "b", "3", "4"]),
        ("<article>Al<footer>Bo</footer></article><footer>Cy</footer>", ["Al", "Bo"]),
        ("<textarea>Al\nBo</textarea>", ["Al", "Bo"]),
        ("<img alt=logo><p>Al is <img alt=not> tall", ["Al is not tall"]),
        ("<p>Al\x0cBo\x01", ["Al Bo\x01"]),
        ("<pre>Al\nBo</pre>Cy\nDi", ["Al", "Bo", "Cy Di"]),
        ("Al said <q>no</q> to 3<sup>1</sup> on the 2<sup>nd</sup>", ["Al said “no” to 3^1 on the 2nd"]),
        ("<ol type=A><li>Al<li><p>Bo</ol>", ["A. Al", "B. Bo"]),
        ("<ol style='list-style: lower-alpha' start=3><li>Al</ol>", ["c. Al"]),
        ("<ol type=I><li value=4>Al<li value=²>Bo</ol>", ["IV. Al", "V. Bo"]),
        ("<ol reversed><li>Al<ul><li>Cy</ul><li>Bo</ol>", ["2. Al", "* Cy", "1. Bo"]),
        ("<div>" * 3_000 + "Al" + "</div>" * 3_000 + "Bo", ["Al", "Bo"]),
        ("<table><tr><td>Al" * 3_000, ["Al"] * 3_000),
        ("<script>" + "x" * 11_000_000 + "</script>Al", ["Al"]),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_the_text_is_what_a_browser_shows(html, lines):
    assert [line for line in page_text(html).split("\n") if line] == lines


@pytest.mark.parametrize(
    ("head", "encoding"),
    [
        ("", "utf-8"),
        ("<meta charset=utf-8>", "utf-16"),
        ("<meta charset=macintosh>", "mac_roman"),
        ("<meta http-equiv=Content-Type content='text/html; charset=ISO-8859-1'>", "cp1252"),
    ],
)
def test_a_page_is_read_in_the_charset_that_it_declares(head, encoding):
    assert read_page(f"{head}<p>Zoë doesn’t".encode(encoding), "a.html") == "Zoë doesn’t"


@pytest.mark.parametrize(
    "lists",
    [
        "<dl><dt>Names<dd>Ada<dd>Bruno<dd>Cleo<dt>Drinks<dd>cocoa<dd>lemonade<dd>tea</dl>",
        "<dl><dt>Names<dd>Ada, Bruno, Cleo<dt>Drinks<dd>cocoa, lemonade, tea</dl>",
        "<table><tr><th>Names<th>Drinks<tr><td>Ada<br>Bruno<br>Cleo<td>cocoa<br>lemonade<br>tea</table>",
        "<table><tr><th>Names<td>Ada<br>Bruno<br>Cleo<tr><th>Drinks<td>cocoa<br>lemonade<br>tea</table>",
        "<h3>Names</h3><ul><li>Ada<li>Bruno<li>Cleo</ul><h3>Drinks</h3><ul><li>cocoa<li>lemonade<li>tea</ul>",
    ],
)
def test_lists_and_lettered_options_are_read_as_such(lists):
    clues = "<ol><li>Ada drinks neither tea nor cocoa.<li>Bruno does not drink tea.</ol>"
    result = cluework.solve(page_text(f"{lists}{clues}<p>Who drinks tea?<ol type=A><li>Ada<li>Bruno<li>Cleo</ol>"))
    assert (result.status, result.answers[0].answer) == ("unique", "C")


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("<p>Al is\ntall.</p>\n<p>Bo &amp; Cy</p>", "Al is tall.\n\nBo & Cy"),
        ("Al is <b>not</b> tall\nBo is<br>Cy is", "Al is not tall\nBo is\nCy is"),
        ("Al <Bo and  Cy> Di. Reply in <answer></answer>.", "Al <Bo and  Cy> Di. Reply in <answer></answer>."),
    ],
)
def test_a_field_is_html_only_if_it_has_the_tags_of_html(field, text):
    assert without_markup(field) == text
