import Foundation
import HubCore

/// A component of an iCalendar file. Each line keeps its own text, so what we do not model goes back as it came.
/// libical would not do that: it drops properties that it does not know, and those with empty values.
package struct ICalendar: Hashable, Sendable {
    package struct Line: Hashable, Sendable {
        package let name: String
        /// As written, each after its semicolon.
        package let parameters: String
        /// As written, with its escapes.
        package let value: String
        /// The parts of the VTIMEZONE that it names, if that zone is known only from the file.
        var observances: [ICalendar] = []

        package init(_ name: String, parameters: String = "", value: String) {
            self.name = name
            self.parameters = parameters
            self.value = value
        }

        package init(_ name: String, text: String) {
            var bytes: [UInt8] = []
            for byte in text.utf8 where byte >= 32 || byte == 10 || byte == 9 {
                if byte == 10 || byte == 92 || byte == 59 || byte == 44 { bytes.append(92) }
                bytes.append(byte == 10 ? 110 : byte)
            }
            self.init(name, value: String(decoding: bytes, as: UTF8.self))
        }

        package var text: String {
            var bytes: [UInt8] = []
            var isEscaped = false
            for byte in value.utf8 {
                if isEscaped || byte != 92 { bytes.append(isEscaped && byte | 32 == 110 ? 10 : byte) }
                isEscaped = !isEscaped && byte == 92
            }
            return String(decoding: bytes, as: UTF8.self)
        }

        /// Of a value that is a list, in which a comma that is text is escaped.
        var texts: [String] { value.matches(of: /(?:[^,\\]|\\.)+/).map { Line("", value: String($0.0)).text } }

        package func parameter(_ name: String) -> String? {
            guard let start = parameters.range(of: ";\(name)=", options: .caseInsensitive)?.upperBound else {
                return nil
            }
            let rest = parameters[start...]
            return String(rest.first == "\"" ? rest.dropFirst().prefix { $0 != "\"" } : rest.prefix { $0 != ";" })
        }
    }

    package let name: String
    package var lines: [Line]
    package var children: [ICalendar]

    package init(_ name: String, _ lines: [Line] = [], children: [ICalendar] = []) {
        self.name = name
        self.lines = lines
        self.children = children
    }

    package static func calendar(_ children: [ICalendar]) -> ICalendar {
        ICalendar(
            "VCALENDAR", [Line("VERSION", value: "2.0"), Line("PRODID", value: "-//CreativityHub//EN")],
            children: children)
    }

    /// Several calendars in one file become one.
    package init(parsing bytes: [UInt8]) throws {
        var open = [ICalendar("")]
        for text in Self.unfolded(bytes) {
            var isQuoted = false
            let colon = text.firstIndex { byte in
                if byte == 34 { isQuoted.toggle() }
                return byte == 58 && !isQuoted
            }
            guard let colon else { continue }
            let name = text[..<colon].prefix { $0 != 59 }
            let string = { (bytes: ArraySlice<UInt8>) in String(decoding: bytes, as: UTF8.self) }
            let line = Line(
                string(name).uppercased(), parameters: string(text[name.endIndex..<colon]),
                value: string(text[(colon + 1)...]))
            let subject = line.value.prefix(40).uppercased().trimmingCharacters(in: .whitespaces)
            if line.name == "BEGIN" {
                guard open.count <= Limit.nestingDepth else { throw Refusal(.overLimit(.nesting)) }
                open.append(ICalendar(subject))
            } else if line.name == "END" {
                guard open.count > 1, let closed = open.popLast(), closed.name == subject else {
                    throw Refusal(.notICalendar)
                }
                open[open.count - 1].children.append(closed)
            } else {
                open[open.count - 1].lines.append(line)
            }
        }
        guard open.count == 1, let first = open[0].children.first, first.name == "VCALENDAR" else {
            throw Refusal(.notICalendar)
        }
        self.init(first.name, first.lines, children: open[0].children.flatMap(\.children))
        attachZoneDefinitions()
    }

    package subscript(name: String) -> Line? { lines.first { $0.name == name } }

    /// Puts `new` in the place of all lines with those names.
    package mutating func replace(_ names: String..., with new: [Line?]) {
        lines.removeAll { names.contains($0.name) }
        lines += new.compactMap { $0 }
    }

    package var bytes: [UInt8] {
        var output: [UInt8] = []
        output.reserveCapacity(512)
        write(to: &output)
        return output
    }

    private func write(to output: inout [UInt8]) {
        Self.fold("BEGIN:" + name, into: &output)
        for line in lines { Self.fold(line.name + line.parameters + ":" + line.value, into: &output) }
        for child in children { child.write(to: &output) }
        Self.fold("END:" + name, into: &output)
    }

    /// At 75 bytes, and never inside a character.
    private static func fold(_ line: String, into output: inout [UInt8]) {
        var start = output.count
        if line.utf8.count <= 72 {
            output += line.utf8
        } else {
            for byte in line.utf8 {
                if output.count - start >= 72 && byte & 0xC0 != 0x80 {
                    output += [13, 10, 32]
                    start = output.count - 1
                }
                output.append(byte)
            }
        }
        output.append(13)
        output.append(10)
    }

    /// Control characters are dropped, since XML could not carry them.
    private static func unfolded(_ bytes: [UInt8]) -> [[UInt8]] {
        var lines: [[UInt8]] = []
        for piece in bytes.dropFirst(bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0).split(whereSeparator: {
            $0 == 10 || $0 == 13
        }) {
            let clean = piece.filter { $0 >= 32 || $0 == 9 }
            if !lines.isEmpty && (clean.first == 32 || clean.first == 9) {
                lines[lines.count - 1] += clean.dropFirst()
            } else {
                lines.append(Array(clean.drop { $0 <= 32 }))
            }
        }
        return lines
    }
}
