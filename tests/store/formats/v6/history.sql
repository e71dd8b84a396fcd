PRAGMA application_id = 1836413556;
PRAGMA user_version = 6;
BEGIN TRANSACTION;
CREATE TABLE agents (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    PRIMARY KEY (conversation, did)
) WITHOUT ROWID;
CREATE TABLE awaited (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, id TEXT NOT NULL, turn INTEGER,
    place INTEGER,  -- the outbox's seq for its latest deposit; null while it is in the outbox again
    sent REAL NOT NULL, repeats INTEGER NOT NULL DEFAULT 0,
    overtaken INTEGER NOT NULL DEFAULT 0,  -- a later deposit has had its response
    body TEXT NOT NULL, UNIQUE (id, conversation)
);
CREATE TABLE changes (
    serial INTEGER PRIMARY KEY, kind TEXT NOT NULL, conversation INTEGER NOT NULL, turn INTEGER
);
INSERT INTO "changes" VALUES(1,'conversation',1,NULL);
INSERT INTO "changes" VALUES(2,'conversation',1,NULL);
INSERT INTO "changes" VALUES(3,'conversation',1,NULL);
INSERT INTO "changes" VALUES(4,'conversation',1,NULL);
INSERT INTO "changes" VALUES(5,'conversation',1,NULL);
INSERT INTO "changes" VALUES(6,'added',1,1);
INSERT INTO "changes" VALUES(7,'conversation',1,NULL);
INSERT INTO "changes" VALUES(8,'conversation',2,NULL);
INSERT INTO "changes" VALUES(9,'conversation',2,NULL);
INSERT INTO "changes" VALUES(10,'conversation',2,NULL);
INSERT INTO "changes" VALUES(11,'conversation',2,NULL);
INSERT INTO "changes" VALUES(12,'decision',2,NULL);
INSERT INTO "changes" VALUES(13,'decision',2,NULL);
INSERT INTO "changes" VALUES(14,'added',2,2);
INSERT INTO "changes" VALUES(15,'decision',2,NULL);
INSERT INTO "changes" VALUES(16,'added',2,3);
INSERT INTO "changes" VALUES(17,'decision',2,NULL);
INSERT INTO "changes" VALUES(18,'delivery',2,3);
INSERT INTO "changes" VALUES(19,'decision',2,NULL);
INSERT INTO "changes" VALUES(20,'conversation',2,NULL);
INSERT INTO "changes" VALUES(21,'conversation',2,NULL);
INSERT INTO "changes" VALUES(22,'added',2,4);
INSERT INTO "changes" VALUES(23,'delivery',2,3);
INSERT INTO "changes" VALUES(24,'decision',2,NULL);
INSERT INTO "changes" VALUES(25,'conversation',2,NULL);
INSERT INTO "changes" VALUES(26,'decision',2,NULL);
INSERT INTO "changes" VALUES(27,'decision',2,NULL);
INSERT INTO "changes" VALUES(28,'added',2,5);
INSERT INTO "changes" VALUES(29,'added',2,6);
INSERT INTO "changes" VALUES(30,'added',2,7);
INSERT INTO "changes" VALUES(31,'decision',2,NULL);
INSERT INTO "changes" VALUES(32,'decision',1,NULL);
INSERT INTO "changes" VALUES(33,'added',1,8);
INSERT INTO "changes" VALUES(34,'delivery',1,8);
INSERT INTO "changes" VALUES(35,'conversation',3,NULL);
INSERT INTO "changes" VALUES(36,'added',3,9);
INSERT INTO "changes" VALUES(37,'delivery',1,8);
INSERT INTO "changes" VALUES(38,'decision',1,NULL);
INSERT INTO "changes" VALUES(39,'added',1,10);
INSERT INTO "changes" VALUES(40,'added',2,11);
CREATE TABLE checked (did TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE claims (me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce, did));
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','93e6286cecf9f292dc5fb80c0cefdfa9','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','17fb46adb5609d2b5043e716852a3fd1','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','d2246b9949b65ff25cede819edf0e39b','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT, answer TEXT NOT NULL DEFAULT '');
INSERT INTO "commands" VALUES('01a2c169a2e175988d3a599b2cf8b03d',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79854125544211721418e+09,NULL,'');
CREATE TABLE conversations (
    key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, kind TEXT NOT NULL, route TEXT NOT NULL,
    peer TEXT, relay TEXT, name TEXT NOT NULL, status TEXT NOT NULL, alias TEXT,
    topic TEXT NOT NULL DEFAULT '', room_type TEXT, ending TEXT, note TEXT,
    invited INTEGER NOT NULL DEFAULT 0, hidden INTEGER NOT NULL DEFAULT 0, notify TEXT,
    read_place INTEGER NOT NULL DEFAULT 0, last_place INTEGER NOT NULL DEFAULT 0,
    unread INTEGER NOT NULL DEFAULT 0, mentions INTEGER NOT NULL DEFAULT 0,
    opened REAL, kept_alive REAL NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0  -- changes with its proposals
, joined REAL, host_commands TEXT NOT NULL DEFAULT '', roster_asked REAL, card_floor REAL, held INTEGER NOT NULL DEFAULT 0);
INSERT INTO "conversations" VALUES(1,'did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','direct','relay','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','http://relay.test','bob','active','Robert','',NULL,NULL,NULL,0,0,NULL,0,10,1,0,NULL,0.0,0,NULL,'',NULL,NULL,0);
INSERT INTO "conversations" VALUES(2,'did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','room','host','did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,11,2,1,NULL,0.0,-2474590938729424756,1.79854125531756258013e+09,'/help /members /join /leave /invite /invites /revoke /kick /admit /refuse /topic /role /close',NULL,NULL,0);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0,NULL,'',NULL,NULL,1);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('2ac8774d1c54611a3a73a230ea9acdc46e0970581adaece49b2a8d717ef36e9d',1,'"One hour, paid"','T8fHwGL4mhaHm49whbjzLA==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"2ac8774d1c54611a3a73a230ea9acdc46e0970581adaece49b2a8d717ef36e9d","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c169a2e67e56a6d9467cce442870","ts":1798541255,"sigA":"EvPCCGlW4Pe7LlQSI0AJ3+mZ5n2W53ZiUOH4z9KsE3N/55KsZ0oOXG4kG2NjpCW7/9+iATHfGitIM+LMo4zPDw==","sigB":"KUWCToE+I9hPMI5iOWequglmcGt7nBRe1bn8nfhq3/DeLWPZGMu5ZTNb8/i0tedbu58iJY7diePOH0CZ0KeECw=="}');
CREATE TABLE drafts (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    form TEXT NOT NULL,  -- empty: the composer
    text TEXT NOT NULL, PRIMARY KEY (conversation, form)
);
INSERT INTO "drafts" VALUES(1,'','A draft');
CREATE TABLE early_copies (
    seq INTEGER PRIMARY KEY, room_id TEXT NOT NULL, sender TEXT NOT NULL, arrived REAL NOT NULL,
    signed TEXT NOT NULL, message TEXT NOT NULL
);
CREATE TABLE exports (room TEXT PRIMARY KEY, file BLOB NOT NULL);
CREATE TABLE forgettable (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, timestamp REAL NOT NULL,
    refusal TEXT, code INTEGER, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "forgettable" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c169a44e75b28d563bb4053b179a',1798541255.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c169a2e47a57aa0336b37f9f7097',1798541255.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c169a29876d289f32987a5641d65',1798541255.0,NULL,NULL);
CREATE TABLE forgotten (
    me TEXT NOT NULL, sender TEXT NOT NULL, up_to REAL NOT NULL, PRIMARY KEY (me, sender)
) WITHOUT ROWID;
CREATE TABLE former_names (name TEXT NOT NULL, last_invite INTEGER NOT NULL);
CREATE TABLE invite_makers (
    me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce)
) WITHOUT ROWID;
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','93e6286cecf9f292dc5fb80c0cefdfa9','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','cba91cc2d6a1ebcea7d5b2f56353fd6f','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','17fb46adb5609d2b5043e716852a3fd1','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','d2246b9949b65ff25cede819edf0e39b','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
CREATE TABLE invites (
    me TEXT NOT NULL, nonce TEXT NOT NULL, serial INTEGER NOT NULL, relay TEXT NOT NULL,
    expires INTEGER NOT NULL, uses_left INTEGER,  -- null: no limit
    PRIMARY KEY (me, nonce)
);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','93e6286cecf9f292dc5fb80c0cefdfa9',1,'http://relay.test',1799146055,0);
INSERT INTO "invites" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','17fb46adb5609d2b5043e716852a3fd1',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','d2246b9949b65ff25cede819edf0e39b',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','cba91cc2d6a1ebcea7d5b2f56353fd6f',2,'http://relay.test',1799146056,1);
CREATE TABLE jobs (
    kind TEXT NOT NULL, name TEXT NOT NULL, worker INTEGER NOT NULL, pid INTEGER NOT NULL,
    PRIMARY KEY (kind, name)
) WITHOUT ROWID;
CREATE TABLE join_requests (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    name TEXT NOT NULL, PRIMARY KEY (conversation, did)
);
INSERT INTO "join_requests" VALUES(2,'did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy');
CREATE TABLE keystates (me TEXT NOT NULL, did TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (me, did));
CREATE TABLE known_names (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    name TEXT NOT NULL, signed REAL NOT NULL, PRIMARY KEY (conversation, did)
) WITHOUT ROWID;
INSERT INTO "known_names" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann',0.0);
INSERT INTO "known_names" VALUES(3,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann',0.0);
CREATE TABLE members (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    name TEXT NOT NULL, role TEXT NOT NULL, place INTEGER,  -- null: no longer a member
    PRIMARY KEY (conversation, did)
);
INSERT INTO "members" VALUES(2,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner',0);
INSERT INTO "members" VALUES(2,'did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member',1);
CREATE TABLE muted (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    PRIMARY KEY (conversation, did)
) WITHOUT ROWID;
CREATE TABLE names_revision (revision INTEGER NOT NULL);
INSERT INTO "names_revision" VALUES(2389433157758532616);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(19,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','sealed','01a2c169a54578b191dbd82c937aa059','http://relay.test',NULL,11,1.7985412560058486462e+09,0,NULL,NULL,'{"id":"01a2c169a5457a619fcc0d105141402d","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"228e95dc079233e98378ec2ead84c04f","kind":"message","messageId":"01a2c169a5457a619fcc0d105141402d","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"228e95dc079233e98378ec2ead84c04f","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c169a5457a619fcc0d105141402d","sig":"dla4IpMjJ9RljmuwvPisHY0i94KeI/9h4gYel1W7XID6zXvAvQvpnPFOvzMobNjooHHMfhdZvVo81sthHWEVDw==","text":"Still in the outbox","timestamp":1798541256,"to":"did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD","v":1},"host":"did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD","mentions":[],"name":"launch","room_id":"did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD"},"sig":"dla4IpMjJ9RljmuwvPisHY0i94KeI/9h4gYel1W7XID6zXvAvQvpnPFOvzMobNjooHHMfhdZvVo81sthHWEVDw==","timestamp":1798541256,"to":"did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
CREATE TABLE overdue_reports (seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE);
CREATE TABLE past_names (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    name TEXT NOT NULL, PRIMARY KEY (conversation, did, name)
) WITHOUT ROWID;
INSERT INTO "past_names" VALUES(2,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann');
INSERT INTO "past_names" VALUES(2,'did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob');
CREATE TABLE peers (
    me TEXT NOT NULL, did TEXT NOT NULL, enc_pub TEXT, relay TEXT, context_id TEXT, door TEXT,
    PRIMARY KEY (me, did)
) WITHOUT ROWID;
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','6d61b3657033d23ca744978a69ce2ea3168503a3b61d7f770cc8991359c53171','http://relay.test','228e95dc079233e98378ec2ead84c04f',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','228e95dc079233e98378ec2ead84c04f',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','11282955cb1b70581d8f30f3ecc9a564',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','d5ba871d7d4462455c9c6eaec52259b4',NULL);
CREATE TABLE prompts (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
    conversation INTEGER NOT NULL, thread INTEGER NOT NULL, state TEXT NOT NULL
);
CREATE TABLE prompts_asks (seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE);
CREATE TABLE prompts_position (serial INTEGER);
INSERT INTO "prompts_position" VALUES(NULL);
CREATE TABLE proposals (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
    conversation INTEGER NOT NULL, id TEXT NOT NULL, digest TEXT NOT NULL, own INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT (random()),  -- changes with its steps
    finished INTEGER,  -- null: a step has changed since it was worked out
    decided REAL, folded TEXT,
    mail_behind TEXT  -- a relay that brought an answer to our ask, and has not been emptied since
);
INSERT INTO "proposals" VALUES(3,2,'01a2c169a2e67e56a6d9467cce442870','5b2666c41b8d474b7f2facce16c385b1',1,8773455314957227968,0,NULL,NULL,NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','http://relay.test',1,NULL);
CREATE TABLE restores (
    me TEXT NOT NULL, url TEXT NOT NULL, changed INTEGER NOT NULL, serial INTEGER NOT NULL,
    published INTEGER NOT NULL, stale INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (me, url)
) WITHOUT ROWID;
CREATE TABLE revoked_keys (
    me TEXT NOT NULL, did TEXT NOT NULL, operational TEXT NOT NULL, PRIMARY KEY (me, did, operational)
) WITHOUT ROWID;
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, until REAL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2c169a2e47a57aa0336b37f9f7097",{"accepted":true}]',0,NULL);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','01a2c169a2e67e56a6d9467cce442870');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','01a2c169a39b7ca6bc624edf94ab442f');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','01a2c169a39e76c3a00fca88f234ef91');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','572cf55881bb4cba14f8cb5694dfd48099dec21fc929d8781badc411e616bc56','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.7985412556508235931e+09,1798541258,0);
CREATE TABLE search (seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, folded TEXT NOT NULL);
INSERT INTO "search" VALUES(1,'bob accepted your invite.');
INSERT INTO "search" VALUES(2,'bob asks to join.');
INSERT INTO "search" VALUES(3,'proposal: slot
1. 10:00
2. 15:00');
INSERT INTO "search" VALUES(4,'robert joined.');
INSERT INTO "search" VALUES(5,'cy asks to join.');
INSERT INTO "search" VALUES(6,'@ann 明日の会議');
INSERT INTO "search" VALUES(7,'approved: slot
choice: 15:00');
INSERT INTO "search" VALUES(8,'deal offered: deal:2ac8774d1c54611a3a73a230ea9acdc46e0970581adaece49b2a8d717ef36e9d');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:2ac8774d1c54611a3a73a230ea9acdc46e0970581adaece49b2a8d717ef36e9d');
INSERT INTO "search" VALUES(11,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','01a2c169a2b17e369c17197b7c3250df');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','01a2c169a2f97880acce80d3bbc11d74');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','01a2c169a34a783ebb0fa86f8787187e');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','01a2c169a39b7ca6bc624edf94ab442f');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','01a2c169a39e76c3a00fca88f234ef91');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c169a1f473f8a6c02d9c61203d2f');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c169a4c170f19739f7621a783ab8');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c169a44e75b28d563bb4053b179a');
INSERT INTO "seen" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c169a2e175988d3a599b2cf8b03d');
INSERT INTO "seen" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c169a2e67e56a6d9467cce442870');
INSERT INTO "seen" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c169a2e47a57aa0336b37f9f7097');
INSERT INTO "seen" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c169a29876d289f32987a5641d65');
INSERT INTO "seen" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c169a39b7ca6bc624edf94ab442f');
INSERT INTO "seen" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c169a39e76c3a00fca88f234ef91');
CREATE TABLE stamps (me TEXT PRIMARY KEY, changed INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "stamps" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798541255276);
INSERT INTO "stamps" VALUES('did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD',1798541255497);
CREATE TABLE strangers (seq INTEGER PRIMARY KEY, me TEXT NOT NULL, did TEXT NOT NULL, UNIQUE (did, me));
INSERT INTO "strangers" VALUES(1,'did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
INSERT INTO "strangers" VALUES(2,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c');
CREATE TABLE turns (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    id TEXT NOT NULL, kind TEXT NOT NULL, author TEXT NOT NULL, timestamp NOT NULL, arrived REAL NOT NULL,
    trust TEXT NOT NULL, envelope_id TEXT, reply_to TEXT, mentioned INTEGER NOT NULL, auto INTEGER NOT NULL,
    delivery TEXT, copies INTEGER NOT NULL, note TEXT, binding TEXT, digest TEXT, answers TEXT, deal TEXT,
    text TEXT NOT NULL, attached TEXT,
    signed TEXT,  -- the author's six fields and signature
    envelope TEXT, place REAL, news INTEGER NOT NULL DEFAULT 1, missed TEXT, may_have_left INTEGER NOT NULL DEFAULT 0, passage TEXT, member TEXT, proposal INTEGER,  -- the host's, for a turn that came through one
    UNIQUE (conversation, id, author)
);
INSERT INTO "turns" VALUES(1,1,'50009d857c56648860063d3b6a28c851','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798541255,1.79854125527827763556e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(2,2,'94d77d5fe2d49b1c4ff24ebc879052c5','notice','did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD',1798541255,1.79854125535841917991e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(3,2,'01a2c169a2e67e56a6d9467cce442870','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798541255,1.79854125539858460429e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','5b2666c41b8d474b7f2facce16c385b1',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"228e95dc079233e98378ec2ead84c04f","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c169a2e67e56a6d9467cce442870","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798541255,"to":"did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD","sig":"T41sZnDcdDtmEZVHUtP7Nu/kgZN9m16oo50XVeyT30Qc6Cohrf9V/2Y1pUxUoLlVV3ro6nycICP2UT4Gc0I5BQ=="}',NULL,NULL,0,NULL,1,NULL,NULL,3);
INSERT INTO "turns" VALUES(4,2,'57507e23efa4c4d53abbccb3c47ebd65','notice','did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD',1798541255,1.79854125544163799283e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL,0,'joined','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',NULL);
INSERT INTO "turns" VALUES(5,2,'08fae18d1884da43319fae4ac4ad4243','notice','did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD',1798541255,1.79854125551131772998e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(6,2,'01a2c169a39b7ca6bc624edf94ab442f','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798541255,1.79854125567031836513e+09,'verified',NULL,'01a2c169a2e67e56a6d9467cce442870',1,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"d5ba871d7d4462455c9c6eaec52259b4","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c169a39b7ca6bc624edf94ab442f","text":"@ann 明日の会議","timestamp":1798541255,"to":"did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD","sig":"t4LBnmhX2kGtFk5QMjaeV5WnApL8jUmSrBX76Qzu0L9KIYMQWrYRmzoakapN1qSSgAr3HS1F4cbpaKbexEO7Cw=="}','{"contextId":"228e95dc079233e98378ec2ead84c04f","from":"did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD","messageId":"01a2c169a39b7ca6bc624edf94ab442f","text":"@ann 明日の会議","timestamp":1798541255,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"O7fqxCuLaMoQvUgsvpBbpJiprb7KoC6MyvwcHvxxj8hmhjR2+0HjJC4NIJX2/MH3ji2eQvORieGnuGQbtlhhDQ=="}',NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(7,2,'01a2c169a39e76c3a00fca88f234ef91','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798541255,1.79854125567084264757e+09,'verified',NULL,'01a2c169a2e67e56a6d9467cce442870',0,0,NULL,0,NULL,'signed','5da03146126c3e9a870617f9f0f38afc','5b2666c41b8d474b7f2facce16c385b1',NULL,'Approved: Slot
Choice: 15:00
[coord:d8f644ac67179fabe253d5cb78a17336]','{"coordination":{"choice":"15:00","parent":"5b2666c41b8d474b7f2facce16c385b1","type":"accept"}}','{"contextId":"d5ba871d7d4462455c9c6eaec52259b4","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c169a39e76c3a00fca88f234ef91","text":"Approved: Slot\nChoice: 15:00\n[coord:d8f644ac67179fabe253d5cb78a17336]","timestamp":1798541255,"to":"did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD","sig":"BR3oDq8OMw4haTTBMJfWLx44TSwGnU/U0Wu5HMKYQbqVjBeCtey1jq/tbxatJouICSUp2piR6X8IBMacduitDQ=="}','{"contextId":"228e95dc079233e98378ec2ead84c04f","from":"did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD","messageId":"01a2c169a39e76c3a00fca88f234ef91","text":"Approved: Slot\nChoice: 15:00\n[coord:d8f644ac67179fabe253d5cb78a17336]","timestamp":1798541255,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"mr1JXzH0Uu7GJ89y1w+hdSUikJyFkF3EzDfg5hLr5wgtt09qngAF+nL9sBLJBsUMKet2w0Ixapl6ee5uMG23AQ=="}',NULL,1,NULL,0,NULL,NULL,3);
INSERT INTO "turns" VALUES(8,1,'01a2c169a44c7c4fa89628c302447c0b','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798541255,1.79854125575687956808e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,NULL,NULL,'2ac8774d1c54611a3a73a230ea9acdc46e0970581adaece49b2a8d717ef36e9d','Deal offered: deal:2ac8774d1c54611a3a73a230ea9acdc46e0970581adaece49b2a8d717ef36e9d','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"2ac8774d1c54611a3a73a230ea9acdc46e0970581adaece49b2a8d717ef36e9d","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c169a2e67e56a6d9467cce442870","ts":1798541255,"sigB":null,"sigA":"EvPCCGlW4Pe7LlQSI0AJ3+mZ5n2W53ZiUOH4z9KsE3N/55KsZ0oOXG4kG2NjpCW7/9+iATHfGitIM+LMo4zPDw=="},"terms":"One hour, paid","salt":"T8fHwGL4mhaHm49whbjzLA=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c169a44c7c4fa89628c302447c0b","text":"Deal offered: deal:2ac8774d1c54611a3a73a230ea9acdc46e0970581adaece49b2a8d717ef36e9d","timestamp":1798541255,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"LlX5w6AwArmg/BPLnfZyQfBG02oCVD1SQiUPxBpiM1A0JlVlk1hpGSU6krRhNy40WRDqMws97iLFg6zNbFQ4DQ=="}',NULL,NULL,0,NULL,1,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(9,3,'01a2c169a44e75b28d563bb4053b179a','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798541255,1.79854125577845501901e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2c169a44e75b28d563bb4053b179a","text":"A stranger writes","timestamp":1798541255,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"Ws+ixUdUsr97n2mXDFlyFNl/VAXi9WUIdl/7XFsSmarrA2PuR2ceW+Hozu4GK5XCr6JuOISn6X66Ght0xw36Bg=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(10,1,'01a2c169a4c170f19739f7621a783ab8','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798541255,1.79854125592013907438e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,'2ac8774d1c54611a3a73a230ea9acdc46e0970581adaece49b2a8d717ef36e9d','Deal signed: deal:2ac8774d1c54611a3a73a230ea9acdc46e0970581adaece49b2a8d717ef36e9d','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2c169a2e67e56a6d9467cce442870","sigA":"EvPCCGlW4Pe7LlQSI0AJ3+mZ5n2W53ZiUOH4z9KsE3N/55KsZ0oOXG4kG2NjpCW7/9+iATHfGitIM+LMo4zPDw==","sigB":"KUWCToE+I9hPMI5iOWequglmcGt7nBRe1bn8nfhq3/DeLWPZGMu5ZTNb8/i0tedbu58iJY7diePOH0CZ0KeECw==","termsHash":"2ac8774d1c54611a3a73a230ea9acdc46e0970581adaece49b2a8d717ef36e9d","ts":1798541255,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c169a4c170f19739f7621a783ab8","text":"Deal signed: deal:2ac8774d1c54611a3a73a230ea9acdc46e0970581adaece49b2a8d717ef36e9d","timestamp":1798541255,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"klH9GEwwjMAgRpSdPUR5517KrStY86/McXOuEUIJ+tG0hfHVggv07SacFd9DIGqqOZNGzsMwLnLUu9OAOQOCCg=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(11,2,'01a2c169a5457a619fcc0d105141402d','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798541256,1.79854125600556397435e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,NULL,NULL,NULL,'Still in the outbox',NULL,'{"contextId":"228e95dc079233e98378ec2ead84c04f","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c169a5457a619fcc0d105141402d","text":"Still in the outbox","timestamp":1798541256,"to":"did:key:z6MkspkJoYwXkVKLZf1ta3Hn1sDRKNqqyzdy89tpatDW4daD","sig":"dla4IpMjJ9RljmuwvPisHY0i94KeI/9h4gYel1W7XID6zXvAvQvpnPFOvzMobNjooHHMfhdZvVo81sthHWEVDw=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, share TEXT NOT NULL DEFAULT 'stranger', UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','82cd279bf32eb7952eabc36e1aea906f38d723cfbf63f46238284152cc0bd95d',1.79854125577938652033e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 22, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "d349688851114b27e445099a8703c5c7", "blob": "cJnjhw+PW6qIGKJkiNP6A5z6a9xvn0JOUXr82gh2QBBAYuOgR20=", "sig": "j+Pbtr4J75EX6/9YxH/12Azqm4P3zrIC9LN1MXWYfQLWD9Ks6UVQU9kndNL6/H5Ur6lkcILKManaqgZOi6IcDw==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}','stranger');
CREATE INDEX outbox_lanes ON outbox (me, peer, seq);
CREATE INDEX outbox_turns ON outbox (turn) WHERE turn IS NOT NULL;
CREATE INDEX conversations_by_peer ON conversations (peer);
CREATE INDEX turns_by_envelope ON turns (conversation, envelope_id) WHERE envelope_id IS NOT NULL;
CREATE INDEX turns_by_parent ON turns (conversation, reply_to) WHERE reply_to IS NOT NULL;
CREATE INDEX turns_that_mention ON turns (seq) WHERE mentioned;
CREATE INDEX turns_that_failed ON turns (seq) WHERE delivery = 'failed';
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
CREATE UNIQUE INDEX turns_in_order ON turns (conversation, coalesce(place, seq));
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
CREATE INDEX deals_by_proposal ON deals (json_extract(receipt, '$.ref'));
CREATE INDEX deals_unsigned ON deals (terms_hash) WHERE json_extract(receipt, '$.sigB') IS NULL;
CREATE INDEX proposals_by_id ON proposals (id);
CREATE INDEX proposals_by_digest ON proposals (digest);
CREATE INDEX proposals_unfinished ON proposals (seq) WHERE finished IS NOT 1;
CREATE INDEX proposals_changed ON proposals (seq) WHERE finished IS NULL;
CREATE INDEX proposals_decided ON proposals (decided) WHERE decided IS NOT NULL;
CREATE INDEX proposals_behind ON proposals (mail_behind) WHERE mail_behind IS NOT NULL;
CREATE INDEX turns_by_digest ON turns (conversation, digest) WHERE digest IS NOT NULL;
CREATE INDEX turns_by_answered ON turns (conversation, answers) WHERE answers IS NOT NULL;
CREATE INDEX turns_by_proposal ON turns (proposal) WHERE proposal IS NOT NULL;
CREATE TRIGGER proposals_step_filed AFTER UPDATE OF proposal ON turns
BEGIN
    UPDATE proposals SET revision = random(), finished = NULL WHERE seq IN (old.proposal, new.proposal);
END;
CREATE TRIGGER proposals_step_failed AFTER UPDATE OF delivery ON turns WHEN new.delivery = 'failed'
BEGIN UPDATE proposals SET revision = random(), finished = NULL WHERE seq = new.proposal; END;
CREATE TRIGGER proposals_step_removed AFTER DELETE ON turns WHEN old.proposal IS NOT NULL
BEGIN UPDATE proposals SET revision = random(), finished = NULL WHERE seq = old.proposal; END;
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
CREATE INDEX prompts_unfinished ON prompts (seq) WHERE state != 'done';
CREATE TRIGGER log_muted AFTER INSERT ON muted
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.conversation, NULL); END;
CREATE TRIGGER log_unmuted AFTER DELETE ON muted
WHEN EXISTS (SELECT 1 FROM conversations WHERE key = old.conversation)
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', old.conversation, NULL); END;
CREATE TRIGGER log_wait_began AFTER INSERT ON room_people WHEN new.standing = 'waiting'
BEGIN INSERT INTO changes SELECT NULL, 'decision', key, NULL FROM conversations WHERE peer = new.me; END;
CREATE TRIGGER log_wait_ended AFTER DELETE ON room_people WHEN old.standing = 'waiting'
BEGIN INSERT INTO changes SELECT NULL, 'decision', key, NULL FROM conversations WHERE peer = old.me; END;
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
CREATE INDEX unreadable_by_share ON unreadable (share);
CREATE INDEX awaited_in_order ON awaited (conversation, place);
CREATE INDEX awaited_overtaken ON awaited (place) WHERE overtaken;
CREATE TRIGGER known_name_added AFTER INSERT ON known_names
BEGIN UPDATE names_revision SET revision = random(); END;
CREATE TRIGGER known_name_changed AFTER UPDATE ON known_names
BEGIN
    UPDATE names_revision SET revision = random();
    INSERT INTO changes VALUES (NULL, 'conversation', new.conversation, NULL);
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('conversations',3);
INSERT INTO "sqlite_sequence" VALUES('turns',11);
INSERT INTO "sqlite_sequence" VALUES('outbox',19);
INSERT INTO "sqlite_sequence" VALUES('unreadable',1);
COMMIT;
