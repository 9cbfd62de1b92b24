/// The rows of a ledger's guests, payers and quotes.
extension Ledger {
    var peopleRows: [[String?]] {
        var rows: [[String?]] = guestList.guests.map {
            [
                "guest", $0.id, $0.name, $0.household, String($0.count), $0.reply.rawValue, $0.meal, $0.table, $0.phone,
                $0.email, $0.notes,
            ]
        }
        rows += guestList.tables.map { ["table", $0.id, $0.name, $0.seats.map { String($0) }] }
        rows += kitty.payers.map { ["payer", $0.id, $0.name] }
        rows += kitty.settlements.sorted { $0.key < $1.key }.map {
            ["settlement", $0, $1.fromID, $1.toID, $1.amount.cell]
        }
        rows += kitty.contributions.sorted { $0.key < $1.key }.map {
            ["contribution", $0, $1.amount.cell, String($1.isReceived)]
        }
        rows += quotes.sorted { $0.key < $1.key }.map { ["quote", $0, String($1)] }
        return rows
    }

    var peopleIDs: [String] {
        var ids = guestList.guests.map { $0.id } + guestList.tables.map { $0.id } + kitty.payers.map { $0.id }
        ids += kitty.settlements.keys
        ids += kitty.contributions.keys
        return ids + quotes.keys
    }

    mutating func addPeopleRow(_ kind: String, _ row: inout Row) {
        let id = row.text()
        switch kind {
        case "guest": guestList.guests.append(GuestList.Guest(id, &row))
        case "table": guestList.tables.append(GuestList.Table(id: id, name: row.text(), seats: row.number()))
        case "payer": kitty.payers.append(Kitty.Payer(id: id, name: row.text()))
        case "settlement":
            kitty.settlements[id] = Kitty.Transfer(
                fromID: row.text(), toID: row.text(), amount: row.amount(in: rates.home) ?? rates.zero)
        case "contribution":
            kitty.contributions[id] = Kitty.Contribution(
                amount: row.amount(in: rates.home) ?? rates.zero, isReceived: row.flag())
        case "quote": quotes[id] = row.flag()
        default: break
        }
    }
}

extension GuestList.Guest {
    fileprivate init(_ id: String, _ row: inout Row) {
        self.init(id: id, name: row.text())
        household = row.optionalText()
        count = row.number() ?? 1
        reply = GuestList.Reply(rawValue: row.text()) ?? .waiting
        meal = row.optionalText()
        table = row.optionalText()
        phone = row.optionalText()
        email = row.optionalText()
        notes = row.text()
    }
}
