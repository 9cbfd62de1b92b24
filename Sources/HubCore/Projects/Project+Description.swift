import HubRules

extension Project: Described {
    public static let recordDescription = RecordDescription<Project>(
        "projects", id: \.id, stamps: \.stamps,
        blank: Project(id: .init(), ownerID: .init(), name: .untitled, currency: .usDollar)
    ) {
        Field("ownerID", \.ownerID).hidden()
        Field("name", \.name).required().searched(as: .title)
        Field.derived("name_key") { $0.name.key }
        Field("isInbox", \.isInbox).readOnly()
        Field("kind", \.kind)
        Field.text("description", \.description).searched(as: .body)
        Field("color", \.color).ignoringBlank()
        Field("emoji", \.emoji)
        Field.picture("hasCover", \.cover, column: "cover")
        Field("startDay", \.startDay)
        Field("targetDay", \.targetDay)
        Field("bufferDays", \.bufferDays, in: Outlook.bufferDays).whenBlank(0).noting(
            "The work is to be finished so many days before the target.")
        Field("hoursPerWeek", \.hoursPerWeek)
        Field("status", \.status)
        Field("currency", \.homeCurrency).ruled()
        Field.stored(in: Column("rates", mendingText: { $0 })) { project, row in
            try project.rates.add(stored: row["rates"])
        } store: { project in
            [project.rates.stored.storedValue]
        }
        Field("timeZone", \.timeZone).noting("Null for its owner's.")
        Field.money("budget", \.budget, currencyColumn: "budget_currency")
        Field("wordGoal", \.writingGoal.words, in: WritingGoal.wordCounts)
        Field("goalDay", \.writingGoal.deadline)
        Field("goalWeekdaysOnly", \.writingGoal.isWeekdaysOnly, column: "is_goal_weekdays_only")
        Field.beside("pinned", Bool.self).personal()
        Field.beside("hiddenFromCalendar", Bool.self).personal()
    }

    /// Setting it forgets the rates.
    var homeCurrency: Currency {
        get { currency }
        set { rates = Rates(home: newValue) }
    }
}

extension Rates {
    /// "GBP EUR=0.86 USD=0.79". The home currency is there so that Undo cannot pair rates with another.
    fileprivate var stored: String? {
        let pairs = byCurrency.map { "\($0.key.code)=\($0.value.text)" }.sorted()
        return pairs.isEmpty ? nil : ([home.code] + pairs).joined(separator: " ")
    }

    fileprivate mutating func add(stored: String?) throws {
        for pair in stored?.split(separator: " ").dropFirst() ?? [] {
            guard let currency = try? Currency(String(pair.prefix(3))),
                let rate = Rate(storedValue: .text(String(pair.dropFirst(4))))
            else { throw StoredRow.Unreadable(column: "rates") }
            self[currency] = rate
        }
    }
}
