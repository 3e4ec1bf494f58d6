"""Practice problems as a page to print, with the keys on a sheet of their own. It runs no script."""

from collections.abc import Sequence
from importlib.resources import files

from mwp.text.problem import Language

_HEADINGS = {"en": ("Practice", "Name", "Date", "Answers"), "zh": ("练习", "姓名", "日期", "参考答案")}


def worksheet(problems: Sequence[tuple[str, Sequence[str]]], language: Language) -> str:
    """Each problem is its text and its explanation."""
    from jinja2 import Template

    template = Template(files("mwp.teaching").joinpath("worksheet.html").read_text("utf-8"), autoescape=True)
    return template.render(problems=problems, language=language, headings=_HEADINGS[language])
