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

    func column(_ names: [String]) -> Int? { names.lazy.compactMap { columns[$0] }.first }
    subscript(row: CSV.Row, names: String...) -> String { row[column(names)] }

    /// A spreadsheet may have saved 2 as "2.0".
    func number(_ row: CSV.Row, _ name: String) -> Int? {
        Double(self[row, name].precomposedStringWithCompatibilityMapping).flatMap { Int(exactly: $0) }
    }
}

extension TaskFile {
    private static let titles = [
        "task", "todo", "to do", "task name", "задача", "тапсырма", "title", "name", "subject", "item", "название",
        "атауы",
    ]
    private static let states = ["done", "completed", "complete", "status", "выполнено", "готово", "статус"]
    private static let dates = ["due", "due date", "due day", "deadline", "срок", "мерзими", "date", "дата"]
    private static let amounts: Set = ["amount", "price", "cost", "total", "debit", "сумма", "цена", "сома"]

    mutating func readTable(_ bytes: [UInt8]) throws -> Format? {
        let start = String(decoding: bytes.prefix(2_000), as: UTF8.self).lowercased()
        let isOurs = start.contains("taskid") || (start.contains("indent") && start.contains("content"))
        let rows: [CSV.Row]
        // Prose may well leave a quote open.
        do { rows = try CSV(utf8: bytes).rows } catch let refusal as Refusal
            where !isOurs && refusal.cause != .overLimit(.rows)
        { return nil }
        if let table = NamedTable(
            rows, whoseHeader: { $0.contains("type") && $0.contains("content") && $0.contains("indent") })
        {
            readTodoist(table)
            return .todoist
        }
        if let table = NamedTable(rows, whoseHeader: { $0.contains("list name") && $0.contains("title") }) {
            readTickTick(table)
            return .ticktick
        }
        // A table with amounts is one of expenses, unless it calls its rows tasks.
        let isOfTasks = { (names: [String]) in
            names.contains(where: Self.titles.prefix(6).contains)
                || (names.contains(where: Self.titles.contains)
                    && Self.amounts.isDisjoint(with: names.flatMap { $0.split(separator: " ").map(String.init) })
                    && names.contains {
                        Self.states.contains($0) || Self.dates.prefix(6).contains($0) || $0 == "priority"
                    })
        }
        guard !start.contains(/(?m)^\s*[-*+] \[[ x]\]/), let table = NamedTable(rows, whoseHeader: isOfTasks) else {
            return nil
        }
        try readPlain(table)
        return .csv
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
                setDate(date.isEmpty ? deadline : date, order: options.dateOrder, of: &todo)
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

    private mutating func readPlain(_ table: NamedTable) throws {
        let title = table.column(Self.titles)
        let state = table.column(Self.states)
        let date = table.column(Self.dates)
        let list = table.column(["list", "checklist", "section", "category", "список"])
        let notes = table.column(["notes", "note", "description", "заметки"])
        let priority = table.column(["priority", "приоритет"])
        let rule = table.column(["repeat", "rrule"])
        let written = table.rows.compactMap { row in WrittenDate(row[date]).map { (row: row, date: $0) } }
        let order = options.dateOrder ?? written.lazy.compactMap(\.date.provenOrder).first
        if order == nil, let doubt = written.first(where: \.date.isAmbiguous) {
            throw Refusal(.ambiguousDates(line: doubt.row.line, text: doubt.row[date]), field: "dateOrder")
        }
        var project = ImportedProject()
        for row in table.rows {
            var todo = ImportedTodo(title: row[title], list: Title(shortening: row[list]))
            todo.key = "\(todo.list?.key ?? "")/\(todo.title.key)/\(row[date])"
            todo.note(row[notes])
            let words = [state, priority].map { row[$0].lowercased() }
            todo.isDone = [
                "x", "yes", "y", "true", "1", "done", "completed", "complete", "✓", "✔", "да", "готово", "выполнено",
                "иә",
            ].contains(words[0])
            if !todo.isDone, let day = WrittenDate(words[0])?.day(in: order ?? .dayFirst) {
                todo.isDone = true
                todo.doneOn = day
            }
            todo.priority =
                (try? Priority(words[1])) ?? [
                    "1": .high, "2": .medium, "3": .low, "высокий": .high, "средний": .medium, "низкий": .low,
                ][words[1]] ?? .unset
            setDate(row[date], order: order, of: &todo)
            setRule(row[rule], of: &todo)
            let isPlainState = todo.isDone || ["no", "n", "false", "0", "нет", "open"].contains(words[0])
            let used = [
                title, date, list, notes, rule, isPlainState ? state : nil, todo.priority == .unset ? nil : priority,
            ]
            for column in row.cells.indices where !used.contains(column) {
                todo.note(row[column], as: Title(shortening: table.header[column])?.text)
            }
            project.todos.append(todo)
        }
        projects = [project]
    }

    /// A written date, or words as quick add reads them.
    private mutating func setDate(_ text: String, order: DateOrder?, of todo: inout ImportedTodo) {
        guard !text.isEmpty else { return }
        // The hour must not be taken for a year.
        let withoutTime = text.replacing(/\s+(at\s+)?[0-9]{1,2}:[0-9]{2}.*/, with: "")
        if let date = WrittenDate(withoutTime) ?? WrittenDate(serial: text), order != nil || !date.isAmbiguous,
            let day = date.day(in: order ?? date.provenOrder ?? .dayFirst)
        {
            guard
                let (_, hours, minutes, half) = text.firstMatch(
                    of: /(?i)([0-9]{1,2}):([0-9]{2})(?::[0-9]{2})?\s*([ap]m)?/)?.output, let hour = Int(hours)
            else { return todo.day = day }
            return (todo.day, todo.time) = (
                day,
                try? TimeOfDay(
                    "\((half.map { hour % 12 + ($0.lowercased() == "pm" ? 12 : 0) } ?? hour).padded(to: 2)):\(minutes)")
            )
        }
        guard WrittenDate(withoutTime)?.isAmbiguous != true else { return keepAsText(text, in: &todo) }
        // A file's "2:30" is on a 24-hour clock, where a person's is in the afternoon.
        let padded = text.prefix(200).replacing(/(^|\s)([1-9]:[0-9]{2})/) { "\($0.1)0\($0.2)" }
        let home = Project(id: .init(), ownerID: account.id, name: .untitled, currency: account.currency)
        let line = QuickAdd(
            "x \(padded.replacing("every!", with: "every"))", home: home, projects: [], account: account,
            today: today, ignoring: [.link, .project, .estimate, .priority, .length])
        guard line.title == "x", !line.isEvening, !line.isSomeday else { return keepAsText(text, in: &todo) }
        todo.day = line.day
        todo.time = line.time
        todo.rule = line.recurrence.map(RepeatRule.init)
    }
}
