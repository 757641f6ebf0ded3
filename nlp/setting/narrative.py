"""What speaks against a sentence's being a clue, where no number or heading sets the clues apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from cluework.nlp.english.closed_class import FUNCTION_WORDS
from cluework.nlp.english.lexicon import first_name_gender
from cluework.nlp.setting.scene import CLUE_WORDS, counted_rows, sets_the_scene
from cluework.nlp.text.logic import find_logic
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.nlp.weights import Weights, band, holding

WEIGHTS = Weights("clues")
_SURELY = 2.0  # log odds


def _is_name(word: Word, opens: bool) -> bool:
    is_like_one = not word.entry.known or bool(first_name_gender(word.key))
    return word.key not in FUNCTION_WORDS and word.key.isalpha() and (is_like_one or (word.capital and not opens))


def _enumerates(sentence: Sentence) -> bool:
    """Whether a comma and another comma, or an "and", hold a short item between them."""
    joints = [(at, key) for at, key in enumerate(sentence.keys) if key in (",", "and", "or")]
    return any(key == "," and 1 < end - start < 5 for (start, key), (end, _) in pairwise(joints))


class Narrative:
    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._sentences = sentences
        self._places = {sentence: at for at, sentence in enumerate(sentences)}

    @cached_property
    def _uses(self) -> tuple[Counter[str], Counter[str]]:
        """For each word, in how many sentences it stands, and in how many that enumerate."""
        lemmas = [(one, {word.entry.lemmas[0] for word in one.words}) for one in self._sentences]
        listed = (lemma for one, some in lemmas if _enumerates(one) for lemma in some)
        return Counter(lemma for _, some in lemmas for lemma in some), Counter(listed)

    def _of_words(self, sentence: Sentence) -> Iterator[str]:
        keys, (uses, listed), enumerates = sentence.keys, self._uses, _enumerates(sentence)
        plain = [word for at, word in enumerate(sentence.words) if not _is_name(word, not at)]
        names = [word.entry.lemmas[0] for at, word in enumerate(sentence.words) if _is_name(word, not at)]
        things = [word.entry.lemmas[0] for word in plain if word.wordlike and word.key not in FUNCTION_WORDS]
        yield from (f"word {key}" for key in sorted({word.key for word in plain}))
        yield f"opens with {keys[0] if sentence.words[0] in plain else 'a name'}"
        yield from (f"term {symbol}" for symbol in sorted({term.symbol for *_, term in find_logic(sentence.words)}))
        known = [min(2, sum(listed[lemma] > enumerates for lemma in some)) for some in (names, things)]
        yield f"{known[0]} names and {known[1]} things of the lists, enumerates {enumerates}"
        yield f"{min(3, sum(uses[name] > 1 for name in names))} names that recur"
        yield f"{min(2, sum(uses[name] == 1 for name in names))} names that do not"
        yield f"{band(sum(uses[thing] == 1 for thing in things), 1, 2, 4, 6)} words of its own"
        yield f"length {band(len(keys), 4, 8, 13, 20, 30)}"
        yield f"counts {min(3, max(counted_rows(sentence), default=0))}"
        yield f"sets the scene {sets_the_scene(sentence)}"

    def features(self, sentence: Sentence) -> list[str]:
        at = self._places[sentence]
        later = self._sentences[at + 1 : at + 5]
        found = ["sentence", *self._of_words(sentence), f"number {band(at, 1, 2, 3, 5, 8)}"]
        conditions = {
            "before the scene is set": any(sets_the_scene(one) and not one.asks for one in later),
            "before the rows are counted": any(max(counted_rows(one), default=0) > 2 and not one.asks for one in later),
            "before a list": any(_enumerates(one) and one.line == sentence.line for one in later),
            "after a question": at > 0 and self._sentences[at - 1].asks,
            "last of all": not later,
        }
        return found + holding(conditions)

    def cost(self, sentence: Sentence) -> float:
        """The log odds against its being a clue."""
        return WEIGHTS.total(self.features(sentence))

    def is_story(self, sentence: Sentence) -> bool:
        """Beyond much doubt, and beyond more where it places or denies something."""
        if sentence.in_list:
            return False
        may_constrain = not CLUE_WORDS.isdisjoint(sentence.keys) and not _enumerates(sentence)
        return self.cost(sentence) > _SURELY * (1 + may_constrain)
