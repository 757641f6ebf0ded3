"""A corpus record drafted from the product's own reading, for a person to correct."""

import hashlib
from itertools import groupby
from operator import itemgetter

from cluework.corpora.corpus import plain_numbers
from cluework.corpora.result_grid import grid_of
from cluework.corpora.workers import CONFIDENT, Json
from cluework.solver.grid import Grid
from cluework.solver.shapes import as_json


def draft_record(name: str | None, text: str, result: Json) -> Json:
    """A clue that was not read gets a null `gold`, which `evaluate` refuses until it is filled in."""
    record: Json = {
        "id": name or f"puzzle-{hashlib.sha256(text.encode()).hexdigest()[:8]}",
        "kind": result["kind"],
        "text": text,
        "source": "labelled by cluework; not yet checked",
    }
    if result["status"] in CONFIDENT:
        record["expect"] = _expectation(result)
    if result["categories"]:
        record |= _lists(grid_of(result)) | {"clues": _clues(result)}
    return record


def _clues(result: Json) -> list[Json]:
    """One for each passage, although a passage may have given several clues."""
    clues = []
    passages = sorted([*result["clues"], *result["unread"]], key=itemgetter("span"))
    for (_, text), group in groupby(passages, key=itemgetter("span", "text")):
        relations = [passage["relation"] for passage in group if "relation" in passage]
        gold = " and ".join(f"({relation})" if len(relations) > 1 else relation for relation in relations)
        clues.append({"text": text, "gold": gold or None})
    return [clue for clue in clues if clue["text"].strip()]


def _expectation(result: Json) -> Json:
    expect: Json = {"status": result["status"]}
    if result["status"] == "multiple" and result["count_exact"]:
        expect["count"] = result["count"]
    if result["status"] == "unique":
        expect["rows"] = [[cell for cell in row.values() if cell is not None] for row in result["solutions"][0]]
    if result["answers"]:
        expect["answers"] = [entry["answer"] for entry in result["answers"]]
    if result["plan"]:
        expect["cost"] = result["plan"]["cost"]
    return expect


def _lists(grid: Grid) -> Json:
    lists = {
        "categories": {each.name: list(each.names) for each in grid.categories if not each.shared},
        "traits": {each.name: list(each.names) for each in grid.categories if each.shared},
        "numbers": {
            each.name: list(map(as_json, each.numbers))
            for each in grid.categories
            if each.numbers and each.numbers != plain_numbers(each.names)
        },
    }
    return {name: content for name, content in lists.items() if content}
