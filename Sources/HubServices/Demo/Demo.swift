import Foundation
import HubCore
import HubStore

/// An example account. Its content is Assets/demo.json, in the fields of the API, and needs no network.
package struct Demo {
    package let account: Account
    /// Known only when the account has just been made.
    package let newPassword: String?

    /// Fills an empty server. On one that has accounts, this finds an earlier demo or is nil.
    package static func open(in hub: Hub) throws -> Demo? {
        let name = try Title("demo")
        guard try !hub.store.hasAccounts() else {
            return try hub.store.account(named: name).map { Demo(account: $0.account, newPassword: nil) }
        }
        var account = Account(name: name)
        account.currency = try Currency("GBP")
        account.timeZone = (try? ZoneName(TimeZone.current.identifier)) ?? .utc
        let password = String(Crypto.newSecret().prefix(16))
        let content = try JSON(parsing: EmbeddedAssets.contents(of: "demo.json").orMissing())
        try hub.signIn.addAccount(account, password: password, asFirst: true) { workspace in
            try DemoFiller(workspace: workspace, pictures: hub.pictures).fill(content)
        }
        _ = try hub.store.takeFirstVisit(of: account.id)
        return Demo(account: account, newPassword: password)
    }
}
