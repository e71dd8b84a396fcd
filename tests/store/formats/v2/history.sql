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
INSERT INTO "changes" VALUES(9,'decision',2,NULL);
INSERT INTO "changes" VALUES(10,'added',2,2);
INSERT INTO "changes" VALUES(11,'decision',2,NULL);
INSERT INTO "changes" VALUES(12,'added',2,3);
INSERT INTO "changes" VALUES(13,'decision',2,NULL);
INSERT INTO "changes" VALUES(14,'delivery',2,3);
INSERT INTO "changes" VALUES(15,'decision',2,NULL);
INSERT INTO "changes" VALUES(16,'conversation',2,NULL);
INSERT INTO "changes" VALUES(17,'conversation',2,NULL);
INSERT INTO "changes" VALUES(18,'added',2,4);
INSERT INTO "changes" VALUES(19,'delivery',2,3);
INSERT INTO "changes" VALUES(20,'decision',2,NULL);
INSERT INTO "changes" VALUES(21,'decision',2,NULL);
INSERT INTO "changes" VALUES(22,'added',2,5);
INSERT INTO "changes" VALUES(23,'added',2,6);
INSERT INTO "changes" VALUES(24,'added',2,7);
INSERT INTO "changes" VALUES(25,'decision',2,NULL);
INSERT INTO "changes" VALUES(26,'decision',1,NULL);
INSERT INTO "changes" VALUES(27,'added',1,8);
INSERT INTO "changes" VALUES(28,'delivery',1,8);
INSERT INTO "changes" VALUES(29,'conversation',3,NULL);
INSERT INTO "changes" VALUES(30,'added',3,9);
INSERT INTO "changes" VALUES(31,'delivery',1,8);
INSERT INTO "changes" VALUES(32,'decision',1,NULL);
INSERT INTO "changes" VALUES(33,'added',1,10);
INSERT INTO "changes" VALUES(34,'added',2,11);
CREATE TABLE claims (me TEXT NOT NULL, nonce TEXT NOT NULL, did TEXT NOT NULL, PRIMARY KEY (me, nonce, did));
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','c5efb7a34209c93552cd3e2e20eedef3','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','b42bed38a209da2acca599f4d2f21ed0','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','af7f0359f062b7b13b4a464e83124d28','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT);
INSERT INTO "commands" VALUES('01a2b1be34f77b23a57f006ac4326ef2',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79827836241778182988e+09,NULL);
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
INSERT INTO "conversations" VALUES(2,'did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','room','host','did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,11,2,1,NULL,0.0,-4374511338502928080);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('657af29f6e0189e4085b841ae921492a4d808759d41686b206111b2f8a6a32a9',1,'"One hour, paid"','LKNCCjMy9U9MEY5Tc5hVSA==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"657af29f6e0189e4085b841ae921492a4d808759d41686b206111b2f8a6a32a9","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b1be34fe747e96c4a1d2341b7dc8","ts":1798278362,"sigA":"2uvv3Y0ENBkQDbjfjew73j/hSq5pay9dzPlJCVcUiTys5KRYuXcO83Ei22TgHonX/KsHyihdSIyJG+ijxvQbDA==","sigB":"os+3eeR9CxmYAAVxQQTPR17p0vxvd+Q0MC8RrA7GB137auHfdRSKY0gKg6MhAl9IqywPpMmjcwu4Vx/SeybRAw=="}');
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
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','c5efb7a34209c93552cd3e2e20eedef3',1,'http://relay.test',1798883162,0);
INSERT INTO "invites" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','b42bed38a209da2acca599f4d2f21ed0',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','af7f0359f062b7b13b4a464e83124d28',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','0ba51949ac108b039a4078dd59ae5ef5',2,'http://relay.test',1798883162,1);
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
CREATE TABLE members (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    name TEXT NOT NULL, role TEXT NOT NULL, place INTEGER,  -- null: no longer a member
    PRIMARY KEY (conversation, did)
);
INSERT INTO "members" VALUES(2,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner',0);
INSERT INTO "members" VALUES(2,'did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member',1);
CREATE TABLE names_revision (revision INTEGER NOT NULL);
INSERT INTO "names_revision" VALUES(9056632376572815869);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(19,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','sealed','01a2b1be375a71f4aa6228154f16e733','http://relay.test',NULL,11,1.79827836297015118596e+09,0,NULL,NULL,'{"id":"01a2b1be375973f89a2692d326b87395","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"5e427ce182385092246e54738c125167","kind":"message","messageId":"01a2b1be375973f89a2692d326b87395","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"5e427ce182385092246e54738c125167","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b1be375973f89a2692d326b87395","sig":"XSri+5I4pOVKi36v7kLCDBTYOzoAKEx5Lzb7d+9lt17UdvO/GxcsEmWY0uJ/+bhAbIqPKhhhOshQGeLaukTDDA==","text":"Still in the outbox","timestamp":1798278362,"to":"did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK","v":1},"host":"did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK","mentions":[],"name":"launch","room_id":"did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK"},"sig":"XSri+5I4pOVKi36v7kLCDBTYOzoAKEx5Lzb7d+9lt17UdvO/GxcsEmWY0uJ/+bhAbIqPKhhhOshQGeLaukTDDA==","timestamp":1798278362,"to":"did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','de29546a9c1125078c7ee0a3767faf3722659e5c03980e6791f2a30843fd6466','http://relay.test','5e427ce182385092246e54738c125167',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','5e427ce182385092246e54738c125167',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','7b6cf73523b4321e8bee807a3978e511',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','5ec0ebc26f7e77523a3daa9535fd5d54',NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','http://relay.test',1,NULL);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0);
INSERT INTO "room_people" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0);
INSERT INTO "room_people" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2b1be34fb78a9b406e26e2f7d8863",{"accepted":true}]',0);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','01a2b1be34fe747e96c4a1d2341b7dc8');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','01a2b1be35cb7e2ab8ee5d41548788af');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','01a2b1be35ce7405b7ca02c49ab01e14');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','3577ffdb5ecf669b063a7dbfe7f491cd19b0094031a1075ecc295553d2f0b8fe','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79827836262625551221e+09,1798278363,0);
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
INSERT INTO "search" VALUES(8,'deal offered: deal:657af29f6e0189e4085b841ae921492a4d808759d41686b206111b2f8a6a32a9');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:657af29f6e0189e4085b841ae921492a4d808759d41686b206111b2f8a6a32a9');
INSERT INTO "search" VALUES(11,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','01a2b1be34ba74a6a12277bfa04c57af');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','01a2b1be3512702d815af4a47d672fcd');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','01a2b1be3578738ebc167389a7578168');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','01a2b1be35cb7e2ab8ee5d41548788af');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','01a2b1be35ce7405b7ca02c49ab01e14');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1be3405770bb7e207fceee6db56');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1be36d3781880e9a1b6798265d6');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2b1be36677451aea83294d9d52631');
INSERT INTO "seen" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b1be34f77b23a57f006ac4326ef2');
INSERT INTO "seen" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b1be34fe747e96c4a1d2341b7dc8');
INSERT INTO "seen" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2b1be34fb78a9b406e26e2f7d8863');
INSERT INTO "seen" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1be349b7eb5b34249856d910f48');
INSERT INTO "seen" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1be35cb7e2ab8ee5d41548788af');
INSERT INTO "seen" VALUES('did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1be35ce7405b7ca02c49ab01e14');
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
INSERT INTO "turns" VALUES(1,1,'02d0b7794978653925f72d3f9860980c','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798278362,1.79827836221998548504e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(2,2,'3c427d844d2c0284ca02d8a03093ac2d','notice','did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK',1798278362,1.79827836231371235853e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(3,2,'01a2b1be34fe747e96c4a1d2341b7dc8','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798278362,1.79827836236639094355e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','2e1e39558def6c749c1ee26ef5c14e2e',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"5e427ce182385092246e54738c125167","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b1be34fe747e96c4a1d2341b7dc8","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798278362,"to":"did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK","sig":"QdwgZihJiTRI8D+Y5sTHEXxDwkLnn2AirYmZC7HF3gp+PymbC4QMqt0pstWSyrmCKWpI/5IO5mhAI/CD4dgPCQ=="}',NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(4,2,'8f8abfc8f96dec360bc2e2bf7ce34835','notice','did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK',1798278362,1.79827836241726827628e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(5,2,'3fb340ac257e477ddefc435f7ef6ddd6','notice','did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK',1798278362,1.79827836250136709216e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(6,2,'01a2b1be35cb7e2ab8ee5d41548788af','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798278362,1.79827836265011095995e+09,'verified',NULL,'01a2b1be34fe747e96c4a1d2341b7dc8',1,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"5ec0ebc26f7e77523a3daa9535fd5d54","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b1be35cb7e2ab8ee5d41548788af","text":"@ann 明日の会議","timestamp":1798278362,"to":"did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK","sig":"kuSISQGP72nz356Nz5UezuAXyGYpN28KRLt06GszXxS+3ES1H4fu3gn+SnpKAe99lBzIs/BKaXv7i9MRPRnsDg=="}','{"contextId":"5e427ce182385092246e54738c125167","from":"did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK","messageId":"01a2b1be35cb7e2ab8ee5d41548788af","text":"@ann 明日の会議","timestamp":1798278362,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"KwSyiKF8uCwfCGq4oCsAL+mCvYedk0Oxe3oI7eCpcYH6mGafY8ZLayVGO8tRkCqJgsqM9OtXksw//NMpkwUZCQ=="}',NULL,1,NULL);
INSERT INTO "turns" VALUES(7,2,'01a2b1be35ce7405b7ca02c49ab01e14','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798278362,1.79827836265066647522e+09,'verified',NULL,'01a2b1be34fe747e96c4a1d2341b7dc8',0,0,NULL,0,NULL,'signed','014cfcf212e4b303712793f6faa53557','2e1e39558def6c749c1ee26ef5c14e2e',NULL,'Approved: Slot
Choice: 15:00
[coord:707c9e8cf5792dfea252151fa6d89b68]','{"coordination":{"choice":"15:00","parent":"2e1e39558def6c749c1ee26ef5c14e2e","type":"accept"}}','{"contextId":"5ec0ebc26f7e77523a3daa9535fd5d54","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b1be35ce7405b7ca02c49ab01e14","text":"Approved: Slot\nChoice: 15:00\n[coord:707c9e8cf5792dfea252151fa6d89b68]","timestamp":1798278362,"to":"did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK","sig":"Bp2e/L0iuFNrx22zFTvNwj0Baw2Pmpvjn7wWTMLS7u/y7H+hA+pU6fvoLrb0OC8rDtI5Zg7zIM7CPhPDgaWpDQ=="}','{"contextId":"5e427ce182385092246e54738c125167","from":"did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK","messageId":"01a2b1be35ce7405b7ca02c49ab01e14","text":"Approved: Slot\nChoice: 15:00\n[coord:707c9e8cf5792dfea252151fa6d89b68]","timestamp":1798278362,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"aw+WKCTYfizNrUpG4VZ9QKvjifGVxdEO6E+Ny0f35rm2V2WoYXtZql8HDsxYElT63AIEkIXStFRE3cScjHexCg=="}',NULL,1,NULL);
INSERT INTO "turns" VALUES(8,1,'01a2b1be36657371976f774afe803875','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798278362,1.79827836272567033763e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,NULL,NULL,'657af29f6e0189e4085b841ae921492a4d808759d41686b206111b2f8a6a32a9','Deal offered: deal:657af29f6e0189e4085b841ae921492a4d808759d41686b206111b2f8a6a32a9','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"657af29f6e0189e4085b841ae921492a4d808759d41686b206111b2f8a6a32a9","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b1be34fe747e96c4a1d2341b7dc8","ts":1798278362,"sigB":null,"sigA":"2uvv3Y0ENBkQDbjfjew73j/hSq5pay9dzPlJCVcUiTys5KRYuXcO83Ei22TgHonX/KsHyihdSIyJG+ijxvQbDA=="},"terms":"One hour, paid","salt":"LKNCCjMy9U9MEY5Tc5hVSA=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b1be36657371976f774afe803875","text":"Deal offered: deal:657af29f6e0189e4085b841ae921492a4d808759d41686b206111b2f8a6a32a9","timestamp":1798278362,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"ekoizgsVczAp7apWjHC2v33q0Q7FRceUaERcKUzQD6a0LPM7gr/g2a7LYE5MRyQsg4iOuFKxFFXPdVyayneNCg=="}',NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(9,3,'01a2b1be36677451aea83294d9d52631','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798278362,1.79827836274595403674e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2b1be36677451aea83294d9d52631","text":"A stranger writes","timestamp":1798278362,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"lB5pOINmBEX1g/PjPpP4YSxJFUuaocaKJcR6mn0L5xbI9XSQ/WcHpgXnpbnD3uAtCz87WXpTrTsE3OXMYCzHDA=="}',NULL,NULL,1,NULL);
INSERT INTO "turns" VALUES(10,1,'01a2b1be36d3781880e9a1b6798265d6','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798278362,1.7982783628934729099e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,'657af29f6e0189e4085b841ae921492a4d808759d41686b206111b2f8a6a32a9','Deal signed: deal:657af29f6e0189e4085b841ae921492a4d808759d41686b206111b2f8a6a32a9','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2b1be34fe747e96c4a1d2341b7dc8","sigA":"2uvv3Y0ENBkQDbjfjew73j/hSq5pay9dzPlJCVcUiTys5KRYuXcO83Ei22TgHonX/KsHyihdSIyJG+ijxvQbDA==","sigB":"os+3eeR9CxmYAAVxQQTPR17p0vxvd+Q0MC8RrA7GB137auHfdRSKY0gKg6MhAl9IqywPpMmjcwu4Vx/SeybRAw==","termsHash":"657af29f6e0189e4085b841ae921492a4d808759d41686b206111b2f8a6a32a9","ts":1798278362,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b1be36d3781880e9a1b6798265d6","text":"Deal signed: deal:657af29f6e0189e4085b841ae921492a4d808759d41686b206111b2f8a6a32a9","timestamp":1798278362,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"mNTqRs1WG0So5DELkP3Hr8ihpMnOze+Wpo0NoRHULjGy7abaGCyOpuqsd72I8SU6EqWWB0UFVgk5OWQkCL6iDw=="}',NULL,NULL,1,NULL);
INSERT INTO "turns" VALUES(11,2,'01a2b1be375973f89a2692d326b87395','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798278362,1798278362.96998,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,NULL,NULL,NULL,'Still in the outbox',NULL,'{"contextId":"5e427ce182385092246e54738c125167","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b1be375973f89a2692d326b87395","text":"Still in the outbox","timestamp":1798278362,"to":"did:key:z6Mkp5wSKTf7TrfTetQVeukRCRSuV2k5NvaHDRRhJYkinzPK","sig":"XSri+5I4pOVKi36v7kLCDBTYOzoAKEx5Lzb7d+9lt17UdvO/GxcsEmWY0uJ/+bhAbIqPKhhhOshQGeLaukTDDA=="}',NULL,NULL,0,NULL);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','9c059aa900d5d6560b33aa95c8534c249583b039ffb26c0d62f8b1e5519de915',1.79827836274641442299e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 22, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "5caaa6f2a7543bb3497528bf51a3a6a7", "blob": "HCKhxyxzNVdakKp6m8Dyp6F5BhcQPwlvSeJCUrI/QjD+seXR4Lg=", "sig": "+QBeoVOkPbyA40C4jQF5zIu50Ot94154FInnbT2D5NtHWUEqZeeiA0CPF75dHa7d85WUZzuOPsl65O5SYtv4Bg==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('conversations',3);
INSERT INTO "sqlite_sequence" VALUES('turns',11);
INSERT INTO "sqlite_sequence" VALUES('outbox',19);
INSERT INTO "sqlite_sequence" VALUES('unreadable',1);
COMMIT;
