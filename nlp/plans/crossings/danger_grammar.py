"""The grammar of who may not be with whom: pairs, outnumbering, and whose presence keeps the peace."""

from dataclasses import replace

from cluework.nlp.parsing.chart import Rules
from cluework.nlp.plans.crossings.facts import Conflict, Excess, Pairs, Remark, Watch
from cluework.nlp.plans.crossings.who import Who, Whos

DANGERS = Rules()


@DANGERS.add("Meeting", "Group with Group", "Group with Group comma|bracket? or with Group bracket?")
def one_with_another(first: Whos, second: Whos, more: Whos = ()) -> Pairs:
    return ((first, (*second, *more)),)


@DANGERS.add("Meeting", "Who and Who", cost=0.1)
def the_two(first: Who, second: Who) -> Pairs | None:
    return None if first == second or first.general or second.general else (((first,), (second,)),)


@DANGERS.add("Meetings", "Meeting", "Meeting comma? or|and Meetings", "Meeting comma Meetings")
def meetings(first: Pairs, rest: Pairs = ()) -> Pairs | None:
    return (*first, *rest) if len(rest) < 12 else None


@DANGERS.add("Fact", "not if|when? Meetings", "Meetings not", "Meetings apart", "not Meetings may leave", cost=0.2)
@DANGERS.add("Fact", "likewise Meetings", cost=1)
def banned(pairs: Pairs) -> Conflict:
    return Conflict(pairs, "banned")


@DANGERS.add("Fact", "not Who let Meetings", cost=0.1)
def nobody_lets(_who: Who, pairs: Pairs) -> Conflict:
    return banned(pairs)


@DANGERS.add("Fact", "Group not with Group", "Group apart Group")
@DANGERS.add("Fact", "Group not with Group comma|bracket? or with Group")
def not_with(first: Whos, second: Whos, more: Whos = ()) -> Conflict:
    return Conflict(one_with_another(first, second, more), "banned")


@DANGERS.add("Fact", "Group not with Group comma? or|and Meetings", cost=0.3)
def nor_others(first: Whos, second: Whos, more: Pairs) -> Conflict | None:
    return Conflict(((first, second), *more), "banned")


@DANGERS.add("Fact", "nobody with Group")
def nobody_with(whos: Whos) -> Conflict:
    return not_with((Who("anybody", "anybody"),), whos)


@DANGERS.add("Fact", "Group may only with Group", "Group may with Group only")
def only_under_watch(first: Whos, second: Whos) -> Conflict:
    return Conflict(((first, second),), "denied")


@DANGERS.add("Fact", "if|when|leave Meetings", cost=0.4)
@DANGERS.add("Fact", "Meetings alone|together", cost=0.8)
def supposed(pairs: Pairs) -> Conflict:
    return Conflict(pairs, "supposed")


@DANGERS.add("Harms", "Group which? harm Group", "Group comma if? alone|leave together|alone? comma harm Group")
@DANGERS.add("Harms", "Group fight with? Group", "Group harm|fight if|when with Group", cost=0.1)
def harms(first: Whos, second: Whos) -> Pairs:
    return ((first, second),)


@DANGERS.add("Harms", "Group harm by Group")
def is_harmed(second: Whos, first: Whos) -> Pairs:
    return ((first, second),)


@DANGERS.add("Harms", "with Group comma Group harm Who")
def harms_its_company(second: Whos, first: Whos, victim: Who) -> Pairs | None:
    return ((first, second),) if victim.pronoun else None


@DANGERS.add("Harms", "Group with Group harm Who?", cost=0.3)
def with_another_harms_it(first: Whos, second: Whos, victim: Who | None) -> Pairs | None:
    return None if victim and not victim.pronoun else ((first, second),)


@DANGERS.add("Harms", "Meetings fight", cost=0.1)
def fight(pairs: Pairs) -> Pairs:
    return pairs


@DANGERS.add("Harms", "Harms comma? which harm Group")
def which_harms(pairs: Pairs, victims: Whos) -> Pairs:
    return (*pairs, (pairs[-1][1][-1:], victims))


@DANGERS.add("Harms", "Harms comma? and harm Group", cost=0.3)
def and_harms(pairs: Pairs, victims: Whos) -> Pairs:
    return (*pairs, (pairs[-1][0], victims))


@DANGERS.add("Harms", "Harms comma|and Who Who", "Harms comma and Who Who", cost=1.3)
def verb_left_out(pairs: Pairs, first: Who, second: Who) -> Pairs | None:
    return (*pairs, ((first,), (second,))) if first.specific and second.specific and len(pairs) < 12 else None


@DANGERS.add("Fact", "prevent? Harms")
def harm(pairs: Pairs) -> Conflict:
    return Conflict(pairs, "harm")


@DANGERS.add("Fact", "Group not harm by? Group", "not Group harm Group", "Group spares Group")
def does_not_harm(first: Whos, second: Whos) -> Conflict:
    return Conflict(((first, second),), "denied")


@DANGERS.add("Fact", "Group deed Group", cost=3)
@DANGERS.add("Fact", "Group not deed Group", cost=3.5)
def does_something_to(first: Whos, second: Whos) -> Conflict | None:
    known = all(who.definite or who.whole for who in (*first, *second))
    return Conflict(((first, second),), "related") if known and all(who.specific for who in first) else None


@DANGERS.add("Fact", "not harm|loss|fight Who?", "not Who harm|loss|fight", "Who not harm|loss|fight", cost=0.5)
def nobody_comes_to_harm(_who: Who | None) -> Remark:
    return Remark()


@DANGERS.add("Fact", "if|when? without Group present?", "unless Group present?", "unless present|with by? Group")
@DANGERS.add("Fact", "if|when? Group not present", "if|when? not Group present", "if|when not present by Group")
@DANGERS.add("Fact", "if|when Group absent", "absent Group", "unless Group Group present", cost=0.1)
@DANGERS.add("Fact", "if|when not present", "unless present", "if|when nobody present", cost=0.3)
def away(whos: Whos = (), again: Whos = ()) -> Watch | None:
    return None if again and again[0].kind != "self" else Watch(whos, absent=True)


@DANGERS.add("Fact", "if|when Who absent")
def he_is_away(who: Who) -> Watch:
    return Watch((who,), absent=True)


@DANGERS.add("Fact", "if|when Group present", "when|if present Group present?", cost=0.3)
def there(whos: Whos) -> Watch:
    return Watch(whos, absent=False)


def _compared(first: Whos, sign: str, second: Whos) -> Excess | None:
    if any(who.count is not None and not who.definite for who in (*first, *second)):
        return None
    many, few = (first, second) if ">" in sign else (second, first)
    return Excess(many, few, or_equal="=" in sign)


@DANGERS.add("Excess", "Group Compare Group")
def outnumber(first: Whos, sign: str, second: Whos) -> Excess | None:
    return _compared(first, sign, second)


@DANGERS.add("Excess", "Group Compare by Group")
def outnumbered(first: Whos, sign: str, second: Whos) -> Excess | None:
    return _compared(second, sign, first)


@DANGERS.add("Excess", "Compare by Group", cost=0.5)
def outnumbered_by(sign: str, whos: Whos) -> Excess | None:
    return _compared(whos, sign, ())


@DANGERS.add("Excess", "More Group than Group")
def more_than(sign: str, first: Whos, second: Whos) -> Excess | None:
    return _compared(first, sign, second)


@DANGERS.add("Fact", "not if|when? Excess", "Excess not", "prevent Excess")
def never_in_excess(excess: Excess) -> Excess:
    return replace(excess, stance="banned")


@DANGERS.add("Fact", "Group not Compare Group")
def never_outnumber(first: Whos, sign: str, second: Whos) -> Excess | None:
    return (excess := _compared(first, sign, second)) and never_in_excess(excess)


@DANGERS.add("Fact", "Group not Compare by Group")
def never_outnumbered(first: Whos, sign: str, second: Whos) -> Excess | None:
    return never_outnumber(second, sign, first)


@DANGERS.add("Fact", "if|when Excess")
def if_in_excess(excess: Excess) -> Excess:
    return replace(excess, stance="supposed")


@DANGERS.add("Fact", "Excess", cost=0.3)
def in_excess(excess: Excess) -> Excess:
    return excess
