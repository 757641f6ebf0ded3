"""Cut each turn into the statements that the story counts."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import AUXILIARIES, CONDITIONALS, EACH
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.cast.model import NAMED
from cluework.nlp.speech.dialogue.script import CUTS, Script
from cluework.nlp.speech.fillers import without_fillers
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, has_key, number_of

YES, NO = vocabulary("yes yeah yep aye"), vocabulary("no nope nay")
_TRUE = saying.TRUE_WORDS | saying.RIGHT_WORDS | {"truth", "truths"}
_FALSE = saying.FALSE_WORDS | saying.WRONG_WORDS | saying.LIE_VERBS | saying.LIE_NOUNS
_DISTRIBUTING = EACH | {"apiece"}
_SUBJECTS = vocabulary(f"it i he she {NAMED}")


def _made_by_each(words: Sequence[Word], speakers: int) -> int:
    """The number in "each made two statements", "one true and one false each" or "of the twelve statements"; or 0."""
    numbers = [(at, number) for at, word in enumerate(words) if (number := number_of(word) or word.key == "other")]
    counted = [(at, n) for at, n in numbers if n > 1 and has_a(words[at + 1 : at + 2], saying.SAYINGS | {"thing"})]
    if not has_key(words, _DISTRIBUTING):
        totals = (n for at, n in counted if key_at(words, at - 1) in ("the", "these", "their") and not n % speakers)
        return next(totals, 0) // speakers
    if counted:
        return counted[0][1] * (counted[0][1] != speakers or key_at(words, counted[0][0] - 1) not in ("the", "these"))
    shares = [
        n for at, n in numbers if has_key(words[at + 1 : at + 8], _TRUE | _FALSE) and key_at(words, at + 1) != "of"
    ]
    return sum(shares) if len(shares) == 2 and has_key(words, _TRUE) and has_key(words, _FALSE) else 0


def _has_verb(words: Sequence[Word]) -> bool:
    return any(word.key in AUXILIARIES or word.key == "'s" or word.entry.can_be("ZD") for word in words)


def _clauses(words: list[Word], is_cut: Sequence[bool]) -> Iterator[list[Word]]:
    """Parted before the marked words, wherever a whole clause stands on both sides."""
    start = 0
    for at in (at for at, cut in enumerate(is_cut) if cut):
        if _has_verb(words[start:at]) and _has_verb(words[at + 1 : at + 5]):
            clause, start = words[start:at], at
            while clause[-1].key in CUTS:
                clause.pop()
            yield clause
    yield words[start:]


def _unpunctuated(words: list[Word]) -> Iterator[list[Word]]:
    """The statements of a run that lacks its stops, as in "It wasn't Bo It was Cy"."""
    return _clauses(
        words, [False, *(a.wordlike and b.capital and b.key in ("it", "he", "she") for a, b in pairwise(words))]
    )


def _coordinated(words: list[Word]) -> Iterator[list[Word]]:
    if has_key(words, CONDITIONALS | {"or", "both", "that"}):
        return iter([words])
    opens = [
        False,
        *(a.key in CUTS and (b.key in _SUBJECTS or b.key == "the" or b.capital) for a, b in pairwise(words)),
    ]
    return _clauses(words, opens)


def count_statements(script: Script, has_roles: bool) -> None:
    """Takes out fillers, and settles what counts as one statement."""
    told, speakers = [part.words for part in script.narration], {turn.speaker for turn in script.turns}
    script.each_makes = max((_made_by_each(words, len(speakers)) for words in told), default=0)
    for turn in script.turns:
        plain = (without_fillers(clause) for words in turn.statements for clause in _unpunctuated(words))
        statements = [words for words in plain if any(word.wordlike for word in words)]
        if len(statements) > 1 and not turn.prompt:
            statements = [words for words in statements if len(words) > 1 or words[0].key not in YES | NO]
        clauses = [clause for words in statements for clause in _coordinated(words)]
        is_short = len(statements) < script.each_makes == len(clauses)
        turn.statements = clauses if is_short else statements or turn.statements
    # "Only one statement is true" counts whole turns, unless everybody makes the same number of statements.
    always = any(has_key(words, ("always",)) for words in told)
    script.apart = has_roles or always or script.each_makes > 1 or len(set(script.statement_counts().values())) == 1
