"""Parse one sentence: as it stands if that can be done, else with kinds of value, else without its story."""

from collections.abc import Sequence
from contextlib import suppress

from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.kinds import kind_phrases
from cluework.nlp.grammar.constructions.paraphrases import paraphrases
from cluework.nlp.grammar.constructions.story import add_story
from cluework.nlp.grammar.discourse import Discourse
from cluework.nlp.grammar.inert import inert_phrases
from cluework.nlp.grammar.lattice import build_lattice
from cluework.nlp.grammar.readings import Interpreter, Understood
from cluework.nlp.grammar.splitting import clauses
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.sentences import Sentence

_PLAIN = 0.55  # no parse that passes over story costs less


class SentenceParser:
    """Each way gives the best parse and its rivals, or raises Refused. `draft` is what they were parsed from."""

    def __init__(
        self, sentence: Sentence, found: Sequence[Found], interpreter: Interpreter, discourse: Discourse
    ) -> None:
        self._sentence, self._found, self._interpreter, self._discourse = sentence, found, interpreter, discourse
        self._cast = interpreter.scales.cast
        self._lattice, self.draft = build_lattice(sentence, found, self._cast)

    def strictly(self) -> list[Understood]:
        understand = self._interpreter.understand
        return self._interpreter.parses(
            self._lattice, "Whole", lambda edge: understand(edge, self._discourse), self.draft
        )

    def leniently(self) -> list[Understood]:
        try:
            rivals = self.strictly()
        except Refused:
            lenient = self._with_kinds() or self._without_story(False) or self._without_inert()
            if not lenient and len(clauses(self._sentence, self._found)) < 2:  # Else it is better cut up.
                lenient = self._without_story(True)
            if lenient:
                return lenient
            raise
        if rivals[0].edge.cost <= _PLAIN:
            return rivals
        plain = self.draft
        if len({one.value for one in self._found}) < 2 and (lenient := self._with_kinds()):
            return lenient
        self.draft = plain
        return self._without_story(False) or rivals

    def _with_kinds(self) -> list[Understood] | None:
        if kinds := paraphrases(self.draft, self._cast) or kind_phrases(self.draft, self._cast):
            self._lattice, self.draft = build_lattice(self._sentence, self._found, self._cast, phrases=kinds)
            with suppress(Refused):
                return self.strictly()
        return None

    def _without_inert(self) -> list[Understood] | None:
        if not (inert := inert_phrases(self.draft, self._sentence.quantities, self._interpreter.scales)):
            return None
        self._lattice, self.draft = build_lattice(self._sentence, self._found, self._cast, phrases=inert)
        self.draft.inert = [range(start, end) for start, end, _ in inert]
        return self._without_story(False)

    def _without_story(self, with_values: bool) -> list[Understood] | None:
        add_story(self.draft, with_values)
        self._lattice = self.draft.lattice()
        with suppress(Refused):
            return self.strictly()
        return None
