import HubHTML
import HubPhrases
import HubRules

/// The rules as a browser's scripts use them. A request is rows, of which the first cell names what is wanted.
/// scripts/rules/rules.js is the other side.
package struct Engine {
    private(set) var language = LanguageCode.en
    /// The address of the icons.
    private var sprite = ""
    /// The ledgers as the server sent them.
    private var books = Books()
    private var foresight: Foresight?

    package init() {}

    package mutating func answer(_ request: [UInt8]) -> [UInt8] {
        let rows = Row.all(in: request)
        guard var head = rows.first else { return [] }
        return Row.bytes(of: answer(head.text(), &head, rows))
    }

    private mutating func answer(_ command: String, _ head: inout Row, _ rows: [Row]) -> [[String?]] {
        switch command {
        case "start":
            language = LanguageCode(rawValue: head.text()) ?? .en
            sprite = head.text()
        // These two are the server's own answers, passed on as they are.
        case "account": books = Books(rows)
        case "project": for ledger in Ledger.all(in: rows) { books.keep(ledger) }
        case "replay": return replay(rows.dropFirst(), over: Books.Page(&head))
        case "slots": return foresight?.slots(of: head.text(), on: head.day()).map { cells(of: $0) } ?? []
        case "understood": return foresight?.understoodSlots(of: head.text()).map { cells(of: $0) } ?? []
        case "figure": return [figure(&head)]
        case "chips": return [[SentForm(&head, decimalMark: language.decimalMark).map { chips(for: $0) }]]
        case "followers": return [[SentForm(&head, decimalMark: language.decimalMark).flatMap { followers(of: $0) }]]
        case "underpaid": return [[SentForm(&head, decimalMark: language.decimalMark).flatMap { doubt(about: $0) }]]
        case "blockers":
            return current.ledger(of: head.text())?.todos.map { [$0.id, $0.title, String($0.isOpenOneOff)] } ?? []
        case "payers": return current.ledger(of: head.text())?.kitty.payers.map { [$0.id, $0.name] } ?? []
        case "expected":
            return [[current.ledger(of: head.text()).flatMap { $0.isWhole ? String($0.guestList.expected) : nil }]]
        case "total": return [[total(quantity: head.text(), price: head.text(), currency: head.currency())]]
        case "when": return [[head.day().map { whenChoices(on: $0, firstWeekday: head.number() ?? 0) }]]
        case "tags": return current.tagNames.map { [$0] }
        case "length": return [[head.number().map { Phrase.length(minutes: $0).text(in: language) }]]
        case "before": return [[head.number().map { Phrase.offset($0).text(in: language) }]]
        case "day": return [[head.day().map { Phrase.day($0, seenOn: head.day() ?? $0).text(in: language) }]]
        case "date": return [[head.day().map { WrittenDay($0, seenOn: head.day() ?? $0).text(in: language) }]]
        // The browser has taken the letters apart already.
        case "words": return [[WordFolding { String($0) }.indexText(head.text())]]
        case "measure", "script", "find": return answer(aboutText: command, &head)
        case "written": return [[Phrase.wordsToday(head.number() ?? 0, target: head.number()).text(in: language)]]
        default: break
        }
        return []
    }

    /// Answers with the records whose rows have changed, and the projects whose ledgers it lacks.
    private mutating func replay(_ rows: ArraySlice<Row>, over page: Books.Page) -> [[String?]] {
        let forms = rows.compactMap { row in
            var row = row
            return SentForm(&row, decimalMark: language.decimalMark)
        }
        var replayed = books
        replayed.replay(forms, over: page)
        foresight = Foresight(replayed, today: page.today, icons: Icons(sprite: sprite))
        let lacking = replayed.affected.filter { replayed.ledgers[$0]?.isWhole == false }
        return [replayed.touched, lacking].map { [$0.sorted().joined(separator: ",")] }
    }

    private func figure(_ request: inout Row) -> [String?] {
        guard let foresight, let name = FigureName(rawValue: request.text()) else { return ["stale"] }
        return switch foresight.figure(name, of: request.text(), on: request.day(), value: request.text()) {
        case .same: ["same"]
        case .stale: ["stale"]
        case .fresh(let markup): ["fresh", html(markup)]
        }
    }

    private func cells(of slot: Slot) -> [String?] {
        let text = slot.text?.text(in: language.rawValue)
        return [slot.name.description, slot.value?.text(in: language.rawValue) ?? text, text, slot.style?.description]
    }

    private func chips(for form: SentForm) -> String {
        let books = current
        let typed = form.title
        let lines = typed.split { $0.isNewline }.filter { !$0.isBlank }
        guard lines.count < 2 else {
            return html(LinesOffer(count: lines.count, isTaken: !form.keepsLinesTogether).body)
        }
        let (line, projectID) = books.quickLine(form)
        let chips = Chips(
            line: line, ignored: form.ignoredParts, project: books.name(ofProject: projectID), today: form.day,
            icon: Symbol(address: sprite + "#close"))
        return html(Suggestions(typed: typed, books: books).body) + html(chips.body)
    }

    /// With the waiting changes replayed.
    private var current: Books { foresight?.books ?? books }

    private func followers(of form: SentForm) -> String? {
        current.followers(of: form).map { html(FollowersPreview(todos: $0.todos, days: $0.days, today: form.day).body) }
    }

    private func doubt(about expense: SentForm) -> String? {
        current.estimate(wellAbove: expense).map { Phrase.wellUnder(amount: $0).text(in: language) }
    }

    private func whenChoices(on today: CivilDay, firstWeekday: Int) -> String {
        html(WhenChoices(today: today, firstWeekday: firstWeekday, sprite: sprite).body)
    }

    /// Quantity × price, as a field holds it. Nil while either cannot be read, or the price names another currency.
    private func total(quantity: String, price: String, currency: CurrencyUnit) -> String? {
        let notation = Notation.typed(decimalMark: language.decimalMark)
        guard let count = quantity.isBlank ? .one : try? Measure.quantity.read(quantity, in: notation),
            let each = try? WrittenAmount(price, notation: notation).amount(in: currency)
        else { return nil }
        return (try? each.times(count))?.text(decimalMark: language.decimalMark)
    }

    private func html(_ markup: Markup) -> String {
        String(decoding: markup.render(language: language.rawValue), as: UTF8.self)
    }
}

extension Books {
    func name(ofProject id: String) -> Phrase { id == settings.inboxID ? .inbox : Phrase(ledgers[id]?.name ?? "") }
}
