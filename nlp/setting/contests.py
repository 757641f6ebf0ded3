"""Two orders at once, which no list gives: the same people are placed in chess and in darts."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import DAY_PARTS, FUNCTION_WORDS, ORDINALS, SLOT_NOUNS, whole_number
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.model import Item, Listing, Setting, cues_of
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import split_words
from cluework.solver.puzzle import Unread

_WINNING = vocabulary("won win wins lost")
_PLACING = _WINNING.union(ORDINALS, vocabulary("last top bottom beat beats ahead behind better worse higher lower"))
_IN_TURN = vocabulary("last before after ahead behind earlier later").union(ORDINALS)
_BEGINNING, _ENDING = vocabulary("arrive start begin enter board"), vocabulary("leave finish depart exit")
_NO_CONTESTS = SLOT_NOUNS | vocabulary("line queue list class end front time middle week day year")
_EVENTS = vocabulary("race round heat game match test exam lap leg year week season term time")
_PARTS_OF_THE_DAY = DAY_PARTS - {"night"}
_LONGEST_NAME = 3


def _contests_in(clue: Sentence) -> Iterator[str]:
    """The nouns of "third in chess", "beat Bo at darts" and "won the long jump"."""
    if _PLACING.isdisjoint(clue.keys):
        return
    words = [word for word in clue.words if word.key != "the"]
    for at in (at for at, word in enumerate(words) if word.key in ("in", "at") or word.key in _WINNING):
        following = words[at + 1 : at + 1 + _LONGEST_NAME]
        phrase = list(takewhile(lambda word: word.wordlike and word.key not in FUNCTION_WORDS, following))
        name = [*phrase[:1], *takewhile(lambda word: word.entry.can_be("N") and not word.capital, phrase[1:])]
        if name and _NO_CONTESTS.isdisjoint(word.key for word in name):
            yield " ".join(word.text for word in name)


def _turns(clues: Sequence[Sentence], listings: Sequence[Listing]) -> list[str]:
    """A verb of beginning and one of ending that both place people: "arrived first", "left before Bo"."""
    pairs = ((word.entry.lemmas, after.key) for clue in clues for word, after in pairwise(clue.words))
    verbs = [verb for lemmas, key in pairs if key in _IN_TURN for verb in lemmas if verb in _BEGINNING | _ENDING]
    names = [next((verb for verb in verbs if verb in kind), "") for kind in (_BEGINNING, _ENDING)]
    is_timed = any(one.scale and one.scale.dimension in ("time", "duration") for one in listings)
    return names if all(names) and len(verbs) > 2 and not is_timed else []


def contests(roles: Roles, listings: Sequence[Listing]) -> list[str]:
    """Their names, where the clues place people in several, and one sentence of the story names them all."""
    clues = [sentence for sentence, role in roles.items() if role is Role.CLUE]
    named = [name for clue in clues for name in _contests_in(clue)]
    names = {name.split()[-1].lower(): name for name in named}
    placing = [clue for clue in clues if not _PLACING.isdisjoint(clue.keys)]
    if len(names) < 2 or len(names) == len(named) != len(placing):
        return _turns(clues, listings)
    values = {word.key for listing in listings for item in listing.items for word in item.words}
    story = (sentence for sentence in roles if _PLACING.isdisjoint(sentence.keys))
    are_told = any(names.keys() <= set(sentence.keys) for sentence in story)
    return list(names.values()) if are_told and values.isdisjoint(names) else []


def _occasions(clue: Sentence) -> Iterator[tuple[str, str]]:
    """The kind of each, and which one: "in round two", "the first race", "last year", "in the morning"."""
    for before, (first, second) in zip(["", *clue.keys], pairwise(clue.keys), strict=False):
        if second in _EVENTS and (first in ORDINALS or first in ("last", "this", "next", "final")):
            yield second, first
        elif first in _EVENTS and whole_number(second):
            yield first, second
        elif (before, first) == ("in", "the") and second in _PARTS_OF_THE_DAY:
            yield "day", second


def other_occasions(setting: Setting, text: str) -> Iterator[Unread]:
    """The first clue that compares two rows on another occasion than one before it, where all were put in one order."""
    listed = {word.key for listing in setting.listings for item in listing.items for word in item.words}
    seen: dict[str, str] = {}
    clues = (one for one, role in setting.roles.items() if role is Role.CLUE)
    for clue in (one for one in clues if not (_EVENTS.isdisjoint(one.keys) and _PARTS_OF_THE_DAY.isdisjoint(one.keys))):
        compares = any(word.term and word.term.symbol in ("Direction", "than") for word in clue.words)
        own = [one for one in _occasions(clue) if listed.isdisjoint(one)] if compares or "beat" in clue.keys else []
        if any(seen.setdefault(kind, which) != which for kind, which in own):
            yield Unread(clue.passage(text), "It speaks of another occasion, which may have an order of its own.")
            return


def places_in(contest: str, size: int) -> Listing:
    names = [name for name, number in ORDINALS.items() if number <= size]
    label = split_words(contest)
    listing = Listing(contest, [Item(split_words(name)) for name in names], cues_of(label), label)
    listing.put_in_order()
    return listing
