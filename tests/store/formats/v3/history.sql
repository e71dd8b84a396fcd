PRAGMA application_id = 1836413556;
PRAGMA user_version = 3;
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
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','07256cb197c821995e37a26df807e9f8','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','55e3b9907ec69014b442ad363371ffa5','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','220d669b28a379bdb55e75ba05f1b896','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT);
INSERT INTO "commands" VALUES('01a2b2563a5271569fa12b810487d466',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79828832527868413921e+09,NULL);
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
INSERT INTO "conversations" VALUES(2,'did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','room','host','did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,11,2,1,NULL,0.0,1105853200170266274);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('5755b6cdedb8bb8c126091d7dddbbba60b30c4c7c4e3d8285dacb9b2d5d35f55',1,'"One hour, paid"','N0MLaHhZ/526+dQD1bvyqg==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"5755b6cdedb8bb8c126091d7dddbbba60b30c4c7c4e3d8285dacb9b2d5d35f55","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b2563a5a7ea89446ff306a16715b","ts":1798288325,"sigA":"gCxDSV85L3uM51aRk4JZegAo8CoA6fMBNLHzDJkdQ64ca+KV2xwzQmGeOwsHyobYsiwAdNNNRvdMg2Ce8o1CBA==","sigB":"4vyHOW6E4WJvmjRLfjI5r3gOC0cRDQkIH+AK7Jxc0efQbJbMlUZRf4P/26H0zynkHViiKfCOScsneqh8f0RmCw=="}');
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
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','07256cb197c821995e37a26df807e9f8',1,'http://relay.test',1798893124,0);
INSERT INTO "invites" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','55e3b9907ec69014b442ad363371ffa5',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','220d669b28a379bdb55e75ba05f1b896',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','8d36dc52023bf295bb61425d2f7a6cf8',2,'http://relay.test',1798893125,1);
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
INSERT INTO "names_revision" VALUES(6586367243336508834);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(19,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','sealed','01a2b2563d5a7b919ed1edc2aa1c90ba','http://relay.test',NULL,11,1.79828832597858881943e+09,0,NULL,NULL,'{"id":"01a2b2563d5a7a14a6bce9dbfe7d83d5","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"0691a636c83f4b6f6171751be2ffe146","kind":"message","messageId":"01a2b2563d5a7a14a6bce9dbfe7d83d5","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"0691a636c83f4b6f6171751be2ffe146","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b2563d5a7a14a6bce9dbfe7d83d5","sig":"PcJun/urQUZ4g1FOsgrwHBj4ABvmrIWZzjFATe/tCC8ihGJkK3hNXPGU4M89EWOBifhqw+0Hg6pOaBxeI43kBA==","text":"Still in the outbox","timestamp":1798288325,"to":"did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV","v":1},"host":"did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV","mentions":[],"name":"launch","room_id":"did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV"},"sig":"PcJun/urQUZ4g1FOsgrwHBj4ABvmrIWZzjFATe/tCC8ihGJkK3hNXPGU4M89EWOBifhqw+0Hg6pOaBxeI43kBA==","timestamp":1798288325,"to":"did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','98a3996882bf185f9e14120c0c35592d79b6386da83f97abfcd6a6a5d253f932','http://relay.test','0691a636c83f4b6f6171751be2ffe146',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','0691a636c83f4b6f6171751be2ffe146',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','f4f564672ec05c4e8b2228ab27e28967',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','e38db893378bf29826589d51b4b5f4af',NULL);
CREATE TABLE proposals (
    seq INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
    conversation INTEGER NOT NULL, id TEXT NOT NULL, digest TEXT NOT NULL, own INTEGER NOT NULL,
    revision INTEGER NOT NULL DEFAULT (random()),  -- changes with its steps
    finished INTEGER,  -- null: a step has changed since it was worked out
    decided REAL, folded TEXT,
    mail_behind TEXT  -- a relay that brought an answer to our ask, and has not been emptied since
);
INSERT INTO "proposals" VALUES(3,2,'01a2b2563a5a7ea89446ff306a16715b','359d11a1ae252e6e7b4f99dfd881400d',1,6422755358971473720,0,NULL,NULL,NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','http://relay.test',1,NULL);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, until REAL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2b2563a5770aeb1407bb7e92fff75",{"accepted":true}]',0,NULL);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','01a2b2563a5a7ea89446ff306a16715b');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','01a2b2563b5a7dadb6b9d554c3180bf0');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','01a2b2563b5e7748b2b88218f30abf0c');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','b5ed0eb83809c20f83f2dc3445c0f05a0c8ba257a503c8ea263a83478ea68b38','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1798288325.53818,1798288326,0);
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
INSERT INTO "search" VALUES(8,'deal offered: deal:5755b6cdedb8bb8c126091d7dddbbba60b30c4c7c4e3d8285dacb9b2d5d35f55');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:5755b6cdedb8bb8c126091d7dddbbba60b30c4c7c4e3d8285dacb9b2d5d35f55');
INSERT INTO "search" VALUES(11,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','01a2b2563a077f44aeab378a06f54ae6');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','01a2b2563a7876da99812b6fc7dce2bd');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','01a2b2563af87b3e8ac8d19ecdd1c3a6');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','01a2b2563b5a7dadb6b9d554c3180bf0');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','01a2b2563b5e7748b2b88218f30abf0c');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b25639157c0c90b9f4c5c2240ebc');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b2563cad787396267cf6e1489283');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2b2563c2075f6bddb55130fca6687');
INSERT INTO "seen" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b2563a5271569fa12b810487d466');
INSERT INTO "seen" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b2563a5a7ea89446ff306a16715b');
INSERT INTO "seen" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2b2563a5770aeb1407bb7e92fff75');
INSERT INTO "seen" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b25639e471118ee9e3c85c3e8dcd');
INSERT INTO "seen" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b2563b5a7dadb6b9d554c3180bf0');
INSERT INTO "seen" VALUES('did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b2563b5e7748b2b88218f30abf0c');
CREATE TABLE turns (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    id TEXT NOT NULL, kind TEXT NOT NULL, author TEXT NOT NULL, timestamp NOT NULL, arrived REAL NOT NULL,
    trust TEXT NOT NULL, envelope_id TEXT, reply_to TEXT, mentioned INTEGER NOT NULL, auto INTEGER NOT NULL,
    delivery TEXT, copies INTEGER NOT NULL, note TEXT, binding TEXT, digest TEXT, answers TEXT, deal TEXT,
    text TEXT NOT NULL, attached TEXT,
    signed TEXT,  -- the author's six fields and signature
    envelope TEXT, place REAL, news INTEGER NOT NULL DEFAULT 1, missed TEXT, may_have_left INTEGER NOT NULL DEFAULT 0, passage TEXT, member TEXT, proposal INTEGER,  -- the host's, for a turn that came through one
    UNIQUE (conversation, id, author)
);
INSERT INTO "turns" VALUES(1,1,'5cdb2826c16fdd45f7aa70f7e3874d2e','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798288325,1.79828832502004456518e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(2,2,'95c5157c50654b8db55f1c3c7b223cf5','notice','did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV',1798288325,1.79828832514557766918e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(3,2,'01a2b2563a5a7ea89446ff306a16715b','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798288325,1.79828832521104264256e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','359d11a1ae252e6e7b4f99dfd881400d',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"0691a636c83f4b6f6171751be2ffe146","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b2563a5a7ea89446ff306a16715b","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798288325,"to":"did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV","sig":"i8AJV2M3zJ4bSJ3f3YrRGFFJEQjX+P0b9I/2vkTN+ExgBVAPLIMoBklx8pu9bYGnFUJL4OI+ZW6AyI1qBaE3Cw=="}',NULL,NULL,0,NULL,1,NULL,NULL,3);
INSERT INTO "turns" VALUES(4,2,'5be495c0f91e09831bc708fbd53bd1a7','notice','did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV',1798288325,1.7982883252779443264e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL,0,'joined','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',NULL);
INSERT INTO "turns" VALUES(5,2,'d3e6b433941eb7008774cb11d1ea6569','notice','did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV',1798288325,1.79828832538330745695e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(6,2,'01a2b2563b5a7dadb6b9d554c3180bf0','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798288325,1.79828832556262683869e+09,'verified',NULL,'01a2b2563a5a7ea89446ff306a16715b',1,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"e38db893378bf29826589d51b4b5f4af","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b2563b5a7dadb6b9d554c3180bf0","text":"@ann 明日の会議","timestamp":1798288325,"to":"did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV","sig":"YoYO3myXZPTPSPH7RVIyp8oHqsWn5jT7jCAraAIfG2zrE02wadMXsEHFMG6Gop//6wwO4cRyeiWwK2rB8MJaCA=="}','{"contextId":"0691a636c83f4b6f6171751be2ffe146","from":"did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV","messageId":"01a2b2563b5a7dadb6b9d554c3180bf0","text":"@ann 明日の会議","timestamp":1798288325,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"lqfFgtOCVoHmzU5ZRhFd5DacH7RotjpSpEvOXNC7ZC5znW+PqJl6s7yPa15dfcUyD97EmKiAZL8zoM6Li5/iBA=="}',NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(7,2,'01a2b2563b5e7748b2b88218f30abf0c','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798288325,1.79828832556342220307e+09,'verified',NULL,'01a2b2563a5a7ea89446ff306a16715b',0,0,NULL,0,NULL,'signed','be0bb3719ef80f89f3ff24ffb50432a6','359d11a1ae252e6e7b4f99dfd881400d',NULL,'Approved: Slot
Choice: 15:00
[coord:32a4677b346bc6d10b93ba7fc3244f09]','{"coordination":{"choice":"15:00","parent":"359d11a1ae252e6e7b4f99dfd881400d","type":"accept"}}','{"contextId":"e38db893378bf29826589d51b4b5f4af","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b2563b5e7748b2b88218f30abf0c","text":"Approved: Slot\nChoice: 15:00\n[coord:32a4677b346bc6d10b93ba7fc3244f09]","timestamp":1798288325,"to":"did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV","sig":"B1m8/QIJjLnUD8fg/7d4jGEmZMifjw2VUSoCvcxRX1Hh4HMb8r9GEFK7G8h0yCFf5Jmf3AQcNdKutKYaOI1xBg=="}','{"contextId":"0691a636c83f4b6f6171751be2ffe146","from":"did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV","messageId":"01a2b2563b5e7748b2b88218f30abf0c","text":"Approved: Slot\nChoice: 15:00\n[coord:32a4677b346bc6d10b93ba7fc3244f09]","timestamp":1798288325,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"GoWEOJ24BW5P3Iw2UOKmNbqZNDn9qWNxdbIw34UKwNEW6QfWLmK56CMlOMK95w7I8mB/pQ3h9XWO8hK7mi2tDQ=="}',NULL,1,NULL,0,NULL,NULL,3);
INSERT INTO "turns" VALUES(8,1,'01a2b2563c1e715ebff9d242539450de','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798288325,1.79828832566226053234e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,NULL,NULL,'5755b6cdedb8bb8c126091d7dddbbba60b30c4c7c4e3d8285dacb9b2d5d35f55','Deal offered: deal:5755b6cdedb8bb8c126091d7dddbbba60b30c4c7c4e3d8285dacb9b2d5d35f55','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"5755b6cdedb8bb8c126091d7dddbbba60b30c4c7c4e3d8285dacb9b2d5d35f55","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b2563a5a7ea89446ff306a16715b","ts":1798288325,"sigB":null,"sigA":"gCxDSV85L3uM51aRk4JZegAo8CoA6fMBNLHzDJkdQ64ca+KV2xwzQmGeOwsHyobYsiwAdNNNRvdMg2Ce8o1CBA=="},"terms":"One hour, paid","salt":"N0MLaHhZ/526+dQD1bvyqg=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b2563c1e715ebff9d242539450de","text":"Deal offered: deal:5755b6cdedb8bb8c126091d7dddbbba60b30c4c7c4e3d8285dacb9b2d5d35f55","timestamp":1798288325,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"e5i0OVnMWiS7xU3wNMRFzDRNHX34J5PaMjFb/4Eh7v5qjixFjeshi5b5xFmdtqATg05DaQsO/h9wGTU5MYzcBA=="}',NULL,NULL,0,NULL,1,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(9,3,'01a2b2563c2075f6bddb55130fca6687','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798288325,1.79828832568948841089e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2b2563c2075f6bddb55130fca6687","text":"A stranger writes","timestamp":1798288325,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"5qFd3/xYMqABjsP+fTxUDrA14DKRojC7ivLRgShArOKl0Z7sRfL0nwxRXDuCgW2lxRB4pXEootw633+UbkUODA=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(10,1,'01a2b2563cad787396267cf6e1489283','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798288325,1.7982883258787512779e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,'5755b6cdedb8bb8c126091d7dddbbba60b30c4c7c4e3d8285dacb9b2d5d35f55','Deal signed: deal:5755b6cdedb8bb8c126091d7dddbbba60b30c4c7c4e3d8285dacb9b2d5d35f55','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2b2563a5a7ea89446ff306a16715b","sigA":"gCxDSV85L3uM51aRk4JZegAo8CoA6fMBNLHzDJkdQ64ca+KV2xwzQmGeOwsHyobYsiwAdNNNRvdMg2Ce8o1CBA==","sigB":"4vyHOW6E4WJvmjRLfjI5r3gOC0cRDQkIH+AK7Jxc0efQbJbMlUZRf4P/26H0zynkHViiKfCOScsneqh8f0RmCw==","termsHash":"5755b6cdedb8bb8c126091d7dddbbba60b30c4c7c4e3d8285dacb9b2d5d35f55","ts":1798288325,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b2563cad787396267cf6e1489283","text":"Deal signed: deal:5755b6cdedb8bb8c126091d7dddbbba60b30c4c7c4e3d8285dacb9b2d5d35f55","timestamp":1798288325,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"qo9FA2Z5uPhM+CQ44BqKVkX1ymobnFLuF7vxnomN5K9PE4xDWwaDx89ZVFkifBPoRjscSl0eNhwUTnjqc+YpAg=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(11,2,'01a2b2563d5a7a14a6bce9dbfe7d83d5','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798288325,1.79828832597836923597e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,NULL,NULL,NULL,'Still in the outbox',NULL,'{"contextId":"0691a636c83f4b6f6171751be2ffe146","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b2563d5a7a14a6bce9dbfe7d83d5","text":"Still in the outbox","timestamp":1798288325,"to":"did:key:z6MkgSSeatc9MvgXvbaqycDJnfHS1J8kuQA4r73RucG8fXDV","sig":"PcJun/urQUZ4g1FOsgrwHBj4ABvmrIWZzjFATe/tCC8ihGJkK3hNXPGU4M89EWOBifhqw+0Hg6pOaBxeI43kBA=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','174c8957475683bea26f082f878938c3bc47d167ef423c3463b9050c920e4afe',1.79828832569024133682e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 22, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "2ff9b853309a251d29dcfc3957372fce", "blob": "I+oMJXKhRMtZxMJod1UNBvUNI+ADRzVR4mojmekJKGa5+G+2GBA=", "sig": "ngTFA6alKROiBG8P23qPT0iy9+o+HGDa/AuFujz2zaB5x5+1FRDbz1WiiZwMSV7glFHMVCuy9/JtvktLK8T+BQ==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('conversations',3);
INSERT INTO "sqlite_sequence" VALUES('turns',11);
INSERT INTO "sqlite_sequence" VALUES('outbox',19);
INSERT INTO "sqlite_sequence" VALUES('unreadable',1);
COMMIT;
