-- A dump of what the first release's server wrote. Never change this file.
PRAGMA application_id = 843608692;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE costs (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, hand INTEGER NOT NULL,
        costs TEXT NOT NULL, PRIMARY KEY (game, hand)) WITHOUT ROWID;
CREATE TABLE games (
        id TEXT PRIMARY KEY, kind TEXT NOT NULL, rules TEXT NOT NULL,
        bot_seed TEXT NOT NULL, deal_seed TEXT, invitation TEXT UNIQUE,
        first_number INTEGER NOT NULL, opening_totals TEXT NOT NULL,
        helped INTEGER NOT NULL DEFAULT 0, rematch TEXT, created REAL NOT NULL,
        updated REAL NOT NULL, hands INTEGER NOT NULL DEFAULT 0, totals TEXT NOT NULL DEFAULT '[]',
        is_over INTEGER NOT NULL DEFAULT 0, winner INTEGER, resigned INTEGER);
INSERT INTO "games" VALUES('4a14f5db20572804','device','{"players":2,"hearts_trump":true,"pass_cards":0,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"void","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":13,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":100}','2818481701278182632',NULL,NULL,0,'null',0,NULL,1.79818973036792540548e+09,1.79818973045759534839e+09,0,'[0, 0]',0,NULL,NULL);
INSERT INTO "games" VALUES('72891fa65e0fdeca','computer','{"players":2,"hearts_trump":true,"pass_cards":0,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"void","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":13,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":1}','3331524718333643453',NULL,NULL,0,'null',0,NULL,1.79818973046057605739e+09,1.79818973082587838172e+09,1,'[4, 15]',1,0,NULL);
INSERT INTO "games" VALUES('ff77502a867a34df','practice','{"players":2,"hearts_trump":true,"pass_cards":0,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"void","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":13,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":1}','2372846558450793019',NULL,NULL,0,'[0, 0]',1,NULL,1.79818973086097931863e+09,1.79818973087992191317e+09,0,'[0, 0]',0,NULL,NULL);
INSERT INTO "games" VALUES('a8ee3913815a5650','computer','{"players":2,"hearts_trump":true,"pass_cards":0,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"void","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":13,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":100}','1344486018505495386',NULL,NULL,0,'null',1,NULL,1.7981897309002120495e+09,1.79818973104370021824e+09,0,'[0, 0]',1,1,0);
INSERT INTO "games" VALUES('0f765f8420afeb6f','link','{"players":2,"hearts_trump":true,"pass_cards":0,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"void","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":13,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":1}','3259130830661964293',NULL,'4b9b42b45764af92bfc96a77',0,'null',0,'351daeae16975cc3',1.79818973106386756897e+09,1.79818973151603078838e+09,1,'[4, 15]',1,0,NULL);
INSERT INTO "games" VALUES('351daeae16975cc3','link','{"players":2,"hearts_trump":true,"pass_cards":0,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"void","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":13,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":1}','2172538927208787378',NULL,'4ab97b9e10304f53cbccf601',0,'null',0,NULL,1.79818973155242300032e+09,1.79818973170785093313e+09,0,'[0, 0]',0,NULL,NULL);
INSERT INTO "games" VALUES('0af07192775dceee','link','{"players":3,"hearts_trump":false,"pass_cards":3,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"heart","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":false,"queen_points":13,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":100}','4471865436984595177',NULL,'0e6193781fcd238c35cc162a',0,'null',0,NULL,1.79818973172179317476e+09,1.79818973184741115562e+09,0,'[0, 0, 0]',0,NULL,NULL);
INSERT INTO "games" VALUES('bab3cda920da2068','link','{"players":2,"hearts_trump":true,"pass_cards":0,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"void","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":13,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":100}','2238174582403483194',NULL,'ba68e6cf5092b50b658efaea',0,'null',0,NULL,1.79818973188751101495e+09,1.79818973188751125335e+09,0,'[]',0,NULL,NULL);
INSERT INTO "games" VALUES('0890e1e7ae07cf06','record','{"players":2,"hearts_trump":false,"pass_cards":1,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"heart","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":7,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":60}','4454650884308894122',NULL,NULL,0,'[0, 0]',0,NULL,1.79818973197008252144e+09,1.79818973199238729479e+09,2,'[17, 10]',0,NULL,NULL);
CREATE TABLE logs (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        version INTEGER NOT NULL DEFAULT 0, moves TEXT NOT NULL DEFAULT '');
INSERT INTO "logs" VALUES('4a14f5db20572804',2,'deal 8C TC AC 4D 8D TD 2H AH 2S 6S TS QS AS / 2C 4C 6C QC 2D 6D QD AD 6H 8H QH 4S 8S
play 1 2C
');
INSERT INTO "logs" VALUES('72891fa65e0fdeca',27,'deal 2C QC AC 2D 6D QD AD QH AH 2S 4S 6S TS / 4C 6C 8C TC 4D TD 4H 6H 8H TH 8S QS AS
play 0 2C
play 1 4C
play 1 8S
play 0 TS
play 0 QC
play 1 8C
play 0 AD
play 1 4D
play 0 2S
play 1 AS
play 1 QS
play 0 6S
play 1 6C
play 0 AC
play 0 QD
play 1 TD
play 0 6D
play 1 TC
play 0 AH
play 1 6H
play 0 4S
play 1 4H
play 1 8H
play 0 QH
play 0 2D
play 1 TH
');
INSERT INTO "logs" VALUES('ff77502a867a34df',7,'deal 2C QC AC 2D 6D QD AD QH AH 2S 4S 6S TS / 4C 6C 8C TC 4D TD 4H 6H 8H TH 8S QS AS
play 0 2C
play 1 4C
play 1 8S
play 0 TS
play 0 QC
play 1 8C
');
INSERT INTO "logs" VALUES('a8ee3913815a5650',5,'deal TC AC 2D 4D 6D TD QD 4H 8H QH AH 6S AS / 2C 4C 8C 8D AD 2H 6H TH 2S 4S 8S TS QS
play 1 2C
play 0 AC
undo 0
resign 0
');
INSERT INTO "logs" VALUES('0f765f8420afeb6f',27,'deal 4C TC QC AC 6D TD 4H 6H AH 2S 4S TS QS / 2C 6C 8C 4D 8D QD AD 2H 8H QH 6S 8S AS
play 1 2C
play 0 AC
play 0 4C
play 1 8C
play 1 AS
play 0 QS
play 1 8S
play 0 4S
play 1 QD
play 0 TD
play 1 6S
play 0 2S
play 1 4D
play 0 6D
play 0 TC
play 1 6C
play 0 TS
play 1 QH
play 1 AD
play 0 6H
play 0 QC
play 1 8H
play 1 8D
play 0 AH
play 0 4H
play 1 2H
');
INSERT INTO "logs" VALUES('351daeae16975cc3',6,'deal QC AC 2D TD 2H 8H QH 2S 4S 6S 8S TS QS / 2C 4C 6C 8C TC 6D 8D QD AD 4H 6H TH AH
play 1 2C
play 0 AC
play 0 QS
play 1 AD
play 0 2S
');
INSERT INTO "logs" VALUES('0af07192775dceee',2,'deal 3C 5C 7C QC KC 3D 9D TD JD KD 3H JH QH AH 6S 8S TS / 2C 6C 9C 6D 7D QD AD 2H 8H KH 2S 3S 4S 7S JS QS KS / 4C 8C TC JC AC 4D 5D 8D 4H 5H 6H 7H 9H TH 5S 9S AS
pass 0 3C 5C 7C
');
INSERT INTO "logs" VALUES('bab3cda920da2068',0,'');
INSERT INTO "logs" VALUES('0890e1e7ae07cf06',64,'deal 4C QC AC 6D 8D QD AD 2H 4S 6S 8S TS AS / 2C 6C 8C TC 4D TD 4H 6H 8H QH AH 2S QS
pass 0 4S
pass 1 4H
play 1 2C
play 0 AC
play 0 QC
play 1 6C
play 0 4C
play 1 TC
play 1 8C
play 0 2H
play 1 4S
play 0 AS
play 0 8S
play 1 QS
play 1 AH
play 0 4H
play 1 TD
play 0 QD
play 0 6D
play 1 4D
play 0 AD
play 1 2S
play 0 8D
play 1 8H
play 0 TS
play 1 QH
play 0 6S
play 1 6H
deal 4C 6C TC AC 6D QD 2H 4H QH 2S 4S 6S TS / 2C 8C QC 2D 4D 8D AD 6H 8H AH 8S QS AS
play 1 2C
play 0 6C
play 0 4C
play 1 QC
play 1 QS
play 0 TS
play 1 AS
play 0 2S
play 1 8C
play 0 TC
play 0 4S
play 1 8S
play 1 8D
play 0 6D
play 1 2D
play 0 QD
play 0 AC
play 1 4D
play 0 6S
play 1 AD
play 0 2H
play 1 8H
play 1 AH
play 0 QH
play 1 6H
play 0 4H
deal 6C TC AC 6D 8D QD AD 4H 8H 8S TS QS AS / 2C 4C 8C QC 2D TD 2H 6H TH AH 2S 4S 6S
pass 0 AC
pass 1 AH
play 1 2C
play 0 TC
play 0 6D
play 1 TD
play 1 6S
');
CREATE TABLE pads (
        id TEXT PRIMARY KEY, player TEXT NOT NULL, version INTEGER NOT NULL, rules TEXT NOT NULL,
        names TEXT NOT NULL, hands TEXT NOT NULL, updated REAL NOT NULL);
INSERT INTO "pads" VALUES('a278e536b5f79297','1917ca35d7bad652f2d2994abe78c717',1,'{"players":2,"hearts_trump":true,"pass_cards":0,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"void","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":13,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":100}','["South", "North"]','[{"hearts": [3, 4], "queen": 0, "jack": null, "no_tricks": []}]',1.79818973204836153982e+09);
CREATE TABLE seats (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL,
        name TEXT NOT NULL, level TEXT, player TEXT, stand_in INTEGER NOT NULL,
        listed INTEGER NOT NULL DEFAULT 1, PRIMARY KEY (game, seat)) WITHOUT ROWID;
INSERT INTO "seats" VALUES('0890e1e7ae07cf06',0,'Zoë',NULL,'a8028a8813f7fde34e5c7b0012066d33',0,1);
INSERT INTO "seats" VALUES('0890e1e7ae07cf06',1,'North, Jr.',NULL,'a8028a8813f7fde34e5c7b0012066d33',0,1);
INSERT INTO "seats" VALUES('0af07192775dceee',0,'South',NULL,'1917ca35d7bad652f2d2994abe78c717',1,1);
INSERT INTO "seats" VALUES('0af07192775dceee',1,'West',NULL,'a8028a8813f7fde34e5c7b0012066d33',0,1);
INSERT INTO "seats" VALUES('0af07192775dceee',2,'East',NULL,'owner',0,1);
INSERT INTO "seats" VALUES('0f765f8420afeb6f',0,'South',NULL,'a8028a8813f7fde34e5c7b0012066d33',0,1);
INSERT INTO "seats" VALUES('0f765f8420afeb6f',1,'No​rth',NULL,'1917ca35d7bad652f2d2994abe78c717',0,0);
INSERT INTO "seats" VALUES('351daeae16975cc3',0,'South',NULL,'a8028a8813f7fde34e5c7b0012066d33',0,1);
INSERT INTO "seats" VALUES('351daeae16975cc3',1,'No​rth',NULL,'1917ca35d7bad652f2d2994abe78c717',0,1);
INSERT INTO "seats" VALUES('4a14f5db20572804',0,'South',NULL,'bc890334d8541bdcf422211871c17902',0,1);
INSERT INTO "seats" VALUES('4a14f5db20572804',1,'North',NULL,'bc890334d8541bdcf422211871c17902',0,1);
INSERT INTO "seats" VALUES('72891fa65e0fdeca',0,'South',NULL,'owner',0,1);
INSERT INTO "seats" VALUES('72891fa65e0fdeca',1,'North','easy',NULL,0,1);
INSERT INTO "seats" VALUES('a8ee3913815a5650',0,'South',NULL,'a8028a8813f7fde34e5c7b0012066d33',0,1);
INSERT INTO "seats" VALUES('a8ee3913815a5650',1,'North','medium',NULL,0,1);
INSERT INTO "seats" VALUES('bab3cda920da2068',0,'South',NULL,'1917ca35d7bad652f2d2994abe78c717',0,1);
INSERT INTO "seats" VALUES('bab3cda920da2068',1,'North',NULL,NULL,0,1);
INSERT INTO "seats" VALUES('ff77502a867a34df',0,'South',NULL,'owner',0,1);
INSERT INTO "seats" VALUES('ff77502a867a34df',1,'North','easy',NULL,0,1);
CREATE TABLE server (key TEXT NOT NULL);
INSERT INTO "server" VALUES('fa9ec473e42cc1046f3da9f12bed6969');
CREATE INDEX seats_by_player ON seats (player, listed);
CREATE INDEX pads_by_player ON pads (player, updated);
COMMIT;
