import Foundation
import HubCore

/// A table whose columns are found by name.
struct NamedTable {
    let header: CSV.Row
    /// Without the fence that ends a table copied from a chat.
    let rows: [CSV.Row]
    private let columns: [String: Int]

    init?(_ all: [CSV.Row], whoseHeader isHeader: ([String]) -> Bool) {
        let names = { (row: CSV.Row) in row.cells.map(SearchWord.indexText) }
        guard let index = all.prefix(20).firstIndex(where: { isHeader(names($0)) }) else { return nil }
        header = all[index]
        rows = all[(index + 1)...].filter { $0.cells != ["```"] }
        columns = Dictionary(names(header).enumerated().map { ($1, $0) }) { first, _ in first }
    }

    static func ofAnApp(_ rows: [CSV.Row]) -> (format: TaskFile.Format, table: NamedTable)? {
        NamedTable(rows, whoseHeader: Set(["type", "content", "indent"]).isSubset).map { (.todoist, $0) }
            ?? NamedTable(rows, whoseHeader: Set(["list name", "title"]).isSubset).map { (.ticktick, $0) }
    }

    func column(_ names: [String]) -> Int? { names.lazy.compactMap { columns[$0] }.first }
    subscript(row: CSV.Row, names: String...) -> String { row[column(names)] }

    /// A spreadsheet may have saved 2 as "2.0".
    func number(_ row: CSV.Row, _ name: String) -> Int? {
        Double(self[row, name].precomposedStringWithCompatibilityMapping).flatMap { Int(exactly: $0) }
    }
}

extension TaskFile {
    /// Todoist's and TickTick's tables, whose rows are not all tasks.
    mutating func readAppsTable(_ bytes: [UInt8]) throws -> Format? {
        let start = String(decoding: bytes.prefix(2_000), as: UTF8.self).lowercased()
        guard start.contains("list name") || (start.contains("indent") && start.contains("content")) else { return nil }
        let isOurs = start.contains("taskid") || start.contains("indent")
        // Prose may well leave a quote open.
        return try (isOurs ? CSV(utf8: bytes) : try? CSV(utf8: bytes)).flatMap { readAppsTable($0.rows) }
    }

    mutating func readAppsTable(_ rows: [CSV.Row]) -> Format? {
        guard let (format, table) = NamedTable.ofAnApp(rows) else { return nil }
        if format == .todoist { readTodoist(table) } else { readTickTick(table) }
        return format
    }

    private mutating func readTodoist(_ table: NamedTable) {
        var project = ImportedProject()
        for row in table.rows.map({ Self.mended($0, of: table) }) {
            let content = table[row, "content"]
            switch table[row, "type"].lowercased() {
            case "section": project.lists.append(Title(shortening: content) ?? .untitled)
            case "note" where !project.todos.isEmpty: project.todos[project.todos.count - 1].note(content)
            case "meta": break
            case let type where !content.isEmpty || type == "task":
                let words = content.split(separator: " ")
                let isLabel = { (word: Substring) in word.count > 1 && word.hasPrefix("@") }
                var todo = ImportedTodo(
                    title: words.filter { !isLabel($0) }.joined(separator: " "), list: project.lists.last)
                todo.priority = [1: .high, 2: .medium, 3: .low][table.number(row, "priority") ?? 4] ?? .unset
                todo.note(table[row, "description"])
                todo.note(labels: words.filter(isLabel).map { String($0.dropFirst()) })
                let date = table[row, "date", "due date"]
                let deadline = table[row, "deadline"]
                setDate(date.isEmpty ? deadline : date, order: options.notation.dateOrder, of: &todo)
                for name in ["responsible", "duration"] + (date.isEmpty ? [] : ["deadline"]) {
                    todo.note(table[row, name], as: name.capitalized)
                }
                if (table.number(row, "indent") ?? 1) > 1 && !project.todos.isEmpty {
                    project.todos[project.todos.count - 1].adopt(todo)
                } else {
                    project.todos.append(todo)
                }
            default: break
            }
        }
        projects = [project]
    }

    /// Templates that were typed by hand leave commas in a title unquoted, which pushes the priority and the indent along.
    private static func mended(_ row: CSV.Row, of table: NamedTable) -> CSV.Row {
        guard let priority = table.column(["priority"]), priority > 0, table.column(["indent"]) == priority + 1,
            row.cells.count > table.header.cells.count, Int(row[priority]) == nil,
            let found = row.cells.indices.dropFirst(priority).first(where: {
                Int(row[$0]) != nil && Int(row[$0 + 1]) != nil
            })
        else { return row }
        var cells = row.cells
        cells.replaceSubrange(priority - 1..<found, with: [cells[priority - 1..<found].joined(separator: ", ")])
        return CSV.Row(line: row.line, cells: cells)
    }

    private mutating func readTickTick(_ table: NamedTable) {
        let rows = table.rows.sorted { (Int(table[$0, "order"]) ?? 0) < (Int(table[$1, "order"]) ?? 0) }
        let read = rows.map { row in
            var todo = ImportedTodo(title: table[row, "title"], list: Title(shortening: table[row, "column name"]))
            // Its ids are only the rows' numbers in one export.
            todo.key = "\(table[row, "created time"]) \(todo.title.key)"
            todo.priority =
                ["5": .high, "3": .medium, "1": .low, "p1": .high, "p2": .medium, "p3": .low][
                    table[row, "priority"].lowercased()] ?? .unset
            let lines = table[row, "content"].split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
            let isStep = { (line: Substring) in line.unicodeScalars.first == "▫" || line.unicodeScalars.first == "▪" }
            todo.subtasks = lines.filter(isStep).compactMap { line in
                Title(shortening: String(line.dropFirst())).map { ($0, line.unicodeScalars.first == "▪") }
            }
            todo.note(lines.filter { !isStep($0) }.joined(separator: "\n"))
            todo.note(labels: table[row, "tags"].split(separator: ",").map(String.init))
            // An all-day date is midnight in the task's own zone, written in UTC.
            let isAllDay = table[row, "is all day"].lowercased() == "true"
            let zone =
                (isAllDay || table[row, "is floating"] == "true" ? try? ZoneName(table[row, "timezone"]) : nil)
                ?? account.timeZone
            let due = table[row, "due date"]
            let start = table[row, "start date"]
            if let moment = Moment(stamp: due.isEmpty ? start : due, in: zone.zone) {
                todo.day = isAllDay && (moment.time?.minutes ?? 0) >= 720 ? moment.day + 1 : moment.day
                todo.time = isAllDay ? nil : moment.time
            } else if !due.isEmpty {
                keepAsText(due, in: &todo)
            }
            if !due.isEmpty && start != due { todo.note(start, as: "Start Date") }
            setRule(table[row, "repeat"], of: &todo)
            todo.reminder = ICalendar.Line(
                "",
                value: String(
                    table[row, "reminder"].replacing("TRIGGER:", with: "").prefix { !$0.isNewline && $0 != "," })
            ).minutes
                .map { Reminder(minutesBefore: max(0, min(Reminder.leads.upperBound, -$0))) }
            todo.isDone = ["1", "2"].contains(table[row, "status"])
            todo.isDropped = table[row, "status"] == "-1"
            todo.doneOn = Moment(stamp: table[row, "completed time"], in: account.timeZone.zone)?.day
            if table[row, "status"] == "-1" { remarks.append(ImportRemark(todo.title.text, .archived)) }
            return (id: table[row, "taskid"], parent: table[row, "parentid"] as String?, todo: todo)
        }
        let groups = Dictionary(grouping: nested(read)) { table[rows[$0.index], "list name"] }
        projects = groups.sorted { $0.key < $1.key }.map { name, members in
            var project = ImportedProject(name: Title(shortening: name))
            project.todos = members.map(\.todo)
            return project
        }
    }
}

extension Table {
    /// Todoist's or TickTick's, which has a reader of its own.
    package var isAnApps: Bool { NamedTable.ofAnApp(rows) != nil }
}
