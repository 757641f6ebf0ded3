"""Just enough of WordNet's database format to build the word tables."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS_OF_SPEECH = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


@dataclass(frozen=True)
class Synset:
    offset: str
    field: int  # the lexicographer's file: animals, artifacts, acts
    lemmas: tuple[str, ...]
    pointers: tuple[tuple[str, str], ...]

    def linked(self, *symbols: str) -> list[str]:
        return [offset for symbol, offset in self.pointers if symbol in symbols]


def _records(path: Path) -> Iterator[list[str]]:
    return (line.split(" | ")[0].split() for line in path.read_text().splitlines() if not line.startswith(" "))


def _synsets(path: Path) -> dict[str, Synset]:
    synsets = {}
    for fields in _records(path):
        end = 4 + 2 * int(fields[3], 16)
        lemmas = tuple(lemma.split("(")[0] for lemma in fields[4:end:2])
        pointers = tuple(zip(fields[end + 1 :: 4], fields[end + 2 :: 4], strict=True))
        synsets[fields[0]] = Synset(fields[0], int(fields[1]), lemmas, pointers)
    return synsets


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._nouns = _synsets(folder / "data.noun")
        self._adjectives = _synsets(folder / "data.adj")
        self.nouns = {
            fields[0]: [self._nouns[offset] for offset in fields[-int(fields[2]) :]]
            for fields in _records(folder / "index.noun")
        }
        self.uses: dict[str, Counter[str]] = defaultdict(Counter)
        for key, _, count in _records(folder / "cntlist.rev"):
            lemma, sense = key.split("%")
            self.uses[lemma][PARTS_OF_SPEECH[sense[0]]] += int(count)

    def sense(self, name: str) -> Synset:
        lemma, number = name.split(".")
        return self.nouns[lemma][int(number) - 1]

    def parents(self, synset: Synset) -> list[Synset]:
        return [self._nouns[above] for above in synset.linked("@", "@i")]

    def ancestors(self, synset: Synset) -> set[str]:
        return {synset.offset}.union(*map(self.ancestors, self.parents(synset)))

    def colour_adjectives(self) -> set[str]:
        heads = {offset for offset, synset in self._adjectives.items() if synset.lemmas[0].endswith("chromatic")}
        return {lemma for s in self._adjectives.values() if heads & set(s.linked("&")) for lemma in s.lemmas}

    def peoples(self) -> dict[str, list[str]]:
        """Each word for a land, its people or its adjective, and the lands that it points to: dane, denmark."""
        regions = {self.sense(name).offset for name in ("region.3", "land.4", "political_unit.1")}
        person = self.sense("person.1").offset
        lands: dict[str, set[str]] = defaultdict(set)
        for synset in self._adjectives.values():
            for offset in synset.linked("\\"):
                self._add_people(lands, synset, offset, regions)
        for synset in self._nouns.values():
            if synset.linked("#m") and person in self.ancestors(synset):
                for offset in synset.linked("#m"):
                    self._add_people(lands, synset, offset, regions)
        return {word: sorted(found) for word, found in lands.items()}

    def _add_people(self, lands: dict[str, set[str]], people: Synset, offset: str, regions: set[str]) -> None:
        land = self._nouns.get(offset)
        if land and land.linked("@i") and regions & self.ancestors(land):
            for lemma in people.lemmas + land.lemmas:
                if lemma[0].isupper() and lemma.count("_") < 2 and "." not in lemma:
                    lands[lemma.lower().replace("_", " ")].add(land.lemmas[0].lower().replace("_", " "))
