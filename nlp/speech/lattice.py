"""The words of one sentence as terminals for the grammar. Only punctuation and a few idle words may be passed over."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english.closed_class import BE, DO, FEMALE_NOUNS, FUNCTION_WORDS, HAVE, MALE_NOUNS, ORDINALS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.parsing.chart import NEVER, Edge, Lattice
from cluework.nlp.speech import terms
from cluework.nlp.speech.cast.model import member_of
from cluework.nlp.speech.dialogue.quotations import CLOSE, OPEN
from cluework.nlp.speech.fillers import Phrases
from cluework.nlp.speech.meanings import Amount, Found, Group
from cluework.nlp.speech.qualities import ellipses, named_qualities, properties
from cluework.nlp.speech.references import Context, references
from cluework.nlp.speech.scene import Scene
from cluework.nlp.speech.secrets.contents import HIDDEN
from cluework.nlp.speech.secrets.model import noun_phrase
from cluework.nlp.speech.terms import DASHES, is_a, number_of, singular
from cluework.nlp.text.tokens import Word, key_at, spell

_IDLE = vocabulary("also too here together then always even likewise either present just")
_CAMPS = terms.KINDS | vocabulary("side team village town city family party camp island planet thing")
_GATHERINGS = vocabulary("table room group island party village circle fire house gathering")
_PUNCTUATION = DASHES | vocabulary(f". , ; : ! ? ... ( ) \" ' {OPEN} {CLOSE}")
_IFF = Phrases("if and only if, iff, exactly when, just in case, when and only when, precisely when, exactly if")
_OVER_EVERYONE = {"sole": "Only", "fewer": "Fewer", "many": "AsMany", "majority": "Majority"}
_BY_KEY = (
    (BE | {"'s"}, "be"),
    (DO, "do"),
    (HAVE | {"'s"}, "have"),
    (HIDDEN, "hidden"),
    (DASHES, "-"),
    (terms.TRUE_WORDS | terms.RIGHT_WORDS, "true"),
    (terms.FALSE_WORDS | terms.WRONG_WORDS, "false"),
    (terms.LIE_NOUNS, "falsehood"),
    (terms.LIE_VERBS, "fib"),
    (MALE_NOUNS | FEMALE_NOUNS, "person"),
    (vocabulary("truths"), "truth"),
    (vocabulary("while whereas yet although"), "but"),
    (vocabulary("could might"), "can"),
    (vocabulary("will"), "would"),
    (vocabulary("amongst"), "among"),
    (vocabulary("&"), "and"),
    (vocabulary("everybody"), "everyone"),
    (vocabulary("identical"), "alike"),
    (vocabulary("inside"), "within"),
    (vocabulary("since"), "because"),
    (vocabulary("containing holding hiding concealing"), "holding"),
)
_BY_LEMMA = (
    (terms.SAY | terms.TELL, "say"),
    (terms.HOLD, "hold"),
    (terms.SAYINGS | {"word"}, "saying"),
    (terms.KINDS, "kind"),
    *(
        (frozenset({verb}), verb)
        for verb in ["ask", "deny", "accuse", "call", "agree", "disagree", "contradict", "vouch", "belong", "differ"]
    ),
)


def _amounts(words: Sequence[Word], at: int, whole: Group, loosely: bool) -> Iterator[Found]:
    key, after = words[at].key, key_at(words, at + 1)
    number = 1 if key in ("single", "sole", "lone") else number_of(words[at])
    one = Amount(lambda count, _: count == 1, whole, 1)
    if number is not None and key_at(words, at - 1) != "no":
        fits = (lambda count, _: count >= number) if loosely else (lambda count, _: count == number)
        yield "Num", 1, Amount(fits, whole, number)
    if key in ("a", "an"):
        yield ("Num", 2, one) if after in ("single", "lone") else ("A", 1, one)
    elif key in ("another", "second", "third", "fourth"):
        yield "Another", 1, one
    elif key in ("once", "twice"):
        yield "Times", 1, one if key == "once" else Amount(lambda count, _: count == 2, whole, 2)
    elif key in ("all", "each", "every", "everyone", "everybody", "both") and after != "else":
        yield (
            "Quantifier",
            1,
            Amount(lambda count, size: count == size, whole, size=2 if key == "both" else None, every=True),
        )
    elif key in ("no", "none", "nobody", "neither", "no-one"):
        size = 2 if key == "neither" else None
        yield "Quantifier", 1 + (key == "no" and after == "one"), Amount(lambda count, _: not count, whole, size=size)
    elif key in ("some", "someone", "somebody", "any", "anyone") or (key == "either" and after == "of"):
        yield "Quantifier", 1, Amount(lambda count, _: count > 0, whole)
    elif key in ("most", "majority") and key_at(words, at - 1) != "at":
        yield "Quantifier", 1, Amount(lambda count, size: 2 * count > size, whole)
    elif key == "half":
        yield "Quantifier", 1, Amount(lambda count, size: 2 * count == size, whole)
    elif key in ("odd", "even"):
        yield "Parity", 1, (int(key == "odd"), whole)
    if key in ORDINALS:
        yield "Ordinal", 1, ORDINALS[key]


def _kin(scene: Scene, word: Word) -> Group | None:
    """Those whom a noun takes in. "The women" may be only some of them, unless the story counts them so."""
    if (thing := scene.cast.nouns.get(singular(word))) is not None:
        return scene.sort(thing)
    if is_a(word, terms.CONTAINERS) and scene.cast.of_sort(True):
        return scene.sort(True)
    general = is_a(word, terms.PEOPLE) or (
        "person" in word.entry.classes and word.key not in FUNCTION_WORDS and number_of(word) is None
    )
    taken = scene.roles.named_by(word) or (scene.secret and scene.secret.concerns(word)) or word.key in terms.LIARS
    return scene.sort(False) if general and not taken and word.key not in MALE_NOUNS | FEMALE_NOUNS else None


def _small_words(scene: Scene, words: Sequence[Word], at: int, context: Context) -> Iterator[Found]:
    word, everyone = words[at], scene.everyone
    if word.key.islower() or not word.wordlike:
        yield word.key, 1, True
    yield from ((symbol, 1, True) for keys, symbol in _BY_KEY if word.key in keys)
    yield from ((symbol, 1, True) for lemmas, symbol in _BY_LEMMA if is_a(word, lemmas))
    if word.key in ("will", "would") and not context.speaker:
        yield "do", 1, True  # the narrator's "a thief would lie"
    if length := _IFF.length_at(words, at):
        yield "iff", length, True
    if key_at(words, at - 1) in ("same", "different", "opposite") and is_a(word, _CAMPS):
        yield "kind", 1, True
        if key_at(words, at + 1) == "of":
            yield "kind", noun_phrase(words, at + 2)[1] - at, True
    if (kin := _kin(scene, word)) and (terms.is_plural(word) or word.key == "people" or key_at(words, at - 1) != "the"):
        yield "Kin", 1, kin
    if kin:
        yield from (("kin", 1, True), ("Anyone", 1, kin))
    if is_a(word, terms.SAYINGS):
        yield "Saying", 1, scene.sayings
    if word.key in ("only", "alone", "more", "who", "which", "where", "whoever", "outnumber"):
        yield word.key.capitalize(), 1, everyone
    if word.key in _OVER_EVERYONE:
        yield _OVER_EVERYONE[word.key], 1, everyone
    if word.key in ("one", "ones", "those", "anyone", "everyone"):
        yield "Anyone", 1, everyone
    if word.key in ("name", "find", "identify"):
        yield "Name", 1, everyone
    if word.key in ("yes", "no"):
        yield "Answer", 1, word.key == "yes"
    placing = word.key in ("at", "in", "on", "around") and key_at(words, at + 1) in ("the", "this", "our")
    if placing and key_at(words, at + 2) in _GATHERINGS and not scene.cast.of_sort(True):
        yield "Present", 3, everyone
    if word.key == "how" and key_at(words, at + 1) == "many":
        yield "HowMany", 2, everyone


def make_lattice(scene: Scene, words: Sequence[Word], context: Context) -> Lattice:
    whole = scene.sort(context.speaker.thing) if context.speaker and not scene.secret else scene.everyone
    found = named_qualities(scene, words, narrated=context.speaker is None)
    named = properties(found)
    found += [*ellipses(scene, words, context, named), *references(scene, words, context, named)]
    for at, word in enumerate(words):
        if not member_of(word):
            found += (
                (at, each)
                for each in (*_small_words(scene, words, at, context), *_amounts(words, at, whole, context.loosely))
            )
        elif not context.speaker and {"second", "third", "fourth"} & set(word.text.lower().split()):
            # In "one has a key, another a map, and the third is empty", nothing is said of box 3.
            found.append((at, ("Another", 1, Amount(lambda count, _: count == 1, whole, 1))))
    edges = [
        Edge(symbol, at, at + length, meaning, 0, spell(words[at : at + length]))
        for at, (symbol, length, meaning) in found
    ]
    return Lattice(edges, [_skip(words, at) for at in range(len(words))])


def _skip(words: Sequence[Word], at: int) -> float:
    key, before = words[at].key, key_at(words, at - 1)
    if key in ("yes", "no") and not at and key_at(words, 1) in DASHES | {",", ";", "i", "it", "he", "she"}:
        return 0.2
    if key in ("and", "but", "so") and not at:
        return 0.1
    if key in _IDLE:
        return NEVER if before == "not" and key in ("always", "just") else 0.4
    return 0.1 if key in _PUNCTUATION else NEVER
