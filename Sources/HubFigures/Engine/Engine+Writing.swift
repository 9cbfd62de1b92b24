import HubPhrases
import HubRules

/// What the editor asks.
extension Engine {
    func answer(aboutText command: String, _ request: inout Row) -> [[String?]] {
        let text = request.text()
        switch command {
        case "measure":
            let form = TextForm(rawValue: request.text()) ?? .prose
            let length = TextLength(of: text, as: form)
            return [[String(length.words), Phrase.length(length, of: text, as: form).text(in: language)]]
        case "script": return Screenplay.lines(of: text).map { [$0.kind.rawValue] }
        default:
            let finder = Finder(
                request.text(), replacement: request.text(), matchesCase: request.text() == "true",
                wholeWords: request.text() == "true")
            return finder.matches(in: text).map {
                [String($0.range.lowerBound), String($0.range.upperBound), $0.replacement]
            }
        }
    }
}
