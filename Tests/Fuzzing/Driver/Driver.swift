import Foundation
import Parsers

private let parser = ProcessInfo.processInfo.environment["PARSER"].flatMap(Parser.init(rawValue:))

@_silgen_name("LLVMFuzzerRunDriver")
private func runLibFuzzer(
    _ count: UnsafeMutablePointer<CInt>, _ arguments: UnsafeMutableRawPointer,
    _ read: @convention(c) (UnsafePointer<UInt8>, Int) -> CInt
) -> CInt

/// Takes libFuzzer's arguments. The parser's examples are first written into `CORPUS`, if that is set.
@main
enum Driver {
    static func main() throws {
        guard let examples = parser?.examples else {
            fatalError("Set PARSER to one of \(Parser.allCases.map(\.rawValue)).")
        }
        if let folder = ProcessInfo.processInfo.environment["CORPUS"] {
            for (number, example) in examples.enumerated() {
                try Data(example.utf8).write(to: URL(fileURLWithPath: "\(folder)/example-\(number)"))
            }
        }
        var (count, arguments) = (CommandLine.argc, CommandLine.unsafeArgv)
        let status = runLibFuzzer(&count, &arguments) { start, count in
            do { try parser?.read(Array(UnsafeBufferPointer(start: start, count: count))) } catch {
                fatalError("\(error)")
            }
            return 0
        }
        exit(status)
    }
}
