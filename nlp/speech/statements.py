"""What each turn of speech claims, and what follows from its being said."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import dropwhile

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import BE, DO, FIRST_PERSON, FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.constructions.traits import Rows
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.speech.cast.model import Member, member_of, members_in
from cluework.nlp.speech.dialogue.quotations import stand_in
from cluework.nlp.speech.dialogue.script import Script, Turn
from cluework.nlp.speech.dialogue.statements import NO, YES
from cluework.nlp.speech.fillers import without_fillers
from cluework.nlp.speech.parsing import Failure, Parsed, Parser, stopped_by, usual_and_other
from cluework.nlp.speech.questions import read_ask
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.speaking import says
from cluework.nlp.speech.terminals.wording import SELF, Context
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_key, is_a, number_of
from cluework.solver.puzzle import Choice, Reading
from cluework.solver.relations import Relation, all_of, implication

_BEFORE_NUMBER = vocabulary("exactly only just precisely least most than all the other these those but or")
_IN_SHORT_ANSWERS = vocabulary("a an the exactly just only precisely of us")
_AFTER_SAYING = vocabulary("you me us that , :")
_ECHOING = BE | DO | vocabulary("not i he she we it")
_BARE_NUMBER = usual_and_other(
    "bare number",
    '"one of us" and the like are read as exactly so many',
    '"one of us" and the like are read as at least so many',
)
_APART, _AS_ONE = usual_and_other(
    "sentences",
    "each sentence of a speaker is read as a statement of its own",
    "the sentences of a speaker are read as one statement",
)


@dataclass
class Claims:
    """One relation for each sentence of a turn; None for each of the `failures`."""

    relations: list[Relation | None] = field(default_factory=list)
    failures: list[tuple[list[Word], Failure]] = field(default_factory=list)
    trees: list[Edge] = field(default_factory=list)
    choices: tuple[Choice, ...] = ()
    hearsay: bool = False


def _has_bare_number(turn: Turn) -> bool:
    """Whether it has a count such as "one of us", which may mean exactly or at least so many."""
    return any(
        number_of(word) and key_at(words, at + 1) == "of" and key_at(words, at - 1) not in _BEFORE_NUMBER
        for words in turn.statements
        for at, word in enumerate(words)
    )


def _answer(parser: Parser, words: list[Word], prompt: list[Word], context: Context) -> Claims | Failure:
    """What a short answer claims: nothing, where the words are a statement in their own right."""
    spoken = [word for word in words if word.wordlike and word.key not in _IN_SHORT_ANSWERS]
    reported = key_at(prompt, 0) in ("if", "whether") or has_key(prompt, ("them",))
    polar = words[0].key in YES | NO and not key_at(words, 1)[:1].isalpha()
    if not polar and len(spoken) != 1:
        return Claims()
    asked = read_ask(parser, without_fillers(prompt), replace(context, addressed=True, reported=reported))
    if isinstance(asked, Failure):
        return asked
    label = ("Yes" if words[0].key in YES else "No") if polar else parser.scene.label_of(spoken[0])
    fitting = [candidate.relation for candidate in asked.meaning[0].candidates if candidate.label == label]
    return Claims([fitting[0]], trees=[asked.edge]) if fitting else stopped_by(spoken[0])


def _adds_to_answer(words: Sequence[Word]) -> bool:
    """Whether a yes or no goes on to say more, as "No, Bo is a spy" does and "No, I am not" does not."""
    return words[0].key in YES | NO and any(word.wordlike and word.key not in _ECHOING for word in words[1:])


def _with_subject(words: list[Word]) -> list[Word]:
    infinitive = words[0].key == "to" or (words[0].key, key_at(words, 1)) == ("not", "to")
    return [stand_in(SELF, words[0]), *words] if infinitive or is_a(words[0], saying.SPEECH_ACTS) else words


def _hearsay(parser: Parser, words: list[Word], context: Context) -> Parsed[Relation] | Failure | None:
    """What follows if "Bo said that ..." is true. None for other words, or where Bo's own statement is given."""
    verb = 1 + (key_at(words, 1) in ("just", "had", "has"))
    source = member_of(words[0])
    if source is None and key_at(words, 0) in ("he", "she"):
        silent = [member for member in parser.scene.cast.members if member not in parser.scene.speakers]
        source = next((some[0] for some in (context.topic, silent) if len(some) == 1), None)
    if source is None or source in parser.scene.speakers or not says(words, verb):
        return None
    is_direct = has_key(words[verb:], ("'", '"'))
    said = list(dropwhile(lambda word: word.key in _AFTER_SAYING, words[verb + 1 :]))
    if not said:
        return None
    inner = replace(context, speaker=source, reported=not is_direct) if is_direct or said[0].key != "i" else context
    if not is_direct and has_key(said, FIRST_PERSON):
        inner = replace(context, topic=(source,))
    return parser.parse(
        _with_subject(said), inner, "Whole", lambda said: parser.scene.could_say(source, parser.lower(said))
    )


def _only_narrows(parser: Parser, words: Sequence[Word], context: Context) -> bool:
    """Whatever a speaker says is true or false by the rules; but it may bring in somebody whom the cast lacks."""
    unknown = parser.unknown_words(words, context)
    strangers = (word for word in unknown if word.capital or word.entry.classes == {"person"} or not word.entry.known)
    names_a_stranger = any(word.wordlike and word.key not in FUNCTION_WORDS for word in strangers)
    return not (names_a_stranger or has_key(words, saying.TWISTS))


def _read_turn(parser: Parser, turn: Turn, context: Context) -> Claims | Failure:
    if turn.fault:
        return stopped_by(turn.fault)
    claims = Claims()
    for words in turn.statements:
        parts = _answer(parser, words, turn.prompt, context) if turn.prompt and not claims.trees else Claims()
        if isinstance(parts, Failure):
            return parts
        if not parts.relations or _adds_to_answer(words):
            hearsay = _hearsay(parser, words, context)
            parsed = hearsay or parser.claim(_with_subject(words), context)
            if isinstance(parsed, Failure):
                claims.relations.append(None)
                claims.failures.append((words, replace(parsed, narrows=_only_narrows(parser, words, context))))
                context = replace(context, topic=(), before=words)
                continue
            claims.hearsay = hearsay is not None
            if claims.hearsay and (parts.relations or len(turn.statements) > 1):
                return Failure("It mixes a report of what somebody said with other statements.")
            parts.relations.append(parsed.meaning)
            parts.trees.append(parsed.edge)
            claims.choices += parsed.choices
        claims.relations.append(all_of(filter(None, parts.relations)))
        claims.trees += parts.trees
        context = replace(context, topic=_named_in(words) or context.topic, before=words)
    return claims


def _named_in(words: Sequence[Word]) -> tuple[Member, ...]:
    return tuple(dict.fromkeys(members_in(words)))


def _context(turn: Turn, before: Turn | None) -> Context:
    last = before.statements[-1] if before else []
    other = before.speaker if before and before.speaker is not turn.speaker else None
    topic = (turn.hearer,) if turn.hearer else _named_in(turn.prompt or ([] if other else last))
    return Context(turn.speaker, turn.reported, other, topic, before=last)


def _pair_in(scene: Scene, parse: Edge) -> tuple[Member, ...]:
    """The two of "both of you", who are "them" to the next speaker."""
    pairs = (edge.meaning.members for edge in parse.walk() if isinstance(edge.meaning, Rows) and not edge.children)
    pair = next((members for members in pairs if len(members) == 2), ())
    return tuple(member for member, row in scene.rows.items() if row in pair)


def read_turns(parser: Parser, script: Script) -> Iterator[tuple[Turn, list[Claims] | Failure]]:
    """Each turn's claims, and after them those with "at least" for a bare number, where that makes a difference."""
    group: tuple[Member, ...] = ()
    for turn, before in zip(script.turns, [None, *script.turns], strict=False):
        context = replace(_context(turn, before), group=group)
        claims = _read_turn(parser, turn, context)
        group = _pair_in(parser.scene, claims.trees[-1]) if isinstance(claims, Claims) and claims.trees else ()
        if isinstance(claims, Claims) and claims.failures and not (script.apart and any(claims.relations)):
            claims = replace(claims.failures[0][1], narrows=all(failure.narrows for _, failure in claims.failures))
        if isinstance(claims, Failure):
            yield turn, claims
            continue
        loose = _read_turn(parser, turn, replace(context, loosely=True)) if _has_bare_number(turn) else claims
        yield turn, [claims, loose] if isinstance(loose, Claims) and loose.relations != claims.relations else [claims]


def readings_of(
    scene: Scene, turn: Turn, ways: Sequence[Claims], made: int, apart: bool, verdicts: bool
) -> Iterator[Reading]:
    """The speaker has `made` statements before. With `apart`, each sentence is one; otherwise the whole turn is."""
    for claims, choice in zip(ways, _BARE_NUMBER, strict=False):
        choices, whole = (*[choice] * (len(ways) > 1), *claims.choices), [all_of(filter(None, claims.relations))]
        if claims.hearsay:
            yield Reading(implication(scene.truthful.by_row[scene.sayings_of[turn.speaker][made]], whole[0]), choices)
        elif apart and len(claims.relations) > 1 and not verdicts and not claims.failures:
            yield Reading(scene.utterance(turn.speaker, made, claims.relations, verdicts), (*choices, _APART))
            yield Reading(scene.utterance(turn.speaker, made, whole, verdicts), (*choices, _AS_ONE))
        else:
            yield Reading(scene.utterance(turn.speaker, made, claims.relations if apart else whole, verdicts), choices)
