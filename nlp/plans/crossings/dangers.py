"""From what each sentence says of danger to bans on company."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nlp.plans.account import Account, listed
from nlp.plans.crossings.cast import Cast
from nlp.plans.crossings.facts import Conflict, Excess, Load, Rowing, Watch, Whos
from nlp.plans.crossings.mentions import Who
from nlp.plans.facts import Found, Parsed
from solver.plans.crossing import Apart, Ban, Group, Jealousy, Outnumber

_PRONOUNS = ("it", "they", "self")


class _Unclear(Exception):
    """Says why a fact makes no ban."""


class Dangers:
    """`bans` holds the bans of each sentence."""

    def __init__(self, account: Account, cast: Cast) -> None:
        self._account, self._cast = account, cast
        self._everybody = cast.members(cast.parties)
        self._keepers = cast.members(cast.keepers)
        self.bans: dict[Parsed, list[Ban]] = {parsed: [] for parsed in account.sentences}
        self._rivals: set[frozenset[Group]] = set()
        for kind, read in ((Excess, self._outnumbering), (Conflict, self._conflict)):
            for parsed in account.sentences:
                for found in parsed.found:
                    if isinstance(found.fact, kind):
                        try:
                            self.bans[parsed] += [_placed(ban, parsed) for ban in read(parsed, found)]
                        except _Unclear as why:
                            parsed.refuse_fact(found, str(why))
        self._assume_jealousy()

    def all(self) -> tuple[Ban, ...]:
        """A harm that is only told, as in "the fox eats hens", yields to a rule about the same two."""
        bans = [ban for bans in self.bans.values() for ban in bans]
        if any(parsed.has("applies") and parsed.has("inboat") for parsed in self._account.sentences):
            bans = [replace(ban, aboard=True) for ban in bans]
        return tuple(dict.fromkeys(bans))

    def _side(self, whos: Whos) -> Group:
        members: set[int] = set()
        for who in whos:
            if not (group := self._cast.group(who)):
                raise _Unclear(f'"{who.label}" is not among those who must cross')
            some = who.count is not None and who.count != len(group) and not (who.count == 1 and not who.part)
            one_of_many = who.specific and who.definite and not who.plural and not who.owned and who.modifiers and len(group) > 1
            if some or one_of_many:
                raise _Unclear(f'it is not clear which of them "{who.label}" means')
            members |= group
        return frozenset(members)

    def _outnumbering(self, parsed: Parsed, found: Found) -> Iterator[Ban]:
        fact = found.fact
        assert isinstance(fact, Excess)
        sides = [None if not whos or whos[0].kind in _PRONOUNS else self._side(whos) for whos in (fact.many, fact.few)]
        many, few = sides
        harms = [f.pairs[0] for f in parsed.facts if isinstance(f, Conflict) and f.stance == "harm"]
        if many is None and few is None and harms:
            many, few = (None if whos[0].kind in _PRONOUNS else self._side(whos) for whos in harms[0])
            if not fact.many or "by" in parsed.sentence.keys[found.start :]:
                raise _Unclear("it is not clear who outnumbers whom")
        rest = self._everybody - self._keepers - (many or few or frozenset())
        if (many is None or few is None) and sum(bool(self._cast.members([p]) & rest) for p in self._cast.parties) != 1:
            raise _Unclear("it is not clear who outnumbers whom")
        many, few = many or rest, few or rest
        or_equal = fact.or_equal
        if fact.stance == "stated" and not parsed.has("harm loss fight"):
            if not parsed.has("must") and not any(key in ("always", "ensure", "sure", "keep") for key in parsed.sentence.keys):
                raise _Unclear("it does not say whether that is wanted or forbidden")
            many, few, or_equal = few, many, not or_equal
        elif fact.stance == "stated" and (parsed.has("must") or or_equal):
            many, few, or_equal = few, many, not or_equal
        if many & few:
            raise _Unclear("the two sides are the same travellers")
        self._rivals.add(frozenset((many, few)))
        watch = _watch(parsed, found, absent=True)
        named = self._side(watch.whos) - many - few if watch and watch.whos else frozenset()
        yield Outnumber(many, few, named or self._default_keepers(parsed), or_equal)

    def _default_keepers(self, parsed: Parsed) -> Group:
        if self._keepers and not parsed.has("alone leave"):
            self._account.assume(f"No harm is done while {self._names(self._keepers, 'or')} is there.", parsed)
        return self._keepers

    def _conflict(self, parsed: Parsed, found: Found) -> Iterator[Ban]:
        fact = found.fact
        assert isinstance(fact, Conflict)
        watch = _watch(parsed, found, absent=fact.stance != "denied")
        if fact.stance == "denied" and not watch and not _forbids(parsed, found):
            watch = _watch(parsed, found, absent=True)
            if watch:
                raise _Unclear("it does not say what is forbidden")
            parsed.means("these do each other no harm")
            return
        if fact.stance == "supposed" and not parsed.has("harm fight loss") and not _has_consequence(parsed):
            raise _Unclear("it does not say what would happen")
        for first, second in fact.pairs:
            if any(who.kind in ("it", "they") for who in (*first, *second)) or (second[0].kind == "self" and fact.stance == "harm"):
                self._check_echo(parsed, (*first, *second))
            elif ban := self._ban(parsed, found, first, second, watch):
                yield ban

    def _check_echo(self, parsed: Parsed, whos: Whos) -> None:
        """ "... or it will eat her" only repeats a pair that the sentence gives in full."""
        full = [
            self._side([who for side in pair for who in side])  # type: ignore[arg-type]
            for fact in parsed.facts
            if isinstance(fact, Conflict) and fact.stance != "harm"
            for pair in fact.pairs
            if all(who.kind not in _PRONOUNS for side in pair for who in side)
        ]
        full += [ban.hunters | ban.prey for bans in self.bans.values() for ban in bans if isinstance(ban, Outnumber)]
        told = self._side(tuple(who for who in whos if who.kind not in _PRONOUNS))
        if not any(told <= pair for pair in full) and (told or not any(self.bans.values())):
            raise _Unclear("it is not clear whom the pronoun stands for")

    def _ban(self, parsed: Parsed, found: Found, ones: Whos, others: Whos, watch: Watch | None) -> Ban | None:
        first, second = self._side(ones), self._side(others)
        if frozenset((first, second)) in self._rivals:
            return None  # It tells what comes of being outnumbered.
        if jealousy := self._jealousy(ones, others, watch):
            return jealousy
        guards = self._side(watch.whos) if watch and watch.whos and watch.whos[0].kind not in ("it", "they") else None
        if watch and watch.whos and watch.whos[0].general:
            guards = None if self._keepers else self._everybody - first - second
        if any(who.general for who in ones):
            first -= second | (guards or self._keepers)
        if any(who.general for who in others):
            second -= first | (guards or self._keepers)
        if guards is None:
            guards = self._unspoken_guards(parsed, first | second, bool(watch))
        if not first or not second or (first | second) & guards or any(who.kind == "self" for who in (*ones, *others)):
            raise _Unclear("it is not clear who must be kept from whom")
        return Apart(first, second, guards)

    def _unspoken_guards(self, parsed: Parsed, pair: Group, watched: bool) -> Group:
        if _where(parsed) == (False, True) and not parsed.has("alone"):
            return frozenset()
        if self._keepers:
            return self._default_keepers(parsed)
        if parsed.has("alone") or watched:
            people = self._cast.members([party for party in self._cast.parties if party.is_person])
            guards = (self._everybody if pair & people else people or self._everybody) - pair
            self._account.assume(f'Two are not "alone" while {self._names(guards, "or")} is with them.', parsed)
            return guards
        if any(isinstance(fact, Conflict) and fact.stance == "harm" for fact in parsed.facts):
            raise _Unclear("it does not say when this happens")
        return frozenset()

    def _jealousy(self, ones: Whos, others: Whos, watch: Watch | None) -> Jealousy | None:
        """One of a kind may not be with those of another, except her own."""
        guard = watch.whos[0] if watch and watch.whos else None
        for wards, partners in ((ones, others), (others, ones)):
            kept, keeping = sorted(self._side(wards)), sorted(self._side(partners))
            own_guard = guard is not None and guard.owned and self._cast.group(guard) == frozenset(keeping)
            unspoken = guard is None or guard.kind == "self"
            if len(kept) == len(keeping) > 1 and kept != keeping and (own_guard or (unspoken and partners[0].other)):
                return Jealousy(tuple(zip(kept, keeping, strict=True)))
        if any(who.other for who in (*ones, *others) if who.specific) or (guard and guard.owned and len(self._cast.group(guard)) > 1):
            raise _Unclear("it is not clear who belongs to whom")
        return None

    def _assume_jealousy(self) -> None:
        wives, husbands = (sorted(self._cast.group(Who(noun, noun))) for noun in ("wife", "husband"))
        jealous = [parsed for parsed in self._account.sentences if "jealous" in parsed.sentence.keys]
        if jealous and not any(self.bans.values()) and len(wives) == len(husbands) > 1:
            self.bans[jealous[0]].append(Jealousy(tuple(zip(wives, husbands, strict=True))))
            self._account.assume('"Jealous" means that no wife is with another man without her husband.', jealous[0])

    def _names(self, group: Group, conjunction: str) -> str:
        names = self._cast.names()
        return listed([names[index] for index in sorted(group)], conjunction)

    def in_words(self, ban: Ban) -> str:
        guards: Group = frozenset()
        match ban:
            case Apart(first, second, guards):
                said = f"never {self._names(first, 'or')} with {self._names(second, 'or')}"
            case Outnumber(hunters, prey, guards, ties_lose):
                many = "as many" if ties_lose else "more"
                said = f"never {many} of {self._names(hunters, 'and')} {'as' if ties_lose else 'than'} of {self._names(prey, 'and')}, if any of the latter are there"
            case Jealousy(couples):
                wards, partners = (self._names(frozenset(side), "or") for side in zip(*couples, strict=True))
                said = f"never {wards} with {partners} unless the one of the same number is there"
        place = "" if ban.on_banks and ban.aboard else "on a bank, " if ban.on_banks else "aboard, "
        return place + said + (f" unless {self._names(guards, 'or')} is there" if guards else "")


def _watch(parsed: Parsed, found: Found, absent: bool) -> Watch | None:
    """The condition on a danger. A sentence puts its conditions all before their dangers, or all after."""
    watches = [other for other in parsed.found if isinstance(other.fact, Watch) and other.fact.absent == absent]
    if not watches:
        return None
    first_danger = next(other for other in parsed.found if isinstance(other.fact, Conflict | Excess))
    before = [other for other in watches if other.start < found.start][::-1]
    after = [other for other in watches if other.start > found.start]
    nearest = before or after if watches[0].start < first_danger.start else after
    return nearest[0].fact if nearest and isinstance(nearest[0].fact, Watch) else None


def _forbids(parsed: Parsed, found: Found) -> bool:
    """ "Must not eat" and "so that it does not eat" forbid; "does not eat" reassures."""
    keys = [word.key for step in parsed.steps[: found.end] for word in step.words]
    return any(key in ("must", "should", "may", "so", "ensure", "sure", "let", "allow", "allowed", "such", "without") for key in keys)


def _has_consequence(parsed: Parsed) -> bool:
    return any(isinstance(fact, Conflict) and fact.stance in ("banned", "related") for fact in parsed.facts)


def _where(parsed: Parsed) -> tuple[bool, bool]:
    """Whether the sentence's dangers are said to be on the banks, and aboard."""
    dangers = [found for found in parsed.found if isinstance(found.fact, Conflict | Excess)]
    others = [found for found in parsed.found if isinstance(found.fact, Load | Rowing)]
    if not dangers:
        return False, False
    start = max((found.end for found in others if found.end <= dangers[0].start), default=0)
    end = min((found.start for found in others if found.start >= dangers[-1].end), default=len(parsed.steps))
    steps = parsed.steps[start:end]
    within = parsed.steps[dangers[0].start : dangers[-1].end + 3]
    texts = [word for step in steps if step.is_any("with together") for word in step.words]
    travelling = any(step.key in ("cross", "walk", "go", "travel", "ride", "row", "sail", "carry", "take", "taken", "carried") for step in within)
    aboard = any("inboat" in step for step in steps) or _any_vessel(texts) or (travelling and not any(step.is_any("leave alone") for step in steps))
    of_the_load = start > 0 and all(step.is_any("comma but and bracket") for step in parsed.steps[start : dangers[0].start])
    aboard |= of_the_load and "not" in parsed.steps[dangers[0].start] and not any(s.is_any("leave alone") for s in steps)
    banks = any("bank" in step for step in steps) or any(word.key in ("bank", "side", "shore") for word in texts)
    return banks or (aboard and any(step.key in ("including", "even", "also", "anywhere") for step in steps)), aboard


def _any_vessel(words: Sequence[object]) -> bool:
    return any(getattr(word, "key", "") in ("boat", "raft", "canoe") for word in words)


def _placed(ban: Ban, parsed: Parsed) -> Ban:
    on_banks, aboard = _where(parsed)
    return replace(ban, on_banks=on_banks, aboard=aboard) if on_banks or aboard else ban
