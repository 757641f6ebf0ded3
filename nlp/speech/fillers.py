"""Words and phrases that add tone to a sentence and nothing to its logic."""

from collections.abc import Sequence

from cluework.nlp.english.closed_class import BE
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.text.tokens import Word, key_at


class Phrases(PhraseMatcher[Word, None]):
    """Patterns, written with commas between them."""

    def __init__(self, written: str) -> None:
        super().__init__()
        for pattern in written.split(","):
            self.add(pattern, None)

    def length_at(self, words: Sequence[Word], at: int) -> int:
        """Of the longest phrase that starts here; 0 if none does."""
        return found.end - at if (found := self.match(words, at)) else 0


_BOUND = vocabulary("sure certain bound programmed sworn compelled required obliged forced known guaranteed cursed")
_GLOSSING = Phrases("i.e.|i.e|ie|e.g.|e.g|eg|because, i . e, e . g, for example|instance, such as, in other words")
_FILLERS = Phrases(
    "actually, really, certainly, definitely, surely, clearly, obviously, indeed, absolutely, simply, frankly, sadly,"
    "unfortunately, fortunately, luckily, naturally, undoubtedly, totally, completely, entirely, perfectly, plainly,"
    "invariably, consistently, strictly, however, moreover, furthermore, additionally, meanwhile, finally, lastly,"
    "therefore, thus, hence, anyway, still, now, currently, well, oh, ah, ha, hey, alas, please, sir, of course,"
    "in fact, in truth, in reality, for sure, for certain, for a fact, no doubt, without a doubt, without doubt,"
    "on the other hand, in contrast, by contrast, conversely, on the contrary, in addition, as usual, as you know,"
    "as everyone knows, as always, believe me, trust me, i swear, i assure you, i promise, i tell you, to be honest,"
    "i am afraid, i am sure, i am certain, for one, after all, at all, in total, in all, altogether, between them,"
    "without exception, without fail, no matter what,"
    "no matter the question, whatever the question, whatever they are asked, no matter what they are asked,"
    "when asked, when questioned, when they speak, in some order,"
    "in no particular order, not necessarily in that order, though not necessarily in that order, in any order,"
    "but not necessarily in that order, up to his neck, up to her neck, through his teeth, through her teeth,"
    "through their teeth, last night, yesterday, myself, himself, herself, nonsense, rubbish, as it happens,"
    "it turns out, as it turns out, under questioning, in this puzzle, in this question, on this island,"
    "on the island, as well, though, or perhaps both, or possibly both, or maybe both, perhaps both, possibly both,"
    "maybe both, i reckon, i guess, mind you, you see, same deal, do not look at me, do not be silly,"
    "do not be ridiculous, how dare you, what nonsense, i must say, i must admit, i can assure you, let me see, listen,"
    "no way, can|could not help but"
)


def without_fillers(words: Sequence[Word]) -> list[Word]:
    kept: list[Word] = []
    at, is_bound = 0, False
    while at < len(words):
        length = _FILLERS.length_at(words, at)
        if words[at].key in BE and key_at(words, at + 1) in _BOUND and key_at(words, at + 2) == "to":
            length = 3  # "are sworn to lie" says "lie"
            is_bound = True
        elif is_bound and words[at].key == "to" and key_at(words, at - 1) in ("one", "other", "another"):
            length = 1  # "... and one to tell the truth"
        after = words[at + length].key if at + length < len(words) else ""
        before = kept[-1].key if kept else ""
        needed = (words[at].key.endswith("self") and before in ("and", "or", "nor", "as", "from", "than", "like")) or (
            words[at].key in ("as", "well") and after == "as"
        )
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
        kept += [word] * (not is_inside)
        is_inside = is_inside and word.key != ")"
    return kept
