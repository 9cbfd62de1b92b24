import Foundation
import HubCore

/// Lists in plain text: Markdown, with the marks of Obsidian's Tasks, and todo.txt.
extension TaskFile {
    /// A bullet or a number, and a box with any one mark in it.
    static var listItem: Regex<(Substring, Substring?)> {
        /(?:[-*+•]|[0-9]{1,9}[.)])\s+(?:\[([^\]])\](?:\s+|$|(?=[^(\[])))?/
    }

    /// Headings become checklists, and the text under a task its notes. False if there is no list.
    mutating func readMarkdown(_ text: String) -> Bool {
        var project = ImportedProject()
        var list: Title?
        var topIndent = 0
        var loose = ""
        let item = Self.listItem
        let headingMark = /#{1,6}\s+/
        let lines = Self.withoutFrontMatter(text).split(maxSplits: Limit.importRows, whereSeparator: \.isNewline)
        let items = lines.map { line in
            let rest = line.drop(while: \.isWhitespace)
            return rest.prefix(12).contains(where: \.isWhitespace) ? rest.prefixMatch(of: item) : nil
        }
        // In a list that has no boxes at all, each bullet is a task. In a table, a row may begin with a minus.
        let hasBoxes = items.contains { $0?.1 != nil }
        let isTable = lines.count { $0.contains { ",;\t".contains($0) } } * 5 >= lines.count * 4
        guard hasBoxes || !isTable || items.prefix(1).contains(where: { $0 != nil }) else { return false }
        for (line, box) in zip(lines, items) {
            let rest = line.drop(while: \.isWhitespace)
            let indent = line[..<rest.startIndex].reduce(0) { $0 + ($1 == "\t" ? 4 : 1) }
            let isUnderTask = !project.todos.isEmpty && project.todos.last?.list == list
            if let box, box.1 != nil || !hasBoxes {
                var todo = task(String(rest[box.range.upperBound...]), marked: box.1, in: list)
                todo.note(loose)
                loose = ""
                if isUnderTask && indent > topIndent + 1 {
                    project.todos[project.todos.count - 1].adopt(todo)
                } else {
                    project.todos.append(todo)
                    topIndent = indent
                }
            } else if rest.first == "#", let mark = rest.prefixMatch(of: headingMark) {
                let heading = Title(shortening: String(rest[mark.range.upperBound...]))
                if project.name == nil && project.todos.isEmpty && list == nil && rest.hasPrefix("# ") {
                    project.name = heading
                } else {
                    list = heading
                }
            } else if isUnderTask {
                project.todos[project.todos.count - 1].note(String(rest))
            } else {
                loose += rest + "\n"
            }
        }
        guard !project.todos.isEmpty else { return false }
        project.todos[project.todos.count - 1].note(loose)
        projects = [project]
        return true
    }

    static func withoutFrontMatter(_ text: String) -> Substring {
        guard text.hasPrefix("---"), let block = text.prefix(5_000).prefixMatch(of: /(?s)---\R\w[^:]*:.*?\R---\R/)
        else { return text[...] }
        return text[block.range.upperBound...]
    }

    /// After its title, Obsidian writes a task's days, repeat and priority, each behind an emoji.
    private mutating func task(_ text: String, marked mark: Substring?, in list: Title?) -> ImportedTodo {
        var title = text
        var days: [Character: Day] = [:]
        var rule = ""
        var priority = Priority.unset
        if !text.allSatisfy(\.isASCII) {
            title = String(text.unicodeScalars.filter { $0 != "\u{FE0F}" })
            let dated = /\s*([📅⏳🛫✅❌➕])\s*([0-9]{4}-[0-9]{2}-[0-9]{2})/
            for found in title.matches(of: dated) { days[found.1.first ?? " "] = try? Day(String(found.2)) }
            title = title.replacing(dated) { (try? Day(String($0.2))) == nil ? String($0.0) : "" }
            if let found = title.firstMatch(of: /\s*🔁\s*(every[a-zA-Z0-9, !]*)/) {
                rule = found.1.trimmingCharacters(in: .whitespaces)
                title.replaceSubrange(found.range, with: " ")
            }
            priority = title.lazy.compactMap { Self.prioritySigns[$0] }.first ?? .unset
            title.removeAll { Self.prioritySigns[$0] != nil }
        }
        let isMarked = !days.isEmpty || !rule.isEmpty || priority != .unset
        var todo = ImportedTodo(title: isMarked ? title : text, list: list)
        todo.isDone = mark?.lowercased() == "x"
        todo.isDropped = mark == "-"
        todo.priority = priority
        todo.doneOn = days["✅"]
        setDate(rule, order: nil, of: &todo)
        todo.day = days["📅"] ?? days["⏳"] ?? days["🛫"] ?? todo.day
        for sign: Character in ["⏳", "🛫"] where days[sign] != todo.day {
            todo.note(days[sign]?.text ?? "", as: String(sign))
        }
        return todo
    }

    private static let prioritySigns: [Character: Priority] = [
        "🔺": .high, "⏫": .high, "🔼": .medium, "🔽": .low, "⏬": .low,
    ]

    /// `x DONE CREATED Title +Project @context due:DAY`, or `(A) CREATED Title`. False unless most lines have such marks.
    mutating func readTodoTxt(_ text: String) -> Bool {
        let lines = text.split(maxSplits: Limit.importRows, whereSeparator: \.isNewline).map {
            $0.split(separator: " ")
        }
        let isProject = { (word: Substring) in word.hasPrefix("+") && word.dropFirst().first?.isLetter == true }
        let isContext = { (word: Substring) in word.hasPrefix("@") && word.dropFirst().first?.isLetter == true }
        let isPriority = { (word: Substring) in
            word.count == 3 && word.hasPrefix("(") && word.hasSuffix(")") && word == word.uppercased()
        }
        let marked = lines.count { words in
            words.first.map { $0 == "x" || isPriority($0) } == true
                || words.contains { isProject($0) || isContext($0) || $0.hasPrefix("due:") }
        }
        guard marked > 0, marked * 2 >= lines.count, !text.prefix(2_000).contains("\t"),
            lines.count(where: { $0.joined().contains { ",;".contains($0) } }) * 2 <= lines.count
        else { return false }
        var project = ImportedProject()
        for var words in lines.map({ $0[...] }) where !words.isEmpty {
            let isDone = words.first == "x"
            if isDone { words.removeFirst() }
            let level = words.first.flatMap { isPriority($0) ? $0.dropFirst().prefix(1) : nil }
            if level != nil { words.removeFirst() }
            let days = words.prefix(2).map { try? Day(String($0)) }.prefix { $0 != nil }
            words.removeFirst(days.count)
            let value = { (key: String) in
                words.first { $0.hasPrefix(key) }.map { String($0.dropFirst(key.count)) } ?? ""
            }
            let isField = { (word: Substring) in ["due:", "t:", "rec:", "pri:"].contains { word.hasPrefix($0) } }
            let lists = words.filter(isProject).map { String($0.dropFirst()) }
            var todo = ImportedTodo(
                title: words.filter { !isProject($0) && !isContext($0) && !isField($0) }.joined(separator: " "),
                list: lists.first.flatMap { Title(shortening: $0) })
            todo.isDone = isDone
            todo.doneOn = isDone ? days.first ?? nil : nil
            let letter = level.map(String.init) ?? value("pri:")
            todo.priority = ["": .unset, "A": .high, "B": .medium][letter] ?? .low
            todo.note(labels: lists.dropFirst() + words.filter(isContext).map { String($0.dropFirst()) })
            todo.note(value("t:"), as: "Start")
            setRepeat(value("rec:"), of: &todo)
            let rule = (todo.rule, todo.repeatsAfterDone)
            setDate(value("due:"), order: nil, of: &todo)
            (todo.rule, todo.repeatsAfterDone) = rule
            project.todos.append(todo)
        }
        projects = [project]
        return true
    }

    /// `2w` counts from the day that it was done, and `+2w` from the day that it was due.
    private mutating func setRepeat(_ text: String, of todo: inout ImportedTodo) {
        guard let (_, plus, count, unit) = text.wholeMatch(of: /(\+?)([1-9][0-9]{0,2})?([dwmy])/)?.output,
            let name = ["d": "days", "w": "weeks", "m": "months", "y": "years"][String(unit)]
        else { return text.isEmpty ? () : keepAsText("rec:\(text)", in: &todo) }
        setDate("every\(plus.isEmpty ? "!" : "") \(count ?? "1") \(name)", order: nil, of: &todo)
    }
}
