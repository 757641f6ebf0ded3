"""Trips that some may not make: "Ned cannot cross alone", "Ida never goes back", "she returns empty-handed"."""

from collections.abc import Sequence
from dataclasses import dataclass

from cluework.nlp.plans.chunks import having
from cluework.nlp.plans.construction import Construction, Words
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.mention import Mention, Mentions
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.sentences import Found
from cluework.solver.plans.crossing import Group, Traveller

_ANYBODY, _CARGO = (Mention("anybody", "anybody"),), (Mention("item", "anything"),)

_WORDS: Words = {
    "back": "back|return, go|come|walk|travel|cross|head back, the? way back, return trip|journey|crossing",
    "solo": "alone|unaccompanied|solo, by himself|herself|themselves, on his|her|their own",
    "unladen!": "empty handed, with an empty boat|raft|canoe",
    "escorted!": "need|require|have a|an companion|escort|guide|partner|passenger, need|require company,"
    " must|to always? be accompany|escort",
    "not!": "afraid|scared|frightened|unwilling to",
}
rules = Construction(_WORDS)


@dataclass(frozen=True)
class Unescorted:
    """These may not make a trip alone."""

    whos: Mentions


@dataclass(frozen=True)
class OneWay:
    """These never go back; or with `others`, nobody else does."""

    whos: Mentions
    others: bool = False


rules.define(
    "Fact", Unescorted, "Group and? not cross solo", "Group and? must? escorted", "vessel not cross with only Group"
)
rules.constant("Fact", Unescorted(_ANYBODY), "nobody may? cross solo")
rules.define("Fact", OneWay, "Group and? not carry? torch|vessel? back", "not carry Group back", cost=0.1)
rules.define("Fact", lambda _carrier, whos: OneWay(whos), "Who not carry Group back")
rules.constant("Fact", OneWay(_CARGO), "nothing may? carry back")
rules.define("Fact", lambda who: OneWay((who,), others=True), "Who must? row? back solo|unladen")


def restrict_trips(travellers: Sequence[Traveller], discourse: Discourse, cast: Cast) -> tuple[Traveller, ...]:
    escorted, staying = set[int](), set[int]()
    for found in discourse.find(Unescorted):
        escorted |= (group := _group(found, cast))
        found.parsed.means(f"{cast.listed(group)} may not cross alone")
    for way in discourse.find(OneWay):
        group = _group(way, cast)
        if way.fact.others and group != cast.members(cast.keepers):
            way.refuse("it does not say whether the others may go back")
        staying |= (group := cast.everybody - group if way.fact.others else group)
        way.parsed.means(f"{cast.listed(group)} may not go back")
    return tuple(
        one._replace(goes_alone=index not in escorted, goes_back=index not in staying)
        for index, one in enumerate(travellers)
    )


def _group(found: Found[Unescorted] | Found[OneWay], cast: Cast) -> Group:
    groups = [cast.group(who) for who in found.fact.whos]
    for who, group in zip(found.fact.whos, groups, strict=True):
        if not group or who.count not in (None, len(group)) or who.kind == "they":
            found.refuse(f'it is not clear whom "{who.label or who.count}" means')
    if qualifier := having(found.chunks(), "leave without") or having(found.following[:1], "with solo unladen"):
        found.parsed.refuse_chunk(qualifier)
    return frozenset[int]().union(*groups)
