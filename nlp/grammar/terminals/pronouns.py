"""The terminals for pronouns and relative words."""

from cluework.nlp.english.closed_class import (
    AUXILIARIES,
    BE,
    DETERMINERS,
    EXACTNESS,
    FUNCTION_WORDS,
    HAVE,
    PERSON_NOUNS,
    POSSESSIVES,
    PREPOSITIONS,
    SLOT_NOUNS,
)
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.open_class import ATTITUDE_VERBS, SAYING_VERBS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import Reference, Someone
from cluework.nlp.grammar.terminals.nouns import OWNED_PLACES, is_oblique, is_person
from cluework.nlp.parsing.chart import NEVER
from cluework.nlp.text.tokens import places_among
from cluework.nlp.text.verbs import Use

# With the cost of passing over each.
_RELATIVES = {"who": NEVER, "whom": 1.0, "whose": NEVER, "which": 1.0, "that": 0.4, "where": 0.8, "when": 0.6}
_SUBJECTS = {"he": Reference.HE, "she": Reference.SHE, "they": Reference.THEY}
_OWNERS = {"his": Reference.HE, "her": Reference.SHE, "its": Reference.IT, "their": Reference.THEY}
_OTHERS = {"him": Reference.HE, "hers": Reference.SHE, "them": Reference.THEY, "it": Reference.IT, "this": Reference.IT}
_PRONOUNS = _SUBJECTS | _OWNERS | _OTHERS
_NARRATORS = vocabulary("i we you there")
_WORDS = vocabulary("former latter") | FUNCTION_WORDS & vocabulary("whoever whatever 's").union(
    _RELATIVES, _PRONOUNS, _NARRATORS
)
_OWN = {"he": "his", "she": "her"}
_CONTRASTING = vocabulary("not rather instead")
_NO_HEADS = vocabulary(", ( and but - – — --")


def _is_the_agent(pronoun: str, cast: Cast) -> bool:
    """Where the rows are things in an order, the story's "she" is whoever puts them in it."""
    things = [listing for listing in cast.setting.listings if not listing.scale]
    are_people = any(
        "person" in one.classes or (one.names_people and len(one.items[0].name) > 1) for one in things
    ) or any("person" in entry(noun).classes for noun in cast.row_nouns)
    story = cast.setting.story_keys
    has_agent = cast.setting.story_narrators or any("person" in entry(key).classes for key in story)
    return len(things) == 1 and not are_people and (pronoun in story or _OWN[pronoun] in story or bool(has_agent))


def add_pronouns(draft: Draft, cast: Cast) -> None:
    for at in places_among(draft.words, _WORDS):
        key = draft.key(at)
        if key in ("former", "latter"):
            if draft.key(at - 1) == "the" and not (key == "former" and _is_said_of_a_noun(draft, at)):
                draft.add(at - 1, at + 1, "Named", Someone(Reference(f"the {key}")))
        elif not draft.is_free(at):
            continue
        elif key in ("whoever", "whatever"):
            draft.add(at, at + 1, "OneWho", Someone(personal=key == "whoever"))
        elif key == "when" and not at:
            draft.add(at, at + 1, "if")
        elif key == "that":
            _add_that(draft, at)
        elif key in _RELATIVES:
            _add_relative(draft, at, key)
        elif key in _NARRATORS or (key in _OWN and _is_the_agent(key, cast)):
            draft.add(at, at + 1, "narrator", skip=0.0)
        elif key == "'s" and draft.symbol_at(at + 1) in OWNED_PLACES:
            draft.add(at, at + 1, "owns")
        elif key == "it" and draft.key(at - 1) in ("make", "makes", "made") and draft.key(at + 1) in PREPOSITIONS:
            continue  # "made it to Rome"
        elif key == "it" and draft.key(at - 1) in ("in", "on") and _is_had(draft, at):
            continue  # "has six people in it"
        elif key == "them" and _are_several(draft, at):
            draft.add(at, at + 1, "")
        elif key == "it" and (_completes_an_adjective(draft, at) or _is_a_fact(draft, at)):
            continue
        elif key in _PRONOUNS and draft.key(at + 1) != "who":
            _add_personal(draft, at, key, cast)


def _are_several(draft: Draft, at: int) -> bool:
    """The "them" of "neither of them" and "only one of them" stands for no one row, and is never passed over."""
    is_just_one = draft.key(at - 2) == "one" and draft.key(at - 3) in EXACTNESS
    is_pair = draft.key(at - 2) in ("neither", "both", "either") and draft.key(at - 3) not in ("or", "and")
    return draft.key(at - 1) == "of" and (is_just_one or is_pair)


def _completes_an_adjective(draft: Draft, at: int) -> bool:
    """Whoever is "happy about it" need not have it."""
    is_adjective = at > 2 and draft.is_plain_noun(at - 2) and draft.words[at - 2].entry.can_be("A")
    return is_adjective and draft.key(at - 1) in PREPOSITIONS and draft.is_free(at - 1)


def _is_a_fact(draft: Draft, at: int) -> bool:
    """As in "nobody knows it" and "she admits it"."""
    is_an_object = draft.is_verb(at - 1) and not draft.is_verb(at + 1)
    return is_an_object and not (ATTITUDE_VERBS | SAYING_VERBS).isdisjoint(draft.words[at - 1].entry.lemmas)


def _is_had(draft: Draft, at: int) -> bool:
    return next((draft.key(before) for before in reversed(range(at)) if draft.is_verb(before)), "") in HAVE


def _is_said_of_a_noun(draft: Draft, at: int) -> bool:
    """ "The former pilot" points back at nobody."""
    return not draft.is_verb(at + 1) and (at + 1 in draft.named or draft.is_plain_noun(at + 1))


def _is_an_object(draft: Draft, at: int) -> bool:
    """The "her" of "sits beside her eating soup" owns nothing, and either of the two may be eating."""
    has_object = at + 2 in draft.named or draft.key(at + 2) in DETERMINERS
    is_participle = has_object and draft.is_free(at + 1) and draft.words[at + 1].entry.can_be("G")
    return draft.key(at) == "her" and at - 1 in draft.logical and is_participle


def _is_not_the_subjects(draft: Draft, at: int, cast: Cast) -> bool:
    """The "his" of "Ann met the vet and took his hat"."""
    before = [one for one in draft.found if one.end <= at]
    if len(before) < 2 or len(cast.people) > 1 or at + 1 not in draft.named or draft.key(before[0].end) == "'s":
        return False
    has_one_subject = not any(draft.uses[one.end] is Use.FINITE for one in before[1:])
    return has_one_subject and (draft.key(at), cast.genders.get(before[0].value)) in (("his", "f"), ("her", "m"))


def _add_personal(draft: Draft, at: int, key: str, cast: Cast) -> None:
    someone, after = Someone(_PRONOUNS[key], personal=key in ("he", "she")), draft.key(at + 1)
    inverted = draft.key(at - 2) in ("nor", "neither") and draft.key(at - 1) in AUXILIARIES
    hearers = (one for one in draft.found if one.end == at - 1 and draft.key(at - 1) == "that")  # "told Bo that she"
    is_told = any(cast.setting.by_name[one.value.category].names_people for one in hearers)
    opens = draft.opens_clause(at) or inverted or is_told
    if _is_an_object(draft, at):
        draft.add(at + 1, at + 2, "")
    elif key in _OWNERS and draft.symbol_at(at + 1) in OWNED_PLACES:
        draft.add(at, at + 1, "Owner", someone)
    elif key in _OWNERS and after[:1].isalnum() and after not in FUNCTION_WORDS:
        # "His hat is red" stands for him; in "wears his hat" the word says nothing.
        if not opens and _is_not_the_subjects(draft, at, cast):
            draft.add(at, at + 1, "Named", someone)
        elif (
            at
            and not opens
            and (draft.key(at - 1) == "that" or not SAYING_VERBS.isdisjoint(draft.words[at - 1].entry.lemmas))
        ):
            draft.add(at, at + 1, "Named", someone, skip=0.3)  # "said his hat was red"
        elif opens or at - 1 in draft.logical:
            draft.add(at, at + 1, "Named", someone, 0.1 * (not opens), skip=0.1 * opens)
        elif draft.key(at - 1) in BE:  # "and tea is his favourite"
            draft.add(at, at + 1, "Named", someone, 0.5, skip=0.0)
    elif key == "it" and opens and after in BE and _is_cleft(draft, at):
        draft.add(at, at + 1, "cleft")
    elif key in _SUBJECTS and _follows_noun(draft, at):
        _add_relative(draft, at, "that")
    elif key in _SUBJECTS and not opens:
        draft.add(at, at + 1, "Named", someone, 0.6, skip=0.0)
    elif key != "this" or opens:
        is_a_subject = key in _SUBJECTS and not inverted and any(one.end <= at for one in draft.found)
        draft.add(at, at + 1, "Named", someone, skip=NEVER if is_a_subject else 1.2 if inverted else 0.6)


def _add_that(draft: Draft, at: int) -> None:
    """It may point ("that guest", "and that is not Ann"), stand in ("that of Ann"), or open a clause."""
    before, after = draft.key(at - 1), draft.key(at + 1)
    if after in BE | {"'s"} and before in ("and", "but", ";", ""):
        draft.add(at, at + 1, "Named", Someone(Reference.IT), skip=0.5)
    elif draft.is_plain_noun(at + 1) and (draft.opens_clause(at) or at - 1 in draft.logical or before in PREPOSITIONS):
        draft.add(at, at + 1, "Named", Someone(Reference.THAT), skip=0.5)
    elif after != "of":
        _add_relative(draft, at, "that")


def _add_relative(draft: Draft, at: int, key: str) -> None:
    if _has_own_head(draft, at):
        personal = key in ("who", "whom", "whose") or draft.key(at - 1) in PERSON_NOUNS
        opened = draft.phrase_start(at)
        definite = draft.key(opened) not in ("a", "an", "any", "some")
        is_owned = opened > 1 and draft.key(opened - 1) == "of" and is_person(draft.words[opened - 2])
        head = opened - 2 if is_owned else at - 1  # "the owner of the dog that barks" is a person
        has_verb = draft.is_verb(at + 1) or (at + 1 in draft.named and draft.words[at + 1].entry.can_be("ZD"))
        is_a_place = not SLOT_NOUNS.isdisjoint(draft.words[at - 1].entry.lemmas)  # "have seats that adjoin"
        skip = 1.0 if has_verb and not is_a_place else min(_RELATIVES[key], 1.0)
        draft.add(
            at,
            at + 1,
            "OneWho",
            Someone(None, (), definite, personal or is_owned, oblique=is_oblique(draft, head)),
            skip=NEVER if draft.key(at - 1) == "," else skip,
        )
    else:
        draft.add(at, at + 1, "who", skip=_RELATIVES[key])


def _has_own_head(draft: Draft, at: int) -> bool:
    """Whether a relative word follows a noun that is no mention: "the one who", against "the baker who".

    Or none at all, as in "is left of who skis".
    """
    is_compared = at - 1 in draft.logical and (draft.key(at - 1) in PREPOSITIONS or draft.key(at - 1) == "than")
    if draft.key(at) == "who" and (is_compared or not at) and draft.words[-1].key != "?":
        return True
    at -= draft.key(at - 1) in PREPOSITIONS
    before = draft.key(at - 1)
    if before == "," and at > 2 and draft.is_free(at - 2) and draft.key(draft.phrase_start(at - 2)) in POSSESSIVES:
        return is_person(draft.words[at - 2])  # "behind her best friend, who is Bo"
    if before == "," and draft.key(at - 3) == "the" and draft.key(at - 2) in PERSON_NOUNS | {"one"}:
        return draft.opens_clause(at - 3) or at - 4 in draft.logical  # "the one, who skis," with a comma too many
    if not at or before in _NO_HEADS:
        return False
    if before in ("he", "she", "those") or at - 1 in draft.logical:
        return before in ("he", "she", "those") or before.startswith("neighbo") or draft.key(at) == "where"
    opened = draft.phrase_start(at - (before == "one"))
    phrase = range(opened + 1, at)
    return draft.key(opened) != "'s" and draft.named.isdisjoint(phrase) and draft.skips.keys().isdisjoint(phrase)


def _follows_noun(draft: Draft, at: int) -> bool:
    """ "the hat she bought", unlike "in the inn they drink" """
    is_noun = draft.key(at - 1) == "one" or draft.is_plain_noun(at - 1) or at - 1 in draft.named
    return at > 1 and is_noun and draft.key(draft.phrase_start(at - 1) - 1) not in ("in", "on", "at")


def _is_cleft(draft: Draft, at: int) -> bool:
    """ "It was Ann who ..." """
    for later in range(at + 3, len(draft.words)):
        is_contrasted = not _CONTRASTING.isdisjoint(map(draft.key, range(later + 2)))
        if draft.key(later) == "," and draft.key(later + 1) in _CONTRASTING | {"who", "and"} and is_contrasted:
            continue  # "It was Ann, not Bo, who ..."
        if draft.key(later) in (",", ";", "who", "that"):
            return draft.key(later).isalpha() and not _has_own_head(draft, later)
    return False
