PRAGMA application_id = 1836413556;
PRAGMA user_version = 5;
BEGIN TRANSACTION;
CREATE TABLE agents (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    PRIMARY KEY (conversation, did)
) WITHOUT ROWID;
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
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','7d5051c250276d1e448d1c2813d9eec0','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','74a5989738cbf05107941b3084aab23f','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','222772bd2f9350a6fbe6a59e643abec8','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT);
INSERT INTO "commands" VALUES('01a2b7a29034794d896aa61aadce286b',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79837721408983874319e+09,NULL);
CREATE TABLE conversations (
    key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, kind TEXT NOT NULL, route TEXT NOT NULL,
    peer TEXT, relay TEXT, name TEXT NOT NULL, status TEXT NOT NULL, alias TEXT,
    topic TEXT NOT NULL DEFAULT '', room_type TEXT, ending TEXT, note TEXT,
    invited INTEGER NOT NULL DEFAULT 0, hidden INTEGER NOT NULL DEFAULT 0, notify TEXT,
    read_place INTEGER NOT NULL DEFAULT 0, last_place INTEGER NOT NULL DEFAULT 0,
    unread INTEGER NOT NULL DEFAULT 0, mentions INTEGER NOT NULL DEFAULT 0,
    opened REAL, kept_alive REAL NOT NULL DEFAULT 0,
    revision INTEGER NOT NULL DEFAULT 0  -- changes with its proposals
, joined REAL);
INSERT INTO "conversations" VALUES(1,'did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','direct','relay','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','http://relay.test','bob','active','Robert','',NULL,NULL,NULL,0,0,NULL,0,10,1,0,NULL,0.0,0,NULL);
INSERT INTO "conversations" VALUES(2,'did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','room','host','did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,11,2,1,NULL,0.0,4180865455653167191,1.79837721387001013757e+09);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0,NULL);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('d3b2d92dc07e50e2735d4d98e5faf8ddcaf0e606a9571c390a8b26e40920b413',1,'"One hour, paid"','KBGD400wUTMbaIEjg6P+lA==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"d3b2d92dc07e50e2735d4d98e5faf8ddcaf0e606a9571c390a8b26e40920b413","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b7a2903c708793aa09c83cf4721c","ts":1798377214,"sigA":"n3I8i4st9Il2Vrzzm5dRO8nion08ny0kdjQZfayX+5zgUMh9s0Sdl+OAcb8x9wu85O8zk2NPzyv5i9FQRLs/Cw==","sigB":"eA0iE5hLhzbzf3/REndnoENHd4nCVVKOpzAR4zTKTobm9jIGjUlpiCv7B2VsxgsCxM5/w4uXmZfFZyTWl7LTCg=="}');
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
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','7d5051c250276d1e448d1c2813d9eec0',1,'http://relay.test',1798982013,0);
INSERT INTO "invites" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','74a5989738cbf05107941b3084aab23f',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','222772bd2f9350a6fbe6a59e643abec8',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','272e7cd37e5afe13fdc394ec639dda25',2,'http://relay.test',1798982015,1);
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
CREATE TABLE muted (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE, did TEXT NOT NULL,
    PRIMARY KEY (conversation, did)
) WITHOUT ROWID;
CREATE TABLE names_revision (revision INTEGER NOT NULL);
INSERT INTO "names_revision" VALUES(-4587742367686876885);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(19,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','sealed','01a2b7a294347149b16b15f9edd247cc','http://relay.test',NULL,11,1.79837721502837657927e+09,0,NULL,NULL,'{"id":"01a2b7a294337146b31f120dd20862b3","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"a1eeab5efeaf13c72ae1b4eb1774a1fa","kind":"message","messageId":"01a2b7a294337146b31f120dd20862b3","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"a1eeab5efeaf13c72ae1b4eb1774a1fa","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b7a294337146b31f120dd20862b3","sig":"rzy/nzjOypVYencxfT+fsxSf0LNdlw/DE4PBSjvE+Vkda/jZJRQsUf8u2sGF/Fbb+M68IX0ho/AXroI1QDCTBQ==","text":"Still in the outbox","timestamp":1798377215,"to":"did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3","v":1},"host":"did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3","mentions":[],"name":"launch","room_id":"did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3"},"sig":"rzy/nzjOypVYencxfT+fsxSf0LNdlw/DE4PBSjvE+Vkda/jZJRQsUf8u2sGF/Fbb+M68IX0ho/AXroI1QDCTBQ==","timestamp":1798377215,"to":"did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','b2756a3572378af5a44939783df1947b65dce16f70f027f14ab6f5038988f06f','http://relay.test','a1eeab5efeaf13c72ae1b4eb1774a1fa',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','a1eeab5efeaf13c72ae1b4eb1774a1fa',NULL);
INSERT INTO "peers" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','890a1f45cf052737acda6c0c255c6b79',NULL);
INSERT INTO "peers" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','66e705280796fad3f0efb53430199914',NULL);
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
INSERT INTO "proposals" VALUES(3,2,'01a2b7a2903c708793aa09c83cf4721c','3b76b887894a6c6391c1465af2c5a0a0',1,7452794226359533463,0,NULL,NULL,NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','http://relay.test',1,NULL);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, until REAL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2b7a29038737d8322e88873133f69",{"accepted":true}]',0,NULL);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','01a2b7a2903c708793aa09c83cf4721c');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','01a2b7a2917672c19ad7387c8bf2a2bc');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','01a2b7a2917b71a882b8260447c302c6');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','b83ef6af10b3984b44def4b1eb10ee9a55b702bed6437ba3c1508fe16f3901e1','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1798377214.41986,1798377214,0);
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
INSERT INTO "search" VALUES(8,'deal offered: deal:d3b2d92dc07e50e2735d4d98e5faf8ddcaf0e606a9571c390a8b26e40920b413');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:d3b2d92dc07e50e2735d4d98e5faf8ddcaf0e606a9571c390a8b26e40920b413');
INSERT INTO "search" VALUES(11,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','01a2b7a28fd97fb4be4729b09c70164f');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','01a2b7a2905a7a65a133ece3de79213a');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','01a2b7a290f378e9b02b9919b0dd4827');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','01a2b7a2917672c19ad7387c8bf2a2bc');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','01a2b7a2917b71a882b8260447c302c6');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b7a28e997cb7a90c8ed3f7fd0984');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b7a293587aa1a609d7762e41ee08');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2b7a2927a7f4589c26f4e10901dbb');
INSERT INTO "seen" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b7a29034794d896aa61aadce286b');
INSERT INTO "seen" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b7a2903c708793aa09c83cf4721c');
INSERT INTO "seen" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2b7a29038737d8322e88873133f69');
INSERT INTO "seen" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b7a28fb27a54975f77201f68a5e9');
INSERT INTO "seen" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b7a2917672c19ad7387c8bf2a2bc');
INSERT INTO "seen" VALUES('did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b7a2917b71a882b8260447c302c6');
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
INSERT INTO "turns" VALUES(1,1,'d5e6739e30762e97df4053b60dfdade2','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798377213,1.79837721379591059683e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(2,2,'64024f1554f6f6708066c9d39cb470a5','notice','did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3',1798377213,1.7983772139381673336e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(3,2,'01a2b7a2903c708793aa09c83cf4721c','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798377214,1.79837721401269245145e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','3b76b887894a6c6391c1465af2c5a0a0',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"a1eeab5efeaf13c72ae1b4eb1774a1fa","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b7a2903c708793aa09c83cf4721c","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798377214,"to":"did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3","sig":"bbDxet04IBJjNRPC1XVx/IzWxFJqIejmDVUYszSi390B9bD2JUQTGwZc25GY4mpFU5Y2GiwOX1OUZgts+N6OBQ=="}',NULL,NULL,0,NULL,1,NULL,NULL,3);
INSERT INTO "turns" VALUES(4,2,'5093f6feaba0dbd265e92e7da12093e1','notice','did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3',1798377214,1.79837721408845758433e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL,0,'joined','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',NULL);
INSERT INTO "turns" VALUES(5,2,'560681b7a2bd81e7038942d302cad498','notice','did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3',1798377214,1.79837721421575427054e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(6,2,'01a2b7a2917672c19ad7387c8bf2a2bc','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798377214,1.79837721445477080346e+09,'verified',NULL,'01a2b7a2903c708793aa09c83cf4721c',1,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"66e705280796fad3f0efb53430199914","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b7a2917672c19ad7387c8bf2a2bc","text":"@ann 明日の会議","timestamp":1798377214,"to":"did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3","sig":"fmyD7kFJNuCo0nnw+gEPIJ3JGZ3Y1lCZ94GXNd4W8XetV4EM/JS5Adf/Gkrcm5kfteJEVUI+lDtQalba1JvPAg=="}','{"contextId":"a1eeab5efeaf13c72ae1b4eb1774a1fa","from":"did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3","messageId":"01a2b7a2917672c19ad7387c8bf2a2bc","text":"@ann 明日の会議","timestamp":1798377214,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"U39Y65i/WfJRQ9UvL2T2ZVkU0UxQKzEQ9OpJ7LclbK/mnAhhOHoXioHgXTnbZ7jEe7Du5h+rovjFQiywRvRtAQ=="}',NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(7,2,'01a2b7a2917b71a882b8260447c302c6','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798377214,1.79837721445571684835e+09,'verified',NULL,'01a2b7a2903c708793aa09c83cf4721c',0,0,NULL,0,NULL,'signed','127db6abd2c5f608a2a314e4db6769c5','3b76b887894a6c6391c1465af2c5a0a0',NULL,'Approved: Slot
Choice: 15:00
[coord:e5bc31bc07d586d6390e24bd035cb90c]','{"coordination":{"choice":"15:00","parent":"3b76b887894a6c6391c1465af2c5a0a0","type":"accept"}}','{"contextId":"66e705280796fad3f0efb53430199914","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b7a2917b71a882b8260447c302c6","text":"Approved: Slot\nChoice: 15:00\n[coord:e5bc31bc07d586d6390e24bd035cb90c]","timestamp":1798377214,"to":"did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3","sig":"lvAJEt6SuNdgs02i/DnpS6rara9SZ+AN4ALQCW6vNqoNbM2Qxu/KF1VP6DJd0QwMDquXPDmqj0vS+Nsf+Dk3BQ=="}','{"contextId":"a1eeab5efeaf13c72ae1b4eb1774a1fa","from":"did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3","messageId":"01a2b7a2917b71a882b8260447c302c6","text":"Approved: Slot\nChoice: 15:00\n[coord:e5bc31bc07d586d6390e24bd035cb90c]","timestamp":1798377214,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"o5sE7rTuFS2yj/PKBVY1B5D2viNbhG9lDNm6mIV2enLOzHuNfMjhOQc+zjo2Q6UCD+VAGQqpWf62P6AjhJKKBA=="}',NULL,1,NULL,0,NULL,NULL,3);
INSERT INTO "turns" VALUES(8,1,'01a2b7a2927878dca5696f5046519d5e','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798377214,1.79837721458474516871e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,NULL,NULL,'d3b2d92dc07e50e2735d4d98e5faf8ddcaf0e606a9571c390a8b26e40920b413','Deal offered: deal:d3b2d92dc07e50e2735d4d98e5faf8ddcaf0e606a9571c390a8b26e40920b413','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"d3b2d92dc07e50e2735d4d98e5faf8ddcaf0e606a9571c390a8b26e40920b413","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b7a2903c708793aa09c83cf4721c","ts":1798377214,"sigB":null,"sigA":"n3I8i4st9Il2Vrzzm5dRO8nion08ny0kdjQZfayX+5zgUMh9s0Sdl+OAcb8x9wu85O8zk2NPzyv5i9FQRLs/Cw=="},"terms":"One hour, paid","salt":"KBGD400wUTMbaIEjg6P+lA=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b7a2927878dca5696f5046519d5e","text":"Deal offered: deal:d3b2d92dc07e50e2735d4d98e5faf8ddcaf0e606a9571c390a8b26e40920b413","timestamp":1798377214,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"uidmVZeR3bXqoMTOQjoaxWgn/dl7Wu8sqLYgJKt+y+Zxogi5Qqsyl9O4zhCUmf+3kPhx5sT95TwXyi8urjqTCQ=="}',NULL,NULL,0,NULL,1,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(9,3,'01a2b7a2927a7f4589c26f4e10901dbb','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798377214,1.79837721461829042439e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2b7a2927a7f4589c26f4e10901dbb","text":"A stranger writes","timestamp":1798377214,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"d1Ffst7AYMzhLoyMurutAWVqVG/9SgEtVjCk/U83eBv7sp95xRzCvTvJJoc3UjH7n/9/q5EwVhc4u32CyVzNCA=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(10,1,'01a2b7a293587aa1a609d7762e41ee08','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798377214,1.79837721488578271863e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,'d3b2d92dc07e50e2735d4d98e5faf8ddcaf0e606a9571c390a8b26e40920b413','Deal signed: deal:d3b2d92dc07e50e2735d4d98e5faf8ddcaf0e606a9571c390a8b26e40920b413','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2b7a2903c708793aa09c83cf4721c","sigA":"n3I8i4st9Il2Vrzzm5dRO8nion08ny0kdjQZfayX+5zgUMh9s0Sdl+OAcb8x9wu85O8zk2NPzyv5i9FQRLs/Cw==","sigB":"eA0iE5hLhzbzf3/REndnoENHd4nCVVKOpzAR4zTKTobm9jIGjUlpiCv7B2VsxgsCxM5/w4uXmZfFZyTWl7LTCg==","termsHash":"d3b2d92dc07e50e2735d4d98e5faf8ddcaf0e606a9571c390a8b26e40920b413","ts":1798377214,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b7a293587aa1a609d7762e41ee08","text":"Deal signed: deal:d3b2d92dc07e50e2735d4d98e5faf8ddcaf0e606a9571c390a8b26e40920b413","timestamp":1798377214,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"eT+fSxJwE6DwclA1KAdm99PrAszeP/HTxv2dBak9mzws/1lHdjCT4JeIZVusGysn4XON3DSUQE8OZV4j9wVVAA=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(11,2,'01a2b7a294337146b31f120dd20862b3','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798377215,1.79837721502806735041e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,NULL,NULL,NULL,'Still in the outbox',NULL,'{"contextId":"a1eeab5efeaf13c72ae1b4eb1774a1fa","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b7a294337146b31f120dd20862b3","text":"Still in the outbox","timestamp":1798377215,"to":"did:key:z6MknuufHoPNrtaFXuKNktjdzZ2dkgFiDDdLjShAhmyLKdD3","sig":"rzy/nzjOypVYencxfT+fsxSf0LNdlw/DE4PBSjvE+Vkda/jZJRQsUf8u2sGF/Fbb+M68IX0ho/AXroI1QDCTBQ=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','9e4ee76eeb91ee308a68450cf78cee5ce46cd3485d933bf652f38fd8070da3b5',1.79837721462006092064e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 22, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "c3736317604c1fb0c5f94fa18e14bde2", "blob": "9sCxWqjaKYkF1JEEY/EWy6KjNmp8I39g9LFVmyg1iitwfA7YhcI=", "sig": "B7Z7rTHFXZILI/A87Pg/s3HoS2BN9jFWnFuVDEU2+LoIN90j7wfy/W1Kypm9ZtJ87uVlQkab0kLnNvLHXGnEAQ==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('conversations',3);
INSERT INTO "sqlite_sequence" VALUES('turns',11);
INSERT INTO "sqlite_sequence" VALUES('outbox',19);
INSERT INTO "sqlite_sequence" VALUES('unreadable',1);
COMMIT;
