"""A question about traits, to the candidates for its answer."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import (
    AUXILIARIES,
    BE,
    COORDINATORS,
    DO,
    FUNCTION_WORDS,
    IMPERATIVES,
    NEGATORS,
    QUESTION_WORDS,
)
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.quantifiers import counted
from cluework.nlp.grammar.constructions.traits import Misfit, Party, Rows, Trait
from cluework.nlp.grammar.meanings import Group, Join, Noun, Properties, Property, Someone, Statement
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.speech.asking import SEEKING, begins_a_task, parted
from cluework.nlp.speech.cast.model import members_in
from cluework.nlp.speech.dialogue.quotations import stand_in
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.parsing import Failure, Parsed, Parser
from cluework.nlp.speech.relevance import topical_words
from cluework.nlp.speech.scene import ROLE, Scene
from cluework.nlp.speech.terminals.wording import Context
from cluework.nlp.speech.truth import truth_words
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, has_key, is_a, is_plural, number_of, singular
from cluework.solver.grid import Value
from cluework.solver.questions import Candidate
from cluework.solver.relations import Relation, negation

_BARE_QUESTIONS = Phrases("who, which one?, who it was|is, which one? it was|is, which one? was|is it")


_OF_SOLVING = saying.CAMPS | saying.HOLD | IMPERATIVES
_OF_SOLVING |= vocabulary("many know say conclude infer solution puzzle possible real happen go guess think")
_AROUND_A_SUBJECT = BE | DO | vocabulary("what which who of to from in behind inside belong belongs 's")


@dataclass(frozen=True)
class Ask:
    candidates: tuple[Candidate, ...]
    several: bool = False
    about: str = ""  # whom it is about, where one sentence asks the same of several


Asks = tuple[Ask, ...]


def _wants_one(words: Sequence[Word], topical: Sequence[Word]) -> bool:
    """Whether one answer is wanted, as by "Who is the thief?" and not by "Who is lying?"."""
    if has_key(words, NEGATORS) and words[0].key == "who":
        return False
    for before, word in pairwise(words):
        definite = before.key == "the" and word in topical and word.key != "truth"
        if (definite or before.key in ("which", "what")) and not is_plural(word) and word.key not in ("of", "are"):
            return True
    return False


def _wants_the_table(scene: Scene, words: Sequence[Word], topical: Sequence[Word]) -> bool:
    """Of a question that the grammar does not read: "What type is each?", "What are Ann and Bo?"."""
    of_all = has_key(words, ("each", "everyone", "they", "their"))
    of_all |= any(is_a(word, saying.KINDS) and is_plural(word) for word in words)
    of_several = words[0].key in ("what", "who") and len(members_in(words)) > 1 and not topical
    of_several = of_several and not has_a(words, saying.SAY)
    both_ways = _asks_twice(words) or len({singular(word) for word in topical}) > 1
    return (of_all and not has_key(words, ("many",))) or of_several or (both_ways and not scene.secret)


def _asks_for_something_else(scene: Scene, words: Sequence[Word], topical: Sequence[Word]) -> bool:
    """As in "How old is Ann?" and "What one question would you ask?". The puzzle may then be of another kind."""
    content = (word for word in words if word.key.isalpha() and word.key not in FUNCTION_WORDS and not number_of(word))
    is_foreign = any(not (is_a(word, _OF_SOLVING) or scene.called(word)) for word in content)
    return is_foreign and words[0].key in ("how", "what") and not topical


def _asks_twice(words: Sequence[Word]) -> bool:
    return sum(word.key in ("who", "which") for word in words) > 1


def _yes_or_no(relation: Relation, about: str = "") -> Ask:
    return Ask((Candidate("Yes", relation), Candidate("No", negation(relation))), about=about)


def _which_trait(parser: Parser, subject: Noun, traits: Sequence[Trait], about: str = "") -> Ask:
    return Ask(tuple(Candidate(trait.label, parser.lower(Clause(subject, trait))) for trait in traits), about=about)


def _named(group: Group) -> list[tuple[Someone, str]]:
    return [(one, one.anchor.name) for one in group.members if isinstance(one.anchor, Value)]


def _polar(parser: Parser, query: Statement) -> Asks:
    """The asks of a yes-or-no question. "Is Bo a knight or a knave?" asks which; "Do Al and Bo lie?" asks of each."""
    if isinstance(query, Clause):
        subject, said = query.subject, query.predicate
        if offered := _alternatives(said):
            return (_which_trait(parser, subject, offered),)
        if isinstance(subject, Group) and subject.join is Join.AND:
            return tuple(_yes_or_no(parser.lower(Clause(one, said)), name) for one, name in _named(subject))
        if isinstance(said, Is) and isinstance(said.noun, Group) and said.noun.join is not Join.AND:
            names = _named(said.noun)
            return (Ask(tuple(Candidate(name, parser.lower(Clause(subject, Is(one)))) for one, name in names)),)
    return (_yes_or_no(parser.lower(query)),)


def _alternatives(said: Property) -> list[Trait]:
    if not isinstance(said, Properties) or said.join not in (Join.OR, Join.EITHER):
        return []
    parts = [[part] if isinstance(part, Trait) else _alternatives(part) for part in said.parts]
    return [trait for part in parts for trait in part] if all(parts) else []


def _which_rows(parser: Parser, asked: Rows, counts: bool) -> Asks:
    candidates = []
    for member in asked.members if asked.such else ():
        with suppress(Misfit):
            is_row = member in parser.scene.rows.values()
            label = member.name if is_row else f"{member.name}, {member.category}"
            candidates.append(Candidate(label, parser.lower(Clause(Someone(member), asked.such or Property()))))
    if not candidates:
        raise Misfit
    if counts:
        parts = [candidate.relation for candidate in candidates]
        return (Ask(tuple(Candidate(str(count), counted(parts, [count])) for count in range(len(parts) + 1))),)
    return (Ask(tuple(candidates), several=True),)


def _what_it_is(parser: Parser, words: Sequence[Word], context: Context) -> Parsed[Asks] | Failure | None:
    """The role or the contents that "What is Bo?" or "What is in Box 1?" asks for. None for other questions."""
    scene, secret = parser.scene, parser.scene.secret
    kind = next((at for at, word in enumerate(words) if is_a(word, saying.CAMPS)), None)
    rest = [word for at, word in enumerate(words) if at != kind and word.key not in _AROUND_A_SUBJECT]
    rest = [word for word in rest if not is_a(word, saying.HOLD)]
    if kind is not None and key_at(words, kind + 1) == "of" and rest and scene.called(rest[0]):
        rest = rest[1:]  # "what kind of person"
    of_contents = secret is not None and (secret.of_things or not scene.has_roles) and not secret.deed
    if not has_key(words[:2], ("what", "which", "who")) or not rest or not (scene.has_roles or of_contents):
        return None
    category = secret.name if secret and of_contents else ROLE
    traits = [scene.trait(category, name) for name in scene.values(category)]

    def ask(subject: Noun) -> Asks:
        if isinstance(subject, Group) and subject.join is Join.AND and len(subject.members) < len(scene.rows):
            return tuple(_which_trait(parser, one, traits, name) for one, name in _named(subject))
        if not isinstance(subject, Party) and not (isinstance(subject, Rows) and len(subject.members) == 1):
            raise Misfit
        return (_which_trait(parser, subject, traits),)

    parsed = parser.parse(rest, context, "Noun", ask)
    return None if isinstance(parsed, Failure) else parsed


def _who_is_meant(parser: Parser, words: Sequence[Word], context: Context) -> Parsed[Asks] | None:
    """What a bare "Which one?" asks for: the culprit, or else the sort that was spoken of last."""
    scene = parser.scene
    trait = scene.sought if scene.secret and len(scene.secret.values) == 2 else next(reversed(context.sorts), None)
    if trait is None:
        return None
    return Parsed(_which_rows(parser, scene.everyone.having(trait), counts=False), Edge("Wh", 0, len(words)), ())


def _asks_who_did_it(scene: Scene, words: Sequence[Word]) -> bool:
    """Whether it asks who did the one deed, in other words than the statements have."""
    secret, verb = scene.secret, words[1:2]
    if secret is None or not secret.deed or words[0].key != "who" or members_in(words) or truth_words(words):
        return False
    is_deed = has_a(verb, secret.verbs) or (not secret.verbs and has_a(verb, secret.story - AUXILIARIES - saying.SAY))
    return is_deed and not has_key(words, NEGATORS | COORDINATORS | {"with", "else", "first", "last"})


def _the_one_sought(parser: Parser, words: Sequence[Word], context: Context) -> Parsed[Asks] | None:
    """What an order such as "Choose the box where the ring is hidden" asks: which has the ring."""
    scene = parser.scene
    named = [word for word in words if scene.secret and scene.secret.value_of(word)]
    if len(named) != 1 or has_key(words, NEGATORS | {"without"}) or members_in(words) or truth_words(words):
        return None
    question = [stand_in("who", words[0]), stand_in("is", words[0]), named[0]]
    parsed = parser.parse(question, context, "WhQuestion", lambda asked: _which_rows(parser, asked, counts=False))
    return None if isinstance(parsed, Failure) else parsed


def read_ask(parser: Parser, words: Sequence[Word], context: Context) -> Parsed[Asks] | Failure:
    """One question, as the candidates for its answer."""
    is_bare = _BARE_QUESTIONS.length_at(words, 0) == sum(word.wordlike for word in words)
    if is_bare and (sought := _who_is_meant(parser, words, context)):
        return sought
    if key_at(words, 0) in SEEKING:
        if sought := _the_one_sought(parser, words, context):
            return sought
        words = [stand_in("who", words[0]), stand_in("is", words[0]), *words[1:]]
    if not has_key(words[:2], QUESTION_WORDS):
        return parser.parse(words, context, "Query", lambda query: _polar(parser, query))
    counts = key_at(words, 1) == "many"
    which = partial(_which_rows, parser, counts=counts)
    parsed = _what_it_is(parser, words, context) or parser.parse(words, context, "WhQuestion", which)
    if isinstance(parsed, Failure) and _asks_who_did_it(parser.scene, words):
        return _who_is_meant(parser, words, context) or parsed
    return parsed


def read_question(parser: Parser, words: Sequence[Word], context: Context) -> Asks | Failure:
    """What a question asks, or why it is unread. Empty where it asks for the whole solution."""
    scene = parser.scene
    topical = topical_words(scene, words)
    roles = {role for word in words if (role := scene.roles.named_by(word))}
    if begins_a_task(words, 0) or (words[0].key == "what" and has_key(words[:3], ("each", "everyone", "everybody"))):
        return ()
    parts = list(parted(words))
    each_wants_one = len(parts) > 1 and all(_wants_one(part, topical) for part in parts)
    if _asks_twice(words) and not each_wants_one and (len(roles) > 1 or not topical or scene.secret is None):
        return ()
    asks: list[Ask] = []
    for part in parts:
        parsed = read_ask(parser, part, context)
        if isinstance(parsed, Failure):
            is_short = words[0].key in ("who", "which", "where") and not has_key(words, ("what",))
            of_the_puzzle = is_short or topical or members_in(words) or has_a(words, saying.CONTAINERS)
            is_foreign = _asks_for_something_else(scene, words, topical)
            is_unread = is_foreign or (of_the_puzzle and not _wants_the_table(scene, words, topical))
            return replace(parsed, narrows=not is_foreign) if is_unread else ()
        wants_one = _wants_one(part, topical) or (part[0].key in SEEKING and not any(map(is_plural, part)))
        is_alone = len(parts) == 1 or each_wants_one
        asks += (replace(ask, several=ask.several and not (wants_one and is_alone)) for ask in parsed.meaning)
    return tuple(asks)
