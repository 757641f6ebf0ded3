"""Find which shape a text states, if any."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from cluework.nlp.english.closed_class import NEGATORS
from cluework.nlp.english.lexicon import vocabulary, word_pairs
from cluework.nlp.english.senses import DIMENSION_WORDS
from cluework.nlp.setting.lists.prose import lists_in_prose
from cluework.nlp.setting.model import Setting, cues_of
from cluework.nlp.setting.scene import counted_rows
from cluework.nlp.setting.shapes.blocks import block, is_block
from cluework.nlp.setting.shapes.company import are_names, count_couples, find_company
from cluework.nlp.setting.shapes.details import COMPASS, FACING, SEATING, VACANT, Detail, Topic, details_of
from cluework.nlp.setting.shapes.drafts import find_draft, judges_a_table
from cluework.nlp.setting.shapes.holdings import find_holdings
from cluework.nlp.setting.shapes.maps import AREAS, find_map, mapped
from cluework.nlp.setting.shapes.model import Shape
from cluework.nlp.setting.shapes.outline import Outline
from cluework.nlp.setting.shapes.pools import numbered_groups
from cluework.nlp.setting.shapes.quotas import apply_quotas, says_all_differ
from cluework.nlp.setting.shapes.rosters import find_rosters
from cluework.nlp.setting.shapes.rows import ranking, row
from cluework.nlp.setting.shapes.scene import NotUnderstood, Scene
from cluework.nlp.setting.shapes.sharing import find_pools, glosses, may_have_pools
from cluework.nlp.setting.shapes.tables import table
from cluework.nlp.text.document import Document
from cluework.nlp.text.sentences import Sentence
from cluework.solver.grid import Quota

# A text with none of these has no shape, and is not searched for one.
_SIGNS = (FACING | VACANT) | vocabulary(
    "table circle ring circular campfire fire bonfire rows lines benches side sides shelves floors storeys levels"
    " spare free gap grid array carousel roundabout necklace bracelet ferris merry circularly roundtable vertices"
    " around tables circles rings tiers tie ties tied heat seats chairs stools spaces"
)
_OUTER_ROWS = word_pairs("front row, back row, top row, bottom row")
_PAIRED_SIGNS = _OUTER_ROWS | word_pairs("each floor, per floor, every floor, each shelf, each row")
_BEFORE_PLACES = word_pairs("row of, street of, the front")
_IN_PAIRED_SIGNS = vocabulary("row floor shelf street front")
_TYING = frozenset({("tied", "with"), ("tied", "for"), ("ties", "with"), ("a", "tie"), ("tied", "."), ("dead", "heat")})


def _has_other_places(scene: Scene) -> bool:
    """More than the people, or fewer: "Five people sit in a row of six chairs"."""
    for detail in scene.about(Topic.PLACES):
        sentence = detail.sentence
        if detail.number and (detail.value in ("seat", "chair", "stool") or not SEATING.isdisjoint(sentence.keys)):
            people = sentence.part(0, detail.start)
            offers = lists_in_prose(people) if people.words else []
            counts = counted_rows(people) or [len(one.ways[0]) for one in offers if are_names(one.ways[0])]
            after = counted_rows(sentence.part(detail.end, len(sentence.words)))
            if (counts and detail.number not in counts) or any(2 < count < detail.number for count in after):
                return True
    return False


def _allows_ties(scene: Scene) -> bool:
    tying = (one for one in scene.sentences if not _TYING.isdisjoint(pairwise(one.keys)))
    says_so = any(NEGATORS.isdisjoint(one.keys) for one in tying)
    is_race = says_so and any(DIMENSION_WORDS["rank"] & cues_of(sentence.words) for sentence in scene.sentences)
    return is_race or bool(scene.about(Topic.TIES))


def _goes_round(scene: Scene) -> bool:
    """Those who are only "at a table" may all sit along one side of it."""
    return any(word in ("opposite", "across", "clockwise") and after != "side" for word, after in scene.pairs)


def _reader(scene: Scene) -> Callable[[Scene, Setting], Shape] | None:
    if is_block(scene):
        return block
    forms = scene.values(Topic.TABLE)
    if forms and (forms != ["maybe"] or _goes_round(scene)):
        return table
    if _allows_ties(scene):
        return ranking
    faces = not set(scene.values(Topic.FACING)).isdisjoint(COMPASS)
    return row if faces or scene.about(Topic.VACANT) or _has_other_places(scene) else None


def _has_a_sign(sentence: Sentence) -> bool:
    keys = sentence.keys
    if not _SIGNS.isdisjoint(keys):
        return True
    if sentence.in_list or _IN_PAIRED_SIGNS.isdisjoint(keys):
        return False
    pairs = set(pairwise(keys))
    counts_twice = len(sentence.quantities) + (keys.count(",") > 1) > 1  # the places, and those in them
    return bool(pairs & _PAIRED_SIGNS or (counts_twice and pairs & _BEFORE_PLACES))


def _scene(document: Document) -> tuple[Scene, Callable[[Scene, Setting], Shape] | None]:
    sentences = document.sentences
    scene = Scene(document.request.text, sentences, [])
    if any(not AREAS.isdisjoint(one.keys) for one in sentences) and find_map(scene, document.request.deadline):
        return scene, mapped
    if not any(map(_has_a_sign, sentences)):
        return scene, None
    for sentence in sentences:
        document.request.deadline.check()
        scene.details += details_of(sentence)
    try:
        reader = _reader(scene)
        if reader is block or (reader is None and len(_OUTER_ROWS & scene.pairs) > 1):
            scene.details += list(find_rosters(scene))
            reader = block if scene.rosters else reader
    except NotUnderstood:
        reader = block
    return scene if reader else Scene(scene.text, sentences, []), reader


def _with_company(outline: Outline) -> Outline:
    """With the number of rows, where those who take the places are listed in parts or counted in couples."""
    scene = outline.scene
    if scene.rosters:
        return replace(outline, rows=sum(len(listing.items) for _, listing in scene.rosters))
    if outline.reader not in (table, block):
        return outline
    company, couples = find_company(scene), count_couples(scene)
    outline = replace(outline, company=company, rows=len(company.items) if company else None)
    if couples and couples.number and outline.reader is table:
        scene.details.append(couples)
        pool = numbered_groups("couple", couples.number, couples.sentence)
        pool.listing.quota = Quota(2, 2)
        return replace(outline, pools=[pool], rows=2 * couples.number)
    return outline


def _no_shape(_scene: Scene, _setting: Setting) -> Shape:
    raise NotUnderstood


def _of_a_draft(scene: Scene, rule: Sentence) -> Outline:
    if draft := find_draft(scene.sentences, rule):
        stating = frozenset(word.start for word in draft.words)
        return Outline(scene, None, draft=draft, rows=len(draft.places.items), stating=stating)
    scene.details.append(Detail(Topic.REMARK, "", None, rule, 0, len(rule.words)))
    return Outline(scene, _no_shape)


def find_outline(document: Document) -> Outline | None:
    """What the text says of its shape; None where it states none."""
    sentences, request = document.sentences, document.request
    if rule := next(filter(judges_a_table, sentences), None):
        return _of_a_draft(Scene(request.text, sentences, []), rule)
    scene, reader = _scene(document)
    outline = _with_company(Outline(scene, reader))
    if not reader and (holdings := find_holdings(sentences, request.deadline)):
        stating = frozenset(word.start for word in holdings.words)
        return replace(outline, holdings=holdings, rows=holdings.owners, stating=stating)
    if not outline.pools and may_have_pools(sentences):
        left = list(filter(None, outline.remains.values())) if reader else sentences
        pools, rows = find_pools(left, request.deadline, outline.rows)
        if pools:
            words = [*apply_quotas(left, pools, rows), *(word for pool in pools for word in pool.words)]
            words += [word for one in left for word in glosses(one, pools)]
            words += [word for one in left if says_all_differ(one, pools) for word in one.words]
            return replace(outline, pools=pools, rows=rows, stating=frozenset(word.start for word in words))
    return outline if reader else None
