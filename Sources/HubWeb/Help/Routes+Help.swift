import HubCore
import HubHTML
import HubWording

extension Routes {
    mutating func addHelp() {
        page(Address.help) { _, _ in Screen(title: L(.help), tab: .more, hasAddButton: false) { HelpView() } }
    }
}

/// The first questions of someone who never sees the manual.
private struct HelpView: FixedComponent {
    var content: Markup {
        PageHeader(L(.help), back: (Address.more, L(.more)))
        div(.class("narrow stack")) {
            topic(.helpStartTitle, .helpStart, link: (.templates, Address.templates))
            topic(.helpTasksTitle, .helpTasks)
            topic(.willIMakeIt, .helpOutlook, link: (.projects, Address.projects))
            topic(.helpMoneyTitle, .helpMoney)
            topic(.helpPhoneTitle, .helpPhone, link: (.thisDevice, Address.device))
            topic(.helpSharingTitle, .helpSharing)
            topic(.helpWritingTitle, .helpWriting)
            topic(.helpMistakeTitle, .helpMistake, link: (.trash, Address.trash))
            topic(.helpDataTitle, .helpData, link: (.importAndExport, Address.imports))
        }
    }

    private func topic(_ question: Phrase, _ answer: Phrase, link: (title: Phrase, address: String)? = nil) -> Markup {
        section(.class("card padded stack")) {
            h2 { L(question) }
            p { L(answer) }
            if let link { LinkButton(L(link.title), to: link.address, style: "button quiet") }
        }
    }
}
