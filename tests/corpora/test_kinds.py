import pytest

from cluework.corpora.kinds import kind_of
from cluework.solver import notation
from cluework.solver.grid import Category, Grid

GRID = Grid((Category("n", ("a", "b", "c"), ordered=True), Category("m", ("x", "y", "z"))), 3)


@pytest.mark.parametrize(
    ("kind", "relation"),
    [
        ("same", 'same("a", "x")'),
        ("different", 'not (same("a", "x") or same("a", "y"))'),
        ("either/or", 'distinct("b", "y") and same("a", "x") != same("b", "x")'),
        ("pairing", 'same("a", "x") and same("b", "y") or same("a", "y") and same("b", "x")'),
        ("conditional", 'not same("a", "x") or same("b", "y")'),
        ("position", 'rank("n", "x") == 1 or rank("n", "x") == 3'),
        ("order", 'rank("n", "x") < rank("n", "y") < rank("n", "z")'),
        ("difference", 'rank("n", "x") == rank("n", "y") + 1'),
        ("distance", 'abs(rank("n", "x") - rank("n", "y")) == 1'),
        ("arithmetic", 'rank("n", "x") % 2 == 1'),
        ("count", 'count(same("a", "x"), same("b", "y")) == 1'),
        ("several facts", 'same("a", "x") and rank("n", "y") < rank("n", "z")'),
    ],
)
def test_kind(kind, relation):
    assert kind_of(notation.read(relation, GRID)) == kind
