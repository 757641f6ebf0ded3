"""How many: "exactly two", "at most one", "all three", "either one or three"."""

from collections.abc import Callable
from dataclasses import replace

from cluework.nlp.parsing.chart import Rules
from cluework.nlp.speech.meanings import Amount, Group

rules = Rules()


def _bounded(number: Amount, fits: Callable[[int, int], bool]) -> Amount:
    """`fits` takes a count and the number that was named."""
    limit = number.number or 0
    return Amount(lambda count, _: fits(count, limit), number.whole)


@rules.add("Bound", "Num", "Quantifier")
def plain_amount(amount: Amount) -> Amount:
    return amount


@rules.add("Bound", "exactly|only|just|precisely Num", "one and only Num")
def exactly(number: Amount) -> Amount:
    return replace(number, fits=lambda count, _: count == number.number)


@rules.add("Bound", "at least Num", "Num or more", "no|not fewer|less than Num")
def at_least(number: Amount) -> Amount:
    return _bounded(number, lambda count, limit: count >= limit)


@rules.add("Bound", "at most Num", "Num or fewer|less", "no|not more than Num", "up to Num", "Num at most")
def at_most(number: Amount) -> Amount:
    return _bounded(number, lambda count, limit: count <= limit)


@rules.add("Bound", "more than Num")
def more_than(number: Amount) -> Amount:
    return _bounded(number, lambda count, limit: count > limit)


@rules.add("Bound", "fewer|less than Num")
def fewer_than(number: Amount) -> Amount:
    return _bounded(number, lambda count, limit: count < limit)


@rules.add("Bound", "all Num", "all of? the Num")
def all_so_many(number: Amount) -> Amount:
    return Amount(lambda count, size: count == size, number.whole, size=number.number, every=True)


@rules.add("Bound", "all but|except Num")
def all_but(number: Amount) -> Amount:
    return Amount(lambda count, size: size - count == number.number, number.whole)


@rules.add("Bound", "an Parity number", "Parity")
def odd_or_even(parity: tuple[int, Group]) -> Amount:
    return Amount(lambda count, _: count % 2 == parity[0], parity[1])


@rules.add("Bound", "not Quantifier")
def not_all(amount: Amount) -> Amount | None:
    return Amount(lambda count, size: count < size, amount.whole, size=amount.size) if amount.every else None


@rules.add("Amount", "Bound")
def amount(bound: Amount) -> Amount:
    return bound


@rules.add("Amount", "either? Bound or Amount")
def either_amount(first: Amount, second: Amount) -> Amount:
    return Amount(lambda count, size: first.fits(count, size) or second.fits(count, size), first.whole)
