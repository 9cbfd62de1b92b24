import icalendar


def make_feed(phone, project="All projects"):
    """Answers with its path."""
    phone.open("/settings/other-apps").page.locator('main [name="project"]').select_option(label=project)
    phone.button("Make a feed address").click()
    return phone.page.locator(".secret").first.inner_text().removeprefix(phone.server.url)


def events(server, feed):
    answer = server.request("GET", feed)
    assert answer.status == 200
    return icalendar.Calendar.from_ical(answer.body).walk("VEVENT")
