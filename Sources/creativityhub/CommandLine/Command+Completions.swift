extension Command {
    static let completions = Command(
        name: "completions", operands: ["bash|zsh|fish"], summary: "Print a script that completes commands and flags."
    ) { arguments in
        let groups = Dictionary(grouping: all) { $0.words[0] }.sorted { $0.key < $1.key }.map { first, commands in
            (
                first: first,
                rest: Set(commands.flatMap { $0.words.dropFirst() + $0.allFlags.map { "--\($0.name)" } }).sorted()
                    .joined(separator: " ")
            )
        }
        let firsts = groups.map(\.first).joined(separator: " ")
        let cases = groups.map { "    \($0.first)) choices='\($0.rest) --help' ;;\n" }.joined()
        switch arguments.operands[0] {
        case "bash":
            Terminal.say(
                """
                _creativityhub() {
                  local choices='\(firsts)'
                  ((COMP_CWORD > 1)) && case "${COMP_WORDS[1]}" in
                \(cases)  esac
                  COMPREPLY=($(compgen -W "$choices" -- "${COMP_WORDS[COMP_CWORD]}"))
                }
                complete -o default -F _creativityhub creativityhub
                """)
        case "zsh":
            Terminal.say(
                """
                #compdef creativityhub
                local choices='\(firsts)'
                ((CURRENT > 2)) && case "$words[2]" in
                \(cases)esac
                compadd -- ${=choices} || _files
                """)
        case "fish":
            let lines = groups.map {
                "complete -c creativityhub -n '__fish_seen_subcommand_from \($0.first)' -a '\($0.rest)'"
            }
            Terminal.say(
                (["complete -c creativityhub -f -n __fish_use_subcommand -a '\(firsts)'"] + lines).joined(
                    separator: "\n"))
        default: throw CommandError.usage("The shells are bash, zsh and fish.")
        }
    }

    /// A sentence that offers the nearest of `choices`, if one is near.
    static func suggestion(for typed: String, among choices: [String]) -> String {
        let distance = { (choice: String) in
            Array(choice.lowercased()).difference(from: Array(typed.lowercased().prefix(100))).count
        }
        return choices.min { distance($0) < distance($1) }.flatMap {
            distance($0) <= max(2, $0.count / 2) ? " Did you mean “\($0)”?" : nil
        } ?? ""
    }
}
