PRAGMA application_id = 1836413556;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE asks (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
);
CREATE TABLE claims (me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce, did));
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','6988dc68a60d3b03a291f3aeefa7b421','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','f9c2b82825f89b2a71940ea9f5a497a0','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','5581e377e6d062df4b831ec0f800a7a1','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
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
INSERT INTO "conversations" VALUES(1,'did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','direct','relay','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','http://relay.test','bob','active','Robert','',NULL,NULL,NULL,0,0,NULL,0,10,1,0,NULL,0.0,0);
INSERT INTO "conversations" VALUES(2,'did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','room','host','did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,11,2,1,NULL,0.0,-3157866473829594518);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('93b8d1a71dfbb398658071420e7f8d1a8226bc6c15abedf3b227c736b739bde8',1,'"One hour, paid"','irSb5RNbcjt+MNfrgqWDwA==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"93b8d1a71dfbb398658071420e7f8d1a8226bc6c15abedf3b227c736b739bde8","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"13ee92bb458b8e1e12061ae2449436f9","ts":1798231056,"sigA":"gwXiNMdGZ8bdrYAHHTkEqhJha/8ItPOV93g3JzFkfKz4LvDtpDRpUC/OQshZp44FMlwHO0UAKofdrpYLni2fBg==","sigB":"REhcNc97EUM9Bh6KtYvbOVNjDVj/pMNHphBuU3DqfBPXUhtj1l68ivWaimMt3EAGv/FZKQ2sQoDiX32qsK+FAA=="}');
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
CREATE TABLE invites (
    me TEXT NOT NULL, nonce TEXT NOT NULL, serial INTEGER NOT NULL, relay TEXT NOT NULL,
    expires INTEGER NOT NULL, uses_left INTEGER,  -- null: no limit
    PRIMARY KEY (me, nonce)
);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','6988dc68a60d3b03a291f3aeefa7b421',1,'http://relay.test',1798835856,0);
INSERT INTO "invites" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','f9c2b82825f89b2a71940ea9f5a497a0',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','5581e377e6d062df4b831ec0f800a7a1',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','8575ffb54641969f3ef3ed0654e95730',2,'http://relay.test',1798835856,1);
CREATE TABLE join_requests (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    name TEXT NOT NULL, PRIMARY KEY (conversation, did)
);
INSERT INTO "join_requests" VALUES(2,'did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy');
CREATE TABLE keystates (me TEXT NOT NULL, did TEXT NOT NULL, record TEXT NOT NULL, PRIMARY KEY (me, did));
CREATE TABLE members (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    name TEXT NOT NULL, role TEXT NOT NULL, place INTEGER,  -- null: no longer a member
    PRIMARY KEY (conversation, did)
);
INSERT INTO "members" VALUES(2,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner',0);
INSERT INTO "members" VALUES(2,'did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member',1);
CREATE TABLE names_revision (revision INTEGER NOT NULL);
INSERT INTO "names_revision" VALUES(-6371898414300362964);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(19,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','sealed','e3b4aebc4fb3e8d568e0d0b94b0136e4','http://relay.test',NULL,11,1.79823105673254132275e+09,0,NULL,NULL,'{"id":"ce2fa0352678d79973e900beddd961e2","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"af76db16f7bc7f823a17afff54d4c0ab","kind":"message","messageId":"ce2fa0352678d79973e900beddd961e2","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"af76db16f7bc7f823a17afff54d4c0ab","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"ce2fa0352678d79973e900beddd961e2","sig":"PCbyz+pcWQkv1A9bEW3muXuzxXP6LDyMLr1xQCyTbro2HWD//izA8oiByy4y4Xqt8ytrKON1HZCWUoDBadxlBQ==","text":"Still in the outbox","timestamp":1798231056,"to":"did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL","v":1},"host":"did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL","mentions":[],"name":"launch","room_id":"did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL"},"sig":"PCbyz+pcWQkv1A9bEW3muXuzxXP6LDyMLr1xQCyTbro2HWD//izA8oiByy4y4Xqt8ytrKON1HZCWUoDBadxlBQ==","timestamp":1798231056,"to":"did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','0bcc48e745eb4f4819e84369d53899bdf9d70365d4078d7b274d307809868423','http://relay.test','af76db16f7bc7f823a17afff54d4c0ab',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','af76db16f7bc7f823a17afff54d4c0ab',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','0ecb8e7bf71ef67d75717fa9cf8f1037',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','3a0c8b54823f98a86250fda1ae024b90',NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','http://relay.test',1,NULL);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0);
INSERT INTO "room_people" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0);
INSERT INTO "room_people" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["e535eb2026b08f13ef9bf12c6f4098d4",{"accepted":true}]',0);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','13ee92bb458b8e1e12061ae2449436f9');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','59e74204db77844f509deb2c7a5b8ec8');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','a878ae596668ee78d47ea0a971e3585a');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','b5ab2c62bbbada341ff2f980f0e734b493d14799b7f3f5eea8f7af7f476f8f81','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79823105642654275894e+09,1798231057,0);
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
INSERT INTO "search" VALUES(8,'deal offered: deal:93b8d1a71dfbb398658071420e7f8d1a8226bc6c15abedf3b227c736b739bde8');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:93b8d1a71dfbb398658071420e7f8d1a8226bc6c15abedf3b227c736b739bde8');
INSERT INTO "search" VALUES(11,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','59e74204db77844f509deb2c7a5b8ec8');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','6f2a97e747a91b244b8385f27ad04edf');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','a878ae596668ee78d47ea0a971e3585a');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','b19b85ea44ad8ee326fd1438723dee71');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','fa63eb200905886cc5ed65b57047f479');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','45ea34b52e2c40385c12b2092b487175');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','ace3f8e653d07bfa4475a46020d3c382');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','1b60012e1c792d8903b685470f74449d');
INSERT INTO "seen" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','066b5e9d09ff86900e946743a9e0aa8d');
INSERT INTO "seen" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','13ee92bb458b8e1e12061ae2449436f9');
INSERT INTO "seen" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','e535eb2026b08f13ef9bf12c6f4098d4');
INSERT INTO "seen" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','59e74204db77844f509deb2c7a5b8ec8');
INSERT INTO "seen" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','a878ae596668ee78d47ea0a971e3585a');
INSERT INTO "seen" VALUES('did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','aaab9b2db0825b4a27e853f97788cb84');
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
INSERT INTO "turns" VALUES(1,1,'4d95d3f1c38cc7dbc2682d6ee5f71cc2','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798231056,1.79823105607310128207e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL);
INSERT INTO "turns" VALUES(2,2,'32d23375f01d9b0c8beae367cd6efa25','notice','did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL',1798231056,1.79823105615766406064e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL);
INSERT INTO "turns" VALUES(3,2,'13ee92bb458b8e1e12061ae2449436f9','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798231056,1.79823105619964933397e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','b7eb120d0c559591021515ef6851285d',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}','{"contextId":"af76db16f7bc7f823a17afff54d4c0ab","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"13ee92bb458b8e1e12061ae2449436f9","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798231056,"to":"did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL","sig":"U5IKz620b8fLc2MO3F8zACXrGKrgkB50aJG3IYKASBD/37RcKwROg4fEoJGFJsiToN8VUujGjor/LbE6QX6VAg=="}',NULL);
INSERT INTO "turns" VALUES(4,2,'5899da673e1277f912449aa843140d90','notice','did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL',1798231056,1.79823105624312567715e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL);
INSERT INTO "turns" VALUES(5,2,'d04363467ea32d8fa9a11fd9672fc0ce','notice','did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL',1798231056,1.79823105631625366216e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL);
INSERT INTO "turns" VALUES(6,2,'59e74204db77844f509deb2c7a5b8ec8','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798231056,1.79823105644486045838e+09,'verified',NULL,'13ee92bb458b8e1e12061ae2449436f9',1,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"3a0c8b54823f98a86250fda1ae024b90","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"59e74204db77844f509deb2c7a5b8ec8","text":"@ann 明日の会議","timestamp":1798231056,"to":"did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL","sig":"yctWWkcY4Psr8SaBEdZ4vzJvDwnBXdZhpnn8o8H/3mQtwQRWzatSwhSX//eeeXDuYhqkMNMky8e5Bo3cQkloAw=="}','{"contextId":"af76db16f7bc7f823a17afff54d4c0ab","from":"did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL","messageId":"59e74204db77844f509deb2c7a5b8ec8","text":"@ann 明日の会議","timestamp":1798231056,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"WxVKZZEySDyaHNvJae1Rl1O+7vkoPW3iBuCIitpIXvcNkFcSX1jCX1cCEgefRMMrRkCIPk+v8nRPzDpOGsEYDw=="}');
INSERT INTO "turns" VALUES(7,2,'a878ae596668ee78d47ea0a971e3585a','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798231056,1.79823105644556975363e+09,'verified',NULL,'13ee92bb458b8e1e12061ae2449436f9',0,0,NULL,0,NULL,'signed','947a0a3804c10b1bd48999bbfc9565d3','b7eb120d0c559591021515ef6851285d',NULL,'Approved: Slot
Choice: 15:00
[coord:bb92850709efe2da61d0d53d46bbb1ad]','{"choice":"15:00","parent":"b7eb120d0c559591021515ef6851285d","type":"accept"}','{"contextId":"3a0c8b54823f98a86250fda1ae024b90","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"a878ae596668ee78d47ea0a971e3585a","text":"Approved: Slot\nChoice: 15:00\n[coord:bb92850709efe2da61d0d53d46bbb1ad]","timestamp":1798231056,"to":"did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL","sig":"+3/sSxK0iz9Felrsc7PTi0Lk6U7AkaokSYZhLZbjjC06fIwk7JwmyjaHuWa+LIpI2aB4q+3jF20wZd4WJOt1CA=="}','{"contextId":"af76db16f7bc7f823a17afff54d4c0ab","from":"did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL","messageId":"a878ae596668ee78d47ea0a971e3585a","text":"Approved: Slot\nChoice: 15:00\n[coord:bb92850709efe2da61d0d53d46bbb1ad]","timestamp":1798231056,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"Nl+HgOyVVvNm34YdEkepL467jL52uV3QzftXc9hggHqF5sTHsR3pmwg/ytgSRGrOMti2kUPZL1T6txS+GgGNAA=="}');
INSERT INTO "turns" VALUES(8,1,'39fdf2c14f296908b8a405a21b308b35','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798231056,1.798231056514219284e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,NULL,NULL,'93b8d1a71dfbb398658071420e7f8d1a8226bc6c15abedf3b227c736b739bde8','Deal offered: deal:93b8d1a71dfbb398658071420e7f8d1a8226bc6c15abedf3b227c736b739bde8',NULL,'{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"39fdf2c14f296908b8a405a21b308b35","text":"Deal offered: deal:93b8d1a71dfbb398658071420e7f8d1a8226bc6c15abedf3b227c736b739bde8","timestamp":1798231056,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"ZZtZJa/GJvjRt3Eg1I3ksGLz41eiRDuc3G3FkOyCUF7skSlTxR/qijD/c7vRUAs4H/fA/d5BNCDrOv+2smMRDQ=="}',NULL);
INSERT INTO "turns" VALUES(9,3,'1b60012e1c792d8903b685470f74449d','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798231056,1.79823105653245449066e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"1b60012e1c792d8903b685470f74449d","text":"A stranger writes","timestamp":1798231056,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"ipMXOE12XJrg60SiwK0z6HNtF0ssSlWu93Ua7sA9jFQ30eKJZPjxvlwngQSLw8FxxIxCBJSvERl+OhM0C/HWBA=="}',NULL);
INSERT INTO "turns" VALUES(10,1,'45ea34b52e2c40385c12b2092b487175','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798231056,1.79823105665786647797e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,'93b8d1a71dfbb398658071420e7f8d1a8226bc6c15abedf3b227c736b739bde8','Deal signed: deal:93b8d1a71dfbb398658071420e7f8d1a8226bc6c15abedf3b227c736b739bde8',NULL,'{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"45ea34b52e2c40385c12b2092b487175","text":"Deal signed: deal:93b8d1a71dfbb398658071420e7f8d1a8226bc6c15abedf3b227c736b739bde8","timestamp":1798231056,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"6LGJMBWxqFBcFCAGw8wPAxV6Irrr54MHxxRzDAe8fHe1Xi1v+Ehm7QgxRbFMXJyuOQl9ZtgKyfnSEtBbtUTSDQ=="}',NULL);
INSERT INTO "turns" VALUES(11,2,'ce2fa0352678d79973e900beddd961e2','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798231056,1.79823105673239588735e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,NULL,NULL,NULL,'Still in the outbox',NULL,'{"contextId":"af76db16f7bc7f823a17afff54d4c0ab","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"ce2fa0352678d79973e900beddd961e2","text":"Still in the outbox","timestamp":1798231056,"to":"did:key:z6Mko42wo1sxcvfRrrFpufQtdqkQNeuefmPJ22rbSk2JqfDL","sig":"PCbyz+pcWQkv1A9bEW3muXuzxXP6LDyMLr1xQCyTbro2HWD//izA8oiByy4y4Xqt8ytrKON1HZCWUoDBadxlBQ=="}',NULL);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','a09a0beff8ecfc2382ec500a074bad9eb4423ff0e1c9316f4cd3e70a2b92e5fc',1.79823105653285789488e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 22, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "971cc6d47a3ab8f9f7bdbdebff5d77fd", "blob": "15V3cV2gxedjKNVbLLmeAowl6/fygxHe1hZvvEQh9+bnBIxBXkE=", "sig": "HH9SrgCrJxsxEtpAcVYFWD1npIojO27kumsvzys6AlKTq7UuE3Spw/136XglRVrBSi/fTpCSnwhO1tVPlpgWBw==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}');
CREATE INDEX outbox_lanes ON outbox (me, peer, seq);
CREATE INDEX outbox_turns ON outbox (turn) WHERE turn IS NOT NULL;
CREATE INDEX conversations_by_peer ON conversations (peer);
CREATE INDEX turns_in_order ON turns (conversation, seq);
CREATE INDEX turns_by_envelope ON turns (conversation, envelope_id) WHERE envelope_id IS NOT NULL;
CREATE INDEX turns_by_parent ON turns (conversation, reply_to) WHERE reply_to IS NOT NULL;
CREATE INDEX turns_with_blocks ON turns (conversation, seq) WHERE binding IS NOT NULL;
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('conversations',3);
INSERT INTO "sqlite_sequence" VALUES('turns',11);
INSERT INTO "sqlite_sequence" VALUES('outbox',19);
INSERT INTO "sqlite_sequence" VALUES('unreadable',1);
COMMIT;
