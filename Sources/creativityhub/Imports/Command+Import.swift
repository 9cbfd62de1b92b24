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
    fileprivate static let rate = Flag(
        name: "rate", value: "CODE=RATE", summary: "One unit of a foreign currency in the project's. Can be repeated.")

    /// By the fields of `ImportOptions` that they fill.
    fileprivate static let importOptions: KeyValuePairs = [
        "currency": Flag(
            name: "currency", value: "C", summary: "The currency of amounts that name none, and of a new project."),
        "dateOrder": Flag(name: "date-order", value: "dmy|mdy", summary: "Whether the day or the month comes first."),
        "encoding": Flag(name: "encoding", value: "E", summary: "The file's encoding, such as windows-1250."),
        "spending": Flag(name: "spending", value: "negative|positive", summary: "The sign of money that went out."),
        "decimalMark": Flag(name: "decimal-mark", value: "point|comma", summary: "The mark before the decimals."),
        "columns": Flag(
            name: "columns", value: "A,B,…",
            summary: "What each column holds: \(ExpenseColumn.allCases.map(\.rawValue).joined(separator: ", "))."),
        "leaveOut": Flag(name: "leave-out", value: "N,N,…", summary: "Lines to leave out."),
    ]
}

extension Command {
    static let importFile = Command(
        name: "import", operands: ["FILE"],
        summary: "Import tasks, bookmarks, habits, expenses, a manuscript or an export. The format is recognised.",
        flags: [.project, .dryRun] + Flag.importOptions.map(\.value) + [.rate, .user, .json]
    ) { arguments in
        let path = try arguments.readableFile()
        let hub = try arguments.openHub()
        if try importTasks(at: path, arguments, hub) { return }
        do { try importExpenses(at: path, arguments, hub) } catch let refusal as Refusal
            where [.noExpensesInFile, .unreadableFile].contains(refusal.cause)
        { throw Refusal(.unknownFormat) }
    }

    /// False if the file holds none.
    private static func importTasks(at path: URL, _ arguments: Arguments, _ hub: Hub) throws -> Bool {
        let isDryRun = try arguments.isOn(.dryRun)
        let target = try Refusal.naming("--project") { try arguments[.project].map { try Title($0) } }
        let account = try hub.account(named: arguments[.user])
        let found = try arguments.namingFlags {
            try FileImport(
                path: path.path, named: path.lastPathComponent, options: arguments.importOptions, for: account, in: hub)
        }
        guard var file = found else { return false }
        guard file.own == nil || target == nil else {
            throw CommandError.usage("An export brings its own projects, so leave out --project.")
        }
        if !isDryRun { try file.unpackFiles(into: hub) }
        let (reading, added) = try hub.store.write(as: account) { workspace in
            let reading = try file.placed(into: target, in: workspace)
            guard !isDryRun else { return (reading, reading.total) }
            let added = try reading.apply(in: workspace) { tally in
                if tally.done % 5_000 == 0 { Terminal.complain("\(tally.done) of \(tally.total) rows") }
            }
            return (reading, added)
        }
        let verb = isDryRun ? "Would import" : "Imported"
        let lines =
            reading.parts.map { "\(verb) into “\($0.name.text)”: \($0.summary.text(in: .english))" }
            + (reading.own == nil ? [] : ["\(verb) \(added) records.", Phrase.ownExportHint.text(in: .english)])
            + [reading.file?.encoding?.withItsFlag].compactMap { $0 }
            + reading.remarks.map {
                "\(Title(shortening: $0.subject.text(in: .english))?.text ?? ""): \($0.reason.text(in: .english))"
            }
        try arguments.report(
            lines.isEmpty ? "The file holds no tasks." : lines.joined(separator: "\n"), reading.json(added: added))
        return true
    }

    private static func importExpenses(at path: URL, _ arguments: Arguments, _ hub: Hub) throws {
        let bytes = try contents(of: path)
        let options = try arguments.importOptions
        let name = try Refusal.naming("--project") {
            try Title(arguments[.project] ?? path.deletingPathExtension().lastPathComponent)
        }
        let account = try hub.account(named: arguments[.user])
        let isDryRun = try arguments.isOn(.dryRun)
        let existing = try hub.store.read(as: account) { try $0.projects.project(named: name) }
        let file = try ExpenseFile(bytes, options: options, usual: existing?.currency ?? account.currency)

        let action = Action()
        let reading = try hub.store.write(as: account, action: action) { workspace in
            let work = {
                var edit = ProjectEdit()
                edit.name = name
                edit.currency = options.currency ?? file.commonestCurrency
                let reading = try ExpenseImport(
                    file, options: options, for: existing ?? workspace.projects.add(.init(), edit), in: workspace)
                guard reading.questions.isEmpty else {
                    throw CommandError(
                        message: reading.questions.map { $0.withItsFlag(for: file.layout) }.joined(separator: "\n"))
                }
                guard !file.expenses.isEmpty else {
                    throw CommandError(
                        message: (["No row could be read."] + reading.skippedLines).joined(separator: "\n"))
                }
                guard !isDryRun else { return reading }
                try reading.apply(as: .init(), named: Title(shortening: path.lastPathComponent) ?? name, in: workspace)
                { done in
                    if done > 0 && done % 5_000 == 0 { Terminal.complain("\(done) of \(reading.fresh.count) rows") }
                }
                return reading
            }
            return try isDryRun ? workspace.rehearse(work) : work()
        }
        try arguments.report(reading.summary(isDryRun: isDryRun), reading.json)
    }

    private static func contents(of path: URL) throws -> [UInt8] {
        guard let file = FileHandle(forReadingAtPath: path.path),
            let data = try? file.read(upToCount: Limit.uploadBytes + 1) ?? Data()
        else {
            throw CommandError(message: "\(path.path) cannot be read: \(POSIXError.last.reason).")
        }
        guard data.count <= Limit.uploadBytes else { throw Refusal(.overLimit(.upload)) }
        return Array(data)
    }
}

extension Arguments {
    fileprivate var importOptions: ImportOptions {
        get throws {
            var values = Dictionary(
                uniqueKeysWithValues: Flag.importOptions.compactMap { field, flag in
                    self[flag].map { (field, JSON.string($0)) }
                })
            for pair in all(.rate) { values["rates.\(pair.prefix(3))"] = .string(String(pair.dropFirst(4))) }
            return try namingFlags { try ImportOptions(Fields(values)) }
        }
    }

    fileprivate func namingFlags<Value>(_ work: () throws -> Value) throws -> Value {
        do { return try work() } catch let refusal as Refusal where refusal.field?.hasPrefix("--") == false {
            throw Refusal(
                refusal.cause, field: "--" + (Flag.importOptions.first { $0.key == refusal.field }?.value ?? .rate).name
            )
        }
    }
}

extension DecodedText.Reading {
    fileprivate var withItsFlag: String {
        "\(text(in: .english)) If that is wrong, delete this import in the app, and name another with --encoding."
    }
}

extension ImportQuestion {
    fileprivate func withItsFlag(for layout: ExpenseLayout) -> String {
        let flag = Flag.importOptions.first { $0.key == field }?.value ?? .rate
        let answers =
            switch self {
            case .amountColumn(let rivals):
                rivals.map { "--columns \(layout.answer(choosing: $0))" }.joined(separator: " or ")
            case .rate(let currency, _): "--rate \(currency.code)=RATE"
            default: "--\(flag.name) \(flag.value ?? "")"
            }
        return "\(text(in: .english)) Nothing was imported; say it with \(answers)"
    }
}

extension ExpenseImport {
    fileprivate var skippedLines: [String] {
        file.skipped.map { "Skipped line \($0.row.line): \($0.reason.text(in: .english))" }
    }

    fileprivate func summary(isDryRun: Bool) -> String {
        let sum = totals.map { "\($0.currency.code) \($0.text)" }.joined(separator: " and ")
        let lines: [String?] = [
            "\(isDryRun ? "Would import" : "Imported") \(fresh.count) \(fresh.count == 1 ? "expense" : "expenses") into “\(project.name.text)”\(sum.isEmpty ? "" : ", in all \(sum)").",
            file.encoding?.withItsFlag,
            file.spending == .negative ? "Negative amounts were read as money spent." : nil,
            refundCount > 0 ? Phrase.moneyInRows(count: refundCount).text(in: .english) : nil,
            knownCount > 0 ? Phrase.alreadyImported(count: knownCount).text(in: .english) : nil,
        ]
        return (lines.compactMap { $0 } + skippedLines).joined(separator: "\n")
    }
}
