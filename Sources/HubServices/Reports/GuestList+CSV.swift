import HubCore
import HubFormats
import HubRules
import HubWording

extension GuestList {
    func csv(in language: Language) -> [UInt8] {
        var writer = CSVWriter(decimalMark: language.decimalMark)
        let headings: [Phrase] = [
            .guestName, .household, .headCount, .guestReply, .meal, .guestTable, .phone, .email, .notes,
        ]
        writer.add(headings.map { .text($0.text(in: language)) })
        for guest in groups(by: .households).flatMap(\.guests) {
            writer.add([
                .text(guest.name), .text(guest.household), .number(String(guest.count)),
                .text(guest.reply.phrase.text(in: language)),
                .text(guest.meal), .text(guest.table), .text(guest.phone), .text(guest.email), .text(guest.notes),
            ])
        }
        return writer.bytes
    }
}
