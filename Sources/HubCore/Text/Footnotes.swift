import HubRules

/// `[^1]` in a text, and the paragraph `[^1]: …` that it stands for.
package enum Footnotes {
    /// The label of the note that this line starts.
    package static func label(ofNote line: Substring) -> String? {
        guard line.utf8.starts(with: "[^".utf8) else { return nil }
        let label = line.dropFirst(2).prefix { $0 != "]" && !$0.isWhitespace }
        return line[label.endIndex...].starts(with: "]:") ? String(label) : nil
    }

    /// Those that are referred to.
    package static func marks(in text: String) -> Set<String> {
        guard text.utf8.contains(UInt8(ascii: "^")) else { return [] }
        var labels: Set<String> = []
        for line in text.lines {
            _ = String(line.dropFirst(label(ofNote: line) == nil ? 0 : 2)).replacingStretches(between: "[^", and: "]") {
                labels.insert($0)
                return nil
            }
        }
        return labels
    }

    /// Gives other labels to those of a text that are `taken`, and adds its own to them.
    package static func relabelling(_ text: String, avoiding taken: inout Set<String>) -> String {
        let own = marks(in: text)
        let clashing = own.intersection(taken).sorted()
        taken.formUnion(own)
        var fresh: [String: String] = [:]
        for label in clashing {
            let number = (taken.count...).first { !taken.contains(String($0)) } ?? 0
            fresh[label] = "[^\(number)]"
            taken.insert(String(number))
        }
        return fresh.isEmpty ? text : text.replacingStretches(between: "[^", and: "]") { fresh[$0] }
    }

    /// Moves each note from `source` to `target` that only `target` refers to.
    package static func moveNotes(from source: inout String, to target: inout String) {
        let leaving = marks(in: target).subtracting(marks(in: source))
        guard !leaving.isEmpty else { return }
        var kept: [Substring] = []
        var moved: [Substring] = []
        var isMoving = false
        for line in source.lines {
            let continuesNote = line.isBlank || line.starts(with: "    ") || line.first == "\t"
            isMoving = label(ofNote: line).map(leaving.contains) ?? (isMoving && continuesNote)
            if isMoving { moved.append(line) } else { kept.append(line) }
        }
        guard !moved.isEmpty else { return }
        source = kept.joined(separator: "\n").withoutBlankEnds
        target += "\n\n" + moved.joined(separator: "\n").withoutBlankEnds
    }
}

extension String {
    /// Without the empty lines at its start, and all white space at its end. Its first line keeps its indent.
    package var withoutBlankEnds: String {
        var rest = lines.drop(while: \.isBlank).joined(separator: "\n")
        while rest.last?.isWhitespace == true { rest.removeLast() }
        return rest
    }
}
