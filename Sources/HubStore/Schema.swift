import HubSQL

enum Schema {
    /// Append to the list. A released migration is never edited and never mentions a domain type.
    static let migrations = [
        Migration(
            1, "first schema",
            sql: [
                accounts, projects, todos, days, ideas, budget, notes, documents, imports, content, services, people,
                notices, log, search,
            ].joined())
    ]

    /// `deleted_with` is the record whose deletion took this one to the trash: itself, or what holds it.
    private static let stamps = "created_at INTEGER NOT NULL, modified_at INTEGER NOT NULL"
    private static let trash = "\(stamps), deleted_at INTEGER, deleted_with TEXT"
    private static let inProject = "project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE"

    private static func indexes(_ table: String, by columns: String) -> String {
        """
        CREATE INDEX \(table)_by_owner ON \(table) (\(columns));
        CREATE INDEX \(table)_in_trash ON \(table) (deleted_with) WHERE deleted_with IS NOT NULL;
        """
    }

    /// Undo changes a body too, and must raise the version like any other edit.
    private static func versioning(_ table: String) -> String {
        """
        CREATE TRIGGER \(table)_edited AFTER UPDATE OF body ON \(table) BEGIN
            UPDATE \(table) SET version = version + 1 WHERE id = new.id;
        END;
        """
    }

    private static let accounts = """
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

    private static let projects = """
        CREATE TABLE projects (
            id TEXT PRIMARY KEY, owner_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, name TEXT NOT NULL,
            name_key TEXT NOT NULL, is_inbox INTEGER NOT NULL, kind TEXT NOT NULL, description TEXT NOT NULL,
            color TEXT NOT NULL, emoji TEXT, cover TEXT REFERENCES uploads, start_day TEXT, target_day TEXT,
            status TEXT NOT NULL, currency TEXT NOT NULL, rates TEXT, budget INTEGER, budget_currency TEXT,
            time_zone TEXT, word_goal INTEGER, goal_day TEXT, is_goal_weekdays_only INTEGER NOT NULL, \(trash)
        ) STRICT;
        \(indexes("projects", by: "owner_id, name_key"))
        CREATE TABLE memberships (
            id TEXT PRIMARY KEY, \(inProject), account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
            role TEXT NOT NULL, is_pinned INTEGER NOT NULL, is_hidden_from_calendar INTEGER NOT NULL, position INTEGER NOT NULL, \(stamps),
            UNIQUE (project_id, account_id)
        ) STRICT;
        CREATE INDEX memberships_by_account ON memberships (account_id, is_pinned, position);
        """

    private static let todos = """
        CREATE TABLE checklists (
            id TEXT PRIMARY KEY, \(inProject), title TEXT, counts_in_progress INTEGER NOT NULL,
            position INTEGER NOT NULL, \(trash)
        ) STRICT;
        \(indexes("checklists", by: "project_id"))
        CREATE TABLE todos (
            id TEXT PRIMARY KEY, \(inProject), checklist_id TEXT NOT NULL REFERENCES checklists ON DELETE CASCADE,
            title TEXT NOT NULL, notes TEXT NOT NULL, due_day TEXT, due_time TEXT, priority INTEGER NOT NULL,
            days_before_target INTEGER, rule TEXT, daily_target INTEGER, weekly_quota INTEGER,
            former_schedules TEXT, assignee_id TEXT REFERENCES accounts ON DELETE SET NULL, is_milestone INTEGER NOT NULL, format TEXT,
            color TEXT, estimate INTEGER, estimate_currency TEXT, quantity TEXT,
            category_id TEXT REFERENCES expense_categories ON DELETE SET NULL,
            idea_id TEXT REFERENCES ideas ON DELETE SET NULL, url TEXT, picture TEXT REFERENCES uploads, position INTEGER NOT NULL, done_on TEXT, \(trash)
        ) STRICT;
        \(indexes("todos", by: "project_id, deleted_at, done_on, id"))
        CREATE INDEX todos_by_checklist ON todos (checklist_id, position, deleted_at, rule, done_on);
        CREATE INDEX todos_by_idea ON todos (idea_id) WHERE idea_id IS NOT NULL;
        CREATE INDEX todos_that_are_pieces ON todos (done_on, due_day, project_id, deleted_at, id) WHERE format IS NOT NULL;
        CREATE INDEX todos_by_day ON todos (due_day) WHERE due_day IS NOT NULL;
        CREATE INDEX todos_that_repeat ON todos (daily_target) WHERE rule IS NOT NULL;
        CREATE INDEX todos_by_urgency ON todos (due_day IS NULL, due_day, priority DESC, due_time IS NULL, due_time)
            WHERE done_on IS NULL AND deleted_at IS NULL;
        CREATE TABLE subtasks (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, title TEXT NOT NULL,
            is_done INTEGER NOT NULL, position INTEGER NOT NULL, \(trash)
        ) STRICT;
        \(indexes("subtasks", by: "todo_id, position"))
        CREATE TABLE completions (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, day TEXT NOT NULL,
            account_id TEXT NOT NULL, completed_at INTEGER NOT NULL, is_occurrence INTEGER NOT NULL,
            is_skipped INTEGER NOT NULL, \(stamps), UNIQUE (todo_id, day, is_occurrence, is_skipped)
        ) STRICT;
        CREATE INDEX completions_by_account ON completions (account_id, is_skipped, is_occurrence, day);
        -- done_on repeats what completions say, so that open todos can be indexed.
        CREATE TRIGGER completion_added AFTER INSERT ON completions WHEN NOT new.is_occurrence BEGIN
            UPDATE todos SET done_on = \(dayDone) WHERE id = new.todo_id;
        END;
        CREATE TRIGGER completion_removed AFTER DELETE ON completions WHEN NOT old.is_occurrence BEGIN
            UPDATE todos SET done_on = \(dayDone) WHERE id = old.todo_id;
        END;
        """

    private static let dayDone = "(SELECT max(day) FROM completions WHERE todo_id = todos.id AND NOT is_occurrence)"

    private static let days = """
        CREATE TABLE habit_entries (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, day TEXT NOT NULL,
            count INTEGER NOT NULL,
            account_id TEXT, \(stamps)
        ) STRICT;
        CREATE INDEX habit_entries_by_day ON habit_entries (todo_id, day, count, account_id);
        CREATE TABLE subtask_ticks (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE,
            subtask_id TEXT NOT NULL REFERENCES subtasks ON DELETE CASCADE, day TEXT NOT NULL, \(stamps),
            UNIQUE (subtask_id, day)
        ) STRICT;
        CREATE INDEX subtask_ticks_by_todo ON subtask_ticks (todo_id);
        CREATE TABLE todo_hidings (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE,
            account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, \(stamps), UNIQUE (account_id, todo_id)
        ) STRICT;
        CREATE TABLE journal_entries (
            id TEXT PRIMARY KEY, \(inProject), day TEXT NOT NULL, mood TEXT, \(trash), body TEXT NOT NULL
        ) STRICT;
        \(indexes("journal_entries", by: "project_id, day"))
        """

    private static let ideas = """
        CREATE TABLE ideas (
            id TEXT PRIMARY KEY, \(inProject), url TEXT, title TEXT, notes TEXT NOT NULL,
            picture TEXT REFERENCES uploads, preview TEXT,
            source TEXT, link_key TEXT, board_x INTEGER, board_y INTEGER, \(trash)
        ) STRICT;
        \(indexes("ideas", by: "project_id, link_key"))
        CREATE INDEX ideas_by_picture ON ideas (picture) WHERE picture IS NOT NULL;
        CREATE TABLE idea_tags (
            id TEXT PRIMARY KEY, \(inProject), name TEXT NOT NULL, name_key TEXT NOT NULL, color TEXT NOT NULL, \(trash)
        ) STRICT;
        \(indexes("idea_tags", by: "project_id, name_key"))
        CREATE TABLE idea_taggings (
            id TEXT PRIMARY KEY, idea_id TEXT NOT NULL REFERENCES ideas ON DELETE CASCADE,
            tag_id TEXT NOT NULL REFERENCES idea_tags ON DELETE CASCADE, \(stamps), UNIQUE (idea_id, tag_id)
        ) STRICT;
        CREATE INDEX idea_taggings_by_tag ON idea_taggings (tag_id);
        """

    private static let budget = """
        CREATE TABLE expense_categories (
            id TEXT PRIMARY KEY, \(inProject), name TEXT NOT NULL, name_key TEXT NOT NULL, color TEXT NOT NULL,
            limit_amount INTEGER, limit_currency TEXT, \(trash)
        ) STRICT;
        \(indexes("expense_categories", by: "project_id, name_key"))
        CREATE TABLE vendors (
            id TEXT PRIMARY KEY, \(inProject), name TEXT NOT NULL, name_key TEXT NOT NULL, phone TEXT, email TEXT, site TEXT,
            notes TEXT NOT NULL, \(trash)
        ) STRICT;
        \(indexes("vendors", by: "project_id, name_key"))
        CREATE TABLE expenses (
            id TEXT PRIMARY KEY, \(inProject), title TEXT NOT NULL, amount INTEGER NOT NULL, currency TEXT NOT NULL,
            quantity TEXT, unit_price INTEGER, rate TEXT, rate_currency TEXT, days_before_target INTEGER,
            status TEXT NOT NULL, day TEXT, category_id TEXT REFERENCES expense_categories ON DELETE SET NULL,
            vendor_id TEXT REFERENCES vendors ON DELETE SET NULL, todo_id TEXT REFERENCES todos ON DELETE SET NULL,
            notes TEXT NOT NULL, \(trash)
        ) STRICT;
        \(indexes("expenses", by: "project_id"))
        CREATE INDEX expenses_by_day ON expenses (day) WHERE status != 'paid';
        CREATE INDEX expenses_paid ON expenses (day) WHERE status = 'paid';
        CREATE INDEX expenses_by_todo ON expenses (todo_id) WHERE todo_id IS NOT NULL;
        CREATE INDEX expenses_for_todos ON expenses (project_id) WHERE todo_id IS NOT NULL;
        """

    private static let notes = """
        CREATE TABLE notes (
            id TEXT PRIMARY KEY, \(inProject), title TEXT, is_pinned INTEGER NOT NULL, position INTEGER NOT NULL,
            version INTEGER NOT NULL DEFAULT 1, \(trash), body TEXT NOT NULL
        ) STRICT;
        \(indexes("notes", by: "project_id"))
        \(versioning("notes"))
        CREATE TABLE note_links (
            id TEXT PRIMARY KEY, note_id TEXT NOT NULL REFERENCES notes ON DELETE CASCADE, target_kind TEXT NOT NULL,
            target_id TEXT NOT NULL, \(stamps), UNIQUE (note_id, target_id)
        ) STRICT;
        CREATE INDEX note_links_by_target ON note_links (target_id);
        CREATE TABLE text_versions (
            id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, record_id TEXT NOT NULL, replaced_at INTEGER NOT NULL,
            word_count INTEGER NOT NULL, body TEXT NOT NULL
        ) STRICT;
        CREATE INDEX text_versions_by_record ON text_versions (record_id, replaced_at);
        """

    private static let documents = """
        CREATE TABLE documents (
            id TEXT PRIMARY KEY, \(inProject), kind TEXT NOT NULL, name TEXT NOT NULL,
            folder_id TEXT REFERENCES documents ON DELETE SET NULL, preset TEXT, is_manuscript INTEGER NOT NULL,
            word_count INTEGER NOT NULL, version INTEGER NOT NULL DEFAULT 1, upload TEXT REFERENCES uploads,
            position INTEGER NOT NULL, \(trash), body TEXT NOT NULL
        ) STRICT;
        CREATE INDEX documents_by_folder ON documents (folder_id);
        \(versioning("documents"))
        CREATE TABLE words_written (
            account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE, day TEXT NOT NULL, \(inProject),
            words INTEGER NOT NULL, PRIMARY KEY (account_id, day, project_id)
        ) STRICT;
        \(indexes("documents", by: "project_id"))
        CREATE TABLE attachments (
            id TEXT PRIMARY KEY, document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE, holder_id TEXT NOT NULL,
            \(stamps), UNIQUE (document_id, holder_id)
        ) STRICT;
        CREATE INDEX attachments_by_holder ON attachments (holder_id);
        """

    private static let imports = """
        CREATE TABLE imports (id TEXT PRIMARY KEY, \(inProject), name TEXT NOT NULL, count INTEGER NOT NULL, \(trash)) STRICT;
        \(indexes("imports", by: "project_id"))
        -- What each import brought. The key is a row's identity in its file.
        CREATE TABLE imported (
            import_id TEXT NOT NULL REFERENCES imports ON DELETE CASCADE, kind TEXT NOT NULL, record_id TEXT NOT NULL, key TEXT
        ) STRICT;
        CREATE INDEX imported_by_import ON imported (import_id);
        """

    private static let ofAccount = "account_id TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE"

    private static let content = """
        CREATE TABLE pushes (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, platform TEXT NOT NULL, caption TEXT NOT NULL,
            day TEXT, time TEXT, url TEXT, posted_on TEXT, posted_at INTEGER, account_id TEXT, \(trash)
        ) STRICT;
        \(indexes("pushes", by: "todo_id, deleted_at, day, posted_on"))
        CREATE INDEX pushes_by_day ON pushes (day) WHERE day IS NOT NULL;
        CREATE INDEX pushes_by_account ON pushes (account_id, deleted_at);
        CREATE TABLE intentions (
            id TEXT PRIMARY KEY, \(inProject), day TEXT NOT NULL, text TEXT NOT NULL, targets TEXT NOT NULL, review TEXT, \(trash)
        ) STRICT;
        \(indexes("intentions", by: "project_id, day"))
        CREATE TABLE metrics (
            id TEXT PRIMARY KEY, \(inProject), platform TEXT NOT NULL, day TEXT NOT NULL, source TEXT NOT NULL,
            push_id TEXT REFERENCES pushes ON DELETE CASCADE, video_id TEXT, title TEXT,
            views INTEGER, likes INTEGER, comments INTEGER, followers INTEGER, \(trash)
        ) STRICT;
        \(indexes("metrics", by: "project_id, day, video_id"))
        CREATE INDEX metrics_by_push ON metrics (push_id);
        """

    private static let services = """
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

    private static let people = """
        CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
        CREATE TABLE invitations (
            id TEXT PRIMARY KEY, \(inProject), role TEXT NOT NULL, code_hash TEXT NOT NULL UNIQUE, expires_at INTEGER NOT NULL
        ) STRICT;
        CREATE TABLE cheers (
            id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, completion_id TEXT NOT NULL,
            \(ofAccount), \(stamps), UNIQUE (completion_id, account_id)
        ) STRICT;
        """

    private static let notices = """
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

    private static let log = """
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

    private static let search = """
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
