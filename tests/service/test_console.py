import pytest

from cluework.service.console import Screen


@pytest.mark.parametrize("width", [25, 40, 80, 400])
def test_a_table_loses_no_column_in_a_narrow_terminal(capsys, width):
    header, *rows = ([f"row{row}col{column}" for column in range(10)] for row in range(3))
    screen = Screen()
    screen.console.width = width
    screen.table(header, rows)
    lines = capsys.readouterr().out.splitlines()
    for row in (header, *rows):
        assert all(any(row[0] in line and cell in line for line in lines) for cell in row)
    assert max(map(len, lines)) <= width
