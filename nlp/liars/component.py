"""Truth-tellers and liars: the component that recognises such a puzzle and reads it."""

from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc

from nlp.document import Request, mark
from nlp.layout import passage_of
from nlp.lexicon import vocabulary
from nlp.liars import terms
from nlp.liars.cast import find_cast, member_of
from nlp.liars.headcount import add_companion, complete, name_strangers
from nlp.liars.parsing import Failure
from nlp.liars.reading import Reader, statement_counts
from nlp.liars.roles import Honesty, Roles, find_roles
from nlp.liars.scene import Scene
from nlp.liars.secret import find_secret
from nlp.liars.speech import Script, find_script
from nlp.liars.statements import tidy
from nlp.liars.stretches import Stretch, find_stretches, without_solution
from nlp.words import Word
from solver.puzzle import Puzzle, Unread

_OF_LYING = terms.LIARS | terms.TRUTH_TELLERS | vocabulary("truth truthful truthfully lied lying knave knaves")
_SIGNALS = _OF_LYING | terms.LIE_VERBS | vocabulary("true false honest untrue dishonest")

_VERDICTS, _SPEECH = terms.RIGHT_WORDS | terms.WRONG_WORDS, vocabulary("said says claims claimed")


@Language.component("cluework_liars", requires=["doc._.sentences"], assigns=["doc._.puzzle"])
def liars(doc: Doc) -> Doc:
    words: list[Word] = doc._.words
    if doc._.puzzle is None and _may_be_liars({word.key for word in words}):
        stretches = find_stretches(doc._.sentences, words, doc._.request.text)
        doc._.puzzle = _read(stretches, doc._.request)
        if doc._.puzzle is not None:
            named = ((word, member_of(word)) for stretch in stretches for word in stretch.words)
            last = {word.end: word for word in words}
            mark(
                doc,
                "speakers",
                (([word, last[word.end]], member.label) for word, member in named if member and word.end > word.start),
            )
    return doc


def _may_be_liars(keys: set[str]) -> bool:
    return not _SIGNALS.isdisjoint(keys) or not (_VERDICTS.isdisjoint(keys) or _SPEECH.isdisjoint(keys))


def _read(stretches: list[Stretch], request: Request) -> Puzzle | None:
    request.deadline.check()
    stretches, solution = without_solution(stretches)
    roles = find_roles(stretches)
    both = roles.having(Honesty.TRUTHFUL) and roles.having(Honesty.LYING)
    defined = bool(both and (roles.defining or (roles.customary and _has(stretches, "knights", "knaves"))))
    given = next(iter(request.categories.values()), ()) if request.categories else ()
    cast = find_cast(stretches, roles, given)
    name_strangers(cast, stretches)
    miscount = complete(cast, stretches, roles, request.limits.speakers)
    request.deadline.check()
    add_companion(cast, stretches)
    script = find_script(stretches, cast, roles)
    if not script.turns:
        return _no_speakers(stretches, request) if defined else None
    request.limits.check("speakers", len(cast.members))
    request.limits.check("clues", len(script.turns))
    for turn in script.turns:
        tidy(turn)
    said = [words for turn in script.turns for words in (*turn.statements, turn.prompt or [])]
    secret = find_secret([part.words for part in script.narration], said, roles, cast)
    apart = _count_sentences_apart(script, roles)
    reader = Reader(Scene(cast, roles, secret, statement_counts(script, apart)), script, apart, request)
    understood = sum(not isinstance(outcome, Failure) for _, outcome in reader.spoken)
    # A grid puzzle in which somebody lies is claimed too, and declined: its clues are not facts.
    narrated = any(_tells_of_lying(part.words) for part in script.narration)
    quoting = sum(not turn.labelled for turn in script.turns)
    ruled = narrated and len(script.turns) > 1 and 3 * len(script.turns) + 3 * quoting > len(script.narration)
    if not (defined or ruled or roles.twisted or 2 * understood >= len(script.turns)):
        return None
    if miscount:
        stretch, noun = miscount
        reason = f'The number of "{noun.text}" does not fit those found: {", ".join(member.label for member in cast.members)}.'
        reader.found.governing.append(Unread(reader.passage(stretch.words), reason, noun.text))
        script.narration = [part for part in script.narration if part.stretch is not stretch]
    reader.found.ignored += (reader.passage(stretch.words) for stretch in solution)
    return reader.puzzle()


def _tells_of_lying(words: Sequence[Word]) -> bool:
    keys = {word.key for word in words}
    of_signs = not keys.isdisjoint(("true", "false")) and any(terms.is_a(word, terms.SIGNS) for word in words)
    return of_signs or not keys.isdisjoint(_OF_LYING)


def _has(stretches: Sequence[Stretch], *keys: str) -> bool:
    return {word.key for stretch in stretches for word in stretch.words}.issuperset(keys)


def _count_sentences_apart(script: Script, roles: Roles) -> bool:
    """ "Only one statement is true" counts whole turns, unless everybody makes the same number."""
    always = any(word.key == "always" for part in script.narration for word in part.words)
    return bool(roles.honesty) or always or len(set(statement_counts(script, apart=True).values())) == 1


def _no_speakers(stretches: Sequence[Stretch], request: Request) -> Puzzle:
    reason = 'It is about truth-tellers and liars, but no statement was found. Write each as: Ann says, "...".'
    words = [stretches[0].words[0], stretches[-1].words[-1]]
    return Puzzle(kind="liars", unread=(Unread(passage_of(words, request.text), reason),))
