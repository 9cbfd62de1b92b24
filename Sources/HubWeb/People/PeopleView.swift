import HubBrowser
import HubCore
import HubHTML
import HubStore
import HubWording

struct PeopleView: Component {
    let project: Project
    let members: [Member]
    let invitations: [Invitation]
    /// One that has just been made.
    let made: (code: String, link: String)?
    let reach: InvitationReach
    let account: Account
    let today: Day

    private var isOwner: Bool { project.ownerID == account.id }
    private var address: String { "\(Address.projects)/\(project.id.text)/members" }

    var body: Markup {
        PageHeader(L(.people), back: (Address.project(project), project.title))
        div(.class("narrow stack")) {
            if let made {
                ShownOnce(title: L(.invitationMade), secret: made.link) {
                    p(.class("hint")) { L(.orPasteCode) }
                    Copyable(text: made.code)
                    reach.preparation
                }
            }
            RecordList(kind: .membership, scope: "none") {
                for member in members { row(member) }
            }
            ul(.class("card rows")) {
                LinkRow(icon: .list, title: L(.activity), address: Address.project(project, page: .activity))
            }
            if isOwner && !project.isInbox { inviting }
            if !isOwner { leaving }
        }
        if isOwner {
            for member in members where member.id != account.id { menu(member) }
        }
    }

    private func row(_ member: Member) -> Markup {
        let opens = isOwner && member.id != account.id
        return li(.class("row"), .record(member.id)) {
            Avatar(id: member.id, name: member.name, picture: member.picture)
            (opens ? a : span)(
                .class("row-main"), .href(opens ? "#" : nil), Attribute(Mark.edit, opens ? member.id.text : nil)
            ) {
                span(.class("row-title")) { member.name.text }
                span(.class("meta")) {
                    Slot("role", member.role.title, raw: member.role.rawValue)
                    if !member.seesMoney { span { L(.noMoney) } }
                }
            }
            if opens { Icon.more }
        }
    }

    private func menu(_ member: Member) -> MenuSheet {
        MenuSheet(name: member.id.text, title: .plain(member.name.text)) {
            WriteForm(.update, to: "\(address)/:id", attributes: [.autosave]) {
                Segments(name: "role", title: L(.role), selected: member.role, choices: [.editor, .viewer])
                moneyChoice(isSeen: member.seesMoney)
            }
            WriteForm(
                .update, to: "\(address)/:id", attributes: [.class("card"), .confirm(L(.confirmHandOver)), .quiet]
            ) {
                SetButton(title: L(.handOver(name: member.name)), icon: .key, field: "role", value: Role.owner.rawValue)
            }
            WriteForm(
                .remove, to: "\(address)/:id/delete",
                attributes: [.class("card"), .confirm(L(.confirmRemoveMember)), .quiet]
            ) {
                DangerButton(title: L(.removeMember), icon: .close)
            }
        }
    }

    private func moneyChoice(isSeen: Bool) -> Labelled {
        Labelled(L(.seesMoney), hint: L(.seesMoneyHint)) {
            select(.name("seesMoney")) {
                Option(value: "true", title: L(.replyYes), isSelected: isSeen)
                Option(value: "false", title: L(.replyNo), isSelected: !isSeen)
            }
        }
    }

    @MarkupBuilder private var inviting: Markup {
        SectionHeader(L(.invite))
        DirectForm(address: Address.project(project, page: .people), buttonTitle: L(.makeInvitation)) {
            p(.class("hint")) { L(.inviteHint) }
            reach
            Segments(name: "role", title: L(.role), selected: Role.editor, choices: [.editor, .viewer])
            moneyChoice(isSeen: true)
            Labelled(L(.validFor)) {
                select(.name("days")) {
                    for days in [1, 7, 30] {
                        Option(value: String(days), title: L(.dayCount(count: days)), isSelected: days == 7)
                    }
                }
            }
        }
        ul(.class("card rows"), Attribute(Mark.list, "invitation"), Attribute(Mark.scope, "none")) {
            for invitation in invitations {
                li(.class("row wraps"), .record(invitation.id)) {
                    span(.class("row-main")) {
                        span(.class("row-title")) {
                            L(.openInvitation(day: WrittenDay(account.day(at: invitation.expiresAt), seenOn: today)))
                        }
                        span(.class("meta")) {
                            span { invitation.role.title }
                            if !invitation.seesMoney { span { L(.noMoney) } }
                        }
                    }
                    WriteForm(.remove, to: "/invitations/:id/delete", attributes: [.quiet]) {
                        button(.class("text-button danger")) { L(.withdraw) }
                    }
                }
            }
        }
    }

    private var leaving: WriteForm {
        WriteForm(
            .remove, to: "\(address)/\(account.id.text)/delete",
            attributes: [.class("card"), .confirm(L(.confirmLeave)), .quiet, .personal, .then(Address.projects)]
        ) { DangerButton(title: L(.leaveProject), icon: .leave) }
    }
}

/// A person's picture, or else their first letter.
struct Avatar: Component {
    let id: Account.ID
    let name: Title?
    let picture: Picture?

    var body: Markup {
        span(
            .class("badge avatar"), .ariaHidden, .tint(.following(id.text.utf8.reduce(0) { $0 + Int($1) })),
            .pending(picture?.isWaiting == true)
        ) {
            if let thumbnail = picture?.thumbnail {
                img(.src("/people/\(id.text)/picture/\(thumbnail.hash.text.prefix(12))"), Attribute("alt", ""))
            } else {
                name?.text.prefix(1).uppercased() ?? "?"
            }
        }
    }
}

extension Role: Named {
    var title: Text {
        switch self {
        case .owner: L(.roleOwner)
        case .editor: L(.roleEditor)
        case .viewer: L(.roleViewer)
        }
    }
}
