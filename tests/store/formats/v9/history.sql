PRAGMA application_id = 1836413556;
PRAGMA user_version = 9;
BEGIN TRANSACTION;
CREATE TABLE agents (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    PRIMARY KEY (conversation, did)
) WITHOUT ROWID;
CREATE TABLE amendments (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, conversation INTEGER NOT NULL,
    target TEXT NOT NULL, verb TEXT NOT NULL, emoji TEXT NOT NULL, mentions INTEGER NOT NULL
);
INSERT INTO "amendments" VALUES(11,2,'edfb8a69b4ee46dd531059ab83f1eb95','react','👍',0);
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
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','d6b95d78e7965024ff930302af704b97','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','899a180660a1d79c43ae57f2fdf7dda5','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','36631be8a767b2ae40838ef68f7f0786','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT, answer TEXT NOT NULL DEFAULT '');
INSERT INTO "commands" VALUES('01a2cc0860d17cdcaf6395825a4bcce1',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79871943097263264658e+09,NULL,'');
INSERT INTO "commands" VALUES('01a2cc08613b7e608c89d361c06f37ca',2,'/history',1,1.79871943103212904931e+09,NULL,'');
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
INSERT INTO "conversations" VALUES(2,'did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','room','host','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,12,2,1,NULL,0.0,8725045085489159952,1.79871943064633440971e+09,'/help /members /join /leave /history /invite /invites /revoke /kick /admit /refuse /topic /role /share-history /close',NULL,NULL,0,1,'edfb8a69b4ee46dd531059ab83f1eb95',NULL);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0,NULL,'',NULL,NULL,1,0,NULL,NULL);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('2ba201cf88571287c34ba9340e44b2c66e6e5c1ccba36fd7cf48fb27d3f22e1c',1,'"One hour, paid"','TumeXSFcYyu+m4OBU1Rv0A==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"2ba201cf88571287c34ba9340e44b2c66e6e5c1ccba36fd7cf48fb27d3f22e1c","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2cc0860dc748f94bd2a33396bcdd5","ts":1798719431,"sigA":"BDnbkrLC+FRYXp5c/DChbx5oetc2czJr8Hmuw+KLruW+4CzYXgTPVK3nEK0hq6iNu5VOkss4r8xESO9UxhTcAA==","sigB":"Au5a+rohWeABH9FYzlAU3eZVF84pLrCjGscZkl+tHeXod02yor0BzDdiF17hjJT08pLk7c+32nLzexj4PnMYBw=="}');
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
INSERT INTO "forgettable" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2cc0863ea73e49fe9a3d47bcea493',1798719431.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2cc0860d778f78c3b0205aa94d5f3',1798719430.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc085ffb7279a126e7b2f9efc391',1798719430.0,NULL,NULL);
CREATE TABLE forgotten (
    me TEXT NOT NULL, sender TEXT NOT NULL, up_to REAL NOT NULL, PRIMARY KEY (me, sender)
) WITHOUT ROWID;
CREATE TABLE former_names (name TEXT NOT NULL, last_invite INTEGER NOT NULL);
CREATE TABLE invite_makers (
    me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce)
) WITHOUT ROWID;
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','642684b487d6d84bea0308ef3db13a83','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','d6b95d78e7965024ff930302af704b97','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','36631be8a767b2ae40838ef68f7f0786','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','899a180660a1d79c43ae57f2fdf7dda5','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
CREATE TABLE invites (
    me TEXT NOT NULL, nonce TEXT NOT NULL, serial INTEGER NOT NULL, relay TEXT NOT NULL,
    expires INTEGER NOT NULL, uses_left INTEGER,  -- null: no limit
    PRIMARY KEY (me, nonce)
);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','d6b95d78e7965024ff930302af704b97',1,'http://relay.test',1799324230,0);
INSERT INTO "invites" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','899a180660a1d79c43ae57f2fdf7dda5',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','36631be8a767b2ae40838ef68f7f0786',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','642684b487d6d84bea0308ef3db13a83',2,'http://relay.test',1799324232,1);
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
INSERT INTO "names_revision" VALUES(-738780496949854888);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(30,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','sealed','01a2cc0866117968b41795dc27383e1a','http://relay.test',NULL,12,1.79871943220958781239e+09,0,NULL,NULL,'{"id":"01a2cc08661172438f82710d0d7c4e4b","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"6bbb4907ad14469d1508b9e90e381e05","kind":"message","messageId":"01a2cc08661172438f82710d0d7c4e4b","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"6bbb4907ad14469d1508b9e90e381e05","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2cc08661172438f82710d0d7c4e4b","sig":"b82jzPPcksGM1efsfM/3hWV79IfOE7d9Hwqqv+vJX1r2MEpQcvMuy3MKPoWRO5awPbvGDYCuLKWX3HAJct/RCA==","text":"Still in the outbox","timestamp":1798719432,"to":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9","v":1},"host":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9","mentions":[],"name":"launch","room_id":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9"},"sig":"b82jzPPcksGM1efsfM/3hWV79IfOE7d9Hwqqv+vJX1r2MEpQcvMuy3MKPoWRO5awPbvGDYCuLKWX3HAJct/RCA==","timestamp":1798719432,"to":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','7d53c70acb0a03a1f7251ba64c95a559e80daf1125f40ed015d52146d2c3bd7f','http://relay.test','6bbb4907ad14469d1508b9e90e381e05',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','6bbb4907ad14469d1508b9e90e381e05',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','37e96301d78f1db2c40266a6e8d1e5bd',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','51ef9ecf41f2cc836cc3fc6bc1e7b331',NULL);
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
INSERT INTO "proposals" VALUES(3,2,'01a2cc0860dc748f94bd2a33396bcdd5','edfb8a69b4ee46dd531059ab83f1eb95',1,7602120755700887493,0,NULL,NULL,NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','http://relay.test',1,NULL);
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
INSERT INTO "room_history" VALUES(1,'did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0860dc748f94bd2a33396bcdd5','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','edfb8a69b4ee46dd531059ab83f1eb95',1798719430,NULL,NULL,'',0,0,'{"at":1798719430.9200697,"message":{"contextId":"6bbb4907ad14469d1508b9e90e381e05","kind":"message","messageId":"01a2cc0860dc748f94bd2a33396bcdd5","metadata":{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"},"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9"},"sig":"yEN/tjQ7mKax6O/8vZTOfkgAZCUhDWkTmYRGF8aTQ9Tk3PmfseiDFwttb1z23wtd2TW4yGofax99/O4EBW+eCg==","timestamp":1798719430,"to":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9"},"parts":[{"kind":"text","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]"}],"role":"user"},"name":"ann"}');
INSERT INTO "room_history" VALUES(2,'did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0862b77e7aaeda6b93fda53fe7','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','450f9593c7a10cce543ec9dedc848f51',1798719431,NULL,NULL,'',0,0,'{"at":1798719431.4617913,"message":{"contextId":"51ef9ecf41f2cc836cc3fc6bc1e7b331","kind":"message","messageId":"01a2cc0862b77e7aaeda6b93fda53fe7","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":["did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"],"name":"","room_id":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9"},"replyTo":"01a2cc0860dc748f94bd2a33396bcdd5","sig":"NHsV9qTQzcLPK0Cqv2Tqwh96E+0P9OhDN8wQLBFjc2OlaE8NweBSGlp0heUrNINFZfRKSglwD7AaLAdgQjCGBw==","timestamp":1798719431,"to":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9"},"parts":[{"kind":"text","text":"@ann 明日の会議"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(3,'did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0862bd7becb77965ec5aad5b8f','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','85bc630359d651b05e0c9125bfb6718c',1798719431,NULL,NULL,'',0,0,'{"at":1798719431.4629085,"message":{"contextId":"51ef9ecf41f2cc836cc3fc6bc1e7b331","kind":"message","messageId":"01a2cc0862bd7becb77965ec5aad5b8f","metadata":{"coordination":{"choice":"15:00","parent":"edfb8a69b4ee46dd531059ab83f1eb95","type":"accept"},"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9"},"replyTo":"01a2cc0860dc748f94bd2a33396bcdd5","sig":"VtJbh7lJVmAGKoXOlT7JCIkRVYfaRDn3cxN+m8eiS7lgFRIiQkTrb/yI8qUSMPllKWSQu2L075n/AOv+VW1YCg==","timestamp":1798719431,"to":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9"},"parts":[{"kind":"text","text":"Approved: Slot\nChoice: 15:00\n[coord:70a5b9307c09f2b1b85dda0e19a4c0ac]"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(4,'did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0864f4753bba2c96a6259e511d','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','25b3476d9ed9e2bd1ef4abcbb75ba68e',1798719431,'edfb8a69b4ee46dd531059ab83f1eb95','react','👍',0,0,'{"at":1798719432.0298083,"message":{"contextId":"51ef9ecf41f2cc836cc3fc6bc1e7b331","kind":"message","messageId":"01a2cc0864f4753bba2c96a6259e511d","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9"},"replyTo":"01a2cc0860dc748f94bd2a33396bcdd5","sig":"/vEde87WG77yek7ezGpgXPQ9OzYFEVhdeLcxTrjAswd7ZXC+0bJhA8wiOCfersI65lLrjlg3+lv3bHuAzMqFCg==","timestamp":1798719431,"to":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9"},"parts":[{"kind":"text","text":"👍\n[react:edfb8a69b4ee46dd531059ab83f1eb95]"}],"role":"user"},"name":"bob"}');
CREATE TABLE room_news (
    room TEXT NOT NULL, did TEXT NOT NULL, text TEXT NOT NULL, joined INTEGER NOT NULL,
    outbox_seq INTEGER NOT NULL, PRIMARY KEY (room, did)
);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, until REAL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2cc0860d778f78c3b0205aa94d5f3",{"accepted":true}]',0,NULL);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0860dc748f94bd2a33396bcdd5');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0862b77e7aaeda6b93fda53fe7');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0862bd7becb77965ec5aad5b8f');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0864f4753bba2c96a6259e511d');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','1ccbd52ba1d2a598fe02ab215cf86a11324f68d37828b4d04bcd32c3479a324d','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79871943203060102468e+09,1798719433,0);
CREATE TABLE rooms_sharing (me TEXT PRIMARY KEY, shares INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "rooms_sharing" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9',1);
CREATE TABLE search (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, folded TEXT NOT NULL,
    author_end TEXT NOT NULL, conversation INTEGER NOT NULL, timestamp NOT NULL, may_decide INTEGER NOT NULL
);
INSERT INTO "search" VALUES(1,'bob accepted your invite.','GjUqfR',1,1798719430,0);
INSERT INTO "search" VALUES(2,'bob asks to join.','sLtKG9',2,1798719430,0);
INSERT INTO "search" VALUES(3,'proposal: slot
1. 10:00
2. 15:00','BQSoXX',2,1798719430,1);
INSERT INTO "search" VALUES(4,'robert joined.','sLtKG9',2,1798719430,0);
INSERT INTO "search" VALUES(5,'cy asks to join.','sLtKG9',2,1798719431,0);
INSERT INTO "search" VALUES(6,'@ann 明日の会議','GjUqfR',2,1798719431,0);
INSERT INTO "search" VALUES(7,'approved: slot
choice: 15:00','GjUqfR',2,1798719431,1);
INSERT INTO "search" VALUES(8,'deal offered: deal:2ba201cf88571287c34ba9340e44b2c66e6e5c1ccba36fd7cf48fb27d3f22e1c','BQSoXX',1,1798719431,1);
INSERT INTO "search" VALUES(9,'a stranger writes','8zfN8c',3,1798719431,0);
INSERT INTO "search" VALUES(10,'deal signed: deal:2ba201cf88571287c34ba9340e44b2c66e6e5c1ccba36fd7cf48fb27d3f22e1c','GjUqfR',1,1798719431,1);
INSERT INTO "search" VALUES(12,'still in the outbox','BQSoXX',2,1798719432,0);
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0860667a308d63b93b609b184f');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc08610970419c3d5001fc54e396');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc08615775929899d1aee5c19b0c');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0861577d7aa0d968d800352b5f');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0861fb7f0fa49fdf78740a0e12');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0862b77e7aaeda6b93fda53fe7');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0862bd7becb77965ec5aad5b8f');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','01a2cc0864f4753bba2c96a6259e511d');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc085ecf7c2faf6892fb406ae35c');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc0864ce75809de615935bbf37e6');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2cc0863ea73e49fe9a3d47bcea493');
INSERT INTO "seen" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2cc0860d17cdcaf6395825a4bcce1');
INSERT INTO "seen" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2cc0860dc748f94bd2a33396bcdd5');
INSERT INTO "seen" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2cc08613b7e608c89d361c06f37ca');
INSERT INTO "seen" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2cc0860d778f78c3b0205aa94d5f3');
INSERT INTO "seen" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc085ffb7279a126e7b2f9efc391');
INSERT INTO "seen" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc0861a379aa8929fef3af581880');
INSERT INTO "seen" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc0862b77e7aaeda6b93fda53fe7');
INSERT INTO "seen" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc0862bd7becb77965ec5aad5b8f');
INSERT INTO "seen" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc0864f4753bba2c96a6259e511d');
CREATE TABLE spent_proposal_ids (
    id TEXT NOT NULL, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    PRIMARY KEY (id, conversation)
) WITHOUT ROWID;
CREATE TABLE stamps (me TEXT PRIMARY KEY, changed INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "stamps" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798719430551);
INSERT INTO "stamps" VALUES('did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9',1798719431163);
CREATE TABLE strangers (seq INTEGER PRIMARY KEY, me TEXT NOT NULL, did TEXT NOT NULL, UNIQUE (did, me));
INSERT INTO "strangers" VALUES(1,'did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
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
INSERT INTO "turns" VALUES(1,1,'cd450386bdf171dd24d0d80c8d119f04','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798719430,1.79871943055346298215e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(2,2,'fbdfaf568d06ab55f09341fcbd365227','notice','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9',1798719430,1.79871943079015374176e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(3,2,'01a2cc0860dc748f94bd2a33396bcdd5','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798719430,1798719430.87655,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','edfb8a69b4ee46dd531059ab83f1eb95',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"6bbb4907ad14469d1508b9e90e381e05","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2cc0860dc748f94bd2a33396bcdd5","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798719430,"to":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9","sig":"yEN/tjQ7mKax6O/8vZTOfkgAZCUhDWkTmYRGF8aTQ9Tk3PmfseiDFwttb1z23wtd2TW4yGofax99/O4EBW+eCg=="}',NULL,NULL,0,NULL,1,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(4,2,'b904e4bed623b39d7b39e182fe33c09c','notice','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9',1798719430,1.79871943097123742098e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL,0,'joined','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',NULL,0,0,0);
INSERT INTO "turns" VALUES(5,2,'3c740a6eddd592e118169e0f10e95530','notice','did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9',1798719431,1.79871943120614933967e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(6,2,'01a2cc0862b77e7aaeda6b93fda53fe7','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798719431,1.79871943149785137178e+09,'verified',NULL,'01a2cc0860dc748f94bd2a33396bcdd5',1,0,NULL,0,NULL,NULL,'450f9593c7a10cce543ec9dedc848f51',NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"51ef9ecf41f2cc836cc3fc6bc1e7b331","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2cc0862b77e7aaeda6b93fda53fe7","text":"@ann 明日の会議","timestamp":1798719431,"to":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9","sig":"NHsV9qTQzcLPK0Cqv2Tqwh96E+0P9OhDN8wQLBFjc2OlaE8NweBSGlp0heUrNINFZfRKSglwD7AaLAdgQjCGBw=="}','{"contextId":"6bbb4907ad14469d1508b9e90e381e05","from":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9","messageId":"01a2cc0862b77e7aaeda6b93fda53fe7","text":"@ann 明日の会議","timestamp":1798719431,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"UD8w3Rr8HtVZhyBjvrkUQSY3501q+P+vNrWKIixXjHln4IDe6VhXzkkW/3tEReoZB01usjZDjC2PIClCPsyCDQ=="}',NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(7,2,'01a2cc0862bd7becb77965ec5aad5b8f','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798719431,1.79871943149922966951e+09,'verified',NULL,'01a2cc0860dc748f94bd2a33396bcdd5',0,0,NULL,0,NULL,'signed','85bc630359d651b05e0c9125bfb6718c','edfb8a69b4ee46dd531059ab83f1eb95',NULL,'Approved: Slot
Choice: 15:00
[coord:70a5b9307c09f2b1b85dda0e19a4c0ac]','{"coordination":{"choice":"15:00","parent":"edfb8a69b4ee46dd531059ab83f1eb95","type":"accept"}}','{"contextId":"51ef9ecf41f2cc836cc3fc6bc1e7b331","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2cc0862bd7becb77965ec5aad5b8f","text":"Approved: Slot\nChoice: 15:00\n[coord:70a5b9307c09f2b1b85dda0e19a4c0ac]","timestamp":1798719431,"to":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9","sig":"VtJbh7lJVmAGKoXOlT7JCIkRVYfaRDn3cxN+m8eiS7lgFRIiQkTrb/yI8qUSMPllKWSQu2L075n/AOv+VW1YCg=="}','{"contextId":"6bbb4907ad14469d1508b9e90e381e05","from":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9","messageId":"01a2cc0862bd7becb77965ec5aad5b8f","text":"Approved: Slot\nChoice: 15:00\n[coord:70a5b9307c09f2b1b85dda0e19a4c0ac]","timestamp":1798719431,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"8YiILq6vV0wAOjyzlYtyES/jq+XYypgIyYdjcSPIwGh9DaIEbFJl5DcvtyxXsirC7JE0VDCn9g7cPOyDyEG+AA=="}',NULL,1,NULL,0,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(8,1,'01a2cc0863e77089938eb7ff61d64205','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798719431,1.79871943165523338319e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,'36448fe268e21428d7e5f37057bc9cbd',NULL,'2ba201cf88571287c34ba9340e44b2c66e6e5c1ccba36fd7cf48fb27d3f22e1c','Deal offered: deal:2ba201cf88571287c34ba9340e44b2c66e6e5c1ccba36fd7cf48fb27d3f22e1c','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"2ba201cf88571287c34ba9340e44b2c66e6e5c1ccba36fd7cf48fb27d3f22e1c","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2cc0860dc748f94bd2a33396bcdd5","ts":1798719431,"sigB":null,"sigA":"BDnbkrLC+FRYXp5c/DChbx5oetc2czJr8Hmuw+KLruW+4CzYXgTPVK3nEK0hq6iNu5VOkss4r8xESO9UxhTcAA=="},"terms":"One hour, paid","salt":"TumeXSFcYyu+m4OBU1Rv0A=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2cc0863e77089938eb7ff61d64205","text":"Deal offered: deal:2ba201cf88571287c34ba9340e44b2c66e6e5c1ccba36fd7cf48fb27d3f22e1c","timestamp":1798719431,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"sSVVwkih6gqqKF/Yn2C/hobXLzGix+6UcyDrh/ZWRU97SyZpOROBNXzxxKFmOlp6I9T4lO3lNBeNi7wG4utTBg=="}',NULL,NULL,0,NULL,1,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(9,3,'01a2cc0863ea73e49fe9a3d47bcea493','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798719431,1.79871943170055031773e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'337b679f0507b2d4c1c95987878e3671',NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2cc0863ea73e49fe9a3d47bcea493","text":"A stranger writes","timestamp":1798719431,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"CAE3bPToEhTd7umGL2tIXTbpoT3xF+CkPIauAQrPD7yW8D2qMRzaYcPy2X2UxIrLd2h/KOVe1I96Qq+sDzzOCQ=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(10,1,'01a2cc0864ce75809de615935bbf37e6','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798719431,1.79871943201768183713e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'be3b7944c22d07b6c1cb715aa570ee2b',NULL,'2ba201cf88571287c34ba9340e44b2c66e6e5c1ccba36fd7cf48fb27d3f22e1c','Deal signed: deal:2ba201cf88571287c34ba9340e44b2c66e6e5c1ccba36fd7cf48fb27d3f22e1c','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2cc0860dc748f94bd2a33396bcdd5","sigA":"BDnbkrLC+FRYXp5c/DChbx5oetc2czJr8Hmuw+KLruW+4CzYXgTPVK3nEK0hq6iNu5VOkss4r8xESO9UxhTcAA==","sigB":"Au5a+rohWeABH9FYzlAU3eZVF84pLrCjGscZkl+tHeXod02yor0BzDdiF17hjJT08pLk7c+32nLzexj4PnMYBw==","termsHash":"2ba201cf88571287c34ba9340e44b2c66e6e5c1ccba36fd7cf48fb27d3f22e1c","ts":1798719431,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2cc0864ce75809de615935bbf37e6","text":"Deal signed: deal:2ba201cf88571287c34ba9340e44b2c66e6e5c1ccba36fd7cf48fb27d3f22e1c","timestamp":1798719431,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"cvCEaU88z96ypEIFe91aPQWbSCWY8PRdAB11N/QmsIWxAcIViQTHACTiFKKAzd+wHkBsx/DEB20N1Ibzy5NpDA=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(11,2,'01a2cc0864f4753bba2c96a6259e511d','amendment','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798719431,1.79871943206653046604e+09,'verified',NULL,'01a2cc0860dc748f94bd2a33396bcdd5',0,0,NULL,0,NULL,NULL,'25b3476d9ed9e2bd1ef4abcbb75ba68e',NULL,NULL,'👍
[react:edfb8a69b4ee46dd531059ab83f1eb95]',NULL,'{"contextId":"51ef9ecf41f2cc836cc3fc6bc1e7b331","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2cc0864f4753bba2c96a6259e511d","text":"👍\n[react:edfb8a69b4ee46dd531059ab83f1eb95]","timestamp":1798719431,"to":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9","sig":"/vEde87WG77yek7ezGpgXPQ9OzYFEVhdeLcxTrjAswd7ZXC+0bJhA8wiOCfersI65lLrjlg3+lv3bHuAzMqFCg=="}','{"contextId":"6bbb4907ad14469d1508b9e90e381e05","from":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9","messageId":"01a2cc0864f4753bba2c96a6259e511d","text":"👍\n[react:edfb8a69b4ee46dd531059ab83f1eb95]","timestamp":1798719432,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"8w1pSoOkAYP0LVK79vRisZ9IBQxF2Zp85EFCZNQG22f+KPfyvmOK5yibDLYM2B20+l0OCBWVHb0cjVEwSqoeCw=="}',NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(12,2,'01a2cc08661172438f82710d0d7c4e4b','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798719432,1.79871943220934486394e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,'d7f3898d4dec67bdf47fc247bb7a532f',NULL,NULL,'Still in the outbox',NULL,'{"contextId":"6bbb4907ad14469d1508b9e90e381e05","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2cc08661172438f82710d0d7c4e4b","text":"Still in the outbox","timestamp":1798719432,"to":"did:key:z6MkpAngAdhFXgZJWccciZWNNYGMn95HaWFH9NpDTfsLtKG9","sig":"b82jzPPcksGM1efsfM/3hWV79IfOE7d9Hwqqv+vJX1r2MEpQcvMuy3MKPoWRO5awPbvGDYCuLKWX3HAJct/RCA=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
CREATE TABLE unfinished_edits (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, text TEXT NOT NULL
);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, share TEXT NOT NULL DEFAULT 'stranger', UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','4a3b0dda919f13109f300753db9f65c647da1fa85d9b539fe58d1c4cd1b2f405',1798719431.70185,'It is not JSON: line 1, column 1: Expecting value.','{"from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "ce2be4bd6cf0634a48128a0e6e967d2c", "blob": "Wk4KHFHRo2ySimT2dPPyC406IoJqQOKN+p5fYsnu7sZ+i966LpU=", "sig": "/qhhqAtijF+9Jjjl5t73C8ZVK22S5KF4wSJO/6oPgUJGFENu2aU5VYek+pRa4oDCnYt4bbpuFCSB7fjweqZaAA==", "seq": 30, "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}','stranger');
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
INSERT INTO "sqlite_sequence" VALUES('outbox',30);
INSERT INTO "sqlite_sequence" VALUES('unreadable',1);
COMMIT;
