"""What a clause of a walk may say without being a rule."""

from collections.abc import Sequence, Set
from itertools import pairwise

from cluework.nlp.english.closed_class import POSSESSIVES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import Chunk, having
from cluework.nlp.plans.coverage import Clause, clauses
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import ParsedSentence
from cluework.nlp.plans.walks.bans import MostSteps, Ruling
from cluework.nlp.plans.walks.closures import Closure
from cluework.nlp.plans.walks.effects import MONEY, Effect
from cluework.nlp.plans.walks.ends import Holding
from cluework.nlp.plans.walks.places import Location
from cluework.nlp.plans.walks.size import Size

_PARTS = "Dir Part Unit Line move map money gain lose Transfer start goal keep"
_VISITING, _ROUGHLY = vocabulary("pass visit"), vocabulary("about around roughly approximately")
_CHOOSING = vocabulary("choose decide")
_PLAIN = "Part Unit street lines map move start goal from to back Count Axis Line Extent numbered money walker"
_STOCK = vocabulary(
    "adjacent neighbouring neighboring next direction depend change affect carry value pass visit cross home hotel"
    " school office journey trip tour hold come stand lay form regular parallel run neat connect join lead"
    " current currently stretch round enjoy love live explore pocket compass either whatever happen effect according"
    " face foot set become result far"
)
_OFF_THE_MARK = vocabulary("near nearest beside behind past beyond below above around outside next adjacent")
_LINKS = vocabulary("a an the any one to along down over through across")


class WalkDomain:
    topic = "Dir Part Every Unit Line Corner Label move may must gain lose Change debt start goal back Sum"
    aim = "goal"
    stock: Set[str] = _STOCK
    rules: tuple[type[object], ...] = (Effect, Ruling, MostSteps, Closure)
    mentions: tuple[type[object], ...] = ()

    def __init__(self, discourse: Discourse) -> None:
        self._map = having((chunk for parsed in discourse for chunk in parsed.chunks), "map")
        introducing = [clause for parsed in discourse for clause in clauses(parsed) if self.introduces(clause)]
        self._landmarks = {chunk.key for clause in introducing for chunk in clause.chunks if not chunk.senses}

    def introduces(self, clause: Clause) -> bool:
        leads_up = self._map in clause.chunks and any(size.start >= clause.end for size in clause.parsed.find(Size))
        return leads_up or clause.states(Size, Location, Holding)

    def names(self, clause: Clause, in_body: bool) -> bool:
        if in_body:
            visits = any(chunk.lemmas & (_VISITING | {"way", "direction"}) for chunk in clause.chunks)
            return visits or bool(having(clause.chunks, _PARTS))
        parts = [chunk for chunk in clause.chunks if "Part Line" in chunk]
        of_some = any(chunk.key in ("some", "several", "certain", "few", "many") for chunk in clause.chunks)
        return any(of_some or not chunk.words[-1].entry.can_be("S") for chunk in parts if "street Line Unit" in chunk)

    def narrows(self, clause: Clause, at: int, in_rule: bool) -> bool:
        chunks = clause.parsed.chunks
        chunk, following = chunks[at], chunks[at + 1 : at + 4]
        if chunk.key in _OFF_THE_MARK and having(following, "Corner Label Pair Line middle opposite"):
            return True
        if chunk.key in ("each", "every", "all") and not in_rule and having(clause.chunks, "must"):
            return not clause.parsed.sentence.asks and not clause.states(Holding, Location)
        if having(following[:1], "Sum") and chunk.key in _ROUGHLY:
            return True
        if chunk.key in ("after", "before") and having(following[:2], "gain lose Change"):  # "16 coins after tax"
            return True
        if "lose" in chunk and at > 1 and chunks[at - 1].key == "the":  # "adds 2 to the toll"
            return "to from" in chunks[at - 2] or at - 2 in clause.parsed.used
        if "Part" in chunk and in_rule:  # "on the street by the church", "on that street"
            return (
                at > 1 and chunks[at - 2].key in ("on", "in", "along") and chunks[at - 1].key in ("one", "that", "this")
            )
        passes = chunk.key in ("through", "via", "past", "by") or bool(chunk.lemmas & _VISITING)
        is_landmark = any(not other.senses and other.words[0].entry.can_be("N") for other in following[:2])
        is_landmark = is_landmark and not having(following, "Corner Label Part money")
        return passes and is_landmark and chunks[at - 1].key != "to" and bool(having(chunks[:at], "move must start"))

    def knows(self, clause: Clause, at: int, in_rule: bool) -> bool:
        chunks = clause.parsed.chunks
        chunk = chunks[at]
        if _PLAIN in chunk or ("gain lose" in chunk and (clause.parsed.find(Holding) or having(chunks, "map"))):
            return True
        if "always" in chunk and having(clause.chunks, "Part map lines"):  # "stay on the streets"
            return True
        if chunk.key in self._landmarks and (
            clause.parsed.sentence.asks or having(clause.chunks, "start goal from to")
        ):
            return True
        if not in_rule:
            return "same" in chunk and any(other.key in ("length", "size") for other in clause.chunks)
        if (
            not chunk.senses and "person" in chunk.words[0].entry.classes
        ):  # "a friend gives him 3", and not "3 from his friend"
            return bool(having(chunks[at + 1 : at + 2], "gain lose Transfer"))
        if (chunk.senses and "Change" not in chunk) or (
            at and chunks[at - 1].key in POSSESSIVES and chunks[at - 2].key not in ("on", "by")
        ):
            return True
        return _is_verb_of_going(chunks, at) or _gives_reason_for_closing(clause, at)

    def strays(self, parsed: ParsedSentence) -> Sequence[Chunk]:
        is_free_choice = any(chunk.lemmas & _CHOOSING for chunk in parsed.chunks) and not parsed.has("must not")
        return [chunk for chunk in parsed.strays if not (is_free_choice and "Every" in chunk)]  # "at each corner"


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


def _is_verb_of_going(chunks: Sequence[Chunk], at: int) -> bool:
    """As in "she skips east" and "he never hops along the same path"; not "each cobbled block"."""
    word, before = chunks[at].words[0], chunks[max(0, at - 1) : at]
    if not word.entry.can_be("VZG") or any(
        chunk.key in ("a", "the", "each", "every", "same", "any") for chunk in before
    ):
        return False
    following = [chunk for chunk in chunks[at + 1 : at + 5] if chunk.key not in _LINKS]
    return bool(having(following[:1], "Dir Part Unit same"))


def _gives_reason_for_closing(clause: Clause, at: int) -> bool:
    """As in "closed for repairs" and "flooded and closed"."""
    chunks = clause.parsed.chunks
    told = at > 1 and "closed" in chunks[at - 2] and chunks[at - 1].key in ("for", "by")
    is_state = chunks[at - 1].key in ("is", "are") and having(chunks[at + 1 : at + 2], "and")
    return clause.states(Closure) and bool((told and "period" not in chunks[at].words[0].entry.classes) or is_state)
