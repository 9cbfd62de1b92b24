import HubSQL

enum Schema {
    /// Append to the list. A released migration is never edited and never mentions a domain type.
    static let migrations = [Migration(1, "first schema", sql: FirstSchema.sql)]
}
