/// What the server keeps around the records.
extension FirstSchema {
    static let services = """
        CREATE TABLE connections (\(ofAccount), name TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (account_id, name)) STRICT;
        CREATE TABLE identities (
            \(ofAccount), issuer TEXT NOT NULL, subject TEXT NOT NULL, PRIMARY KEY (issuer, subject), UNIQUE (account_id, issuer)
        ) STRICT;
        CREATE TABLE task_lists (
            \(inProject), \(ofAccount), name TEXT NOT NULL, color TEXT, sort_order TEXT,
            PRIMARY KEY (project_id, account_id), UNIQUE (account_id, name)
        ) STRICT;
        CREATE TABLE task_identities (record_id TEXT PRIMARY KEY, uid TEXT NOT NULL, name TEXT NOT NULL, parent_uid TEXT, text TEXT) STRICT;
        CREATE INDEX task_identities_by_uid ON task_identities (uid);
        CREATE INDEX task_identities_by_name ON task_identities (name);
        CREATE INDEX task_identities_by_parent ON task_identities (parent_uid) WHERE parent_uid IS NOT NULL;
        CREATE TABLE usage (name TEXT PRIMARY KEY, period TEXT NOT NULL, count INTEGER NOT NULL) STRICT;
        CREATE TABLE plans (
            id TEXT PRIMARY KEY, \(ofAccount) UNIQUE, request TEXT NOT NULL, reply TEXT, problem TEXT, created_at INTEGER NOT NULL
        ) STRICT;
        """

    static let people = """
        CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
        CREATE TABLE invitations (
            id TEXT PRIMARY KEY, \(inProject), role TEXT NOT NULL, code_hash TEXT NOT NULL UNIQUE, expires_at INTEGER NOT NULL
        ) STRICT;
        CREATE TABLE cheers (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, completion_id TEXT NOT NULL,
            \(ofAccount), \(stamps), UNIQUE (completion_id, account_id)
        ) STRICT;
        """

    static let notices = """
        CREATE TABLE reminders (
            id TEXT PRIMARY KEY, \(ofAccount), todo_id TEXT REFERENCES todos ON DELETE CASCADE,
            expense_id TEXT REFERENCES expenses ON DELETE CASCADE, record_id TEXT NOT NULL, minutes_before INTEGER NOT NULL,
            \(stamps), UNIQUE (account_id, record_id)
        ) STRICT;
        CREATE TABLE notices (
            id TEXT PRIMARY KEY, \(ofAccount), key TEXT NOT NULL, kind TEXT NOT NULL, record_kind TEXT, record_id TEXT, day TEXT,
            actor_id TEXT, created_at INTEGER NOT NULL, is_dismissed INTEGER NOT NULL, UNIQUE (account_id, key)
        ) STRICT;
        CREATE TABLE push_subscriptions (
            id TEXT PRIMARY KEY, \(ofAccount), credential_id TEXT NOT NULL UNIQUE REFERENCES credentials ON DELETE CASCADE,
            endpoint TEXT NOT NULL UNIQUE, public_key TEXT NOT NULL, secret TEXT NOT NULL, origin TEXT NOT NULL, failure TEXT
        ) STRICT;
        """

    static let log = """
        CREATE TABLE actions (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL, account_id TEXT NOT NULL, made_at INTEGER NOT NULL,
            logged_at INTEGER NOT NULL, UNIQUE (account_id, id)
        ) STRICT;
        -- A row is seen by the members of project_id or, where account_id is set, by that account alone.
        CREATE TABLE changes (
            sequence INTEGER PRIMARY KEY AUTOINCREMENT, action INTEGER NOT NULL REFERENCES actions ON DELETE CASCADE,
            project_id TEXT, account_id TEXT, kind TEXT NOT NULL, record_id TEXT NOT NULL, operation TEXT NOT NULL,
            field TEXT, old_value ANY, new_value ANY, splice_offset INTEGER
        ) STRICT;
        CREATE INDEX changes_by_action ON changes (action);
        CREATE INDEX changes_by_project ON changes (project_id, action);
        CREATE INDEX changes_of_bodies ON changes (record_id) WHERE field = 'body';
        CREATE TABLE request_keys (
            account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, key TEXT NOT NULL,
            fingerprint TEXT NOT NULL, project_ids TEXT NOT NULL, action_id TEXT NOT NULL, status INTEGER NOT NULL,
            body TEXT NOT NULL, PRIMARY KEY (account_id, key)
        ) STRICT;
        """

    static let search = """
        CREATE TABLE search_entries (
            id INTEGER PRIMARY KEY, kind TEXT NOT NULL, record_id TEXT NOT NULL, \(inProject), title TEXT NOT NULL,
            folded TEXT NOT NULL, day TEXT NOT NULL, UNIQUE (record_id, kind)
        ) STRICT;
        CREATE INDEX search_entries_by_project ON search_entries (project_id);
        CREATE INDEX search_entries_by_title ON search_entries (folded);
        -- The text arrives already cut into folded words, so the plainest tokenizer will do.
        CREATE VIRTUAL TABLE search_words USING fts5(title, body, scope, tokenize = 'ascii', prefix = '1 2 3', columnsize = 0);
        CREATE VIRTUAL TABLE search_terms USING fts5vocab(search_words, row);
        CREATE VIRTUAL TABLE search_parts USING fts5(title, tokenize = 'trigram case_sensitive 1', columnsize = 0);
        CREATE TRIGGER search_entry_removed AFTER DELETE ON search_entries BEGIN
            DELETE FROM search_words WHERE rowid = old.id;
            DELETE FROM search_parts WHERE rowid = old.id;
        END;
        """
}
