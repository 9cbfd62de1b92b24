import HubBrowser
import HubCore
import HubHTML
import HubRules
import HubWording

struct GuestSheets: Component {
    let project: Project

    var body: Markup {
        RecordSheet(kind: .guest, newTitle: L(.newGuest), editTitle: L(.guest), fields: { fields }, extras: splitting)
        RecordSheet(
            kind: .guest, newTitle: L(.guestReply), editTitle: L(.guestReply), name: "split", address: "/guest-splits",
            isDeletable: false
        ) {
            p(.class("card padded spread")) {
                strong(Attribute(Mark.shows, "name"))
                span(Attribute(Mark.shows, "count"))
            }
            p(.class("hint")) { L(.splitHint) }
            div(.class("pair")) {
                for reply in [GuestList.Reply.yes, .no, .maybe, .waiting] { answers(reply) }
            }
        }
        RecordSheet(kind: .guestTable, newTitle: L(.newTable), editTitle: L(.guestTable)) {
            HiddenField(name: "projectID", value: project.id.text)
            TitleField(name: "name", title: L(.tableName))
            NumberField(name: "seats", title: L(.seats))
        }
    }

    @MarkupBuilder private var fields: Markup {
        HiddenField(name: "projectID", value: project.id.text)
        TitleField(name: "name", title: L(.guestName))
        Segments(name: "rsvp", title: L(.guestReply), selected: Guest.Reply.waiting)
        div(.class("pair")) {
            Labelled(L(.headCount)) { input(.type("number"), .name("count"), .placeholder("1")) }
            GroupField(grouping: .households)
        }
        Fold {
            div(.class("pair")) {
                GroupField(grouping: .meals)
                GroupField(grouping: .tables)
                Labelled(L(.phone)) { input(.type("tel"), .name("phone")) }
                Labelled(L(.email)) { input(.type("email"), .name("email")) }
            }
            LongTextField(name: "notes", title: L(.notes))
        }
    }

    private var splitting: Markup {
        div(.class("card if-several"), .onlyWhenEditing) {
            ActionButton(L(.answerDifferently), icon: .people, style: "row menu-row", .opensEdit(sheet: "split"))
        }
    }

    /// With the id of the row that they may need.
    private func answers(_ reply: GuestList.Reply) -> Labelled {
        Labelled(L(reply.phrase)) {
            input(.type("number"), Attribute("name", reply.rawValue))
            input(.type("hidden"), Attribute("name", reply.rawValue + "ID"), .value(":new"))
        }
    }
}

/// Edit mode's bar, and its sheet for several guests at once.
struct GuestSelection: FixedComponent {
    private static let address = "/guests/selection"

    var content: Markup {
        EditTools(kind: "guest", isSelectable: true)
        WriteForm(.update, to: Self.address, attributes: [.class("selection-bar if-editing"), .flag(.takesRows)]) {
            p(.class("hint")) { L(.selectGuestsHint) }
            selectionButton(.replyYes, .check, .name("rsvp"), .value(Guest.Reply.yes.rawValue))
            selectionButton(.replyNo, .close, .name("rsvp"), .value(Guest.Reply.no.rawValue))
            selectionButton(.more, .edit, .type("button"), .part("for-rows", key: "change-guests"))
            selectionButton(
                .delete, .trash, Attribute("formaction", Self.address + "/delete"), Attribute(Mark.write, "remove"))
        }
        MenuSheet(name: "change-guests", title: L(.guests)) {
            WriteForm(.update, to: Self.address, attributes: [.class("fields"), .flag(.takesRows)]) {
                Labelled(L(.guestReply)) {
                    select(.name("rsvp")) {
                        Option(value: "", title: L(.choose))
                        for reply in Guest.Reply.allCases { Option(value: reply.rawValue, title: reply.title) }
                    }
                }
                for grouping in GuestList.Grouping.allCases { GroupField(grouping: grouping) }
                button(.class("button")) { L(.save) }
            }
        }
    }
}

/// It suggests the names that are in use.
private struct GroupField: Component {
    let grouping: GuestList.Grouping

    var body: Markup {
        let (name, title): (StaticString, Phrase) =
            switch grouping {
            case .households: ("household", .household)
            case .meals: ("meal", .meal)
            case .tables: ("table", .guestTable)
            }
        Labelled(L(title)) {
            input(.name(name), Attribute("list", grouping.rawValue), Attribute("autocomplete", "off"))
        }
    }
}
