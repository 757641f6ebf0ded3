"""What a clause of a walk may say without being a rule."""

from collections.abc import Mapping, Sequence, Set
from itertools import pairwise

from cluework.nlp.english.closed_class import DETERMINERS, POSSESSIVES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import Chunk, having
from cluework.nlp.plans.coverage import ASKS, RULES, Clause, clauses
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import ParsedSentence
from cluework.nlp.plans.walks.bans import MostSteps, Ruling
from cluework.nlp.plans.walks.closures import Closure
from cluework.nlp.plans.walks.effects import MONEY, Effect
from cluework.nlp.plans.walks.ends import ROUGHLY, Holding
from cluework.nlp.plans.walks.places import Location
from cluework.nlp.plans.walks.size import Size

_COMMONPLACES: Mapping[str, Set[str]] = {
    "": vocabulary(
        "Part Unit street lines map move start goal from to back Count Axis Line Extent numbered money walker adjacent"
        " neighbouring next direction depend change affect carry value cross home tour hold come stand lay form regular"
        " parallel run connect join lead current compass either happen effect according"
    ),
    RULES: vocabulary("step move trip journey per whatever become by"),
    "apply": vocabulary("once single per each every"),
    "change": vocabulary("each every step move"),
    "map": vocabulary("always gain lose each"),
    "length": vocabulary("same"),
}
_VISITING = vocabulary("pass visit through via past by")
_OFF_THE_MARK = vocabulary("near nearest beside behind past beyond below above around outside next adjacent")


class WalkDomain:
    topic = "Dir Part Every Unit Line Corner Label move may must gain lose Change debt start goal back Sum map money"
    commonplaces = _COMMONPLACES
    rules: tuple[type[object], ...] = (Effect, Ruling, MostSteps, Closure)
    mentions: tuple[type[object], ...] = ()

    def __init__(self, discourse: Discourse) -> None:
        self._map = having((chunk for parsed in discourse for chunk in parsed.chunks), "map")
        introducing = [clause for parsed in discourse for clause in clauses(parsed) if self.introduces(clause)]
        self._landmarks = {chunk.key for clause in introducing for chunk in clause.chunks if not chunk.senses}

    def introduces(self, clause: Clause) -> bool:
        leads_up = self._map in clause.chunks and any(size.start >= clause.end for size in clause.parsed.find(Size))
        return leads_up or clause.states(Size, Location, Holding)

    def narrows(self, clause: Clause, at: int, cues: Set[str]) -> bool:
        chunk, before, after = clause.around(at)
        if chunk.key in _OFF_THE_MARK and having(after, "Corner Label Pair Line middle opposite"):
            return True
        is_rough = chunk.key in ROUGHLY and not chunk.senses and having(after[:1], "Sum")
        if is_rough or (chunk.key == "after" and having(after, "lose")):
            return True  # "about 20", "16 coins after tax"
        if "Part" in chunk and RULES in cues:  # "on that street"
            return [other.key for other in before[-2:]] in (["on", "that"], ["on", "this"], ["on", "one"])
        is_landmark = any(not other.senses and other.words[0].entry.can_be("N") for other in after[:2])
        is_landmark = is_landmark and not having(after, "Corner Label Part money map")
        return bool(chunk.lemmas & _VISITING and is_landmark and having(before, "move must start"))

    def knows(self, clause: Clause, at: int, cues: Set[str]) -> bool:
        chunk, before, after = clause.around(at)
        if chunk.key in self._landmarks and (ASKS in cues or having(clause.chunks, "start goal from to")):
            return True
        if RULES not in cues:
            return "gain lose" in chunk and bool(clause.parsed.find(Holding))
        previous = before[-1].key if before else ""
        is_going = chunk.words[0].entry.can_be("VZG") and previous not in DETERMINERS and having(after, "Dir Unit same")
        is_owned = previous in POSSESSIVES and not any(other.key in ("on", "by") for other in before[-2:])
        return bool((chunk.senses and "Change" not in chunk) or is_going or is_owned)

    def strays(self, parsed: ParsedSentence) -> Sequence[Chunk]:
        return parsed.strays


def refuse_second_currency(discourse: Discourse) -> None:
    """Amounts of two things, as in "3 apples" and "2 coins", are not one amount."""
    counted: set[str] = set()
    for found in discourse.find(Effect, Holding):
        for number, noun in pairwise(found.chunks(after=1)):
            if "Sum" in number and "money" in noun and not noun.senses and noun.words[0].entry.can_be("S"):
                names = {"money"} if noun.lemmas & {*MONEY.split("|")} else noun.lemmas
                if counted and counted.isdisjoint(names):
                    found.parsed.refuse_chunk(noun)
                counted |= names
