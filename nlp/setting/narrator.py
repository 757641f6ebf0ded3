"""The one who tells the puzzle, or is told it, where they are a row: "Nell was right behind me"."""

from cluework.nlp.english.closed_class import AUXILIARIES, NEGATORS, POSSESSIVES
from cluework.nlp.english.open_class import ATTITUDE_VERBS, SAYING_VERBS
from cluework.nlp.setting.model import Item
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.setting.scene import company_of
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, split_words

_FORMS = (("i", "me", "my", "mine"), ("you", "your", "yours"))
_OF_TELLING = ATTITUDE_VERBS | SAYING_VERBS | {"see", "tell", "find", "hear", "forget", "need", "give", "ask"}


def _takes_part(sentence: Sentence, at: int) -> bool:
    """Unlike the one in "I remember that ..." and "she told me"."""
    after = [word for word in sentence.words[at + 1 : at + 4] if word.key not in AUXILIARIES | NEGATORS]
    return all(_OF_TELLING.isdisjoint(word.entry.lemmas) for word in (*sentence.words[:at][-1:], *after[:1]))


def narrating_pronoun(roles: Roles) -> Word | None:
    """A pronoun that a count takes in ("my three friends and I"), or that takes part in a clue and elsewhere."""
    for forms in _FORMS:
        uses = [(one, at) for one in roles for at, key in enumerate(one.keys) if key in forms and _takes_part(one, at)]
        uses = [(one, at) for one, at in uses if not _is_speech(one, roles)]
        personal = [(one, at) for one, at in uses if one.keys[at] in ("i", "me", "you")]
        if any(one.keys[at + 1 : at + 2] == ["("] for one, at in personal):  # "me (Dan)" has a name.
            continue
        is_counted = any(company_of(one, quantity) for one, _ in personal for quantity in one.quantities)
        in_clues = [one for one, at in uses if roles[one] is Role.CLUE and one.keys[at] not in POSSESSIVES]
        if personal and (is_counted or (in_clues and len({one for one, _ in personal}.union(in_clues)) > 1)):
            sentence, at = min(personal, key=lambda use: use[0].keys[use[1]] == "me")
            return sentence.words[at]
    return None


def _is_speech(sentence: Sentence, roles: Roles) -> bool:
    """Whether its line has a speaker's label or a quotation."""
    return any(one.line == sentence.line and ('"' in one.keys or ":" in one.keys[:4]) for one in roles)


def narrator_item(word: Word) -> Item:
    """The narrator's value, which goes by the pronoun's other forms too."""
    forms = next(forms for forms in _FORMS if word.key in forms)
    return Item([word], list(map(split_words, forms)))
