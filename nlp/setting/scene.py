"""Sentences that speak of all the rows at once, and the numbers in them that count the rows."""

from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile

from cluework.nlp.english.closed_class import FUNCTION_WORDS, HAVE, PREPOSITIONS, numbered
from cluework.nlp.english.lexicon import vocabulary, word_pairs
from cluework.nlp.english.open_class import KIN_NOUNS, SHARING_WORDS
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at
from cluework.solver.shapes import plain

_COMPARING = vocabulary("between than among")
_ORDERING = vocabulary("separate separates after before left right behind ahead above below away apart")
CLUE_WORDS = _COMPARING | _ORDERING | vocabulary("not next last first second third leftmost rightmost either neither")
_SPREADING = vocabulary("each every everyone everybody different unique distinct differing respective")
_NOT_SPREADING = word_pairs("each other, different from, different than, different parity")
_OF_ALL_ROWS = word_pairs(
    "no two, a row, a line, a queue, to right, exactly once, one after, side by, one each, a time"
)
_OFTEN = vocabulary(
    "day morning evening night week weekend month year time monday tuesday wednesday thursday friday saturday sunday"
)
_OF_A_PAIR = vocabulary("two both and")
_DOUBLED = vocabulary("twice tie ties tied simultaneously concurrently overlap")
_DOUBLED_PAIRS = word_pairs("than once, than one, same time")
_BEFORE_COUNT = vocabulary("are were , : these have has had of")
_INSIDE_COUNT = vocabulary("of the us them other - my our his her")
_PLURALS = ("people", "us", "them", "children", "men", "staff", "fish", "sheep")
_COMPANY = KIN_NOUNS | vocabulary("neighbour neighbor other others")
_BESIDE_OTHERS = ("and", "with", "behind", "against", "beside")
_PARENTS = {"and their": 2, "and her": 1, "and his": 1}  # They may be rows too.
_NO_ROWS = vocabulary("clues hints facts statements rules questions teasers riddles")
_GROUPS = vocabulary("family group team party crew staff gang band class squad panel line queue row")
_AND_THE_NARRATOR = word_pairs("and i, and me")
GROUP_SIZES = numbered(
    "trio/threesome/triplets foursome/quartet/quadruplets quintet/quintuplets sextet/sextuplets septet/septuplets", 3
)


def are_company(sentence: Sentence, quantity: Quantity) -> bool:
    """Whether it counts friends, kin or others."""
    nouns = takewhile(lambda word: word.key not in ",(:", sentence.words[quantity.end : quantity.end + 4])
    return any(not _COMPANY.isdisjoint(word.entry.lemmas) for word in nouns)


def company_of(sentence: Sentence, quantity: Quantity) -> int:
    """How many more a count leaves out: one in "my three friends and I", two in "Ann, Bo and two others"."""
    words, after = sentence.words, sentence.words[quantity.end : quantity.end + 4]
    if not are_company(sentence, quantity):
        return 0
    if _AND_THE_NARRATOR.intersection(pairwise(word.key for word in after)):
        return 1
    joints = _BESIDE_OTHERS if key_at(words, quantity.end) in ("other", "others") else ("and", "with")
    joint = next((at for at in (quantity.start - 1, quantity.start - 2) if key_at(words, at) in joints), 0)
    named = list(takewhile(lambda word: _names_someone(word) or word.key in ",.", reversed(words[:joint])))
    if len(named) < joint and key_at(words, joint - len(named) - 1) in PREPOSITIONS:  # "On Monday, Ann and ..."
        named = list(takewhile(lambda word: word.key != ",", named))
    runs = [is_name for is_name, _ in groupby(word.key != "," for word in named) if is_name]
    return max(len(runs), any(map(_names_someone, words[:joint][-4:])))


def _names_someone(word: Word) -> bool:
    return word.key in ("you", "i", "me") or (word.capital and word.key not in FUNCTION_WORDS)


def _may_be_counted(word: Word) -> bool:
    is_dash = word.key == "-" and word.spaced
    return (word.key in _INSIDE_COUNT and not is_dash) or (word.wordlike and word.key not in FUNCTION_WORDS)


def _may_be_plural(word: Word) -> bool:
    return "S" in word.entry.tags or word.key.endswith(_PLURALS) or not word.entry.known


def counts_things(sentence: Sentence, quantity: Quantity) -> bool:
    """Whether it counts things, as in "five houses", "the three" and "a family of four"."""
    words = sentence.words
    earlier, before = key_at(words, quantity.start - 2), key_at(words, quantity.start - 1)
    if (
        quantity.form is not Form.NUMBER
        or quantity.unit
        or plain(quantity.number) not in range(2, 100)
        or before == "no"
    ):
        return False
    phrase = list(takewhile(_may_be_counted, words[quantity.end : quantity.end + 5]))
    if any(map(_may_be_plural, phrase)):
        return _NO_ROWS.isdisjoint(word.key for word in phrase[:2])
    is_pronoun = before in ("the", "these") and earlier != "of" and words[quantity.start].key.isalpha() and not phrase
    return quantity.number > 2 and (is_pronoun or (before == "of" and earlier in _GROUPS))


def counted_rows(sentence: Sentence) -> list[int]:
    """The numbers that may be the puzzle's size: "five houses", "a foursome", "two boys and three girls"."""
    counts = [quantity for quantity in sentence.quantities if counts_things(sentence, quantity)]
    sizes = [int(one.number) + company_of(sentence, one) for one in counts]
    if len(counts) == 2 and (sizes[0] != sizes[1] or sizes[0] == 2) and _are_added(sentence, *counts):
        sizes.insert(0, sum(sizes))
    elif counts and (parents := _PARENTS.get(" ".join(sentence.keys[: counts[0].start][-2:]))):
        sizes.append(int(counts[0].number) + parents)
    return [*(GROUP_SIZES[key] for key in sentence.keys if key in GROUP_SIZES), *sizes]


def _are_added(sentence: Sentence, first: Quantity, second: Quantity) -> bool:
    """Only nouns and "and" stand between them, besides the names of those who are counted first."""
    *between, joint = [word.key for word in sentence.words[first.end : second.start] if not word.capital] or [""]
    nouns = [key for key in between if key.isalpha() and key != "and"]
    return joint in ("and", "plus") and FUNCTION_WORDS.isdisjoint(nouns) and len(nouns) < 4


def _is_roll_call(keys: Sequence[str], pairs: set[tuple[str, str]]) -> bool:
    """ "Ann, the vet and the one in red are all different people" """
    if "different" not in keys or "each" in keys or pairs & {("a", "different"), ("of", "different")}:
        return False
    subject = keys[: keys.index("different")]
    return "and" in subject and bool({"are", "were"}.intersection(subject[-3:]))


def _opens_with_a_count(sentence: Sentence) -> bool:
    keys = sentence.keys
    counts = (
        q for q in sentence.quantities if q.form is Form.NUMBER and not q.vague and keys[q.end : q.end + 1] != [":"]
    )
    count = next(counts, None)
    if count is None or (count.start and keys[count.start - 1] not in _BEFORE_COUNT):
        return False
    is_had = keys[count.start - 1] in HAVE and count.start
    is_one_of_two = count.number == 1 and ("the", "other") in pairwise(keys)
    if is_one_of_two or (is_had and (count is not sentence.quantities[0] or "not" in keys[: count.start])):
        return False  # "The 2 pm tour has 9 people"
    is_clue = CLUE_WORDS.intersection(keys[count.start :]) or _ORDERING.intersection(keys[:8]) or "between" in keys
    return not is_clue and bool(counted_rows(sentence)) and not (sentence.in_list and count.number > 20)


def says_one_each(sentence: Sentence) -> bool:
    """ "There are no ties" and "No act is shown twice" say what every grid takes for granted."""
    keys = sentence.keys
    if keys[0] == "there":
        return keys[-3:-1] in (["no", "ties"], ["no", "draws"]) or keys[-2:] in (["no", "ties"], ["no", "draws"])
    if keys[0] not in ("no", "none", "nobody"):
        return False
    is_doubled = _DOUBLED.intersection(keys) or _DOUBLED_PAIRS.intersection(pairwise(keys))
    is_general = not any(word.capital for word in sentence.words[1:]) and not _ORDERING.intersection(keys)
    return bool(is_doubled) and is_general and not {"same", "twice"} <= set(keys)


def sets_the_scene(sentence: Sentence) -> bool:
    if says_one_each(sentence):
        return True
    keys = sentence.keys
    pairs = set(pairwise(keys))
    if _COMPARING.intersection(keys[:12]) and "each" not in keys and "different" not in keys:
        return False
    if "except" in keys and "different" not in keys:
        return False
    if spreads := not _SPREADING.isdisjoint(keys):
        habits = {pair for pair in pairwise(keys[1:]) if pair[1] in _OFTEN}  # "Ann swims every day"
        spreads = any(key in _SPREADING for key, _ in pairs - _NOT_SPREADING - habits)
    none_alike = keys[0] in ("no", "nobody", "none", "all") and not SHARING_WORDS.isdisjoint(keys)
    is_group = keys[0] == "a" and bool(GROUP_SIZES.keys() & keys[1:2])
    is_of_a_pair = ("side", "by") in pairs and not _OF_A_PAIR.isdisjoint(keys[: keys.index("side")]) and "," not in keys
    of_all_rows = (bool(pairs & _OF_ALL_ROWS) and not is_of_a_pair) or none_alike or is_group
    return (spreads and not _is_roll_call(keys, pairs)) or of_all_rows or _opens_with_a_count(sentence)
