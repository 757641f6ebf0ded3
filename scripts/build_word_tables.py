"""Rebuild the word tables in nlp/english/data from WordNet, LemmInflect, Faker and the US census of 1990.

Needs Debian's wordnet-base and the `data` dependency group:

    python -m scripts.build_word_tables [WORDNET_FOLDER]
"""

import gzip
import re
import sys
import unicodedata
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from importlib import import_module, resources
from pathlib import Path
from pkgutil import iter_modules

import lemminflect
from faker.providers import person
from faker.providers.person import en, en_GB, en_IN, en_NZ, en_US

from scripts.wordnet import Synset, WordNet

DATA = Path(__file__).parent.parent / "nlp" / "english" / "data"
TAG_LETTERS = {
    "NN": "N", "NNS": "S", "JJ": "A", "JJR": "C", "JJS": "T", "RB": "R", "RBR": "C", "RBS": "T",
    "VB": "V", "VBZ": "Z", "VBD": "D", "VBN": "P", "VBG": "G",
}  # fmt: skip
# A class is everything below these noun senses, each written as lemma.sense.
CLASS_ROOTS = {
    "colour": "chromatic_color.1 achromatic_color.1",
    "animal": "animal.1",
    "drink": "beverage.1 water.6 juice.1",
    "food": "food.2 nutriment.1 foodstuff.2",
    "fruit": "edible_fruit.1",
    "vegetable": "vegetable.1",
    "plant": "plant.2",
    "flower": "flower.1 flower.2 bulbous_plant.1 shrub.1",
    "tree": "tree.1",
    "person": "person.1",
    "relative": "relative.1",
    "country": "country.2",
    "town": "municipality.1",
    "place": "region.3 land.4 body_of_water.1 geological_formation.1",
    "sport": "sport.1 athletic_game.1",
    "pastime": "diversion.1 game.1 creation.1 needlework.1 cultivation.2 cooking.1",
    "instrument": "musical_instrument.1",
    "clothing": "clothing.1 footwear.2 jewelry.1",
    "vehicle": "conveyance.3",
    "material": "fabric.1 metallic_element.1 alloy.1 wood.1 rock.2 building_material.1 plastic.1 glass.1",
    "gem": "gem.2 transparent_gem.1 opaque_gem.1 precious_stone.1 quartz.2",
    "subject": "discipline.1",
    "music": "music_genre.1",
    "genre": "literary_composition.1 writing_style.1 drama.3",
    "furniture": "furniture.1",
    "tool": "implement.1",
    "device": "device.1 equipment.1 appliance.2",
    "building": "building.1 housing.1 establishment.4 facility.1",
    "room": "room.1",
    "body": "body_part.1",
    "planet": "celestial_body.1",
    "toy": "plaything.1 game_equipment.1",
    "weapon": "weapon.1",
    "shape": "plane_figure.1",
    "period": "time_period.1",
    "thing": "artifact.1",
}
ANIMALS, PLACES, PEOPLE, PLANTS = 5, 15, 18, 20  # WordNet's fields
MOST_SENSES = 5
LEAST_NOUN_SHARE = 0.2  # of a word's uses in WordNet's tagged texts
LONGEST_NAME_LIST = 2_500  # a longer one is mostly of names that hardly anyone has
COMMON_NAME = 0.01  # percent of one sex
UNCOUNTED_SHARE = 0.0002  # the percentage who bear a name that the census gives as 0.000
MODERN_SHARE = 0.02  # the least percentage who bear a first name that is common today
RARER_SEX = 20  # a name is also of the sex that bears it up to so many times more rarely
PHRASE_CLASSES = {"colour", "drink", "food", "sport", "pastime", "instrument", "country", "town", "music", "genre"}


def inflections() -> Iterator[tuple[str, str, str]]:
    """Every (form, tag letter, lemma) that LemmInflect knows."""
    table = resources.files("lemminflect") / "resources" / "infl_lu.csv.gz"
    lemmas = {line.split(",")[0] for line in gzip.decompress(table.read_bytes()).decode().splitlines()}
    for lemma in sorted(filter(re.compile("[a-z]+").fullmatch, lemmas)):
        forms = lemminflect.getAllInflections(lemma)
        forms.setdefault("VBN", forms.get("VBD", ()))
        for tag, letter in TAG_LETTERS.items():
            for form in forms.get(tag, ()):
                if form.isalpha() and (form != lemma or letter != "S"):
                    yield form, letter, lemma


def missing_nouns(wordnet: WordNet, forms: Collection[tuple[str, str, str]]) -> Iterator[tuple[str, str, str]]:
    """The singular and plural of what LemmInflect has only as a verb, though it is often used as a noun."""
    others = {lemma for _, letter, lemma in forms if letter in "NAR"}
    for form, letter, lemma in forms:
        uses = wordnet.uses.get(lemma, Counter())
        if letter == "Z" and lemma not in others and uses["n"] > LEAST_NOUN_SHARE * uses.total():
            yield from ((lemma, "N", lemma), (form, "S", lemma))


def noun_classes(wordnet: WordNet) -> dict[str, tuple[list[str], list[str]]]:
    """For each noun, the classes of its commonest sense and those of its other senses."""
    roots = defaultdict(list)
    for name, senses in CLASS_ROOTS.items():
        for sense in senses.split():
            roots[wordnet.sense(sense).offset].append(name)

    def classes_of(synsets: Iterable[Synset]) -> list[str]:
        return sorted({name for s in synsets for above in wordnet.ancestors(s) for name in roots.get(above, ())})

    found = {}
    for lemma, senses_of_lemma in wordnet.nouns.items():
        # A common noun is rarely meant as the namesake that WordNet also lists: a baker, not Josephine Baker.
        common = [sense for sense in senses_of_lemma if lemma in sense.lemmas]
        kept = common or [sense for sense in senses_of_lemma if "person" not in classes_of([sense])]
        first = classes_of(kept[:1])
        others = [name for name in classes_of(senses_of_lemma if not common else kept) if name not in first]
        if re.fullmatch("[a-z]+", lemma) and (common or first):
            found[lemma] = first, others
        elif re.fullmatch("[a-z]+_[a-z]+", lemma) and (PHRASE_CLASSES & set(first) or (common and "person" in first)):
            found[lemma.replace("_", " ")] = first, others
    for colour in wordnet.colour_adjectives():
        first, others = found.get(colour, ([], []))
        if colour.isalpha() and "colour" not in first + others:
            found[colour] = first, [*others, "colour"]
    return found


def word_rows(wordnet: WordNet) -> Iterator[str]:
    tags: dict[str, set[str]] = defaultdict(set)
    lemmas: dict[str, set[str]] = defaultdict(set)
    forms = list(inflections())
    for form, letter, lemma in (*forms, *missing_nouns(wordnet, forms)):
        tags[form].add(letter)
        lemmas[form].add(lemma)
    classes = noun_classes(wordnet)
    for noun in classes.keys() - tags.keys():
        tags[noun].add("N")
    for word in sorted(tags):
        uses: Counter[str] = sum((wordnet.uses.get(lemma, Counter()) for lemma in sorted(lemmas[word])), Counter())
        usual = uses.most_common(1)[0][0] if uses else ""
        first, others = classes.get(word, ([], []))
        columns = sorted(lemmas[word] - {word}), first, others
        yield "\t".join([word, "".join(sorted(tags[word])) + usual, *map(",".join, columns)]).rstrip("\t")


def taxonomy_rows(wordnet: WordNet) -> tuple[list[str], list[str]]:
    """Each noun with its count of uses and its commonest senses; each sense with its field, size and parents."""
    taxa = {wordnet.sense("taxonomic_group.1").offset}
    nouns = {}
    for lemma, senses in wordnet.nouns.items():
        kept = [sense for sense in senses if not taxa & wordnet.ancestors(sense)]
        is_latin = all(sense.field in (ANIMALS, PLANTS) and lemma not in sense.lemmas for sense in kept)
        if re.fullmatch("[a-z]+(_[a-z]+)?", lemma) and not is_latin:
            nouns[lemma] = sorted(kept, key=lambda sense: lemma not in sense.lemmas)[:MOST_SENSES]
    numbers: dict[Synset, int] = {}

    def number(sense: Synset) -> int:
        if sense not in numbers:
            for parent in wordnet.parents(sense):
                number(parent)
            numbers[sense] = len(numbers)
        return numbers[sense]

    noun_rows = [
        "\t".join([lemma.replace("_", " "), str(wordnet.uses[lemma].total()), ",".join(str(number(s)) for s in senses)])
        for lemma, senses in sorted(nouns.items())
    ]
    sizes = Counter(above for sense in numbers for above in wordnet.ancestors(sense))
    sense_rows = [
        "\t".join(
            [str(sense.field), str(sizes[sense.offset]), ",".join(str(numbers[p]) for p in wordnet.parents(sense))]
        )
        for sense in numbers
    ]
    return noun_rows, sense_rows


def name_rows() -> Iterator[str]:
    """A name and m, f, or x where both use it. The commoner lists decide, since the long one has rare uses too."""
    genders: dict[str, str] = {}
    for providers in ((en_US, en_GB), (en_NZ, en_IN), (en,)):
        men = {name.lower() for module in providers for name in module.Provider.first_names_male}
        women = {name.lower() for module in providers for name in module.Provider.first_names_female}
        for name in men | women:
            genders.setdefault(name, "x" if name in men and name in women else "m" if name in men else "f")
    return (f"{name}\t{gender}" for name, gender in sorted(genders.items()) if name.isalpha())


def _name_key(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name.lower()) if not unicodedata.combining(c))


def _name_lists() -> Iterator[tuple[str, Collection[str]]]:
    """Faker's lists for every country, each with what it is called there: first_names_male, last_names."""
    for locale in iter_modules(person.__path__):
        for attribute, names in vars(import_module(f"{person.__name__}.{locale.name}").Provider).items():
            is_list = isinstance(names, Collection) and len(names) < LONGEST_NAME_LIST
            if is_list and re.fullmatch("(first|last)_(romanized_)?names(_male|_female)?", attribute):
                yield attribute, names


def _census(bearers: str, part: str = "first") -> dict[str, float]:
    """The percentage of them who bear each name."""
    rows = map(str.split, (resources.files("names") / f"dist.{bearers}.{part}").read_text().splitlines())
    return {name.lower(): float(share) for name, share, *_ in rows}


def gender_rows() -> Iterator[str]:
    """Each name of any country, or start of a common one, whose bearers are nearly all of one gender."""
    men, women = _census("male"), _census("female")
    abroad: dict[str, set[str]] = defaultdict(set)
    for attribute, names in _name_lists():
        for key in map(_name_key, names if re.fullmatch("first.*male", attribute) else ()):
            abroad[key].add("f" if attribute.endswith("female") else "m")
    starts: dict[str, set[str]] = defaultdict(set)
    for letter, shares in (("m", men), ("f", women)):
        for name in (name for name, share in shares.items() if share >= COMMON_NAME):
            for end in range(3, len(name) - 1):
                starts[name[:end]].add(letter)
    counted = {
        name: {
            letter
            for letter, ours, theirs in (("m", men, women), ("f", women, men))
            if ours.get(name, 0) * RARER_SEX > theirs.get(name, 0)
        }
        for name in men | women
    }
    for name in sorted({*counted, *abroad, *starts}):
        letters = counted.get(name, set()) | abroad[name] or starts[name]
        if len(letters) == 1 and re.fullmatch("[a-z]{2,}", name):
            yield f"{name}\t{min(letters)}"


def leaning_rows() -> Iterator[str]:
    """A name, and from -2 to 2 how much likelier it is to be a first name than a surname."""
    men, women, families = _census("male"), _census("female"), _census("all", "last")
    # Many of today's common first names were still rare at the census.
    lists = (module.Provider.first_names for module in (en_US, en_GB, en_NZ))
    modern = {name.lower() for names in lists for name in names if name.isalpha()}
    for name in sorted({*men, *women, *modern, *(name for name, share in families.items() if share)}):
        given = max((men.get(name, 0) + women.get(name, 0)) / 2, MODERN_SHARE * (name in modern))
        odds = (given + UNCOUNTED_SHARE) / (families.get(name, 0) + UNCOUNTED_SHARE)
        yield f"{name}\t{bisect([1 / 20, 1 / 2.5, 2.5, 20], odds) - 2}"


def proper_name_rows(wordnet: WordNet) -> Iterator[str]:
    """A word and what it is the name of, in any country: f a first name, s a surname, p a place."""
    uses: dict[str, set[str]] = defaultdict(set)

    def add(name: str, letter: str) -> None:
        if re.fullmatch("[a-z]{2,9}", key := _name_key(name)):
            uses[key].add(letter)

    for attribute, names in _name_lists():
        for name in names:
            add(name, "f" if attribute.startswith("first") else "s")
    for sense in {sense for senses in wordnet.nouns.values() for sense in senses if sense.linked("@i")}:
        for first, *rest in (lemma.split("_") for lemma in sense.lemmas):
            if sense.field == PLACES and not rest:
                add(first, "p")
            elif sense.field == PEOPLE and len(rest) == 1 and rest[0] in sense.lemmas:
                add(first, "f")
                add(rest[0], "s")
    return (f"{name}\t{''.join(sorted(letters))}" for name, letters in sorted(uses.items()))


def write(name: str, rows: Iterable[str]) -> None:
    (DATA / name).write_bytes(gzip.compress("\n".join(rows).encode(), mtime=0))


def main() -> None:
    wordnet = WordNet(Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/wordnet"))
    write("words.tsv.gz", word_rows(wordnet))
    nouns, senses = taxonomy_rows(wordnet)
    write("nouns.tsv.gz", nouns)
    write("senses.tsv.gz", senses)
    write("first_names.tsv.gz", name_rows())
    write("genders.tsv.gz", gender_rows())
    write("leanings.tsv.gz", leaning_rows())
    write("proper_names.tsv.gz", proper_name_rows(wordnet))
    write("peoples.tsv.gz", (f"{word}\t{','.join(lands)}" for word, lands in sorted(wordnet.peoples().items())))


if __name__ == "__main__":
    main()
