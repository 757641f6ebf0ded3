"""Turn the phrases of the clues into candidate values: one for each thing, however often and however it is named."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from cluework.nlp.english.closed_class import TITLES
from cluework.nlp.english.lexicon import entry, first_name_gender, lands, vocabulary
from cluework.nlp.english.spelling import inflected, misspelt, roots
from cluework.nlp.setting.induction.features import features_of, is_proper
from cluework.nlp.setting.induction.heads import EMPTY_NOUNS, Split, Splitter, is_colour
from cluework.nlp.setting.induction.noun_phrases import Phrase
from cluework.nlp.text.tokens import Word
from cluework.solver.limits import Deadline

_SURNAMED = "surname"
_HOLDERS = vocabulary("owner keeper lover fan enthusiast user drinker smoker eater player")


@dataclass(eq=False)
class Candidate:
    words: Sequence[Word]
    head: str = ""  # set where one word is a value of two categories: the red hat, the red car
    aliases: list[Sequence[Word]] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    features: set[str] = field(default_factory=set)

    @property
    def keys(self) -> list[str]:
        return [word.key for word in self.words if word.wordlike and word.key not in TITLES] or [self.words[0].key]


def _same_word(a: str, b: str) -> bool:
    if inflected(a) & inflected(b) or set(lands(a)) & set(lands(b)):
        return True
    names = bool(first_name_gender(a)) + bool(first_name_gender(b))
    return (names < 2 and min(len(a), len(b)) > 4 and misspelt(a, b)) or (not names and bool(roots(a) & roots(b)))


def _is_same(old: Candidate, fresh: Candidate) -> bool:
    first, second = old.phrases[0].quantity, fresh.phrases[0].quantity
    if first or second:
        units_agree = first and second and (first.unit == second.unit or not (first.unit and second.unit))
        return bool(first and second and units_agree and (first.form, first.total) == (second.form, second.total))
    titles = [one.words[0].key for one in (old, fresh) if one.words[0].key in TITLES and len(one.words) > 1]
    signs = [one.words[-1].key * (one.words[-1].key in "+-#") for one in (old, fresh)]
    if (old.head and fresh.head and old.head != fresh.head) or signs[0] != signs[1] or len(set(titles)) > 1:
        return False
    ours, theirs = old.keys, fresh.keys
    if "".join(ours).removesuffix("s") == "".join(theirs).removesuffix("s"):
        return True
    return len(ours) == len(theirs) and all(map(_same_word, ours, theirs))


def _name_parts(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """Ann Clark is two values where first names and surnames are to be matched up."""
    for phrase in phrases:
        words = phrase.words
        said = [word.key for word in phrase.sentence.words if word.start < words[0].start][-6:]
        if (
            len(words) == 2
            and words[0].capital
            and words[1].capital
            and words[0].key not in TITLES
            and not phrase.article
            and (first_name_gender(words[0].key) or phrase.acts)
        ):
            yield replace(phrase, words=words[:1])
            yield replace(phrase, words=words[1:], verb=_SURNAMED, preposition="")
        elif (
            words[0].capital
            and phrase.owns
            and "family" in phrase.sentence.keys
            and not first_name_gender(words[0].key)
        ) or (words[0].capital and phrase.verb in ("be", "surname") and {"surname", "surnamed", "last"} & set(said)):
            yield replace(phrase, verb=_SURNAMED)
        else:
            yield phrase


def _heads_that_part(splits: Sequence[Split]) -> set[str]:
    """The nouns of things that each have values of their own, and one in common."""
    values: dict[str, set[str]] = defaultdict(set)
    for value, heads, _ in splits:
        if (
            heads
            and heads[-1] not in _HOLDERS
            and (heads[-1] not in EMPTY_NOUNS or heads[-1] in ("club", "team", "house", "door"))
        ):
            values[heads[-1]].add(value[-1].key)
    rich = {head: found for head, found in values.items() if len(found) > 1}
    return {a for a in rich for b in rich if rich[a] & rich[b] and rich[a] - rich[b] and rich[b] - rich[a]}


def _is_short_for(short: Candidate, long: Candidate) -> bool:
    is_colour = "rare:colour" in short.features and not short.words[0].capital
    alike = ("shape:proper" in short.features) == ("shape:proper" in long.features)
    is_its_noun = short.keys[-1] == long.keys[-1] or short.words[0].capital
    return alike and is_its_noun and not is_colour and not entry(" ".join(long.keys)).known


def _merge_short_forms(candidates: list[Candidate]) -> list[Candidate]:
    """Peter is Peter Crunch, and the whale the beached whale, if only one longer name fits."""
    uses = Counter(key for candidate in candidates for key in set(candidate.keys))
    wordy = [candidate for candidate in candidates if not candidate.phrases[0].quantity]
    merged = set()
    for short in (candidate for candidate in wordy if all(uses[key] == 2 for key in candidate.keys)):
        for long in wordy:
            if set(short.keys) < set(long.keys) and _is_short_for(short, long):
                long.aliases += [short.words, *short.aliases]
                long.phrases += short.phrases
                long.features |= short.features
                merged.add(short)
    return [candidate for candidate in candidates if candidate not in merged]


def _coloured_things(splits: dict[Phrase, Split], splitter: Splitter) -> Iterator[tuple[Phrase, Split]]:
    """ "The orange mittens" may be a colour and a garment; but with no other colour about, brown paper is one value."""
    colours = {split.value[0].key for split in splits.values() if len(split.value) == 1 and is_colour(split.value[0])}
    for phrase, split in list(splits.items()):
        noun = phrase.words[-1]
        if len(split.heads) == len(split.value) == 1 and split.value[0].key in colours and splitter.is_said_once(noun):
            if len(colours) == 1:
                yield phrase, Split(phrase.words, [], phrase.words)
            else:
                yield replace(phrase, words=[noun], head_of_value=True), Split([noun], [], [noun])
                yield phrase, split._replace(heads=[])


def _has_names(phrases: Sequence[Phrase]) -> bool:
    """Where nothing else is a name, "Cherry costs more than lemon" is not about anyone."""
    capitals = [(word, phrase) for phrase in phrases for word in phrase.words if word.capital]
    return any(word is not phrase.sentence.words[0] or not word.entry.classes for word, phrase in capitals)


def find_candidates(
    phrases: Sequence[Phrase], story_nouns: frozenset[str], surnames: bool, deadline: Deadline
) -> list[Candidate]:
    """`surnames` says that the puzzle asks for them apart from first names."""
    phrases = list(_name_parts(phrases)) if surnames else phrases
    splitter = Splitter([phrase for phrase in phrases if not phrase.quantity], story_nouns)
    lower_case = {word.key for phrase in phrases for word in phrase.words if not word.capital}
    if not _has_names(phrases):
        lower_case |= {phrase.words[0].key for phrase in phrases if phrase.words[0].entry.can_be("N")}
    splits = {p: Split(p.words, [], p.words) if p.quantity else splitter.split(p.words) for p in phrases}
    splits = {phrase: split for phrase, split in splits.items() if any(word.wordlike for word in split.value)}
    splits |= _coloured_things(splits, splitter)
    two_faced = _heads_that_part(list(splits.values()))
    candidates: list[Candidate] = []
    for phrase, split in splits.items():
        deadline.check()
        fresh = Candidate(
            split.shown, split.heads[-1] if split.heads and split.heads[-1] in two_faced else "", phrases=[phrase]
        )
        candidate = next((old for old in candidates if _is_same(old, fresh)), fresh)
        if candidate is fresh:
            candidates.append(fresh)
        else:
            candidate.aliases.append(split.shown)
            candidate.phrases.append(phrase)
        if phrase.verb == _SURNAMED:
            candidate.features |= {"surname", "named", "shape:proper"}
        else:
            candidate.features.update(features_of(phrase, split, is_proper(phrase, split.value[0], lower_case)))
    if surnames:
        _tell_surnames(candidates)
    elif len(titled := [one for one in candidates if "surname" in one.features]) == 1:
        titled[0].features.discard("surname")  # One Mr. Roy among Ann and Bo is one more name.
    return _merge_short_forms(candidates)


def _tell_surnames(candidates: Sequence[Candidate]) -> None:
    """Where they are asked for, a name that is no known first name is likely one."""
    for candidate in candidates:
        features = candidate.features
        if "surname" in features:
            features.discard("first name")
        elif "named" in features and "first name" not in features:
            features.add("surname")
