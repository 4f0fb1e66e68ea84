format: 1
title: "Perigee Station"
goal: "Restart the reactor and send a distress call."
start: "dock"
verbs: {"charge_up": ["recharge"]}
vars: {"charge": {"start": 0, "max": 10}, "shutter": {"start": 0, "max": 5}, "power": false, "cooled": false, "aligned": false, "thawed": false, "core_in": false}
rooms:
  dock: {"name": "Dock", "description": "The dock.", "exits": {"north": {"to": "hub"}, "east": {"to": "cargo_bay"}}}
  hub: {"name": "Hub", "description": "The hub.", "exits": {"south": {"to": "dock"}, "north": {"to": "lift_a"}, "east": {"to": "galley"}, "west": {"to": "quarters"}}}
  lift_a: {"name": "Lift A", "description": "The lift a.", "exits": {"south": {"to": "hub"}}}
  galley: {"name": "Galley", "description": "The galley.", "exits": {"west": {"to": "hub"}, "east": {"to": "hydroponics"}}}
  hydroponics: {"name": "Hydroponics", "description": "The hydroponics.", "exits": {"west": {"to": "galley"}}}
  quarters: {"name": "Quarters", "description": "The quarters.", "exits": {"east": {"to": "hub"}, "west": {"to": "washroom"}}}
  washroom: {"name": "Washroom", "description": "The washroom.", "exits": {"east": {"to": "quarters"}}}
  cargo_bay: {"name": "Cargo Bay", "description": "The cargo bay.", "exits": {"west": {"to": "dock"}}}
  lift_b: {"name": "Lift B", "description": "The lift b.", "exits": {"north": {"to": "spine"}}}
  spine: {"name": "Spine", "description": "The spine.", "exits": {"south": {"to": "lift_b"}, "north": {"to": "bridge", "door": "hatch"}, "east": {"to": "laboratory", "if": "power", "else": "No power."}, "west": {"to": "medbay"}}}
  bridge: {"name": "Bridge", "description": "The bridge.", "exits": {"south": {"to": "spine", "door": "hatch"}, "east": {"to": "comms"}}}
  comms: {"name": "Comms", "description": "The comms.", "exits": {"west": {"to": "bridge"}}}
  laboratory: {"name": "Laboratory", "description": "The laboratory.", "exits": {"west": {"to": "spine"}, "east": {"to": "cold_store"}}}
  cold_store: {"name": "Cold Store", "description": "The cold store.", "exits": {"west": {"to": "laboratory"}}}
  medbay: {"name": "Medbay", "description": "The medbay.", "exits": {"east": {"to": "spine"}}}
  lift_c: {"name": "Lift C", "description": "The lift c.", "exits": {"north": {"to": "engineering"}}}
  engineering: {"name": "Engineering", "description": "The engineering.", "exits": {"south": {"to": "lift_c"}, "north": {"to": "coolant_room"}, "east": {"to": "duct"}, "west": {"to": "suit_room"}}}
  coolant_room: {"name": "Coolant Room", "description": "The coolant room.", "exits": {"south": {"to": "engineering"}, "north": {"to": "reactor", "if": "shutter > 0", "else": "The shutter is down."}}}
  reactor: {"name": "Reactor", "description": "The reactor.", "exits": {"south": {"to": "coolant_room"}}}
  duct: {"name": "Duct", "description": "The duct.", "exits": {"west": {"to": "engineering"}, "east": {"to": "junction"}}, "dark": true}
  junction: {"name": "Junction", "description": "The junction.", "exits": {"west": {"to": "duct"}}, "dark": true}
  suit_room: {"name": "Suit Room", "description": "The suit room.", "exits": {"east": {"to": "engineering"}, "west": {"to": "airlock"}}}
  airlock: {"name": "Airlock", "description": "The airlock.", "exits": {"east": {"to": "suit_room"}, "west": {"to": "hull", "if": "suit is worn", "else": "Not without a suit."}}}
  hull: {"name": "Hull", "description": "The hull.", "exits": {"east": {"to": "airlock"}, "west": {"to": "antenna"}}}
  antenna: {"name": "Antenna", "description": "The antenna.", "exits": {"east": {"to": "hull"}}}
things:
  red_button: {"in": ["lift_a", "lift_b", "lift_c"], "traits": ["fixed"], "description": "Deck A."}
  green_button: {"in": ["lift_a", "lift_b", "lift_c"], "traits": ["fixed"], "description": "Deck B."}
  blue_button: {"in": ["lift_a", "lift_b", "lift_c"], "traits": ["fixed"], "description": "Deck C."}
  locker: {"in": "quarters", "traits": ["fixed", "container", "openable"]}
  keycard: {"in": "locker"}
  torch: {"in": "cargo_bay", "traits": ["light", "switchable"], "description": "Charge {charge}."}
  charger: {"in": "engineering", "traits": ["fixed"], "description": "Recharge the torch here."}
  fuse: {"in": "junction"}
  fusebox: {"in": "spine", "traits": ["fixed"]}
  heater: {"in": "galley"}
  ice: {"in": "cold_store", "traits": ["fixed"], "description": "A core is frozen inside."}
  core: {"in": "nowhere"}
  coolant: {"in": "hydroponics"}
  tank: {"in": "coolant_room", "traits": ["fixed"]}
  timer_switch: {"in": "engineering", "traits": ["fixed"], "description": "Opens the reactor shutter briefly."}
  socket: {"in": "reactor", "traits": ["fixed"]}
  suit: {"in": "suit_room", "traits": ["wearable"]}
  wrench: {"in": "medbay"}
  dish: {"in": "antenna", "traits": ["fixed"]}
  radio: {"in": "comms", "traits": ["fixed"]}
  hatch: {"traits": ["locked"], "key": "keycard"}
rules:
  - {"on": "push red_button", "if": "not at(lift_a)", "say": "The lift moves.", "do": [{"move": {"player": "lift_a"}}]}
  - {"on": "push green_button", "if": "not at(lift_b)", "say": "The lift moves.", "do": [{"move": {"player": "lift_b"}}]}
  - {"on": "push blue_button", "if": "not at(lift_c)", "say": "The lift moves.", "do": [{"move": {"player": "lift_c"}}]}
  - {"on": "drop *", "if": "at(duct) or at(junction)", "refuse": "It would drift off."}
  - {"on": "switch_on torch", "if": "charge == 0", "refuse": "Flat."}
  - {"on": ["charge_up torch", "use torch charger"], "if": "at(engineering)", "say": "Charged.", "do": [{"set": {"charge": 10}}]}
  - {"on": "put fuse fusebox", "say": "The lab opens.", "do": [{"set": {"power": true}}, {"move": {"fuse": "nowhere"}}]}
  - {"on": "use heater ice", "if": "not thawed", "say": "A core comes free.", "do": [{"set": {"thawed": true}}, {"move": {"core": "cold_store", "ice": "nowhere"}}]}
  - {"on": "put coolant tank", "say": "Cooled.", "do": [{"set": {"cooled": true}}, {"move": {"coolant": "nowhere"}}]}
  - {"on": "push timer_switch", "say": "The shutter lifts.", "do": [{"set": {"shutter": 5}}]}
  - {"on": "put core socket", "if": "cooled", "say": "The reactor hums.", "do": [{"set": {"core_in": true}}, {"move": {"core": "nowhere"}}]}
  - {"on": ["remove suit", "drop suit"], "if": "at(hull) or at(antenna)", "refuse": "Not out here."}
  - {"on": "use wrench dish", "say": "Aligned.", "do": [{"set": {"aligned": true}}]}
  - {"on": "use radio", "if": "aligned and core_in", "do": [{"win": "Victory. A ship answers."}]}
  - {"after": "any", "if": "torch is on", "do": [{"add": {"charge": -1}}]}
  - {"after": "any", "if": "torch is on and charge == 0", "say": "The torch dies.", "do": [{"unmark": {"torch": "on"}}]}
  - {"after": "any", "if": "shutter == 1", "say": "The shutter falls."}
  - {"after": "any", "if": "shutter > 0", "do": [{"add": {"shutter": -1}}]}
