"""The terminals for nouns that give a row's gender: "the girl", "two boys", "the eldest son"."""

from cluework.nlp.english.closed_class import ARTICLES, ORDINALS, PERSON_NOUNS, POSSESSIVES, whole_number
from cluework.nlp.english.gender import gender_of_kin, gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.open_class import CHILD_NOUNS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.constructions.gender import Gender, OfGender
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import Someone
from cluework.nlp.parsing.chart import NEVER
from cluework.solver.grid import Value

_PARENTS = vocabulary("mother father mom mum dad")
_GROWN = vocabulary("man men woman women male female lady ladies gentleman")


def is_a_number(draft: Draft, at: int) -> bool:
    return at in draft.counted or draft.key(at) in ORDINALS


def add_gendered(draft: Draft, at: int, letter: str, rows: int, is_tied: bool) -> None:
    """ "the girl", "the girls". After a number it says which rows count, and so is never passed over."""
    key, opened = draft.key(at), draft.phrase_start(at)
    opener = draft.key(opened)
    is_the_point = opener in ("a", "an") or key not in PERSON_NOUNS or key.startswith("boy")
    is_counted = at - 1 in draft.counted or (_is_partitive(draft, at) and is_a_number(draft, opened - 2))
    someone = Someone(None, (Gender(letter, is_the_point or is_counted),), opener == "the", personal=True)
    someone.owned = opener in POSSESSIVES and key in ("son", "daughter")
    is_each = draft.key(opened - 2) in ("all", "each", "both")
    is_all = key.endswith(("s", "men")) and key != "lass" and (is_each or not _is_partitive(draft, at))
    is_all = is_all and (at - 1 not in draft.counted or opener in ("the", "no", "all"))
    skip = NEVER if is_counted and whole_number(draft.key(at - 1)) != rows else 1.5
    if is_all:
        draft.add(at, at + 1, "Plural", OfGender(letter, opener in ("the", "both", "all")), skip=skip)
    draft.add(at, at + 1, "Tied" if is_tied and not is_counted else "Named", someone, 1.0 * is_all, skip=skip)


def elders_meant(draft: Draft, at: int, cast: Cast) -> tuple[Value, ...]:
    """Those of a titled list, where the clue names their calling: "Ann's teacher is a man"."""
    if not cast.elders or draft.key(at) not in _GROWN:
        return ()
    is_of_them = not draft.cues.isdisjoint(cast.setting.by_name[next(iter(cast.elders)).category].cues)
    is_said_of_them = draft.key(at - 1) != "the" or draft.is_plain_noun(at + 1)
    letter = gender_of_word(draft.key(at))
    return tuple(one for one, own in cast.elders.items() if own == letter and is_of_them and is_said_of_them)


def _is_partitive(draft: Draft, at: int) -> bool:
    """As in "one of the boys", and not in "ahead of the boys"."""
    opened = draft.phrase_start(at)
    return any(draft.key(of) in ("of", "among") and of not in draft.logical for of in (opened, opened - 1))


def gender_of_row(draft: Draft, at: int, cast: Cast) -> str | None:
    """As "the girl" gives; and "the niece", where the story says that the rows are nephews and nieces."""
    word = draft.words[at]
    if word.key in PERSON_NOUNS:
        letter = gender_of_word(word.key)
        is_of_another_list = word.key in _GROWN or not cast.row_nouns.isdisjoint(word.entry.lemmas)
        return None if is_of_another_list and _has_a_list_of(letter, cast) else letter
    if not (letter := gender_of_kin(lemma := word.entry.lemmas[0])):
        return None
    opened = draft.phrase_start(at)
    if lemma in ("son", "daughter") and draft.key(opened) in ("a", "his", "her", "their") and _has_parents(cast):
        return letter
    opened -= draft.symbol_at(opened) == "Extreme"  # "the eldest son"
    are_siblings = "sibling" in cast.row_nouns or ("child" in cast.row_nouns and "family" in cast.setting.story_cues)
    is_a_row = lemma in cast.setting.story_cues or (lemma in ("son", "daughter") and "child" in cast.row_nouns)
    is_a_row = is_a_row or (lemma in ("brother", "sister") and are_siblings)
    is_theirs = draft.key(opened) in POSSESSIVES and (draft.key(opened - 1) == "of" or word.entry.can_be("S"))
    is_any = draft.key(opened) in ARTICLES or is_theirs
    return letter if is_a_row and is_any and len(cast.people) == 1 and draft.key(at + 1) != "of" else None


def _has_a_list_of(letter: str | None, cast: Cast) -> bool:
    """Whether one list is of women or of men, and is called so. "The woman" is then no child of theirs."""
    lists = (cast.setting.by_name[name] for name, sex in cast.sexes.items() if sex == letter)
    nouns = (noun for listing in lists for noun in listing.cues | cast.row_nouns)
    return any(letter in (gender_of_word(noun), gender_of_kin(noun)) for noun in nouns)


def _has_parents(cast: Cast) -> bool:
    """Whether the list of both genders is of children, and another of their mothers, fathers or surnames."""
    nouns = (noun for name in cast.sexes for noun in cast.setting.by_name[name].cues | cast.row_nouns)
    has_surnames = any(one.is_surname for one in cast.setting.listings)
    return not _PARENTS.isdisjoint(nouns) or (has_surnames and not CHILD_NOUNS.isdisjoint(cast.row_nouns))
