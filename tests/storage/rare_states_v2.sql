BEGIN TRANSACTION;
CREATE TABLE accounts (
    guild INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('house', 'bankroll', 'seat', 'pool')),
    player INTEGER NOT NULL,
    place INTEGER NOT NULL,
    balance INTEGER NOT NULL CONSTRAINT overdrawn CHECK (balance >= 0 OR kind = 'house'),
    PRIMARY KEY (guild, player, kind, place)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES(1,'house',0,0,-9000000);
INSERT INTO "accounts" VALUES(1,'bankroll',1,0,700000);
INSERT INTO "accounts" VALUES(1,'pool',1,1,10000);
INSERT INTO "accounts" VALUES(1,'pool',1,2,10000);
INSERT INTO "accounts" VALUES(1,'pool',1,3,10000);
INSERT INTO "accounts" VALUES(1,'pool',1,4,10000);
INSERT INTO "accounts" VALUES(1,'pool',1,5,10000);
INSERT INTO "accounts" VALUES(1,'seat',1,8,50000);
INSERT INTO "accounts" VALUES(1,'seat',1,9,50000);
INSERT INTO "accounts" VALUES(1,'seat',1,10,50000);
INSERT INTO "accounts" VALUES(1,'seat',1,12,50000);
INSERT INTO "accounts" VALUES(1,'seat',1,13,50000);
INSERT INTO "accounts" VALUES(1,'bankroll',2,0,750000);
INSERT INTO "accounts" VALUES(1,'pool',2,1,10000);
INSERT INTO "accounts" VALUES(1,'pool',2,2,10000);
INSERT INTO "accounts" VALUES(1,'pool',2,3,10000);
INSERT INTO "accounts" VALUES(1,'pool',2,4,10000);
INSERT INTO "accounts" VALUES(1,'pool',2,5,10000);
INSERT INTO "accounts" VALUES(1,'seat',2,8,50000);
INSERT INTO "accounts" VALUES(1,'seat',2,9,50000);
INSERT INTO "accounts" VALUES(1,'seat',2,12,50000);
INSERT INTO "accounts" VALUES(1,'seat',2,13,50000);
INSERT INTO "accounts" VALUES(1,'bankroll',3,0,800000);
INSERT INTO "accounts" VALUES(1,'pool',3,1,10000);
INSERT INTO "accounts" VALUES(1,'pool',3,2,10000);
INSERT INTO "accounts" VALUES(1,'pool',3,3,10000);
INSERT INTO "accounts" VALUES(1,'pool',3,4,10000);
INSERT INTO "accounts" VALUES(1,'pool',3,5,10000);
INSERT INTO "accounts" VALUES(1,'seat',3,8,50000);
INSERT INTO "accounts" VALUES(1,'seat',3,9,50000);
INSERT INTO "accounts" VALUES(1,'seat',3,10,50000);
INSERT INTO "accounts" VALUES(1,'bankroll',4,0,870000);
INSERT INTO "accounts" VALUES(1,'pool',4,1,10000);
INSERT INTO "accounts" VALUES(1,'pool',4,3,10000);
INSERT INTO "accounts" VALUES(1,'pool',4,5,10000);
INSERT INTO "accounts" VALUES(1,'seat',4,8,50000);
INSERT INTO "accounts" VALUES(1,'seat',4,9,50000);
INSERT INTO "accounts" VALUES(1,'bankroll',5,0,980000);
INSERT INTO "accounts" VALUES(1,'pool',5,3,20000);
INSERT INTO "accounts" VALUES(1,'bankroll',6,0,990000);
INSERT INTO "accounts" VALUES(1,'pool',6,3,10000);
INSERT INTO "accounts" VALUES(1,'bankroll',7,0,990000);
INSERT INTO "accounts" VALUES(1,'pool',7,3,10000);
INSERT INTO "accounts" VALUES(1,'bankroll',8,0,1000000);
INSERT INTO "accounts" VALUES(1,'bankroll',9,0,1000000);
CREATE TABLE all_ins (
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    hands INTEGER NOT NULL,
    won INTEGER NOT NULL,
    worth INTEGER NOT NULL,
    since INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE TABLE all_ins_due (
    guild INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (guild, number)
) WITHOUT ROWID;
CREATE TABLE digest_key (key BLOB NOT NULL);
INSERT INTO "digest_key" VALUES(X'DAE9AB0886B45E88B7BA637FB63025F6316577FC5807AC1E0CC50A6608DD5CB8');
CREATE TABLE finishes (
    player INTEGER NOT NULL,
    tournament INTEGER NOT NULL,
    game TEXT NOT NULL,
    place INTEGER NOT NULL,
    field INTEGER NOT NULL,
    paid_in INTEGER NOT NULL,
    prize INTEGER NOT NULL,
    points INTEGER NOT NULL,
    at INTEGER NOT NULL, name TEXT NOT NULL DEFAULT '', counts INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (player, tournament)
) WITHOUT ROWID;
CREATE TABLE forgotten (
    guild INTEGER NOT NULL,
    digest BLOB NOT NULL, -- HMAC-SHA-256 of the server's id and theirs.
    bankroll INTEGER NOT NULL,
    topped_up_at INTEGER, -- Only if they were waiting for their next top-up.
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (guild, digest)
) WITHOUT ROWID;
CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    number INTEGER NOT NULL,
    record BLOB NOT NULL, -- JSON, zlib-compressed.
    UNIQUE (guild, number)
);
INSERT INTO "hands" VALUES(1,1,1,X'789CB554DB8EE2300CFD173F67A4A66519E8AF54A80AAD8188344169021A21FE7DEDA44035304FB30B0F4D7C7C39BEC45738A31FB5B35097026C1CB6E8A196028EDAF6504370D15B35A00D204005825645FEAD049C8CFA226BA89B85288514D54680C7CE79B2BCC288219EF8E0A3C1910F67E5B5224F750307677A1CC8A7751F460F3A00D98E8332A6DD22692C288280ADDECFAF136E12B5F2A991055987FC23D48C786DF7ADB6E9D21D345191AC7070714466D329122D047F5BA3778128061F91C21C9C0F2D87626BE8DC7032485E6F949DD2238E2DDABE55BBC0A5FA53A4B0176D884243490CB13B42BD536644321883EA8E5CA1A45788779F4D66CD5A85487F92A4A45894F24CB94DC033636A538F8AA864EB1473123DCCB9ACC1ABBE37CCD64663C8851BB64F8ADC0A2A152B5F335FCA4A4EE5E5E2D3B777172A4523D7427293B9AFEC79C75DEC1F91A970AC36DD2EDA5AF29B35CFCAC494E1E6261E5116EBE5BB285521AAF24D944777FE4590B214ABFF1DA3FA14F2B741E886677A7E7C6BF254401A92D420524EF61B31C3641E97399608E5D912F72EBE8092C1A9F82F60C9602EDA0B5625C39CEC03ECE80165C3173677A8FA197A935F7740AAF59DE73C71A768E390F823214B515182CBB902B52559BD84E38E30F4DDE55D5EFE20AFBEC9A365E2D8BF0B935F20F268483191AD9F2CE1E47273659AA1A6D8B085BA905A12732D3204C0883BF3439E4688962DADA2C9677EDC93ECEEA0A017EEBCDEF32ABB42505B8389C7888AC3AEC57CC533C047DA7AB49A0D0D9EC9A4E357DA8592D7D5EDF6174291E160');
INSERT INTO "hands" VALUES(2,1,3,X'789CA554DB8EE2300CFD173F67A5B68034F45710AAD2D640449AA034291A21FE7D6D270BCC0C2FA38587263EBE9D1327375830CCC63B681B052E4D3D0668570ACEC68DD042F429383DA18BA0404768EB8F4A7ECD5AC1C5EA4F8A8676B7528DAAF70A020E3E50DC0D668CE9C28B902CCEBC5874309AF2B43B38793BE244199DFF63CD642250EC3C696BBB1EC9634D0514F4E6F8BA2DB895C69AA74736641FCA8FD032128C3B76C6C96638196AA56687934F33723783261371A06F67CD21528B3124A432271F62C7A5381A063F5D2C52D63BB1D366C6B9433776FA1059A84D2565AFC6520B3B2231A5E10CED41DB1929608E7A38B33EE257A92F9F7D6E97E14AD19FF6C2850D424F2889F949B35630A2A6FA39520A15D32398B58C418FA3E5165DB29652F8A97FF6C5FA933EEC7CCB4D9216DB8FAC292B4EDFD15F89FF6E5DAB0D25E4B3E4C4073EB9F1452B762A5D5C8D7394353B2EDA26E1B6BFAB478D4DD5BCADB1564DF5A648C9FBFB2AD5BB2A4DA356DBFFA4423B5CE832F06E978F0BF8EC94F0226789DFAB17ACCEE7F88A49431246F62CF00FAC162C0BF3036C182C7C1E20F379806FECD5377B72034D399626BF12C8238445C0DEEB50E6FBE233F7CCA9DEB3A7BE122CD6075B0006FCC20358F4A59781EE4D499587B2D8FEC55734993E9823DFBB1B44DD5B94819F5173D1AD7A7D8DE4B9A2255D517A472C9D8A15E73E7DCAC5AD7906EEF7BF947280A5');
INSERT INTO "hands" VALUES(3,1,5,X'789CA555EDAEA2400C7D97FEEE267CA9575EC51833C0A81387193380E6C6F8EEDB7680EB5ED9E46E567F003DA7ED69A79407DC74E88C775066086E682B1DA05C215C8C6BA084DE0FC1A956BB1E10540F65FA91C8AFC811AE567D923794BB1C5758E0668F1074ED03793EA0D3FD70E59B3058DDF1CD4D05A32852B983B3B78D6E29A6F3BFAC694D0FE4DBB5CADA43A58951500A84CA9C5E1F47DC8AB4EC8B110D9143F135948C04E34E07E3E4A13E1B929232E1EC874EB39A5A91A940BE1EAC39F624B10F83A634671FFA03A7626FA87D7BB59AA23EA93A653ADD1DB46B0EEAD84BAB12497B379624ECA88876A82F501E95ED343974BDAA2FDC21E125B874D947D5CC4A50FE6491A2D824754A6D23F055718AD0684552A2B7E41C4DB33BB7B50FAA692CAB7583B514C2B7D597443E0A6A15931F51AF742AD625DDA76BE3EF8EAB48493385E483E5D0473EC6664E4D9D635A6CE3DD384771793A12CCB758ACC8175729B9DD941D744C1894BB080BCEE674063E8E5E9F7CF894F218655E9A619AE25626AC56412A132D1C9562E7C9FEB97FE2ACFF5D799660FACFC27F2C3579912A3A718DAB17AD934ACC36987DD3BA5A6E75411DFB58503CCF28B346F9CB8A7F926483C5FA3F93D093BED182E0A75D9C5B903196C925B2F8EFF1054BE340BF6222284E3F4E63F606A60CC6937CC332C6C6A6BD81B980B1D819E46267CF057BFECD5ED34AF84B65B217A2C2B1D3847213FFF42BB6EB6F18B718A4AE85B22770A9ECCAD36831F84B501EB0043FDE09D948C8B7EF583E62D966C2E2B6D03C24398EB4720ACE23CC54B8FA78D8D396D8B134F655F771DE6591CD4B0418F3375E40E360D1478256E8183F2EA5D13685486833F9604EBC821FD0ABCA6AD9089D569C7C8DAF9F2616CBB7F46AD26B69691CAD90ABE15376B828793E7F031A6312EF');
INSERT INTO "hands" VALUES(4,1,6,X'789CA554DB6EE23010FD9779F64A490AA8CDAF201439C900168E8D7C09AA10FFDE19DB0DE99697D5C243ECB99E733CF61D66745E59036D23C0C4A94707ED4EC04599115A08363A2327340104C8006DFD5EA5DFE64DC055CB4FCA8676BF138DA80F021C0ED651DE1D3C8678E5858B1A3D2F66E994A43AED1ECE568F38514563FF6835A90094EB27A975D723456CA881805E9DD6DBE2D70958F38CC8861C43F5115AF638654E9D3269339C1541A939E06CA347463348326D047F3BAD8E8120061791DA9CAD0B1DB7E26C18EC74D548551FC44E2A8FBE433376F21858A86D95DADE9426087B2231C5E102ED516A8F94E0831C2EAC4F8AABC48FCF21C3657725E84FFBC4850D895EA294CC4F9AB5801125F5CF99A951312DC9AC6570721C354334516B2A61A7FE898BF5277D38F89E4192161FEF5953569CBEA3BD19465E8BB72D55E4C3E4CA473EBA71251647151837650C95CD81B3D431913B3CC4D2645B35AF9A343B22FBA249A9FBEF5DAA575DEA46FC2F13DAE14C978177FB7C5CC06727122D0A4EF907B1F2D5F91CD7BE8427A591BD08FCCB59B3B308F3CBD9B033F3597CCC67F1BDB0577FD9A31968CAB180FC49208F1016FD7A2B5D99EFABCDDC33A7FAC091F246EE645DD802B0C3CE3C80455F7A19E8DE945279288BED3BBFA2C9B44E9DF8DEDD21C85E637A953C4A6E4A8FD2EA356AE9FDE1255D517A47349D8A4EB7A38F9FE9E2D63C028FC71795E780A7');
INSERT INTO "hands" VALUES(5,1,8,X'789CAD54C18EE2300CFD179F3352539859E8AFA0AA0AAD81883441690A1A21FE7D6CA74077E0B60B87367EB6DFB3DDF80A678C830D1EAA52811FFB2D46A8560A8ED67750410A63F4A6479F40814950E95521BFCFB5829333DF140DD5A6540BA56B0511DB1029EE0A03A6F1C42F717438F0CBD9446B284FB58143701DF694D1870F677B9B806287DE38D76C913C9644A0606BF7F3E3843B11563E3DB221FB507E848A9168FDBEB15E0EEDC19214CD0E87300EC86A5A43A6A5E267E3EC2E91C41447249A4388A9612A8E8636F4278794F546D5193BE0D0A0EF1AB34BDCA8CF42682FD691840D15D18FED11AA9D710352C0904C7BE4FE885FA1FE7AD4592EC385A23F9DA516E927BB4949627E96A9157468883F470AD1647A04732F53345DE758A21F9DA314A1DF3E7571FFA93FEC7CCD22B99455EE29779C9E5DB850FD9B85567A4D1979989C79C7A3EB1ECCD42D769B4E17EB3DE5CD9E67E346A9AEBEA907CB72FDF58EA5FCA34AFD86E53192FF42A2968B7FE4A0139EE932F06993C7053C3B2503236789AFD50CD3798E734CF44818D9A706BF809AC1A92F2F6029A0D4F3C05AFA6633F6427887DEE86C0F482DBBF3CD0B08866E32993F04D1FC3DAAC5D7DC83DA2B612F7CDC5A867EE7BCDBCB5FF6D1B342ECDEA5CB5F33F228B59A54553339700A791C3AD756D41C622EE42766AE3A43008C8433DF8A69E8B4AEE8324F49F34D996CF704055D9710ED9E97C11592D93A1421031AA6A52D385B91BC50F895F6062D37479F8ACBAAC76FD9269AEFFDEDF60396F0A94B');
INSERT INTO "hands" VALUES(6,1,10,X'789C9554ED6EE230107C97FDBD9592006DC9AB20849CC480856323C70121C4BB77D60E94963BE98E3F383BFB313BBBF6954E3A0CC63BAA2B2637F68D0E549705D3C1B88E6A8A7E0C4EF5DA45625211D86721BF72F6C974B4EA8270AA57732ED74C41B73E20EA4A838EE3510E61B47A90C34905A390A55ED1DEDB4EF7C8E7FC9B35BD8984D8A157D66E1A0D8F39F2333566F7FC39E136D1AABE3DB221FB20BFA65A9060DC6E635CFA68F7E6283DE1B8F7E3A0854DAB609AB3FC6FACD946508C61D428B3F7216EA4944453EBFBA3D5C87A4377CA0C7AD868D76DD4368A4E8B22953D1B0B0A2B34D18FED81EAADB28346C010557B1075925FC1F96F9D798ABD60F94A2D2411C5A9CA2E4FBDA142A7158AE6A8947D323D4245C01854D759E1E5466B91C2F7CD3719111DA288F33533CB4A89C252C19FD1EFAA2AD220657692732B93EA1E35218E7865A5CEC63924CC8E2765479D7307E50EC94E7BB3DB93681CF5CE874BAA23A8F895252FF983DF79B1168F900558F06CC93388F0011DD6B7F58D1F5CCB228BF89BF1A284AEFF4D19355009F516184BF9CF0D944F0D549C7B78E29FB8F0BD0BE10F509F7079045DE5491363EC9C660DBE89E69A9FB032ADC00F2CB59AC260CF237AC14AC126311E608B45FE4BCEB4CD39E9B49E4045A69F71F3E5FB2F4C14A554EE95CC1DFB2399C6432641DF122C3215FCF9EA504D0EB3E52B369BB0EAE38EE5CDD7B214339EDCEA7B721984B8D2D1E711DCB76825BC25569DA7D989851F4B4682F9935CA6E95DC0D3868B3FE5CF176CB2DD5314B8653E989D3C1C578AAAB13A6DCCA09514C7FBFAF498D60B3C7F3862CBB061164B629373335ED2CB9398DC6E5F9891B152');
CREATE TABLE import_marks (
    guild INTEGER NOT NULL,
    mark TEXT NOT NULL,
    result INTEGER NOT NULL,
    PRIMARY KEY (guild, mark, result)
) WITHOUT ROWID;
CREATE TABLE imported_names (
    guild INTEGER NOT NULL,
    name TEXT NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (guild, name)
) WITHOUT ROWID;
CREATE TABLE league_lines (
    guild INTEGER NOT NULL,
    result INTEGER NOT NULL,
    player INTEGER NOT NULL,
    net INTEGER, -- Null unless it is a cash result.
    hands INTEGER NOT NULL,
    points INTEGER NOT NULL,
    tournaments INTEGER NOT NULL,
    place INTEGER,
    prize INTEGER NOT NULL,
    PRIMARY KEY (guild, result, player)
) WITHOUT ROWID;
CREATE TABLE league_results (
    guild INTEGER NOT NULL,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('tournament', 'friendly', 'import', 'added')),
    name TEXT NOT NULL,
    at INTEGER NOT NULL,
    season INTEGER,
    tournament INTEGER,
    game TEXT,
    added_by INTEGER,
    removed_by INTEGER,
    PRIMARY KEY (guild, number)
) WITHOUT ROWID;
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    user INTEGER,
    name TEXT NOT NULL,
    dm_channel INTEGER,
    dms INTEGER NOT NULL DEFAULT 1,
    ping TEXT NOT NULL DEFAULT 'later', plays INTEGER NOT NULL DEFAULT 1,
    UNIQUE (guild, user)
);
INSERT INTO "players" VALUES(1,1,1000,'P0',NULL,1,'later',1);
INSERT INTO "players" VALUES(2,1,1001,'P1',NULL,1,'later',1);
INSERT INTO "players" VALUES(3,1,1002,'P2',NULL,1,'later',1);
INSERT INTO "players" VALUES(4,1,1003,'P3',NULL,1,'later',1);
INSERT INTO "players" VALUES(5,1,1004,'P4',NULL,1,'later',1);
INSERT INTO "players" VALUES(6,1,1005,'P5',NULL,1,'later',1);
INSERT INTO "players" VALUES(7,1,1006,'P6',NULL,1,'later',1);
INSERT INTO "players" VALUES(8,1,1007,'P7',NULL,1,'later',1);
INSERT INTO "players" VALUES(9,1,1008,'P8',NULL,1,'later',1);
INSERT INTO "players" VALUES(10,1,1031,'P31',NULL,1,'later',0);
INSERT INTO "players" VALUES(11,1,1099,'P99',NULL,1,'later',0);
INSERT INTO "players" VALUES(12,1,1032,'P32',NULL,1,'later',0);
INSERT INTO "players" VALUES(13,1,1033,'P33',NULL,1,'later',0);
INSERT INTO "players" VALUES(14,1,1034,'P34',NULL,1,'later',0);
INSERT INTO "players" VALUES(15,1,1035,'P35',NULL,1,'later',0);
CREATE TABLE pulse (alive_at INTEGER NOT NULL);
INSERT INTO "pulse" VALUES(0);
CREATE TABLE results (
    player INTEGER NOT NULL,
    number INTEGER NOT NULL,
    net INTEGER,
    PRIMARY KEY (player, number)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1,NULL);
INSERT INTO "results" VALUES(1,3,NULL);
INSERT INTO "results" VALUES(1,6,NULL);
INSERT INTO "results" VALUES(1,8,NULL);
INSERT INTO "results" VALUES(1,10,NULL);
INSERT INTO "results" VALUES(2,1,NULL);
INSERT INTO "results" VALUES(2,3,NULL);
INSERT INTO "results" VALUES(2,6,NULL);
INSERT INTO "results" VALUES(2,8,NULL);
INSERT INTO "results" VALUES(3,1,NULL);
INSERT INTO "results" VALUES(3,3,NULL);
INSERT INTO "results" VALUES(3,5,NULL);
INSERT INTO "results" VALUES(3,8,NULL);
INSERT INTO "results" VALUES(4,1,NULL);
INSERT INTO "results" VALUES(4,5,NULL);
INSERT INTO "results" VALUES(4,10,NULL);
INSERT INTO "results" VALUES(5,5,NULL);
INSERT INTO "results" VALUES(6,6,NULL);
INSERT INTO "results" VALUES(7,5,NULL);
CREATE TABLE seasons (
    guild INTEGER NOT NULL,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    ended_at INTEGER, best INTEGER,
    PRIMARY KEY (guild, number)
) WITHOUT ROWID;
CREATE TABLE servers (
    guild INTEGER PRIMARY KEY,
    settings TEXT,
    hands_dealt INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "servers" VALUES(1,NULL,15);
CREATE TABLE set_aside (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    guild INTEGER NOT NULL,
    number INTEGER NOT NULL,
    why TEXT NOT NULL,
    at INTEGER NOT NULL,
    acknowledged INTEGER NOT NULL DEFAULT 0,
    digest BLOB NOT NULL, -- SHA-256 of the content.
    content BLOB NOT NULL,
    UNIQUE (kind, guild, number, digest)
);
CREATE TABLE stats (
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    hands INTEGER NOT NULL,
    net INTEGER NOT NULL,
    big_blinds REAL NOT NULL,
    played INTEGER NOT NULL,
    raised INTEGER NOT NULL,
    showdowns INTEGER NOT NULL,
    showdowns_won INTEGER NOT NULL,
    biggest_pot INTEGER NOT NULL,
    best_score INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    tournament INTEGER,
    channel INTEGER UNIQUE, -- Null once closed, and while waiting for a thread.
    state TEXT NOT NULL DEFAULT '',
    message INTEGER,
    message_page INTEGER,
    updated_at INTEGER NOT NULL DEFAULT 0
, ping INTEGER);
INSERT INTO "tables" VALUES(1,1,1,11,'{"version":2,"id":1,"guild":1,"channel":11,"kind":"tournament","host":10,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"stakes":{"low":2000,"high":4000,"ante":null},"buy_in":500000,"max_seats":9,"clock":0,"variant":["holdem","no-limit"],"number":1,"level":1,"seats":[{"player":4,"stack":512000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":2,"stack":496000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":1,"stack":496000,"gone":false,"sitting_out":true,"leaving":true,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":true,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":3,"stack":496000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"positions":[0,1,2],"high_cards":[[4,32],[2,31],[1,25],[3,50]],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":{"number":2,"players":[2,1,3,4],"setup":{"rules":{"variant":["holdem","no-limit"],"small_bet":4000,"big_bet":4000,"small_blind":2000,"big_blind":4000,"ante":0,"bring_in":0,"chip":100,"house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"raises_end_after":50000,"wild":[],"muck":false},"stacks":[496000,496000,496000,512000],"antes":[0,0,0,0],"blinds":[2000,4000,0,0],"big_blind":1,"dead_antes":false,"dead_blinds":[],"straddler":null,"bomb":false},"deck":[51,9,34,28,5,47,20,32,31,6,19,35,18,7,40,21,49,13,39,48,46,41,25,12,10,33,38,50,43,42,23,1,30,8,15,2,16,27,44,17,37,0,45,26,22,29,36,4,11,3,14,24],"reshuffles":[],"steps":[[2,["raise",8000,[]],8000],[1,["forfeit",0,[]],0]],"format":1,"left_out":[],"accepted":[]},"last_hand":1,"running":true,"paused":null,"hand_was_paused":false,"pausing":false,"slow_turn":null,"called_turn":null,"closing":null,"closed":false,"turn":12,"page":1,"page_has_result":false,"voided":null,"transfers":0,"hands_dealt":1,"biggest_pot":[16000,[4]],"since_bomb":0}',NULL,NULL,1800000016,NULL);
INSERT INTO "tables" VALUES(2,1,2,12,'{"version":2,"id":2,"guild":1,"channel":12,"kind":"tournament","host":12,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"stakes":{"low":2000,"high":4000,"ante":null},"buy_in":500000,"max_seats":9,"clock":0,"variant":["holdem","no-limit"],"number":1,"level":1,"seats":[{"player":3,"stack":498000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":2,"stack":502000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":1,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":1,"stack":500000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":true,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"positions":[0,1,2],"high_cards":[[3,28],[2,31],[1,42]],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":{"number":4,"players":[2,1,3],"setup":{"rules":{"variant":["holdem","no-limit"],"small_bet":4000,"big_bet":4000,"small_blind":2000,"big_blind":4000,"ante":0,"bring_in":0,"chip":100,"house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"raises_end_after":50000,"wild":[],"muck":false},"stacks":[502000,500000,498000],"antes":[0,0,0],"blinds":[2000,4000,0],"big_blind":1,"dead_antes":false,"dead_blinds":[],"straddler":null,"bomb":false},"deck":[13,46,3,43,1,34,27,39,6,16,4,14,41,19,22,45,11,49,32,29,2,38,50,37,12,48,8,35,23,15,18,5,26,47,20,17,10,25,44,21,9,7,31,0,28,42,33,51,24,30,36,40],"reshuffles":[],"steps":[],"format":1,"left_out":[],"accepted":[]},"last_hand":3,"running":true,"paused":null,"hand_was_paused":false,"pausing":false,"slow_turn":null,"called_turn":null,"closing":null,"closed":false,"turn":4,"page":1,"page_has_result":false,"voided":null,"transfers":0,"hands_dealt":1,"biggest_pot":[4000,[2]],"since_bomb":0}',NULL,NULL,1800000032,NULL);
INSERT INTO "tables" VALUES(3,1,3,NULL,'{"version":2,"id":3,"guild":1,"channel":1000003,"kind":"tournament","host":13,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"stakes":{"low":2000,"high":4000,"ante":null},"buy_in":500000,"max_seats":6,"clock":0,"variant":["holdem","no-limit"],"number":1,"level":1,"seats":[{"player":7,"stack":0,"gone":true,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":3,"stack":0,"gone":true,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":5,"stack":0,"gone":true,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":true,"just_seated":false,"busted_after":1,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":4,"stack":0,"gone":true,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"positions":[0,1,2],"high_cards":[[7,47],[3,5],[5,21],[4,2]],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":null,"last_hand":5,"running":true,"paused":null,"hand_was_paused":false,"pausing":false,"slow_turn":null,"called_turn":null,"closing":"broken","closed":true,"turn":9,"page":0,"page_has_result":true,"voided":null,"transfers":0,"hands_dealt":1,"biggest_pot":[1000000,[3]],"since_bomb":0}',NULL,NULL,1800000043,NULL);
INSERT INTO "tables" VALUES(4,1,3,1000004,'{"version":2,"id":4,"guild":1,"channel":1000004,"kind":"tournament","host":13,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"stakes":{"low":2000,"high":4000,"ante":null},"buy_in":500000,"max_seats":6,"clock":0,"variant":["holdem","no-limit"],"number":2,"level":1,"seats":[{"player":6,"stack":498000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":2,"stack":502000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":4,"stack":500000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":true,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":7,"stack":500000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":3,"stack":1000000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":1,"stack":500000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"positions":[0,1,2],"high_cards":[[6,29],[2,3],[1,51]],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":{"number":7,"players":[2,4,7,3,1,6],"setup":{"rules":{"variant":["holdem","no-limit"],"small_bet":4000,"big_bet":4000,"small_blind":2000,"big_blind":4000,"ante":0,"bring_in":0,"chip":100,"house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"raises_end_after":50000,"wild":[],"muck":false},"stacks":[502000,500000,500000,1000000,500000,498000],"antes":[0,0,0,0,0,0],"blinds":[2000,4000,0,0,0,0],"big_blind":1,"dead_antes":false,"dead_blinds":[],"straddler":null,"bomb":false},"deck":[45,41,29,40,27,23,34,11,13,24,37,18,0,8,9,17,21,35,46,5,51,42,19,1,28,38,32,4,48,50,44,12,36,30,22,3,15,31,16,39,33,2,26,47,14,43,10,25,6,20,7,49],"reshuffles":[],"steps":[[2,["call",0,[]],4000],[3,["call",0,[]],4000],[4,["call",0,[]],4000],[5,["call",0,[]],4000],[0,["call",0,[]],2000],[1,["check",0,[]],0]],"format":1,"left_out":[],"accepted":[]},"last_hand":6,"running":true,"paused":null,"hand_was_paused":false,"pausing":false,"slow_turn":null,"called_turn":null,"closing":null,"closed":false,"turn":10,"page":1,"page_has_result":false,"voided":null,"transfers":0,"hands_dealt":1,"biggest_pot":[4000,[2]],"since_bomb":0}',NULL,NULL,1800000051,NULL);
INSERT INTO "tables" VALUES(5,1,4,14,'{"version":2,"id":5,"guild":1,"channel":14,"kind":"tournament","host":14,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"stakes":{"low":2000,"high":4000,"ante":null},"buy_in":500000,"max_seats":9,"clock":0,"variant":["holdem","no-limit"],"number":1,"level":1,"seats":[{"player":2,"stack":508000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":3,"stack":496000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":1,"stack":496000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":true,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"positions":[0,1,2],"high_cards":[[2,7],[3,30],[1,44]],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":{"number":9,"players":[3,1,2],"setup":{"rules":{"variant":["holdem","no-limit"],"small_bet":4000,"big_bet":4000,"small_blind":2000,"big_blind":4000,"ante":0,"bring_in":0,"chip":100,"house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"raises_end_after":50000,"wild":[],"muck":false},"stacks":[496000,496000,508000],"antes":[0,0,0],"blinds":[2000,4000,0],"big_blind":1,"dead_antes":false,"dead_blinds":[],"straddler":null,"bomb":false},"deck":[13,41,2,51,39,9,6,12,29,24,23,34,46,45,31,47,25,27,33,37,20,26,15,43,32,21,38,17,19,7,0,10,40,50,1,16,4,48,28,36,49,35,44,14,22,30,18,8,5,3,11,42],"reshuffles":[],"steps":[],"format":1,"left_out":[],"accepted":[]},"last_hand":8,"running":true,"paused":null,"hand_was_paused":true,"pausing":true,"slow_turn":null,"called_turn":null,"closing":null,"closed":false,"turn":8,"page":1,"page_has_result":false,"voided":null,"transfers":0,"hands_dealt":1,"biggest_pot":[12000,[2]],"since_bomb":0}',NULL,NULL,1800000127,NULL);
INSERT INTO "tables" VALUES(6,1,5,1000006,'{"version":2,"id":6,"guild":1,"channel":1000006,"kind":"tournament","host":15,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"stakes":{"low":2000,"high":4000,"ante":null},"buy_in":500000,"max_seats":2,"clock":0,"variant":["holdem","no-limit"],"number":1,"level":1,"seats":[{"player":1,"stack":1000000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":4,"stack":0,"gone":true,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":true,"just_seated":false,"busted_after":1,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"positions":[0,0,1],"high_cards":[[1,21],[4,10]],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":null,"last_hand":10,"running":true,"paused":null,"hand_was_paused":false,"pausing":false,"slow_turn":null,"called_turn":null,"closing":null,"closed":false,"turn":7,"page":0,"page_has_result":true,"voided":null,"transfers":0,"hands_dealt":1,"biggest_pot":[1000000,[1]],"since_bomb":0}',NULL,NULL,1800000138,NULL);
INSERT INTO "tables" VALUES(7,1,5,1000007,'{"version":2,"id":7,"guild":1,"channel":1000007,"kind":"tournament","host":15,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"stakes":{"low":2000,"high":4000,"ante":null},"buy_in":500000,"max_seats":2,"clock":0,"variant":["holdem","no-limit"],"number":2,"level":1,"seats":[{"player":2,"stack":500000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":true,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":3,"stack":500000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"positions":[1,1,0],"high_cards":[[2,2],[3,30]],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":{"number":11,"players":[2,3],"setup":{"rules":{"variant":["holdem","no-limit"],"small_bet":4000,"big_bet":4000,"small_blind":2000,"big_blind":4000,"ante":0,"bring_in":0,"chip":100,"house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"raises_end_after":50000,"wild":[],"muck":false},"stacks":[500000,500000],"antes":[0,0],"blinds":[4000,2000],"big_blind":0,"dead_antes":false,"dead_blinds":[],"straddler":null,"bomb":false},"deck":[26,9,31,38,45,5,43,44,50,22,51,2,39,29,24,48,3,6,30,47,1,49,19,36,4,20,10,35,42,17,41,11,34,12,15,37,33,32,21,7,14,25,46,23,27,28,8,16,40,18,0,13],"reshuffles":[],"steps":[[1,["call",0,[]],2000],[0,["check",0,[]],0]],"format":1,"left_out":[],"accepted":[]},"last_hand":null,"running":true,"paused":null,"hand_was_paused":false,"pausing":false,"slow_turn":null,"called_turn":null,"closing":null,"closed":false,"turn":3,"page":0,"page_has_result":false,"voided":null,"transfers":0,"hands_dealt":0,"biggest_pot":null,"since_bomb":0}',NULL,NULL,1800000135,NULL);
INSERT INTO "tables" VALUES(8,1,NULL,1,'{"version":2,"id":8,"guild":1,"channel":1,"kind":"cash","host":1,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"stakes":{"low":1000,"high":2000,"ante":null},"buy_in":50000,"max_seats":10,"clock":0,"variant":["holdem","no-limit"],"number":0,"level":0,"seats":[{"player":1,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":1,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":2,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":2,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":3,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":3,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":4,"stack":50000,"gone":false,"sitting_out":false,"leaving":true,"kicked":true,"owes_blind":false,"arrival":4,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":true,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"positions":[1,2,3],"high_cards":[[1,2],[2,50],[3,25],[4,28]],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":{"number":12,"players":[3,4,1,2],"setup":{"rules":{"variant":["holdem","no-limit"],"small_bet":2000,"big_bet":2000,"small_blind":1000,"big_blind":2000,"ante":0,"bring_in":0,"chip":100,"house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"raises_end_after":50000,"wild":[],"muck":false},"stacks":[50000,50000,50000,50000],"antes":[0,0,0,0],"blinds":[1000,2000,0,0],"big_blind":1,"dead_antes":false,"dead_blinds":[],"straddler":null,"bomb":false},"deck":[23,48,12,29,22,40,4,2,44,31,16,1,33,36,38,13,14,5,32,26,19,30,3,45,37,18,27,43,50,25,24,51,47,28,0,35,42,10,6,17,7,34,39,46,41,49,15,21,11,8,9,20],"reshuffles":[],"steps":[],"format":1,"left_out":[],"accepted":[]},"last_hand":null,"running":true,"paused":null,"hand_was_paused":false,"pausing":false,"slow_turn":null,"called_turn":null,"closing":null,"closed":false,"turn":1,"page":0,"page_has_result":false,"voided":null,"transfers":4,"hands_dealt":0,"biggest_pot":null,"since_bomb":0}',NULL,NULL,1800000138,NULL);
INSERT INTO "tables" VALUES(9,1,NULL,2,'{"version":2,"id":9,"guild":1,"channel":2,"kind":"cash","host":1,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":true,"run_twice":false,"bomb_every":3}},"stakes":{"low":1000,"high":2000,"ante":null},"buy_in":50000,"max_seats":10,"clock":0,"variant":["holdem","no-limit"],"number":0,"level":0,"seats":[{"player":1,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":1,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":true,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":2,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":2,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":3,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":3,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":true},{"player":4,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":4,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"positions":[2,3,0],"high_cards":[[1,0],[2,14],[3,23],[4,4]],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":{"number":13,"players":[4,1,2,3],"setup":{"rules":{"variant":["holdem","no-limit"],"small_bet":2000,"big_bet":2000,"small_blind":1000,"big_blind":2000,"ante":0,"bring_in":0,"chip":100,"house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"raises_end_after":50000,"wild":[],"muck":false},"stacks":[50000,50000,50000,50000],"antes":[0,0,0,0],"blinds":[1000,2000,0,0],"big_blind":1,"dead_antes":false,"dead_blinds":[],"straddler":null,"bomb":false},"deck":[38,9,13,0,49,42,43,7,48,18,23,1,51,14,50,11,29,44,30,22,16,4,45,6,36,10,15,37,24,17,20,26,5,46,2,3,41,32,28,39,12,31,19,8,21,40,47,27,33,25,35,34],"reshuffles":[],"steps":[],"format":1,"left_out":[],"accepted":[]},"last_hand":null,"running":true,"paused":null,"hand_was_paused":false,"pausing":false,"slow_turn":null,"called_turn":null,"closing":null,"closed":false,"turn":1,"page":0,"page_has_result":false,"voided":null,"transfers":4,"hands_dealt":0,"biggest_pot":null,"since_bomb":1}',NULL,NULL,1800000138,NULL);
INSERT INTO "tables" VALUES(10,1,NULL,4,'{"version":2,"id":10,"guild":1,"channel":4,"kind":"cash","host":1,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"stakes":{"low":1000,"high":2000,"ante":null},"buy_in":50000,"max_seats":10,"clock":0,"variant":["holdem","no-limit"],"number":0,"level":0,"seats":[{"player":1,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":1,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":2,"stack":0,"gone":true,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":2,"timeouts":0,"adding":0,"bought":62345,"cashed":62345,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":62345,"left_at":1800000138.0,"throws":null,"straddles":false},{"player":3,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":3,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"positions":null,"high_cards":[],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":null,"last_hand":null,"running":false,"paused":null,"hand_was_paused":false,"pausing":false,"slow_turn":null,"called_turn":null,"closing":null,"closed":false,"turn":0,"page":0,"page_has_result":false,"voided":null,"transfers":5,"hands_dealt":0,"biggest_pot":null,"since_bomb":0}',NULL,NULL,1800000138,NULL);
INSERT INTO "tables" VALUES(11,1,NULL,5,'{"version":2,"id":11,"guild":1,"channel":5,"kind":"practice","host":1,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"stakes":{"low":1000,"high":2000,"ante":null},"buy_in":200000,"max_seats":10,"clock":0,"variant":["holdem","no-limit"],"number":0,"level":0,"seats":[{"player":1,"stack":200000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":1,"timeouts":0,"adding":0,"bought":200000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":-1,"stack":200000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":2,"timeouts":0,"adding":0,"bought":200000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":2,"stack":0,"gone":true,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":3,"timeouts":0,"adding":0,"bought":200000,"cashed":200000,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":200000,"left_at":1800000138.0,"throws":null,"straddles":false}],"positions":null,"high_cards":[],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":null,"last_hand":null,"running":false,"paused":null,"hand_was_paused":false,"pausing":false,"slow_turn":null,"called_turn":null,"closing":null,"closed":false,"turn":0,"page":0,"page_has_result":false,"voided":null,"transfers":4,"hands_dealt":0,"biggest_pot":null,"since_bomb":0}',NULL,NULL,1800000138,NULL);
INSERT INTO "tables" VALUES(12,1,NULL,6,'{"version":2,"id":12,"guild":1,"channel":6,"kind":"cash","host":1,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"stakes":{"low":1000,"high":2000,"ante":null},"buy_in":50000,"max_seats":10,"clock":0,"variant":["holdem","no-limit"],"number":0,"level":0,"seats":[{"player":1,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":1,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":2,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":2,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":true,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"positions":[0,0,1],"high_cards":[[1,38],[2,1]],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":{"number":14,"players":[2,1],"setup":{"rules":{"variant":["holdem","no-limit"],"small_bet":2000,"big_bet":2000,"small_blind":1000,"big_blind":2000,"ante":0,"bring_in":0,"chip":100,"house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"raises_end_after":50000,"wild":[],"muck":false},"stacks":[50000,50000],"antes":[0,0],"blinds":[2000,1000],"big_blind":0,"dead_antes":false,"dead_blinds":[],"straddler":null,"bomb":false},"deck":[25,4,44,50,8,26,19,35,46,9,37,27,45,22,5,15,28,23,33,3,24,13,0,30,34,10,14,6,11,42,36,2,41,32,47,18,48,12,40,7,31,20,49,38,43,1,16,51,17,39,21,29],"reshuffles":[],"steps":[],"format":1,"left_out":[],"accepted":[]},"last_hand":null,"running":true,"paused":"host","hand_was_paused":true,"pausing":false,"slow_turn":null,"called_turn":null,"closing":null,"closed":false,"turn":1,"page":0,"page_has_result":false,"voided":null,"transfers":2,"hands_dealt":0,"biggest_pot":null,"since_bomb":0}',NULL,NULL,1800000138,NULL);
INSERT INTO "tables" VALUES(13,1,NULL,3,'{"version":2,"id":13,"guild":1,"channel":3,"kind":"cash","host":1,"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":true,"bomb_every":0}},"stakes":{"low":1000,"high":2000,"ante":null},"buy_in":50000,"max_seats":10,"clock":0,"variant":["holdem","no-limit"],"number":0,"level":0,"seats":[{"player":1,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":1,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":true,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false},{"player":2,"stack":50000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":2,"timeouts":0,"adding":0,"bought":50000,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":false,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"positions":[1,1,0],"high_cards":[[1,30],[2,48]],"orbit_left":null,"chooser":null,"pick":null,"wild":[],"hand":{"number":15,"players":[1,2],"setup":{"rules":{"variant":["holdem","no-limit"],"small_bet":2000,"big_bet":2000,"small_blind":1000,"big_blind":2000,"ante":0,"bring_in":0,"chip":100,"house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"raises_end_after":50000,"wild":[],"muck":false},"stacks":[50000,50000],"antes":[0,0],"blinds":[2000,1000],"big_blind":0,"dead_antes":false,"dead_blinds":[],"straddler":null,"bomb":false},"deck":[13,18,0,44,28,39,29,49,51,19,7,40,42,34,9,27,30,5,31,14,25,8,20,48,3,35,21,1,47,26,12,16,50,33,32,36,22,38,4,46,10,45,37,24,23,41,2,17,43,6,11,15],"reshuffles":[],"steps":[[1,["raise",50000,[]],50000],[0,["call",0,[]],48000]],"format":1,"left_out":[],"accepted":[1]},"last_hand":null,"running":true,"paused":null,"hand_was_paused":false,"pausing":false,"slow_turn":null,"called_turn":null,"closing":null,"closed":false,"turn":3,"page":0,"page_has_result":false,"voided":null,"transfers":2,"hands_dealt":0,"biggest_pot":null,"since_bomb":0}',NULL,NULL,1800000138,NULL);
CREATE TABLE totals (
    guild INTEGER NOT NULL,
    span TEXT NOT NULL CHECK (span IN ('day', 'season', 'all')),
    number INTEGER NOT NULL,
    player INTEGER NOT NULL,
    hands INTEGER NOT NULL DEFAULT 0,
    net INTEGER NOT NULL DEFAULT 0,
    tournaments INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    chips INTEGER, added INTEGER NOT NULL DEFAULT 0, added_hands INTEGER NOT NULL DEFAULT 0, added_net INTEGER NOT NULL DEFAULT 0, -- What the player had when the season ended.
    PRIMARY KEY (guild, span, number, player)
) WITHOUT ROWID;
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    channel INTEGER UNIQUE, -- Null once over.
    state TEXT NOT NULL DEFAULT '',
    message INTEGER
);
INSERT INTO "tournaments" VALUES(1,1,11,'{"version":2,"id":1,"guild":1,"channel":11,"host":10,"terms":{"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"buy_in":10000,"stack":500000,"seats":9,"clock":0,"level_length":600,"by_hands":false,"levels":[],"shares":[],"starts_at":null,"late_levels":0,"rebuy_levels":0,"computers":0,"name":"","counts":true,"max_rebuys":null,"notify":null,"repeat":null},"waiting_since":1800000000.0,"status":"running","entries":{"1":1,"2":1,"3":1,"4":1},"outs":[[1]],"busts":[],"removed":[1],"removed_chips":0,"reminded":false,"paused":null,"played":16.0,"hands":1,"table_hands":{"1":1},"level":1,"next_break":3600.0,"break_until":null,"rebuy_until":null,"hand_for_hand":false,"round":[],"transfers":4,"ended_by":null,"queue":[],"out_in_big_blind":[],"final_table_due":false,"barred":[],"yet_to_move":[],"yet_to_come":[],"pauses":{"seconds":0.0,"last_at":0.0,"overruled":false},"vote":null,"votes":0,"all_in_at_vote":[],"no_vote_until":0.0,"agreed":{},"deal":null,"no_deal_until":{},"side_threads":[],"role_call_due":false,"missed_start":false}',NULL);
INSERT INTO "tournaments" VALUES(2,1,12,'{"version":2,"id":2,"guild":1,"channel":12,"host":12,"terms":{"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"buy_in":10000,"stack":500000,"seats":9,"clock":0,"level_length":600,"by_hands":false,"levels":[],"shares":[],"starts_at":null,"late_levels":0,"rebuy_levels":0,"computers":0,"name":"","counts":true,"max_rebuys":null,"notify":null,"repeat":null},"waiting_since":1800000016.0,"status":"running","entries":{"1":1,"2":1,"3":1},"outs":[],"busts":[],"removed":[],"removed_chips":0,"reminded":false,"paused":null,"played":16.0,"hands":1,"table_hands":{"2":1},"level":1,"next_break":3600.0,"break_until":null,"rebuy_until":null,"hand_for_hand":false,"round":[],"transfers":3,"ended_by":null,"queue":[],"out_in_big_blind":[],"final_table_due":false,"barred":[],"yet_to_move":[2],"yet_to_come":[2],"pauses":{"seconds":0.0,"last_at":0.0,"overruled":false},"vote":null,"votes":0,"all_in_at_vote":[],"no_vote_until":0.0,"agreed":{},"deal":null,"no_deal_until":{},"side_threads":[],"role_call_due":false,"missed_start":false}',NULL);
INSERT INTO "tournaments" VALUES(3,1,13,'{"version":2,"id":3,"guild":1,"channel":13,"host":13,"terms":{"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"buy_in":10000,"stack":500000,"seats":6,"clock":0,"level_length":600,"by_hands":false,"levels":[],"shares":[],"starts_at":null,"late_levels":1,"rebuy_levels":1,"computers":0,"name":"","counts":true,"max_rebuys":null,"notify":null,"repeat":null},"waiting_since":1800000032.0,"status":"running","entries":{"1":1,"2":1,"3":1,"4":1,"5":2,"6":1,"7":1},"outs":[],"busts":[],"removed":[],"removed_chips":0,"reminded":false,"paused":null,"played":19.0,"hands":1,"table_hands":{"3":1,"4":1},"level":1,"next_break":3600.0,"break_until":null,"rebuy_until":null,"hand_for_hand":false,"round":[],"transfers":8,"ended_by":null,"queue":[{"player":5,"stack":500000,"gone":false,"sitting_out":false,"leaving":false,"kicked":false,"owes_blind":false,"arrival":0,"timeouts":0,"adding":0,"bought":0,"cashed":0,"ahead":null,"time_bank_turn":null,"owes_small":false,"paid_big_blind":true,"just_seated":false,"busted_after":null,"reserved":0,"left_with":0,"left_at":0.0,"throws":null,"straddles":false}],"out_in_big_blind":[],"final_table_due":true,"barred":[],"yet_to_move":[],"yet_to_come":[],"pauses":{"seconds":0.0,"last_at":0.0,"overruled":false},"vote":null,"votes":0,"all_in_at_vote":[],"no_vote_until":0.0,"agreed":{},"deal":null,"no_deal_until":{},"side_threads":[],"role_call_due":false,"missed_start":false}',NULL);
INSERT INTO "tournaments" VALUES(4,1,14,'{"version":2,"id":4,"guild":1,"channel":14,"host":14,"terms":{"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"buy_in":10000,"stack":500000,"seats":9,"clock":0,"level_length":600,"by_hands":false,"levels":[],"shares":[],"starts_at":null,"late_levels":0,"rebuy_levels":0,"computers":0,"name":"","counts":true,"max_rebuys":null,"notify":null,"repeat":null},"waiting_since":1800000127.0,"status":"running","entries":{"1":1,"2":1,"3":1},"outs":[],"busts":[],"removed":[],"removed_chips":0,"reminded":false,"paused":"host","played":16.0,"hands":1,"table_hands":{"5":1},"level":1,"next_break":3600.0,"break_until":null,"rebuy_until":null,"hand_for_hand":false,"round":[],"transfers":3,"ended_by":null,"queue":[],"out_in_big_blind":[],"final_table_due":false,"barred":[],"yet_to_move":[],"yet_to_come":[],"pauses":{"seconds":60.0,"last_at":16.0,"overruled":false},"vote":null,"votes":0,"all_in_at_vote":[],"no_vote_until":0.0,"agreed":{},"deal":null,"no_deal_until":{},"side_threads":[],"role_call_due":false,"missed_start":false}',NULL);
INSERT INTO "tournaments" VALUES(5,1,15,'{"version":2,"id":5,"guild":1,"channel":15,"host":15,"terms":{"format":{"game":"holdem","betting":"no-limit","house":{"cap":4,"cap_lifts":true,"short_all_in":"complete"},"wild":[],"extras":{"muck":false,"straddle":false,"run_twice":false,"bomb_every":0}},"buy_in":10000,"stack":500000,"seats":2,"clock":0,"level_length":600,"by_hands":false,"levels":[],"shares":[5000,3000,2000],"starts_at":null,"late_levels":0,"rebuy_levels":0,"computers":0,"name":"","counts":true,"max_rebuys":null,"notify":null,"repeat":null},"waiting_since":1800000127.0,"status":"running","entries":{"1":1,"2":1,"3":1,"4":1},"outs":[],"busts":[[4,6,500000]],"removed":[],"removed_chips":0,"reminded":false,"paused":null,"played":11.0,"hands":1,"table_hands":{"6":1,"7":0},"level":1,"next_break":3600.0,"break_until":null,"rebuy_until":null,"hand_for_hand":true,"round":[6,7],"transfers":4,"ended_by":null,"queue":[],"out_in_big_blind":[4],"final_table_due":false,"barred":[],"yet_to_move":[],"yet_to_come":[],"pauses":{"seconds":0.0,"last_at":0.0,"overruled":false},"vote":null,"votes":0,"all_in_at_vote":[],"no_vote_until":0.0,"agreed":{},"deal":null,"no_deal_until":{},"side_threads":[],"role_call_due":false,"missed_start":false}',NULL);
CREATE TABLE transfers (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    guild INTEGER NOT NULL,
    reason TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    from_kind TEXT NOT NULL,
    from_player INTEGER NOT NULL,
    from_place INTEGER NOT NULL,
    to_kind TEXT NOT NULL,
    to_player INTEGER NOT NULL,
    to_place INTEGER NOT NULL,
    bankroll INTEGER, -- The player whose bankroll it touches, if any.
    admin INTEGER,
    at INTEGER NOT NULL
);
INSERT INTO "transfers" VALUES(1,'start:1',1,'start',1000000,'house',0,0,'bankroll',1,0,1,NULL,1800000000);
INSERT INTO "transfers" VALUES(2,'start:2',1,'start',1000000,'house',0,0,'bankroll',2,0,2,NULL,1800000000);
INSERT INTO "transfers" VALUES(3,'start:3',1,'start',1000000,'house',0,0,'bankroll',3,0,3,NULL,1800000000);
INSERT INTO "transfers" VALUES(4,'start:4',1,'start',1000000,'house',0,0,'bankroll',4,0,4,NULL,1800000000);
INSERT INTO "transfers" VALUES(5,'start:5',1,'start',1000000,'house',0,0,'bankroll',5,0,5,NULL,1800000000);
INSERT INTO "transfers" VALUES(6,'start:6',1,'start',1000000,'house',0,0,'bankroll',6,0,6,NULL,1800000000);
INSERT INTO "transfers" VALUES(7,'start:7',1,'start',1000000,'house',0,0,'bankroll',7,0,7,NULL,1800000000);
INSERT INTO "transfers" VALUES(8,'start:8',1,'start',1000000,'house',0,0,'bankroll',8,0,8,NULL,1800000000);
INSERT INTO "transfers" VALUES(9,'start:9',1,'start',1000000,'house',0,0,'bankroll',9,0,9,NULL,1800000000);
INSERT INTO "transfers" VALUES(10,'tournament:1:1',1,'entry',10000,'bankroll',1,0,'pool',1,1,1,NULL,1800000000);
INSERT INTO "transfers" VALUES(11,'tournament:1:2',1,'entry',10000,'bankroll',2,0,'pool',2,1,2,NULL,1800000000);
INSERT INTO "transfers" VALUES(12,'tournament:1:3',1,'entry',10000,'bankroll',3,0,'pool',3,1,3,NULL,1800000000);
INSERT INTO "transfers" VALUES(13,'tournament:1:4',1,'entry',10000,'bankroll',4,0,'pool',4,1,4,NULL,1800000000);
INSERT INTO "transfers" VALUES(14,'tournament:2:1',1,'entry',10000,'bankroll',1,0,'pool',1,2,1,NULL,1800000016);
INSERT INTO "transfers" VALUES(15,'tournament:2:2',1,'entry',10000,'bankroll',2,0,'pool',2,2,2,NULL,1800000016);
INSERT INTO "transfers" VALUES(16,'tournament:2:3',1,'entry',10000,'bankroll',3,0,'pool',3,2,3,NULL,1800000016);
INSERT INTO "transfers" VALUES(17,'tournament:3:1',1,'entry',10000,'bankroll',1,0,'pool',1,3,1,NULL,1800000032);
INSERT INTO "transfers" VALUES(18,'tournament:3:2',1,'entry',10000,'bankroll',2,0,'pool',2,3,2,NULL,1800000032);
INSERT INTO "transfers" VALUES(19,'tournament:3:3',1,'entry',10000,'bankroll',3,0,'pool',3,3,3,NULL,1800000032);
INSERT INTO "transfers" VALUES(20,'tournament:3:4',1,'entry',10000,'bankroll',4,0,'pool',4,3,4,NULL,1800000032);
INSERT INTO "transfers" VALUES(21,'tournament:3:5',1,'entry',10000,'bankroll',5,0,'pool',5,3,5,NULL,1800000032);
INSERT INTO "transfers" VALUES(22,'tournament:3:6',1,'entry',10000,'bankroll',6,0,'pool',6,3,6,NULL,1800000032);
INSERT INTO "transfers" VALUES(23,'tournament:3:7',1,'entry',10000,'bankroll',7,0,'pool',7,3,7,NULL,1800000032);
INSERT INTO "transfers" VALUES(24,'tournament:3:8',1,'entry',10000,'bankroll',5,0,'pool',5,3,5,NULL,1800000051);
INSERT INTO "transfers" VALUES(25,'tournament:4:1',1,'entry',10000,'bankroll',1,0,'pool',1,4,1,NULL,1800000051);
INSERT INTO "transfers" VALUES(26,'tournament:4:2',1,'entry',10000,'bankroll',2,0,'pool',2,4,2,NULL,1800000051);
INSERT INTO "transfers" VALUES(27,'tournament:4:3',1,'entry',10000,'bankroll',3,0,'pool',3,4,3,NULL,1800000051);
INSERT INTO "transfers" VALUES(28,'tournament:5:1',1,'entry',10000,'bankroll',1,0,'pool',1,5,1,NULL,1800000127);
INSERT INTO "transfers" VALUES(29,'tournament:5:2',1,'entry',10000,'bankroll',2,0,'pool',2,5,2,NULL,1800000127);
INSERT INTO "transfers" VALUES(30,'tournament:5:3',1,'entry',10000,'bankroll',3,0,'pool',3,5,3,NULL,1800000127);
INSERT INTO "transfers" VALUES(31,'tournament:5:4',1,'entry',10000,'bankroll',4,0,'pool',4,5,4,NULL,1800000127);
INSERT INTO "transfers" VALUES(32,'table:8:1',1,'buy-in',50000,'bankroll',1,0,'seat',1,8,1,NULL,1800000138);
INSERT INTO "transfers" VALUES(33,'table:8:2',1,'buy-in',50000,'bankroll',2,0,'seat',2,8,2,NULL,1800000138);
INSERT INTO "transfers" VALUES(34,'table:8:3',1,'buy-in',50000,'bankroll',3,0,'seat',3,8,3,NULL,1800000138);
INSERT INTO "transfers" VALUES(35,'table:8:4',1,'buy-in',50000,'bankroll',4,0,'seat',4,8,4,NULL,1800000138);
INSERT INTO "transfers" VALUES(36,'table:9:1',1,'buy-in',50000,'bankroll',1,0,'seat',1,9,1,NULL,1800000138);
INSERT INTO "transfers" VALUES(37,'table:9:2',1,'buy-in',50000,'bankroll',2,0,'seat',2,9,2,NULL,1800000138);
INSERT INTO "transfers" VALUES(38,'table:9:3',1,'buy-in',50000,'bankroll',3,0,'seat',3,9,3,NULL,1800000138);
INSERT INTO "transfers" VALUES(39,'table:9:4',1,'buy-in',50000,'bankroll',4,0,'seat',4,9,4,NULL,1800000138);
INSERT INTO "transfers" VALUES(40,'table:10:1',1,'buy-in',50000,'bankroll',1,0,'seat',1,10,1,NULL,1800000138);
INSERT INTO "transfers" VALUES(41,'table:10:2',1,'buy-in',50000,'bankroll',2,0,'seat',2,10,2,NULL,1800000138);
INSERT INTO "transfers" VALUES(42,'table:10:3',1,'buy-in',50000,'bankroll',3,0,'seat',3,10,3,NULL,1800000138);
INSERT INTO "transfers" VALUES(43,'table:10:4',1,'buy-in',12345,'bankroll',2,0,'seat',2,10,2,NULL,1800000138);
INSERT INTO "transfers" VALUES(44,'table:10:5',1,'cash-out',62345,'seat',2,10,'bankroll',2,0,2,NULL,1800000138);
INSERT INTO "transfers" VALUES(45,'table:12:1',1,'buy-in',50000,'bankroll',1,0,'seat',1,12,1,NULL,1800000138);
INSERT INTO "transfers" VALUES(46,'table:12:2',1,'buy-in',50000,'bankroll',2,0,'seat',2,12,2,NULL,1800000138);
INSERT INTO "transfers" VALUES(47,'table:13:1',1,'buy-in',50000,'bankroll',1,0,'seat',1,13,1,NULL,1800000138);
INSERT INTO "transfers" VALUES(48,'table:13:2',1,'buy-in',50000,'bankroll',2,0,'seat',2,13,2,NULL,1800000138);
CREATE INDEX transfers_by_bankroll ON transfers (bankroll, id) WHERE bankroll IS NOT NULL;
CREATE TRIGGER transfers_move_chips AFTER INSERT ON transfers BEGIN
    INSERT INTO accounts VALUES
        (new.guild, new.from_kind, new.from_player, new.from_place, 0),
        (new.guild, new.to_kind, new.to_player, new.to_place, 0)
        ON CONFLICT DO NOTHING;
    UPDATE accounts SET balance = balance - new.amount
        WHERE (guild, player, kind, place) = (new.guild, new.from_player, new.from_kind, new.from_place);
    UPDATE accounts SET balance = balance + new.amount
        WHERE (guild, player, kind, place) = (new.guild, new.to_player, new.to_kind, new.to_place);
    DELETE FROM accounts
        WHERE (guild, player, kind, place, balance) = (new.guild, new.from_player, new.from_kind, new.from_place, 0);
END;
CREATE TRIGGER transfers_never_change BEFORE UPDATE ON transfers BEGIN
    SELECT raise(ABORT, 'transfers are immutable');
END;
CREATE TRIGGER transfers_never_go BEFORE DELETE ON transfers BEGIN
    SELECT raise(ABORT, 'transfers are immutable');
END;
CREATE INDEX totals_by_player ON totals (player, span, number, net, hands);
CREATE INDEX league_results_by_season ON league_results (guild, season, removed_by);
CREATE INDEX league_lines_by_player ON league_lines (player, result);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',15);
INSERT INTO "sqlite_sequence" VALUES('tournaments',5);
INSERT INTO "sqlite_sequence" VALUES('tables',13);
COMMIT;
PRAGMA user_version = 2;
