"""From what each sentence says of danger to bans on company."""

from collections.abc import Iterator
from dataclasses import replace

from cluework.nlp.plans.account import Account, listed
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.conditions import forbids, is_wanted, one_bank_only, places, watch_on
from cluework.nlp.plans.crossings.facts import Conflict, Excess, Watch
from cluework.nlp.plans.crossings.who import Who, Whos
from cluework.nlp.plans.facts import Found, Parsed
from cluework.solver.plans.crossing import Apart, Ban, Group, Jealousy, Outnumber


class _Unclear(Exception):
    """Says why a fact makes no ban."""


class Dangers:
    """`bans` holds the bans of each sentence."""

    def __init__(self, account: Account, cast: Cast) -> None:
        self._account, self._cast, self._all_names = account, cast, cast.names()
        self._everybody, self._keepers = cast.members(cast.parties), cast.members(cast.keepers)
        self.bans: dict[Parsed, list[Ban]] = {parsed: [] for parsed in account.sentences}
        self._rivals: set[frozenset[Group]] = set()
        # Outnumbering comes first, because a harm between the same two sides only tells what comes of it.
        for parsed, found in sorted(account.facts(), key=lambda pair: not isinstance(pair[1].fact, Excess)):
            account.deadline.check()
            try:
                if isinstance(found.fact, Excess):
                    self._add(parsed, self._outnumbering(parsed, found, found.fact))
                elif isinstance(found.fact, Conflict):
                    for ban in self._conflict(parsed, found, found.fact):
                        self._add(parsed, ban)
            except _Unclear as why:
                parsed.refuse_fact(found, str(why))
        self._assume_jealousy()

    def all(self) -> tuple[Ban, ...]:
        bans = [ban for bans in self.bans.values() for ban in bans]
        if any(parsed.has("applies") and parsed.has("inboat") for parsed in self._account.sentences):
            bans = [replace(ban, aboard=True) for ban in bans]
        return tuple(dict.fromkeys(bans))

    def _add(self, parsed: Parsed, ban: Ban) -> None:
        if bank := one_bank_only(parsed):
            parsed.refuse(
                f'The word "{bank.text}" may confine the rule to one bank, which is not understood.', bank.text
            )
        on_banks, aboard = places(parsed)
        self.bans[parsed].append(replace(ban, on_banks=on_banks, aboard=aboard) if on_banks or aboard else ban)

    def _side(self, whos: Whos) -> Group:
        members: set[int] = set()
        for who in whos:
            if not (group := self._cast.group(who)):
                raise _Unclear(f'"{who.label}" is not among those who must cross')
            some = who.count not in (None, len(group)) and (who.count != 1 or who.part)
            singled_out = who.specific and who.definite and who.modifiers and not (who.plural or who.owned)
            if some or (singled_out and len(group) > 1):
                raise _Unclear(f'it is not clear which of them "{who.label}" means')
            members |= group
        return frozenset(members)

    def _outnumbering(self, parsed: Parsed, found: Found, fact: Excess) -> Ban:
        many, few = self._rival_sides(parsed, fact)
        ties_lose = fact.or_equal
        if fact.stance == "stated":
            if (wanted := is_wanted(parsed, fact)) is None:
                raise _Unclear("it does not say whether that is wanted or forbidden")
            if wanted:
                many, few, ties_lose = few, many, not ties_lose
        self._rivals.add(frozenset((many, few)))
        watch = watch_on(parsed, found, absent=True)
        named = self._side(watch.whos) - many - few if watch else frozenset()
        return Outnumber(many, few, named or self._default_keepers(parsed), ties_lose)

    def _rival_sides(self, parsed: Parsed, fact: Excess) -> tuple[Group, Group]:
        """A side that is a pronoun is the one other party; two pronouns follow a harm in the same sentence."""
        sides = (fact.many, fact.few)
        harms = [other.pairs[0] for other in parsed.facts if isinstance(other, Conflict) and other.stance == "harm"]
        if harms and all(whos and whos[0].pronoun for whos in sides) and not parsed.has("by"):
            sides = harms[0]
        many, few = (self._side(whos) if whos and not whos[0].pronoun else frozenset[int]() for whos in sides)
        rest = self._everybody - self._keepers - many - few
        one_party_left = any(self._cast.members([party]) == rest for party in self._cast.parties)
        if many & few or not (many or few) or not (one_party_left or (many and few)):
            raise _Unclear("it is not clear who outnumbers whom")
        return many or rest, few or rest

    def _default_keepers(self, parsed: Parsed) -> Group:
        if self._keepers and not parsed.has("alone leave"):
            self._account.assume(f"No harm is done while {self._names(self._keepers, 'or')} is there.", parsed)
        return self._keepers

    def _conflict(self, parsed: Parsed, found: Found, fact: Conflict) -> Iterator[Ban]:
        watch = watch_on(parsed, found, absent=fact.stance != "denied")
        if fact.stance == "denied" and not watch and not forbids(parsed, found):
            if watch_on(parsed, found, absent=True):
                raise _Unclear("it does not say what is forbidden")
            parsed.means("these do each other no harm")
            return
        ruled = any(isinstance(other, Conflict) and other.stance in ("banned", "related") for other in parsed.facts)
        if fact.stance == "supposed" and not parsed.has("harm fight loss") and not ruled:
            raise _Unclear("it does not say what would happen")
        for first, second in fact.pairs:
            harms_her = fact.stance == "harm" and second[0].pronoun
            if harms_her or any(who.kind in ("it", "they") for who in (*first, *second)):
                self._check_echo(parsed, (*first, *second))
            elif ban := self._ban(parsed, first, second, watch):
                yield ban

    def _check_echo(self, parsed: Parsed, whos: Whos) -> None:
        """A harm with a pronoun, such as "or it will eat her", may only repeat a pair that is given in full."""
        pairs = [
            (*first, *second)
            for fact in parsed.facts
            if isinstance(fact, Conflict) and fact.stance != "harm"
            for first, second in fact.pairs
        ]
        full = [self._side(pair) for pair in pairs if not any(who.pronoun for who in pair)]
        full += [frozenset[int]().union(*sides) for sides in self._rivals]
        told = self._side(tuple(who for who in whos if not who.pronoun))
        if not any(told <= pair for pair in full) and (told or not any(self.bans.values())):
            raise _Unclear("it is not clear whom the pronoun stands for")

    def _ban(self, parsed: Parsed, ones: Whos, others: Whos, watch: Watch | None) -> Ban | None:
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
        if places(parsed) == (False, True) and not parsed.has("alone"):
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
        one_of_several = guard is not None and guard.owned and len(self._cast.group(guard)) > 1
        if one_of_several or any(who.other for who in (*ones, *others) if who.specific):
            raise _Unclear("it is not clear who belongs to whom")
        return None

    def _assume_jealousy(self) -> None:
        wives, husbands = (sorted(self._cast.group(Who(noun, noun))) for noun in ("wife", "husband"))
        jealous = [parsed for parsed in self._account.sentences if "jealous" in parsed.sentence.keys]
        if jealous and not any(self.bans.values()) and len(wives) == len(husbands) > 1:
            self.bans[jealous[0]].append(Jealousy(tuple(zip(wives, husbands, strict=True))))
            self._account.assume('"Jealous" means that no wife is with another man without her husband.', jealous[0])

    def _names(self, group: Group, conjunction: str) -> str:
        return listed([self._all_names[index] for index in sorted(group)], conjunction)

    def in_words(self, ban: Ban) -> str:
        guards: Group = frozenset()
        match ban:
            case Apart(first, second, guards):
                said = f"never {self._names(first, 'or')} with {self._names(second, 'or')}"
            case Outnumber(hunters, prey, guards, ties_lose):
                verb = "equal or outnumber" if ties_lose else "outnumber"
                said = f"{self._names(hunters, 'and')} never {verb} {self._names(prey, 'and')}, where any of those are"
            case Jealousy(couples):
                wards, partners = (self._names(frozenset(side), "or") for side in zip(*couples, strict=True))
                said = f"never {wards} with {partners} unless the one of the same number is there"
        place = "" if ban.on_banks and ban.aboard else "on a bank, " if ban.on_banks else "aboard, "
        return place + said + (f" unless {self._names(guards, 'or')} is there" if guards else "")
