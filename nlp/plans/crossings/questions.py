"""Questions about trips: "Who crosses last?", "What does she bring back?", "How many times does Ida row back?"."""

from collections.abc import Sequence
from dataclasses import dataclass

from cluework.nlp.english.closed_class import AUXILIARIES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import Chunk
from cluework.nlp.plans.crossings.cast import Cast
from cluework.nlp.plans.crossings.mention import CARGO, GENERAL, Mention, Mentions, mention_of
from cluework.nlp.plans.crossings.scene import BRIDGES, LIGHTS, TRIPS, VESSELS, WATERS
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.questions import nth, overall_question, says_only, step_numbers
from cluework.nlp.plans.sentences import ParsedSentence
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import has_a
from cluework.solver.plans.crossing import Crossing
from cluework.solver.plans.questions import CrossingQuery, Passengers, TripCount, Trips

_CARRYING = vocabulary("take carry bring ferry transport send")
_BACK, _OVER = vocabulary("back return"), vocabulary("across over")
_MEANS = frozenset(f"{VESSELS}|{LIGHTS}".split("|"))
_WORDS = (TRIPS | _CARRYING | _BACK | _OVER | _MEANS).union(
    f"{BRIDGES}|{WATERS}".split("|"),
    vocabulary("who whom what which how many often time cross go come walk travel row ride with together it him"),
)
_HEADS = GENERAL | {"one", "two", "of", "them"}


@dataclass(frozen=True)
class TripQuestion:
    words: Sequence[Word]  # other than those of the mentions
    kind: Mention | None  # "which animal"
    whos: Mentions


def trip_question(chunks: Sequence[Chunk]) -> TripQuestion | None:
    """The question about trips that the chunks ask; None if any word is of something else."""
    chunks = [chunk for at, chunk in enumerate(chunks) if at or chunk.key not in ("and", "so")]
    words, whos, kind = list[Word](), list[Mention](), None
    for at, chunk in enumerate(chunks):
        who = mention_of(chunk)
        if who and at == 1 and chunks[0].key in ("what", "which") and not step_numbers(chunk.words):
            kind = who
        elif who and (who.specific or who.kind == "self") and not says_only(chunk.words, _WORDS):
            whos.append(who)
        else:
            words += [word for word in chunk.words if word.wordlike and (at > 1 or word.key not in _HEADS)]
    keys = [word.key for word in words]
    if not words or len(whos) > 1 or len(numbers := step_numbers(words)) > 1 or not says_only(words, _WORDS):
        return None
    counts = keys[:2] in (["how", "many"], ["how", "often"]) and has_a(words[1:4], TRIPS | {"time", "often"})
    if counts and not numbers and (whos or has_a(words, _BACK)) and not has_a(words, {"with", "together"}):
        return TripQuestion(words, None, tuple(whos))
    singles_out = numbers or (whos and "with" in keys) or (has_a(words, _BACK) and not has_a(words, {"time"}))
    asks_who = keys[0] in ("who", "whom", "what", "which")
    return TripQuestion(words, kind, tuple(whos)) if asks_who and singles_out else None


def _query(question: TripQuestion, cast: Cast) -> tuple[CrossingQuery, str] | None:
    """The query, and how it was understood."""
    words, keepers = question.words, cast.members(cast.keepers)
    aboard = cast.group(question.whos[0]) if question.whos else frozenset()
    if question.whos and len(aboard) != 1:
        return None
    outward = False if has_a(words, _BACK) else None
    with_whom = f" with {cast.listed(aboard)} on it" if aboard else ""
    if words[0].key == "how":
        if outward is None and has_a(words, _OVER) and not has_a(words, {"cross"}):
            return None  # To go over may be either way, or outward only.
        way = "either way" if outward is None else "back"
        return TripCount(Trips(outward, aboard)), f"How many times is there a trip {way}{with_whom}?"
    number, by_trip = next(iter(step_numbers(words)), None), has_a(words, TRIPS - {"move", "step"})
    if outward is None and has_a(words, _OVER):
        outward = True
    elif outward is None and number not in (None, 1, -1) and not by_trip:
        return None  # "Who crosses second?" may or may not count the trips back.
    carries = has_a(words, _CARRYING) and not has_a(words, _MEANS)
    if carries and aboard and not aboard <= keepers and words[1].key not in AUXILIARIES:
        return None  # "Who takes the hen first?" asks for the rower.
    kind = question.kind or Mention("", "")
    is_cargo = carries or kind.noun in CARGO or (words[0].key == "what" and not question.kind)
    among = cast.group(kind) - aboard - (keepers if is_cargo else frozenset())
    if not among or (by_trip and aboard - keepers) or (carries and not aboard and not keepers and not by_trip):
        return None
    trip = (f"the {nth(number)} trip" if number else "any trip") + {None: "", True: " across", False: " back"}[outward]
    which = "Who" if among == cast.everybody else f"Which of {cast.listed(among)}"
    taking = "" if by_trip or not number or among == cast.everybody else " that takes any of them"
    return Passengers(Trips(outward, aboard), among, number, by_trip), f"{which} is on {trip}{with_whom}{taking}?"


def read_questions(discourse: Discourse, cast: Cast, crossing: Crossing) -> None:
    timed = {"time", "long", "quickly", "fast", "soon", crossing.time_unit}
    units = timed if crossing.timed else TRIPS | {"times"}
    for parsed in discourse:
        if question := trip_question(parsed.asking):
            discourse.ask(parsed, _query(question, cast))
        elif overall := overall_question(parsed, units, _is_of_all(parsed, cast)):
            discourse.ask(parsed, (overall, overall.value))


def _is_of_all(parsed: ParsedSentence, cast: Cast) -> bool:
    named = cast.named(map(mention_of, parsed.chunks))
    keepers = cast.members(cast.keepers)
    return named <= keepers or named | keepers == cast.everybody
