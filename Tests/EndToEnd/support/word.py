"""Word's files: what it puts on the clipboard, and small documents in the shapes that it saves."""

import io
import zipfile
from xml.etree import ElementTree

NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
W = f"{{{NAMESPACE}}}"

CLIPBOARD = """<html xmlns:o="urn:schemas-microsoft-com:office:office"><head>
<style><!-- p.MsoNormal {margin:0cm} --></style>
</head><body lang=EN-GB style='tab-interval:36.0pt'><!--StartFragment--><p class=MsoNormal>It turns <i
style='mso-bidi-font-style:normal'>ear</i><i>ly </i>in spring.<o:p></o:p></p><!--EndFragment--></body></html>"""


def paragraphs(file):
    """The style and the text of each."""
    root = ElementTree.fromstring(zipfile.ZipFile(file).read("word/document.xml"))
    return [
        (
            next((style.get(f"{W}val") for style in paragraph.iter(f"{W}pStyle")), None),
            "".join("\n" if node.tag == f"{W}br" else node.text or "" for node in paragraph.findall(f".//{W}r/*")),
        )
        for paragraph in root.iter(f"{W}p")
    ]


def run(text, *styles):
    look = "".join(f"<w:{style}/>" for style in styles)
    return f"<w:r><w:rPr>{look}</w:rPr><w:t xml:space='preserve'>{text}</w:t></w:r>"


def paragraph(*runs, style="Normal"):
    return f"<w:p><w:pPr><w:pStyle w:val='{style}'/></w:pPr>{''.join(runs)}</w:p>"


def docx(*body, footnote=""):
    def part(root, content):
        return f"<w:{root} xmlns:w='{NAMESPACE}'>{content}</w:{root}>"

    links = "http://schemas.openxmlformats.org/package/2006/relationships"
    main = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"
    link = f"<Relationship Id='a' Type='{main}' Target='word/document.xml'/>"
    parts = {
        "_rels/.rels": f"<Relationships xmlns='{links}'>{link}</Relationships>",
        "word/document.xml": part("document", f"<w:body>{''.join(body)}</w:body>"),
        "word/styles.xml": part(
            "styles", "<w:style w:type='paragraph' w:styleId='1'><w:name w:val='heading 1'/></w:style>"
        ),
        "word/footnotes.xml": part("footnotes", f"<w:footnote w:id='2'>{paragraph(run(footnote))}</w:footnote>"),
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()
