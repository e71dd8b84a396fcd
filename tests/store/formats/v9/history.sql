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
INSERT INTO "amendments" VALUES(11,2,'fb879a525b51096e2691e8b112cdd7d6','react','👍',0);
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
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','dda753a8dfb8fe270420b92196d16ec6','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','8eb6fa42f7e44c9b69c0e309dc8cd589','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','25ee9be19c254a1f7b5eab78e9867876','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT, answer TEXT NOT NULL DEFAULT '');
INSERT INTO "commands" VALUES('01a2cc1e65c87d268cf0d34b3ebd769d',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79872087400657820702e+09,NULL,'');
INSERT INTO "commands" VALUES('01a2cc1e661671f78c5b520cc919f8e8',2,'/history',1,1.79872087404733943939e+09,NULL,'');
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
INSERT INTO "conversations" VALUES(2,'did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','room','host','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,12,2,1,NULL,0.0,7756294181687201952,1.79872087377178978924e+09,'/help /members /join /leave /history /invite /invites /revoke /kick /admit /refuse /topic /role /share-history /close',NULL,NULL,0,1,'fb879a525b51096e2691e8b112cdd7d6',NULL);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0,NULL,'',NULL,NULL,1,0,NULL,NULL);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('9ffbc8018791d33b1cdb69fa1357268f4e4a7a5d9fa22ecdcd348133ca3d8581',1,'"One hour, paid"','lM7Zu98g/3c/bZKFjzyhfw==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"9ffbc8018791d33b1cdb69fa1357268f4e4a7a5d9fa22ecdcd348133ca3d8581","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2cc1e65cf77658e6c7d85cb57f45c","ts":1798720874,"sigA":"Z/PVkUQ+MMRumPv/MY8pHPBMs0UpdO7T4dzdgpyLMzjWz1XdP1xhEN5fvrI8RG4kfcXo/6EXOQaOl6hG4y5/BA==","sigB":"BVLXfeBaty0LDN38RJ6r0XR/+iOA1bB3RqG2Sk1salVnLNlFvx1NXK6UhklhBZSLVtNK4AQfmIMEhftiF4gNDw=="}');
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
INSERT INTO "forgettable" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2cc1e67ff78b0a634b23e76a5b544',1798720874.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2cc1e65cc7ef6955c3159a52bd707',1798720873.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc1e652f726aa5e8f576e97aa91d',1798720873.0,NULL,NULL);
CREATE TABLE forgotten (
    me TEXT NOT NULL, sender TEXT NOT NULL, up_to REAL NOT NULL, PRIMARY KEY (me, sender)
) WITHOUT ROWID;
CREATE TABLE former_names (name TEXT NOT NULL, last_invite INTEGER NOT NULL);
CREATE TABLE invite_makers (
    me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce)
) WITHOUT ROWID;
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','8de8ab3dec36df9205a67c8be236dfb5','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','dda753a8dfb8fe270420b92196d16ec6','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','25ee9be19c254a1f7b5eab78e9867876','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','8eb6fa42f7e44c9b69c0e309dc8cd589','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
CREATE TABLE invites (
    me TEXT NOT NULL, nonce TEXT NOT NULL, serial INTEGER NOT NULL, relay TEXT NOT NULL,
    expires INTEGER NOT NULL, uses_left INTEGER,  -- null: no limit
    PRIMARY KEY (me, nonce)
);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','dda753a8dfb8fe270420b92196d16ec6',1,'http://relay.test',1799325673,0);
INSERT INTO "invites" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','8eb6fa42f7e44c9b69c0e309dc8cd589',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','25ee9be19c254a1f7b5eab78e9867876',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','8de8ab3dec36df9205a67c8be236dfb5',2,'http://relay.test',1799325674,1);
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
INSERT INTO "names_revision" VALUES(-7494810321201786703);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(30,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','sealed','01a2cc1e698c7e4093117b4c4f0e95f8','http://relay.test',NULL,12,1.7987208748928906918e+09,0,NULL,NULL,'{"id":"01a2cc1e698c75c6b74ab623b2679d72","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"780e557b788e653c166564a05831da4f","kind":"message","messageId":"01a2cc1e698c75c6b74ab623b2679d72","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"780e557b788e653c166564a05831da4f","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2cc1e698c75c6b74ab623b2679d72","sig":"6Mp2b5tRfiurJ6tWGX2OE2v1sjMJoKmH7MVHZhC6tvG7LhRmdYhTgSuorzEx1Ql/Fc2ssl8oaolFBm0nE4uMDg==","text":"Still in the outbox","timestamp":1798720874,"to":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB","v":1},"host":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB","mentions":[],"name":"launch","room_id":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB"},"sig":"6Mp2b5tRfiurJ6tWGX2OE2v1sjMJoKmH7MVHZhC6tvG7LhRmdYhTgSuorzEx1Ql/Fc2ssl8oaolFBm0nE4uMDg==","timestamp":1798720874,"to":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','1f9d5ca95fb41633439f43481446a81efce590c132a8c86d831daaf257fb635a','http://relay.test','780e557b788e653c166564a05831da4f',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','780e557b788e653c166564a05831da4f',NULL);
INSERT INTO "peers" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','056167e41d8f16929a1d1b45d04572c7',NULL);
INSERT INTO "peers" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','74e3d8993446a7f10b5b4278afa6ab85',NULL);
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
INSERT INTO "proposals" VALUES(3,2,'01a2cc1e65cf77658e6c7d85cb57f45c','fb879a525b51096e2691e8b112cdd7d6',1,-1454522822320785153,0,NULL,NULL,NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','http://relay.test',1,NULL);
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
INSERT INTO "room_history" VALUES(1,'did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e65cf77658e6c7d85cb57f45c','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','fb879a525b51096e2691e8b112cdd7d6',1798720873,NULL,NULL,'',0,0,'{"at":1798720873.967249,"message":{"contextId":"780e557b788e653c166564a05831da4f","kind":"message","messageId":"01a2cc1e65cf77658e6c7d85cb57f45c","metadata":{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"},"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB"},"sig":"csdOIFsRCDXkFtlInpdlFvDmM6CBG+nWyFp2OHEVa0y9rRgRYbwKo0BCer461muIm3jB4t3hd++SyLsC6OJdCQ==","timestamp":1798720873,"to":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB"},"parts":[{"kind":"text","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]"}],"role":"user"},"name":"ann"}');
INSERT INTO "room_history" VALUES(2,'did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e6724711bbdf27a1e5b49c067','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','991b7ab973af2cdfdb13a87e8320fa74',1798720874,NULL,NULL,'',0,0,'{"at":1798720874.3568718,"message":{"contextId":"74e3d8993446a7f10b5b4278afa6ab85","kind":"message","messageId":"01a2cc1e6724711bbdf27a1e5b49c067","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":["did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"],"name":"","room_id":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB"},"replyTo":"01a2cc1e65cf77658e6c7d85cb57f45c","sig":"CWN4i05/3EPi+Ek/FQpyFPc9IbJ0TES3uSndZ2at3KwGeIRv9RZu7DwkNkYq/SWBLKMuGuQc842qAn5fPYo4Bw==","timestamp":1798720874,"to":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB"},"parts":[{"kind":"text","text":"@ann 明日の会議"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(3,'did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e67277fc294222f58c992e68f','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','dcd1127e5df31d089df8da1febcf7276',1798720874,NULL,NULL,'',0,0,'{"at":1798720874.3576086,"message":{"contextId":"74e3d8993446a7f10b5b4278afa6ab85","kind":"message","messageId":"01a2cc1e67277fc294222f58c992e68f","metadata":{"coordination":{"choice":"15:00","parent":"fb879a525b51096e2691e8b112cdd7d6","type":"accept"},"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB"},"replyTo":"01a2cc1e65cf77658e6c7d85cb57f45c","sig":"tayDc/GzgFQh8EUYoWyGDjYYHcQTWyrJMUXMkLYLdVUtOeIHybPGSGgoK9oykoXCVNhs4uPGS2O0lIvPV8L/CQ==","timestamp":1798720874,"to":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB"},"parts":[{"kind":"text","text":"Approved: Slot\nChoice: 15:00\n[coord:b75d37c614a87c4d7f04d8d08b095f7b]"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(4,'did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e68b478858cfb0e39bfd1b903','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','e927c21d55990e55479a7a6f9ce69f36',1798720874,'fb879a525b51096e2691e8b112cdd7d6','react','👍',0,0,'{"at":1798720874.7629445,"message":{"contextId":"74e3d8993446a7f10b5b4278afa6ab85","kind":"message","messageId":"01a2cc1e68b478858cfb0e39bfd1b903","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB"},"replyTo":"01a2cc1e65cf77658e6c7d85cb57f45c","sig":"bwuyvmAHw4S8igjLV3RoTNnDh8yT9t+juUpO6bLYjxhLWjyGqFKo3V3/r2IcwZbNtKoo6SvjeoFX0+qd+zshAw==","timestamp":1798720874,"to":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB"},"parts":[{"kind":"text","text":"👍\n[react:fb879a525b51096e2691e8b112cdd7d6]"}],"role":"user"},"name":"bob"}');
CREATE TABLE room_news (
    room TEXT NOT NULL, did TEXT NOT NULL, text TEXT NOT NULL, joined INTEGER NOT NULL,
    outbox_seq INTEGER NOT NULL, PRIMARY KEY (room, did)
);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, until REAL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2cc1e65cc7ef6955c3159a52bd707",{"accepted":true}]',0,NULL);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e65cf77658e6c7d85cb57f45c');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e6724711bbdf27a1e5b49c067');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e67277fc294222f58c992e68f');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e68b478858cfb0e39bfd1b903');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','a899fff3a720f4686a7ad83d9b81e7cc638c6466038b02776282eacd43e09078','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79872087476350140571e+09,1798720876,0);
CREATE TABLE rooms_sharing (me TEXT PRIMARY KEY, shares INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "rooms_sharing" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB',1);
CREATE TABLE search (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, folded TEXT NOT NULL,
    author_end TEXT NOT NULL, conversation INTEGER NOT NULL, timestamp NOT NULL, may_decide INTEGER NOT NULL
);
INSERT INTO "search" VALUES(1,'bob accepted your invite.','GjUqfR',1,1798720873,0);
INSERT INTO "search" VALUES(2,'bob asks to join.','HiWMmB',2,1798720873,0);
INSERT INTO "search" VALUES(3,'proposal: slot
1. 10:00
2. 15:00','BQSoXX',2,1798720873,1);
INSERT INTO "search" VALUES(4,'robert joined.','HiWMmB',2,1798720874,0);
INSERT INTO "search" VALUES(5,'cy asks to join.','HiWMmB',2,1798720874,0);
INSERT INTO "search" VALUES(6,'@ann 明日の会議','GjUqfR',2,1798720874,0);
INSERT INTO "search" VALUES(7,'approved: slot
choice: 15:00','GjUqfR',2,1798720874,1);
INSERT INTO "search" VALUES(8,'deal offered: deal:9ffbc8018791d33b1cdb69fa1357268f4e4a7a5d9fa22ecdcd348133ca3d8581','BQSoXX',1,1798720874,1);
INSERT INTO "search" VALUES(9,'a stranger writes','8zfN8c',3,1798720874,0);
INSERT INTO "search" VALUES(10,'deal signed: deal:9ffbc8018791d33b1cdb69fa1357268f4e4a7a5d9fa22ecdcd348133ca3d8581','GjUqfR',1,1798720874,1);
INSERT INTO "search" VALUES(12,'still in the outbox','BQSoXX',2,1798720874,0);
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e657a7bc68ac9508b33ca8122');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e65ef7d889bc0c7710b50789f');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e66297476a674523e65e61762');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e6629797d812608f11a1e93ec');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e669c7ea3bc95364ca7ecf585');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e6724711bbdf27a1e5b49c067');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e67277fc294222f58c992e68f');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','01a2cc1e68b478858cfb0e39bfd1b903');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc1e648570799250fdee19be4157');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc1e689c7adda1f522c271149cff');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2cc1e67ff78b0a634b23e76a5b544');
INSERT INTO "seen" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2cc1e65c87d268cf0d34b3ebd769d');
INSERT INTO "seen" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2cc1e65cf77658e6c7d85cb57f45c');
INSERT INTO "seen" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2cc1e661671f78c5b520cc919f8e8');
INSERT INTO "seen" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2cc1e65cc7ef6955c3159a52bd707');
INSERT INTO "seen" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc1e652f726aa5e8f576e97aa91d');
INSERT INTO "seen" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc1e665c76aeab06b1e4841ddb3d');
INSERT INTO "seen" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc1e6724711bbdf27a1e5b49c067');
INSERT INTO "seen" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc1e67277fc294222f58c992e68f');
INSERT INTO "seen" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2cc1e68b478858cfb0e39bfd1b903');
CREATE TABLE spent_proposal_ids (
    id TEXT NOT NULL, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    PRIMARY KEY (id, conversation)
) WITHOUT ROWID;
CREATE TABLE stamps (me TEXT PRIMARY KEY, changed INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "stamps" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798720873701);
INSERT INTO "stamps" VALUES('did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB',1798720874140);
CREATE TABLE strangers (seq INTEGER PRIMARY KEY, me TEXT NOT NULL, did TEXT NOT NULL, UNIQUE (did, me));
INSERT INTO "strangers" VALUES(1,'did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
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
INSERT INTO "turns" VALUES(1,1,'8b6c5cae47aeded6f92cc43a384b4cf8','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798720873,1.79872087370264196397e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(2,2,'db157dd2798274e5397da9da4b0ccad2','notice','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB',1798720873,1.79872087387186741823e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(3,2,'01a2cc1e65cf77658e6c7d85cb57f45c','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798720873,1.79872087393560218812e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','fb879a525b51096e2691e8b112cdd7d6',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"780e557b788e653c166564a05831da4f","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2cc1e65cf77658e6c7d85cb57f45c","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798720873,"to":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB","sig":"csdOIFsRCDXkFtlInpdlFvDmM6CBG+nWyFp2OHEVa0y9rRgRYbwKo0BCer461muIm3jB4t3hd++SyLsC6OJdCQ=="}',NULL,NULL,0,NULL,1,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(4,2,'7dec38e4c7ba4dc52ee53b9e7fc364df','notice','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB',1798720874,1.79872087400565791124e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL,0,'joined','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',NULL,0,0,0);
INSERT INTO "turns" VALUES(5,2,'bf0a2f3bc9d870196fc9626cbc4ba601','notice','did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB',1798720874,1.79872087417475128175e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(6,2,'01a2cc1e6724711bbdf27a1e5b49c067','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798720874,1.79872087438562607768e+09,'verified',NULL,'01a2cc1e65cf77658e6c7d85cb57f45c',1,0,NULL,0,NULL,NULL,'991b7ab973af2cdfdb13a87e8320fa74',NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"74e3d8993446a7f10b5b4278afa6ab85","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2cc1e6724711bbdf27a1e5b49c067","text":"@ann 明日の会議","timestamp":1798720874,"to":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB","sig":"CWN4i05/3EPi+Ek/FQpyFPc9IbJ0TES3uSndZ2at3KwGeIRv9RZu7DwkNkYq/SWBLKMuGuQc842qAn5fPYo4Bw=="}','{"contextId":"780e557b788e653c166564a05831da4f","from":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB","messageId":"01a2cc1e6724711bbdf27a1e5b49c067","text":"@ann 明日の会議","timestamp":1798720874,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"tC9FV09Mkx/1HTLcUP9nj59vljZ2KRChYP97upA2NN2LDl9hv/nTYqepsR/Vrofn2lvRh1sghr+qkzVD80LNCA=="}',NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(7,2,'01a2cc1e67277fc294222f58c992e68f','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798720874,1.79872087438633155827e+09,'verified',NULL,'01a2cc1e65cf77658e6c7d85cb57f45c',0,0,NULL,0,NULL,'signed','dcd1127e5df31d089df8da1febcf7276','fb879a525b51096e2691e8b112cdd7d6',NULL,'Approved: Slot
Choice: 15:00
[coord:b75d37c614a87c4d7f04d8d08b095f7b]','{"coordination":{"choice":"15:00","parent":"fb879a525b51096e2691e8b112cdd7d6","type":"accept"}}','{"contextId":"74e3d8993446a7f10b5b4278afa6ab85","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2cc1e67277fc294222f58c992e68f","text":"Approved: Slot\nChoice: 15:00\n[coord:b75d37c614a87c4d7f04d8d08b095f7b]","timestamp":1798720874,"to":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB","sig":"tayDc/GzgFQh8EUYoWyGDjYYHcQTWyrJMUXMkLYLdVUtOeIHybPGSGgoK9oykoXCVNhs4uPGS2O0lIvPV8L/CQ=="}','{"contextId":"780e557b788e653c166564a05831da4f","from":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB","messageId":"01a2cc1e67277fc294222f58c992e68f","text":"Approved: Slot\nChoice: 15:00\n[coord:b75d37c614a87c4d7f04d8d08b095f7b]","timestamp":1798720874,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"Zw/LDL8K26IfME7Apg0uvSLRfHm4SbCSSNHTtgIOcDopMlBUyNP0RDcjVanOUgLyT/TsVUdNsrubq4PKG3aGCg=="}',NULL,1,NULL,0,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(8,1,'01a2cc1e67fd7a5f99bcff3b6222c249','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798720874,1.79872087449376964569e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,'8e205547daa8c918c2f6af8909d33775',NULL,'9ffbc8018791d33b1cdb69fa1357268f4e4a7a5d9fa22ecdcd348133ca3d8581','Deal offered: deal:9ffbc8018791d33b1cdb69fa1357268f4e4a7a5d9fa22ecdcd348133ca3d8581','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"9ffbc8018791d33b1cdb69fa1357268f4e4a7a5d9fa22ecdcd348133ca3d8581","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2cc1e65cf77658e6c7d85cb57f45c","ts":1798720874,"sigB":null,"sigA":"Z/PVkUQ+MMRumPv/MY8pHPBMs0UpdO7T4dzdgpyLMzjWz1XdP1xhEN5fvrI8RG4kfcXo/6EXOQaOl6hG4y5/BA=="},"terms":"One hour, paid","salt":"lM7Zu98g/3c/bZKFjzyhfw=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2cc1e67fd7a5f99bcff3b6222c249","text":"Deal offered: deal:9ffbc8018791d33b1cdb69fa1357268f4e4a7a5d9fa22ecdcd348133ca3d8581","timestamp":1798720874,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"Qo1iq0pIirnn+0HBDezb5PzaOLqdBIO7ckPANVruypCpb5r1K9HuFTNPlczDLj0UC88+vnp5Uhm7EUgl1xxXDg=="}',NULL,NULL,0,NULL,1,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(9,3,'01a2cc1e67ff78b0a634b23e76a5b544','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798720874,1.79872087452295255664e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'a8f0710cbeaceeb8201576353ba1b510',NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2cc1e67ff78b0a634b23e76a5b544","text":"A stranger writes","timestamp":1798720874,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"2E0UTK8snH4/iJ6tNWp+iflKu566zBWxvdZYV8twKfSYluzLawGm0+fJDTHczs22tF1F/U2V+iiSzUpUZhKeBA=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(10,1,'01a2cc1e689c7adda1f522c271149cff','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798720874,1.79872087475320529938e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'460384a70ca175f18bba2680d9887b12',NULL,'9ffbc8018791d33b1cdb69fa1357268f4e4a7a5d9fa22ecdcd348133ca3d8581','Deal signed: deal:9ffbc8018791d33b1cdb69fa1357268f4e4a7a5d9fa22ecdcd348133ca3d8581','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2cc1e65cf77658e6c7d85cb57f45c","sigA":"Z/PVkUQ+MMRumPv/MY8pHPBMs0UpdO7T4dzdgpyLMzjWz1XdP1xhEN5fvrI8RG4kfcXo/6EXOQaOl6hG4y5/BA==","sigB":"BVLXfeBaty0LDN38RJ6r0XR/+iOA1bB3RqG2Sk1salVnLNlFvx1NXK6UhklhBZSLVtNK4AQfmIMEhftiF4gNDw==","termsHash":"9ffbc8018791d33b1cdb69fa1357268f4e4a7a5d9fa22ecdcd348133ca3d8581","ts":1798720874,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2cc1e689c7adda1f522c271149cff","text":"Deal signed: deal:9ffbc8018791d33b1cdb69fa1357268f4e4a7a5d9fa22ecdcd348133ca3d8581","timestamp":1798720874,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"1abPxlpQTIxJiMVytJcCJtyt5z4/b6kQYCEOpi/Quuie3vJafuQrFmovvYdBhG+4ly9yxNdhrM9zL7OJcF7OAw=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(11,2,'01a2cc1e68b478858cfb0e39bfd1b903','amendment','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798720874,1.79872087478918242457e+09,'verified',NULL,'01a2cc1e65cf77658e6c7d85cb57f45c',0,0,NULL,0,NULL,NULL,'e927c21d55990e55479a7a6f9ce69f36',NULL,NULL,'👍
[react:fb879a525b51096e2691e8b112cdd7d6]',NULL,'{"contextId":"74e3d8993446a7f10b5b4278afa6ab85","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2cc1e68b478858cfb0e39bfd1b903","text":"👍\n[react:fb879a525b51096e2691e8b112cdd7d6]","timestamp":1798720874,"to":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB","sig":"bwuyvmAHw4S8igjLV3RoTNnDh8yT9t+juUpO6bLYjxhLWjyGqFKo3V3/r2IcwZbNtKoo6SvjeoFX0+qd+zshAw=="}','{"contextId":"780e557b788e653c166564a05831da4f","from":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB","messageId":"01a2cc1e68b478858cfb0e39bfd1b903","text":"👍\n[react:fb879a525b51096e2691e8b112cdd7d6]","timestamp":1798720874,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"QqMmST++1LKkfucjC1PW4BPEn4Vqd/B2WlrXY1EKox9bB4RH6mLv74sBzHrASTw9/7vMS0Gntrl86/M0ugqSBw=="}',NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(12,2,'01a2cc1e698c75c6b74ab623b2679d72','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798720874,1.79872087489262485505e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,'c462c2fa20d84d52a2c8cee97f244599',NULL,NULL,'Still in the outbox',NULL,'{"contextId":"780e557b788e653c166564a05831da4f","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2cc1e698c75c6b74ab623b2679d72","text":"Still in the outbox","timestamp":1798720874,"to":"did:key:z6MktPorabb7hbL2reXN7n91upkh4V73p3VEygwGv5HiWMmB","sig":"6Mp2b5tRfiurJ6tWGX2OE2v1sjMJoKmH7MVHZhC6tvG7LhRmdYhTgSuorzEx1Ql/Fc2ssl8oaolFBm0nE4uMDg=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
CREATE TABLE unfinished_edits (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, text TEXT NOT NULL
);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, share TEXT NOT NULL DEFAULT 'stranger', UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','b766dbb945fc7ec4520b7c1e916c6b619de118f5d4d5dd6b9a1a339df5f23dcf',1.79872087452366089823e+09,'It is not JSON: line 1, column 1: Expecting value.','{"from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "fd7fcdd76f42f6e5762a18c3b03bbaff", "blob": "jAXLKK+Ls8sM7QUuC3Zzhtds6U+RMaXC8Xwn1vfaUdDSkDigQro=", "sig": "kT3P6bJxXFC0LXRZ6LYcMmuZozgKcCiMsNf1RaDGAT65QUtwxisSh+Hpv6YI3HP4rK0kutNq3aZajqdNF7giCw==", "seq": 30, "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}','stranger');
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
