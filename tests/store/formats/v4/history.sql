PRAGMA application_id = 1836413556;
PRAGMA user_version = 4;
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
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','1da17504c00ee6615d62a6f93e3d7a83','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','6039d318a87d44cfc5f077c6e22341e1','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','cd680a45b6b4fb8648027974a7478d79','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT);
INSERT INTO "commands" VALUES('01a2b731cacc722bb8ea1712d8aaebd4',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79836982355044627196e+09,NULL);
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
INSERT INTO "conversations" VALUES(2,'did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','room','host','did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,11,2,1,NULL,0.0,2801811227309739003,1.79836982326855659487e+09);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0,NULL);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('acdb8e5632042059ed0c979560a5b56ebf287c12303c1874bd22fe75241155d5',1,'"One hour, paid"','68zWLMOOCm1ZudVmmL4DOQ==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"acdb8e5632042059ed0c979560a5b56ebf287c12303c1874bd22fe75241155d5","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b731cad77b919deafc0dd60582c8","ts":1798369824,"sigA":"eUUkV4aZMm9SJDW6xH2+9dZbnrfDMAX1XxgQ+M+GddOtmdxDDptCM0off3hpmX9vQB9XJEvyx6Bx/ISmQI7JBw==","sigB":"OCUn/yyfAfZvarpsgy8eaFFVafC4dyJquh4niIrLESwKaf4piqls7IUocrK+ML8Q5U0wAnzNNW+N+2fVFp10CA=="}');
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
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','1da17504c00ee6615d62a6f93e3d7a83',1,'http://relay.test',1798974623,0);
INSERT INTO "invites" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','6039d318a87d44cfc5f077c6e22341e1',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','cd680a45b6b4fb8648027974a7478d79',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','325417c14be43e6e442be6e998bc2b58',2,'http://relay.test',1798974624,1);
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
INSERT INTO "names_revision" VALUES(-878454945650132229);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(19,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','sealed','01a2b731d0157f75b82d24f1f66075c6','http://relay.test',NULL,11,1.7983698247892682552e+09,0,NULL,NULL,'{"id":"01a2b731d014737f8f89ce909983ae2a","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"e7d0200650fd8c1d01e1e118066e051c","kind":"message","messageId":"01a2b731d014737f8f89ce909983ae2a","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"e7d0200650fd8c1d01e1e118066e051c","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b731d014737f8f89ce909983ae2a","sig":"qbWqZSux8Q6fDMDZWVCZmdntBU+QypJKimndOC8uw+NSvcsTJIJY4+Sq8TZRsUGPQhc/AZnTQ3cekA5LCQD7Cg==","text":"Still in the outbox","timestamp":1798369824,"to":"did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG","v":1},"host":"did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG","mentions":[],"name":"launch","room_id":"did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG"},"sig":"qbWqZSux8Q6fDMDZWVCZmdntBU+QypJKimndOC8uw+NSvcsTJIJY4+Sq8TZRsUGPQhc/AZnTQ3cekA5LCQD7Cg==","timestamp":1798369824,"to":"did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','a7e7ab914afc782216def6e01a78821753cd4817d01bbad553c6ae097b7b3d3c','http://relay.test','e7d0200650fd8c1d01e1e118066e051c',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','e7d0200650fd8c1d01e1e118066e051c',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','a9005d50c46b61daea1d3577539e417a',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','2f862a190943cc964e9892a2e2b1aaba',NULL);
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
INSERT INTO "proposals" VALUES(3,2,'01a2b731cad77b919deafc0dd60582c8','cd26a47753c2c2769bc03e65d5ec2877',1,-4949255421783326413,0,NULL,NULL,NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','http://relay.test',1,NULL);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, until REAL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0,NULL);
INSERT INTO "room_people" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2b731cad275fd8c1d4a6835abe011",{"accepted":true}]',0,NULL);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','01a2b731cad77b919deafc0dd60582c8');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','01a2b731cc7976189247985923042d88');
INSERT INTO "room_turn_ids" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','01a2b731cc937195b0d890ff9de95b8f');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','adbe555210fa1c0b77d1e4c185fa15aeea14b0b72fcc59f35e1dddd902ce2675','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79836982401447176933e+09,1798369824,0);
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
INSERT INTO "search" VALUES(8,'deal offered: deal:acdb8e5632042059ed0c979560a5b56ebf287c12303c1874bd22fe75241155d5');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:acdb8e5632042059ed0c979560a5b56ebf287c12303c1874bd22fe75241155d5');
INSERT INTO "search" VALUES(11,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','01a2b731ca5e7c56b3ff324c441b567a');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','01a2b731cb0377b1946735432a302f06');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','01a2b731cbc67d36a54661ca4ba7cfb3');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','01a2b731cc7976189247985923042d88');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','01a2b731cc937195b0d890ff9de95b8f');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b731c94271099f0b5046c4c6ee62');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b731cf037d4fa0314cdc63c3dfca');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2b731cdea723c8e778689095ef712');
INSERT INTO "seen" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b731cacc722bb8ea1712d8aaebd4');
INSERT INTO "seen" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b731cad77b919deafc0dd60582c8');
INSERT INTO "seen" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2b731cad275fd8c1d4a6835abe011');
INSERT INTO "seen" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b731ca2a713aac1ff2aa72d73d9a');
INSERT INTO "seen" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b731cc7976189247985923042d88');
INSERT INTO "seen" VALUES('did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b731cc937195b0d890ff9de95b8f');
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
INSERT INTO "turns" VALUES(1,1,'c9fdafcad5eb44927030c84c2aa94b95','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798369823,1.79836982317141699794e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(2,2,'bf6af8c821cec0b81a9eadd0dd24cd6c','notice','did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG',1798369823,1.79836982335249972349e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(3,2,'01a2b731cad77b919deafc0dd60582c8','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798369823,1.79836982344822621346e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','cd26a47753c2c2769bc03e65d5ec2877',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"e7d0200650fd8c1d01e1e118066e051c","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b731cad77b919deafc0dd60582c8","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798369823,"to":"did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG","sig":"A4X7+PE32kBwHnqnIkZ2xWKbxg2vJz4q9nKjRGIPnVZ5heNrIu4OCFFeZHPnyw983VwcDPQHRYf5M0pzc26aDg=="}',NULL,NULL,0,NULL,1,NULL,NULL,3);
INSERT INTO "turns" VALUES(4,2,'33d413fa556ad883683b91e3f7613e75','notice','did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG',1798369823,1.79836982354947113984e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL,0,'joined','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',NULL);
INSERT INTO "turns" VALUES(5,2,'df6e8288c75d9d0b4d2d11f3da542db0','notice','did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG',1798369823,1.79836982370940136905e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(6,2,'01a2b731cc7976189247985923042d88','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798369823,1.79836982405924844744e+09,'verified',NULL,'01a2b731cad77b919deafc0dd60582c8',1,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"2f862a190943cc964e9892a2e2b1aaba","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b731cc7976189247985923042d88","text":"@ann 明日の会議","timestamp":1798369823,"to":"did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG","sig":"6fszfHcGWI879H3ZYrC1j+D5uHPVhnMoyDNDCa3neXmmfiIBx5gUzo7fyxPCmqjaWBHz7hFzYr10e2/SsX/UAg=="}','{"contextId":"e7d0200650fd8c1d01e1e118066e051c","from":"did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG","messageId":"01a2b731cc7976189247985923042d88","text":"@ann 明日の会議","timestamp":1798369824,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"6KlqOCw7+ykgXOSFnUEjmC0igB+/A9uPT55cKU+tymD8Vyg5RD8DdMXeYQ049/VZKvUmQ2mlwdL4wogxBsKuCA=="}',NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(7,2,'01a2b731cc937195b0d890ff9de95b8f','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798369823,1.79836982406034946442e+09,'verified',NULL,'01a2b731cad77b919deafc0dd60582c8',0,0,NULL,0,NULL,'signed','60081c49342df3a4238beef603f8ea76','cd26a47753c2c2769bc03e65d5ec2877',NULL,'Approved: Slot
Choice: 15:00
[coord:fc1c1e38d7029be38ebf0c1fcc56d40b]','{"coordination":{"choice":"15:00","parent":"cd26a47753c2c2769bc03e65d5ec2877","type":"accept"}}','{"contextId":"2f862a190943cc964e9892a2e2b1aaba","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b731cc937195b0d890ff9de95b8f","text":"Approved: Slot\nChoice: 15:00\n[coord:fc1c1e38d7029be38ebf0c1fcc56d40b]","timestamp":1798369823,"to":"did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG","sig":"ISTqi5hw5UYXttzNXDAWHOvY6621DHuNCWCtFMIyOI+QdskVzJrIPdyjN8zX7SyTNZJo3ietMIBvWZzf8Ex3BQ=="}','{"contextId":"e7d0200650fd8c1d01e1e118066e051c","from":"did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG","messageId":"01a2b731cc937195b0d890ff9de95b8f","text":"Approved: Slot\nChoice: 15:00\n[coord:fc1c1e38d7029be38ebf0c1fcc56d40b]","timestamp":1798369824,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"LfoB/w/ez2qH69IkgPrVszjKBd5OgExohmutx+nUjVPv5fDdF9XubHFT9uJ8J5MBAsCXm4PZQJH2U1XdyFJgBQ=="}',NULL,1,NULL,0,NULL,NULL,3);
INSERT INTO "turns" VALUES(8,1,'01a2b731cde87b6590fa24e650230972','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798369824,1.79836982423254227638e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,NULL,NULL,'acdb8e5632042059ed0c979560a5b56ebf287c12303c1874bd22fe75241155d5','Deal offered: deal:acdb8e5632042059ed0c979560a5b56ebf287c12303c1874bd22fe75241155d5','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"acdb8e5632042059ed0c979560a5b56ebf287c12303c1874bd22fe75241155d5","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b731cad77b919deafc0dd60582c8","ts":1798369824,"sigB":null,"sigA":"eUUkV4aZMm9SJDW6xH2+9dZbnrfDMAX1XxgQ+M+GddOtmdxDDptCM0off3hpmX9vQB9XJEvyx6Bx/ISmQI7JBw=="},"terms":"One hour, paid","salt":"68zWLMOOCm1ZudVmmL4DOQ=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b731cde87b6590fa24e650230972","text":"Deal offered: deal:acdb8e5632042059ed0c979560a5b56ebf287c12303c1874bd22fe75241155d5","timestamp":1798369824,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"STMnZ6aPrvdJxFnQ7ZcEm7fxSs+lu9UZuS0aERWnUKo1MTHiP1CMHhLJtwlQOsURRaiaVFCa67nnQPDyFkvWAw=="}',NULL,NULL,0,NULL,1,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(9,3,'01a2b731cdea723c8e778689095ef712','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798369824,1.79836982427415633203e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2b731cdea723c8e778689095ef712","text":"A stranger writes","timestamp":1798369824,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"QVQPT+DjZOcxpYuSjHOdUDJkd+jL5soHaRHm5bu670ctpMbAqRa4a1zDzxoeDoi4UttF4PCNumXFucS1xEqRBw=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(10,1,'01a2b731cf037d4fa0314cdc63c3dfca','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798369824,1.79836982461217236516e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,'acdb8e5632042059ed0c979560a5b56ebf287c12303c1874bd22fe75241155d5','Deal signed: deal:acdb8e5632042059ed0c979560a5b56ebf287c12303c1874bd22fe75241155d5','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2b731cad77b919deafc0dd60582c8","sigA":"eUUkV4aZMm9SJDW6xH2+9dZbnrfDMAX1XxgQ+M+GddOtmdxDDptCM0off3hpmX9vQB9XJEvyx6Bx/ISmQI7JBw==","sigB":"OCUn/yyfAfZvarpsgy8eaFFVafC4dyJquh4niIrLESwKaf4piqls7IUocrK+ML8Q5U0wAnzNNW+N+2fVFp10CA==","termsHash":"acdb8e5632042059ed0c979560a5b56ebf287c12303c1874bd22fe75241155d5","ts":1798369824,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b731cf037d4fa0314cdc63c3dfca","text":"Deal signed: deal:acdb8e5632042059ed0c979560a5b56ebf287c12303c1874bd22fe75241155d5","timestamp":1798369824,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"WPvmNDsmUG/fWzaYrRWy5R8FPwFtHDUtof2xtCQZap7wutGQ9R/phe/2OW12lRqaVMMVX8LooKrzeNvcF8FhAQ=="}',NULL,NULL,1,NULL,0,NULL,NULL,NULL);
INSERT INTO "turns" VALUES(11,2,'01a2b731d014737f8f89ce909983ae2a','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798369824,1.79836982478886628147e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,NULL,NULL,NULL,'Still in the outbox',NULL,'{"contextId":"e7d0200650fd8c1d01e1e118066e051c","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b731d014737f8f89ce909983ae2a","text":"Still in the outbox","timestamp":1798369824,"to":"did:key:z6Mkg6FAPUovsmFBGqTNZ5nYpn3Z5iDxAk3SVKYR1XqDWaQG","sig":"qbWqZSux8Q6fDMDZWVCZmdntBU+QypJKimndOC8uw+NSvcsTJIJY4+Sq8TZRsUGPQhc/AZnTQ3cekA5LCQD7Cg=="}',NULL,NULL,0,NULL,0,NULL,NULL,NULL);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','66b4b96b4b65a1bc5adde014ad4cd9bce391d3e58c7feb9dbbc69fe4ff066a51',1.79836982427513909343e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 22, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "1be5d9261f6af4620829fbdb05692fdb", "blob": "EHKorgi17RlOZqfhmwdpLb/Ie0TKcHkp/RIKCsPwTCe68Swky2I=", "sig": "Lh49DiynqrhbF9IE8l4KPq1Lm6XOXzw0bg9w83KpMl3JlhLyC9hAt617zegSqevgC4iJjURH/uQnw+YVHRnnBg==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}');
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('conversations',3);
INSERT INTO "sqlite_sequence" VALUES('turns',11);
INSERT INTO "sqlite_sequence" VALUES('outbox',19);
INSERT INTO "sqlite_sequence" VALUES('unreadable',1);
COMMIT;
