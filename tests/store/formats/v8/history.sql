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
INSERT INTO "amendments" VALUES(11,2,'74fd528d0480a743aa36abf30cc32583','react','👍',0);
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
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','a821ac62bd7dc3c3d947ce59aa116fe8','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','5859310d3ed8f4364d22b32824eab829','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','955246e0150f4090fde967c6131a388a','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT, answer TEXT NOT NULL DEFAULT '');
INSERT INTO "commands" VALUES('01a2c270b27d734ab4917bd0cde1d523',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79855849551812267302e+09,NULL,'');
INSERT INTO "commands" VALUES('01a2c270b31d76019cbb85247837d1cb',2,'/history',1,1.79855849560075426105e+09,NULL,'');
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
INSERT INTO "conversations" VALUES(2,'did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','room','host','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,12,2,1,NULL,0.0,-2549414192827140464,1.79855849513122510912e+09,'/help /members /join /leave /history /invite /invites /revoke /kick /admit /refuse /topic /role /share-history /close',NULL,NULL,0,1,'74fd528d0480a743aa36abf30cc32583',NULL);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0,NULL,'',NULL,NULL,1,0,NULL,NULL);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('82c81d6a531be100e1fd3d22066b5149997b481821d759cafff9593a5a76a287',1,'"One hour, paid"','hAc5FtD63Cdn3voW1sd7Uw==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"82c81d6a531be100e1fd3d22066b5149997b481821d759cafff9593a5a76a287","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c270b28e79d382996d1abbfccc28","ts":1798558496,"sigA":"YqCvVghnF6eriCRnQli22MKFEgdHACjYBZzkg+bF8fFo5v4hW+flfdVcAsgZ6A1Q5C8ek/yWku68RI/c3CwUDA==","sigB":"cu52sTigkZN76zfl1YGkhacU8kvw4dF0+PIa0etFPdDvUvqTyHEJ8xYOGkOqo3dFibGP42nIxO/yACCiLIqpAA=="}');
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
INSERT INTO "forgettable" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c270b69d72e49cc19008e8d8c0b8',1798558496.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c270b2867b7ba987e7e2b737d264',1798558495.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c270b19f7c09981d7b760f490ab8',1798558495.0,NULL,NULL);
CREATE TABLE forgotten (
    me TEXT NOT NULL, sender TEXT NOT NULL, up_to REAL NOT NULL, PRIMARY KEY (me, sender)
) WITHOUT ROWID;
CREATE TABLE former_names (name TEXT NOT NULL, last_invite INTEGER NOT NULL);
CREATE TABLE invite_makers (
    me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce)
) WITHOUT ROWID;
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','a821ac62bd7dc3c3d947ce59aa116fe8','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','c060db002389f6dfbc754cb78f3d62f7','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','5859310d3ed8f4364d22b32824eab829','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','955246e0150f4090fde967c6131a388a','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
CREATE TABLE invites (
    me TEXT NOT NULL, nonce TEXT NOT NULL, serial INTEGER NOT NULL, relay TEXT NOT NULL,
    expires INTEGER NOT NULL, uses_left INTEGER,  -- null: no limit
    PRIMARY KEY (me, nonce)
);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','a821ac62bd7dc3c3d947ce59aa116fe8',1,'http://relay.test',1799163294,0);
INSERT INTO "invites" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','5859310d3ed8f4364d22b32824eab829',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','955246e0150f4090fde967c6131a388a',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','c060db002389f6dfbc754cb78f3d62f7',2,'http://relay.test',1799163297,1);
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
INSERT INTO "names_revision" VALUES(6052770922236237847);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(28,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','sealed','01a2c270b9e67d219e6b289ca8c6ad9b','http://relay.test',NULL,12,1.79855849725460910796e+09,0,NULL,NULL,'{"id":"01a2c270b9e675908651c83fca74815b","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"d3f085191fb307f5c2e78d5c899f5708","kind":"message","messageId":"01a2c270b9e675908651c83fca74815b","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"d3f085191fb307f5c2e78d5c899f5708","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c270b9e675908651c83fca74815b","sig":"R+vDHZdrN3cAlqNQ6I2QO4Yv4+BRJ8+hCXvK7PVymrB/Q5s/Ka+EpefCFNj8vuI7KSd6orCE+EQy7uPOaZo+BQ==","text":"Still in the outbox","timestamp":1798558497,"to":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M","v":1},"host":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M","mentions":[],"name":"launch","room_id":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M"},"sig":"R+vDHZdrN3cAlqNQ6I2QO4Yv4+BRJ8+hCXvK7PVymrB/Q5s/Ka+EpefCFNj8vuI7KSd6orCE+EQy7uPOaZo+BQ==","timestamp":1798558497,"to":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','f1e3f8d4822d0247d698cb7d5554a7e62fd57a8681ef63732ff49b7011a3af02','http://relay.test','d3f085191fb307f5c2e78d5c899f5708',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','d3f085191fb307f5c2e78d5c899f5708',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','0681da5793f600d2a09d7d55183c82e6',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','96e168b1eaee31356aaf0c57ba28ae76',NULL);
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
INSERT INTO "proposals" VALUES(3,2,'01a2c270b28e79d382996d1abbfccc28','74fd528d0480a743aa36abf30cc32583',1,-5147116686545517908,0,NULL,NULL,NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','http://relay.test',1,NULL);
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
INSERT INTO "room_history" VALUES(1,'did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b28e79d382996d1abbfccc28','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','74fd528d0480a743aa36abf30cc32583',1798558495,NULL,NULL,'',0,0,'{"at":1798558495.4446092,"message":{"contextId":"d3f085191fb307f5c2e78d5c899f5708","kind":"message","messageId":"01a2c270b28e79d382996d1abbfccc28","metadata":{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"},"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M"},"sig":"40Vg9C3MyFetHmRj8Dyi5Syms90QRS+uPaVAu32XtZaeozxABzyzLxkHKxTIdGtzC4jw+/AWcv2ubyPgAANVCw==","timestamp":1798558495,"to":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M"},"parts":[{"kind":"text","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]"}],"role":"user"},"name":"ann"}');
INSERT INTO "room_history" VALUES(2,'did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b516799a8eb6f75a954d325c','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','2614df69a9ad6df46199e3d1ca773201',1798558496,NULL,NULL,'',0,0,'{"at":1798558496.1743188,"message":{"contextId":"96e168b1eaee31356aaf0c57ba28ae76","kind":"message","messageId":"01a2c270b516799a8eb6f75a954d325c","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":["did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"],"name":"","room_id":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M"},"replyTo":"01a2c270b28e79d382996d1abbfccc28","sig":"CDZaMJ+1JLmJSUjJxk5/WfvvpBVmH0Cw85lt3Fwp1CDBSqN3MGp+IUPQtxdVyg2b551sd8XjjZhMWxfP15WhDA==","timestamp":1798558496,"to":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M"},"parts":[{"kind":"text","text":"@ann 明日の会議"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(3,'did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b5257dccba66c3d8948da096','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','4a44bbd5d915ce019d371b1828484e46',1798558496,NULL,NULL,'',0,0,'{"at":1798558496.175017,"message":{"contextId":"96e168b1eaee31356aaf0c57ba28ae76","kind":"message","messageId":"01a2c270b5257dccba66c3d8948da096","metadata":{"coordination":{"choice":"15:00","parent":"74fd528d0480a743aa36abf30cc32583","type":"accept"},"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M"},"replyTo":"01a2c270b28e79d382996d1abbfccc28","sig":"HQEkBgeCbqhUESCbQp4c2C22BrHuxXtmVCeW6UgKr35EciDwr3Xw8r9YUfZuIE3O7Ql3lx6bFyQssTNJhL9qBw==","timestamp":1798558496,"to":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M"},"parts":[{"kind":"text","text":"Approved: Slot\nChoice: 15:00\n[coord:7867b8f41383b5c0f9feed7785099444]"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(4,'did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b7fc74e1aa611cc12b970ff0','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','c417feefd3abea5685f76f3bed0c9278',1798558496,'74fd528d0480a743aa36abf30cc32583','react','👍',0,0,'{"at":1798558496.9662435,"message":{"contextId":"96e168b1eaee31356aaf0c57ba28ae76","kind":"message","messageId":"01a2c270b7fc74e1aa611cc12b970ff0","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M"},"replyTo":"01a2c270b28e79d382996d1abbfccc28","sig":"UQ2rL4S/ArXnjvEcmOUr975lzzIqM2BrNyRK7ic7t0MoBLNi73kpRoqRqlr4nkFl58EpURATerkqeyCSfLfyDA==","timestamp":1798558496,"to":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M"},"parts":[{"kind":"text","text":"👍\n[react:74fd528d0480a743aa36abf30cc32583]"}],"role":"user"},"name":"bob"}');
CREATE TABLE room_news (
    room TEXT NOT NULL, did TEXT NOT NULL, text TEXT NOT NULL, joined INTEGER NOT NULL,
    outbox_seq INTEGER NOT NULL, PRIMARY KEY (room, did)
);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, until REAL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2c270b2867b7ba987e7e2b737d264",{"accepted":true}]',0,NULL);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b28e79d382996d1abbfccc28');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b516799a8eb6f75a954d325c');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b5257dccba66c3d8948da096');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b7fc74e1aa611cc12b970ff0');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','685e63f6178b2899b6e05949c88b9b17f6dae30cbaf2e1e8982f75fec14a8617','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79855849696683549885e+09,1798558498,0);
CREATE TABLE rooms_sharing (me TEXT PRIMARY KEY, shares INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "rooms_sharing" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M',1);
CREATE TABLE search (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, folded TEXT NOT NULL,
    author_end TEXT NOT NULL, conversation INTEGER NOT NULL, timestamp NOT NULL, may_decide INTEGER NOT NULL
);
INSERT INTO "search" VALUES(1,'bob accepted your invite.','GjUqfR',1,1798558495,0);
INSERT INTO "search" VALUES(2,'bob asks to join.','TYb18M',2,1798558495,0);
INSERT INTO "search" VALUES(3,'proposal: slot
1. 10:00
2. 15:00','BQSoXX',2,1798558495,1);
INSERT INTO "search" VALUES(4,'robert joined.','TYb18M',2,1798558495,0);
INSERT INTO "search" VALUES(5,'cy asks to join.','TYb18M',2,1798558495,0);
INSERT INTO "search" VALUES(6,'@ann 明日の会議','GjUqfR',2,1798558496,0);
INSERT INTO "search" VALUES(7,'approved: slot
choice: 15:00','GjUqfR',2,1798558496,1);
INSERT INTO "search" VALUES(8,'deal offered: deal:82c81d6a531be100e1fd3d22066b5149997b481821d759cafff9593a5a76a287','BQSoXX',1,1798558496,1);
INSERT INTO "search" VALUES(9,'a stranger writes','8zfN8c',3,1798558496,0);
INSERT INTO "search" VALUES(10,'deal signed: deal:82c81d6a531be100e1fd3d22066b5149997b481821d759cafff9593a5a76a287','GjUqfR',1,1798558496,1);
INSERT INTO "search" VALUES(12,'still in the outbox','BQSoXX',2,1798558497,0);
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b1ff7067a09c9e60b189eece');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b2d37bd69d3417dd382936d8');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b3427374bed1a38b38cc4ca2');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b3437b3abbd6ccaa22ebf95b');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b4167dd0a40f52d07a9aa943');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b516799a8eb6f75a954d325c');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b5257dccba66c3d8948da096');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','01a2c270b7fc74e1aa611cc12b970ff0');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c270b06375588311fe3d515c0d63');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c270b7d173509c496020aef1258b');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c270b69d72e49cc19008e8d8c0b8');
INSERT INTO "seen" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c270b27d734ab4917bd0cde1d523');
INSERT INTO "seen" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c270b28e79d382996d1abbfccc28');
INSERT INTO "seen" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c270b31d76019cbb85247837d1cb');
INSERT INTO "seen" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c270b2867b7ba987e7e2b737d264');
INSERT INTO "seen" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c270b19f7c09981d7b760f490ab8');
INSERT INTO "seen" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c270b39a7be3b37689eb7cd8dde7');
INSERT INTO "seen" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c270b516799a8eb6f75a954d325c');
INSERT INTO "seen" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c270b5257dccba66c3d8948da096');
INSERT INTO "seen" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c270b7fc74e1aa611cc12b970ff0');
CREATE TABLE stamps (me TEXT PRIMARY KEY, changed INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "stamps" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798558495015);
INSERT INTO "stamps" VALUES('did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M',1798558495766);
CREATE TABLE strangers (seq INTEGER PRIMARY KEY, me TEXT NOT NULL, did TEXT NOT NULL, UNIQUE (did, me));
INSERT INTO "strangers" VALUES(1,'did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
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
INSERT INTO "turns" VALUES(1,1,'888a0c1d2e943a16841daf88dea97c91','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798558495,1.79855849501694750785e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(2,2,'ce931fcd6d9da664634aba5f7e8750e2','notice','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M',1798558495,1.79855849527501368521e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(3,2,'01a2c270b28e79d382996d1abbfccc28','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798558495,1.79855849537507128717e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','74fd528d0480a743aa36abf30cc32583',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"d3f085191fb307f5c2e78d5c899f5708","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c270b28e79d382996d1abbfccc28","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798558495,"to":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M","sig":"40Vg9C3MyFetHmRj8Dyi5Syms90QRS+uPaVAu32XtZaeozxABzyzLxkHKxTIdGtzC4jw+/AWcv2ubyPgAANVCw=="}',NULL,NULL,0,NULL,1,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(4,2,'2c66cc3f3e7cb8f215e9ebe4c2584fa5','notice','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M',1798558495,1.79855849551290035252e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL,0,'joined','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',NULL,0,0,0);
INSERT INTO "turns" VALUES(5,2,'e18a06eec944127dce3348a52d8f7ac9','notice','did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M',1798558495,1.79855849584011793142e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(6,2,'01a2c270b516799a8eb6f75a954d325c','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798558496,1.79855849622013616562e+09,'verified',NULL,'01a2c270b28e79d382996d1abbfccc28',1,0,NULL,0,NULL,NULL,'2614df69a9ad6df46199e3d1ca773201',NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"96e168b1eaee31356aaf0c57ba28ae76","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c270b516799a8eb6f75a954d325c","text":"@ann 明日の会議","timestamp":1798558496,"to":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M","sig":"CDZaMJ+1JLmJSUjJxk5/WfvvpBVmH0Cw85lt3Fwp1CDBSqN3MGp+IUPQtxdVyg2b551sd8XjjZhMWxfP15WhDA=="}','{"contextId":"d3f085191fb307f5c2e78d5c899f5708","from":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M","messageId":"01a2c270b516799a8eb6f75a954d325c","text":"@ann 明日の会議","timestamp":1798558496,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"ShgwxTkJCR2lssjo7FQOXZcgJI9wWuBVgYYdihnyNhk9rxCKT1A+RQbYH5aF6W6U5Gh3xFF59KQeDwF7W4adCw=="}',NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(7,2,'01a2c270b5257dccba66c3d8948da096','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798558496,1.7985584962208256721e+09,'verified',NULL,'01a2c270b28e79d382996d1abbfccc28',0,0,NULL,0,NULL,'signed','4a44bbd5d915ce019d371b1828484e46','74fd528d0480a743aa36abf30cc32583',NULL,'Approved: Slot
Choice: 15:00
[coord:7867b8f41383b5c0f9feed7785099444]','{"coordination":{"choice":"15:00","parent":"74fd528d0480a743aa36abf30cc32583","type":"accept"}}','{"contextId":"96e168b1eaee31356aaf0c57ba28ae76","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c270b5257dccba66c3d8948da096","text":"Approved: Slot\nChoice: 15:00\n[coord:7867b8f41383b5c0f9feed7785099444]","timestamp":1798558496,"to":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M","sig":"HQEkBgeCbqhUESCbQp4c2C22BrHuxXtmVCeW6UgKr35EciDwr3Xw8r9YUfZuIE3O7Ql3lx6bFyQssTNJhL9qBw=="}','{"contextId":"d3f085191fb307f5c2e78d5c899f5708","from":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M","messageId":"01a2c270b5257dccba66c3d8948da096","text":"Approved: Slot\nChoice: 15:00\n[coord:7867b8f41383b5c0f9feed7785099444]","timestamp":1798558496,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"Ac1TS63qp3Rbank8tp/07K9rrG6NS91DWw8alFl47BmSgQla9reTK3qaQf3OpZMn7FLt6Nz7gleA610JLBcjBQ=="}',NULL,1,NULL,0,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(8,1,'01a2c270b6957c4ea19bdaf98255c808','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798558496,1.79855849640549564361e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,'d2105e31e30bc9256ee8776f9d9c8668',NULL,'82c81d6a531be100e1fd3d22066b5149997b481821d759cafff9593a5a76a287','Deal offered: deal:82c81d6a531be100e1fd3d22066b5149997b481821d759cafff9593a5a76a287','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"82c81d6a531be100e1fd3d22066b5149997b481821d759cafff9593a5a76a287","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c270b28e79d382996d1abbfccc28","ts":1798558496,"sigB":null,"sigA":"YqCvVghnF6eriCRnQli22MKFEgdHACjYBZzkg+bF8fFo5v4hW+flfdVcAsgZ6A1Q5C8ek/yWku68RI/c3CwUDA=="},"terms":"One hour, paid","salt":"hAc5FtD63Cdn3voW1sd7Uw=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c270b6957c4ea19bdaf98255c808","text":"Deal offered: deal:82c81d6a531be100e1fd3d22066b5149997b481821d759cafff9593a5a76a287","timestamp":1798558496,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"GhmFEhfisUVdvYr2Al5SK7SMwSOsMHPNgY+OIwULdVpWeH0C30FJhjjywRly+VgPzVCWxq6zCHJ63kz+hkjvAw=="}',NULL,NULL,0,NULL,1,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(9,3,'01a2c270b69d72e49cc19008e8d8c0b8','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798558496,1.79855849646778106687e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'b7effe3d90dcb545cc65baeb06fd76b4',NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2c270b69d72e49cc19008e8d8c0b8","text":"A stranger writes","timestamp":1798558496,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"jVfhhGNb5T0/5oc8UHvm75BodBUjDoNwURaQATmNJpNXTYlEd1UH1Pi2qCrUQHDy5mW7nmKAQ6hxyHXX+yAHBg=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(10,1,'01a2c270b7d173509c496020aef1258b','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798558496,1.798558496923169136e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'3f3acb57fa4a5dfc4b7ebf47d01c35fa',NULL,'82c81d6a531be100e1fd3d22066b5149997b481821d759cafff9593a5a76a287','Deal signed: deal:82c81d6a531be100e1fd3d22066b5149997b481821d759cafff9593a5a76a287','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2c270b28e79d382996d1abbfccc28","sigA":"YqCvVghnF6eriCRnQli22MKFEgdHACjYBZzkg+bF8fFo5v4hW+flfdVcAsgZ6A1Q5C8ek/yWku68RI/c3CwUDA==","sigB":"cu52sTigkZN76zfl1YGkhacU8kvw4dF0+PIa0etFPdDvUvqTyHEJ8xYOGkOqo3dFibGP42nIxO/yACCiLIqpAA==","termsHash":"82c81d6a531be100e1fd3d22066b5149997b481821d759cafff9593a5a76a287","ts":1798558496,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c270b7d173509c496020aef1258b","text":"Deal signed: deal:82c81d6a531be100e1fd3d22066b5149997b481821d759cafff9593a5a76a287","timestamp":1798558496,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"FhDQAwpjJV/BDYyBTnaw1+MAfFGTp5pyyOIvZUM3KfHr1JMuGXPZrMb+ifaxfrLp2IsxHp/V9XYZSZRgHoUSDA=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(11,2,'01a2c270b7fc74e1aa611cc12b970ff0','amendment','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798558496,1.79855849702889013285e+09,'verified',NULL,'01a2c270b28e79d382996d1abbfccc28',0,0,NULL,0,NULL,NULL,'c417feefd3abea5685f76f3bed0c9278',NULL,NULL,'👍
[react:74fd528d0480a743aa36abf30cc32583]',NULL,'{"contextId":"96e168b1eaee31356aaf0c57ba28ae76","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c270b7fc74e1aa611cc12b970ff0","text":"👍\n[react:74fd528d0480a743aa36abf30cc32583]","timestamp":1798558496,"to":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M","sig":"UQ2rL4S/ArXnjvEcmOUr975lzzIqM2BrNyRK7ic7t0MoBLNi73kpRoqRqlr4nkFl58EpURATerkqeyCSfLfyDA=="}','{"contextId":"d3f085191fb307f5c2e78d5c899f5708","from":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M","messageId":"01a2c270b7fc74e1aa611cc12b970ff0","text":"👍\n[react:74fd528d0480a743aa36abf30cc32583]","timestamp":1798558496,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"mpLKZr6eZDLXf2mbTZnJy5Kko8MN0ODvnR1bz7wyGFcKhMxXdhBP3vhItYsiGtn93MFcupEzdtyIvJI5aXtXBA=="}',NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(12,2,'01a2c270b9e675908651c83fca74815b','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798558497,1.79855849725436854362e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,'9febb666c0486f01bdc0ace3617cb43e',NULL,NULL,'Still in the outbox',NULL,'{"contextId":"d3f085191fb307f5c2e78d5c899f5708","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c270b9e675908651c83fca74815b","text":"Still in the outbox","timestamp":1798558497,"to":"did:key:z6Mkj54gyndUY6bXrEMduyhL4RKUEpsW6rcu3ea92NTYb18M","sig":"R+vDHZdrN3cAlqNQ6I2QO4Yv4+BRJ8+hCXvK7PVymrB/Q5s/Ka+EpefCFNj8vuI7KSd6orCE+EQy7uPOaZo+BQ=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
CREATE TABLE unfinished_edits (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, text TEXT NOT NULL
);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, share TEXT NOT NULL DEFAULT 'stranger', UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','f3d410a7e18420da44e5fc6107c9dc3136aec9762c75e6718dc2568f22961dba',1.7985584964686622619e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 30, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "5147edfe9e1541b9a19bc36ed7000e87", "blob": "t+RheO3Giq3xaylAxF78dvA+EZVN303UwtIJpbPaJ3HR7vtAw/8=", "sig": "ZZp6dJ4yIceOjgxepQe7YNG/Shdf77JZNUopwSqqOc2dtT9Yj7Ah0yb44gk7x4WTa5Wl64O77FV2i0TYVsiLCA==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}','stranger');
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
