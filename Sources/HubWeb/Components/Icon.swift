import HubHTML

/// The symbols in icons.svg. They are decoration: whatever shows one also has a name in words.
enum Icon: String, CaseIterable, Component {
    case sun, grid, search, more, plus, back, forward, up, down, grip, check, trash, pin, edit, info, inbox, settings
    case link, bulb, wallet, note, list, warning, cloud, key, lock, archive, restore, leave, sort, close, open
    case calendar, ring, flag, target, copy, people, swap, clip, phone, mail, download
    case chart, spark, clock, bell, heart, device, moon, onward, tag, loop, unfold
    case minus, play, picture, folder, bold, italic, underline, heading, bullets, numbers, remark, stars, redo, scissors

    static let sprite = Assets.address("icons.svg")

    var body: Markup { Symbol(address: Self.sprite + "#" + rawValue) }
}
