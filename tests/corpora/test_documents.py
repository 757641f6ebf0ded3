from cluework.corpora.documents import page_text, read_document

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
