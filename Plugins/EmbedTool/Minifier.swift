import Foundation

/// The files of a folder, with its scripts and style sheets as esbuild shortens them.
func minified(_ paths: [String], in folder: URL, workingIn scratch: URL) throws -> [(path: String, data: Data)] {
    let sources = paths.filter { $0.hasSuffix(".js") || $0.hasSuffix(".css") }
    let read = { (path: String, folder: URL) in (path, try Data(contentsOf: folder.appending(path: path))) }
    guard !sources.isEmpty else { return try paths.map { try read($0, folder) } }

    try? FileManager.default.removeItem(at: scratch)
    let output = scratch.appending(path: "output")
    let esbuild = [
        "esbuild", "--minify", "--charset=utf8", "--log-level=error", "--outbase=.", "--outdir=\(output.path)",
    ]
    let modules = sources.filter { $0.hasPrefix("scripts/") && !standingAlone.contains($0) }
    try run(esbuild + sources.filter { !modules.contains($0) }, in: folder)
    if !modules.isEmpty {
        try join(modules, of: folder, with: esbuild, workingIn: scratch.appending(path: "entries"))
        try bundleEditor(in: folder, with: esbuild)
    }
    let made = try FileManager.default.subpathsOfDirectory(atPath: output.path).filter { $0.contains(".") }.sorted()
    return try made.map { try read($0, output) } + paths.filter { !sources.contains($0) }.map { try read($0, folder) }
}

private let editorLibrary = "scripts/editor/library.js"

/// The second also runs in a Worker, where the other modules cannot.
private let standingAlone = [editorLibrary, "scripts/installing.js"]

/// Each module keeps its address, but all that `app.js` reaches comes as one shared file, which is half the size of its parts
/// and takes one request. esbuild joins what the same entries reach, so each module gets an entry that also names `app.js`.
private func join(_ modules: [String], of folder: URL, with esbuild: [String], workingIn scratch: URL) throws {
    let entries = modules.filter { !$0.hasPrefix("scripts/editor/") || $0 == "scripts/editor/editor.js" }
    let literal = { (path: String) in folder.appending(path: path).path.debugDescription }
    for path in entries {
        let entry = scratch.appending(path: path)
        try FileManager.default.createDirectory(
            at: entry.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data("import \(literal("scripts/app.js")); export * from \(literal(path));".utf8).write(to: entry)
    }
    // These addresses stay as written, so the shared file lies as deep as the modules that name them.
    let external = ["*/library.js", "*/installing.js", "../editor/*"].map { "--external:\($0)" }
    let options = ["--bundle", "--splitting", "--format=esm", "--chunk-names=scripts/shared/[hash]"]
    try run(esbuild + options + external + entries, in: scratch)
}

/// Puts the packages that bin/setup has fetched into the one module that names them. Without them, texts get a plain field.
private func bundleEditor(in folder: URL, with esbuild: [String]) throws {
    let packages = folder.appending(path: "../../../.tools/editor/node_modules").standardized
    guard FileManager.default.fileExists(atPath: packages.path) else { return }
    // Turndown's package names a build for browsers that Debian leaves out. Its other one uses domino only without a browser.
    let options = ["--platform=neutral", "--main-fields=module,main", "--bundle", "--format=esm", "--external:domino"]
    try run(["NODE_PATH=\(packages.path)"] + esbuild + options + [editorLibrary], in: folder)
}
