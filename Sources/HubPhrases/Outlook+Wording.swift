import HubRules

extension Outlook.Verdict {
    package var phrase: Phrase {
        switch self {
        case .onTrack: .onTrack
        case .tight: .tight
        case .behind: .behind
        case .unknown: .noTargetYet
        }
    }

    /// "Behind: 10 hours short".
    package func phrase(because reason: Outlook.Reason?) -> Phrase {
        reason.map { .verdictAndReason(verdict: phrase, reason: $0.phrase) } ?? phrase
    }
}

extension Outlook.Reason {
    package var phrase: Phrase {
        switch self {
        case .minutesShort(let minutes):
            minutes % 60 == 0 ? .hoursShort(count: minutes / 60) : .timeShort(time: Phrase.length(minutes: minutes))
        case .overBudget(let amount): .overBudgetBy(amount: amount)
        case .late(let title, let others):
            others == 0 ? .oneIsLate(title: title) : .severalAreLate(title: title, number: others)
        case .wordsShort(let count): .wordsShort(count: count, figure: Figure(count))
        case .littleTime(let minutes): .timeToSpare(time: Phrase.length(minutes: minutes))
        case .littleMoney(let free): .moneyToSpare(amount: free)
        }
    }
}

extension WayOut.Change {
    package var phrase: Phrase {
        switch self {
        case .hoursPerWeek(let hours): .giveHours(hours: hours.exact)
        case .target(_, let days): .moveDateBy(count: days)
        case .goalDay(_, let days): .moveGoalBy(count: days)
        case .budget(_, let more): .raiseBudgetBy(amount: more)
        case .drop(let todos): todos.count == 1 ? .dropOne(title: todos[0].title) : .dropSeveral(count: todos.count)
        }
    }
}

extension Lead {
    /// "28 days to deliver".
    package var phrase: Phrase? {
        guard let days, days > 0 else { return nil }
        return switch cause {
        case .delivery: .daysToDeliver(count: days)
        case .drying: .daysToDry(count: days)
        case .reply: .daysForReply(count: days)
        case nil: .daysToWait(count: days)
        }
    }

    /// "Order by 11 Jan".
    package func deadline(_ day: CivilDay, seenOn today: CivilDay) -> Phrase {
        let written = WrittenDay(day, .shortDate, seenOn: today)
        return cause == .delivery ? .orderByDay(day: written) : .byDay(day: written)
    }
}

extension Phrase {
    /// The first few, and how many more there are.
    package static func listing(_ titles: [String], most: Int = 3) -> Phrase {
        let named = Phrase(titles.prefix(most).joined(separator: ", "))
        return Phrase(joining: [named, titles.count > most ? .andMore(number: titles.count - most) : nil], with: " ")
    }
}
