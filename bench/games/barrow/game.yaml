format: 1
title: The Barrow of the Heron King
author: A. Tester
intro: >-
  The county museum has lent you a hut, a lamp and a glass case with six empty labels in it.
  The last person they lent them to has not been heard from, although things do keep going missing.
goal: "Put the six treasures of the barrow in the case. So far: {count(treasure, case)}."
start: hut
carry: 5
player: { description: Muddy to the knee and hopeful above it. }

vars:
  slab_moved: false
  rope_tied: false
  hound_fed: false
  word_known: false

verbs:
  pry: [pry, prise, lever]
  ardea: [ardea]
  xyzzy: [xyzzy, plugh]

regions:
  maze: [maze1, maze2, maze3, maze4, dead_end]
  haunts: [antechamber, gallery, feast_hall, ossuary, smithy, shaft_head, maze1, maze2, maze3, maze4, lair]
  below: [passage, antechamber, gallery, feast_hall, ossuary, smithy, kennel, armoury, queens_room, shaft_head, shaft_foot, stream, pool, kings_room, chute, sun_room, maze1, maze2, maze3, maze4, dead_end, lair]

conditions:
  lamp_lit: has(lamp) and lamp is on

kinds:
  treasure: { aka: [treasures, loot] }

rooms:
  hut:
    name: Diggers' Hut
    description: Tar paper, a cold stove and a smell of old sandwiches. The glass case takes up one wall. The door is east.
    scenery:
      stove: It has not been lit since the last man left.
      labels, label: Torc, beads, cup, mirror, dagger, disc. Somebody was very sure of himself.
    exits: { east: heath, out: heath }
  heath:
    name: Open Heath
    description: Heather runs off to the sky. The barrow humps up to the north, your hut is west, a thorn copse east, and a track goes south to a quarry.
    exits: { west: hut, in: hut, north: forecourt, east: copse, south: quarry }
  copse:
    name: Thorn Copse
    description: The thorns all lean one way, like people listening. One has a hollow in its trunk. The heath is west.
    exits: { west: heath, northwest: forecourt }
  quarry:
    name: Old Quarry
    description: They cut the barrow's stones here, and somebody much later gave up on a road. The track leads north.
    exits: { north: heath }
  forecourt:
    name: Forecourt
    description: "Two horns of dry walling draw you in to the barrow's mouth, to the north, {if slab_moved}where the slab lies on its face{else}which is stopped with a slab{end}. A sheep path climbs the mound."
    exits:
      south: heath
      southeast: copse
      up: summit
      north: { to: passage, if: slab_moved, else: The slab is in the way. }
  summit:
    name: Top of the Mound
    description: Three counties, all of them raining. A standing stone is carved with a heron, its beak open as if to speak.
    scenery:
      stone, heron: The bird stands on a spiral. You feel that you will see it again.
    exits: { down: forecourt }
  passage:
    name: Low Passage
    dark: true
    description: You go stooping, as the builders meant. Daylight is south and the dark is north.
    exits: { south: forecourt, north: antechamber }
  antechamber:
    name: Antechamber
    dark: true
    description: A beehive of corbelled stone, with openings north, south, east and west.
    exits: { south: passage, north: feast_hall, east: gallery, west: ossuary }
  gallery:
    name: Painted Gallery
    dark: true
    description: Red herons stalk along both walls, above a line of writing. The gallery runs west, and ends north at a bronze door.
    exits: { west: antechamber, north: { to: queens_room, door: bronze_door } }
  queens_room:
    name: The Queen's Chamber
    dark: true
    description: She has gone to dust, but her oak chest has lasted. The door is south.
    exits: { south: { to: gallery, door: bronze_door } }
  ossuary:
    name: Ossuary
    dark: true
    description: The king's household is stacked here by size. The way out is east, and a crawl leads west.
    scenery:
      household, skulls: They look as if they had been told to wait.
    exits: { east: antechamber, west: maze1 }
  feast_hall:
    name: Feast Hall
    dark: true
    description: A stone table is laid for forty. Arches open north, south, east and west; something is breathing to the east.
    exits: { south: antechamber, west: smithy, east: kennel, north: shaft_head }
  smithy:
    name: Smithy
    dark: true
    description: Even dead, the king expected things to need mending. The hall is east.
    exits: { east: feast_hall }
  kennel:
    name: Kennel
    dark: true
    description: The floor is worn in a circle, one chain's length across. The hall is west and a low door north.
    exits:
      west: feast_hall
      north: { to: armoury, if: hound_fed, else: The hound shows you all of its teeth. }
  armoury:
    name: Armoury
    dark: true
    description: Rows of green stains show where the spears were. The kennel is south.
    exits: { south: kennel }
  shaft_head:
    name: Head of the Shaft
    dark: true
    description: "A shaft drops out of the lamplight, under a beam of bog oak.{if rope_tied} Your rope hangs from it.{end} The hall is south."
    exits:
      south: feast_hall
      down: { to: shaft_foot, if: rope_tied, else: "It is forty feet, and you are not a heron." }
  shaft_foot:
    name: Foot of the Shaft
    dark: true
    description: Wet gravel, and the sound of water to the east.
    exits:
      up: { to: shaft_head, if: rope_tied, else: The walls are like glass. }
      east: stream
  stream:
    name: Underground Stream
    dark: true
    description: Black water slides south. Stepping stones cross to a carved doorway in the north, and the shaft is west.
    exits: { west: shaft_foot, south: pool, north: kings_room }
  pool:
    name: Offering Pool
    dark: true
    description: "The stream ends in a pool so cold that it smokes.{if mirror in nowhere} Something silver lies on the bottom, beyond the reach of an arm.{end} You can go north."
    exits: { north: stream }
  kings_room:
    name: The King's Chamber
    dark: true
    description: The Heron King sits upright in his feathers. The stream is south, and behind the throne a gap leads east.
    exits: { south: stream, east: chute }
  chute:
    name: Top of the Chute
    dark: true
    description: A polished chute slopes down towards a yellow gleam. Nobody could climb back. The king is west.
    exits:
      west: kings_room
      down: { to: sun_room, if: word_known, else: "A heron is carved here with its beak shut. Not until you know its word, you think." }
  sun_room:
    name: Chamber of the Sun
    dark: true
    description: A round cell with no door. On the floor is a heron, standing on a spiral.
    exits:
      up: { else: You gain a yard and lose it. }
  maze1:
    name: Crawlways
    dark: true
    description: You are in a knot of low crawlways, all much the same.
    exits: { east: ossuary, north: maze2, south: maze1, west: maze3 }
  maze2:
    name: Crawlways
    dark: true
    description: You are in a knot of low crawlways, all much the same.
    exits: { west: maze1, east: maze3, down: dead_end, north: maze2 }
  maze3:
    name: Crawlways
    dark: true
    description: You are in a knot of low crawlways, all much the same.
    exits: { north: maze1, south: maze2, up: maze4 }
  maze4:
    name: Crawlways
    dark: true
    description: You are in a knot of low crawlways, all much the same.
    exits: { down: maze1, east: maze3, southwest: lair }
  dead_end:
    name: Dead End
    dark: true
    description: The crawl stops. So did an earlier visitor. The only way is up.
    scenery:
      visitor, skeleton: Good boots.
    exits: { up: maze2 }
  lair:
    name: Thief's Lair
    dark: true
    description: A bed of bracken, and a heap of museum stationery. The crawl is northeast, and a fox-hole slants up to the air.
    exits: { northeast: maze4, up: copse }

things:
  case: { name: glass case, in: hut, traits: [scenery, container, openable], description: Mahogany and plate glass. }
  lamp: { name: brass lamp, aka: [lantern], in: hut, traits: [light, switchable], description: "Property of the county. It is {if lamp is on}lit{else}out{end}." }
  notebook:
    in: hut
    description: '"Bone for the dog. Something for the king, who will not be robbed but will trade. I begin to think I should keep it all myself."'
  sack: { name: canvas bag, in: hut, traits: [container], description: Stencilled FINDS. }
  crowbar: { aka: [bar], in: quarry, description: Four feet of persuasion. }
  rope: { name: coil of rope, in: quarry, description: "Fifty feet, mostly sound." }
  hollow: { name: hollow thorn, aka: [trunk, tree], in: copse, traits: [scenery], description: There is room for an arm in it. }
  crown: { name: reed crown, traits: [wearable], description: "Plaited green rushes, such as children make." }
  slab: { in: forecourt, traits: [scenery], description: There is a gap at one edge., replies: { "push, pull": Not with bare hands. } }
  writing: { aka: [herons, line, inscription], in: gallery, traits: [scenery] }
  bronze_door: { traits: [locked], key: bronze_key }
  bronze_key: { in: dead_end, description: Shaped like a beak. }
  chest: { name: oak chest, in: queens_room, traits: [scenery, container, openable] }
  bone: { name: thigh bone, in: ossuary, description: He will not miss it. }
  table: { name: stone table, in: feast_hall, traits: [scenery, surface] }
  tongs: { name: long tongs, plural: true, in: smithy, description: As long as your leg. }
  hound:
    name: grey hound
    aka: [dog]
    in: kennel
    traits: [character]
    description: "{if hound_fed}Busy.{else}Three thousand years without dinner.{end}"
  beam: { in: shaft_head, traits: [scenery], description: Hard as iron. }
  hanging_rope: { name: rope, traits: [scenery], description: It hangs from the beam down the shaft. }
  water: { name: pool, aka: [water, silver], in: pool, traits: [scenery], description: It hurts to look at. }
  king:
    name: Heron King
    article: the
    pronoun: he
    in: kings_room
    traits: [scenery]
    description: "{if torc in king}One hand grips a gold torc. His head is bare, and he seems to feel it.{else}He looks ten centuries younger.{end}"
  thief:
    name: lean thief
    aka: [man, curator]
    pronoun: he
    in: lair
    traits: [character]
    wanders: haunts
    description: He wears what was once a museum tie.
    greeting: '"Just looking," he says, at your pockets.'
    topics:
      treasure, museum: '"They only put it in drawers."'
      king: '"Lost his crown, poor soul. Any crown would do."'
    replies: { attack: He is somehow behind you. }
  torc: { kind: treasure, name: gold torc, in: king, traits: [wearable], description: Nine strands of gold. }
  beads: { kind: treasure, name: amber beads, plural: true, in: chest, description: One has a fly in it. }
  cup: { kind: treasure, name: gold cup, in: lair, description: He has been having tea out of it. }
  mirror: { kind: treasure, name: silver mirror, description: You have looked better. }
  dagger: { kind: treasure, name: jet dagger, in: armoury, description: Too fine ever to have been used. }
  disc: { kind: treasure, name: sun disc, in: sun_room, description: It is slightly warm. }

rules:
  - id: slab
    on: [pry slab, pry slab with crowbar, use crowbar slab, open slab]
    if: has(crowbar) and not slab_moved
    say: The slab thinks about it, and falls on its face.
    do: [{ set: { slab_moved: true } }, { score: 5 }]
  - { on: search hollow, if: crown in nowhere and torc in king, say: You draw out a crown of reeds., do: { move: { crown: player } } }
  - { on: [read writing, examine writing], say: '"Where the bird stands on the spiral, say ARDEA, and be where the bird stands on the spiral."', do: { set: { word_known: true } } }
  - { on: [ardea, say "ardea"], if: at(sun_room), say: "Wings, and a cold wind.", do: { move: { player: summit } } }
  - { on: [ardea, say "ardea"], if: at(summit) and word_known, say: "Wings, and a smell of earth.", do: { move: { player: sun_room } } }
  - { on: [ardea, say "ardea"], refuse: "Far off, a bird croaks. Nothing else happens." }
  - { on: xyzzy, refuse: Wrong cave. }
  - { on: [drop lamp, switch off lamp], if: at(below), refuse: Not down here. }
  - { on: put lamp *, refuse: You would rather keep the lamp where you can get at it. }
  - { on: go north, if: at(forecourt) and slab_moved and not lamp_lit, refuse: It is pitch dark in there. You want a lit lamp. }
  - id: dog
    on: [give bone hound, throw bone hound, feed hound]
    if: has(bone)
    say: The hound takes it to a corner, and forgets its duty.
    do: [{ move: { bone: nowhere } }, { set: { hound_fed: true } }, { score: 5 }]
  - on: [tie rope beam, tie rope]
    if: at(shaft_head) and has(rope)
    say: You make it fast, and let the end drop.
    do: [{ set: { rope_tied: true } }, { move: { rope: nowhere, hanging_rope: shaft_head } }]
  - on: [untie hanging_rope, take hanging_rope]
    say: You untie the rope and coil it.
    do: [{ set: { rope_tied: false } }, { move: { rope: player, hanging_rope: nowhere } }]
  - on: [use tongs, use tongs water, put tongs in water, search water]
    if: at(pool) and has(tongs) and mirror in nowhere
    say: At the third try the tongs close on a silver mirror.
    do: { move: { mirror: player } }
  - { on: swim, if: at(pool), refuse: You would last a minute. }
  - on: [give crown king, put crown on king]
    say: The crown settles on his brow. One finger at a time, he lets go of the torc.
    do: { move: { crown: nowhere, torc: player } }
  - after: any
    if: here(thief) and not at(lair) and count(treasure, player) > 0
    do:
      one_of:
        - [{ say: 'The thief stumbles against you, begs your pardon and is gone. You feel lighter.' }, { move: { treasure: lair, thief: lair } }]
        - { say: The thief admires what you are carrying. }
  - after: any
    if: here(thief) and not at(lair) and count(treasure, here) > 0 and count(treasure, player) == 0
    say: The thief stoops as if to tie a lace, and slips away.
    do: { move: { treasure: lair, thief: lair } }
  - { id: s1, after: put torc in case, do: { score: 15 } }
  - { id: s2, after: put beads in case, do: { score: 15 } }
  - { id: s3, after: put cup in case, do: { score: 15 } }
  - { id: s4, after: put mirror in case, do: { score: 15 } }
  - { id: s5, after: put dagger in case, do: { score: 15 } }
  - { id: s6, after: put disc in case, do: { score: 15 } }
  - after: put treasure in case
    if: count(treasure, case) == 6
    do: { win: "Six labels, six treasures. You lock the hut, and on the way to the station find that your watch has gone." }
