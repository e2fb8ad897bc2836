-- Format 2's tables as SQLite has them, fixed here since the schema moves on.

CREATE TABLE blocks (
    "key" TEXT NOT NULL,
    player TEXT NOT NULL,
    blocked TEXT NOT NULL,
    created DOUBLE NOT NULL,
    PRIMARY KEY ("key"),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE,
    FOREIGN KEY(blocked) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE clocks (
    game TEXT NOT NULL,
    since DOUBLE NOT NULL,
    alarm DOUBLE NOT NULL,
    PRIMARY KEY (game),
    FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE contest_results (
    game TEXT NOT NULL,
    contest TEXT NOT NULL,
    begun DOUBLE NOT NULL,
    scores TEXT NOT NULL,
    plays TEXT NOT NULL,
    ended DOUBLE,
    forfeited TEXT DEFAULT '[]' NOT NULL,
    PRIMARY KEY (game),
    FOREIGN KEY(contest) REFERENCES contests (id)
)
 WITHOUT ROWID;

CREATE TABLE contests (
    id TEXT NOT NULL,
    seed TEXT NOT NULL,
    hands INTEGER NOT NULL,
    opens DOUBLE,
    par TEXT,
    PRIMARY KEY (id)
)
 WITHOUT ROWID;

CREATE TABLE daily_attempts (
    player TEXT NOT NULL,
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (player, day),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE,
    FOREIGN KEY(game) REFERENCES contest_results (game) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE daily_listed (
    player TEXT NOT NULL,
    PRIMARY KEY (player),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE device_links (
    id TEXT NOT NULL,
    player TEXT NOT NULL,
    way TEXT NOT NULL,
    expires DOUBLE NOT NULL,
    PRIMARY KEY (id),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE entrants (
    evening TEXT NOT NULL,
    number INTEGER NOT NULL,
    player TEXT,
    status TEXT NOT NULL,
    since_round INTEGER NOT NULL,
    PRIMARY KEY (evening, number),
    FOREIGN KEY(evening) REFERENCES evenings (id) ON DELETE CASCADE,
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE SET NULL
)
 WITHOUT ROWID;

CREATE TABLE evening_tables (
    evening TEXT NOT NULL,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    first INTEGER NOT NULL,
    second INTEGER NOT NULL,
    PRIMARY KEY (evening, round, number),
    FOREIGN KEY(evening) REFERENCES evenings (id) ON DELETE CASCADE,
    FOREIGN KEY(game) REFERENCES contest_results (game) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE evenings (
    id TEXT NOT NULL,
    organiser TEXT,
    title TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    clock INTEGER NOT NULL,
    break_seconds INTEGER NOT NULL,
    level TEXT NOT NULL,
    created DOUBLE NOT NULL,
    phase TEXT NOT NULL,
    round INTEGER NOT NULL,
    break_ends DOUBLE,
    PRIMARY KEY (id),
    FOREIGN KEY(organiser) REFERENCES players (id) ON DELETE SET NULL
)
 WITHOUT ROWID;

CREATE TABLE finished_lessons (
    player TEXT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (player, lesson),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE games (
    id TEXT NOT NULL,
    origin TEXT NOT NULL,
    seating TEXT NOT NULL,
    tempo TEXT NOT NULL,
    allows_help BOOLEAN NOT NULL,
    rules TEXT NOT NULL,
    bot_seed TEXT NOT NULL,
    deal_seed TEXT,
    invitation TEXT,
    first_number TEXT NOT NULL,
    opening_totals TEXT NOT NULL,
    hand_limit INTEGER,
    contest TEXT,
    clock INTEGER,
    rated BOOLEAN DEFAULT false NOT NULL,
    public BOOLEAN DEFAULT false NOT NULL,
    created DOUBLE NOT NULL,
    hands INTEGER NOT NULL,
    totals TEXT NOT NULL,
    helped BOOLEAN NOT NULL,
    ending TEXT,
    winner INTEGER,
    conceded_by INTEGER,
    sealed BOOLEAN DEFAULT false NOT NULL,
    PRIMARY KEY (id),
    UNIQUE (invitation)
);

CREATE TABLE grades (
    game TEXT NOT NULL,
    hand INTEGER NOT NULL,
    version TEXT NOT NULL,
    seats TEXT NOT NULL,
    PRIMARY KEY (game, hand),
    FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE guesses (
    address TEXT NOT NULL,
    half TEXT NOT NULL,
    tries INTEGER NOT NULL,
    since DOUBLE NOT NULL,
    PRIMARY KEY (address, half)
)
 WITHOUT ROWID;

CREATE TABLE heartbeats (
    server TEXT NOT NULL,
    latest DOUBLE NOT NULL,
    overdue DOUBLE NOT NULL,
    PRIMARY KEY (server)
)
 WITHOUT ROWID;

CREATE TABLE logs (
    game TEXT NOT NULL,
    seq INTEGER NOT NULL,
    events TEXT NOT NULL,
    PRIMARY KEY (game, seq),
    FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE mistakes (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    hand INTEGER NOT NULL,
    play INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    due DOUBLE,
    PRIMARY KEY (player, game, hand, play),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE,
    FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE name_reports (
    player TEXT NOT NULL,
    reporter TEXT NOT NULL,
    name TEXT NOT NULL,
    created DOUBLE NOT NULL,
    PRIMARY KEY (player, reporter),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE,
    FOREIGN KEY(reporter) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE outages (
    began DOUBLE NOT NULL,
    ended DOUBLE NOT NULL,
    PRIMARY KEY (began, ended)
)
 WITHOUT ROWID;

CREATE TABLE pads (
    id TEXT NOT NULL,
    player TEXT NOT NULL,
    version INTEGER NOT NULL,
    rules TEXT NOT NULL,
    names TEXT NOT NULL,
    hands TEXT NOT NULL,
    updated DOUBLE NOT NULL,
    PRIMARY KEY (id)
);

CREATE TABLE players (
    id TEXT NOT NULL,
    created DOUBLE NOT NULL,
    preferences TEXT,
    merged_into TEXT,
    name TEXT,
    name_fixed BOOLEAN DEFAULT false NOT NULL,
    banned BOOLEAN DEFAULT false NOT NULL,
    organiser BOOLEAN DEFAULT false NOT NULL,
    seen DOUBLE,
    PRIMARY KEY (id)
)
 WITHOUT ROWID;

CREATE TABLE presence (
    game TEXT NOT NULL,
    server INTEGER NOT NULL,
    seats TEXT NOT NULL,
    PRIMARY KEY (game, server)
)
 WITHOUT ROWID;

CREATE TABLE push_subscriptions (
    session TEXT NOT NULL,
    endpoint TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    not_before DOUBLE NOT NULL,
    created DOUBLE NOT NULL,
    PRIMARY KEY (session),
    FOREIGN KEY(session) REFERENCES sessions (id) ON DELETE CASCADE,
    UNIQUE (endpoint)
)
 WITHOUT ROWID;

CREATE TABLE puzzle_attempts (
    player TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    difficulty INTEGER NOT NULL,
    card TEXT NOT NULL,
    solved BOOLEAN NOT NULL,
    time DOUBLE NOT NULL,
    PRIMARY KEY (player, puzzle),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE rating_changes (
    game TEXT NOT NULL,
    seat INTEGER NOT NULL,
    player TEXT NOT NULL,
    pool TEXT NOT NULL,
    time DOUBLE NOT NULL,
    mu_before DOUBLE NOT NULL,
    mu DOUBLE NOT NULL,
    PRIMARY KEY (game, seat),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE ratings (
    player TEXT NOT NULL,
    pool TEXT NOT NULL,
    "key" TEXT NOT NULL,
    mu DOUBLE NOT NULL,
    sigma DOUBLE NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (player, pool),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE,
    UNIQUE ("key")
)
 WITHOUT ROWID;

CREATE TABLE recovery_codes (
    player TEXT NOT NULL,
    half TEXT NOT NULL,
    whole TEXT NOT NULL,
    created DOUBLE NOT NULL,
    PRIMARY KEY (player),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE,
    UNIQUE (half)
)
 WITHOUT ROWID;

CREATE TABLE results (
    player TEXT NOT NULL,
    level TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    helped_wins INTEGER NOT NULL,
    PRIMARY KEY (player, level)
)
 WITHOUT ROWID;

CREATE TABLE review_links (
    game TEXT NOT NULL,
    seat INTEGER NOT NULL,
    code TEXT NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (game, seat),
    FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE,
    UNIQUE (code),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE searched_hands (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    hand INTEGER NOT NULL,
    PRIMARY KEY (player, game, hand),
    FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE,
    FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE seats (
    game TEXT NOT NULL,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    level TEXT,
    player TEXT,
    listed BOOLEAN NOT NULL,
    status TEXT NOT NULL,
    awaited BOOLEAN NOT NULL,
    unattended BOOLEAN DEFAULT false NOT NULL,
    resigned BOOLEAN NOT NULL,
    timed_out BOOLEAN DEFAULT false NOT NULL,
    stand_in_moves INTEGER NOT NULL,
    moons INTEGER DEFAULT 0 NOT NULL,
    queens INTEGER DEFAULT 0 NOT NULL,
    unread INTEGER DEFAULT 0 NOT NULL,
    updated DOUBLE NOT NULL,
    PRIMARY KEY (game, seat),
    FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID;

CREATE TABLE seekers (
    server TEXT NOT NULL,
    player TEXT NOT NULL,
    since DOUBLE NOT NULL,
    expires DOUBLE NOT NULL,
    PRIMARY KEY (server, player)
)
 WITHOUT ROWID;

CREATE TABLE server (
    "key" TEXT NOT NULL,
    public_origin TEXT,
    vapid_key TEXT,
    members_link TEXT,
    PRIMARY KEY ("key")
)
 WITHOUT ROWID;

CREATE TABLE sessions (
    id TEXT NOT NULL,
    player TEXT NOT NULL,
    created DOUBLE NOT NULL,
    seen DOUBLE,
    label TEXT,
    way TEXT,
    held_by TEXT,
    shown BOOLEAN,
    merge_asked DOUBLE,
    PRIMARY KEY (id),
    FOREIGN KEY(player) REFERENCES players (id)
)
 WITHOUT ROWID;

CREATE INDEX computers_to_move ON seats (game) WHERE awaited = 1 AND unattended = 1;

CREATE INDEX ix_blocks_blocked ON blocks (blocked);

CREATE INDEX ix_blocks_player ON blocks (player);

CREATE INDEX ix_clocks_alarm ON clocks (alarm);

CREATE INDEX ix_clocks_since ON clocks (since);

CREATE INDEX ix_contest_results_contest ON contest_results (contest);

CREATE INDEX ix_daily_attempts_day ON daily_attempts (day);

CREATE INDEX ix_daily_attempts_game ON daily_attempts (game);

CREATE INDEX ix_device_links_player ON device_links (player);

CREATE INDEX ix_entrants_player ON entrants (player);

CREATE INDEX ix_evening_tables_game ON evening_tables (game);

CREATE INDEX ix_evenings_organiser ON evenings (organiser);

CREATE INDEX ix_evenings_phase ON evenings (phase);

CREATE INDEX ix_guesses_since ON guesses (since);

CREATE INDEX ix_name_reports_reporter ON name_reports (reporter);

CREATE INDEX ix_players_merged_into ON players (merged_into);

CREATE INDEX ix_players_seen ON players (seen);

CREATE INDEX ix_rating_changes_player ON rating_changes (player);

CREATE INDEX ix_review_links_player ON review_links (player);

CREATE INDEX ix_sessions_held_by ON sessions (held_by);

CREATE INDEX ix_sessions_player ON sessions (player);

CREATE INDEX mistakes_by_game ON mistakes (game);

CREATE INDEX pads_by_player ON pads (player, updated);

CREATE INDEX public_games_unfinished ON games (created) WHERE public = 1 AND ending IS NULL;

CREATE INDEX sealed_games ON games (contest) WHERE sealed = 1;

CREATE INDEX searched_hands_by_game ON searched_hands (game);

CREATE INDEX seats_by_player ON seats (player, status, updated) WHERE listed = 1;
