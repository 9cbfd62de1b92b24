import HubCore
import HubStore

/// What each kind of job does.
struct JobWork: Sendable {
    let store: Store
    let previews: LinkPreviews
    let pictures: Pictures
    let push: WebPush
    let planner: Planner
    let youTube: YouTube
    let backups: DailyBackups

    func perform(_ job: Job) throws {
        switch job.kind {
        case .linkPreview:
            try previews.fill(Idea.ID(job.subject), as: store.account(job.accountID.orMissing()))
        case .thumbnail:
            let original = UploadHash(stored: job.subject)
            let thumbnail = try pictures.makeThumbnail(ofFileAt: pictures.folder.path(of: original)).thumbnail
            try store.setThumbnail(thumbnail.orMissing(), of: original)
        case .readText:
            let upload = UploadHash(stored: job.subject)
            do {
                try store.setText(
                    TextReader(pictures: pictures).text(ofFileAt: pictures.folder.path(of: upload)), of: upload)
            } catch is Refusal {
                // The program is not installed. Housekeeping asks again.
            }
        case .push:
            try push.send(
                Notice.ID(String(job.subject.prefix(36))), to: PushSubscription.ID(String(job.subject.suffix(36))))
        case .plan: try planner.draft(Plan.ID(job.subject), for: store.account(job.accountID.orMissing()))
        case .backup: try backups.takeIfDue()
        case .housekeeping:
            try store.removeExpired()
            try pictures.folder.sweep(keeping: store.releaseUnusedUploads())
            try store.queueUnreadTexts()
            try youTube.refreshAll()
        }
    }

    /// Cuts short the work that waits on the network.
    func interrupt() { previews.client.stop() }
}
