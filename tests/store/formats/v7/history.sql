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
INSERT INTO "amendments" VALUES(11,2,'8066200e06799a19a00e8fc65bb9bd0c','react','👍',0);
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
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','a9b9928fdd0718f036afa8cf6847db7b','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','3483b2cfa4a0486ad1b50846b3edcb5c','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','b865160dbf9c9f1b1085a03451782c01','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT, answer TEXT NOT NULL DEFAULT '');
INSERT INTO "commands" VALUES('01a2c1f582797be58d011de80443cbdf',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79855042218811273574e+09,NULL,'');
INSERT INTO "commands" VALUES('01a2c1f582ab7a34a04a39c5fea14aca',2,'/history',1,1.79855042221504592895e+09,NULL,'');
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
INSERT INTO "conversations" VALUES(2,'did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','room','host','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,12,2,1,NULL,0.0,2571297125147651978,1.79855042205965399743e+09,'/help /members /join /leave /history /invite /invites /revoke /kick /admit /refuse /topic /role /share-history /close',NULL,NULL,0,1,'8066200e06799a19a00e8fc65bb9bd0c',NULL);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0,NULL,'',NULL,NULL,1,0,NULL,NULL);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('76d3f3bf6b34af0ff79476f855faf80a67e156af22c088cc1e2014dc0ba8d566',1,'"One hour, paid"','2OGD90sL0dt+26OfsKh5lA==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"76d3f3bf6b34af0ff79476f855faf80a67e156af22c088cc1e2014dc0ba8d566","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c1f5827e78b2bd2ed5d8e965c1b9","ts":1798550422,"sigA":"mr5x50IDiSHPVhdRZ5j0O7FYvmJ7r4qHCo3vRuXe6ipYUnDhOnTeuOwbS5tXly93Oz8tgcYxMOdTn/i30xQKAw==","sigB":"nSlEXPCfryDCspKgcPBpqB9jeSu1XR/1AE3Lk1fUOw+PUe8bNJrH5ldUj8Yzy+8+6jq7NTqB4VqXVQQ2Kt6GAw=="}');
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
INSERT INTO "forgettable" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c1f5827c7ea28d439ec975e75edc',1798550422.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f5822e738098612d3ee7a01373',1798550422.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c1f583f67b6185294e23e19f837a',1798550422.0,NULL,NULL);
CREATE TABLE forgotten (
    me TEXT NOT NULL, sender TEXT NOT NULL, up_to REAL NOT NULL, PRIMARY KEY (me, sender)
) WITHOUT ROWID;
CREATE TABLE former_names (name TEXT NOT NULL, last_invite INTEGER NOT NULL);
CREATE TABLE invite_makers (
    me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce)
) WITHOUT ROWID;
INSERT INTO "invite_makers" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','3483b2cfa4a0486ad1b50846b3edcb5c','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','b865160dbf9c9f1b1085a03451782c01','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','a9b9928fdd0718f036afa8cf6847db7b','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','b37f11c608a664e8568efebd248257a9','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
CREATE TABLE invites (
    me TEXT NOT NULL, nonce TEXT NOT NULL, serial INTEGER NOT NULL, relay TEXT NOT NULL,
    expires INTEGER NOT NULL, uses_left INTEGER,  -- null: no limit
    PRIMARY KEY (me, nonce)
);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','a9b9928fdd0718f036afa8cf6847db7b',1,'http://relay.test',1799155221,0);
INSERT INTO "invites" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','3483b2cfa4a0486ad1b50846b3edcb5c',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','b865160dbf9c9f1b1085a03451782c01',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','b37f11c608a664e8568efebd248257a9',2,'http://relay.test',1799155222,1);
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
INSERT INTO "names_revision" VALUES(-6648217831182719126);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(26,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','sealed','01a2c1f584fa71878af272845da8cf0c','http://relay.test',NULL,12,1.79855042277848291396e+09,0,NULL,NULL,'{"id":"01a2c1f584fa7df8ba8e60704f93818e","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"aab7dc99b272a73d621779e85055b0c4","kind":"message","messageId":"01a2c1f584fa7df8ba8e60704f93818e","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"aab7dc99b272a73d621779e85055b0c4","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c1f584fa7df8ba8e60704f93818e","sig":"AnvaxwkrcYOZpmrzsZN8nHt5RkvXeFxvCJSa9zVBKtsXGkaWoMaqu4ZbFWfUIlfCct8FjSaOXZwcqYx3TS2yBQ==","text":"Still in the outbox","timestamp":1798550422,"to":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv","v":1},"host":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv","mentions":[],"name":"launch","room_id":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv"},"sig":"AnvaxwkrcYOZpmrzsZN8nHt5RkvXeFxvCJSa9zVBKtsXGkaWoMaqu4ZbFWfUIlfCct8FjSaOXZwcqYx3TS2yBQ==","timestamp":1798550422,"to":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','aab7dc99b272a73d621779e85055b0c4',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','ca23d612a2f9841a61f708c6b5f97907',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','c98d1ce54c8a536d6261dbb99455c259',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','69a7a0588701cce0e8f7bc99465bdaab488beafed3cc3bdc3f28c90e43284748','http://relay.test','aab7dc99b272a73d621779e85055b0c4',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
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
INSERT INTO "proposals" VALUES(3,2,'01a2c1f5827e78b2bd2ed5d8e965c1b9','8066200e06799a19a00e8fc65bb9bd0c',1,8951824863783594523,0,NULL,NULL,NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','http://relay.test',1,NULL);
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
    entry TEXT NOT NULL, UNIQUE (me, digest)
);
INSERT INTO "room_history" VALUES(1,'did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f5827e78b2bd2ed5d8e965c1b9','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','8066200e06799a19a00e8fc65bb9bd0c',1798550422,NULL,NULL,'',0,'{"at":1798550422.1625135,"message":{"contextId":"aab7dc99b272a73d621779e85055b0c4","kind":"message","messageId":"01a2c1f5827e78b2bd2ed5d8e965c1b9","metadata":{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"},"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv"},"sig":"nV0RVxVo6H4PLW0S0nwoVS3eKIADlo9IQQcIGOR5RZcnj0ZpW0rtJJMO/qMlQ1zUvpa1GloTpgDIUqTvj4WkCA==","timestamp":1798550422,"to":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv"},"parts":[{"kind":"text","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]"}],"role":"user"},"name":"ann"}');
INSERT INTO "room_history" VALUES(2,'did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f5836a705ab30f85fc48539b2c','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','8fe37f4664b02a9ae3fc3ae510859b78',1798550422,NULL,NULL,'',0,'{"at":1798550422.4301023,"message":{"contextId":"c98d1ce54c8a536d6261dbb99455c259","kind":"message","messageId":"01a2c1f5836a705ab30f85fc48539b2c","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":["did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"],"name":"","room_id":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv"},"replyTo":"01a2c1f5827e78b2bd2ed5d8e965c1b9","sig":"IP3KH5ePp+sy8Nqr1NpvrDADHXFGvh9zDmggIOuBwRIDSlPVJw1a4kH8ZZraC53Q9s0c2aWTojSyafR0iOaRCg==","timestamp":1798550422,"to":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv"},"parts":[{"kind":"text","text":"@ann 明日の会議"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(3,'did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f5836d77adb9fbf53a767f472e','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','9f00ea7f732f97631be887cb1390946b',1798550422,NULL,NULL,'',0,'{"at":1798550422.4307847,"message":{"contextId":"c98d1ce54c8a536d6261dbb99455c259","kind":"message","messageId":"01a2c1f5836d77adb9fbf53a767f472e","metadata":{"coordination":{"choice":"15:00","parent":"8066200e06799a19a00e8fc65bb9bd0c","type":"accept"},"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv"},"replyTo":"01a2c1f5827e78b2bd2ed5d8e965c1b9","sig":"cFJinX8bPDluyrPoQemvdrcbv6iadsFQrOBPUwj80Kgu30yF1JVOiMz5h7Onpgk7DGnXrzikpaU70qEyBcy8AA==","timestamp":1798550422,"to":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv"},"parts":[{"kind":"text","text":"Approved: Slot\nChoice: 15:00\n[coord:2083daeb5ef76b50c4cad319b500d4fb]"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(4,'did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f5847075729a6d61e840b9d503','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','f7f36a4f127db43ee365c9e44638e089',1798550422,'8066200e06799a19a00e8fc65bb9bd0c','react','👍',0,'{"at":1798550422.6928852,"message":{"contextId":"c98d1ce54c8a536d6261dbb99455c259","kind":"message","messageId":"01a2c1f5847075729a6d61e840b9d503","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv"},"replyTo":"01a2c1f5827e78b2bd2ed5d8e965c1b9","sig":"EilMNxeV2LCFU3cpCMhG4u+AyydVpL8HjIS46yF9Do22NdXTgCc5F8P4LyeCEmvU+0hZVcmWuzy+cs243D8vDQ==","timestamp":1798550422,"to":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv"},"parts":[{"kind":"text","text":"👍\n[react:8066200e06799a19a00e8fc65bb9bd0c]"}],"role":"user"},"name":"bob"}');
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, until REAL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2c1f5827c7ea28d439ec975e75edc",{"accepted":true}]',0,NULL);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f5827e78b2bd2ed5d8e965c1b9');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f5836a705ab30f85fc48539b2c');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f5836d77adb9fbf53a767f472e');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f5847075729a6d61e840b9d503');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','ef2e41eb5cd38540b7f0849c368adb74d48079238c7523d255a9803da62788f7','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79855042269339561464e+09,1798550425,0);
CREATE TABLE rooms_sharing (me TEXT PRIMARY KEY, shares INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "rooms_sharing" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv',1);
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
INSERT INTO "search" VALUES(8,'deal offered: deal:76d3f3bf6b34af0ff79476f855faf80a67e156af22c088cc1e2014dc0ba8d566');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:76d3f3bf6b34af0ff79476f855faf80a67e156af22c088cc1e2014dc0ba8d566');
INSERT INTO "search" VALUES(12,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c1f582797be58d011de80443cbdf');
INSERT INTO "seen" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c1f5827e78b2bd2ed5d8e965c1b9');
INSERT INTO "seen" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c1f582ab7a34a04a39c5fea14aca');
INSERT INTO "seen" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c1f5827c7ea28d439ec975e75edc');
INSERT INTO "seen" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f5822e738098612d3ee7a01373');
INSERT INTO "seen" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f582dd79639122d086ca466443');
INSERT INTO "seen" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f5836a705ab30f85fc48539b2c');
INSERT INTO "seen" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f5836d77adb9fbf53a767f472e');
INSERT INTO "seen" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f5847075729a6d61e840b9d503');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f582487ed0b446d24596e04748');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f5829176cc9aedbcfe37ff4253');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f582b87a21b34ee0469f6b5b81');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f583147c7fa7d733a309cbdb3e');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f5836a705ab30f85fc48539b2c');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f5836d77adb9fbf53a767f472e');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','01a2c1f5847075729a6d61e840b9d503');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f581a87771bef17569b04431f7');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f5845b7f039d6e9c652fa0488f');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c1f583f67b6185294e23e19f837a');
CREATE TABLE stamps (me TEXT PRIMARY KEY, changed INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "stamps" VALUES('did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv',1798550422291);
INSERT INTO "stamps" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798550422016);
CREATE TABLE strangers (seq INTEGER PRIMARY KEY, me TEXT NOT NULL, did TEXT NOT NULL, UNIQUE (did, me));
INSERT INTO "strangers" VALUES(1,'did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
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
INSERT INTO "turns" VALUES(1,1,'b15d6d55f685d495ce1309df71217d22','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550422,1.79855042201795053483e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(2,2,'60dd439890f158595e7490fcf50d71ea','notice','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv',1798550422,1.79855042210169219964e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(3,2,'01a2c1f5827e78b2bd2ed5d8e965c1b9','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798550422,1.79855042214265394215e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','8066200e06799a19a00e8fc65bb9bd0c',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"aab7dc99b272a73d621779e85055b0c4","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c1f5827e78b2bd2ed5d8e965c1b9","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798550422,"to":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv","sig":"nV0RVxVo6H4PLW0S0nwoVS3eKIADlo9IQQcIGOR5RZcnj0ZpW0rtJJMO/qMlQ1zUvpa1GloTpgDIUqTvj4WkCA=="}',NULL,NULL,0,NULL,1,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(4,2,'6c6f669bf2be4e8e67890b9e9302a522','notice','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv',1798550422,1.79855042218711042405e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL,0,'joined','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',NULL,0,0,0);
INSERT INTO "turns" VALUES(5,2,'a453a90175d57c4f7cc2c757eabc6b55','notice','did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv',1798550422,1.79855042231141400337e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(6,2,'01a2c1f5836a705ab30f85fc48539b2c','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550422,1.798550422448018074e+09,'verified',NULL,'01a2c1f5827e78b2bd2ed5d8e965c1b9',1,0,NULL,0,NULL,NULL,'8fe37f4664b02a9ae3fc3ae510859b78',NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"c98d1ce54c8a536d6261dbb99455c259","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c1f5836a705ab30f85fc48539b2c","text":"@ann 明日の会議","timestamp":1798550422,"to":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv","sig":"IP3KH5ePp+sy8Nqr1NpvrDADHXFGvh9zDmggIOuBwRIDSlPVJw1a4kH8ZZraC53Q9s0c2aWTojSyafR0iOaRCg=="}','{"contextId":"aab7dc99b272a73d621779e85055b0c4","from":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv","messageId":"01a2c1f5836a705ab30f85fc48539b2c","text":"@ann 明日の会議","timestamp":1798550422,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"MZ/qcBkF22cGA3g7bTFs5I4vFjORbA2iC+DOlBRi0Fc3f8Cw5bYj73nQxAzkBTNl4IAy7TUdLAEHXHkxAW59Bg=="}',NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(7,2,'01a2c1f5836d77adb9fbf53a767f472e','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550422,1.79855042244861674312e+09,'verified',NULL,'01a2c1f5827e78b2bd2ed5d8e965c1b9',0,0,NULL,0,NULL,'signed','9f00ea7f732f97631be887cb1390946b','8066200e06799a19a00e8fc65bb9bd0c',NULL,'Approved: Slot
Choice: 15:00
[coord:2083daeb5ef76b50c4cad319b500d4fb]','{"coordination":{"choice":"15:00","parent":"8066200e06799a19a00e8fc65bb9bd0c","type":"accept"}}','{"contextId":"c98d1ce54c8a536d6261dbb99455c259","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c1f5836d77adb9fbf53a767f472e","text":"Approved: Slot\nChoice: 15:00\n[coord:2083daeb5ef76b50c4cad319b500d4fb]","timestamp":1798550422,"to":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv","sig":"cFJinX8bPDluyrPoQemvdrcbv6iadsFQrOBPUwj80Kgu30yF1JVOiMz5h7Onpgk7DGnXrzikpaU70qEyBcy8AA=="}','{"contextId":"aab7dc99b272a73d621779e85055b0c4","from":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv","messageId":"01a2c1f5836d77adb9fbf53a767f472e","text":"Approved: Slot\nChoice: 15:00\n[coord:2083daeb5ef76b50c4cad319b500d4fb]","timestamp":1798550422,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"HEzlKo9GNNHQA9F6CWzj3NbKg64RPR460+IXFhu4qEOWzQ5Kj8Pu4vumZFIzb1AVirtaadCZdViZU9ThxpPKAA=="}',NULL,1,NULL,0,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(8,1,'01a2c1f583f479a4bfb7f9bfe675ddc3','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798550422,1.79855042251689290996e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,'3f2a5446540d0f24401f77223e335eb2',NULL,'76d3f3bf6b34af0ff79476f855faf80a67e156af22c088cc1e2014dc0ba8d566','Deal offered: deal:76d3f3bf6b34af0ff79476f855faf80a67e156af22c088cc1e2014dc0ba8d566','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"76d3f3bf6b34af0ff79476f855faf80a67e156af22c088cc1e2014dc0ba8d566","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c1f5827e78b2bd2ed5d8e965c1b9","ts":1798550422,"sigB":null,"sigA":"mr5x50IDiSHPVhdRZ5j0O7FYvmJ7r4qHCo3vRuXe6ipYUnDhOnTeuOwbS5tXly93Oz8tgcYxMOdTn/i30xQKAw=="},"terms":"One hour, paid","salt":"2OGD90sL0dt+26OfsKh5lA=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c1f583f479a4bfb7f9bfe675ddc3","text":"Deal offered: deal:76d3f3bf6b34af0ff79476f855faf80a67e156af22c088cc1e2014dc0ba8d566","timestamp":1798550422,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"aPVsrmE9tgqfwcO+ssK8/OwmnTCuAS8v6a3JKSTJf74d8aIh8LIJW8HMZJqyAAtN4oo07oBxVrnQCk2d7WxFBA=="}',NULL,NULL,0,NULL,1,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(9,3,'01a2c1f583f67b6185294e23e19f837a','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798550422,1.7985504225349612236e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'83e02c78828f8ccdc54977baf6222a1a',NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2c1f583f67b6185294e23e19f837a","text":"A stranger writes","timestamp":1798550422,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"nnYEsoYrIt4QZFV0HgFmzMxaXvybenYpay8r4U5lD3Kes+/Ea9QCDlA2Y6D2Ho44aHU5guMhVyP/Crbwi9f+Cg=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(10,1,'01a2c1f5845b7f039d6e9c652fa0488f','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550422,1.79855042268461370468e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'ac69a4e4f8143bb8f74d49a3efb8888f',NULL,'76d3f3bf6b34af0ff79476f855faf80a67e156af22c088cc1e2014dc0ba8d566','Deal signed: deal:76d3f3bf6b34af0ff79476f855faf80a67e156af22c088cc1e2014dc0ba8d566','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2c1f5827e78b2bd2ed5d8e965c1b9","sigA":"mr5x50IDiSHPVhdRZ5j0O7FYvmJ7r4qHCo3vRuXe6ipYUnDhOnTeuOwbS5tXly93Oz8tgcYxMOdTn/i30xQKAw==","sigB":"nSlEXPCfryDCspKgcPBpqB9jeSu1XR/1AE3Lk1fUOw+PUe8bNJrH5ldUj8Yzy+8+6jq7NTqB4VqXVQQ2Kt6GAw==","termsHash":"76d3f3bf6b34af0ff79476f855faf80a67e156af22c088cc1e2014dc0ba8d566","ts":1798550422,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c1f5845b7f039d6e9c652fa0488f","text":"Deal signed: deal:76d3f3bf6b34af0ff79476f855faf80a67e156af22c088cc1e2014dc0ba8d566","timestamp":1798550422,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"MNx7lmIQ9rkCbgzvJ9WuTbffUc2tEOEqPGuPskU0kp/Wgdg1F/Gw3h0/Y3q5+3muXpuqP0/NcQGRjWGQ3gUkDA=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(11,2,'01a2c1f5847075729a6d61e840b9d503','amendment','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550422,1.79855042271062469478e+09,'verified',NULL,'01a2c1f5827e78b2bd2ed5d8e965c1b9',0,0,NULL,0,NULL,NULL,'f7f36a4f127db43ee365c9e44638e089',NULL,NULL,'👍
[react:8066200e06799a19a00e8fc65bb9bd0c]',NULL,'{"contextId":"c98d1ce54c8a536d6261dbb99455c259","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c1f5847075729a6d61e840b9d503","text":"👍\n[react:8066200e06799a19a00e8fc65bb9bd0c]","timestamp":1798550422,"to":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv","sig":"EilMNxeV2LCFU3cpCMhG4u+AyydVpL8HjIS46yF9Do22NdXTgCc5F8P4LyeCEmvU+0hZVcmWuzy+cs243D8vDQ=="}','{"contextId":"aab7dc99b272a73d621779e85055b0c4","from":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv","messageId":"01a2c1f5847075729a6d61e840b9d503","text":"👍\n[react:8066200e06799a19a00e8fc65bb9bd0c]","timestamp":1798550422,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"YMM6jNdKgznEhJ1Dw3iZfZgcOk4tpdZzQB1ZhrgM7d1HKJCrqgyTkdCo61Z6fgxGpS/kgK0Ztc9Sb4ykCG3bDA=="}',NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(12,2,'01a2c1f584fa7df8ba8e60704f93818e','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798550422,1.79855042277827763558e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,'8d32c705ec16e2743428d2dec547ca5d',NULL,NULL,'Still in the outbox',NULL,'{"contextId":"aab7dc99b272a73d621779e85055b0c4","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c1f584fa7df8ba8e60704f93818e","text":"Still in the outbox","timestamp":1798550422,"to":"did:key:z6MkezRpcC8xWekG5HQY6VCgRFVhwn3oG82dkM6rgXmGEZdv","sig":"AnvaxwkrcYOZpmrzsZN8nHt5RkvXeFxvCJSa9zVBKtsXGkaWoMaqu4ZbFWfUIlfCct8FjSaOXZwcqYx3TS2yBQ=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, share TEXT NOT NULL DEFAULT 'stranger', UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','aacd0da8d882be6b98b78ccaf6dc2d5ea705e5b4f4d3d53ebf6d7cbb844f6d5e',1.79855042253595924376e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 28, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "02778c5f177f13c0c9d8508d18bba9bb", "blob": "v72+XGzMCyys08HyEal9yjS3TBEr8Jqb7bteBEE9Wa4BzVZUP/A=", "sig": "Pfi4oQRexZHrUv/wxFBcWgNM/YFq4FWbFbWTTnq5bZNOeXZXJQFRooaRTLibwSQymk3zBHuBUVABa2ukcoVrCw==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}','stranger');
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
CREATE INDEX amendments_by_target ON amendments (conversation, target);
CREATE TRIGGER log_turn_added AFTER INSERT ON turns WHEN new.kind != 'amendment'
BEGIN INSERT INTO changes VALUES (NULL, 'added', new.conversation, new.seq); END;
CREATE TRIGGER log_amendment_shown AFTER UPDATE OF kind ON turns WHEN new.kind != old.kind
BEGIN INSERT INTO changes VALUES (NULL, 'added', new.conversation, new.seq); END;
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
INSERT INTO "sqlite_sequence" VALUES('outbox',26);
INSERT INTO "sqlite_sequence" VALUES('unreadable',1);
COMMIT;
