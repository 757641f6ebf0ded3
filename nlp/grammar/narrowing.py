"""Whether a sentence that was not read is one more clue, which could only narrow the solutions."""

from collections.abc import Iterable, Sequence

from cluework.nlp.english.closed_class import AUXILIARIES, FUNCTION_WORDS, NEGATORS, PERSON_NOUNS, SLOT_NOUNS
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.linking import LATER_WORDS, LIKING_VERBS, LINKING_VERBS, REVISING_WORDS, UNDOING_WORDS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.premises import takes_back
from cluework.nlp.setting.scene import sets_the_scene
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import FILLER, Word, key_at
from cluework.nlp.text.verbs import Use, find_verbs

# These link a value, and also say that something changed hands or places.
_CHANGING = vocabulary("give sell move turn leave become send donate borrow lend steal change replace")
_EXCHANGING = vocabulary("swap switch exchange trade rotate shuffle move change replace")
_STATING = (LINKING_VERBS | LIKING_VERBS) - _CHANGING - {"take", "get"}
_NUMBERING = vocabulary("left right numbered numbering counting share shared empty mirror lie lies lied wrong")
_AMENDING = vocabulary("edit update correction oops sorry")
_LONGEST_HEADING = 6
_EVERYBODY = vocabulary("they them two both pair everyone everybody things")
_OF_THE_ROWS = vocabulary("they them their two everyone everybody each all other others some left right order")


def only_narrows(sentence: Sentence, found: Sequence[Found], cast: Cast, follows_a_clue: bool) -> bool:
    """It does if it only states how things are, or has no two rows between which something could pass.

    Story before the first clue has nothing to undo.
    """
    if not (found or follows_a_clue or may_undo(sentence.words)) and _NUMBERING.isdisjoint(sentence.keys):
        return True
    free = _free_words(sentence, found)
    if any(word.key in REVISING_WORDS for word in free.values()) or may_undo(free.values()):
        return False
    uses = find_verbs(sentence.words, places_of(found))
    if not found:
        changes = follows_a_clue and may_change_the_clues(sentence, found, cast)
        return not changes and (sentence.in_list or _OF_THE_ROWS.isdisjoint(sentence.keys))
    if _is_of_a_stranger(sentence, found, uses, cast) or _is_the_setters_remark(sentence, found, cast):
        return False
    main = (at for at in free if uses[at].value and key_at(sentence.words, at - 1) != "who")  # Others only describe.
    verbs = [set(free[at].entry.lemmas) for at in main if free[at].key not in AUXILIARIES]
    unusual = [verb for verb in verbs if verb.isdisjoint(_STATING) and verb.isdisjoint(cast.repeated)]
    changes = any(not _CHANGING.isdisjoint(verb) for verb in unusual)
    values = {one.value for one in found}
    has_two_rows = len({value.category for value in values}) < len(values)
    if not changes and len(found) > 1 and any(_compares(word) for word in free.values()):
        return sentence.in_list or any(use.value for use in uses)
    if has_two_rows and _names_what_one_has(sentence, found, cast):
        return False
    if not unusual:
        return sentence.in_list or any(use.value for use in uses)
    return not (has_two_rows or (changes and (len(values) > 1 or not sentence.in_list)))


def _free_words(sentence: Sentence, found: Sequence[Found]) -> dict[int, Word]:
    """Those that are no value, no idiom and no heading such as "Ann's clue:", by their places."""
    named = places_of(found)
    start = sentence.keys.index(":") + 1 if 0 in named and ":" in sentence.keys[:_LONGEST_HEADING] else 0
    return {
        at: word for at, word in enumerate(sentence.words) if at >= start and at not in named and word.term != FILLER
    }


def _compares(word: Word) -> bool:
    return word.term is not None and word.term.symbol in ("Direction", "than")


def _is_of_a_stranger(sentence: Sentence, found: Sequence[Found], uses: Sequence[Use], cast: Cast) -> bool:
    """Its subject is a name that no list and no story has, so a row may be missing."""
    subject = sentence.words[0]
    is_bare = found[0].start > 1 and uses[1] is Use.FINITE and subject.key not in FUNCTION_WORDS
    return is_bare and bool(cast.people) and subject.key not in cast.setting.story_words


def _is_the_setters_remark(sentence: Sentence, found: Sequence[Found], cast: Cast) -> bool:
    """As "I mixed up Ann and Bo" and "Read cat for dog" are."""
    opener, first = sentence.words[0], found[0].start
    is_aside = "i" in sentence.keys[:first] and not cast.setting.story_narrators
    bids = first == 1 and opener.entry.can_be("V") and not opener.entry.can_be("A") and opener.key not in AUXILIARIES
    return len(found) > 1 and (is_aside or bids)


def _names_what_one_has(sentence: Sentence, found: Sequence[Found], cast: Cast) -> bool:
    """As "Bo's pet" does: beside another row, it may be changing hands."""
    owners = (one.end for one in found if key_at(sentence.words, one.end) == "'s")
    return any(cast.is_kind(word) for at in owners for word in sentence.words[at + 1 : at + 2])


def may_change_the_clues(sentence: Sentence, found: Sequence[Found], cast: Cast) -> bool:
    """Of story after a clue: "Bo was then sent off", "The pets changed hands", "Each has two pets", "Scratch that"."""
    named = places_of(found)
    free = [word for at, word in enumerate(sentence.words) if at not in named and word.term != FILLER]
    moves = any(word.key in LATER_WORDS or not _EXCHANGING.isdisjoint(word.entry.lemmas) for word in free)
    if found:
        return moves or sentence.keys[0] in _AMENDING
    if takes_back(sentence):
        return True
    things = {entry(x.name.lower().split()[-1]).lemmas[0] for x in cast.setting.listings if not x.names_people}
    nouns = {at for at, word in enumerate(sentence.words) if not things.isdisjoint(word.entry.lemmas)}
    counts = {one.end: one.number for one in sentence.quantities if one.form is Form.NUMBER}
    doubles = any(counts.get(at, 1) not in (1, cast.setting.size) or _is_not_one(sentence.keys[:at]) for at in nouns)
    is_of_the_rows = bool(nouns) or not _EVERYBODY.isdisjoint(sentence.keys)
    changes = any(not _CHANGING.isdisjoint(word.entry.lemmas) for word in free)
    are_only_places = all(sentence.words[at].entry.lemmas[0] in SLOT_NOUNS for at in nouns)  # "The houses are old."
    is_of_one_row = sentence.in_list and key_at(sentence.words, 1) in PERSON_NOUNS  # "The man in red has an old pet."
    is_scenery = not changes and (are_only_places or is_of_one_row or sets_the_scene(sentence))
    says_more = bool(nouns) and any(find_verbs(sentence.words)) and not is_scenery
    return doubles or says_more or (moves and is_of_the_rows and NEGATORS.isdisjoint(sentence.keys))


def _is_not_one(before: Sequence[str]) -> bool:
    """Of the words before a noun: "has no", "more than one"."""
    return before[0:1] != ["no"] and (before[-2:] == ["than", "one"] or before[-1:] in (["no"], ["several"]))


def may_undo(words: Iterable[Word]) -> bool:
    """Whether the words speak of an exchange, or of how the clues are to be taken."""
    return any(not UNDOING_WORDS.isdisjoint(word.entry.lemmas) for word in words)


def hands_on(sentence: Sentence, cast: Cast) -> bool:
    """Whether something of the grid may pass between people: "took Bo's seat", "gave her pet to Bo"."""
    moves = any(not (_CHANGING | {"take"}).isdisjoint(word.entry.lemmas) for word in sentence.words)
    return moves and any(word.key in SLOT_NOUNS or cast.is_kind(word) for word in sentence.words)
