"""Winning and losing: "beat", "could not catch", "outscored", "took the bronze", "just avoided last place"."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english.closed_class import BE, CLAUSE_ENDS, COORDINATORS
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar import bearings
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.links import Is
from cluework.nlp.grammar.constructions.order import Order, towards
from cluework.nlp.grammar.constructions.places import Numbered, Place, spot
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import ONE_STEP, Cues, Lacks, Property, Scaled, Someone
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word, key_at

rules = Construction()
_BEATING = "beat|beats|beaten|beating|defeat|defeats|defeated|bested|pipped|edged|thrashed|trounced"
_CATCHING = "catch|caught|overtake|overtook up? to|with?"
_JUST_BEHIND = Order(SENSES["behind"], Cues(), ONE_STEP)
_CONTEST = "race|contest|competition|tournament|final|game"


def _podium(step: int, or_better: bool = False) -> Someone:
    return spot(Place(step, Cues(), SENSES["good"], or_better))


rules.add_words(
    {
        f"{_BEATING} out?": towards("good"),
        "beaten|beat|defeated|bested|pipped|edged out? by": towards("bad"),
        "lost|loses|lose out? to|against": towards("bad"),
        "won|wins|win|triumphed|prevailed against|over": towards("good"),
        f"not|never quite|ever? {_CATCHING}": towards("bad"),
        f"not|never manage|managed|able to {_CATCHING}": towards("bad"),
        f"failed|unable to {_CATCHING}": towards("bad"),
        "not|never manage|managed|able? to? get|got past": towards("bad"),
        "not quite? pass": towards("bad"),
        "not keep up|pace with": towards("bad"),
        "no match for": towards("bad"),
        "get|gets|got the better of": towards("good"),
        "exceed|exceeds|exceeded|topped|surpassed|surpasses": towards("more"),
        "hot|hard|close|right? on the heels|tail|bumper of": Term("Comparison", _JUST_BEHIND),
        "runner|runners up": Term("Spot", _podium(2)),
        "the champion|champions|victor|winners": Term("Extreme", SENSES["good"]),
        "come|comes|came out on top": Term("Won", SENSES["good"]),
        "is|was|are|were champion|champions": Term("Won", SENSES["good"]),
        "victorious": Term("Extreme", SENSES["good"]),
        "wooden spoon": Term("Extreme", SENSES["bad"]),
        "the loser": Term("Extreme", SENSES["bad"]),
        f"lost|loses the {_CONTEST}": Term("Predicate", Lacks(Is(_podium(1)))),
        "just|narrowly|barely avoided|missed|escaped out? on?": Term("narrowly"),
    }
)
_MEDALS = {"gold": 1, "silver": 2, "bronze": 3}
# What "out-" makes of a verb, where that is not simply to do more of it.
_OUTDOING = {"run": "fast", "pace": "fast", "weigh": "heavy", "last": "long", "live": "long", "stay": "long"}
_OUTDOING |= dict.fromkeys(["rank", "do", "play", "perform", "class", "shine"], "good") | {"grow": "tall"}
_NO_CONTEST = frozenset({"fit", "line", "law", "put", "rage", "source", "date", "stand", "let", "look", "break"})


def is_a_contest(cast: Cast) -> bool:
    is_ranked = any(one.scale and one.scale.dimension == "rank" for one in cast.setting.listings)
    return is_ranked or bearings.is_a_contest(cast.setting, cast.setting.story_cues | cast.repeated)


@rules.add_phrases(frozenset({*_MEDALS, "medal", "podium"}))
def _medals(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """In a contest, unless the medals are values of the puzzle."""
    named = places_of(found)
    for at, word in enumerate(words if is_a_contest(cast) and "medal" not in cast.cues else ()):
        before, after = key_at(words, at - 1), key_at(words, at + 1)
        verb = words[max(0, at - 1 - (before == "the"))].entry.lemmas
        is_won = after in CLAUSE_ENDS | COORDINATORS and not {"win", "take", "get", "earn"}.isdisjoint(verb)
        if word.key in _MEDALS and at not in named and (is_won or after.startswith("medal")):
            yield Located(at, at + 1 + (not is_won), Term("Spot", _podium(_MEDALS[word.key])))
        elif word.key == "missed" and key_at(words, at + 2) in ("medal", "podium"):
            yield Located(at, at + 1, Term("denies"))
        elif (before, word.key) in (("a", "medal"), ("the", "podium")):
            yield Located(at, at + 1, Term("Spot", _podium(3, or_better=True)))


@rules.add_terminals_at(["heels", "tail", "bumper"])
def _add_heels(draft: Draft, _cast: Cast) -> None:
    for at, word in draft.free:
        opened = draft.phrase_start(at - 1)
        is_on = draft.key(opened - (draft.key(opened) == "the")) == "on"
        if word.key in ("heels", "tail", "bumper") and draft.key(at - 1) == "'s" and is_on and at - 2 in draft.named:
            draft.add(at, at + 1, "heels")


@rules.add("Property", "Someone heels")
def on_someones_heels(other: Someone) -> Property:
    return Related(_JUST_BEHIND, other)


def outdoing(words: Sequence[Word], at: int) -> Located | None:
    """A verb in "out-", which no list can hold: "outbid", "out-ate", "was outspent by"."""
    key = words[at].key
    hyphened = key == "out" and key_at(words, at + 1) == "-" and at + 2 < len(words)
    verb, end = (words[at + 2].entry, at + 3) if hyphened else (entry(key[3:]), at + 1)
    is_noun = not hyphened and words[at].entry.can_be("NS") and not words[at].entry.can_be("DP")
    if not verb.can_be("VZDP") or is_noun or words[at].capital or _NO_CONTEST.intersection(verb.lemmas):
        return None
    sense = SENSES[next((_OUTDOING[lemma] for lemma in verb.lemmas if lemma in _OUTDOING), "more")]
    sense = sense._replace(signs=(*sense.signs, ("rank", -1))) if sense.word == "more" else sense
    if key_at(words, end) == "by":
        return Located(at, end + 1, Term("Direction", sense.opposite()))
    return None if key_at(words, at - 1) in BE else Located(at, end, Term("Direction", sense))


@rules.add("Predicate", "narrowly Extreme", "narrowly Ordinal")
def next_to_an_end(end: Scaled | Numbered) -> Property | None:
    sense = SENSES["early"] if end[0] == 1 else end[0]
    return None if isinstance(sense, int) else Is(spot(Place(2, end[1], sense)))


@rules.add_phrases(vocabulary("won wins win"))
def _wins_of_a_listed_contest(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """ "won the sprint", where the places of the sprint are a category."""
    contests = {one.name.lower() for one in cast.setting.listings if one.scale and one.scale.dimension == "rank"}
    for at, word in enumerate(words):
        if word.key in ("won", "wins", "win") and key_at(words, at + 1) == "the" and key_at(words, at + 2) in contests:
            yield Located(at, at + 1, Term("Won", SENSES["good"]))


@rules.add_phrases(vocabulary("catch caught"))
def _catches_of_anglers(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """Where the story tells what each caught, whoever "did not catch the pike" is not behind it."""
    for at, word in enumerate(words[:-1] if not cast.setting.story_cues.isdisjoint(("catch", "fish")) else ()):
        if word.key in ("not", "never") and words[at + 1].key in ("catch", "caught") and key_at(words, at + 2) != "up":
            yield Located(at, at + 1, Term("not"))
