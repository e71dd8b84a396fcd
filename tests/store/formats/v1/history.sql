PRAGMA application_id = 1836413556;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE asks (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
);
CREATE TABLE claims (me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce, did));
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','6f9f91c6752380b39715794b1bcc8fb1','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','29099c15f04fc6506eaa9128b2c59140','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','200583157f48239560868f25c2b3a188','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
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
INSERT INTO "conversations" VALUES(2,'did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','room','host','did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,11,2,1,NULL,0.0,998051298346524526);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('d8fca18f51f42b184b94e700efa388d794a352760bb8e4f2ff13f0c99748302f',1,'"One hour, paid"','98O25zEaUp12oNv5CSpYuQ==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"d8fca18f51f42b184b94e700efa388d794a352760bb8e4f2ff13f0c99748302f","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"c77a93025595bad5362b1a94af389bc3","ts":1798229431,"sigA":"ElJH8l9WWVYj/IfjlhbYdOZnG0kzgSnEMajIiYsZ0fV9I9bCHvjHy4bRwj5EcaqpYQH9rw2sqjrZRK6q4D6XBA==","sigB":"GBuEkN3QU1LzMkwpwue9sJZd26Ejr4jrQOcJTeNM9LM1CgRiDI6Qa5a3mKH/cCVVSNkSsR/YqlCO+VgaY1oWCw=="}');
CREATE TABLE drafts (
    conversation INTEGER PRIMARY KEY REFERENCES conversations ON DELETE CASCADE, text TEXT NOT NULL
);
INSERT INTO "drafts" VALUES(1,'A draft');
CREATE TABLE early_copies (
    seq INTEGER PRIMARY KEY, room_id TEXT NOT NULL, sender TEXT NOT NULL, arrived REAL NOT NULL,
    signed TEXT NOT NULL, message TEXT NOT NULL
);
CREATE TABLE invites (
    me TEXT NOT NULL, nonce TEXT NOT NULL, serial INTEGER NOT NULL, relay TEXT NOT NULL,
    expires INTEGER NOT NULL, uses_left INTEGER,  -- null: no limit
    PRIMARY KEY (me, nonce)
);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','6f9f91c6752380b39715794b1bcc8fb1',1,'http://relay.test',1798834229,0);
INSERT INTO "invites" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','29099c15f04fc6506eaa9128b2c59140',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','200583157f48239560868f25c2b3a188',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','b1ce15d58f8a8fe1b8147519936f2bae',2,'http://relay.test',1798834231,1);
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
INSERT INTO "names_revision" VALUES(-3509210270731471944);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(19,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','sealed','7a112b78c8dcfc48a2e2a85a4c330a5e','http://relay.test',NULL,11,1.79822943132538914682e+09,0,NULL,NULL,'{"id":"fd8683c68f6339885a667f373b0ac99c","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"1f36fdfbdfcecf3395bbbe10b0747404","kind":"message","messageId":"fd8683c68f6339885a667f373b0ac99c","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"1f36fdfbdfcecf3395bbbe10b0747404","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"fd8683c68f6339885a667f373b0ac99c","sig":"US5R0xBrTAQKaB9FInmJuhf4JIrq5OR2G9AoeAnaLNEkiMg2hk8S9CZUkjr6DdPYh1iXPQCuSQILPN789K5PBg==","text":"Still in the outbox","timestamp":1798229431,"to":"did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe","v":1},"host":"did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe","mentions":[],"name":"launch","room_id":"did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe"},"sig":"US5R0xBrTAQKaB9FInmJuhf4JIrq5OR2G9AoeAnaLNEkiMg2hk8S9CZUkjr6DdPYh1iXPQCuSQILPN789K5PBg==","timestamp":1798229431,"to":"did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','1f36fdfbdfcecf3395bbbe10b0747404',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','42ab0d63cbd753b7d651512d68b84994',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','2ee63c4b8d54dcb1b0f97c76bdd6dafd',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','0707a463d0dbab386653f4d4a7639e18422da5da2c291075d1e50d1d4642091d','http://relay.test','1f36fdfbdfcecf3395bbbe10b0747404',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','http://relay.test',1,NULL);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0);
INSERT INTO "room_people" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0);
INSERT INTO "room_people" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["7c37a6f5b332ff21291fbbd074203ea4",{"accepted":true}]',0);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','698d15092cad8a91438ac75b41b44ccb');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','85dfc3742ae5ac542ffbb3028e495699');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','c77a93025595bad5362b1a94af389bc3');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','ace12d8ec891e28292cf3b49069813c1c1129abe830350252c3b9954697f2f35','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79822943079987287518e+09,1798229431,0);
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
INSERT INTO "search" VALUES(8,'deal offered: deal:d8fca18f51f42b184b94e700efa388d794a352760bb8e4f2ff13f0c99748302f');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:d8fca18f51f42b184b94e700efa388d794a352760bb8e4f2ff13f0c99748302f');
INSERT INTO "search" VALUES(11,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','c77a93025595bad5362b1a94af389bc3');
INSERT INTO "seen" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','cd4abeb54c5d8899d49a8ba252499520');
INSERT INTO "seen" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','7c37a6f5b332ff21291fbbd074203ea4');
INSERT INTO "seen" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','2a3bf5bae2a710ecf4d9b1004577b287');
INSERT INTO "seen" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','698d15092cad8a91438ac75b41b44ccb');
INSERT INTO "seen" VALUES('did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','85dfc3742ae5ac542ffbb3028e495699');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','17ad205ffe96191f11f1daefb38cf542');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','698d15092cad8a91438ac75b41b44ccb');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','7c52dabe735ee7c997e03e5927012664');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','85dfc3742ae5ac542ffbb3028e495699');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe','c398c5e060440ccb23dbca88d8ee8bba');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','5e3d43f54e45f87d75851036b6a96dd2');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','9167f079f9fa5c580d27c3add624dd30');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','bb94265674e8e4264c96da0f12183c95');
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
INSERT INTO "turns" VALUES(1,1,'22476577675e19d31f0ed99b77443203','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798229430,1.79822943007282352442e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL);
INSERT INTO "turns" VALUES(2,2,'dc35ca4dd8d9c2ab9f4d2c24b868af83','notice','did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe',1798229430,1.79822943025948643689e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL);
INSERT INTO "turns" VALUES(3,2,'c77a93025595bad5362b1a94af389bc3','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798229430,1.79822943037221884732e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','650f0be85ee2c22941ba787e972d7ebf',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}','{"contextId":"1f36fdfbdfcecf3395bbbe10b0747404","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"c77a93025595bad5362b1a94af389bc3","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798229430,"to":"did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe","sig":"O4/T+JOP3ll0KhjJxtcZrLdFJl7qtXBtfHDUiKT+4S7drmS7O3X5UYMe0ezdJ9+0Z7ctT/4sIg6AtEP3Sk1SAQ=="}',NULL);
INSERT INTO "turns" VALUES(4,2,'3d250a068c0ef8b9947c47dd9b9fc4e1','notice','did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe',1798229430,1.79822943042824959754e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL);
INSERT INTO "turns" VALUES(5,2,'8d5426aef94c2cc3a878ce8ce8eab88a','notice','did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe',1798229430,1.79822943057956480977e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL);
INSERT INTO "turns" VALUES(6,2,'698d15092cad8a91438ac75b41b44ccb','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798229430,1.79822943087501835824e+09,'verified',NULL,'c77a93025595bad5362b1a94af389bc3',1,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"2ee63c4b8d54dcb1b0f97c76bdd6dafd","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"698d15092cad8a91438ac75b41b44ccb","text":"@ann 明日の会議","timestamp":1798229430,"to":"did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe","sig":"cwkW00tUW0LqgwrFqsOjILr1BeGM8XJzy+rla0OuPKObecdk40cfECBoIjrwmh+UafIpiqg886EIVD+iFUQMBQ=="}','{"contextId":"1f36fdfbdfcecf3395bbbe10b0747404","from":"did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe","messageId":"698d15092cad8a91438ac75b41b44ccb","text":"@ann 明日の会議","timestamp":1798229430,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"u2ScfXn9atsGDfKuqq4Dk7gE1D0M6ATp9+VNp+chFoTajquz/JdUWAnxx+1OrzjiX3TYQ2Hwd7T0XmFqfupdAg=="}');
INSERT INTO "turns" VALUES(7,2,'85dfc3742ae5ac542ffbb3028e495699','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798229430,1.798229430875746727e+09,'verified',NULL,'c77a93025595bad5362b1a94af389bc3',0,0,NULL,0,NULL,'signed','197ba342733aa3a19329c0c3e4015d43','650f0be85ee2c22941ba787e972d7ebf',NULL,'Approved: Slot
Choice: 15:00
[coord:163c6a0ee0b23766b52d7545ca435a90]','{"choice":"15:00","parent":"650f0be85ee2c22941ba787e972d7ebf","type":"accept"}','{"contextId":"2ee63c4b8d54dcb1b0f97c76bdd6dafd","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"85dfc3742ae5ac542ffbb3028e495699","text":"Approved: Slot\nChoice: 15:00\n[coord:163c6a0ee0b23766b52d7545ca435a90]","timestamp":1798229430,"to":"did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe","sig":"GaxhpcK2MIBg/eBptKHzZVpLwdwDOPL9Nr4UcZTCw8bPfFMsznae+Z/XryvbYVVe/vWxwI25O1rxB0ud/fQSBw=="}','{"contextId":"1f36fdfbdfcecf3395bbbe10b0747404","from":"did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe","messageId":"85dfc3742ae5ac542ffbb3028e495699","text":"Approved: Slot\nChoice: 15:00\n[coord:163c6a0ee0b23766b52d7545ca435a90]","timestamp":1798229430,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"k/HPy76R4nawzG+Y1gmdkB1/JKcrO/1AYG9XhzFlLk6QxWgqeJKNiU+tEcqyOsQPaAfQNM5wZ/a5dSPSgX5eCQ=="}');
INSERT INTO "turns" VALUES(8,1,'3c3c505564b22726eea59719ccc11e0d','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798229431,1.79822943107149267193e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,NULL,NULL,'d8fca18f51f42b184b94e700efa388d794a352760bb8e4f2ff13f0c99748302f','Deal offered: deal:d8fca18f51f42b184b94e700efa388d794a352760bb8e4f2ff13f0c99748302f',NULL,'{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"3c3c505564b22726eea59719ccc11e0d","text":"Deal offered: deal:d8fca18f51f42b184b94e700efa388d794a352760bb8e4f2ff13f0c99748302f","timestamp":1798229431,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"4VN8l+Ka7caWOKlG2izAYDFQELU1xAszW7fAdWotmkvdKSxBOubvOnzCpqPrRe0km5WLMkpHLQbvwRSR58M/Dw=="}',NULL);
INSERT INTO "turns" VALUES(9,3,'bb94265674e8e4264c96da0f12183c95','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798229431,1.79822943110038352011e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"bb94265674e8e4264c96da0f12183c95","text":"A stranger writes","timestamp":1798229431,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"/2isBaaK+2428oGI3eUjJtgSJipJ5C/pR+Rb1IXFuPGP2JEl+8svsC2s5m14/XfwE3P17tbKVtM0Bt7lN4kzCg=="}',NULL);
INSERT INTO "turns" VALUES(10,1,'5e3d43f54e45f87d75851036b6a96dd2','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798229431,1.79822943125849962235e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,'d8fca18f51f42b184b94e700efa388d794a352760bb8e4f2ff13f0c99748302f','Deal signed: deal:d8fca18f51f42b184b94e700efa388d794a352760bb8e4f2ff13f0c99748302f',NULL,'{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"5e3d43f54e45f87d75851036b6a96dd2","text":"Deal signed: deal:d8fca18f51f42b184b94e700efa388d794a352760bb8e4f2ff13f0c99748302f","timestamp":1798229431,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"64yF/HHwj8j94sTphNxtOB6X7eOIiLFmLzyUdLG16qsTFOxWSBg33Os/3SZ0H10xguEBG/CuzGfgtzi36Mx7DQ=="}',NULL);
INSERT INTO "turns" VALUES(11,2,'fd8683c68f6339885a667f373b0ac99c','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798229431,1.79822943132525110243e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,NULL,NULL,NULL,'Still in the outbox',NULL,'{"contextId":"1f36fdfbdfcecf3395bbbe10b0747404","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"fd8683c68f6339885a667f373b0ac99c","text":"Still in the outbox","timestamp":1798229431,"to":"did:key:z6MkecwJ9EYVeGSYSFYFuLNmUeoqYCFViNpcqGhy6y2JgYwe","sig":"US5R0xBrTAQKaB9FInmJuhf4JIrq5OR2G9AoeAnaLNEkiMg2hk8S9CZUkjr6DdPYh1iXPQCuSQILPN789K5PBg=="}',NULL);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','66e6de488fa5a690e53369dcabb4c673a1b161eca616388099a0213c60799116',1.79822943110101246839e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 22, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "834f2a83ab30c4f4232a584b4ea6181f", "blob": "y3jAoAEBUHpOQOKN0NeWqce3kssVTU5UX+tteYJAS8gsjkInYfA=", "sig": "B41xl2A46HXMcWCg4bzaOzBKkkxiCezsB/RazYlwXXGwaSuFUC3JdaYyHvMnfzb1WfhHUaQS1w95HShU9ttgCg==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}');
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
