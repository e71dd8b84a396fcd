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
INSERT INTO "amendments" VALUES(11,2,'3ea775a89f7fce27f2cfda40590ac98f','react','👍',0);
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
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','1e1aee57691d4d3ad81fd6a9b2927849','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','65b9c5aaac0b78135f22b1e544ac3a53','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','ff3bac9a8c66cf410f24c12777ca6fcf','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT, answer TEXT NOT NULL DEFAULT '');
INSERT INTO "commands" VALUES('01a2c1fd700573ddb39b97b1074e5b59',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79855094176459360125e+09,NULL,'');
INSERT INTO "commands" VALUES('01a2c1fd7043776f8511caaf4e692f76',2,'/history',1,1.79855094179510211944e+09,NULL,'');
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
INSERT INTO "conversations" VALUES(2,'did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','room','host','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,12,2,1,NULL,0.0,6651408563051607405,1.79855094161057162292e+09,'/help /members /join /leave /history /invite /invites /revoke /kick /admit /refuse /topic /role /share-history /close',NULL,NULL,0,1,'3ea775a89f7fce27f2cfda40590ac98f',NULL);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0,NULL,'',NULL,NULL,1,0,NULL,NULL);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('cc4bae77f1fabf274a93c5b6cb6703c9ccab795822a67de216d3e491356004b9',1,'"One hour, paid"','qM4YF9GmQ42svYCvnMcppw==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"cc4bae77f1fabf274a93c5b6cb6703c9ccab795822a67de216d3e491356004b9","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c1fd700b7fd68be1a80311140cc9","ts":1798550942,"sigA":"fi9MGwEZYXYtH8XDnkqa3x8k5yTkY8RNcu5+GpHqRDOerJ0nWL3oee3LJ28RlkJNfTzfFnHAxaRcA7oa2nzTCg==","sigB":"YAH3WtTFy3XRLC5Hl/LzyjGfvQj10i6Q4VcQhOIcdwv2oM5+Uo8YpC8W8/LKf8K4pLuWCBKfgWlXOAnRXwcLDA=="}');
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
INSERT INTO "forgettable" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c1fd71a279d7a587adf42f4f6dcc',1798550942.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c1fd70087a538b61783e34a03318',1798550941.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1fd6fad7eb688251597dc73ece8',1798550941.0,NULL,NULL);
CREATE TABLE forgotten (
    me TEXT NOT NULL, sender TEXT NOT NULL, up_to REAL NOT NULL, PRIMARY KEY (me, sender)
) WITHOUT ROWID;
CREATE TABLE former_names (name TEXT NOT NULL, last_invite INTEGER NOT NULL);
CREATE TABLE invite_makers (
    me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce)
) WITHOUT ROWID;
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','1e1aee57691d4d3ad81fd6a9b2927849','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','5616a4c7a76997baeee087b4e412046d','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','65b9c5aaac0b78135f22b1e544ac3a53','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','ff3bac9a8c66cf410f24c12777ca6fcf','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
CREATE TABLE invites (
    me TEXT NOT NULL, nonce TEXT NOT NULL, serial INTEGER NOT NULL, relay TEXT NOT NULL,
    expires INTEGER NOT NULL, uses_left INTEGER,  -- null: no limit
    PRIMARY KEY (me, nonce)
);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','1e1aee57691d4d3ad81fd6a9b2927849',1,'http://relay.test',1799155741,0);
INSERT INTO "invites" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','65b9c5aaac0b78135f22b1e544ac3a53',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','ff3bac9a8c66cf410f24c12777ca6fcf',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','5616a4c7a76997baeee087b4e412046d',2,'http://relay.test',1799155742,1);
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
INSERT INTO "names_revision" VALUES(9076635120182440309);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(26,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','sealed','01a2c1fd72b57985a0c204ca127fe632','http://relay.test',NULL,12,1.79855094238900971412e+09,0,NULL,NULL,'{"id":"01a2c1fd72b47bf9a55ca2fafd2f8fc5","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"73babf5607e68e271d3dc00e9a652f57","kind":"message","messageId":"01a2c1fd72b47bf9a55ca2fafd2f8fc5","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"73babf5607e68e271d3dc00e9a652f57","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c1fd72b47bf9a55ca2fafd2f8fc5","sig":"xb+xxqPLcyOFSjlRLNWxFeJ0L9ZO0KXVj4941csL/hXACaay2tEUWCKKxc/H82fKtLNsfhbH5+ye+IhtkbawCg==","text":"Still in the outbox","timestamp":1798550942,"to":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW","v":1},"host":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW","mentions":[],"name":"launch","room_id":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW"},"sig":"xb+xxqPLcyOFSjlRLNWxFeJ0L9ZO0KXVj4941csL/hXACaay2tEUWCKKxc/H82fKtLNsfhbH5+ye+IhtkbawCg==","timestamp":1798550942,"to":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','1af951fd5267aabe5c1355eb9f6e822d132c550297bd7648c9f1586d6bd8d87a','http://relay.test','73babf5607e68e271d3dc00e9a652f57',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','73babf5607e68e271d3dc00e9a652f57',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','34d49bf02eae1e028e8d6f7b3e2bc1e4',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','b1e668d9a0a985afb54bc657a74b6797',NULL);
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
INSERT INTO "proposals" VALUES(3,2,'01a2c1fd700b7fd68be1a80311140cc9','3ea775a89f7fce27f2cfda40590ac98f',1,-7413002259603334231,0,NULL,NULL,NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','http://relay.test',1,NULL);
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
INSERT INTO "room_history" VALUES(1,'did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd700b7fd68be1a80311140cc9','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','3ea775a89f7fce27f2cfda40590ac98f',1798550941,NULL,NULL,'',0,'{"at":1798550941.7305503,"message":{"contextId":"73babf5607e68e271d3dc00e9a652f57","kind":"message","messageId":"01a2c1fd700b7fd68be1a80311140cc9","metadata":{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"},"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW"},"sig":"C1/+WiSPzRkENWQY929DbjPi3An5YgHD/4k1KIWHfGVj1BNPsbR9CT7NanMZAjewksnpVnoGt78F6mc4/nCFCw==","timestamp":1798550941,"to":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW"},"parts":[{"kind":"text","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]"}],"role":"user"},"name":"ann"}');
INSERT INTO "room_history" VALUES(2,'did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd710d7b65b6f2ccf1a51ddaed','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','4d622de9319c4bee55d2896977e17840',1798550941,NULL,NULL,'',0,'{"at":1798550942.0216131,"message":{"contextId":"b1e668d9a0a985afb54bc657a74b6797","kind":"message","messageId":"01a2c1fd710d7b65b6f2ccf1a51ddaed","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":["did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"],"name":"","room_id":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW"},"replyTo":"01a2c1fd700b7fd68be1a80311140cc9","sig":"gzSOc3tHw+Xd7OeAmMC/89sMxYIvYgKZHSeuRTfHBbGcK46eGHRvXh/jj+GfgVDQVtJ3yGnOepaAkCgAP+sEDw==","timestamp":1798550941,"to":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW"},"parts":[{"kind":"text","text":"@ann 明日の会議"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(3,'did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd71117ce4b6652da47d9c9e79','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','34545097a8c12be490cde9312635be0b',1798550941,NULL,NULL,'',0,'{"at":1798550942.02232,"message":{"contextId":"b1e668d9a0a985afb54bc657a74b6797","kind":"message","messageId":"01a2c1fd71117ce4b6652da47d9c9e79","metadata":{"coordination":{"choice":"15:00","parent":"3ea775a89f7fce27f2cfda40590ac98f","type":"accept"},"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW"},"replyTo":"01a2c1fd700b7fd68be1a80311140cc9","sig":"6fQCn7Gy77zmfV4P/FgcwSv+0M7L+Ru+xGAQ7rVF8G/9wiSP7y2dRPYLTo22JQUOvmpAqvp4AVHydygwXhlkCQ==","timestamp":1798550941,"to":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW"},"parts":[{"kind":"text","text":"Approved: Slot\nChoice: 15:00\n[coord:84fb142aebe0fff696ae586f9df5d81e]"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(4,'did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd722576a9987e1352482a96d5','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','210796a10908f228742b889b3a175323',1798550942,'3ea775a89f7fce27f2cfda40590ac98f','react','👍',0,'{"at":1798550942.3026655,"message":{"contextId":"b1e668d9a0a985afb54bc657a74b6797","kind":"message","messageId":"01a2c1fd722576a9987e1352482a96d5","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW"},"replyTo":"01a2c1fd700b7fd68be1a80311140cc9","sig":"s1wQpwUcVnCkLm+C9o6rJP1prQMNXJ6y34xfcX8RUbozv2D7ngkLymEUEATfMXTu2mGtfX8UlJKXxEduADxOCA==","timestamp":1798550942,"to":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW"},"parts":[{"kind":"text","text":"👍\n[react:3ea775a89f7fce27f2cfda40590ac98f]"}],"role":"user"},"name":"bob"}');
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, until REAL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2c1fd70087a538b61783e34a03318",{"accepted":true}]',0,NULL);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd700b7fd68be1a80311140cc9');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd710d7b65b6f2ccf1a51ddaed');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd71117ce4b6652da47d9c9e79');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd722576a9987e1352482a96d5');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','7d0dbef1b6a6b4d96403fd0da904ab18707bd32f1189764b7a42f296c608afd6','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79855094230317902564e+09,1798550944,0);
CREATE TABLE rooms_sharing (me TEXT PRIMARY KEY, shares INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "rooms_sharing" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW',1);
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
INSERT INTO "search" VALUES(8,'deal offered: deal:cc4bae77f1fabf274a93c5b6cb6703c9ccab795822a67de216d3e491356004b9');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:cc4bae77f1fabf274a93c5b6cb6703c9ccab795822a67de216d3e491356004b9');
INSERT INTO "search" VALUES(12,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd6fcb7f45b23bda669e30fad1');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd7021791b83711f61e5da0aba');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd7055703d9985789bd79e8562');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd70b3748eb0567cf1b6da3101');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd710d7b65b6f2ccf1a51ddaed');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd71117ce4b6652da47d9c9e79');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','01a2c1fd722576a9987e1352482a96d5');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1fd6f1d7d80bc68a45e67bea7cb');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1fd720f7a68ba67c9f3866e6172');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c1fd71a279d7a587adf42f4f6dcc');
INSERT INTO "seen" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c1fd700573ddb39b97b1074e5b59');
INSERT INTO "seen" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c1fd700b7fd68be1a80311140cc9');
INSERT INTO "seen" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c1fd7043776f8511caaf4e692f76');
INSERT INTO "seen" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c1fd70087a538b61783e34a03318');
INSERT INTO "seen" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1fd6fad7eb688251597dc73ece8');
INSERT INTO "seen" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1fd707978958c630fcce7d0a1d5');
INSERT INTO "seen" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1fd710d7b65b6f2ccf1a51ddaed');
INSERT INTO "seen" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1fd71117ce4b6652da47d9c9e79');
INSERT INTO "seen" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1fd722576a9987e1352482a96d5');
CREATE TABLE stamps (me TEXT PRIMARY KEY, changed INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "stamps" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798550941562);
INSERT INTO "stamps" VALUES('did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW',1798550941874);
CREATE TABLE strangers (seq INTEGER PRIMARY KEY, me TEXT NOT NULL, did TEXT NOT NULL, UNIQUE (did, me));
INSERT INTO "strangers" VALUES(1,'did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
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
INSERT INTO "turns" VALUES(1,1,'57f3326b0c269c7002b784eb280d760d','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550941,1.79855094156371116643e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(2,2,'a19b8fa0de01de50ea394fd20c5e72bb','notice','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW',1798550941,1.79855094165891551969e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(3,2,'01a2c1fd700b7fd68be1a80311140cc9','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798550941,1.79855094170722508428e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','3ea775a89f7fce27f2cfda40590ac98f',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"73babf5607e68e271d3dc00e9a652f57","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c1fd700b7fd68be1a80311140cc9","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798550941,"to":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW","sig":"C1/+WiSPzRkENWQY929DbjPi3An5YgHD/4k1KIWHfGVj1BNPsbR9CT7NanMZAjewksnpVnoGt78F6mc4/nCFCw=="}',NULL,NULL,0,NULL,1,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(4,2,'fe6cedf6e26c7c5ff695d4f51fd46976','notice','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW',1798550941,1.79855094176363492007e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL,0,'joined','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',NULL,0,0,0);
INSERT INTO "turns" VALUES(5,2,'6e7066c24406169ac2e0450c9cb641c1','notice','did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW',1798550941,1.79855094189501190185e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(6,2,'01a2c1fd710d7b65b6f2ccf1a51ddaed','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550941,1.79855094204094767573e+09,'verified',NULL,'01a2c1fd700b7fd68be1a80311140cc9',1,0,NULL,0,NULL,NULL,'4d622de9319c4bee55d2896977e17840',NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"b1e668d9a0a985afb54bc657a74b6797","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c1fd710d7b65b6f2ccf1a51ddaed","text":"@ann 明日の会議","timestamp":1798550941,"to":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW","sig":"gzSOc3tHw+Xd7OeAmMC/89sMxYIvYgKZHSeuRTfHBbGcK46eGHRvXh/jj+GfgVDQVtJ3yGnOepaAkCgAP+sEDw=="}','{"contextId":"73babf5607e68e271d3dc00e9a652f57","from":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW","messageId":"01a2c1fd710d7b65b6f2ccf1a51ddaed","text":"@ann 明日の会議","timestamp":1798550942,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"lXMibjF3uw2HSMthu3Ofyn1aiT3BC5S9E/NSOpmE6+B/a4pECdyPQvkZFsYkhsy7J6m6z3JHhaF+jpRY6cTPAA=="}',NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(7,2,'01a2c1fd71117ce4b6652da47d9c9e79','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550941,1.79855094204165482521e+09,'verified',NULL,'01a2c1fd700b7fd68be1a80311140cc9',0,0,NULL,0,NULL,'signed','34545097a8c12be490cde9312635be0b','3ea775a89f7fce27f2cfda40590ac98f',NULL,'Approved: Slot
Choice: 15:00
[coord:84fb142aebe0fff696ae586f9df5d81e]','{"coordination":{"choice":"15:00","parent":"3ea775a89f7fce27f2cfda40590ac98f","type":"accept"}}','{"contextId":"b1e668d9a0a985afb54bc657a74b6797","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c1fd71117ce4b6652da47d9c9e79","text":"Approved: Slot\nChoice: 15:00\n[coord:84fb142aebe0fff696ae586f9df5d81e]","timestamp":1798550941,"to":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW","sig":"6fQCn7Gy77zmfV4P/FgcwSv+0M7L+Ru+xGAQ7rVF8G/9wiSP7y2dRPYLTo22JQUOvmpAqvp4AVHydygwXhlkCQ=="}','{"contextId":"73babf5607e68e271d3dc00e9a652f57","from":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW","messageId":"01a2c1fd71117ce4b6652da47d9c9e79","text":"Approved: Slot\nChoice: 15:00\n[coord:84fb142aebe0fff696ae586f9df5d81e]","timestamp":1798550942,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"OdU8aSK/wdEI5fl6YXQNW8BUYpGBIkPB52AFVcN0NoJq0ZcrmkUwg5oRi7ld6jtxd0+vTij1lEobxdMZfgnqDA=="}',NULL,1,NULL,0,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(8,1,'01a2c1fd71a173b683e3ee4069597a8d','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798550942,1.79855094211325120924e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,'fcf26869076cbee98562cbea50528f21',NULL,'cc4bae77f1fabf274a93c5b6cb6703c9ccab795822a67de216d3e491356004b9','Deal offered: deal:cc4bae77f1fabf274a93c5b6cb6703c9ccab795822a67de216d3e491356004b9','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"cc4bae77f1fabf274a93c5b6cb6703c9ccab795822a67de216d3e491356004b9","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c1fd700b7fd68be1a80311140cc9","ts":1798550942,"sigB":null,"sigA":"fi9MGwEZYXYtH8XDnkqa3x8k5yTkY8RNcu5+GpHqRDOerJ0nWL3oee3LJ28RlkJNfTzfFnHAxaRcA7oa2nzTCg=="},"terms":"One hour, paid","salt":"qM4YF9GmQ42svYCvnMcppw=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c1fd71a173b683e3ee4069597a8d","text":"Deal offered: deal:cc4bae77f1fabf274a93c5b6cb6703c9ccab795822a67de216d3e491356004b9","timestamp":1798550942,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"Dg2btI9I56ciyZlL5BKn+SUX7eaP/uZwIDLmV1NmMl9xzUNQ+14RtC1jP3iQb3dU6k7f/NV+RxSA+liUovOBDQ=="}',NULL,NULL,0,NULL,1,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(9,3,'01a2c1fd71a279d7a587adf42f4f6dcc','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798550942,1.79855094213275980945e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'afcc5fc75c05f3d2165cf69825b939cb',NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2c1fd71a279d7a587adf42f4f6dcc","text":"A stranger writes","timestamp":1798550942,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"z2rh1gLpwvCp4kkBwuNT4Z/FQV7cKzMGarMgysOSxvp/nG7iuHO25qCptmR0xKljUcNnka1ESv4cXkUNTubhAw=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(10,1,'01a2c1fd720f7a68ba67c9f3866e6172','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550942,1.79855094229367256167e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'2e42c7afd2575f0b1f256212232728db',NULL,'cc4bae77f1fabf274a93c5b6cb6703c9ccab795822a67de216d3e491356004b9','Deal signed: deal:cc4bae77f1fabf274a93c5b6cb6703c9ccab795822a67de216d3e491356004b9','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2c1fd700b7fd68be1a80311140cc9","sigA":"fi9MGwEZYXYtH8XDnkqa3x8k5yTkY8RNcu5+GpHqRDOerJ0nWL3oee3LJ28RlkJNfTzfFnHAxaRcA7oa2nzTCg==","sigB":"YAH3WtTFy3XRLC5Hl/LzyjGfvQj10i6Q4VcQhOIcdwv2oM5+Uo8YpC8W8/LKf8K4pLuWCBKfgWlXOAnRXwcLDA==","termsHash":"cc4bae77f1fabf274a93c5b6cb6703c9ccab795822a67de216d3e491356004b9","ts":1798550942,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c1fd720f7a68ba67c9f3866e6172","text":"Deal signed: deal:cc4bae77f1fabf274a93c5b6cb6703c9ccab795822a67de216d3e491356004b9","timestamp":1798550942,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"89r97oIPduVy1P/WLBaJjhJJgVNI+EHFYE76hKbkcHBz2dTW/M6vkfaT3hZIzt69zzZwZmx4lroXnMgsFrvlBA=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(11,2,'01a2c1fd722576a9987e1352482a96d5','amendment','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550942,1.79855094231799983979e+09,'verified',NULL,'01a2c1fd700b7fd68be1a80311140cc9',0,0,NULL,0,NULL,NULL,'210796a10908f228742b889b3a175323',NULL,NULL,'👍
[react:3ea775a89f7fce27f2cfda40590ac98f]',NULL,'{"contextId":"b1e668d9a0a985afb54bc657a74b6797","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c1fd722576a9987e1352482a96d5","text":"👍\n[react:3ea775a89f7fce27f2cfda40590ac98f]","timestamp":1798550942,"to":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW","sig":"s1wQpwUcVnCkLm+C9o6rJP1prQMNXJ6y34xfcX8RUbozv2D7ngkLymEUEATfMXTu2mGtfX8UlJKXxEduADxOCA=="}','{"contextId":"73babf5607e68e271d3dc00e9a652f57","from":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW","messageId":"01a2c1fd722576a9987e1352482a96d5","text":"👍\n[react:3ea775a89f7fce27f2cfda40590ac98f]","timestamp":1798550942,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"xlhQ0FbmIXi7cWR+FYbcuaI7mTsQm2hGbcfQINSPz6Vk68xuUZZ5NYG2TW7vYp2dbmgQmfNEAi5CwHvvP9ODCA=="}',NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(12,2,'01a2c1fd72b47bf9a55ca2fafd2f8fc5','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798550942,1.79855094238880109788e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,'d900599ea4c3f2514ffb93b65451c2cf',NULL,NULL,'Still in the outbox',NULL,'{"contextId":"73babf5607e68e271d3dc00e9a652f57","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c1fd72b47bf9a55ca2fafd2f8fc5","text":"Still in the outbox","timestamp":1798550942,"to":"did:key:z6MkoiWGweX8ayZESJSkR1Mz9NKhfEBdWNqUvsJ7ZnPfTWGW","sig":"xb+xxqPLcyOFSjlRLNWxFeJ0L9ZO0KXVj4941csL/hXACaay2tEUWCKKxc/H82fKtLNsfhbH5+ye+IhtkbawCg=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
CREATE TABLE unfinished_edits (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, text TEXT NOT NULL
);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, share TEXT NOT NULL DEFAULT 'stranger', UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','2b9c92614730ebd11ba40b20a4f9fa0a587c7dc814d5dc41c48aeba79172c9fa',1.79855094213367891313e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 28, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "284e1faf8074115df3409a1b46e5fbc3", "blob": "mfOghLHhuIUN1k4Mb7NnREUGjKVzGrSa59P7xG3t2ybsF5xUZsw=", "sig": "1P2BAfduiNYhNwjg/I/yzdYSQo3Pwx69IMGuIXRU/78eKOShZyrmFuqF2IULd+mAP46RFX2njB7t96KFLmT0CQ==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}','stranger');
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
