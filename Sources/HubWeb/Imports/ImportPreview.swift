import HubBrowser
import HubCore
import HubFormats
import HubFront
import HubHTML
import HubServices
import HubWording

/// What a file would bring. Each answer or correction reads it again.
struct ImportPreview: Component {
    private static let pageSize = 50

    private let reading: FileImport
    private let call: Call
    /// Nil where the address names the project.
    private let projects: [Project]?
    private let staged: Import.ID
    private let limit: Int

    init(_ reading: FileImport, call: Call, projects: [Project]?) throws {
        self.reading = reading
        self.call = call
        self.projects = projects
        staged = try call.id("staged")
        limit = try call.fields.integer("limit", in: 1...Limit.importRows) ?? Self.pageSize
    }

    var body: Markup {
        let questions = reading.questions
        QueryForm(address: call.request.rawPath, style: "stack", sendsOnChange: true) {
            HiddenField(name: "name", value: call.typed("name"))
            strong(.class("breaks-anywhere")) { call.typed("name") }
            if let projects, reading.own == nil {
                AnswerMenu(
                    field: "project", title: L(.importInto), none: L(.ownProjects), chosen: call.typed("project"),
                    choices: projects.map { ($0.id.text, $0.title) })
            }
            for asked in questions { QuestionCard(asked: asked, call: call) }
            if reading.encoding != nil || (reading.layout == nil && !call.typed("encoding").isEmpty) {
                div(.class("card padded")) { EncodingMenu(reading: reading.encoding, chosen: call.typed("encoding")) }
            }
            summary(isAsking: !questions.isEmpty)
            if let layout = reading.layout { TableAnswers(reading: reading, layout: layout, call: call) }
            ImportRows(reading: reading, limit: limit)
            if max(reading.total, reading.skipped.count) > limit && reading.own == nil {
                button(.class("button quiet"), .name("limit"), .value(String(min(limit * 4, Limit.importRows)))) {
                    L(.showMore)
                }
            }
        }
    }

    private func summary(isAsking: Bool) -> Markup {
        div(
            .class("card padded stack"), .behaviour("import"), Attribute(Mark.address, destination),
            Attribute(Mark.key, "summary")
        ) {
            if let expenses = reading.expenses { totals(of: expenses) }
            if reading.file?.format == .icalendar {
                label(.class("check-field")) {
                    input(.type("checkbox"), .name("events"), .value("true"), .checked(reading.options.takesEvents))
                    L(.takeEvents)
                }
            }
            if reading.total == 0 {
                button(.type("button"), .class("button"), Attribute("disabled", when: true)) { L(.nothingToImport) }
            } else {
                let isPlain = reading.expenses?.revisions.isEmpty == true
                button(.type("button"), .class("button"), Attribute("disabled", when: isAsking)) {
                    isPlain ? L(.importCount(count: reading.total)) : L(.importFile)
                }
                progress(Attribute("max", "100"), .ariaLabel(L(.importing)), .hidden())
            }
        }
    }

    @MarkupBuilder private func totals(of expenses: ExpenseImport) -> Markup {
        // A total that rests on an open question would look like a fact.
        if expenses.file.questions.allSatisfy({ $0.field == "dateOrder" }) {
            for total in expenses.totals {
                strong(.class("forecast-total")) { L(total.worded(in: expenses.project.currency)) }
            }
            if expenses.refundCount > 0 { Callout(text: L(.moneyInRows(count: expenses.refundCount))) }
        } else {
            p(.class("hint")) { L(.totalAfterAnswers) }
        }
        if !expenses.revisions.isEmpty { p(.class("hint")) { L(.revisedRows(count: expenses.revisions.count)) } }
        if expenses.knownCount > 0 { p(.class("hint")) { L(.alreadyImported(count: expenses.knownCount)) } }
    }

    /// A project that is still to be made takes the id of its file.
    private var destination: String {
        guard reading.parts.count == 1, let part = reading.parts.first else { return Address.projects }
        let fresh = part.fresh
        let pages = [
            ("budget", reading.expenses?.count ?? 0), ("outline", fresh.texts.count), ("guests", fresh.guests.count),
            ("ideas", fresh.ideas.count), ("checklists", fresh.todos.count), ("notes", fresh.notes.count),
        ]
        return
            "\(Address.projects)/\(part.project?.id.text ?? staged.text)/\(pages.first { $0.1 > 0 }?.0 ?? "checklists")"
    }
}

private struct QuestionCard: Component {
    let asked: AskedQuestion
    let call: Call

    var body: Markup {
        div(.class("card padded stack question"), Attribute(Mark.key, asked.field + (asked.choices.first?.value ?? "")))
        {
            strong(.class("breaks-anywhere")) { L(asked.text) }
            if case .rate(let currency, let home) = asked.question {
                RateAnswer(currency: currency, home: home, call: call)
            } else {
                let titles: [String: Phrase] = [
                    "dateOrder": .dateOrder, "spending": .spendingSign, "decimalMark": .decimalMark,
                ]
                // Choosing nothing keeps the columns that were chosen before.
                AnswerMenu(
                    field: asked.field, title: L(titles[asked.field] ?? .yourAnswer), none: L(.chooseOne),
                    noneValue: asked.field == "columns" ? call.typed("columns") : "", chosen: "",
                    choices: asked.choices.map { ($0.value, L($0.title)) })
            }
        }
    }
}

struct AnswerMenu: Component {
    let field: String
    let title: Text
    let none: Text
    var noneValue = ""
    let chosen: String
    let choices: [(value: String, title: Text)]

    var body: Markup {
        div(Attribute(Mark.key, field + (choices.first?.value ?? ""))) {
            Labelled(title) {
                select(Attribute("name", field)) {
                    Option(value: noneValue, title: none)
                    for (value, title) in choices { Option(value: value, title: title, isSelected: value == chosen) }
                }
            }
        }
    }
}

struct RateAnswer: Component {
    let currency: Currency
    let home: Currency
    let call: Call

    var body: Markup {
        let field = "rates.\(currency.code)"
        div(Attribute(Mark.key, field)) {
            Labelled(L(.oneUnitIn(currency: currency.code, home: home.code))) {
                input(Attribute("name", field), Attribute("inputmode", "decimal"), .value(call.typed(field)))
            }
        }
    }
}
