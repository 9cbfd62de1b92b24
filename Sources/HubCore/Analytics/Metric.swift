import Foundation

/// The totals of a push, a video or a whole channel on one day. They are the account's own.
public struct Metric: Identifiable, Hashable, Sendable {
    public enum Measure: String, Choice {
        case views, likes, comments, followers
    }

    public enum Source: String, Choice {
        case typed, imported
        /// YouTube's terms let these be kept for `fetchedDays`, and nothing be derived from them.
        case fetched
    }

    public static let counts = 0...999_999_999_999
    public static let fetchedDays = 30

    public var id = Identifier<Metric>()
    /// The account's Inbox.
    public var projectID: Project.ID
    public var platform: Platform
    public var day: Day
    public var source = Source.typed
    public var pushID: ContentPush.ID?
    public var videoID: String?
    public var title: Title?
    /// What is hidden or unknown is absent, and not zero.
    public var counts: [Measure: Int] = [:]

    public init(projectID: Project.ID, platform: Platform, day: Day) {
        self.projectID = projectID
        self.platform = platform
        self.day = day
    }

    /// What it is about. Empty for the channel.
    public var subject: String { pushID?.text ?? videoID ?? "" }
}

public struct MetricEdit: Edit, Sendable {
    public var platform: Platform?
    public var pushID: ContentPush.ID?
    public var day: Day?
    public var counts: [Metric.Measure: Int?] = [:]

    public init(_ fields: Fields) throws {
        platform = try fields.optional("platform")
        pushID = try fields.optional("pushID")
        day = try fields.optional("day")
        // People type thousands as their screen shows them: 4,600 or 4 600.
        let plain = Fields(
            fields.values.mapValues { $0.numeral.flatMap(Int.init(grouped:)).map { JSON(integerLiteral: $0) } ?? $0 })
        for measure in Metric.Measure.allCases {
            if let count = try plain.clearableInteger(measure.rawValue, in: Metric.counts) {
                counts[measure] = .some(count)
            }
        }
    }
}

extension Int {
    /// Digits, perhaps in groups of three.
    package init?(grouped text: String) {
        guard text.utf8.count < 30, text.wholeMatch(of: /[0-9]+|[0-9]{1,3}(?:[.,'\s][0-9]{3})+/) != nil else {
            return nil
        }
        self.init(text.filter(\.isNumber))
    }
}

extension [Metric] {
    /// For each day with news, the sum of every subject's latest figure. A channel's own total stands for all of them.
    public func series(of measure: Metric.Measure) -> [(day: Day, value: Int)] {
        var latest: [Platform: [String: Int]] = [:]
        return Dictionary(grouping: filter { $0.counts[measure] != nil }, by: \.day).sorted { $0.key < $1.key }.map {
            day, metrics in
            for metric in metrics { latest[metric.platform, default: [:]][metric.subject] = metric.counts[measure] }
            return (day, latest.values.map { $0[""] ?? $0.values.reduce(0, +) }.reduce(0, +))
        }
    }
}

extension Money {
    public func perThousand(of count: Int) -> Money? {
        count > 0 ? try? Money(rounding: decimal * 1_000 / Decimal(count), currency) : nil
    }
}
