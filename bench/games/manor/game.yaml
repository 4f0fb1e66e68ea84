format: 1
title: "Blackmere Manor"
goal: "Lead the ghost child to her tomb with her doll and locket."
start: "porch"
vars: {"wax": {"start": 0, "max": 12}, "knows_name": false, "knows_tune": false, "knows_code": false, "following": false, "cleared": false, "hour": {"start": 0, "max": 11}}
rooms:
  porch: {"name": "Porch", "description": "The porch.", "exits": {"north": {"to": "hall"}, "south": {"to": "drive"}}}
  hall: {"name": "Hall", "description": "The hall.", "exits": {"south": {"to": "porch"}, "north": {"to": "dining_room"}, "west": {"to": "library"}, "east": {"to": "parlour"}, "up": {"to": "landing"}}}
  dining_room: {"name": "Dining Room", "description": "The dining room.", "exits": {"south": {"to": "hall"}, "north": {"to": "kitchen"}}}
  kitchen: {"name": "Kitchen", "description": "The kitchen.", "exits": {"south": {"to": "dining_room"}, "down": {"to": "cellar"}, "east": {"to": "pantry"}}}
  cellar: {"name": "Cellar", "description": "The cellar.", "exits": {"up": {"to": "kitchen"}, "east": {"to": "wine_vault"}}, "dark": true}
  wine_vault: {"name": "Wine Vault", "description": "The wine vault.", "exits": {"west": {"to": "cellar"}}, "dark": true}
  pantry: {"name": "Pantry", "description": "The pantry.", "exits": {"west": {"to": "kitchen"}}}
  library: {"name": "Library", "description": "The library.", "exits": {"east": {"to": "hall"}, "west": {"to": "study"}}}
  study: {"name": "Study", "description": "The study.", "exits": {"east": {"to": "library"}}}
  parlour: {"name": "Parlour", "description": "The parlour.", "exits": {"west": {"to": "hall"}, "east": {"to": "music_room"}}}
  music_room: {"name": "Music Room", "description": "The music room.", "exits": {"west": {"to": "parlour"}, "east": {"to": "conservatory"}}}
  conservatory: {"name": "Conservatory", "description": "The conservatory.", "exits": {"west": {"to": "music_room"}}}
  landing: {"name": "Landing", "description": "The landing.", "exits": {"down": {"to": "hall"}, "east": {"to": "nursery"}, "west": {"to": "bedroom"}, "up": {"to": "attic", "door": "trapdoor"}}}
  nursery: {"name": "Nursery", "description": "The nursery.", "exits": {"west": {"to": "landing"}}}
  bedroom: {"name": "Bedroom", "description": "The bedroom.", "exits": {"east": {"to": "landing"}, "west": {"to": "dressing_room"}}}
  dressing_room: {"name": "Dressing Room", "description": "The dressing room.", "exits": {"east": {"to": "bedroom"}}}
  attic: {"name": "Attic", "description": "The attic.", "exits": {"down": {"to": "landing", "door": "trapdoor"}}}
  drive: {"name": "Drive", "description": "The drive.", "exits": {"north": {"to": "porch"}, "east": {"to": "garden"}, "west": {"to": "shed"}}}
  garden: {"name": "Garden", "description": "The garden.", "exits": {"west": {"to": "drive"}, "east": {"to": "churchyard"}, "south": {"to": "pond"}}}
  churchyard: {"name": "Churchyard", "description": "The churchyard.", "exits": {"west": {"to": "garden"}, "east": {"to": "mausoleum", "door": "grille", "if": "cleared", "else": "Ivy chokes the way."}}}
  mausoleum: {"name": "Mausoleum", "description": "The mausoleum.", "exits": {"west": {"to": "churchyard", "door": "grille"}}}
  shed: {"name": "Shed", "description": "The shed.", "exits": {"east": {"to": "drive"}}}
  pond: {"name": "Pond", "description": "The pond.", "exits": {"north": {"to": "garden"}}}
things:
  candle: {"in": "hall", "description": "Wax left {wax}."}
  candle_box: {"in": "pantry", "traits": ["fixed"], "description": "Search it for a fresh candle.", "name": "tallow box"}
  hearth: {"in": "parlour", "traits": ["fixed"], "description": "Light candles here."}
  diary: {"in": "library"}
  portrait: {"in": "dressing_room", "traits": ["fixed"]}
  safe: {"in": "study", "traits": ["fixed"]}
  locket: {"in": "nowhere"}
  music_sheet: {"in": "wine_vault"}
  piano: {"in": "music_room", "traits": ["fixed"]}
  brass_key: {"in": "nowhere"}
  trunk: {"in": "attic", "traits": ["fixed", "container", "openable"]}
  doll: {"in": "trunk"}
  ghost: {"in": "nursery", "traits": ["character"]}
  shears: {"in": "shed"}
  ivy: {"in": "churchyard", "traits": ["fixed"]}
  net: {"in": "conservatory"}
  water: {"in": "pond", "traits": ["fixed"], "description": "Something glints."}
  bone_key: {"in": "nowhere"}
  tomb: {"in": "mausoleum", "traits": ["fixed"]}
  clock: {"in": "hall", "traits": ["fixed"], "description": "Hour {hour}. Ghosts wake from eight."}
  trapdoor: {"traits": ["locked"], "key": "brass_key"}
  grille: {"traits": ["locked"], "key": "bone_key"}
rules:
  - {"on": "drop *", "if": "at(cellar) or at(wine_vault)", "refuse": "The rats would have it."}
  - {"on": "search candle_box", "if": "has(candle)", "say": "You fit a fresh candle.", "do": [{"set": {"wax": 12}}]}
  - {"on": ["use candle hearth", "burn candle", "switch_on candle"], "if": "at(parlour) and wax > 0", "say": "Lit.", "do": [{"mark": {"candle": "light"}}]}
  - {"on": "read diary", "say": "Her name was Ada.", "do": [{"set": {"knows_name": true}}]}
  - {"on": ["examine portrait", "search portrait"], "say": "A date, 1841.", "do": [{"set": {"knows_code": true}}]}
  - {"on": "open safe", "if": "knows_code and locket in nowhere", "say": "A locket.", "do": [{"move": {"locket": "player"}}]}
  - {"on": "read music_sheet", "say": "A lullaby.", "do": [{"set": {"knows_tune": true}}]}
  - {"on": "play piano", "if": "knows_tune and brass_key in nowhere", "say": "A key drops.", "do": [{"move": {"brass_key": "player"}}]}
  - {"on": ["cut ivy", "use shears ivy"], "if": "has(shears)", "say": "Cleared.", "do": [{"set": {"cleared": true}}, {"move": {"ivy": "nowhere"}}]}
  - {"on": "use net water", "if": "bone_key in nowhere", "say": "A key.", "do": [{"move": {"bone_key": "player"}}]}
  - {"on": "talk ghost", "if": "knows_name and hour >= 8 and has(doll)", "say": "Ada follows.", "do": [{"set": {"following": true}}]}
  - {"on": "open tomb", "if": "here(ghost) and has(doll) and has(locket)", "do": [{"win": "Victory. She sleeps."}]}
  - {"after": "any", "do": [{"set": {"hour": "(hour + 1) % 12"}}]}
  - {"after": "any", "if": "following", "do": [{"move": {"ghost": "here"}}]}
  - {"after": "any", "if": "candle is light", "do": [{"add": {"wax": -1}}]}
  - {"after": "any", "if": "candle is light and wax == 0", "say": "The candle gutters.", "do": [{"unmark": {"candle": "light"}}]}
