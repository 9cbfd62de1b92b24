import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubStore
import HubWording

struct GuestsView: Component {
    let project: Project
    let ledger: Ledger
    let grouping: GuestList.Grouping

    var body: Markup {
        div(.class("narrow guests"), .behaviour("guest-filter")) {
            HeadcountCard(ledger)
            div(.class("toolbar")) {
                nav(.class("pills chips wrapping"), .ariaLabel(L(.layout))) {
                    for choice in GuestList.Grouping.allCases {
                        a(
                            .href(Address.guests(of: project, by: choice)), .ariaCurrent(choice == grouping),
                            .flag(.inPlace)
                        ) {
                            span { L(choice.phrase) }
                        }
                    }
                }
                EditToggle()
            }
            filters
            div(.class("card")) {
                if grouping == .tables {
                    ActionButton(L(.newTable), icon: .plus, style: "row menu-row soft", .opensNew(.guestTable))
                } else {
                    AddRow(kind: .guest, scope: "projectID", title: L(.addOrPasteNames), field: "name")
                }
            }
            if grouping == .tables { p(.class("hint")) { L(.seatingHint) } }
            GuestGroups(ledger.guestList, by: grouping)
            SectionHeader(L(.more))
            div(.class("card rows")) {
                MenuLink(icon: .link, title: L(.replyLinks), address: Address.project(project, page: .share))
                DownloadRow(title: L(.guestsAsPDF), address: Address.handout(Excerpt(.guests), of: project))
                DownloadRow(title: L(.guestsAsXLSX), address: Address.report(.guestsXLSX, of: project))
                DownloadRow(title: L(.guestsAsCSV), address: Address.report(.guestsCSV, of: project))
            }
        }
        GuestSheets(project: project)
        GuestSelection()
    }

    private var filters: Markup {
        div(.class("filters needs-script")) {
            input(.type("search"), .part("words"), .placeholder(L(.findGuest)), .ariaLabel(L(.findGuest)))
            select(.part("reply"), .ariaLabel(L(.guestReply))) {
                Option(value: "", title: L(.allReplies))
                for reply in Guest.Reply.allCases { Option(value: reply.rawValue, title: reply.title) }
            }
        }
    }
}

extension Guest.Reply: Named {
    var title: Text { L(rule.phrase) }
}
