"""Problems and solutions. These mirror the dataclasses of `inference.solution`, which cannot need pydantic."""

from pydantic import BaseModel, Field

from mwp.algebra.answers import Form
from mwp.server.schemas.common import Notice, Text, examples

PROBLEM = "Ana has 12 pears and eats 3. How many are left?"
SOLUTION = {
    "id": "0f57000e7f25888122aa",
    "answer": 9.0,
    "exact": "9",
    "unit": "pears",
    "display": "9 pears",
    "equation": "12 - 3",
    "steps": ["12 - 3 = 9"],
    "explanation": ["Take 3 from 12 pears: 12 − 3 = 9 pears.", "Answer: 9 pears."],
    "confidence": 0.97,
    "quantities": [{"text": "12", "value": "12", "span": [8, 10]}, {"text": "3", "value": "3", "span": [26, 27]}],
    "alternatives": [
        {
            "answer": 15.0,
            "exact": "15",
            "equation": "12 + 3",
            "confidence": 0.02,
            "display": "15 pears",
            "steps": ["12 + 3 = 15"],
        }
    ],
    "warnings": [],
    "model": "en-bee66816",
    "parts": [
        {
            "form": "number",
            "value": "9",
            "unit": "pears",
            "display": "9 pears",
            "equation": "12 - 3",
            "confidence": 0.97,
        },
    ],
}


class SolveRequest(BaseModel):
    model_config = examples({"text": PROBLEM}, {"text": "书架上有36本书，借走了9本，还剩多少本？"})

    text: Text = Field(description="The problem, in Chinese or English.")


class Quantity(BaseModel):
    """A number that was read in the text."""

    text: str
    value: str = Field(description="Exact and plain: 25% is `1/4`.")
    span: tuple[int, int] = Field(description="Where it starts and ends in the text, in code points.")


class Alternative(BaseModel):
    """A less likely answer to the first part."""

    answer: float
    exact: str
    equation: str
    confidence: float
    display: str
    steps: list[str]


class Part(BaseModel):
    """One value that the problem asks for."""

    form: Form
    value: str = Field(description="The same in both languages, such as `3/4`, `4 R 3`, `9:15`, `2:3` or `yes`.")
    unit: str | None
    display: str = Field(description="As a pupil would write it, in the problem's language.")
    equation: str = Field(description="Gives the number that decides the part.")
    confidence: float


class Solution(BaseModel):
    """A declined problem has `error`, and no answer."""

    model_config = examples(SOLUTION)

    id: str = Field(description="Names the solution in a vote. Equal solutions have equal ids.")
    answer: float | None = Field(description="The first part's deciding number.")
    exact: str | None = Field(description="That number without rounding, such as `9/4`.")
    unit: str | None
    display: str | None = Field(description="The whole answer, with every part.")
    equation: str | None = Field(description="Evaluates to `answer`.")
    steps: list[str] = Field(description="One for each operation.")
    confidence: float = Field(description="The estimated chance that every part is right.")
    quantities: list[Quantity]
    alternatives: list[Alternative] = Field(description="The likeliest first.")
    warnings: list[Notice]
    model: str | None = Field(description="The id of the model that answered. A bare sum needs none.")
    error: Notice | None = None
    parts: list[Part] = Field(description="Every value asked, in order.")
    explanation: list[str] = Field(description="A sentence for each step, then the answer, in the problem's language.")
