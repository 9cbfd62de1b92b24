package enum TagNames {
    /// The names in "flowers, table setting" or "#flowers #table".
    package static func all(in text: String) -> [String] {
        var names = [""]
        var isAtWordStart = true
        for character in text {
            if character == "," || (character == "#" && isAtWordStart) {
                names.append("")
            } else {
                names[names.count - 1].append(character)
            }
            isAtWordStart = character == " "
        }
        return names.map { $0.trimmed { $0.isWhitespace } }.filter { !$0.isEmpty }
    }
}
