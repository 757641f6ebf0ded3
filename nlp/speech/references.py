"""Whom names and pronouns stand for: "I", "us", "he", "the others", "this box", "that"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cluework.nlp.speech import terms
from cluework.nlp.speech.cast.model import NAMED, member_of
from cluework.nlp.speech.meanings import Found, Group, Party, Property, opposite
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.terms import has_a, has_key, is_plural
from cluework.nlp.text.tokens import Word, key_at

SELF = "self0"  # stands for the subject that "claims to be ..." leaves behind
_CLAUSE_ENDS = frozenset({",", ";", "and", "but", "while", "whereas"})
_IN_A_LIST = frozenset({NAMED, ",", "i", "he", "she"})
_COUNTABLE = terms.CONTAINERS | terms.PEOPLE | terms.SAYINGS


@dataclass(frozen=True)
class Context:
    """Who utters a sentence, and what came before it. With no speaker it is the narrator's."""

    speaker: Party | None = None
    reported: bool = False
    previous: Party | None = None  # who spoke last
    topic: tuple[Party, ...] = ()  # those named last before this sentence
    sort: Property | None = None  # the narrator's last subject, which "the others" are not: "the thief"
    addressed: bool = False  # a question put to the speaker, who is "you"
    loosely: bool = False  # "two of us" is at least two
    before: Sequence[Word] = ()  # the statement before this one


class _Resolver:
    """Goes through a sentence from left to right, and remembers who has been named."""

    def __init__(self, scene: Scene, words: Sequence[Word], context: Context) -> None:
        self._scene, self._words, self._context = scene, words, context
        self._speaker = speaker = context.speaker
        self._peers = scene.sort(speaker.thing) if speaker else scene.everyone
        self._last: list[Party] = []  # the latest list of names
        self._seen: list[Party] = []

    def _key(self, at: int) -> str:
        return key_at(self._words, at)

    def _all_but(self, excluded: Sequence[Party | None]) -> Group:
        return Group(tuple(party for party in self._peers.members if party not in excluded), vague=True)

    def _third_person(self, at: int) -> Party | None:
        """Who "he" is, where only one can be meant."""
        context = self._context
        if context.reported and self._speaker and not has_a(self._words[1:at][-3:], terms.SAY):
            joins = (self._key(at - 1) == "and" and at < 3) or self._key(at + 1) in ("are", "both")
            return self._speaker if joins or not self._last else None
        named = self._last or context.topic
        return named[0] if len(named) == 1 else None if named else context.previous

    def _is_plural_you(self, at: int) -> bool:
        return self._key(at - 1) in ("among", "of") or self._key(at + 1) in ("both", "all", "two", "three")

    def _you(self, at: int) -> Party | None:
        context = self._context
        if self._speaker is None or self._is_plural_you(at):
            return None
        if context.addressed:
            return self._speaker
        if len(self._peers.members) == 2:
            return self._all_but([self._speaker]).members[0]
        return None if at else context.topic[0] if len(context.topic) == 1 else context.previous

    def _single(self, at: int) -> tuple[Party | None, int]:
        """The one who is meant here, if any, and by how many words."""
        key, after, speaker = self._key(at), self._words[at + 1 : at + 2], self._speaker
        if member := member_of(self._words[at]):
            return self._scene.parties[member], 1
        if key in ("he", "she", "him", "her", "himself", "herself"):
            return self._third_person(at), 1
        if speaker is None or key in ("i", "me", "myself"):
            return speaker, 1
        if key in ("you", "yourself"):
            return self._you(at), 1
        if key == "this" and has_a(after, terms.SAYINGS | (terms.CONTAINERS | {"one"} if speaker.thing else set())):
            return speaker, 2
        if key == "this" and speaker.thing:
            return speaker, 1
        if key == "my" and has_a(after, terms.COMPANIONS) and len(self._peers.members) == 2:
            return self._all_but([speaker]).members[0], 2
        is_somewhere = self._key(at + 1) in ("is", "'s") and self._key(at + 2) in ("in", "not", "behind")
        if key == "it" and speaker.thing and len(self._last) == 1 and not is_somewhere:
            return self._last[0], 1
        return None, 1

    def _they(self) -> Group:
        context = self._context
        if len(self._last) > 1:
            return Group(tuple(self._last))
        if self._speaker and len(context.topic) > 1:
            return Group(context.topic)
        return self._peers if context.reported else self._all_but([self._speaker])

    def _others(self, at: int, sorts: Sequence[tuple[int, Property]]) -> Group | None:
        """Those other than the ones just named, or else just described, or else the speaker."""
        earlier = bool(sorts) and has_key(self._words[sorts[0][0] : at], _CLAUSE_ENDS)
        sort = sorts[0][1] if earlier else self._context.sort
        if sort and not self._seen and self._speaker is None:
            return Group(self._peers.members, vague=True, such=opposite(sort))
        if sort and not self._seen and not has_key(self._words[:at], ("here",)):
            return None  # A speaker may mean those other than that sort, or other than themselves.
        excluded = self._seen or ([self._speaker] if self._speaker else self._context.topic)
        others, noun = self._all_but(excluded), self._words[at + 1 : at + 2]
        just_one = self._key(at - 1) == "the" and has_a(noun, _COUNTABLE) and not is_plural(noun[0])
        fits = len(others.members) == 1 or not just_one or noun[0].key == "people"
        return others if excluded and others.members and fits else None

    def _of_the_speaker(self, at: int, speaker: Party) -> Iterator[Found]:
        key, me, previous = self._key(at), Group((speaker,)), self._context.previous
        if key == SELF:
            yield from (("Self", 1, me), ("self", 1, True))
        elif key == "my":
            yield "Whose", 1, me
            if has_a(after := self._words[at + 1 : at + 2], terms.COMPANIONS) and is_plural(after[0]):
                yield "Many", 2, self._all_but([speaker])
        elif key in ("we", "us") or (key == "you" and self._context.addressed and self._is_plural_you(at)):
            yield "Many", 1, Group(tuple(self._last)) if self._last[1:] and speaker in self._last else self._peers
        elif key == "here" and speaker.thing:
            yield "Here", 1, me
        elif key == "that" and previous and at < 3 and self._key(at + 1) in ("is", "'s", "was"):
            yield "One", 1, Group(previous.sayings[-1:])

    def read(self, at: int, sorts: Sequence[tuple[int, Property]]) -> Iterator[Found]:
        key = self._key(at)
        party, length = self._single(at)
        if party:
            yield "One", length, Group((party,))
            if not party.sayings:
                yield "Silent", length, Group((party,))
            listing = self._key(at - 1) in (",", "and", "or", "nor") and self._key(at - 2) in _IN_A_LIST
            self._last = [*self._last, party] if listing and party not in self._last else [party]
            self._seen.append(party)
        if key in ("his", "her", "its") and (owner := self._third_person(at)):
            yield "Whose", 1, Group((owner,))
        elif key in ("they", "them", "these", "those", "whom", "which"):
            yield "Many", 1, self._they()
        elif key in ("other", "others", "rest", "else", "remaining") and (others := self._others(at, sorts)):
            yield "Other", 1, others
        elif self._speaker:
            yield from self._of_the_speaker(at, self._speaker)


def references(
    scene: Scene, words: Sequence[Word], context: Context, sorts: Sequence[tuple[int, Property]]
) -> list[tuple[int, Found]]:
    """`sorts` has the properties that the words name, and where."""
    resolver = _Resolver(scene, words, context)
    return [(at, found) for at in range(len(words)) for found in resolver.read(at, sorts)]
