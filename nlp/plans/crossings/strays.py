"""Words of logic that no fact consumes, and that only repeat a rule which was read."""

from itertools import pairwise

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import Chunk, having, keys_of
from cluework.nlp.plans.crossings.measures import PACE
from cluework.nlp.plans.crossings.mention import mention_of
from cluework.nlp.plans.crossings.outnumbering import Excess
from cluework.nlp.plans.crossings.rowing import NO_TRICKS
from cluework.nlp.plans.sentences import ParsedSentence

_AT_ONE = vocabulary("same once together")  # "not all are the same", "cannot all go at once"
_STURDY = vocabulary("big large strong safe secure sturdy stable wide")


def is_redundant(chunk: Chunk, parsed: ParsedSentence, dangerous: bool, any_bans: bool) -> bool:
    """Whether a stray only repeats a rule. It is `dangerous` if its own sentence states a danger."""
    at = parsed.chunks.index(chunk)
    before, after = parsed.chunks[max(0, at - 3) : at], parsed.chunks[at + 1 : at + 5]
    previous = before[-1].key if before else ""
    names_nobody = not any((who := mention_of(other)) and who.specific for other in parsed.chunks)
    about_danger = dangerous or (any_bans and names_nobody)
    outnumbering = bool(parsed.find(Excess))
    if chunk.key == "below":
        return not having(parsed.chunks, "Measure Number") and not outnumbering  # "the rules below"
    if chunk.key == "otherwise":
        return about_danger or parsed.has("break")
    if "harm fight" in chunk:
        of_the_bridge = names_nobody and parsed.has("bridge") and parsed.has("Measure")
        of_the_bans = about_danger or (any_bans and parsed.sentence.asks)
        flee = not parsed.has("if when alone") and keys_of(after[:1]) == {"by"} and not having(after[1:2], "Who")
        return flee or of_the_bridge or (of_the_bans and not _has_stranger(parsed, at))
    if "if" in chunk:
        asks = parsed.sentence.asks or previous in ("see", "determine", "decide", "out", "say")
        left = about_danger and bool(having(after, "alone leave together"))
        return asks or left or outnumbering or PACE in parsed.facts
    if "unladen" in chunk:
        return bool(having(before, "may")) and not parsed.has("not only")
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
        leads_up &= chunk.key not in ("nothing", "nobody", "no", "none")
        keys = keys_of(parsed.clause_at(at))
        truism = (chunk.key == "avoid" and parsed.has("torch")) or ("all" in keys and bool(keys & _AT_ONE))
        is_frail = previous in ("is", "was") and having(before, "vessel bridge") and keys_of(after[:2]) & _STURDY
        return (
            no_more or bool(is_frail) or (names_nobody and truism) or leads_up
        )  # "Some of them cannot be left alone."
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
