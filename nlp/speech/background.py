"""Whether the narrator's words that the grammar cannot read only set the scene, or may be a rule.

Each test here returns the word that keeps them from being mere story, if it finds one.
"""

from collections.abc import Sequence
from itertools import dropwhile

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import (
    AUXILIARIES,
    BE,
    CONDITIONALS,
    DO,
    EXACTNESS,
    FUNCTION_WORDS,
    HAVE,
    IMPERATIVES,
    NEGATORS,
)
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.asking import WH_WORDS
from cluework.nlp.speech.cast.mentions import OWNING
from cluework.nlp.speech.cast.model import NAMED, member_of, members_in
from cluework.nlp.speech.dialogue.quotations import quoted
from cluework.nlp.speech.relevance import EXONERATING, LIKENESS, counting_places, is_role_word, topical_words
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.speaking import says
from cluework.nlp.speech.truth import truth_words
from cluework.nlp.speech.twists import MAYBE, find_twist
from cluework.nlp.text.chatter import is_addressed, is_chatter
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.verbs import find_verbs
from cluework.nlp.text.words import has_a, has_key, is_a, is_plural, number_of

_KNOWING = vocabulary(
    "know tell sure determine find out decide identify discover wonder distinguish see say idea clear unknown deduce"
    " guess figure learn remember conclude infer"
)
_PRECISE = EXACTNESS | {"least", "most"}
_OF_SPEECH = (saying.SAYINGS - saying.SIGNS) | (CONDITIONALS - {"when"}) | vocabulary("say claim always speak")
_OF_SEVERAL = EXONERATING | LIKENESS | vocabulary("least most than each every all help helped")
_OF_FACTS = EXONERATING | LIKENESS | {"each"}
_OF_LOOKS = vocabulary("apart look looks looking distinguish appearance indistinguishable")
_BEFORE_A_THEME = vocabulary("of about over after by for")
_THEY = vocabulary("they them their both neither nobody everybody everyone others rest")
_ANNOUNCING = vocabulary("nothing something silent quiet following follows said report reports account accounts :")
_ANOTHER_OF_THEM = vocabulary("one other others another else next neighbour neighbor")
_WHAT_WAS_TOLD = vocabulary("that this same")
_LEADING_ON = vocabulary("what how following follows :")
_OF_THE_TELLING = vocabulary("puzzle riddle problem conversation")
_SMALL = FUNCTION_WORDS | _THEY
_OF_ANY_SCENE = (saying.ASK | saying.SAYINGS | _ANNOUNCING | (_KNOWING - {"say", "clear", "out"})).union(
    vocabulary(
        "meet come go walk approach arrive enter stand sit live wait gather greet wave smile laugh look wear dress"
        " visit travel stop pass reach return stay begin start inhabit"
        " question interview interrogate arrest accuse suspect catch summon call name agree want own belong"
    )
)


def only_tells_of_the_secret(scene: Scene, words: Sequence[Word]) -> bool:
    """Whether it may just say, in other words, what is taken for granted: that one of them all is the one sought."""
    secret = scene.secret
    if secret is None or truth_words(words) or has_a(words, _OF_SPEECH) or has_key(words, _OF_SEVERAL):
        return False
    if any(words[at].key != "one" for at in counting_places(scene, words)) or find_twist(scene, words, words):
        return False
    if any(is_role_word(scene, word) or secret.value_of(word) not in (None, secret.values[0]) for word in words):
        return False
    candidates = [member for member in scene.cast.of_sort(secret.of_things) if scene.has_row(member)]
    return len(set(members_in(words)).intersection(candidates)) in (0, len(candidates))


def obstacle(scene: Scene, words: Sequence[Word], defines: bool) -> Word | None:
    """`defines` says that the words were part of a role's definition."""
    topical = topical_words(scene, words)
    if twist := find_twist(scene, words, topical):
        return twist
    for at, word in enumerate(words):
        if word.key in WH_WORDS and has_a(words[max(0, at - 2) : at], _KNOWING):
            return obstacle(scene, words[:at], defines)  # "nobody knows who lies" asserts nothing
    spoken = [word.key for word in words if word.wordlike]
    if topical and not defines and spoken[-1] in DO | {"not", "too"}:
        return topical[0]  # "the guilty always do"
    if spoken[1:] and spoken[-1] in DO and any(number_of(word) for word in words if word.key == spoken[-2]):
        return words[0]  # "today two did"
    if not topical:
        return _quiet_rule(words)
    if _is_mere_possibility(scene, words):
        return None
    return next(iter(truth_words(words)), None) or _fact(scene, words, topical, defines)


def _is_mere_possibility(scene: Scene, words: Sequence[Word]) -> bool:
    """Whether it rules nothing out, as "there may be several thieves". "Some may lie" would add a kind of people."""
    hedged = has_key(words, MAYBE) and not has_key(words, NEGATORS | _PRECISE | {NAMED})
    return hedged and ((scene.secret is not None and not scene.has_roles) or not truth_words(words))


def _fact(scene: Scene, words: Sequence[Word], topical: Sequence[Word], defines: bool) -> Word | None:
    """Where roles or guilt are spoken of: a count, a claim about somebody, or a claim about a whole kind."""
    of_looks = has_key(words, _OF_LOOKS)
    if not of_looks and (places := counting_places(scene, words)):
        return words[places[0]]
    if members_in(words) and not all(_is_a_theme(words, words.index(word)) for word in topical):
        return topical[0]
    roles = [word for word in topical if is_role_word(scene, word)]
    if roles and not defines and not of_looks:
        census = not all(map(is_plural, roles)) and has_key(words, ("and",)) and not has_key(words, ("or",))
        if census or (len(roles) == 1 and key_at(words, words.index(roles[0]) + 1) in AUXILIARIES):
            return roles[0]
    general = (word for word in topical if word.key in _OF_FACTS or is_a(word, saying.KINDS))
    return next(general, None) or next((word for word in topical if _describes(scene, words, word)), None)


def _is_a_theme(words: Sequence[Word], at: int) -> bool:
    """As in "Ann lives on the island of knights", "Bo was asked about the stolen ring"."""
    before = words[max(0, at - 3) : at]
    return has_key(before, _BEFORE_A_THEME) and not has_key(before, ("one", "guilty", "member"))


def _describes(scene: Scene, words: Sequence[Word], word: Word) -> bool:
    """Whether it tells more of the culprit than the deed, as "the thief is left-handed" does."""
    at = words.index(word)
    if not is_a(word, saying.CULPRITS) or key_at(words, at - 1) != "the" or at + 1 == len(words):
        return False
    acts = words[at + 1].key in AUXILIARIES or words[at + 1].entry.can_be("ZD")
    return acts and not (scene.secret and has_a(words, scene.secret.verbs))


def _quiet_rule(words: Sequence[Word]) -> Word | None:
    """A rule or a statement with no word that is known to matter: "only one is fooling", a stray quotation."""
    for at, (word, inside) in enumerate(zip(words, quoted(words), strict=True)):
        rest = words[at + 1 :]
        if inside and (word.key == NAMED or (word.key in AUXILIARIES and not has_a(words, saying.SAYINGS))):
            return word
        if word.key == NAMED and says(words, at + 1) and len(rest) > 2 and not _announces(rest[1:]):
            return rest[0]
        counts = word.key in _PRECISE and rest and number_of(rest[0]) and key_at(rest, 1) in AUXILIARIES | {"of"}
        if counts and not has_key(words, ("you", "open", "choose", "pick", "each")) and not has_a(words, saying.KINDS):
            return word
    return None


def _announces(words: Sequence[Word]) -> bool:
    """Whether they only tell that something is said, or that nothing is."""
    return has_a(words, saying.SAYINGS) or has_key(words, _ANNOUNCING)


def _content(scene: Scene, words: Sequence[Word]) -> list[Word]:
    """The words that may say something new: not the small ones, numbers, adverbs, or nouns for people."""
    told = (word for word in words if word.key.isalpha() and word.key not in _SMALL and not word.key.endswith("ly"))
    return [word for word in told if not (number_of(word) or is_role_word(scene, word) or is_a(word, saying.PEOPLE))]


def refers_back(words: Sequence[Word]) -> Word | None:
    """Scenery stands by itself. What is said of the telling so far, or ties one speaker to another, may change it.

    So "That was yesterday" and "The same goes for Bo" do, and "Each uses the next one's name".
    """
    spoken = [word for word in words if word.wordlike or word.key == "'s"]
    for at, word in enumerate(spoken):
        before, after = key_at(spoken, at - 1), key_at(spoken, at + 1)
        if after == "'s" and word.key in _ANOTHER_OF_THEM:
            return word
        if word.key in _ANOTHER_OF_THEM - {"one"} and key_at(spoken, at - 2) == "of" and before == "the" and not after:
            return word
    opening = list(dropwhile(lambda word: word.key in ("the", "all", "and", "but"), spoken))
    if key_at(opening, 0) not in _WHAT_WAS_TOLD or not (key_at(opening, 1) in BE or any(find_verbs(opening)[1:2])):
        return None
    only_presents = has_key(words, _LEADING_ON) or is_addressed(words) or has_a(words, _OF_THE_TELLING)
    only_presents = only_presents or (key_at(opening, 1), key_at(opening, 2)) == ("is", "all")
    return None if only_presents and opening[0].key != "same" else opening[0]


def said_of_the_cast(scene: Scene, words: Sequence[Word]) -> Word | None:
    """What is told of them, once they are brought in, is a rule unless it is what people do in any scene."""
    first = next((at for at, word in enumerate(words) if _is_of_the_cast(scene, words, at)), None)
    if first is None or has_key(words[: first + 1], WH_WORDS | {"if"}) or words[0].key in IMPERATIVES:
        return None
    told = _content(scene, words)
    before, after = ([word for word in told if (word.start > words[first].start) == side] for side in (False, True))
    heads, following = [*after[: 1 + (words[first].key == "their")], *before], words[first + 1 : first + 4]
    is_alias = len(following) > 1 and member_of(following[1]) is member_of(words[first])
    if not heads and words[first].key == NAMED and has_key(following[:1], BE) and not is_alias:
        return following[0]  # "Ann is one of those", "Ann is Bo"
    if not heads or has_a(heads, _OF_ANY_SCENE) or (has_a(heads, saying.SAY | saying.TELL) and _announces(words)):
        return None
    # These only say who is meant: "Ann is at the mill", "Ann keeps bees", "they have three books".
    is_placed = has_key(following[:1], OWNING) or (has_key(following[:2], BE) and has_key(following, ("the",)))
    is_counted = has_key(following[:1], HAVE) and any(map(number_of, following))
    return None if (is_placed and scene.secret is None) or is_counted else heads[0]


def _is_of_the_cast(scene: Scene, words: Sequence[Word], at: int) -> bool:
    if member := member_of(words[at]):
        return scene.has_row(member) and not member.thing
    if at > 1 and words[at - 1].key == "of" and number_of(words[at - 2]) == len(scene.cast.members):
        return False  # "Three of them block your path" brings them in.
    is_counted = key_at(words, at - 1) == "the" and number_of(words[at]) and key_at(words, at + 1) in AUXILIARIES
    is_described = words[at].key == "one" and key_at(words, at - 2) == "the" and key_at(words, at + 1) in AUXILIARIES
    return bool(scene.cast.of_sort(False)) and (words[at].key in _THEY or bool(is_counted) or is_described)


def may_be_a_rule(scene: Scene, words: Sequence[Word], after_speech: bool) -> Word | None:
    """Once the rules have begun, any other statement is one of them unless it tells of the scene.

    Until somebody has spoken, so does whatever is told in the past tense.
    """
    told = [word for word in _content(scene, words) if not scene.called(word)]
    is_past = any(use and word.entry.can_be("D") for word, use in zip(words, find_verbs(words), strict=True))
    is_past = (is_past or has_key(words, ("was", "were", "had"))) and not has_key(words, ("is", "are", "has", "have"))
    speaks = key_at(words, 1) == ":" and words[2:] and not is_a(words[0], saying.HEADINGS)
    may_be_missed = len(scene.cast.members) == 1 or has_key(words[1:3], ("silent", "quiet"))
    if after_speech and (speaks or (may_be_missed and not is_chatter(words) and words[0].key not in _SMALL)):
        return words[0]  # somebody who was not found among the cast
    counts_the_cast = any(number_of(word) == len(scene.cast.members) for word in words[:3])
    sets_the_scene = counts_the_cast or has_a(told, _OF_ANY_SCENE - saying.SAYINGS if after_speech else _OF_ANY_SCENE)
    if not told or is_chatter(words) or topical_words(scene, words) or sets_the_scene:
        return None
    return None if is_past and not after_speech else told[0]
