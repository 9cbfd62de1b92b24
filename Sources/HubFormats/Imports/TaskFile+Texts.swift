import Foundation
import HubCore

extension TaskFile {
    mutating func readCalendar(_ calendar: ICalendar) {
        let zone = account.timeZone.zone
        let byUID = Dictionary(grouping: calendar.children.filter { $0["RECURRENCE-ID"] != nil }) { $0["UID"]?.text }
        remarks += calendar.children.filter { ["VEVENT", "VJOURNAL"].contains($0.name) }.map {
            ImportRemark($0["SUMMARY"]?.text ?? $0.name, .notATask)
        }
        let rows = calendar.children.filter { $0.name == "VTODO" && $0["RECURRENCE-ID"] == nil }.map { task in
            let fields = TaskFields(task, in: zone)
            var todo = ImportedTodo(title: fields.title)
            todo.key = task["UID"]?.text ?? ""
            todo.priority = fields.priority
            todo.isDone = fields.isDone && !fields.isCancelled
            todo.isDropped = fields.isCancelled
            todo.day = fields.due?.day
            todo.time = fields.due?.time
            todo.doneOn = task["COMPLETED"]?.moment(in: zone)?.day
            todo.reminder = fields.alarm.map {
                Reminder(
                    minutesBefore: min(
                        Reminder.leads.upperBound,
                        max(0, (todo.time == nil ? account.notices.allDayTime.minutes : 0) - $0)))
            }
            todo.note(fields.notes)
            todo.note(
                labels: task.lines.filter { $0.name == "CATEGORIES" }.flatMap {
                    $0.text.split(separator: ",").map(String.init)
                })
            for line in task.lines where ["COMMENT", "LOCATION", "URL", "CONTACT"].contains(line.name) {
                todo.note(line.text, as: line.name.capitalized)
            }
            if fields.due == nil, let due = task["DUE"] { keepAsText(due.value, in: &todo) }
            if let start = task["DTSTART"]?.moment(in: zone), start.day != todo.day {
                todo.note(start.day.text, as: "Start")
            }
            setRule(fields.rule, of: &todo)
            todo.history.marks = task.marks(with: byUID[todo.key] ?? [], in: zone)
            return (id: todo.key, parent: fields.parentUID, todo: todo)
        }
        projects = [ImportedProject(name: calendar["X-WR-CALNAME"].flatMap { Title(shortening: $0.text) })]
        projects[0].todos = nested(rows).map(\.todo)
    }

    /// A link's folder becomes a tag. The tags of this format stay unclosed, so the folders are followed by `<DL>` alone.
    mutating func readBookmarks(_ html: [UInt8]) {
        var ideas: [ImportedIdea] = []
        var skipped: [ImportRemark] = []
        var folders: [Title?] = []
        var heading: Title?
        var text = ""
        var isOfLink = false
        var inside = ""
        let close = {
            if inside == "h3" { heading = Title(shortening: text) }
            if inside == "a" && isOfLink { ideas[ideas.count - 1].title = Title(shortening: text) }
            if inside == "dd" && isOfLink {
                ideas[ideas.count - 1].notes = text.trimmingCharacters(in: .whitespacesAndNewlines)
            }
            inside = ""
            text = ""
        }
        HTMLScanner.scan(utf8: html) { event in
            switch event {
            case .text(let piece): text += piece
            case .start("br", _): text += "\n"
            case .start("a", let attributes) where inside != "dd":
                close()
                let address = attributes["href"] ?? ""
                guard address.lowercased().hasPrefix("http"), let link = try? WebLink(address) else {
                    isOfLink = false
                    return skipped.append(ImportRemark(address, .notALink))
                }
                var idea = ImportedIdea(link: link)
                idea.tags =
                    (attributes["tags"] ?? "").split(separator: ",").prefix(50).compactMap {
                        Title(shortening: String($0))
                    } + [folders.last ?? nil].compactMap { $0 }
                // Some programs count in thousandths or millionths of a second.
                idea.addedAt = attributes["add_date"].flatMap { Int($0.prefix(10)) }.flatMap {
                    $0 > 0 ? Date(timeIntervalSince1970: Double($0)) : nil
                }
                ideas.append(idea)
                inside = "a"
                isOfLink = true
            case .start(let name, _) where ["h3", "dd", "dt", "dl"].contains(name):
                close()
                if name == "dl" {
                    folders = folders.suffix(Limit.nestingDepth) + [heading]
                    heading = nil
                }
                inside = name
                isOfLink = isOfLink && name == "dd"
            case .end(let name) where name == inside || name == "dl":
                close()
                if name == "dl" { _ = folders.popLast() }
            default: break
            }
        }
        close()
        projects = [ImportedProject()]
        remarks = skipped
        projects[0].ideas = ideas
    }

    /// Headings become checklists, and the text under a task its notes. False if there is no box to tick.
    mutating func readMarkdown(_ text: String) -> Bool {
        var project = ImportedProject()
        var list: Title?
        var topIndent = 0
        var loose = ""
        // In a list that has no boxes at all, each bullet is a task.
        let hasBoxes = ["[ ]", "[x]", "[X]"].contains { text.contains($0) }
        let item = /(?:[-*+•]|[0-9]{1,9}[.)])\s+(?:\[([ xX])\]\s*)?/
        let headingMark = /#{1,6}\s+/
        for line in text.split(maxSplits: Limit.importRows, whereSeparator: \.isNewline) {
            let rest = line.drop(while: \.isWhitespace)
            let indent = line[..<rest.startIndex].reduce(0) { $0 + ($1 == "\t" ? 4 : 1) }
            let isUnderTask = !project.todos.isEmpty && project.todos.last?.list == list
            if let box = rest.prefixMatch(of: item), box.1 != nil || !hasBoxes {
                var todo = ImportedTodo(title: String(rest[box.range.upperBound...]), list: list)
                todo.isDone = box.1?.lowercased() == "x"
                todo.note(loose)
                loose = ""
                if isUnderTask && indent > topIndent + 1 {
                    project.todos[project.todos.count - 1].adopt(todo)
                } else {
                    project.todos.append(todo)
                    topIndent = indent
                }
            } else if let mark = rest.prefixMatch(of: headingMark) {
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
}
