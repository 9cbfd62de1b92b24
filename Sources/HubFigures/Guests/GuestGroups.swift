import HubHTML
import HubPhrases
import HubRules

/// The guests under their households, meals or tables. It is one figure, since nearly any change moves rows between groups.
package struct GuestGroups: Component {
    private let list: GuestList
    private let grouping: GuestList.Grouping

    package init(_ list: GuestList, by grouping: GuestList.Grouping) {
        self.list = list
        self.grouping = grouping
    }

    package var body: Markup {
        div(.class("guest-groups"), .figure(.guestGroups, value: .plain(grouping.rawValue))) {
            for group in list.groups(by: grouping) where !group.guests.isEmpty || grouping == .tables {
                section {
                    heading(of: group)
                    ul(
                        .class("card rows"), Attribute(Mark.list, literal: "guest"),
                        Attribute(Mark.scope, literal: "none"),
                        seating(at: group.name)
                    ) {
                        for guest in group.guests { GuestRow(guest: guest, grouping: grouping) }
                    }
                }
            }
            if list.guests.isEmpty { p(.class("hint padded")) { L(.noGuestsHint) } }
            suggestions(.households)
            suggestions(.meals)
            suggestions(.tables)
        }
    }

    private func heading(of group: GuestList.Group) -> Markup {
        let seats = group.table?.seats
        return div(.class("section-header"), Attribute(Mark.record, group.table?.id)) {
            h2 {
                if let table = group.table {
                    a(.href("#"), Attribute(Mark.edit, literal: "guestTable")) { Slot("name", text: table.name) }
                } else if let name = group.name, grouping == .tables {
                    a(
                        .href("#"), Attribute(Mark.new, literal: "guestTable"),
                        Attribute(Mark.presets, "name=" + name.percentEncoded)
                    ) { name }
                } else {
                    L(group.name.map { Phrase($0) } ?? grouping.restPhrase)
                }
            }
            if let seats {
                span(.class(group.expected > seats ? "aside bad" : "aside")) {
                    L(
                        Phrase(joining: [
                            .countOf(done: group.expected, total: seats), group.expected > seats ? .tooMany : nil,
                        ]))
                }
                span(.hidden()) { Slot("seats", raw: String(seats)) }
            } else {
                span(.class("aside")) { String(group.expected) }
            }
        }
    }

    /// A row that is dropped on the list goes to that table.
    private func seating(at table: String?) -> Attribute {
        guard grouping == .tables else { return .group([]) }
        return .group([
            Attribute(Mark.sorting, literal: "across"), Attribute(Mark.address, literal: "/guests"),
            Attribute(Mark.presets, "table=" + (table ?? "").percentEncoded),
        ])
    }

    /// For the fields of a guest's form.
    private func suggestions(_ grouping: GuestList.Grouping) -> Markup {
        datalist(.id(grouping.rawValue)) {
            for name in list.names(of: grouping) { option(.value(name)) }
        }
    }
}

private struct GuestRow: Component {
    let guest: GuestList.Guest
    let grouping: GuestList.Grouping

    var body: Markup {
        li(
            .class("row guest"), .id(guest.id), Attribute(Mark.record, guest.id),
            .word(guest.reply.rawValue, in: Mark.look)
        ) {
            a(.class("row-main"), .href("#"), Attribute(Mark.edit, literal: "guest")) {
                Slot("name", text: guest.name, class: "row-title")
                span(.class("meta")) {
                    if guest.count > 1 {
                        Slot("count", saying: .partySize(count: guest.count), raw: String(guest.count))
                    }
                    fact("household", guest.household, of: .households)
                    fact("meal", guest.meal, of: .meals)
                    fact("table", guest.table, of: .tables)
                }
            }
            form(
                .class("replies"), Attribute("action", literal: "/guests/:id"), Attribute(Mark.write, literal: "update")
            ) {
                if guest.reply == .waiting {
                    answer(.yes)
                    answer(.no)
                } else {
                    button(.class("reply"), .name("rsvp"), .value(nextReply.rawValue)) {
                        span { L(guest.reply.phrase) }
                    }
                }
            }
            span(.hidden()) {
                Slot("rsvp", raw: guest.reply.rawValue)
                Slot("phone", text: guest.phone).ifFilled
                Slot("email", text: guest.email).ifFilled
                Slot("notes", text: guest.notes.isEmpty ? nil : guest.notes).ifFilled
            }
        }
    }

    private var nextReply: GuestList.Reply { guest.reply == .yes ? .no : guest.reply == .no ? .maybe : .waiting }

    private func answer(_ reply: GuestList.Reply) -> Markup {
        button(
            .class("reply asked"), .name("rsvp"), .value(reply.rawValue),
            .ariaLabel(L(.replyOf(name: guest.name, reply: reply.phrase)))
        ) {
            span { reply == .yes ? "✓" : "✕" }
        }
    }

    /// It does not repeat the heading over it.
    private func fact(_ name: StaticString, _ value: String?, of kind: GuestList.Grouping) -> Markup {
        (kind == grouping ? Slot(name, raw: value) : Slot(name, text: value)).ifFilled
    }
}

extension String {
    /// For a value in a query.
    fileprivate var percentEncoded: String {
        utf8.map { ($0 < 16 ? "%0" : "%") + String($0, radix: 16) }.joined()
    }
}
