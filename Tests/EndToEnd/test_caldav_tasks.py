from datetime import UTC, datetime

from support.dav import address, task


def test_a_put_changes_only_what_differs(dav, ana, project):
    ana.patch(f"/projects/{project['id']}", targetDay="2027-10-16")
    before = ana.add(
        "/todos",
        projectID=project["id"],
        title="Film",
        daysBeforeTarget=10,
        estimate={"amount": "80"},
        platforms=["youtube"],
        subtasks=["Cut"],
    )
    dav.edit(address(project, f"{before['id']}.ics"), "SUMMARY:Film", "SUMMARY:Film it")
    after = ana.get(f"/todos/{before['id']}")
    assert {name for name in before if before[name] != after[name]} - {"modifiedAt"} == {"title"}


def test_a_clients_own_names_and_properties_are_kept(dav, ana, project):
    path = address(project, "a%20b%2Fc%40d.ics")
    zone = "BEGIN:VTIMEZONE\r\nTZID:Own\r\nEND:VTIMEZONE"
    dav.put(
        path,
        "METHOD:PUBLISH",
        zone,
        task("a b/c@d", "SUMMARY:Dress", 'X-APPLE-ODD;X-A="b:c":1', "X-EMPTY:", "LOCATION:Rome"),
    )
    ana.patch(f"/todos/{ana.list('/todos')[0]['id']}", title="Suit")
    lines = dav.text(path).splitlines()
    assert {"UID:a b/c@d", "SUMMARY:Suit", 'X-APPLE-ODD;X-A="b:c":1', "X-EMPTY:", "LOCATION:Rome"} <= set(lines)
    assert ("METHOD:PUBLISH" in lines, path in dav.find(address(project))) == (False, True)


def test_a_time_is_the_same_instant_on_both_sides(dav, ana, project):
    ana.patch("/account", timeZone="Europe/Berlin")
    for name, due in {
        "a": ";TZID=Europe/Berlin:20270715T183000",
        "b": ":20270715T163000Z",
        "c": ";TZID=America/New_York:20270715T123000",
    }.items():
        dav.put(address(project, name), task(name, f"DUE{due}"))
        assert dav.todo(address(project, name))["DUE"].dt == datetime(2027, 7, 15, 16, 30, tzinfo=UTC)
    assert {(todo["title"], todo["dueDay"], todo["dueTime"]) for todo in ana.list("/todos")} == {
        ("Untitled", "2027-07-15", "18:30")
    }


def test_alarms_order_and_subtasks_go_both_ways(dav, ana, project):
    alarm = "BEGIN:VALARM\r\nACTION:DISPLAY\r\nTRIGGER;RELATED=END:-PT30M\r\nEND:VALARM"
    dav.put(address(project, "child"), task("child", "SUMMARY:Taste", "RELATED-TO:cake"))
    dav.put(
        address(project, "cake"), task("cake", "SUMMARY:Cake", "DUE:20270715T163000Z", "X-APPLE-SORT-ORDER:20", alarm)
    )
    dav.put(address(project, "rings"), task("rings", "SUMMARY:Rings", "X-APPLE-SORT-ORDER:10"))
    cake, rings = ana.list("/todos")
    assert ([step["title"] for step in cake["subtasks"]], cake["remindMinutesBefore"]) == (["Taste"], 30)
    assert rings["position"] < cake["position"]
    ana.patch(f"/todos/{cake['id']}", remindMinutesBefore=60)
    assert "TRIGGER;RELATED=END:-PT60M" in dav.text(address(project, "cake"))
    dav.edit(address(project, "child"), "STATUS:NEEDS-ACTION", "STATUS:COMPLETED")
    assert ana.get(f"/todos/{cake['id']}")["subtasks"][0]["done"]
    ana.patch("/account", sendAlarms=False)
    assert "VALARM" not in dav.text(address(project, "cake"))


def test_indenting_and_moving_lose_and_double_nothing(dav, ana, project):
    def shape():
        return [
            (todo["title"], todo["notes"], [step["title"] for step in todo["subtasks"]]) for todo in ana.list("/todos")
        ]

    parent, child = task("p", "SUMMARY:Cake"), task("c", "SUMMARY:Taste", "RELATED-TO:p")
    dav.put(address(project, "p"), parent)
    for sent, wanted in [
        (child, [("Cake", "", ["Taste"])]),
        (task("c", "SUMMARY:Taste"), [("Cake", "", []), ("Taste", "", [])]),
        (child, [("Cake", "", ["Taste"])]),
        # As Apple's Reminders may tick it.
        (task("c", "SUMMARY:Taste", "STATUS:COMPLETED"), [("Cake", "", ["Taste"])]),
        (task("c", "SUMMARY:Taste", "RELATED-TO:p", "DESCRIPTION:Lemon"), [("Cake", "", []), ("Taste", "Lemon", [])]),
        (child, [("Cake", "", ["Taste"])]),
    ]:
        dav.put(address(project, "c"), sent)
        assert (shape(), sorted(dav.sync(address(project))[0])) == (wanted, [address(project, name) for name in "cp"])
    other = ana.add("/projects", name="Other")
    dav.put(address(other, "c"), child)
    dav.put(address(other, "p"), parent)
    assert shape() == [("Cake", "", ["Taste"])]


def test_a_task_that_was_moved_is_ticked_at_its_old_address(dav, ana, project):
    dav.put(address(project, "a"), task("a", "SUMMARY:Rings"))
    inbox = ana.get("/account")["inboxID"]
    ana.patch(f"/todos/{ana.list('/todos')[0]['id']}", projectID=inbox)
    dav.put(address(project, "a"), task("a", "SUMMARY:Rings", "STATUS:COMPLETED"))
    assert [(todo["projectID"], todo["done"]) for todo in ana.list("/todos")] == [(inbox, True)]


def test_categories_are_tags_both_ways(dav, ana, project):
    dav.put(address(project, "a"), task("a", "SUMMARY:Stamps", "CATEGORIES:errands,post"))
    todo = ana.list("/todos")[0]
    assert todo["tags"] == ["errands", "post"]
    ana.patch(f"/todos/{todo['id']}", tags=["calls"])
    dav.edit(address(project, "a"), "CATEGORIES:calls", "CATEGORIES:calls,home")
    assert ana.list("/todos")[0]["tags"] == ["calls", "home"]
