"""The database's format. A released entry of `MIGRATIONS` never changes: append a new one."""

APPLICATION_ID = 0x6D757274

# Tables whose `me` column names the identity that owns the row: the person, or a room hosted here.
IDENTITY_TABLES = (
    "rooms", "room_people", "room_turn_ids", "relays", "peers", "keystates", "seen", "outbox", "invites",
    "claims", "unreadable", "invite_makers", "stamps", "restores", "strangers", "forgettable", "forgotten",
    "revoked_keys", "rooms_sharing", "room_history",
)  # fmt: skip

_FIRST = """
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
CREATE TABLE peers (
    me TEXT NOT NULL, did TEXT NOT NULL, enc_pub TEXT, relay TEXT, context_id TEXT, door TEXT,
    PRIMARY KEY (me, did)
) WITHOUT ROWID;
CREATE TABLE keystates (me TEXT NOT NULL, did TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (me, did));
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
CREATE INDEX outbox_lanes ON outbox (me, peer, seq);
CREATE INDEX outbox_turns ON outbox (turn) WHERE turn IS NOT NULL;
CREATE TABLE invites (
    me TEXT NOT NULL, nonce TEXT NOT NULL, serial INTEGER NOT NULL, relay TEXT NOT NULL,
    expires INTEGER NOT NULL, uses_left INTEGER,  -- null: no limit
    PRIMARY KEY (me, nonce)
);
CREATE TABLE claims (me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce, did));
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, UNIQUE (me, digest)
);

CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, PRIMARY KEY (me, did)
);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;

CREATE TABLE conversations (
    key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, kind TEXT NOT NULL, route TEXT NOT NULL,
    peer TEXT, relay TEXT, name TEXT NOT NULL, status TEXT NOT NULL, alias TEXT,
    topic TEXT NOT NULL DEFAULT '', room_type TEXT, ending TEXT, note TEXT,
    invited INTEGER NOT NULL DEFAULT 0, hidden INTEGER NOT NULL DEFAULT 0, notify TEXT,
    read_seq INTEGER NOT NULL DEFAULT 0, last_seq INTEGER NOT NULL DEFAULT 0,
    unread INTEGER NOT NULL DEFAULT 0, mentions INTEGER NOT NULL DEFAULT 0,
    opened REAL, kept_alive REAL NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0  -- changes with its proposals
);
CREATE INDEX conversations_by_peer ON conversations (peer);
CREATE TABLE drafts (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    form TEXT NOT NULL,  -- empty: the composer
    text TEXT NOT NULL, PRIMARY KEY (conversation, form)
);
CREATE TABLE members (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    name TEXT NOT NULL, role TEXT NOT NULL, place INTEGER,  -- null: no longer a member
    PRIMARY KEY (conversation, did)
);
CREATE TABLE past_names (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    name TEXT NOT NULL, PRIMARY KEY (conversation, did, name)
) WITHOUT ROWID;
CREATE TABLE turns (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    id TEXT NOT NULL, kind TEXT NOT NULL, author TEXT NOT NULL, timestamp NOT NULL, arrived REAL NOT NULL,
    trust TEXT NOT NULL, envelope_id TEXT, reply_to TEXT, mentioned INTEGER NOT NULL, auto INTEGER NOT NULL,
    delivery TEXT, copies INTEGER NOT NULL, note TEXT, binding TEXT, digest TEXT, answers TEXT, deal TEXT,
    text TEXT NOT NULL, coordination TEXT,
    signed TEXT,  -- the author's six fields and signature
    envelope TEXT,  -- the host's, for a turn that came through one
    UNIQUE (conversation, id, author)
);
CREATE INDEX turns_in_order ON turns (conversation, seq);
CREATE INDEX turns_by_envelope ON turns (conversation, envelope_id) WHERE envelope_id IS NOT NULL;
CREATE INDEX turns_by_parent ON turns (conversation, reply_to) WHERE reply_to IS NOT NULL;
CREATE INDEX turns_with_blocks ON turns (conversation, seq) WHERE binding IS NOT NULL;
CREATE INDEX turns_that_mention ON turns (seq) WHERE mentioned;
CREATE INDEX turns_that_failed ON turns (seq) WHERE delivery = 'failed';
-- Narrow, so that a search reads no signatures.
CREATE TABLE search (seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, folded TEXT NOT NULL);
CREATE TABLE overdue_reports (seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE);
CREATE TABLE asks (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
);
CREATE TABLE join_requests (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    name TEXT NOT NULL, PRIMARY KEY (conversation, did)
);
CREATE TABLE early_copies (
    seq INTEGER PRIMARY KEY, room_id TEXT NOT NULL, sender TEXT NOT NULL, arrived REAL NOT NULL,
    signed TEXT NOT NULL, message TEXT NOT NULL
);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);

-- Revisions are random, not counted, so that a rolled-back one never comes again.
CREATE TABLE names_revision (revision INTEGER NOT NULL);
INSERT INTO names_revision VALUES (0);
CREATE TRIGGER step_added AFTER INSERT ON turns WHEN new.binding IS NOT NULL
BEGIN UPDATE conversations SET revision = random() WHERE key = new.conversation; END;
CREATE TRIGGER step_changed AFTER UPDATE OF trust, binding, delivery ON turns
WHEN coalesce(old.binding, new.binding) IS NOT NULL
BEGIN UPDATE conversations SET revision = random() WHERE key = new.conversation; END;
CREATE TRIGGER step_removed AFTER DELETE ON turns WHEN old.binding IS NOT NULL
BEGIN UPDATE conversations SET revision = random() WHERE key = old.conversation; END;
CREATE TRIGGER conversation_added AFTER INSERT ON conversations
BEGIN UPDATE names_revision SET revision = random(); END;
CREATE TRIGGER conversation_changed AFTER UPDATE OF kind, name, alias, status ON conversations
BEGIN UPDATE names_revision SET revision = random(); END;
CREATE TRIGGER conversation_removed AFTER DELETE ON conversations
BEGIN UPDATE names_revision SET revision = random(); END;
CREATE TRIGGER member_added AFTER INSERT ON members
BEGIN UPDATE names_revision SET revision = random(); END;
CREATE TRIGGER member_changed AFTER UPDATE ON members
BEGIN UPDATE names_revision SET revision = random(); END;
"""

_SECOND = """
-- A turn's order on screen. Null means its seq, which puts it after all that were stored before it.
ALTER TABLE turns ADD COLUMN place REAL;
DROP INDEX turns_in_order;
CREATE UNIQUE INDEX turns_in_order ON turns (conversation, coalesce(place, seq));
ALTER TABLE conversations RENAME COLUMN read_seq TO read_place;
ALTER TABLE conversations RENAME COLUMN last_seq TO last_place;

-- Whether it counts as unread, and may ring.
ALTER TABLE turns ADD COLUMN news INTEGER NOT NULL DEFAULT 1;
UPDATE turns SET news = 0 WHERE kind = 'notice' OR delivery IS NOT NULL;

-- Which member a copy could not reach, and why. Unlike the note, it outlasts the other copies' delivery.
ALTER TABLE turns ADD COLUMN missed TEXT;
UPDATE turns SET missed = note, note = NULL WHERE delivery IS NOT NULL AND note GLOB 'Not delivered to*';

-- All that came beside the text, as one JSON object.
ALTER TABLE turns RENAME COLUMN coordination TO attached;
UPDATE turns SET attached = '{"coordination":' || attached || '}' WHERE attached IS NOT NULL;
UPDATE turns SET attached = (
    SELECT '{"deal":' || CASE turns.author WHEN json_extract(receipt, '$.partyA')
        THEN '{"kind":"offer","receipt":' || json_set(receipt, '$.sigB', NULL)
            || ',"terms":' || terms || ',"salt":' || json_quote(salt) || '}'
        ELSE '{"kind":"receipt","receipt":' || receipt || '}'
    END || coalesce(',' || substr(turns.attached, 2), '}')
    FROM deals WHERE terms_hash = turns.deal
) WHERE deal IN (SELECT terms_hash FROM deals);

ALTER TABLE asks RENAME TO commands;
ALTER TABLE commands ADD COLUMN answered REAL;
ALTER TABLE commands ADD COLUMN refusal TEXT;

-- Which of the profile's processes listens, and which sends each lane of the outbox.
CREATE TABLE jobs (
    kind TEXT NOT NULL, name TEXT NOT NULL, worker INTEGER NOT NULL, pid INTEGER NOT NULL,
    PRIMARY KEY (kind, name)
) WITHOUT ROWID;

-- The log of changes. Its last row is never deleted, so no serial comes twice.
CREATE TABLE changes (
    serial INTEGER PRIMARY KEY, kind TEXT NOT NULL, conversation INTEGER NOT NULL, turn INTEGER
);
CREATE TRIGGER log_turn_added AFTER INSERT ON turns
BEGIN INSERT INTO changes VALUES (NULL, 'added', new.conversation, new.seq); END;
CREATE TRIGGER log_turn_replaced AFTER UPDATE OF text, trust, attached ON turns
BEGIN INSERT INTO changes VALUES (NULL, 'replaced', new.conversation, new.seq); END;
CREATE TRIGGER log_delivery AFTER UPDATE OF delivery, note, missed ON turns
WHEN new.delivery IS NOT NULL
    AND (old.delivery, old.note, old.missed) IS NOT (new.delivery, new.note, new.missed)
BEGIN INSERT INTO changes VALUES (NULL, 'delivery', new.conversation, new.seq); END;
CREATE TRIGGER log_turn_removed AFTER DELETE ON turns
WHEN EXISTS (SELECT 1 FROM conversations WHERE key = old.conversation)
BEGIN INSERT INTO changes VALUES (NULL, 'removed', old.conversation, old.seq); END;
CREATE TRIGGER log_read AFTER UPDATE OF read_place ON conversations
BEGIN INSERT INTO changes VALUES (NULL, 'read', new.key, NULL); END;
CREATE TRIGGER log_conversation_added AFTER INSERT ON conversations
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.key, NULL); END;
CREATE TRIGGER log_conversation_changed AFTER UPDATE OF
    id, kind, route, relay, name, status, alias, topic, room_type, ending, note, notify
ON conversations
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.key, NULL); END;
CREATE TRIGGER log_proposals_changed AFTER UPDATE OF revision ON conversations
BEGIN INSERT INTO changes VALUES (NULL, 'decision', new.key, NULL); END;
CREATE TRIGGER log_hiding AFTER UPDATE OF hidden ON conversations WHEN old.hidden != new.hidden
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.key, NULL); END;
CREATE TRIGGER log_conversation_removed AFTER DELETE ON conversations
BEGIN
    INSERT INTO changes VALUES (NULL, 'conversation', old.key, NULL);
    DELETE FROM changes WHERE conversation = old.key AND serial < (SELECT max(serial) FROM changes);
END;
CREATE TRIGGER log_join_request_added AFTER INSERT ON join_requests
BEGIN INSERT INTO changes VALUES (NULL, 'decision', new.conversation, NULL); END;
CREATE TRIGGER log_join_request_removed AFTER DELETE ON join_requests
BEGIN INSERT INTO changes VALUES (NULL, 'decision', old.conversation, NULL); END;
CREATE TRIGGER log_deal_added AFTER INSERT ON deals
BEGIN INSERT INTO changes VALUES (NULL, 'decision', new.conversation, NULL); END;
CREATE TRIGGER log_deal_changed AFTER UPDATE ON deals
BEGIN INSERT INTO changes VALUES (NULL, 'decision', new.conversation, NULL); END;
CREATE TRIGGER log_deal_removed AFTER DELETE ON deals
BEGIN INSERT INTO changes VALUES (NULL, 'decision', old.conversation, NULL); END;
CREATE TRIGGER log_hosting_began AFTER INSERT ON rooms
BEGIN INSERT INTO changes SELECT NULL, 'conversation', key, NULL FROM conversations WHERE peer = new.me; END;
CREATE TRIGGER log_hosted_room_changed AFTER UPDATE OF topic, closed, card_ts ON rooms
BEGIN INSERT INTO changes SELECT NULL, 'conversation', key, NULL FROM conversations WHERE peer = new.me; END;
CREATE TRIGGER log_hosting_ended AFTER DELETE ON rooms
BEGIN INSERT INTO changes SELECT NULL, 'conversation', key, NULL FROM conversations WHERE peer = old.me; END;
"""

_THIRD = """
-- Whether a try at sending it may have reached anyone.
ALTER TABLE turns ADD COLUMN may_have_left INTEGER NOT NULL DEFAULT 0;
UPDATE turns SET may_have_left = 1 WHERE delivery = 'queued' AND coalesce(binding, deal) IS NOT NULL;

-- For a report that someone joined or left: which of the two, and who.
ALTER TABLE turns ADD COLUMN passage TEXT;
ALTER TABLE turns ADD COLUMN member TEXT;

-- When a member who came only to ask loses their seat.
ALTER TABLE room_people ADD COLUMN until REAL;

CREATE INDEX deals_by_proposal ON deals (json_extract(receipt, '$.ref'));
CREATE INDEX deals_unsigned ON deals (terms_hash) WHERE json_extract(receipt, '$.sigB') IS NULL;

-- One row for each turn that proposes. The last four columns are worked out from its steps.
CREATE TABLE proposals (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
    conversation INTEGER NOT NULL, id TEXT NOT NULL, digest TEXT NOT NULL, own INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT (random()),  -- changes with its steps
    finished INTEGER,  -- null: a step has changed since it was worked out
    decided REAL, folded TEXT,
    mail_behind TEXT  -- a relay that brought an answer to our ask, and has not been emptied since
);
CREATE INDEX proposals_by_id ON proposals (id);
CREATE INDEX proposals_by_digest ON proposals (digest);
CREATE INDEX proposals_unfinished ON proposals (seq) WHERE finished IS NOT 1;
CREATE INDEX proposals_changed ON proposals (seq) WHERE finished IS NULL;
CREATE INDEX proposals_decided ON proposals (decided) WHERE decided IS NOT NULL;
CREATE INDEX proposals_behind ON proposals (mail_behind) WHERE mail_behind IS NOT NULL;
INSERT INTO proposals (seq, conversation, id, digest, own)
SELECT seq, conversation, id, digest, delivery IS NOT NULL FROM turns
WHERE binding IS NOT NULL AND json_extract(attached, '$.coordination.type') = 'propose';

-- A step's `answers` is now its parent's digest also where only its `reply_to` names that.
UPDATE turns SET answers = NULL WHERE seq IN (SELECT seq FROM proposals);
UPDATE turns SET answers = coalesce(
    (SELECT digest FROM turns p WHERE p.conversation = turns.conversation AND p.id = turns.reply_to
        AND +binding IS NOT NULL ORDER BY +seq),
    (SELECT digest FROM turns p WHERE p.conversation = turns.conversation AND p.envelope_id = turns.reply_to
        AND +binding IS NOT NULL ORDER BY +seq)
) WHERE binding IS NOT NULL AND answers IS NULL AND seq NOT IN (SELECT seq FROM proposals);
DROP INDEX turns_with_blocks;
CREATE INDEX turns_by_digest ON turns (conversation, digest) WHERE digest IS NOT NULL;
CREATE INDEX turns_by_answered ON turns (conversation, answers) WHERE answers IS NOT NULL;

-- The seq of the proposal that a step belongs to. Null while a turn of its chain is missing.
ALTER TABLE turns ADD COLUMN proposal INTEGER;
CREATE TEMP TABLE family (seq INTEGER PRIMARY KEY, root INTEGER);
WITH RECURSIVE found (seq, root, conversation, digest) AS (
    SELECT seq, seq, conversation, digest FROM proposals
    UNION SELECT t.seq, root, t.conversation, t.digest FROM found
    CROSS JOIN turns t ON t.conversation = found.conversation AND t.answers = found.digest
) INSERT INTO family SELECT seq, root FROM found;
UPDATE turns SET proposal = (SELECT root FROM family WHERE family.seq = turns.seq)
WHERE seq IN (SELECT seq FROM family);
DROP TABLE family;
CREATE INDEX turns_by_proposal ON turns (proposal) WHERE proposal IS NOT NULL;

CREATE TRIGGER proposals_step_filed AFTER UPDATE OF proposal ON turns
BEGIN
    UPDATE proposals SET revision = random(), finished = NULL WHERE seq IN (old.proposal, new.proposal);
END;
CREATE TRIGGER proposals_step_failed AFTER UPDATE OF delivery ON turns WHEN new.delivery = 'failed'
BEGIN UPDATE proposals SET revision = random(), finished = NULL WHERE seq = new.proposal; END;
CREATE TRIGGER proposals_step_removed AFTER DELETE ON turns WHEN old.proposal IS NOT NULL
BEGIN UPDATE proposals SET revision = random(), finished = NULL WHERE seq = old.proposal; END;
"""

_FOURTH = """
-- When the user last joined it. A host holds older turns, and could pass them on as if they were new.
ALTER TABLE conversations ADD COLUMN joined REAL;
UPDATE conversations SET joined = coalesce(
    (SELECT arrived FROM turns WHERE conversation = key ORDER BY coalesce(place, seq) LIMIT 1),
    CAST(strftime('%s', 'now') AS REAL)
);

-- Those whose latest verified message there is marked as a machine's.
CREATE TABLE agents (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    PRIMARY KEY (conversation, did)
) WITHOUT ROWID;
INSERT INTO agents SELECT conversation, author FROM (
    SELECT conversation, author, auto, max(seq) FROM turns WHERE kind = 'message' AND trust = 'verified'
    GROUP BY conversation, author
) WHERE auto;
CREATE TRIGGER agent_or_person_wrote AFTER INSERT ON turns
WHEN new.kind = 'message' AND new.trust = 'verified'
    AND new.auto != EXISTS (SELECT 1 FROM agents WHERE conversation = new.conversation AND did = new.author)
BEGIN
    DELETE FROM agents WHERE conversation = new.conversation AND did = new.author;
    INSERT INTO agents SELECT new.conversation, new.author WHERE new.auto;
END;
CREATE TRIGGER log_agent_added AFTER INSERT ON agents
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.conversation, NULL); END;
CREATE TRIGGER log_agent_removed AFTER DELETE ON agents
WHEN EXISTS (SELECT 1 FROM conversations WHERE key = old.conversation)
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', old.conversation, NULL); END;

-- The turns that prompt this profile's agent, and how far the log of changes has been searched for them.
CREATE TABLE prompts (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
    conversation INTEGER NOT NULL, thread INTEGER NOT NULL, state TEXT NOT NULL
);
CREATE INDEX prompts_unfinished ON prompts (seq) WHERE state != 'done';
CREATE TABLE prompts_asks (seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE);  -- of the started one
CREATE TABLE prompts_position (serial INTEGER);
INSERT INTO prompts_position VALUES (NULL);
"""

_FIFTH = """
CREATE TABLE muted (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    PRIMARY KEY (conversation, did)
) WITHOUT ROWID;
CREATE TRIGGER log_muted AFTER INSERT ON muted
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.conversation, NULL); END;
CREATE TRIGGER log_unmuted AFTER DELETE ON muted
WHEN EXISTS (SELECT 1 FROM conversations WHERE key = old.conversation)
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', old.conversation, NULL); END;
"""

_SIXTH = """
-- Who made an invite. It is no column of `invites`, since older versions would refuse an exported room.
CREATE TABLE invite_makers (
    me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce)
) WITHOUT ROWID;
ALTER TABLE commands ADD COLUMN answer TEXT NOT NULL DEFAULT '';
ALTER TABLE conversations ADD COLUMN host_commands TEXT NOT NULL DEFAULT '';
CREATE TRIGGER log_wait_began AFTER INSERT ON room_people WHEN new.standing = 'waiting'
BEGIN INSERT INTO changes SELECT NULL, 'decision', key, NULL FROM conversations WHERE peer = new.me; END;
CREATE TRIGGER log_wait_ended AFTER DELETE ON room_people WHEN old.standing = 'waiting'
BEGIN INSERT INTO changes SELECT NULL, 'decision', key, NULL FROM conversations WHERE peer = old.me; END;

-- What keeps a restore from undoing a removal.
CREATE TABLE stamps (me TEXT PRIMARY KEY, changed INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE restores (
    me TEXT NOT NULL, url TEXT NOT NULL, changed INTEGER NOT NULL, serial INTEGER NOT NULL,
    published INTEGER NOT NULL, stale INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (me, url)
) WITHOUT ROWID;
ALTER TABLE conversations ADD COLUMN roster_asked REAL;
ALTER TABLE conversations ADD COLUMN card_floor REAL;

-- The keys whose safety number the user has compared with their holder.
CREATE TABLE checked (did TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
CREATE TRIGGER key_checked AFTER INSERT ON checked
BEGIN
    UPDATE names_revision SET revision = random();
    INSERT INTO changes SELECT NULL, 'conversation', key, NULL FROM conversations;
END;
CREATE TRIGGER key_unchecked AFTER DELETE ON checked
BEGIN
    UPDATE names_revision SET revision = random();
    INSERT INTO changes SELECT NULL, 'conversation', key, NULL FROM conversations;
END;

-- Keys of which something is stored, but which have never been a contact or a member. Oldest first.
CREATE TABLE strangers (seq INTEGER PRIMARY KEY, me TEXT NOT NULL, did TEXT NOT NULL, UNIQUE (did, me));
CREATE TRIGGER stranger_admitted AFTER INSERT ON room_people WHEN new.standing != 'waiting'
BEGIN DELETE FROM strangers WHERE did = new.did AND me = new.me; END;
CREATE TRIGGER stranger_chosen AFTER INSERT ON conversations WHEN new.status IN ('active', 'pending')
BEGIN DELETE FROM strangers WHERE did = new.peer AND me NOT IN (SELECT me FROM rooms); END;
CREATE TRIGGER stranger_accepted AFTER UPDATE OF status ON conversations
WHEN new.status IN ('active', 'pending')
BEGIN
    DELETE FROM strangers WHERE me NOT IN (SELECT me FROM rooms)
        AND (did = new.peer OR did IN (SELECT did FROM members WHERE conversation = new.key));
END;
CREATE TRIGGER stranger_joined AFTER INSERT ON members
WHEN (SELECT status FROM conversations WHERE key = new.conversation) != 'request'
BEGIN DELETE FROM strangers WHERE did = new.did AND me NOT IN (SELECT me FROM rooms); END;

-- The rows of `seen` that are not kept for good: refused messages, and a stranger's others.
CREATE TABLE forgettable (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, timestamp REAL NOT NULL,
    refusal TEXT, code INTEGER, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
-- The signed time of the latest message of each sender's that has been forgotten.
CREATE TABLE forgotten (
    me TEXT NOT NULL, sender TEXT NOT NULL, up_to REAL NOT NULL, PRIMARY KEY (me, sender)
) WITHOUT ROWID;
-- The operational keys that each root key has revoked. '*' stands for all of them.
CREATE TABLE revoked_keys (
    me TEXT NOT NULL, did TEXT NOT NULL, operational TEXT NOT NULL, PRIMARY KEY (me, did, operational)
) WITHOUT ROWID;

-- Whose part of the pool it takes: a contact's DID, 'fellow' or 'stranger'.
ALTER TABLE unreadable ADD COLUMN share TEXT NOT NULL DEFAULT 'stranger';
CREATE INDEX unreadable_by_share ON unreadable (share);
-- How many messages it has taken as a request, whether or not they left a turn.
ALTER TABLE conversations ADD COLUMN held INTEGER NOT NULL DEFAULT 0;

-- The user's turns and commands that a relay has taken, and that have had no response.
CREATE TABLE awaited (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, id TEXT NOT NULL, turn INTEGER,
    place INTEGER,  -- the outbox's seq for its latest deposit; null while it is in the outbox again
    sent REAL NOT NULL, repeats INTEGER NOT NULL DEFAULT 0,
    overtaken INTEGER NOT NULL DEFAULT 0,  -- a later deposit has had its response
    body TEXT NOT NULL, UNIQUE (id, conversation)
);
CREATE INDEX awaited_in_order ON awaited (conversation, place);
CREATE INDEX awaited_overtaken ON awaited (place) WHERE overtaken;

-- Where no host keeps a roster: the name that each side last gave the other, and the signed time of that.
CREATE TABLE known_names (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    name TEXT NOT NULL, signed REAL NOT NULL, PRIMARY KEY (conversation, did)
) WITHOUT ROWID;
CREATE TRIGGER known_name_added AFTER INSERT ON known_names
BEGIN UPDATE names_revision SET revision = random(); END;
CREATE TRIGGER known_name_changed AFTER UPDATE ON known_names
BEGIN
    UPDATE names_revision SET revision = random();
    INSERT INTO changes VALUES (NULL, 'conversation', new.conversation, NULL);
END;
-- The user's earlier names, each with the serial of the last invite that may bear it.
CREATE TABLE former_names (name TEXT NOT NULL, last_invite INTEGER NOT NULL);

-- A room that is no longer hosted here, until its file is known to be on disk.
CREATE TABLE exports (room TEXT PRIMARY KEY, file BLOB NOT NULL);
"""

_SEVENTH = """
-- Any message can be amended, so each has a digest. As a blob, a text is passed whole even if it holds a NUL.
UPDATE turns SET digest = turn_digest(author, id, CAST(text AS BLOB))
WHERE kind = 'message' AND digest IS NULL;
ALTER TABLE turns ADD COLUMN retracted INTEGER NOT NULL DEFAULT 0;
-- It came from the host's history.
ALTER TABLE turns ADD COLUMN recalled INTEGER NOT NULL DEFAULT 0;
-- It mentions the user only by @all or by an edit, and so prompts no agent.
ALTER TABLE turns ADD COLUMN in_passing INTEGER NOT NULL DEFAULT 0;

-- The turns of the kind 'amendment', which are not shown: edits, retractions and reactions.
CREATE TABLE amendments (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, conversation INTEGER NOT NULL,
    target TEXT NOT NULL, verb TEXT NOT NULL, emoji TEXT NOT NULL, mentions INTEGER NOT NULL
);
CREATE INDEX amendments_by_target ON amendments (conversation, target);
DROP TRIGGER log_turn_added;
CREATE TRIGGER log_turn_added AFTER INSERT ON turns WHEN new.kind != 'amendment'
BEGIN INSERT INTO changes VALUES (NULL, 'added', new.conversation, new.seq); END;
CREATE TRIGGER log_amendment_shown AFTER UPDATE OF kind ON turns WHEN new.kind != old.kind
BEGIN INSERT INTO changes VALUES (NULL, 'added', new.conversation, new.seq); END;
DROP TRIGGER agent_or_person_wrote;
CREATE TRIGGER agent_or_person_wrote AFTER INSERT ON turns
WHEN new.kind = 'message' AND new.trust = 'verified' AND NOT new.recalled AND NOT new.retracted
    AND new.auto != EXISTS (SELECT 1 FROM agents WHERE conversation = new.conversation AND did = new.author)
BEGIN
    DELETE FROM agents WHERE conversation = new.conversation AND did = new.author;
    INSERT INTO agents SELECT new.conversation, new.author WHERE new.auto;
END;
DROP TRIGGER log_turn_replaced;
CREATE TRIGGER log_turn_replaced AFTER UPDATE OF text, trust, attached ON turns WHEN NOT new.retracted
BEGIN INSERT INTO changes VALUES (NULL, 'replaced', new.conversation, new.seq); END;
CREATE TABLE unfinished_edits (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, text TEXT NOT NULL
);
-- While it has a row, the write-ahead log may hold a retracted text.
CREATE TABLE erasures (seq INTEGER PRIMARY KEY AUTOINCREMENT);

-- The files of turns that have not left. The bytes lie apart, or noting progress would write them all again.
CREATE TABLE uploads (
    turn INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, id TEXT NOT NULL, progress REAL NOT NULL
);
CREATE TABLE upload_bytes (
    turn INTEGER PRIMARY KEY REFERENCES uploads ON DELETE CASCADE, sealed BLOB NOT NULL
);
CREATE TRIGGER upload_delivered AFTER UPDATE OF delivery ON turns WHEN new.delivery IN ('sent', 'received')
BEGIN DELETE FROM uploads WHERE turn = new.seq; END;
CREATE TRIGGER log_upload AFTER UPDATE OF progress ON uploads
BEGIN INSERT INTO changes SELECT NULL, 'delivery', conversation, seq FROM turns WHERE seq = new.turn; END;

ALTER TABLE conversations ADD COLUMN shares_history INTEGER NOT NULL DEFAULT 0;
-- The digest of the last entry that came from the host's history, and when the rest was asked for.
ALTER TABLE conversations ADD COLUMN history_read TEXT;
ALTER TABLE conversations ADD COLUMN history_asked REAL;
CREATE TRIGGER log_sharing AFTER UPDATE OF shares_history ON conversations
WHEN new.shares_history != old.shares_history
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.key, NULL); END;

-- Whether a room that is hosted here shares its history, and what it has kept.
CREATE TABLE rooms_sharing (me TEXT PRIMARY KEY, shares INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE room_history (
    seq INTEGER PRIMARY KEY, me TEXT NOT NULL, id TEXT NOT NULL, author TEXT NOT NULL, digest TEXT NOT NULL,
    timestamp NOT NULL, target TEXT, verb TEXT, emoji TEXT NOT NULL, waits INTEGER NOT NULL,
    retracted INTEGER NOT NULL, entry TEXT NOT NULL, UNIQUE (me, digest)
);
CREATE INDEX room_history_in_order ON room_history (me, seq);
CREATE INDEX room_history_turns ON room_history (me, seq) WHERE target IS NULL;
CREATE INDEX room_history_waiting ON room_history (me, seq) WHERE waits;
CREATE INDEX room_history_by_target ON room_history (me, target) WHERE target IS NOT NULL;
"""

_EIGHTH = """
-- What a search's filters test, beside the words. It is written anew, since grown rows would split its pages.
ALTER TABLE search RENAME TO words_alone;
CREATE TABLE search (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, folded TEXT NOT NULL,
    author_end TEXT NOT NULL, conversation INTEGER NOT NULL, timestamp NOT NULL, may_decide INTEGER NOT NULL
);
INSERT INTO search
SELECT seq, folded, substr(author, -6), conversation, timestamp, coalesce(binding, answers, deal) IS NOT NULL
FROM words_alone CROSS JOIN turns USING (seq);
DROP TABLE words_alone;

-- The changes of roster that a hosted room has yet to announce. It is empty at every commit.
CREATE TABLE room_news (
    room TEXT NOT NULL, did TEXT NOT NULL, text TEXT NOT NULL, joined INTEGER NOT NULL,
    outbox_seq INTEGER NOT NULL, PRIMARY KEY (room, did)
);
"""

_NINTH = """
-- The ids and digests of steps whose signed turn differs from what a host had first given in its place.
CREATE TABLE spent_proposal_ids (
    id TEXT NOT NULL, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    PRIMARY KEY (id, conversation)
) WITHOUT ROWID;
"""

MIGRATIONS = [_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH, _SIXTH, _SEVENTH, _EIGHTH, _NINTH]
