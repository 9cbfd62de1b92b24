import HubSQL

extension Migration {
    /// Append to the list. A released migration is never edited and never mentions a domain type.
    static let all = [
        Migration(1, "first schema", sql: FirstSchema.sql),
        Migration(2, "someday", sql: "ALTER TABLE todos ADD COLUMN is_someday INTEGER NOT NULL DEFAULT 0"),
        Migration(
            3, "comments",
            sql: """
                CREATE TABLE remarks (
                    id TEXT PRIMARY KEY, todo_id TEXT REFERENCES todos ON DELETE CASCADE,
                    idea_id TEXT REFERENCES ideas ON DELETE CASCADE, expense_id TEXT REFERENCES expenses ON DELETE CASCADE,
                    note_id TEXT REFERENCES notes ON DELETE CASCADE, account_id TEXT REFERENCES accounts ON DELETE SET NULL,
                    text TEXT NOT NULL, \(FirstSchema.trash),
                    CHECK ((todo_id NOT NULL) + (idea_id NOT NULL) + (expense_id NOT NULL) + (note_id NOT NULL) = 1)
                ) STRICT;
                \(FirstSchema.indexes("remarks", by: "todo_id"))
                CREATE INDEX remarks_by_idea ON remarks (idea_id) WHERE idea_id NOT NULL;
                CREATE INDEX remarks_by_expense ON remarks (expense_id) WHERE expense_id NOT NULL;
                CREATE INDEX remarks_by_note ON remarks (note_id) WHERE note_id NOT NULL;
                """),
        Migration(
            4, "versions",
            sql: """
                CREATE TABLE versions (
                    owner TEXT NOT NULL, topic TEXT NOT NULL, sequence INTEGER NOT NULL, PRIMARY KEY (owner, topic)
                ) STRICT, WITHOUT ROWID
                """),
        Migration(
            5, "evenings, lengths and the order of dates",
            sql: """
                ALTER TABLE todos ADD COLUMN is_evening INTEGER NOT NULL DEFAULT 0;
                ALTER TABLE todos ADD COLUMN minutes INTEGER;
                ALTER TABLE accounts ADD COLUMN date_order TEXT NOT NULL DEFAULT 'dmy';
                CREATE INDEX todos_by_assignee ON todos (assignee_id) WHERE assignee_id NOT NULL;
                """),
        Migration(
            6, "tags of todos, goals of habits, repeats after done and the order of a day",
            sql: """
                ALTER TABLE todos ADD COLUMN target_amount INTEGER;
                ALTER TABLE todos ADD COLUMN unit TEXT;
                ALTER TABLE todos ADD COLUMN target_period TEXT NOT NULL DEFAULT 'day';
                ALTER TABLE todos ADD COLUMN at_most INTEGER NOT NULL DEFAULT 0;
                ALTER TABLE todos ADD COLUMN paused_until TEXT;
                ALTER TABLE todos ADD COLUMN exceptions TEXT;
                ALTER TABLE todos ADD COLUMN repeats_after_done INTEGER NOT NULL DEFAULT 0;
                -- These two repeat what completions say, so that a todo's row is enough to tell its next day.
                ALTER TABLE todos ADD COLUMN last_ticked_on TEXT;
                ALTER TABLE todos ADD COLUMN tick_count INTEGER;
                CREATE TRIGGER tick_added AFTER INSERT ON completions WHEN new.is_occurrence BEGIN
                    \(countTicks(of: "new.todo_id"))
                END;
                CREATE TRIGGER tick_removed AFTER DELETE ON completions WHEN old.is_occurrence BEGIN
                    \(countTicks(of: "old.todo_id"))
                END;
                CREATE TRIGGER ticks_wanted AFTER UPDATE OF repeats_after_done ON todos BEGIN
                    \(countTicks(of: "new.id"))
                END;
                CREATE INDEX todos_by_done ON todos (done_on) WHERE done_on NOT NULL AND deleted_at IS NULL;
                ALTER TABLE habit_entries ADD COLUMN amount INTEGER;
                DROP INDEX habit_entries_by_day;
                CREATE INDEX habit_entries_by_day ON habit_entries (todo_id, day, count, amount, account_id);
                CREATE TABLE todo_taggings (
                    id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE,
                    tag_id TEXT NOT NULL REFERENCES idea_tags ON DELETE CASCADE, \(FirstSchema.stamps), UNIQUE (todo_id, tag_id)
                ) STRICT;
                CREATE INDEX todo_taggings_by_tag ON todo_taggings (tag_id);
                CREATE TABLE day_notes (
                    id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, day TEXT NOT NULL,
                    text TEXT NOT NULL, \(FirstSchema.stamps), UNIQUE (todo_id, day)
                ) STRICT;
                CREATE TABLE day_plans (
                    id TEXT PRIMARY KEY, \(FirstSchema.inProject), day TEXT NOT NULL, first_ids TEXT NOT NULL,
                    ordered_ids TEXT NOT NULL, \(FirstSchema.stamps)
                ) STRICT;
                CREATE INDEX day_plans_by_day ON day_plans (project_id, day);
                ALTER TABLE accounts ADD COLUMN reminds_at_times INTEGER NOT NULL DEFAULT 1;
                ALTER TABLE notices ADD COLUMN snoozed_until INTEGER;
                """),
        Migration(
            7, "the outlook: hours, order of work, dropped todos, part payments and habits that follow work",
            sql: """
                ALTER TABLE todos ADD COLUMN minutes_spent INTEGER NOT NULL DEFAULT 0;
                ALTER TABLE todos ADD COLUMN lead_days INTEGER;
                ALTER TABLE todos ADD COLUMN lead_cause TEXT;
                ALTER TABLE todos ADD COLUMN is_dropped INTEGER NOT NULL DEFAULT 0;
                ALTER TABLE todos ADD COLUMN is_cost_open INTEGER NOT NULL DEFAULT 0;
                ALTER TABLE todos ADD COLUMN follows TEXT;
                ALTER TABLE todos ADD COLUMN followed_project_id TEXT;
                ALTER TABLE todos ADD COLUMN follower_id TEXT;
                CREATE INDEX todos_that_are_dropped ON todos (id) WHERE is_dropped;
                CREATE INDEX todos_with_a_lead ON todos (project_id) WHERE lead_days NOT NULL;
                CREATE INDEX todos_that_follow_work ON todos (follower_id) WHERE follower_id NOT NULL;
                ALTER TABLE expenses ADD COLUMN is_part_payment INTEGER NOT NULL DEFAULT 0;
                ALTER TABLE projects ADD COLUMN buffer_days INTEGER NOT NULL DEFAULT 0;
                ALTER TABLE projects ADD COLUMN hours_per_week TEXT;
                ALTER TABLE accounts ADD COLUMN hours_per_week TEXT;

                CREATE TABLE todo_waits (
                    id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE,
                    blocker_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, \(FirstSchema.stamps),
                    UNIQUE (todo_id, blocker_id)
                ) STRICT;
                CREATE INDEX todo_waits_by_blocker ON todo_waits (blocker_id);

                CREATE TABLE focus_times (
                    id TEXT PRIMARY KEY, todo_id TEXT NOT NULL REFERENCES todos ON DELETE CASCADE, account_id TEXT,
                    day TEXT NOT NULL, minutes INTEGER NOT NULL, \(FirstSchema.stamps)
                ) STRICT;
                CREATE INDEX focus_times_by_todo ON focus_times (todo_id);
                CREATE INDEX focus_times_by_account ON focus_times (account_id, day);

                -- Each project's last verdict on each recent day, and the cursor that it had then reached.
                CREATE TABLE verdicts (
                    \(FirstSchema.inProject), day TEXT NOT NULL, verdict TEXT NOT NULL, version INTEGER NOT NULL,
                    PRIMARY KEY (project_id, day)
                ) STRICT;
                """),
        Migration(
            8, "the people in a project: guests, payers, quotes, hearts, hidden money and links", sql: PeopleSchema.sql),
        Migration(9, "the desk: synopses, compiling and submissions", sql: WritingSchema.sql),
        Migration(10, "remembered layouts, and the text of receipts and PDFs", sql: ImportSchema.sql),
        Migration(
            11, "indexes for years of history",
            sql: """
                CREATE INDEX ticks_by_time ON completions (todo_id, completed_at) WHERE is_occurrence;
                CREATE INDEX todos_put_off ON todos (is_someday) WHERE is_someday;
                CREATE INDEX open_todos_by_day ON todos (due_day, project_id)
                    WHERE due_day NOT NULL AND done_on IS NULL AND deleted_at IS NULL AND rule IS NULL AND format IS NULL AND NOT is_dropped;
                CREATE INDEX ideas_by_source ON ideas (project_id, deleted_at, source) WHERE source NOT NULL;
                """),
    ]

    private static func countTicks(of todo: String) -> String {
        """
        UPDATE todos SET (last_ticked_on, tick_count) =
            (SELECT max(day), count(*) FROM completions WHERE todo_id = todos.id AND is_occurrence)
        WHERE id = \(todo) AND repeats_after_done;
        """
    }
}
