import HubRules

extension GuestList.Reply {
    package var phrase: Phrase {
        switch self {
        case .yes: .replyYes
        case .maybe: .replyMaybe
        case .waiting: .replyWaiting
        case .no: .replyNo
        }
    }
}

extension GuestList.Grouping {
    package var phrase: Phrase {
        switch self {
        case .households: .households
        case .meals: .meals
        case .tables: .tables
        }
    }

    /// For those who are in no group.
    package var restPhrase: Phrase {
        switch self {
        case .households: .guests
        case .meals: .noMealYet
        case .tables: .notSeated
        }
    }
}
