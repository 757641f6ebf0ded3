"""Truth-tellers and liars: the component that recognises such a puzzle and reads it."""

from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc

from nlp.document import Request, mark
from nlp.layout import passage_of
from nlp.lexicon import vocabulary
from nlp.liars import terms
from nlp.liars.cast import Cast, member_of
from nlp.liars.casting import find_cast
from nlp.liars.given import add_given, check_given, given_names
from nlp.liars.habits import Honesty
from nlp.liars.headcount import add_companion, complete, name_strangers
from nlp.liars.reading import Reader
from nlp.liars.roles import Roles, find_roles
from nlp.liars.scene import Scene
from nlp.liars.script import Script
from nlp.liars.secrets import find_secret
from nlp.liars.speech import find_script
from nlp.liars.statements import tidy
from nlp.liars.stretches import Stretch, find_stretches, without_solution
from nlp.liars.terms import has_a, has_key
from nlp.words import Word
from solver.puzzle import Puzzle, Unread

_OF_LYING = terms.LIARS | terms.TRUTH_TELLERS | vocabulary("truth truthful truthfully lied lying knave knaves")
_SIGNALS = _OF_LYING | terms.LIE_VERBS | terms.TRUE_WORDS | terms.FALSE_WORDS
_VERDICTS, _SPEECH = terms.RIGHT_WORDS | terms.WRONG_WORDS, vocabulary("said says claims claimed")
_NO_STATEMENT = 'It is about truth-tellers and liars, but no statement was found. Write each as: Ann says, "...".'


@Language.component("cluework_liars", requires=["doc._.sentences"], assigns=["doc._.puzzle", "doc.spans"])
def liars(doc: Doc) -> Doc:
    words: list[Word] = doc._.words
    if doc._.puzzle is None and _may_be_liars({word.key for word in words}):
        stretches = find_stretches(doc._.sentences, words, doc._.request.text)
        doc._.puzzle = _read(stretches, doc._.request)
        if doc._.puzzle is not None:
            by_end = {word.end: word for word in words}
            mentions = ((word, member_of(word)) for stretch in stretches for word in stretch.words if word.text)
            mark(
                doc, "cast", (([word, by_end.get(word.end, word)], member.label) for word, member in mentions if member)
            )
    return doc


def _may_be_liars(keys: set[str]) -> bool:
    return not _SIGNALS.isdisjoint(keys) or not (_VERDICTS.isdisjoint(keys) or _SPEECH.isdisjoint(keys))


def _read(stretches: list[Stretch], request: Request) -> Puzzle | None:
    """Limits are checked only once the text is known to be of this kind. What is past them is not looked at."""
    limits, deadline = request.limits, request.deadline
    stretches, solution = without_solution(stretches)
    longest = max((stretch.length for stretch in stretches), default=0)
    stretches = [stretch for stretch in stretches if stretch.length <= limits.sentence_words]
    roles = find_roles(stretches, deadline)
    if len(roles.honesty) > limits.values:
        return None
    cast = find_cast(stretches, roles, given_names(request.categories), deadline)
    name_strangers(cast, stretches)
    add_given(cast, given_names(request.categories))
    miscount = complete(cast, stretches, roles, limits.speakers)
    add_companion(cast, stretches)
    script = find_script(stretches, cast, roles, deadline)
    stated = _states_its_rules(roles, stretches, script)
    if stated:
        limits.check("sentence_words", longest)
    if not script.turns:
        whole = [stretches[0].words[0], stretches[-1].words[-1]] if stated else []
        return Puzzle("liars", unread=(Unread(passage_of(whole, request.text), _NO_STATEMENT),)) if whole else None
    if stated or sum(has_key(turn.words, _SIGNALS) for turn in script.turns) > len(script.turns) / 2:
        limits.check("speakers", len(cast.members))
        limits.check("clues", len(script.turns))
    elif len(cast.members) > limits.speakers or len(script.turns) > limits.clues:
        return None
    reader = Reader(_scene(cast, roles, script), script, request)
    if not stated and 2 * reader.understood < len(script.turns):
        return None
    limits.check("sentence_words", longest)
    puzzle = reader.puzzle(miscount, solution)
    if request.categories and puzzle.grid:
        check_given(request.categories, cast, puzzle.grid)
    return puzzle


def _scene(cast: Cast, roles: Roles, script: Script) -> Scene:
    for turn in script.turns:
        tidy(turn)
    said = [words for turn in script.turns for words in (*turn.statements, turn.prompt or [])]
    secret = find_secret([part.words for part in script.narration], said, roles, cast)
    # "Only one statement is true" counts whole turns, unless everybody makes the same number of statements.
    always = any(has_key(part.words, ("always",)) for part in script.narration)
    script.apart = bool(roles.honesty) or always or len(set(script.statement_counts().values())) == 1
    return Scene(cast, roles, secret, script.statement_counts())


def _states_its_rules(roles: Roles, stretches: Sequence[Stretch], script: Script) -> bool:
    """Whether the story alone shows the kind. Its statements, read or not, must then never be taken for facts."""
    if roles.defining and roles.having(Honesty.TRUTHFUL) and roles.having(Honesty.LYING):
        return True
    if roles.customary and any(has_key(stretch.words, ("knights",)) for stretch in stretches):
        return True
    # A long article may quote somebody in passing.
    weight = sum(3 if turn.labelled else 6 for turn in script.turns)
    narrated = bool(roles.twisted) or any(_tells_of_lying(part.words) for part in script.narration)
    return narrated and len(script.turns) > (not roles.twisted) and weight > len(script.narration)


def _tells_of_lying(words: Sequence[Word]) -> bool:
    return has_key(words, _OF_LYING) or (has_key(words, ("true", "false")) and has_a(words, terms.SIGNS))
