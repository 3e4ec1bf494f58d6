"""Checking an answer, varying a problem, and finding similar ones."""

from pydantic import BaseModel, Field

from mwp.banks.similar import MAX_MATCHES
from mwp.inference.varying import MAX_VARIANTS
from mwp.server.schemas.common import Text, examples
from mwp.server.schemas.solving import PROBLEM, SOLUTION, Part, Solution
from mwp.teaching.check import Verdict
from mwp.teaching.slips import Slip

_TEXT = "The problem, in Chinese or English."
_OTHER = "Ana has 14 pears and eats 5. How many are left?"


class CheckRequest(BaseModel):
    model_config = examples({"text": PROBLEM, "answer": "15"}, {"text": PROBLEM, "answer": "nine pears", "key": "9"})
    model_config["coerce_numbers_to_str"] = True

    text: Text = Field(description=_TEXT)
    answer: Text = Field(description="The pupil's, in any spelling or equal unit.")
    key: Text | None = Field(None, description="A teacher's answer, which outranks the model's.")


class Check(BaseModel):
    model_config = examples(
        {
            "verdict": "wrong",
            "slip": "wrong_operation",
            "message": "That is not right. One step seems to use the wrong operation.",
            "solution": SOLUTION,
        }
    )

    verdict: Verdict
    slip: Slip | None = Field(description="The mistake that gives a wrong answer's value, if one does.")
    message: str = Field(description="For the pupil, in the problem's language. It does not give the answer away.")
    solution: Solution


class VaryRequest(BaseModel):
    model_config = examples({"text": PROBLEM, "count": 3}, {"text": PROBLEM, "seed": 7, "equation": "12 - 3"})

    text: Text = Field(description=_TEXT)
    count: int = Field(5, ge=1, le=MAX_VARIANTS, description="Fewer come back if fewer are found.")
    seed: int = Field(0, description="The same seed gives the same variants.")
    equation: Text | None = Field(None, description="How the problem is solved. With it, no model is asked.")


class Variant(BaseModel):
    """The problem with other numbers, and its key."""

    model_config = examples(
        {
            "text": _OTHER,
            "answer": 9.0,
            "equation": "14 - 5",
            "parts": [
                {
                    "form": "number",
                    "value": "9",
                    "unit": "pears",
                    "display": "9 pears",
                    "equation": "14 - 5",
                    "confidence": 0.97,
                }
            ],
            "display": "9 pears",
            "explanation": ["Take 5 from 14 pears: 14 − 5 = 9 pears.", "Answer: 9 pears."],
        }
    )

    text: str
    answer: float = Field(description="The first part's deciding number.")
    equation: str = Field(description="Evaluates to `answer`.")
    parts: list[Part]
    display: str = Field(description="The whole answer.")
    explanation: list[str]


class SimilarRequest(BaseModel):
    model_config = examples({"text": PROBLEM, "count": 5})

    text: Text = Field(description=_TEXT)
    count: int = Field(5, ge=1, le=MAX_MATCHES)


class Match(BaseModel):
    """A problem of the server's bank."""

    model_config = examples({"row": 17, "id": "", "text": _OTHER, "key": "9", "equation": "14 - 5", "score": 0.96})

    row: int = Field(description="As a spreadsheet numbers it.")
    id: str = Field(description="From the bank's own column, or empty.")
    text: str
    key: str = Field(description="The bank's own, or empty.")
    equation: str = Field(description="The model's.")
    score: float = Field(description="How alike the two are solved, from 0 to 1.")


class Bank(BaseModel):
    model_config = examples({"problems": 1200})

    problems: int = Field(description="How many can be found. It is 0 without `mwp serve --bank`.")
