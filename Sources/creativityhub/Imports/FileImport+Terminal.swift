import HubCore
import HubFormats
import HubServices
import HubWording

extension FileImport {
    /// Why nothing can be imported yet.
    var complaint: String? {
        if !questions.isEmpty { return questions.map(\.withItsFlag).joined(separator: "\n") }
        guard let expenses, expenses.file.expenses.isEmpty, expenses.revisions.isEmpty else { return nil }
        return (["No row could be read."] + skippedLines).joined(separator: "\n")
    }

    func summary(added: Int, isDryRun: Bool) -> String {
        let verb = isDryRun ? "Would import" : "Imported"
        let heads =
            expenses?.summary(verb: verb)
            ?? parts.map { "\(verb) into “\($0.name.text)”: \($0.summary.text(in: .english))" }
        let notes: [String?] = [
            own == nil ? nil : "\(verb) \(added) records.\n\(Phrase.ownExportHint.text(in: .english))",
            layout.map { "Columns: \($0.roles.map(\.rawValue).joined(separator: ","))" },
            options.earlier == nil ? nil : Phrase.answersRemembered.text(in: .english),
            encoding.map {
                "\($0.text(in: .english)) If that is wrong, delete this import in the app, and name another with --encoding."
            },
            file?.remarks.contains { $0.reason == .notATask } == true && !options.takesEvents
                ? "--events takes events as dated tasks." : nil,
        ]
        let changes = remarks.map {
            "\(Title(shortening: $0.subject.text(in: .english))?.text ?? ""): \($0.reason.text(in: .english))"
        }
        let lines = heads + notes.compactMap { $0 } + changes + skippedLines
        return lines.isEmpty ? "The file holds no tasks." : lines.joined(separator: "\n")
    }

    private var skippedLines: [String] {
        let unpicked = skipped.count { [.filtered, .notPicked].contains($0.reason) }
        return skipped.filter { ![.filtered, .notPicked].contains($0.reason) }.map {
            "Skipped line \($0.row.line): \($0.reason.text(in: .english))"
        } + (unpicked == 0 ? [] : ["Rows not picked: \(unpicked)."])
    }
}

extension ExpenseImport {
    fileprivate func summary(verb: String) -> [String] {
        let sum = totals.map { "\($0.currency.code) \($0.text)" }.joined(separator: " and ")
        let lines: [String?] = [
            "\(verb) \(fresh.count) \(fresh.count == 1 ? "expense" : "expenses") into “\(project.name.text)”\(sum.isEmpty ? "" : ", in all \(sum)").",
            file.spending == .negative ? "Negative amounts were read as money spent." : nil,
            refundCount > 0 ? Phrase.moneyInRows(count: refundCount).text(in: .english) : nil,
            revisions.isEmpty ? nil : Phrase.revisedRows(count: revisions.count).text(in: .english),
            knownCount > 0 ? Phrase.alreadyImported(count: knownCount).text(in: .english) : nil,
        ]
        return lines.compactMap { $0 }
    }
}

extension AskedQuestion {
    fileprivate var withItsFlag: String {
        let flag = Flag.answering(field)
        let answers =
            switch question {
            case .rate(let currency, _): " --rate \(currency.code)=RATE"
            case .kind, .dateOrder, .decimalMark, .spending: " --\(flag.name) \(flag.value ?? "")"
            default:
                choices.map { "\n  --\(flag.name) \(Self.quoted($0.value))  (\($0.title.text(in: .english)))" }.joined()
            }
        return "\(text.text(in: .english)) Nothing was imported; say it with\(answers)"
    }

    /// So that it can be pasted into a shell.
    private static func quoted(_ value: String) -> String {
        value.allSatisfy { $0.isLetter || $0.isNumber || ",:=".contains($0) }
            ? value : "'\(value.replacing("'", with: "'\\''"))'"
    }
}
