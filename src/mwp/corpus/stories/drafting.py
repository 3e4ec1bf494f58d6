"""Choose what one story says and asks.

An unanswerable story is drafted like any other, then loses the one thing that made it answerable. So its
length, its idle numbers and its style give nothing away.
"""

import re
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Literal

from mwp.algebra.tree import Binary
from mwp.corpus.stories.library import Library
from mwp.corpus.stories.numbers import SCALES, draw_values
from mwp.corpus.stories.situation import Plan, Situation
from mwp.corpus.stories.telling import Draft
from mwp.corpus.stories.wording import Wording, pick

Flaw = Literal["missing_datum", "no_question", "other_question", "no_problem"]

_SPARE_SHARE = 0.45  # of a situation's unneeded facts that are told anyway
_IDLE_SHARE = 0.25  # of the stories that get a passing remark with a number
_ASIDE_SHARE = 0.08  # of the stories that open with a person: a remark on them comes before their first verb
_SUBJECT = re.compile(r"\{[AB]\}(?! and |和|与|、|的|比)")
_AGES = re.compile(r"\b(?:old|young|age)|岁|年龄")  # an aside may state an age, so the story must have none
_SILENCE = Wording("", frozenset(), held_out=False)


@dataclass(frozen=True, slots=True)
class Story:
    draft: Draft
    plan: Plan
    values: dict[str, Fraction]  # of every variable


@dataclass(frozen=True, slots=True)
class Drafter:
    library: Library
    rng: Random
    held_out: bool

    def story(self, situation: Situation, flaw: Flaw | None = None) -> Story | None:
        """None where the draw does not work out; the caller draws again."""
        rng = self.rng
        (plan,) = rng.choices(situation.plans, situation.plan_weights)
        if (stated := self._stated(situation, plan, drop_one=flaw == "missing_datum")) is None:
            return None
        asked = (
            self.library.lines["beside_the_point"] if flaw == "other_question" else situation.questions[plan.unknown]
        )
        fitting = [each for each in asked if each.variables <= stated & plan.given]
        question = _SILENCE if flaw == "no_question" else pick(fitting, rng, held_out=self.held_out)
        if question is None or (facts := self._facts(situation, stated - question.variables)) is None:
            return None
        scale = rng.choice(SCALES)
        values = draw_values(situation.pools, situation.formulas, scale, rng, places=situation.places)
        if values is None or len({values[name] for name in stated}) < len(stated):
            return None
        idle_share = 0.9 if len(stated) < len(plan.given) == 2 else _IDLE_SHARE  # make up for the lost number
        while facts and rng.random() < idle_share:
            remarks = situation.idle if situation.idle and rng.random() < 0.75 else self.library.lines["idle"]
            facts.insert(rng.randint(situation.ordered, len(facts)), self._say(remarks))
            idle_share /= 4
        opening = self._say(situation.opening).strip()
        clauses = [opening, *facts] if opening else facts
        if not clauses and not question.variables:
            return None
        subject = clauses and not _AGES.search(" ".join([*clauses, question.pattern])) and _SUBJECT.match(clauses[0])
        if subject and rng.random() < _ASIDE_SHARE:
            clauses[0] = subject[0] + self._say(self.library.lines["aside"]) + clauses[0][subject.end() :]
        told = {name: values[name] for name in stated}
        return Story(Draft(situation.scenes, clauses, question.expand(rng), told, situation.pools, scale), plan, values)

    def note(self) -> Draft:
        """A message, notice or diary entry: it has numbers, and is no problem."""
        lines = self.library.lines
        clauses = list(dict.fromkeys(self._say(lines["notes"]) for _ in range(self.rng.randint(1, 3))))
        question = self._say(lines["chat"]) if self.rng.random() < 0.4 else ""
        return Draft(("things",), clauses, question, {}, {}, self.rng.choice(SCALES))

    def _say(self, wordings: tuple[Wording, ...]) -> str:
        wording = pick(wordings, self.rng, held_out=self.held_out)
        return wording.expand(self.rng) if wording else ""

    def _stated(self, situation: Situation, plan: Plan, *, drop_one: bool) -> frozenset[str] | None:
        """The variables whose numbers appear: the plan's, and spare ones that open no second way."""
        stated = plan.given
        for name in self.rng.sample(list(situation.facts), len(situation.facts)):
            wanted = self.rng.random() < _SPARE_SHARE + 0.4 * (name in situation.vague)
            if wanted and len(stated) < len(plan.given) + 2 and not situation.dependence.fixes(stated, name):
                stated |= {name}
        if not drop_one:
            return stated
        # Left unmentioned, one part of a total would not be missed: the rest would still make a problem.
        evident = isinstance(plan.equation, Binary) and plan.equation.operator != "+" and len(plan.given) < 3
        droppable = sorted(plan.given if evident else plan.given & situation.vague)
        return stated - {self.rng.choice(droppable)} if droppable else None

    def _facts(self, situation: Situation, stated: frozenset[str]) -> list[str] | None:
        untold = set(stated | situation.vague)
        facts = []
        for name, wordings in situation.facts.items():
            if name in untold:
                fitting = [each for each in wordings if each.variables <= untold]
                if (wording := pick(fitting, self.rng, held_out=self.held_out)) is None:
                    return None
                untold -= wording.variables
                facts.append(wording.expand(self.rng))
        if not situation.ordered and self.rng.random() < 0.45:
            self.rng.shuffle(facts)
        return None if untold else facts
