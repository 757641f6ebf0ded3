"""Things that the story only runs through, which look like a category: "they saw lions, tigers and bears"."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.mentions.index import ValueIndex
from cluework.nlp.setting.model import Listing, Setting
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.sentences import Sentence
from cluework.solver.puzzle import Assumption, Unread

_EACH = vocabulary("each every different order respectively")
_ONE_TO_A_ROW = _EACH | vocabulary("one either or :")


def _only_dates(listing: Listing) -> bool:
    """Days or months that were picked out of the text may only say when the story happened."""
    return listing.inferred and listing.scale is not None and listing.scale.form in (Form.WEEKDAY, Form.MONTH)


def _is_an_aside(listing: Listing, size: int) -> bool:
    """Of a list under a label: "Difficulty: medium, I think", "You will need: paper, pencil, patience"."""
    return listing.quota is None and (len(listing.items) < size or any(word.key == "you" for word in listing.label))


def _only_told(setting: Setting) -> Iterator[tuple[Listing, Sentence]]:
    """Each category of the story of which no other sentence names a value, with its sentence."""
    only_people = people if len(people := [one for one in setting.listings if one.names_people]) == 1 else []
    told = (one for one in setting.listings if not one.is_set_out or _is_an_aside(one, setting.size))
    plain = (one for one in told if not one.scale or _only_dates(one))
    for listing in (one for one in plain if one not in only_people):
        home = [one for one in setting.roles if any(word is listing.items[0].words[0] for word in one.words)]
        if home and setting.roles[home[0]] in (Role.STORY, Role.TASK):
            index = ValueIndex([listing], setting.story_common)
            if not any(index.find(sentence) for sentence in setting.roles if sentence is not home[0]):
                yield listing, home[0]


def idle_categories(setting: Setting, text: str) -> list[Listing]:
    """Those of them that the text does not share out among the rows. Where that is unclear, it adds a doubt."""
    idle = []
    for listing, home in _only_told(setting):
        # Where other values were picked out of its sentence, it may be a piece of their list.
        others = (one for one in setting.listings if one.inferred and one is not listing)
        picked = (item.words[0] for one in others for item in one.items)
        is_shared_out = not (_EACH if listing.is_set_out else _ONE_TO_A_ROW).isdisjoint(home.keys)
        if not is_shared_out and not any(word in home.words for word in picked):
            idle.append(listing)
        elif _EACH.isdisjoint(home.keys) and not setting.is_exam:
            setting.doubts.append(Unread(home.passage(text), "No clue speaks of these, so they may be only story."))
    return idle


def drop_categories(setting: Setting, listings: Sequence[Listing]) -> None:
    for listing in listings:
        values = ", ".join(item.name for item in listing.items)
        setting.listings = [one for one in setting.listings if one.name != listing.name]
        setting.assumptions.append(Assumption(f"No clue speaks of {values}, so they are taken to be only story."))
