format: 1
title: Beginners, Please
intro: It is the first night of The Drowned Duke. You are the assistant stage manager, and nothing is where it should be.
goal:
  - { if: act == half, text: "Get the star, the crown and the prompt book ready, light the stage, and ring the bell." }
  - { if: act == storm, text: "Make the storm: thunder, then snow before the thunder dies." }
  - { if: act == ghost, text: "Give the ghost his cue from the prompt corner, and send him up the trap." }
  - { text: Get the bouquet to Miss Vane on stage. }
start: stage_door
carry: 4
vars:
  act: { start: half, one_of: [half, storm, ghost, calls] }
  heard_review: false
  coaxed: false
  crowned: false
  booked: false
  lit: false
  snow_loaded: false
  sober: false
  cued: false
regions:
  front: [foyer, box_office, bar, office, stalls, circle, limes]
verbs:
  cue: [cue]
rooms:
  alley: { name: Alley, description: Rain and dustbins. The stage door is north and the street east., exits: { north: stage_door, east: street } }
  street: { name: Street, description: Cabs are arriving. The alley is west., exits: { west: alley, north: { else: Staff use the stage door. } } }
  stage_door: { name: Stage Door, description: Pigeonholes line the lobby. The passage is north and the alley south., exits: { south: alley, north: passage } }
  passage: { name: Passage, description: "The green room is west, the wings north and the stage door south. Stairs go up and down.", exits: { south: stage_door, west: green_room, north: wings, up: corridor, down: understage } }
  green_room: { name: Green Room, description: It is brown. The passage is east., exits: { east: passage } }
  corridor: { name: Dressing Corridor, description: "Number One is west, Number Two east and the wardrobe north. Stairs go down.", exits: { down: passage, west: number_one, east: number_two, north: wardrobe } }
  number_one: { name: Number One, description: Mirrors and telegrams. The corridor is east., exits: { east: corridor } }
  number_two: { name: Number Two, description: It smells of gin. The corridor is west., exits: { west: corridor } }
  wardrobe: { name: Wardrobe, description: Six centuries hang on one rail. The corridor is south., exits: { south: corridor } }
  wings:
    name: Wings
    description: "The stage is north, the dock west, the prompt corner east and the passage south. A ladder goes up."
    exits: { south: passage, west: dock, east: corner, up: flies, north: { to: stage, if: act == half or act == calls, else: Not during the play. } }
  stage: { name: Stage, description: Venice in canvas. The wings are south., exits: { south: wings } }
  corner:
    name: Prompt Corner
    description: A desk and a bell. The wings are west and the pass door east.
    exits: { west: wings, east: { to: stalls, door: pass_door } }
  dock: { name: Scene Dock, description: "Flats lean in stacks. Props are north, the paint shop west and the wings east.", exits: { east: wings, north: prop_room, west: paint_shop } }
  prop_room: { name: Prop Room, description: A high shelf runs round the wall. The dock is south., exits: { south: dock } }
  paint_shop: { name: Paint Shop, description: A sky is drying. The dock is east., exits: { east: dock } }
  flies: { name: Fly Floor, description: Ropes everywhere. Ladders go up and down., exits: { down: wings, up: grid } }
  grid: { name: Grid, description: The stage is sixty feet below the slats. The ladder goes down., exits: { down: flies } }
  understage: { name: Understage, dark: not lit, description: "Posts and dust. The trap room is north, the switch room east and the stairs up.", exits: { up: passage, north: trap_room, east: switch_room } }
  switch_room: { name: Switch Room, dark: not lit, description: Slate and copper. The way out is west., exits: { west: understage } }
  trap_room: { name: Trap Room, dark: not lit, description: A lever works the grave trap. The way out is south., exits: { south: understage } }
  stalls: { name: Stalls, description: Red plush. The foyer is south and the pass door west., exits: { west: { to: corner, door: pass_door }, south: foyer } }
  foyer: { name: Foyer, description: "The box office is west, the bar east, the stalls north and the circle up.", exits: { north: stalls, west: box_office, east: bar, up: circle } }
  box_office: { name: Box Office, description: The House Full board is a hopeful touch. The foyer is east., exits: { east: foyer } }
  bar: { name: Crush Bar, description: An urn of coffee steams. The foyer is west., exits: { west: foyer } }
  circle: { name: Dress Circle, description: Gilt cherubs. The manager's office is east; stairs go up and down., exits: { down: foyer, east: office, up: limes } }
  office: { name: Manager's Office, description: Bills on a spike. The circle is west., exits: { west: circle } }
  limes: { name: Lime Box, description: A hot little perch. The steps go down., exits: { down: circle } }
things:
  doorman: { in: stage_door, pronoun: he, traits: [character], greeting: '"The pass key? Fetch me an evening paper."' }
  newspaper: { in: street, aka: [evening] }
  pass_key: { in: doorman }
  pass_door: { traits: [locked], key: pass_key }
  tailcoat: { in: wardrobe, aka: [coat], traits: [wearable] }
  manager: { name: house manager, pronoun: he, traits: [character], route: [foyer, bar, foyer, circle, office, circle], every: 2 }
  critic: { in: bar, pronoun: he, traits: [character], conversation: critic_talk }
  vane: { name: Miss Vane, proper: true, pronoun: she, in: number_one, traits: [character], conversation: vane_talk }
  actor: { name: old actor, aka: [ghost], pronoun: he, in: number_two, traits: [character], follows: sober and not actor in trap_room, greeting: "{if sober}\"Lead me to my grave.\"{else}He snores. Coffee might do it.{end}" }
  cup: { in: green_room, traits: [container] }
  coffee: { in: bar, traits: [liquid] }
  lantern: { in: paint_shop, traits: [light] }
  hamper: { in: paint_shop, traits: [pushable, enterable], description: It is on castors and would bear your weight. }
  shelf: { in: prop_room, traits: [scenery], description: "Search it, if you can reach." }
  crown: { in: shelf }
  book: { name: prompt book, in: office }
  desk: { in: corner, traits: [scenery] }
  bell: { in: corner, traits: [scenery] }
  fuse: { in: limes }
  switchboard: { in: switch_room, aka: [board], traits: [fixed], description: "{if lit}It hums.{else}One fuse is missing.{end}" }
  scissors: { in: wardrobe, plural: true }
  playbills: { in: box_office, plural: true, aka: [bills], traits: [fixed], description: "Thousands, misspelt. They would cut up into snow." }
  snow: { name: bag of snow }
  cradle: { in: grid, traits: [fixed], description: "It holds snow, and is tipped by the line on the fly floor." }
  line: { name: snow line, in: flies, traits: [fixed] }
  sheet: { name: thunder sheet, in: dock, traits: [fixed], description: Hit it. }
  lever: { in: trap_room, traits: [scenery] }
  bouquet: { in: green_room, aka: [flowers] }
conversations:
  critic_talk:
    say: He lowers his glass.
    choices:
      - { label: Ask why he came, id: why, once: true, say: '"Not for the play."', to: critic_talk }
      - { label: Mention Miss Vane, after: why, say: '"I saw her Juliet nineteen times."', do: { set: { heard_review: true } } }
      - { label: Withdraw }
  vane_talk:
    say: "{if coaxed}\"I shall want my crown.\"{else}\"That critic is in, and he loathes me. I shall not go on.\"{end}"
    choices:
      - { label: Beg, say: She turns to the mirror. }
      - { label: Tell her about Juliet, if: heard_review and not coaxed, say: '"Nineteen? Then I must not disappoint him."', do: { set: { coaxed: true } } }
timers:
  thunder:
    turns: 4
    at: { 0: { say: The thunder dies away. } }
  speech:
    turns: 6
    at:
      2: { say: Miss Vane is nearing the end of her speech. }
      0: [{ say: No ghost. Miss Vane ad-libs about the weather. }]
rules:
  - { on: give newspaper doorman, say: He slides the key across., do: [{ move: { newspaper: nowhere } }, { move: { pass_key: player } }] }
  - { on: lock pass_door, refuse: The fireman would have your hide. }
  - after: any
    if: here(manager) and tailcoat is not worn
    say: '"Not in shirtsleeves!" The house manager marches you backstage.'
    do: { move: { player: corner } }
  - { on: [push hamper up, push hamper down], refuse: It is too heavy for stairs. }
  - { on: push hamper north, if: at(wings), refuse: Not on the set. }
  - { on: push hamper east, if: at(corner), refuse: It will not fit the pass door. }
  - { on: search shelf, if: inside(hamper) and crown in shelf, say: You hook down the crown., do: { move: { crown: player } } }
  - { on: search shelf, if: not inside(hamper), refuse: It is too high. }
  - { on: give crown vane, if: coaxed, say: She puts it on and grows a foot., do: [{ move: { crown: nowhere } }, { set: { crowned: true } }] }
  - { on: put book desk, say: You chain it to the desk., do: [{ move: { book: nowhere } }, { set: { booked: true } }] }
  - { on: put fuse switchboard, say: The lights come up all over the house., do: [{ move: { fuse: nowhere } }, { set: { lit: true } }] }
  - { on: ring bell, if: act == half and crowned and booked and lit, say: The curtain rises. The storm is next., do: [{ set: { act: storm } }, { move_all: { stage: wings } }, { move: { vane: stage } }] }
  - { on: ring bell, refuse: This is not the moment. }
  - { on: cut playbills, if: has(scissors) and snow in nowhere and not snow_loaded, say: You snip a bagful of winter., do: { move: { snow: player } } }
  - { on: put snow cradle, say: The cradle is loaded., do: [{ move: { snow: nowhere } }, { set: { snow_loaded: true } }] }
  - { on: attack sheet, say: Thunder rolls., do: { start: thunder } }
  - { on: pull line, if: snow_loaded and act == storm and running(thunder), say: Snow falls on Venice. Now for the ghost., do: [{ set: { act: ghost, snow_loaded: false } }, { stop: thunder }] }
  - { on: pull line, if: snow_loaded, say: The snow falls at quite the wrong time. You will have to cut more., do: { set: { snow_loaded: false } } }
  - { on: [give cup actor, give coffee actor], if: coffee in cup and has(cup) and not sober, say: He drinks it and remembers that he is dead., do: [{ move: { coffee: nowhere } }, { set: { sober: true } }] }
  - { on: [cue, cue actor], if: at(corner) and act == ghost and not cued, say: You flash the cue light. Miss Vane begins to summon the Duke., do: [{ set: { cued: true } }, { start: speech }] }
  - { on: [cue, cue actor], refuse: Not now. }
  - { on: pull lever, if: running(speech) and here(actor), say: The Duke rises. Someone screams; then the applause begins., do: [{ stop: speech }, { set: { act: calls, sober: false } }, { move: { actor: nowhere } }] }
  - { on: pull lever, refuse: "Only with the ghost here, and on cue." }
  - { on: give bouquet vane, if: act == calls, do: { win: Eleven curtains. The notices do not mention you. } }
  - { on: give bouquet vane, refuse: Flowers before the play are bad luck. }
