import Foundation
import HubCore
import HubStore
import HubWording

/// The store and the services around it, wired to one data folder.
package final class Hub: Sendable {
    package let folder: DataFolder
    package let store: Store
    package let log: Log
    package let signIn: SignIn
    package let pictures: Pictures
    package let jobs: JobRunner
    package let push: WebPush
    package let planner: Planner
    package let openID: OpenID
    package let youTube: YouTube
    package let backups: DailyBackups
    package let exchangeRates: ExchangeRates
    package let phones: PhoneAccess
    package let pairings: Pairings
    package let pdfPages: PDFPages
    package let uploadKeeper: UploadKeeper
    package let linkLimiter = LinkLimiter()
    package let importProgress = ImportProgress()

    package init(
        folder: DataFolder, outbound: OutboundPolicy, log: Log, passwordCost: PasswordCost = .standard,
        backupPlan: BackupPlan = BackupPlan(), hosting: Hosting = Hosting(),
        clock: @escaping @Sendable () -> Date = { Date() }
    ) throws {
        SystemZones.use()
        self.folder = folder
        self.log = log
        store = try Store(path: folder.databasePath, clock: clock) {
            try FileManager.default.createDirectory(atPath: folder.backupsPath, withIntermediateDirectories: true)
            try Backup.write(of: folder, to: "\(folder.backupsPath)/before-upgrade-\(clock().basicText)Z.zip")
        }
        try store.reportMendings(in: folder, to: log)
        uploadKeeper = UploadKeeper(folder: folder)
        store.fileRemover.withLock { [uploadKeeper] in $0 = uploadKeeper }
        backups = DailyBackups(backupPlan, of: folder, store: store, log: log)
        signIn = SignIn(store: store, cost: passwordCost)
        pictures = Pictures(folder: folder)
        let client = OutboundClient(policy: outbound)
        exchangeRates = ExchangeRates(client: client)
        phones = PhoneAccess(hosting: hosting, store: store, client: client, folder: folder, log: log)
        pairings = Pairings(store: store)
        pdfPages = PDFPages(folder: folder)
        push = WebPush(store: store, client: client, phones: phones)
        planner = Planner(store: store, client: client)
        openID = OpenID(store: store, client: client)
        youTube = YouTube(store: store, client: client)
        let previews = LinkPreviews(store: store, client: client, pictures: pictures)
        jobs = JobRunner(
            store: store, log: log,
            work: JobWork(
                store: store, previews: previews, pictures: pictures, push: push, planner: planner, youTube: youTube,
                backups: backups))
    }
}

extension Store {
    /// The report lies beside the backup that was taken before the upgrade, which has the values as they were.
    func reportMendings(in folder: DataFolder, to log: Log) throws {
        guard !mendedOnOpening.isEmpty else { return }
        let lines = mendedOnOpening.map { "\($0.subject.text(in: .english)): \($0.reason.text(in: .english))" }
        let path = "\(folder.backupsPath)/mended-in-upgrade-\(clock().basicText)Z.txt"
        try FileManager.default.createDirectory(atPath: folder.backupsPath, withIntermediateDirectories: true)
        try (lines.joined(separator: "\n") + "\n").write(toFile: path, atomically: true, encoding: .utf8)
        for line in lines.prefix(20) { log.info("upgrade: \(line)") }
        log.info("upgrade: all \(lines.count) are listed in \(path)")
    }
}
