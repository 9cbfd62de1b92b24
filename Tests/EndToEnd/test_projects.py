from playwright.sync_api import expect

from support.site import png


def sort_by(phone, order):
    phone.button("Sort and view").click()
    phone.sheet.get_by_label("Sort by").select_option(label=order)
    phone.sheet.get_by_role("button", name="Done").click()
    phone.synced()


def test_naming_and_ordering_projects(phone, server, ana):
    phone.tab("Projects")
    expect(phone.page.get_by_text("Start your first project")).to_be_visible()
    phone.page.locator(".empty").get_by_role("button", name="New project").click()
    phone.save(name="Salt Road", kind="Novel")
    expect(phone.page.get_by_role("link", name="Documents")).to_have_attribute("aria-current", "page")

    phone.tab("Projects")
    expect(phone.page.get_by_role("heading", name="Projects", exact=True)).to_be_visible()
    phone.page.locator(".add-button").click()
    for name, message in [("   ", "This can’t be empty."), ("salt road ", "“Salt Road” is already taken.")]:
        phone.fill(name=name)
        phone.submit()
        expect(phone.sheet.get_by_role("alert")).to_contain_text(message)
        expect(phone.field("name")).to_have_value(name)
    phone.button("Cancel").click()

    for name in ["Winter Play", "Autumn Poems"]:
        ana.add("/projects", name=name)
    expect(phone.reload().titles()).to_have_text(["Autumn Poems", "Salt Road", "Winter Play"])
    expect(phone.button("Edit")).to_have_count(0)
    sort_by(phone, "My order")
    expect(phone.page.locator(".handle")).to_have_count(0)
    phone.button("Edit").click()
    phone.touch(
        phone.point(phone.row("Autumn Poems").locator(".handle")), phone.point(phone.row("Salt Road"), down=0.1)
    )
    expect(phone.titles()).to_have_text(["Autumn Poems", "Salt Road", "Winter Play"])
    phone.row("Winter Play").get_by_role("button", name="Move up").click()
    sort_by(phone, "Name")
    expect(phone.titles()).to_have_text(["Autumn Poems", "Salt Road", "Winter Play"])
    server.stop()
    server.start()
    sort_by(phone.reload(), "My order")
    expect(phone.titles()).to_have_text(["Autumn Poems", "Winter Play", "Salt Road"])


def test_editing_pinning_archiving_and_deleting_a_project(phone, ana, project):
    def choose(item):
        phone.button("Project menu").click()
        phone.sheet.get_by_role("button", name=item, exact=True).click()

    page = phone.open(f"/projects/{project['id']}").page
    choose("Edit project")
    phone.field("cover").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"<svg onload=x>"})
    phone.submit()
    expect(phone.sheet.get_by_role("alert")).to_contain_text("isn’t a picture")
    phone.field("cover").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": png(2000, 1000)})
    phone.save(name="Our wedding", emoji="💍", description="In the hills", targetDay="2031-10-16", color="violet")
    expect(page.locator(".project-header img")).to_have_js_property("naturalWidth", 1000)
    phone.section("Details")
    expect(page.locator(".prose")).to_have_text("In the hills")

    for item in ["Pin", "Archive"]:
        choose(item)
        phone.synced()
    saved = ana.get(f"/projects/{project['id']}")
    assert [saved[name] for name in ["name", "emoji", "color", "pinned", "status"]] == [
        "Our wedding",
        "💍",
        "violet",
        True,
        "archived",
    ]
    choose("Delete")
    expect(page.get_by_role("heading", name="Projects", exact=True)).to_be_visible()
    phone.button("Undo").click()
    phone.synced()
    page.get_by_role("link", name="Archived").click()
    expect(phone.titles()).to_have_text(["Our wedding"])


def test_today_shows_three_projects_and_the_projects_tab_returns(phone, server, ana, project):
    server.set_time("2027-03-08T12:00:00Z")
    ana.patch(f"/projects/{project['id']}", pinned=True, targetDay="2027-10-16")
    for name, day in [("Attic", "2027-03-09"), ("Boat", "2027-03-05"), ("Cloak", "2027-03-08"), ("Desk", "2027-05-10")]:
        ana.add("/todos", title=f"{name} task", dueDay=day, projectID=ana.add("/projects", name=name)["id"])
    phone.reload()
    phone.page.get_by_text("1 overdue").click()
    expect(phone.titles()).to_have_text(["Boat task", "Cloak task", "Wedding", "Desk", "Cloak"])
    expect(phone.row("Boat task").locator(".due")).to_have_text("Friday")
    expect(phone.row("Wedding")).to_contain_text("222 days to go")
    phone.row("Wedding").click()
    phone.section("Budget")
    phone.tab("Upcoming")
    phone.page.get_by_role("link", name="All tasks").click()
    expect(phone.titles()).to_have_text(["Boat task", "Cloak task", "Attic task", "Desk task"])
    phone.tab("Projects")
    expect(phone.page.get_by_role("link", name="Budget", exact=True)).to_have_attribute("aria-current", "page")
    phone.page.go_back()
    expect(phone.page.get_by_role("heading", name="All tasks")).to_be_visible()


def test_the_budget_warns_in_words(phone, ana, project):
    ana.add("/todos", projectID=project["id"], title="Book the caterer", estimate={"amount": "5000"})
    page = phone.open(f"/projects/{project['id']}/budget").page
    phone.button("Set a budget").click()
    phone.save(budget="6 100")
    phone.button("New category").click()
    phone.save(name="Catering", limit="6000")
    expect(page.get_by_text("£100 unallocated")).to_be_visible()
    phone.add(title="Dinner", amount="6.283,20", categoryID="Catering", status="planned", todoID="Book the caterer")
    expect(page.locator(".callout.warning")).to_have_text(
        ["This project is heading £183.20 over its budget.", "Catering is heading £283.20 over its limit."]
    )
    phone.row("Dinner").click()
    phone.save(status="paid")
    expect(page.locator(".callout.warning").first).to_have_text("You have spent £183.20 more than the budget.")


def test_notes_are_pinned_and_previewed(phone, ana, project):
    for title in ["Vows", "Menu"]:
        ana.add("/notes", projectID=project["id"], title=title, body=f"All about the {title}")
    phone.open(f"/projects/{project['id']}/notes").row("Vows").click()
    phone.page.get_by_role("checkbox", name="Pin").check()
    phone.synced()
    ana.add("/notes", projectID=project["id"], title="Newest")
    phone.page.locator(".back-link").click()
    expect(phone.titles()).to_have_text(["Vows", "Newest", "Menu"])
    expect(phone.row("Menu")).to_contain_text("All about the Menu")


def test_a_budget_in_the_wrong_currency_can_be_put_right(phone, ana, project):
    ana.patch(f"/projects/{project['id']}", budget="1000")
    phone.open(f"/projects/{project['id']}/budget").button("Change").click()
    phone.sheet.get_by_role("link", name="Home currency").click()
    phone.page.locator('main [name="currency"]').select_option("JPY")
    phone.page.get_by_label("1 GBP in the new currency").fill("1")
    phone.button("Show the result").click()
    phone.button("Change to JPY").click()
    expect(phone.page.get_by_text("Forecast of ¥1,000")).to_be_visible()
