"""The terminals for verbs. A verb mostly just parts a subject from what is said of it."""

from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import (
    AUXILIARIES,
    BE,
    DETERMINERS,
    FUNCTION_WORDS,
    HAVE,
    POSSESSIVES,
    PREPOSITIONS,
    RELATIVES,
)
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.open_class import ATTITUDE_VERBS, AVERSIONS, NEGATIVE_VERBS, OPPOSITE_VERBS, SPOUSE_WORDS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.constructions.kinship import is_of_the_household
from cluework.nlp.grammar.constructions.links import Link
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.people import is_their_child
from cluework.nlp.parsing.chart import NEVER
from cluework.nlp.text.verbs import FINITE_USES, Use

# After these the object is the subject's own: what they are, or what they have.
_IDENTIFYING = vocabulary("become remain surname name nickname dub play portray own keep ride walk adopt belong turn")
_COUPLING = SPOUSE_WORDS | vocabulary("date pair match partner escort accompany propose come arrive")
_IN_COMPANY = vocabulary("with against")
_CEASING = vocabulary("quit cease outgrow")
_TAKING = vocabulary("borrow steal")
_HAVING_ON_LOAN = vocabulary("borrow rent hire")
_HANDING_ON = vocabulary("sell give lend donate borrow steal hand pass")
_SURELY_A_VERB = 2.5


def main_verb(draft: Draft, at: int) -> int:
    """The last verb of the group that starts here: "bought" in "has not been bought"."""
    for later in range(at + 1, min(at + 5, len(draft.words))):
        if draft.uses[later] is Use.DEPENDENT:
            at = later
        elif draft.key(later) not in ("not", "never", "also", "to", "either", "neither"):
            break
    return at


def _plays_a_part(draft: Draft, verb: int) -> bool:
    """In "borrowed a hat to play the pilot", it is the second verb that leads to the value."""
    value = min((one.start for one in draft.found if one.start > verb), default=0)
    opened = value - (draft.key(value - 1) in DETERMINERS)
    return draft.key(opened - 2) == "to" and draft.key(opened - 1) in ("play", "portray", "become")


def _meets_another(draft: Draft, verb: int, cast: Cast) -> bool:
    """As "walked with" does; and "played the red team", which is no part in a play."""
    after = draft.words[verb + 1 : verb + 4]
    plays = "play" in draft.words[verb].entry.lemmas and len(after) == 3
    plays_a_row = plays and not cast.row_nouns.isdisjoint(after[-1].entry.lemmas)
    return plays_a_row or any(word.key in _IN_COMPANY for word in after)


def _takes_anothers(draft: Draft, verb: int, cast: Cast) -> bool:
    """Nobody borrows or steals what is their own, so whoever "stole the vet's van" is not the vet."""
    taking = _TAKING.intersection(draft.words[verb].entry.lemmas) - cast.own_lemmas
    end = min((one.end for one in draft.found if one.start > verb), default=None)
    return bool(taking) and end is not None and "'s" in (draft.key(end), draft.key(end + 1))


def _leads_to_kin(draft: Draft, verb: int, cast: Cast) -> bool:
    """ "has a son named Cy", "is the mother of Cy" """
    value = min([one.start for one in draft.found if one.start > verb], default=verb)
    return any(is_of_the_household(one, cast) for one in draft.words[verb:value] if one.key not in FUNCTION_WORDS)


def _leads_to_their_child(draft: Draft, verb: int, cast: Cast) -> bool:
    pairs = (pair for pair in pairwise(draft.found) if pair[0].start < verb < pair[1].start)
    return any(is_their_child(draft, first.value, second.start, cast) for first, second in pairs)


def _link(draft: Draft, main: int, cast: Cast) -> Link:
    word, after = draft.words[main], draft.key(main + 1)
    lemmas = word.entry.lemmas
    if word.key in BE or word.key == "'s" or word.key in HAVE:
        if len(cast.people) > 1 and _leads_to_kin(draft, main, cast):
            return Link.OWN
        return Link.DOES if word.key in HAVE and cast.has_spouses else Link.IS  # One couple may have another round.
    if _plays_a_part(draft, main) or _leads_to_their_child(draft, main, cast):
        return Link.OWN
    if cast.has_spouses and not (_COUPLING | cast.asked).isdisjoint(lemmas):
        return Link.OWN
    if _meets_another(draft, main, cast):
        return Link.DOES
    if (
        word.key == "surnamed"
        or ("call" in lemmas and after not in DETERMINERS)
        or after == "as"
        or _IDENTIFYING.intersection(lemmas)
    ):
        return Link.OWN
    if not cast.cues.isdisjoint(lemmas):
        return Link.OWN
    if _takes_anothers(draft, main, cast):
        return Link.KIN
    return Link.DOES if _HANDING_ON.isdisjoint(lemmas) else Link.GIVES


def _is_no_longer_so(draft: Draft, at: int) -> bool:
    """Whoever gave up tea does not drink it, unless what each gave up is the puzzle."""
    lemmas, following = draft.words[at].entry.lemmas, draft.words[at + 1 : at + 2]
    stops_doing = "stop" in lemmas and any(word.entry.can_be("G") for word in following)
    gives_up = "give" in lemmas and draft.key(at + 1) == "up" and at + 2 in draft.named
    used_to = (draft.key(at), draft.key(at + 1)) == ("used", "to") and draft.uses[at] is not Use.DEPENDENT
    is_a_tool = draft.key(draft.phrase_start(at)) == "the" and not draft.words[at - 1].capital  # "the pan used to fry"
    is_a_tool = is_a_tool and sum(use in FINITE_USES for use in draft.uses) > 1
    used_to = used_to and entry(draft.key(at + 2)).can_be("V") and not is_a_tool
    return stops_doing or gives_up or used_to or not _CEASING.isdisjoint(lemmas)


def _is_not_theirs(draft: Draft, at: int, cast: Cast) -> bool:
    """Whether the thing is given up, or only borrowed where the puzzle is about who owns it."""
    lemmas, setting = draft.words[at].entry.lemmas, cast.setting
    is_on_loan = not (_HAVING_ON_LOAN.isdisjoint(lemmas) or {"own", "owns", "owned"}.isdisjoint(setting.story_keys))
    return (is_on_loan or _is_no_longer_so(draft, at)) and setting.story_cues.isdisjoint(lemmas)


def _is_aversion(draft: Draft, at: int, cast: Cast) -> bool:
    """Whoever "hates living there" lives there all the same."""
    lemmas, after = draft.words[at].entry.lemmas, draft.key(at + 1)
    kind = next(words for words in AVERSIONS if words.intersection(lemmas))
    story = (one for one in cast.setting.roles if one not in cast.clues and draft.words[at] not in one.words)
    headings = (listing.cues for listing in cast.setting.listings if not listing.inferred)
    topics = frozenset().union(*headings, *(word.entry.lemmas for one in story for word in one.words))
    is_topic = not topics.isdisjoint(kind if kind in AVERSIONS[:3] else lemmas)
    is_thing = draft.key(at - 1) in DETERMINERS and after not in ("to", "of", "for")
    describes = draft.key(at - 1) in DETERMINERS | PREPOSITIONS and draft.words[at].entry.can_be("P")
    is_thing = is_thing or (describes and draft.is_plain_noun(at + 1))  # "by terrified guests"
    is_resigned = "hate" in kind and after in POSSESSIVES | {"it", "living", "being", "sitting", "having"}
    return not (is_topic or is_thing or is_resigned)


def _leads_to_a_thought(draft: Draft, at: int) -> bool:
    """Unlike "is known as", "insisted on tea", "knows no Greek" and "would not dream of skiing"."""
    lemmas, after = draft.words[at].entry.lemmas, draft.key(at + 1)
    rest = takewhile(lambda later: not draft.opens_clause(later + 1), range(at + 1, len(draft.words)))
    knows_a_thing = "know" in lemmas and not any(
        draft.is_verb(later) or draft.key(later) in RELATIVES for later in rest
    )
    is_unthinkable = "dream" in lemmas and after == "of" and draft.key(at - 1) in ("not", "never")
    is_reputed = after in ("as", "for") or (
        after == "to" and draft.words[at].entry.can_be("P") and "claim" not in lemmas
    )
    return not (is_reputed or ("insist" in lemmas and after == "on") or knows_a_thing or is_unthinkable)


def add_verbs(draft: Draft, cast: Cast) -> None:
    for at, word in draft.free:
        use, lemmas = draft.uses[at], word.entry.lemmas
        if not NEGATIVE_VERBS.isdisjoint(lemmas) and _is_aversion(draft, at, cast):
            draft.add(at, at + 1, "denies")
        elif not use:
            continue
        elif cast.cues.isdisjoint(lemmas) and not cast.cues.isdisjoint(map(OPPOSITE_VERBS.get, lemmas)):
            draft.add(at, at + 1, "denies")
        elif word.key not in AUXILIARIES and _is_not_theirs(draft, at, cast):
            draft.add(at, at + 1, "")
        elif not ATTITUDE_VERBS.isdisjoint(lemmas) and _leads_to_a_thought(draft, at):
            if not cast.is_everyday(word):
                draft.add(at, at + 1, "")
        elif use is Use.FINITE:
            helped, main = word.key in AUXILIARIES, main_verb(draft, at)
            if draft.key(main) in ("named", "called"):
                draft.add(at, at + 1, "Verb", (Link.OWN, helped), skip=0.6)
                continue
            skip = _SURELY_A_VERB if draft.skips and min(draft.skips) < at else NEVER
            draft.add(at, at + 1, "Verb", (_link(draft, main, cast), helped), skip=skip)
        elif use is Use.MAYBE_FINITE:
            participle = word.entry.can_be("P") or not word.entry.known
            passive = (
                draft.key(at + 1) in PREPOSITIONS or draft.key(at + 1) == "to" or _IDENTIFYING.intersection(lemmas)
            )
            link = _link(draft, main_verb(draft, at), cast)
            draft.add(at, at + 1, "Verb", (link, False), skip=0.1 if participle and passive else 0.7)
