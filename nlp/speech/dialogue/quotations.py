"""Regroup sentences so that a quotation is never cut, and give all quotation marks one form."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from cluework.nlp.english.closed_class import CARDINALS
from cluework.nlp.english.lexicon import entry
from cluework.nlp.speech.terms import says
from cluework.nlp.text.lines import Marker
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at, spell

OPEN, CLOSE = "“", "”"  # the keys of the outermost marks; no word has them, since all quotes were made plain
_LONGEST_QUOTATION = 8  # sentences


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
    joined: list[Word] = []
    for word in words:
        if word.key in ("whodunit", "whodunnit"):
            joined += [replace(word, key="who"), replace(word, key="dunnit")]
            continue
        hyphened = len(joined) > 1 and joined[-1].key == "-" and not joined[-1].spaced
        parts = [*joined[-1 - hyphened :], word]
        if parts[0].key == "truth" and word.key in ("teller", "tellers", "telling", "speaker", "speakers"):
            key = "truth" + word.key.replace("speaker", "teller")
        elif parts[0].key == "lie" and word.key in ("detector", "detectors"):
            key = "polygraph"
        elif hyphened and not word.spaced and all(_is_compounded(part) for part in (parts[0], word)):
            key = f"{parts[0].key}-{word.key}"
        else:
            joined.append(word)
            continue
        text = spell(parts).replace("- ", "-")
        joined[-1 - hyphened :] = [replace(parts[0], text=text, key=key, end=word.end, entry=word.entry)]
    return joined


def _is_compounded(word: Word) -> bool:
    return word.key.isalpha() and len(word.key) > 1 and (word.key not in CARDINALS or word.capital)


def _with_label(sentence: Sentence, words: Sequence[Word], first: int) -> list[Word]:
    """The layout takes "Q:" for the mark of a question, but P, Q and R also speak."""
    labelled = key_at(words, first - 2) == "q" and key_at(words, first - 1) == ":" and not sentence.asks
    speaks = labelled and any(word.key in ("p", "r") for word in words[max(0, first - 60) : first + 60])
    return [*words[first - 2 : first], *sentence.words] if speaks else sentence.words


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
        words = _compounds(_with_label(sentence, all_words, place.get(id(sentence.words[0]), 0)))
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
            joined = [word for part in stretches[-waiting - 1 :] for word in part.words]
            stretches[-waiting - 1 :] = [Stretch(joined, stretches[-waiting - 1].sentence)]
            waiting = 0
    return stretches


def is_title(stretch: Stretch) -> bool:
    """A heading, or a few words with no verb and no stop."""
    words = stretch.words
    if stretch.sentence.marker is Marker.HEADING:
        return not stretch.sentence.asks
    has_verb = any(word.entry.can_be("ZD") and not word.entry.can_be("S") for word in words)
    plain = stretch.sentence.line == 0 and not has_verb and words[-1].key not in (".", "?", CLOSE)
    return plain and len(words) < 10 and not any(word.key in ("always", "never", "are", "am") for word in words)


def without_solution(stretches: list[Stretch]) -> tuple[list[Stretch], list[Stretch]]:
    """The puzzle, and the worked solution that was pasted with it: its suppositions are no facts."""
    asked = False
    for at, stretch in enumerate(stretches):
        words = stretch.words
        heading = words[0].key in ("solution", "answer", "explanation") and key_at(words, 1) in (":", "", ".", "-")
        if asked and heading:
            return stretches[:at], stretches[at:]
        asked = asked or any(word.key in ("?", "determine") for word in words)
    return stretches, []
