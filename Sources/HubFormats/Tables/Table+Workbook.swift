import Foundation
import HubCore

extension Table {
    /// One sheet of an XLSX file: the one named or numbered, else the first. Nil for any other zip.
    package init?(workbook archive: ZipArchive, sheet wanted: String?) throws {
        guard archive.names.contains("xl/workbook.xml") else { return nil }
        let workbook = try Workbook(archive)
        let filled = try workbook.sheets.prefix(50).filter { try workbook.hasCells($0) }
        let names = filled.map(\.name)
        let index = wanted.map { names.firstIndex(of: $0) ?? Int($0).map { max(0, $0) - 1 } ?? -1 } ?? 0
        guard !filled.isEmpty else { throw Refusal(.noExpensesInFile) }
        guard filled.indices.contains(index) else { throw Refusal(.notOneOf(names), field: "sheet") }
        self.init(try workbook.rows(of: filled[index]), format: .xlsx)
        sheets = names
    }
}

/// Gives each cell as the text that a careful CSV would have: a day as 2027-04-02, and a formula as its last value.
private struct Workbook {
    struct Sheet {
        let name: String
        let path: String
    }

    private enum Style {
        case plain, day, time
        case money(sign: String)
    }

    /// Without the hidden ones.
    let sheets: [Sheet]
    private let archive: ZipArchive
    private let strings: [String]
    private let styles: [Style]
    /// The serial number of 1 January 1970.
    private let epoch: Int

    init(_ archive: ZipArchive) throws {
        self.archive = archive
        let book = try Self.part("xl/workbook.xml", of: archive)
        let links = try Self.part("xl/_rels/workbook.xml.rels", of: archive)?.all("Relationship") ?? []
        sheets = (book?.all("sheet") ?? []).filter { $0.attributes["state"] ?? "visible" == "visible" }.compactMap {
            sheet in
            links.first { $0.attributes["Id"] == sheet.attributes["id"] }?.attributes["Target"].map { target in
                Sheet(
                    name: sheet.attributes["name"] ?? "",
                    path: target.hasPrefix("/") ? String(target.dropFirst()) : "xl/\(target)")
            }
        }
        epoch = ["1", "true"].contains(book?.all("workbookPr").first?.attributes["date1904"]) ? 24_107 : 25_569
        strings = try Self.part("xl/sharedStrings.xml", of: archive)?.children.map(Self.text) ?? []
        let styleSheet = try Self.part("xl/styles.xml", of: archive)
        let formats = styleSheet?.all("numFmts").first?.children ?? []
        styles = (styleSheet?.all("cellXfs").first?.children ?? []).map { style in
            let id = style.attributes["numFmtId"]
            let code = formats.first { $0.attributes["numFmtId"] == id }?.attributes["formatCode"]
            return code.map(Self.style) ?? Self.style(builtIn: id.flatMap { Int($0) } ?? 0)
        }
    }

    func hasCells(_ sheet: Sheet) throws -> Bool {
        guard archive.names.contains(sheet.path) else { return false }
        let bytes = try archive.contents(of: sheet.path)
        return bytes.contains("v>".utf8) || bytes.contains("is>".utf8)
    }

    func rows(of sheet: Sheet) throws -> [CSV.Row] {
        var rows: [CSV.Row] = []
        var line = 0
        for row in try Self.part(sheet.path, of: archive)?.children.first(where: { $0.name == "sheetData" })?.children
            ?? []
        {
            line = max(line + 1, row.attributes["r"].flatMap { Int(Int32($0) ?? 0) } ?? 0)
            var cells: [String] = []
            var next = 0
            for cell in row.children {
                let letters = (cell.attributes["r"] ?? "").utf8.prefix(3).prefix { (65...90).contains($0) }
                let column = max(next, letters.reduce(0) { $0 * 26 + Int($1) - 64 } - 1)
                let text = value(of: cell).trimmingCharacters(in: .whitespacesAndNewlines)
                next = column + 1
                if !text.isEmpty && column < 500 { cells += repeatElement("", count: column - cells.count) + [text] }
            }
            if !cells.isEmpty { rows.append(CSV.Row(line: line, cells: cells)) }
        }
        guard rows.count <= Limit.importRows else { throw Refusal(.overLimit(.rows)) }
        let width = rows.map(\.cells.count).max() ?? 0
        return rows.map { CSV.Row(line: $0.line, cells: $0.cells + repeatElement("", count: width - $0.cells.count)) }
    }

    private func value(of cell: XMLElement) -> String {
        let child = { (name: String) in cell.children.first { $0.name == name } }
        if let inline = child("is") { return Self.text(of: inline) }
        let type = cell.attributes["t"] ?? "n"
        // A formula that was never worked out has no value, and must not pass for an empty cell.
        guard let text = child("v")?.text, !text.isEmpty || type == "str" else {
            return child("f") == nil ? "" : "#VALUE!"
        }
        switch type {
        case "s": return Int(text).flatMap { strings.indices.contains($0) ? strings[$0] : nil } ?? ""
        case "b": return text == "1" ? "TRUE" : "FALSE"
        case "n":
            let index = cell.attributes["s"].flatMap { Int($0) } ?? 0
            return Double(text).map { written($0, in: styles.indices.contains(index) ? styles[index] : .plain) } ?? text
        default: return text
        }
    }

    private func written(_ number: Double, in style: Style) -> String {
        // A spreadsheet keeps 15 digits, and what follows them is binary noise.
        guard number.isFinite, let exact = Decimal(string: String(format: "%.15g", abs(number) < 1e-9 ? 0 : number))
        else { return "#NUM!" }
        let digits = WrittenAmount.beyondDoubt(exact.description)
        guard case .money(let sign) = style else {
            guard (0..<200_000).contains(number) else { return digits }
            let minutes = Int((number * 1_440).rounded())
            let clock = "\((minutes % 1_440 / 60).padded(to: 2)):\((minutes % 60).padded(to: 2))"
            switch style {
            case .day: return Day(number: Int(number) - epoch).text + (minutes % 1_440 == 0 ? "" : " \(clock)")
            case .time: return clock
            default: return digits
            }
        }
        return "\(digits) \(sign)"
    }

    private static func style(builtIn id: Int) -> Style {
        switch id {
        case 14...17, 22, 27...31, 36, 50...58: .day
        case 18...21, 45...47: .time
        default: .plain
        }
    }

    private static func style(of code: String) -> Style {
        let first = String(code.prefix(200).prefix { $0 != ";" })
        let pattern = first.replacing(/"[^"]*"|\[[^\]]*\]|[\\_*]./, with: "").lowercased()
        if pattern.contains(where: "dy".contains) { return .day }
        if pattern.contains(where: "hs".contains) { return .time }
        let literal = first.replacing(/\[\$([^\]-]*)[^\]]*\]/) { String($0.1) }.replacing(/\[[^\]]*\]|[_*]./, with: "")
        let sign = literal.filter { !"#0?.,()-+\"\\".contains($0) && !$0.isWhitespace }
        return Currency.marked(by: sign, usually: .usDollar) == nil ? .plain : .money(sign: sign)
    }

    /// Without the readings that are written above Japanese.
    private static func text(of item: XMLElement) -> String {
        item.children.filter { $0.name != "rPh" }.map { $0.name == "t" ? $0.text : $0.all("t").map(\.text).joined() }
            .joined().replacing("_x000D_", with: "")
    }

    private static func part(_ name: String, of archive: ZipArchive) throws -> XMLElement? {
        guard archive.names.contains(name) else { return nil }
        guard let root = XMLElement(parsing: try archive.contents(of: name)) else { throw Refusal(.damagedFile) }
        return root
    }
}
