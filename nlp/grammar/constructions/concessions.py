"""What a clue leaves open, and so says nothing of: "regardless of who comes first", "whether or not Ann is last"."""

from cluework.nlp.english.closed_class import CLAUSE_ENDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import Group, Statement
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.text.tokens import Term, Word

rules = Construction()
rules.add_words({"even if": Term("evenif")})  # so that its "if" is no condition
_OPENERS: PhraseMatcher[Word, bool] = PhraseMatcher()
for _pattern in (
    "regardless|irrespective of",
    "no matter what|which|who|whether|where|when|how|in",
    "whether or not",
    "even if",
):
    _OPENERS.add(_pattern, True)
_ENDS = CLAUSE_ENDS | vocabulary("but then")


@rules.add_terminals_at(_OPENERS.openers)
def _add_concessions(draft: Draft, _cast: Cast) -> None:
    for start, end, _ in _OPENERS.scan(draft.words, draft.named):
        while draft.key(end) not in _ENDS:
            end += 1
        joint = next((at for at in range(start, end) if draft.key(at) == "and"), end)
        if not any(map(draft.is_verb, range(joint, end))):  # or it may run on into another clause
            draft.add(start, end, "concession", skip=0.0)


@rules.add("Sentence", "Sentence comma|open? concession close?", "concession comma Sentence")
def whatever_else_holds(statement: Statement) -> Statement:
    return statement


@rules.add("Group", "Group comma|open concession comma|close")
def in_whatever_order(group: Group) -> Group:
    return group
