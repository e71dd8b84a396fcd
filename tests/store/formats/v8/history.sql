PRAGMA application_id = 1836413556;
PRAGMA user_version = 8;
BEGIN TRANSACTION;
CREATE TABLE agents (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    PRIMARY KEY (conversation, did)
) WITHOUT ROWID;
CREATE TABLE amendments (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, conversation INTEGER NOT NULL,
    target TEXT NOT NULL, verb TEXT NOT NULL, emoji TEXT NOT NULL, mentions INTEGER NOT NULL
);
INSERT INTO "amendments" VALUES(11,2,'ccf53e8e083a3d6b388901d9f3478262','react','👍',0);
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
INSERT INTO "changes" VALUES(22,'conversation',2,NULL);
INSERT INTO "changes" VALUES(23,'added',2,4);
INSERT INTO "changes" VALUES(24,'delivery',2,3);
INSERT INTO "changes" VALUES(25,'decision',2,NULL);
INSERT INTO "changes" VALUES(26,'conversation',2,NULL);
INSERT INTO "changes" VALUES(27,'decision',2,NULL);
INSERT INTO "changes" VALUES(28,'decision',2,NULL);
INSERT INTO "changes" VALUES(29,'added',2,5);
INSERT INTO "changes" VALUES(30,'added',2,6);
INSERT INTO "changes" VALUES(31,'added',2,7);
INSERT INTO "changes" VALUES(32,'decision',2,NULL);
INSERT INTO "changes" VALUES(33,'decision',1,NULL);
INSERT INTO "changes" VALUES(34,'added',1,8);
INSERT INTO "changes" VALUES(35,'delivery',1,8);
INSERT INTO "changes" VALUES(36,'conversation',3,NULL);
INSERT INTO "changes" VALUES(37,'added',3,9);
INSERT INTO "changes" VALUES(38,'delivery',1,8);
INSERT INTO "changes" VALUES(39,'decision',1,NULL);
INSERT INTO "changes" VALUES(40,'added',1,10);
INSERT INTO "changes" VALUES(41,'amended',2,3);
INSERT INTO "changes" VALUES(42,'added',2,12);
CREATE TABLE checked (did TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE claims (me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce, did));
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','4fe7786d8543d6e30c27abefea7d1e04','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','35f566de845a0225067b78e8e0b8f15d','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','52c852e09095997ccde0386465d8527a','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT, answer TEXT NOT NULL DEFAULT '');
INSERT INTO "commands" VALUES('01a2c25e81917c62b73c19e7905a8ed0',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79855730332572770124e+09,NULL,'');
INSERT INTO "commands" VALUES('01a2c25e821d7579b20971e1b10925db',2,'/history',1,1.79855730339741253856e+09,NULL,'');
CREATE TABLE conversations (
    key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, kind TEXT NOT NULL, route TEXT NOT NULL,
    peer TEXT, relay TEXT, name TEXT NOT NULL, status TEXT NOT NULL, alias TEXT,
    topic TEXT NOT NULL DEFAULT '', room_type TEXT, ending TEXT, note TEXT,
    invited INTEGER NOT NULL DEFAULT 0, hidden INTEGER NOT NULL DEFAULT 0, notify TEXT,
    read_place INTEGER NOT NULL DEFAULT 0, last_place INTEGER NOT NULL DEFAULT 0,
    unread INTEGER NOT NULL DEFAULT 0, mentions INTEGER NOT NULL DEFAULT 0,
    opened REAL, kept_alive REAL NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0  -- changes with its proposals
, joined REAL, host_commands TEXT NOT NULL DEFAULT '', roster_asked REAL, card_floor REAL, held INTEGER NOT NULL DEFAULT 0, shares_history INTEGER NOT NULL DEFAULT 0, history_read TEXT, history_asked REAL);
INSERT INTO "conversations" VALUES(1,'did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','direct','relay','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','http://relay.test','bob','active','Robert','',NULL,NULL,NULL,0,0,NULL,0,10,1,0,NULL,0.0,0,NULL,'',NULL,NULL,0,0,NULL,NULL);
INSERT INTO "conversations" VALUES(2,'did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','room','host','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,12,2,1,NULL,0.0,-5749501957896878259,1.79855730307687830928e+09,'/help /members /join /leave /history /invite /invites /revoke /kick /admit /refuse /topic /role /share-history /close',NULL,NULL,0,1,'ccf53e8e083a3d6b388901d9f3478262',NULL);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0,NULL,'',NULL,NULL,1,0,NULL,NULL);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('2f4f095e5124a6a9e31489ca5432e9cf254c4c8bb766cea72f1b681ea5ff0e94',1,'"One hour, paid"','j984qwoXyoldo+S8lE9LXg==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"2f4f095e5124a6a9e31489ca5432e9cf254c4c8bb766cea72f1b681ea5ff0e94","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c25e8196743ab6c9c5c3865d28b5","ts":1798557303,"sigA":"gnLJHk/aR9R2ycgJBppFoZvVZsBiarGYUuw4WU7bawvMrCKgpdsU0YV7bqSA66bU5H3ski0p1ViKtJ00wqTeCA==","sigB":"o2BVV4mm+m6Eklrk99Zn9axUMdZvHzovZgBMHN7GW4TV0SWFGm0aCfgsa6dqPvqHKntLpXaz4jNLoIn69Dg8AA=="}');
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
CREATE TABLE erasures (seq INTEGER PRIMARY KEY AUTOINCREMENT);
CREATE TABLE exports (room TEXT PRIMARY KEY, file BLOB NOT NULL);
CREATE TABLE forgettable (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, timestamp REAL NOT NULL,
    refusal TEXT, code INTEGER, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "forgettable" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c25e84ab7c8f93399d0308b0b51d',1798557303.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c25e8194772aaaf1398076f85cf3',1798557303.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c25e81287e08b51918f80b698c14',1798557303.0,NULL,NULL);
CREATE TABLE forgotten (
    me TEXT NOT NULL, sender TEXT NOT NULL, up_to REAL NOT NULL, PRIMARY KEY (me, sender)
) WITHOUT ROWID;
CREATE TABLE former_names (name TEXT NOT NULL, last_invite INTEGER NOT NULL);
CREATE TABLE invite_makers (
    me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce)
) WITHOUT ROWID;
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','4c36832c27e53b9e6b9ace7f9a8cfeeb','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','4fe7786d8543d6e30c27abefea7d1e04','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','35f566de845a0225067b78e8e0b8f15d','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','52c852e09095997ccde0386465d8527a','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
CREATE TABLE invites (
    me TEXT NOT NULL, nonce TEXT NOT NULL, serial INTEGER NOT NULL, relay TEXT NOT NULL,
    expires INTEGER NOT NULL, uses_left INTEGER,  -- null: no limit
    PRIMARY KEY (me, nonce)
);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','4fe7786d8543d6e30c27abefea7d1e04',1,'http://relay.test',1799162102,0);
INSERT INTO "invites" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','35f566de845a0225067b78e8e0b8f15d',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','52c852e09095997ccde0386465d8527a',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','4c36832c27e53b9e6b9ace7f9a8cfeeb',2,'http://relay.test',1799162104,1);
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
INSERT INTO "names_revision" VALUES(7723100323697874437);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(28,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','sealed','01a2c25e86ee724c8bf3a485288d7dcd','http://relay.test',NULL,12,1.79855730455808758734e+09,0,NULL,NULL,'{"id":"01a2c25e86ed75e28dde9e2647a385b4","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"be2fe00d226170df94552922bdf8e502","kind":"message","messageId":"01a2c25e86ed75e28dde9e2647a385b4","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"be2fe00d226170df94552922bdf8e502","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c25e86ed75e28dde9e2647a385b4","sig":"94vRAfPQCF7s44Viq8Kr1h2b50XkoyNFLhTQVItdmb0xu0CbuhsDCjW+naAa9GtKLKOkFixhcnONwh+KFFwlCQ==","text":"Still in the outbox","timestamp":1798557304,"to":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm","v":1},"host":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm","mentions":[],"name":"launch","room_id":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm"},"sig":"94vRAfPQCF7s44Viq8Kr1h2b50XkoyNFLhTQVItdmb0xu0CbuhsDCjW+naAa9GtKLKOkFixhcnONwh+KFFwlCQ==","timestamp":1798557304,"to":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','6f669fe472e1ed87e8d595d6e7ce3fddba6ac0feb9541d7401f909e53c858710','http://relay.test','be2fe00d226170df94552922bdf8e502',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','be2fe00d226170df94552922bdf8e502',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','c21e0d7e6f8c3e53d8cde6f43ff3a5e6',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','b35d245376216de05fafcb404603c801',NULL);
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
INSERT INTO "proposals" VALUES(3,2,'01a2c25e8196743ab6c9c5c3865d28b5','ccf53e8e083a3d6b388901d9f3478262',1,-6804534101548381833,0,NULL,NULL,NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','http://relay.test',1,NULL);
CREATE TABLE restores (
    me TEXT NOT NULL, url TEXT NOT NULL, changed INTEGER NOT NULL, serial INTEGER NOT NULL,
    published INTEGER NOT NULL, stale INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (me, url)
) WITHOUT ROWID;
CREATE TABLE revoked_keys (
    me TEXT NOT NULL, did TEXT NOT NULL, operational TEXT NOT NULL, PRIMARY KEY (me, did, operational)
) WITHOUT ROWID;
CREATE TABLE room_history (
    seq INTEGER PRIMARY KEY, me TEXT NOT NULL, id TEXT NOT NULL, author TEXT NOT NULL, digest TEXT NOT NULL,
    timestamp NOT NULL, target TEXT, verb TEXT, emoji TEXT NOT NULL, waits INTEGER NOT NULL,
    retracted INTEGER NOT NULL, entry TEXT NOT NULL, UNIQUE (me, digest)
);
INSERT INTO "room_history" VALUES(1,'did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e8196743ab6c9c5c3865d28b5','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ccf53e8e083a3d6b388901d9f3478262',1798557303,NULL,NULL,'',0,0,'{"at":1798557303.2597113,"message":{"contextId":"be2fe00d226170df94552922bdf8e502","kind":"message","messageId":"01a2c25e8196743ab6c9c5c3865d28b5","metadata":{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"},"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm"},"sig":"nTPAjc3dmN5IrKYn8e3azM3/5/SPQAcENV85LC0Iv9PaRi9DGERkC/G6a60iTWAM1gldHBn+k+1GROfTYgqaBA==","timestamp":1798557303,"to":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm"},"parts":[{"kind":"text","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]"}],"role":"user"},"name":"ann"}');
INSERT INTO "room_history" VALUES(2,'did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e83f670f8ad3d9355cf431d13','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','265ad41c69183f8818894f2e10a7a6ae',1798557303,NULL,NULL,'',0,0,'{"at":1798557303.8667727,"message":{"contextId":"b35d245376216de05fafcb404603c801","kind":"message","messageId":"01a2c25e83f670f8ad3d9355cf431d13","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":["did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"],"name":"","room_id":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm"},"replyTo":"01a2c25e8196743ab6c9c5c3865d28b5","sig":"Sr4lt+94bAXF4RMxjSyrmtRmEVJDphhTsHk58vTFiLrPWNhiigG7MveWPamcX5ECppFo/HHg7CrAy4F8VHD4Bg==","timestamp":1798557303,"to":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm"},"parts":[{"kind":"text","text":"@ann 明日の会議"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(3,'did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e83fb7f28beb879e264363e7e','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','5c29fb7a60d0f83b33d2ce095443ea4a',1798557303,NULL,NULL,'',0,0,'{"at":1798557303.868376,"message":{"contextId":"b35d245376216de05fafcb404603c801","kind":"message","messageId":"01a2c25e83fb7f28beb879e264363e7e","metadata":{"coordination":{"choice":"15:00","parent":"ccf53e8e083a3d6b388901d9f3478262","type":"accept"},"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm"},"replyTo":"01a2c25e8196743ab6c9c5c3865d28b5","sig":"I01rlFTG5W/dK2aTnO1N0CKOniHb0fkxJ61AouXaFEADZclJpg2+GR0t2fZe0TlEsSR/7KmR6OOrbr5rfKe9DA==","timestamp":1798557303,"to":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm"},"parts":[{"kind":"text","text":"Approved: Slot\nChoice: 15:00\n[coord:d37cd051f63928af764107c44de3bd12]"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(4,'did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e8596707b8733fec036995137','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','4d9e790b188a273d7f96fb2c3680dd42',1798557304,'ccf53e8e083a3d6b388901d9f3478262','react','👍',0,0,'{"at":1798557304.2906427,"message":{"contextId":"b35d245376216de05fafcb404603c801","kind":"message","messageId":"01a2c25e8596707b8733fec036995137","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm"},"replyTo":"01a2c25e8196743ab6c9c5c3865d28b5","sig":"Dhw/bNH7HAT94svVG3NuvXWL+O3NK/R+CgjogMZZQGkotds0kOTIT7LbY18VFNgFtN/26rnUrKPh8aSqAdr6Cw==","timestamp":1798557304,"to":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm"},"parts":[{"kind":"text","text":"👍\n[react:ccf53e8e083a3d6b388901d9f3478262]"}],"role":"user"},"name":"bob"}');
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, until REAL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2c25e8194772aaaf1398076f85cf3",{"accepted":true}]',0,NULL);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e8196743ab6c9c5c3865d28b5');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e83f670f8ad3d9355cf431d13');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e83fb7f28beb879e264363e7e');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e8596707b8733fec036995137');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','2ec01424ec7b307c7319499b224a7ed1397e492436998af830308451892a1c1e','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79855730429115581508e+09,1798557306,0);
CREATE TABLE rooms_sharing (me TEXT PRIMARY KEY, shares INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "rooms_sharing" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm',1);
CREATE TABLE search (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, folded TEXT NOT NULL,
    author_end TEXT NOT NULL, conversation INTEGER NOT NULL, timestamp NOT NULL, may_decide INTEGER NOT NULL
);
INSERT INTO "search" VALUES(1,'bob accepted your invite.','GjUqfR',1,1798557303,0);
INSERT INTO "search" VALUES(2,'bob asks to join.','pa1bgm',2,1798557303,0);
INSERT INTO "search" VALUES(3,'proposal: slot
1. 10:00
2. 15:00','BQSoXX',2,1798557303,1);
INSERT INTO "search" VALUES(4,'robert joined.','pa1bgm',2,1798557303,0);
INSERT INTO "search" VALUES(5,'cy asks to join.','pa1bgm',2,1798557303,0);
INSERT INTO "search" VALUES(6,'@ann 明日の会議','GjUqfR',2,1798557303,0);
INSERT INTO "search" VALUES(7,'approved: slot
choice: 15:00','GjUqfR',2,1798557303,1);
INSERT INTO "search" VALUES(8,'deal offered: deal:2f4f095e5124a6a9e31489ca5432e9cf254c4c8bb766cea72f1b681ea5ff0e94','BQSoXX',1,1798557303,1);
INSERT INTO "search" VALUES(9,'a stranger writes','8zfN8c',3,1798557303,0);
INSERT INTO "search" VALUES(10,'deal signed: deal:2f4f095e5124a6a9e31489ca5432e9cf254c4c8bb766cea72f1b681ea5ff0e94','GjUqfR',1,1798557304,1);
INSERT INTO "search" VALUES(12,'still in the outbox','BQSoXX',2,1798557304,0);
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e81537a3c8662567d3ec8a342');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e81da7d13ad0f89c8effe7553');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e823e77729041f651ae635807');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e823e784ebd70ff64f30752ba');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e83147605b6166485424aa9df');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e83f670f8ad3d9355cf431d13');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e83fb7f28beb879e264363e7e');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','01a2c25e8596707b8733fec036995137');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c25e80607a2eb7a3506145c82012');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c25e8551740099579fbd381891c5');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c25e84ab7c8f93399d0308b0b51d');
INSERT INTO "seen" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c25e81917c62b73c19e7905a8ed0');
INSERT INTO "seen" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c25e8196743ab6c9c5c3865d28b5');
INSERT INTO "seen" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c25e821d7579b20971e1b10925db');
INSERT INTO "seen" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c25e8194772aaaf1398076f85cf3');
INSERT INTO "seen" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c25e81287e08b51918f80b698c14');
INSERT INTO "seen" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c25e829a74ff9c7bd297fcd957d0');
INSERT INTO "seen" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c25e83f670f8ad3d9355cf431d13');
INSERT INTO "seen" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c25e83fb7f28beb879e264363e7e');
INSERT INTO "seen" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c25e8596707b8733fec036995137');
CREATE TABLE stamps (me TEXT PRIMARY KEY, changed INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "stamps" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798557303022);
INSERT INTO "stamps" VALUES('did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm',1798557303571);
CREATE TABLE strangers (seq INTEGER PRIMARY KEY, me TEXT NOT NULL, did TEXT NOT NULL, UNIQUE (did, me));
INSERT INTO "strangers" VALUES(1,'did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
INSERT INTO "strangers" VALUES(2,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c');
CREATE TABLE turns (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    id TEXT NOT NULL, kind TEXT NOT NULL, author TEXT NOT NULL, timestamp NOT NULL, arrived REAL NOT NULL,
    trust TEXT NOT NULL, envelope_id TEXT, reply_to TEXT, mentioned INTEGER NOT NULL, auto INTEGER NOT NULL,
    delivery TEXT, copies INTEGER NOT NULL, note TEXT, binding TEXT, digest TEXT, answers TEXT, deal TEXT,
    text TEXT NOT NULL, attached TEXT,
    signed TEXT,  -- the author's six fields and signature
    envelope TEXT, place REAL, news INTEGER NOT NULL DEFAULT 1, missed TEXT, may_have_left INTEGER NOT NULL DEFAULT 0, passage TEXT, member TEXT, proposal INTEGER, retracted INTEGER NOT NULL DEFAULT 0, recalled INTEGER NOT NULL DEFAULT 0, in_passing INTEGER NOT NULL DEFAULT 0,  -- the host's, for a turn that came through one
    UNIQUE (conversation, id, author)
);
INSERT INTO "turns" VALUES(1,1,'6b3635cef5f2f7c47803434a542f3fb6','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798557303,1.79855730302386093138e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(2,2,'2c05268bfdad6c0fbb14e5758955f1ab','notice','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm',1798557303,1.79855730313928771019e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(3,2,'01a2c25e8196743ab6c9c5c3865d28b5','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798557303,1.79855730319088983528e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','ccf53e8e083a3d6b388901d9f3478262',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"be2fe00d226170df94552922bdf8e502","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c25e8196743ab6c9c5c3865d28b5","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798557303,"to":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm","sig":"nTPAjc3dmN5IrKYn8e3azM3/5/SPQAcENV85LC0Iv9PaRi9DGERkC/G6a60iTWAM1gldHBn+k+1GROfTYgqaBA=="}',NULL,NULL,0,NULL,1,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(4,2,'b50ee00319fec5b4852c5acd0c72d23b','notice','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm',1798557303,1.79855730332479763029e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL,0,'joined','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',NULL,0,0,0);
INSERT INTO "turns" VALUES(5,2,'2edf5da486869fbb9040da4a9d08ccd1','notice','did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm',1798557303,1.79855730361678719519e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(6,2,'01a2c25e83f670f8ad3d9355cf431d13','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798557303,1.79855730389438438418e+09,'verified',NULL,'01a2c25e8196743ab6c9c5c3865d28b5',1,0,NULL,0,NULL,NULL,'265ad41c69183f8818894f2e10a7a6ae',NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"b35d245376216de05fafcb404603c801","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c25e83f670f8ad3d9355cf431d13","text":"@ann 明日の会議","timestamp":1798557303,"to":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm","sig":"Sr4lt+94bAXF4RMxjSyrmtRmEVJDphhTsHk58vTFiLrPWNhiigG7MveWPamcX5ECppFo/HHg7CrAy4F8VHD4Bg=="}','{"contextId":"be2fe00d226170df94552922bdf8e502","from":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm","messageId":"01a2c25e83f670f8ad3d9355cf431d13","text":"@ann 明日の会議","timestamp":1798557303,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"GnCHtsdqKq42yiCoC9GAAqr6ZBe/R1SIK0ceMY6r+jojnuEh26XEyfIQQycnSeC4kUU3a53+h9oRsi/ldJYXCw=="}',NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(7,2,'01a2c25e83fb7f28beb879e264363e7e','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798557303,1.79855730389498448366e+09,'verified',NULL,'01a2c25e8196743ab6c9c5c3865d28b5',0,0,NULL,0,NULL,'signed','5c29fb7a60d0f83b33d2ce095443ea4a','ccf53e8e083a3d6b388901d9f3478262',NULL,'Approved: Slot
Choice: 15:00
[coord:d37cd051f63928af764107c44de3bd12]','{"coordination":{"choice":"15:00","parent":"ccf53e8e083a3d6b388901d9f3478262","type":"accept"}}','{"contextId":"b35d245376216de05fafcb404603c801","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c25e83fb7f28beb879e264363e7e","text":"Approved: Slot\nChoice: 15:00\n[coord:d37cd051f63928af764107c44de3bd12]","timestamp":1798557303,"to":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm","sig":"I01rlFTG5W/dK2aTnO1N0CKOniHb0fkxJ61AouXaFEADZclJpg2+GR0t2fZe0TlEsSR/7KmR6OOrbr5rfKe9DA=="}','{"contextId":"be2fe00d226170df94552922bdf8e502","from":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm","messageId":"01a2c25e83fb7f28beb879e264363e7e","text":"Approved: Slot\nChoice: 15:00\n[coord:d37cd051f63928af764107c44de3bd12]","timestamp":1798557303,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"0i6Si1Q5HEsSHXx6ivCifgs8hi0o1hKOmkO/wdPEFi6gmTGFUBjNRQyGo4bVLzUrD7rHrvl5j0PepClTyme5DQ=="}',NULL,1,NULL,0,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(8,1,'01a2c25e84aa7474a181e3f6a093f6fe','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798557303,1.79855730397877573972e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,'1c8e71ae2cb04963ae6199d56c35a6dd',NULL,'2f4f095e5124a6a9e31489ca5432e9cf254c4c8bb766cea72f1b681ea5ff0e94','Deal offered: deal:2f4f095e5124a6a9e31489ca5432e9cf254c4c8bb766cea72f1b681ea5ff0e94','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"2f4f095e5124a6a9e31489ca5432e9cf254c4c8bb766cea72f1b681ea5ff0e94","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c25e8196743ab6c9c5c3865d28b5","ts":1798557303,"sigB":null,"sigA":"gnLJHk/aR9R2ycgJBppFoZvVZsBiarGYUuw4WU7bawvMrCKgpdsU0YV7bqSA66bU5H3ski0p1ViKtJ00wqTeCA=="},"terms":"One hour, paid","salt":"j984qwoXyoldo+S8lE9LXg=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c25e84aa7474a181e3f6a093f6fe","text":"Deal offered: deal:2f4f095e5124a6a9e31489ca5432e9cf254c4c8bb766cea72f1b681ea5ff0e94","timestamp":1798557303,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"+58c+emQjdyzLV4JLgHYosTJmMmcoEqGiL5ib1LbKRz8w4OyC9d8MbYIw9TqYbU2/LZRKAAPJzVe9ur1+w7zDQ=="}',NULL,NULL,0,NULL,1,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(9,3,'01a2c25e84ab7c8f93399d0308b0b51d','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798557303,1.79855730400214147571e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'962d4b27bb73899d71f49c8113acb9fc',NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2c25e84ab7c8f93399d0308b0b51d","text":"A stranger writes","timestamp":1798557303,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"X/ng5H8qv7b4yRKYXRpeAoS1qOwppRLc/U2mh9UDCuQShT8jyksQciwIMShMWFWLro7zsc3Nn6YfGU8iGknCAg=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(10,1,'01a2c25e8551740099579fbd381891c5','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798557304,1.79855730426501417154e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'0198cf0dad1b7470c359120802306dd7',NULL,'2f4f095e5124a6a9e31489ca5432e9cf254c4c8bb766cea72f1b681ea5ff0e94','Deal signed: deal:2f4f095e5124a6a9e31489ca5432e9cf254c4c8bb766cea72f1b681ea5ff0e94','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2c25e8196743ab6c9c5c3865d28b5","sigA":"gnLJHk/aR9R2ycgJBppFoZvVZsBiarGYUuw4WU7bawvMrCKgpdsU0YV7bqSA66bU5H3ski0p1ViKtJ00wqTeCA==","sigB":"o2BVV4mm+m6Eklrk99Zn9axUMdZvHzovZgBMHN7GW4TV0SWFGm0aCfgsa6dqPvqHKntLpXaz4jNLoIn69Dg8AA==","termsHash":"2f4f095e5124a6a9e31489ca5432e9cf254c4c8bb766cea72f1b681ea5ff0e94","ts":1798557303,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c25e8551740099579fbd381891c5","text":"Deal signed: deal:2f4f095e5124a6a9e31489ca5432e9cf254c4c8bb766cea72f1b681ea5ff0e94","timestamp":1798557304,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"ZGuVHTuBV38ZLl4o0+CvpyWQZKkLBmgq/SjOYa44YDAO5xqkzJCYtFkcAhvp1l6ULboX42bOhEUYB6JAPzlADQ=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(11,2,'01a2c25e8596707b8733fec036995137','amendment','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798557304,1.79855730433436751362e+09,'verified',NULL,'01a2c25e8196743ab6c9c5c3865d28b5',0,0,NULL,0,NULL,NULL,'4d9e790b188a273d7f96fb2c3680dd42',NULL,NULL,'👍
[react:ccf53e8e083a3d6b388901d9f3478262]',NULL,'{"contextId":"b35d245376216de05fafcb404603c801","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c25e8596707b8733fec036995137","text":"👍\n[react:ccf53e8e083a3d6b388901d9f3478262]","timestamp":1798557304,"to":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm","sig":"Dhw/bNH7HAT94svVG3NuvXWL+O3NK/R+CgjogMZZQGkotds0kOTIT7LbY18VFNgFtN/26rnUrKPh8aSqAdr6Cw=="}','{"contextId":"be2fe00d226170df94552922bdf8e502","from":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm","messageId":"01a2c25e8596707b8733fec036995137","text":"👍\n[react:ccf53e8e083a3d6b388901d9f3478262]","timestamp":1798557304,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"e82U7920A6bV9ipEDrAW6XPRtc8Gnr59NGO8cau4pT3jIi0IbXKgu35GBoFCwpFWxPWgZkwUDjfHgr8ZDRxrAw=="}',NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(12,2,'01a2c25e86ed75e28dde9e2647a385b4','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798557304,1.7985573045578804016e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,'2b5b0e1e0982baa0c03262430a832c64',NULL,NULL,'Still in the outbox',NULL,'{"contextId":"be2fe00d226170df94552922bdf8e502","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c25e86ed75e28dde9e2647a385b4","text":"Still in the outbox","timestamp":1798557304,"to":"did:key:z6Mkpj1aYVecWpw7YqX2mHKfEb7yWnecQp5X5dFEe2pa1bgm","sig":"94vRAfPQCF7s44Viq8Kr1h2b50XkoyNFLhTQVItdmb0xu0CbuhsDCjW+naAa9GtKLKOkFixhcnONwh+KFFwlCQ=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
CREATE TABLE unfinished_edits (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, text TEXT NOT NULL
);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, share TEXT NOT NULL DEFAULT 'stranger', UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','2ae5b54ab0e44795b2bbc0a66655b7b34b42f1aa6d13925dcd0cc86fd44721c9',1.79855730400297856327e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 30, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "e1fde8997c03b799f1c74228be187ca8", "blob": "xa972g6K6xZo8F6V27mDl0dkRHzm16806Y4zn1DOKQq1tLyLJ8c=", "sig": "iq01xJIp+YL9Ik3rl08X+KZPF9VWdJNbLlM3p/vXdi76tIn2m4w0GwDa3xzlz1SDgb07kv0kQNOGnPIIWXd7Cw==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}','stranger');
CREATE TABLE upload_bytes (
    turn INTEGER PRIMARY KEY REFERENCES uploads ON DELETE CASCADE, sealed BLOB NOT NULL
);
CREATE TABLE uploads (
    turn INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, id TEXT NOT NULL, progress REAL NOT NULL
);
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
CREATE INDEX amendments_by_target ON amendments (conversation, target);
CREATE TRIGGER log_turn_added AFTER INSERT ON turns WHEN new.kind != 'amendment'
BEGIN INSERT INTO changes VALUES (NULL, 'added', new.conversation, new.seq); END;
CREATE TRIGGER log_amendment_shown AFTER UPDATE OF kind ON turns WHEN new.kind != old.kind
BEGIN INSERT INTO changes VALUES (NULL, 'added', new.conversation, new.seq); END;
CREATE TRIGGER agent_or_person_wrote AFTER INSERT ON turns
WHEN new.kind = 'message' AND new.trust = 'verified' AND NOT new.recalled AND NOT new.retracted
    AND new.auto != EXISTS (SELECT 1 FROM agents WHERE conversation = new.conversation AND did = new.author)
BEGIN
    DELETE FROM agents WHERE conversation = new.conversation AND did = new.author;
    INSERT INTO agents SELECT new.conversation, new.author WHERE new.auto;
END;
CREATE TRIGGER log_turn_replaced AFTER UPDATE OF text, trust, attached ON turns WHEN NOT new.retracted
BEGIN INSERT INTO changes VALUES (NULL, 'replaced', new.conversation, new.seq); END;
CREATE TRIGGER upload_delivered AFTER UPDATE OF delivery ON turns WHEN new.delivery IN ('sent', 'received')
BEGIN DELETE FROM uploads WHERE turn = new.seq; END;
CREATE TRIGGER log_upload AFTER UPDATE OF progress ON uploads
BEGIN INSERT INTO changes SELECT NULL, 'delivery', conversation, seq FROM turns WHERE seq = new.turn; END;
CREATE TRIGGER log_sharing AFTER UPDATE OF shares_history ON conversations
WHEN new.shares_history != old.shares_history
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.key, NULL); END;
CREATE INDEX room_history_in_order ON room_history (me, seq);
CREATE INDEX room_history_turns ON room_history (me, seq) WHERE target IS NULL;
CREATE INDEX room_history_waiting ON room_history (me, seq) WHERE waits;
CREATE INDEX room_history_by_target ON room_history (me, target) WHERE target IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('conversations',3);
INSERT INTO "sqlite_sequence" VALUES('turns',12);
INSERT INTO "sqlite_sequence" VALUES('outbox',28);
INSERT INTO "sqlite_sequence" VALUES('unreadable',1);
COMMIT;
