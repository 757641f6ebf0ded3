"""The terminals for mentions, and for the few other nouns that matter."""

from collections.abc import Sequence

from cluework.nlp.english.closed_class import (
    AGENT_NOUNS,
    ARTICLES,
    CARDINALS,
    DETERMINERS,
    FUNCTION_WORDS,
    ORDINALS,
    PERSON_NOUNS,
    POSSESSIVES,
    PREPOSITIONS,
    RELATIVES,
    SLOT_NOUNS,
    TITLES,
)
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.open_class import CHILD_NOUNS, DOER_ENDINGS, KIN_NOUNS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.constructions.gender import Gender
from cluework.nlp.grammar.constructions.kinship import partner_of
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.selections import Selection
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import Group, Join, Reference, Someone
from cluework.nlp.grammar.people import sex_in_a_couple
from cluework.nlp.grammar.terminals.genders import add_gendered, elders_meant, gender_of_row, is_a_number
from cluework.nlp.parsing.chart import NEVER
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.setting.model import Listing
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.verbs import Use

_NO_HEADS = vocabulary("home back downtown upstairs downstairs yesterday today tonight tomorrow once twice daily")
_PARTIES = vocabulary("pair couple group family class")
_PEOPLE = (AGENT_NOUNS | PERSON_NOUNS) - {"one"}
_KIN_GENDERS = {"daughter": "f", "girl": "f", "son": "m", "boy": "m"}
_DEFINITE = (DETERMINERS | {"'s"}) - vocabulary("a an some any")
OWNED_PLACES = vocabulary("Side next directly Senior onlynext")
_OBLIQUE = PREPOSITIONS - {"as"}
_NO_NOUNS = vocabulary("the .")
_BEFORE_A_NOUN = DETERMINERS | PREPOSITIONS


def _is_tied(draft: Draft, start: int) -> bool:
    """Whether a mention is in one noun phrase with the one before it: "the white dragon", "Ann's tin of beans"."""
    for at in range(start - 1, max(-1, start - 6), -1):
        if at in draft.named:
            return True
        key = draft.key(at)
        goes_on = key not in FUNCTION_WORDS or key in ("'s", "of") or (key in ARTICLES and draft.key(at - 1) == "of")
        is_a_dash = key == "-" and draft.words[at].spaced and any(draft.uses[:at])
        if not goes_on or is_a_dash or draft.is_verb(at) or at in draft.logical:
            return False
    return False


def is_person(word: Word) -> bool:
    return word.key in _PEOPLE or ("person" in word.entry.classes and not word.entry.can_be("A"))


def _head(draft: Draft, one: Found) -> int:
    """The last word of the noun phrase around a mention: "owner" in "the red kite's owner"."""
    at = one.end
    while draft.is_plain_noun(at) or (draft.key(at) in ("-", "'s") and draft.is_plain_noun(at + 1)):
        at += 1
    return at - 1


def _person_before(draft: Draft, opened: int, cast: Cast) -> int | None:
    """Where the person stands whom a phrase describes: "man" in "the man with the beard"."""
    at = opened - (draft.key(opened) in DETERMINERS)
    if draft.key(at) not in PREPOSITIONS and draft.uses[at] is not Use.DEPENDENT:
        return None
    at -= 1
    is_someone = at > 0 and draft.is_free(at) and not draft.is_verb(at)
    is_someone = is_someone and (is_person(draft.words[at]) or (draft.key(at) == "one" and bool(cast.people)))
    return at if is_someone and draft.key(draft.phrase_start(at)) in DETERMINERS else None


def is_oblique(draft: Draft, at: int) -> bool:
    """Whether the noun phrase around this place follows a preposition."""
    opened = draft.phrase_start(at)
    return draft.key(opened - (draft.key(opened) in DETERMINERS)) in _OBLIQUE


def _may_be_things(word: Word, listing: Listing) -> bool:
    """ "75 riders" are a number, and "cookies" no cooks."""
    return word.entry.can_be("S") and (listing.scale is not None or word.key not in _PEOPLE)


def _is_of_the_row(word: Word, cast: Cast) -> bool:
    """The vet's house is the vet's row; whoever draws up the vet's will is someone else."""
    return cast.is_kind(word) or word.key in SLOT_NOUNS or not cast.repeated.isdisjoint(word.entry.lemmas)


def _category_of_head(draft: Draft, one: Found, head: int, cast: Cast) -> str | None:
    """The list of teams, for "the red team" as an object."""
    lemmas = cast.row_nouns.intersection(draft.words[head].entry.lemmas)
    if head < one.end or draft.key(one.end) == "'s" or is_oblique(draft, one.start):
        return None
    rivals = (listing for listing in cast.setting.listings if not listing.scale and listing.name != one.value.category)
    return next((one.name for one in rivals if one.name.lower().removesuffix("s") in lemmas), None)


def _title(draft: Draft, one: Found) -> str:
    title = draft.key(one.start - 1 - (draft.key(one.start - 1) == "."))  # "Ms. King" is no king.
    return title if title in TITLES or one.end == one.start + 1 else draft.key(one.start)


def _is_a_parent(draft: Draft, one: Found, cast: Cast) -> bool:
    """Where the rows are children, "Mrs. Lee" is the mother of the one called Lee, be that a boy or a girl."""
    has_first_names = len(cast.people) == 1 and not cast.people[0].is_surname
    if (title := _title(draft, one)) not in TITLES or not has_first_names or CHILD_NOUNS.isdisjoint(cast.row_nouns):
        return False
    has_a_child = any(draft.key(at - 1) in POSSESSIVES and word.key in _KIN_GENDERS for at, word in draft.content)
    return has_a_child or (title == "mrs" and "student" not in cast.row_nouns)


def _gender_of_title(draft: Draft, one: Found, owns: bool) -> str | None:
    title = _title(draft, one)
    has_kin = owns and draft.key(one.end + 1) in KIN_NOUNS  # The row of "Mrs. Lee's son" may be the son's.
    return gender_of_word(title) if title in TITLES and not has_kin else None


def _may_be_a_calling(draft: Draft, one: Found, after: str) -> bool:
    """Whether it heads its phrase and could be one person, unlike "the Giants"."""
    last = draft.words[one.end - 1]
    if last.entry.can_be("S") or (draft.is_plain_noun(one.end) and after not in CARDINALS and after not in _NO_HEADS):
        return False
    return last.capital or not last.entry.classes or last.entry.may_be_of("person") or last.key.endswith(DOER_ENDINGS)


def _row_noun(draft: Draft, opened: int, head: int, cast: Cast) -> str | None:
    preposition = opened - (draft.key(opened) in DETERMINERS)
    places = [head, preposition - 1] if draft.key(preposition) in ("of", "with") and preposition else [head]
    lemmas = (lemma for at in places if draft.is_free(at) for lemma in draft.words[at].entry.lemmas)
    return next((lemma for lemma in lemmas if lemma in cast.row_nouns), None)


def _someone(draft: Draft, one: Found, cast: Cast) -> Someone:
    listing = cast.setting.by_name[one.value.category]
    opened = draft.phrase_start(one.start)
    opener, before = draft.key(opened), draft.key(one.start - 1)
    after, head = draft.key(one.end + (draft.key(one.end) == "-")), _head(draft, one)
    person = None if listing.names_people else _person_before(draft, opened, cast)
    is_a_couple = listing.is_surname and opener == "the" and draft.key(one.start).endswith("s")
    is_name = listing.names_people and (opener not in ARTICLES or is_a_couple)
    owns = "'s" in (after, draft.key(one.end + 1))
    is_a_parent = listing.is_surname and _is_a_parent(draft, one, cast)
    is_titled = cast.genders and listing.is_surname and len(cast.people) == 1 and not is_a_parent
    gender = _gender_of_title(draft, one, owns) if is_titled else None
    is_calling = opener == "the" and _may_be_a_calling(draft, one, after) and listing.name in cast.callings
    kin = partner_of(draft, one.end, cast) if is_name or is_calling else None
    owns_a_stray = (
        after == "'s" and is_calling and draft.is_plain_noun(head) and not _is_of_the_row(draft.words[head], cast)
    )
    if kin and (letter := _KIN_GENDERS.get(kin.entry.lemmas[0])) and cast.genders and one.value not in cast.genders:
        gender = letter
    is_called = after == "'s" and draft.key(one.end + 1) == "name"  # What has a name may be "he".
    labelled = before in SLOT_NOUNS or before in listing.cues
    if head >= one.end:
        is_personal = is_person(draft.words[head]) and not _may_be_things(draft.words[head], listing)
    else:
        is_personal = is_name and not owns
    return Someone(
        one.value,
        (Gender(gender, is_the_point=kin is not None),) if gender else (),
        definite=opener in _DEFINITE or is_name,
        personal=person is not None or is_called or is_personal,
        calling=is_calling and (not owns or owns_a_stray),
        partner=kin is not None or is_a_parent,
        sex=sex_in_a_couple(draft, one.start if person is None else person, head + 1, cast)
        if cast.has_spouses
        else None,
        owned=draft.key(draft.phrase_start(opened) if opener == "of" else opened) in POSSESSIVES,
        bare=listing.scale is not None and one.start - 1 - labelled in draft.logical,
        oblique=is_oblique(draft, one.start if person is None else person),
        is_by_a_thing=person is not None,
        noun=_row_noun(draft, opened, head, cast),
        head=_category_of_head(draft, one, head, cast) if opener == "the" else None,
    )


def add_mentions(draft: Draft, found: Sequence[Found], cast: Cast) -> None:
    for one in found:
        start, end, word = one.start, one.end, draft.words[one.start]
        someone = _someone(draft, one, cast)
        if one.among:
            shades = tuple(Someone(other.value) for other in found if other[:2] == one[:2])
            someone = Someone(None, (Is(Group(Join.OR_BOTH, shades)),), definite=False)
        if word.key == "my" and draft.symbol_at(end) in OWNED_PLACES:
            draft.add(start, end, "Owner", someone)
            continue
        is_also_small = end == start + 1 and word.key in FUNCTION_WORDS and not (word.capital and start)
        is_also_small = is_also_small and word.key not in ("i", "me")
        skip = 0.3 if is_also_small else NEVER
        tied = _is_tied(draft, start)
        if tied:
            draft.add(start, end, "Tied", someone, one.cost, skip)
        draft.add(start, end, "Named", someone, one.cost + 0.6 * tied, skip)
        forms = "ZDS" if draft.key(start - 1) == "who" else "ZD"  # Any noun can be made a verb: "who kayaks".
        if start and not word.capital and word.entry.can_be(forms) and not draft.is_verb(start - 1):
            after_subject = draft.key(start - 1) in PERSON_NOUNS or not any(draft.uses)
            if after_subject or draft.key(draft.phrase_start(start)) not in _BEFORE_A_NOUN:
                draft.add(start, end, "Doing", someone, one.cost + 0.2, skip)
    if draft.asked:
        draft.add(draft.asked.start, draft.asked.stop, "Asked", Someone(Reference.ASKED))


def add_nouns(draft: Draft, cast: Cast) -> None:
    for at, word in draft.free:
        key = word.key
        if key in _NO_NOUNS or draft.is_verb(at):
            continue
        is_partitive = key in ("of", "among") and (is_a_number(draft, at - 1) or at - 1 in draft.logical)
        if is_partitive or (key == "of" and not at):
            draft.add(at, at + 1, "of", skip=0.1 * (draft.key(at - 1) in ORDINALS))
        elif key in ("a", "an") and draft.opens_clause(at) and draft.is_free(at + 1):
            draft.add(at, at + 1, "someone", skip=0.0)
        elif cast.elders and (elders := elders_meant(draft, at, cast)):
            draft.add(at, at + 1, "Selected", Selection(elders))
        elif cast.genders and (letter := gender_of_row(draft, at, cast)):
            add_gendered(draft, at, letter, cast.setting.size, _is_tied(draft, at))
        elif draft.key(at + 1) == "(" and draft.key(at + 2) in RELATIVES and _names_nobody(draft, at):
            draft.add(at, at + 1, "OneWho", Someone(personal=is_person(word)), skip=0.3)  # "the one (who is not Bo)"
        elif (key in _PARTIES or key in cast.setting.story_narrators) and _tells_the_story(draft, at, cast):
            draft.add(at, at + 1, "narrator", skip=0.0)


def _names_nobody(draft: Draft, at: int) -> bool:
    opened = draft.phrase_start(at)
    return draft.key(opened) == "the" and draft.named.isdisjoint(range(opened, at))


def _tells_the_story(draft: Draft, at: int, cast: Cast) -> bool:
    if draft.key(at - 1) == "the":
        return draft.key(at) in _PARTIES and draft.is_verb(at + 1)
    return draft.key(at) in cast.setting.story_narrators and not cast.is_kind(draft.words[at])
