"""What a clause of a crossing may say, and whom it may count or single out, without being a rule."""

from collections.abc import Mapping, Sequence, Set
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import BE, NEGATIVE_QUANTIFIERS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.plans.chunks import Chunk, having, keys_of
from cluework.nlp.plans.coverage import ALLOWS, ASKS, RULES, TELLS, Clause
from cluework.nlp.plans.crossings.cast import Cast, head_count
from cluework.nlp.plans.crossings.conflicts import Conflict
from cluework.nlp.plans.crossings.dangers import Bans, Danger, Guard
from cluework.nlp.plans.crossings.loads import Fewest, Load
from cluework.nlp.plans.crossings.measures import PACE, Limit, Measured, Pace, is_limit
from cluework.nlp.plans.crossings.mention import CARGO, KINDS, Mention, is_person, mention_of
from cluework.nlp.plans.crossings.outnumbering import Excess
from cluework.nlp.plans.crossings.rowing import NO_TRICKS, Rowing
from cluework.nlp.plans.crossings.scene import WATERS, Named
from cluework.nlp.plans.crossings.trips import OneWay, Unescorted
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import Found, ParsedSentence, Remark
from cluework.solver.plans.crossing import Ban

_OF_PACE = vocabulary(
    "speed pace rate time amount different various individual constant vary slow each together weight"
)
_COMMONPLACES: Mapping[str, Set[str]] = {
    "": frozenset(WATERS.split("|")).union(
        vocabulary(
            "vessel bridge bank inboat cross carry row jealous which water intact unharmed alive sound tiny small"
            " little narrow rickety wooden rotten shaky flimsy big large wide deep strong enough dangerous hungry"
            " fierce safety see condition constraint restriction happen destination configuration"
        )
    ),
    TELLS: vocabulary(
        "night morning midnight dark pitch day sunny lovely home market start begin stand arrive escape left near far"
    ),
    RULES: vocabulary(
        "hold atatime present absent weigh let leave alone together with loss unless lasts break or by for"
        " besides including than use too weight total properly short young company share traveller traveler"
    ),
    ASKS: vocabulary("let loss leave alone together with") | frozenset(UNITS),
    ALLOWS: vocabulary("back Who"),
    "torch": vocabulary(
        "torch back forth atatime hold each every always only lasts dark night when time crossing trip may share after"
    ),
    **dict.fromkeys(("slower", "speed", "pace", "rate", "Measure"), _OF_PACE),
    **dict.fromkeys(("start", "stand"), vocabulary("together")),
    **dict.fromkeys(("safely", "intact"), vocabulary("each leave")),
}
_FAR = vocabulary("other far opposite")
_OF_THE_CROSSING = "vessel torch bridge bank inboat cross carry row may must leave alone together with only"


class CrossingDomain:
    topic = "vessel torch bridge bank inboat cross hold carry row may must leave alone harm Measure scene back"
    commonplaces = _COMMONPLACES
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

    def narrows(self, clause: Clause, at: int, cues: Set[str]) -> bool:
        chunk, before, after = clause.around(at)
        if "atatime" in chunk:  # "Can it be done in one trip?"
            return clause.parsed.sentence.asks and TELLS in cues
        if "bank" in chunk and keys_of(before[-2:]) == {"from", "either"}:
            return True
        if "only" in chunk and (some := mention_of(after[0]) if after else None):  # "must take only the fox"
            return some.specific and some.definite and bool(having(before, "carry"))
        if "bridge" in chunk:  # "There is also a bridge."
            return bool(self._vessel and "there" in keys_of(before))
        if "back" in chunk:  # but not "on their way back to camp", or "somebody must bring the torch back"
            goes_home = keys_of(after[:1]) & {"to", "from", "home"} and not having(after, "bank") and TELLS in cues
            return not (goes_home or ALLOWS in cues or (having(clause.chunks, "torch") and not clause.states(Load)))
        if who := mention_of(chunk):
            is_of_all = who.noun.startswith("every") and having(clause.chunks, "torch") and "not" not in cues
            return bool(who.modifiers & {"same", "different"} and who.noun != "thing") or bool(is_of_all)
        if "vessel torch" in chunk:  # There is only one.
            return chunk.words[-1].entry.can_be("S") and "carry" not in chunk
        if "bank cross" in chunk and keys_of([chunk]) & _FAR and "on" in keys_of([*before[-2:], chunk]):
            starts_there = having(before, "Who vessel torch") or "which" in keys_of(before)
            starts_there = starts_there and not having(clause.chunks, "must may when if")
            return bool(starts_there) and not clause.states(Danger)
        return chunk.key in ("pace", "speed") and keys_of(after[:1]) == {"of"} and PACE not in clause.parsed.facts

    def knows(self, clause: Clause, at: int, cues: Set[str]) -> bool:
        chunk, before, _ = clause.around(at)
        if not (who := mention_of(chunk)):
            return NO_TRICKS in clause.parsed.facts or chunk in self._deadlines or self._is_idle(clause, chunk)
        is_some_load = who.noun in CARGO - {"everything"} and not (who.definite or who.whole)
        if is_some_load and TELLS in cues and ASKS not in cues:
            return False  # "She takes something with her."
        is_everybody = who.plural and (who.definite or who.whole) and who.noun not in KINDS and is_person(who.noun)
        is_said_of = who.article and keys_of(before[-1:]) & BE  # "the wolf is a vegetarian"
        return not who.specific or who.kind == "name" or is_everybody or bool(self._cast.group(who) and not is_said_of)

    def _is_idle(self, clause: Clause, chunk: Chunk) -> bool:
        """A word of the grammar beside a remark, as in "so that nothing is left to be eaten"."""
        return bool(clause.parsed.find(Remark) and chunk.senses.keys() - {"deed", "scene"})

    def strays(self, parsed: ParsedSentence) -> Sequence[Chunk]:
        return [chunk for chunk in parsed.strays if not self._repeats_a_rule(chunk, parsed)]

    def _repeats_a_rule(self, chunk: Chunk, parsed: ParsedSentence) -> bool:
        at = parsed.chunks.index(chunk)
        before, after = parsed.chunks[max(0, at - 3) : at], parsed.chunks[at + 1 : at + 5]
        names_nobody = not any((who := mention_of(other)) and who.specific for other in parsed.chunks)
        dangerous = bool(self._bans.of[parsed] or parsed.find(Danger))
        of_danger = dangerous or (self._any_bans and names_nobody)
        if chunk.key == "below":  # "the rules below"
            return not parsed.has("Measure Number") and not parsed.find(Excess)
        if chunk.key == "otherwise":
            return of_danger or parsed.has("break")
        if "harm fight" in chunk:
            flee = not parsed.has("if when alone") and keys_of(after[:1]) == {"by"} and not having(after[1:2], "Who")
            of_the_bans = of_danger or (self._any_bans and parsed.sentence.asks)
            of_the_bridge = names_nobody and parsed.has("bridge") and parsed.has("Measure")
            return flee or of_the_bridge or (of_the_bans and not _has_stranger(parsed.clause_at(at)))
        if "if" in chunk:
            is_left = of_danger and bool(having(after, "alone leave together"))
            return parsed.sentence.asks or is_left or bool(parsed.find(Excess)) or PACE in parsed.facts
        if "trick" in chunk:
            is_ruled_out = NO_TRICKS in parsed.facts and not parsed.has("but")
            return is_ruled_out or bool(keys_of(before[-1:]) & {"the", "a", "no"})
        if "not" in chunk and chunk.key not in NEGATIVE_QUANTIFIERS:  # "Some of them cannot be left alone."
            return of_danger and not dangerous and parsed.has("alone") and not parsed.has("vessel inboat cross")
        return "none" in chunk and bool(parsed.find(Excess))


def _has_stranger(clause: Sequence[Chunk]) -> bool:
    """Whether it has "the" before something that is not known as a traveller."""
    known = "Who vessel bank scene bridge cross together"
    return any(chunk.text.lower() == "the" and known not in after for chunk, after in pairwise(clause))


def check_mentions(parsed: ParsedSentence, cast: Cast, bans: Bans) -> None:
    for found in parsed.find(Named):
        for who in found.fact.whos:
            _check_mention(who, found, cast)
    for guard in parsed.find(Guard):
        if not _is_accounted_for(guard.fact, parsed, cast, bans):
            guard.refuse("it is a condition on no rule")
    _check_singled_out(parsed, cast, bans.of[parsed])


def _is_accounted_for(guard: Guard, parsed: ParsedSentence, cast: Cast, bans: Bans) -> bool:
    """Whether the condition belongs to a danger, or only says that the keeper keeps the peace."""
    of_keeper = cast.named(guard.whos) <= cast.members(cast.keepers)
    if not (bans.of[parsed] or parsed.find(Danger)):
        return bool(bans.all()) and of_keeper and (bool(cast.keepers) or not guard.absent)
    denied = any(found.fact.stance == "denied" for found in parsed.find(Conflict))
    return guard.absent or denied or bool(parsed.find(Excess)) or (of_keeper and parsed.has("not"))


def _check_mention(who: Mention, found: Found[Named], cast: Cast) -> None:
    parsed, is_ordinal = found.parsed, any(modifier.isdecimal() for modifier in who.modifiers)
    if is_ordinal and who.article and not any(party.who is who for party in cast.parties):  # "a fourth monk"
        found.refuse("it brings in one more than were counted")
    elif who.modifiers & {"faster", "quicker"} and PACE not in parsed.facts and not parsed.sentence.asks:
        found.refuse("only the pace of the slowest is known as a rule")
    elif who.count is not None and cast.group(who) and who.count not in _fitting_counts(who, found, cast):
        word = next(chunk.text for chunk in found.chunks() if mention_of(chunk) == who)
        parsed.refuse(f'"{word}" was not understood here: it does not match the travellers that were found.', word)


def _fitting_counts(who: Mention, found: Found[Named], cast: Cast) -> set[int | None]:
    if who.part and not who.general:
        return set()
    parsed, size, everybody = found.parsed, len(cast.group(who)), head_count(cast.parties)
    fitting = {size // 2 if who.noun == "couple" else size, *(p.count for p in cast.parties if p.found is found)}
    if PACE in parsed.facts or (who.general and (who.definite or parsed.has("torch together"))):
        fitting.add(2)
    if who.general:
        fitting |= {everybody, everybody - len(cast.keepers), *(party.count for party in cast.parties if not who.noun)}
        if not parsed.has("must inboat") or parsed.has("torch row"):
            fitting.add(1)
    return fitting


def _check_singled_out(parsed: ParsedSentence, cast: Cast, bans: Sequence[Ban]) -> None:
    """Some of the travellers are named, after they were brought in, and nothing was read of them."""
    lists = [(found, found.fact.whos) for found in parsed.find(Named)]
    by_clause: dict[int, list[Mention]] = {}
    for found, whos in lists:
        by_clause.setdefault(parsed.clauses[found.start], []).extend(w for w in whos if w.specific and cast.group(w))
    mentioned = [who for whos in by_clause.values() for who in whos]
    everyone = cast.everybody - cast.members(cast.keepers)
    loosely = parsed.sentence.asks or (all(who.plural for who in mentioned) and not parsed.has("may must only"))
    if parsed.sentence.asks and all(who.plural for who in mentioned) and not parsed.has("if when only must"):
        return
    if any(cast.named(whos) >= everyone for _, whos in lists) or (loosely and cast.named(mentioned) >= everyone):
        return
    settled = cast.members([*cast.keepers, *(party for party in cast.parties if party.parsed is parsed)])
    has_figures = (parsed.find(Measured, Load) or PACE in parsed.facts) and not parsed.has("must only")
    may_rule = bool(bans) or (parsed.has(_OF_THE_CROSSING) and not has_figures)
    for clause in by_clause.values():
        others = [who for who in clause if cast.group(who) - settled]
        if not others or any(cast.named(others) - settled <= ban.involved for ban in bans):
            continue
        if may_rule or len({cast.group(who) for who in others}) > 1:
            label = others[0].label
            parsed.refuse(f'What this says of "{label}" was not understood, and may be a rule.', label)
