# A heist with a patrol, a timer, a conversation, a combination lock and one fight.
# Being caught costs time and dignity but never the game, which is why `check` can prove it.
format: 1
title: The Teeth of Saint Odo
tagline: They are not his.
blurb: One museum, one watchman and one grandmother who would like to chew again.
about: An example to learn from. You can be thrown out as often as you like, and still win.
icon: tooth
palette: { accent: "#e0b64a", tint: "#2a2440" }
intro: >-
  In a hard winter, your grandmother pawned her gold teeth. They have since changed hands four times,
  getting older with each sale, and are now the chief relic of the Municipal Museum.


  She has asked nicely. She has written to the bishop. Tonight she has borrowed a van.
goal: "{if has(teeth)}Get the teeth out to Gran.{else}Steal the teeth from the Treasury, and keep out of the watchman's way.{end}"
start: alley

vars: { knight_beaten: false }
renamed: { beat: nowhere, grille_time: nowhere, caught_before: nowhere } # so that older saves still open

regions:
  square: [egypt, armoury, gallery, hall] # Mr Pym's round
  refuges: [cloakroom, tomb, office, cellar] # he can be heard from these, but never comes in

conditions:
  grille_up: running(steam)
  spotted: here(pym) and not inside(bench)
  in_earshot: at(square) or at(refuges) or (at(treasury) and knight_beaten)
  pym_arriving: turns() % 3 == 0 # he moves on every third turn
  pym_leaving: turns() % 3 == 2

verbs:
  set: [dial, type]
  hide: [hide, hide in]

rooms:
  alley:
    name: Back Alley
    description: Rain, bins, and Gran at the wheel of a fishmonger's van. To the north, a window has never shut properly.
    scenery:
      van, wheel: It says FRESH DAILY, which Gran feels is true of her.
      window: About your size, if you think thin thoughts.
      bins, bin, rain: Not of historical interest.
    exits: { north: cloakroom }
  cloakroom:
    name: Cloakroom
    description: >-
      Two hundred hooks and a smell of wet school. The watchman never looks in here. A floor plan hangs by
      the door to the Great Hall, north; your window is south.
    scenery:
      hooks, hook: All numbered, in case one is stolen.
      window: Beyond it, Gran is revving quietly.
    exits: { north: hall, south: alley }
  hall:
    name: Great Hall
    description: >-
      The Founder's horse rears, stuffed, in the moonlight. Egypt is north and the Gallery east.
      The cloakroom is south, and iron stairs go down.
    scenery:
      horse, legs, leg: The taxidermist was paid by the leg. There are five.
      stairs: Marked STAFF ONLY, so they must go somewhere nasty.
    exits: { north: egypt, east: gallery, south: cloakroom, down: cellar }
  egypt:
    name: Egyptian Room
    aka: [egypt]
    description: >-
      A row of mummified cats disapproves of you. A sarcophagus stands open, and you could get in.
      The Armoury is east, and the Great Hall south.
    scenery:
      cats, cat, row, mummies, bundles: Eight bundles. Seven are cats; the label admits that the last is a marrow.
    exits: { east: armoury, south: hall, in: tomb }
  tomb:
    name: Sarcophagus
    description: Snug, dry and built for waiting. Someone has pencilled a remark inside the lid. The only way is out.
    scenery:
      lid: It is as shut as you would want it. Someone has pencilled a remark on it.
      remark, pencil: '"Follow behind him, he never turns round." It is in Gran''s handwriting, and dated 1961.'
    exits: { out: egypt }
  armoury:
    name: Armoury
    description: >-
      Pikes, mostly. To the north{if grille_up} the grille is up, and the Treasury open{else}, a steel grille
      bars the Treasury{end}. Egypt is west, and the Gallery south.
    scenery:
      pikes, pike: Nineteen of the weapon and, through a clerical error, one of the fish. All are screwed to the wall.
    exits:
      north: { to: treasury, if: grille_up, else: The grille is down. A pipe runs from it towards the cellar. }
      west: egypt
      south: gallery
  gallery:
    name: Gallery
    description: >-
      One huge portrait shows the Founder among his wives, and a bench faces it. The Armoury is north,
      the Great Hall west, and the curator's office east.
    scenery:
      portrait, wives, wife, founder, painting: Four wives, painted in as they arrived. Each looks less surprised than the last.
    exits: { north: armoury, west: hall, east: office }
  office:
    name: Curator's Office
    description: The watchman is not allowed on this carpet. A memo is stuck to the safe. The Gallery is west.
    scenery:
      carpet: You are not allowed on it *either*.
    exits: { west: gallery }
  cellar:
    name: Boiler Room
    aka: [cellar]
    description: A boiler mutters to itself beside a lever marked TREASURY. Every footstep carries down the pipes. The stairs go up.
    scenery:
      boiler, pipes, pipe, stairs: Older than most of the exhibits, and more likely to be genuine.
    exits: { up: hall }
  treasury:
    name: Treasury
    description: >-
      Velvet, hush, and a silver reliquary on a plinth. The way out is south, where the fire inspector
      has insisted on a handle on this side of the grille.
    scenery:
      handle, grille: PUSH IN CASE OF FIRE OR BURGLARY. You need only walk south.
      plinth, velvet: '"The Teeth of St Odo, c. 900. Note the miraculous hallmark."'
    exits: { south: armoury }

things:
  gran:
    name: Gran
    proper: true
    pronoun: she
    aka: [grandmother, granny]
    in: alley
    traits: [character, scenery]
    description: Four foot eleven, in her burgling cardigan.
    conversation: briefing # for `talk to gran`
    topics: # for `ask gran about`; each &anchor lends its answer to the conversation
      teeth, odo, saint: &teeth '"Treashury, at the back. Locked cashe. Eleven yearsh of *shoup*, I''ve had."'
      watchman, pym, guard: &pym '"Pym. Hall, Egypt, Armoury, Gallery, round and round. Shtay behind him."'
      safe, key, curator: &safe '"That curator can''t remember hish own hat. He''ll have written it down."'
      toffee: &toffee '"It had my firsht shet out. It''ll shtop anything with moving partsh."'
    replies: { kiss: '"Not on a job."' }
  pym:
    name: Mr Pym
    proper: true
    aka: [watchman, guard]
    pronoun: he
    traits: [character, scenery]
    description: Mostly moustache. It is best not to stare.
    route: [egypt, armoury, gallery, hall]
    every: 3
  bench:
    in: gallery
    traits: [scenery, surface, enterable]
    description: The card says *Seated Figure (on loan)*. The figure has gone back, and nobody has told the watchman.
  plan:
    name: floor plan
    aka: [map]
    in: cloakroom
    traits: [scenery]
    description: >-
      Four rooms make a square: Great Hall, Egypt, Armoury, Gallery. The watchman goes round in that order,
      three turns to a room, and never leaves the square. The Treasury is north of the Armoury, and marked
      YOU ARE NOT HERE.
  sarcophagus: { in: egypt, aka: [lid], traits: [scenery], description: Vacant. No watchman would care to look inside. }
  grille:
    aka: [steel]
    in: armoury
    traits: [scenery]
    description: Through the bars, the Treasury glints. The grille is raised by steam, and the pipe comes from the cellar, under the Great Hall.
    replies:
      open, pull, push: It weighs about as much as the van.
  lever: { in: cellar, traits: [scenery], description: '"Raises grille for five turns. Staff are reminded that it is four rooms away."' }
  memo: { aka: [note], in: office, traits: [scenery], description: '"To self. Do **not** write combination down. Simply count: WIVES, CATS, LEGS."' }
  safe:
    aka: [dial, combination, lock]
    in: office
    traits: [scenery, container, openable, locked]
    description: It takes three digits, as in `set safe to 123`.
  little_key: { in: safe, description: The tag says NOT THE RELIQUARY. }
  reliquary:
    aka: [case, casket, lock, keyhole]
    in: treasury
    traits: [scenery, container, openable, locked]
    key: little_key
    description: Something chatters inside. The keyhole is a little one.
    replies: { attack: "Gran was clear that this is a burglary, not a disturbance." }
  teeth:
    name: gold teeth
    plural: true
    in: reliquary
    description: Thirty-two, in gold, with a thousand-year-old raspberry pip.
    replies: { wear: "You love her, but no." }
  knight:
    name: clockwork knight
    aka: [wire]
    pronoun: he
    in: treasury
    traits: [fixed]
    appearance: "{if knight_beaten}Sir Reginald lies about the room.{else}A clockwork knight stands by, ticking. A wire runs from his heel into the reliquary.{end}"
    description:
      - { if: knight_beaten, text: He is now a collection. }
      - { text: '"Sir Reginald. Strikes the hours, and thieves." You would want to duck when he chimes.' }

conversations:
  briefing:
    say: '{first}"Lesh talk," says Gran, "more shtealing."{or}{cycle}Gran taps the wheel.{or}Gran checks her mirror.{end}{end}'
    choices:
      - { label: Ask about the teeth, say: *teeth, to: briefing }
      - { label: Ask about the watchman, say: *pym, to: briefing }
      - { label: Ask about the curator, say: *safe, to: briefing }
      - { label: Ask about the toffee, say: *toffee, to: briefing }
      - { label: Ask about 1961, if: visited(tomb), say: '"We were *courting*," says Gran.', to: briefing }
      - { label: Get on with it, say: '"Wipe your feet."' }

timers:
  steam:
    turns: 5
    at:
      3: { say: "The grille has begun to sink: three turns left." }
      1: { say: "The grille is nearly down: **one turn left**." }
      0: { say: The grille comes down with a clang. }

rules:
  - { on: [enter alley.window, climb alley.window], do: { move: { player: cloakroom } } }
  - { on: [enter sarcophagus, hide sarcophagus, hide], if: at(egypt), do: { move: { player: tomb } } }
  - { on: hide, if: at(square), refuse: "Try a room off the watchman's round, the sarcophagus or the Gallery bench." }
  - { on: hide, refuse: Mr Pym never looks here. }

  # The combination lock. The first rule that fits is the one that runs, so the right number comes first.
  - id: cracked
    secret: true # a button would give the number away
    on: [set safe to "475", turn safe to "475", set "475"]
    if: at(office) and safe is locked
    say: Four wives, seven cats, five legs. The safe swings open on one little key.
    do: [{ mark: { safe: open } }, { score: 10 }]
    hints: [Read the memo in the curator's office., "Examine the portrait, the cats and the horse, and set the safe to those three digits."]
  - { on: set safe to "485", if: safe is locked, secret: true, refuse: Nothing. One of those cats had a distinctly vegetable look. }
  - { on: [set safe, turn safe], if: safe is locked, refuse: The safe keeps its own counsel. }
  - { on: [set safe, close safe], if: safe is open, refuse: Leave it open. It will give the curator something to talk about. }

  # The timer can be started again, so missing it loses nothing.
  - on: [pull lever, push lever, use lever, turn lever]
    say: Steam thumps away along the pipes. Far off, a grille rattles up. You have five turns.
    do: { start: steam }
    hints: [The grille is worked from under the Great Hall., "Pull the lever as Mr Pym enters the Gallery, and run by way of Egypt."]

  - { on: [push treasury.handle, pull treasury.handle, turn treasury.handle], refuse: It gives. You need only walk south. }

  # The fight. What follows `fight` happens only if it is won.
  - id: duel
    on: [take teeth, attack knight, cut knight]
    if: not knight_beaten
    say: The wire twangs. Behind you, something clears its gears.
    do:
      - fight: sir_reginald
      - set: { knight_beaten: true }
      - say: Sir Reginald strikes thirteen, salutes, and comes apart. Mr Pym sets his watch by it. Now for the teeth.
      - score: 10

  - id: home
    on: [give teeth gran, show teeth gran]
    do:
      - score: 10
      - win: >-
          Click. Gran works her jaw. "Sixty-six sizzling sausages," she says, with terrible clarity, and lets in the clutch.


          In the morning the reliquary is found empty. The bishop declares a miracle, and attendance doubles.

  # The patrol. `after: go` runs before Mr Pym moves, so nobody slips past him in a doorway; `after: any` runs once he has.
  - after: go
    if: spotted
    do: &thrown_out
      - say: >-
          {first}A torch finds your face. "We open at *ten*," says Mr Pym, and shows you out by the ear.{or}"Evening,"
          says Mr Pym, and takes {cycle}the other ear{or}the first ear again{end}.{end}
      - if: has(teeth)
        then: [{ say: "He keeps the teeth, and puts them back where they don't belong." }, { move: { teeth: reliquary } }]
      - move: { player: alley }
  - { after: any, if: spotted, do: *thrown_out }
  - after: any
    if: in_earshot
    say: # the first line that holds is the one shown
      - if: here(pym) and not pym_leaving
        text: '{cycle}He reads your card, and dusts you.{or}"Not very lifelike," says Mr Pym.{end}'
      - if: pym_arriving
        text: Mr Pym's boots squeak into {if pym in hall}the Great Hall{else if pym in egypt}Egypt{else if pym in armoury}the Armoury{else}the Gallery{end}.
      - if: pym_leaving
        text: Mr Pym is about to leave for {if pym in hall}Egypt{else if pym in egypt}the Armoury{else if pym in armoury}the Gallery{else}the Great Hall{end}.
      - { if: pym in hall, text: "In the Great Hall, Mr Pym gives the horse a sugar lump." }
      - { if: pym in egypt, text: "In Egypt, Mr Pym says goodnight to each cat." }
      - { if: pym in armoury, text: "In the Armoury, Mr Pym challenges someone, and {random}wins{or}draws{or}apologises{end}." }
      - { text: "In the Gallery, Mr Pym sighs at the third wife." }

hero:
  name: Pet
  stats: { nerve: { start: 4 } }
  max_hp: 22
  items: { toffee: 1 }

battle: { attack: jemmy, defend: duck }

spells:
  jemmy: { do: [{ damage: nerve + 1d4 }] }
  duck: { target: self, quick: true, do: [{ effect: ducking }] }
  prod: { verb: prods, do: [{ damage: 1d3 }] }
  chime: { name: Strike the Hour, verb: strikes the hour on, if: round % 3 == 0, priority: 100, do: [{ damage: 12 + 1d4 }] }

effects:
  ducking: { turns: 1, good: true, guard: 90 }
  gummed: { name: Gummed Up, turns: 2, stun: true }

items:
  toffee: { kind: potion, target: foe, do: [{ effect: gummed }], description: "Gran's own. It will gum up any clockwork that comes at you." }

enemies:
  sir_reginald:
    name: Sir Reginald
    level: 1
    boss: true
    hp: 36
    attack: prod
    spells: [chime]
    say: A little door opens in his visor, and a cuckoo looks you over.
