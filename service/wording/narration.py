"""An explanation's steps, in the words that a puzzler would use."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache

from cluework.nlp.english.spelling import listed
from cluework.service import results
from cluework.service.wording.english import counted, sentence
from cluework.service.wording.marks import said
from cluework.service.wording.statements import from_statement
from cluework.service.wording.values import Wording
from cluework.solver.board import Fact
from cluework.solver.reasoning.steps import Case, Step
from cluework.solver.relations import Relation

LONGEST_TEXT = 240
_LONGEST_LIST = 150
_MOST_MARKS_SAID = 12
_MOST_CLUES_SAID = 8


class Narrator:
    """Words any number of steps over one grid. `statements` are the clues that somebody says, who may be lying."""

    def __init__(self, words: Wording, citations: Mapping[int, str], statements: Mapping[int, Relation]) -> None:
        self._words = words
        self._citations = citations
        self._statements = statements
        self._value = cache(lambda value: results.Value(category=value.category, value=value.name))

    def steps(self, step: Step, is_supposed: bool = False) -> list[results.Step]:
        """One, or several where its conclusions are too many for one to say."""
        ending = "" if is_supposed else self._crossing_out(step)
        text = self._text(step, briefly=len(step.reasons) > _MOST_MARKS_SAID) + ending
        if len(text) > LONGEST_TEXT:
            if len(step.conclusions) > 1:
                return [part for half in _halves(step) for part in self.steps(half, is_supposed)]
            text = self._text(step, briefly=True) + ending
        return [
            results.Step(
                text=text if len(text) <= LONGEST_TEXT else f"{text[: LONGEST_TEXT - 1]}…",
                technique=step.technique,
                clues=list(step.clues),
                uses=self.facts(step.reasons),
                concludes=self.facts([*step.conclusions, *(one for some in step.conclusions.values() for one in some)]),
                by_cases=step.technique in ("cases", "search"),
                cases=[self._case(step.case)] if step.case else [],
            )
        ]

    def facts(self, facts: Iterable[Fact]) -> list[results.Fact]:
        return [results.Fact(first=self._value(a), second=self._value(b), holds=holds) for a, b, holds in facts]

    def _case(self, case: Case) -> results.Case:
        return results.Case(
            text=f"Suppose that {said([case.supposition], self._words)}.",
            supposes=self.facts([case.supposition, *case.beside]),
            steps=[part for step in case.steps for part in self.steps(step, is_supposed=True)],
        )

    def _crossing_out(self, step: Step) -> str:
        ticks = [fact for fact, beside in step.conclusions.items() if beside and not self._words.is_trait(fact.second)]
        if not ticks:
            return ""
        return f" Cross out the rest of {'that row and column' if len(ticks) == 1 else 'those rows and columns'}."

    def _text(self, step: Step, briefly: bool) -> str:
        """`briefly` leaves the reasons to the grid, where they are marked."""
        words, cited = self._words, self._cited(step)
        if not briefly and len(step.clues) == 1 and step.clues[0] in self._statements and not step.case:
            relation = self._statements[step.clues[0]]
            if text := from_statement(relation, cited, step.reasons, list(step.conclusions), words):
                return text
        known = "" if briefly else said(step.reasons, words)
        if step.technique == "contradiction":
            return self._contradiction(step, known)
        if step.technique in ("cases", "search"):
            return self._refutation(step)
        if joining := self._joining(step):
            return joining
        conclusion = said(step.conclusions, words)
        if step.technique == "mismatch":
            return sentence(
                f"{known}: they have no option in common, so {conclusion}"
                if known
                else f"{conclusion}, as they have no option in common"
            )
        if step.technique == "layout":
            if not step.reasons:
                return sentence(f"any solution can be turned round, so take it that {conclusion}")
            why = "there is no more room" if step.reasons[0].holds else "no others are left"
            return sentence(f"{f'{known}: ' if known else ''}{why}, so {conclusion}")
        if step.technique == "elimination" and not known:
            return sentence(f"nothing else is left, so {conclusion}")
        if step.technique == "transfer" and not known:
            return sentence(f"carrying the marks across, {conclusion}")
        by = f"by {cited}, " if step.clues else ""
        if known or not step.reasons:
            return sentence(f"{known}, so {by}{conclusion}" if known else by + conclusion)
        return sentence(f"by {cited} and what is marked so far, {conclusion}")

    def _joining(self, step: Step) -> str | None:
        """For ticks that join two groups of values into one."""
        facts = [*step.reasons, *step.conclusions]
        if step.technique != "transfer" or len(step.conclusions) < 2 or not all(fact.holds for fact in facts):
            return None
        values = sorted(dict.fromkeys(value for fact in facts for value in fact[:2]), key=self._words.reluctance)
        if any(map(self._words.is_trait, values)):
            return None
        linked = self._words.names(values)
        if len(linked) > _LONGEST_LIST:
            linked = f"{self._words.name(values[0])} to {len(values) - 1} other values"
        return f"The ticks now link {linked}, so tick each pair of them."

    def _contradiction(self, step: Step, known: str) -> str:
        if step.clues:
            return sentence(f"but {self._cited(step)} cannot hold {f'if {known}' if known else 'with these marks'}")
        if not any(fact.holds for fact in step.reasons):
            return sentence(f"but now {known}, and nothing else is left" if known else "but that leaves a line empty")
        return sentence(f"but it cannot be that {known}" if known else "but these marks contradict each other")

    def _refutation(self, step: Step) -> str:
        [cross] = step.conclusions
        supposition, conclusion = said([cross.opposite], self._words), sentence(f"so {said([cross], self._words)}")
        if step.case is None:
            outcome = f"no way to fill the grid agrees with {self._cited(step) if step.clues else 'the rules'}"
        else:
            last = step.case.steps[-1]
            broken = f"breaks {self._cited(last)}" if last.clues else "leads to a contradiction"
            outcome = f"that {broken} in {counted(len(step.case.steps), 'step')}"
        text = f"Suppose that {supposition}. {sentence(outcome)} {conclusion}"
        return text if len(text) <= LONGEST_TEXT else f"Suppose that {supposition}. That is impossible."

    def _cited(self, step: Step) -> str:
        labels = list(dict.fromkeys(self._citations[index] for index in step.clues))
        return "the clues" if len(labels) > _MOST_CLUES_SAID else f"clue{'s' * (len(labels) > 1)} {listed(labels)}"


def _halves(step: Step) -> tuple[Step, Step]:
    conclusions = list(step.conclusions.items())
    middle = len(conclusions) // 2
    return replace(step, conclusions=dict(conclusions[:middle])), replace(step, conclusions=dict(conclusions[middle:]))
