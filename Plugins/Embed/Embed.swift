import Foundation
import PackagePlugin

/// Compiles a target's `Assets`, `Strings` and `Vocabulary` folders into it, so that the executable needs no files beside it.
/// HubBrowser also gets the rules, as WebAssembly.
@main
struct Embed: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
        func command(_ name: String, arguments: [String], inputs: [URL]) throws -> Command {
            let output = context.pluginWorkDirectoryURL.appending(path: "Embedded\(name).swift")
            return .buildCommand(
                displayName: "Embedding \(target.name)/\(name)", executable: try context.tool(named: "EmbedTool").url,
                arguments: [name, output.path] + arguments, inputFiles: inputs, outputFiles: [output])
        }
        let editor = [context.package.directoryURL.appending(path: ".tools/editor/installed")].filter {
            FileManager.default.fileExists(atPath: $0.path)
        }
        let folders: [Command] = try ["Assets", "Strings", "Vocabulary"].compactMap { name in
            let folder = target.directoryURL.appending(path: name)
            let paths = paths(in: folder)
            let inputs = paths.map { folder.appending(path: $0) } + (target.name == "HubBrowser" ? editor : [])
            return paths.isEmpty ? nil : try command(name, arguments: [folder.path] + paths, inputs: inputs)
        }
        guard target.name == "HubBrowser", let figures = try context.package.targets(named: ["HubFigures"]).first else {
            return folders
        }
        let portable = ([figures] + figures.recursiveTargetDependencies).map(\.directoryURL)
        let inputs = portable.flatMap { folder in paths(in: folder).map { folder.appending(path: $0) } }
        let sources = target.directoryURL.deletingLastPathComponent()
        return folders + [try command("Rules", arguments: [sources.path], inputs: inputs)]
    }

    private func paths(in folder: URL) -> [String] {
        let all = (try? FileManager.default.subpathsOfDirectory(atPath: folder.path)) ?? []
        return all.filter { $0.contains(".") && !$0.contains(".DS_Store") }.sorted()
    }
}
