import Foundation
import HubCore
import HubRules

extension TaskFile {
    mutating func readLoop(_ archive: ZipArchive) throws -> Bool {
        let rows = { (name: String) in
            try CSV(utf8: DecodedText(archive.contents(of: name, mostBytes: Limit.bodyBytes)).utf8).rows
        }
        guard let index = archive.names.first(where: { $0.split(separator: "/").last == "Habits.csv" }),
            let table = NamedTable(try rows(index), whoseHeader: { $0.contains("position") && $0.contains("name") })
        else { return false }
        var project = ImportedProject()
        project.kind = .habit
        for row in table.rows.prefix(Limit.itemCount) {
            var todo = ImportedTodo(title: table[row, "name"])
            for name in ["question", "description"] { todo.note(table[row, name]) }
            // Folders' names lose their letters outside ASCII, so they are matched by number.
            let file = archive.names.first {
                $0.hasSuffix("/Checkmarks.csv")
                    && $0.split(separator: "/").dropLast().last?.prefix(while: \.isNumber)
                        == table[row, "position"][...]
            }
            let isCounted = table[row, "type"] == "NUMERICAL"
            readHistory(try file.map(rows) ?? [], isCounted: isCounted, into: &todo)
            let days = Array(todo.history.marks.keys) + todo.history.amounts.keys
            todo.day = days.min() ?? today
            let number = { (text: String) in max(1, min(1_000, Int(text) ?? 1)) }
            let times = number(table[row, "frequencynumerator", "numrepetitions"])
            let span = number(table[row, "frequencydenominator", "interval"])
            let quota = max(1, min(7, (times * 14 + span) / (span * 2)))
            var habit = Habit()
            var rule = Recurrence(.daily)
            if isCounted {
                habit.isAtMost = table[row, "target type"] == "AT_MOST"
                habit.unit = Title(shortening: table[row, "unit"])
                let target = try? HabitAmount(table[row, "target value"])
                habit.targetAmount = target.flatMap {
                    $0.portion > .zero || (habit.isAtMost && $0.portion == .zero) ? $0 : nil
                }
            }
            if isCounted && span == 7 {
                habit.targetPeriod = .week
            } else if times == 1, span > 1, span != 7, days.allSatisfy({ ($0 - (todo.day ?? today)) % span == 0 }) {
                rule.interval = span
            } else {
                habit.weeklyQuota = quota < 7 ? quota : nil
                if times * 7 != quota * span { remarks.append(ImportRemark(todo.title.text, .frequency)) }
            }
            todo.habit = habit
            if table[row, "archived"] == "true" { rule.end = .until(days.max() ?? today) }
            todo.rule = RepeatRule(rule)
            project.todos.append(todo)
        }
        projects = [project]
        return true
    }

    /// A day that Loop filled in from the frequency was not done.
    private func readHistory(_ rows: [CSV.Row], isCounted: Bool, into todo: inout ImportedTodo) {
        for row in rows {
            guard let day = try? Day(row[0]) else { continue }
            if ["SKIP", "3"].contains(row[1]) {
                todo.history.marks[day] = .skipped
            } else if isCounted, let thousandths = Int(row[1].prefix(9)), thousandths > 3 {
                todo.history.amounts[day] = min(.most, Portion(units: Int64(thousandths) * 10))
            } else if ["YES_MANUAL", "2"].contains(row[1]) {
                todo.history.marks[day] = .done
            }
            if !row[2].isBlank { todo.dayNotes[day] = row[2] }
        }
    }
}
