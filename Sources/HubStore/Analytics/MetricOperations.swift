import HubCore
import HubSQL

/// A push or a video with its latest figures.
public struct Performance: Sendable {
    public let metric: Metric
    /// Nil for a video that is no piece here.
    public let piece: Todo?
}

extension MetricOperations {
    @discardableResult
    public func add(_ id: Metric.ID = .init(), _ edit: MetricEdit) throws -> Metric {
        let push = try edit.pushID.map { id in try Refusal.naming("pushID") { try workspace.find(id) } }
        var metric = Metric(
            projectID: account.inboxID, platform: try (push?.platform ?? edit.platform).required("platform"),
            day: edit.day ?? workspace.dayOfAction)
        metric.id = id
        metric.pushID = push?.id
        edit.changes.apply(to: &metric)
        guard !metric.counts.isEmpty else { throw Refusal(.blank, field: "views") }
        return try workspace.insert(metric)
    }

    @discardableResult
    public func update(_ id: Metric.ID, _ edit: MetricEdit) throws -> Metric {
        var metric = try workspace.editable(id)
        edit.changes.apply(to: &metric)
        return try workspace.save(metric)
    }

    /// Figures from YouTube. Each takes the place of the one that its source gave for that video on that day,
    /// and joins the push that has the video's link, or else its title.
    public func addYouTubeMetrics(_ metrics: [Metric]) throws {
        let known = try sql.all(
            """
            SELECT pushes.id, pushes.url, title FROM todos \(workspace.joinMyProject(on: "todos.project_id")) CROSS JOIN pushes ON todo_id = todos.id
            WHERE format NOT NULL AND platform = \(Platform.youtube) AND todos.deleted_at IS NULL AND pushes.deleted_at IS NULL
            """
        ) {
            (id: try $0["id"] as ContentPush.ID, link: try $0["url"] as String?, title: try ($0["title"] as Title).key)
        }
        for var metric in metrics {
            if let video = metric.videoID, let title = metric.title?.key {
                metric.pushID =
                    (known.first { $0.link?.contains(video) == true }
                    ?? known.first { $0.link == nil && $0.title == title })?.id
            }
            let same: SQL =
                "project_id = \(account.inboxID) AND day = \(metric.day) AND source = \(metric.source) AND video_id IS \(metric.videoID) AND deleted_at IS NULL"
            if let old: Metric.ID = try sql.value("SELECT id FROM metrics WHERE \(same)") {
                metric.id = old
                try workspace.save(metric)
            } else {
                try workspace.insert(metric)
            }
        }
    }

    /// The oldest first.
    public func all(on platform: Platform? = nil, of piece: Todo.ID? = nil) throws -> [Metric] {
        let subject: SQL = piece.map { "push_id IN (SELECT id FROM pushes WHERE todo_id = \($0))" } ?? "1"
        return try sql.all(
            """
            SELECT * FROM metrics WHERE project_id = \(account.inboxID) AND deleted_at IS NULL AND \(subject) AND platform = coalesce(\(platform), platform)
            AND (source != 'fetched' OR created_at > \(now.adding(days: -Metric.fetchedDays))) ORDER BY day, rowid
            """)
    }

    /// The most viewed first.
    public func best(among metrics: [Metric], limit: Int) throws -> [Performance] {
        let latest = Dictionary(
            metrics.filter { !$0.subject.isEmpty && $0.counts[.views] != nil }.map { ($0.subject, $0) }
        ) { $1 }
        return latest.values.sorted { ($0.counts[.views] ?? 0, $0.subject) > ($1.counts[.views] ?? 0, $1.subject) }
            .prefix(limit).map { metric in
                Performance(
                    metric: metric, piece: metric.pushID.flatMap { try? workspace.find(workspace.find($0).todoID) })
            }
    }

    /// A piece's paid expenses, and what they come to for each 1,000 views that were typed or imported.
    public func costs(of piece: Todo) throws -> (expenses: [Expense], total: Money, perThousandViews: Money?) {
        let rates = try workspace.find(piece.projectID).rates
        let expenses: [Expense] = try sql.all(
            "SELECT * FROM expenses WHERE todo_id = \(piece.id) AND status = 'paid' AND deleted_at IS NULL AND \(workspace.shows("id"))"
        )
        let total = expenses.compactMap { $0.inHome(rates) }.reduce(Money(0, rates.home), +)
        let views = try all(of: piece.id).filter { $0.source != .fetched }.series(of: .views).last?.value
        return (expenses, total, expenses.isEmpty ? nil : views.flatMap(total.perThousand))
    }
}
