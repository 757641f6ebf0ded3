"""The words that frame speech: "Ann:", "Ann says that", "According to Ann", '..." said Ann'."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import AUXILIARIES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.open_class import TELLING_VERBS
from cluework.nlp.speech.cast.model import NAMED, Member, member_of, members_in
from cluework.nlp.speech.dialogue.quotations import CLOSE, OPEN, quoted
from cluework.nlp.speech.dialogue.script import CUTS
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.speaking import DASHES, says, verb_after
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, has_key, is_a, number_of, past

ASKING = vocabulary("who what which where how can is are does")
_TOWARDS = vocabulary("to at about of towards toward beside")
_BEARERS = saying.SAYINGS | saying.CONTAINERS | vocabulary("word lid according")
_IN_LABELS = saying.SAYINGS | vocabulary("word put write inscribe engrave mark")
_BEFORE_A_BEARER = saying.SIGNS | vocabulary("the on of")
_NOTHING = Phrases("nothing|something|little|but, not a, no more")
_LONGEST_LABEL = 14


@dataclass(frozen=True)
class Speech:
    frame: list[Word]
    content: list[Word]
    direct: bool  # in the speaker's own words


def _starts_frame(words: Sequence[Word], at: int) -> bool:
    """Whether "Ann says", "Ann:" or "the sign on Box 1 reads" begins here."""
    name = at
    while name < min(len(words), at + 4) and is_a(words[name], _BEFORE_A_BEARER):
        name += 1
    if key_at(words, name) not in (NAMED, "he", "she"):
        return False
    between_quotes = key_at(words, at - 2) == CLOSE and OPEN in (key_at(words, name + 1), key_at(words, name + 2))
    opens_a_line = words[at].breaks > 0 or key_at(words, at - 1) == ":"
    is_label = key_at(words, name + 1) == ":" or (key_at(words, name + 1) in DASHES and opens_a_line)
    return between_quotes or is_label or says(words, verb_after(words, name + 1))


def _belongs_before(words: Sequence[Word], start: int, at: int) -> bool:
    """Whether a frame is part of what comes before it: "Ann and Bo say", "Ann: Bo says", "..., says Ann"."""
    before, after_name = key_at(words, at - 1), key_at(words, at - 2) == NAMED
    if before == "and" and after_name and key_at(words, at + 1) != ":":
        return not any(says(words, place) or words[place].key in (":", OPEN) for place in range(start, at))
    if before == ",":
        return says(words, at - 2) or key_at(words, at + 2) in (".", "")
    is_under_a_label = before == ":" and after_name and not words[at].breaks
    return is_under_a_label or before in ("that", "on", "of", "the") or says(words, at - 1)


def by_speaker(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Cut a sentence before each new speaker."""
    start, inside, begun = 0, quoted(words), False
    for at, word in enumerate(words):
        if inside[at]:
            continue
        before, quote_first = key_at(words, at - 1), words[start].key == OPEN
        set_off = before in CUTS or before == ":" or word.breaks or (before == CLOSE and not quote_first)
        if begun and set_off and _starts_frame(words, at) and not _belongs_before(words, start, at):
            yield list(words[start:at])
            start, quote_first = at, False
        # After a quotation that comes first, the next speaker is its own.
        begun |= says(words, at) and key_at(words, at + 1) in (",", ";", "and", ".") if quote_first else word.wordlike
    yield list(words[start:])


def narrator_after(words: Sequence[Word]) -> list[Word]:
    """The narrator's words after speech in the same sentence: '..." but only one is lying', "..., who did it?"."""
    inside = quoted(words)
    verb = next((at for at in range(len(words)) if says(words, at) and not inside[at]), len(words))
    last_quoted = max(compress(range(len(words)), inside), default=len(words))
    for at in range(verb + 1, len(words) - 2):
        goes_on = at > last_quoted and words[at].key in ("and", "but", ";", "yet", "so")
        asks = words[-1].key == "?" and words[at].key in ASKING and key_at(words, at - 1) in (",", CLOSE)
        if goes_on or (asks and not inside[at]):
            return list(words[at:])
    return []


def _content_start(words: Sequence[Word], verb: int) -> int:
    """Where the speech begins, past the hearer and the manner."""
    at = verb + 1 + (key_at(words, verb + 1) in ("back", "out", "up") or words[verb].entry.lemmas[0] == "chime")
    to_somebody = key_at(words, at) == "to" and key_at(words, at + 1) not in ("be", "have")
    at += to_somebody
    if (to_somebody or is_a(words[verb], TELLING_VERBS)) and key_at(words, at) not in ("that", OPEN, ":"):
        at += 1 + (key_at(words, at) in ("the", "his", "her"))
    if key_at(words, at).endswith("ly") and key_at(words, at + 1) in ("that", ",", ":"):
        at += 1
    if (key_at(words, at), key_at(words, at + 1)) == ("the", "following"):
        at += 2
    at = past(words, at, (",", ":"))
    at += key_at(words, at) == "that" and key_at(words, at + 1) not in ("is", "'s", "was")
    return min(at, len(words))


def _is_label(words: Sequence[Word]) -> bool:
    """Whether the words before a colon name a speaker: "Ann", "Ann (crossly)", "The sign on Box 1"."""
    names = [at for at, word in enumerate(words) if member_of(word)]
    if len(names) != 1:
        return False
    plain = len(words) == 1 or key_at(words, names[0] + 1) == "("
    return plain or words[0].key in ("on", "from", "according") or has_a(words, _IN_LABELS)


def _cited_last(words: list[Word], verb: int | None) -> Speech | None:
    """The speech, where its speaker follows it: "Bo lies, says Ann", "Bo lies, according to Ann"."""
    for at in range(max(1, len(words) - 5), len(words) - 2 if verb is None else min(verb, len(words) - 2)):
        tail = [word for word in words[at + 1 :] if word.wordlike]
        cites = key_at(tail, 0) == "according" or (len(tail) == 2 and has_a(tail, saying.SAY))
        if words[at].key == "," and cites and len(members_in(tail)) == 1:
            return Speech(words[at:], words[:at], direct=True)
    return None


def _only_announces(content: Sequence[Word]) -> bool:
    """Whether what follows "said" only announces the statements, as "two things" and "this:" do."""
    has_verb = any(
        word.key in AUXILIARIES or (word.entry.can_be("ZD") and not word.entry.can_be("S")) for word in content
    )
    counts = any(map(number_of, content[:2])) or key_at(content, 0) in ("this", "these", "a")
    of_sayings = has_a(content[:4], saying.SAYINGS | saying.LIE_NOUNS | {"thing", "truth"})
    return counts and not has_verb and (of_sayings or key_at(content, 1) == ":")


def split_frame(words: list[Word]) -> Speech | None:
    inside = quoted(words)
    opening = inside.index(True) if True in inside else len(words)
    verb = next((at for at in range(1, opening) if says(words, at) and words[at - 1].key != "a"), None)
    content = opening if verb is None else _content_start(words, verb)
    colons = (at for at, word in enumerate(words[:opening]) if word.key == ":" or (at == 1 and word.key in DASHES))
    if (colon := next(colons, _LONGEST_LABEL)) < min(_LONGEST_LABEL, content + 1) and key_at(words, colon + 1) != OPEN:
        framed = (verb is not None and verb < colon) or _is_label(words[:colon])
        return Speech(words[: colon + 1], words[colon + 1 :], direct=True) if framed else None
    if key_at(words, 0) == "according" and key_at(words, 2) == NAMED and opening > 4:
        return Speech(words[:3], words[3:], direct=False)
    if key_at(words, 1) == "'s" and key_at(words, 3) in ("is", "was") and key_at(words, 4) == "that":
        return Speech(words[:5], words[5:], direct=False) if is_a(words[2], saying.SAYINGS) else None
    if verb is not None and is_a(words[verb], saying.SPEECH_ACTS) and opening == len(words):
        return Speech(words[:verb], words[verb:], direct=False)
    nested = any(says(words, at) for at in range(content, opening))  # 'Ann says that Bo said "..."'
    if opening < len(words) and not (nested and has_key(words[content:opening], (NAMED, "that", "he", "she"))):
        frame = [word for word, within in zip(words, inside, strict=True) if not within]
        return Speech(frame, list(compress(words, inside)), direct=True)
    if cited := _cited_last(words, verb):
        return cited
    silent = _NOTHING.length_at(words, content) or key_at(words, content + 1) == "question"
    if verb is None or silent or _only_announces(words[content:]) or key_at(words, verb - 1) == "would":
        return None
    return Speech(words[:content], words[content:], direct=key_at(words, content - 1) in (",", ":"))


def named_speakers(frame: Sequence[Word]) -> list[Member] | None:
    """Those whom the frame names as speaking. None where it names nobody; empty where it is not clear who."""
    found: list[tuple[int, Member]] = []
    for at, word in enumerate(frame):
        if member := member_of(word):
            addressed = key_at(frame, at - 1) in _TOWARDS and not has_a(frame[:at], _BEARERS)
            told = found and (is_a(frame[at - 1], saying.ASK) or is_a(frame[at - 1], TELLING_VERBS))
            if not (addressed or told):
                found.append((at, member))
    if not found:
        return None
    first, last = found[0][0], found[-1][0]
    if all(word.key in (",", "and", NAMED) for word in frame[first:last]):
        return list(dict.fromkeys(member for _, member in found))
    return [found[-1][1]] if says(frame, verb_after(frame, last + 1)) and not says(frame, first + 1) else []
