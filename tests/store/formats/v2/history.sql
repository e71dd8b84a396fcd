PRAGMA application_id = 1836413556;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE changes (
    serial INTEGER PRIMARY KEY, kind TEXT NOT NULL, conversation INTEGER NOT NULL, turn INTEGER
);
INSERT INTO "changes" VALUES(1,'conversation',1,NULL);
INSERT INTO "changes" VALUES(2,'conversation',1,NULL);
INSERT INTO "changes" VALUES(3,'conversation',1,NULL);
INSERT INTO "changes" VALUES(4,'added',1,1);
INSERT INTO "changes" VALUES(5,'conversation',1,NULL);
INSERT INTO "changes" VALUES(6,'conversation',2,NULL);
INSERT INTO "changes" VALUES(7,'conversation',2,NULL);
INSERT INTO "changes" VALUES(8,'conversation',2,NULL);
INSERT INTO "changes" VALUES(9,'conversation',2,NULL);
INSERT INTO "changes" VALUES(10,'added',2,2);
INSERT INTO "changes" VALUES(11,'conversation',2,NULL);
INSERT INTO "changes" VALUES(12,'added',2,3);
INSERT INTO "changes" VALUES(13,'conversation',2,NULL);
INSERT INTO "changes" VALUES(14,'delivery',2,3);
INSERT INTO "changes" VALUES(15,'conversation',2,NULL);
INSERT INTO "changes" VALUES(16,'conversation',2,NULL);
INSERT INTO "changes" VALUES(17,'conversation',2,NULL);
INSERT INTO "changes" VALUES(18,'added',2,4);
INSERT INTO "changes" VALUES(19,'delivery',2,3);
INSERT INTO "changes" VALUES(20,'conversation',2,NULL);
INSERT INTO "changes" VALUES(21,'conversation',2,NULL);
INSERT INTO "changes" VALUES(22,'added',2,5);
INSERT INTO "changes" VALUES(23,'added',2,6);
INSERT INTO "changes" VALUES(24,'added',2,7);
INSERT INTO "changes" VALUES(25,'conversation',2,NULL);
INSERT INTO "changes" VALUES(26,'conversation',1,NULL);
INSERT INTO "changes" VALUES(27,'added',1,8);
INSERT INTO "changes" VALUES(28,'delivery',1,8);
INSERT INTO "changes" VALUES(29,'conversation',3,NULL);
INSERT INTO "changes" VALUES(30,'added',3,9);
INSERT INTO "changes" VALUES(31,'delivery',1,8);
INSERT INTO "changes" VALUES(32,'conversation',1,NULL);
INSERT INTO "changes" VALUES(33,'added',1,10);
INSERT INTO "changes" VALUES(34,'added',2,11);
CREATE TABLE claims (me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce, did));
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','c873e50f4a145182b44106f0f680ce5c','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','8be596b3d777bf680f537a0c394b7734','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','eb220c41ec993f93592c0dd328702e1d','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT);
INSERT INTO "commands" VALUES('01a2b1a1ba447037a1969278364baf4d',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79827649601189351082e+09,NULL);
CREATE TABLE conversations (
    key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, kind TEXT NOT NULL, route TEXT NOT NULL,
    peer TEXT, relay TEXT, name TEXT NOT NULL, status TEXT NOT NULL, alias TEXT,
    topic TEXT NOT NULL DEFAULT '', room_type TEXT, ending TEXT, note TEXT,
    invited INTEGER NOT NULL DEFAULT 0, hidden INTEGER NOT NULL DEFAULT 0, notify TEXT,
    read_place INTEGER NOT NULL DEFAULT 0, last_place INTEGER NOT NULL DEFAULT 0,
    unread INTEGER NOT NULL DEFAULT 0, mentions INTEGER NOT NULL DEFAULT 0,
    opened REAL, kept_alive REAL NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0  -- changes with its proposals
);
INSERT INTO "conversations" VALUES(1,'did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','direct','relay','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','http://relay.test','bob','active','Robert','',NULL,NULL,NULL,0,0,NULL,0,10,1,0,NULL,0.0,0);
INSERT INTO "conversations" VALUES(2,'did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','room','host','did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,11,2,1,NULL,0.0,-4712324000986927351);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('77f003f29ff9bf339ae481136c6ebc611b1b52c38286a2e10b3e96f5fa1cab95',1,'"One hour, paid"','R0li85QPCyioSSopTTsYQQ==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"77f003f29ff9bf339ae481136c6ebc611b1b52c38286a2e10b3e96f5fa1cab95","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b1a1ba4c78a89e112bd5d19bde24","ts":1798276496,"sigA":"PI0mvztnLG3J0k45Nx3tLDyL7pZSTgox+jMlHi8IEQMttNOervSn3ZJUoe8F4SVyPkadCFz3JhmVmiM70SkADw==","sigB":"x0sIRVrXGfzfna0IzW+ZPmRvCg/dnL7hEVLsa1pjf4OD/osup96UvPe6IidsJi7Ul58xmXkV/5pycJWOlTzhAQ=="}');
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
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','c873e50f4a145182b44106f0f680ce5c',1,'http://relay.test',1798881295,0);
INSERT INTO "invites" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','8be596b3d777bf680f537a0c394b7734',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','eb220c41ec993f93592c0dd328702e1d',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ebe4e8048ecfeee40d29fa4ae863c776',2,'http://relay.test',1798881296,1);
CREATE TABLE jobs (
    kind TEXT NOT NULL, name TEXT NOT NULL, worker INTEGER NOT NULL, PRIMARY KEY (kind, name)
) WITHOUT ROWID;
INSERT INTO "jobs" VALUES('listen','all',0);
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
INSERT INTO "names_revision" VALUES(-407503638767008592);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(19,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','sealed','01a2b1a1bd4c711cbc1f3eb46ba26a89','http://relay.test',NULL,11,1.79827649671600198742e+09,0,NULL,NULL,'{"id":"01a2b1a1bd4b7d618bd8a82727aefd05","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"5bb7ba84cd678f0826d68c4ab2e34f37","kind":"message","messageId":"01a2b1a1bd4b7d618bd8a82727aefd05","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"5bb7ba84cd678f0826d68c4ab2e34f37","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b1a1bd4b7d618bd8a82727aefd05","sig":"V2uDMztI+LCZBbYnVEL8oQeGHKaIqVTp7W1sPpLTW/Zxt7hHGs1/gpq7YAFl7/N09OwOSu2F/Nr8SQtJCO/bAQ==","text":"Still in the outbox","timestamp":1798276496,"to":"did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ","v":1},"host":"did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ","mentions":[],"name":"launch","room_id":"did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ"},"sig":"V2uDMztI+LCZBbYnVEL8oQeGHKaIqVTp7W1sPpLTW/Zxt7hHGs1/gpq7YAFl7/N09OwOSu2F/Nr8SQtJCO/bAQ==","timestamp":1798276496,"to":"did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','f285bee43d9b05767ad934e526c6a234580269a5ad357c61b806d083e07dcf52','http://relay.test','5bb7ba84cd678f0826d68c4ab2e34f37',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','5bb7ba84cd678f0826d68c4ab2e34f37',NULL);
INSERT INTO "peers" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','a1c88a05625f85b796765b5a30bf9535',NULL);
INSERT INTO "peers" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','7314bacc9f6c7628fd8d2d0d4469e72c',NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','http://relay.test',1,NULL);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0);
INSERT INTO "room_people" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0);
INSERT INTO "room_people" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2b1a1ba48733d9796bc8cbc58159b",{"accepted":true}]',0);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','01a2b1a1ba4c78a89e112bd5d19bde24');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','01a2b1a1bb4970a7b90bca0719e24461');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','01a2b1a1bb4c787cb86687de12ede803');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','ae77f054d5ca7a85f2c0f861f7a2b75228a3bd66a41b905d1823ff1b8e057d34','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79827649627196526531e+09,1798276496,0);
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
INSERT INTO "search" VALUES(8,'deal offered: deal:77f003f29ff9bf339ae481136c6ebc611b1b52c38286a2e10b3e96f5fa1cab95');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:77f003f29ff9bf339ae481136c6ebc611b1b52c38286a2e10b3e96f5fa1cab95');
INSERT INTO "search" VALUES(11,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','01a2b1a1ba007b66bab46355b9c75bb9');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','01a2b1a1ba6578ebbf4e819cacdf8fdf');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','01a2b1a1bade776bab95a0ee4ad24bfc');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','01a2b1a1bb4970a7b90bca0719e24461');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','01a2b1a1bb4c787cb86687de12ede803');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1a1b91476e38a71eaa9907cc898');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1a1bc9b7092b6026d0e3006b5b0');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2b1a1bc1174d6add10d5e0c58cf32');
INSERT INTO "seen" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b1a1ba447037a1969278364baf4d');
INSERT INTO "seen" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b1a1ba4c78a89e112bd5d19bde24');
INSERT INTO "seen" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2b1a1ba48733d9796bc8cbc58159b');
INSERT INTO "seen" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1a1b9d77e419815a19130eb43fb');
INSERT INTO "seen" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1a1bb4970a7b90bca0719e24461');
INSERT INTO "seen" VALUES('did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1a1bb4c787cb86687de12ede803');
CREATE TABLE turns (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    id TEXT NOT NULL, kind TEXT NOT NULL, author TEXT NOT NULL, timestamp NOT NULL, arrived REAL NOT NULL,
    trust TEXT NOT NULL, envelope_id TEXT, reply_to TEXT, mentioned INTEGER NOT NULL, auto INTEGER NOT NULL,
    delivery TEXT, copies INTEGER NOT NULL, note TEXT, binding TEXT, digest TEXT, answers TEXT, deal TEXT,
    text TEXT NOT NULL, attached TEXT,
    signed TEXT,  -- the author's six fields and signature
    envelope TEXT, place REAL, news INTEGER NOT NULL DEFAULT 1, missed TEXT,  -- the host's, for a turn that came through one
    UNIQUE (conversation, id, author)
);
INSERT INTO "turns" VALUES(1,1,'de4606d0c742bfbc33d68f41deeae0a6','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798276495,1.79827649576094150546e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(2,2,'473db2d9495b6158948e1a3687fa366d','notice','did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ',1798276495,1.79827649588978147505e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(3,2,'01a2b1a1ba4c78a89e112bd5d19bde24','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798276495,1.79827649594841504094e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','9880d1cf33813d8cb2aa74d6363cdba4',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"5bb7ba84cd678f0826d68c4ab2e34f37","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b1a1ba4c78a89e112bd5d19bde24","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798276495,"to":"did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ","sig":"Xi6nS7FlkkK3oAJZGfan5WaqZWgkftUw2FDcqIJGxIgXSKghkupiDNPW/ywy8qMcj12cjDF7FUhkYTMcPNTUAw=="}',NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(4,2,'ee29cccccb17b62cbc7a879a22884d1a','notice','did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ',1798276496,1.79827649601119136804e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(5,2,'d1bf64beb9dd41fbf61465c2ae56821e','notice','did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ',1798276496,1.79827649611199712753e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(6,2,'01a2b1a1bb4970a7b90bca0719e24461','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798276496,1.79827649629992389682e+09,'verified',NULL,'01a2b1a1ba4c78a89e112bd5d19bde24',1,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"7314bacc9f6c7628fd8d2d0d4469e72c","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b1a1bb4970a7b90bca0719e24461","text":"@ann 明日の会議","timestamp":1798276496,"to":"did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ","sig":"WgDHm7WmkAg7oHTF3pn4lnOxt+yoB82kbK85BTIqDqsVwPJ45Um5HBMJeDku7cxe/M5dLZOH/gFCa6WQpLb+Bg=="}','{"contextId":"5bb7ba84cd678f0826d68c4ab2e34f37","from":"did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ","messageId":"01a2b1a1bb4970a7b90bca0719e24461","text":"@ann 明日の会議","timestamp":1798276496,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"YFgec9h4Lu00P+9nX7njZT5il9qaZHhQj12q0InXcA3JwqKrYjU7Aq1pREe3V74uQa4U6oLeCTYvv9s3JlQlDw=="}',NULL,1,NULL);
INSERT INTO "turns" VALUES(7,2,'01a2b1a1bb4c787cb86687de12ede803','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798276496,1.79827649630065202713e+09,'verified',NULL,'01a2b1a1ba4c78a89e112bd5d19bde24',0,0,NULL,0,NULL,'signed','3a23419ff43e647e3d65711be6863f76','9880d1cf33813d8cb2aa74d6363cdba4',NULL,'Approved: Slot
Choice: 15:00
[coord:e3f030287e499d9fe1c2a9354edbfc2c]','{"coordination":{"choice":"15:00","parent":"9880d1cf33813d8cb2aa74d6363cdba4","type":"accept"}}','{"contextId":"7314bacc9f6c7628fd8d2d0d4469e72c","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b1a1bb4c787cb86687de12ede803","text":"Approved: Slot\nChoice: 15:00\n[coord:e3f030287e499d9fe1c2a9354edbfc2c]","timestamp":1798276496,"to":"did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ","sig":"8d2or8D34HibDQKcziumFQFbliMumE4X+9gTzyWQ4AVXObc+c9vBBUa2VQQfqTKe7X0QLvgMBqq/jpXx7zptCg=="}','{"contextId":"5bb7ba84cd678f0826d68c4ab2e34f37","from":"did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ","messageId":"01a2b1a1bb4c787cb86687de12ede803","text":"Approved: Slot\nChoice: 15:00\n[coord:e3f030287e499d9fe1c2a9354edbfc2c]","timestamp":1798276496,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"T+5CMa18WNe4njjScfRMlQraWBNGpaL7LBKhjkQWVdhoVJfEKIDQckDQ7E6ce+9QwjjAv2AvRSGjp7Rqdv2gCw=="}',NULL,1,NULL);
INSERT INTO "turns" VALUES(8,1,'01a2b1a1bc0f7d5c9dd6cd0ac5a5697f','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798276496,1.79827649639973616594e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,NULL,NULL,'77f003f29ff9bf339ae481136c6ebc611b1b52c38286a2e10b3e96f5fa1cab95','Deal offered: deal:77f003f29ff9bf339ae481136c6ebc611b1b52c38286a2e10b3e96f5fa1cab95','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"77f003f29ff9bf339ae481136c6ebc611b1b52c38286a2e10b3e96f5fa1cab95","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b1a1ba4c78a89e112bd5d19bde24","ts":1798276496,"sigB":null,"sigA":"PI0mvztnLG3J0k45Nx3tLDyL7pZSTgox+jMlHi8IEQMttNOervSn3ZJUoe8F4SVyPkadCFz3JhmVmiM70SkADw=="},"terms":"One hour, paid","salt":"R0li85QPCyioSSopTTsYQQ=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b1a1bc0f7d5c9dd6cd0ac5a5697f","text":"Deal offered: deal:77f003f29ff9bf339ae481136c6ebc611b1b52c38286a2e10b3e96f5fa1cab95","timestamp":1798276496,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"5QlqStTVQsI5YUG4ikcniyavP3VNnsukl5uaaOPTMkp8aRHhtLrKeZbLfQ+kZWCj2Mv30IR0CEp9bJWH74j/Cg=="}',NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(9,3,'01a2b1a1bc1174d6add10d5e0c58cf32','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798276496,1.79827649642616176602e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2b1a1bc1174d6add10d5e0c58cf32","text":"A stranger writes","timestamp":1798276496,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"mDWVJqKr4T5UR3+A41GGXUqBzknW7UCYWdDMJt+IjQ49kr5K19zZ8TUx8Hwko0GnA+YzPkWk96h0JbrAuikSDw=="}',NULL,NULL,1,NULL);
INSERT INTO "turns" VALUES(10,1,'01a2b1a1bc9b7092b6026d0e3006b5b0','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798276496,1.7982764965951654911e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,'77f003f29ff9bf339ae481136c6ebc611b1b52c38286a2e10b3e96f5fa1cab95','Deal signed: deal:77f003f29ff9bf339ae481136c6ebc611b1b52c38286a2e10b3e96f5fa1cab95','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2b1a1ba4c78a89e112bd5d19bde24","sigA":"PI0mvztnLG3J0k45Nx3tLDyL7pZSTgox+jMlHi8IEQMttNOervSn3ZJUoe8F4SVyPkadCFz3JhmVmiM70SkADw==","sigB":"x0sIRVrXGfzfna0IzW+ZPmRvCg/dnL7hEVLsa1pjf4OD/osup96UvPe6IidsJi7Ul58xmXkV/5pycJWOlTzhAQ==","termsHash":"77f003f29ff9bf339ae481136c6ebc611b1b52c38286a2e10b3e96f5fa1cab95","ts":1798276496,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b1a1bc9b7092b6026d0e3006b5b0","text":"Deal signed: deal:77f003f29ff9bf339ae481136c6ebc611b1b52c38286a2e10b3e96f5fa1cab95","timestamp":1798276496,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"4i0LvLaAXElRM/EQILburakXwXo8A7BQIRCI2BUZceots8VP60NAlaMM7a7i5G/jXJ8Xrs/wMROks5a+TznDDA=="}',NULL,NULL,1,NULL);
INSERT INTO "turns" VALUES(11,2,'01a2b1a1bd4b7d618bd8a82727aefd05','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798276496,1.79827649671580362322e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,NULL,NULL,NULL,'Still in the outbox',NULL,'{"contextId":"5bb7ba84cd678f0826d68c4ab2e34f37","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b1a1bd4b7d618bd8a82727aefd05","text":"Still in the outbox","timestamp":1798276496,"to":"did:key:z6MktvZfQENCA2HEQCeZ4nQosxbwnQRoVRY2mxj39GYVsLZJ","sig":"V2uDMztI+LCZBbYnVEL8oQeGHKaIqVTp7W1sPpLTW/Zxt7hHGs1/gpq7YAFl7/N09OwOSu2F/Nr8SQtJCO/bAQ=="}',NULL,NULL,0,NULL);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','8bd42971fe752d93ac2298d23a1ef62b256b600843a0625b5b951d6d884d2ee9',1.79827649642664027214e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 22, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "787aab66abcac150346473023bf8703a", "blob": "SOaYLUureXcVOCqaFn18LkxCgWsP4SBcd1ks/cx9cbBREyhkCi8=", "sig": "Ga6buSiORhkJGsOUQ1WmAxzUia779eO1XWCgLppMdq4S2Ggo32H5iWI/yh+gfEWneHDjekykStkBjuwaN+l+Bw==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}');
CREATE INDEX outbox_lanes ON outbox (me, peer, seq);
CREATE INDEX outbox_turns ON outbox (turn) WHERE turn IS NOT NULL;
CREATE INDEX conversations_by_peer ON conversations (peer);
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
    id, kind, route, relay, name, status, alias, topic, room_type, ending, note, notify, revision
ON conversations
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.key, NULL); END;
CREATE TRIGGER log_hiding AFTER UPDATE OF hidden ON conversations WHEN old.hidden != new.hidden
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.key, NULL); END;
CREATE TRIGGER log_conversation_removed AFTER DELETE ON conversations
BEGIN
    INSERT INTO changes VALUES (NULL, 'conversation', old.key, NULL);
    DELETE FROM changes WHERE conversation = old.key AND serial < (SELECT max(serial) FROM changes);
END;
CREATE TRIGGER log_join_request_added AFTER INSERT ON join_requests
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.conversation, NULL); END;
CREATE TRIGGER log_join_request_removed AFTER DELETE ON join_requests
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', old.conversation, NULL); END;
CREATE TRIGGER log_deal_added AFTER INSERT ON deals
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.conversation, NULL); END;
CREATE TRIGGER log_deal_changed AFTER UPDATE ON deals
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', new.conversation, NULL); END;
CREATE TRIGGER log_deal_removed AFTER DELETE ON deals
BEGIN INSERT INTO changes VALUES (NULL, 'conversation', old.conversation, NULL); END;
CREATE TRIGGER log_hosting_began AFTER INSERT ON rooms
BEGIN INSERT INTO changes SELECT NULL, 'conversation', key, NULL FROM conversations WHERE peer = new.me; END;
CREATE TRIGGER log_hosted_room_changed AFTER UPDATE OF topic, closed, card_ts ON rooms
BEGIN INSERT INTO changes SELECT NULL, 'conversation', key, NULL FROM conversations WHERE peer = new.me; END;
CREATE TRIGGER log_hosting_ended AFTER DELETE ON rooms
BEGIN INSERT INTO changes SELECT NULL, 'conversation', key, NULL FROM conversations WHERE peer = old.me; END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('conversations',3);
INSERT INTO "sqlite_sequence" VALUES('turns',11);
INSERT INTO "sqlite_sequence" VALUES('outbox',19);
INSERT INTO "sqlite_sequence" VALUES('unreadable',1);
COMMIT;
