import Foundation
import HubCore
import HubFormats
import HubRules

/// The parsers that we wrote, each as something to throw bytes at. None may trap, and each has a property to keep.
package enum Parser: String, CaseIterable, Sendable {
    case amounts, csv, quickAdd, repeats, search, merge, importers, writing, richText

    package struct Broken: Error {
        package let property: String
    }

    /// Input that is refused is fine. It throws only if a property does not hold.
    package func read(_ bytes: [UInt8]) throws {
        let text = String(decoding: bytes, as: UTF8.self)
        do {
            switch self {
            case .amounts: try Self.readAmount(text)
            case .csv: try Self.readTable(bytes, text)
            case .quickAdd: try Self.readLine(text)
            case .repeats: try Self.readRule(text)
            case .search: try Self.readQuery(text)
            case .merge: try Self.merge(text.components(separatedBy: "|"))
            case .writing: try Self.readWriting(text)
            case .richText: _ = try RichText(bytes)
            case .importers: try Self.readFile(bytes)
            }
        } catch is Refusal {}
    }

    private static func readAmount(_ text: String) throws {
        for notation: AmountInput.Notation in [
            .exact, .typed(decimalMark: "."), .typed(decimalMark: ","), .file(decimalMark: ","),
        ] {
            for currency in try ["GBP", "JPY", "KWD"].map({ try Currency($0) }) {
                guard let money = try? AmountInput(text, notation: notation).money(usuallyIn: currency) else {
                    continue
                }
                try require((try? AmountInput(money.text).money(in: money.currency)) == money, "an amount reads back")
                _ = try? money.times(Quantity("9999.999"))
            }
        }
    }

    private static func readTable(_ bytes: [UInt8], _ text: String) throws {
        _ = try? StudioExport(files: [bytes], viewsColumn: nil)
        _ = ReceiptText(text, today: try Day("2027-03-08"))
        if let table = try? Table(DecodedText(bytes)) {
            for kind in TableKind.allCases {
                let layout = TableLayout(table, options: try ImportOptions(Fields(["kind": .string(kind.rawValue)])))
                if kind == .expenses {
                    _ = try? ExpenseFile(layout, usual: Currency("GBP"))
                } else {
                    _ = try? TaskFile(layout, account: Account(name: Title("Ana")), today: Day("2027-03-08"))
                }
            }
        }
        var writer = CSVWriter(decimalMark: ",")
        writer.add([.text("A"), .text("B")])
        writer.add([.number("1"), .text("<\(text)>")])
        let cells = (try? CSV(utf8: Array(writer.bytes.dropFirst(3))))?.rows.map(\.cells)
        try require(bytes.contains(13) || cells == [["A", "B"], ["1", "<\(text)>"]], "a cell reads back")
    }

    private static func readLine(_ text: String) throws {
        let account = try Account(name: Title("Ana"))
        let project = try Project(id: .init(), ownerID: account.id, name: Title("Wedding"), currency: Currency("GBP"))
        let line = try QuickAdd(text, home: project, projects: [project], account: account, today: Day("2027-03-08"))
        try require(line.day.map { (try? Day($0.text)) == $0 } ?? true, "a day can be stored")
        var edit = TodoEdit()
        try line.apply(to: &edit)
    }

    private static func readRule(_ text: String) throws {
        guard let recurrence = try RepeatRule(text).recurrence else { return }
        try require((try? RepeatRule(RepeatRule(recurrence).text))?.recurrence == recurrence, "a rule reads back")
        let start = try Day("2027-01-31")
        let series = Series(recurrence, from: start)
        let days = series.days(in: start...start + 400)
        try require(
            days == Set(days).sorted() && days.last == series.last(through: start + 400), "days are in order, each once"
        )
    }

    private static func readQuery(_ text: String) throws {
        let (query, haystack) = (SearchQuery(String(text.prefix { $0 != "|" })), text)
        try require(
            query.marking(haystack, insideWords: true).map(\.text).joined() == haystack, "marking keeps the text")
        _ = (
            query.excerpt(from: haystack), query.closeness(to: haystack), query.completions(from: [haystack], limit: 3)
        )
    }

    private static func merge(_ texts: [String]) throws {
        guard texts.count == 3 else { return }
        let (base, theirs, mine) = (texts[0], texts[1], texts[2])
        try require(TextMerge.merge(base: base, theirs: base, mine: mine) == mine, "an edit alone is kept")
        let merged = TextMerge.merge(base: base, theirs: theirs, mine: mine)
        let added = Set((theirs + mine).unicodeScalars).subtracting(base.unicodeScalars).filter {
            !$0.properties.isWhitespace
        }
        try require(added.isSubset(of: merged.unicodeScalars), "nothing that was typed is lost")
        _ = TextComparison(from: theirs, to: mine)
    }

    private static func readWriting(_ text: String) throws {
        for form in TextForm.allCases {
            _ = Markdown(NameLink.replacing(in: form.publicPart(of: text), with: \.shown), as: form)
            _ = ConvertedText(text).texts(as: form, named: .untitled)
            _ = TextLength(of: text, as: form)
        }
        let pages = ScreenplayPages(text).pages
        try require(pages.allSatisfy { $0.count <= ScreenplayPages.rowsOnAPage }, "a script's page holds its rows")
        let words = String(text.prefix(2))
        let same = Finder(words, replacement: words, matchesCase: true, wholeWords: false).replacing(in: text).text
        try require(
            words.unicodeScalars.contains(where: "'’".unicodeScalars.contains) || same == text,
            "replacing words by themselves changes nothing")
    }

    private static func readFile(_ bytes: [UInt8]) throws {
        if let calendar = try? ICalendar(parsing: bytes) {
            try require((try? ICalendar(parsing: calendar.bytes))?.bytes == calendar.bytes, "a calendar reads back")
            for var task in calendar.children {
                TaskFields(calendar.children[0], in: .gmt).write(over: &task, in: .utc, doneAt: nil)
            }
        }
        let file = try TaskFile(
            DecodedText(bytes), options: ImportOptions(Fields([:])), account: Account(name: Title("Ana")),
            today: Day("2027-03-08"))
        for day in file?.merged.todos.compactMap(\.day) ?? [] {
            try require((try? Day(day.text)) == day, "a day can be stored")
        }
    }

    private static func require(_ holds: Bool, _ property: String) throws {
        if !holds { throw Broken(property: property) }
    }
}
