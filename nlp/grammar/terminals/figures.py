"""Words of place that may place nobody: "final exams", "the back of the closet", "Finally, ...", "likes tea best"."""

from cluework.nlp.english.closed_class import BE, CARDINALS, CLAUSE_ENDS, HAVE, PERSON_NOUNS, POSSESSIVES, SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.linking import HAVING_VERBS, LIKING_VERBS
from cluework.nlp.english.senses import DIMENSION_WORDS
from cluework.nlp.english.spelling import verb_behind
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.setting.implied_order import tells_of_a_line
from cluework.nlp.text.tokens import Word

_OF_ROWS = SLOT_NOUNS.union(PERSON_NOUNS, UNITS, *DIMENSION_WORDS.values(), vocabulary("one end prize leg act item"))
_RIVALS = vocabulary("finisher performer scorer player student pupil")
_MEASURING = vocabulary("perform fare play give eat drink sell catch collect raise lose")
_ENDS = vocabulary("back front top bottom middle centre center end edge rear")
_COUNTING_CLUES = vocabulary("first second third fourth fifth last")
# The cost of reading such a word as a place, and of passing over it. Both parses are kept.
AS_A_PLACE = 0.6
AS_A_FIGURE = 0.3


def is_of_the_story(draft: Draft, start: int, at: int, cast: Cast) -> bool:
    """Whether the noun here is none of the puzzle's, so that "final exams" and "the back of a horse" place nobody."""
    if draft.key(start - 1 - (draft.key(start - 1) == "the")) in BE | {"not"}:
        return False  # "was not the last job", "is first period"
    at += 2 * (draft.key(at) == "of" and draft.key(at + 1) in ("a", "an"))
    if not draft.is_plain_noun(at) or not draft.words[at].entry.can_be("NS") or draft.is_plain_noun(at + 1):
        return False
    word = draft.words[at]
    if word.key in CARDINALS or word.key.isdecimal():
        return False
    return not (is_a_known_noun(word, cast) or "person" in word.entry.classes or at + 1 in draft.named)


def is_a_known_noun(word: Word, cast: Cast) -> bool:
    """Whether any puzzle's rows may go by it, or this puzzle has it elsewhere."""
    lemmas = {*word.entry.lemmas, verb_behind(word.key)}
    return cast.is_kind(word) or any(
        not lemmas.isdisjoint(x) for x in (_OF_ROWS, cast.repeated, cast.setting.story_cues)
    )


def _is_timed(cast: Cast) -> bool:
    return any(one.scale and one.scale.dimension == "time" for one in cast.setting.listings)


def _is_a_part_of_what_is_had(draft: Draft, start: int, cast: Cast) -> bool:
    """As in "had jam on top", where neither the story nor a list puts the rows in a line."""
    thing = next((one for one in draft.found if 0 < start - one.end < 3), None)
    has_line = any(one.scale and one.scale.is_place for one in cast.setting.listings) or tells_of_a_line(cast.setting)
    return thing is not None and not has_line and any(word.key in HAVE for word in draft.words[: thing.start][-2:])


def is_said_of_another_deed(draft: Draft, start: int, cast: Cast) -> bool:
    """As in "talks the most", where nothing is known to be had or measured by talking."""
    verb = start - 1 - (draft.key(start - 1) == "the")
    known = (cast.own_lemmas, _OF_ROWS, HAVING_VERBS, _MEASURING)
    is_of_degree = not {"most", "least", "best"}.isdisjoint((draft.key(start), draft.key(start + 1)))
    return is_of_degree and draft.is_verb(verb) and all(one.isdisjoint(draft.words[verb].entry.lemmas) for one in known)


def may_be_a_figure(draft: Draft, start: int, end: int, cast: Cast) -> bool:
    """Whether the words are taken for a place only where the clue, or the puzzle, comes to nothing without."""
    key, before, after = draft.key(end - 1), draft.key(start - 1), draft.key(end)
    if key in ("finally", "lastly"):
        return before != "and" or start == 1
    if key in _COUNTING_CLUES and not start and after == ",":
        return True
    if key in ("first", "last") and before == "at":
        return not draft.is_plain_noun(end) and (end not in draft.named or start == 1)
    if key in ("opening", "closing", "beginning"):
        return before == "from" if key == "beginning" else not draft.is_plain_noun(end) and end not in draft.named
    if key in ("day", "night") and draft.key(end - 2) == "last":
        return not (_is_timed(cast) or key in cast.setting.story_cues)
    if key in ("best", "most") and (after in CLAUSE_ENDS | {"and", "but", "when", "of"} or draft.is_verb(end)):
        return not LIKING_VERBS.isdisjoint(draft.cues) or is_said_of_another_deed(draft, start, cast)
    if key in ("best", "worst") and draft.is_plain_noun(end) and "person" in draft.words[end].entry.classes:
        return (cast.own_lemmas | PERSON_NOUNS | _RIVALS).isdisjoint(draft.words[end].entry.lemmas)
    if key in _ENDS and after == "of" and draft.key(end + 1) in ("a", "an"):
        return not any(cast.is_kind(word) or word.key in ("row", "line") for word in draft.words[end + 2 : end + 4])
    if key in _ENDS and after == "of" and draft.is_plain_noun(end + 1):
        return is_of_the_story(draft, end, end + 1, cast)
    if key in _ENDS and after == "of" and draft.key(end + 1) in POSSESSIVES | {"the"}:
        return is_of_the_story(draft, end, end + 2, cast) or (
            draft.key(end + 2) in ("night", "day") and not _is_timed(cast)
        )
    if key in _ENDS and after in CLAUSE_ENDS | {"and", "but"} and _is_a_part_of_what_is_had(draft, start, cast):
        return True
    if (before, draft.key(start), key) == ("in", "the", "end"):
        return not draft.is_plain_noun(end) and after != "of"
    is_attribute = key in _COUNTING_CLUES | {"top", "best"} and before in POSSESSIVES | {"a", "'s"}
    return (is_attribute or key == "odd") and is_of_the_story(draft, start, end, cast)
