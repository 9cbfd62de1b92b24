import Foundation
import HubCore

/// Another app's tasks, links, notes, guests or habits. Its format is recognised from its content.
package struct TaskFile {
    package enum Format: String, Choice {
        case todoist, trello, ticktick, icalendar, bookmarks, loop, csv, markdown
        case xlsx, keep, evernote, notion, todotxt
    }

    package internal(set) var format = Format.csv
    package var projects: [ImportedProject] = []
    package var remarks: [ImportRemark] = []
    /// Only a table has these two.
    package internal(set) var skipped: [SkippedRow] = []
    package internal(set) var questions: [ImportQuestion] = []
    let account: Account
    let today: Day
    let options: ImportOptions

    init(options: ImportOptions, account: Account, today: Day) {
        self.account = account
        self.today = today
        self.options = options
    }

    /// Nil if it is in none of the apps' formats. It may still be a table or a list of lines.
    package init?(_ text: DecodedText, options: ImportOptions, account: Account, today: Day) throws {
        self.init(options: options, account: account, today: today)
        guard try read(text) else { return nil }
        try finish()
    }

    package init?(archive: ZipArchive, options: ImportOptions, account: Account, today: Day) throws {
        self.init(options: options, account: account, today: today)
        format = .loop
        guard try readLoop(archive) || readFolder(archive) else { return nil }
        try finish()
    }

    /// For a table of any kind but expenses.
    package init(_ layout: TableLayout, account: Account, today: Day) throws {
        self.init(options: layout.options, account: account, today: today)
        format = layout.table.format == .xlsx ? .xlsx : .csv
        if let app = readAppsTable(layout.table.rows) { format = app } else { read(layout) }
        try finish()
    }

    /// For `--project`: the file's own projects become checklists.
    package var merged: ImportedProject {
        guard projects.count > 1 else { return projects.first ?? ImportedProject() }
        return projects.reduce(into: ImportedProject()) { whole, part in whole.take(part, under: part.name) }
    }

    mutating func read(_ text: DecodedText) throws -> Bool {
        let start = String(decoding: text.utf8.prefix(2_000), as: UTF8.self).drop(while: \.isWhitespace).uppercased()
        if start.hasPrefix("BEGIN:VCALENDAR") {
            format = .icalendar
            try readCalendar(ICalendar(parsing: text.utf8))
        } else if start.hasPrefix("<") && start.contains("<EN-EXPORT") {
            format = .evernote
            try readEvernote(text.text)
        } else if start.hasPrefix("<") {
            // A bank's statement has a `<Dt>` too.
            let isList = start.contains("<DT>") && start.contains("HREF")
            guard isList || ["NETSCAPE-BOOKMARK-FILE", "TIME_ADDED="].contains(where: start.contains) else {
                return false
            }
            format = .bookmarks
            readBookmarks(text.utf8)
        } else if start.hasPrefix("{") {
            format = .trello
            guard try readTrello(text.utf8) || readKeep(text.utf8) else { return false }
        } else if let app = try readAppsTable(text.utf8) {
            format = app
        } else if readMarkdown(text.text) {
            format = .markdown
        } else {
            format = .todotxt
            return readTodoTxt(text.text)
        }
        return true
    }

    /// Gives each row its identity. Two equal rows in one file both stay.
    private mutating func finish() throws {
        guard projects.map(\.count).reduce(0, +) <= Limit.importRows else { throw Refusal(.overLimit(.rows)) }
        var seen: [String: Int] = [:]
        let numbered = { (key: String) in
            seen[key, default: 0] += 1
            return "\(key) \(seen[key] ?? 1)"
        }
        for index in projects.indices {
            for (row, todo) in projects[index].todos.enumerated() {
                projects[index].todos[row].key = numbered(
                    todo.key.isEmpty ? "\(todo.list?.key ?? "")/\(todo.title.key)" : todo.key)
            }
            for (row, idea) in projects[index].ideas.enumerated() {
                projects[index].ideas[row].key = numbered(idea.link.text)
            }
            for (row, note) in projects[index].notes.enumerated() {
                guard note.body.utf8.count <= Limit.textBytes else { throw Refusal(.overLimit(.text)) }
                projects[index].notes[row].key = numbered("note \(note.title?.key ?? "")/\(note.body.prefix(100))")
            }
            for (row, entry) in projects[index].guests.enumerated() {
                projects[index].guests[row].key = numbered("guest \(entry.guest.name.key)")
            }
        }
    }

    /// Sets the repeat, or else keeps its text in the notes.
    mutating func setRule(_ text: String?, of todo: inout ImportedTodo) {
        guard let text, !text.isEmpty else { return }
        todo.rule = try? RepeatRule(text)
        if todo.rule == nil { keepAsText(text, in: &todo) }
    }

    mutating func keepAsText(_ date: String, in todo: inout ImportedTodo) {
        todo.note(date)
        remarks.append(ImportRemark(todo.title.text, .date))
    }

    /// The rows without a parent, each with all that is under it. A child may stand before its parent.
    func nested(_ rows: [(id: String, parent: String?, todo: ImportedTodo)]) -> [(index: Int, todo: ImportedTodo)] {
        let places = Dictionary(rows.enumerated().map { ($1.id, $0) }) { first, _ in first }
        let tops = rows.indices.map { index in
            let chain = Array(
                sequence(first: index) { rows[$0].parent.flatMap { $0.isEmpty ? nil : places[$0] } }.prefix(
                    Limit.nestingDepth + 1))
            return chain.count > Limit.nestingDepth ? index : chain[chain.count - 1]
        }
        var todos = rows.map(\.todo)
        for (index, top) in tops.enumerated() where top != index { todos[top].adopt(rows[index].todo) }
        return tops.enumerated().filter { $0 == $1 }.map { ($0.offset, todos[$0.offset]) }
    }
}

extension ImportedProject {
    /// Adds another's rows, with `name` before the names of its checklists.
    mutating func take(_ part: ImportedProject, under name: Title?) {
        todos += part.todos.map { todo in
            var todo = todo
            todo.list = Title(shortening: [name?.text, todo.list?.text].compactMap { $0 }.joined(separator: " · "))
            return todo
        }
        ideas += part.ideas
        notes += part.notes
        guests += part.guests
    }
}

extension Moment {
    /// `2027-04-02T09:00:00+0000` and its kin. One with no offset is taken to be in UTC.
    init?(stamp: String, in zone: TimeZone) {
        guard stamp.utf8.count < 40,
            let (_, date, clock, sign, hours, minutes) = stamp.prefixMatch(
                of: /(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)[\d:.]*(?:([+-])(\d\d):?(\d\d))?)?/)?.output,
            let day = try? Day(String(date))
        else { return nil }
        guard let time = clock.flatMap({ try? TimeOfDay(String($0)) }) else {
            self.init(day: day, time: nil)
            return
        }
        let offset =
            ((hours.flatMap { Int($0) } ?? 0) * 60 + (minutes.flatMap { Int($0) } ?? 0)) * (sign == "-" ? -60 : 60)
        self.init(day.instant(at: time, in: .gmt) - Double(offset), in: zone)
    }
}
