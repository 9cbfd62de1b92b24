import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from support.dav import calendar, task
from support.server import eventually, run

TODOIST = """TYPE,CONTENT,DESCRIPTION,PRIORITY,INDENT,AUTHOR,RESPONSIBLE,DATE,DATE_LANG,TIMEZONE
section,Kitchen,,,,,,,,
task,Order tiles @shop,Matt ones,1,1,,,2027-03-05,en,Europe/London
note,Ask for samples,,,,,,,,
task,Measure,,4,2,,,,en,Europe/London
task,Water the plants,,4,1,,,every monday,en,Europe/London
"""
TICKTICK = """"Date: 2027-01-01+0000"
"Version: 7.1"
"Status: \n0 Normal\n1 Completed\n2 Archived"
"Folder Name","List Name","Title","Kind","Tags","Content","Is Check list","Start Date","Due Date","Reminder","Repeat","Priority","Status","Created Time","Completed Time","Order","Timezone","Is All Day","Is Floating","Column Name","Column Order","View Mode","taskId","parentId"
"","Home","Measure","TEXT","","","N","","","","","0","0","","","1","UTC","","false","","","list","2","1"
"","Home","Order tiles","TEXT","shop","Matt ones","N","","2027-03-05T00:00:00+0000","","","5","0","","","2","UTC","true","false","","","list","1",""
"""  # noqa: E501
TRELLO = {
    "name": "Home",
    "lists": [{"id": "l", "name": "Kitchen"}],
    "cards": [
        {
            "id": "c",
            "idList": "l",
            "name": "Order tiles",
            "desc": "Matt ones",
            "due": "2027-03-05T12:00:00.000Z",
            "labels": [{"name": "shop"}],
        }
    ],
    "checklists": [
        {"id": "k", "idCard": "c", "name": "Steps", "checkItems": [{"name": "Measure", "state": "incomplete"}]}
    ],
    "actions": [{"type": "commentCard", "data": {"text": "Ask for samples", "card": {"id": "c"}}}],
}
FILES = {
    "todoist": TODOIST,
    "ticktick": TICKTICK,
    "trello": json.dumps(TRELLO),
    "icalendar": calendar(
        task("2", "SUMMARY:Measure", "RELATED-TO:1"),
        task("1", "SUMMARY:Order tiles", "DESCRIPTION:Matt ones", "DUE;VALUE=DATE:20270305", "CATEGORIES:shop"),
    ),
}


@pytest.fixture
def load(server, ana, tmp_path):
    def load(content, *flags, name="Home.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return run("import", tmp_path / name, "--data", server.data, "--json", *flags)

    return load


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


@pytest.mark.parametrize("source", FILES)
def test_a_task_comes_whole_and_only_once(load, ana, source):
    assert json.loads(load(FILES[source], "--dry-run").stdout)["imported"] > 0
    assert ana.list("/todos") == []
    report = json.loads(load(FILES[source]).stdout)
    assert (report["format"], report["projects"][0]["name"]) == (source, "Home")
    todos = ana.list("/todos")
    assert (todos[0]["title"], todos[0]["dueDay"], [step["title"] for step in todos[0]["subtasks"]]) == (
        "Order tiles",
        "2027-03-05",
        ["Measure"],
    )
    assert all(
        words in todos[0]["notes"] for words in ["Matt ones", "shop", "Ask for samples"] if words in FILES[source]
    )
    assert (json.loads(load(FILES[source]).stdout)["imported"], ana.list("/todos")) == (0, todos)


def test_a_plain_table_and_a_markdown_list_go_into_the_named_project(load, ana, project):
    load(
        f"Task;Due;Priority;Done\nRings;13/02/2027;high;\nRings;13/02/2027;high;\n{'long ' * 120};;;yes\n",
        "--project",
        "wedding",
    )
    load("# Food\n- [x] Cake\n  - [ ] Taste\n    - [ ] Lemon\n", "--project", "wedding")
    rings, twin, long, cake = ana.list(f"/todos?project={project['id']}")
    assert [(todo["dueDay"], todo["priority"]) for todo in (rings, twin)] == [("2027-02-13", "high")] * 2
    assert (long["done"], (long["title"] + long["notes"]).count("long")) == (True, 120)
    assert (cake["done"], [step["title"] for step in cake["subtasks"]]) == (True, ["Taste", "Lemon"])


def test_a_todoist_template_may_have_commas_that_are_not_quoted(load, ana):
    load("TYPE,CONTENT,PRIORITY,INDENT\ntask,Check oil, coolant, and tyres,2,1\n")
    assert [(todo["title"], todo["priority"]) for todo in ana.list("/todos")] == [
        ("Check oil, coolant, and tyres", "medium")
    ]


def test_a_table_that_went_through_a_spreadsheet_or_a_chat_gives_the_same(load, ana):
    load("```csv\n" + TODOIST.replace(",1,1,", ",1.0,1.0,").replace(",4,2,", ",4.0,2.0,") + "```\n")
    assert [(todo["priority"], len(todo["subtasks"])) for todo in ana.list("/todos")] == [("high", 1), ("none", 0)]


def test_next_months_row_is_new_and_an_hour_is_no_year(load, ana):
    for day in ["2027-01-01", "2027-02-01", "Jan 5 10:00"]:
        load(f"Task,Due\nPay rent,{day}\n")
    first, second, third = ana.list("/todos")
    assert (first["dueDay"], second["dueDay"], third["dueTime"]) == ("2027-01-01", "2027-02-01", "10:00")
    assert (third["dueDay"][4:], third["dueDay"] >= third["createdAt"][:10]) == ("-01-05", True)


def test_a_list_of_bullets_can_go_to_the_inbox_and_be_taken_back_later(load, phone, ana):
    load("- Milk\n- Eggs\n", "--project", "Inbox")
    assert [(todo["title"], todo["projectID"]) for todo in ana.list("/todos")] == [
        (title, ana.get("/account")["inboxID"]) for title in ["Milk", "Eggs"]
    ]
    phone.open("/imports").row("Home.txt").get_by_role("button").click()
    phone.synced()
    assert ana.list("/todos") == []


def test_a_date_that_can_be_read_two_ways_is_asked_about(load, ana):
    table = "Task,Due\nRings,01/02/2027\n"
    assert "--date-order: In “01/02/2027” on line 2" in load(table).stderr
    load(table, "--date-order", "mdy")
    assert [todo["dueDay"] for todo in ana.list("/todos")] == ["2027-01-02"]


def test_a_bookmark_keeps_its_title_tags_and_day(load, ana):
    page = '<!DOCTYPE NETSCAPE-Bookmark-file-1><DL><DT><A HREF="https://example.com/pot" ADD_DATE="1600000000" TAGS="clay,blue">Pot &amp; lid</A><DT><A HREF="javascript:void(0)">Tool</A></DL>'  # noqa: E501
    assert json.loads(load(page).stdout)["remarks"] == [
        {"subject": "javascript:void(0)", "reason": "Left out: it isn’t a web address."}
    ]
    (idea,) = ana.list("/ideas")
    assert (idea["title"], sorted(idea["tags"]), idea["createdAt"][:10]) == (
        "Pot & lid",
        ["blue", "clay"],
        "2020-09-13",
    )


def test_a_habit_from_loop_keeps_its_history(load, ana):
    habits = "Position,Name,Question,Description,NumRepetitions,Interval,Color\n001,Stretch,,,1,1,#FF8F00\n"
    load(zipped({"Habits.csv": habits, "001 Stretch/Checkmarks.csv": "2026-03-03,2\n2026-03-02,2\n2026-03-01,0\n"}))
    assert ana.get(f"/todos/{ana.list('/todos')[0]['id']}/streak?on=2026-03-03")["current"] == 2


def test_a_file_that_is_unknown_or_unsafe_writes_nothing(load, server, ana, tmp_path):
    bomb = tmp_path / "bomb"
    with zipfile.ZipFile(bomb, "w") as archive:
        archive.writestr("Habits.csv", "")
        archive.filelist[0].file_size = 3_000_000_000
    for content, message in [
        ("Dear diary", "We read Todoist CSV"),
        (zipped({"../../Habits.csv": "Name"}), "outside"),
        (bomb.read_bytes(), "larger than 2048 MB"),
        ('{"cards":' + "[" * 100_000, "64"),
    ]:
        refused = load(content)
        assert (refused.returncode, message in refused.stderr) == (1, True), refused.stderr
    assert (ana.list("/todos"), list((server.data / "uploads").iterdir())) == ([], [])


def test_an_import_in_the_app_is_previewed_and_can_be_undone(phone, ana):
    page = phone.open("/imports").page
    page.locator('main [type="file"]').set_input_files(
        {"name": "Home.csv", "mimeType": "text/csv", "buffer": TODOIST.encode()}
    )
    phone.button("Next").click()
    expect(phone.titles()).to_have_text(["Order tiles", "Water the plants"])
    assert ana.list("/todos") == []
    phone.ready().button("Import").click()
    expect(page.get_by_role("heading", name="Kitchen")).to_be_visible()
    assert [(todo["priority"], todo["repeat"]) for todo in ana.list("/todos")] == [
        ("high", None),
        ("none", "FREQ=WEEKLY;BYDAY=MO"),
    ]
    phone.button("Undo").click()
    eventually(lambda: page.wait_for_timeout(50) or ana.list("/projects") == [])
    assert ana.list("/todos") == []


def test_text_that_is_not_unicode_is_shown_with_its_encoding_everywhere(phone, server, ana, tmp_path):
    line = "Купить плитку для ванной и краску для стен"
    (file := tmp_path / "list.md").write_bytes(f"- [ ] {line}\n".encode("cp1251"))
    said = server.command("import", file, "--dry-run")
    assert all(part in said for part in ["windows-1251", line, "--encoding"])

    phone.open("/imports").page.locator('main [type="file"]').set_input_files(file)
    phone.button("Next").click()
    expect(phone.page.locator("main .callout")).to_contain_text(f"windows-1251, a line of it says: “- [ ] {line}”")
    phone.page.get_by_label("Encoding").select_option("koi8-r")
    expect(phone.page.locator("main .callout")).to_contain_text(line.encode("cp1251").decode("koi8-r"))

    reading = ana.upload("/imports", file.read_bytes(), "POST").json["encoding"]
    assert (reading["name"], reading["line"], ana.list("/todos")[0]["title"]) == ("windows-1251", f"- [ ] {line}", line)


def test_a_folder_of_pages_gives_notes_and_tasks(server, ana, tmp_path):
    (vault := tmp_path / "Vault" / ".obsidian").mkdir(parents=True)
    (vault / "app.json").write_text("{}")
    (vault.parent / "Plan.md").write_text("Outdoors if dry.\n\n- [ ] Hire a tent 📅 2027-05-01\n")
    server.command("import", vault.parent)
    assert [(todo["title"], todo["dueDay"]) for todo in ana.list("/todos")] == [("Hire a tent", "2027-05-01")]
    assert [note["title"] for note in ana.list("/notes")] == ["Plan"]


def test_plain_lines_are_tasks_unless_they_may_be_names(load, ana):
    assert "--kind" in load("Ana Reyes\nBen Okafor\n").stderr
    load("Buy paint, white\nCall the plumber\nSand the door\n")
    assert [todo["title"] for todo in ana.list("/todos")] == ["Buy paint, white", "Call the plumber", "Sand the door"]


def test_events_come_in_only_when_asked_for(load, ana):
    event = "BEGIN:VEVENT\r\nUID:e\r\nSUMMARY:Fitting\r\nDTSTART:20990305T100000Z\r\nEND:VEVENT"
    text = f"BEGIN:VCALENDAR\r\n{event}\r\nEND:VCALENDAR\r\n"
    assert json.loads(load(text).stdout)["imported"] == 0
    load(text, "--events")
    assert [(todo["dueDay"], todo["dueTime"]) for todo in ana.list("/todos")] == [("2099-03-05", "10:00")]


def test_a_banks_xml_is_no_list_of_bookmarks(load, ana):
    entry = '<Amt Ccy="EUR">18.75</Amt><CdtDbtInd>DBIT</CdtDbtInd><BookgDt><Dt>2027-04-13</Dt></BookgDt>'
    report = json.loads(load(f"<Document><BkToCstmrStmt><Ntry>{entry}</Ntry></BkToCstmrStmt></Document>").stdout)
    assert (report["format"], [expense["amount"] for expense in ana.list("/expenses")]) == ("camt", ["18.75"])


SCENE = "She took the salt road at dawn, before the carters woke. Nobody, not even the dog, saw her go.\n\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_chapter_in_markdown_is_a_text_although_its_speech_starts_with_dashes(server, ana, tmp_path, line_end):
    body = f"{SCENE * 4}- Wait, she said.\n\n- No."
    (file := tmp_path / "one.md").write_text(f"---\ntitle: One\n---\n# The Crossing\n\n{body}\n", newline=line_end)
    assert "1 text" in server.command("import", file, "--project", "Salt Road")
    assert ana.list("/todos") == []
    (text,) = [found for found in ana.list("/documents") if found["kind"] == "text"]
    assert ana.get(f"/documents/{text['id']}")["body"].endswith(body)
    server.command("import", file, "--project", "Salt Road")
    assert [found["name"] for found in ana.list("/documents")].count("The Crossing") == 1


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (f"{SCENE * 4}- [ ] Pack\n", 1),
        (f"- Pack\n  {SCENE}" * 4, 4),
        ("Buy a tin of white paint\n" * 20, 20),
    ],
    ids=["a box", "notes under bullets", "lines"],
)
def test_markdown_that_is_a_list_stays_one_however_many_words_it_has(server, ana, tmp_path, text, count):
    (file := tmp_path / "list.md").write_text(text)
    server.command("import", file)
    assert len(ana.list("/todos")) == count


def test_a_takeout_from_keep_gives_notes_and_lists_without_its_trash(load, ana):
    notes = {
        "Sizes": {"textContent": "2.40 by 1.85", "isPinned": True, "isTrashed": False},
        "Shop": {"listContent": [{"text": "Grout", "isChecked": True}], "isTrashed": False},
        "Old": {"textContent": "Gone", "isTrashed": True},
    }
    files = {f"Takeout/Keep/{title}.json": json.dumps(note | {"title": title}) for title, note in notes.items()}
    load(zipped(files | {"Takeout/Keep/Sizes.html": "<html>2.40 by 1.85</html>", "Takeout/Keep/Labels.txt": "Home\n"}))
    assert [(note["title"], note["pinned"]) for note in ana.list("/notes")] == [("Sizes", True)]
    assert [(todo["title"], todo["done"]) for todo in ana.list("/todos")] == [("Grout", True)]


def test_a_table_with_a_column_for_each_habit_gives_their_days(server, ana, tmp_path):
    (file := tmp_path / "Habits.csv").write_text("Date,Read,Stretch\n2026-03-01,x,\n2026-03-02,x,x\n2026-03-03,x,x\n")
    assert "2 habits" in server.command("import", file, "--kind", "habits")
    streaks = {todo["title"]: ana.get(f"/todos/{todo['id']}/streak?on=2026-03-03") for todo in ana.list("/todos")}
    assert {title: streak["current"] for title, streak in streaks.items()} == {"Read": 3, "Stretch": 2}
