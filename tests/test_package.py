"""What a program that depends on cluework relies on."""

import pickle
from importlib.metadata import version
from subprocess import check_output

import pytest

import cluework
from tests.service.client import UNIQUE


def test_the_version_is_the_same_everywhere(command):
    assert check_output([command, "--version"], text=True) == f"cluework {version('cluework')}\n"
    assert cluework.__version__ == cluework.solve(UNIQUE).version == version("cluework")


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        (cluework.TooLarge, {"limits": cluework.Limits(clues=1)}),
        (cluework.InvalidOption, {"time_limit": 0}),
        (cluework.InvalidOption, {"relations": {0: "same("}}),
    ],
)
def test_an_error_can_be_pickled(kind, options):
    with pytest.raises(kind) as raised:
        cluework.solve(UNIQUE, **options)
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (type(copy), str(copy), vars(copy)) == (raised.type, str(raised.value), vars(raised.value))
