import HubCore
import HubRules

extension Notice {
    package var headline: any Worded {
        switch kind {
        case .summary: Phrase.thingsToday(count: count)
        case .trial: Phrase.trialNotice
        case .intention: Phrase.setIntention
        case .certificate, .address: Phrase.phonesNeedYou
        default: title ?? .untitled
        }
    }

    package func detail(seenOn today: Day) -> any Worded {
        let who: any Worded = actor ?? Phrase.someone
        let place: (any Worded)? = project.flatMap { $0.isInbox ? nil : $0.name }
        return switch kind {
        case .reminder: Dotted(day?.worded(seenOn: today), time?.text, amount, place)
        case .summary: WrittenDay(day ?? today, .withWeekday, seenOn: today)
        case .intention: Phrase.weekOf(day: WrittenDay(day ?? today, seenOn: today))
        case .assigned: Dotted(Phrase.noticeAssigned(name: who), place)
        case .added: Dotted(Phrase.noticeAdded(name: who), place)
        case .completed: Dotted(Phrase.noticeCompleted(name: who), place)
        case .cheered: Dotted(Phrase.noticeCheered(name: who), place)
        case .certificate: Phrase.certificateLapses(day: WrittenDay(day ?? today, seenOn: today))
        case .address: Phrase.addressHasChanged
        case .behind: Outlook.Verdict.behind.phrase(because: reason)
        case .mentioned: Dotted(Phrase.noticeMentioned(name: who), place)
        case .commented: Dotted(Phrase.noticeCommented(name: who), place)
        case .quote: Dotted(Phrase.quoteValidUntil(day: WrittenDay(day ?? today, seenOn: today)), amount, place)
        case .submission: Dotted(Phrase.noticeAskAgain, place)
        case .replied: Dotted(Phrase.noticeReplied, place)
        case .trial: "CreativityHub"
        }
    }
}
