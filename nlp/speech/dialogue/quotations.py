"""Regroup sentences so that a quotation is never cut, and give all quotation marks one form."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import AUXILIARIES, BE, CARDINALS, COORDINATORS
from cluework.nlp.english.lexicon import Entry, entry
from cluework.nlp.speech.speaking import says, verb_after
from cluework.nlp.text.lines import Marker
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at, spell

OPEN, CLOSE = "“", "”"  # the keys of the outermost marks; no word has them, since all quotes were made plain
_LONGEST_QUOTATION = 8  # sentences
_LONGEST_NAME = 3  # words


@dataclass(slots=True, eq=False)
class Stretch:
    """One sentence, or the several that a quotation runs through."""

    words: list[Word]
    sentence: Sentence  # the first of them

    @property
    def length(self) -> int:
        """In words. Marks count too where they far outnumber them."""
        return max(sum(word.wordlike for word in self.words), len(self.words) // 3)

    @property
    def asks(self) -> bool:
        return any(word.key == "?" for word in self.words[-2:])


@dataclass(slots=True)
class Joined(Word):
    """Several words as one."""

    parts: Sequence[Word] = ()


def joined(parts: Sequence[Word], key: str, known: Entry) -> Joined:
    first = parts[0]
    where = first.start, parts[-1].end, first.spaced, first.breaks, first.column
    return Joined(spell(parts).replace("- ", "-"), key, *where, first.capital, known, parts=parts)


def as_written(words: Iterable[Word]) -> list[Word]:
    """With all that was joined apart again."""
    return [part for word in words for part in (as_written(word.parts) if isinstance(word, Joined) else [word])]


def stand_in(key: str, beside: Word) -> Word:
    """A word that the text implies and does not have."""
    return Word(key, key, beside.start, beside.start, True, 0, beside.column, False, entry(key))


def quoted(words: Sequence[Word]) -> list[bool]:
    """For each word, whether it is part of a quotation, marks included."""
    inside, flags = False, []
    for word in words:
        inside = inside or word.key == OPEN
        flags.append(inside)
        inside = inside and word.key != CLOSE
    return flags


def _compounds(words: Sequence[Word]) -> list[Word]:
    """With "truth teller" and hyphenated words as one word each."""
    kept: list[Word] = []
    for word in words:
        if word.key in ("whodunit", "whodunnit"):
            kept += [replace(word, key="who"), replace(word, key="dunnit")]
            continue
        if [part.key for part in (*kept[-2:], word)] == ["is", "/", "are"]:
            kept[-2:] = [word]
            continue
        if [part.key for part in (*kept[-2:], word)] == ["(", "s", ")"] and kept[2:]:
            kept[-3:] = [joined([*kept[-3:], word], f"{kept[-3].key}s", entry(f"{kept[-3].key}s"))]
            continue
        if word.key.startswith("....") or (word.key == "." and key_at(kept, len(kept) - 1) == "..."):
            kept += [] if word.key == "." else [replace(word, key="...")]
            continue
        hyphened = len(kept) > 1 and kept[-1].key == "-" and not kept[-1].spaced
        parts = [*kept[-1 - hyphened :], word]
        if parts[0].key == "truth" and word.key in ("teller", "tellers", "telling", "speaker", "speakers"):
            key = "truth" + word.key.replace("speaker", "teller")
        elif parts[0].key == "lie" and word.key in ("detector", "detectors"):
            key = "polygraph"
        elif hyphened and not word.spaced and all(_is_compounded(part) for part in (parts[0], word)):
            key = f"{parts[0].key}-{word.key}"
        else:
            kept.append(word)
            continue
        kept[-1 - hyphened :] = [joined(parts, key, word.entry)]
    return kept


def _is_compounded(word: Word) -> bool:
    return word.key.isalpha() and len(word.key) > 1 and (word.key not in CARDINALS or word.capital)


def _with_label(sentence: Sentence, words: Sequence[Word], first: int) -> Sentence:
    """The layout takes "Q:" for the mark of a question and "# 3" for a heading, but both may speak."""
    if sentence.marker is Marker.HEADING and sentence.keys[0].isdecimal() and key_at(words, first - 1) == "#":
        return replace(sentence, words=[words[first - 1], *sentence.words], marker=Marker.NONE)
    labelled = key_at(words, first - 2) == "q" and key_at(words, first - 1) == ":" and not sentence.asks
    speaks = labelled and any(word.key in ("p", "r") for word in words[max(0, first - 60) : first + 60])
    return replace(sentence, words=[*words[first - 2 : first], *sentence.words]) if speaks else sentence


def _without_scare_quotes(words: list[Word]) -> list[Word]:
    """One word in quotes that a sentence is built around is no speech: '"A" is lying', 'I am a "knave"'."""
    marks = set()
    for at in range(1, len(words) - 1):
        if words[at - 1].key == words[at + 1].key == '"' and words[at].wordlike and not words[at].spaced:
            is_subject = key_at(words, at + 2) in AUXILIARIES | {"lies", "tells", "always", "never", ":"}
            if is_subject or key_at(words, at - 2) in ("a", "an", "the", "called"):
                marks |= {at - 1, at + 1}
    return [word for at, word in enumerate(words) if at not in marks]


def _opens(words: Sequence[Word], at: int) -> bool:
    before = key_at(words, at - 1)
    if at + 1 == len(words):
        return False
    set_off = not at or words[at].spaced or before in (":", "(")
    if words[at].key == '"':
        return set_off or (before == "," and not words[at + 1].spaced)
    return set_off and not words[at + 1].spaced


def _closes(words: Sequence[Word], at: int) -> bool:
    after = words[at + 1] if at + 1 < len(words) else None
    if after and after.wordlike and not after.spaced:
        return False
    possessive = words[at].key == "'" and key_at(words, at - 1).endswith("s") and after and after.wordlike
    return not possessive or says(words, at + 1) or says(words, at + 2)


def _after_no(words: Sequence[Word]) -> Iterator[int]:
    """Where an answer of "No." ends a sentence. Elsewhere that is short for "number", so the layout reads on."""
    inside = quoted(words)
    for at in range(len(words) - 3):
        closed = words[at + 2].key == CLOSE
        answers = (words[at].key, words[at + 1].key) == ("no", ".") and not words[at + 2].key.isdecimal()
        if answers and (closed or not inside[at]):
            yield at + 2 + closed


def _marked(sentences: Sequence[Sentence], all_words: Sequence[Word], text: str) -> Iterator[tuple[Stretch, bool]]:
    """Each sentence with its outermost marks rewritten, and whether it goes on with an open quotation."""
    place = {id(word): index for index, word in enumerate(all_words)}
    mark, depth, length = "", 0, 0
    for sentence in sentences:
        sentence = _with_label(sentence, all_words, place.get(id(sentence.words[0]), 0))
        words = _compounds(_without_scare_quotes(sentence.words))
        length += 1
        if mark:
            first = next((at for at, word in enumerate(words) if word.key == mark), None)
            reopens = first is not None and _opens(words, first) and not _closes(words, first)
            if reopens or length > _LONGEST_QUOTATION or (sentence.words[0].breaks > 1):
                mark = ""
        goes_on, marked = bool(mark), []
        for at, word in enumerate(words):
            if not mark and text[word.start - 1 : word.start] == "`":
                mark, depth, length = "'", 0, 0
                marked += [replace(stand_in(OPEN, word), start=word.start - 1), word]
            elif not mark and word.key in ('"', "'") and _opens(words, at):
                mark, depth, length = word.key, 0, 0
                marked.append(replace(word, key=OPEN))
            elif word.key == mark and _closes(words, at) and not depth:
                mark = ""
                marked.append(replace(word, key=CLOSE))
            else:
                if word.key == mark:
                    depth += -1 if _closes(words, at) else _opens(words, at)
                marked.append(word)
                if mark == "'" and text[word.end : word.end + 1] == "`":
                    mark = ""
                    marked.append(replace(stand_in(CLOSE, word), start=word.end, end=word.end + 1))
        for start, end in pairwise([0, *_after_no(marked), len(marked)]):
            yield Stretch(marked[start:end], sentence), goes_on and not start


def _was_wrapped(above: Stretch, below: Stretch) -> bool:
    """Wrapped at the wrong place, "Ann said: ..." has a line that looks like a label."""
    last, first = above.words[-1], below.words[0]
    if first.breaks != 1 or below.sentence.in_list or not (last.wordlike or last.key == "'s"):
        return False
    goes_on = says(below.words, 0) and first.entry.can_be("ZD")
    opened = [word.key for word in above.words[:2]] in (["in"], ["as"], ["according"], ["according", "to"], ["on"])
    return goes_on or opened or last.key in ("'s", "by") or (above.words[0].capital and first.text[0].islower())


def find_stretches(sentences: Sequence[Sentence], words: Sequence[Word], text: str) -> list[Stretch]:
    stretches: list[Stretch] = []
    waiting = 0  # sentences since a quotation opened; they join it only if it is closed
    for stretch, goes_on in _marked(sentences, words, text):
        waiting = waiting + 1 if goes_on else 0
        if stretches and not waiting and _was_wrapped(stretches[-1], stretch):
            stretches[-1].words += stretch.words
            continue
        stretches.append(stretch)
        if waiting and any(word.key == CLOSE for word in stretch.words):
            whole = [word for part in stretches[-waiting - 1 :] for word in part.words]
            stretches[-waiting - 1 :] = [Stretch(whole, stretches[-waiting - 1].sentence)]
            waiting = 0
    for stretch in stretches:
        stretch.words = _with_names_for_descriptions(stretch.words)
    return [part for stretch in stretches for part in _with_aside_first(stretch)]


def _with_names_for_descriptions(words: list[Word]) -> list[Word]:
    """In "the man by the door (Bo) says", it is Bo who speaks."""
    for at in reversed(range(2, len(words) - 3)):
        if (key_at(words, at), key_at(words, at + 2)) == ("(", ")") and words[at + 1].capital and says(words, at + 3):
            phrase = list(takewhile(lambda word: word.wordlike and word.key not in COORDINATORS, reversed(words[:at])))
            if phrase and phrase[-1].key == "the":
                words = [*words[: at - len(phrase)], words[at + 1], *words[at + 3 :]]
    return words


def _with_aside_first(stretch: Stretch) -> list[Stretch]:
    """'Ann, who is a nurse, says "..."' is two sentences: that she is a nurse, and that she says it."""
    words = stretch.words
    commas = [at for at, word in enumerate(takewhile(lambda word: word.key != OPEN, words)) if word.key == ","]
    if len(commas) < 2 or not 0 < commas[0] <= _LONGEST_NAME or not says(words, verb_after(words, commas[1] + 1)):
        return [stretch]
    name, aside = words[: commas[0]], words[commas[0] + 1 : commas[1]]
    is_a_name = name[-1].capital or name[0].key == "the" or len(name) == 1
    if key_at(aside, 0) not in ("who", "a", "an", "the") or not is_a_name:
        return [stretch]
    said = aside[1:] if aside[0].key == "who" else [stand_in("is", aside[0]), *aside]
    return [Stretch([*name, *said], stretch.sentence), Stretch([*name, *words[commas[1] + 1 :]], stretch.sentence)]


def is_title(stretch: Stretch) -> bool:
    """A heading, or a few words with no verb and no stop."""
    words = stretch.words
    if stretch.sentence.marker is Marker.HEADING:
        return not stretch.sentence.asks
    has_verb = any(word.entry.can_be("ZD") and not word.entry.can_be("S") for word in words)
    plain = stretch.sentence.line == 0 and not has_verb and words[-1].key not in (".", "?", ":", CLOSE)
    return plain and len(words) < 10 and not any(word.key in BE | {"always", "never"} for word in words)
