"""What each turn of speech claims, and what follows from its being said."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from cluework.nlp.english.closed_class import BE, DO
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech import terms
from cluework.nlp.speech.dialogue.quotations import stand_in
from cluework.nlp.speech.dialogue.script import Turn
from cluework.nlp.speech.fillers import without_fillers
from cluework.nlp.speech.meanings import Hearsay, is_truthful
from cluework.nlp.speech.parsing import Failure, parse, stopped_by
from cluework.nlp.speech.references import SELF, Context
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.terms import has_key, is_a, number_of
from cluework.nlp.text.document import Request
from cluework.nlp.text.tokens import Word, key_at
from cluework.solver.puzzle import Choice, Reading
from cluework.solver.relations import Relation, all_of, implication, negation

_YES, _NO = vocabulary("yes yeah yep aye"), vocabulary("no nope nay")
_BEFORE_NUMBER = vocabulary("exactly only just precisely least most than all the other these those but or")
_IN_SHORT_ANSWERS = vocabulary("a an the exactly just only precisely of us")
_ECHOING = BE | DO | vocabulary("not i he she we it")
_BARE_NUMBER = (
    Choice("bare number", 0, '"one of us" and the like are read as exactly so many'),
    Choice("bare number", 1, '"one of us" and the like are read as at least so many'),
)
_APART = Choice("sentences", 0, "each sentence of a speaker is read as a statement of its own")
_AS_ONE = Choice("sentences", 1, "the sentences of a speaker are read as one statement")


@dataclass
class Claims:
    """One relation for each sentence of a turn."""

    relations: list[Relation] = field(default_factory=list)
    trees: list[str] = field(default_factory=list)
    hearsay: bool = False


def tidy(turn: Turn) -> None:
    """Take out fillers, and the sentences that are nothing else."""
    statements = [words for words in map(without_fillers, turn.statements) if any(word.wordlike for word in words)]
    if len(statements) > 1 and not turn.prompt:
        statements = [words for words in statements if len(words) > 1 or words[0].key not in _YES | _NO]
    turn.statements = statements or turn.statements


def _has_bare_number(turn: Turn) -> bool:
    """ "One of us is a knave" may mean exactly one, or at least one."""
    return any(
        number_of(word) and key_at(words, at + 1) == "of" and key_at(words, at - 1) not in _BEFORE_NUMBER
        for words in turn.statements
        for at, word in enumerate(words)
    )


def _answer(
    scene: Scene, words: list[Word], prompt: list[Word], context: Context, request: Request
) -> Claims | Failure:
    """What a short answer claims: nothing, where the words are a statement in their own right."""
    spoken = [word for word in words if word.wordlike and word.key not in _IN_SHORT_ANSWERS]
    reported = key_at(prompt, 0) in ("if", "whether") or has_key(prompt, ("them",))
    polar = words[0].key in _YES | _NO and not key_at(words, 1)[:1].isalpha()
    if not polar and len(spoken) != 1:
        return Claims()
    asked = replace(context, addressed=True, reported=reported)
    edge = parse(scene, without_fillers(prompt), "Query" if polar else "Question", asked, request)
    if isinstance(edge, Failure):
        return edge
    if polar:
        return Claims([edge.meaning if words[0].key in _YES else negation(edge.meaning)], [edge.tree()])
    label = scene.label_of(spoken[0])
    fitting = [candidate.relation for candidate in edge.meaning[0].candidates if candidate.label == label]
    return Claims(fitting[:1], [edge.tree()]) if fitting else stopped_by(spoken[0])


def _adds_to_answer(words: Sequence[Word]) -> bool:
    """ "No, Bo is a spy" does; "No, I am not" does not."""
    return words[0].key in _YES | _NO and any(word.wordlike and word.key not in _ECHOING for word in words[1:])


def _with_subject(words: list[Word]) -> list[Word]:
    infinitive = words[0].key == "to" or (words[0].key, key_at(words, 1)) == ("not", "to")
    return [stand_in(SELF, words[0]), *words] if infinitive or is_a(words[0], terms.SPEECH_ACTS) else words


def _read_turn(scene: Scene, turn: Turn, context: Context, request: Request) -> Claims | Failure:
    if turn.fault:
        return stopped_by(turn.fault)
    claims = Claims()
    for words in turn.statements:
        parts = _answer(scene, words, turn.prompt, context, request) if turn.prompt and not claims.trees else Claims()
        if isinstance(parts, Failure):
            return parts
        if not parts.relations or _adds_to_answer(words):
            edge = parse(scene, _with_subject(words), "Statement", context, request)
            if isinstance(edge, Failure):
                return edge
            claims.hearsay = isinstance(edge.meaning, Hearsay)
            if claims.hearsay and (parts.relations or len(turn.statements) > 1):
                return Failure("It mixes a report of what somebody said with other statements.")
            parts.relations.append(edge.meaning.possible if claims.hearsay else edge.meaning)
            parts.trees.append(edge.tree())
        claims.relations.append(all_of(parts.relations))
        claims.trees += parts.trees
        context = replace(context, topic=scene.parties_in(words) or context.topic, before=words)
    return claims


def _context(scene: Scene, turn: Turn, before: Turn | None) -> Context:
    last = before.statements[-1] if before else []
    other = scene.parties[before.speaker] if before and before.speaker is not turn.speaker else None
    topic = (scene.parties[turn.hearer],) if turn.hearer else scene.parties_in(turn.prompt or ([] if other else last))
    return Context(scene.parties[turn.speaker], turn.reported, other, topic, before=last)


def read_turns(scene: Scene, turns: Sequence[Turn], request: Request) -> Iterator[tuple[Turn, list[Claims] | Failure]]:
    """Each turn's claims, and after them those with "at least" for a bare number, where that makes a difference."""
    for turn, before in zip(turns, [None, *turns], strict=False):
        context = _context(scene, turn, before)
        claims = _read_turn(scene, turn, context, request)
        if isinstance(claims, Failure):
            yield turn, claims
            continue
        loose = _read_turn(scene, turn, replace(context, loosely=True), request) if _has_bare_number(turn) else claims
        yield turn, [claims, loose] if isinstance(loose, Claims) and loose.relations != claims.relations else [claims]


def readings_of(
    scene: Scene, turn: Turn, ways: Sequence[Claims], made: int, apart: bool, verdicts: bool
) -> Iterator[Reading]:
    """The speaker has `made` statements before. With `apart`, each sentence is one; otherwise the whole turn is."""
    for claims, choice in zip(ways, _BARE_NUMBER, strict=False):
        choices, whole = (choice,) if len(ways) > 1 else (), [all_of(claims.relations)]
        if claims.hearsay:
            yield Reading(implication(is_truthful(scene.parties[turn.speaker].sayings[made]), whole[0]), choices)
        elif apart and len(claims.relations) > 1 and not verdicts:
            yield Reading(scene.utterance(turn.speaker, made, claims.relations, verdicts), (*choices, _APART))
            yield Reading(scene.utterance(turn.speaker, made, whole, verdicts), (*choices, _AS_ONE))
        else:
            yield Reading(scene.utterance(turn.speaker, made, claims.relations if apart else whole, verdicts), choices)
