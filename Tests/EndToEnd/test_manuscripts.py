"""Word's files and e-books, through the real pandoc."""

import io
import os
import zipfile
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from support.pdf import pdf_text
from support.word import docx, paragraph, paragraphs, run

BODIES = {
    "Low Tide": "It was *only* a **rumour**, <u>they</u> said.[^1]\n\n[^1]: A *note*.\n\n- Wait.\n\n* * *\n\n2 \\< 3 & [so](https://example.org)",
    "Переправа": "Вода ушла ***так*** далеко, ~~что~~ әғқ.",
}
NOVEL = docx(
    paragraph(run("Low Tide", "b"), style="1"),
    paragraph(run("It turns "), run("early.  ", "i"), run("Then"), "<w:r><w:footnoteReference w:id='2'/></w:r>"),
    paragraph("<w:del w:id='3' w:author='Ed'><w:r><w:delText>Gone.</w:delText></w:r></w:del>", run("Kept.")),
    paragraph(run("White Fields"), style="1"),
    paragraph(run("Salt.")),
    footnote="In spring.",
)


def new_book(client, name, kind="novel", **bodies):
    project = client.add("/projects", name=name, kind=kind)["id"]
    folder = client.list(f"/documents?project={project}")[0]["id"]
    for title, body in bodies.items():
        client.add("/documents", projectID=project, folderID=folder, name=title, body=body)
    return project


def texts_of(client, project):
    return {
        text["name"]: text["body"] for text in client.list(f"/documents?project={project}") if text["kind"] == "text"
    }


def compiled(client, project, ending):
    answer = client.send("GET", f"/projects/{project}/manuscript.{ending}")
    assert answer.status == 200, answer.body
    return answer.body


def imported(server, client, tmp_path, content, kind="novel"):
    project = new_book(client, "Imported", kind)
    (tmp_path / "file").write_bytes(content)
    server.command("import", tmp_path / "file", "--project", "Imported")
    return texts_of(client, project)


@pytest.mark.parametrize("variables", [{}, {"PATH": os.environ["PATH"]}], ids=["newer pandoc", "the system's"])
def test_a_book_comes_back_from_word_as_it_went_and_is_an_e_book_too(start_server, variables):
    ana = start_server(variables=variables).add_account("Ana")
    project = new_book(ana, "Salt <Road>", **BODIES)
    report = ana.upload("/imports", compiled(ana, project, "docx"), "POST").json
    again = texts_of(
        ana, next(other["id"] for other in ana.list("/projects") if other["name"] == report["projects"][0]["name"])
    )
    title_page, again["Low Tide"] = again["Low Tide"].split("\n\n", 1)
    assert title_page.startswith("<!-- SALT <ROAD>")
    assert again == BODIES

    book = zipfile.ZipFile(io.BytesIO(compiled(ana, project, "epub")))
    pages = {name: ElementTree.fromstring(book.read(name)) for name in book.namelist() if name.endswith(".xhtml")}
    assert set(BODIES) <= {link.text for link in pages["EPUB/nav.xhtml"].findall(".//{*}a")}
    assert b'properties="cover-image"' in book.read("EPUB/content.opf")
    assert "only" in [word.text for page in pages.values() for word in page.findall(".//{*}em")]


def test_what_is_typed_never_reaches_pandoc_as_markup(ana, tmp_path):
    (tmp_path / "private.txt").write_text("a file on the server")
    body = f"![x]({tmp_path}/private.txt) `<w:p/>`{{=openxml}} <img src='{tmp_path}/private.txt'> $title$ \x07"
    project = new_book(ana, "Book", One=body)
    file = io.BytesIO(compiled(ana, project, "docx"))
    assert "<w:p/>{=openxml} <img" in paragraphs(file)[-1][1]
    for archive in map(zipfile.ZipFile, [file, io.BytesIO(compiled(ana, project, "epub"))]):
        assert [name for name in archive.namelist() if b"a file on the server" in archive.read(name)] == []


def test_a_word_file_is_imported_once_and_as_no_words_written_today(phone, ana):
    project = new_book(ana, "Salt Road")
    page = phone.open(f"/projects/{project}").page
    file = {"name": "Salt.docx", "mimeType": "application/octet-stream", "buffer": NOVEL}
    page.get_by_label("Upload files").set_input_files(file)
    phone.synced()
    assert texts_of(ana, project) == {}
    phone.row("Salt.docx").get_by_role("link").click()
    phone.button("Import as texts").click()
    expect(phone.ready().titles()).to_have_text(["Low Tide", "White Fields"])
    phone.button("Import").click()
    expect(page.locator(".cards .row-title")).to_have_text(["Low Tide", "White Fields"])
    assert texts_of(ana, project) == {
        "Low Tide": "It turns *early.* Then[^1]\n\n[^1]: In spring.\n\nKept.",
        "White Fields": "Salt.",
    }
    assert [ana.get(f"/projects/{project}/writing")[figure] for figure in ["words", "writtenToday"]] == [8, 0]
    phone.open(f"/projects/{project}").page.get_by_label("Import from Word").set_input_files(file)
    expect(page.get_by_role("button", name="Nothing new")).to_be_disabled()


def test_poems_from_word_keep_their_indents_and_stanzas(server, ana, tmp_path):
    lines = [run("edge"), run("        eight"), "<w:r><w:tab/></w:r>" + run("a      gap"), "", run("- Wait")]
    poems = docx(paragraph(run("Leaf"), style="1"), *map(paragraph, lines))
    assert imported(server, ana, tmp_path, poems, "poetry") == {"Leaf": "edge\n        eight\n    a      gap\n\n- Wait"}


def test_russian_rtf_is_read_in_its_code_page(server, ana, tmp_path):
    def letters(text):
        return "".join(f"\\'{byte:02x}" for byte in text.encode("cp1251"))

    title, water, left = map(letters, ["Отлив", "Вода", "ушла"])
    rtf = rf"{{\rtf1\ansi\ansicpg1251 \pard\outlinelevel0 {title}\par\pard {{\i {water}}} {left}\par}}"
    assert imported(server, ana, tmp_path, rtf.encode()) == {"Отлив": "*Вода* ушла"}


def test_an_open_document_is_split_at_its_headings(server, ana, tmp_path):
    spaces = " ".join(
        f"xmlns:{name}='urn:oasis:names:tc:opendocument:xmlns:{part}:1.0'"
        for name, part in [("office", "office"), ("text", "text"), ("style", "style"), ("fo", "xsl-fo-compatible")]
    )
    italic = (
        "<style:style style:name='T' style:family='text'><style:text-properties fo:font-style='italic'/></style:style>"
    )
    text = "<text:h text:outline-level='1'>One</text:h>"
    text += "<text:p>It <text:s/>turns <text:span text:style-name='T'>early</text:span></text:p>"
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.text")
        archive.writestr("styles.xml", f"<office:document-styles {spaces}><office:styles/></office:document-styles>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:automatic-styles>{italic}</office:automatic-styles>"
            f"<office:body><office:text>{text}</office:text></office:body></office:document-content>",
        )
    assert imported(server, ana, tmp_path, file.getvalue()) == {"One": "It turns *early*"}


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Save it as .docx"), (docx("<w:p>"), "can’t be read"), (NOVEL[:200], "zip")],
    ids=["old Word", "damaged", "cut short"],
)
def test_a_file_that_cannot_be_read_says_why(ana, content, message):
    answer = ana.upload("/imports", content, "POST")
    assert (answer.status, message in answer.json["error"]["message"]) == (422, True), answer.body


def test_without_pandoc_word_says_what_to_install_and_pdf_works(start_server, tmp_path):
    ana = start_server(variables={"PATH": str(tmp_path)}).add_account("Ana")
    project = new_book(ana, "Play", "script", One="INT. ROOM - DAY\n\nMARA\nHello. [[note]]\n\n" * 12)
    assert "apt install pandoc" in ana.send("GET", f"/projects/{project}/manuscript.docx").json["error"]["message"]
    (tmp_path / "play.pdf").write_bytes(compiled(ana, project, "pdf"))
    pages = pdf_text(tmp_path / "play.pdf").split("\f")[1:-1]
    script = ana.get(f"/projects/{project}/script")
    assert [page.count("INT. ROOM") for page in pages] == [10, 2]
    assert (script["pages"], [scene["page"] for scene in script["scenes"]]) == (2, [1] * 10 + [2] * 2)
    assert "note" not in pages[0]
