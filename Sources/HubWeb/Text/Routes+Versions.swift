import HubBrowser
import HubCore
import HubFront
import HubHTML
import HubStore
import HubWording

extension Routes {
    mutating func addVersions() {
        addVersions(of: ProjectNote.self) { ($0.projectID, $0.label ?? Phrase.untitled, $0.body) }
        addVersions(of: Document.self) { ($0.projectID, $0.worded, $0.body) }
    }

    private mutating func addVersions<Model: Record & SendableMetatype>(
        of _: Model.Type, _ parts: @escaping @Sendable (Model) -> (project: Project.ID, title: any Worded, text: String)
    ) {
        let name = Model.recordKind.rawValue
        let path = "\(Model.recordKind.address)/:\(name)/versions"
        page(path) { call, workspace in
            let record: Model = try workspace.find(call.id(name))
            let (key, (project, title, text)) = (RecordKey(record.id), parts(record))
            let chosen = try call.fields.integer("earlier", in: 1...Int.max).map {
                ($0, TextComparison(from: try workspace.versions.text(of: key, in: $0), to: text))
            }
            let view = VersionsView(
                address: Address.record(key, in: project), title: L(title),
                versions: try workspace.versions.all(of: key),
                chosen: chosen,
                account: workspace.account, today: workspace.today)
            return Screen(
                title: L(.versions), tab: .projects, project: try workspace.find(project), hasAddButton: false,
                isKeptOffline: false
            ) { view }
        }
        write(path) { call, workspace in
            let key = RecordKey(try workspace.find(call.id(name) as Identifier<Model>).id)
            try workspace.versions.restore(call.fields.integer("earlier", in: 1...Int.max).required("earlier"), of: key)
        }
    }
}

extension TextVersion {
    func wordedTime(for account: Account, today: Day) -> Text {
        let zone = account.timeZone.zone
        return L(Dotted(Day(replacedAt, in: zone).worded(seenOn: today), TimeOfDay(replacedAt, in: zone).text))
    }
}

private struct VersionsView: Component {
    let address: String
    let title: Text
    let versions: [TextVersion]
    let chosen: (id: TextVersion.ID, comparison: TextComparison)?
    let account: Account
    let today: Day

    var body: Markup {
        PageHeader(L(.versions), back: (address, title))
        div(.class("columns")) {
            if let chosen { section(.class("stack")) { comparison(chosen.comparison, of: chosen.id) } }
            section {
                ul(.class("card rows")) {
                    for version in versions { row(version) }
                }
                if versions.isEmpty { EmptyState(.restore, L(.nothingHere), L(.noVersionsHint)) }
            }
        }
    }

    private func row(_ version: TextVersion) -> Markup {
        li(.class("row")) {
            a(
                .class("row-main"), .href("\(address)/versions?earlier=\(version.id)"),
                .ariaCurrent(version.id == chosen?.id)
            ) {
                span(.class("row-title")) { version.wordedTime(for: account, today: today) }
                span(.class("meta")) { L(.words(version.wordCount)) }
            }
            version.id == chosen?.id ? Icon.check : Icon.forward
        }
    }

    @MarkupBuilder private func comparison(_ comparison: TextComparison, of version: TextVersion.ID) -> Markup {
        SectionHeader(L(.changesSince))
        if comparison.passages.isEmpty { p(.class("hint")) { L(.noChangesSince) } }
        for passage in comparison.passages {
            p(.class("card padded prose comparison")) {
                for (change, text) in passage {
                    if change == .same {
                        text
                    } else {
                        Element(change == .added ? "ins" : "del")() {
                            span(.class("unseen")) { change == .added ? L(.textAdded) : L(.textRemoved) }
                            text
                        }
                    }
                }
            }
        }
        WriteForm(.update, to: "\(address)/versions", attributes: [.class("fields"), .then(address)]) {
            HiddenField(name: "earlier", value: String(version))
            button(.class("button")) { L(.restoreVersion) }
        }
    }
}
