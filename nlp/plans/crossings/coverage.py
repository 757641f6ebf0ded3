"""What a clause of a crossing may say without being a rule."""

from collections.abc import Sequence, Set
from itertools import takewhile

from cluework.nlp.english.closed_class import BE, HAVE, POSSESSIVES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.plans.chunks import Chunk, having, keys_of
from cluework.nlp.plans.coverage import Clause
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.dangers import Bans, Danger, Guard
from cluework.nlp.plans.crossings.loads import Fewest, Load
from cluework.nlp.plans.crossings.measures import Limit, Measured, Pace, is_limit
from cluework.nlp.plans.crossings.mention import KINDS, Mention, is_person, mention_of
from cluework.nlp.plans.crossings.narrowing import is_permission, makes_a_rule, narrows_anywhere, qualifies_a_rule
from cluework.nlp.plans.crossings.rowing import NO_TRICKS, Rowing
from cluework.nlp.plans.crossings.scene import WATERS, Named
from cluework.nlp.plans.crossings.strays import is_redundant
from cluework.nlp.plans.crossings.trips import OneWay, Unescorted
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.questions import asked_in
from cluework.nlp.plans.sentences import ParsedSentence, Remark

_PLAIN = "vessel torch bridge bank inboat cross hold carry row scene atatime present each let only weigh back"
_PLAIN += " jealous including describes"
_STOCK = vocabulary(
    "forth see tiny narrow old rickety intact unharmed alive sound left far near east west north south different"
    " various escape start begin arrive end share pass dark crossing weak wooden rotten shaky fragile flimsy big"
    " large wide deep strong limited enough sturdy dangerous hungry vicious fierce greedy piece travel traveller"
    " traveler stand opposite destination unsafe individual constant vary slow young pitch shine steer run"
    " properly pair condition constraint restriction present outcome happen lone along same accompany hurry"
    " configuration house state secure stable"
)
_OF_THE_WAY = frozenset(f"{WATERS}|crossing|crossings".split("|"))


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
            # "They have a bicycle." "A friend will help."
            gains = keys_of(chunks[:3]) & (HAVE | {"can"}) or chunks[0].key in ("a", "an")
            return in_body and bool(having(chunks[:2], "Who") and gains)
        return in_body or any(self.narrows(clause, at, False) for at in range(clause.start, clause.end))

    def narrows(self, clause: Clause, at: int, in_rule: bool) -> bool:
        parsed, (chunk, before, _) = clause.parsed, clause.around(at)
        if "bridge" in chunk:  # "There is also a bridge."
            return bool(self._vessel and "there" in keys_of(before))
        if narrows_anywhere(clause, at, in_rule):
            return True
        is_free = is_permission(clause) or self.introduces(clause) or parsed.sentence.asks or parsed.find(Remark)
        if in_rule or is_free:
            return in_rule and qualifies_a_rule(clause, at)
        return qualifies_a_rule(clause, at) or makes_a_rule(clause, at)

    def knows(self, clause: Clause, at: int, in_rule: bool) -> bool:
        parsed, (chunk, before, after) = clause.parsed, clause.around(at)
        if who := mention_of(chunk):
            is_said_of = who.article and keys_of(before[-1:]) & BE  # "the wolf is a vegetarian"
            return _is_nobody_new(who) or bool(self._cast.group(who) and not is_said_of)
        if _PLAIN in chunk or NO_TRICKS in parsed.facts or chunk in self._deadlines:
            return True
        if "count" in chunk.lemmas and not in_rule:  # "each trip counts as a move", "those aboard count as on the bank"
            return bool(having(before, "cross atatime inboat")) and not parsed.has("only")
        if _is_scenery(chunk) or (chunk.key in POSSESSIVES and "'s" in keys_of(after)):
            return not in_rule
        if in_rule or parsed.find(Remark) or asked_in(parsed.sentence):
            is_reason = keys_of(before[-1:]) & BE and having(after, "and") and clause.states(Unescorted, OneWay)
            return bool(chunk.senses.keys() - {"deed"} or is_reason or (not in_rule and chunk.lemmas & UNITS.keys()))
        of_a_place = bool(having(clause.chunks, "bank bridge scene inboat"))
        return of_a_place if chunk.key == "same" else self._any_bans and "loss leave alone" in chunk and not of_a_place

    def strays(self, parsed: ParsedSentence) -> Sequence[Chunk]:
        dangerous = bool(self._bans.of[parsed] or parsed.find(Danger))
        return [chunk for chunk in parsed.strays if not is_redundant(chunk, parsed, dangerous, self._any_bans)]


def _is_nobody_new(who: Mention) -> bool:
    """A pronoun, a name, or a word for the whole party, such as "the campers"."""
    is_everybody = who.plural and (who.definite or who.whole) and who.noun not in KINDS and is_person(who.noun)
    return not who.specific or who.kind == "name" or is_everybody


def _is_scenery(chunk: Chunk) -> bool:
    word = chunk.words[-1]
    is_a_place = not word.entry.classes.isdisjoint(("place", "building", "town"))
    return is_a_place and not word.entry.can_be("AR") and word.key != "island"
