"""What a clause of a crossing may say without being a rule."""

from collections.abc import Sequence, Set
from itertools import takewhile

from cluework.nlp.english.closed_class import BE, HAVE
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.plans.chunks import Chunk, having, keys_of
from cluework.nlp.plans.coverage import Clause
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.dangers import Bans, Danger, Guard
from cluework.nlp.plans.crossings.loads import Fewest, Load
from cluework.nlp.plans.crossings.measures import PACE, Limit, Measured, Pace, is_limit
from cluework.nlp.plans.crossings.mention import CARGO, KINDS, is_person, mention_of
from cluework.nlp.plans.crossings.rowing import NO_TRICKS, Rowing
from cluework.nlp.plans.crossings.scene import WATERS, Named
from cluework.nlp.plans.crossings.strays import is_redundant
from cluework.nlp.plans.crossings.trips import OneWay, Unescorted
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.questions import asked_in
from cluework.nlp.plans.sentences import ParsedSentence, Remark

_PLAIN = "vessel torch bridge bank inboat cross hold carry row scene atatime present each let only weigh back jealous"
_STOCK = vocabulary(
    "forth see tiny narrow old rickety intact unharmed alive sound left far near east west north south different"
    " various escape start begin arrive end share pass dark crossing weak wooden rotten shaky fragile flimsy big"
    " large wide deep strong limited enough sturdy dangerous hungry vicious fierce greedy piece travel traveller"
    " traveler stand opposite destination unsafe individual constant vary slow young pitch shine steer run"
    " properly pair condition constraint restriction present outcome happen lone along same accompany hurry"
    " configuration state"
)
# These confine a statement to some trips or travellers, unless one of the words beside them follows.
_NARROWING = {
    "same": vocabulary("side bank shore reason time thing way"),
    "different": vocabulary("speed speeds pace paces rate rates time times amount amounts weights walking crossing"),
    "order": vocabulary("to for"),
    "turn": vocabulary("out"),
    "rest": vocabulary("of"),
}
_QUANTIFYING = vocabulary("always every each alone together too between")
_FAR, _STAYING = vocabulary("other far opposite"), BE | vocabulary("start starts begin begins stay stays lies waits")
_OF_THE_WAY = frozenset(f"{WATERS}|crossing|crossings".split("|"))
_HOURS = vocabulary("night day dark long")


class CrossingDomain:
    topic = "vessel torch bridge bank inboat cross hold carry row may must leave alone together with harm fight Measure"
    aim = "cross"
    stock: Set[str] = _STOCK
    rules: tuple[type[object], ...] = (Load, Fewest, Measured, Limit, Pace, Rowing, Danger, Guard, Unescorted, OneWay)
    mentions: tuple[type[object], ...] = (Named,)

    def __init__(self, discourse: Discourse, cast: Cast, bans: Bans) -> None:
        self._cast, self._bans, self._any_bans = cast, bans, bool(bans.all())
        chunks = [chunk for parsed in discourse for chunk in parsed.chunks]
        self._vessel = having(chunks, "vessel")
        opening = takewhile(lambda parsed: not parsed.find(*self.rules), discourse)
        self._first_mentions = {self._vessel, having(chunks, "torch"), having(chunks, "bridge")}
        self._first_mentions.add(having((chunk for parsed in opening for chunk in parsed.chunks), "bank"))
        # What a deadline is for is story: "their train leaves in 15 minutes".
        limits = (found for found in discourse.find(Measured) if is_limit(found))
        self._deadlines = {chunk for found in limits for chunk in found.clause if chunk not in found.following}
        named = [party for party in cast.parties if isinstance(party.found.fact, Named)]
        # A name that stands alone may be one of those who were counted before.
        self._casting = {one.parsed for one in named if one.who.kind != "name" or len(one.found.fact.whos) > 1}
        self._casting |= {found.parsed for found in discourse.find(Named)[:1]}

    def introduces(self, clause: Clause) -> bool:
        parsed = clause.parsed
        rules_from = min((found.start for found in parsed.find(*self.rules)), default=clause.end)
        is_first = not self._first_mentions.isdisjoint(parsed.chunks[clause.start :])
        return ((parsed in self._casting and clause.start <= rules_from) or is_first) and not parsed.sentence.asks

    def names(self, clause: Clause, in_body: bool) -> bool:
        chunks = clause.chunks
        named = self._cast.named(map(mention_of, chunks))
        if having(chunks, "vessel torch bridge inboat row") or named - self._cast.members(self._cast.keepers):
            return True
        if not (named or having(chunks, "cross carry hold bank back atatime break") or keys_of(chunks) & _OF_THE_WAY):
            gets = keys_of(chunks[:3]) & (HAVE | {"can"}) or chunks[0].key in (
                "a",
                "an",
            )  # "they have a bicycle", "a friend helps"
            return in_body and bool(having(chunks[:2], "Who") and gets)
        return in_body or any(self.narrows(clause, at, False) for at in range(clause.start, clause.end))

    def narrows(self, clause: Clause, at: int, in_rule: bool) -> bool:
        parsed = clause.parsed
        chunk, before, after = parsed.chunks[at], parsed.chunks[clause.start : at], parsed.chunks[at + 1 : at + 2]
        permits = having(clause.chunks, "may") and not having(clause.chunks, "only not must") and not in_rule
        if "back" in chunk:
            return not (permits or _only_goes_back(clause, at, in_rule))
        if len(chunk.words) == 1 and (lemma := next(iter(chunk.lemmas & _NARROWING.keys()), None)):
            return keys_of(after).isdisjoint(_NARROWING[lemma]) and "what" not in keys_of(before[-1:])
        if who := mention_of(chunk):
            return who.noun != "thing" and bool(who.modifiers & {"same", "different"})
        if "bridge" in chunk:  # There is one means of crossing.
            return bool(self._vessel and "there" in keys_of(before))
        if "vessel torch" in chunk:
            return chunk.words[-1].entry.can_be("S") and "carry" not in chunk
        if "bank cross" in chunk and keys_of([chunk]) & _FAR and "on" in keys_of([*before[-2:], chunk]):
            is_there = having(before, "Who vessel torch") and keys_of(before) & _STAYING
            return bool(is_there and not having(clause.chunks, "must may when if") and not clause.states(Danger))
        if "respectively" in chunk:
            return not parsed.find(Measured)
        if in_rule:
            return _qualifies(clause, at)
        if permits or self.introduces(clause) or parsed.sentence.asks or parsed.find(Remark):
            return False
        whos = [who for who in map(mention_of, clause.chunks) if who]
        if chunk.key in ("pace", "speed", "where"):
            return "of" in keys_of(after) or (chunk.key == "where" and bool(having(before, "must")))
        if "only" in chunk:
            return bool(having(before, "may carry") and not having(after, "vessel torch"))
        if having(clause.chunks, "torch"):
            return False
        a_load = any(who.noun in CARGO - {"everything"} and not who.definite and not who.whole for who in whos)
        needs = "must" in chunk or "need" in chunk.lemmas or "atatime" in chunk
        is_safe_aboard = chunk.key == "safe" and having(clause.chunks, "inboat")
        return bool((whos and chunk.key in _QUANTIFYING) or (a_load and needs) or is_safe_aboard)

    def knows(self, clause: Clause, at: int, in_rule: bool) -> bool:
        parsed = clause.parsed
        chunk, word = parsed.chunks[at], parsed.chunks[at].words[-1]
        if who := mention_of(chunk):
            is_said_of = who.article and keys_of(parsed.chunks[at - 1 : at]) & BE  # "the wolf is a vegetarian"
            is_everybody = who.plural and (who.definite or who.whole) and who.noun not in KINDS and is_person(who.noun)
            return (
                not who.specific or who.kind == "name" or is_everybody or bool(self._cast.group(who) and not is_said_of)
            )
        if _PLAIN in chunk or NO_TRICKS in parsed.facts or "describes" in chunk or chunk in self._deadlines:
            return True
        if "count" in chunk.lemmas and not in_rule:  # "each trip counts as a move", "those aboard count as on the bank"
            return bool(having(parsed.chunks[clause.start : at], "cross atatime inboat")) and not parsed.has("only")
        if (asked_in(parsed.sentence) and chunk.lemmas & UNITS.keys()) or "including" in chunk:
            return True
        if word.entry.classes & {"place", "building", "town"} and not word.entry.can_be("AR") and word.key != "island":
            return not in_rule
        if not (in_rule or parsed.find(Remark) or parsed.sentence.asks):
            of_a_place = having(clause.chunks, "bank bridge scene inboat")
            return (
                bool(of_a_place)
                if chunk.key == "same"
                else self._any_bans and "loss leave alone" in chunk and not of_a_place
            )
        is_state = parsed.chunks[at - 1].key in BE and having(parsed.chunks[at + 1 : at + 2], "and")
        return bool(chunk.senses.keys() - {"deed"} or (is_state and clause.states(Unescorted, OneWay)))

    def strays(self, parsed: ParsedSentence) -> Sequence[Chunk]:
        dangerous = bool(self._bans.of[parsed] or parsed.find(Danger))
        return [chunk for chunk in parsed.strays if not is_redundant(chunk, parsed, dangerous, self._any_bans)]


def _only_goes_back(clause: Clause, at: int, in_rule: bool) -> bool:
    """As in "on their way back to camp", and "somebody must bring the torch back"."""
    chunks = clause.parsed.chunks
    if keys_of(chunks[at + 1 : at + 2]) & {"to", "from", "home"} and not having(chunks[at + 1 : at + 5], "bank start"):
        return not clause.states(Load, Measured, Danger)
    by_all = any((who := mention_of(chunk)) and (who.whole or who.noun.startswith("every")) for chunk in clause.chunks)
    with_it = having(chunks[max(0, at - 3) : at], "vessel torch") or keys_of(chunks[at + 1 : at + 2]) & {"with", "the"}
    is_fetched = with_it and having(clause.chunks, "vessel torch") and chunks[at].key not in ("returned", "way", "the")
    return bool(is_fetched) and not by_all and not clause.states(Load)


def _qualifies(clause: Clause, at: int) -> bool:
    """Whether a word of the scene qualifies a rule: "at night", "on the way out", "at the pace of the leader"."""
    chunks = clause.parsed.chunks
    key, before, after = chunks[at].key, keys_of(chunks[at - 1 : at]), keys_of(chunks[at + 1 : at + 2])
    if key in _HOURS:
        return bool(before & {"at", "by", "for"} and clause.parsed.find(Danger))
    if key == "way":
        return bool(after & {"out", "there", "over"}) and clause.states(Load, Measured)
    return key in ("pace", "speed") and "of" in after and PACE not in clause.parsed.facts
