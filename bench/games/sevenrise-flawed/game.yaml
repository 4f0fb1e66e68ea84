format: 1
title: Down the Hatherley Flight
intro: Your uncle has left you the narrowboat Patience, and a promise to deliver a wedding cheese to Saltby.
goal: Work Patience down the locks and over the river to Saltby, with the cheese and the toll ticket.
start: basin
vars:
  top_full: false
  middle_full: true
  bottom_full: false
  engine_on: false
  fouled: true
  swung: false
  jammed: true
  greased: false
  friends: false
  lamp_fitted: false
  knows_channel: false
  tide: { start: ebb, one_of: [ebb, flood] }
conditions:
  afoot: not inside(boat)
  fare: count(shilling, player) >= 2
kinds:
  shilling: { description: Legal tender. }
regions:
  cut: [basin, wharf, top_lock, long_pound, swing_bridge, middle_lock, north_portal, tunnel, south_portal, bottom_lock, river_gate, river, saltby]
  midstream: [tunnel, river]
verbs:
  work: [work, wind]
  crank: [crank]
  grease: [grease]
  swing: [swing]
rooms:
  basin: { name: Hatherley Basin, description: "The canal begins here and runs south. A boatyard is west, a lane east.", exits: { west: boatyard, east: lane, south: { to: wharf, if: afoot or (engine_on and not fouled), else: She needs her engine running and a clear propeller. } } }
  boatyard: { name: Boatyard, description: Half a hull stands on trestles. A shed is north and the basin east., exits: { east: basin, north: { to: shed, door: shed_door } } }
  shed: { name: Uncle's Shed, description: He threw nothing away. The yard is south., exits: { south: { to: boatyard, door: shed_door } } }
  lane: { name: Cinder Lane, description: "The inn is north, the dairy east and the basin west.", exits: { west: basin, north: inn, east: dairy } }
  inn: { name: The Navigation, description: A settle faces the fire. The lane is south., exits: { south: lane } }
  dairy: { name: Dairy, description: Cold slate shelves. The lane is west., exits: { west: lane } }
  wharf: { name: Coal Wharf, description: Everything is black. The basin is north and the first lock south., exits: { north: basin, south: { to: top_lock, if: afoot or top_full, else: The top lock is empty. } } }
  top_lock:
    name: Top Lock
    description: "The lock is {if top_full}full{else}empty{end}. A cottage stands east."
    exits: { east: cottage, north: { to: wharf, if: afoot or top_full, else: The level is wrong. }, south: { to: long_pound, if: afoot or not top_full, else: The level is wrong. } }
  cottage: { name: Lock Cottage, description: Painted plates cover the wall. The garden is east and the lock west., exits: { west: top_lock, east: garden } }
  garden: { name: Garden, description: Beans and one old pear tree. The cottage is west., exits: { west: cottage } }
  long_pound: { name: Long Pound, description: The canal idles north and south. A meadow lies west., exits: { west: meadow, south: swing_bridge, north: { to: top_lock, if: afoot or not top_full, else: The top lock is full. } } }
  meadow: { name: Meadow, description: Thistles. A farm is south and the canal east., exits: { east: long_pound, south: farm } }
  farm: { name: Farmyard, description: A rabbit hole runs under the barn. The meadow is north., exits: { north: meadow } }
  swing_bridge:
    name: Swing Bridge
    description: "A low bridge {if swung}stands open{else}bars the water{end}. The canal runs north and south."
    exits: { north: long_pound, south: { to: middle_lock, if: afoot or (swung and middle_full), else: "The bridge must be open, and the lock beyond it full." } }
  middle_lock:
    name: Middle Lock
    description: "The lock is {if middle_full}full{else}empty{end}.{if jammed} A branch is wedged in the bottom gate.{end} A hut is east."
    exits: { east: hut, north: { to: swing_bridge, if: afoot or (middle_full and swung), else: Not with the level or the bridge as they are. }, south: { to: north_portal, if: afoot or (not middle_full and not jammed), else: The gate will not open. } }
  hut: { name: Lengthsman's Hut, description: A stool and a calendar. The lock is west., exits: { west: middle_lock } }
  north_portal:
    name: North Portal
    description: The tunnel gapes to the south. The horse path goes up.
    exits: { up: horse_path, north: { to: middle_lock, if: afoot or not middle_full, else: The middle lock is full. }, south: { to: tunnel, if: inside(boat) and lamp_fitted, else: Only by boat and with a headlamp fitted. } }
  tunnel: { name: Tunnel, description: Drips flash in the headlamp. There are pinpricks of day north and south., exits: { north: north_portal, south: south_portal } }
  horse_path: { name: Horse Path, description: The path climbs south. The canal is down., exits: { down: north_portal, south: hilltop } }
  hilltop: { name: Hilltop, description: An air shaft smokes gently. A chapel is east; paths go north and down., exits: { north: horse_path, east: chapel, down: south_portal } }
  chapel: { name: Boatmen's Chapel, description: Six pews. The hill is west., exits: { west: hilltop } }
  south_portal:
    name: South Portal
    description: The tunnel is north and the last lock south. A path goes up.
    exits: { up: hilltop, north: { to: tunnel, if: inside(boat), else: There is no towpath. }, south: { to: bottom_lock, if: afoot or bottom_full, else: The bottom lock is empty. } }
  bottom_lock:
    name: Bottom Lock
    description: "The lock is {if bottom_full}full{else}empty{end}. The toll office is east."
    exits: { east: toll_office, north: { to: south_portal, if: afoot or bottom_full, else: The level is wrong. }, south: { to: river_gate, if: afoot or not bottom_full, else: The level is wrong. } }
  toll_office: { name: Toll Office, description: A board says two shillings. The lock is west., exits: { west: bottom_lock } }
  river_gate:
    name: River Gate
    description: "The tide is at the {tide}. The river is south, and a jetty west."
    exits:
      west: jetty
      north: { to: bottom_lock, if: afoot or not bottom_full, else: The bottom lock is full. }
      south: { to: river, if: inside(boat) and tide == flood and knows_channel and has(cheese), else: "There is no coming back. You need the boat, the flood tide and the channel, and your cargo in hand." }
  jetty: { name: Eel Jetty, description: Traps dry on the rail. The gate is east., exits: { east: river_gate } }
  river: { name: The River, description: Brown water hurries you south., exits: { south: saltby, north: { else: The current is too strong. } } }
  saltby: { name: Saltby Quay, description: Bunting leads east to the hall., exits: { east: { to: hall, if: has(ticket), else: The harbourmaster wants to see your ticket. } } }
  hall: { name: Wedding Hall, description: There is a gap in the middle of the table. The quay is west., exits: { west: saltby } }
things:
  boat: { name: narrowboat, aka: [boat, patience], in: basin, traits: [vehicle, container], travels: cut, description: "Crank her to start.{if fouled} Rope is wound round her propeller.{end}" }
  rope: { in: basin, aka: [propeller], traits: [scenery] }
  shed_door: { traits: [locked], key: shed_key }
  shed_key: { in: landlady }
  landlady: { in: inn, pronoun: she, traits: [character], conversation: bar }
  settle: { in: inn, traits: [scenery], description: Things slip down the back. }
  bent_coin: { name: bent shilling, kind: shilling, in: settle }
  bright_coin: { name: bright shilling, kind: shilling, in: eelman }
  windlass: { in: shed }
  handle: { name: starting handle, in: shed }
  knife: { in: dairy }
  cheese: { in: dairy, description: Twelve pounds of Hatherley Blue. }
  boathook: { in: wharf, aka: [hook] }
  top_paddle: { in: top_lock, aka: [lock], traits: [scenery], description: Wind it with a windlass. }
  middle_paddle: { in: middle_lock, aka: [lock], traits: [scenery], description: Wind it with a windlass. }
  bottom_paddle: { in: bottom_lock, aka: [lock], traits: [scenery], description: Wind it with a windlass. }
  keeper: { in: cottage, pronoun: he, traits: [character], greeting: '"That bridge wants grease. My terrier took the tin down a hole at the farm. She will do anything for a pear."' }
  tree: { in: garden, traits: [scenery], description: A push would bring some fruit down. }
  pear: { traits: [edible] }
  terrier: { in: meadow, aka: [dog], pronoun: she, traits: [character], follows: friends }
  tin: { name: tin of grease }
  bridge: { in: swing_bridge, traits: [scenery], description: "Its pivot is {if greased}shining{else}rusty{end}." }
  branch: { in: middle_lock, traits: [scenery] }
  headlamp: { in: hut, aka: [lamp] }
  spectacles: { in: chapel, plural: true }
  clerk: { in: toll_office, pronoun: he, traits: [character], greeting: '"Two shillings."' }
  ticket: {}
  eelman: { in: jetty, pronoun: he, traits: [character], greeting: '"I would draw you the channel, and pay a shilling too, but I left my specs at chapel."' }
  bride: { in: hall, pronoun: she, traits: [character] }
conversations:
  bar:
    say: '"What will it be?"'
    choices:
      - { label: Ask about your uncle, id: uncle, once: true, say: '"Always locking that shed."', to: bar }
      - { label: Ask for the key, id: got_key, after: uncle, once: true, say: She unhooks it from the beam., do: { move: { shed_key: player } } }
      - { label: Nothing }
timers:
  tides:
    turns: 12
    running: true
    repeat: true
    at:
      4: [{ set: { tide: flood } }, { if: at(river_gate) or at(jetty), then: [{ say: The flood covers the sill. }] }]
      0: [{ set: { tide: ebb } }, { if: at(river_gate) or at(jetty), then: [{ say: The tide drops away. }] }]
  bridge_spring:
    turns: 5
    at: { 0: [{ set: { swung: false } }, { if: at(swing_bridge), then: [{ say: The bridge drifts shut. }] }] }
rules:
  - { on: get out of boat, if: at(midstream), refuse: Into that water? }
  - { on: [drop *, put * *], if: at(midstream), refuse: Not while you are steering. }
  - { on: eat cheese, refuse: It is spoken for. }
  - { on: search settle, if: bent_coin in settle, say: A shilling., do: { move: { bent_coin: player } } }
  - { on: cut rope, if: has(knife), say: The propeller comes free., do: [{ set: { fouled: false } }, { move: { rope: nowhere } }] }
  - { on: crank boat, if: has(handle) and not engine_on, say: She thuds into life., do: { set: { engine_on: true } } }
  - { on: [work top_paddle, work middle_paddle, work bottom_paddle], if: inside(boat) or not has(windlass), refuse: You must be ashore with a windlass. }
  - { on: work top_paddle, say: "The lock {if top_full}empties{else}fills{end}.", do: { set: { top_full: not top_full } } }
  - { on: work middle_paddle, say: "The lock {if middle_full}empties{else}fills{end}.", do: { set: { middle_full: not middle_full } } }
  - { on: work bottom_paddle, say: "The lock {if bottom_full}empties{else}fills{end}.", do: { set: { bottom_full: not bottom_full } } }
  - { on: push tree, if: pear in nowhere, say: A pear thumps down., do: { move: { pear: here } } }
  - { on: give pear terrier, say: She eats it and falls in at your heel., do: [{ move: { pear: nowhere } }, { set: { friends: true } }] }
  - { on: "terrier, dig", if: at(farm) and friends and tin in nowhere and not greased, say: She backs out of the hole with a tin., do: { move: { tin: here } } }
  - { on: "terrier, any", say: She looks as if she would rather dig. }
  - { on: [grease bridge, use tin bridge], if: has(tin), say: You pack the pivot., do: [{ set: { greased: true } }, { move: { tin: nowhere } }] }
  - { on: [swing bridge, push bridge, open bridge], if: greased and afoot, say: It swings open. It will not stay long., do: [{ set: { swung: true } }, { start: bridge_spring }] }
  - { on: [swing bridge, push bridge, open bridge], refuse: "{if greased}From the bank.{else}Rusted fast.{end}" }
  - { on: [pull branch, use boathook branch], if: has(boathook), say: You hook it clear., do: [{ set: { jammed: false } }, { move: { branch: nowhere } }] }
  - { on: [put headlamp boat, tie headlamp boat], say: It clips to the bow and lights., do: [{ set: { lamp_fitted: true } }, { move: { headlamp: nowhere } }] }
  - { on: give spectacles eelman, say: '"Keep the withies on your left. And here is your shilling."', do: [{ move: { spectacles: nowhere } }, { set: { knows_channel: true } }, { move: { bright_coin: player } }] }
  - { on: [pay clerk, give shilling clerk], if: fare, say: He stamps a ticket., do: [{ move: { shilling: nowhere } }, { move: { shilling: nowhere } }, { move: { ticket: player } }] }
  - { on: [pay clerk, give shilling clerk], refuse: '"Two shillings."' }
  - { on: give cheese bride, do: { win: "They save you the first slice, and a mooring." } }
