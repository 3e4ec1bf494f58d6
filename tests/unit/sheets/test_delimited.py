import pytest

from mwp.banks.reading import read_bank
from mwp.sheets.columns import BankError
from mwp.sheets.quoting import MAX_CELL


@pytest.fixture
def read(tmp_path):
    def read(name, text):
        (tmp_path / name).write_bytes(text.encode())
        return [(row.number, row.error.code if row.error else row.text, row.key) for row in read_bank(tmp_path / name)]

    return read


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ('text,answer\n"Add 1, 2. Sum?,3\nDouble 2?,4\nHow many feet is 24",2\n', 'How many feet is 24"'),
        ('text,answer\n"Add 1, 2. Sum?,3\nDouble 2?,4\nA 24" rod is how many feet?,2\n', 'A 24" rod is how many feet?'),
        ('text,answer\n"Add 1, 2. Sum?,3\nDouble 2?,4\nHow long?,24"\n', "How long?"),
        ('text,answer\n"Add 1, 2. Sum?,3\nDouble 2?,4\n"Two\nlines, 5",5\n', "Two\nlines, 5"),
        ('id,text\n1,"Add 1, 2. Sum?\n2,Double 2?\n3,Say "hi\n', 'Say "hi'),
        ('id,text\n1,"Add 1, 2. Sum?\n2,Double 2?\n3,Say hi"\n', 'Say hi"'),
        ('text\n"Add 1, 2. Sum?\nDouble 2?\nHow many feet is 24"\n', 'How many feet is 24"'),
    ],
)
def test_an_unclosed_quote_swallows_no_row(read, text, last):
    assert [row[:2] for row in read("bank.csv", text)] == [(2, "bad_row"), (3, "Double 2?"), (4, last)]


@pytest.mark.parametrize(
    "cell",
    [
        "Tom has 3, Ann has\n4, and Lee has 5",
        "有3个,借走2个,剩几个?\nA.1,B.2",
        "有3个,借走2个\n还剩多少?",
        "Add 1,200 and 3.\nA. 1,203\nB. 1,230",
        "How many?\nA. 3 B. 4",
        "Line\n" * 40_000 + "How many?",
    ],
    ids=lambda cell: ascii(cell[:20]),
)
def test_a_cell_with_line_breaks_is_one_row(read, cell):
    assert read("bank.csv", f'text,answer\n"{cell}",7\nb,8\n') == [(2, cell, "7"), (3, "b", "8")]
    assert read("bank.csv", f'text\n"{cell}"\nb\n') == [(2, cell, ""), (3, "b", "")]


def test_the_limit_of_a_cell_is_named(read):
    with pytest.raises(BankError, match=f"Row 3 .* {MAX_CELL:,} characters"):
        read("bank.csv", 'text\na\n"' + ("x" * 999 + "\n") * (MAX_CELL // 1000 + 1) + '"\n')


@pytest.mark.parametrize("cell", ['"Big" Tom has 3 pens.', '"Big" Tom calls it "small"', 'A 12" rod'])
@pytest.mark.parametrize(("name", "mark"), [("bank.tsv", "\t"), ("bank.txt", "\t"), ("bank.csv", ",")])
def test_quoted_words_stay_as_typed(read, name, mark, cell):
    assert read(name, f'id|text|answer\n|{cell}|"1,200"\n'.replace("|", mark)) == [(2, cell, "1,200")]


def test_excels_hint_is_no_row(read):
    assert read("bank.csv", "sep=;\r\ntext;answer\r\na;1\r\n") == [(2, "a", "1")]


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:false\nAdd 2 and 3.\t5\n",
        "#separator:Tab\r\n#tags column:4\r\n#deck column:1\r\nYear 2\tAdd 2 and 3.\t5\tsums\r\n",
    ],
)
def test_a_flash_card_export_has_two_columns(read, text):
    assert [row[1:] for row in read("cards.txt", text)] == [("Add 2 and 3.", "5")]


@pytest.mark.parametrize("line", ["每盒12支，5盒共多少支？\t60支", "Q3)\tWhat is 2 and 3?\tIt is 5.", "1+1\t2\teasy"])
def test_a_key_after_a_tab_is_never_part_of_the_problem(read, line):
    with pytest.raises(BankError, match=r"Row 1: .*tab"):
        read("bank.txt", line)


@pytest.mark.parametrize(
    "line", ["12.\tAdd 2 and 3", "第3题\t求3与4的和", "•\tAdd 4 and 5", "2 and 3?\tA. 5\tB. 6", "Ann has 3.\tHow many?"]
)
def test_other_tabs_belong_to_the_problem(read, line):
    assert read("bank.txt", line) == [(1, line, "")]
