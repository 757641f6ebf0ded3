"""Recognise a puzzle of truth-tellers and liars, and read it."""

from collections.abc import Sequence
from itertools import takewhile

from cluework.nlp.english.closed_class import CARDINALS, EXACTNESS, NEGATORS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech import terms
from cluework.nlp.speech.assembly import Reader
from cluework.nlp.speech.cast.given import add_given, check_given, given_names
from cluework.nlp.speech.cast.headcount import add_companion, complete, name_strangers
from cluework.nlp.speech.cast.model import Cast, member_of
from cluework.nlp.speech.cast.search import find_cast
from cluework.nlp.speech.dialogue.attribution import find_script
from cluework.nlp.speech.dialogue.quotations import Stretch, find_stretches, without_solution
from cluework.nlp.speech.dialogue.script import Script
from cluework.nlp.speech.roles.honesty import Honesty
from cluework.nlp.speech.roles.search import Roles, find_roles
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.secrets import find_secret
from cluework.nlp.speech.stage import cast_alone
from cluework.nlp.speech.statements import tidy
from cluework.nlp.speech.terms import has_a, has_key
from cluework.nlp.text.document import Document, Request
from cluework.nlp.text.sentences import passage_of
from cluework.nlp.text.tokens import Word
from cluework.solver.puzzle import Puzzle, Unread

_OF_LYING = terms.LIARS | terms.TRUTH_TELLERS | vocabulary("truth truthful truthfully lied lying knave knaves")
_SIGNALS = _OF_LYING | terms.LIE_VERBS | terms.TRUE_WORDS | terms.FALSE_WORDS
_OF_FALSEHOOD = terms.LIARS | terms.LIE_VERBS | terms.FALSE_WORDS | {"knave", "knaves"}
_LIMITING = NEGATORS | EXACTNESS | QUESTION_WORDS | frozenset(CARDINALS) | vocabulary("some if whether")
_VERDICTS, _SPEECH = terms.RIGHT_WORDS | terms.WRONG_WORDS, vocabulary("said says claims claimed")
_NO_STATEMENT = 'It is about truth-tellers and liars, but no statement was found. Write each as: Ann says, "...".'


def read_liars(document: Document) -> Puzzle | None:
    """None where the text is of another kind."""
    if not _may_be_liars({word.key for word in document.words}):
        return None
    stretches = find_stretches(document.sentences, document.words, document.request.text)
    if puzzle := _read(stretches, document.request):
        by_end = {word.end: word for word in document.words}
        mentions = ((word, member_of(word)) for stretch in stretches for word in stretch.words if word.text)
        document.spans["cast"] = (([word, by_end.get(word.end, word)], one.label) for word, one in mentions if one)
    return puzzle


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
    reader = Reader(_scene(cast, roles, script, request), script, request)
    if not stated and 2 * reader.understood < len(script.turns):
        return None
    limits.check("sentence_words", longest)
    puzzle = reader.puzzle(miscount, solution)
    if request.categories and puzzle.grid:
        check_given(request.categories, cast, puzzle.grid)
    return puzzle


def _scene(cast: Cast, roles: Roles, script: Script, request: Request) -> Scene:
    for turn in script.turns:
        tidy(turn)
    said = [words for turn in script.turns for words in (*turn.statements, turn.prompt or [])]
    told = [part.words for part in script.narration]
    secret = find_secret(told, said, roles, cast)
    # "Only one statement is true" counts whole turns, unless everybody makes the same number of statements.
    always = any(has_key(part.words, ("always",)) for part in script.narration)
    script.apart = bool(roles.honesty) or always or len(set(script.statement_counts().values())) == 1
    if roles.honesty or (secret is None and not any(member.noun == "statement" for member in cast.members)):
        roles.complete()
    return Scene(cast, cast_alone(cast, told, said, request), roles, secret, script.statement_counts())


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
    """Whether it says that somebody lies, or that only some tell the truth. "They all told the truth" does not."""
    if not (has_key(words, _OF_LYING) or (has_key(words, ("true", "false")) and has_a(words, terms.SIGNS))):
        return False
    for at, word in enumerate(words):
        lead = list(takewhile(lambda earlier: earlier.key not in (",", ";", "and"), reversed(words[:at])))
        if word.key in _OF_FALSEHOOD and not has_key(lead, NEGATORS):
            return True
        if word.key in _SIGNALS - _OF_FALSEHOOD and has_key(lead, _LIMITING):
            return True
    return False
