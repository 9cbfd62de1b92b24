import HubCore
import HubRules

extension Book {
    /// A script comes out as the Fountain that it is.
    package var markdown: String {
        guard !isScreenplay else { return fountain + "\n" }
        var labels: Set<String> = []
        var blocks: [String] = []
        for section in sections {
            let marks = section.kind != .part && hasParts ? "##" : "#"
            blocks += section.title.map { ["\(marks) \($0)"] } ?? []
            for (index, scene) in section.scenes.enumerated() {
                blocks += scene.title.map { ["\(marks)# \($0)"] } ?? (index > 0 ? ["* * *"] : [])
                blocks.append(Footnotes.relabelling(scene.textForOtherPrograms, avoiding: &labels))
            }
        }
        return blocks.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
    }
}

extension Book.Scene {
    /// They would take speech for a list.
    fileprivate var textForOtherPrograms: String {
        guard form == .prose || form == .verse else { return text }
        return text.lines.map { $0.hasPrefix("- ") && !$0.hasPrefix("- [") ? "\\" + $0 : $0 }.joined(separator: "\n")
    }
}
