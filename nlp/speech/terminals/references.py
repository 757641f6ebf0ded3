"""Whom names and pronouns stand for: "I", "us", "he", "the others", "this box", "Bo's second statement"."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import AUXILIARIES, BE, CONTRASTIVES, FUNCTION_WORDS, ORDINALS, POSSESSIVES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.constructions.traits import Party, Rows, Trait
from cluework.nlp.grammar.meanings import Join, Properties
from cluework.nlp.speech.cast.model import NAMED, Member, member_of, members_in
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.speaking import says
from cluework.nlp.speech.terminals.wording import IDLE, SELF, SUPPOSING, Patterns, Terminal, Wording
from cluework.nlp.speech.truth import truth_words
from cluework.nlp.text.words import has_a, has_key, is_a, is_plural, number_of
from cluework.solver.grid import Value

_CLAUSE_ENDS = CONTRASTIVES | vocabulary(", ; and")
_IN_A_LIST = frozenset({NAMED, ",", "i", "he", "she"})
_COUNTABLE = saying.CONTAINERS | saying.PEOPLE | saying.SAYINGS
_OTHERS = vocabulary("other others rest else remaining")
_BACKWARDS = vocabulary("previous preceding above last")
_ECHOING = AUXILIARIES | vocabulary("yes no not he she")
_JUDGING = vocabulary("right wrong mistaken correct")
_THAT_IS = Phrases("that is|'s|was")
_VERBS = saying.TELL | saying.LIE_VERBS | saying.HOLD
statements = Patterns()


def _named(wording: Wording, start: int, end: int, rows: Sequence[Value]) -> Iterator[Terminal]:
    if len(rows) == 1:
        yield Terminal(start, end, "Named", Party(rows[0], personal=True))
    elif rows:
        yield Terminal(start, end, "Rows", Rows(tuple(rows), listed=True))


class _Resolver:
    """Goes through a sentence from left to right, and remembers who has been named."""

    def __init__(self, wording: Wording, traits: Sequence[tuple[int, Trait]]) -> None:
        self._wording, self._traits, self._key = wording, traits, wording.key
        self._scene, self._words, self._context = wording.scene, wording.words, wording.context
        self._speaker = speaker = wording.context.speaker
        self._peers = self._scene.cast.of_sort(speaker.thing) if speaker else self._scene.cast.members
        self._last: list[Member] = []  # the latest list of names
        self._list_start = 0
        self._shared_out: Rows | None = None  # the latest set after "of"
        self._seen: list[Member] = []

    def _all_but(self, excluded: Sequence[Member | None]) -> list[Member]:
        return [member for member in self._peers if member not in excluded]

    def _third_person(self, at: int) -> Member | None:
        """Who "he" is, where only one can be meant."""
        context = self._context
        if self._key(0) == SELF and self._key(at) in ("him", "her") and not self._last[1:] and at < 4:
            return context.previous  # "Cy contradicts her"
        if context.reported and self._speaker and not has_a(self._words[1:at][-3:], saying.SAY):
            joins = (self._key(at - 1) == "and" and at < 3) or self._key(at + 1) in ("are", "both")
            return self._speaker if joins or not self._last else None
        named = self._last or context.topic
        return named[0] if len(named) == 1 else None if named else self._just_heard()

    def _just_heard(self) -> Member | None:
        """After "Bo did it", "He is lying" is of its speaker, and "No, he didn't" of Bo. Else it may be either."""
        previous, said = self._context.previous, self._context.before
        others = set(members_in(said)) - {previous, self._speaker}
        if not others or previous is None:
            return previous
        if all(word.key in _ECHOING for word in self._words if word.wordlike):
            return others.pop() if len(others) == 1 else None
        return previous if truth_words(self._words) or has_key(self._words, _JUDGING) else None

    def _is_plural_you(self, at: int) -> bool:
        after = self._key(at + 1 + (self._key(at + 1) == "are"))
        return self._key(at - 1) in ("among", "of") or after in ("both", "all", "two", "three")

    def _you(self, at: int) -> Member | None:
        context = self._context
        if self._speaker is None or self._is_plural_you(at):
            return None
        if context.addressed:
            return self._speaker
        if self._key(at - 1) == "," and self._key(at - 2) == NAMED:
            return self._last[-1]  # "Bo, you are lying"
        if len(self._peers) == 2:
            return self._all_but([self._speaker])[0]
        return None if at else context.topic[0] if len(context.topic) == 1 else context.previous

    def _single(self, at: int) -> tuple[Member | None, int]:
        """The one who is meant here, if any, and by how many words."""
        key, after, speaker = self._key(at), self._words[at + 1 : at + 2], self._speaker
        if member := member_of(self._words[at]):
            return member, 1
        if key in ("he", "she", "him", "her", "himself", "herself"):
            return self._third_person(at), 1
        if speaker is None or key in ("i", "me", "myself", SELF):
            return speaker, 1
        if key in ("you", "yourself"):
            return self._you(at), 1
        if key == "this" and has_a(after, saying.SAYINGS):
            return (speaker, 2) if len(self._scene.sayings_of[speaker]) == 1 else (None, 1)
        if key in ("this", "here") and speaker.thing:
            return speaker, 1 + (key == "this" and bool(after) and self._scene.is_noun_for(after[0], speaker))
        if key == "my" and has_a(after, saying.COMPANIONS) and len(self._peers) == 2:
            return self._all_but([speaker])[0], 2
        return None, 1

    def _several(self, at: int) -> Sequence[Member]:
        key, context, speaker = self._key(at), self._context, self._speaker
        if key in ("we", "us") or (key == "you" and context.addressed and self._is_plural_you(at)):
            return () if not speaker else self._last if self._last[1:] and speaker in self._last else self._peers
        if key == "you" and speaker and self._is_plural_you(at):
            return self._addressed(at)
        if key not in ("they", "them", "these", "those", "whom", "which"):
            return ()
        if len(self._last) > 1:
            return self._last
        if speaker and len(context.topic) > 1:
            return context.topic
        if speaker and len(context.group) > 1 and speaker not in context.group:
            return context.group
        is_own = key == "they" and not (has_key(self._words, ("both",)) and len(self._peers) > 2)
        return self._peers if context.reported and (is_own or len(self._peers) < 3) else self._addressed(at)

    def _addressed(self, at: int) -> Sequence[Member]:
        """All but the speaker; or, as "both", the two who have spoken so far."""
        others, heard = self._all_but([self._speaker]), self._scene.speakers_before(self._speaker)
        is_pair = has_key(self._words[max(0, at - 2) : at + 3], ("both", "two"))
        return heard if is_pair and len(others) > 2 and len(heard) == 2 else others

    def _others(self, at: int) -> Rows | None:
        """Those other than the ones just named, or else just described, or else the speaker."""
        scene, context, noun = self._scene, self._context, self._words[at + 1 : at + 2]
        sorts = self._subjects_before(at) or context.sorts
        if self._shared_out and self._subjects_before(at):  # "one of them lies and the other does not"
            return self._shared_out.having(Properties(Join.NOR, tuple(sorts)))
        if sorts and not self._seen and self._speaker is None:
            return self._wording.whole.having(Properties(Join.NOR, tuple(sorts)))
        if sorts and not self._seen and not has_key(self._words[:at], ("here",)):
            return None  # A speaker may mean those other than that sort, or other than themselves.
        excluded = self._seen or ([self._speaker] if self._speaker else context.topic)
        others = self._all_but(excluded)
        just_one = self._key(at - 1) == "the" and has_a(noun, _COUNTABLE | {"one"}) and not is_plural(noun[0])
        fits = len(others) == 1 or not just_one or noun[0].key == "people"
        return scene.rows_of(others) if excluded and others and fits else None

    def _subjects_before(self, at: int) -> list[Trait]:
        """The first trait of each clause before this one."""
        firsts, start = [], 0
        for end in (place for place in range(at) if self._key(place) in _CLAUSE_ENDS):
            firsts += [trait for place, trait in self._traits if start <= place < end][:1]
            start = end
        return firsts

    def read(self, at: int) -> Iterator[Terminal]:
        key, scene, wording, previous = self._key(at), self._scene, self._wording, self._context.previous
        member, length = self._single(at)
        if member:
            wording.referents[at] = member
            yield from _named(wording, at, at + length, [scene.rows[member]])
            listing = self._key(at - 1) in (",", "and", "or", "nor") and self._key(at - 2) in _IN_A_LIST
            self._last = [*self._last, member] if listing and member not in self._last else [member]
            self._seen.append(member)
            self._list_start = self._list_start if self._last[1:] else at
            if self._last[1:]:
                wording.lists[self._list_start] = self._last
                is_domain = has_key(self._words[max(0, self._list_start - 4) : self._list_start], ("of", "among"))
                self._shared_out = scene.rows_of(self._last) if is_domain and has_key(self._words, ("one",)) else None
        elif owner := self._speaker if key == "my" else self._third_person(at) if key in ("his", "its") else None:
            wording.referents[at] = owner
        elif several := self._several(at):
            rows = wording.whole if wording.is_of_sayings and not self._last[1:] else scene.rows_of(several)
            after = self._words[at + 1 : at + 3]
            has_noun = key in ("these", "those") and self._key(at + 1) not in FUNCTION_WORDS | {"", ",", ":"}
            has_noun &= any(number_of(word) or (is_plural(word) and not is_a(word, _VERBS)) for word in after)
            points_away = self._speaker and not self._speaker.thing and not wording.is_of_sayings
            has_noun &= not (points_away and any(number_of(word) == len(several) for word in after[:1]))  # "those two"
            end = at + 1 + (self._key(at - 1) == "of" and self._key(at + 1) == "both")  # "one of you both"
            if (self._key(at - 2), self._key(at - 1)) == ("one", "of") and self._key(at - 3) not in SUPPOSING:
                self._shared_out = rows
            yield Terminal(at, at + 1, IDLE) if has_noun else Terminal(at, end, "Rows", rows)
        elif key in _OTHERS and (others := self._others(at)):
            end = at + (3 if self._key(at + 1) == "of" and self._key(at + 2) in ("us", "them") else 1)
            yield Terminal(at, end, "Else" if key == "else" else "Others", others)
            if key == "other" and self._key(at - 1) != "the":
                yield Terminal(at, end, "Else", others)
        elif (
            previous and at < 5 and self._key(at - 1) in ("", ",", "no", "but") and _THAT_IS.length_at(self._words, at)
        ):
            yield from _named(wording, at, at + 1, scene.sayings_of[previous][-1:])


def references(wording: Wording, traits: Sequence[tuple[int, Trait]]) -> list[Terminal]:
    """A terminal for each name and pronoun. It also fills in the wording's referents.

    `traits` are those that the words name, and where.
    """
    resolver = _Resolver(wording, traits)
    return [terminal for at in range(len(wording.words)) for terminal in resolver.read(at)]


def _ordinal(wording: Wording, start: int, end: int) -> int | None:
    keys = (wording.key(at) for at in range(start, end))
    return next((-1 if key == "last" else ORDINALS[key] - 1 for key in keys if key in ORDINALS or key == "last"), None)


@statements.add("@|my|his|her|its 's? ORDINAL|last? SAYING", "what @ SAY", "ORDINAL|last? SAYING on|of|from|by @")
def _statements_of(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    owner = next((wording.referents[at] for at in range(start, end) if at in wording.referents), None)
    is_verb = end == start + 2 and wording.key(start) not in POSSESSIVES and says(wording.words, end - 1)
    if owner and not is_verb and wording.key(end) != "'s":
        sayings, place = wording.scene.sayings_of[owner], _ordinal(wording, start, end)
        chosen = sayings or (wording.scene.rows[owner],) if place is None else sayings[place:][:1]
        yield from _named(wording, start, end, chosen)


@statements.add("ORDINAL SAYING", "SAYING #")
def _numbered_statement(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    number = ORDINALS.get(wording.key(start)) or number_of(wording.words[end - 1])
    if number and wording.key(end) != "of" and not is_plural(wording.words[start]):
        sayings = (wording.context.sayings or wording.scene.sayings).members
        yield from _named(wording, start, end, sayings[number - 1 : number])


@statements.add("next|previous|preceding|above|following #? SAYING", "SAYING above|below", "the above|below|following")
def _neighbouring_statements(wording: Wording, start: int, end: int) -> Iterator[Terminal]:
    scene, speaker, words = wording.scene, wording.context.speaker, wording.words[start:end]
    is_bare = words[0].key == "the"
    if is_bare and (wording.key(end) not in BE or has_key(wording.words[end:-1], (":",))):
        return
    if is_bare and not speaker:
        yield Terminal(start, end, "Rows", scene.sayings)
    if speaker and len(scene.sayings_of[speaker]) == 1:
        sayings = scene.sayings.members
        own = sayings.index(scene.sayings_of[speaker][0])
        side = sayings[:own][::-1] if has_key(words, _BACKWARDS) else sayings[own + 1 :]
        number = next(filter(None, map(number_of, words)), len(side) if is_bare or any(map(is_plural, words)) else 1)
        yield from _named(wording, start, end, side[:number] if len(side) >= number else ())
