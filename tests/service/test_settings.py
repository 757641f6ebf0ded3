from dataclasses import fields
from pathlib import Path

import pytest

from cluework.service.settings import BadSetting, Settings
from cluework.solver.limits import Limits


def test_variables_set_the_limits_and_the_server():
    variables = {
        "CLUEWORK_MAX_CLUES": "7",
        "CLUEWORK_MAX_TIME_LIMIT": "0.5",
        "CLUEWORK_QUEUE": "0",
        "CLUEWORK_THREADS": "",
    }
    assert Settings.from_environment(variables) == Settings(Limits(clues=7), max_time_limit=0.5, queue=0)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CLUEWORK_MAX_CLUES", "many"),
        ("CLUEWORK_MAX_CLUES", "1.5"),
        ("CLUEWORK_THREADS", "0"),
        ("CLUEWORK_QUEUE", "-1"),
        ("CLUEWORK_MAX_TIME_LIMIT", "nan"),
        ("CLUEWORK_MAX_CLUE", "5"),
    ],
)
def test_a_variable_that_cannot_be_used_is_named(name, value):
    with pytest.raises(BadSetting, match=f"^{name} is"):
        Settings.from_environment({name: value})


def test_the_manual_gives_every_setting_with_its_default():
    manual = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")
    for prefix, holder in (("CLUEWORK_MAX_", Limits), ("CLUEWORK_", Settings)):
        for field in fields(holder):
            if field.type in (int, float):
                assert f"| `{prefix}{field.name.upper()}` | {field.default:.0f} |" in manual
