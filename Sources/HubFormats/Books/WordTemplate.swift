import HubCore
import HubRules

/// The Word file from which pandoc takes a book's page, styles and running head.
package struct WordTemplate {
    /// Lengths are in points.
    private struct Style {
        let name: String
        var before = 0.0
        var after = 0.0
        var lineHeight: Double?
        var left = 0.0
        var right = 0.0
        var firstLine = 0.0
        var alignment = "left"
        var size: Double?
        var isBold = false
        var staysWithNext = false
        var startsPage = false
        var outlineLevel: Int?
    }

    private static let schemas = "http://schemas.openxmlformats.org"
    private static let namespaces = [
        "xmlns:w": "\(schemas)/wordprocessingml/2006/main", "xmlns:r": "\(schemas)/officeDocument/2006/relationships",
    ]
    static let pageBreak = #"<w:p><w:r><w:br w:type="page"/></w:r></w:p>"#

    private let design: BookDesign

    package init(_ design: BookDesign) { self.design = design }

    package func write(to path: String) throws {
        let header = w("headerReference", ["type": "default"], others: ["r:id": "rId90"])
        let body = w("body", [w("sectPr", [header] + pageSetup + [w("pgNumType", ["start": "1"])])])
        let link = XMLOutput(
            "Relationship",
            attributes: [
                "Id": "rId90", "Type": "\(Self.schemas)/officeDocument/2006/relationships/header",
                "Target": "header1.xml",
            ])
        let links = XMLOutput(
            "Relationships", [link], attributes: ["xmlns": "\(Self.schemas)/package/2006/relationships"])
        let zip = try ZipWriter(path: path)
        try zip.add(root("document", [body]), as: "word/document.xml")
        try zip.add(root("styles", [defaults, noteMark] + styles.map(definition)), as: "word/styles.xml")
        try zip.add(root("hdr", [runningHead]), as: "word/header1.xml")
        try zip.add(links.document, as: "word/_rels/document.xml.rels")
        try zip.close()
    }

    /// The title page is a section of its own, with no running head and no number.
    var endOfTitlePage: String {
        let xml = String(decoding: w("p", [w("pPr", [w("sectPr", pageSetup)])]).document, as: UTF8.self)
        return String(xml.trimmingPrefix(/<\?.*\?>\s*/))
    }

    private var styles: [Style] {
        let isBound = design.isBound
        let isPoetry = design.book.kind == .poetry
        let justified = isBound ? "both" : "left"
        let gap = isBound ? design.lineHeight / 2 : 0
        let opening = { (level: Int) in
            let isPoem = isPoetry && (level == 2 || !design.book.hasParts)
            return Style(
                name: "heading \(level)", before: isPoem ? 0 : design.drop, after: isPoem ? 12 : 24,
                lineHeight: design.headingSize * 1.5, alignment: isPoem ? "left" : "center",
                size: isPoem ? nil : design.headingSize, isBold: !isBound || isPoem, staysWithNext: true,
                startsPage: true,
                outlineLevel: level - 1)
        }
        let lesser = (3...6).map {
            Style(
                name: "heading \($0)", before: gap, after: gap, alignment: "center", isBold: true, staysWithNext: true,
                outlineLevel: $0 - 1)
        }
        return [
            Style(name: "Normal"),
            Style(name: "Body Text", firstLine: design.indent, alignment: justified),
            Style(name: "First Paragraph", firstLine: isBound ? 0 : design.indent, alignment: justified),
            Style(name: "Compact"),
            Style(name: "Block Text", left: design.indent),
            Style(name: "Scene Break", before: gap, after: gap, alignment: "center", staysWithNext: true),
            Style(name: "Verse", after: design.verseLineHeight, lineHeight: design.verseLineHeight),
            Style(name: "footnote text", lineHeight: design.fontSize + 2, size: design.fontSize - 2),
            Style(name: "header", alignment: isBound ? "center" : "right", size: isBound ? 8.5 : nil),
            Style(name: "Date", lineHeight: 14, alignment: "right"),
            Style(name: "Abstract", lineHeight: 14),
            Style(
                name: "Title", before: design.page.height / 4, lineHeight: 30, alignment: "center",
                size: isBound ? 24 : nil),
            Style(
                name: "Author", after: design.book.isScreenplay ? 200 : 0, lineHeight: 30, alignment: "center",
                size: isBound ? 14 : nil),
            opening(1), opening(2),
        ] + lesser + scriptStyles
    }

    private var scriptStyles: [Style] {
        let kinds: [Screenplay.Kind] = [
            .heading, .action, .character, .parenthetical, .dialogue, .transition, .centered,
        ]
        return [Style(name: "More Action", lineHeight: 12)]
            + kinds.map { kind in
                let (indent, width) = ScreenplayRow.column(of: kind)
                return Style(
                    name: kind.styleName, before: kind == .parenthetical || kind == .dialogue ? 0 : 12, lineHeight: 12,
                    left: Double(indent) * BookDesign.letterWidth,
                    right: Double(ScreenplayRow.width - indent - width) * BookDesign.letterWidth - 1,
                    alignment: kind == .transition ? "right" : kind == .centered ? "center" : "left",
                    staysWithNext: [.heading, .character, .parenthetical].contains(kind))
            }
    }

    private func definition(of style: Style) -> XMLOutput {
        let spacing = [
            "before": twips(style.before), "after": twips(style.after), "lineRule": "exact",
            "line": twips(style.lineHeight ?? design.lineHeight),
        ]
        // Agents look for double spacing by its name.
        let double = style.lineHeight == nil && design.lineHeight == 24 ? ["lineRule": "auto", "line": "480"] : [:]
        let paragraph = [
            style.staysWithNext ? w("keepNext", [:]) : nil, style.startsPage ? w("pageBreakBefore", [:]) : nil,
            w("widowControl", [:]), w("spacing", spacing.merging(double) { _, wanted in wanted }),
            w("ind", ["left": twips(style.left), "right": twips(style.right), "firstLine": twips(style.firstLine)]),
            w("jc", ["val": style.alignment]), style.outlineLevel.map { w("outlineLvl", ["val": String($0)]) },
        ]
        let letters = [font, style.isBold ? w("b", [:]) : nil, size(style.size ?? design.fontSize)]
        let id = style.name.capitalized.replacing(" ", with: "")
        return XMLOutput(
            "w:style",
            [
                w("name", ["val": style.name]), w("qFormat", [:]), w("pPr", paragraph.compactMap(\.self)),
                w("rPr", letters.compactMap(\.self)),
            ],
            attributes: ["w:type": "paragraph", "w:styleId": id, "w:default": id == "Normal" ? "1" : "0"])
    }

    private var font: XMLOutput {
        w("rFonts", ["ascii": design.fontName, "hAnsi": design.fontName, "cs": design.fontName])
    }

    private var defaults: XMLOutput {
        let language = w("lang", ["val": design.book.language.rawValue])
        return w("docDefaults", [w("rPrDefault", [w("rPr", [font, size(design.fontSize), language])])])
    }

    private var noteMark: XMLOutput {
        XMLOutput(
            "w:style", [w("name", ["val": "footnote reference"]), w("rPr", [w("vertAlign", ["val": "superscript"])])],
            attributes: ["w:type": "character", "w:styleId": "FootnoteReference"])
    }

    private var runningHead: XMLOutput {
        var words = XMLOutput("w:t", text: design.isBound ? "\(design.book.title) · " : design.runningHead)
        words.attributes = ["xml:space": "preserve"]
        let number = XMLOutput("w:fldSimple", [w("r", [XMLOutput("w:t", text: "1")])], attributes: ["w:instr": "PAGE"])
        return w("p", [w("pPr", [w("pStyle", ["val": "Header"])]), w("r", [words]), number])
    }

    private var pageSetup: [XMLOutput] {
        let margins = design.margins
        let sides = design.isBound ? (left: 50.0, right: 50.0) : (left: margins.inner, right: margins.outer)
        return [
            w("pgSz", ["w": twips(design.page.width), "h": twips(design.page.height)]),
            w(
                "pgMar",
                [
                    "top": twips(margins.top), "bottom": twips(margins.bottom), "left": twips(sides.left),
                    "right": twips(sides.right), "header": twips(margins.top / 2), "footer": "720", "gutter": "0",
                ]),
        ]
    }

    private func size(_ points: Double) -> XMLOutput { w("sz", ["val": String(Int(points * 2))]) }

    private func twips(_ points: Double) -> String { String(Int((points * 20).rounded())) }

    private func root(_ name: String, _ children: [XMLOutput]) -> [UInt8] {
        XMLOutput("w:\(name)", children, attributes: Self.namespaces).document
    }

    private func w(_ name: String, _ children: [XMLOutput]) -> XMLOutput { XMLOutput("w:\(name)", children) }

    private func w(_ name: String, _ values: [String: String], others: [String: String] = [:]) -> XMLOutput {
        XMLOutput("w:\(name)", attributes: values.reduce(into: others) { $0["w:\($1.key)"] = $1.value })
    }
}
