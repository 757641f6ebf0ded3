"""Words and phrases that add tone to a sentence and nothing to its logic."""

from collections.abc import Sequence

from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.text.tokens import Word


class Phrases(PhraseMatcher[Word, None]):
    """Patterns, written with commas between them."""

    def __init__(self, written: str) -> None:
        super().__init__()
        for pattern in written.split(","):
            self.add(pattern, None)

    def length_at(self, words: Sequence[Word], at: int) -> int:
        """The length of the longest phrase that starts here; 0 if none does."""
        return found.end - at if (found := self.match(words, at)) else 0


_GLOSSING = Phrases("i.e.|i.e|ie|e.g.|e.g|eg|because, i . e, e . g, for example|instance, such as, in other words")
_FILLERS = Phrases(
    "actually|really|certainly|definitely|surely|clearly|obviously|indeed|absolutely|simply|frankly|sadly"
    "|unfortunately|fortunately|luckily|naturally|undoubtedly|totally|completely|entirely|perfectly|plainly|invariably"
    "|consistently|strictly|however|moreover|furthermore|additionally|meanwhile|finally|lastly|therefore|thus|hence"
    "|anyway|still|now|currently|well|oh|ah|ha|hey|alas|please|sir|though|altogether|yesterday|myself|himself|herself"
    "|nonsense|rubbish|listen, of course, in fact|truth|reality|contrast|addition|total|all, for sure|certain|one, for"
    " a fact, no doubt|way, without a? doubt|exception|fail, on the other hand, on the contrary, as usual|always|well,"
    " as you|everyone know|knows, believe|trust me, i swear|promise|reckon|guess, i can? assure you, i tell you, to be"
    " honest, i am afraid|sure|certain, i must say|admit, after|at all, between them, no matter what, no matter"
    "|whatever the question, when asked|questioned, when they speak, in some|any order, in no particular order, though"
    "|but? not necessarily in that order, last night, as? it turns out, under questioning, in this puzzle|question, on"
    " this|the island, or? perhaps|possibly|maybe both, mind you, you see, do not look at me, can|could not help but"
)


def without_fillers(words: Sequence[Word]) -> list[Word]:
    kept: list[Word] = []
    at = 0
    while at < len(words):
        length = _FILLERS.length_at(words, at)
        after = words[at + length].key if at + length < len(words) else ""
        before = kept[-1].key if kept else ""
        is_object = words[at].key.endswith("self") and before in ("and", "or", "nor", "as", "from", "than", "like")
        needed = is_object or (words[at].key in ("as", "well") and after == "as")
        if not length or needed or (before == "not" and words[at].key.endswith("tely")):
            kept.append(words[at])
            at += 1
            continue
        at += length
        if after == "," and before in ("", ","):
            at += 1
            del kept[len(kept) - (before == ",") :]
    return kept


def without_glosses(words: Sequence[Word]) -> list[Word]:
    """Without the brackets that only explain or give an example: "(i.e. true, false, true)"."""
    kept: list[Word] = []
    is_inside = False
    for at, word in enumerate(words):
        is_inside = is_inside or (word.key == "(" and bool(_GLOSSING.length_at(words, at + 1)))
        kept += [] if is_inside else [word]
        is_inside = is_inside and word.key != ")"
    return kept
