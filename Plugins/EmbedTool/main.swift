import Foundation

// Arguments: "Assets" or "Strings", the Swift file to write, a folder, and the files in it.
let arguments = CommandLine.arguments
let folder = URL(fileURLWithPath: arguments[3])
let files = try arguments.dropFirst(4).map { (path: $0, data: try Data(contentsOf: folder.appending(path: $0))) }

do {
    let source = arguments[1] == "Strings" ? try stringsSource(from: files) : assetsSource(from: files)
    try source.write(toFile: arguments[2], atomically: true, encoding: .utf8)
} catch {
    FileHandle.standardError.write(Data("error: \(error)\n".utf8))
    exit(1)
}
