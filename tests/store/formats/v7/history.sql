PRAGMA application_id = 1836413556;
PRAGMA user_version = 7;
BEGIN TRANSACTION;
CREATE TABLE agents (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    PRIMARY KEY (conversation, did)
) WITHOUT ROWID;
CREATE TABLE amendments (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, conversation INTEGER NOT NULL,
    target TEXT NOT NULL, verb TEXT NOT NULL, emoji TEXT NOT NULL, mentions INTEGER NOT NULL
);
INSERT INTO "amendments" VALUES(11,2,'89645a81bfb29f4224c251c8a28b59bd','react','👍',0);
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
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','4dc2207c5ee70c0902f148878098708b','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','529398211b0a57ca3ac75daacffc902f','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','c94141163a4f2bd0491c7ba9da344470','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT, answer TEXT NOT NULL DEFAULT '');
INSERT INTO "commands" VALUES('01a2c201fc547f428796206b5c5da617',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79855123981762576096e+09,NULL,'');
INSERT INTO "commands" VALUES('01a2c201fc897f6a9c684a51ccc17a2d',2,'/history',1,1.79855123984724378583e+09,NULL,'');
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
INSERT INTO "conversations" VALUES(2,'did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','room','host','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,12,2,1,NULL,0.0,-7627383638609991769,1.79855123968181085589e+09,'/help /members /join /leave /history /invite /invites /revoke /kick /admit /refuse /topic /role /share-history /close',NULL,NULL,0,1,'89645a81bfb29f4224c251c8a28b59bd',NULL);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0,NULL,'',NULL,NULL,1,0,NULL,NULL);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('074ef1eb1aaae55c0385349ea3c760cb81284495d81cdbb4b9978c8f81716723',1,'"One hour, paid"','uD5KHQ3ed8PK6QkLEZRhsw==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"074ef1eb1aaae55c0385349ea3c760cb81284495d81cdbb4b9978c8f81716723","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c201fc5972fd9d17dad21d18eb6f","ts":1798551240,"sigA":"GKEwai0JU6Kj3ovOylVjfZijPQ+1R0l4XBJvvjYPab1anmgMnts9I6cPsYBCj3yPGvG7P+ERzOn8iKm2cDETCw==","sigB":"zXTBKs2H3Mz2UumKz9ZMkh3z5Kq3MLO89IYVSdAK6yYLH9mz3TJkBCSF0Z3KnVIK/yN+MClXGr/cBgGqCqNYBQ=="}');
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
INSERT INTO "forgettable" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c201fdef721fa75017f0e1c90b1e',1798551240.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c201fc577a20b287fdfd6fac3dc5',1798551239.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c201fc04738a9cf87b24fca18c96',1798551239.0,NULL,NULL);
CREATE TABLE forgotten (
    me TEXT NOT NULL, sender TEXT NOT NULL, up_to REAL NOT NULL, PRIMARY KEY (me, sender)
) WITHOUT ROWID;
CREATE TABLE former_names (name TEXT NOT NULL, last_invite INTEGER NOT NULL);
CREATE TABLE invite_makers (
    me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce)
) WITHOUT ROWID;
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','41353823c629ac83b62faae7922ce521','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','4dc2207c5ee70c0902f148878098708b','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','529398211b0a57ca3ac75daacffc902f','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','c94141163a4f2bd0491c7ba9da344470','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
CREATE TABLE invites (
    me TEXT NOT NULL, nonce TEXT NOT NULL, serial INTEGER NOT NULL, relay TEXT NOT NULL,
    expires INTEGER NOT NULL, uses_left INTEGER,  -- null: no limit
    PRIMARY KEY (me, nonce)
);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','4dc2207c5ee70c0902f148878098708b',1,'http://relay.test',1799156039,0);
INSERT INTO "invites" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','529398211b0a57ca3ac75daacffc902f',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','c94141163a4f2bd0491c7ba9da344470',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','41353823c629ac83b62faae7922ce521',2,'http://relay.test',1799156040,1);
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
INSERT INTO "names_revision" VALUES(9046155977513984597);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(28,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','sealed','01a2c201ff0076e99fa4677598d35cf8','http://relay.test',NULL,12,1.7985512404489703178e+09,0,NULL,NULL,'{"id":"01a2c201ff007da1a39ea68c6ca7a79a","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"7507171a8af3a8ca8f881267bfaff001","kind":"message","messageId":"01a2c201ff007da1a39ea68c6ca7a79a","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"7507171a8af3a8ca8f881267bfaff001","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c201ff007da1a39ea68c6ca7a79a","sig":"HJWXiGeUIa1MozEJRN5T/SR6Od4Sy5MmnGARPenZgjC9hVc8hEQATe8BdlZAeHvPL+Fjf7vQwGkZWqrEG/ASAg==","text":"Still in the outbox","timestamp":1798551240,"to":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17","v":1},"host":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17","mentions":[],"name":"launch","room_id":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17"},"sig":"HJWXiGeUIa1MozEJRN5T/SR6Od4Sy5MmnGARPenZgjC9hVc8hEQATe8BdlZAeHvPL+Fjf7vQwGkZWqrEG/ASAg==","timestamp":1798551240,"to":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','ee0de8a3ea9592032386fbb021c032830d98eefe6bace7c69b01c24d45d6ae7a','http://relay.test','7507171a8af3a8ca8f881267bfaff001',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','7507171a8af3a8ca8f881267bfaff001',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','545351b39ce215793dd5923e2eb30f44',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8ef7e0d36da20aa8b159772e0c8cc17b',NULL);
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
INSERT INTO "proposals" VALUES(3,2,'01a2c201fc5972fd9d17dad21d18eb6f','89645a81bfb29f4224c251c8a28b59bd',1,6039907464557036417,0,NULL,NULL,NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','http://relay.test',1,NULL);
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
INSERT INTO "room_history" VALUES(1,'did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fc5972fd9d17dad21d18eb6f','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','89645a81bfb29f4224c251c8a28b59bd',1798551239,NULL,NULL,'',0,0,'{"at":1798551239.7910013,"message":{"contextId":"7507171a8af3a8ca8f881267bfaff001","kind":"message","messageId":"01a2c201fc5972fd9d17dad21d18eb6f","metadata":{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"},"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17"},"sig":"9OtYhDskMlgn4BUnx+WGoDQx+VgpAlq8YCVu+4aGCRkQQ6R/DZU36W4FxTD0tEj8LXlXGDmNFTyGGPuLEmeoAA==","timestamp":1798551239,"to":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17"},"parts":[{"kind":"text","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]"}],"role":"user"},"name":"ann"}');
INSERT INTO "room_history" VALUES(2,'did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fd587c9f88ee2a2d506e1278','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','a22b8a8fb58074b806f1c073d24032ca',1798551240,NULL,NULL,'',0,0,'{"at":1798551240.0793717,"message":{"contextId":"8ef7e0d36da20aa8b159772e0c8cc17b","kind":"message","messageId":"01a2c201fd587c9f88ee2a2d506e1278","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":["did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"],"name":"","room_id":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17"},"replyTo":"01a2c201fc5972fd9d17dad21d18eb6f","sig":"BICotQ1oj6m+k4JUcxbnsgrp7GC5QvmRAUFwermhwpFQQKUn9YNIB6KFpFi3JHx/rcH4hzkyych+a+nT/JnQAg==","timestamp":1798551240,"to":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17"},"parts":[{"kind":"text","text":"@ann 明日の会議"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(3,'did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fd5b7409821e86c1ee33d6e1','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','45d17bbf6006adf6a3cbe71fd193a2a0',1798551240,NULL,NULL,'',0,0,'{"at":1798551240.0800912,"message":{"contextId":"8ef7e0d36da20aa8b159772e0c8cc17b","kind":"message","messageId":"01a2c201fd5b7409821e86c1ee33d6e1","metadata":{"coordination":{"choice":"15:00","parent":"89645a81bfb29f4224c251c8a28b59bd","type":"accept"},"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17"},"replyTo":"01a2c201fc5972fd9d17dad21d18eb6f","sig":"kNExxyaaX4iTIDNyvVx1GNOupl//uzkSoXBoin82G8uxVazn+2ba39pkaRhcLtv+8qxlUvI7MWiXdOhPhQpRDg==","timestamp":1798551240,"to":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17"},"parts":[{"kind":"text","text":"Approved: Slot\nChoice: 15:00\n[coord:8976a54c0f32632dcc72fa75d37aaf44]"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(4,'did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fe6d71a09af99bc7b2d54b24','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','62deb3378903488b057f898f981b60a2',1798551240,'89645a81bfb29f4224c251c8a28b59bd','react','👍',0,0,'{"at":1798551240.361078,"message":{"contextId":"8ef7e0d36da20aa8b159772e0c8cc17b","kind":"message","messageId":"01a2c201fe6d71a09af99bc7b2d54b24","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17"},"replyTo":"01a2c201fc5972fd9d17dad21d18eb6f","sig":"qlJzMxUExLif5gMS4aM6GeGyJq5yb+FNogjcem3w1yUnqlM1vbNpaRb/DVuqaiqrVTHZJ+0uWQIyzOc2p8HMAw==","timestamp":1798551240,"to":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17"},"parts":[{"kind":"text","text":"👍\n[react:89645a81bfb29f4224c251c8a28b59bd]"}],"role":"user"},"name":"bob"}');
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, until REAL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2c201fc577a20b287fdfd6fac3dc5",{"accepted":true}]',0,NULL);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fc5972fd9d17dad21d18eb6f');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fd587c9f88ee2a2d506e1278');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fd5b7409821e86c1ee33d6e1');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fe6d71a09af99bc7b2d54b24');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','cb5b56440c2fb90e4d55f3388e4abadc4f6b3c8b222637f3fba754c243078fb3','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79855124036162710189e+09,1798551242,0);
CREATE TABLE rooms_sharing (me TEXT PRIMARY KEY, shares INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "rooms_sharing" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17',1);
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
INSERT INTO "search" VALUES(8,'deal offered: deal:074ef1eb1aaae55c0385349ea3c760cb81284495d81cdbb4b9978c8f81716723');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:074ef1eb1aaae55c0385349ea3c760cb81284495d81cdbb4b9978c8f81716723');
INSERT INTO "search" VALUES(12,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c201fb77799f9ea13673be107cda');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c201fe57789abad07cfb30b0fe18');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c201fdef721fa75017f0e1c90b1e');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fc2071a1ab3fcdf61e1a59c4');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fc6e72fc853279f64f773fdf');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fc9673a086b938dca4070fa4');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fc977d07b1b0cc44cc3797da');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fcfb75d0bc79c4508fcf4ae0');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fd587c9f88ee2a2d506e1278');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fd5b7409821e86c1ee33d6e1');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','01a2c201fe6d71a09af99bc7b2d54b24');
INSERT INTO "seen" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c201fc547f428796206b5c5da617');
INSERT INTO "seen" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c201fc5972fd9d17dad21d18eb6f');
INSERT INTO "seen" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c201fc897f6a9c684a51ccc17a2d');
INSERT INTO "seen" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c201fc577a20b287fdfd6fac3dc5');
INSERT INTO "seen" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c201fc04738a9cf87b24fca18c96');
INSERT INTO "seen" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c201fcbe75e79ca157fcdee264f6');
INSERT INTO "seen" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c201fd587c9f88ee2a2d506e1278');
INSERT INTO "seen" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c201fd5b7409821e86c1ee33d6e1');
INSERT INTO "seen" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c201fe6d71a09af99bc7b2d54b24');
CREATE TABLE stamps (me TEXT PRIMARY KEY, changed INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "stamps" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798551239636);
INSERT INTO "stamps" VALUES('did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17',1798551239930);
CREATE TABLE strangers (seq INTEGER PRIMARY KEY, me TEXT NOT NULL, did TEXT NOT NULL, UNIQUE (did, me));
INSERT INTO "strangers" VALUES(1,'did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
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
INSERT INTO "turns" VALUES(1,1,'151be465bedeaf2c1cc8e8de6000f539','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798551239,1.79855123963807868956e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(2,2,'32445f8b0ae375380520e65a56298d21','notice','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17',1798551239,1.79855123972634434702e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(3,2,'01a2c201fc5972fd9d17dad21d18eb6f','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798551239,1.79855123976972103121e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','89645a81bfb29f4224c251c8a28b59bd',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"7507171a8af3a8ca8f881267bfaff001","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c201fc5972fd9d17dad21d18eb6f","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798551239,"to":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17","sig":"9OtYhDskMlgn4BUnx+WGoDQx+VgpAlq8YCVu+4aGCRkQQ6R/DZU36W4FxTD0tEj8LXlXGDmNFTyGGPuLEmeoAA=="}',NULL,NULL,0,NULL,1,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(4,2,'7f89331c4deeefddd954745c389b62ce','notice','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17',1798551239,1.79855123981670260427e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL,0,'joined','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',NULL,0,0,0);
INSERT INTO "turns" VALUES(5,2,'72cb2d168542e35d6fdb972ae3a25e0f','notice','did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17',1798551239,1.79855123995297765731e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(6,2,'01a2c201fd587c9f88ee2a2d506e1278','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798551240,1.79855124009930276863e+09,'verified',NULL,'01a2c201fc5972fd9d17dad21d18eb6f',1,0,NULL,0,NULL,NULL,'a22b8a8fb58074b806f1c073d24032ca',NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"8ef7e0d36da20aa8b159772e0c8cc17b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c201fd587c9f88ee2a2d506e1278","text":"@ann 明日の会議","timestamp":1798551240,"to":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17","sig":"BICotQ1oj6m+k4JUcxbnsgrp7GC5QvmRAUFwermhwpFQQKUn9YNIB6KFpFi3JHx/rcH4hzkyych+a+nT/JnQAg=="}','{"contextId":"7507171a8af3a8ca8f881267bfaff001","from":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17","messageId":"01a2c201fd587c9f88ee2a2d506e1278","text":"@ann 明日の会議","timestamp":1798551240,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"/+b60TYmCruy0wyi3/d45pVMxXsfxqVGsC+w0eqM0TeQFNKlaKBoj/trNAM4M5nlSMrjLOblvZnI0/JPLWbIBw=="}',NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(7,2,'01a2c201fd5b7409821e86c1ee33d6e1','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798551240,1.79855124009996342662e+09,'verified',NULL,'01a2c201fc5972fd9d17dad21d18eb6f',0,0,NULL,0,NULL,'signed','45d17bbf6006adf6a3cbe71fd193a2a0','89645a81bfb29f4224c251c8a28b59bd',NULL,'Approved: Slot
Choice: 15:00
[coord:8976a54c0f32632dcc72fa75d37aaf44]','{"coordination":{"choice":"15:00","parent":"89645a81bfb29f4224c251c8a28b59bd","type":"accept"}}','{"contextId":"8ef7e0d36da20aa8b159772e0c8cc17b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c201fd5b7409821e86c1ee33d6e1","text":"Approved: Slot\nChoice: 15:00\n[coord:8976a54c0f32632dcc72fa75d37aaf44]","timestamp":1798551240,"to":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17","sig":"kNExxyaaX4iTIDNyvVx1GNOupl//uzkSoXBoin82G8uxVazn+2ba39pkaRhcLtv+8qxlUvI7MWiXdOhPhQpRDg=="}','{"contextId":"7507171a8af3a8ca8f881267bfaff001","from":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17","messageId":"01a2c201fd5b7409821e86c1ee33d6e1","text":"Approved: Slot\nChoice: 15:00\n[coord:8976a54c0f32632dcc72fa75d37aaf44]","timestamp":1798551240,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"WYeB4hTBeLr9RAh1Vr+MOGBbT7z/x5hRHAK3vYkkvPm2KfJ2BUBOQE1tkUW0r95Ycgp1ibCfVAUHR6nIkvCrDQ=="}',NULL,1,NULL,0,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(8,1,'01a2c201fded7fd49b24edeb665adfe9','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798551240,1798551240.17392,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,'7fa6f05f683cf31216ee234d9aa27701',NULL,'074ef1eb1aaae55c0385349ea3c760cb81284495d81cdbb4b9978c8f81716723','Deal offered: deal:074ef1eb1aaae55c0385349ea3c760cb81284495d81cdbb4b9978c8f81716723','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"074ef1eb1aaae55c0385349ea3c760cb81284495d81cdbb4b9978c8f81716723","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c201fc5972fd9d17dad21d18eb6f","ts":1798551240,"sigB":null,"sigA":"GKEwai0JU6Kj3ovOylVjfZijPQ+1R0l4XBJvvjYPab1anmgMnts9I6cPsYBCj3yPGvG7P+ERzOn8iKm2cDETCw=="},"terms":"One hour, paid","salt":"uD5KHQ3ed8PK6QkLEZRhsw=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c201fded7fd49b24edeb665adfe9","text":"Deal offered: deal:074ef1eb1aaae55c0385349ea3c760cb81284495d81cdbb4b9978c8f81716723","timestamp":1798551240,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"nJqAxdOZFyBJ3EawFvaxizMPnKaRrtIy7VdYWl4D9DpYgE1QUxKhYTEsYfDLdf4B56/nl04X1A4zOeOu8g6iAw=="}',NULL,NULL,0,NULL,1,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(9,3,'01a2c201fdef721fa75017f0e1c90b1e','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798551240,1.79855124019361639021e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'c4a69ec764adab25ad3680a19fb800f9',NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2c201fdef721fa75017f0e1c90b1e","text":"A stranger writes","timestamp":1798551240,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"tBvCP2vI4vu1+PR/mMKThT5XKroVIfQtdpjxXdjD+nP1g/FHG1NvMMfa9cppbcu2EG6P3/lNSCCOs6joeQtvDQ=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(10,1,'01a2c201fe57789abad07cfb30b0fe18','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798551240,1.79855124035082626337e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'3a94949ad3560e398da92f4537717d08',NULL,'074ef1eb1aaae55c0385349ea3c760cb81284495d81cdbb4b9978c8f81716723','Deal signed: deal:074ef1eb1aaae55c0385349ea3c760cb81284495d81cdbb4b9978c8f81716723','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2c201fc5972fd9d17dad21d18eb6f","sigA":"GKEwai0JU6Kj3ovOylVjfZijPQ+1R0l4XBJvvjYPab1anmgMnts9I6cPsYBCj3yPGvG7P+ERzOn8iKm2cDETCw==","sigB":"zXTBKs2H3Mz2UumKz9ZMkh3z5Kq3MLO89IYVSdAK6yYLH9mz3TJkBCSF0Z3KnVIK/yN+MClXGr/cBgGqCqNYBQ==","termsHash":"074ef1eb1aaae55c0385349ea3c760cb81284495d81cdbb4b9978c8f81716723","ts":1798551240,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c201fe57789abad07cfb30b0fe18","text":"Deal signed: deal:074ef1eb1aaae55c0385349ea3c760cb81284495d81cdbb4b9978c8f81716723","timestamp":1798551240,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"dirWwgcwbTRkCU4v8z1WT8UDDebcgTC6GqVEe1M6uc1bYh2p40U07yI8p7VW4K5vC/4uz6kV9BrmxXtmxQ3PDQ=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(11,2,'01a2c201fe6d71a09af99bc7b2d54b24','amendment','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798551240,1.79855124037704730034e+09,'verified',NULL,'01a2c201fc5972fd9d17dad21d18eb6f',0,0,NULL,0,NULL,NULL,'62deb3378903488b057f898f981b60a2',NULL,NULL,'👍
[react:89645a81bfb29f4224c251c8a28b59bd]',NULL,'{"contextId":"8ef7e0d36da20aa8b159772e0c8cc17b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c201fe6d71a09af99bc7b2d54b24","text":"👍\n[react:89645a81bfb29f4224c251c8a28b59bd]","timestamp":1798551240,"to":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17","sig":"qlJzMxUExLif5gMS4aM6GeGyJq5yb+FNogjcem3w1yUnqlM1vbNpaRb/DVuqaiqrVTHZJ+0uWQIyzOc2p8HMAw=="}','{"contextId":"7507171a8af3a8ca8f881267bfaff001","from":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17","messageId":"01a2c201fe6d71a09af99bc7b2d54b24","text":"👍\n[react:89645a81bfb29f4224c251c8a28b59bd]","timestamp":1798551240,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"Vyw66beBIkEz6+IynslWO7CTR9VSCmTQjygX/NgFDRPecGRBVt+CjxkBK1ylwoBLVaopu3FruRYEuL/Z+5jABA=="}',NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(12,2,'01a2c201ff007da1a39ea68c6ca7a79a','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798551240,1.79855124044875550265e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,'a9003efa0a5c9fe2e0673ece31a3f920',NULL,NULL,'Still in the outbox',NULL,'{"contextId":"7507171a8af3a8ca8f881267bfaff001","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c201ff007da1a39ea68c6ca7a79a","text":"Still in the outbox","timestamp":1798551240,"to":"did:key:z6MkwJv9MWtxGAZGqss9zcis2wMKGHKrufRkEN3pWUotnD17","sig":"HJWXiGeUIa1MozEJRN5T/SR6Od4Sy5MmnGARPenZgjC9hVc8hEQATe8BdlZAeHvPL+Fjf7vQwGkZWqrEG/ASAg=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
CREATE TABLE unfinished_edits (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, text TEXT NOT NULL
);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, share TEXT NOT NULL DEFAULT 'stranger', UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','647d5c53ab1d3839af0b84dcdee6daa913be96976596706159a0d434e5506efe',1.79855124019450163838e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 30, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "a33da0e956053984b8c32cc7460ccb24", "blob": "hqziMhCSKCA6eKEkiRAQUeqI9ezH5VGpYa8+lMc0yiFs5Qrh/Ag=", "sig": "fICjMmEMbkaAPz7VmEd9NPp8IZMjru9yfwCwybM5XlNjVLdfyzNs7anTBKmSwkX0EcIFTG/XxTA3/DaF8MzwBQ==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}','stranger');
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
