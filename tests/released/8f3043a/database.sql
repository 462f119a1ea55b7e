BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE answers (
	table_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	request TEXT NOT NULL, 
	first_seq INTEGER NOT NULL, 
	last_seq INTEGER NOT NULL, 
	PRIMARY KEY (table_id, seat, "key"), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "answers" VALUES('d74020baacf5',2,'0257ef80d0fb0ec70b5014333feb2d263ae9b1debc3324f76087b35a3168a385','fc25ebed5afdba885436c0d50fafb38619e741084237b89327574614a4fff769',4,4);
INSERT INTO "answers" VALUES('d74020baacf5',1,'143890cc63e3e7f342c9f360105f2c18323e6369f378f632806722bd35286a55','87b76113dbd815f04dc31f6898d9a953145d212c4464e7699f4230bfa50f5557',5,5);
INSERT INTO "answers" VALUES('d74020baacf5',2,'75715d4c3e1e11dc4be83ba1fcb1326b143271e8b88e7f5f6027b39b5db20c6b','f29faed345c8b73fe87a10fb780a908cf79c15091b217c920262b96df144a050',6,6);
INSERT INTO "answers" VALUES('3d58a58f32d6',2,'0c030586945fe504b604ecc2e875c38ede400cd5cd73da9730302162e6b02c6f','5272aac9bf7d6b87378972bf3000b668e31653eacd8486a1aa106f85cd763793',18,18);
INSERT INTO "answers" VALUES('3d58a58f32d6',2,'edb465624291e4053c6c5ea4b7eb320dec773e10a57d26b95dcf0564f8e310f8','1a4be7460af6400880794dbff669d49e1758d2aa4fff57f414f7a3a2f7503545',21,21);
INSERT INTO "answers" VALUES('a394a74aac6d',3,'3f267c2ab422e502bad8e60ff9e55666ec59b725e561bf1629c48a1578a08c79','5ed78c06f76c3b410ff946c0a617a0f4caa2ea74ad0ab71392412f7c70d601ac',19,19);
INSERT INTO "answers" VALUES('a394a74aac6d',2,'edb465624291e4053c6c5ea4b7eb320dec773e10a57d26b95dcf0564f8e310f8','1a4be7460af6400880794dbff669d49e1758d2aa4fff57f414f7a3a2f7503545',27,27);
INSERT INTO "answers" VALUES('a394a74aac6d',2,'2348f998744212575d85959674f9607ab26f67708a917157472832386337c904','c2851dae4b7caba98e86cc54a223aefef252cca809b9ffe84e3911c912864bfe',38,38);
CREATE TABLE channels (
	table_id TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	relayed INTEGER NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "channels" VALUES('d74020baacf5','950000000000000008',6);
CREATE TABLE credentials (
	table_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (table_id, digest), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "credentials" VALUES('d74020baacf5','6e5eeabf459e420110ab1de708dcfe14a207442a3992cfe577deac55aca5b043',1);
INSERT INTO "credentials" VALUES('d74020baacf5','89a6e0807fbd2b8c9d4d8605d32bb380ff41ce36a3f0e380f0e6470660abb6f7',1);
INSERT INTO "credentials" VALUES('d74020baacf5','c6dd521ab879c400b71c98f299685321fb4650b735cc92972d8097fa7f5305a8',2);
INSERT INTO "credentials" VALUES('d74020baacf5','b1293535fb52315b2bfb52dcd64b853df1dc6ca5e34ea0386352e1d840d8354d',3);
INSERT INTO "credentials" VALUES('3d58a58f32d6','1b758e083e1aae6f99f4069eb980c0ecc907dc1e373ab5d6ddabe9b20167a29f',3);
INSERT INTO "credentials" VALUES('3d58a58f32d6','d96986eb3c85a7d0091627c731a644b3f4d450e5dd879485d8b6143ff62578c0',2);
INSERT INTO "credentials" VALUES('3d58a58f32d6','1d11ad34a558fa48f12a7baa77e6b950642ec42aaf01468db8e3d6eb7a6d981d',3);
INSERT INTO "credentials" VALUES('3d58a58f32d6','f21f34bbc1cad792af7ac1228ef80e1e729cf191cf3d427813aed5dd3891213e',1);
INSERT INTO "credentials" VALUES('3d58a58f32d6','ed18f8bc49bbd0b2e97ee7251d8b86f77fc9732577681155a64dc9df863178eb',-2147483647);
INSERT INTO "credentials" VALUES('3d58a58f32d6','85eabe9320a0ebb0b9b79801c9600c85aced0454f45a6bc1279dd9c917621d96',-2147483645);
INSERT INTO "credentials" VALUES('3d58a58f32d6','3e52d9ea1614e3bbcff602fb2e197aa05c577cce1cb8c6e6ad889c27efa025c2',-3);
INSERT INTO "credentials" VALUES('a394a74aac6d','da6ec70524e59c8d1005b2978ab10baf0c366cececb71e9aeb1162cd0a9cb745',3);
INSERT INTO "credentials" VALUES('a394a74aac6d','d96986eb3c85a7d0091627c731a644b3f4d450e5dd879485d8b6143ff62578c0',2);
INSERT INTO "credentials" VALUES('a394a74aac6d','78565e497b8cc205c88962005b751d92579e35c18871521101ba173bcab2a862',3);
INSERT INTO "credentials" VALUES('a394a74aac6d','f2fc6eeb9f77c58c31e26a5b04d4546775ff5f1d0130d6520c2aece7e925a550',1);
INSERT INTO "credentials" VALUES('a394a74aac6d','a453a51dbcd65ea27148d277ecc0b80d2af21791116e5e46a37843bfaf549cbb',-2147483646);
INSERT INTO "credentials" VALUES('a394a74aac6d','3e52d9ea1614e3bbcff602fb2e197aa05c577cce1cb8c6e6ad889c27efa025c2',-2);
CREATE TABLE drafts (
	table_id TEXT NOT NULL, 
	roll INTEGER NOT NULL, 
	play TEXT NOT NULL, 
	PRIMARY KEY (table_id, roll), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "drafts" VALUES('d74020baacf5',6,'{"Speed": [9, 9]}');
INSERT INTO "drafts" VALUES('a394a74aac6d',38,'{"Pace": [9, 4]}');
INSERT INTO "drafts" VALUES('a394a74aac6d',41,'{"Price": [8, 8]}');
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	audience INTEGER NOT NULL, 
	roll INTEGER, 
	ledger INTEGER, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id, seq), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('d74020baacf5',1,0,NULL,NULL,'{"seq":1,"type":"table_created","at":"2027-01-01T05:01:11Z","by":1,"by_name":"Gil","note":"","setup":{"name":"Friday night","game":"signal","rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":null,"pay_with_bought_groups":true},"approval":false,"typed_dice":false,"practice":false,"aspect_sets":{}},"seat":{"id":1,"name":"Gil","removed":false}}');
INSERT INTO "events" VALUES('d74020baacf5',2,0,NULL,NULL,'{"seq":2,"type":"seat_taken","at":"2027-01-01T05:01:11Z","by":2,"by_name":"Ann","note":"","seat":{"id":2,"name":"Ann","removed":false}}');
INSERT INTO "events" VALUES('d74020baacf5',3,0,NULL,NULL,'{"seq":3,"type":"seat_taken","at":"2027-01-01T05:01:11Z","by":3,"by_name":"Bo","note":"","seat":{"id":3,"name":"Bo","removed":false}}');
INSERT INTO "events" VALUES('d74020baacf5',4,2,NULL,4,'{"seq":4,"type":"character_created","at":"2027-01-01T05:01:11Z","by":2,"by_name":"Ann","note":"","character":{"id":4,"seat":2,"data":{"name":"The Detective","currency":5,"attributes":{"Cunning":3},"behaviors":{"Wealth":1},"reputations":{"Seattle''s Greatest Detective":4},"equipment":{"Binoculars":2},"baggage":{"Alcoholic":3},"skillsets":{"Detective":3},"marks":{"advancement":0,"reputations":{}},"notes":""},"removed":false},"entry":{"character":4,"character_name":"The Detective","seat":2,"amounts":{"opening":5},"balance":5,"marks":{"advancement":0,"reputations":{}}}}');
INSERT INTO "events" VALUES('d74020baacf5',5,0,NULL,NULL,'{"seq":5,"type":"table_changed","at":"2027-01-01T05:01:11Z","by":1,"by_name":"Gil","note":"typed dice: on","setup":{"name":"Friday night","game":"signal","rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":null,"pay_with_bought_groups":true},"approval":false,"typed_dice":true,"practice":false,"aspect_sets":{}}}');
INSERT INTO "events" VALUES('d74020baacf5',6,0,6,NULL,'{"seq":6,"type":"rolled","at":"2027-01-01T05:01:11Z","by":2,"by_name":"Ann","note":"","roll":{"label":"","visibility":"public","id":6,"game":"signal","seat":2,"seat_name":"Ann","character":4,"character_name":"The Detective","story":"","status":"open","typed":true,"aspects":[{"name":"Speed","decides":""}],"expenses":0,"rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":null,"pay_with_bought_groups":true},"sources":[{"kind":"attribute","name":"Cunning","dice":3,"cost":0,"concealed":false},{"kind":"behavior","name":"Wealth","dice":1,"cost":0,"concealed":false}],"skillset":0,"skillset_name":null,"free_groups":1,"dice":[4,4,9,9],"typed_dice":[4,4,9,9],"standard_aspects":["Currency","Reputation","Advancement"],"contest":null,"revision":0,"result":null}}');
INSERT INTO "events" VALUES('3d58a58f32d6',1,0,NULL,NULL,'{"seq":1,"type":"table_created","at":"2027-01-01T05:01:30Z","by":1,"by_name":"GM","note":"","setup":{"aspect_sets":{},"name":"Friday at Zoë''s","game":"doublezero","rulings":{"target_succeeds":true,"quality_bands":"strict"},"approval":false,"typed_dice":false,"practice":false},"seat":{"id":1,"name":"GM","removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',2,0,NULL,NULL,'{"seq":2,"type":"seat_taken","at":"2027-01-01T05:01:31Z","by":2,"by_name":"Ada","note":"","seat":{"id":2,"name":"Ada","removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',3,0,NULL,NULL,'{"seq":3,"type":"seat_taken","at":"2027-01-01T05:01:31Z","by":3,"by_name":"Bo","note":"","seat":{"id":3,"name":"Bo","removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',4,0,NULL,NULL,'{"seq":4,"type":"seat_taken","at":"2027-01-01T05:01:31Z","by":4,"by_name":"Cy","note":"","seat":{"id":4,"name":"Cy","removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',5,0,NULL,NULL,'{"seq":5,"type":"table_changed","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"typed dice: on","setup":{"aspect_sets":{},"name":"Friday at Zoë''s","game":"doublezero","rulings":{"target_succeeds":true,"quality_bands":"strict"},"approval":false,"typed_dice":true,"practice":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',6,0,NULL,NULL,'{"seq":6,"type":"seat_renamed","at":"2027-01-01T05:01:31Z","by":3,"by_name":"Bo","note":"Bo","seat":{"id":3,"name":"Bo & =Co","removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',7,0,NULL,NULL,'{"seq":7,"type":"links_revoked","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","seat":{"id":2,"name":"Ada","removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',8,2,NULL,NULL,'{"seq":8,"type":"character_created","at":"2027-01-01T05:01:31Z","by":2,"by_name":"Ada","note":"","character":{"id":8,"seat":2,"data":{"name":"The Agent","attributes":{"Strength":7,"Dexterity":9,"Willpower":8,"Perception":11,"Intelligence":10},"skills":{"Driving":{"attribute":"Dexterity","rating":5},"Lockpicking":{"attribute":"Dexterity","rating":8},"Surveillance":{"attribute":"Perception","rating":12}},"notes":"","partial":false},"removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',9,3,NULL,NULL,'{"seq":9,"type":"character_created","at":"2027-01-01T05:01:31Z","by":3,"by_name":"Bo & =Co","note":"","character":{"id":9,"seat":3,"data":{"name":"The Driver","attributes":{"Strength":7,"Dexterity":9,"Willpower":8,"Perception":11,"Intelligence":10},"skills":{"Driving":{"attribute":"Dexterity","rating":5},"Lockpicking":{"attribute":"Dexterity","rating":8},"Surveillance":{"attribute":"Perception","rating":12}},"notes":"","partial":false},"removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',10,1,NULL,NULL,'{"seq":10,"type":"character_created","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","character":{"id":10,"seat":1,"data":{"name":"The Guard","attributes":{"Perception":9},"skills":{},"notes":"Sleeps at 3\nSnores","partial":true},"removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',11,2,NULL,NULL,'{"seq":11,"type":"notes_written","at":"2027-01-01T05:01:31Z","by":2,"by_name":"Ada","note":"","character":{"id":8,"seat":2,"data":{"name":"The Agent","attributes":{"Strength":7,"Dexterity":9,"Willpower":8,"Perception":11,"Intelligence":10},"skills":{"Driving":{"attribute":"Dexterity","rating":5},"Lockpicking":{"attribute":"Dexterity","rating":8},"Surveillance":{"attribute":"Perception","rating":12}},"notes":"Owes rent at the café","partial":false},"removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',12,1,NULL,NULL,'{"seq":12,"type":"gm_notes_written","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","character":{"id":8,"seat":2,"data":{"name":"The Agent","attributes":{"Strength":7,"Dexterity":9,"Willpower":8,"Perception":11,"Intelligence":10},"skills":{"Driving":{"attribute":"Dexterity","rating":5},"Lockpicking":{"attribute":"Dexterity","rating":8},"Surveillance":{"attribute":"Perception","rating":12}},"notes":"Owes rent at the café","partial":false},"removed":false,"gm_notes":"Is being followed"}}');
INSERT INTO "events" VALUES('3d58a58f32d6',13,1,NULL,NULL,'{"seq":13,"type":"character_created","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","character":{"id":13,"seat":1,"data":{"name":"The Guard 2","attributes":{"Perception":9},"skills":{},"notes":"Sleeps at 3\nSnores","partial":true},"removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',14,0,14,NULL,'{"seq":14,"type":"rolled","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","roll":{"label":"Keeps watch","visibility":"public","edge":5,"id":14,"game":"doublezero","seat":1,"seat_name":"GM","character":13,"character_name":"The Guard 2","story":"","status":"done","typed":true,"rulings":{"target_succeeds":true,"quality_bands":"strict"},"working":{"attribute":"Perception","attribute_rating":9,"skill":null,"skill_rating":0},"base":9,"target":45,"roll":55,"quality":"failure"}}');
INSERT INTO "events" VALUES('3d58a58f32d6',15,1,NULL,NULL,'{"seq":15,"type":"character_removed","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","character":{"id":13,"seat":1,"data":{"name":"The Guard 2","attributes":{"Perception":9},"skills":{},"notes":"Sleeps at 3\nSnores","partial":true},"removed":true}}');
INSERT INTO "events" VALUES('3d58a58f32d6',16,1,NULL,NULL,'{"seq":16,"type":"character_created","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","character":{"id":16,"seat":1,"data":{"name":"The Rookie","attributes":{"Strength":7,"Dexterity":9,"Willpower":8,"Perception":11,"Intelligence":10},"skills":{"Driving":{"attribute":"Dexterity","rating":5},"Lockpicking":{"attribute":"Dexterity","rating":8},"Surveillance":{"attribute":"Perception","rating":12}},"notes":"","partial":false},"removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',17,1,NULL,NULL,'{"seq":17,"type":"character_offered","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","character":{"id":16,"seat":1,"data":{"name":"The Rookie","attributes":{"Strength":7,"Dexterity":9,"Willpower":8,"Perception":11,"Intelligence":10},"skills":{"Driving":{"attribute":"Dexterity","rating":5},"Lockpicking":{"attribute":"Dexterity","rating":8},"Surveillance":{"attribute":"Perception","rating":12}},"notes":"","partial":false},"removed":false,"offered":true}}');
INSERT INTO "events" VALUES('3d58a58f32d6',18,0,18,NULL,'{"seq":18,"type":"rolled","at":"2027-01-01T05:01:31Z","by":2,"by_name":"Ada","note":"","roll":{"label":"The ramp","visibility":"public","edge":5,"id":18,"game":"doublezero","seat":2,"seat_name":"Ada","character":8,"character_name":"The Agent","story":"","status":"done","typed":true,"rulings":{"target_succeeds":true,"quality_bands":"strict"},"working":{"attribute":"Dexterity","attribute_rating":9,"skill":"Driving","skill_rating":5},"base":14,"target":70,"roll":7,"quality":"very_good"}}');
INSERT INTO "events" VALUES('3d58a58f32d6',19,0,18,NULL,'{"seq":19,"type":"story_told","at":"2027-01-01T05:01:31Z","by":2,"by_name":"Ada","note":"","roll":{"label":"The ramp","visibility":"public","edge":5,"id":18,"game":"doublezero","seat":2,"seat_name":"Ada","character":8,"character_name":"The Agent","story":"It lands, *just* <about>","status":"done","typed":true,"rulings":{"target_succeeds":true,"quality_bands":"strict"},"working":{"attribute":"Dexterity","attribute_rating":9,"skill":"Driving","skill_rating":5},"base":14,"target":70,"roll":7,"quality":"very_good"}}');
INSERT INTO "events" VALUES('3d58a58f32d6',20,3,20,NULL,'{"seq":20,"type":"rolled","at":"2027-01-01T05:01:31Z","by":3,"by_name":"Bo & =Co","note":"","roll":{"label":"Palms it","visibility":"private","edge":5,"id":20,"game":"doublezero","seat":3,"seat_name":"Bo & =Co","character":null,"character_name":null,"story":"","status":"done","typed":true,"rulings":{"target_succeeds":true,"quality_bands":"strict"},"working":null,"base":12,"target":60,"roll":100,"quality":"failure"}}');
INSERT INTO "events" VALUES('3d58a58f32d6',21,0,NULL,NULL,'{"seq":21,"type":"note_added","at":"2027-01-01T05:01:31Z","by":2,"by_name":"Ada","note":"","log_note":{"id":21,"seat":2,"text":"The *stranger* is back <again>","visibility":"public"}}');
INSERT INTO "events" VALUES('3d58a58f32d6',22,3,NULL,NULL,'{"seq":22,"type":"note_added","at":"2027-01-01T05:01:31Z","by":3,"by_name":"Bo & =Co","note":"","log_note":{"id":22,"seat":3,"text":"=I took the key","visibility":"private"}}');
INSERT INTO "events" VALUES('3d58a58f32d6',23,1,NULL,NULL,'{"seq":23,"type":"note_added","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","log_note":{"id":23,"seat":1,"text":"The stranger is her brother","visibility":"blind"}}');
INSERT INTO "events" VALUES('3d58a58f32d6',24,0,NULL,NULL,'{"seq":24,"type":"session_ended","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","session":{"number":1,"title":"A false start","after":0,"upto":24,"cast":[{"id":8,"name":"The Agent","player":"Ada","ranks":{}},{"id":9,"name":"The Driver","player":"Bo & =Co","ranks":{}}]}}');
INSERT INTO "events" VALUES('3d58a58f32d6',25,0,NULL,NULL,'{"seq":25,"type":"session_reopened","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","session":{"number":1,"title":"","after":0,"upto":null,"cast":[]}}');
INSERT INTO "events" VALUES('3d58a58f32d6',26,1,26,NULL,'{"seq":26,"type":"rolled","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","roll":{"label":"Ice","visibility":"blind","edge":5,"id":26,"game":"doublezero","seat":3,"seat_name":"Bo & =Co","character":9,"character_name":"The Driver","story":"","status":"done","typed":true,"rulings":{"target_succeeds":true,"quality_bands":"strict"},"working":{"attribute":"Dexterity","attribute_rating":9,"skill":"Driving","skill_rating":5},"base":14,"target":70,"roll":99,"quality":"failure"}}');
INSERT INTO "events" VALUES('3d58a58f32d6',27,0,NULL,NULL,'{"seq":27,"type":"session_ended","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"","session":{"number":1,"title":"Één nacht","after":0,"upto":27,"cast":[{"id":8,"name":"The Agent","player":"Ada","ranks":{}},{"id":9,"name":"The Driver","player":"Bo & =Co","ranks":{}}]}}');
INSERT INTO "events" VALUES('3d58a58f32d6',28,1,NULL,NULL,'{"seq":28,"type":"roll_prepared","at":"2027-01-01T05:01:31Z","by":1,"by_name":"GM","note":"The chase","prepared":{"label":"The chase","visibility":"public","edge":3,"seats":[2,3],"skill":"Driving","id":28,"place":1,"called":false,"removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',29,1,NULL,NULL,'{"seq":29,"type":"roll_prepared","at":"2027-01-01T05:01:32Z","by":1,"by_name":"GM","note":"The ambush","prepared":{"label":"The ambush","visibility":"blind","edge":5,"seats":[4,2],"skill":null,"id":29,"place":2,"called":false,"removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',30,1,NULL,NULL,'{"seq":30,"type":"roll_prepared","at":"2027-01-01T05:01:32Z","by":1,"by_name":"GM","note":"Never mind","prepared":{"label":"Never mind","visibility":"public","edge":5,"seats":[],"skill":null,"id":30,"place":3,"called":false,"removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',31,1,NULL,NULL,'{"seq":31,"type":"prepared_removed","at":"2027-01-01T05:01:32Z","by":1,"by_name":"GM","note":"Never mind","prepared":{"label":"Never mind","visibility":"public","edge":5,"seats":[],"skill":null,"id":30,"place":3,"called":false,"removed":true}}');
INSERT INTO "events" VALUES('3d58a58f32d6',32,1,NULL,NULL,'{"seq":32,"type":"prepared_edited","at":"2027-01-01T05:01:32Z","by":1,"by_name":"GM","note":"The long chase","prepared":{"label":"The long chase","visibility":"public","edge":4,"seats":[3],"skill":"Driving","id":28,"place":1,"called":false,"removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',33,1,NULL,NULL,'{"seq":33,"type":"prepared_moved","at":"2027-01-01T05:01:32Z","by":1,"by_name":"GM","note":"The ambush","prepared":{"label":"The ambush","visibility":"blind","edge":5,"seats":[4,2],"skill":null,"id":29,"place":1,"called":false,"removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',34,0,NULL,NULL,'{"seq":34,"type":"roll_called","at":"2027-01-01T05:01:32Z","by":1,"by_name":"GM","note":"","call":{"use":[],"pool":null,"skillset":0,"aspects":[],"standard":true,"expenses":0,"against":[],"contest":null,"character":null,"base":null,"skill":"Driving","attribute":null,"label":"The long chase","visibility":"public","edge":4,"id":34,"seat":3,"seat_name":"Bo & =Co","status":"pending","asked":false,"waiting_for":[]},"prepared":{"label":"The long chase","visibility":"public","edge":4,"seats":[3],"skill":"Driving","id":28,"place":2,"called":true,"removed":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',35,3,NULL,NULL,'{"seq":35,"type":"character_edited","at":"2027-01-01T05:01:32Z","by":3,"by_name":"Bo & =Co","note":"Driving is now Racing","character":{"id":9,"seat":3,"data":{"name":"The Driver","attributes":{"Strength":7,"Dexterity":9,"Willpower":8,"Perception":11,"Intelligence":10},"skills":{"Racing":{"attribute":"Dexterity","rating":5},"Lockpicking":{"attribute":"Dexterity","rating":8},"Surveillance":{"attribute":"Perception","rating":12}},"notes":"","partial":false},"removed":false,"former":{"Driving":"Racing"}}}');
INSERT INTO "events" VALUES('3d58a58f32d6',36,0,NULL,NULL,'{"seq":36,"type":"table_changed","at":"2027-01-01T05:01:32Z","by":1,"by_name":"GM","note":"approval: on; quality bands: rounded","setup":{"aspect_sets":{},"name":"Friday at Zoë''s","game":"doublezero","rulings":{"target_succeeds":true,"quality_bands":"rounded"},"approval":true,"typed_dice":true,"practice":false}}');
INSERT INTO "events" VALUES('3d58a58f32d6',37,0,NULL,NULL,'{"seq":37,"type":"roll_requested","at":"2027-01-01T05:01:32Z","by":2,"by_name":"Ada","note":"","call":{"use":[],"pool":null,"skillset":0,"aspects":[],"standard":true,"expenses":0,"against":[],"contest":null,"character":null,"base":11,"skill":null,"attribute":null,"label":"The wall","visibility":"public","edge":6,"id":37,"seat":2,"seat_name":"Ada","status":"pending","asked":true,"waiting_for":[1]}}');
INSERT INTO "events" VALUES('3d58a58f32d6',38,0,NULL,NULL,'{"seq":38,"type":"seat_removed","at":"2027-01-01T05:01:32Z","by":1,"by_name":"GM","note":"","seat":{"id":4,"name":"Cy","removed":true}}');
INSERT INTO "events" VALUES('a394a74aac6d',1,0,NULL,NULL,'{"seq":1,"type":"table_created","at":"2027-01-01T05:01:39Z","by":1,"by_name":"GM","note":"","setup":{"name":"Friday at Zoë''s","game":"signal","rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"approval":false,"typed_dice":false,"practice":false,"aspect_sets":{}},"seat":{"id":1,"name":"GM","removed":false}}');
INSERT INTO "events" VALUES('a394a74aac6d',2,0,NULL,NULL,'{"seq":2,"type":"seat_taken","at":"2027-01-01T05:01:39Z","by":2,"by_name":"Ada","note":"","seat":{"id":2,"name":"Ada","removed":false}}');
INSERT INTO "events" VALUES('a394a74aac6d',3,0,NULL,NULL,'{"seq":3,"type":"seat_taken","at":"2027-01-01T05:01:39Z","by":3,"by_name":"Bo","note":"","seat":{"id":3,"name":"Bo","removed":false}}');
INSERT INTO "events" VALUES('a394a74aac6d',4,0,NULL,NULL,'{"seq":4,"type":"seat_taken","at":"2027-01-01T05:01:39Z","by":4,"by_name":"Cy","note":"","seat":{"id":4,"name":"Cy","removed":false}}');
INSERT INTO "events" VALUES('a394a74aac6d',5,0,NULL,NULL,'{"seq":5,"type":"table_changed","at":"2027-01-01T05:01:39Z","by":1,"by_name":"GM","note":"typed dice: on","setup":{"name":"Friday at Zoë''s","game":"signal","rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"approval":false,"typed_dice":true,"practice":false,"aspect_sets":{}}}');
INSERT INTO "events" VALUES('a394a74aac6d',6,0,NULL,NULL,'{"seq":6,"type":"seat_renamed","at":"2027-01-01T05:01:39Z","by":3,"by_name":"Bo","note":"Bo","seat":{"id":3,"name":"Bo & =Co","removed":false}}');
INSERT INTO "events" VALUES('a394a74aac6d',7,0,NULL,NULL,'{"seq":7,"type":"links_revoked","at":"2027-01-01T05:01:39Z","by":1,"by_name":"GM","note":"","seat":{"id":2,"name":"Ada","removed":false}}');
INSERT INTO "events" VALUES('a394a74aac6d',8,2,NULL,8,'{"seq":8,"type":"character_created","at":"2027-01-01T05:01:39Z","by":2,"by_name":"Ada","note":"","character":{"id":8,"seat":2,"data":{"name":"The Detective","currency":5,"attributes":{"Cunning":3},"behaviors":{"Wealth":1},"reputations":{"Seattle''s Greatest Detective":4},"equipment":{"Binoculars":2},"baggage":{"Alcoholic":3},"skillsets":{"Detective":3},"marks":{"advancement":0,"reputations":{}},"notes":""},"removed":false},"entry":{"character":8,"character_name":"The Detective","seat":2,"amounts":{"opening":5},"balance":5,"marks":{"advancement":0,"reputations":{}}}}');
INSERT INTO "events" VALUES('a394a74aac6d',9,3,NULL,9,'{"seq":9,"type":"character_created","at":"2027-01-01T05:01:39Z","by":3,"by_name":"Bo & =Co","note":"","character":{"id":9,"seat":3,"data":{"name":"The Rival","currency":5,"attributes":{"Cunning":3},"behaviors":{"Wealth":1},"reputations":{"Ruthless":1},"equipment":{"Car":1},"baggage":{"Alcoholic":3},"skillsets":{"Detective":3},"marks":{"advancement":0,"reputations":{}},"notes":""},"removed":false},"entry":{"character":9,"character_name":"The Rival","seat":3,"amounts":{"opening":5},"balance":5,"marks":{"advancement":0,"reputations":{}}}}');
INSERT INTO "events" VALUES('a394a74aac6d',10,1,NULL,10,'{"seq":10,"type":"character_created","at":"2027-01-01T05:01:39Z","by":1,"by_name":"GM","note":"","character":{"id":10,"seat":1,"data":{"name":"The Fence","currency":3,"attributes":{"Nerve":2},"behaviors":{"Greed":2},"reputations":{},"equipment":{},"baggage":{"Old Debts":1},"skillsets":{},"marks":{"advancement":0,"reputations":{}},"notes":""},"removed":false},"entry":{"character":10,"character_name":"The Fence","seat":1,"amounts":{"opening":3},"balance":3,"marks":{"advancement":0,"reputations":{}}}}');
INSERT INTO "events" VALUES('a394a74aac6d',11,3,NULL,NULL,'{"seq":11,"type":"notes_written","at":"2027-01-01T05:01:39Z","by":3,"by_name":"Bo & =Co","note":"","character":{"id":9,"seat":3,"data":{"name":"The Rival","currency":5,"attributes":{"Cunning":3},"behaviors":{"Wealth":1},"reputations":{"Ruthless":1},"equipment":{"Car":1},"baggage":{"Alcoholic":3},"skillsets":{"Detective":3},"marks":{"advancement":0,"reputations":{}},"notes":"Owes 5¤\nto the café"},"removed":false}}');
INSERT INTO "events" VALUES('a394a74aac6d',12,1,NULL,NULL,'{"seq":12,"type":"gm_notes_written","at":"2027-01-01T05:01:39Z","by":1,"by_name":"GM","note":"","character":{"id":10,"seat":1,"data":{"name":"The Fence","currency":3,"attributes":{"Nerve":2},"behaviors":{"Greed":2},"reputations":{},"equipment":{},"baggage":{"Old Debts":1},"skillsets":{},"marks":{"advancement":0,"reputations":{}},"notes":""},"removed":false,"gm_notes":"Works for the harbour police"}}');
INSERT INTO "events" VALUES('a394a74aac6d',13,1,NULL,NULL,'{"seq":13,"type":"aspects_saved","at":"2027-01-01T05:01:39Z","by":1,"by_name":"GM","note":"A chase","setup":{"name":"Friday at Zoë''s","game":"signal","rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"approval":false,"typed_dice":true,"practice":false,"aspect_sets":{"A chase":[{"name":"Speed","decides":""},{"name":"Care","decides":"dents"}]}}}');
INSERT INTO "events" VALUES('a394a74aac6d',14,0,NULL,NULL,'{"seq":14,"type":"roll_called","at":"2027-01-01T05:01:39Z","by":1,"by_name":"GM","note":"","call":{"edge":null,"base":null,"skill":null,"attribute":null,"character":null,"label":"The tail","visibility":"public","id":14,"seat":3,"seat_name":"Bo & =Co","status":"pending","asked":false,"waiting_for":[],"use":[],"pool":null,"skillset":0,"aspects":[{"name":"Speed","decides":""}],"expenses":1,"standard":true,"situation":{"reason":"Heavy rain","dice":-1},"against":[],"contest":null,"baggage":null}}');
INSERT INTO "events" VALUES('a394a74aac6d',15,0,NULL,NULL,'{"seq":15,"type":"baggage_asked","at":"2027-01-01T05:01:40Z","by":3,"by_name":"Bo & =Co","note":"","call":{"edge":null,"base":null,"skill":null,"attribute":null,"character":null,"label":"The tail","visibility":"public","id":14,"seat":3,"seat_name":"Bo & =Co","status":"pending","asked":false,"waiting_for":[],"use":[],"pool":null,"skillset":0,"aspects":[{"name":"Speed","decides":""}],"expenses":1,"standard":true,"situation":{"reason":"Heavy rain","dice":-1},"against":[],"contest":null,"baggage":{"note":"He must owe someone","trait":null,"status":"waiting"}}}');
INSERT INTO "events" VALUES('a394a74aac6d',16,0,NULL,NULL,'{"seq":16,"type":"baggage_agreed","at":"2027-01-01T05:01:40Z","by":1,"by_name":"GM","note":"","call":{"edge":null,"base":null,"skill":null,"attribute":null,"character":null,"label":"The tail","visibility":"public","id":14,"seat":3,"seat_name":"Bo & =Co","status":"pending","asked":false,"waiting_for":[],"use":[],"pool":null,"skillset":0,"aspects":[{"name":"Speed","decides":""}],"expenses":1,"standard":true,"situation":{"reason":"Heavy rain","dice":-1},"against":[{"name":"Old Debts","rank":1,"concealed":true,"seat":1,"character":10}],"contest":null,"baggage":{"note":"He must owe someone","trait":null,"status":"agreed"}}}');
INSERT INTO "events" VALUES('a394a74aac6d',17,0,NULL,NULL,'{"seq":17,"type":"call_answered","at":"2027-01-01T05:01:40Z","by":3,"by_name":"Bo & =Co","note":"","call":{"edge":null,"base":null,"skill":null,"attribute":null,"character":null,"label":"The tail","visibility":"public","id":14,"seat":3,"seat_name":"Bo & =Co","status":"answered","asked":false,"waiting_for":[],"use":[],"pool":null,"skillset":0,"aspects":[{"name":"Speed","decides":""}],"expenses":1,"standard":true,"situation":{"reason":"Heavy rain","dice":-1},"against":[{"name":"Old Debts","rank":1,"concealed":true,"seat":1,"character":10}],"contest":null,"baggage":{"note":"He must owe someone","trait":null,"status":"agreed"}}}');
INSERT INTO "events" VALUES('a394a74aac6d',18,0,18,NULL,'{"seq":18,"type":"rolled","at":"2027-01-01T05:01:40Z","by":3,"by_name":"Bo & =Co","note":"","roll":{"label":"The tail","visibility":"public","id":18,"game":"signal","seat":3,"seat_name":"Bo & =Co","character":9,"character_name":"The Rival","story":"","status":"open","typed":true,"aspects":[{"name":"Speed","decides":""}],"expenses":1,"rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"sources":[{"kind":"attribute","name":"Cunning","dice":3,"cost":0,"concealed":false},{"kind":"behavior","name":"Wealth","dice":1,"cost":0,"concealed":false},{"kind":"reputation","name":"Ruthless","dice":1,"cost":0,"concealed":false},{"kind":"equipment","name":"Car","dice":1,"cost":0,"concealed":false},{"kind":"opponent","name":"Old Debts","dice":1,"cost":0,"concealed":true},{"kind":"situation","name":"Heavy rain","dice":-1,"cost":0,"concealed":false}],"skillset":3,"skillset_name":"Detective","free_groups":4,"dice":[8,8,9,9,9,9],"typed_dice":[8,8,9,9,9,9],"standard_aspects":["Currency","Reputation","Advancement"],"contest":null,"revision":0,"result":null}}');
INSERT INTO "events" VALUES('a394a74aac6d',19,0,18,9,'{"seq":19,"type":"roll_confirmed","at":"2027-01-01T05:01:40Z","by":3,"by_name":"Bo & =Co","note":"","entry":{"character":9,"character_name":"The Rival","seat":3,"amounts":{"pay":6,"expenses":-1},"balance":10,"marks":{"advancement":0,"reputations":{"Ruthless":2}}},"roll":{"label":"The tail","visibility":"public","id":18,"game":"signal","seat":3,"seat_name":"Bo & =Co","character":9,"character_name":"The Rival","story":"","status":"done","typed":true,"aspects":[{"name":"Speed","decides":""}],"expenses":1,"rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"sources":[{"kind":"attribute","name":"Cunning","dice":3,"cost":0,"concealed":false},{"kind":"behavior","name":"Wealth","dice":1,"cost":0,"concealed":false},{"kind":"reputation","name":"Ruthless","dice":1,"cost":0,"concealed":false},{"kind":"equipment","name":"Car","dice":1,"cost":0,"concealed":false},{"kind":"opponent","name":"Old Debts","dice":1,"cost":0,"concealed":true},{"kind":"situation","name":"Heavy rain","dice":-1,"cost":0,"concealed":false}],"skillset":3,"skillset_name":"Detective","free_groups":4,"dice":[8,8,9,9,9,9],"typed_dice":[8,8,9,9,9,9],"standard_aspects":["Currency","Reputation","Advancement"],"contest":null,"revision":0,"result":{"aspects":{"Speed":{"dice":[8,8],"total":16,"tier":2},"Currency":{"dice":[9,9],"total":18,"tier":null},"Reputation":{"dice":[9,9],"total":18,"tier":2},"Advancement":{"dice":[],"total":0,"tier":null}},"bought_groups":0,"spent":0,"earned":6,"net":5,"advancement_marks":0,"reputation_marks":2,"mark":"Ruthless"}}}');
INSERT INTO "events" VALUES('a394a74aac6d',20,0,18,NULL,'{"seq":20,"type":"story_told","at":"2027-01-01T05:01:40Z","by":3,"by_name":"Bo & =Co","note":"","roll":{"label":"The tail","visibility":"public","id":18,"game":"signal","seat":3,"seat_name":"Bo & =Co","character":9,"character_name":"The Rival","story":"Found, *late* <and dear>","status":"done","typed":true,"aspects":[{"name":"Speed","decides":""}],"expenses":1,"rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"sources":[{"kind":"attribute","name":"Cunning","dice":3,"cost":0,"concealed":false},{"kind":"behavior","name":"Wealth","dice":1,"cost":0,"concealed":false},{"kind":"reputation","name":"Ruthless","dice":1,"cost":0,"concealed":false},{"kind":"equipment","name":"Car","dice":1,"cost":0,"concealed":false},{"kind":"opponent","name":"Old Debts","dice":1,"cost":0,"concealed":true},{"kind":"situation","name":"Heavy rain","dice":-1,"cost":0,"concealed":false}],"skillset":3,"skillset_name":"Detective","free_groups":4,"dice":[8,8,9,9,9,9],"typed_dice":[8,8,9,9,9,9],"standard_aspects":["Currency","Reputation","Advancement"],"contest":null,"revision":0,"result":{"aspects":{"Speed":{"dice":[8,8],"total":16,"tier":2},"Currency":{"dice":[9,9],"total":18,"tier":null},"Reputation":{"dice":[9,9],"total":18,"tier":2},"Advancement":{"dice":[],"total":0,"tier":null}},"bought_groups":0,"spent":0,"earned":6,"net":5,"advancement_marks":0,"reputation_marks":2,"mark":"Ruthless"}}}');
INSERT INTO "events" VALUES('a394a74aac6d',21,3,NULL,NULL,'{"seq":21,"type":"character_edited","at":"2027-01-01T05:01:40Z","by":3,"by_name":"Bo & =Co","note":"Ruthless is now Feared; Car is now Van","character":{"id":9,"seat":3,"data":{"name":"The Rival","currency":10,"attributes":{"Cunning":3},"behaviors":{"Wealth":1},"reputations":{"Feared":1},"equipment":{"Van":1},"baggage":{"Alcoholic":3},"skillsets":{"Detective":3},"marks":{"advancement":0,"reputations":{"Feared":2}},"notes":"Owes 5¤\nto the café"},"removed":false,"former":{"Ruthless":"Feared","Car":"Van"}}}');
INSERT INTO "events" VALUES('a394a74aac6d',22,2,NULL,8,'{"seq":22,"type":"purse_changed","at":"2027-01-01T05:01:40Z","by":1,"by_name":"GM","note":"=A retainer","entry":{"character":8,"character_name":"The Detective","seat":2,"amounts":{"grant":6},"balance":11,"marks":{"advancement":0,"reputations":{}}}}');
INSERT INTO "events" VALUES('a394a74aac6d',23,1,NULL,23,'{"seq":23,"type":"character_created","at":"2027-01-01T05:01:40Z","by":1,"by_name":"GM","note":"","character":{"id":23,"seat":1,"data":{"name":"The Clerk","currency":3,"attributes":{"Nerve":2},"behaviors":{"Greed":2},"reputations":{},"equipment":{},"baggage":{"Old Debts":1},"skillsets":{},"marks":{"advancement":0,"reputations":{}},"notes":""},"removed":false,"gm_notes":"Works for the harbour police"},"entry":{"character":23,"character_name":"The Clerk","seat":1,"amounts":{"opening":3},"balance":3,"marks":{"advancement":0,"reputations":{}}}}');
INSERT INTO "events" VALUES('a394a74aac6d',24,0,24,NULL,'{"seq":24,"type":"rolled","at":"2027-01-01T05:01:40Z","by":1,"by_name":"GM","note":"","roll":{"label":"The deal","visibility":"public","id":24,"game":"signal","seat":1,"seat_name":"GM","character":23,"character_name":"The Clerk","story":"","status":"open","typed":true,"aspects":[{"name":"Price","decides":""}],"expenses":0,"rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"sources":[{"kind":"attribute","name":"Nerve","dice":2,"cost":0,"concealed":false},{"kind":"behavior","name":"Greed","dice":2,"cost":0,"concealed":false}],"skillset":0,"skillset_name":null,"free_groups":1,"dice":[6,6,7,7],"typed_dice":[6,6,7,7],"standard_aspects":["Currency","Reputation","Advancement"],"contest":null,"revision":0,"result":null}}');
INSERT INTO "events" VALUES('a394a74aac6d',25,0,24,23,'{"seq":25,"type":"roll_confirmed","at":"2027-01-01T05:01:40Z","by":1,"by_name":"GM","note":"","entry":{"character":23,"character_name":"The Clerk","seat":1,"amounts":{"groups":-1},"balance":2,"marks":{"advancement":0,"reputations":{}}},"roll":{"label":"The deal","visibility":"public","id":24,"game":"signal","seat":1,"seat_name":"GM","character":23,"character_name":"The Clerk","story":"","status":"done","typed":true,"aspects":[{"name":"Price","decides":""}],"expenses":0,"rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"sources":[{"kind":"attribute","name":"Nerve","dice":2,"cost":0,"concealed":false},{"kind":"behavior","name":"Greed","dice":2,"cost":0,"concealed":false}],"skillset":0,"skillset_name":null,"free_groups":1,"dice":[6,6,7,7],"typed_dice":[6,6,7,7],"standard_aspects":["Currency","Reputation","Advancement"],"contest":null,"revision":0,"result":{"aspects":{"Price":{"dice":[7,7],"total":14,"tier":1},"Currency":{"dice":[6],"total":6,"tier":null},"Reputation":{"dice":[],"total":0,"tier":null},"Advancement":{"dice":[],"total":0,"tier":null}},"bought_groups":1,"spent":1,"earned":0,"net":-1,"advancement_marks":0,"reputation_marks":0,"mark":null}}}');
INSERT INTO "events" VALUES('a394a74aac6d',26,1,NULL,NULL,'{"seq":26,"type":"character_removed","at":"2027-01-01T05:01:40Z","by":1,"by_name":"GM","note":"","character":{"id":23,"seat":1,"data":{"name":"The Clerk","currency":2,"attributes":{"Nerve":2},"behaviors":{"Greed":2},"reputations":{},"equipment":{},"baggage":{"Old Debts":1},"skillsets":{},"marks":{"advancement":0,"reputations":{}},"notes":""},"removed":true,"gm_notes":"Works for the harbour police"}}');
INSERT INTO "events" VALUES('a394a74aac6d',27,0,NULL,NULL,'{"seq":27,"type":"note_added","at":"2027-01-01T05:01:40Z","by":2,"by_name":"Ada","note":"","log_note":{"id":27,"seat":2,"text":"The *stranger* is back <again>","visibility":"public"}}');
INSERT INTO "events" VALUES('a394a74aac6d',28,3,NULL,NULL,'{"seq":28,"type":"note_added","at":"2027-01-01T05:01:40Z","by":3,"by_name":"Bo & =Co","note":"","log_note":{"id":28,"seat":3,"text":"=I took the key","visibility":"private"}}');
INSERT INTO "events" VALUES('a394a74aac6d',29,1,NULL,NULL,'{"seq":29,"type":"note_added","at":"2027-01-01T05:01:40Z","by":1,"by_name":"GM","note":"","log_note":{"id":29,"seat":1,"text":"The stranger is her brother","visibility":"blind"}}');
INSERT INTO "events" VALUES('a394a74aac6d',30,0,NULL,NULL,'{"seq":30,"type":"session_ended","at":"2027-01-01T05:01:40Z","by":1,"by_name":"GM","note":"","session":{"number":1,"title":"Één nacht","after":0,"upto":30,"cast":[{"id":8,"name":"The Detective","player":"Ada","ranks":{"reputations":{"Seattle''s Greatest Detective":4},"baggage":{"Alcoholic":3}}},{"id":9,"name":"The Rival","player":"Bo & =Co","ranks":{"reputations":{"Feared":1},"baggage":{"Alcoholic":3}}}]}}');
INSERT INTO "events" VALUES('a394a74aac6d',31,1,NULL,NULL,'{"seq":31,"type":"roll_prepared","at":"2027-01-01T05:01:40Z","by":1,"by_name":"GM","note":"The auction","prepared":{"label":"The auction","visibility":"public","id":31,"place":1,"called":false,"removed":false,"aspects":[{"name":"Wit","decides":""}],"expenses":0,"standard":true,"situation":null,"rollers":[{"seat":2,"against":[{"name":"reputation:Feared","character":9,"rank":1,"concealed":false}],"situation":null},{"seat":3,"against":[],"situation":null}],"against":[],"opposed":true}}');
INSERT INTO "events" VALUES('a394a74aac6d',32,1,NULL,NULL,'{"seq":32,"type":"roll_prepared","at":"2027-01-01T05:01:40Z","by":1,"by_name":"GM","note":"The storm","prepared":{"label":"The storm","visibility":"public","id":32,"place":2,"called":false,"removed":false,"aspects":[{"name":"Care","decides":""}],"expenses":0,"standard":true,"situation":{"reason":"Heavy rain","dice":-1},"rollers":[],"against":[{"name":"baggage:Old Debts","character":10,"rank":1,"concealed":true}],"opposed":false}}');
INSERT INTO "events" VALUES('a394a74aac6d',33,0,NULL,NULL,'{"seq":33,"type":"roll_requested","at":"2027-01-01T05:01:40Z","by":3,"by_name":"Bo & =Co","note":"","call":{"edge":null,"base":null,"skill":null,"attribute":null,"character":9,"label":"","visibility":"public","id":33,"seat":3,"seat_name":"Bo & =Co","status":"pending","asked":true,"waiting_for":[1],"use":["Cunning","Wealth","Feared"],"pool":null,"skillset":0,"aspects":[{"name":"Awe","decides":""}],"expenses":0,"standard":true,"situation":null,"against":[{"name":"Adulatory","rank":1,"concealed":false,"seat":1}],"contest":null,"baggage":null}}');
INSERT INTO "events" VALUES('a394a74aac6d',34,0,NULL,NULL,'{"seq":34,"type":"call_approved","at":"2027-01-01T05:01:40Z","by":1,"by_name":"GM","note":"","call":{"edge":null,"base":null,"skill":null,"attribute":null,"character":9,"label":"","visibility":"public","id":33,"seat":3,"seat_name":"Bo & =Co","status":"pending","asked":true,"waiting_for":[],"use":["Cunning","Wealth","Feared"],"pool":null,"skillset":0,"aspects":[{"name":"Awe","decides":""}],"expenses":0,"standard":true,"situation":null,"against":[{"name":"Adulatory","rank":1,"concealed":false,"seat":1}],"contest":null,"baggage":null}}');
INSERT INTO "events" VALUES('a394a74aac6d',35,3,NULL,NULL,'{"seq":35,"type":"character_edited","at":"2027-01-01T05:01:40Z","by":3,"by_name":"Bo & =Co","note":"Feared is now Dreaded","character":{"id":9,"seat":3,"data":{"name":"The Rival","currency":10,"attributes":{"Cunning":3},"behaviors":{"Wealth":1},"reputations":{"Dreaded":1},"equipment":{"Van":1},"baggage":{"Alcoholic":3},"skillsets":{"Detective":3},"marks":{"advancement":0,"reputations":{"Dreaded":2}},"notes":"Owes 5¤\nto the café"},"removed":false,"former":{"Ruthless":"Dreaded","Car":"Van","Feared":"Dreaded"}}}');
INSERT INTO "events" VALUES('a394a74aac6d',36,0,NULL,NULL,'{"seq":36,"type":"roll_called","at":"2027-01-01T05:01:40Z","by":1,"by_name":"GM","note":"","call":{"edge":null,"base":null,"skill":null,"attribute":null,"character":null,"label":"A hunch","visibility":"public","id":36,"seat":3,"seat_name":"Bo & =Co","status":"pending","asked":false,"waiting_for":[],"use":[],"pool":null,"skillset":0,"aspects":[{"name":"Luck","decides":""}],"expenses":0,"standard":true,"situation":null,"against":[],"contest":null,"baggage":null}}');
INSERT INTO "events" VALUES('a394a74aac6d',37,0,NULL,NULL,'{"seq":37,"type":"baggage_asked","at":"2027-01-01T05:01:40Z","by":3,"by_name":"Bo & =Co","note":"","call":{"edge":null,"base":null,"skill":null,"attribute":null,"character":null,"label":"A hunch","visibility":"public","id":36,"seat":3,"seat_name":"Bo & =Co","status":"pending","asked":false,"waiting_for":[],"use":[],"pool":null,"skillset":0,"aspects":[{"name":"Luck","decides":""}],"expenses":0,"standard":true,"situation":null,"against":[],"contest":null,"baggage":{"note":"Is he drunk?","trait":null,"status":"waiting"}}}');
INSERT INTO "events" VALUES('a394a74aac6d',38,0,38,NULL,'{"seq":38,"type":"rolled","at":"2027-01-01T05:01:43Z","by":2,"by_name":"Ada","note":"","roll":{"label":"","visibility":"public","id":38,"game":"signal","seat":2,"seat_name":"Ada","character":8,"character_name":"The Detective","story":"","status":"open","typed":true,"aspects":[{"name":"Speed","decides":""}],"expenses":0,"rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"sources":[{"kind":"attribute","name":"Cunning","dice":3,"cost":0,"concealed":false},{"kind":"behavior","name":"Wealth","dice":1,"cost":0,"concealed":false}],"skillset":3,"skillset_name":"Detective","free_groups":4,"dice":[4,4,9,9],"typed_dice":[4,4,9,9],"standard_aspects":["Currency","Reputation","Advancement"],"contest":null,"revision":0,"result":null}}');
INSERT INTO "events" VALUES('a394a74aac6d',39,0,38,NULL,'{"seq":39,"type":"roll_amended","at":"2027-01-01T05:01:43Z","by":1,"by_name":"GM","note":"Aspects: Pace; expenses: 2¤","roll":{"label":"","visibility":"public","id":38,"game":"signal","seat":2,"seat_name":"Ada","character":8,"character_name":"The Detective","story":"","status":"open","typed":true,"aspects":[{"name":"Pace","decides":""}],"expenses":2,"rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"sources":[{"kind":"attribute","name":"Cunning","dice":3,"cost":0,"concealed":false},{"kind":"behavior","name":"Wealth","dice":1,"cost":0,"concealed":false}],"skillset":3,"skillset_name":"Detective","free_groups":4,"dice":[4,4,9,9],"typed_dice":[4,4,9,9],"standard_aspects":["Currency","Reputation","Advancement"],"contest":null,"revision":1,"result":null}}');
INSERT INTO "events" VALUES('a394a74aac6d',40,0,38,NULL,'{"seq":40,"type":"roll_amended","at":"2027-01-01T05:01:43Z","by":1,"by_name":"GM","note":"added a concealed trait","roll":{"label":"","visibility":"public","id":38,"game":"signal","seat":2,"seat_name":"Ada","character":8,"character_name":"The Detective","story":"","status":"open","typed":true,"aspects":[{"name":"Pace","decides":""}],"expenses":2,"rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"sources":[{"kind":"attribute","name":"Cunning","dice":3,"cost":0,"concealed":false},{"kind":"behavior","name":"Wealth","dice":1,"cost":0,"concealed":false},{"kind":"opponent","name":"Old Debts","dice":1,"cost":0,"concealed":true}],"skillset":3,"skillset_name":"Detective","free_groups":4,"dice":[4,4,7,9,9],"typed_dice":[4,4,7,9,9],"standard_aspects":["Currency","Reputation","Advancement"],"contest":null,"revision":2,"result":null}}');
INSERT INTO "events" VALUES('a394a74aac6d',41,1,41,NULL,'{"seq":41,"type":"rolled","at":"2027-01-01T05:01:43Z","by":1,"by_name":"GM","note":"","roll":{"label":"","visibility":"private","id":41,"game":"signal","seat":1,"seat_name":"GM","character":10,"character_name":"The Fence","story":"","status":"open","typed":true,"aspects":[{"name":"Price","decides":""}],"expenses":0,"rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"sources":[{"kind":"attribute","name":"Nerve","dice":2,"cost":0,"concealed":false},{"kind":"behavior","name":"Greed","dice":2,"cost":0,"concealed":false}],"skillset":0,"skillset_name":null,"free_groups":1,"dice":[3,3,8,8],"typed_dice":[3,3,8,8],"standard_aspects":["Currency","Reputation","Advancement"],"contest":null,"revision":0,"result":null}}');
INSERT INTO "events" VALUES('a394a74aac6d',42,0,NULL,NULL,'{"seq":42,"type":"seat_removed","at":"2027-01-01T05:01:43Z","by":1,"by_name":"GM","note":"","seat":{"id":4,"name":"Cy","removed":true}}');
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (table_id, digest), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('d74020baacf5','89a6e0807fbd2b8c9d4d8605d32bb380ff41ce36a3f0e380f0e6470660abb6f7');
INSERT INTO "members" VALUES('d74020baacf5','c6dd521ab879c400b71c98f299685321fb4650b735cc92972d8097fa7f5305a8');
INSERT INTO "members" VALUES('d74020baacf5','b1293535fb52315b2bfb52dcd64b853df1dc6ca5e34ea0386352e1d840d8354d');
CREATE TABLE passages (
	table_id TEXT NOT NULL, 
	subject INTEGER NOT NULL, 
	part INTEGER NOT NULL, 
	audience INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	tags TEXT NOT NULL, 
	PRIMARY KEY (table_id, subject, part), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "passages" VALUES('3d58a58f32d6',14,0,0,'gm
keeps watch
perception
the guard 2','[seat 1] [character 13] [result failure]');
INSERT INTO "passages" VALUES('3d58a58f32d6',18,0,0,'ada
dexterity
driving
it lands, *just* <about>
the agent
the ramp','[seat 2] [character 8] [result very_good] [result success]');
INSERT INTO "passages" VALUES('3d58a58f32d6',20,0,3,'bo & =co
palms it','[seat 3] [result failure]');
INSERT INTO "passages" VALUES('3d58a58f32d6',21,0,0,'ada
the *stranger* is back <again>','[seat 2]');
INSERT INTO "passages" VALUES('3d58a58f32d6',22,0,3,'=i took the key
bo & =co','[seat 3]');
INSERT INTO "passages" VALUES('3d58a58f32d6',23,0,1,'gm
the stranger is her brother','[seat 1]');
INSERT INTO "passages" VALUES('3d58a58f32d6',26,0,1,'bo & =co
dexterity
driving
ice
the driver','[seat 3] [character 9] [result failure]');
INSERT INTO "passages" VALUES('a394a74aac6d',18,0,0,'bo & =co
car
concealed trait
cunning
currency
detective
found, *late* <and dear>
heavy rain
reputation
ruthless
speed
the rival
the tail
wealth','[seat 3] [character 9] [result all_won]');
INSERT INTO "passages" VALUES('a394a74aac6d',18,1,1,'old debts','');
INSERT INTO "passages" VALUES('a394a74aac6d',22,0,2,'=a retainer
the detective','[seat 2] [character 8]');
INSERT INTO "passages" VALUES('a394a74aac6d',24,0,0,'currency
gm
greed
nerve
price
the clerk
the deal','[seat 1] [character 23] [result all_won]');
INSERT INTO "passages" VALUES('a394a74aac6d',27,0,0,'ada
the *stranger* is back <again>','[seat 2]');
INSERT INTO "passages" VALUES('a394a74aac6d',28,0,3,'=i took the key
bo & =co','[seat 3]');
INSERT INTO "passages" VALUES('a394a74aac6d',29,0,1,'gm
the stranger is her brother','[seat 1]');
INSERT INTO "passages" VALUES('a394a74aac6d',38,0,0,'ada
concealed trait
cunning
detective
pace
the detective
wealth','[seat 2] [character 8] [result open]');
INSERT INTO "passages" VALUES('a394a74aac6d',38,1,1,'old debts','');
INSERT INTO "passages" VALUES('a394a74aac6d',41,0,1,'gm
greed
nerve
price
the fence','[seat 1] [character 10] [result open]');
INSERT INTO "passages" VALUES('d74020baacf5',6,0,0,'ann
cunning
speed
the detective
wealth','[seat 2] [character 4] [result open]');
CREATE TABLE posts (
	table_id TEXT NOT NULL, 
	subject INTEGER NOT NULL, 
	message TEXT NOT NULL, 
	PRIMARY KEY (table_id, subject), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "posts" VALUES('d74020baacf5',6,'950000000000000038');
CREATE TABLE snapshots (
	table_id TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "snapshots" VALUES('d74020baacf5','{"seq":1,"setup":{"name":"Friday night","game":"signal","rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":null,"pay_with_bought_groups":true},"approval":false,"typed_dice":false,"practice":false,"aspect_sets":{}},"seats":{"1":{"id":1,"name":"Gil","removed":false}},"characters":{},"calls":{},"open_rolls":{},"prepared":{},"sessions":[],"between_sessions":false}');
INSERT INTO "snapshots" VALUES('3d58a58f32d6','{"seq":1,"setup":{"aspect_sets":{},"name":"Friday at Zoë''s","game":"doublezero","rulings":{"target_succeeds":true,"quality_bands":"strict"},"approval":false,"typed_dice":false,"practice":false},"seats":{"1":{"id":1,"name":"GM","removed":false}},"characters":{},"calls":{},"open_rolls":{},"prepared":{},"sessions":[],"between_sessions":false}');
INSERT INTO "snapshots" VALUES('a394a74aac6d','{"seq":1,"setup":{"name":"Friday at Zoë''s","game":"signal","rulings":{"success_total":13,"tier_two_total":16,"tier_step":5,"extra_bad_below":5,"points_per_coin":1,"empty_is_extra_bad":true,"standard_aspects":["Currency","Reputation","Advancement"],"opponent_trait_cost":0,"free_groups":1,"group_cost":1,"extra_trait_cost":1,"pay_cap":6,"pay_with_bought_groups":false},"approval":false,"typed_dice":false,"practice":false,"aspect_sets":{}},"seats":{"1":{"id":1,"name":"GM","removed":false}},"characters":{},"calls":{},"open_rolls":{},"prepared":{},"sessions":[],"between_sessions":false}');
CREATE TABLE tables (
	id TEXT NOT NULL, 
	incarnation TEXT NOT NULL, 
	invite TEXT NOT NULL, 
	head INTEGER NOT NULL, 
	touched BIGINT NOT NULL, 
	expires BIGINT, "indexed" INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('d74020baacf5','7a167a3920115c8b','d52ff79ef8d118a2b277d5c5',6,4030269545895102238,NULL,6);
INSERT INTO "tables" VALUES('3d58a58f32d6','b3526b0148ec5e43','9c248b396cea6db51f81110b',38,2656751252367338829,NULL,38);
INSERT INTO "tables" VALUES('a394a74aac6d','cf160b22946dcced','2ec511a490f00ad87fd0c11b',42,2693349841495042818,NULL,42);
CREATE TABLE trays (
	table_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE INDEX events_by_roll ON events (table_id, roll, seq);
CREATE INDEX events_by_ledger ON events (table_id, ledger, seq) WHERE ledger IS NOT NULL;
CREATE UNIQUE INDEX channels_by_channel ON channels (channel);
CREATE INDEX trays_by_digest ON trays (digest);
COMMIT;
