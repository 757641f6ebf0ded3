"""What each turn of speech claims."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from nlp.chart import Edge
from nlp.closed_class import BE, DO
from nlp.document import Request
from nlp.lexicon import vocabulary
from nlp.liars import terms
from nlp.liars.cast import DASHES, member_of
from nlp.liars.fillers import without_fillers
from nlp.liars.headcount import number_of
from nlp.liars.meanings import Hearsay, Party
from nlp.liars.parsing import Failure, parse, stopped_by
from nlp.liars.references import SELF, Setting
from nlp.liars.scene import Scene
from nlp.liars.speech import Turn
from nlp.liars.stretches import stand_in
from nlp.liars.terms import is_a, key_at, singular
from nlp.words import Word
from solver.relations import Relation, all_of, negation

_YES, _NO = vocabulary("yes yeah yep aye"), vocabulary("no nope nay")
_BEFORE_NUMBER = vocabulary("exactly only just precisely least most than all the other these those but or")
_IN_SHORT_ANSWERS = vocabulary("a an the exactly just only precisely of us")
_THINK = vocabulary("think believe suspect")
_STRANGERS = vocabulary("friend neighbor neighbour cousin colleague acquaintance")


@dataclass
class Claims:
    """One for each statement of a turn."""

    relations: list[Relation] = field(default_factory=list)
    trees: list[str] = field(default_factory=list)
    hearsay: bool = False


def tidy(turn: Turn) -> None:
    """Take out fillers, and the statements that are nothing else."""
    statements = [without_fillers(statement) for statement in turn.statements]
    statements = [words for words in statements if any(word.wordlike for word in words)]
    if len(statements) > 1 and not turn.prompt:
        statements = [words for words in statements if len(words) > 1 or words[0].key not in _YES | _NO]
    turn.statements = statements or turn.statements


def is_gossip(words: Sequence[Word]) -> bool:
    """Whether it is about somebody outside the puzzle, and so says nothing of anybody in it: "her cousin lies"."""
    for at, word in enumerate(words):
        if (
            is_a(word, _THINK)
            and key_at(words, at + 1) in ("their", "his", "her")
            and key_at(words, at + 2) in _STRANGERS
        ):
            return len(words) < at + 8 and not any(map(member_of, words[at:]))
    return False


def has_bare_number(turn: Turn) -> bool:
    """ "One of us is a knave" may mean exactly one, or at least one."""
    return any(
        number_of(word) and key_at(words, at + 1) == "of" and key_at(words, at - 1) not in _BEFORE_NUMBER
        for words in turn.statements
        for at, word in enumerate(words)
    )


def _answer(
    scene: Scene, words: list[Word], prompt: list[Word], setting: Setting, request: Request
) -> tuple[Relation, str] | Failure | None:
    """What a short answer claims. None where the words are a statement in their own right."""
    spoken = [word for word in words if word.wordlike and word.key not in _IN_SHORT_ANSWERS]
    asked = replace(
        setting,
        addressed=True,
        reported=key_at(prompt, 0) in ("if", "whether") or any(word.key == "them" for word in prompt),
    )
    prompt = without_fillers(prompt)
    if key_at(words, 0) in _YES | _NO and (len(words) == 1 or not words[1].wordlike):
        query = parse(scene, prompt, "Query", asked, request)
        if isinstance(query, Failure):
            return query
        return query.meaning if words[0].key in _YES else negation(query.meaning), query.tree()
    if len(spoken) != 1:
        return None
    question = parse(scene, prompt, "Question", asked, request)
    if isinstance(question, Failure):
        return question
    word, member = spoken[0], member_of(spoken[0])
    number = 0 if word.key == "none" else number_of(word)
    label = (
        scene.parties[member].row.name
        if member
        else str(number)
        if number is not None
        else scene.roles.named_by(word) or singular(word)
    )
    fitting = [candidate for candidate in question.meaning[0].candidates if candidate.label == label]
    return (fitting[0].relation, question.tree()) if fitting else stopped_by(word)


def _with_subject(words: list[Word]) -> list[Word]:
    verb = (
        is_a(words[0], terms.SPEECH_ACTS) or words[0].key == "to" or [word.key for word in words[:2]] == ["not", "to"]
    )
    return [stand_in(SELF, words[0]), *words] if verb else words


def read_turn(scene: Scene, turn: Turn, setting: Setting, request: Request) -> Claims | Failure:
    if turn.fault:
        return stopped_by(turn.fault)
    claims = Claims()
    for words in turn.statements:
        answer = _answer(scene, words, turn.prompt, setting, request) if turn.prompt and not claims.relations else None
        if isinstance(answer, Failure):
            return answer
        edge = (
            None
            if answer and not _adds_to_answer(words)
            else parse(scene, _with_subject(words), "Statement", setting, request)
        )
        if isinstance(edge, Failure):
            return edge
        parts = [answer[0]] if answer else []
        if isinstance(edge, Edge):
            if isinstance(edge.meaning, Hearsay) and len(turn.statements) > 1:
                return Failure("It mixes a report of what somebody said with other statements.")
            claims.hearsay = isinstance(edge.meaning, Hearsay)
            parts.append(edge.meaning.possible if claims.hearsay else edge.meaning)
        claims.relations.append(all_of(parts))
        claims.trees += [*(answer[1:] if answer else ()), *([edge.tree()] if edge else [])]
        setting = replace(setting, topic=topic_of(scene, words) or setting.topic, before=words)
    return claims


def _adds_to_answer(words: Sequence[Word]) -> bool:
    """ "No, Bo is a spy" does; "No, I am not" does not."""
    rest = [word for word in words[1:] if word.wordlike and word.key not in DASHES]
    return words[0].key in _YES | _NO and any(
        word.key not in BE | DO | {"not", "i", "he", "she", "we", "it"} for word in rest
    )


def topic_of(scene: Scene, words: Sequence[Word]) -> tuple[Party, ...]:
    return tuple(dict.fromkeys(scene.parties[member] for word in words if (member := member_of(word))))
