import HubBrowser
import HubCore
import HubFormats
import HubFront
import HubHTML
import HubServices
import HubWording

/// What a table was taken for, and where each part of that is changed. What is being asked stands above, and not here.
struct TableAnswers: Component {
    let reading: FileImport
    let layout: TableLayout
    let call: Call

    var body: Markup {
        let asked = reading.questions
        let used = layout.table.columns.filter { ![.ignored, .unknown].contains(layout.roles[$0.index]) }
        div(.class("card padded stack"), Attribute(Mark.key, "columns")) {
            if let source = layout.source { p(.class("hint")) { L(.knownLayout(name: source)) } }
            if reading.options.earlier != nil { p(.class("hint")) { L(.answersRemembered) } }
            ul(.class("column-roles")) {
                for column in used.prefix(24) {
                    li {
                        span(.class("meta")) { L(column.name) }
                        span { L(role(of: column)) }
                    }
                }
            }
        }
        div(Attribute(Mark.key, "folds")) {
            fold(.columnsAndFormat, key: "format") { format(besides: asked.map(\.field)) }
            fold(.valueMeanings, key: "values") { meanings(besides: asked.flatMap { $0.choices.map(\.value) }) }
            fold(.pickRows, key: "pick") { pick }
        }
    }

    private func role(of column: ColumnProfile) -> any Worded { layout.roles[column.index].worded(in: layout.kind) }

    private func fold(_ title: Phrase, key: String, @MarkupBuilder content: () -> Markup) -> Markup {
        let content = content()
        return details(.class("fold"), Attribute(Mark.key, key)) {
            summary { L(title) }
            div(.class("card fields padded")) { content }
        }
    }

    private func menu(
        _ field: String, _ title: Phrase, found: (any Worded)? = nil, _ choices: [(value: String, title: any Worded)]
    )
        -> AnswerMenu
    {
        AnswerMenu(
            field: field, title: L(title), none: L(found ?? Phrase.automatic), chosen: call.typed(field),
            choices: choices.map { ($0.value, L($0.title)) })
    }

    @MarkupBuilder private func format(besides asked: [String]) -> Markup {
        let sheets = layout.table.sheets
        if sheets.count > 1 && !asked.contains("sheet") {
            menu("sheet", .sheet, found: Phrase.chooseOne, sheets.map { ($0, $0) })
        }
        if !asked.contains("kind") {
            menu("kind", .tableKind, found: layout.kind.phrase, TableKind.allCases.map { ($0.rawValue, $0.phrase) })
        }
        if !asked.contains("columns") { HiddenField(name: "columns", value: call.typed("columns")) }
        let changes = given("column")
        for column in layout.table.columns.prefix(60) {
            let prefix = "\(column.index + 1)="
            AnswerMenu(
                field: "column", title: L(column.worded), none: L(role(of: column)),
                chosen: changes.first { $0.hasPrefix(prefix) } ?? "",
                choices: layout.kind.roles.map { (prefix + $0.rawValue, L($0.worded(in: layout.kind))) })
        }
        if !asked.contains("dateOrder") { menu("dateOrder", .dateOrder, AskedQuestion.dateOrders) }
        if let home = reading.expenses?.project.currency {
            if !asked.contains("spending") { menu("spending", .spendingSign, AskedQuestion.signs) }
            if !asked.contains("decimalMark") { menu("decimalMark", .decimalMark, AskedQuestion.decimalMarks) }
            AnswerMenu(
                field: "currency", title: L(.currency), none: L(.automatic), chosen: call.typed("currency"),
                choices: Currency.all.map { ($0.code, L($0)) })
            for currency in Currency.all
            where !call.typed("rates.\(currency.code)").isEmpty && !asked.contains("rates.\(currency.code)") {
                RateAnswer(currency: currency, home: home, call: call)
            }
        }
        if reading.encoding == nil && layout.table.format != .xlsx { EncodingMenu(chosen: call.typed("encoding")) }
    }

    /// A menu for each value of a column that has few, and for each other answer that was given.
    @MarkupBuilder private func meanings(besides offered: [String]) -> Markup {
        let answers = given("marks")
        let subject = { (mark: String) in String(mark[..<(mark.lastIndex(of: "=") ?? mark.endIndex)]) }
        let values = layout.table.columns.filter { $0.marks.count > 1 || layout.roles[$0.index] == .status }
            .flatMap { column in column.marks.map { (column: column, value: $0, subject: "\(column.index + 1):\($0)") }
            }
            .filter { !offered.map(subject).contains($0.subject) && $0.value.count <= 60 }.prefix(80)
        p(.class("hint")) { L(.valueMeaningsHint) }
        for (column, value, name) in values {
            let earlier = reading.options.meaning(of: value, in: column.index)
            let chosen = answers.last { subject($0) == name }
            AnswerMenu(
                field: "marks", title: L(Dotted(column.name, value)),
                none: L((chosen == nil ? earlier?.phrase : nil) ?? .automatic),
                chosen: chosen ?? "", choices: layout.kind.meanings.map { ("\(name)=\($0.rawValue)", L($0.phrase)) })
        }
        for answer in answers where !values.contains(where: { $0.subject == subject(answer) }) {
            let name = subject(answer).drop { $0 != ":" }.dropFirst()
            let title: any Worded = answer.hasPrefix("line:") ? Phrase.lineNumber(line: Int(name) ?? 0) : String(name)
            let meaning = Meaning(rawValue: String(answer.dropFirst(subject(answer).count + 1))) ?? .counts
            AnswerMenu(
                field: "marks", title: L(title), none: L(.askAgain), chosen: answer,
                choices: [(answer, L(meaning.phrase))])
        }
    }

    @MarkupBuilder private var pick: Markup {
        Labelled(L(.onlyRowsWith), hint: L(.onlyRowsWithHint)) {
            input(.type("search"), .name("only"), .value(call.typed("only")))
        }
        div(.class("pair")) {
            DayField(name: "from", title: L(.fromDay), value: try? Day(call.typed("from")))
            DayField(name: "to", title: L(.toDay), value: try? Day(call.typed("to")))
        }
        if reading.expenses != nil {
            label(.class("check-field")) {
                input(.type("checkbox"), .name("pick"), .value("true"), .checked(!call.typed("pick").isEmpty))
                L(.pickOneByOne)
            }
        }
    }

    private func given(_ field: String) -> [String] {
        ((try? call.fields.list(field) { $0.string ?? "" }) ?? []).filter { !$0.isEmpty }
    }
}
