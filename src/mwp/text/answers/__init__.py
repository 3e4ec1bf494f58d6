"""Answers as people type them and as a pupil writes them, and whether two agree. All are of the one type, `Answer`."""

from mwp.text.answers.comparison import agree
from mwp.text.answers.display import show
from mwp.text.answers.typed import read_answers
from mwp.text.answers.values import UnreadableAnswer, read_answer

__all__ = ["UnreadableAnswer", "agree", "read_answer", "read_answers", "show"]
