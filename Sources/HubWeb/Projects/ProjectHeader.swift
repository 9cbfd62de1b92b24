import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

/// The coloured top of a project's screens, with its sections and its menu.
struct ProjectHeader: Component {
    let summary: ProjectSummary
    let section: ProjectSection
    let sections: [ProjectSection]
    /// On a phone, the rest are in a menu.
    let mainSections: [ProjectSection]
    let today: Day
    let isOwner: Bool

    private var project: Project { summary.project }

    var body: Markup {
        header(.class("project-header"), .pending(summary.cover?.isWaiting == true)) {
            if let cover = summary.coverAddress { img(.src(cover), Attribute("alt", "")) }
            div(.class("project-bar")) {
                a(.class("icon-button"), .href(Address.projects), .ariaLabel(L(.allProjects))) { Icon.back }
                if !project.isInbox {
                    div(.class("buttons")) {
                        a(.class("icon-button"), .href(Address.project(project, page: .people)), .ariaLabel(L(.people)))
                        { Icon.people }
                        IconButton(icon: .more, name: L(.projectMenu), action: .opensEdit(sheet: "menu"))
                    }
                }
            }
            h1 {
                if project.isInbox { L(.inbox) } else { Slot("name", text: project.name.text) }
            }
            p { facts }
            ProjectValues(project: project)
        }
        nav(.class("pills sections"), .ariaLabel(L(.sections))) {
            let others = sections.filter { !mainSections.contains($0) }
            for choice in sections.contains(section) ? sections : sections + [section] {
                a(
                    .class(others.contains(choice) ? "if-wide" : nil), .href(Address.project(project, choice)),
                    .ariaCurrent(choice == section)
                ) { span { choice.title } }
            }
            if !others.isEmpty {
                DropMenu(title: L(.otherSections), icon: .unfold) {
                    for choice in others {
                        a(.class("row menu-row"), .href(Address.project(project, choice))) { choice.title }
                    }
                }
            }
        }
        if !project.isInbox {
            ProjectMenu(summary: summary, isOwner: isOwner)
            CopyProjectSheet(project: project)
            ProjectSheet(currency: project.currency, project: project)
        }
    }

    @MarkupBuilder private var facts: Markup {
        if project.isInbox {
            L(.inboxHint)
        } else {
            if project.status != .active { L(Dotted(project.status.phrase, "")) }
            summary.figures(on: today).heading
        }
    }
}

private struct ProjectMenu: Component {
    let summary: ProjectSummary
    let isOwner: Bool

    var body: Markup {
        let status = summary.project.status
        MenuSheet(name: "menu", title: summary.project.title) {
            WriteForm(.update, .project, .class("card rows")) {
                ActionButton(L(.editProject), icon: .edit, style: "row menu-row", .opensEdit(.project))
                SetButton(
                    title: summary.isPinned ? L(.unpin) : L(.pin), icon: .pin, field: "pinned",
                    value: String(!summary.isPinned), isPersonal: true)
                a(.class("row menu-row"), .href(Address.project(summary.project, page: .activity))) {
                    Icon.list
                    span { L(.activity) }
                }
                if summary.project.targetDay != nil {
                    a(.class("row menu-row"), .href(Address.project(summary.project, page: .move))) {
                        Icon.swap
                        span { L(.moveTheDate) }
                    }
                }
                MenuLink(icon: .people, title: L(.guestList), address: Address.project(summary.project, .guests))
                MenuLink(icon: .link, title: L(.shareOutside), address: Address.project(summary.project, page: .share))
                GenerateRow(title: L(.suggestMissing), subject: "projectID=:id")
                DownloadRow(title: L(.projectAsPDF), address: Address.report(.projectPDF, of: summary.project))
                DownloadRow(title: L(.exportProject), address: Address.project(summary.project, page: .export))
                let isHidden = summary.isHiddenFromCalendar
                SetButton(
                    title: isHidden ? L(.showInCalendar) : L(.hideFromCalendar), icon: .calendar,
                    field: "hiddenFromCalendar", value: String(!isHidden), isPersonal: true)
                ActionButton(L(.useAsTemplate), icon: .copy, style: "row menu-row", Attribute(Mark.new, "copy"))
                if status != .active { set(.active, L(.makeActive), .restore) }
                if status != .completed { set(.completed, L(.markCompleted), .check) }
                if status != .archived { set(.archived, L(.archive), .archive) }
            }
            if isOwner { DeleteButton(kind: .project, destination: Address.projects) }
        }
    }

    private func set(_ status: ProjectStatus, _ title: Text, _ icon: Icon) -> SetButton {
        SetButton(title: title, icon: icon, field: "status", value: status.rawValue)
    }
}
