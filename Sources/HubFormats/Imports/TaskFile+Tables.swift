import Foundation
import HubCore
import HubRules

/// A row of a table, read by the roles of its columns.
private struct Entry {
    let row: CSV.Row
    let layout: TableLayout
    /// What its marks say, the stated ones first.
    let meanings: [Meaning]

    subscript(role: ColumnRole) -> String { row[layout[role]] }

    func all(_ role: ColumnRole) -> [String] { layout.columns(role).map { row[$0.index] }.filter { !$0.isEmpty } }

    /// Each under its heading, unless that only says "Notes".
    var notes: [(text: String, label: String?)] {
        layout.columns(.notes).filter { !row[$0.index].isEmpty }.map { column in
            let isPlain = Headings.claims(of: column.heading, in: layout.kind).first?.role == .notes
            return (row[column.index], isPlain ? nil : Title(shortening: column.heading)?.text)
        }
    }

    var paragraphs: String { notes.map { ($0.label.map { "\($0): " } ?? "") + $0.text }.joined(separator: "\n\n") }
    var tags: [String] { all(.tags).flatMap { $0.split { ",|;".contains($0) } }.map(String.init) }
}

/// Tables of tasks, ideas, guests and habit days.
extension TaskFile {
    mutating func read(_ layout: TableLayout) {
        let dated = [ColumnRole.day, .doneOn].flatMap(layout.columns).flatMap { column in
            layout.table.body.compactMap { row in
                WrittenDate(row[column.index]).map { (row.line, row[column.index], $0) }
            }
        }
        let order = layout.dateOrder(among: dated.map(\.2))
        let entries = entries(of: layout, order: order)
        if !layout.questions.isEmpty { questions = layout.questions }
        if order == nil, layout.questions.isEmpty, let (line, text, _) = dated.first(where: \.2.isAmbiguous) {
            questions.append(.dateOrder(line: line, value: text))
        }
        var project = ImportedProject()
        switch layout.kind {
        case .tasks, .expenses: project.todos = tasks(among: entries, order: order)
        case .ideas: project.ideas = entries.compactMap { idea(from: $0, order: order) }
        case .guests: project.guests = entries.compactMap { guest(from: $0) }
        case .habits:
            project.kind = .habit
            project.todos = habits(among: entries, layout: layout, order: order)
        }
        projects = [project]
        skipped.sort { $0.row.line < $1.row.line }
    }

    /// The rows that are wanted. A status that no word explains is asked about.
    private mutating func entries(of layout: TableLayout, order: DateOrder?) -> [Entry] {
        let isMarked = { (column: ColumnProfile) in
            layout.roles[column.index] == .status
                || (layout.kind == .habits && layout.roles[column.index] == .quantity && column.content == .words)
        }
        let meanings = layout.table.columns.map { column in
            var known = layout.statedMarks(in: column)
            for value in isMarked(column) ? column.values : [] where known[value] == nil && WrittenDate(value) == nil {
                known[value] = Meaning(status: value, in: layout.kind)
                if known[value] == nil, !column.marks.isEmpty, questions.count < 12 {
                    questions += [layout.question(about: value, in: column, choices: layout.kind.meanings)].compactMap {
                        $0
                    }
                }
            }
            return known
        }
        skipped = layout.table.above.map { SkippedRow(row: $0, reason: .aboveHeader) }
        return layout.table.body.compactMap { row in
            let own = meanings.indices.compactMap { meanings[$0][row[$0]] }
            let entry = Entry(row: row, layout: layout, meanings: (options.lineMarks[row.line] ?? []) + own)
            let isTotal = layout.kind == .guests && layout.table.summaryLines.contains(row.line)
            let reason =
                options.pick.reasonToSkip(row, on: day(entry[.day], order: order))
                ?? (entry.meanings.contains(.leaveOut) ? .marked : isTotal ? .total : nil)
            if let reason { skipped.append(SkippedRow(row: row, reason: reason)) }
            return reason == nil ? entry : nil
        }
    }

    private func day(_ text: String, order: DateOrder?) -> Day? {
        (WrittenDate(text) ?? WrittenDate(serial: text)).flatMap { $0.day(in: order ?? $0.provenOrder ?? .dayFirst) }
    }

    private mutating func tasks(among entries: [Entry], order: DateOrder?) -> [ImportedTodo] {
        var latest: [String: String] = [:]
        let rows = entries.map { entry in
            var todo = ImportedTodo(title: entry[.title], list: Title(shortening: entry[.list]))
            todo.key = "\(todo.list?.key ?? "")/\(todo.title.key)/\(entry[.day])"
            for (text, label) in entry.notes { todo.note(text, as: label) }
            todo.note(labels: entry.tags)
            todo.doneOn = day(entry[.doneOn], order: order) ?? WrittenDate(entry[.status])?.day(in: order ?? .dayFirst)
            todo.isDropped = entry.meanings.contains(.dropped)
            todo.isDone = !todo.isDropped && (entry.meanings.contains(.done) || todo.doneOn != nil)
            if !todo.isDone && entry[.status].count > 5 && !todo.isDropped {
                todo.note(entry[.status], as: entry.layout.columns(.status).first?.heading)
            }
            let level = entry[.priority].lowercased()
            todo.priority = (try? Priority(level)) ?? Self.priorities[level] ?? .unset
            if todo.priority == .unset {
                todo.note(entry[.priority], as: entry.layout.columns(.priority).first?.heading)
            }
            setDate(entry[.day], order: order, of: &todo)
            setRule(entry[.rule], of: &todo)
            // A parent is named by its title, so it is the last one above with that title.
            let parent = entry[.parent].isEmpty ? nil : latest[entry[.parent]]
            if parent == nil { todo.note(entry[.parent], as: entry.layout.columns(.parent).first?.heading) }
            latest[entry[.title]] = String(entry.row.line)
            return (id: String(entry.row.line), parent: parent, todo: todo)
        }
        return nested(rows).map(\.todo)
    }

    private static let priorities: [String: Priority] = [
        "1": .high, "2": .medium, "3": .low, "высокий": .high, "средний": .medium, "низкий": .low,
    ]

    private mutating func idea(from entry: Entry, order: DateOrder?) -> ImportedIdea? {
        guard entry[.link].lowercased().hasPrefix("http"), let link = try? WebLink(entry[.link]) else {
            skipped.append(SkippedRow(row: entry.row, reason: .noLink))
            return nil
        }
        var idea = ImportedIdea(link: link)
        idea.title = entry[.title] == entry[.link] ? nil : Title(shortening: entry[.title])
        idea.notes = String(entry.paragraphs.prefix(Limit.textBytes / 4))
        let folders = entry.all(.list).filter { !["Unsorted", "Unread", "Archive"].contains($0) }
        idea.tags = (entry.tags + folders).prefix(50).compactMap { Title(shortening: $0) }
        let zone = account.timeZone.zone
        let moment = entry[.day].contains("T") ? Moment(stamp: entry[.day], in: zone) : nil
        idea.addedAt =
            Date(unixTime: entry[.day])
            ?? (moment?.day ?? day(entry[.day], order: order))?.instant(
                at: moment?.time ?? TimeOfDay(hour: 12), in: zone)
        return idea
    }

    private mutating func guest(from entry: Entry) -> ImportedGuest? {
        guard let name = Title(shortening: entry.all(.title).joined(separator: " ")) else {
            skipped.append(SkippedRow(row: entry.row, reason: .noName))
            return nil
        }
        var row = ImportedGuest(name: name)
        row.guest.household = Title(shortening: entry[.household])
        row.guest.meal = Title(shortening: entry[.meal])
        row.guest.table = Title(shortening: entry[.table])
        row.guest.phone = try? PhoneNumber(entry[.phone])
        row.guest.email = try? EmailAddress(entry[.email])
        row.guest.reply = entry.meanings.lazy.compactMap { try? Guest.Reply($0.rawValue) }.first ?? .waiting
        let count = Double(entry[.quantity]).flatMap { Int(exactly: $0) }.flatMap { (1...99).contains($0) ? $0 : nil }
        row.guest.count = count ?? 1
        let unread = [
            (ColumnRole.quantity, count == nil), (.phone, row.guest.phone == nil), (.email, row.guest.email == nil),
        ]
        .filter { $1 && !entry[$0].isEmpty }.map { entry[$0.0] }
        remarks += unread.map { ImportRemark("\(name.text): \($0)", .value) }
        row.guest.notes = String(
            (unread + [entry.paragraphs]).filter { !$0.isEmpty }.joined(separator: "\n\n").prefix(Limit.textBytes / 4))
        return row
    }

    /// A row for each habit and day, or else a row for each day with a column for each habit.
    private mutating func habits(among entries: [Entry], layout: TableLayout, order: DateOrder?) -> [ImportedTodo] {
        var habits: [String: ImportedTodo] = [:]
        var names: [String] = []
        let columns = layout.columns(.quantity)
        for entry in entries {
            guard let day = day(entry[.day], order: order) else {
                skipped.append(SkippedRow(row: entry.row, reason: .badDate(entry[.day])))
                continue
            }
            for column in columns.isEmpty ? [nil] : columns.map(Optional.some) {
                let name = [entry[.title], layout[.title] == nil || columns.count > 1 ? column?.heading ?? "" : ""]
                    .filter { !$0.isEmpty }.joined(separator: " · ")
                let key = SearchWord.indexText(name).isEmpty ? name : SearchWord.indexText(name)
                var todo = habits.removeValue(forKey: key) ?? ImportedTodo(title: name)
                if todo.day == nil {
                    names.append(key)
                    todo.note(entry[.details])
                }
                todo.day = min(day, todo.day ?? day)
                let value = column.map { entry.row[$0.index] } ?? "1"
                let stated = column.flatMap { layout.stated(value, in: $0) }
                if stated == nil, let amount = try? HabitAmount(value.replacing(",", with: ".")) {
                    if amount.portion > .zero { todo.history.amounts[day] = amount.portion }
                } else if stated ?? Meaning(status: value, in: .habits) == .done {
                    todo.history.marks[day] = .done
                } else if !value.isEmpty && stated ?? Meaning(status: value, in: .habits) == nil {
                    skipped.append(SkippedRow(row: entry.row, reason: .badAmount(value, Refusal(.notAQuantity))))
                }
                if !entry.paragraphs.isEmpty { todo.dayNotes[day] = entry.paragraphs }
                habits[key] = todo
            }
        }
        return names.compactMap { habits[$0] }.map { asDailyHabit($0) }
    }

    /// The file gives no target, so the smallest day's amount is one that each of its days has reached.
    private mutating func asDailyHabit(_ todo: ImportedTodo) -> ImportedTodo {
        var todo = todo
        todo.habit = Habit()
        todo.rule = RepeatRule(Recurrence(.daily))
        if todo.history.amounts.values.allSatisfy({ $0 == Portion(count: 1) }) {
            for day in todo.history.amounts.keys { todo.history.marks[day] = .done }
            todo.history.amounts = [:]
        } else {
            todo.habit?.targetAmount = todo.history.amounts.values.min().map(HabitAmount.init)
            remarks.append(ImportRemark(todo.title.text, .target))
        }
        return todo
    }
}

extension Date {
    /// Some programs count in thousandths or millionths of a second.
    init?(unixTime text: String) {
        guard text.count >= 9, text.allSatisfy(\.isNumber), let seconds = Int(text.prefix(10)), seconds > 0 else {
            return nil
        }
        self.init(timeIntervalSince1970: Double(seconds))
    }
}
