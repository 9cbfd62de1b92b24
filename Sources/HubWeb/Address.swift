import HubCore
import HubHTML
import HubHTTP
import HubRules
import HubServices
import HubStore

/// The addresses of the app's pages.
package enum Address {
    static let today = "/"
    static let upcoming = "/upcoming"
    static let allTodos = "/all-tasks"
    static let review = "/review"
    static let someday = "/someday"
    static let logbook = "/logbook"
    static let tags = RecordKind.tag.address
    static let places = "/choices/places"
    static let projects = RecordKind.project.address
    static let calendar = "/calendar"
    static let habits = "/habits"
    static let focus = "/focus"
    static let journal = "/journal"
    static let templates = "/templates"
    static let emojiSuggestion = "/choices/emoji"
    static let ideas = RecordKind.idea.address
    static let quickNote = "/notes/new"
    static let search = "/search"
    static let more = "/more"
    static let help = "/help"
    static let trash = "/trash"
    static let settings = "/settings"
    static let password = "/settings/password"
    static let tokens = "/settings/tokens"
    static let recoveryCode = "/settings/recovery"
    static let deleteAccount = "/settings/delete-account"
    static let devices = "/settings/devices"
    static let device = "/settings/device"
    static let deviceReport = "/settings/device/report"
    static let phoneSetup = "/settings/phone"
    static let pairingCode = "/settings/phone/code"
    static let anotherPhone = "/settings/phone/another"
    static let backupFolder = "/settings/backups/folder"
    static let phoneArrival = "/phone/arrival"
    static let pair = "/pair"
    static let paired = "/paired"
    static let householdCertificate = "/household.pem"
    static let householdProfile = "/household.mobileconfig"
    package static let phone = "/phone"
    static let notifications = "/settings/notifications"
    static let captureGuide = "/settings/capture"
    static let server = "/settings/server"
    static let backups = "/settings/backups"
    static let privacy = "/settings/privacy"
    static let assigned = "/all-tasks?mine=true"
    static let content = "/content"
    static let platforms = "/content/platforms"
    static let analytics = "/content/analytics"
    static let youTube = "/content/youtube"
    static let discover = "/content/youtube/videos"
    static let comment = "/content/youtube/comment"
    static let insights = "/insights"
    static let newPlan = "/plans/new"
    static let services = "/settings/services"
    static let otherApps = "/settings/other-apps"
    static let feed = "/calendar.ics"
    static let imports = "/imports"
    static let fileImports = "/imports/files"
    static let export = "/export.zip"
    static let signInMethods = "/settings/sign-in"
    static let openID = "/openid"
    static let openIDReturn = "/openid/return"
    static let capture = "/capture"
    static let notice = "/notice"
    static let keeping = "/keeping"
    static let ledgers = "/ledgers.txt"
    static let blankProject = "/blank-project"
    static let events = "/events"
    static let pushSubscription = "/push-subscription"
    static let join = "/join"
    static let signUp = "/sign-up"
    static let recover = "/recover"
    static let signIn = "/sign-in"
    static let signOut = "/sign-out"
    static let offline = "/offline"
    static let projectChoices = "/choices/projects"
    static let currencyChoices = "/choices/currencies"
    static let zoneChoices = "/choices/zones"
    package static let setup = "/setup"
    package static let demo = "/demo"

    static func join(code: String) -> String { "\(join)?code=\(URLCoding.encode(code))" }

    static func tag(_ name: Title) -> String { "\(tags)?name=\(URLCoding.encode(name.text))" }

    static func week(_ day: Day) -> String { "\(content)/weeks/\(day.clamped.text)" }

    static func welcome(step: Int) -> String { "/welcome/\(step)" }

    static func signIn(returningTo target: String?) -> String {
        target.flatMap { $0 == today ? nil : "\(signIn)?next=\(URLCoding.encode($0))" } ?? signIn
    }

    /// A project's first section has the project's own address.
    static func project(_ project: Project, _ section: ProjectSection? = nil) -> String {
        let home = "\(projects)/\(project.id.text)"
        return section.flatMap { $0 == ProjectSection.all(for: project)[0] ? nil : "\(home)/\($0.rawValue)" } ?? home
    }

    /// A project's pages that are not among its sections.
    enum ProjectPage: String {
        case vendors, currencies, imports, move, people, activity, payers, quotes, share, links
        case outline, compile, compilation, submissions, matches
        case export = "export.zip"
        case words = "words.json"
        case todaysRates = "todays-rates"
    }

    static func project(_ project: Project, page: ProjectPage) -> String {
        "\(projects)/\(project.id.text)/\(page.rawValue)"
    }

    static func report(_ report: Report, of project: Project) -> String {
        "\(projects)/\(project.id.text)/\(report.rawValue)"
    }

    static func handout(_ excerpt: Excerpt, of project: Project) -> String {
        "\(projects)/\(project.id.text)/handout.pdf?kind=\(excerpt.kind.rawValue)&subject=\(URLCoding.encode(excerpt.subject))"
    }

    static func guests(of project: Project, by grouping: GuestList.Grouping) -> String {
        Self.project(project, .guests) + (grouping == .households ? "" : "?view=\(grouping.rawValue)")
    }

    static func file(_ id: Document.ID) -> String { "/documents/\(id.text)/file" }

    static func todo(_ id: Todo.ID) -> String { "/todos/" + id.text }

    static func journal(on day: Day) -> String { "\(journal)?day=\(day.clamped.text)" }

    static func note(_ id: String) -> String { "\(RecordKind.note.address)/\(id)" }

    /// Where a record opens: on its own page, or in a sheet over its list.
    static func record(_ key: RecordKey, in project: Project.ID) -> String {
        let home = "\(projects)/\(project.text)"
        return switch key.kind {
        case .note: note(key.id)
        case .document: document(key.id)
        case .checklist, .todo: "\(home)/checklists#\(key.id)"
        case .idea: "\(home)/ideas#\(key.id)"
        case .expense: "\(home)/budget?expense=\(key.id)#\(key.id)"
        case .vendor: "\(home)/vendors#\(key.id)"
        case .guest: "\(home)/guests#\(key.id)"
        case .guestTable: "\(home)/guests?view=tables"
        case .submission: "\(home)/submissions#\(key.id)"
        case .compilation: "\(home)/compile"
        case .quote: "\(home)/quotes#\(key.id)"
        case .payer, .settlement, .contribution: "\(home)/payers#\(key.id)"
        case .account, .project, .membership, .category, .tag, .tagging, .subtask, .completion, .entry, .subtaskTick,
            .hiding, .push, .reminder, .cheer, .noteLink, .attachment, .journal, .intention, .metric, .import, .comment,
            .todoTagging, .dayNote, .dayPlan, .wait, .focusTime, .share, .heart:
            home
        }
    }

    static func document(_ id: String) -> String { "\(RecordKind.document.address)/\(id)" }

    static func reading(_ document: Document) -> String { Self.document(document.id.text) + "?read=true" }

    /// It ends the address of a note or a text, which then opens at the first such words from `offset` on.
    static func match(_ words: String, from offset: Int = 0) -> String {
        "#" + URLCoding.query(["match": words, "from": String(offset)])
    }

    /// The list that a document is in.
    static func holder(of item: Document, in project: Project) -> String {
        item.folderID.map { document($0.text) } ?? Self.project(project, .documents)
    }

    /// It holds the thumbnail's hash, so that a new picture has a new address.
    static func picture(of key: RecordKey, _ thumbnail: Picture.Thumbnail) -> String {
        picture(of: key, hash: thumbnail.hash)
    }

    static func picture(of key: RecordKey, hash: UploadHash) -> String {
        "\(key.kind.address)/\(key.id)/\(key.kind == .project ? "cover" : "picture")/\(hash.text.prefix(12))"
    }
}

extension Attribute {
    /// Opens the new project.
    static var landsInProject: Self { .then("\(Address.projects)/:id") }
}
