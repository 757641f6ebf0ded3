"""How English speaks of the traits that a shape brings: a lane, a way to face, a team, an owner."""

from cluework.nlp.setting.shapes.pools import GROUP_NOUNS
from cluework.service.wording.english import singular
from cluework.service.wording.voices import IS, TITLE, Verb, Voice
from cluework.solver.grid import Category, Grid

_OWNER = "owner"


def shape_voice(category: Category, grid: Grid) -> Voice | None:
    """None for any other category."""
    layout, noun = grid.layout, singular(category.name).lower()
    if _OWNER in grid.by_name and grid.by_name[_OWNER].shared:
        return Voice(Verb("belongs", "does not belong"), "to") if category.shared else TITLE
    if not category.shared or (layout and category.name == layout.along):
        return None
    is_lane = layout is not None and category.name == layout.across
    if layout and category.name == layout.turned_by and not is_lane:
        return Voice(Verb("faces", "does not face"))
    if is_lane or noun in GROUP_NOUNS:
        first = category.names[0]
        pattern = f"{noun} {{}}" if first.isdecimal() or len(first) == 1 else f"the {{}} {noun}"
        preposition = "on" if noun in ("side", "shelf", "floor", "storey", "level", "tier", "team") else "in"
        return Voice(IS, preposition, "{}" if noun in first else pattern)
    return None
