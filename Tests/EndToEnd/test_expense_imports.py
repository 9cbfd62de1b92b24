from playwright.sync_api import expect

from support.budget import figures
from support.server import run


def test_a_banks_file_is_previewed_asked_about_imported_and_undone(phone, ana, project):
    page = phone.page
    content = (
        b"Date,Text,Amount\n01/02/2027,Tiles,-20.50\n03/02/2027,Salary,900\n04/02/2027,Paint,-9\n05/02/2027,Tap,x\n"
    )
    phone.open(f"/projects/{project['id']}/imports")
    page.get_by_label("File").set_input_files({"name": "bank.csv", "mimeType": "text/csv", "buffer": content})
    phone.button("Next").click()
    expect(phone.button("Import 3 expenses")).to_be_disabled()
    expect(page.locator("#skipped")).to_contain_text("Line 5 · “x”: This isn’t an amount.")
    phone.ready().page.locator(".question").get_by_label("Dates").select_option(label="Day first")
    expect(page.locator(".question")).to_have_count(0)
    phone.row("Salary").get_by_label("Leave out").click()
    phone.button("Import 2 expenses").click()
    figures(phone, paid="£29.50")
    assert [expense["day"] for expense in ana.list("/expenses")] == ["2027-02-01", "2027-02-04"]
    phone.button("Undo").click()
    figures(phone, paid="£0")


def test_the_command_names_the_flag_that_settles_a_file(server, ana, tmp_path):
    file = tmp_path / "Studio.csv"
    file.write_text("Date;Item;Cost\n01/02/2027;Frame;2.400 €\n03/02/2027;Glue;18,75 €\n")
    asked = run("import", file, "--data", server.data)
    assert (asked.returncode, "--date-order dmy|mdy" in asked.stderr) == (1, True)
    assert "EUR 2418.75" in server.command("import", file, "--date-order", "dmy", "--dry-run")
    assert ana.list("/projects") == []
    assert "Imported 2 " in server.command("import", file, "--date-order", "dmy")
    assert "Imported 0 " in server.command("import", file, "--date-order", "dmy", "--project", "studio")
    assert ana.get(f"/projects/{ana.list('/projects')[0]['id']}/budget")["paid"] == "2418.75"
