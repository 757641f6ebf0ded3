"""Fit the weights on the model-written puzzles in data/, and write them to nlp/weights."""

import gc
import json
from pathlib import Path

from cluework.corpora.corpus import OWN_CORPUS, read_corpora
from cluework.solver.limits import Limits
from scripts.fit.facts import fit_facts
from scripts.fit.logit import write
from scripts.fit.magazine import magazine_puzzles
from scripts.fit.rules import fit_rules
from scripts.fit.search import fit_search
from scripts.fit.settings import examples, fit
from scripts.fit.terse import terse_puzzles

_TERSE_PUZZLES, _MAGAZINE_PUZZLES = 300, 150


def main() -> None:
    gc.disable()  # Nearly all that is made is kept, so collecting only takes time.
    data = Path(__file__).with_name("data")
    files = sorted(data.glob("*.jsonl"))
    records = [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    for stage in fit(examples([*records, *terse_puzzles(_TERSE_PUZZLES), *magazine_puzzles(_MAGAZINE_PUZZLES)])):
        write(stage.table, stage.name)
        print(f"{stage.name}: {len(stage.table)} weights", flush=True)
    marked = read_corpora([data / "marked.jsonl", data / "clues"], Limits())
    with_relations = [entry for entry in marked if entry.grid]
    write(fit_rules(with_relations), "rules")
    write(fit_facts([*with_relations, *read_corpora([data / "solved"], Limits())]), "facts")
    write(fit_search([data / "solved", data / "clues", OWN_CORPUS]), "search")  # they have solutions


if __name__ == "__main__":
    main()
