"""Steps from what somebody says: what follows if they tell the truth, and what if they lie."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cluework.service.wording.english import sentence
from cluework.service.wording.marks import said
from cluework.service.wording.values import Wording
from cluework.solver.board import Fact
from cluework.solver.puzzle import Clue
from cluework.solver.relations import Iff, Not, Or, Relation, Same
from cluework.solver.shapes import conjuncts

_SPEECH = re.compile(r"""["“‘:]|\s'|\b(say|said|tell|told|claim|state|repl|answer|remark|declare|assert)""", re.I)


def is_speech(clue: Clue) -> bool:
    return bool(_SPEECH.search(clue.passage.text))


class _Parts(NamedTuple):
    """A step's marks about the speaker's own role, and about the rest."""

    known: Sequence[Fact]
    found: Sequence[Fact]
    others: str
    rest: str


def from_statement(
    relation: Relation, cited: str, reasons: Sequence[Fact], conclusions: Sequence[Fact], words: Wording
) -> str | None:
    """None where the relation does not start with its speaker's role."""
    match conjuncts(relation):
        case [Iff(Same() as role, _)] | [Or((Not(Same() as role), *_)), *_] if words.is_trait(role.second):
            pass
        case _:
            return None

    def split(facts: Sequence[Fact]) -> tuple[list[Fact], str]:
        own = [fact for fact in facts if (fact.first, fact.second.category) == (role.first, role.second.category)]
        return own, said((fact for fact in facts if fact not in own), words)

    (known, others), (found, rest) = split(reasons), split(conclusions)
    parts = _Parts(known, found, others, rest)
    if isinstance(relation, Iff):
        return _true_or_false(role, cited, parts, words)
    return _by_role(role, cited, parts, words)


def _true_or_false(honest: Same, cited: str, parts: _Parts, words: Wording) -> str | None:
    """The statement is true just if the speaker is `honest`."""

    def is_truthful(fact: Fact) -> bool:
        return fact.holds == (fact.second == honest.second)

    known, found, others, rest = parts
    since = f", since {others}" if others else ""
    if len(words.grid.by_name[honest.second.category].names) > 2 and not all(one.holds for one in (*known, *found)):
        return _by_role(honest, cited, parts, words)
    if known:
        truth = sentence(f"{said(known, words)}, so {cited} is {'true' if is_truthful(known[0]) else 'false'}")
        if not rest:
            return f"{truth} But that cannot be{since}."
        return f"{truth} {sentence(f'as {others}, {rest}' if others else f'so {rest}')}"
    if found:
        act, would_be = ("lied", "true") if is_truthful(found[0]) else ("told the truth", "false")
        text = f"If {words.subject(honest.first)} {act}, {cited} would be {would_be}{since}. So {said(found, words)}."
        return f"{text} {sentence(f'{cited} is then {would_be}, so {rest}')}" if rest else text
    if not rest:
        return None
    truthful, lying = (said([Fact(honest.first, honest.second, holds)], words) for holds in (True, False))
    return f"If {truthful}, {cited} is true, so {rest}{since}. If {lying}, {cited} is false, so again {rest}."


def _by_role(role: Same, cited: str, parts: _Parts, words: Wording) -> str | None:
    """Some roles may say anything, so the statement's truth is left unsaid."""
    known, found, others, rest = parts
    speaker, since = words.subject(role.first), f", since {others}" if others else ""
    if known and not found:
        outcome = f"can say {cited} only if {rest}" if rest else f"cannot say {cited}"
        return sentence(f"{said(known, words)}, and so {outcome}{since}")
    if found and not (known or rest or any(fact.holds for fact in found)):
        supposed = words.linked(role.first, [fact.second for fact in found])
        return f"If {supposed}, {speaker} cannot say {cited}{since}. So {said(found, words)}."
    return None
