"""CalDAV by hand, for what client libraries do not let a test say."""

import base64
from xml.etree import ElementTree

import icalendar

NAMESPACES = 'xmlns="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav" xmlns:A="http://apple.com/ns/ical/"'


def task(uid, *lines):
    return "\r\n".join(["BEGIN:VTODO", f"UID:{uid}", "DTSTAMP:20270101T000000Z", *lines, "END:VTODO"])


def calendar(*parts):
    return "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Test//EN", *parts, "END:VCALENDAR", ""])


def address(project, name=""):
    return f"/dav/projects/{project['id']}/{name}"


class DAV:
    def __init__(self, client):
        self.server = client.server
        self.headers = {"Authorization": "Basic " + base64.b64encode(f"{client.name}:{client.token}".encode()).decode()}

    def send(self, method, path, body="", **headers):
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        return self.server.request(method, path, body.encode(), self.headers | named)

    def ask(self, method, path, root, content, depth="1"):
        answer = self.send(method, path, f"<{root} {NAMESPACES}>{content}</{root}>", Depth=depth)
        assert answer.status == 207, answer.body
        return ElementTree.fromstring(answer.body)

    def find(self, path, properties="<getetag/><resourcetype/>", depth="1"):
        """The responses, by their addresses."""
        answer = self.ask("PROPFIND", path, "propfind", f"<prop>{properties}</prop>", depth)
        return {item.findtext("{*}href"): item for item in answer}

    def sync(self, path, token=""):
        """What changed, what is gone, and the next token."""
        answer = self.ask("REPORT", path, "sync-collection", f"<sync-token>{token}</sync-token><prop><getetag/></prop>")
        items = {item.findtext("{*}href"): item.findtext("{*}status") for item in answer.findall("{*}response")}
        gone = [href for href, status in items.items() if status]
        return [href for href in items if href not in gone], gone, answer.findtext("{*}sync-token")

    def put(self, path, *parts):
        answer = self.send("PUT", path, calendar(*parts))
        assert answer.status in (201, 204), answer.body

    def text(self, path):
        answer = self.send("GET", path)
        assert answer.status == 200, answer.body
        return answer.body.decode()

    def todo(self, path):
        return icalendar.Calendar.from_ical(self.text(path)).walk("VTODO")[0]

    def edit(self, path, old, new):
        """Sends back what was served, with one thing changed."""
        served = self.text(path)
        assert old in served, served
        assert self.send("PUT", path, served.replace(old, new)).status == 204


def titles(client):
    return sorted(todo["title"] for todo in client.list("/todos"))
