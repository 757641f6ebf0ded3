"""Noun phrases that may stand for travellers: "two of the monks", "a sack of oats", "Ida", "the third"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from cluework.nlp.english.closed_class import AUXILIARIES, CARDINALS, FUNCTION_WORDS, POSSESSIVES, TITLES
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.plans.crossings.language import CROSSINGS
from cluework.nlp.plans.crossings.mention import CARGO, CONTAINERS, GENERAL, PRONOUN_KINDS, Mention, is_being, is_person
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, spell
from cluework.nlp.text.words import singular

_Match: TypeAlias = tuple[Mention, int]  # and where the phrase ends

_DEFINITE = POSSESSIVES | vocabulary("the these those")
_WHOLE = vocabulary("all both each every any")
_OTHER = vocabulary("other another additional more extra else")
_OPENERS = _DEFINITE | _WHOLE | _OTHER | vocabulary("a an some own single respective")
_NEXT = vocabulary("next last final remaining youngest oldest eldest")
_NEVER_NOUNS = (FUNCTION_WORDS - GENERAL).union(
    CARDINALS, vocabulary("whether etc why else whatever whoever however thus hence ok oh please amid despite unlike")
)
_VERBS_OF_NAMES = vocabulary("takes needs crosses requires weighs walks")
_LONGEST_PHRASE = 5


class Usage:
    """What the whole text shows of its words. Where all is in one case, only first names are known as names."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self.counted = {q.noun for sentence in sentences for q in sentence.quantities if q.total > 1 and not q.unit}
        names, common = set(), set()
        for sentence in sentences:
            words = sentence.words
            titled = sum(word.capital for word in words) > 0.6 * sum(word.wordlike for word in words) > 2
            for at, word in enumerate(words):
                before = words[at - 1].key if at else "."
                if before in _OPENERS or before.isdecimal() or before in ("river", "in"):
                    common.add(word.key)
                elif _looks_like_name(words, at, capitals_tell=not titled and (before.isalpha() or before == ",")):
                    names.add(word.key)
        self.names = names - common


def _looks_like_name(words: Sequence[Word], at: int, capitals_tell: bool) -> bool:
    word = words[at]
    if not word.key.isalpha() or word.key in FUNCTION_WORDS or word.key in GENERAL or len(word.key) < 2:
        return False
    is_first_name = first_name_gender(word.key) is not None
    if CROSSINGS.chunk_at(words, at).senses:
        return word.capital and at > 0 and is_first_name
    return (word.capital and capitals_tell) or (is_first_name and (word.capital or not word.entry.can_be("VASR")))


def _lemma(word: Word) -> str:
    return "person" if word.key == "people" else singular(word)


class Scanner:
    """Finds the phrase, if any, that starts at a word of one sentence."""

    def __init__(self, sentence: Sentence, usage: Usage) -> None:
        self._words, self._usage = sentence.words, usage
        self._quantities = {quantity.start: quantity for quantity in sentence.quantities}
        self._keys = sentence.keys + [""] * 6

    def scan(self, start: int) -> _Match | None:
        keys = self._keys
        possessive = keys[start] == "her" and self._noun_run(start + 1 + (keys[start + 1] == "own"), opened=True)
        if keys[start] in PRONOUN_KINDS and not possessive:
            return Mention(keys[start], keys[start], PRONOUN_KINDS[keys[start]]), start + 1
        if self.is_name(start):
            return self._name(start)
        who, at = self._opening(start)
        particle = at + 1 + (keys[at + 1] == "-")
        if keys[at] == "grown" and keys[particle] in ("up", "ups"):
            return replace(who, noun="adult", label="adult", plural=keys[particle] == "ups"), particle + 1
        if length := self._noun_run(at, opened=at > start or self._must_be_noun(at)):
            return self._extended(self._noun(who, at, at + length), at, at + length)
        if keys[at] in ("them", "us", "you") and keys[at - 1] == "of":
            return replace(who, definite=not who.part or who.definite), at + 1
        while at > start and keys[at - 1] in {"of", "a", "an", "-"} | _DEFINITE:
            at -= 1
        if who.kind == "unnamed" or (who.other and not who.count and keys[at - 1] in ("another", "other")):
            return replace(who, kind="unnamed", label=spell(self._words[start:at])), at
        if at > start and keys[at - 1] != "single" and (who.count is not None or keys[at - 1] == "all"):
            return replace(who, elided=keys[at] in ("or", ",")), at
        return None

    def _must_be_noun(self, at: int) -> bool:
        before, key, after = (self._keys[place] for place in (at - 1, at, at + 1))
        weighed = before in UNITS and UNITS[before].dimension == "weight"
        return weighed or before in ("no", "neither") or (key.removesuffix("s") in CONTAINERS and after == "of")

    def is_name(self, at: int) -> bool:
        key, following = self._keys[at : at + 2]
        if len(key) != 1 or not key.isalpha() or key == "i":
            return key in self._usage.names
        if key != "a" or following in _VERBS_OF_NAMES or not following[:1].isalnum():
            return True
        if quantity := self._quantities.get(at + 1):  # "A 2 minutes", and not "a 2 kg hen"
            return bool(quantity.unit) and self._keys[quantity.end] in ("", ",", ".", "to", ";")
        return following in FUNCTION_WORDS and following != "very"

    def _name(self, start: int) -> _Match:
        """A name, with what may be in apposition to it: "Ida the drover", "Ida, a drover,"."""
        keys, at = self._keys, start + 1
        if keys[at].isdecimal() and not self._words[at].spaced:
            return Mention(keys[start] + keys[at], spell(self._words[start : at + 1]), "name", definite=True), at + 1
        at += keys[start] in TITLES and keys[at] == "."
        while len(keys[at]) > 1 and self.is_name(at) and at - start < 3:
            at += 1
        label = spell(self._words[start:at])
        who = Mention(keys[at - 1], label, "name", definite=True, aliases=frozenset(keys[start:at]))
        link = at + (keys[at] in (",", "is", "was"))
        if keys[link] in ("a", "an", "the") and (length := self._noun_run(link + 1, opened=True)):
            end = link + 1 + length
            role = self._noun(Mention("", ""), link + 1, end)
            closed = keys[at] != "," or (keys[end] == "," and keys[end + 1] not in ("a", "an", "the", "and"))
            if closed and not role.plural and (link == at or is_person(role.noun)):
                return replace(who, aliases=who.aliases | {role.noun}), end + (keys[at] == ",")
        return who, at

    def _opening(self, start: int) -> _Match:
        """The determiners and numbers."""
        who, at, keys = Mention("", ""), start, self._keys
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
        """How many words from here are adjectives and then nouns. After a determiner they are `opened`."""
        length = 0
        for at in range(start, min(start + _LONGEST_PHRASE, len(self._words))):
            word, leading = self._words[at], opened and not length
            if (word.key == "-" and not word.spaced and at > start) or (leading and self._only_describes(at)):
                continue
            if not word.key.isalpha() or word.key in _NEVER_NOUNS or self.is_name(at):
                break
            if CROSSINGS.chunk_at(self._words, at).senses and not (leading and self._is_also_noun(at)):
                break
            if length and not self._goes_on(start + length - 1, at):
                break
            if self._can_head(word, opened):
                length = at - start + 1
                if word.entry.can_be("S"):
                    break
            elif not word.entry.can_be("APGN") or not opened or (length and not self._is_adjective(start + length - 1)):
                break
        return length

    def _only_describes(self, at: int) -> bool:
        """Whether a word that the grammar has a use for is a mere adjective here: "jealous men", "a heavy pig"."""
        word, known = self._words[at], CROSSINGS.chunk_at(self._words, at)
        if word.key in ("very", "rather"):
            return True
        plain = word.entry.can_be("A") and not word.entry.can_be("C") and word.key != "no" and len(known.words) == 1
        return plain and "jealous not unknown torch" in known and self._is_being_at(at + 1)

    def _is_also_noun(self, at: int) -> bool:
        """Whether such a word names travellers here: "a bear", "two seats", "a basket of figs"."""
        word = self._words[at]
        lemma = _lemma(word)
        if len(CROSSINGS.chunk_at(self._words, at).words) > 1:
            return False
        if lemma in ("seat", "bear", "pilot", "fly") or (lemma in CONTAINERS and self._keys[at + 1] == "of"):
            return True
        return "person" in word.entry.classes and lemma not in ("ferry", "light", "cheat")

    def _goes_on(self, head: int, at: int) -> bool:
        """Whether the word at `at` belongs with the noun before it, as in "a wild goat" and "the sheep dog"."""
        tags = self._words[at].entry
        if not self._is_being_at(head):
            return True
        plain_noun = tags.can_be("NS") and not tags.can_be("Zv")
        return self._is_being_at(at) and (plain_noun or self._is_adjective(head))

    def _is_being_at(self, at: int) -> bool:
        return at < len(self._words) and is_being(_lemma(self._words[at]))

    def _is_adjective(self, at: int) -> bool:
        return self._words[at].entry.can_be("A") and self._keys[at + 1] not in AUXILIARIES

    def _can_head(self, word: Word, opened: bool) -> bool:
        lemma = _lemma(word)
        if lemma in GENERAL:
            return opened or lemma != word.key or lemma.startswith(("every", "any", "some", "person", "cargo"))
        if word.entry.known and not word.entry.can_be("NS"):
            return False
        counted = lemma in self._usage.counted and lemma != word.key
        return opened or counted or (is_being(lemma) and not word.entry.can_be("va"))

    def _noun(self, who: Mention, start: int, end: int) -> Mention:
        *before, head = self._words[start:end]
        noun = _lemma(head)
        return replace(
            who,
            noun=noun,
            label=spell(self._words[start:end]),
            kind="unnamed" if who.kind == "unnamed" and noun in GENERAL else "noun",
            plural=head.entry.can_be("S") or _lemma(head) != head.key,
            modifiers=who.modifiers | {word.key for word in before if word.wordlike},
            aliases=frozenset(word.key for word in before if word.entry.can_be("N") and not word.entry.can_be("A")),
        )

    def _extended(self, who: Mention, start: int, end: int) -> _Match:
        """The noun phrase with what follows and belongs to it."""
        keys = self._keys
        if keys[end] == "of" and (whole := self._with_of(who, end + 1)):
            return whole
        if numbered := self._numbered(who, start, end):
            return numbered
        named = end + (keys[end] in ("named", "called"))
        if self.is_name(named) and not who.plural:
            name, after = self._name(named)
            return replace(name, aliases=name.aliases | ({who.noun} - GENERAL), definite=who.definite), after
        if keys[end] == "(" and ")" in keys[end : end + 12]:  # letters to call them by: "a king (K)"
            closer = keys.index(")", end)
            letters = {key for key in keys[end + 1 : closer] if key not in (",", "and")}
            if all(len(key) == 1 and key.isalpha() for key in letters):
                return (who if who.plural else replace(who, aliases=who.aliases | letters)), closer + 1
        return (replace(who, other=True), end + 1) if keys[end] == "else" else (who, end)

    def _with_of(self, who: Mention, at: int) -> _Match | None:
        """A sack of oats is oats, and a party of five is five."""
        holds = who.noun in CONTAINERS or (who.article and not is_being(who.noun) and self._is_being_at(at))
        if holds and (length := self._noun_run(at, opened=True)):
            contents = self._noun(who, at, at + length)
            return replace(contents, plural=who.plural, aliases=contents.aliases | {who.noun}), at + length
        if who.noun in GENERAL - CARGO and (inner := self.scan(at)) and (inner[0].count or inner[0].plural):
            return (inner[0] if inner[0].noun else replace(inner[0], noun="member", label="members")), inner[1]
        return None

    def _numbered(self, who: Mention, start: int, end: int) -> _Match | None:
        """As in "hiker 2"."""
        number = self._quantities.get(end)
        determined = who.plural or who.article or who.count or who.definite or who.whole
        if determined or not number or number.unit or number.form is not Form.NUMBER or number.total > 99:
            return None
        label, aliases = spell(self._words[start : number.end]), frozenset({who.noun}) - GENERAL
        return Mention(f"{who.noun} {number.total}", label, "name", definite=True, aliases=aliases), number.end


def _determined(who: Mention, key: str) -> Mention:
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
