/// One thing that the executable does.
struct Command: Sendable {
    /// The words that call it, such as "user add".
    let name: String
    /// The last may end in "...", and then takes all the rest. One in brackets may be left out.
    var operands: [String] = []
    let summary: String
    var flags: [Flag] = []
    let perform: @Sendable (Arguments) throws -> Void

    static let all: [Command] = [
        .serve, .add, .today, .done, .search, .projects, .budget, .importFile, .export, .backup, .restore, .check,
        .addUser, .resetPassword,
        .createToken, .installService, .removeService, .completions,
    ]
    static let version = "1.1.0"

    static func run(_ words: [String], environment: [String: String]) throws {
        if words == ["--version"] { return Terminal.say("creativityhub \(version)") }
        guard let command = all.first(where: { words.starts(with: $0.words) }) else {
            guard words.isEmpty || words == ["help"] || words.contains("--help") || words.contains("-h") else {
                let typed = words.prefix(all.contains { $0.words[0] == words[0] } ? 2 : 1).joined(separator: " ")
                throw CommandError.usage(
                    "There is no command “\(typed)”.\(suggestion(for: typed, among: all.map(\.name))) See creativityhub --help."
                )
            }
            return Terminal.say(overview)
        }
        let rest = Array(words.dropFirst(command.words.count))
        guard !rest.contains("--help") && !rest.contains("-h") else { return Terminal.say(command.help) }
        try command.perform(Arguments(rest, for: command, environment: environment))
    }

    var allFlags: [Flag] { flags + [.data] }
    var usage: String { (["creativityhub", name] + operands).joined(separator: " ") }

    var words: [String] { name.split(separator: " ").map(String.init) }

    private var help: String {
        let rows = allFlags.map { ("--\($0.name) \($0.value ?? "")", $0.summary) }
        let variables = allFlags.filter(\.isVariable).map(\.variable).joined(separator: ", ")
        return
            "\(summary)\n\nUsage: \(usage) [flags]\n\n\(Self.table(rows))\n\nAlso read from the environment: \(variables)"
    }

    private static var overview: String {
        let rows = all.map { (([$0.name] + $0.operands).joined(separator: " "), $0.summary) }
        return "Usage: creativityhub COMMAND [flags]\n\n\(table(rows))\n\nEach command takes --help."
    }

    private static func table(_ rows: [(String, String)]) -> String {
        let width = rows.map(\.0.count).max() ?? 0
        return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)" }.joined(separator: "\n")
    }
}

struct Flag: Sendable {
    let name: String
    /// What stands for its value in the help. Nil for a switch.
    var value: String?
    let summary: String
    /// Whether it can also be set in the environment.
    var isVariable = false

    var variable: String { "CREATIVITYHUB_" + name.uppercased().replacing("-", with: "_") }

    static let data = Flag(
        name: "data", value: "DIR", summary: "The data folder. By default, the platform's own.", isVariable: true)
    static let user = Flag(name: "user", value: "NAME", summary: "The account. Not needed if there is only one.")
    static let json = Flag(name: "json", summary: "Print the result as JSON.")
}
