"""The fit of the weights."""

import json
import math
from pathlib import Path

import pytest

import scripts.fit
from cluework.corpora.corpus import read_corpora
from cluework.nlp.grammar import constructions
from cluework.service.hypotheses import WEIGHTS
from cluework.solver.limits import Limits
from scripts.fit.logit import Choices
from scripts.fit.rules import fit_rules
from scripts.fit.search import fit_search
from scripts.fit.split import is_held_out


def test_a_weight_is_the_log_odds_against():
    choices = Choices({})
    for puzzle in range(40):
        choices.add_verdict(puzzle, ["capital"], holds=puzzle % 4 > 0)
    weights = choices.fit(range(40), stiffness=0, least_puzzles=1, floor=None)
    assert weights["capital"] == pytest.approx(-math.log(3), abs=0.05)


def test_a_rare_feature_counts_only_with_a_prior():
    choices = Choices({"titled": -2.0})
    choices.add_verdict(0, ["titled", "word wombat"], holds=True)
    assert list(choices.fit({0}, stiffness=5, least_puzzles=2, floor=None)) == ["titled"]


def test_a_fixed_weight_keeps_its_prior():
    choices = Choices({"capital": 1.0, "titled": 1.0})
    choices.add_verdict(0, ["capital", "titled"], holds=True)
    weights = choices.fit({0}, stiffness=1, least_puzzles=1, floor=None, fixed={"titled"})
    assert weights["capital"] < weights["titled"] == 1


def test_a_bound_moves_to_spare_a_wrong_result(tmp_path, monkeypatch):
    for name, weight in WEIGHTS.items():
        monkeypatch.setitem(WEIGHTS, name, weight)
    monkeypatch.setitem(WEIGHTS.priors, "risk borne out", 0.75)
    monkeypatch.setattr("scripts.fit.search._fit_features", lambda _: {})  # one puzzle has no rivals to rank
    text = "Names: Ada, Bo, Cy\nPets: cat, dog, fish\n1. Ada blorps the cat.\n2. Bo does not own the fish."
    corpus = tmp_path / "solved.jsonl"
    corpus.write_text(json.dumps({"text": text, "expect": {"status": "multiple"}}))
    assert fit_search([corpus])["risk borne out"] < 0.75


def test_the_data_is_model_written_and_none_is_held_out():
    files = (Path(scripts.fit.__file__).parent / "data").rglob("*.jsonl")
    records = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    assert {record["source"] for record in records} == {"model-written"}
    assert not any(is_held_out(record["id"]) for record in records if record["id"].startswith("marked"))


def test_a_rule_that_gives_wrong_parses_comes_to_cost_more(tmp_path):
    clue = "Ada has the cat in the red hut."
    categories = {"name": ["Ada", "Bo"], "pet": ["cat", "dog"], "hut": ["red", "blue"]}
    record = {"text": f"- {clue}", "categories": categories, "clues": [{"text": clue, "gold": 'same("Ada", "cat")'}]}
    corpus = tmp_path / "marked.jsonl"
    corpus.write_text("\n".join(json.dumps({"id": str(number), **record}) for number in range(30)))
    fitted = dict(constructions.WEIGHTS)
    try:
        assert fit_rules(read_corpora([corpus], Limits()))["side by side"] > 1
    finally:
        constructions.WEIGHTS.update(fitted)
        constructions.grammar.cache_clear()
