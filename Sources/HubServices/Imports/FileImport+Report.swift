import HubCore
import HubFormats
import HubWording

extension FileImport {
    /// As the API and the command line give it. `added` is what `apply` answered, or would.
    package func json(added: Int) -> JSON {
        let number = JSON.init(integerLiteral:)
        let english = { (worded: any Worded) in JSON.string(worded.text(in: .english)) }
        let projects = parts.map { part -> JSON in
            [
                "name": .string(part.name.text), "todos": number(part.fresh.todos.count),
                "ideas": number(part.fresh.ideas.count), "texts": number(part.fresh.texts.count),
                "notes": number(part.fresh.notes.count), "guests": number(part.fresh.guests.count),
                "expenses": number(expenses?.fresh.count ?? 0),
                "alreadyImported": number(expenses?.knownCount ?? part.knownCount),
            ]
        }
        let questions = questions.map { asked -> JSON in
            let choices = asked.choices.map { ["value": .string($0.value), "title": english($0.title)] as JSON }
            return ["field": .string(asked.field), "message": english(asked.text), "choices": .array(choices)]
        }
        let totals = (expenses?.totals ?? []).map {
            ["amount": .string($0.text), "currency": .string($0.currency.code)] as JSON
        }
        let project = expenses?.project ?? (parts.count == 1 ? parts[0].project : nil)
        return [
            "format": .string(format), "imported": number(added), "projects": .array(projects),
            "projectID": project.map { .string($0.id.text) } ?? .null,
            "added": number(expenses?.fresh.count ?? added), "updated": number(expenses?.revisions.count ?? 0),
            "known": number(expenses?.knownCount ?? parts.map(\.knownCount).reduce(0, +)), "totals": .array(totals),
            "kind": layout.map { .string($0.kind.rawValue) } ?? .null,
            "columns": .array(layout?.roles.map { .string($0.rawValue) } ?? []), "encoding": encoding?.json ?? .null,
            "remarks": .array(remarks.map { ["subject": english($0.subject), "reason": english($0.reason)] }),
            "skipped": .array(skipped.map { ["line": number($0.row.line), "reason": english($0.reason)] }),
            "questions": .array(questions),
        ]
    }

    /// The refusal that a table of tasks has always had for dates that can be read two ways.
    package var doubtfulDate: Refusal? {
        guard case .dateOrder(let line, let value) = file?.questions.first else { return nil }
        return Refusal(.ambiguousDates(line: line, text: value), field: "dateOrder")
    }
}
