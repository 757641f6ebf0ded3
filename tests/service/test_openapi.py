"""Schemathesis sends the real server what its own schema allows, and what it does not."""

import subprocess
import sys
from pathlib import Path

import jsonschema_rs
import pytest

from tests.service.client import CLASHING, OPEN, PARTIAL, UNIQUE, call


def test_the_server_keeps_to_its_schema(server_url, tmp_path):
    arguments = [Path(sys.executable).with_name("schemathesis"), "run", f"{server_url}/openapi.json"]
    arguments += ["--seed", "1", "--max-examples", "40", "--phases", "examples,coverage,fuzzing", "--no-color"]
    # A request of the right shape may still be refused: a relation can name a value that the puzzle does not have.
    arguments += ["--checks", "all", "--exclude-checks", "positive_data_acceptance"]
    run = subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr


@pytest.mark.parametrize(("route", "model"), [("solve", "Result"), ("parse", "Parse")])
@pytest.mark.parametrize("text", [UNIQUE, OPEN, CLASHING, PARTIAL], ids=["unique", "open", "clashing", "partial"])
def test_real_results_fit_the_schema(server_url, route, model, text):
    components = call(server_url, "/openapi.json").json["components"]
    schema = {"$ref": f"#/components/schemas/{model}", "components": components}
    result = call(server_url, f"/v1/{route}", {"text": text, "explain": True}).json
    assert result["clues"] and list(jsonschema_rs.Draft202012Validator(schema).iter_errors(result)) == []
