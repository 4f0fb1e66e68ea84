format: 1
title: Slates for Overley
intro: >-
  Your uncle has broken his leg in a manner he will not discuss, and so the *Patience*, nineteen tons of slate
  and a horse called Bishop are yours until Friday. The school at Overley has had no roof since the gale.


  "Three locks and a tunnel," he said. "A child could do it. Mind, I never would let one."
goal:
  - { if: not friends, text: Come to terms with the horse. }
  - { if: not visited(tunnel_west), text: Work the Patience east up the three locks and into the tunnel. }
  - { text: "Bring boat and horse to Overley Basin, and hand over the waybill." }
start: wharf
carry: 5
player: { description: "A draper's assistant, in the wrong boots. You have {pence} pence." }

vars:
  pence: { start: 4, max: 30 }
  oil: { start: 3, max: 12 }
  friends: false
  heel: true
  harnessed: false
  shod: false
  hitched: false
  level1: { start: high, one_of: [low, high] }
  level2: { start: low, one_of: [low, high] }
  level3: { start: high, one_of: [low, high] }
  pawl_fitted: false
  greased: false
  fed_pound: false
  toll_paid: false
  rigged: false
  can_full: false
  cleared: false

verbs:
  hitch: [hitch, hitch up]
  unhitch: [unhitch, cast off]
  drain: [drain]
  grease: [grease, lubricate]
  rig: [rig, fit]
  sell: [sell]
  wind: [wind, crank]
  come: [come, heel]
  stay: [stay, whoa]

regions:
  cut: [wharf, bridge, foot, lock1, low_pound, lock2, long_pound, lock3, summit, west_portal, tunnel_west, tunnel_mid, tunnel_east, east_portal, basin]
  tunnel: [tunnel_west, tunnel_mid, tunnel_east]
  indoors: [office, chandlery, pub, cottage, valve_house, culvert, hut]

conditions:
  towing: hitched and here(bishop)
  lit: here(lamp) and lamp is on

rooms:
  wharf:
    name: Nether Wharf
    description: Coal dust, slate dust and a crane that nobody trusts. The canal leads east. The carrier's office is north, the stable west, and Cinder Street south.
    scenery: { crane: It has been condemned twice and painted once. }
    exits: { north: office, west: stable, south: street, east: bridge }
  office:
    name: Carrier's Office
    description: Your uncle files his papers by the order in which they fell. The wharf is south.
    exits: { south: wharf }
  stable:
    name: Stable
    description: Warm, brown and better kept than the office. A ladder goes up to the loft, and the wharf is east.
    exits: { east: wharf, up: loft }
  loft:
    name: Hayloft
    description: There is a man-shaped hole in the floor, with a bottle beside it. So that is how he did it. The ladder leads down.
    scenery: { "hole, bottle": The one explains the other. }
    exits: { down: stable }
  street:
    name: Cinder Street
    description: All the trade of Nether is here, out of the wind. The chandler is west, the smith east, and the Navigation Inn south. The wharf is north.
    exits: { north: wharf, west: chandlery, east: smithy, south: pub }
  chandlery:
    name: Chandlery
    description: Tar, twine and bacon hang from the same beam and have come to an understanding. The street is east.
    exits: { east: street }
  smithy:
    name: Smithy
    description: The fire breathes in its sleep. Wide doors stand open to the west.
    exits: { west: street }
  pub:
    name: The Navigation
    description: The ceiling is the colour of a kipper. The door is north.
    exits: { north: street }
  bridge:
    name: Turnover Bridge
    description: A century of wet towlines has sawn grooves in the arch. The canal runs east and west, and a stile leads north to an orchard.
    scenery: { "grooves, arch": You can lay a finger in each. }
    exits: { west: wharf, east: foot, north: orchard }
  orchard:
    name: Old Orchard
    description: Six trees lean on their crutches. The stile is south.
    exits: { south: bridge }
  foot:
    name: Foot of the Flight
    description: Three locks climb the hill to the east like a staircase for something enormous. The bridge is west.
    exits:
      west: bridge
      east: { to: lock1, if: not inside(boat) or level1 == low, else: The bottom gates have a lockful of water behind them. It must be drained. }
  lock1:
    name: Bottom Lock
    description: Ferns grow from the brickwork. The water stands {level1}. The flight goes up to the east and down to the west.
    exits:
      west: { to: foot, if: not inside(boat) or level1 == low, else: The lock must be drained first. }
      east: { to: low_pound, if: not inside(boat) or level1 == high, else: The top gate towers over you. The lock must be filled. }
  low_pound:
    name: Short Pound
    description: A pond with ambitions, between locks to east and west. The overflow chatters away to the south.
    exits:
      west: { to: lock1, if: not inside(boat) or level1 == high, else: The bottom lock must be full first. }
      east: { to: lock2, if: not inside(boat) or level2 == low, else: The middle lock must be drained first. }
      south: weir
  weir:
    name: Overflow Weir
    description: Whatever the canal is tired of ends up here, against an iron grating. The pound is north.
    exits: { north: low_pound }
  lock2:
    name: Middle Lock
    description: The deepest of the three, and the worst tempered. The water stands {level2}. The flight runs east and west.
    exits:
      west: { to: low_pound, if: not inside(boat) or level2 == low, else: The lock must be drained first. }
      east: { to: long_pound, if: not inside(boat) or (level2 == high and fed_pound), else: "You need a full lock, and water in the pound beyond it." }
  long_pound:
    name: Long Pound
    description: "{if fed_pound}Brown water brims to the coping.{else}The pound has leaked away to a ribbon, and a heron is walking down the middle.{end} Locks lie east and west, and a feeder channel comes in from the north."
    exits:
      west: { to: lock2, if: not inside(boat) or level2 == high, else: The middle lock must be full first. }
      east: { to: lock3, if: not inside(boat) or level3 == low, else: The top lock must be drained first. }
      north: feeder
  feeder:
    name: Feeder Path
    description: A stone gutter runs through the bracken, from the dam in the north to the canal in the south.
    exits: { south: long_pound, north: dam }
  dam:
    name: Reservoir Dam
    description: Forty acres of rain, kept for a dry day. The valve house is east, and the path south.
    exits: { south: feeder, east: { to: valve_house, door: iron_door } }
  valve_house:
    name: Valve House
    description: The Company built it like a chapel, and believed in it more. Steps go down, and the door is west.
    exits: { west: { to: dam, door: iron_door }, down: culvert }
  culvert:
    name: Under the Dam
    dark: true
    description: The walls sweat. You can feel the whole reservoir leaning on them. Steps go up.
    exits: { up: valve_house }
  lock3:
    name: Top Lock
    description: Whitewash on everything that will hold still. The water stands {level3}. The keeper's cottage is south, and the canal runs east and west.
    exits:
      west: { to: long_pound, if: not inside(boat) or level3 == low, else: The lock must be drained first. }
      east: { to: summit, if: not inside(boat) or level3 == high, else: The lock must be filled first. }
      south: cottage
  cottage:
    name: Lock Cottage
    description: One chair, one clock and thirty years of toll books. The garden is south, and the lock north.
    exits: { north: lock3, south: garden }
  garden:
    name: Keeper's Garden
    description: The leeks are drawn up for inspection. The cottage is north.
    scenery: { "leeks, leek": They have been counted. }
    exits: { north: cottage }
  summit:
    name: Summit Level
    description: The water lies along the top of the world, full of clouds. The locks are west, and a cutting deepens to the east.
    exits:
      west: { to: lock3, if: not inside(boat) or level3 == high, else: The top lock must be full first. }
      east: west_portal
  west_portal:
    name: West Portal
    description: The towpath stops, and the canal goes on east into the hill without it. The horse road climbs up, and the leggers' hut is north. The summit is west.
    exits:
      west: summit
      north: hut
      up: hill
      east: { to: tunnel_west, if: inside(boat), else: There is no towpath in the tunnel. }
  hut:
    name: Leggers' Hut
    description: The leggers have all gone to the railway, leaving a smell of socks. The door is south.
    exits: { south: west_portal }
  hill:
    name: Horse Road
    description: Larks, gorse and a brick air shaft with a cold breath. The west portal is down, and the road goes on east.
    scenery: { shaft: "Far below, something drips." }
    exits: { down: west_portal, east: wood }
  wood:
    name: Hanger Wood
    description: Beeches hold the hillside together. The road runs west, and down to the water.
    exits: { west: hill, down: east_portal }
  tunnel_west:
    name: Tunnel, West End
    dark: true
    description: Bootmarks run along both walls, left by men lying down. Daylight is a sixpence to the west.
    exits: { west: west_portal, east: tunnel_mid }
  tunnel_mid:
    name: Tunnel, Under the Shaft
    dark: true
    description: The brick gives out and the raw rock glitters. It is raining here, and has been since 1794.
    exits:
      west: tunnel_west
      east: { to: tunnel_east, if: cleared, else: The bow thumps against something afloat. }
  tunnel_east:
    name: Tunnel, East End
    dark: true
    description: The water runs orange with iron. From the east comes a smell of cut grass.
    exits: { west: tunnel_mid, east: east_portal }
  east_portal:
    name: East Portal
    description: Everything is much too green. The tunnel is west, the horse road up, and Overley east.
    exits:
      west: { to: tunnel_east, if: inside(boat), else: There is no towpath in the tunnel. }
      up: wood
      east: basin
  basin:
    name: Overley Basin
    description: The canal ends under the school wall, where forty children are doing sums beneath umbrellas. The way back is west.
    scenery: { "children, umbrellas, school": They have stopped doing sums. }
    exits: { west: east_portal }

things:
  boat:
    name: Patience
    article: the
    aka: [boat, narrowboat]
    in: wharf
    traits: [vehicle, container]
    travels: cut
    description: Seventy feet long, seven wide, and painted with roses by someone who had heard of them.
  locker: { in: boat, traits: [fixed, container, openable], description: "It is also the seat, the table and the bed." }
  lamp:
    in: locker
    aka: [lantern]
    traits: [light, switchable]
    description: "A brass bow lamp, with a flint striker. {if oil == 0}It is dry.{else if oil < 5}There is very little oil.{else}It sloshes.{end}"
  oil_can: { in: locker, description: "{if can_full}Full, and leaking a little.{else}Empty.{end}" }
  boathook: { in: boat, aka: [hook, pole], description: Nine feet of ash with a beak on the end. }
  bucket: { in: boat, traits: [container], description: More roses. }
  canal: { name: canal water, in: cut, traits: [scenery, liquid], description: The colour of strong tea., replies: { drink: You have seen what goes in. } }
  desk: { in: office, traits: [fixed, container, openable], description: It has one drawer that works. }
  waybill: { in: desk, aka: [bill], description: "*Slates, 19 tons, to Miss Orde at Overley. Carriage on delivery.*" }
  windlass: { in: office, aka: [handle], description: The bent iron handle that works every lock in England. Use it to fill or drain one. }
  coat: { name: boatman's coat, in: office, traits: [wearable], description: One pocket hangs lower than the other. }
  basket: { in: stable, traits: [container], description: "Wicker, and roomy." }
  collar: { name: horse collar, aka: [harness], in: loft, description: Worn to the shape of one particular neck. }
  towline: { aka: [line, rope], in: wharf, description: Ninety feet of cotton. }
  hay: { in: loft, article: some, traits: [fixed], description: It has been slept in. }
  flask: { name: pewter flask, description: Engraved *The Navigation. Not to be taken away.* }
  bishop:
    name: Bishop
    aka: [horse]
    proper: true
    pronoun: he
    in: stable
    traits: [character]
    follows: friends and heel and not at(indoors) and not at(tunnel) and not at(loft)
    description: "A grey gelding who moves diagonally when he can. {if not shod}He is short of a shoe. {end}{if hitched}He is hitched to the boat. {end}He knows *come*, *stay*, *pull* and *go up*."
  chandler:
    in: chandlery
    pronoun: she
    greeting: '"Grease is twopence, oats are threepence, and lamp oil a penny the can. Conversation is extra."'
    topics: { "uncle": '"He owes me for a ladder."' }
  tub: { name: tub of grease, in: chandlery, traits: [fixed], description: Twopence a pot. }
  bin: { name: bin of oats, in: chandlery, traits: [fixed], description: Threepence a bag. }
  drum: { name: drum of oil, in: chandlery, traits: [fixed], description: A penny the can. }
  pot: { name: grease pot, description: Black and thorough. }
  nosebag: { aka: [bag], description: Heavy with oats. }
  smith:
    in: smithy
    pronoun: he
    greeting: '"Fourpence to shoe him, if you find the shoe and bring the horse."'
    topics: { "shoe, horse": '"He threw it in the orchard. He was not meant to be in the orchard."' }
  landlady:
    in: pub
    pronoun: she
    greeting: '"There is sixpence for whoever brings my flask back. Ale is twopence."'
    topics:
      tunnel: '"Boards out, lamp lit, horse over the top. And do not sing, it brings the bricks down."'
      keeper: '"Mr Thrale would do anything for a jug of ale, except come and buy one."'
  barrel: { name: barrel of ale, in: pub, traits: [fixed], description: Twopence the jug. }
  jug: { name: stone jug, description: Corked and full. }
  tree: { name: apple tree, in: orchard, traits: [scenery], description: One last apple hangs out of reach. A pole might pull it down. }
  apple: { traits: [edible], description: "Small, red and persuasive." }
  nettles: { in: orchard, plural: true, traits: [fixed], description: Something horse-sized has rolled in them. }
  horseshoe: { aka: [shoe], description: Plenty of luck left in it. }
  gear1: { name: lock gear, aka: [paddle, paddles, gates], in: lock1, traits: [scenery], description: In good order. }
  gear2: { name: lock gear, aka: [paddle, paddles, gates, ratchet], in: lock2, traits: [scenery], description: "{if pawl_fitted}Mended.{else}The pawl has gone from the ratchet, probably downstream.{end}" }
  gear3: { name: lock gear, aka: [paddle, paddles, gates], in: lock3, traits: [scenery], description: "{if toll_paid}Gleaming.{else}Chained until the toll is paid.{end}" }
  grating: { in: weir, traits: [scenery], description: "Sticks, foam and something iron, all beyond arm's length." }
  pawl: { name: iron pawl, description: A comma of iron. Everything pauses on it. }
  keeper:
    name: Mr Thrale
    aka: [keeper]
    proper: true
    pronoun: he
    in: cottage
    greeting: '"Toll is fivepence. Water I cannot answer for. It is too dry a subject."'
    topics: { "water, pound, key": '"There is a valve under the dam. I might recall where the key is, if I were less parched."' }
  valve_key: { aka: [key], description: As long as your hand. }
  iron_door: { traits: [locked], key: valve_key }
  valve: { aka: [wheel, sluice], in: culvert, traits: [fixed], description: "An iron wheel, {if greased}black with grease{else}red with rust{end}." }
  boards: { name: legging boards, in: garden, plural: true, appearance: Two legging boards are doing duty as a garden bench., description: "Rig them on the boat, lie down, and walk along the wall." }
  cask: { name: oil cask, in: hut, traits: [fixed], description: Company oil. Nobody has told the Company that the leggers have left. }
  tin: { name: tobacco tin, in: hut, traits: [container, openable], description: It rattles. }
  threepenny: { name: threepenny bit, aka: [coin], in: tin }
  baulk: { name: floating baulk, aka: [timber], in: tunnel_mid, traits: [fixed], description: A roof timber lies across the channel. A pole would shift it. }
  trunk: { name: fallen beech, aka: [trunk, tree], in: east_portal, traits: [fixed], description: It lies across the cut. It would take a well-fed horse to pull it. }
  teacher: { name: Miss Orde, aka: [teacher], proper: true, pronoun: she, in: basin, greeting: '"Have you a waybill, or are you merely a boat?"' }

rules:
  # Money
  - { on: search coat, id: pocket, once: true, say: Threepence and a cough sweet. You keep the threepence., do: { add: { pence: 3 } } }
  - { on: search hay, id: hay_found, once: true, say: You turn up a pewter flask., do: { move: { flask: here } } }
  - { on: give flask landlady, say: She shakes it and sighs and counts out sixpence., do: [{ move: { flask: nowhere } }, { add: { pence: 6 } }] }
  - { on: take threepenny, say: It joins your other money., do: [{ move: { threepenny: nowhere } }, { add: { pence: 3 } }] }
  - { on: [buy tub, take tub], if: pot in nowhere and not greased and pence >= 2, say: She fills a pot., do: [{ add: { pence: -2 } }, { move: { pot: player } }] }
  - { on: [buy bin, take bin], if: nosebag in nowhere and pence >= 3, say: She fills a nosebag., do: [{ add: { pence: -3 } }, { move: { nosebag: player } }] }
  - { on: [buy drum, fill oil_can], if: at(chandlery) and has(oil_can) and not can_full and pence >= 1, say: She fills the can., do: [{ add: { pence: -1 } }, { set: { can_full: true } }] }
  - { on: buy barrel, if: jug in nowhere and pence >= 2, say: She draws a jug and corks it., do: [{ add: { pence: -2 } }, { move: { jug: player } }] }
  - { on: [buy tub, buy bin, buy drum, buy barrel], refuse: "You have it already, or nothing to put it in, or not the money. You have {pence} pence." }
  - { on: drink jug, refuse: Look what it did for your uncle. }

  # The horse
  - { on: [pull tree, take tree, use boathook tree], if: has(boathook) and apple in nowhere and not friends, say: You hook the bough and the apple drops., do: { move: { apple: here } } }
  - { on: search nettles, id: shoe_found, once: true, say: "At some cost, you find a horseshoe.", do: { move: { horseshoe: player } } }
  - { on: give apple bishop, id: friend, say: Bishop takes the apple and receives you into the church., do: [{ move: { apple: nowhere } }, { set: { friends: true } }, { score: 5 }] }
  - { on: [put collar bishop, give collar bishop], if: friends, say: He puts his head through it like a man entering a low pub., do: [{ move: { collar: nowhere } }, { set: { harnessed: true } }] }
  - { on: [put collar bishop, give collar bishop], refuse: He raises his head out of reach. You have not been introduced. }
  - { on: [pay smith, give horseshoe smith], if: has(horseshoe) and here(bishop) and pence >= 4, say: "Smoke, seven nails, fourpence.", do: [{ move: { horseshoe: nowhere } }, { add: { pence: -4 } }, { set: { shod: true } }] }
  - { on: [pay smith, give horseshoe smith], refuse: '"Shoe, horse, fourpence. All three at once."' }
  - { on: [hitch bishop, tie towline bishop], if: harnessed and shod and here(boat) and here(towline) and not hitched, say: You run the line from mast to collar., do: [{ set: { hitched: true, heel: true } }, { move: { towline: nowhere } }] }
  - { on: [hitch bishop, tie towline bishop], refuse: "{if hitched}He is hitched already.{else}He needs his collar and four shoes, and you need the boat and the towline.{end}" }
  - { on: [unhitch bishop, untie bishop], if: hitched, say: You coil the line into the boat., do: [{ set: { hitched: false } }, { move: { towline: boat } }] }
  - { on: "bishop, stay", if: friends, say: It is his favourite word., do: { set: { heel: false } } }
  - { on: ["bishop, come", "bishop, follow"], if: friends, say: He breathes down your collar., do: { set: { heel: true } } }
  - { on: "bishop, go up", if: at(west_portal) and not hitched, say: He has done this four hundred times. He plods off over the hill., do: [{ move: { bishop: east_portal } }] }
  - { on: give nosebag bishop, if: at(east_portal), id: oats, say: He eats like a threshing machine and looks about for something to move., do: [{ move: { nosebag: bishop } }] }
  - { on: give nosebag bishop, refuse: "Oats at the far end, your uncle said, or he will not go to the far end." }
  - { on: ["bishop, pull trunk", "bishop, pull"], if: here(trunk) and hitched and nosebag in bishop, id: hauled, say: You take a turn of line round the beech. Bishop leans. The beech comes ashore., do: [{ move: { trunk: nowhere } }, { score: 10 }] }
  - { on: ["bishop, pull trunk", "bishop, pull"], refuse: "He will do heavy work hitched and fed, and when there is any." }
  - { on: "bishop, any", say: "{cycle}One ear turns towards you and back.{or}He takes it under advisement.{end}" }

  # Boating
  - { on: go east, if: inside(boat) and at(west_portal) and hitched, refuse: Bishop stops where the towpath does. Unhitch him. }
  - { on: go west, if: inside(boat) and at(east_portal) and hitched, refuse: Bishop stops where the towpath does. Unhitch him. }
  - { on: go east, if: inside(boat) and at(west_portal) and not (rigged and lit), refuse: Not without the legging boards rigged and a lamp lit. }
  - { on: go east, if: inside(boat) and here(trunk), refuse: The beech is across the cut. }
  - { on: go east, if: inside(boat) and not at(tunnel) and not at(west_portal) and not (towing and heel), refuse: Nineteen tons of slate stay where they are. You need a willing horse on the line. }
  - { on: go west, if: inside(boat) and not at(tunnel) and not at(east_portal) and not (towing and heel), refuse: Not without a willing horse on the line. }
  - { on: get out of boat, if: at(tunnel), refuse: There is nothing to get out onto. }
  - { after: any, if: hitched and not here(boat) and here(bishop), say: You slip the towline before Bishop takes the boat across country., do: [{ set: { hitched: false } }, { move: { towline: boat } }] }
  - { on: [rig boards, put boards on boat], if: here(boat), say: The boards stick out from the bow like a pair of ears., do: [{ move: { boards: nowhere } }, { set: { rigged: true } }] }
  - { on: [push baulk, pull baulk, use boathook baulk], if: here(boathook), id: shifted, say: The timber swings and slides away astern., do: [{ move: { baulk: nowhere } }, { set: { cleared: true } }, { score: 10 }] }
  - { on: [push baulk, pull baulk], refuse: You cannot reach it by hand. }

  # Locks
  - { on: [fill gear1, fill gear2, fill gear3, drain gear1, drain gear2, drain gear3], if: not has(windlass), refuse: You need a windlass in your hand. }
  - { on: [fill gear2, drain gear2], if: not pawl_fitted, refuse: The paddle crashes down as soon as you let go. The ratchet has no pawl. }
  - { on: [fill gear2], if: not fed_pound, refuse: A cupful trickles in. The pound above is dry. }
  - { on: [fill gear3, drain gear3], if: not toll_paid, refuse: The gear is chained. The keeper wants his toll. }
  - { on: fill gear1, if: level1 == low, say: The water boils up and grows still., do: { set: { level1: high } } }
  - { on: drain gear1, if: level1 == high, say: The lock empties with a long swallow., do: { set: { level1: low } } }
  - { on: fill gear2, if: level2 == low, say: The pawl clinks and the water climbs., do: { set: { level2: high } } }
  - { on: drain gear2, if: level2 == high, say: Twelve feet of wet wall come into view., do: { set: { level2: low } } }
  - { on: fill gear3, if: level3 == low, say: The lock fills without a murmur., do: { set: { level3: high } } }
  - { on: drain gear3, if: level3 == high, say: The water leaves in an orderly manner., do: { set: { level3: low } } }
  - { on: [fill gear1, fill gear2, fill gear3, drain gear1, drain gear2, drain gear3], refuse: It is that way already. }
  - { on: [search grating, use boathook grating], if: has(boathook) and pawl in nowhere and not pawl_fitted, say: You fish out an iron pawl., do: { move: { pawl: player } } }
  - { on: [put pawl gear2, fix gear2, rig pawl], if: has(pawl) and at(lock2), id: mended, say: It drops onto its pin., do: [{ move: { pawl: nowhere } }, { set: { pawl_fitted: true } }, { score: 5 }] }
  - { on: pay keeper, if: not toll_paid and pence >= 5, say: He writes it in three books and goes to take off the chain., do: [{ add: { pence: -5 } }, { set: { toll_paid: true } }] }
  - { on: pay keeper, refuse: '{if toll_paid}"Once is the rule."{else}"Fivepence," he repeats.{end}' }
  - { on: give jug keeper, if: valve_key in nowhere, say: His memory returns by the pint. The key was in the clock., do: [{ move: { jug: keeper, valve_key: player } }] }
  - { on: [grease valve, put pot valve, use pot valve], if: has(pot), say: You work it well into the thread., do: [{ move: { pot: nowhere } }, { set: { greased: true } }] }
  - { on: [turn valve, open valve], if: greased and not fed_pound, id: flood, say: "The wheel gives. Something like a train goes by beneath your feet, bound for the long pound.", do: [{ set: { fed_pound: true } }, { score: 10 }] }
  - { on: [turn valve, open valve], refuse: "{if fed_pound}It is open.{else}Rusted solid.{end}" }

  # The lamp
  - { on: [drop *, put * *], if: at(culvert), refuse: "The floor is a grating over black water. You keep hold of things down here." }
  - { on: switch on lamp, if: oil == 0, refuse: The wick is dry. }
  - { on: fill oil_can, if: at(hut) and not can_full, say: You fill it at the Company's expense., do: { set: { can_full: true } } }
  - { on: [fill lamp, pour oil_can lamp], if: has(oil_can) and can_full, say: You fill the lamp to the neck., do: { set: { oil: 12, can_full: false } } }
  - { on: fill lamp, refuse: You need the oil can with oil in it. }
  - after: any
    if: lamp is on
    do:
      - add: { oil: -1 }
      - { if: oil == 2 and here(lamp), then: { say: The flame is shrinking. } }
      - if: oil == 0
        then: [{ unmark: { lamp: on } }, { if: here(lamp), then: { say: The lamp goes out. } }]

  - on: give waybill teacher
    if: here(boat)
    do:
      - win: She corrects the spelling and signs. By Friday the school has a roof, and you have written to the draper to say that you are detained, possibly for life.
  - { on: give waybill teacher, refuse: '"I cannot roof a school with a piece of paper."' }
