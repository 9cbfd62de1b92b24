import HubCore
import HubFormats
import HubRules
import HubWording

extension GuestList {
    func rows(in language: Language) -> [[CSVWriter.Cell]] {
        let headings: [Phrase] = [
            .guestName, .household, .headCount, .guestReply, .meal, .guestTable, .phone, .email, .notes,
        ]
        return [headings.map { .text($0.text(in: language)) }]
            + groups(by: .households).flatMap(\.guests).map { guest in
                [
                    .text(guest.name), .text(guest.household), .number(String(guest.count)),
                    .text(guest.reply.phrase.text(in: language)),
                    .text(guest.meal), .text(guest.table), .text(guest.phone), .text(guest.email), .text(guest.notes),
                ]
            }
    }
}
