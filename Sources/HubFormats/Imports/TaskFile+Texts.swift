import Foundation
import HubCore

extension TaskFile {
    mutating func readCalendar(_ calendar: ICalendar) {
        let zone = account.timeZone.zone
        let byUID = Dictionary(grouping: calendar.children.filter { $0["RECURRENCE-ID"] != nil }) { $0["UID"]?.text }
        let wanted = options.takesEvents ? ["VTODO", "VEVENT"] : ["VTODO"]
        remarks += calendar.children.filter { ["VEVENT", "VJOURNAL"].contains($0.name) && !wanted.contains($0.name) }
            .map {
                ImportRemark($0["SUMMARY"]?.text ?? $0.name, .notATask)
            }
        let rows = calendar.children.filter { wanted.contains($0.name) && $0["RECURRENCE-ID"] == nil }.map { task in
            var fields = TaskFields(task, in: zone)
            if task.name == "VEVENT" {
                fields.due = task["DTSTART"]?.moment(in: zone)
                // An event that is over would otherwise be overdue.
                fields.isDone = fields.rule == nil && fields.due.map { $0.day < today } == true
            }
            var todo = ImportedTodo(title: fields.title)
            todo.key = task["UID"]?.text ?? ""
            todo.priority = fields.priority
            todo.isDone = fields.isDone && !fields.isCancelled
            todo.isDropped = fields.isCancelled
            todo.day = fields.due?.day
            todo.time = fields.due?.time
            todo.doneOn = task["COMPLETED"]?.moment(in: zone)?.day ?? (task.name == "VEVENT" ? todo.day : nil)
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
                idea.addedAt = (attributes["add_date"] ?? attributes["time_added"]).flatMap(Date.init(unixTime:))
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
}
