"""One of a kind on each side of someone: "Ann has a boy on either side of her"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.gender import pointedly
from cluework.nlp.grammar.meanings import Cues, Reference, Someone, Statement
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word, key_at

rules = Construction()


@rules.add_phrases(vocabulary("side sides"))
def _both_sides(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "A boy on either side of Ann" are two boys, though "Bo is on either side of Ann" is on just one."""
    for at, word in enumerate(words):
        is_each = word.key in ("on", "to") and key_at(words, at + 1) in ("either", "each", "both")
        nouns = [one.key for one in words[max(0, at - 3) : at]]
        is_anyone = any(
            gender_of_word(noun) and (a in ("a", "an") or noun.endswith(("s", "men")))
            for a, noun in pairwise(["", *nouns])
        )
        if is_each and key_at(words, at + 2) in ("side", "sides") and is_anyone:
            yield Located(at, at + 3 + (key_at(words, at + 3) == "of"), Term("bothsides"))


@rules.add("Flank", "Named bothsides Named?")
def one_on_both_sides(kind: Someone, own: Someone | None) -> Between | None:
    """The "a boy on each side of her" of what someone has."""
    one = replace(pointedly(kind), definite=False)
    is_own = own is None or isinstance(own.anchor, Reference)
    return Between(one, one, Cues(), adjacent=True, in_order=True) if is_own and kind.anchor is None else None


@rules.add("Statement", "narrator Verb Named bothsides Someone")
def there_is_one_on_both_sides(_verb: object, kind: Someone, middle: Someone) -> Statement | None:
    return Clause(middle, flanked) if (flanked := one_on_both_sides(kind, None)) else None


@rules.add("Statement", "Named Verb bothsides Someone")
def one_is_on_both_sides(kind: Someone, verb: object, middle: Someone) -> Statement | None:
    return there_is_one_on_both_sides(verb, kind, middle)
