format: 1
title: "The Siege of Harrow"
goal: "Spike the enemy trebuchet and light the beacon."
start: "bailey"
carry: 4
verbs: {"work": ["work"], "spike": ["spike"]}
vars: {"pence": {"start": 0, "max": 6}, "beat": {"start": 0, "max": 3}, "oiled": false, "slab_up": false, "spiked": false, "laid": false, "dog_fed": false, "fed_horse": false}
rooms:
  bailey: {"name": "Bailey", "description": "The bailey.", "exits": {"north": {"to": "hall"}, "west": {"to": "smithy"}, "east": {"to": "market"}, "south": {"to": "gatehouse"}}}
  hall: {"name": "Hall", "description": "The hall.", "exits": {"south": {"to": "bailey"}, "north": {"to": "chapel"}, "east": {"to": "kitchen"}, "up": {"to": "gallery"}, "west": {"to": "armoury", "door": "oak_door"}}}
  chapel: {"name": "Chapel", "description": "The chapel.", "exits": {"south": {"to": "hall"}, "down": {"to": "crypt"}}}
  crypt: {"name": "Crypt", "description": "The crypt.", "exits": {"up": {"to": "chapel"}, "east": {"to": "tunnel", "if": "slab_up", "else": "The slab is down."}}}
  tunnel: {"name": "Tunnel", "description": "The tunnel.", "exits": {"west": {"to": "crypt"}, "east": {"to": "ditch"}}}
  ditch: {"name": "Ditch", "description": "The ditch.", "exits": {"west": {"to": "tunnel"}, "east": {"to": "picket"}}}
  picket: {"name": "Picket", "description": "The picket.", "exits": {"west": {"to": "ditch"}, "east": {"to": "camp", "if": "cloak is worn", "else": "You need enemy colours."}, "south": {"to": "copse"}}}
  camp: {"name": "Camp", "description": "The camp.", "exits": {"west": {"to": "picket"}, "east": {"to": "engine_yard"}, "north": {"to": "supply_tent", "if": "dog_fed", "else": "The mastiff growls."}}}
  engine_yard: {"name": "Engine Yard", "description": "The engine yard.", "exits": {"west": {"to": "camp"}}}
  kitchen: {"name": "Kitchen", "description": "The kitchen.", "exits": {"west": {"to": "hall"}, "down": {"to": "cellar"}}}
  cellar: {"name": "Cellar", "description": "The cellar.", "exits": {"up": {"to": "kitchen"}}}
  gallery: {"name": "Gallery", "description": "The gallery.", "exits": {"down": {"to": "hall"}, "east": {"to": "solar"}, "up": {"to": "tower_stair"}}}
  solar: {"name": "Solar", "description": "The solar.", "exits": {"west": {"to": "gallery"}}}
  tower_stair: {"name": "Tower Stair", "description": "The tower stair.", "exits": {"down": {"to": "gallery"}, "up": {"to": "tower_top"}}}
  tower_top: {"name": "Tower Top", "description": "The tower top.", "exits": {"down": {"to": "tower_stair"}}}
  smithy: {"name": "Smithy", "description": "The smithy.", "exits": {"east": {"to": "bailey"}, "west": {"to": "stable"}}}
  stable: {"name": "Stable", "description": "The stable.", "exits": {"east": {"to": "smithy"}}}
  market: {"name": "Market", "description": "The market.", "exits": {"west": {"to": "bailey"}, "east": {"to": "well_yard"}}}
  well_yard: {"name": "Well Yard", "description": "The well yard.", "exits": {"west": {"to": "market"}}}
  gatehouse: {"name": "Gatehouse", "description": "The gatehouse.", "exits": {"north": {"to": "bailey"}, "up": {"to": "rampart"}}}
  rampart: {"name": "Rampart", "description": "The rampart.", "exits": {"down": {"to": "gatehouse"}, "west": {"to": "barracks"}}}
  barracks: {"name": "Barracks", "description": "The barracks.", "exits": {"east": {"to": "rampart"}}}
  supply_tent: {"name": "Supply Tent", "description": "The supply tent.", "exits": {"south": {"to": "camp"}}}
  copse: {"name": "Copse", "description": "The copse.", "exits": {"north": {"to": "picket"}}}
  armoury: {"name": "Armoury", "description": "The armoury.", "exits": {"east": {"to": "hall", "door": "oak_door"}}}
things:
  pump: {"in": "well_yard", "traits": ["fixed"], "description": "Work it for a penny. You have {pence}."}
  smith: {"in": "smithy", "traits": ["character"], "description": "A hammer costs three pence."}
  pedlar: {"in": "market", "traits": ["character"], "description": "Oil is two pence, ale one."}
  hammer: {"in": "nowhere"}
  oil: {"in": "nowhere"}
  ale: {"in": "nowhere", "traits": ["edible"]}
  sergeant: {"in": "barracks", "traits": ["character"], "description": "Thirsty."}
  iron_key: {"in": "nowhere"}
  crowbar: {"in": "armoury"}
  slab: {"in": "crypt", "traits": ["fixed"], "description": "Rusty hinges. Oil it, then pry."}
  sentry: {"in": "picket", "traits": ["character"]}
  cloak: {"in": "copse", "traits": ["wearable"]}
  ham: {"in": "cellar"}
  mastiff: {"in": "camp", "traits": ["fixed"]}
  nail: {"in": "supply_tent"}
  trebuchet: {"in": "engine_yard", "traits": ["fixed"]}
  apple: {"in": "kitchen"}
  horse: {"in": "stable", "traits": ["fixed"], "description": "Hungry, and standing on firewood."}
  firewood: {"in": "nowhere"}
  coffer: {"in": "solar", "traits": ["fixed", "container", "openable"]}
  flint: {"in": "coffer"}
  beacon: {"in": "tower_top", "traits": ["fixed"]}
  oak_door: {"traits": ["locked"], "key": "iron_key"}
rules:
  - {"on": "work pump", "if": "pence < 6", "say": "A penny earned.", "do": [{"add": {"pence": 1}}]}
  - {"on": "ask smith about \"hammer\"", "if": "pence >= 3 and hammer in nowhere", "say": "Sold.", "do": [{"add": {"pence": -3}}, {"move": {"hammer": "player"}}]}
  - {"on": "ask pedlar about \"oil\"", "if": "pence >= 2 and oil in nowhere", "say": "Sold.", "do": [{"add": {"pence": -2}}, {"move": {"oil": "player"}}]}
  - {"on": "ask pedlar about \"ale\"", "if": "pence >= 1 and ale in nowhere", "say": "Sold.", "do": [{"add": {"pence": -1}}, {"move": {"ale": "player"}}]}
  - {"on": "give ale sergeant", "if": "iron_key in nowhere", "say": "He lends a key.", "do": [{"move": {"ale": "nowhere", "iron_key": "player"}}]}
  - {"on": "use oil slab", "say": "Oiled.", "do": [{"set": {"oiled": true}}, {"move": {"oil": "nowhere"}}]}
  - {"on": "use crowbar slab", "if": "oiled", "say": "It rises.", "do": [{"set": {"slab_up": true}}]}
  - {"on": "give ham mastiff", "say": "It settles.", "do": [{"set": {"dog_fed": true}}, {"move": {"ham": "nowhere"}}]}
  - {"on": ["spike trebuchet", "use nail trebuchet"], "if": "has(nail) and has(hammer)", "say": "Jammed.", "do": [{"set": {"spiked": true}}, {"move": {"nail": "nowhere"}}]}
  - {"on": "give apple horse", "say": "It steps off the firewood.", "do": [{"set": {"fed_horse": true}}, {"move": {"apple": "nowhere", "firewood": "stable"}}]}
  - {"on": "put firewood beacon", "say": "Laid.", "do": [{"set": {"laid": true}}, {"move": {"firewood": "nowhere"}}]}
  - {"on": "use flint beacon", "if": "laid and spiked", "do": [{"win": "Victory. Relief comes."}]}
  - {"after": "any", "do": [{"set": {"beat": "(beat + 1) % 4"}}]}
  - {"after": "any", "if": "beat == 0", "do": [{"move": {"sentry": "picket"}}]}
  - {"after": "any", "if": "beat == 1", "do": [{"move": {"sentry": "camp"}}]}
  - {"after": "any", "if": "beat == 2", "do": [{"move": {"sentry": "engine_yard"}}]}
  - {"after": "any", "if": "beat == 3", "do": [{"move": {"sentry": "camp"}}]}
  - {"after": "any", "if": "here(sentry) and cloak is not worn", "say": "The sentry chases you off.", "do": [{"move": {"player": "ditch"}}]}
