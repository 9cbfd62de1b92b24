import HubBrowser
import HubCore
import HubHTML
import HubStore

/// The tabs, the add button and the notices around a screen.
struct AppFrame: Component {
    let screen: Screen
    let account: Account
    /// How far the change log had got when the page was made. The outbox lays later changes over it.
    var cursor: Int
    /// The cursor at which the ledgers behind the screen last changed.
    let version: Int
    let today: Day
    /// The screen is about a project that the account may only view.
    let isReadOnly: Bool
    /// What is marked `money-only` would be empty or refused, so the style sheet leaves it out.
    let hidesMoney: Bool

    init(_ screen: Screen, in workspace: Workspace) throws {
        self.screen = screen
        account = workspace.account
        cursor = try workspace.cursor
        version = try workspace.offline.version(of: .ledger, in: screen.project?.id)
        today = workspace.today
        isReadOnly = try screen.project.flatMap { try workspace.role(in: $0.id) } == .viewer
        hidesMoney = screen.project.map { !workspace.seesMoney(in: $0.id) } ?? false
    }

    var body: Markup {
        HTMLPage(
            title: screen.title, language: account.language, account: account, manifest: screen.manifest,
            isFirstScreen: screen.tab == .today
        ) {
            div(
                .id("app"), .page(account: account, cursor: cursor, version: version, today: today)
            ) {
                mainElement(
                    .id("main"), .record(screen.project?.id), .tint(screen.project?.color),
                    .readOnly(isReadOnly), .look(hidesMoney ? "moneyless" : nil)
                ) {
                    noscript { p(.class("callout")) { L(.needsScript) } }
                    screen.content
                    if isReadOnly { p(.class("hint view-only")) { L(.viewOnly) } }
                }
                navigation
                if screen.hasAddButton && !isReadOnly { addButton }
                NoticeTemplates()
                KeySheets()
                template(Attribute(Mark.row, "when"), Attribute(Mark.value, String(account.firstWeekday.index))) {
                    WhenChoices(today: today.civil, firstWeekday: account.firstWeekday.index, sprite: Icon.sprite)
                }
            }
            div(.id("notices"), .role("status"))
        }
    }

    @MarkupBuilder private var addButton: Markup {
        let kind = screen.adds ?? .todo
        let sheet = screen.addSheet ?? (kind.rawValue, kind.addTitle)
        button(.type("button"), .class("add-button"), Attribute(Mark.new, sheet.name), .presets(screen.presets)) {
            Icon.plus
            span { sheet.title }
        }
        if screen.adds == nil { TodoSheet(place: .anywhere(inbox: account.inboxID)) }
    }

    private var navigation: Markup {
        nav(.class("tabs"), .ariaLabel(L(.mainNavigation))) {
            span(.class("brand"), .ariaHidden) {
                img(.src(Assets.address("logo.svg")), Attribute("alt", ""))
                "CreativityHub"
            }
            for tab in Tab.allCases {
                let link = tab.link
                a(
                    .class("tab"), .href(link.address), .ariaCurrent(tab == screen.tab),
                    .part("tab", key: tab.rawValue), .leadsToTyping(tab == .search)
                ) {
                    link.icon
                    span { link.title }
                }
            }
            div(.class("sidebar-places"), .behaviour("sidebar"), Attribute(Mark.address, Address.places))
        }
    }
}

extension RecordKind {
    fileprivate var addTitle: Text {
        switch self {
        case .project: L(.newProject)
        case .idea: L(.newIdea)
        case .expense: L(.newExpense)
        case .note: L(.newNote)
        case .document: L(.newText)
        case .vendor: L(.newVendor)
        case .guest: L(.newGuest)
        case .payer: L(.newPayer)
        case .submission: L(.newSubmission)
        case .quote: L(.newQuote)
        default: L(.newTodo)
        }
    }
}
