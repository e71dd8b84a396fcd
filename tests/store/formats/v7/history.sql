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
INSERT INTO "amendments" VALUES(12,2,'b9a11f50b16f434d48f7f56125105b26','react','👍',0);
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
INSERT INTO "changes" VALUES(24,'conversation',2,NULL);
INSERT INTO "changes" VALUES(25,'added',2,5);
INSERT INTO "changes" VALUES(26,'delivery',2,3);
INSERT INTO "changes" VALUES(27,'decision',2,NULL);
INSERT INTO "changes" VALUES(28,'conversation',2,NULL);
INSERT INTO "changes" VALUES(29,'decision',2,NULL);
INSERT INTO "changes" VALUES(30,'decision',2,NULL);
INSERT INTO "changes" VALUES(31,'added',2,6);
INSERT INTO "changes" VALUES(32,'added',2,7);
INSERT INTO "changes" VALUES(33,'added',2,8);
INSERT INTO "changes" VALUES(34,'decision',2,NULL);
INSERT INTO "changes" VALUES(35,'decision',1,NULL);
INSERT INTO "changes" VALUES(36,'added',1,9);
INSERT INTO "changes" VALUES(37,'delivery',1,9);
INSERT INTO "changes" VALUES(38,'conversation',3,NULL);
INSERT INTO "changes" VALUES(39,'added',3,10);
INSERT INTO "changes" VALUES(40,'delivery',1,9);
INSERT INTO "changes" VALUES(41,'decision',1,NULL);
INSERT INTO "changes" VALUES(42,'added',1,11);
INSERT INTO "changes" VALUES(43,'amended',2,3);
INSERT INTO "changes" VALUES(44,'added',2,13);
CREATE TABLE checked (did TEXT PRIMARY KEY, at REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE claims (me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce, did));
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','9f4b314c8e7ab991ac21fd5014a44011','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','351cac20c00623196f5237733a04c309','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','4df33972085d69c0492d051a12444a47','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT, answer TEXT NOT NULL DEFAULT '');
INSERT INTO "commands" VALUES('01a2c1f3189977bd92a46f50484f2dd4',2,'/share-history on',0,1.79855026402412295338e+09,NULL,'');
INSERT INTO "commands" VALUES('01a2c1f3189a776385dc1e29f48ac7a3',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1798550264.02579,NULL,'');
INSERT INTO "commands" VALUES('01a2c1f318d778698660afb5d01fd018',2,'/history',1,1.79855026404891777044e+09,NULL,'');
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
INSERT INTO "conversations" VALUES(1,'did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','direct','relay','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','http://relay.test','bob','active','Robert','',NULL,NULL,NULL,0,0,NULL,0,11,1,0,NULL,0.0,0,NULL,'',NULL,NULL,0,0,NULL,NULL);
INSERT INTO "conversations" VALUES(2,'did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','room','host','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,13,2,1,NULL,0.0,-6222054419646414390,1.79855026388279747961e+09,'/help /members /join /leave /history /invite /invites /revoke /kick /admit /refuse /topic /role /share-history /close',NULL,NULL,0,1,'b9a11f50b16f434d48f7f56125105b26',NULL);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,10,1,0,NULL,0.0,0,NULL,'',NULL,NULL,1,0,NULL,NULL);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('23c5dfeecc6a2e6abd0d4ddc0adfbca6bb56333371cc2f17623d9f66d8793392',1,'"One hour, paid"','g82ANMiw9vp07IqKyEJI5A==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"23c5dfeecc6a2e6abd0d4ddc0adfbca6bb56333371cc2f17623d9f66d8793392","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c1f3189f7b9ea322c02e7badd014","ts":1798550264,"sigA":"ZQuVtWtBFkrT6h5x3frXmInWAdr8kqzlShUu76c9FLOnXmRDyjoHC4ipt7bycjamPHKVvccOZZhxqRHqg1VYBw==","sigB":"R7TV/nz8ds4/IRqvJwgBbyxzFzc6i8y4yYS7B1d0xDcPX0NQvg6knsGoXr0vfPOufu6rfDPxDJq+GXL+bHSRAA=="}');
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
INSERT INTO "forgettable" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c1f31a1f7f6d88fc34bb9650f6ee',1798550264.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c1f3189d766db718388f21c38738',1798550263.0,NULL,NULL);
INSERT INTO "forgettable" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f3184d7a8ab6a7fadcfe8b018c',1798550263.0,NULL,NULL);
CREATE TABLE forgotten (
    me TEXT NOT NULL, sender TEXT NOT NULL, up_to REAL NOT NULL, PRIMARY KEY (me, sender)
) WITHOUT ROWID;
CREATE TABLE former_names (name TEXT NOT NULL, last_invite INTEGER NOT NULL);
CREATE TABLE invite_makers (
    me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce)
) WITHOUT ROWID;
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','9f4b314c8e7ab991ac21fd5014a44011','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','f7d6183a2ba7a13599519b200a1d3c50','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','351cac20c00623196f5237733a04c309','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
INSERT INTO "invite_makers" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','4df33972085d69c0492d051a12444a47','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX');
CREATE TABLE invites (
    me TEXT NOT NULL, nonce TEXT NOT NULL, serial INTEGER NOT NULL, relay TEXT NOT NULL,
    expires INTEGER NOT NULL, uses_left INTEGER,  -- null: no limit
    PRIMARY KEY (me, nonce)
);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','9f4b314c8e7ab991ac21fd5014a44011',1,'http://relay.test',1799155063,0);
INSERT INTO "invites" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','351cac20c00623196f5237733a04c309',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','4df33972085d69c0492d051a12444a47',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','f7d6183a2ba7a13599519b200a1d3c50',2,'http://relay.test',1799155064,1);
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
INSERT INTO "names_revision" VALUES(471177745896838399);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(29,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','sealed','01a2c1f31b237ecc9e0ab623b2e482a0','http://relay.test',NULL,13,1.79855026461166405673e+09,0,NULL,NULL,'{"id":"01a2c1f31b237f90a11724919b2b8188","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"023fea9bdca3f292e255218fd6974e88","kind":"message","messageId":"01a2c1f31b237f90a11724919b2b8188","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"023fea9bdca3f292e255218fd6974e88","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c1f31b237f90a11724919b2b8188","sig":"N8Ljv3dw4EgoE4GKrZEVd9vwBdZWalLTTZdwEUEfzeV44JyWVcaVfZ4uvaSHMq4ftIkRaeEUm7Y96FwvFPebDQ==","text":"Still in the outbox","timestamp":1798550264,"to":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1","v":1},"host":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1","mentions":[],"name":"launch","room_id":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1"},"sig":"N8Ljv3dw4EgoE4GKrZEVd9vwBdZWalLTTZdwEUEfzeV44JyWVcaVfZ4uvaSHMq4ftIkRaeEUm7Y96FwvFPebDQ==","timestamp":1798550264,"to":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','f7feac61142021d71bbd39b3045a539491e2263ae2daeb67ea3403b00174ad34','http://relay.test','023fea9bdca3f292e255218fd6974e88',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','023fea9bdca3f292e255218fd6974e88',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','90474156cfe77cc71af0651a323c6159',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','0652ce4c43ad119bc68aad5acc056a18',NULL);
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
INSERT INTO "proposals" VALUES(3,2,'01a2c1f3189f7b9ea322c02e7badd014','b9a11f50b16f434d48f7f56125105b26',1,-7524509284880496962,0,NULL,NULL,NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','http://relay.test',1,NULL);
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
INSERT INTO "room_history" VALUES(1,'did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f3189f7b9ea322c02e7badd014','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','b9a11f50b16f434d48f7f56125105b26',1798550263,NULL,NULL,'',0,'{"at":1798550263.9903257,"message":{"contextId":"023fea9bdca3f292e255218fd6974e88","kind":"message","messageId":"01a2c1f3189f7b9ea322c02e7badd014","metadata":{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"},"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1"},"sig":"xwEKcvu24F+1MYt6D/mXq50SqUjYXMufBMwoAxBeOMJwpxcvd9fwRqyO4gXJ1OchaEicCVVFqzWGIItUVlFPAA==","timestamp":1798550263,"to":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1"},"parts":[{"kind":"text","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]"}],"role":"user"},"name":"ann"}');
INSERT INTO "room_history" VALUES(2,'did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f3198d71c19d444643986cc7fd','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','ca5adf72e2dabbdcc8c5f618b4dcf36f',1798550264,NULL,NULL,'',0,'{"at":1798550264.2592487,"message":{"contextId":"0652ce4c43ad119bc68aad5acc056a18","kind":"message","messageId":"01a2c1f3198d71c19d444643986cc7fd","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":["did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"],"name":"","room_id":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1"},"replyTo":"01a2c1f3189f7b9ea322c02e7badd014","sig":"M4XhMx0AGZ5Ld0BXOY9VAKtCbwvtitDC6JA+uJSAGkjiFO55MJLDi7CxgXZwCM5apXjiKFqafxZauimoCjNsAA==","timestamp":1798550264,"to":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1"},"parts":[{"kind":"text","text":"@ann 明日の会議"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(3,'did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f319907eebba65675128f54b14','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01c8b77472f605813b6804b2ede6d146',1798550264,NULL,NULL,'',0,'{"at":1798550264.2598965,"message":{"contextId":"0652ce4c43ad119bc68aad5acc056a18","kind":"message","messageId":"01a2c1f319907eebba65675128f54b14","metadata":{"coordination":{"choice":"15:00","parent":"b9a11f50b16f434d48f7f56125105b26","type":"accept"},"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1"},"replyTo":"01a2c1f3189f7b9ea322c02e7badd014","sig":"5FKVLaaafr23/Kym1QgnZW3oWi/iRYsjYxq7usB0HTYwoScY6SW9kGnQADP679lh3EMm2n81me95ujhtClPjDA==","timestamp":1798550264,"to":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1"},"parts":[{"kind":"text","text":"Approved: Slot\nChoice: 15:00\n[coord:3a2513e8b24c3ee5ccb5eb823569fae9]"}],"role":"user"},"name":"bob"}');
INSERT INTO "room_history" VALUES(4,'did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f31a95793e8a69a3d923f126f6','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','043c632c772a52baa890dee1d65e053e',1798550264,'b9a11f50b16f434d48f7f56125105b26','react','👍',0,'{"at":1798550264.5231795,"message":{"contextId":"0652ce4c43ad119bc68aad5acc056a18","kind":"message","messageId":"01a2c1f31a95793e8a69a3d923f126f6","metadata":{"from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","group":{"host":null,"mentions":[],"name":"","room_id":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1"},"replyTo":"01a2c1f3189f7b9ea322c02e7badd014","sig":"rRXczle9ybulC7D+/BKPJ33jqDLiQ8MP7nGxlM1emHZnytc8ZrmLQ+fFIbzH9qvRbg3UJRFqt1v61hmGQkcjDg==","timestamp":1798550264,"to":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1"},"parts":[{"kind":"text","text":"👍\n[react:b9a11f50b16f434d48f7f56125105b26]"}],"role":"user"},"name":"bob"}');
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, until REAL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2c1f3189d766db718388f21c38738",{"accepted":true}]',0,NULL);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f3189f7b9ea322c02e7badd014');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f3198d71c19d444643986cc7fd');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f319907eebba65675128f54b14');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f31a95793e8a69a3d923f126f6');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','2f025a154e8e4bf1646ded8c739693e3e2a1de46ac1d56852f5c1f658e1cc012','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79855026452368664743e+09,1798550267,0);
CREATE TABLE rooms_sharing (me TEXT PRIMARY KEY, shares INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "rooms_sharing" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1',1);
CREATE TABLE search (seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE, folded TEXT NOT NULL);
INSERT INTO "search" VALUES(1,'bob accepted your invite.');
INSERT INTO "search" VALUES(2,'bob asks to join.');
INSERT INTO "search" VALUES(3,'proposal: slot
1. 10:00
2. 15:00');
INSERT INTO "search" VALUES(4,'ann turned the room''s history on: new members can read what is said from now on.');
INSERT INTO "search" VALUES(5,'robert joined.');
INSERT INTO "search" VALUES(6,'cy asks to join.');
INSERT INTO "search" VALUES(7,'@ann 明日の会議');
INSERT INTO "search" VALUES(8,'approved: slot
choice: 15:00');
INSERT INTO "search" VALUES(9,'deal offered: deal:23c5dfeecc6a2e6abd0d4ddc0adfbca6bb56333371cc2f17623d9f66d8793392');
INSERT INTO "search" VALUES(10,'a stranger writes');
INSERT INTO "search" VALUES(11,'deal signed: deal:23c5dfeecc6a2e6abd0d4ddc0adfbca6bb56333371cc2f17623d9f66d8793392');
INSERT INTO "search" VALUES(13,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f31869777eb166792066cb19d5');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f318b477cd9be93791dfd73c01');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f318b57228bf0dd21b306fa4f0');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f318e577168c3eff32ad2829a2');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f319387783b1b51b71a2830aed');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f3198d71c19d444643986cc7fd');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f319907eebba65675128f54b14');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','01a2c1f31a95793e8a69a3d923f126f6');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f317c4768daff30decdedb147a');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f31a8172cbbba920140d38f389');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2c1f31a1f7f6d88fc34bb9650f6ee');
INSERT INTO "seen" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c1f3189977bd92a46f50484f2dd4');
INSERT INTO "seen" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c1f3189a776385dc1e29f48ac7a3');
INSERT INTO "seen" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c1f3189f7b9ea322c02e7badd014');
INSERT INTO "seen" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2c1f318d778698660afb5d01fd018');
INSERT INTO "seen" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2c1f3189d766db718388f21c38738');
INSERT INTO "seen" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f3184d7a8ab6a7fadcfe8b018c');
INSERT INTO "seen" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f319057fde890d43360910db13');
INSERT INTO "seen" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f3198d71c19d444643986cc7fd');
INSERT INTO "seen" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f319907eebba65675128f54b14');
INSERT INTO "seen" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2c1f31a95793e8a69a3d923f126f6');
CREATE TABLE stamps (me TEXT PRIMARY KEY, changed INTEGER NOT NULL) WITHOUT ROWID;
INSERT INTO "stamps" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798550263839);
INSERT INTO "stamps" VALUES('did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1',1798550264119);
CREATE TABLE strangers (seq INTEGER PRIMARY KEY, me TEXT NOT NULL, did TEXT NOT NULL, UNIQUE (did, me));
INSERT INTO "strangers" VALUES(1,'did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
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
INSERT INTO "turns" VALUES(1,1,'a4f2387d8addda8aa2a83f2e4060ead1','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550263,1.7985502638412029743e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(2,2,'b4e1215c3080c4a06d07ecebd7934ca4','notice','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1',1798550263,1.79855026392671465875e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(3,2,'01a2c1f3189f7b9ea322c02e7badd014','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798550263,1.79855026396773099903e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','b9a11f50b16f434d48f7f56125105b26',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"023fea9bdca3f292e255218fd6974e88","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c1f3189f7b9ea322c02e7badd014","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798550263,"to":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1","sig":"xwEKcvu24F+1MYt6D/mXq50SqUjYXMufBMwoAxBeOMJwpxcvd9fwRqyO4gXJ1OchaEicCVVFqzWGIItUVlFPAA=="}',NULL,NULL,0,NULL,1,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(4,2,'01a2c1f318b477cd9be93791dfd73c01','notice','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1',1798550263,1.7985502640236928463e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'ann turned the room''s history on: new members can read what is said from now on.',NULL,'{"contextId":"023fea9bdca3f292e255218fd6974e88","from":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1","messageId":"01a2c1f318b477cd9be93791dfd73c01","text":"ann turned the room''s history on: new members can read what is said from now on.","timestamp":1798550263,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"CTVaPpYOAgM5qViHq90pn2DQeSJCkXoZeC8TZkwW1gNwmWwrsvmJARROurXRWB5ZIuCxenwlZf4NDiDLPw0yAw=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(5,2,'d9fbad6a736fe7b7af94be12120e83d1','notice','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1',1798550264,1.79855026402547812456e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL,0,'joined','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',NULL,0,0,0);
INSERT INTO "turns" VALUES(6,2,'41a3d8ace53326eeeed2db6afb6197a5','notice','did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1',1798550264,1.79855026413927745814e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(7,2,'01a2c1f3198d71c19d444643986cc7fd','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550264,1.79855026428122711178e+09,'verified',NULL,'01a2c1f3189f7b9ea322c02e7badd014',1,0,NULL,0,NULL,NULL,'ca5adf72e2dabbdcc8c5f618b4dcf36f',NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"0652ce4c43ad119bc68aad5acc056a18","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c1f3198d71c19d444643986cc7fd","text":"@ann 明日の会議","timestamp":1798550264,"to":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1","sig":"M4XhMx0AGZ5Ld0BXOY9VAKtCbwvtitDC6JA+uJSAGkjiFO55MJLDi7CxgXZwCM5apXjiKFqafxZauimoCjNsAA=="}','{"contextId":"023fea9bdca3f292e255218fd6974e88","from":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1","messageId":"01a2c1f3198d71c19d444643986cc7fd","text":"@ann 明日の会議","timestamp":1798550264,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"bK92NQmSJcyIjT+iNcRjJMWfXl3rz+WOqD04AZliw/kPn704l/wfQozBVpXCt+2U4kVdE9Y/uLRK+/ybsHXABA=="}',NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(8,2,'01a2c1f319907eebba65675128f54b14','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550264,1.79855026428183412548e+09,'verified',NULL,'01a2c1f3189f7b9ea322c02e7badd014',0,0,NULL,0,NULL,'signed','01c8b77472f605813b6804b2ede6d146','b9a11f50b16f434d48f7f56125105b26',NULL,'Approved: Slot
Choice: 15:00
[coord:3a2513e8b24c3ee5ccb5eb823569fae9]','{"coordination":{"choice":"15:00","parent":"b9a11f50b16f434d48f7f56125105b26","type":"accept"}}','{"contextId":"0652ce4c43ad119bc68aad5acc056a18","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c1f319907eebba65675128f54b14","text":"Approved: Slot\nChoice: 15:00\n[coord:3a2513e8b24c3ee5ccb5eb823569fae9]","timestamp":1798550264,"to":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1","sig":"5FKVLaaafr23/Kym1QgnZW3oWi/iRYsjYxq7usB0HTYwoScY6SW9kGnQADP679lh3EMm2n81me95ujhtClPjDA=="}','{"contextId":"023fea9bdca3f292e255218fd6974e88","from":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1","messageId":"01a2c1f319907eebba65675128f54b14","text":"Approved: Slot\nChoice: 15:00\n[coord:3a2513e8b24c3ee5ccb5eb823569fae9]","timestamp":1798550264,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"4eEN9J/GpQI/7V42Ne29XeKddw+jaQhesGmz0T+AcMyipIQs+Gd3sh21aR3zfRFmufAkd5QCuKq7m+jpln4+Bw=="}',NULL,1,NULL,0,NULL,NULL,3,0,0,0);
INSERT INTO "turns" VALUES(9,1,'01a2c1f31a1e70ecb528bdbf0588b57e','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798550264,1.7985502643502495289e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,'d2adba25777330850914e4f52fe73504',NULL,'23c5dfeecc6a2e6abd0d4ddc0adfbca6bb56333371cc2f17623d9f66d8793392','Deal offered: deal:23c5dfeecc6a2e6abd0d4ddc0adfbca6bb56333371cc2f17623d9f66d8793392','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"23c5dfeecc6a2e6abd0d4ddc0adfbca6bb56333371cc2f17623d9f66d8793392","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2c1f3189f7b9ea322c02e7badd014","ts":1798550264,"sigB":null,"sigA":"ZQuVtWtBFkrT6h5x3frXmInWAdr8kqzlShUu76c9FLOnXmRDyjoHC4ipt7bycjamPHKVvccOZZhxqRHqg1VYBw=="},"terms":"One hour, paid","salt":"g82ANMiw9vp07IqKyEJI5A=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c1f31a1e70ecb528bdbf0588b57e","text":"Deal offered: deal:23c5dfeecc6a2e6abd0d4ddc0adfbca6bb56333371cc2f17623d9f66d8793392","timestamp":1798550264,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"rSGNqhzPMaWhFmdIoHrlkAbBlXD/K05SEFcRAbhnfOwM6EfGZSEuGYXx06s1UOlbUVTtaRmIg3xPZDXdi19sAw=="}',NULL,NULL,0,NULL,1,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(10,3,'01a2c1f31a1f7f6d88fc34bb9650f6ee','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798550264,1.79855026436793661117e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'2b0a0cba6ae67b1fc8a9a5df4c3886ee',NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2c1f31a1f7f6d88fc34bb9650f6ee","text":"A stranger writes","timestamp":1798550264,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"vGbiifyD9mJZ2Mya0iCr3ZCFOglMJcvrNpZtV5U63A7JGm5oUG9GtYLMr4U2J7tRydQEdkCeZT7hCCyj0pF8AA=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(11,1,'01a2c1f31a8172cbbba920140d38f389','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550264,1.79855026451373648638e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,'f3084db1ae6430291fc772db560082c2',NULL,'23c5dfeecc6a2e6abd0d4ddc0adfbca6bb56333371cc2f17623d9f66d8793392','Deal signed: deal:23c5dfeecc6a2e6abd0d4ddc0adfbca6bb56333371cc2f17623d9f66d8793392','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2c1f3189f7b9ea322c02e7badd014","sigA":"ZQuVtWtBFkrT6h5x3frXmInWAdr8kqzlShUu76c9FLOnXmRDyjoHC4ipt7bycjamPHKVvccOZZhxqRHqg1VYBw==","sigB":"R7TV/nz8ds4/IRqvJwgBbyxzFzc6i8y4yYS7B1d0xDcPX0NQvg6knsGoXr0vfPOufu6rfDPxDJq+GXL+bHSRAA==","termsHash":"23c5dfeecc6a2e6abd0d4ddc0adfbca6bb56333371cc2f17623d9f66d8793392","ts":1798550264,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c1f31a8172cbbba920140d38f389","text":"Deal signed: deal:23c5dfeecc6a2e6abd0d4ddc0adfbca6bb56333371cc2f17623d9f66d8793392","timestamp":1798550264,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"8RH4RUlckSTGyXiGUq8FZiV4+H56BCLvJhAUXiad6MnMQDUC0+dcH28+ZN2RF7Bf073L4gMfs7QdYfykwl8HDQ=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(12,2,'01a2c1f31a95793e8a69a3d923f126f6','amendment','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798550264,1.79855026453859901435e+09,'verified',NULL,'01a2c1f3189f7b9ea322c02e7badd014',0,0,NULL,0,NULL,NULL,'043c632c772a52baa890dee1d65e053e',NULL,NULL,'👍
[react:b9a11f50b16f434d48f7f56125105b26]',NULL,'{"contextId":"0652ce4c43ad119bc68aad5acc056a18","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2c1f31a95793e8a69a3d923f126f6","text":"👍\n[react:b9a11f50b16f434d48f7f56125105b26]","timestamp":1798550264,"to":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1","sig":"rRXczle9ybulC7D+/BKPJ33jqDLiQ8MP7nGxlM1emHZnytc8ZrmLQ+fFIbzH9qvRbg3UJRFqt1v61hmGQkcjDg=="}','{"contextId":"023fea9bdca3f292e255218fd6974e88","from":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1","messageId":"01a2c1f31a95793e8a69a3d923f126f6","text":"👍\n[react:b9a11f50b16f434d48f7f56125105b26]","timestamp":1798550264,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"zf0+2RMWyn/UjsQ+GYWmjoO5UYm1ZTZek1OrAWOhWrES/o6p+PwzozR9UIz8R1H0NTU6/tyZiou8DVERYZQGBg=="}',NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "turns" VALUES(13,2,'01a2c1f31b237f90a11724919b2b8188','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798550264,1.79855026461143636699e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,'4b2207c02df14b2c500646983cf6ba89',NULL,NULL,'Still in the outbox',NULL,'{"contextId":"023fea9bdca3f292e255218fd6974e88","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2c1f31b237f90a11724919b2b8188","text":"Still in the outbox","timestamp":1798550264,"to":"did:key:z6Mkj2Kz25J9R7J85sZAYU2wa3gabGA5d2W8a6caLrfEs3x1","sig":"N8Ljv3dw4EgoE4GKrZEVd9vwBdZWalLTTZdwEUEfzeV44JyWVcaVfZ4uvaSHMq4ftIkRaeEUm7Y96FwvFPebDQ=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL,0,0,0);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, share TEXT NOT NULL DEFAULT 'stranger', UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','8e7ce15fd2648aaecff1a2554a4369d7a8f8c621971dcaf2d13fa50d54a212a4',1.79855026436876797675e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 31, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "e64889b4dd4d477aaba3ab5d901b5ac5", "blob": "XJ+Igji8cTWFD8zvO5nUQEOFI4mFBFYtXnosImAtE6ETItxhafU=", "sig": "KfzQihCDvZk97Vj6wwmf7uqEKh9mYWXQRWnqhg/E8GG3vsjeX7J1504zAKVUrg3Mju0UryOCadYSGC/nzWatBg==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}','stranger');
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
INSERT INTO "sqlite_sequence" VALUES('turns',13);
INSERT INTO "sqlite_sequence" VALUES('outbox',29);
INSERT INTO "sqlite_sequence" VALUES('unreadable',1);
COMMIT;
