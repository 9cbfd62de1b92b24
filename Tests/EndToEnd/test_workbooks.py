"""Workbooks as another program, XlsxWriter, saves them."""

from datetime import date

import pytest
from xlsxwriter import Workbook

from support.server import run


def add_expenses(book, name, rows, money="#,##0.00"):
    sheet = book.add_worksheet(name)
    sheet.write_row(0, 0, ["Date", "Item", "Amount"])
    for line, (day, title, amount) in enumerate(rows, start=1):
        sheet.write_datetime(line, 0, day, book.add_format({"num_format": "dd/mm/yyyy"}))
        sheet.write_string(line, 1, title)
        sheet.write_number(line, 2, amount, book.add_format({"num_format": money}))
    return sheet


def expenses(ana):
    return sorted((found["day"], found["title"], found["amount"], found["currency"]) for found in ana.list("/expenses"))


@pytest.mark.parametrize("counts_from_1904", [False, True])
def test_dates_formulas_and_a_currency_in_the_format_are_read_as_shown(server, ana, tmp_path, counts_from_1904):
    with Workbook(file := tmp_path / "Tiles.xlsx", {"date_1904": counts_from_1904}) as book:
        euros = "#,##0.00 [$€-407]"
        rows = [(date(2027, 3, 4), "Tiles", 0.1 + 0.2), (date(2027, 4, 3), "Grout", 0)]
        sheet = add_expenses(book, "Costs", rows, money=euros)
        sheet.write_formula("C3", "=2*12.45", book.add_format({"num_format": euros}), 24.9)
    server.command("import", file)
    assert expenses(ana) == [("2027-03-04", "Tiles", "0.30", "EUR"), ("2027-04-03", "Grout", "24.90", "EUR")]


def test_of_several_sheets_one_is_asked_for_and_a_hidden_one_is_not_offered(server, ana, tmp_path):
    with Workbook(file := tmp_path / "House.xlsx") as book:
        add_expenses(book, "Kitchen", [(date(2027, 3, 4), "Sink", 120)])
        add_expenses(book, "Bathroom", [(date(2027, 3, 5), "Tap", 129)])
        add_expenses(book, "Scratch", [(date(2027, 3, 6), "Guess", 1)]).hide()
        book.add_worksheet("Empty")
    asked = run("import", file, "--data", server.data).stderr
    named = [word for word in ["--sheet", "Kitchen", "Bathroom", "Scratch", "Empty"] if word in asked]
    assert named == ["--sheet", "Kitchen", "Bathroom"]
    assert expenses(ana) == []
    server.command("import", file, "--sheet", "Bathroom")
    assert expenses(ana) == [("2027-03-05", "Tap", "129.00", "USD")]


def test_a_range_of_days_takes_its_first_and_its_last(server, ana, tmp_path):
    with Workbook(file := tmp_path / "March.xlsx") as book:
        add_expenses(book, "Costs", [(date(2027, 3, day), f"Day {day}", day + 0.5) for day in [1, 2, 9, 20]])
    server.command("import", file, "--from", "2027-03-02", "--to", "2027-03-09")
    assert [title for _, title, _, _ in expenses(ana)] == ["Day 2", "Day 9"]
