import HubCore
import HubHTML
import HubStore

/// The attributes by which the scripts know records, lists and forms. Vocabulary/vocabulary.json declares them.
extension Attribute {
    package static func flag(_ flag: Flag, when isOn: Bool = true) -> Self {
        .word(isOn ? flag.rawValue : nil, in: Mark.is)
    }
    package static func look(_ word: String?) -> Self { .word(word, in: Mark.look) }
    /// Such as `mood-calm`.
    package static func look(_ quality: String, _ value: String?) -> Self { .look(value.map { "\(quality)-\($0)" }) }
    package static func part(_ name: String, key: String? = nil) -> Self {
        .group([Self(Mark.part, name), Self(Mark.key, key)])
    }
    package static func page(account: Account, cursor: Int, version: Int, today: Day) -> Self {
        let facts: JSON = [
            "account": account.id.json, "zone": .string(account.timeZone.text), "cursor": cursor.json,
            "version": version.json, "today": today.json,
        ]
        return Self(Mark.page, (try? facts.encoded()).map { String(decoding: $0, as: UTF8.self) })
    }
    package static func record<Owner>(_ id: Identifier<Owner>?) -> Self { Self(Mark.record, id?.text) }
    package static func field(_ name: StaticString) -> Self { Self(Mark.field, literal: name) }
    /// The element shows one day of a repeat, so changes to its other days are not laid over it.
    package static func occurrence(_ occurrence: Occurrence?) -> Self { Self(Mark.occurrence, occurrence?.day.text) }
    package static func tint(_ tint: Tint?) -> Self { Self(Mark.tint, tint?.rawValue) }
    package static func opensNew(_ kind: RecordKind) -> Self { Self(Mark.new, kind.rawValue) }
    package static func opensEdit(_ kind: RecordKind) -> Self { opensEdit(sheet: kind.rawValue) }
    package static func opensEdit(sheet: String) -> Self { Self(Mark.edit, sheet) }
    /// As a query.
    package static func presets(_ values: String?) -> Self { Self(Mark.presets, values) }
    package static func behaviour(_ name: String) -> Self { Self(Mark.behaviour, name) }
    /// The page is fetched again, more and more slowly, for as long as it has such an element.
    package static func pending(_ isPending: Bool) -> Self { .flag(.pending, when: isPending) }
    /// Where a menu's other options are.
    package static func options(from address: String) -> Self { Self(Mark.address, address) }
    /// The form is sent as soon as a field changes.
    package static var autosave: Self { Self(Mark.autosave) }
    package static var onlyWhenNew: Self { .flag(.onlyNew) }
    package static var onlyWhenEditing: Self { .flag(.onlyEdit) }
    /// A viewer may use this form or field, since it changes only what is their own.
    package static var personal: Self { .flag(.personal) }
    /// The forms inside it are locked, and so is its record's sheet.
    package static func readOnly(_ isOn: Bool) -> Self { .flag(.readonly, when: isOn) }
    /// The form offers no Undo.
    package static var quiet: Self { .flag(.quiet) }
    package static func confirm(_ question: Text?) -> Self { Self(Mark.confirm, question) }
    /// The states of the device, separated by spaces, in which a behaviour shows the element.
    package static func shown(when states: String) -> Self { Self(Mark.if, states) }
    /// A picture that is waiting to be sent with the record is shown here.
    package static var waitingPicture: Self { .flag(.takesPicture) }
    /// The link's page starts with typing, so the tap on it brings up the keyboard.
    package static func leadsToTyping(_ isOn: Bool) -> Self { .flag(.keyboard, when: isOn) }
    /// Where to go once the form is sent.
    package static func then(_ address: String) -> Self { Self(Mark.then, address) }
}
