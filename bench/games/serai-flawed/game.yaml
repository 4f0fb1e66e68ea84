format: 1
title: "The Last Caravanserai"
goal: "Leave with a saddled camel, a map and a permit at dawn."
start: "courtyard"
conditions: {"night": "turns() % 16 >= 10", "dawn": "turns() % 16 < 3"}
verbs: {"sweep": ["sweep"], "depart": ["depart"]}
vars: {"big": {"start": 0, "max": 5}, "small": {"start": 0, "max": 3}, "dinars": {"start": 0, "max": 5}, "tame": false, "saddled": false, "watered": false, "knows_star": false}
rooms:
  courtyard: {"name": "Courtyard", "description": "The courtyard.", "exits": {"south": {"to": "gateway"}, "east": {"to": "bazaar"}, "west": {"to": "stables"}, "north": {"to": "arcade"}}}
  gateway: {"name": "Gateway", "description": "The gateway.", "exits": {"north": {"to": "courtyard", "if": "not tame or has(permit)", "else": "The gatekeeper admits no camel driver without a permit."}, "south": {"to": "dunes"}}}
  dunes: {"name": "Dunes", "description": "The dunes.", "exits": {"north": {"to": "gateway"}, "south": {"to": "oasis"}, "west": {"to": "ruin"}}}
  oasis: {"name": "Oasis", "description": "The oasis.", "exits": {"north": {"to": "dunes"}, "east": {"to": "palm_grove"}, "south": {"to": "trailhead"}}}
  palm_grove: {"name": "Palm Grove", "description": "The palm grove.", "exits": {"west": {"to": "oasis"}}}
  ruin: {"name": "Ruin", "description": "The ruin.", "exits": {"east": {"to": "dunes"}, "down": {"to": "cistern"}}}
  cistern: {"name": "Cistern", "description": "The cistern.", "exits": {"up": {"to": "ruin"}}}
  bazaar: {"name": "Bazaar", "description": "The bazaar.", "exits": {"west": {"to": "courtyard"}, "east": {"to": "saddlery"}, "north": {"to": "spice_stall"}, "south": {"to": "tea_house"}}}
  saddlery: {"name": "Saddlery", "description": "The saddlery.", "exits": {"west": {"to": "bazaar"}}}
  spice_stall: {"name": "Spice Stall", "description": "The spice stall.", "exits": {"south": {"to": "bazaar"}}}
  tea_house: {"name": "Tea House", "description": "The tea house.", "exits": {"north": {"to": "bazaar"}}}
  stables: {"name": "Stables", "description": "The stables.", "exits": {"east": {"to": "courtyard"}, "west": {"to": "hayloft"}}}
  hayloft: {"name": "Hayloft", "description": "The hayloft.", "exits": {"east": {"to": "stables"}}}
  arcade: {"name": "Arcade", "description": "The arcade.", "exits": {"south": {"to": "courtyard"}, "north": {"to": "office"}, "west": {"to": "well_room"}, "up": {"to": "balcony"}}}
  office: {"name": "Office", "description": "The office.", "exits": {"south": {"to": "arcade"}, "east": {"to": "archive"}}}
  archive: {"name": "Archive", "description": "The archive.", "exits": {"west": {"to": "office"}}}
  well_room: {"name": "Well Room", "description": "The well room.", "exits": {"east": {"to": "arcade"}, "west": {"to": "bathhouse"}}}
  bathhouse: {"name": "Bathhouse", "description": "The bathhouse.", "exits": {"east": {"to": "well_room"}}}
  balcony: {"name": "Balcony", "description": "The balcony.", "exits": {"down": {"to": "arcade"}, "east": {"to": "guest_room"}, "up": {"to": "roof"}}}
  guest_room: {"name": "Guest Room", "description": "The guest room.", "exits": {"west": {"to": "balcony"}}}
  roof: {"name": "Roof", "description": "The roof.", "exits": {"down": {"to": "balcony"}}}
  trailhead: {"name": "Trailhead", "description": "The trailhead.", "exits": {"north": {"to": "oasis"}}}
things:
  urn: {"in": "well_room", "traits": ["fixed"], "description": "Holds {big} of 5."}
  jug: {"in": "well_room", "traits": ["fixed"], "description": "Holds {small} of 3."}
  scales: {"in": "well_room", "traits": ["fixed"], "description": "Pull them with four measures in the urn."}
  waterskin: {"in": "nowhere"}
  broom: {"in": "bathhouse"}
  straw: {"in": "stables", "traits": ["fixed"], "description": "Sweep for a dinar. You have {dinars}."}
  camel: {"in": "stables", "traits": ["character"]}
  saddler: {"in": "saddlery", "traits": ["character"], "description": "A saddle costs four."}
  saddle: {"in": "nowhere"}
  host: {"in": "tea_house", "traits": ["character"], "description": "Tea costs one."}
  tea: {"in": "nowhere"}
  clerk: {"in": "office", "traits": ["character"], "description": "He longs for tea."}
  permit: {"in": "nowhere"}
  pole: {"in": "hayloft"}
  palm: {"in": "palm_grove", "traits": ["fixed"]}
  dates: {"in": "nowhere"}
  astrolabe: {"in": "guest_room"}
  rubble: {"in": "cistern", "traits": ["fixed"]}
  copper_key: {"in": "nowhere"}
  chest: {"in": "archive", "traits": ["fixed", "container", "locked", "openable"], "key": "copper_key"}
  chart: {"in": "chest"}
rules:
  - {"on": "fill urn", "say": "Full.", "do": [{"set": {"big": 5}}]}
  - {"on": "fill jug", "say": "Full.", "do": [{"set": {"small": 3}}]}
  - {"on": "pour urn jug", "say": "Poured.", "do": [{"if": "big + small <= 3", "then": [{"set": {"small": "big + small"}}, {"set": {"big": 0}}], "else": [{"set": {"big": "big + small - 3"}}, {"set": {"small": 3}}]}]}
  - {"on": "pour jug urn", "say": "Poured.", "do": [{"if": "big + small <= 5", "then": [{"set": {"big": "big + small"}}, {"set": {"small": 0}}], "else": [{"set": {"small": "big + small - 5"}}, {"set": {"big": 5}}]}]}
  - {"on": "pour urn", "say": "Emptied.", "do": [{"set": {"big": 0}}]}
  - {"on": "pour jug", "say": "Emptied.", "do": [{"set": {"small": 0}}]}
  - {"on": "pull scales", "if": "big == 4 and waterskin in nowhere and not watered", "say": "You win a waterskin.", "do": [{"move": {"waterskin": "player"}}]}
  - {"on": "sweep straw", "if": "has(broom) and dinars < 5", "say": "A dinar.", "do": [{"add": {"dinars": 1}}]}
  - {"on": "ask saddler about \"saddle\"", "if": "dinars >= 4 and saddle in nowhere and not saddled and not night", "say": "Sold.", "do": [{"add": {"dinars": -4}}, {"move": {"saddle": "player"}}]}
  - {"on": "ask host about \"tea\"", "if": "dinars >= 1 and tea in nowhere", "say": "Sold.", "do": [{"add": {"dinars": -1}}, {"move": {"tea": "player"}}]}
  - {"on": "give tea clerk", "if": "permit in nowhere", "say": "A permit.", "do": [{"move": {"tea": "nowhere", "permit": "player"}}]}
  - {"on": "use pole palm", "if": "dates in nowhere", "say": "Dates fall.", "do": [{"move": {"dates": "player"}}]}
  - {"on": "give dates camel", "say": "She follows you.", "do": [{"set": {"tame": true}}, {"move": {"dates": "nowhere"}}]}
  - {"on": "give waterskin camel", "say": "She drinks.", "do": [{"set": {"watered": true}}, {"move": {"waterskin": "nowhere"}}]}
  - {"on": "put saddle camel", "if": "tame", "say": "Saddled.", "do": [{"set": {"saddled": true}}, {"move": {"saddle": "nowhere"}}]}
  - {"on": "use astrolabe", "if": "at(roof) and night", "say": "You fix the star.", "do": [{"set": {"knows_star": true}}]}
  - {"on": "search rubble", "if": "copper_key in nowhere", "say": "A key.", "do": [{"move": {"copper_key": "player"}}]}
  - {"on": "depart", "if": "at(trailhead) and here(camel) and saddled and watered and knows_star and has(chart) and has(permit) and dawn", "do": [{"win": "Victory. You ride east."}]}
  - {"after": "any", "if": "tame and (at(courtyard) or at(gateway) or at(dunes) or at(oasis) or at(palm_grove) or at(trailhead) or at(stables) or at(ruin))", "say": "The camel plods along.", "do": [{"move": {"camel": "here"}}]}
  - {"after": "any", "if": "turns() % 16 == 10", "say": "Night falls."}
  - {"after": "any", "if": "turns() % 16 == 0", "say": "Dawn."}
