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
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ffc2764e4c1dbadcaffea93e8fe6f453','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','520420e7ad8a8e535dc74c5c4352a2b8','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','ba8125fb962bf6a0818815371b18ec38','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT);
INSERT INTO "commands" VALUES('01a2b17e8d7471f3b53fd6da42602085',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79827419076225829123e+09,NULL);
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
INSERT INTO "conversations" VALUES(2,'did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','room','host','did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,11,2,1,NULL,0.0,-2710499227296289351);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('193b34e1d3f590314625709141644050d5ecfb3100a6d48112fb136aa571701b',1,'"One hour, paid"','LJBkujgF/NNd9Aq7FUdvmg==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"193b34e1d3f590314625709141644050d5ecfb3100a6d48112fb136aa571701b","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b17e8d7a785d99eb3644ef812442","ts":1798274191,"sigA":"SiJkVgxzhwUlv3QPVncaALo+To34eySZ+EIldfcTzb/ezpARlsmwaUpY9cqeFrK7mIaWjamooaZKRENUiPguAA==","sigB":"zgJ/AVF1C6QFr3X+41a3psIRrsWUx5T+lrH62oBpWY74lHlMRpYdjny/926BwRhO2dVE2+zP2Cq9p8/4AuOfBw=="}');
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
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ffc2764e4c1dbadcaffea93e8fe6f453',1,'http://relay.test',1798878990,0);
INSERT INTO "invites" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','520420e7ad8a8e535dc74c5c4352a2b8',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','ba8125fb962bf6a0818815371b18ec38',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','b51ddabc828f81d85d8e2ba345357ac5',2,'http://relay.test',1798878991,1);
CREATE TABLE jobs (
    kind TEXT NOT NULL, name TEXT NOT NULL, worker INTEGER NOT NULL, PRIMARY KEY (kind, name)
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
INSERT INTO "names_revision" VALUES(1455357839754745046);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(19,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','sealed','01a2b17e8f997b52b74d7040e2ff5bf7','http://relay.test',NULL,11,1.79827419125796961782e+09,0,NULL,NULL,'{"id":"01a2b17e8f997e2fb26d9b6479c51b2f","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"850c2c30fb693a2e10f7ded94132bc3c","kind":"message","messageId":"01a2b17e8f997e2fb26d9b6479c51b2f","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"850c2c30fb693a2e10f7ded94132bc3c","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b17e8f997e2fb26d9b6479c51b2f","sig":"a0XBeHQ0hdJg/Er+GY6h3+qL+kwkM+O665GF5UgERmjMMP9BA6Bi24FhbkUSwUtFUK5YCTlPSD6Wq22tHcEuDQ==","text":"Still in the outbox","timestamp":1798274191,"to":"did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7","v":1},"host":"did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7","mentions":[],"name":"launch","room_id":"did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7"},"sig":"a0XBeHQ0hdJg/Er+GY6h3+qL+kwkM+O665GF5UgERmjMMP9BA6Bi24FhbkUSwUtFUK5YCTlPSD6Wq22tHcEuDQ==","timestamp":1798274191,"to":"did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','edc012ecf827950034529cd41a30c0171fc79f7dbc53b66476b1644561de2e46','http://relay.test','850c2c30fb693a2e10f7ded94132bc3c',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','850c2c30fb693a2e10f7ded94132bc3c',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','cd8ecb306869fc326a1f9aeffd08bca1',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','5a6d0c7beeb9095f30a82e4950a15eef',NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','http://relay.test',1,NULL);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0);
INSERT INTO "room_people" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0);
INSERT INTO "room_people" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2b17e8d77793491e26ac6e7332f2a",{"accepted":true}]',0);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','01a2b17e8d7a785d99eb3644ef812442');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','01a2b17e8e367151a38bc269ae75c0f5');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','01a2b17e8e3972d5924591c16c3b9363');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','927bbbdc106a0054fd848ae280c27409c7398209b1b686f520a7c5c00328c639','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79827419095087361338e+09,1798274191,0);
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
INSERT INTO "search" VALUES(8,'deal offered: deal:193b34e1d3f590314625709141644050d5ecfb3100a6d48112fb136aa571701b');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:193b34e1d3f590314625709141644050d5ecfb3100a6d48112fb136aa571701b');
INSERT INTO "search" VALUES(11,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','01a2b17e8d3e70fe8c6c528dcdc791f7');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','01a2b17e8d8f7435ac60985259cd2aab');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','01a2b17e8de87346981750c1d8171186');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','01a2b17e8e367151a38bc269ae75c0f5');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','01a2b17e8e3972d5924591c16c3b9363');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b17e8cae71cfb7674f27d6646c05');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b17e8f2c7bdbb2f871f98e6f0dbe');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2b17e8ec17603b7bd6896102335b8');
INSERT INTO "seen" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b17e8d7471f3b53fd6da42602085');
INSERT INTO "seen" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b17e8d7a785d99eb3644ef812442');
INSERT INTO "seen" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2b17e8d77793491e26ac6e7332f2a');
INSERT INTO "seen" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b17e8d267528a31bac8669b378cf');
INSERT INTO "seen" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b17e8e367151a38bc269ae75c0f5');
INSERT INTO "seen" VALUES('did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b17e8e3972d5924591c16c3b9363');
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
INSERT INTO "turns" VALUES(1,1,'5211b557f0ab6c5249a8bc1778969ab9','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798274190,1.7982741905790662765e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(2,2,'2045923784e824d5f84afbe07d45d24e','notice','did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7',1798274190,1.79827419066991281513e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(3,2,'01a2b17e8d7a785d99eb3644ef812442','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798274190,1.79827419071461844443e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','3c2c98f579eb10b8a92877e7261140f4',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"850c2c30fb693a2e10f7ded94132bc3c","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b17e8d7a785d99eb3644ef812442","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798274190,"to":"did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7","sig":"x1+I4J752wkKE9Iwym4IlWNzUq1zbzbomI7LwacSUymmviUnNC/HgHhLBZJwTdv2GUufQCi5lgLSmrdz8xz3AA=="}',NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(4,2,'94292333b5eb36123dc172f446c30572','notice','did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7',1798274190,1.7982741907617425919e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(5,2,'af7d25aadccac58a6bb1704f698705b2','notice','did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7',1798274190,1.79827419083712410933e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(6,2,'01a2b17e8e367151a38bc269ae75c0f5','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798274190,1.79827419097032880778e+09,'verified',NULL,'01a2b17e8d7a785d99eb3644ef812442',1,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"5a6d0c7beeb9095f30a82e4950a15eef","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b17e8e367151a38bc269ae75c0f5","text":"@ann 明日の会議","timestamp":1798274190,"to":"did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7","sig":"BGOrP503qfCpHQBVHs6vj6ouviY29hGvemH1dyw9Vp3p+Y5BH3BBFPj5N87sIpL6xJdnapASipVQONrlUoZbCw=="}','{"contextId":"850c2c30fb693a2e10f7ded94132bc3c","from":"did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7","messageId":"01a2b17e8e367151a38bc269ae75c0f5","text":"@ann 明日の会議","timestamp":1798274190,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"FDt/1u78edAm7V+x+2aJyZYNTnPW1LDZ/sJVY6dVkm5OX4+aKqRpd7p8NSnCZat0xO18K9bhni8tvzOc/HxEDg=="}',NULL,1,NULL);
INSERT INTO "turns" VALUES(7,2,'01a2b17e8e3972d5924591c16c3b9363','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798274190,1.79827419097082734106e+09,'verified',NULL,'01a2b17e8d7a785d99eb3644ef812442',0,0,NULL,0,NULL,'signed','b460d32106525975773c8a0925b9b99b','3c2c98f579eb10b8a92877e7261140f4',NULL,'Approved: Slot
Choice: 15:00
[coord:dea42839e409aec81354c3c9eb8b3fbd]','{"coordination":{"choice":"15:00","parent":"3c2c98f579eb10b8a92877e7261140f4","type":"accept"}}','{"contextId":"5a6d0c7beeb9095f30a82e4950a15eef","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b17e8e3972d5924591c16c3b9363","text":"Approved: Slot\nChoice: 15:00\n[coord:dea42839e409aec81354c3c9eb8b3fbd]","timestamp":1798274190,"to":"did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7","sig":"BCrxrBbOQ4+PpuanPFztfzIDXmdxudi8oJRjwhfgr8b9oltlZdng6ai/UpIgi4thNSKK/QI2ORYRCUonlkbuBQ=="}','{"contextId":"850c2c30fb693a2e10f7ded94132bc3c","from":"did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7","messageId":"01a2b17e8e3972d5924591c16c3b9363","text":"Approved: Slot\nChoice: 15:00\n[coord:dea42839e409aec81354c3c9eb8b3fbd]","timestamp":1798274190,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"8PtxcaOD2egP26S8LHIEaxQER1Z4UgE4i1nxyQVJug/ZwAdvtbtkSxowlFMpsz819E3kcCrBEHbvxebp1UzYCA=="}',NULL,1,NULL);
INSERT INTO "turns" VALUES(8,1,'01a2b17e8ebf7d809ac5a56a15fcbfef','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798274191,1.79827419103979229929e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,NULL,NULL,'193b34e1d3f590314625709141644050d5ecfb3100a6d48112fb136aa571701b','Deal offered: deal:193b34e1d3f590314625709141644050d5ecfb3100a6d48112fb136aa571701b','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"193b34e1d3f590314625709141644050d5ecfb3100a6d48112fb136aa571701b","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b17e8d7a785d99eb3644ef812442","ts":1798274191,"sigB":null,"sigA":"SiJkVgxzhwUlv3QPVncaALo+To34eySZ+EIldfcTzb/ezpARlsmwaUpY9cqeFrK7mIaWjamooaZKRENUiPguAA=="},"terms":"One hour, paid","salt":"LJBkujgF/NNd9Aq7FUdvmg=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b17e8ebf7d809ac5a56a15fcbfef","text":"Deal offered: deal:193b34e1d3f590314625709141644050d5ecfb3100a6d48112fb136aa571701b","timestamp":1798274191,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"jVoEKZrXKliIlQffACqqdCAvUB2k3a0itax/WgRaAFPat9Li3naf3DkE3ObNwamPtXz+kEvIB7UAFWMAJf6gDw=="}',NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(9,3,'01a2b17e8ec17603b7bd6896102335b8','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798274191,1798274191.05968,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2b17e8ec17603b7bd6896102335b8","text":"A stranger writes","timestamp":1798274191,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"bw+O6UdbOowqMcnyv4aNPi32I+XXeQxuguxciLJuGbRqEChmfCp+Neozy8mXi1CmWhejGwcSBMIwuhboCUudDg=="}',NULL,NULL,1,NULL);
INSERT INTO "turns" VALUES(10,1,'01a2b17e8f2c7bdbb2f871f98e6f0dbe','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798274191,1.79827419118929672245e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,'193b34e1d3f590314625709141644050d5ecfb3100a6d48112fb136aa571701b','Deal signed: deal:193b34e1d3f590314625709141644050d5ecfb3100a6d48112fb136aa571701b','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2b17e8d7a785d99eb3644ef812442","sigA":"SiJkVgxzhwUlv3QPVncaALo+To34eySZ+EIldfcTzb/ezpARlsmwaUpY9cqeFrK7mIaWjamooaZKRENUiPguAA==","sigB":"zgJ/AVF1C6QFr3X+41a3psIRrsWUx5T+lrH62oBpWY74lHlMRpYdjny/926BwRhO2dVE2+zP2Cq9p8/4AuOfBw==","termsHash":"193b34e1d3f590314625709141644050d5ecfb3100a6d48112fb136aa571701b","ts":1798274191,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b17e8f2c7bdbb2f871f98e6f0dbe","text":"Deal signed: deal:193b34e1d3f590314625709141644050d5ecfb3100a6d48112fb136aa571701b","timestamp":1798274191,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"c9GPEdRhv+uMcsvvzxkyJsqyRQel1Tsn+aNY6GjHN6TuecOUtLHrbGrDyHM98pgw0TqGATzpY9J8F/sHdDAkDg=="}',NULL,NULL,1,NULL);
INSERT INTO "turns" VALUES(11,2,'01a2b17e8f997e2fb26d9b6479c51b2f','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798274191,1.79827419125780606267e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,NULL,NULL,NULL,'Still in the outbox',NULL,'{"contextId":"850c2c30fb693a2e10f7ded94132bc3c","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b17e8f997e2fb26d9b6479c51b2f","text":"Still in the outbox","timestamp":1798274191,"to":"did:key:z6Mkgcv6P7dcPQz8r4Ldgcjarm8YjNcyJMVgPUSSfj3poyB7","sig":"a0XBeHQ0hdJg/Er+GY6h3+qL+kwkM+O665GF5UgERmjMMP9BA6Bi24FhbkUSwUtFUK5YCTlPSD6Wq22tHcEuDQ=="}',NULL,NULL,0,NULL);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','371c887ec9fea59d45014cb339641e54d0ab3b6bdbe9866a54fa2693816af0d8',1.79827419106010818485e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 22, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "2cd8b90dfe977cd54d54d0c889e87e3a", "blob": "u1OF1299gcSFTT0L8MCwl66VBWUZNiMfo51byeA0SCSJ69RYEAo=", "sig": "VAVpb2g2ExgPoQ1shMdyxcyAlzCJOfC83VLPhlvSFI75jL0ww4A55rerWswjNdjPPjeDyEmUKg8tjKVzcfLfDw==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}');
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
