extension Books {
    /// A new guest, pasted lines, or an edit of one guest or of a selection.
    mutating func saveGuests(_ form: SentForm) throws(Unforeseeable) {
        let isNew = form.path.count == 1 || form.path[1] == "lines"
        let ids = isNew ? form.all("id") : form.path[1] == "selection" ? form.all("ids") : [form.subject]
        let names = form.all("name")
        try edit(ledgerOf: form.filled("projectID") ?? ids.first, by: form) { ledger throws(Unforeseeable) in
            var places = ledger.guestList.guests.map { $0.id }.indicesByValue
            for (number, id) in ids.enumerated() {
                if isNew, places[id] == nil {
                    places[id] = ledger.guestList.guests.count
                    ledger.guestList.guests.append(GuestList.Guest(id: id, name: ""))
                }
                try ledger.guestList.guests[places[id].known()].apply(form, name: names.dropFirst(number).first)
            }
            return ids + ledger.followGuests()
        }
    }

    mutating func splitGuest(_ id: String, _ form: SentForm) throws(Unforeseeable) {
        var answers: [GuestList.Reply: Int] = [:]
        for reply in GuestList.Reply.allCases {
            answers[reply] = try form.integer(reply.rawValue, in: 0...GuestList.Guest.counts.upperBound) ?? nil
        }
        try edit(ledgerOf: id, by: form) { ledger throws(Unforeseeable) in
            let index = try ledger.guestList.guests.firstIndex { $0.id == id }.known()
            let whole = ledger.guestList.guests.remove(at: index)
            let parts = try whole.parts(answering: answers).known().enumerated().map { number, answer in
                var part = whole
                part.id = number == 0 ? id : form["\(answer.reply.rawValue)ID"] ?? "\(id) \(number)"
                part.reply = answer.reply
                part.count = answer.count
                return part
            }
            ledger.guestList.guests += parts
            return parts.map { $0.id } + ledger.followGuests()
        }
    }

    /// Those who sit at it follow a new name.
    mutating func saveTable(_ form: SentForm) throws(Unforeseeable) {
        let id = form.subject
        try edit(ledgerOf: form.filled("projectID") ?? id, by: form) { ledger throws(Unforeseeable) in
            let place = ledger.guestList.tables.firstIndex { $0.id == id }
            let old = place.map { ledger.guestList.tables.remove(at: $0) }
            var table = old ?? GuestList.Table(id: id, name: "")
            table.name = (form.line("name") ?? nil) ?? table.name
            table.seats = try form.integer("seats", in: GuestList.Guest.counts) ?? table.seats
            ledger.guestList.tables.insert(table, at: place ?? ledger.guestList.tables.count)
            if let old, old.name != table.name { ledger.guestList.reseat(from: old.name, to: table.name) }
            return [id]
        }
    }
}

extension GuestList {
    fileprivate mutating func reseat(from old: String, to new: String) {
        for index in guests.indices where guests[index].table?.lowercased() == old.lowercased() {
            guests[index].table = new
        }
    }
}

extension GuestList.Guest {
    fileprivate mutating func apply(_ form: SentForm, name typed: String?) throws(Unforeseeable) {
        let line = form.flag("line") == true ? typed.map { GuestLine($0) } : nil
        name = line?.name ?? typed?.trimmed { $0.isWhitespace } ?? name
        count = try form.integer("count", in: Self.counts).map { $0 ?? 1 } ?? line?.count ?? count
        reply = try (form.read("rsvp") { GuestList.Reply(rawValue: $0) } ?? nil) ?? reply
        household = form.line("household") ?? household
        meal = form.line("meal") ?? meal
        table = form.line("table") ?? table
        phone = form.line("phone") ?? phone
        email = form.line("email") ?? email
        notes = form["notes"] ?? notes
    }
}
