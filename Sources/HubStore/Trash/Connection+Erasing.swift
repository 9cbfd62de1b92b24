import Foundation
import HubCore
import HubSQL

/// A record's words are also in the log, in search, and in the answers that are kept for idempotency keys.
extension Connection {
    /// Removes those of every record that is gone. `words` are the ids and names of the ones that have just gone.
    /// Answers with the files that nothing needs any more.
    func eraseTraces(of words: Set<String>, at now: Date) throws -> Set<UploadHash> {
        let kinds = RecordKind.allCases.filter(\.isTrashable)
        // The rows stay, so that devices hear that the record has gone.
        try run(
            """
            UPDATE changes SET old_value = NULL, new_value = NULL, splice_offset = NULL
            WHERE coalesce(old_value, new_value) NOT NULL AND kind IN (\(SQL(joining: kinds.map { "\($0)" })))
                AND record_id NOT IN (\(Self.recordIDs))
            """)
        try run("UPDATE task_identities SET text = NULL WHERE text NOT NULL AND record_id NOT IN (\(Self.recordIDs))")
        try run("DELETE FROM imported WHERE record_id NOT IN (\(Self.recordIDs))")
        try run("DELETE FROM plans WHERE request ->> 'projectID' NOT IN (SELECT id FROM projects)")
        try run(
            """
            DELETE FROM versions WHERE owner NOT IN (SELECT id FROM projects UNION ALL SELECT id FROM accounts)
                AND NOT EXISTS (SELECT 1 FROM todos WHERE id = owner)
            """)
        try thinVersions(at: now)
        try forgetAnswers(naming: words)
        // Until its parts are merged, an index only notes that words were deleted.
        try command("optimize")
        let before = try uploads
        try releaseUnusedUploads()
        return before.subtracting(try uploads)
    }

    /// For data from the first release, which kept them all.
    func forgetAnswersAboutRecordsThatAreGone() throws {
        try forgetAnswers(
            where: "CASE WHEN json_valid(body) THEN body ->> 'id' END NOT IN (\(Self.recordIDs))")
    }

    private static var recordIDs: SQL {
        SQL(
            joining: RecordKind.allCases.filter(\.isTrashable).map { "SELECT id FROM \($0.table)" }, with: " UNION ALL "
        )
    }

    /// The app's own answers hold words only in their `notice`.
    private func forgetAnswers(naming words: Set<String>) throws {
        let list = try JSON.array(words.map(JSON.string)).text
        try forgetAnswers(
            where: """
                CASE WHEN json_valid(body) THEN body ->> 'notice' NOT NULL
                    OR EXISTS (SELECT 1 FROM json_tree(body) WHERE atom IN (SELECT value FROM json_each(\(list))))
                END OR (project_ids != '' AND substr(project_ids, 1, 36) NOT IN (SELECT id FROM projects))
                """)
    }

    /// The key stays, so the request is still not carried out twice. Its answer keeps only what holds no words.
    private func forgetAnswers(where condition: SQL) throws {
        try run(
            """
            UPDATE request_keys SET body = json_patch('{}', json_object('id', body ->> 'id', 'cursor', body ->> 'cursor'))
            WHERE json_valid(body) AND (\(condition))
            """)
    }
}
