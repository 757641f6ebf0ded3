"""The open choices in one attempt at lowering a clue."""

from collections.abc import Mapping

from cluework.solver.puzzle import Choice


class Refused(Exception):
    """The phrase was put together, and means nothing in this puzzle."""

    def __init__(self, reason: str, word: str | None = None) -> None:
        super().__init__(reason)
        self.reason, self.word = reason, word


class Unresolved(Refused):
    """A pronoun points at nobody, so it may be no pronoun of the puzzle at all."""


class NoOrder(Refused):
    """The words compare by something that no category measures, or by an order that it `is_chosen` to do without."""

    def __init__(self, reason: str, word: str, is_chosen: bool = False) -> None:
        super().__init__(reason, word)
        self.is_chosen = is_chosen


class Chooser:
    """Takes the decided option for each topic, else the first, and notes what else there was."""

    def __init__(self, decided: Mapping[str, int]) -> None:
        self._decided = decided
        self.made: dict[str, Choice] = {}
        self.options: dict[str, int] = {}

    def choose(self, topic: str, *messages: str, routine: bool = False, conventional: bool = False) -> int:
        """A `conventional` option is one that the genre takes whenever the puzzle needs it."""
        option = min(self._decided.get(topic, 0), len(messages) - 1)
        self.made[topic] = Choice(topic, option, messages[option], routine, not (routine or conventional))
        self.options[topic] = len(messages)
        return option
