"""Make sure that no sentence of a crossing says more than was taken from it."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import Chunk, having, keys_of
from cluework.nlp.plans.coverage import Domain, refuse_unread
from cluework.nlp.plans.crossings.cast import Cast, head_count
from cluework.nlp.plans.crossings.conflicts import Conflict
from cluework.nlp.plans.crossings.dangers import Danger, Guard
from cluework.nlp.plans.crossings.loads import Load
from cluework.nlp.plans.crossings.measures import PACE, Measured
from cluework.nlp.plans.crossings.mention import Mention, mention_of
from cluework.nlp.plans.crossings.outnumbering import Excess
from cluework.nlp.plans.crossings.rowing import NO_TRICKS
from cluework.nlp.plans.crossings.scene import Named
from cluework.nlp.plans.sentences import Found, ParsedSentence
from cluework.solver.plans.crossing import Ban, Group

_DOMAIN = Domain(
    topic="vessel torch bridge bank inboat cross hold carry row may must leave alone together with harm fight Measure",
    aim="cross",
    effects="",
    stakes=frozenset(),
    plain="Who vessel torch bridge bank inboat cross hold carry row scene atatime present each let",
    stock=vocabulary(
        "forth see tiny little narrow old rickety intact unharmed alive sound left right far near east west north south"
        " different own various escape start begin arrive end share pass hand dark crossing"
    ),
)
_AT_ONE = vocabulary("same once together")  # "not all are the same", "cannot all go at once"
_OF_THE_CROSSING = "vessel torch bridge bank inboat cross row may must leave alone together with only"


def check_coverage(parsed: ParsedSentence, cast: Cast, bans: Sequence[Ban], any_bans: bool, in_body: bool) -> None:
    """`bans` are the sentence's own."""
    dangerous = bool(bans) or bool(parsed.find(Danger))
    strays = [chunk for chunk in parsed.strays if not _is_redundant(chunk, parsed, dangerous, any_bans)]
    for found in parsed.found:
        if isinstance(found.fact, Named):
            for who in found.fact.whos:
                _check_mention(who, found, cast)
        elif isinstance(found.fact, Guard) and not _is_accounted_for(found.fact, parsed, cast, dangerous, any_bans):
            found.refuse("it is a condition on no rule")
    for chunk in parsed.chunks:
        if (who_else := mention_of(chunk)) and who_else.specific and not cast.group(who_else):
            chunk.senses = {}
    refuse_unread(parsed, strays, _clauses_read(parsed, cast, dangerous), in_body, _DOMAIN)
    _check_singled_out(parsed, cast, bans)


def _clauses_read(parsed: ParsedSentence, cast: Cast, dangerous: bool) -> set[int]:
    if NO_TRICKS in parsed.facts:
        return set(parsed.clauses)
    starts = [found.start for found in parsed.found if not isinstance(found.fact, Named)]
    starts += [party.found.start for party in cast.parties if party.parsed is parsed]
    starts += [at for at, chunk in enumerate(parsed.chunks) if dangerous and "harm loss alone" in chunk]
    return {parsed.clauses[at] for at in starts}


def _is_accounted_for(guard: Guard, parsed: ParsedSentence, cast: Cast, dangerous: bool, any_bans: bool) -> bool:
    """Whether the condition belongs to a danger, or only says that the keeper keeps the peace."""
    of_keeper = _groups(cast, guard.whos) <= cast.members(cast.keepers)
    if not dangerous:
        return any_bans and of_keeper and (bool(cast.keepers) or not guard.absent)
    denied = any(found.fact.stance == "denied" for found in parsed.find(Conflict))
    return guard.absent or denied or bool(parsed.find(Excess)) or (of_keeper and parsed.has("not"))


def _groups(cast: Cast, whos: Iterable[Mention]) -> Group:
    return frozenset(index for who in whos if who.specific for index in cast.group(who))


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
    if any(_groups(cast, whos) >= everyone for _, whos in lists) or (loosely and _groups(cast, mentioned) >= everyone):
        return
    settled = cast.members([*cast.keepers, *(party for party in cast.parties if party.parsed is parsed)])
    has_figures = (parsed.find(Measured, Load) or PACE in parsed.facts) and not parsed.has("must only")
    may_rule = bool(bans) or (parsed.has(_OF_THE_CROSSING) and not has_figures)
    for clause in by_clause.values():
        others = [who for who in clause if cast.group(who) - settled]
        if not others or any(_groups(cast, others) - settled <= ban.involved for ban in bans):
            continue
        if may_rule or len({cast.group(who) for who in others}) > 1:
            label = others[0].label
            parsed.refuse(f'What this says of "{label}" was not understood, and may be a rule.', label)


def _is_redundant(chunk: Chunk, parsed: ParsedSentence, dangerous: bool, any_bans: bool) -> bool:
    """Whether a stray only repeats a rule. It is `dangerous` if its own sentence states a danger."""
    at = parsed.chunks.index(chunk)
    before, after = parsed.chunks[max(0, at - 3) : at], parsed.chunks[at + 1 : at + 5]
    previous = before[-1].key if before else ""
    names_nobody = not any((who := mention_of(other)) and who.specific for other in parsed.chunks)
    about_danger = dangerous or (any_bans and names_nobody)
    outnumbering = bool(parsed.find(Excess))
    if chunk.key == "otherwise":
        return about_danger or parsed.has("break")
    if "harm fight" in chunk:
        of_the_bridge = names_nobody and parsed.has("bridge") and parsed.has("Measure")
        of_the_bans = about_danger or (any_bans and parsed.sentence.asks)
        return of_the_bridge or (of_the_bans and not _has_stranger(parsed, at))
    if "if" in chunk:
        asks = parsed.sentence.asks or previous in ("see", "determine", "decide", "out", "say")
        left = about_danger and bool(having(after, "alone leave together"))
        return asks or left or outnumbering or PACE in parsed.facts
    if "empty" in chunk:
        return bool(having(before, "not")) or not (parsed.has("vessel inboat") or "it" in parsed.sentence.keys)
    if "trick" in chunk:
        return previous in ("the", "a", "no") or (NO_TRICKS in parsed.facts and not parsed.has("but"))
    if chunk.key == "last":
        return parsed.has("torch") and parsed.has("Measure")
    if outnumbering and ("none" in chunk or (chunk.key in ("no", "unless") and _is_proviso([*before, chunk, *after]))):
        return True
    if "not" in chunk:
        no_more = [other.key for other in (chunk, *after) if other.words[0].wordlike] == ["no", "more"]
        leads_up = about_danger and not dangerous and parsed.has("alone") and not parsed.has("vessel inboat cross")
        keys = keys_of(parsed.clause_at(at))
        truism = (chunk.key == "avoid" and parsed.has("torch")) or ("all" in keys and bool(keys & _AT_ONE))
        return no_more or (names_nobody and truism) or leads_up  # "Some of them cannot be left alone."
    return False


def _has_stranger(parsed: ParsedSentence, at: int) -> bool:
    """Whether the clause has "the" before something that is not known as a traveller."""
    return any(
        chunk.text.lower() == "the" and "Who vessel bank scene bridge cross together" not in after
        for chunk, after in pairwise(parsed.clause_at(at))
    )


def _is_proviso(chunks: list[Chunk]) -> bool:
    """As in "unless there are no monks on that bank"."""
    keys = keys_of(chunks)
    return bool(keys & {"there", "has"} and keys & {"no", "none"})
