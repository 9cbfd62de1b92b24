import subprocess

from playwright.sync_api import expect

from support.budget import figures
from support.server import eventually, run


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


def test_a_column_is_given_another_role_on_the_screen(phone, ana, project):
    page = phone.open(f"/projects/{project['id']}/imports").page
    content = b"Date,Description,Vendor,Amount\n2026-11-20,Tiles,Bathroom,20.50\n2026-11-21,Paint,Hall,9\n"
    page.get_by_label("File").set_input_files({"name": "costs.csv", "mimeType": "text/csv", "buffer": content})
    phone.button("Next").click()
    expect(phone.button("Import 2 expenses")).to_be_enabled()
    phone.ready().page.get_by_text("Columns and format").click()
    page.locator('select[name="column"]').nth(2).select_option(label="Notes")
    expect(page.locator(".column-roles li", has_text="Vendor")).to_contain_text("Notes")
    phone.button("Import 2 expenses").click()
    figures(phone, paid="£29.50")
    assert [expense["notes"] for expense in ana.list("/expenses")] == ["Bathroom", "Hall"]
    assert ana.list("/vendors") == []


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


STATEMENT = "Päivä;Selite;Määrä;Laji\n16.{0}.2026;Kukka kauppa;18,60;V\n18.{0}.2026;Kakku talo;42,00;V\n20.{0}.2026;Palautus kauppa;10,00;H\n"  # noqa: E501


def test_marks_are_asked_about_once_and_rows_can_be_picked(phone, ana, project):
    page = phone.page

    def choose(month):
        phone.open(f"/projects/{project['id']}/imports")
        file = {"name": "tili.csv", "mimeType": "text/csv", "buffer": STATEMENT.format(month).encode()}
        page.get_by_label("File").set_input_files(file)
        phone.button("Next").click()

    choose(10)
    for mark, meaning in [("V", "Money out"), ("H", "Money in")]:
        question = page.locator(".question", has_text=f"marked “{mark}”")
        phone.ready()
        question.get_by_label("Your answer").select_option(label=meaning)
        expect(question).to_have_count(0)
    phone.button("Import 3 expenses").click()
    figures(phone, paid="£50.60")

    choose(11)
    expect(phone.button("Import 3 expenses")).to_be_enabled()
    phone.ready().page.get_by_text("Take only some rows").click()
    page.get_by_label("Pick them one by one").check()
    page.locator("#skipped li", has_text="Kakku").get_by_label("Take").click()
    phone.button("Import 1 expense").click()
    figures(phone, paid="£92.60")


def test_the_api_and_the_command_ask_the_same(server, ana, tmp_path):
    (file := tmp_path / "tili.csv").write_text(STATEMENT.format(10))
    assert "--mark 4:H=in" in run("import", file, "--data", server.data).stderr
    error = ana.upload("/imports", file.read_bytes(), "POST").json["error"]
    assert (error["field"], "4:V=out" in error["message"]) == ("marks", True)
    questions = ana.upload("/imports", file.read_bytes(), "POST", [("dryRun", "true")]).json["questions"]
    assert [question["choices"][1]["value"] for question in questions] == ["4:V=in", "4:H=in"]
    answers = [("marks", "V=out"), ("marks", "H=in"), ("only", "kukka,palautus")]
    report = ana.upload("/imports", file.read_bytes(), "POST", answers).json
    assert ana.get(f"/projects/{report['projectID']}/budget")["paid"] == "8.60"


def test_a_table_that_does_not_show_its_kind_is_asked_about(server, ana, tmp_path):
    (file := tmp_path / "Juhla.csv").write_text("Nimi,Henkilöä\nNaapurit,2\nKuoro,5\n")
    assert "--kind" in run("import", file, "--data", server.data).stderr
    server.command("import", file, "--kind", "guests")
    assert [(guest["name"], guest["count"]) for guest in ana.list("/guests")] == [("Naapurit", 2), ("Kuoro", 5)]


def test_a_budget_and_a_guest_list_go_out_as_workbooks_and_come_back(server, ana, project, tmp_path):
    ana.add("/expenses", projectID=project["id"], title="=1+1", amount="1200.50", day="2027-03-01")
    ana.add("/expenses", projectID=project["id"], title="Hall", amount="10", currency="EUR", rate="0.875")
    ana.add("/guests", projectID=project["id"], name="Choir", count=5, rsvp="maybe", phone="+44 20 7946 0000")
    for name in ["budget", "guests"]:
        (file := tmp_path / f"{name}.xlsx").write_bytes(ana.send("GET", f"/projects/{project['id']}/{file.name}").body)
        server.command("import", file, "--project", "Copy", "--currency", "GBP")
    seen = subprocess.run(
        ["xlsx2csv", "-f", "%F", tmp_path / "budget.xlsx"], capture_output=True, text=True, check=True
    )
    assert "2027-03-01,=1+1,1200.5" in seen.stdout
    assert [ana.get(f"/projects/{each['id']}/budget")["paid"] for each in ana.list("/projects")] == ["1209.25"] * 2
    guests = [(guest["count"], guest["rsvp"], guest["phone"]) for guest in ana.list("/guests")]
    assert guests == [(5, "maybe", "+44 20 7946 0000")] * 2


def test_the_words_of_an_uploaded_pdf_are_found(phone, ana, project, tmp_path):
    other = ana.add("/projects", name="Marquee hire")
    (file := tmp_path / "Contract.pdf").write_bytes(ana.send("GET", f"/projects/{other['id']}/budget.pdf").body)
    phone.open(f"/projects/{project['id']}/documents").page.locator('main [type="file"]').first.set_input_files(file)
    phone.synced()
    assert eventually(lambda: [found for found in ana.list("/search?q=marquee") if found["title"] == "Contract.pdf"])


def test_a_receipts_photo_offers_choices_and_is_found_by_its_words(phone, ana, project, tmp_path):
    text = "FERN CORNER\n14.02.2026\nEucalyptus 24.00\nTwine 3.50\nTOTAL 27.50\nCASH 50.00"
    subprocess.run(["vips", "text", tmp_path / "ink.png", text, "--font", "DejaVu Sans Mono 40"], check=True)
    subprocess.run(["vips", "invert", tmp_path / "ink.png", photo := tmp_path / "receipt.png"], check=True)
    page = phone.open(f"/projects/{project['id']}/budget").page
    phone.button("New expense").first.click()
    phone.field("receipt").set_input_files(photo)
    total = page.get_by_role("group", name="Total").get_by_role("button").first
    expect(total).to_have_text("27.50", timeout=60_000)
    assert (phone.field("amount").input_value(), ana.list("/expenses")) == ("", [])
    for group in ["Total", "Date", "Vendor"]:
        page.get_by_role("group", name=group).get_by_role("button").first.click()
    phone.submit()
    (expense,) = eventually(lambda: page.wait_for_timeout(50) or ana.list("/expenses"))
    assert (expense["title"], expense["amount"], expense["day"]) == ("FERN CORNER", "27.50", "2026-02-14")
    assert len(eventually(lambda: ana.list("/search?q=eucalyptus"), seconds=60)) == 1
    assert ana.upload("/receipts/reading", photo.read_bytes(), "POST").json["totals"][0] == "27.50"
