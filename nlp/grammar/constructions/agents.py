"""Whoever the story says does it all, and is in no row: "The courier delivers Ann's parcel before Bo's"."""

from itertools import pairwise

from cluework.nlp.english.closed_class import AUXILIARIES, BE
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.terminals.verbs import main_verb

rules = Construction()


def _acts_in_the_story(noun: str, cast: Cast) -> bool:
    """Whether the story opens with it, as in "A courier will ..." or "A bicycle courier delivers ..."."""
    opening = cast.setting.story_words[:12]
    is_singular = any(key in ("a", "an", "the") for key in opening[: opening.index(noun)]) if noun in opening else False
    return is_singular and any(
        key == noun and (after in AUXILIARIES or after.endswith("s")) for key, after in pairwise(opening)
    )


@rules.add_terminals
def _add_agent(draft: Draft, cast: Cast) -> None:
    for at, word in draft.content:
        is_subject = draft.is_verb(at + 1) and draft.key(at - 1) == "the" and draft.opens_clause(at - 1)
        if is_subject and word.key not in cast.row_nouns and _acts_in_the_story(word.key, cast):
            verb = main_verb(draft, at + 1)
            if draft.key(verb) not in BE and draft.named & {verb + 1, verb + 2} and verb + 1 not in draft.logical:
                draft.add(at, at + 1, "narrator", skip=0.0)
