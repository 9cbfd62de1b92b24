import subprocess
import sys
from datetime import date
from pathlib import Path

import caldav
import pytest

from support.dav import DAV, NAMESPACES, address, calendar, task, titles


def test_the_caldav_library_syncs_both_ways_with_a_password_from_settings(phone, server, ana, project):
    phone.open("/settings/other-apps").button("Make an app password").click()
    password = phone.page.locator(".secret").first.inner_text()
    ana.add(
        "/todos",
        projectID=project["id"],
        title="Book; the, venue",
        notes="Two\nlines",
        dueDay="2027-05-01",
        priority="high",
    )
    with caldav.DAVClient(server.url, username="ana", password=password) as client:
        lists = {found.get_display_name(): found for found in client.principal().calendars()}
        assert set(lists) == {"Inbox", "Wedding"}
        (venue,) = lists["Wedding"].todos()
        served = venue.icalendar_component
        assert [served[name] for name in ["SUMMARY", "DESCRIPTION", "PRIORITY", "STATUS"]] == [
            "Book; the, venue",
            "Two\nlines",
            1,
            "NEEDS-ACTION",
        ]
        assert served["DUE"].dt == date(2027, 5, 1)
        venue.complete()
        cake = lists["Wedding"].save_todo(summary="Cake", due=date(2027, 6, 1), priority=9)
        assert [(todo["done"], todo["priority"]) for todo in ana.list("/todos")] == [(True, "high"), (False, "low")]
        cake.delete()
        client.principal().make_calendar(name="Shopping", supported_calendar_component_set=["VTODO"]).save_todo(
            summary="Milk"
        )
    assert titles(ana) == ["Book; the, venue", "Milk"]
    assert {found["name"] for found in ana.list("/projects")} >= {"Shopping", "Wedding"}


def test_vdirsyncer_syncs_both_ways(server, ana, project, tmp_path):
    folder, config = tmp_path / "tasks" / project["id"], tmp_path / "config"
    config.write_text(
        f'[general]\nstatus_path = "{tmp_path}/status"\n[pair tasks]\na = "hub"\nb = "disk"\ncollections = ["from a"]\n'
        f'[storage hub]\ntype = "caldav"\nurl = "{server.url}"\nusername = "Ana"\npassword = "{ana.token}"\n'
        f'[storage disk]\ntype = "filesystem"\npath = "{tmp_path}/tasks"\nfileext = ".ics"\n'
    )

    def vdirsyncer(command):
        done = subprocess.run(
            [Path(sys.executable).with_name("vdirsyncer"), "-c", config, command],
            input="y\n" * 5,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr

    venue, band = (ana.add("/todos", projectID=project["id"], title=title) for title in ["Venue", "Band"])
    vdirsyncer("discover")
    vdirsyncer("sync")
    file = folder / f"{venue['id']}.ics"
    file.write_bytes(file.read_bytes().replace(b"SUMMARY:Venue", b"SUMMARY:Villa"))
    (folder / "cake.ics").write_text(calendar(task("cake", "SUMMARY:Cake")))
    ana.call("DELETE", f"/todos/{band['id']}")
    vdirsyncer("sync")
    vdirsyncer("sync")
    assert (titles(ana), len(list(folder.iterdir()))) == (["Cake", "Villa"], 2)
    (folder / "cake.ics").unlink()
    ana.patch(f"/todos/{venue['id']}", done=True)
    vdirsyncer("sync")
    assert (titles(ana), "STATUS:COMPLETED" in file.read_text()) == (["Villa"], True)


def test_discovery_goes_as_an_iphone_asks(dav, server, ana, project):
    assert server.request("PROPFIND", "/.well-known/caldav").headers["Location"] == "/dav/"
    assert server.request("PROPFIND", "/dav/").status == 401
    assert "calendar-access" in server.request("OPTIONS", "/dav/projects/").headers["DAV"]
    for path in ["/", "/dav/", address(project)]:
        assert (
            dav.find(path, "<current-user-principal/>", "0")[path].findtext(".//{*}prop//{*}href") == "/dav/principal/"
        )
    (principal,) = dav.find("/dav/principal/", "<C:calendar-home-set/><A:unheard-of/>").values()
    assert [status.text for status in principal.iterfind(".//{*}status")] == [
        "HTTP/1.1 200 OK",
        "HTTP/1.1 404 Not Found",
    ]
    home = dav.find(principal.findtext(".//{*}prop//{*}href"))
    assert [item.find(".//{*}calendar") is not None for item in home.values()] == [False, True, True]
    todo = ana.add("/todos", projectID=project["id"], title="Venue")
    assert list(dav.find(address(project))) == [address(project), address(project, f"{todo['id']}.ics")]


def test_what_is_not_offered_is_refused_as_clients_expect(dav, project):
    unknown = dav.send("REPORT", address(project), f"<C:free-busy-query {NAMESPACES}/>")
    assert (unknown.status, b"supported-report" in unknown.body) == (403, True)
    stale = dav.send(
        "REPORT", address(project), f"<sync-collection {NAMESPACES}><sync-token>x</sync-token></sync-collection>"
    )
    assert (stale.status, b"valid-sync-token" in stale.body) == (403, True)
    event = calendar("BEGIN:VEVENT", "UID:1", "END:VEVENT")
    assert [
        dav.send("PUT", address(project, "a.ics"), body).status
        for body in [event, "BEGIN:VCALENDAR", calendar(task(""))]
    ] == [403, 400, 403]


def test_a_lists_name_colour_and_order_are_kept(dav, ana, project):
    wanted = "<displayname>Big day</displayname><A:calendar-color>#1BADF8FF</A:calendar-color>"
    wanted += "<A:calendar-order>7</A:calendar-order>"
    answer = dav.ask(
        "PROPPATCH", address(project), "propertyupdate", f"<set><prop>{wanted}<A:private>1</A:private></prop></set>"
    )
    assert [(len(part[0]), part[1].text[9:12]) for part in answer.iterfind(".//{*}propstat")] == [
        (3, "200"),
        (1, "403"),
    ]
    (found,) = dav.find(address(project), "<displayname/><A:calendar-color/><A:calendar-order/>").values()
    assert [value.text for value in found.find(".//{*}prop")] == ["Big day", "#1BADF8FF", "7"]
    assert ana.get(f"/projects/{project['id']}")["name"] == "Big day"


def test_a_sync_tells_of_changes_moves_and_deletions(dav, ana, project):
    todos = [
        ana.add("/todos", projectID=project["id"], title=title, subtasks=steps)
        for title, steps in [("A", []), ("B", []), ("C", ["Step"]), ("D", [])]
    ]
    hrefs = [address(project, f"{record['id']}.ics") for record in [*todos, todos[2]["subtasks"][0]]]
    changed, gone, token = dav.sync(address(project))
    assert (set(changed), gone, dav.sync(address(project), token)) == (set(hrefs), [], ([], [], token))
    ana.patch(f"/todos/{todos[0]['id']}", done=True)
    ana.patch(f"/todos/{todos[1]['id']}", projectID=ana.get("/account")["inboxID"])
    ana.call("DELETE", f"/todos/{todos[2]['id']}")
    changed, gone, _ = dav.sync(address(project), token)
    assert (changed, set(gone)) == ([hrefs[0]], {hrefs[1], hrefs[2], hrefs[4]})


def test_a_query_finds_tasks_by_time_text_and_category(dav, server, project):
    server.set_time("2027-01-02T12:00:00+00:00")
    dav.put(address(project, "old"), task("old", "SUMMARY:Old letter", "DUE:20000109T130000Z", "CATEGORIES:Post"))
    dav.put(
        address(project, "thrice"),
        task(
            "thrice", "SUMMARY:Bins", "DTSTART:20270118T065500Z", "DURATION:PT10M", "RRULE:FREQ=WEEKLY;BYDAY=MO;COUNT=3"
        ),
    )
    assert dav.todo(address(project, "thrice"))["RRULE"]["COUNT"] == [3]
    for test, wanted in {
        '<C:time-range start="20000109T000000Z" end="20000110T000000Z"/>': ["old"],
        '<C:time-range start="20270201T000000Z" end="20270202T000000Z"/>': ["thrice"],
        '<C:time-range start="20270202T000000Z"/>': [],
        '<C:prop-filter name="SUMMARY"><C:text-match>LETTER</C:text-match></C:prop-filter>': ["old"],
        '<C:prop-filter name="SUMMARY"><C:text-match collation="i;octet">LETTER</C:text-match></C:prop-filter>': [],
        '<C:prop-filter name="CATEGORIES"><C:text-match>post</C:text-match></C:prop-filter>': ["old"],
        '<C:prop-filter name="CATEGORIES"><C:is-not-defined/></C:prop-filter>': ["thrice"],
    }.items():
        query = f'<C:comp-filter name="VCALENDAR"><C:comp-filter name="VTODO">{test}</C:comp-filter></C:comp-filter>'
        found = dav.ask(
            "REPORT", address(project), "C:calendar-query", f"<prop><getetag/></prop><C:filter>{query}</C:filter>"
        )
        assert [item.findtext("{*}href") for item in found] == [address(project, name) for name in wanted], test


@pytest.mark.parametrize(("hour", "count"), [("15", 1), ("16", 0)])
def test_a_task_is_found_by_the_time_of_its_alarm(dav, project, hour, count):
    alarm = ["BEGIN:VALARM", "ACTION:DISPLAY", "TRIGGER;RELATED=END:-PT1H", "END:VALARM"]
    dav.put(address(project, "a"), task("a", "DUE:20270715T163000Z", *alarm))
    query = f'<C:time-range start="20270715T{hour}0000Z" end="20270715T{hour}5900Z"/>'
    for name in ["VALARM", "VTODO", "VCALENDAR"]:
        query = f'<C:comp-filter name="{name}">{query}</C:comp-filter>'
    content = f"<prop><getetag/></prop><C:filter>{query}</C:filter>"
    assert len(dav.ask("REPORT", address(project), "C:calendar-query", content)) == count


def test_a_task_that_is_moved_to_another_list_keeps_its_cost(dav, server, ana, project):
    home = ana.add("/projects", name="Home", currency="GBP")
    todo = ana.add("/todos", projectID=project["id"], title="Lamp", estimate={"amount": "40"})
    source = address(project, f"{todo['id']}.ics")
    dav.put(address(home, "taken"), task("taken", "SUMMARY:Rug"))
    answers = [dav.send("MOVE", source, Destination=server.url + address(home, name)) for name in ["taken", "lamp"]]
    assert [answer.status for answer in [*answers, dav.send("GET", source)]] == [412, 201, 404]
    moved = ana.get(f"/todos/{todo['id']}")
    assert (moved["projectID"], moved["estimate"]) == (home["id"], todo["estimate"])
    assert dav.todo(address(home, "lamp"))["SUMMARY"] == "Lamp"


def test_a_stale_tag_changes_nothing(dav, ana, project):
    path = address(project, "a.ics")
    dav.put(path, task("a", "SUMMARY:First"))
    tag, body = dav.send("GET", path).headers["ETag"], calendar(task("a", "SUMMARY:Third"))
    ana.patch(f"/todos/{ana.list('/todos')[0]['id']}", title="Second")
    statuses = [
        dav.send("PUT", path, body, If_Match=tag),
        dav.send("PUT", path, body, If_None_Match="*"),
        dav.send("DELETE", path, If_Match=tag),
    ]
    assert ([answer.status for answer in statuses], titles(ana)) == ([412] * 3, ["Second"])
    assert dav.send("PUT", path, body, If_Match=dav.send("GET", path).headers["ETag"]).status == 204


def test_a_viewer_only_reads_and_a_stranger_sees_nothing(dav, ana, ben, project):
    path, bens = address(project, "a"), DAV(ben)
    dav.put(path, task("a", "SUMMARY:Rings"))
    assert [bens.send(method, path).status for method in ["GET", "PROPFIND", "DELETE"]] == [404] * 3
    ana.share(project, ben, "viewer")
    found = bens.find(address(project), "<current-user-privilege-set/>", "0")[address(project)]
    assert (found.find(".//{*}read") is not None, found.find(".//{*}write")) == (True, None)
    refused = [
        bens.send("PUT", path, calendar(task("a"))),
        bens.send("DELETE", path),
        bens.send("DELETE", address(project)),
    ]
    assert ([answer.status for answer in refused], bens.todo(path)["SUMMARY"]) == ([403] * 3, "Rings")


def test_entities_and_deep_nesting_are_refused(dav, ana, project, site):
    laughs = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 10))
    for head, name in [
        (f'<!DOCTYPE a [<!ENTITY e0 "ha">{laughs}]>', "&e9;"),
        (f'<!DOCTYPE a [<!ENTITY far SYSTEM "{site.serve("/secret")}">]>', "&far;"),
        ("", "<a>" * 100 + "</a>" * 100),
    ]:
        change = f"<set><prop><displayname>{name}</displayname></prop></set>"
        body = f"{head}<propertyupdate {NAMESPACES}>{change}</propertyupdate>"
        assert dav.send("PROPPATCH", address(project), body).status == 400
    assert (
        dav.send("PUT", address(project, "a"), calendar(task("a", *["BEGIN:X"] * 100, *["END:X"] * 100))).status == 400
    )
    assert (site.requested, titles(ana), ana.get(f"/projects/{project['id']}")["name"]) == ([], [], "Wedding")
