"""Whether a question asks what must, could or cannot be so."""

from collections.abc import Callable

from cluework.nlp.english.closed_class import ARTICLES, FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.text.tokens import Word
from cluework.solver.questions import Modality

ALWAYS, SOMETIMES, NEVER, NOT_ALWAYS = Modality.ALWAYS, Modality.SOMETIMES, Modality.NEVER, Modality.NOT_ALWAYS
# What is asked for where the modal is denied, and where the statement is.
CONTRADICTORY = {ALWAYS: NOT_ALWAYS, NOT_ALWAYS: ALWAYS, SOMETIMES: NEVER, NEVER: SOMETIMES}
_CONTRARY = {ALWAYS: NEVER, NEVER: ALWAYS, SOMETIMES: NOT_ALWAYS, NOT_ALWAYS: SOMETIMES}

_MODALS = {
    NOT_ALWAYS: Phrasings("need|might|may not necessarily?", "does|do|did|would|will not necessarily? have|need to"),
    NEVER: Phrasings("can|could|must not|never possibly?"),
    SOMETIMES: Phrasings("can|could|may|might possibly?"),
    ALWAYS: Phrasings("must necessarily?", "would|will? have|has|had to"),
}
_ADVERBS = {
    NOT_ALWAYS: Phrasings("not necessarily|always|definitely|certainly"),
    ALWAYS: Phrasings("necessarily|definitely|certainly", "for certain|sure"),
}

# The words of a question about statements, such as "Which of these can be ruled out?", by what they ask for.
_VERDICTS = {
    NEVER: vocabulary(
        "false untrue incorrect wrong mistake mistaken error lie impossible inconsistent incompatible contradict"
        " violate break conflict rule exclude eliminate unacceptable invalid inaccurate odds clash"
    ),
    SOMETIMES: vocabulary(
        "possible consistent compatible acceptable allow permit permissible feasible satisfy fit conform meet valid"
    ),
    ALWAYS: vocabulary("follow deduce infer conclude prove imply entail guarantee certain necessary"),
}
_OF_PROOF = vocabulary("rule exclude eliminate") | _VERDICTS[ALWAYS]
_PUZZLE_NOUNS = Phrasings(
    "the|these|any|all given|above? rule|rules",
    "of|in|for any|every|each acceptable|possible? order|ordering|schedule|arrangement|sequence|assignment",
    "about the order|ordering|schedule|arrangement|sequence|assignment",
)
_NEUTRAL = FUNCTION_WORDS - vocabulary("never no neither nor only both without unless") | vocabulary(
    "statement claim sentence option choice answer conclusion fact case true correct right accurate valid hold"
    " following below above given clue condition constraint information puzzle accord according base based logically"
    " validly properly choose select pick identify"
)


def without_modal(phrase: Phrase) -> tuple[Modality | None, Phrase]:
    """The modality, if a word gives one, and the plain statement that it is asked of."""
    found = [
        (places, modality)
        for modality, wording in _MODALS.items()
        for places in wording.scan(phrase)
        if phrase.key(places.start - 1) not in ARTICLES
    ]
    if not found:
        for modality, wording in _ADVERBS.items():
            if wording.find(phrase):
                return modality, wording.removed(phrase)
        return None, phrase
    places, modality = min(found, key=lambda one: one[0].start)
    plain = phrase.replaced(places, "will")
    # In "Where can Ada not sit?" the subject parts the "not" from its modal.
    denial = plain.index(("not", "never"), places.start)
    if denial and phrase.key(places.start) in ("can", "could") and modality is SOMETIMES:
        is_its_own = not any(places.start < verb < denial for verb in plain.verbs)
        return (NEVER, plain.without([denial])) if is_its_own else (modality, plain)
    return modality, plain


def verdict_asked(stem: Phrase, is_topic: Callable[[Word], bool] = lambda _: False) -> Modality | None:
    """What "Which of these must be false?" asks of a statement. None where the stem says more than that.

    `is_topic` tells the puzzle's own nouns, as in "true of the talks".
    """
    modal, plain = without_modal(_PUZZLE_NOUNS.removed(stem))
    verdicts: list[tuple[Modality, str]] = []
    is_judged = not {"true", "false"}.isdisjoint(plain.keys)
    for word, key in zip(plain.words, plain.keys, strict=True):
        lemmas = {key, *word.entry.lemmas}
        if key and (
            not word.wordlike or lemmas & _NEUTRAL or (is_judged and word.entry.can_be("S") and is_topic(word))
        ):
            continue
        asked = [(modality, lemma) for modality, words in _VERDICTS.items() for lemma in lemmas & words]
        if not key or not asked:
            return None
        verdicts += asked[:1]
    denials = plain.keys.count("not")
    if len(verdicts) > 1 or denials > 1:
        return None
    verdict, lemma = verdicts[0] if verdicts else (ALWAYS, "")
    if lemma in _OF_PROOF or verdict is SOMETIMES or lemma == "impossible":
        # These are modal themselves, so "can be deduced" is "must be true".
        return CONTRADICTORY[verdict] if bool(denials) != (modal in (NEVER, NOT_ALWAYS)) else verdict
    modality = modal or ALWAYS
    return _CONTRARY[modality] if bool(denials) != (verdict is NEVER) else modality


def verdict_on_lists(stem: Phrase) -> tuple[Modality, Phrase]:
    """What is asked of options that are whole orders, and the rest of the stem, which tells how they are listed."""
    modal, plain = without_modal(_PUZZLE_NOUNS.removed(stem))
    judging = {
        at: verdict
        for at, word in enumerate(plain.words)
        for verdict in (NEVER, SOMETIMES)
        if at not in plain.named and not _VERDICTS[verdict].isdisjoint((word.key, *word.entry.lemmas))
    }
    denials = [at for at, key in enumerate(plain.keys) if key == "not"]
    turns = len(denials) + (NEVER in judging.values()) + (modal is NEVER)
    rest = plain.without({*judging, *denials})
    if turns > 1 or (turns and modal in (SOMETIMES, NOT_ALWAYS)):
        raise Refused("It is not clear whether it asks for an order that is possible.")
    return NEVER if turns else SOMETIMES if judging else modal or ALWAYS, rest
