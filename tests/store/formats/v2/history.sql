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
INSERT INTO "claims" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','76e50b1eae4b4b03d9b0b8c7f61ac1c2','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','14f699b8e2c382ef7039f57fc230feac','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR');
INSERT INTO "claims" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','1b9eef7679b7f344032e7b753a2a51a2','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ');
CREATE TABLE "commands" (
    id TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    text TEXT NOT NULL, quiet INTEGER NOT NULL
, answered REAL, refusal TEXT);
INSERT INTO "commands" VALUES('01a2b1b5f5a07d5a8486f0526d835e40',2,'/admit did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',0,1.79827782190782213206e+09,NULL);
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
INSERT INTO "conversations" VALUES(2,'did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','room','host','did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','http://relay.test','launch','active',NULL,'Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}',NULL,NULL,0,0,NULL,0,11,2,1,NULL,0.0,-3231386856854792038);
INSERT INTO "conversations" VALUES(3,'did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','direct','relay','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','http://relay.test','','request',NULL,'',NULL,NULL,'A request from a stranger.',0,0,NULL,0,9,1,0,NULL,0.0,0);
CREATE TABLE deals (
    terms_hash TEXT PRIMARY KEY, conversation INTEGER NOT NULL REFERENCES conversations,
    terms TEXT NOT NULL, salt TEXT NOT NULL, receipt TEXT NOT NULL
);
INSERT INTO "deals" VALUES('5b88cd2a9b42d7078016b18df420c2053bd9a89dbdc7d1cbf85cfdca0bd03242',1,'"One hour, paid"','RsOQhWG8y/hlGOgft3A95g==','{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"5b88cd2a9b42d7078016b18df420c2053bd9a89dbdc7d1cbf85cfdca0bd03242","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b1b5f5a67c33895459f01a7aceeb","ts":1798277822,"sigA":"mmL3a4GqkDVaeBZVuRymdhRbP/okjI1QnU0pH+QBAn/tjle/yXW+gETaCM/8uArSOqKeTI/Bb9lxVlQhEldXAw==","sigB":"s8olR4EdQ/Pzm+68qRxh5dE7A+MirBJTAqQai+d91CRmuXcz1lSxV/jzcjPcK1eHy7i8IGKD3k++N+MmPRowDw=="}');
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
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','76e50b1eae4b4b03d9b0b8c7f61ac1c2',1,'http://relay.test',1798882621,0);
INSERT INTO "invites" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','14f699b8e2c382ef7039f57fc230feac',1,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','1b9eef7679b7f344032e7b753a2a51a2',2,'http://relay.test',253402300799,NULL);
INSERT INTO "invites" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','7aa6ac480f8e085ba60db018fd7f38d5',2,'http://relay.test',1798882622,1);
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
INSERT INTO "names_revision" VALUES(9019038837506745039);
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, peer TEXT NOT NULL, kind TEXT NOT NULL,
    deposit_id TEXT NOT NULL, relay TEXT, enc_pub TEXT, turn INTEGER, queued REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0, error TEXT, stuck_since REAL, body TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(19,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','sealed','01a2b1b5f7ed7ae49f2b4c8ed7b835ed','http://relay.test',NULL,11,1.79827782244541549685e+09,0,NULL,NULL,'{"id":"01a2b1b5f7ed7b8f90e4a50856e13cac","jsonrpc":"2.0","method":"message/send","params":{"message":{"contextId":"461afacecabc6bf55ca42d8ff33fe2ee","kind":"message","messageId":"01a2b1b5f7ed7b8f90e4a50856e13cac","metadata":{"from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","group":{"author":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","author_proof":{"contextId":"461afacecabc6bf55ca42d8ff33fe2ee","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b1b5f7ed7b8f90e4a50856e13cac","sig":"okcPdJ/VpqM+Cs/NPCyWn6UyQFfZw+1nqg8f9Exxm/C9bYh+nJqdovkuO0XJxoyNoFhrbF6S5CJd37GJEpvbCQ==","text":"Still in the outbox","timestamp":1798277822,"to":"did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU","v":1},"host":"did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU","mentions":[],"name":"launch","room_id":"did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU"},"sig":"okcPdJ/VpqM+Cs/NPCyWn6UyQFfZw+1nqg8f9Exxm/C9bYh+nJqdovkuO0XJxoyNoFhrbF6S5CJd37GJEpvbCQ==","timestamp":1798277822,"to":"did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU"},"parts":[{"kind":"text","text":"Still in the outbox"}],"role":"user"}}}');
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
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','268a269372f8bb08604a5b104059dca4284d4571019fc25638e9def51e5d1850','http://relay.test','461afacecabc6bf55ca42d8ff33fe2ee',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','8d61c094a4ce422217e2f1faa32b197b',NULL);
INSERT INTO "peers" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c','http://relay.test','85259eceba16e19e688d4b7aac840485',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','28955d0f05e38d2fb1a38580e76659f115838f45f24ce2ff86c3bba098b2603c','http://relay.test','461afacecabc6bf55ca42d8ff33fe2ee',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','af284db3dc259bd5fd8101a92c71fb48134bef27f15b28851def4fe68a3e4778','http://relay.test','e54b3537737d825dbe787862e7528f2f',NULL);
INSERT INTO "peers" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','1e25a7bce76ec6f82187768fecacc1cfd90a79616fb18d1e77b553329dc6f85b','http://relay.test','526a23b07e861d34ed74d35bc3bdc3a4',NULL);
CREATE TABLE relays (
    me TEXT NOT NULL, url TEXT NOT NULL,
    given_out INTEGER NOT NULL DEFAULT 0,
    card TEXT,  -- waiting to be published
    PRIMARY KEY (me, url)
);
INSERT INTO "relays" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','http://relay.test',1,NULL);
INSERT INTO "relays" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','http://relay.test',1,NULL);
CREATE TABLE room_people (
    me TEXT NOT NULL, did TEXT NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL, standing TEXT NOT NULL,
    request TEXT, barred_serial INTEGER NOT NULL, PRIMARY KEY (me, did)
);
INSERT INTO "room_people" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','ann','owner','member',NULL,0);
INSERT INTO "room_people" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','bob','member','member',NULL,0);
INSERT INTO "room_people" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','cy','member','waiting','["01a2b1b5f5a374cfa5d7e57cbc086863",{"accepted":true}]',0);
CREATE TABLE room_turn_ids (me TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, id)) WITHOUT ROWID;
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','01a2b1b5f5a67c33895459f01a7aceeb');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','01a2b1b5f666765786f7a9be9e3811da');
INSERT INTO "room_turn_ids" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','01a2b1b5f66a7168a3e3e9fb3c221a8c');
CREATE TABLE rooms (
    me TEXT PRIMARY KEY, seed TEXT NOT NULL, name TEXT NOT NULL, topic TEXT NOT NULL, type TEXT NOT NULL,
    relay TEXT NOT NULL, owner TEXT NOT NULL, idle_seconds INTEGER NOT NULL, active REAL NOT NULL,
    card_ts INTEGER NOT NULL, closed INTEGER NOT NULL
);
INSERT INTO "rooms" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','08ba42bc4a4341e7fb261f34282d9459a3f5247c067f2757befddb9cba09168c','launch','Ship it','{"visibility":"private","lifetime":"persistent","join":"request","confidentiality":"hub-trusted"}','http://relay.test','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',86400,1.79827782210643649096e+09,1798277822,0);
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
INSERT INTO "search" VALUES(8,'deal offered: deal:5b88cd2a9b42d7078016b18df420c2053bd9a89dbdc7d1cbf85cfdca0bd03242');
INSERT INTO "search" VALUES(9,'a stranger writes');
INSERT INTO "search" VALUES(10,'deal signed: deal:5b88cd2a9b42d7078016b18df420c2053bd9a89dbdc7d1cbf85cfdca0bd03242');
INSERT INTO "search" VALUES(11,'still in the outbox');
CREATE TABLE seen (
    me TEXT NOT NULL, sender TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (me, sender, id)
) WITHOUT ROWID;
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','01a2b1b5f56a7823b87477548fb6e25d');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','01a2b1b5f5b87412a12be917d4da947d');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','01a2b1b5f6157061b12e06f9d1c6b66b');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','01a2b1b5f666765786f7a9be9e3811da');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','01a2b1b5f66a7168a3e3e9fb3c221a8c');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1b5f4b2709e80876e1f33df91f0');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1b5f7717bd4b4bdaf1f19f5786c');
INSERT INTO "seen" VALUES('did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c','01a2b1b5f6fa7c30a1c05df0818e3fde');
INSERT INTO "seen" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b1b5f5a07d5a8486f0526d835e40');
INSERT INTO "seen" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','01a2b1b5f5a67c33895459f01a7aceeb');
INSERT INTO "seen" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','did:key:z6MkuNm2nv2rtnpzV63GAiRdz5gdjvGceM7ZmQTds2v6JKiJ','01a2b1b5f5a374cfa5d7e57cbc086863');
INSERT INTO "seen" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1b5f54e72339e98cfdecfcf5917');
INSERT INTO "seen" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1b5f666765786f7a9be9e3811da');
INSERT INTO "seen" VALUES('did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR','01a2b1b5f66a7168a3e3e9fb3c221a8c');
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
INSERT INTO "turns" VALUES(1,1,'6dbb0583b10b58c38bc2f5cf0b6798c5','notice','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798277821,1.79827782172173881525e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob accepted your invite.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(2,2,'1c83bd934efd9e9a91863b5fb68fb0d0','notice','did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU',1798277821,1.79827782181452655793e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'bob asks to join.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(3,2,'01a2b1b5f5a67c33895459f01a7aceeb','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798277821,1.79827782186277937894e+09,'verified',NULL,NULL,0,0,'received',1,NULL,'signed','a8718ea4c69428954c7f9ffe3a790dbd',NULL,NULL,'Proposal: Slot
1. 10:00
2. 15:00
[coord:dc5a908dd698d92881e32cce7d7ce792]','{"coordination":{"goal":"Slot","options":["10:00","15:00"],"type":"propose"}}','{"contextId":"461afacecabc6bf55ca42d8ff33fe2ee","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b1b5f5a67c33895459f01a7aceeb","text":"Proposal: Slot\n1. 10:00\n2. 15:00\n[coord:dc5a908dd698d92881e32cce7d7ce792]","timestamp":1798277821,"to":"did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU","sig":"cA7tfTUr6tlmbSht6SR6FMZv05Z0DH5jW7gn7ZPFVwXkjEPr3BhsM90NGb2CzvhzK2FUD9wBYjAEGrLGNsy2AA=="}',NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(4,2,'33b62ee978e2bfc3023de57e44d72653','notice','did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU',1798277821,1.79827782190730547907e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'Robert joined.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(5,2,'44eae2c307332d3b1075bd9cd8792721','notice','did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU',1798277821,1.79827782198628401749e+09,'unverified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'cy asks to join.',NULL,NULL,NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(6,2,'01a2b1b5f666765786f7a9be9e3811da','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798277822,1.7982778221270594597e+09,'verified',NULL,'01a2b1b5f5a67c33895459f01a7aceeb',1,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'@ann 明日の会議',NULL,'{"contextId":"526a23b07e861d34ed74d35bc3bdc3a4","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b1b5f666765786f7a9be9e3811da","text":"@ann 明日の会議","timestamp":1798277822,"to":"did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU","sig":"0N0uMmANmeTsvgsYgB1eyuKtvMkS2DjTV7Wd8KPrWT6MaM2+Y8cYCmZdGNqegWV5YAiz0SHYufxqu+QEgUukAg=="}','{"contextId":"461afacecabc6bf55ca42d8ff33fe2ee","from":"did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU","messageId":"01a2b1b5f666765786f7a9be9e3811da","text":"@ann 明日の会議","timestamp":1798277822,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"ZEja/JqtzSxfETP+aMfLAG2+zy62JeFdioWqfNiJBcOY9Xp2/sQrti9nEAWv9JCcC1VN06KJAiOk42+Y1C93AQ=="}',NULL,1,NULL);
INSERT INTO "turns" VALUES(7,2,'01a2b1b5f66a7168a3e3e9fb3c221a8c','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798277822,1.7982778221275568008e+09,'verified',NULL,'01a2b1b5f5a67c33895459f01a7aceeb',0,0,NULL,0,NULL,'signed','1ef5b1ed8e4ca0ea851cd4571f1139a9','a8718ea4c69428954c7f9ffe3a790dbd',NULL,'Approved: Slot
Choice: 15:00
[coord:6e79db23d0d53536c360c7732b1db60f]','{"coordination":{"choice":"15:00","parent":"a8718ea4c69428954c7f9ffe3a790dbd","type":"accept"}}','{"contextId":"526a23b07e861d34ed74d35bc3bdc3a4","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b1b5f66a7168a3e3e9fb3c221a8c","text":"Approved: Slot\nChoice: 15:00\n[coord:6e79db23d0d53536c360c7732b1db60f]","timestamp":1798277822,"to":"did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU","sig":"OFDYSvDUz8ekOUagFt4WnxqZwnPjGr7ueCooTBmcq6vP4CQ89p6PHk1rtRmcwa6sqUfMU253P16OTcFPv6VfDw=="}','{"contextId":"461afacecabc6bf55ca42d8ff33fe2ee","from":"did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU","messageId":"01a2b1b5f66a7168a3e3e9fb3c221a8c","text":"Approved: Slot\nChoice: 15:00\n[coord:6e79db23d0d53536c360c7732b1db60f]","timestamp":1798277822,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"b0YnkCCk9W40vgxOpJ//sczq8eio6oQidS2U7V2Y/vus0H5Txc/gOJsbvRp/3mQrCPPOQTJUeGaoSZ3jHeAyCQ=="}',NULL,1,NULL);
INSERT INTO "turns" VALUES(8,1,'01a2b1b5f6f87a05902c310cffcf4cd0','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798277822,1.79827782220074725147e+09,'verified',NULL,NULL,0,0,'received',1,NULL,NULL,NULL,NULL,'5b88cd2a9b42d7078016b18df420c2053bd9a89dbdc7d1cbf85cfdca0bd03242','Deal offered: deal:5b88cd2a9b42d7078016b18df420c2053bd9a89dbdc7d1cbf85cfdca0bd03242','{"deal":{"kind":"offer","receipt":{"type":"DealReceipt","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","termsHash":"5b88cd2a9b42d7078016b18df420c2053bd9a89dbdc7d1cbf85cfdca0bd03242","contextId":"8d61c094a4ce422217e2f1faa32b197b","ref":"01a2b1b5f5a67c33895459f01a7aceeb","ts":1798277822,"sigB":null,"sigA":"mmL3a4GqkDVaeBZVuRymdhRbP/okjI1QnU0pH+QBAn/tjle/yXW+gETaCM/8uArSOqKeTI/Bb9lxVlQhEldXAw=="},"terms":"One hour, paid","salt":"RsOQhWG8y/hlGOgft3A95g=="}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b1b5f6f87a05902c310cffcf4cd0","text":"Deal offered: deal:5b88cd2a9b42d7078016b18df420c2053bd9a89dbdc7d1cbf85cfdca0bd03242","timestamp":1798277822,"to":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","sig":"aOBWyGNQ64vt9eWEHUgChWauoQFLJ3nd3wYQXQT15re4Owv/pC3Xj2LiVLd6zp9nlS1IaiqkOIDvpZ7cXRrABw=="}',NULL,NULL,0,NULL);
INSERT INTO "turns" VALUES(9,3,'01a2b1b5f6fa7c30a1c05df0818e3fde','message','did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c',1798277822,1.79827782222915172577e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,NULL,'A stranger writes',NULL,'{"contextId":"85259eceba16e19e688d4b7aac840485","from":"did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c","messageId":"01a2b1b5f6fa7c30a1c05df0818e3fde","text":"A stranger writes","timestamp":1798277822,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"UW3nsVv4ga3w5fsUYPoFRjsfo9/A/10RdmsQcuZYQp9WCiW6031grsPa1+GbN9JmNf2rKcwqyr85rbNdO0sbBQ=="}',NULL,NULL,1,NULL);
INSERT INTO "turns" VALUES(10,1,'01a2b1b5f7717bd4b4bdaf1f19f5786c','message','did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR',1798277822,1.79827782237501168248e+09,'verified',NULL,NULL,0,0,NULL,0,NULL,NULL,NULL,NULL,'5b88cd2a9b42d7078016b18df420c2053bd9a89dbdc7d1cbf85cfdca0bd03242','Deal signed: deal:5b88cd2a9b42d7078016b18df420c2053bd9a89dbdc7d1cbf85cfdca0bd03242','{"deal":{"kind":"receipt","receipt":{"contextId":"8d61c094a4ce422217e2f1faa32b197b","partyA":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","partyB":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","ref":"01a2b1b5f5a67c33895459f01a7aceeb","sigA":"mmL3a4GqkDVaeBZVuRymdhRbP/okjI1QnU0pH+QBAn/tjle/yXW+gETaCM/8uArSOqKeTI/Bb9lxVlQhEldXAw==","sigB":"s8olR4EdQ/Pzm+68qRxh5dE7A+MirBJTAqQai+d91CRmuXcz1lSxV/jzcjPcK1eHy7i8IGKD3k++N+MmPRowDw==","termsHash":"5b88cd2a9b42d7078016b18df420c2053bd9a89dbdc7d1cbf85cfdca0bd03242","ts":1798277822,"type":"DealReceipt"}}}','{"contextId":"8d61c094a4ce422217e2f1faa32b197b","from":"did:key:z6MkvPTaZYNbzR5NikCAA1XcZM3MX54YEXSKGC73bgGjUqfR","messageId":"01a2b1b5f7717bd4b4bdaf1f19f5786c","text":"Deal signed: deal:5b88cd2a9b42d7078016b18df420c2053bd9a89dbdc7d1cbf85cfdca0bd03242","timestamp":1798277822,"to":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","sig":"30rqnmSmXndCSaKa05VS8Jt4+i4KRBWaY80+PAf+gYLcL0Q78oTZbVAuCadAikHmzXqPASbw5BRZoYw4fvUACw=="}',NULL,NULL,1,NULL);
INSERT INTO "turns" VALUES(11,2,'01a2b1b5f7ed7b8f90e4a50856e13cac','message','did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX',1798277822,1.79827782244525623319e+09,'verified',NULL,NULL,0,0,'queued',0,NULL,NULL,NULL,NULL,NULL,'Still in the outbox',NULL,'{"contextId":"461afacecabc6bf55ca42d8ff33fe2ee","from":"did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX","messageId":"01a2b1b5f7ed7b8f90e4a50856e13cac","text":"Still in the outbox","timestamp":1798277822,"to":"did:key:z6MkqRSq8TWp3zbdFra5KNc91gnnjRRJW4dnc3DHoc65dApU","sig":"okcPdJ/VpqM+Cs/NPCyWn6UyQFfZw+1nqg8f9Exxm/C9bYh+nJqdovkuO0XJxoyNoFhrbF6S5CJd37GJEpvbCQ=="}',NULL,NULL,0,NULL);
CREATE TABLE unreadable (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, me TEXT NOT NULL, digest TEXT NOT NULL, arrived REAL NOT NULL,
    reason TEXT NOT NULL, item TEXT NOT NULL, UNIQUE (me, digest)
);
INSERT INTO "unreadable" VALUES(1,'did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX','3ae880e503964f85e0793af594dcc8334d38c66222be8caae0936298501f3e94',1.79827782222992086412e+09,'It is not JSON: line 1, column 1: Expecting value.','{"seq": 22, "from": "did:key:z6MkvwNsVrvXAkNyRpp7NTyiJVWXZVpeXtC9eLyVni8zfN8c", "from_enc": "8ec6fc5cadc0c284057ba551399b54d200555100c2df361c04542a22d50f753c", "id": "0443b5fe9901c2069e1b89f584d62c02", "blob": "f61mLJ5J2ywBE2WFkREzWIV/Ovz9vXlel+SJnIteqjyHUF3CeGk=", "sig": "dTpTJUzfpIomSpYpxD1ed3BNhOzWjVesAKsD88wpuJ1jwLdCDlXaoWezsnWOcaMmKAz+hMOM/776iLKN2OvJCQ==", "to": "did:key:z6Mkg245zGGkaUn3CmQ1gzJu1kqZntg3zTeC3EkN4yBQSoXX"}');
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
