"""What part each sentence seems to play, judged by its form before any value is known."""

from collections.abc import Container, Iterator, Sequence
from enum import Enum
from itertools import groupby, pairwise, takewhile

from cluework.nlp.english.closed_class import AUXILIARIES, FUNCTION_WORDS, IMPERATIVES, MODALS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary, word_pairs
from cluework.nlp.setting.narrative import Narrative
from cluework.nlp.setting.scene import CLUE_WORDS, counted_rows, sets_the_scene
from cluework.nlp.text.lines import Marker
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.verbs import find_verbs

_TASK_WORDS = vocabulary("questions directions determine deduce task figure puzzle riddle clues solve")
_SORTING_OUT = vocabulary("match find work sort identify discover decide")
_POLITE = vocabulary("please now so then can could will you")
_AFTER_AN_ORDER = FUNCTION_WORDS - vocabulary("is was are were of 's has and")
_ANNOUNCING = vocabulary(
    "clue clues hints facts rules constraints conditions requirements restrictions premises following follows know"
    " known information"
)
_OFFERING = vocabulary("options choices answers following true false correct except these")
_PICKING = vocabulary("which what pick choose select")
_JUDGING = vocabulary("statement claim assertion conclusion sentence true false wrong contradicts conflicts follows")
_INDIRECT = word_pairs("question is, wonder who, me who, out who")
_CHATTER = vocabulary("thanks thank hi hello hey cheers stuck help please homework")
_CREDITING = word_pairs("thanks to, credit to, dedicated to")
_ONE_MORE_CLUE = word_pairs("bonus clue, extra clue, final clue, last clue, extra info")
_OF_THE_PUZZLE = _CHATTER | vocabulary("answer solution")
_INVERTED = vocabulary("is was does did 's")
_OF_SOLVING = (
    IMPERATIVES | FUNCTION_WORDS | vocabulary("note place pair order seat follow consider suppose imagine meet")
)
_AFTERWORD = 6  # sentences after the last clue that may still belong to the puzzle


class Role(Enum):
    STORY = "story"
    CLUE = "clue"
    QUESTION = "question"
    OPTION = "option"
    TASK = "task"  # an instruction or a heading
    COMMENTARY = "commentary"  # thanks, or an article that goes on about the puzzle and may quote it


Roles = dict[Sentence, Role]


def is_instruction(words: Sequence[Word]) -> bool:
    if not words or words[0].key == "the":
        return False
    verb, after, *_ = [word.key for word in words[:8] if word.key not in _POLITE and word.wordlike] + ["", ""]
    if verb in ("find", "determine", "deduce", "identify") or (verb == "match" and not after):
        return True
    is_for_someone = verb == "help" and not _SORTING_OUT.isdisjoint(
        word.key for word in words[:8]
    )  # "Help Al match ..."
    return is_for_someone or (verb in IMPERATIVES and after in _AFTER_AN_ORDER)


def is_practical(roles: Roles) -> bool:
    """Whether it sets no puzzle, and tells its reader to do something else, as a recipe or a notice does."""
    if any(role is Role.QUESTION or not _TASK_WORDS.isdisjoint(one.keys) for one, role in roles.items()):
        return False
    openings = (one.words[:2] for one in roles if len(one.words) > 3)
    return any(
        "V" in verb.entry.tags and verb.key not in _OF_SOLVING and after.key in ("the", "your", "me", "us")
        for verb, after in openings
    )


def tells_story(sentence: Sentence, role: Role) -> bool:
    """A question about every row describes the puzzle as the story does."""
    if role is Role.QUESTION:
        return "each" in sentence.keys or ("order" in sentence.keys and "from" in sentence.keys)
    return role in (Role.STORY, Role.TASK)


def _is_question(sentence: Sentence) -> bool:
    keys = sentence.keys
    opener = keys[1] if keys[0] in ("and", "so", "but", "also") and len(keys) > 1 else keys[0]
    asks_by_form = opener in QUESTION_WORDS and (opener not in ("when", "where") or _INVERTED.intersection(keys[1:3]))
    offers_options = "following" in keys and "except" in keys[-2:]
    return (
        sentence.asks
        or offers_options
        or bool(
            (not sentence.in_list and _INDIRECT.intersection(pairwise(keys))) or (asks_by_form and keys[-1] not in ".,")
        )
    )


def _is_a_credit(sentence: Sentence) -> bool:
    """ "Thanks to Ann and Bo for testing it", unlike "Thanks to Ann, Bo came first"."""
    keys = sentence.keys
    if sentence.in_list or _CREDITING.isdisjoint(pairwise(keys[:5])):
        return False
    named = takewhile(lambda word: word.key not in ("for", "who"), sentence.words[keys.index("to") :])
    return not any(find_verbs(list(named)))


def _own_role(sentence: Sentence) -> Role:
    keys = sentence.keys
    if _is_question(sentence):
        return Role.QUESTION
    if _is_a_credit(sentence):
        return Role.COMMENTARY
    is_heading = sentence.marker is Marker.HEADING or keys[-1] == ":"
    if is_heading or is_instruction(sentence.words) or _TASK_WORDS.intersection(keys):
        return Role.TASK
    is_chatter = keys[0] in _CHATTER or (_OF_THE_PUZZLE.intersection(keys) and {"i", "me", "my"}.intersection(keys))
    is_scrap = len([word for word in sentence.words if word.wordlike]) < 2
    return Role.STORY if (is_chatter and not sentence.in_list) or is_scrap or sets_the_scene(sentence) else Role.CLUE


def _opening(sentences: Sequence[Sentence], roles: Roles) -> Iterator[Sentence]:
    """A title, and a first sentence that counts the rows."""
    uses_stops = bool(sentences) and sentences[-1].keys[-1] in ".?"
    for at, (sentence, following) in enumerate(pairwise(sentences[:4])):
        keys = sentence.keys
        stands_alone = following.block != sentence.block or (
            following.line != sentence.line and uses_stops and keys[-1].isalnum()
        )
        is_title = (
            not at and stands_alone and not sentence.in_list and keys[-1] != "." and not CLUE_WORDS.intersection(keys)
        )
        counts = sentence.quantities and not sentence.quantities[0].start and max(counted_rows(sentence), default=0) > 2
        if roles[sentence] is Role.CLUE and (is_title or (counts and "between" not in keys)):
            yield sentence


def _options(sentences: Sequence[Sentence], roles: Roles) -> Iterator[Sentence]:
    """Lettered items that follow the clues, as answers to choose from; otherwise they are clues or questions."""
    clues_so_far = 0
    for at, (lead, first) in enumerate(pairwise(sentences), 1):
        clues_so_far += roles[lead] is Role.CLUE and bool(CLUE_WORDS.intersection(lead.keys))
        if first.marker is Marker.LETTER and first.label in "aA" and lead.line != first.line:
            items = list(takewhile(lambda later: later.marker is Marker.LETTER, sentences[at : at + 12]))
            leads_to_them = roles[lead] is Role.QUESTION or len(lead.words) < 5 or "except" in lead.keys
            are_clues_behind = sum(one.in_list and roles[one] is Role.CLUE for one in sentences[:at]) > 1
            are_clues_behind |= at > 2 and not _JUDGING.isdisjoint(lead.keys[:4]) and lead.keys[0] in _PICKING
            picks_one = lead.keys[0] == "which" and lead.asks and at > 2 and _ANNOUNCING.isdisjoint(lead.keys)
            picks_one |= are_clues_behind and lead.keys[0] in _PICKING
            offered = picks_one or (leads_to_them and _OFFERING.intersection(lead.keys))
            are_answers = roles[lead] is Role.QUESTION and all(len(item.words) < 5 for item in items) and at > 2
            is_asked_later = not any(one.asks for one in sentences[:at]) and sentences[-1].asks
            follow_clues = clues_so_far > 1 and lead.keys[-1] != ":" and not is_asked_later
            are_announced = not ({"clues", "hints"}.isdisjoint(lead.keys) or clues_so_far or are_clues_behind)
            are_announced = are_announced and lead.keys[:2] not in (["which", "of"], ["which", "one"])
            if (offered or are_answers or follow_clues) and not are_announced and not any(item.asks for item in items):
                yield from items


def _stems(sentences: Sequence[Sentence], roles: Roles) -> Iterator[Sentence]:
    """Sentences that break off, for the options to finish: "If Ann is first, Bo must be"."""
    sentences = [one for one in sentences if one.keys not in (["options", ":"], ["choices", ":"])]
    for before, lead, first in zip(sentences, sentences[1:], sentences[2:], strict=False):
        is_open = lead.words[-1].wordlike or (lead.keys[-1] in (":", "...") and MODALS.intersection(lead.keys))
        leads = roles[first] is Role.OPTION and roles[lead] is not Role.OPTION
        stands_apart = roles[before] is Role.OPTION or (
            before.keys[-1] == "." and not (lead.in_list and before.in_list)
        )
        if leads and is_open and stands_apart and AUXILIARIES.intersection(lead.keys):
            yield lead


def _announces_clues(sentences: Sequence[Sentence], at: int) -> bool:
    """ "Here are the facts:", and "He wrote down only this:" where nothing before it sounds like a clue."""
    keys = sentences[at].keys
    points_on = keys[-2:] in (["this", ":"], ["these", ":"], ["notes", ":"])
    return not _ANNOUNCING.isdisjoint(keys) or (
        points_on and all(CLUE_WORDS.isdisjoint(x.keys) for x in sentences[:at])
    )


def _clue_zone(sentences: Sequence[Sentence], roles: Roles) -> set[Sentence]:
    def clues(some: Sequence[Sentence]) -> list[Sentence]:
        return [sentence for sentence in some if roles[sentence] is Role.CLUE]

    possible = clues(sentences)
    runs = [clues(list(run)) for in_list, run in groupby(sentences, lambda sentence: sentence.in_list) if in_list]
    marked = [sentence for run in runs for sentence in run]
    if len(marked) > 2 or (len(marked) == 2 and len(possible) < 5):
        is_article = len(possible) > 2 * len(marked) and len(runs) > 2
        return set(sorted(runs, key=len, reverse=True)[0] if is_article else marked)
    headings = (
        at for at, s in enumerate(sentences) if roles[s] is not Role.CLUE and (s.keys[-1] == ":" or len(s.words) < 3)
    )
    announced = next((at for at in headings if _announces_clues(sentences, at)), len(sentences))
    if len(after := clues(sentences[announced:])) > 1:
        return set(after)
    scene = next((at for at, sentence in enumerate(sentences) if roles[sentence] is Role.STORY), None)
    if scene is None:
        return set(possible)
    later = [sentence for sentence in possible if sentence.block > sentences[scene].block]
    if len(later) > 2 and len(later) * 2 > len(possible):
        return set(later)
    opens = scene < min(3, len(sentences) / 2) and sentences[scene].block == sentences[0].block
    return set(clues(sentences[scene:]) if opens else possible)


def _signing_off(sentences: Sequence[Sentence], roles: Roles) -> set[Sentence]:
    """The few words that follow a closing question: "Good luck!"."""
    last = list(takewhile(lambda sentence: roles[sentence] is not Role.QUESTION, reversed(sentences)))
    is_short = len(last) < min(4, len(sentences) / 3) and all(len(sentence.words) < 7 for sentence in last)
    return set(last) if is_short and not any(sentence.in_list for sentence in last) else set()


def _lead_up(sentences: Sequence[Sentence], zone: Container[Sentence]) -> Iterator[Sentence]:
    """The story that runs on into the clues, with nothing to set them apart."""
    narrative, clues = Narrative(sentences), 0
    for sentence in (one for one in sentences if one in zone):
        if narrative.is_story(sentence):
            yield sentence
        elif (clues := clues + 1) > 1:
            return


def assign_roles(sentences: Sequence[Sentence], listing: Container[Sentence]) -> Roles:
    """Where the clues are set apart, by numbers or by a heading or by a paragraph, what lies outside is story."""
    roles = {sentence: Role.STORY if sentence in listing else _own_role(sentence) for sentence in sentences}
    roles |= dict.fromkeys(_opening(sentences, roles), Role.STORY)
    roles |= dict.fromkeys(_options(sentences, roles), Role.OPTION)
    roles |= dict.fromkeys(list(_stems(sentences, roles)), Role.QUESTION)
    zone = _clue_zone(sentences, roles) - _signing_off(sentences, roles)
    zone -= set(_lead_up(sentences, zone))
    zone |= {one for one in sentences if tuple(one.keys[:2]) in _ONE_MORE_CLUE and one.keys[2:3] == [":"]}
    roles = {s: Role.STORY if role is Role.CLUE and s not in zone else role for s, role in roles.items()}
    after = [s for s in takewhile(lambda s: s not in zone, reversed(sentences)) if s not in listing] if zone else []
    if sum(roles[sentence] in (Role.STORY, Role.TASK) for sentence in after) > 4 * _AFTERWORD:
        roles |= dict.fromkeys(after[:-_AFTERWORD], Role.COMMENTARY)
    return roles
