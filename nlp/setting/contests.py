"""Two orders at once, which no list gives: the same people are placed in chess and in darts, or in two rounds."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import FUNCTION_WORDS, ORDINALS, SLOT_NOUNS, whole_number
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.model import Item, Listing, Setting, cues_of
from cluework.nlp.setting.occasions import EVENTS, OF_OCCASIONS, Naming, Occasion, occasions_in, ordinal_number
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.text.quantities import WEEKDAYS
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at, spell, split_words
from cluework.solver.puzzle import Unread

_WINNING = vocabulary("won win wins lost")
_PLACING = _WINNING.union(ORDINALS, vocabulary("last top bottom beat beats ahead behind better worse higher lower"))
_IN_TURN = vocabulary("last before after ahead behind earlier later").union(ORDINALS)
_BEGINNING, _ENDING = vocabulary("arrive start begin enter board"), vocabulary("leave finish depart exit")
_NO_CONTESTS = SLOT_NOUNS | vocabulary("line queue list class end front time middle week day year")
_COMPARING = vocabulary("Direction Comparative Extreme Penultimate between")
PLACE_NOUNS = vocabulary("place places position positions spot spots rank")
_LONGEST_NAME = 3
_BEGINNING_OR_ENDING = _BEGINNING | _ENDING


def _contests_in(clue: Sentence) -> Iterator[str]:
    """The nouns of "third in chess", "beat Bo at darts" and "won the long jump"."""
    if _PLACING.isdisjoint(clue.keys):
        return
    words = [word for word in clue.words if word.key != "the"]
    for at in (at for at, word in enumerate(words) if word.key in ("in", "at") or word.key in _WINNING):
        following = words[at + 1 : at + 1 + _LONGEST_NAME]
        phrase = list(takewhile(lambda word: word.wordlike and word.key not in FUNCTION_WORDS, following))
        name = [
            *phrase[:1],
            *takewhile(lambda word: word.entry.can_be("N") and not (word.capital or word.term), phrase[1:]),
        ]
        if name and _NO_CONTESTS.isdisjoint(word.key for word in name):
            yield " ".join(word.text for word in name)


def _turns(clues: Sequence[Sentence], listings: Sequence[Listing]) -> list[str]:
    """A verb of beginning and one of ending that both place people: "arrived first", "left before Bo"."""
    pairs = ((word.entry.lemmas, after.key) for clue in clues for word, after in pairwise(clue.words))
    verbs = [verb for lemmas, key in pairs if key in _IN_TURN for verb in lemmas if verb in _BEGINNING_OR_ENDING]
    names = [next((verb for verb in verbs if verb in kind), "") for kind in (_BEGINNING, _ENDING)]
    is_timed = any(one.scale and one.scale.dimension in ("time", "duration") for one in listings)
    return names if all(names) and len(verbs) > 2 and not is_timed else []


def _named_contests(roles: Roles, clues: Sequence[Sentence], values: Set[str]) -> dict[Occasion, str]:
    """Where one sentence of the story names them all."""
    named = [name for clue in clues for name in _contests_in(clue)]
    names = {name.split()[-1].lower(): name for name in named}
    if len(names) < 2 or len(names) == len(named) != sum(not _PLACING.isdisjoint(clue.keys) for clue in clues):
        return {}
    story = (sentence for sentence in roles if _PLACING.isdisjoint(sentence.keys))
    are_told = any(names.keys() <= set(sentence.keys) for sentence in story) and values.isdisjoint(names)
    return {Occasion("contest", key): name for key, name in names.items() if are_told}


def _comparisons(sentence: Sentence, namings: Sequence[Naming]) -> Iterator[int]:
    """Where it places someone, other than as the winner: each of five races may have one."""
    named = {at for one in namings for at in range(one.start, one.end)}
    for at, word in enumerate(sentence.words):
        compares = word.term and word.term.symbol in _COMPARING and word.key != "winner"
        is_of_an_occasion = not named.isdisjoint((at, at + 1, at + 2)) and word.key in ("before", "after")
        if (compares or ordinal_number(word.key)) and at not in named and not is_of_an_occasion:
            yield at


def _are_shared_out(kind: str, roles: Roles, count: int) -> bool:
    """Whether each row has an occasion of its own: "on a different day", "one of three games" among three people."""
    pairs = (pair for one, role in roles.items() if role is not Role.CLUE for pair in pairwise(one.words))
    counting = (word.key for word, noun in pairs if kind in noun.entry.lemmas)
    return any(key == "different" or whole_number(key) == count for key in counting)


def _occasions(roles: Roles, values: Set[str], size: int) -> dict[Occasion, str]:
    """Two or three of one kind, on which most of the clues that place someone do so."""
    placing = [one for one, role in roles.items() if role in (Role.CLUE, Role.QUESTION)]
    namings = {one: list(occasions_in(one.words)) for one in placing if not OF_OCCASIONS.isdisjoint(one.keys)}
    names: dict[Occasion, str] = {}
    for sentence, some in namings.items():
        for start, end, occasion in some:
            name = spell(sentence.words[start:end])
            names.setdefault(occasion, name if sentence.keys[start] in WEEKDAYS else name.lower())
    commonest = Counter(one.occasion.kind for some in namings.values() for one in some).most_common(1)
    names = {one: name for one, name in names.items() if one.kind == commonest[0][0]}
    if numbered := sorted(one for one in names if one.which in ("1", "2", "3", "4", "5")):
        names = {one: names[one] for one in numbered} if numbered[1:] else names  # "The final" may be one of them.
    are_few = len(names) == 2 or ([one.which for one in numbered] == ["1", "2", "3"] and size > 3)
    if not are_few or any(not values.isdisjoint(name.lower().split()) for name in names.values()):
        return {}
    if _are_shared_out(commonest[0][0], roles, size * (size > len(names))):
        return {}
    comparing = [one for one in placing if any(True for _ in _comparisons(one, namings.get(one, ())))]
    dated = sum(any(naming.occasion in names for naming in namings.get(one, ())) for one in comparing)
    return names if dated > 1 and dated * 2 > len(comparing) else {}


def _places_in(name: str, size: int, occasion: Occasion | None = None) -> Listing:
    places = [Item(split_words(place)) for place, number in ORDINALS.items() if number <= size]
    label = split_words(name)
    listing = Listing(name, places, cues_of(label), label, occasion=occasion)
    listing.put_in_order()
    listing.scale = listing.scale and replace(listing.scale, dimension="rank", unit=None)  # even on "day two"
    return listing


def contests(roles: Roles, listings: Sequence[Listing], size: int) -> list[Listing]:
    """A category of places for each, where the clues place people in several."""
    clues = [sentence for sentence, role in roles.items() if role is Role.CLUE]
    values = {word.key for listing in listings for item in listing.items for word in item.words}
    if names := _occasions(roles, values, size) or _named_contests(roles, clues, values):
        return [_places_in(name, size, occasion) for occasion, name in names.items()]
    return [_places_in(verb, size) for verb in _turns(clues, listings)]


def contests_named(words: Sequence[Word], listings: Sequence[Listing]) -> Iterator[Naming]:
    """The words that name an occasion of the kind that these categories have, though it be none of theirs."""
    own = {one.occasion: one.label for one in listings if one.occasion}
    kinds = {occasion.kind for occasion in own}
    if "contest" not in kinds:
        yield from (one for one in (occasions_in(words) if own else ()) if one.occasion.kind in kinds)
        return
    for at, word in enumerate(words):
        if label := own.get(occasion := Occasion("contest", word.key)):
            is_whole = key_at(words, at + 1 - len(label)) == label[0].key
            end = at + 1 + (key_at(words, at + 1) in EVENTS)
            yield Naming(at + 1 - len(label) if is_whole else at, end, occasion)


def compares_contests(sentence: Sentence) -> bool:
    """ "Nobody had the same place in both races" is a clue, though it sounds like "no two had the same place"."""
    is_of_two = not {"both", "twice"}.isdisjoint(sentence.keys) or len(list(occasions_in(sentence.words))) > 1
    return is_of_two and not (PLACE_NOUNS.isdisjoint(sentence.keys) or {"same", "different"}.isdisjoint(sentence.keys))


def other_occasions(setting: Setting, text: str) -> Iterator[Unread]:
    """The first clue that places someone on another occasion than one before it, where all were put in one order."""
    listed = {word.key for listing in setting.listings for item in listing.items for word in item.words}
    seen: dict[str, str] = {}
    for clue in (one for one, role in setting.roles.items() if role is Role.CLUE):
        if OF_OCCASIONS.isdisjoint(clue.keys):
            continue
        namings = list(occasions_in(clue.words))
        compares = any(True for _ in _comparisons(clue, namings))
        own = [one for one in namings if compares and listed.isdisjoint(clue.keys[one.start : one.end])]
        if any(seen.setdefault(kind, which) != which for _, _, (kind, which) in own):
            yield Unread(clue.passage(text), "It speaks of another occasion, which may have an order of its own.")
            return
