"""Things that the story only runs through, which look like a category: "they saw lions, tigers and bears"."""

from collections.abc import Sequence

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.mentions.index import ValueIndex
from cluework.nlp.setting.model import Listing, Setting
from cluework.nlp.setting.roles import Role
from cluework.solver.puzzle import Assumption

_ONE_TO_A_ROW = vocabulary("each every different order respectively one either or :")


def idle_categories(setting: Setting) -> list[Listing]:
    """Those that the text does not share out among the rows, and of which no clue or question names a value."""
    idle = []
    only_people = people if len(people := [one for one in setting.listings if one.names_people]) == 1 else []
    for listing in (one for one in setting.listings if not (one.is_set_out or one.scale or one in only_people)):
        home = [one for one in setting.roles if any(word is listing.items[0].words[0] for word in one.words)]
        if home and setting.roles[home[0]] is Role.STORY and _ONE_TO_A_ROW.isdisjoint(home[0].keys):
            index = ValueIndex([listing], setting.story_common)
            is_named = any(index.find(sentence) for sentence in setting.roles if sentence is not home[0])
            # Where other values were picked out of its sentence, it may be a piece of their list.
            picked = (
                item.words[0] for one in setting.listings if one.inferred and one is not listing for item in one.items
            )
            if not is_named and not any(word in home[0].words for word in picked):
                idle.append(listing)
    return idle


def drop_categories(setting: Setting, listings: Sequence[Listing]) -> None:
    for listing in listings:
        values = ", ".join(item.name for item in listing.items)
        setting.listings = [one for one in setting.listings if one.name != listing.name]
        setting.assumptions.append(Assumption(f"No clue speaks of {values}, so they are taken to be only story."))
