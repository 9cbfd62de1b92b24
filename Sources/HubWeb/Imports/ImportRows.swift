import HubBrowser
import HubCore
import HubFormats
import HubHTML
import HubServices
import HubWording

/// The rows as they will come in, and then what is left out or changed, and why.
struct ImportRows: Component {
    let reading: FileImport
    let limit: Int

    private var taken: Set<Int>? { reading.options.pick.takenLines }

    var body: Markup {
        if let own = reading.own {
            p(.class("hint")) { L(.ownExportHint) }
            group(L(.recordCount(count: own.newCount)), facts: nil, own.projectNames.map { ($0, nil) })
        } else if let expenses = reading.expenses {
            rows(of: expenses)
        } else {
            for part in reading.parts.prefix(50) { group(L(part.name), facts: L(part.summary), rows(of: part.fresh)) }
        }
        skipped
        let remarks = reading.remarks
        if !remarks.isEmpty {
            group(L(.importReport), facts: L(remarks.count), remarks.prefix(200).map { ($0.subject, $0.reason) })
        }
    }

    private func rows(of fresh: ImportedProject) -> [(any Worded, (any Worded)?)] {
        var rows: [(any Worded, (any Worded)?)] = fresh.todos.prefix(limit).map { todo in
            let days = Set(todo.history.marks.keys).union(todo.history.amounts.keys).count
            let state: Phrase? = todo.isDone ? .markDone : todo.isDropped ? .meansDropped : nil
            let day = todo.day.map { WrittenDay($0, withYear: .date) }
            return (todo.title, Dotted(todo.list, day, state, days == 0 ? nil : Phrase.importedDays(count: days)))
        }
        rows += fresh.ideas.prefix(limit).map { ($0.title?.text ?? $0.link.text, $0.link.domain) }
        rows += fresh.notes.prefix(limit).map { ($0.title ?? .untitled, String($0.body.prefix(80))) }
        rows += fresh.guests.prefix(limit).map(\.guest).map {
            ($0.name, Dotted(Phrase.importedGuests(count: $0.count), $0.reply.rule.phrase, $0.household))
        }
        return rows
            + fresh.texts.prefix(limit * 4).map {
                ($0.name, Dotted($0.folders.first, Phrase.words(Prose.wordCount($0.body))))
            }
    }

    @MarkupBuilder private func rows(of expenses: ExpenseImport) -> Markup {
        let home = expenses.project.currency
        let revised = expenses.revisions.map {
            ($0.row, $0.removes ? Phrase.rowRemoves(title: $0.old.title.text) : .rowSettles(title: $0.old.title.text))
        }
        let added = expenses.fresh.prefix(limit).map { ($0, $0.todoID == nil ? nil : Phrase.rowPaysTask) }
        let shown = revised.map { ($0, $1 as Phrase?) } + added
        ul(.class("card rows")) {
            for (index, (row, note)) in shown.enumerated() {
                li(.class("row wraps"), Attribute(Mark.key, "\(row.line) \(row.status.rawValue)")) {
                    span(.class("row-main")) {
                        span(.class("row-title")) { row.title.text }
                        span(.class("meta")) {
                            L(
                                Dotted(
                                    row.amount.worded(in: home), row.amount.isNegative ? Phrase.columnIn : nil,
                                    row.fee.map { Phrase.includesFee(amount: $0.worded(in: home)) },
                                    row.day.map { WrittenDay($0, withYear: .shortDate) },
                                    row.status == .paid ? nil : row.status.phrase,
                                    row.vendor == row.title ? nil : row.vendor,
                                    row.category, note))
                        }
                    }
                    if index == 0 || shown[index - 1].0.line != row.line { box(for: row.line, isWanted: true) }
                }
            }
        }
        for line in (taken ?? []).subtracting(shown.map(\.0.line)).sorted() {
            HiddenField(name: "take", value: String(line))
        }
    }

    @MarkupBuilder private var skipped: Markup {
        let rows = reading.skipped
        if !rows.isEmpty {
            SectionHeader(L(taken == nil ? .skippedRows : .rowsToPick)) { span(.class("aside")) { L(rows.count) } }
        }
        ul(.class("card rows"), .id("skipped")) {
            for skip in rows.prefix(limit) + rows.dropFirst(limit).filter({ $0.reason == .leftOut }) {
                li(.class("row"), Attribute(Mark.key, String(skip.row.line))) {
                    span(.class("row-main")) {
                        span { skip.row.excerpt }
                        span(.class("meta")) {
                            L(
                                Dotted(
                                    Phrase.lineNumber(line: skip.row.line),
                                    skip.reason == .notPicked ? nil : skip.reason))
                        }
                    }
                    if skip.reason == (taken == nil ? .leftOut : .notPicked) {
                        box(for: skip.row.line, isWanted: false)
                    }
                }
            }
        }
    }

    private func box(for line: Int, isWanted: Bool) -> Markup {
        label(.class("check-field leave-out")) {
            input(
                .type("checkbox"), .name(taken == nil ? "leaveOut" : "take"), .value(String(line)),
                .checked(isWanted == (taken != nil)))
            L(taken == nil ? .leaveOut : .takeRow)
        }
    }

    private func group(_ title: Text, facts: Text?, _ rows: [(any Worded, (any Worded)?)]) -> Markup {
        div {
            SectionHeader(title) { span(.class("aside")) { facts ?? "" } }
            ul(.class("card rows")) {
                for (title, facts) in rows {
                    li(.class("row")) {
                        span(.class("row-main")) {
                            span(.class("row-title")) { L(title) }
                            span(.class("meta")) { L(facts ?? "") }
                        }
                    }
                }
            }
        }
    }
}
