format: 1
title: "Night Shift"
goal: "Give the patient in isolation her serum."
start: "lobby"
conditions: {"powered": "la and lb and lc"}
carry: 5
vars: {"beat": {"start": 0, "max": 3}, "la": false, "lb": false, "lc": false, "knows_code": false, "knows_dose": false, "code_in": false, "washed": false, "spun": false}
rooms:
  lobby: {"name": "Lobby", "description": "The lobby.", "exits": {"north": {"to": "corridor"}, "east": {"to": "reception"}, "west": {"to": "cafe"}}}
  corridor: {"name": "Corridor", "description": "The corridor.", "exits": {"south": {"to": "lobby"}, "north": {"to": "ground_lift"}, "west": {"to": "laundry"}, "east": {"to": "records"}}}
  ground_lift: {"name": "Ground Lift", "description": "The ground lift.", "exits": {"south": {"to": "corridor"}}}
  reception: {"name": "Reception", "description": "The reception.", "exits": {"west": {"to": "lobby"}, "east": {"to": "security_office", "door": "office_door"}}}
  security_office: {"name": "Security Office", "description": "The security office.", "exits": {"west": {"to": "reception", "door": "office_door"}}}
  cafe: {"name": "Cafe", "description": "The cafe.", "exits": {"east": {"to": "lobby"}}}
  laundry: {"name": "Laundry", "description": "The laundry.", "exits": {"east": {"to": "corridor"}}}
  records: {"name": "Records", "description": "The records.", "exits": {"west": {"to": "corridor"}}}
  upper_lift: {"name": "Upper Lift", "description": "The upper lift.", "exits": {"north": {"to": "ward_hall"}}}
  ward_hall: {"name": "Ward Hall", "description": "The ward hall.", "exits": {"south": {"to": "upper_lift"}, "north": {"to": "nurses_station"}, "east": {"to": "pharmacy", "if": "code_in", "else": "A keypad lock."}, "west": {"to": "day_room"}}}
  nurses_station: {"name": "Nurses Station", "description": "The nurses station.", "exits": {"south": {"to": "ward_hall"}, "north": {"to": "ward"}}}
  ward: {"name": "Ward", "description": "The ward.", "exits": {"south": {"to": "nurses_station"}, "north": {"to": "anteroom"}, "east": {"to": "sluice"}}}
  anteroom: {"name": "Anteroom", "description": "The anteroom.", "exits": {"south": {"to": "ward"}, "north": {"to": "isolation", "if": "washed and mask is worn", "else": "Scrub and mask first."}}}
  isolation: {"name": "Isolation", "description": "The isolation.", "exits": {"south": {"to": "anteroom"}}}
  pharmacy: {"name": "Pharmacy", "description": "The pharmacy.", "exits": {"west": {"to": "ward_hall"}}}
  day_room: {"name": "Day Room", "description": "The day room.", "exits": {"east": {"to": "ward_hall"}}}
  sluice: {"name": "Sluice", "description": "The sluice.", "exits": {"west": {"to": "ward"}}}
  lower_lift: {"name": "Lower Lift", "description": "The lower lift.", "exits": {"north": {"to": "basement"}}}
  basement: {"name": "Basement", "description": "The basement.", "exits": {"south": {"to": "lower_lift"}, "north": {"to": "boiler_room"}, "east": {"to": "morgue"}, "west": {"to": "laboratory"}}}
  boiler_room: {"name": "Boiler Room", "description": "The boiler room.", "exits": {"south": {"to": "basement"}, "east": {"to": "workshop"}}}
  morgue: {"name": "Morgue", "description": "The morgue.", "exits": {"west": {"to": "basement"}, "east": {"to": "freezer", "door": "freezer_door"}}}
  freezer: {"name": "Freezer", "description": "The freezer.", "exits": {"west": {"to": "morgue", "door": "freezer_door"}}}
  laboratory: {"name": "Laboratory", "description": "The laboratory.", "exits": {"east": {"to": "basement"}}}
  workshop: {"name": "Workshop", "description": "The workshop.", "exits": {"west": {"to": "boiler_room"}}}
things:
  panel: {"in": ["ground_lift", "upper_lift", "lower_lift"], "traits": ["fixed"], "description": "Type 0, 1 or 2."}
  guard: {"in": "corridor", "traits": ["character"]}
  coat: {"in": "laundry", "traits": ["wearable"]}
  badge: {"in": "reception"}
  coin: {"in": "security_office"}
  machine: {"in": "cafe", "traits": ["fixed"]}
  coffee: {"in": "nowhere"}
  nurse: {"in": "nurses_station", "traits": ["character"], "description": "Exhausted."}
  file: {"in": "records"}
  keypad: {"in": "ward_hall", "traits": ["fixed"]}
  syringe: {"in": "pharmacy"}
  red_lever: {"in": "boiler_room", "traits": ["fixed"], "description": "Lamps: {la}, {lb}, {lc}."}
  green_lever: {"in": "boiler_room", "traits": ["fixed"]}
  blue_lever: {"in": "boiler_room", "traits": ["fixed"]}
  steel_key: {"in": "nowhere"}
  vial: {"in": "freezer"}
  centrifuge: {"in": "laboratory", "traits": ["fixed"]}
  mask: {"in": "workshop", "traits": ["wearable"]}
  sink: {"in": "sluice", "traits": ["fixed"]}
  patient: {"in": "isolation", "traits": ["character"]}
  office_door: {"traits": ["locked"], "key": "badge"}
  freezer_door: {"traits": ["locked"], "key": "steel_key"}
rules:
  - {"on": "type \"0\"", "if": "here(panel) and not at(lower_lift)", "say": "The lift moves.", "do": [{"move": {"player": "lower_lift"}}]}
  - {"on": "type \"1\"", "if": "here(panel) and not at(ground_lift)", "say": "The lift moves.", "do": [{"move": {"player": "ground_lift"}}]}
  - {"on": "type \"2\"", "if": "here(panel) and not at(upper_lift)", "say": "The lift moves.", "do": [{"move": {"player": "upper_lift"}}]}
  - {"on": "put coin machine", "say": "Coffee.", "do": [{"move": {"coin": "nowhere", "coffee": "player"}}]}
  - {"on": "give coffee nurse", "say": "She gives a key and the pharmacy code.", "do": [{"move": {"coffee": "nowhere", "steel_key": "player"}}, {"set": {"knows_code": true}}]}
  - {"on": "read file", "say": "Five millilitres.", "do": [{"set": {"knows_dose": true}}]}
  - {"on": "use keypad", "if": "knows_code", "say": "Click.", "do": [{"set": {"code_in": true}}]}
  - {"on": "pull red_lever", "say": "Clunk.", "do": [{"set": {"la": "not la", "lb": "not lb"}}]}
  - {"on": "pull green_lever", "say": "Clunk.", "do": [{"set": {"lb": "not lb", "lc": "not lc"}}]}
  - {"on": "pull blue_lever", "say": "Clunk.", "do": [{"set": {"lb": "not lb"}}]}
  - {"on": "use vial centrifuge", "if": "powered", "say": "Serum separates.", "do": [{"set": {"spun": true}}]}
  - {"on": "use sink", "say": "Scrubbed.", "do": [{"set": {"washed": true}}]}
  - {"on": "use syringe patient", "if": "has(vial) and spun and knows_dose", "do": [{"win": "Victory. The fever breaks."}]}
  - {"after": "any", "do": [{"set": {"beat": "(beat + 1) % 4"}}]}
  - {"after": "any", "if": "beat == 0", "do": [{"move": {"guard": "corridor"}}]}
  - {"after": "any", "if": "beat == 1", "do": [{"move": {"guard": "lobby"}}]}
  - {"after": "any", "if": "beat == 2", "do": [{"move": {"guard": "cafe"}}]}
  - {"after": "any", "if": "beat == 3", "do": [{"move": {"guard": "lobby"}}]}
  - {"after": "any", "if": "here(guard) and coat is not worn and has(badge)", "say": "The guard confiscates the badge.", "do": [{"move": {"badge": "security_office"}}]}
