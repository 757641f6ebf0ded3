"""Noun phrases that may stand for travellers: "two of the monks", "a sack of oats", "Ida", "the third"."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Literal

from nlp.closed_class import AUXILIARIES, FUNCTION_WORDS, POSSESSIVES, TITLES
from nlp.lexicon import entry, first_name_gender, vocabulary
from nlp.plans.crossings.phrases import CARGO, CONTAINERS, GENERAL, KINDS, PEOPLE
from nlp.plans.steps import PhraseBook
from nlp.quantities import Form, Quantity
from nlp.units import UNITS
from nlp.words import Word, spell

_DEFINITE = POSSESSIVES | vocabulary("the these those")
_WHOLE = vocabulary("all both each every any")
_OTHER = vocabulary("other another additional more extra else")
_OPENERS = _DEFINITE | _WHOLE | _OTHER | vocabulary("a an some own single respective")
_BEINGS = vocabulary("person animal relative food vegetable fruit plant")
_PERSONS = vocabulary("person relative")
_NEXT = vocabulary("next last final remaining")
_NEVER_NOUNS = (FUNCTION_WORDS - GENERAL) | vocabulary(
    "whether etc why else whatever whoever whichever however thus hence else ok oh please amid despite unlike versus"
)
_CREW = vocabulary("pilot driver operator oarsman paddler navigator")
_LONGEST_PHRASE = 5
_PRONOUNS = {
    **dict.fromkeys(vocabulary("he him himself she herself you yourself i me myself"), "self"),
    **dict.fromkeys(vocabulary("they them we us themselves"), "they"),
    "it": "it",
}


@dataclass(frozen=True)
class Who:
    """`noun` is a lemma or a name, and is empty for a bare number."""

    noun: str
    label: str
    kind: Literal["noun", "name", "unnamed", "self", "they", "it"] = "noun"
    count: int | None = None  # given in figures or words, and not by "a"
    plural: bool = False
    definite: bool = False
    article: bool = False  # a, an
    whole: bool = False  # all, each, any
    part: bool = False  # "two of the ..."
    other: bool = False
    owned: bool = False  # "her ...", "their own ..."
    elided: bool = False  # the "one" of "one or two monks"
    modifiers: frozenset[str] = frozenset()
    aliases: frozenset[str] = frozenset()  # other nouns for the same: the sack, for a sack of oats

    @property
    def general(self) -> bool:
        return self.kind in ("they", "it") or (self.kind == "noun" and self.noun in GENERAL)

    @property
    def specific(self) -> bool:
        return self.kind in ("noun", "name") and not self.general


def is_person(noun: str) -> bool:
    return bool(entry(noun).classes & _PERSONS) or noun.endswith(("keeper", "sman", "herd", "boatman")) or noun in PEOPLE or noun in ("robot", "couple", "grownup")


def is_unclassed(noun: str) -> bool:
    """A noun of which nothing more is known, such as hobbit or lettuce."""
    found = entry(noun)
    return not (found.classes or found.rarer_classes or found.can_be("VARDPGZC"))


def is_being(noun: str) -> bool:
    found = entry(noun)
    edible = not found.classes and not found.rarer_classes.isdisjoint(("food", "plant", "person"))
    return bool(found.classes & _BEINGS) or edible or is_unclassed(noun) or noun in GENERAL or noun in KINDS or noun == "couple"


def _lemma(word: Word) -> str:
    if word.key in ("people", "persons"):
        return "person"
    return word.entry.lemmas[0] if word.entry.can_be("S") or not word.entry.known else word.key


class Scanner:
    """Finds the phrase, if any, that starts at a word of one sentence."""

    def __init__(self, words: Sequence[Word], quantities: Mapping[int, Quantity], book: PhraseBook, names: Set[str], counted: Set[str]):
        self._words, self._quantities, self._book, self._names = words, quantities, book, names
        self._counted = counted
        self._keys = [word.key for word in words] + [""] * 6

    def scan(self, start: int) -> tuple[Who, int] | None:
        """Who is meant, and where the phrase ends."""
        keys = self._keys
        alone = keys[start] == "her" and not self._noun_run(start + 1 + (keys[start + 1] == "own"), True)
        if keys[start] in _PRONOUNS or alone:
            kind = _PRONOUNS.get(keys[start], "self")
            return Who(keys[start], keys[start], "self" if kind == "self" else "it" if kind == "it" else "they"), start + 1
        if self.is_name(start):
            return self._name(start)
        who, at = self._opening(start)
        if keys[at] == "grown" and keys[at + 1 + (keys[at + 1] == "-")] in ("up", "ups"):
            end = at + 2 + (keys[at + 1] == "-")
            return replace(who, noun="adult", label="adult", plural=keys[end - 1] == "ups"), end
        weighed = keys[at - 1] in UNITS and UNITS[keys[at - 1]].dimension == "weight"
        if nouns := self._noun_run(at, at > start or weighed or keys[at - 1] in ("no", "neither") or (keys[at].removesuffix("s") in CONTAINERS and keys[at + 1] == "of")):
            return self._noun(who, at, nouns)
        if keys[at] in ("them", "us", "you") and keys[at - 1] == "of":
            return replace(who, definite=not who.part or who.definite), at + 1
        while at > start and keys[at - 1] in {"of", "a", "an", "-"} | _DEFINITE:
            at -= 1
        if who.kind == "unnamed" or (who.other and not who.count and keys[at - 1] in ("another", "other")):
            return replace(who, kind="unnamed", label=spell(self._words[start:at])), at
        return (replace(who, elided=keys[at] in ("or", ",")), at) if at > start and keys[at - 1] != "single" and (who.count is not None or keys[at - 1] == "all") else None

    def is_name(self, at: int) -> bool:
        if at >= len(self._words):
            return False
        word, following = self._words[at], self._keys[at + 1]
        if len(word.key) == 1 and word.key.isalpha() and word.key != "i":
            if following.isdecimal() and not self._words[at + 1].spaced:
                return True
            opens_phrase = at + 1 < len(self._words) and following[0].isalnum() and following not in FUNCTION_WORDS
            verb = following in ("takes", "needs", "crosses", "requires", "weighs", "walks")
            timed = (quantity := self._quantities.get(at + 1)) and quantity.unit and self._keys[quantity.end] in ("", ",", ".", "to", ";")
            return word.key != "a" or not opens_phrase and following != "very" or verb or bool(timed)
        return word.key in self._names

    def _name(self, start: int) -> tuple[Who, int]:
        """A name, with what may be in apposition to it: "Ida the drover", "Ida, a drover,"."""
        keys, at = self._keys, start + 1
        at += keys[at].isdecimal() and not self._words[at].spaced
        if keys[start] in TITLES:
            at += keys[at] == "."
        while len(keys[at]) > 1 and self.is_name(at) and at - start < 3:
            at += 1
        who = Who("".join(keys[start:at]) if keys[at - 1].isdecimal() else keys[at - 1], spell(self._words[start:at]), "name", definite=True, aliases=frozenset(keys[start:at]))
        link = at + (keys[at] in (",", "is", "was"))
        if keys[link] in ("a", "an", "the") and (nouns := self._noun_run(link + 1, True)):
            role, end = self._noun(Who("", ""), link + 1, nouns)
            closed = keys[at] != "," or (keys[end] == "," and keys[end + 1] not in ("a", "an", "the", "and"))
            if closed and not role.plural and (link == at or is_person(role.noun)):
                return replace(who, aliases=who.aliases | {role.noun}), end + (keys[at] == ",")
        return who, at

    def _opening(self, start: int) -> tuple[Who, int]:
        """The determiners and numbers."""
        who, at, keys = Who("", ""), start, self._keys
        while True:
            key, quantity = keys[at], self._quantities.get(at)
            if quantity and quantity.form is Form.ORDINAL and at > start and who.count is None:
                who, at = replace(who, kind="unnamed", modifiers=frozenset({str(quantity.number)})), quantity.end
            elif key in _NEXT and at > start:
                who, at = replace(who, kind="unnamed"), at + 1
            elif quantity and quantity.form is Form.NUMBER and not quantity.unit and quantity.total.denominator == 1:
                if who.kind == "unnamed" or keys[at - 1] == "another":
                    return who, at + (key == "one")
                if who.count is not None and not who.part and keys[at - 1] != "single":
                    return who, at
                who = who if who.part else replace(who, count=int(quantity.total))
                at = quantity.end + (keys[quantity.end] == "-" and keys[quantity.end + 1].isalpha())
            elif key == "of" and at > start and keys[at - 1] not in _DEFINITE and not who.part:
                who, at = replace(who, part=who.count is not None and not who.definite and not who.whole), at + 1
            elif key in _OPENERS and not (key in ("a", "an", "each") and at > start) and not self.is_name(at):
                if key in _DEFINITE and at > start and keys[at - 1] not in _WHOLE | {"of"}:
                    return who, at
                who, at = _determined(who, key), at + 1
            else:
                return who, at

    def _noun_run(self, start: int, opened: bool) -> int:
        """How many words from here are adjectives and then nouns."""
        found = 0
        for at in range(start, min(start + _LONGEST_PHRASE, len(self._words))):
            word = self._words[at]
            if word.key == "-" and not word.spaced and at > start:
                continue
            if word.key in ("very", "rather") and opened and not found:
                continue
            if not word.key.isalpha() or word.key in _NEVER_NOUNS or self.is_name(at):
                break
            tags, lemma = word.entry, _lemma(word)
            being, known = is_being(lemma), self._book.step_at(self._words, at)
            nounlike = tags.can_be("NS") or not tags.known or lemma in GENERAL
            if opened and not found and len(known.words) == 1 and tags.can_be("A") and known.is_any("jealous not unknown torch") and is_being(_lemma(self._words[min(at + 1, len(self._words) - 1)])) and not word.entry.can_be("C") and word.key != "no":
                continue
            if known.senses and not (opened and not found and len(known.words) == 1 and self._heads(at, lemma)):
                break
            if found and not (being and tags.can_be("NS") and "v" not in tags.tags and not tags.can_be("Z")):
                if is_being(_lemma(self._words[start + found - 1])) and not self._qualifies(start + found - 1, being):
                    break
            if nounlike and (opened or (being and lemma not in GENERAL and "v" not in tags.tags and "a" not in tags.tags) or (lemma in GENERAL and (lemma != word.key or lemma.startswith(("every", "any", "some", "person")))) or (lemma in self._counted and lemma != word.key)):
                found = at - start + 1
                if tags.can_be("S"):
                    break
            elif not tags.can_be("APGN") or not opened or (found and not self._qualifies(start + found - 1, True)):
                break
        return found

    def _heads(self, at: int, lemma: str) -> bool:
        """Whether a word that the grammar has another use for names travellers here: "a bear", "two seats"."""
        classes = self._words[at].entry.classes
        container = lemma in CONTAINERS and self._keys[at + 1] == "of"
        return container or lemma == "seat" or lemma in ("bear", "pilot", "fly") or ("person" in classes and lemma not in ("ferry", "light", "cheat", "host"))

    def _qualifies(self, at: int, next_is_being: bool) -> bool:
        """Whether this noun is only an adjective to the next, as in "a wild goat"."""
        return next_is_being and self._words[at].entry.can_be("A") and self._keys[at + 1] not in AUXILIARIES

    def _noun(self, who: Who, start: int, length: int) -> tuple[Who, int]:
        words, keys, end = self._words, self._keys, start + length
        head = words[end - 1]
        noun, plural = _lemma(head), head.entry.can_be("S") or head.key == "people" or _lemma(head) != head.key
        modifiers = who.modifiers | {word.key for word in words[start : end - 1] if word.wordlike}
        aliases = {word.key for word in words[start : end - 1] if word.entry.can_be("N") and not word.entry.can_be("A")}
        unnamed = who.kind == "unnamed" and noun in GENERAL
        who = replace(who, noun=noun, label=spell(words[start:end]), kind="unnamed" if unnamed else "noun")
        who = replace(who, plural=plural, modifiers=frozenset(modifiers), aliases=frozenset(aliases))
        if noun in _CREW and keys[start - 2].startswith(("need", "require", "without", "have")):
            who = replace(who, noun="rower")
        if "family" in modifiers:
            who = replace(who, noun="family")
        if who.part and not plural and noun not in GENERAL and who.count == 1 and keys[end] in (",", "or"):
            return replace(who, noun="", part=False), start - 1  # "one of the fox, the hen or the corn"
        holds = noun in CONTAINERS or (who.article and noun not in GENERAL and not is_being(noun) and is_being(_lemma(words[min(end + 1, len(words) - 1)])))
        if keys[end] == "of" and holds and (length := self._noun_run(end + 1, True)):
            contents, end = self._noun(who, end + 1, length)
            return replace(contents, plural=plural, aliases=contents.aliases | {noun}), end
        if keys[end] == "of" and (inner := self.scan(end + 1)):
            if noun in GENERAL - CARGO and (inner[0].count or inner[0].plural):
                return (inner[0] if inner[0].noun else replace(inner[0], noun="member", label="members")), inner[1]
        number = self._quantities.get(end)
        if number and not number.unit and number.form is Form.NUMBER and not (plural or who.article or who.count or who.definite or who.whole):
            if number.total < 100 and not any(q.start == number.end for q in self._quantities.values() if not q.unit):  # "hiker 2"
                label = spell(words[start : number.end])
                return Who(f"{noun} {number.total}", label, "name", definite=True, aliases=frozenset({noun}) - GENERAL), number.end
        named = end + (keys[end] in ("named", "called"))
        if self.is_name(named) and not plural:
            name, after = self._name(named)
            return replace(name, aliases=name.aliases | ({noun} - GENERAL), definite=who.definite), after
        if keys[end] == "(" and ")" in keys[end : end + 12]:  # letters to call them by: "a king (K)"
            letters = [key for key in keys[end + 1 : keys.index(")", end)] if key not in (",", "and")]
            if all(len(key) == 1 and key.isalpha() for key in letters):
                return replace(who, aliases=who.aliases | set(() if plural else letters)), keys.index(")", end) + 1
        if keys[end] == "else":
            return replace(who, other=True), end + 1
        return who, end


def _determined(who: Who, key: str) -> Who:
    if who.part:
        return replace(who, other=who.other or key in _OTHER)
    return replace(
        who,
        definite=who.definite or key in _DEFINITE,
        article=(who.article or key in ("a", "an", "another")) and key != "single",
        count=1 if key == "single" else who.count,
        whole=who.whole or key in _WHOLE,
        other=who.other or key in _OTHER,
        owned=who.owned or key in POSSESSIVES,
    )


def find_names(sentences: Sequence[Sequence[Word]], book: PhraseBook) -> set[str]:
    """Words that are names in this text. Where all is in one case, only first names and unknown words can be."""
    names, common = set(), set()
    for words in sentences:
        titled = sum(word.capital for word in words) > 0.6 * sum(word.wordlike for word in words) > 2
        for at, word in enumerate(words):
            if not word.key.isalpha() or word.key in FUNCTION_WORDS | GENERAL or len(word.key) < 2:
                continue
            before = words[at - 1].key if at else "."
            if before in _OPENERS or before.isdecimal() or (before != "." and book.step_at(words, at - 1).is_any("scene") and before == "river"):
                common.add(word.key)
            elif book.step_at(words, at).senses and not (word.capital and at and first_name_gender(word.key)):
                continue
            elif word.capital and (before.isalpha() or before == ",") and not (titled and word.entry.known and not first_name_gender(word.key)):
                names.add(word.key)
            elif first_name_gender(word.key) and (word.capital or not word.entry.can_be("VASR")):
                names.add(word.key)
    return names - common
