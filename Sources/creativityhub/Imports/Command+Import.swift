import Foundation
import HubCore
import HubFormats
import HubServices
import HubStore
import HubWording

extension Flag {
    fileprivate static let project = Flag(
        name: "project", value: "NAME", summary: "The project, which is made if need be. By default, the file's name.")
    fileprivate static let dryRun = Flag(name: "dry-run", summary: "Say what would be imported, and change nothing.")
    fileprivate static let events = Flag(name: "events", summary: "Take a calendar's events as dated tasks.")
    static let rate = Flag(
        name: "rate", value: "CODE=RATE", summary: "One unit of a foreign currency in the project's. Can be repeated.")

    /// By the fields of `ImportOptions` that they fill.
    static let importOptions: KeyValuePairs = [
        "currency": Flag(
            name: "currency", value: "C", summary: "The currency of amounts that name none, and of a new project."),
        "dateOrder": Flag(name: "date-order", value: "dmy|mdy", summary: "Whether the day or the month comes first."),
        "encoding": Flag(name: "encoding", value: "E", summary: "The file's encoding, such as windows-1250."),
        "spending": Flag(name: "spending", value: "negative|positive", summary: "The sign of money that went out."),
        "decimalMark": Flag(name: "decimal-mark", value: "point|comma", summary: "The mark before the decimals."),
        "sheet": Flag(name: "sheet", value: "NAME", summary: "A workbook's sheet, by its name or number."),
        "kind": Flag(
            name: "kind", value: TableKind.allCases.map(\.rawValue).joined(separator: "|"),
            summary: "What a table's rows are."),
        "columns": Flag(
            name: "columns", value: "A,B,…",
            summary: "What each column holds: \(ColumnRole.allCases.map(\.rawValue).joined(separator: ", "))."),
        "column": Flag(
            name: "column", value: "N=ROLE", summary: "What one column holds, such as 5=fee. Can be repeated."),
        "marks": Flag(
            name: "mark", value: "VALUE=MEANING",
            summary: "What a value means: H=in, 7:H=in for one column, or line:5=leaveOut. Can be repeated."),
        "leaveOut": Flag(name: "leave-out", value: "N,N,…", summary: "Lines to leave out."),
        "take": Flag(name: "take", value: "N,N,…", summary: "The only lines to take."),
        "only": Flag(name: "only", value: "WORD,WORD,…", summary: "Take only the rows that have one of these."),
        "from": Flag(name: "from", value: "DAY", summary: "Take no row before this day."),
        "to": Flag(name: "to", value: "DAY", summary: "Take no row after this day."),
    ]
}

extension Command {
    static let importFile = Command(
        name: "import", operands: ["FILE"],
        summary:
            "Import expenses, tasks, links, notes, guests, habits, a manuscript or an export. The format is recognised.",
        flags: [.project, .dryRun] + Flag.importOptions.map(\.value) + [.rate, .events, .user, .json]
    ) { arguments in
        let source = URL(fileURLWithPath: arguments.operands[0])
        let isFolder = access("\(source.path)/.", R_OK) == 0
        if !isFolder { _ = try arguments.readableFile() }
        let hub = try arguments.openHub()
        let path = isFolder ? try hub.folder.zipped(folderAt: source) : source.path
        defer { if isFolder { unlink(path) } }
        let isDryRun = try arguments.isOn(.dryRun)
        let target = try Refusal.naming("--project") { try arguments[.project].map { try Title($0) } }
        let account = try hub.account(named: arguments[.user])
        var file = try namingFlags {
            let file = try FileImport(
                path: path, named: source.standardized.lastPathComponent, into: target,
                options: arguments.importOptions,
                for: account, in: hub)
            if let refusal = file.doubtfulDate { throw refusal }
            return file
        }
        guard file.own == nil || target == nil else {
            throw CommandError.usage("An export brings its own projects, so leave out --project.")
        }
        if !isDryRun { try file.unpackFiles(into: hub) }
        let (reading, added) = try hub.store.write(as: account) { workspace in
            let reading = try file.placed(in: workspace)
            if let complaint = reading.complaint { throw CommandError(message: complaint) }
            guard !isDryRun else { return (reading, reading.total) }
            let added = try reading.apply(in: workspace) { tally in
                if tally.done > 0 && tally.done % 5_000 == 0 {
                    Terminal.complain("\(tally.done) of \(tally.total) rows")
                }
            }
            return (reading, added)
        }
        try arguments.report(reading.summary(added: added, isDryRun: isDryRun), reading.json(added: added))
    }

    private static func namingFlags<Value>(_ work: () throws -> Value) throws -> Value {
        do { return try work() } catch let refusal as Refusal where refusal.field?.hasPrefix("--") == false {
            throw Refusal(refusal.cause, field: "--" + Flag.answering(refusal.field).name)
        }
    }
}

extension Flag {
    static func answering(_ field: String?) -> Flag { importOptions.first { $0.key == field }?.value ?? .rate }
}

extension Arguments {
    fileprivate var importOptions: ImportOptions {
        get throws {
            var values: [String: JSON] = ["events": .bool(try isOn(.events))]
            for (field, flag) in Flag.importOptions {
                let isRepeatable = ["marks", "column"].contains(field)
                values[field] = isRepeatable ? .array(all(flag).map(JSON.string)) : self[flag].map(JSON.string)
            }
            for pair in all(.rate) { values["rates.\(pair.prefix(3))"] = .string(String(pair.dropFirst(4))) }
            return try ImportOptions(Fields(values))
        }
    }
}
