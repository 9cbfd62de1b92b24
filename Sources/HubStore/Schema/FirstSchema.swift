/// Format 1. It is never edited: a change is a new migration.
enum FirstSchema {
    static let sql = [
        accounts, projects, todos, days, ideas, budget, notes, documents, imports, content, services, people, notices,
        log, search,
    ].joined()

    /// `deleted_with` is the record whose deletion took this one to the trash: itself, or what holds it.
    static let stamps = "created_at INTEGER NOT NULL, modified_at INTEGER NOT NULL"
    static let trash = "\(stamps), deleted_at INTEGER, deleted_with TEXT"
    static let ofAccount = "account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE"
    static let inProject = "project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE"

    static func indexes(_ table: String, by columns: String) -> String {
        """
        CREATE INDEX \(table)_by_owner ON \(table) (\(columns));
        CREATE INDEX \(table)_in_trash ON \(table) (deleted_with) WHERE deleted_with IS NOT NULL;
        """
    }

    /// Undo changes a body too, and must raise the version like any other edit.
    static func versioning(_ table: String) -> String {
        """
        CREATE TRIGGER \(table)_edited AFTER UPDATE OF body ON \(table) BEGIN
            UPDATE \(table) SET version = version + 1 WHERE id = new.id;
        END;
        """
    }

    static let accounts = """
        CREATE TABLE accounts (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE, password_hash TEXT,
            inbox_id TEXT NOT NULL, language TEXT NOT NULL, currency TEXT NOT NULL, time_zone TEXT NOT NULL,
            first_weekday TEXT NOT NULL, day_end_hour INTEGER NOT NULL, appearance TEXT NOT NULL, accent TEXT NOT NULL, project_order TEXT NOT NULL,
            project_layout TEXT NOT NULL,
            document_layout TEXT NOT NULL, idea_layout TEXT NOT NULL, note_order TEXT NOT NULL,
            platforms TEXT NOT NULL, palette TEXT NOT NULL, shows_points INTEGER NOT NULL, sends_alarms INTEGER NOT NULL, intention_weekday TEXT NOT NULL, intention_time TEXT,
            picture TEXT REFERENCES uploads, reminder_time TEXT NOT NULL, summary_time TEXT, notifies_assigned INTEGER NOT NULL,
            notifies_added INTEGER NOT NULL, notifies_completed INTEGER NOT NULL, has_visited INTEGER NOT NULL DEFAULT 0, \(stamps)
        ) STRICT;
        CREATE TABLE credentials (
            id TEXT PRIMARY KEY, account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, kind TEXT NOT NULL,
            name TEXT, secret_hash TEXT NOT NULL UNIQUE, created_at INTEGER NOT NULL, expires_at INTEGER,
            project_id TEXT REFERENCES projects ON DELETE CASCADE
        ) STRICT;
        CREATE TABLE jobs (
            id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, subject TEXT NOT NULL,
            account_id TEXT REFERENCES accounts ON DELETE CASCADE, run_at INTEGER NOT NULL,
            attempts INTEGER NOT NULL DEFAULT 0, UNIQUE (kind, subject)
        ) STRICT;
        CREATE INDEX jobs_by_time ON jobs (run_at);
        CREATE TABLE uploads (
            hash TEXT PRIMARY KEY, media_type TEXT NOT NULL, size INTEGER NOT NULL, thumbnail_hash TEXT,
            thumbnail_width INTEGER, thumbnail_height INTEGER, created_at INTEGER NOT NULL
        ) STRICT;
        """

    static let projects = """
        CREATE TABLE projects (
            id TEXT PRIMARY KEY, owner_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, name TEXT NOT NULL,
            name_key TEXT NOT NULL, is_inbox INTEGER NOT NULL, kind TEXT NOT NULL, description TEXT NOT NULL,
            color TEXT NOT NULL, emoji TEXT, cover TEXT REFERENCES uploads, start_day TEXT, target_day TEXT,
            status TEXT NOT NULL, currency TEXT NOT NULL, rates TEXT, budget INTEGER, budget_currency TEXT,
            time_zone TEXT, word_goal INTEGER, goal_day TEXT, is_goal_weekdays_only INTEGER NOT NULL, \(trash)
        ) STRICT;
        \(indexes("projects", by: "owner_id, name_key"))
        CREATE INDEX projects_by_change ON projects (modified_at);
        CREATE INDEX projects_by_target ON projects (target_day) WHERE target_day IS NOT NULL;
        CREATE TABLE memberships (
            id TEXT PRIMARY KEY, \(inProject), account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
            role TEXT NOT NULL, is_pinned INTEGER NOT NULL, is_hidden_from_calendar INTEGER NOT NULL, position INTEGER NOT NULL, \(stamps),
            UNIQUE (project_id, account_id)
        ) STRICT;
        CREATE INDEX memberships_by_account ON memberships (account_id, is_pinned, position);
        """
}
