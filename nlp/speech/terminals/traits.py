"""The words that name a trait: a role, lying or telling the truth, or the secret; and what "Bo did" leaves out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import (
    BE,
    CARDINALS,
    CONTRASTIVES,
    COORDINATORS,
    DETERMINERS,
    DO,
    EXACTNESS,
    FUNCTION_WORDS,
    HAVE,
    PREPOSITIONS,
)
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.constructions.quantifiers import OfEach, Quantified, at_least, exactly
from cluework.nlp.grammar.constructions.traits import Trait
from cluework.nlp.grammar.meanings import Lacks
from cluework.nlp.speech.cast.model import NAMED
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.roles.honesty import Honesty, find_habits
from cluework.nlp.speech.scene import ROLE
from cluework.nlp.speech.speaking import BEFORE_TRUTH
from cluework.nlp.speech.terminals.secrets import secret_terminals
from cluework.nlp.speech.terminals.wording import Patterns, Terminal, Wording, acts, longest, sort
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, has_key, is_a, number_of, past
from cluework.solver.relations import TRUE

_CLAUSE_OPENERS = COORDINATORS | CONTRASTIVES | vocabulary(", ; if iff then unless so as")
_CLAUSE_ENDS = COORDINATORS | CONTRASTIVES | vocabulary(", ; . ! ) then if unless too either") | {""}
_TRUE, _FALSE = saying.TRUE_WORDS | saying.RIGHT_WORDS, saying.FALSE_WORDS | saying.WRONG_WORDS
_TRULY, _FALSELY = saying.TRULY | {"truth", "truths"}, saying.FALSELY | saying.LIE_NOUNS
_BEFORE_NOUN = BE | frozenset(CARDINALS) | vocabulary("a the all both 's no")
_STANDING_IN = BE | DO | HAVE
_OF_CHARACTER = vocabulary("honest dishonest truthful untruthful trustworthy deceitful")
_LONGEST_ECHO = 6  # words
_EVERY_TIME = Phrases(
    "both|all times, every|each time, all the time, all of the time, throughout, in both|all statements|cases?,"
    "in both|all of? his|her|their statements, on both|all counts"
)
_TO_SOMEBODY = Phrases(
    "to me|you|him|her|us, to the police|judge|inspector|detective|teacher|court, about it|this|that, here"
)
_roles = Patterns()


def _speaking(words: Sequence[Word], at: int) -> tuple[bool, int] | None:
    """Whether a verb phrase that begins here means telling the truth or lying, and where it ends."""
    if words[at].key in saying.LIE_VERBS:
        return None if words[at].key in ("lie", "fib") and key_at(words, at - 1) in ("a", "one") else (False, at + 1)
    if is_a(words[at], saying.GUESS) and key_at(words, at + 1) in saying.RIGHTLY | saying.WRONGLY:
        return key_at(words, at + 1) in saying.RIGHTLY, at + 2
    if not is_a(words[at], saying.TELL):
        return None
    end = past(words, at + 1, BEFORE_TRUTH)
    key = key_at(words, end)
    if key_at(words, end + 1) == "and" and key_at(words, end - 1) == "a":
        return None  # "told a truth and a lie" counts statements
    if (key in _TRUE or key in _FALSE) and has_a(words[end + 1 : end + 2], saying.SAYINGS | {"thing"}):
        return key in _TRUE, end + 2
    return (key in _TRULY, end + 1) if key in _TRULY or key in _FALSELY else None


def _verbs(wording: Wording, at: int) -> Iterator[Terminal]:
    scene, words = wording.scene, wording.words
    lasting = words[at].key in ("always", "only", "never") and at + 1 < len(words)
    if spoken := _speaking(words, at + lasting):
        truly, end = spoken[0] != (words[at].key == "never"), spoken[1]
        lasting |= wording.key(end - 2) in ("only", "but")
        truthful, lying = (scene.honest, scene.dishonest) if lasting else (scene.truthful, scene.lying)
        trait = truthful if truly else lying
        end += _TO_SOMEBODY.length_at(words, end)
        if length := _EVERY_TIME.length_at(words, end):
            yield from acts(wording, at, end + length, scene.honest if truly else scene.dishonest)
        if times := _times(wording, end):
            count = Quantified(exactly(times[0], scene.sayings), scene.sayings.having(trait))
            yield from acts(wording, at, times[1], replace(scene.tally, counts=(count,)))
        yield from acts(wording, at, end, trait)


def _times(wording: Wording, at: int) -> tuple[int, int] | None:
    """The number in "lied exactly once", and where it ends."""
    at += wording.key(at) in EXACTNESS
    return (1 + (wording.key(at) == "twice"), at + 1) if wording.key(at) in ("once", "twice") else None


def _noun_or_adjective(wording: Wording, at: int) -> Trait | None:
    scene, word = wording.scene, wording.words[at]
    if scene.has_roles and (role := scene.roles.named_by(word)):
        return scene.trait(ROLE, role)
    if word.key in saying.RIGHT_WORDS | saying.WRONG_WORDS and wording.key(at - 1) in DETERMINERS | {"'s", "my"}:
        is_named = wording.key(at - 1) == "'s" and wording.key(at - 2) in (NAMED, "he", "she", "that")
        if not (is_named and not scene.stage.has_grid) and not has_a(wording.words[at + 1 : at + 2], saying.SAYINGS):
            return None  # "to the right"
    if word.key == "right" and wording.key(at + 1) in (PREPOSITIONS - {"about"}) | {"next", "ahead", "of"}:
        return None  # "right behind me"
    is_of_character = scene.has_roles and (word.key in _OF_CHARACTER or wording.key(at + 1) == "one")
    lasting = wording.key(at - 1) == "always" or is_of_character
    if word.key in saying.TRUTH_TELLERS or (lasting and word.key in _TRUE):
        return scene.honest
    is_a_liar = (word.key in saying.LIARS and scene.has_roles) or (is_of_character and word.key == "lying")
    if is_a_liar or (lasting and word.key in _FALSE):
        return scene.dishonest
    is_noun = wording.key(at - 1) in _BEFORE_NOUN
    is_attribute = word.key == "lying" and wording.key(at - 1) not in BE and wording.key(at + 1) not in FUNCTION_WORDS
    if word.key in _TRUE or (is_noun and word.key in ("truth", "truths")):
        return scene.truthful
    is_lie = word.key in _FALSE or word.key in saying.LIARS or (is_noun and word.key in saying.LIE_NOUNS)
    return scene.lying if is_lie or (is_attribute and wording.key(at + 1).isalpha()) else None


@_roles.add("from|of|in|to the? KIND?", "a? member of the? KIND?", "KIND")
def _membership(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    """A role that is put as belonging: "from the Fox clan", "in tribe X"."""
    words = wording.words
    if end < len(words) and (role := wording.scene.roles.named_by(words[end])):
        has_kind = has_a(words[start : end + 2], saying.CAMPS)
        if has_kind or "-" in words[end].key or wording.key(start) in ("from", "a", "member"):
            end += 1 + has_a(words[end + 1 : end + 2], saying.CAMPS)
            yield sort(wording, start, end, wording.scene.trait(ROLE, role))


@_roles.add("at least one of each KIND?", "there BE at least one of each KIND?")
@_roles.add("there|they|we? BE? exactly? # person|people? of|from|in each KIND?")
def _so_many_of_each(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    words, whole = wording.words[start:end], wording.scene.sort(False)
    if has_a(words, saying.CAMPS) or not wording.key(end).isalpha() or wording.key(end) in FUNCTION_WORDS:
        count = (at_least if has_key(words, ("least",)) else exactly)(
            next(filter(None, map(number_of, words)), 0), whole
        )
        yield Terminal(start, end, "OfEach", OfEach(wording.scene.kinds, Quantified(count, whole)))


def trait_terminals(wording: Wording) -> list[Terminal]:
    scene, words = wording.scene, wording.words
    found = list(_roles.find(wording)) if scene.has_roles else []
    for at in (at for at, word in enumerate(words) if word.key != NAMED):
        found += _verbs(wording, at)
        if trait := _noun_or_adjective(wording, at):
            has_kind = scene.roles.named_by(words[at]) and has_a(words[at + 1 : at + 2], saying.CAMPS)
            found.append(sort(wording, at, at + 1 + bool(has_kind), trait))
        found += secret_terminals(wording, scene.secret, at) if scene.secret else ()
    for habit in (habit for habit in find_habits(words) if wording.key(habit.end - 2) != "the"):
        if habit.fickle and (names := scene.roles.having(habit.honesty)):
            found += acts(wording, habit.start, habit.end, scene.trait(ROLE, *names))
        elif habit.honesty is Honesty.FREE and not wording.context.speaker and not scene.has_roles:
            found += acts(wording, habit.start, habit.end, Trait("free", dict.fromkeys(scene.rows.values(), TRUE)))
    return found


def traits_in(terminals: Iterable[Terminal]) -> list[tuple[int, Trait]]:
    """The traits that the terminals name, each with its place."""
    named = ((one.start, getattr(one.meaning, "such", one.meaning)) for one in longest(terminals))
    return list({at: trait for at, trait in named if isinstance(trait, Trait)}.items())


def _echo(wording: Wording, at: int, named: Sequence[tuple[int, Trait]]) -> Trait | None:
    """The trait named last, in a clause before this one or in the statement before."""
    scene, context, words = wording.scene, wording.context, wording.words
    clause = max((place for place in range(at) if words[place].key in _CLAUSE_OPENERS), default=0)
    echoes = [(words[place], trait) for place, trait in named if place < clause][-1:]
    if words[at].key in DO:  # It stands for a verb, and "right" is none.
        echoes = [
            (word, trait) for word, trait in echoes if word.entry.can_be("VZDGR") and word.key not in _TRUE | _FALSE
        ]
    of_the_deed = context.speaker and words[at].key == "did" and not has_key(context.before, saying.LIE_VERBS)
    if not echoes and of_the_deed and scene.secret and scene.secret.deed:
        return scene.sought
    is_denied_of_several = has_key(words, ("we", "they")) and has_key(words, ("not",))  # of all, or of each?
    if not echoes and len(words) <= _LONGEST_ECHO and not is_denied_of_several:
        before = traits_in(trait_terminals(Wording(scene, context.before, context)))
        echoes = [(context.before[place], trait) for place, trait in before]
    if len(echoes) != 1:
        return None
    word, trait = echoes[0]
    return trait if word.key != "never" else scene.lying if trait is scene.honest else scene.truthful


def ellipses(wording: Wording, named: Sequence[tuple[int, Trait]]) -> Iterator[Terminal]:
    """A terminal for each auxiliary that stands for a trait named before: "Bo did", "I am not", "so is Cy"."""
    scene, key = wording.scene, wording.key
    for at in (at for at, word in enumerate(wording.words) if word.key in _STANDING_IN):
        end = at + 1 + (key(at + 1) == "not")
        end += key(end) == "one" and key(end + 1) in _CLAUSE_ENDS
        is_inverted = key(at - 1) in ("so", "as", "neither", "nor") and all(place < at for place, _ in named)
        is_bare = key(end) in _CLAUSE_ENDS and (key(end) != "either" or key(end + 1) in _CLAUSE_ENDS)
        if not (is_inverted or is_bare) or (trait := _echo(wording, at, named)) is None:
            continue
        if key(at - 1) == "always":
            trait = {scene.truthful: scene.honest, scene.lying: scene.dishonest}.get(trait, trait)
        denied = key(at + 1) == "not" or key(at - 1) in ("never", "neither", "nor")
        start, end = at - (is_inverted or key(at - 1) == "never"), end + (is_bare and key(end) == "either")
        yield Terminal(start, end, "Judges" if is_inverted else "Predicate", Lacks(trait) if denied else trait)
