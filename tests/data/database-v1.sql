-- A database as format 1 stores it. Never change this file: add one for each new format.
PRAGMA application_id = 843608692;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE costs (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, hand INTEGER NOT NULL,
        costs TEXT NOT NULL, PRIMARY KEY (game, hand)) WITHOUT ROWID;
INSERT INTO "costs" VALUES('26b0c503b885fdc5',0,'[4.5, 1.25]');
CREATE TABLE games (
        id TEXT PRIMARY KEY, kind TEXT NOT NULL, rules TEXT NOT NULL,
        bot_seed TEXT NOT NULL, deal_seed TEXT, invitation TEXT UNIQUE,
        first_number INTEGER NOT NULL, opening_totals TEXT NOT NULL,
        helped INTEGER NOT NULL DEFAULT 0, rematch TEXT, created REAL NOT NULL,
        updated REAL NOT NULL, hands INTEGER NOT NULL DEFAULT 0, totals TEXT NOT NULL DEFAULT '[]',
        is_over INTEGER NOT NULL DEFAULT 0, winner INTEGER, resigned INTEGER);
INSERT INTO "games" VALUES('26b0c503b885fdc5','computer','{"players":2,"hearts_trump":true,"pass_cards":0,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"void","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":13,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":100}','10780722704913785','6',NULL,0,'null',1,NULL,1.79816911303506684303e+09,1.79816911303739237785e+09,1,'[4, 16]',0,NULL,NULL);
INSERT INTO "games" VALUES('f08002aa18153e0d','practice','{"players":2,"hearts_trump":true,"pass_cards":0,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"void","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":13,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":100}','1558704871928169970',NULL,NULL,0,'[0, 0]',1,NULL,1.79816911303763580327e+09,1.79816911303794622423e+09,0,'[0, 0]',0,NULL,NULL);
INSERT INTO "games" VALUES('2578dbcf0c17434f','link','{"players":3,"hearts_trump":false,"pass_cards":3,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"heart","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":false,"queen_points":13,"moon":"add","jack_bonus":10,"no_tricks_bonus":0,"target":100}','2026425982425967528',NULL,'d45f6e222d92045498a9d385',0,'null',0,'fed92ab3c0797726',1.79816911303810834888e+09,1.79816911303893303868e+09,0,'[0, 0, 0]',1,NULL,0);
INSERT INTO "games" VALUES('fed92ab3c0797726','link','{"players":3,"hearts_trump":false,"pass_cards":3,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"heart","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":false,"queen_points":13,"moon":"add","jack_bonus":10,"no_tricks_bonus":0,"target":100}','2259156610748136796',NULL,'7398b6fe9bb767900b8a9e87',0,'null',0,NULL,1.79816911303902482984e+09,1.79816911303920149798e+09,0,'[0, 0, 0]',0,NULL,NULL);
INSERT INTO "games" VALUES('97d3feea6f8ad7f9','record','{"players":2,"hearts_trump":false,"pass_cards":1,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"heart","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":7,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":60}','101647895766949103',NULL,NULL,0,'[0, 0]',0,NULL,1.79816911304089403151e+09,1.79816911304141688341e+09,2,'[17, 10]',0,NULL,NULL);
CREATE TABLE logs (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        version INTEGER NOT NULL DEFAULT 0, moves TEXT NOT NULL DEFAULT '');
INSERT INTO "logs" VALUES('26b0c503b885fdc5',34,'deal 6C 8C QC AC 6D 8D 8H TH QH 4S 8S TS AS / 2C 2D 4D TD QD AD 2H 4H 6H AH 2S 6S QS
play 1 2C
play 0 8C
play 0 AS
play 1 6S
play 0 6D
undo 0
play 0 6C
play 1 4H
play 1 QS
play 0 8S
play 1 6H
play 0 8H
play 0 TH
play 1 2H
play 0 AC
play 1 2D
play 0 8D
play 1 4D
play 0 QC
play 1 AD
play 0 4S
play 1 2S
play 0 QH
play 1 AH
finish 0
play 1 TD
play 0 6D
play 1 QD
play 0 TS
deal 6C QC AC 8D QD 2H 8H TH 2S 4S 6S 8S TS / 2C 4C 8C TC 4D 6D TD AD 4H 6H QH QS AS
play 1 2C
play 0 6C
play 0 TS
');
INSERT INTO "logs" VALUES('f08002aa18153e0d',7,'deal 6C 8C QC AC 6D 8D 8H TH QH 4S 8S TS AS / 2C 2D 4D TD QD AD 2H 4H 6H AH 2S 6S QS
play 1 2C
play 0 8C
play 0 AS
play 1 6S
play 0 6C
play 1 4H
');
INSERT INTO "logs" VALUES('2578dbcf0c17434f',10,'deal 2C 7C TC JC KC 3D 7D 8D TD AD 5H QH AH 3S 4S JS AS / 3C 5C 6C 9C 5D 6D 9D JD QD KD 2H 9H TH 7S 8S 9S KS / 4C 8C QC AC 4D 3H 4H 6H 7H 8H JH KH 2S 5S 6S TS QS
pass 0 7C 7D 4S
pass 1 8S 6D 7S
pass 2 QS 8C 4H
play 0 2C
play 1 6C
play 2 4C
play 1 9C
play 2 AC
resign 0
');
INSERT INTO "logs" VALUES('fed92ab3c0797726',1,'deal 3C 4C 6C 8C 9C JC QC KC AC KD 5H 2S 5S 6S 9S JS KS / 2C TC 4D 7D 8D TD JD QD 4H 6H 7H 9H TH AH 3S QS AS / 5C 7C 3D 5D 6D 9D AD 2H 3H 8H JH QH KH 4S 7S 8S TS
');
INSERT INTO "logs" VALUES('97d3feea6f8ad7f9',64,'deal 4C QC AC 6D 8D QD AD 2H 4S 6S 8S TS AS / 2C 6C 8C TC 4D TD 4H 6H 8H QH AH 2S QS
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
INSERT INTO "pads" VALUES('08f82587b57ffbcd','owner',2,'{"players":2,"hearts_trump":true,"pass_cards":0,"hold_hand":true,"opening":"lowest-club","breaks_hearts":"void","only_spades_breaks":false,"queen_any_time":false,"heart_instead_of_queen":false,"first_trick_points":true,"queen_points":13,"moon":"add","jack_bonus":0,"no_tricks_bonus":0,"target":100}','["South", "North"]','[{"hearts": [3, 4], "queen": 0, "jack": null, "no_tricks": []}, {"hearts": [6, 0], "queen": null, "jack": null, "no_tricks": []}]',1.79816911304184865946e+09);
CREATE TABLE seats (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE, seat INTEGER NOT NULL,
        name TEXT NOT NULL, level TEXT, player TEXT, stand_in INTEGER NOT NULL,
        listed INTEGER NOT NULL DEFAULT 1, PRIMARY KEY (game, seat)) WITHOUT ROWID;
INSERT INTO "seats" VALUES('2578dbcf0c17434f',0,'South',NULL,'owner',0,1);
INSERT INTO "seats" VALUES('2578dbcf0c17434f',1,'Nörth ♥',NULL,'ffffffffffffffffffffffffffffffff',1,1);
INSERT INTO "seats" VALUES('2578dbcf0c17434f',2,'East','easy',NULL,0,1);
INSERT INTO "seats" VALUES('26b0c503b885fdc5',0,'South',NULL,'owner',0,1);
INSERT INTO "seats" VALUES('26b0c503b885fdc5',1,'North','hard',NULL,0,1);
INSERT INTO "seats" VALUES('97d3feea6f8ad7f9',0,'Zoë',NULL,'owner',0,1);
INSERT INTO "seats" VALUES('97d3feea6f8ad7f9',1,'North, Jr.',NULL,'owner',0,1);
INSERT INTO "seats" VALUES('f08002aa18153e0d',0,'South',NULL,'owner',0,1);
INSERT INTO "seats" VALUES('f08002aa18153e0d',1,'North','hard',NULL,0,1);
INSERT INTO "seats" VALUES('fed92ab3c0797726',0,'South',NULL,'owner',0,1);
INSERT INTO "seats" VALUES('fed92ab3c0797726',1,'Nörth ♥',NULL,'ffffffffffffffffffffffffffffffff',0,1);
INSERT INTO "seats" VALUES('fed92ab3c0797726',2,'East','easy',NULL,0,1);
CREATE TABLE server (key TEXT NOT NULL);
INSERT INTO "server" VALUES('00000000000000000000000000000000');
CREATE INDEX seats_by_player ON seats (player, listed);
CREATE INDEX pads_by_player ON pads (player, updated);
COMMIT;
