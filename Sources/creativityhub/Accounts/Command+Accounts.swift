import Foundation
import HubCore
import HubServices
import HubStore

extension Flag {
    fileprivate static let passwordStdin = Flag(
        name: "password-stdin", summary: "Read the password from standard input, and do not ask.")

    fileprivate static let tokenName = Flag(
        name: "name", value: "TEXT", summary: "What the token is for, as Settings will list it.")
}

extension Command {
    static let addUser = Command(
        name: "user add", operands: ["NAME"], summary: "Make an account.", flags: [.passwordStdin, .json]
    ) {
        arguments in
        let account = Account(name: try Refusal.naming("name") { try Title(arguments.operands[0]) })
        try arguments.openHub().signIn.addAccount(account, password: arguments.password())
        try arguments.report(
            "Added \(account.name.text).", ["id": .string(account.id.text), "name": .string(account.name.text)])
    }

    static let resetPassword = Command(
        name: "user reset-password", operands: ["NAME"],
        summary: "Set an account's password, and sign it out everywhere.",
        flags: [.passwordStdin, .json]
    ) { arguments in
        let hub = try arguments.openHub()
        let account = try hub.account(named: arguments.operands[0])
        try hub.signIn.setPassword(arguments.password(), for: account)
        try arguments.report(
            "Changed the password of \(account.name.text).",
            ["id": .string(account.id.text), "name": .string(account.name.text)])
    }

    static let createToken = Command(
        name: "token create", summary: "Print a new API token.", flags: [.user, .tokenName, .json]
    ) { arguments in
        let hub = try arguments.openHub()
        let name = try Refusal.naming("name") { try arguments[.tokenName].map { try Title($0) } }
        let token = try hub.signIn.issue(.token, named: name, to: hub.account(named: arguments[.user]))
        try arguments.report(token, ["token": .string(token)])
    }
}

extension Arguments {
    fileprivate func password() throws -> String {
        if try isOn(.passwordStdin) { return readLine() ?? "" }
        guard isatty(STDIN_FILENO) == 1 else {
            throw CommandError.usage("There is no terminal to ask on. Use --password-stdin.")
        }
        let answers = ["Password: ", "The same again: "].map { (prompt: String) in
            getpass(prompt).map { String(cString: $0) } ?? ""
        }
        guard answers[0] == answers[1] else { throw CommandError(message: "The two passwords differ.") }
        return answers[0]
    }

    func report(_ text: String, _ json: JSON) throws {
        Terminal.say(try isOn(.json) ? String(decoding: json.encoded(), as: UTF8.self) : text)
    }
}

extension Hub {
    /// The account of that name or, with none given, the only one.
    func account(named name: String?) throws -> Account {
        let all = try store.accounts()
        let key = name.map { (try? Title($0))?.key }
        let matches = all.filter { key == nil || $0.name.key == key }
        if matches.count == 1 { return matches[0] }
        guard !all.isEmpty else {
            throw CommandError(
                message: "There are no accounts in \(folder.path). Make one with: creativityhub user add NAME")
        }
        let problem = name.map { "There is no account named “\($0)”." } ?? "Say which account with --user."
        throw CommandError(message: "\(problem) The accounts are: \(all.map(\.name.text).joined(separator: ", ")).")
    }
}
