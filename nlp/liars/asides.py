"""Whether the narrator's words that the grammar cannot read only set the scene, or may be a rule."""

from collections.abc import Sequence

from nlp.closed_class import AUXILIARIES, BE
from nlp.lexicon import vocabulary
from nlp.liars import terms
from nlp.liars.cast import NAMED, member_of
from nlp.liars.headcount import number_of
from nlp.liars.scene import Scene
from nlp.liars.stretches import OPEN
from nlp.liars.terms import is_a, is_plural, key_at, says, singular
from nlp.words import Word

_KNOWING = vocabulary(
    "know tell sure determine find out decide identify discover wonder distinguish see say idea clear unknown deduce guess figure learn remember"
)
_WHETHER = vocabulary("who which whether what how where")
_THIRD_KINDS = vocabulary("spy alternator joker")
_GESTURES = vocabulary("nod shake")
_SPEECH = terms.SAY | terms.SAYINGS | terms.LIARS | terms.CONDITIONS | terms.TWISTS | vocabulary("always speak or")
_SEEM = vocabulary("look appear dress seem sound")
_MAYBE = vocabulary("may might could possible possibly perhaps maybe")
_QUANTIFIERS = vocabulary(
    "both most more fewer less half majority outnumber twice odd even none neither no nobody not never"
)
_PRECISE = vocabulary("exactly only least most precisely just")
_EXONERATING = vocabulary("alibi alibis accomplice accomplices cleared")
_BELIEFS = vocabulary("believes believe beliefs means meaning")


def is_topical(scene: Scene, words: Sequence[Word], at: int) -> bool:
    """Whether the word is one of those that the puzzle turns on."""
    word, secret = words[at], scene.secret
    if is_truth_word(words, at) or word.key in terms.LIARS | terms.TRUTH_TELLERS or scene.roles.named_by(word):
        return True
    if word.key in ("same", "different", "alike", "differ"):
        return (any(is_a(other, terms.KINDS) for other in words[at : at + 2]) and not number_of(words[at - 1])) or (
            not key_at(words, at + 1)[:1].isalpha() and not any(is_a(other, _SEEM) for other in words[:at])
        )
    if word.key == "each" and key_at(words, at - 1) == "of" and key_at(words, at - 2) == "one":
        return True
    did_it = word.key == "it" and key_at(words, at - 1) in ("did", "do", "done")
    did_it |= (
        word.key == "it" and key_at(words, at + 1) == "was" and key_at(words, at + 2) in ("one", "not", "either", NAMED)
    )
    return secret is not None and (
        secret.concerns(word) or (secret.deed and (did_it or word.key in _EXONERATING or word.key == "committed"))
    )


def is_truth_word(words: Sequence[Word], at: int) -> bool:
    key = words[at].key
    if key in terms.RIGHT_WORDS | terms.WRONG_WORDS:
        of_speech = any(
            number_of(word) or member_of(word) or is_a(word, terms.SAYINGS) or word.key in ("all", "none", "both")
            for word in words[:at]
        )
        return key_at(words, at - 1) in BE | {"not"} and of_speech
    in_a_place = key in ("lies", "lie", "lying") and key_at(words, at + 1) in (
        "in",
        "behind",
        "beyond",
        "ahead",
        "off",
        "between",
        "an",
        "a",
        "near",
    )
    in_a_place |= (
        key in ("lies", "lie", "lying")
        and key_at(words, at + 1) in ("on", "before", "upon")
        and key_at(words, at + 2) in ("a", "the", "you")
    )
    before_noun = key in ("true", "honest") and key_at(words, at + 1) in (
        "identity",
        "identities",
        "nature",
        "story",
        "type",
        "types",
    )
    return key in terms.TRUTH_WORDS and not in_a_place and not before_noun


def _counts(scene: Scene, words: Sequence[Word], at: int) -> bool:
    """Whether the word counts some of the cast, other than to say how many there are in all."""
    word = words[at]
    if (number := number_of(word)) is None:
        return word.key in _QUANTIFIERS or (word.key in ("all", "some") and key_at(words, at + 1) == "of")
    noun = next(
        (other for other in words[at + 1 : at + 4] if is_plural(other) or other.key == "people" or not other.wordlike),
        None,
    )
    if noun is not None and is_a(noun, terms.KINDS):
        return False
    if key_at(words, at + 1) in ("possible", "potential", "suspected", "likely") or (
        key_at(words, at + 1) == "of" and any(is_a(other, terms.KINDS) for other in words[at + 2 : at + 5])
    ):
        return False
    if number == 1:
        after = words[at + 1] if at + 1 < len(words) else None
        return not (after and after.key in ("day", "night", "morning", "evening", "afternoon"))
    sizes = len(scene.cast.of_sort(True)), len(scene.cast.of_sort(False))
    about = noun is not None and (scene.roles.named_by(noun) or (scene.secret and scene.secret.value_of(noun)))
    return bool(about) or (number not in sizes and number < max(sizes))


def only_says_one_did_it(scene: Scene, words: Sequence[Word]) -> bool:
    """Whether it may just say, in other words, what is taken for granted: that one of them all is the one sought."""
    secret = scene.secret
    if secret is None or len(secret.values) != 2:
        return False
    counting = [at for at in range(len(words)) if _counts(scene, words, at)]
    if (
        len(counting) != 1
        or words[counting[0]].key != "one"
        or key_at(words, counting[0] - 1) in ("least", "most", "than")
    ):
        return False
    names = {member for word in words if (member := member_of(word))}
    of_speech = any(
        is_truth_word(words, at) or scene.roles.named_by(word) or is_a(word, _SPEECH) for at, word in enumerate(words)
    )
    happened = any(
        secret.concerns(word) or (secret.deed and word.entry.can_be("D") and word.key not in BE)
        for word in words[counting[0] :]
    )
    absent = any(secret.value_of(word) == secret.values[-1] for word in words)
    return happened and not of_speech and not absent and len(names) in (0, len(scene.cast.of_sort(secret.of_things)))


def is_gloss(words: Sequence[Word]) -> bool:
    """Whether it only spells out what "the same kind" means."""
    keys = {word.key for word in words}
    explains = {"said", "be"} <= keys or not keys.isdisjoint(("means", "mean", "meaning"))
    return (
        explains and {"same", "both"} <= keys and keys.isdisjoint(terms.TRUTH_WORDS) and not any(map(member_of, words))
    )


def obstacle(scene: Scene, words: Sequence[Word], defines: bool) -> Word | None:
    """The word that keeps these from being mere story. `defines` says that they were part of a role's definition."""
    keys = [word.key for word in words]
    topical = [word for at, word in enumerate(words) if is_topical(scene, words, at)]
    twist = next((word for word in words if word.key in terms.TWISTS and word.key != "mad"), None)
    if twist and (
        topical
        or any(is_a(word, terms.SAYINGS | terms.SAY | terms.KINDS | {"rule"}) or member_of(word) for word in words)
        or twist.key in ("insane", "sane", "opposite", "reversed")
    ):
        return twist
    if belief := next((word for word in words if word.key in _BELIEFS), None):
        if topical or "yes" in keys or "no" in keys:
            return belief
    for at, word in enumerate(words):
        if word.key in _WHETHER and any(is_a(other, _KNOWING) for other in words[max(0, at - 2) : at]):
            return obstacle(scene, words[:at], defines)
    if scene.has_roles and (
        other := next((word for word in words if singular(word) in _THIRD_KINDS and word not in topical), None)
    ):
        return other
    if not topical or (not defines and _left_unsaid(words)):
        return _quiet_rule(scene, words)
    if not _MAYBE.isdisjoint(keys) and terms.NEGATIONS.isdisjoint(keys) and _PRECISE.isdisjoint(keys):
        if not any(map(member_of, words)) and (
            scene.secret or not any(is_truth_word(words, at) for at in range(len(words)))
        ):
            return None
    if truth := next((word for at, word in enumerate(words) if is_truth_word(words, at)), None):
        return truth
    indistinct = any(
        key in ("apart", "look", "looks", "looking", "distinguish", "appearance", "indistinguishable") for key in keys
    )
    counting = next((word for at, word in enumerate(words) if _counts(scene, words, at)), None)
    if counting and not indistinct:
        return counting
    roles = [word for word in topical if scene.roles.named_by(word) or word.key in terms.LIARS | terms.TRUTH_TELLERS]
    if any(map(member_of, words)) and not _introduces(words, topical):
        return topical[0]
    if roles and not defines and not indistinct:
        singles = [word for word in roles if not is_plural(word)]
        if (singles and "or" not in keys and "and" in keys) or (
            len(roles) == 1 and any(key in AUXILIARIES for key in keys[keys.index(roles[0].key) :][1:2])
        ):
            return roles[0]
    for at, word in enumerate(words[:-1]):
        acts = words[at + 1].key in AUXILIARIES or words[at + 1].entry.can_be("ZD")
        if (
            word in topical
            and is_a(word, terms.CULPRITS)
            and key_at(words, at - 1) == "the"
            and acts
            and not any(scene.secret and is_a(other, scene.secret.verbs) for other in words)
        ):
            return word
    return next(
        (
            word
            for word in topical
            if word.key in ("same", "different", "alike", "differ", "each") or word.key in _EXONERATING
        ),
        None,
    )


def _introduces(words: Sequence[Word], topical: Sequence[Word]) -> bool:
    """ "Ann and Bo live on the island of knights and knaves", "Ann and Bo were questioned about the stolen ring"."""
    for at, word in enumerate(words):
        if word in topical:
            before = [other.key for other in words[max(0, at - 3) : at]]
            if not {"of", "about", "over", "after", "by", "for"} & set(before) or {"one", "guilty", "member"} & set(
                before
            ):
                return False
    return True


def _quiet_rule(scene: Scene, words: Sequence[Word]) -> Word | None:
    """A rule or a statement in words that are all unknown: "only one is fooling", "the others are not"."""
    spoken = [word for word in words if word.wordlike]
    if not spoken:
        return None
    if any(word.key == OPEN for word in words) and any(
        word.key in AUXILIARIES or member_of(word) for word in words[[w.key for w in words].index(OPEN) :]
    ):
        return spoken[0]
    for at, word in enumerate(words):
        silent = any(
            other.key in ("nothing", "something", "silent") or is_a(other, terms.SAYINGS) for other in words[at:]
        )
        if member_of(word) and says(words, at + 1) and not silent and len(words) > at + 3:
            return words[at + 1]
        if (
            word.key in _PRECISE
            and at + 1 < len(words)
            and number_of(words[at + 1])
            and key_at(words, at + 2) in AUXILIARIES | {"of"}
        ):
            if not any(other.key in ("you", "open", "choose", "pick") or is_a(other, terms.KINDS) for other in words):
                return word
        if (
            member_of(word)
            and key_at(words, at + 1) in BE
            and key_at(words, at + 2) == NAMED
            and member_of(words[at + 2]) is not member_of(word)
        ):
            return words[at + 1]  # two of the cast may be one
        if is_a(word, _GESTURES) and key_at(words, at - 1) in ("he", "she"):
            return word
    counts = any(
        member_of(word) or number_of(word) or singular(word) in ("other", "rest") or is_topical(scene, words, at)
        for at, word in enumerate(words)
    )
    return spoken[-1] if counts and _left_unsaid(words) else None


def _left_unsaid(words: Sequence[Word]) -> bool:
    """Whether it ends as "the guilty always do" does."""
    keys = ["", "", *(word.key for word in words if word.wordlike)]
    return keys[-1] in ("not", "too", "does", "do", "did") or (keys[-1] == "one" and keys[-2] in BE | {"not"})
