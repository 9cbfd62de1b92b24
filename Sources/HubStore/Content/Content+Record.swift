import HubCore
import HubSQL

extension ContentFormat: SQLConvertible {}
extension Metric.Source: SQLConvertible {}

extension Platform: SQLConvertible {
    public var sqlValue: SQLValue { .text(text) }

    public init?(sqlValue: SQLValue) {
        guard let text = String(sqlValue: sqlValue) else { return nil }
        self.init(stored: text)
    }
}

extension ContentPush: Record {
    public static let recordKind = RecordKind.push

    public init(row: Row) throws {
        try self.init(id: row["id"], todoID: row["todo_id"], platform: row["platform"])
        (caption, day, time, link) = try (row["caption"], row["day"], row["time"], row["url"])
        (postedOn, postedAt, postedBy, stamps) = try (row["posted_on"], row["posted_at"], row["account_id"], row.stamps)
    }

    public var columns: Columns {
        [
            "todo_id": todoID, "platform": platform, "caption": caption, "day": day, "time": time, "url": link,
            "posted_on": postedOn, "posted_at": postedAt, "account_id": postedBy,
        ]
    }
}

/// `targets` and `review` have a line for each platform: its name and its numbers, separated by commas.
extension Intention: Record {
    public static let recordKind = RecordKind.intention

    public init(row: Row) throws {
        try self.init(projectID: row["project_id"], day: row["day"])
        (id, text) = try (row["id"], row["text"])
        let read = { (text: String, count: Int) in
            try text.split(separator: "\n").map { line in
                let parts = line.split(separator: ",")
                let numbers = parts.dropFirst().compactMap { Int($0) }
                guard numbers.count == count else { throw Refusal(.serverFault) }
                return (platform: Platform(stored: String(parts[0])), numbers: numbers)
            }
        }
        targets = Dictionary(try read(row["targets"], 1).map { ($0.platform, $0.numbers[0]) }) { $1 }
        review = try (row["review"] as String?).map { text in
            try read(text, 3).map {
                PlatformWeek(
                    platform: $0.platform, target: $0.numbers[0], planned: $0.numbers[1], posted: $0.numbers[2])
            }
        }
    }

    public var columns: Columns {
        [
            "project_id": projectID, "day": day, "text": text,
            "targets": targets.sorted { $0.key < $1.key }.map { "\($0.key.text),\($0.value)" }.joined(separator: "\n"),
            "review": review?.map { "\($0.platform.text),\($0.target),\($0.planned),\($0.posted)" }.joined(
                separator: "\n"),
        ]
    }
}

extension Metric: Record {
    public static let recordKind = RecordKind.metric

    public init(row: Row) throws {
        try self.init(projectID: row["project_id"], platform: row["platform"], day: row["day"])
        (id, source, pushID, videoID, title) = try (
            row["id"], row["source"], row["push_id"], row["video_id"], row["title"]
        )
        for measure in Measure.allCases { counts[measure] = try row[measure.rawValue] as Int? }
    }

    public var columns: Columns {
        [
            "project_id": projectID, "platform": platform, "day": day, "source": source, "push_id": pushID,
            "video_id": videoID, "title": title,
            "views": counts[.views], "likes": counts[.likes], "comments": counts[.comments],
            "followers": counts[.followers],
        ]
    }
}
