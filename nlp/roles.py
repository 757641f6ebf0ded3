"""What part each sentence seems to play, judged by its form before any value is known."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from itertools import groupby, pairwise, takewhile

from nlp.closed_class import FUNCTION_WORDS, IMPERATIVES, QUESTION_WORDS
from nlp.grammar.vocabulary import KIN_NOUNS
from nlp.layout import Sentence
from nlp.lexicon import vocabulary
from nlp.lines import Marker
from nlp.quantities import Form, Quantity, find_quantities
from nlp.words import Word

_TASK_WORDS = vocabulary("questions directions determine deduce task figure puzzle riddle clues solve")
_POLITE = vocabulary("please now so then can could will you")
_SPREADING = vocabulary("each every everyone everybody different unique distinct differing respective")
_ANNOUNCING = vocabulary(
    "clue clues hints facts rules constraints conditions premises following know known information"
)
_OFFERING = vocabulary("options choices answers following true false correct except these")
_PLURALS = ("people", "us", "them", "children", "men", "staff", "fish", "sheep")
_NOT_SPREADING = {("each", "other"), ("different", "from"), ("different", "than"), ("different", "parity")}
_OF_ALL_ROWS = {
    ("no", "two"),
    ("a", "row"),
    ("a", "line"),
    ("a", "queue"),
    ("to", "right"),
    ("exactly", "once"),
    ("one", "after"),
    ("side", "by"),
    ("one", "each"),
}
_COMPARING = vocabulary("between than among")
_ORDERING = vocabulary("separate separates after before left right behind ahead above below away apart")
_OF_CLUES = _COMPARING | _ORDERING | vocabulary("not next last first second third leftmost rightmost either neither")
_NONE = vocabulary("no nobody none")
_BEFORE_COUNT = vocabulary("are were , : these have has had of")
_AFTERWORD = 6  # sentences after the last clue that may still belong to the puzzle
_INDIRECT = {("question", "is"), ("wonder", "who"), ("me", "who"), ("out", "who")}
_CHATTER = vocabulary("thanks thank hi hello hey cheers stuck help please homework")
_INVERTED = vocabulary("is was does did 's")
_GROUP_SIZES = {"trio": 3, "threesome": 3, "foursome": 4, "quartet": 4, "quintet": 5, "sextet": 6}


class Role(Enum):
    STORY = "story"
    CLUE = "clue"
    QUESTION = "question"
    OPTION = "option"
    COMMENTARY = "commentary"  # an article that goes on about the puzzle, and may quote it
    TASK = "task"  # an instruction or a heading


def is_instruction(words: Sequence[Word]) -> bool:
    rest = [word for word in words if word.key not in _POLITE and word.wordlike]
    if not rest or rest[0].key not in IMPERATIVES:
        return False
    if len(rest) == 1:
        return rest[0].key in ("find", "determine", "match", "deduce", "identify")
    return rest[1].key in FUNCTION_WORDS - {"is", "was", "are", "were", "of", "'s", "has", "and"} or rest[0].key in (
        "find",
        "determine",
    )


def counted_rows(sentence: Sentence) -> list[int]:
    """The numbers that may be the puzzle's size: "five houses", "a foursome"."""
    words = sentence.words
    sizes = [_GROUP_SIZES[word.key] for word in words if word.key in _GROUP_SIZES]
    for quantity in sentence.quantities:
        if quantity.form is Form.NUMBER and not quantity.unit and quantity.number in range(2, 100):
            phrase = list(takewhile(_may_be_counted, words[quantity.end : quantity.end + 5]))
            if any("S" in word.entry.tags or word.key.endswith(_PLURALS) or not word.entry.known for word in phrase):
                sizes.append(int(quantity.number) + counts_company(sentence, quantity))
    return sizes


def counts_company(sentence: Sentence, quantity: Quantity) -> bool:
    """ "Ann and three friends" are four."""
    words = sentence.words
    before, after = words[max(0, quantity.start - 5) : quantity.start], words[quantity.end : quantity.end + 4]
    joins_someone = any(word.key in ("and", "with") for word in before[-2:]) and any(word.capital for word in before)
    are_company = any(word.entry.lemmas[0] in KIN_NOUNS or word.key.startswith(("neighbo", "other")) for word in after)
    return joins_someone and are_company


def _may_be_counted(word: Word) -> bool:
    return word.key in ("of", "the", "us", "them", "other", "-", "my", "our", "his", "her") or (
        word.wordlike and word.key not in FUNCTION_WORDS
    )


def sets_the_scene(sentence: Sentence) -> bool:
    """Whether it speaks of all the rows at once."""
    keys = sentence.keys
    pairs = set(pairwise(keys))
    if _COMPARING.intersection(keys[:12]) and "each" not in keys and "different" not in keys:
        return False
    spreads = any(key in _SPREADING and (key, after) not in _NOT_SPREADING for key, after in pairs)
    if (spreads and not _is_roll_call(keys, pairs)) or pairs & _OF_ALL_ROWS or (keys[0] in _NONE and "same" in keys):
        return True
    if keys[0] == "a" and keys[1:2] and keys[1] in _GROUP_SIZES:
        return True
    counts = (
        q for q in sentence.quantities if q.form is Form.NUMBER and not q.vague and keys[q.end : q.end + 1] != [":"]
    )
    opening = next(counts, None)
    counts_first = (
        opening is not None
        and not _OF_CLUES.intersection(keys[opening.start :])
        and (not opening.start or keys[opening.start - 1] in _BEFORE_COUNT)
    )
    return counts_first and bool(counted_rows(sentence)) and not _ORDERING.intersection(keys[:8])


def _is_roll_call(keys: Sequence[str], pairs: set[tuple[str, str]]) -> bool:
    """ "Ann, the vet and the one in red are all different people" """
    if "different" not in keys or "each" in keys or pairs & {("a", "different"), ("of", "different")}:
        return False
    subject = keys[: keys.index("different")]
    return "and" in subject and bool({"are", "were"}.intersection(subject[-3:]))


def _own_role(sentence: Sentence) -> Role:
    keys = sentence.keys
    opener = keys[1] if keys[0] in ("and", "so", "but", "also") and len(keys) > 1 else keys[0]
    if (
        sentence.asks
        or _INDIRECT.intersection(pairwise(keys))
        or (
            opener in QUESTION_WORDS
            and (opener not in ("when", "where") or _INVERTED.intersection(keys[1:3]))
            and keys[-1] not in ".,"
        )
    ):
        return Role.QUESTION
    if (
        sentence.marker is Marker.HEADING
        or keys[-1] == ":"
        or is_instruction(sentence.words)
        or _TASK_WORDS.intersection(keys)
    ):
        return Role.TASK
    is_chatter = (
        not sentence.in_list and _CHATTER.intersection(keys) and (keys[0] in _CHATTER or {"i", "me", "my"} & set(keys))
    )
    return (
        Role.STORY
        if is_chatter or sets_the_scene(sentence) or sum(word.wordlike for word in sentence.words) < 2
        else Role.CLUE
    )


def part_introductions(sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    """ "Each wears a different colour; one wears red" sets the scene, and then names a value."""
    for sentence in sentences:
        keys = sentence.keys
        cut = next((at for at, pair in enumerate(pairwise(keys)) if pair == (";", "one")), 0) if ";" in keys else 0
        if keys.count(";") > 2 and not {"true", ":"}.intersection(keys) and len(keys) > 8 * keys.count(";"):
            cuts = [-1, *(at for at, key in enumerate(keys) if key == ";"), len(keys)]
            parts = (sentence.part(start + 1, end) for start, end in pairwise(cuts))
            yield from (part for part in parts if any(word.wordlike for word in part.words))
            continue
        halves = [sentence.part(0, cut), sentence.part(cut + 1, len(keys))] if cut else []
        yield from halves if halves and sets_the_scene(halves[0]) else [sentence]


def join_tallies(sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    """ "Exactly one of these is true:" and the items under it are one clue."""
    done = 0
    for at, lead in enumerate(sentences):
        if at < done:
            continue
        done = at + 1
        if (
            lead.keys[-1] == ":"
            and lead.keys[-2:-1] in (["true"], ["correct"])
            and lead.quantities
            and sentences[done:]
        ):
            first = sentences[done]
            items = list(
                takewhile(lambda s: s.marker is first.marker and s.block == first.block, sentences[done : done + 9])
            )
            if first.in_list and first.marker is not lead.marker:
                words = list(lead.words)
                for item in items:
                    stop = replace(item.words[-1], key=";")
                    words += [*(word for word in item.words if word is not item.words[-1] or word.wordlike), stop]
                lead, done = replace(lead, words=words, quantities=find_quantities(words)), done + len(items)
        yield lead


def assign_roles(sentences: Sequence[Sentence], listing: Container[Sentence]) -> dict[Sentence, Role]:
    """Where the clues are set apart, by numbers or by a heading or by a paragraph, what lies outside is story."""
    roles = {sentence: Role.STORY if sentence in listing else _own_role(sentence) for sentence in sentences}
    roles |= dict.fromkeys(_opening(sentences, roles), Role.STORY)
    roles |= dict.fromkeys(_options(sentences, roles), Role.OPTION)
    zone = _clue_zone(sentences, roles) - _signing_off(sentences, roles)
    after = list(takewhile(lambda sentence: sentence not in zone, reversed(sentences))) if zone else []
    roles = {s: Role.STORY if role is Role.CLUE and s not in zone else role for s, role in roles.items()}
    if sum(roles[s] in (Role.STORY, Role.TASK) and s not in listing for s in after) > 4 * _AFTERWORD:
        roles |= {sentence: Role.COMMENTARY for sentence in after[:-_AFTERWORD] if sentence not in listing}
    return roles


def _clue_zone(sentences: Sequence[Sentence], roles: dict[Sentence, Role]) -> set[Sentence]:
    possible = [sentence for sentence in sentences if roles[sentence] is Role.CLUE]
    runs = [
        [s for s in run if roles[s] is Role.CLUE] for listed, run in groupby(sentences, lambda s: s.in_list) if listed
    ]
    marked = [sentence for run in runs for sentence in run]
    if len(marked) > 2 or (len(marked) == 2 and len(possible) < 5):
        is_article = len(possible) > 2 * len(marked) and len(runs) > 2
        return set(max(runs, key=len) if is_article else marked)
    announced = [
        at
        for at, s in enumerate(sentences)
        if roles[s] is not Role.CLUE and (s.keys[-1] == ":" or len(s.words) < 3) and _ANNOUNCING.intersection(s.keys)
    ]
    if announced and len(after := [s for s in sentences[announced[0] :] if roles[s] is Role.CLUE]) > 1:
        return set(after)
    scene_blocks = {s.block for s in sentences if roles[s] is Role.STORY}
    later = [
        s for s in possible if s.block != min(scene_blocks, default=-1) and s.block > min(scene_blocks, default=-1)
    ]
    if len(later) > 2 and len(later) * 2 > len(possible):
        return set(later)
    scenes = [at for at, s in enumerate(sentences) if roles[s] is Role.STORY and s.block == sentences[0].block]
    first = scenes[0] if scenes and scenes[0] < 3 and scenes[0] < len(sentences) / 2 else 0
    return set(sentences[first:]) & set(possible)


def _options(sentences: Sequence[Sentence], roles: dict[Sentence, Role]) -> Iterator[Sentence]:
    """Lettered items that follow the clues, as answers to choose from; otherwise they are clues or questions."""
    for at, first in enumerate(sentences):
        if first.marker is Marker.LETTER and first.label in "aA" and at and sentences[at - 1].line != first.line:
            lead, before = sentences[at - 1], sentences[max(0, at - 60) : at]
            items = list(takewhile(lambda later: later.marker is Marker.LETTER, sentences[at : at + 12]))
            offered = _OFFERING.intersection(lead.keys) and (
                roles[lead] is Role.QUESTION or len(lead.words) < 5 or "except" in lead.keys
            )
            clues_came = sum(roles[s] is Role.CLUE and bool(_OF_CLUES.intersection(s.keys)) for s in before) > 1
            if not any(item.asks for item in items) and (
                offered or (clues_came and (lead.asks or lead.keys[-1] != ":"))
            ):
                yield from items


def tells_story(sentence: Sentence, role: Role) -> bool:
    """A question about every row describes the puzzle as the story does."""
    return role in (Role.STORY, Role.TASK) or (role is Role.QUESTION and "each" in sentence.keys)


def _signing_off(sentences: Sequence[Sentence], roles: dict[Sentence, Role]) -> set[Sentence]:
    """The few words that follow a closing question: "Good luck!"."""
    last = list(takewhile(lambda sentence: roles[sentence] is not Role.QUESTION, reversed(sentences)))
    is_short = len(last) < min(4, len(sentences) / 3) and not any(sentence.in_list for sentence in last)
    return set(last) if is_short and all(len(sentence.words) < 7 for sentence in last) else set()


def _opening(sentences: Sequence[Sentence], roles: dict[Sentence, Role]) -> Iterator[Sentence]:
    """A title, and a first sentence that counts the rows."""
    for at, sentence in enumerate(sentences[:3]):
        if roles[sentence] is Role.CLUE and at + 1 < len(sentences):
            stands_alone = sentences[at + 1].block != sentence.block or (
                sentences[at + 1].line != sentence.line
                and sentences[-1].keys[-1] in ".?"
                and sentence.words[-1].wordlike
            )
            is_title = (
                not at
                and stands_alone
                and not sentence.in_list
                and sentence.keys[-1] != "."
                and not _OF_CLUES.intersection(sentence.keys)
            )
            counts = (
                sentence.quantities and not sentence.quantities[0].start and max(counted_rows(sentence), default=0) > 2
            )
            if is_title or (counts and "between" not in sentence.keys):
                yield sentence
