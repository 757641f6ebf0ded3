"""Find the passages that look like clues and are none: a printed answer, an example, a sample reply, a comment."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import (
    ARTICLES,
    AUXILIARIES,
    FUNCTION_WORDS,
    IMPERATIVES,
    NEGATORS,
    QUESTION_WORDS,
    RELATIVES,
)
from cluework.nlp.english.lexicon import vocabulary, word_pairs
from cluework.nlp.text.chatter import is_chatter
from cluework.nlp.text.document import Document
from cluework.nlp.text.lines import SECTION_WORDS, Marker
from cluework.nlp.text.sentences import Sentence
from cluework.solver.puzzle import Ignored

ANSWER = "It is a printed answer, not a clue."
EXAMPLE = "It is an example, not a clue."
SAMPLE = "It shows the form of a reply, and is no clue."
COMMENT = "It is a reader's comment, not a clue."

_HEADINGS = {
    **dict.fromkeys(vocabulary("answer answers ans solution solutions spoiler spoilers"), ANSWER),
    **dict.fromkeys(vocabulary("explanation reasoning walkthrough"), ANSWER),
    **dict.fromkeys(vocabulary("example examples"), EXAMPLE),
    **dict.fromkeys(vocabulary("comment comments replies guess attempt"), COMMENT),
}
_BEFORE_HEADING = vocabulary(
    "the a an my our so and here is 's are correct right final full official model expected worked sample possible"
    " proposed reader readers user show reveal see"
)
_AFTER_HEADING = vocabulary("key alert below sheet grid table here ahead follows")
_SETS_OFF = vocabulary(": - – — -- = > ] ) ...")
_GIVES_EXAMPLE = word_pairs("for example, for instance, an example, an illustration")
_OF_EXAMPLES = frozenset({"eg", *(noun for _, noun in _GIVES_EXAMPLE)})
_GOES_ON = vocabulary("then so that this thus you write")
_REPLIES = vocabulary("answer answers reply response verdict output solution result conclusion respond")
_FORMS = vocabulary("form format formatted template style pattern like follows example eg such")
_SPECIMENS = vocabulary("sample specimen model possible typical expected suggested")
_WRITTEN_REPLIES = vocabulary("reply response output")
_GUESSING = word_pairs("i think, i got, i guess, i reckon, i believe, i make, i say, i bet, i tried, posted by")
_POSTING = vocabulary("wrote writes posted commented replied")
_CONCLUDING = vocabulary("so therefore thus hence consequently")
_REVEALING = _REPLIES | vocabulary("solutions solve solved sol reveal assistant")
_GIVING_UP = word_pairs("give up, get it, got it")
_ONE_MORE_CLUE = SECTION_WORDS | vocabulary("clue hint fact rule note your you need unique only one")
_LONGEST_LEAD_IN = 8  # words
_RESUMING = SECTION_WORDS | vocabulary("puzzle question problem riddle")
_SHORTEST_PUZZLE = 2  # sentences
# How forums and Markdown hide a passage until it is asked for.
_HIDDEN = re.compile(
    r"(?<!\S)\|\|[^|]{1,2000}\|\|(?!\S)|>![^>]{1,2000}?!<|<!--.{1,2000}?-->|\[spoiler.{1,2000}?\[/spoiler]"
    r"|<details.{1,2000}?</details>",
    re.DOTALL | re.IGNORECASE,
)


def _leads_to_answer(sentence: Sentence) -> bool:
    """ "At the foot of the page is the answer: ...", but not "These clues give the answer: ..." """
    lead = list(takewhile(lambda key: key != ":", sentence.keys))
    is_named = any(word == "the" and _HEADINGS.get(noun) == ANSWER for word, noun in pairwise(lead))
    is_sought = sentence.keys[0] in IMPERATIVES or not (_ONE_MORE_CLUE | {"to", "away"}).isdisjoint(lead)
    return is_named and len(lead) + 1 < len(sentence.keys) and not (is_sought or sentence.asks or sentence.in_list)


def _heading(sentence: Sentence) -> str | None:
    """The reason, where it opens with "Answer key:", "Spoiler!" or "The solution is"."""
    if _HEADINGS.keys().isdisjoint(sentence.keys):
        return None
    if _leads_to_answer(sentence):
        return ANSWER
    keys = [key for key in sentence.keys[:12] if key not in "([<#>"]
    at = len(list(takewhile(lambda key: key in _BEFORE_HEADING or key.isdigit(), keys)))
    if at == len(keys) or keys[at] not in _HEADINGS or sentence.asks:
        return None
    reason, rest = _HEADINGS[keys[at]], keys[at + 1 :]
    rest = rest[len(list(takewhile(lambda key: key in _AFTER_HEADING or key.isdigit(), rest))) :]
    is_label = not rest or rest[0] in _SETS_OFF or rest in (["."], ["!"])
    is_signed = rest[:1] in (["by"], ["from"]) and ":" in rest
    tells = at > 0 and rest[:1] in (["is"], ["are"], ["was"]) and reason != EXAMPLE
    names_something = rest[1:2] == [":"] or any(word.capital for word in sentence.words[at + 2 :]) or "that" in rest
    return reason if is_label or is_signed or (tells and names_something) else None


def _gives_example(sentence: Sentence) -> bool:
    if _OF_EXAMPLES.isdisjoint(sentence.keys):
        return False
    keys = [word.key for word in sentence.words[:6] if word.wordlike]
    return keys[:1] == ["eg"] or not _GIVES_EXAMPLE.isdisjoint(pairwise(keys[:3]))


def _shows_form(sentence: Sentence) -> bool:
    """ "Give your answer in this form: ...", "Sample response: ..." """
    if sentence.keys[0] in _SPECIMENS and sentence.keys[2:3] == [":"] and sentence.keys[1] in _WRITTEN_REPLIES:
        return True
    if _FORMS.isdisjoint(sentence.keys):
        return False
    lead = list(takewhile(lambda key: key not in (":", '"'), sentence.keys))
    is_order = len(lead) < 5 or "your" in lead or bool((IMPERATIVES | {"reply", "respond"}).intersection(lead[:2]))
    if lead[-2:] == ["such", "as"] and '"' in sentence.keys and not sentence.asks:
        return not (_REPLIES | {"clue", "statement"}).isdisjoint(lead)
    has_sample = len(lead) < len(sentence.keys) or (not _FORMS.isdisjoint(lead[1:]) and "eg" in lead)
    return is_order and has_sample and not sentence.asks and not (_REPLIES.isdisjoint(lead) or _FORMS.isdisjoint(lead))


def _answers(sentence: Sentence, question: Sentence) -> bool:
    """ "Who owns the fish? The Dane owns the fish." """
    asked = {key for key in question.keys if key.isalnum()} - QUESTION_WORDS - AUXILIARIES
    is_echo = asked - FUNCTION_WORDS and asked <= set(sentence.keys)
    # "The one who owns the fish ...", but not "It turns out that Bo owns the fish".
    describes = any(
        word.key in RELATIVES and (word.key != "that" or after.key in (asked | AUXILIARIES) - ARTICLES)
        for word, after in pairwise(sentence.words[1:5])
    )
    return bool(is_echo) and not (sentence.asks or sentence.in_list or describes) and NEGATORS.isdisjoint(sentence.keys)


def _is_for_those_who_give_up(sentence: Sentence) -> bool:
    """ "Look below when you give up", unlike "Don't give up" and "Ann will give up"."""
    pairs = set(pairwise(sentence.keys))
    is_short = len(sentence.words) <= _LONGEST_LEAD_IN and not sentence.in_list
    return is_short and (("scroll", "down") in pairs or {("you", "give"), ("give", "up")} <= pairs)


def _announces_answer(sentence: Sentence) -> bool:
    """ "Scroll down for the answer.", "Result: ...", "A: ..." or "Give up?", where the clues are behind."""
    lead = list(takewhile(lambda key: key != ":", sentence.keys[2 * (sentence.keys[0] in ("edit", "update")) :]))
    if not _GIVING_UP.isdisjoint(pairwise(lead)) or sentence.keys[:2] == ["a", ":"]:
        return len(lead) <= _LONGEST_LEAD_IN
    if sentence.asks or sentence.in_list or sentence.keys[0] in IMPERATIVES or len(lead) > _LONGEST_LEAD_IN:
        return False
    return sentence.keys[:2] == ["key", ":"] or (not _REVEALING.isdisjoint(lead) and _ONE_MORE_CLUE.isdisjoint(lead))


class _Scanner:
    def __init__(self, sentences: Sequence[Sentence], text: str) -> None:
        self._sentences, self._text = sentences, text
        self._last_question = max((at for at, one in enumerate(sentences) if one.asks), default=len(sentences))
        self._asking = [at for at, one in enumerate(sentences) if one.asks and one.keys[0] in QUESTION_WORDS]
        self._label = ""  # of the last numbered clue
        asked = sentences[self._asking[-1]].words[-1].end if self._asking else 0
        self._hidden = {at for match in _HIDDEN.finditer(text, asked) for at in range(*match.span())}

    def _gap(self, at: int) -> str:
        """What stands before the sentence: white space, and a marker such as "2." or "Hint:"."""
        return self._text[self._sentences[at - 1].words[-1].end : self._sentences[at].words[0].start]

    def _opens_line(self, at: int) -> bool:
        return "\n" in self._gap(at) or "\r" in self._gap(at)

    def _resumes(self, at: int) -> bool:
        """Whether the puzzle goes on here: a heading, a question, or the next of the numbered clues."""
        sentence = self._sentences[at]
        is_heading = len(sentence.words) < 6 and not _RESUMING.isdisjoint(sentence.keys) and sentence.keys[-1] != "."
        is_next = self._label.isdecimal() and sentence.label == str(int(self._label) + 1)
        return is_heading or is_next or (sentence.asks and sentence.keys[0] in QUESTION_WORDS and self._opens_line(at))

    def _end(self, at: int, reason: str) -> int:
        """After a puzzle, an answer or a comment runs to the end; any other aside fills its line or its block."""
        sentences, end = self._sentences, at + 1
        is_label = not sentences[at].words[-1].wordlike and sentences[at].keys[-1] in _SETS_OFF
        is_label &= sentences[at].keys[-3:-2] != ["<"]  # "<answer>" opens a sample, and heads no block
        heads_block = is_label or len(sentences[at].words) < 3
        runs_on = reason in (ANSWER, COMMENT) and at >= _SHORTEST_PUZZLE
        while end < len(sentences) and not self._resumes(end):
            in_block = heads_block and sentences[end].block == sentences[at + 1].block
            if self._opens_line(end) and not (runs_on or in_block):
                break
            end += 1
        return end

    def _answers_the_question(self, at: int) -> bool:
        """Where the clues are behind: they were numbered, or at most a lead-in follows the question."""
        if not _answers(self._sentences[at], self._sentences[self._asking[-1]]):
            return False
        between = self._sentences[self._asking[-1] + 1 : at]
        is_led_in = len(between) < 3 and not any(one.in_list or _RESUMING.intersection(one.keys) for one in between)
        is_last = at == len(self._sentences) - 1 and all(is_chatter(one.words) for one in between)
        return is_led_in and (is_last or bool(self._label)) and not any(map(str.isalpha, self._gap(at)))

    def _after_the_question(self, at: int) -> str | None:
        """The reason, where only its place shows that a passage is no clue."""
        sentence, following = self._sentences[at], self._sentences[at + 1 : at + 4]
        if not sentence.asks and tuple(sentence.keys[:2]) in _GUESSING:
            return COMMENT
        if not self._asking or at <= self._asking[-1] or any(one.marker is Marker.LETTER for one in following):
            return None
        concludes = sentence.keys[0] in _CONCLUDING and at == self._asking[-1] + 1 and not sentence.asks
        if concludes or self._answers_the_question(at):
            return ANSWER
        if not (self._label and (following or ":" in sentence.keys)):
            return None
        is_signed = any(word in _POSTING and after == ":" for word, after in pairwise(sentence.keys))
        return ANSWER if _announces_answer(sentence) else COMMENT if is_signed else None

    def _aside_at(self, at: int) -> tuple[str, int] | None:
        sentences, sentence = self._sentences, self._sentences[at]
        if at >= _SHORTEST_PUZZLE and sentence.words[len(sentence.words) // 2].start in self._hidden:
            return ANSWER, at + 1
        if _gives_example(sentence):
            after = takewhile(lambda one: one.line == sentence.line and one.keys[0] in _GOES_ON, sentences[at + 1 :])
            return EXAMPLE, self._end(at, EXAMPLE) if sentence.keys[-1] == ":" else at + 1 + len(list(after))
        reason = SAMPLE if _shows_form(sentence) else _heading(sentence)
        if not reason and at >= self._last_question >= _SHORTEST_PUZZLE:
            reason = self._after_the_question(at)
        elif not (reason or self._asking) and at >= _SHORTEST_PUZZLE and _is_for_those_who_give_up(sentence):
            reason = ANSWER
        return (reason, self._end(at, reason)) if reason else None

    def asides(self) -> Iterator[tuple[Sentence, str]]:
        at = 0
        while at < len(self._sentences):
            if aside := self._aside_at(at):
                yield from ((sentence, aside[0]) for sentence in self._sentences[at : aside[1]])
                at = aside[1]
            else:
                self._label = self._sentences[at].label if self._sentences[at].marker is Marker.NUMBER else self._label
                at += 1


def without_asides(document: Document, keep: str = "") -> tuple[Document, list[Ignored]]:
    """The rest of the document, and what was taken out of it. Asides whose reason is `keep` stay in.

    A text that holds nothing else stays whole.
    """
    text = document.request.text
    reasons = {one: reason for one, reason in _Scanner(document.sentences, text).asides() if reason != keep}
    if not reasons or len(reasons) == len(document.sentences):
        return document, []
    passages = {sentence: sentence.passage(text) for sentence in reasons}
    gone = {word.start for sentence in reasons for word in sentence.words}
    rest = replace(
        document,
        words=[word for word in document.words if word.start not in gone],
        sentences=[sentence for sentence in document.sentences if sentence not in reasons],
    )
    return rest, [Ignored(passage.text, passage.span, reasons[sentence]) for sentence, passage in passages.items()]
