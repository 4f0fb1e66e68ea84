# The ferry house: a liquid, a timer that pauses, and a thing to push and stand on.
rooms:
  bedroom:
    name: Annie's Room
    aka: [bedroom]
    description: A candle burns beside the bed, and the cradle stands ready. The stairs go down.
    scenery:
      candle: A new one. She was saving it for this.
      bed, quilt: You were both born in it.
      cradle: "{if night == met}Empty still. Nobody wants to put her down.{else}Your father made it from the ends of boat planks.{end}"
      stairs: Eleven, and steep.
    exits: { down: kitchen }
  kitchen:
    name: Kitchen
    description: >-
      The stove is still in, and a lamp stands in the window. The ferry book lies on the table. Stairs go up, and
      the door to the yard is east.
    scenery:
      lamp: It is lit every night, so that the house can be seen from the water.
      window: Past the lamp there is the yard wall, and past that the dark where the river is.
      stairs: Eleven, and steep.
      door, peg: Tarred outside, with one peg on the back.
      pencil, string: A stub, tied to the book with string.
    exits:
      up: { to: bedroom, if: night != waiting, else: '"Not yet," Mrs Orrin calls down.' }
      east: yard
  yard:
    name: Yard
    description: >-
      Frost furs the cobbles, but water still runs from the spout. The house is west and the boathouse south. The
      lane leads north, and the slip is east.
    scenery:
      cobbles, frost: White and slippery.
      spout, spring: It comes from a spring, and has never frozen. It is where you always fill the kettle.
      house: Two rooms and a chimney.
      boathouse: Black boards, leaning a little.
      lane: It goes up to the village.
      slip: It runs down to the river.
    exits: { west: kitchen, south: boathouse, north: lane, east: slip }
  boathouse:
    name: Boathouse
    description: >-
      It smells of tar.{if oars is scenery} The oars lie across the rafters, high overhead.{end} A workbench is built
      along one wall.{if key is scenery} Far back beneath it, a key has fallen.{end} The yard is north.
    scenery:
      rafters: Your father could reach them flat-footed. You would need something to stand on.
      workbench, bench, gap, wall: The gap under it is too low for you. Moss used to keep his bones there.
      tar: A cold, clean smell. It was in all his clothes.
      yard: White with frost.
    exits: { north: yard, out: yard }
  slip:
    name: The Slip
    description: >-
      Stone slabs run down into the river, and fog hides the far bank.{if not unchained} A chain and padlock hold the
      ferry to its ring.{end} The yard is west, and open water east.
    scenery:
      slabs, stone, slip: Grooved by a hundred years of keels.
      ring: Iron, and sound.
      bank: You will have to take it on trust.
      yard: White with frost.
    exits:
      west: yard
      east: { to: shallows, if: inside(boat), else: You will need to be in the boat. }

things:
  stove:
    in: kitchen
    aka: [range, hob, fire]
    traits: [scenery, surface]
    description: Banked for the night, and hot enough to boil a kettle.
    replies: { "burn, switch_on": It is lit already. }
  table: { in: kitchen, traits: [scenery, surface], description: Scrubbed pale. The floor under it was always Moss's place. }
  book:
    name: ferry book
    aka: [log, ledger, page]
    in: kitchen
    traits: [scenery]
    description: >-
      Thirty years of crossings in your father's pencil. You read the last page.


      *Oct 2nd. Thick fog. Told Moss to speak, and steered by the echo off the wharf wall.*


      *Oct 3rd. Worse, and lost the lamp coming back. Said "Moss, home" and rowed where his nose went.*


      *Oct 9th. Fine. Ate my dinner on the eyot. Left a penny in the tin against the toll. Tired.*
    replies: { take: The book stays on the table. }
  coat:
    name: ferryman's coat
    aka: [father, "father's", jacket]
    in: kitchen
    traits: [wearable]
    appearance: Your father's coat hangs on its peg.
    description: Blue wool, with dog hairs on the hem. Nobody has worn it since. It still smells of him.
    replies: { smell: Tar and peppermint. }
  kettle:
    in: kitchen
    traits: [container]
    description: "Black iron{if hot}. Steam curls from it{else if not water in kettle}, and empty{end}."
  water:
    aka: [river, current, hot, cold]
    article: some
    in: [yard, waterway, bridge_end]
    traits: [scenery, liquid]
    description: "{if hot and here(kettle)}The water in the kettle is steaming.{else}Black, and very cold.{end}"
  crate:
    name: apple crate
    aka: [box]
    in: lane
    traits: [pushable, enterable]
    appearance: An apple crate has been left by the hedge.
    description: Too big to carry, but it would slide downhill on the frost, and it would bear your weight.
    replies: { take: "It is too big to carry, but it would slide." }
  oars:
    aka: [oar]
    plural: true
    in: boathouse
    traits: [scenery]
    description: Ash, worn dark where his hands went.
  key:
    name: padlock key
    in: boathouse
    traits: [scenery]
    description: "The padlock key, on a cork float.{if key is scenery} It is well beyond your arm.{end}"
  padlock:
    aka: [lock, keyhole, ice, chain]
    in: slip
    traits: [scenery, openable, locked]
    key: key
    description: "{if thawed}Wet, and clear of ice.{else}The keyhole is plugged with ice. It needs something hot.{end}"

timers:
  boiling:
    turns: 3
    running: true
    repeat: true
    while: kettle in stove and water in kettle and not hot
    at:
      1: [{ if: at(kitchen), then: [{ say: The kettle begins to mutter. }] }]
      0:
        - set: { hot: true }
        - if: at(house) or at(yard)
          then: [{ say: The kettle sings. }]

rules:
  - { after: any, if: hot and not water in kettle, do: { set: { hot: false } } }
  - { on: [drop coat, put coat *, remove coat], if: friends, refuse: Moss looks so anxious that you keep it. }
  - { after: wear coat, say: "{first}The sleeves come down over your hands. You turn back the cuffs.{or}It is warm.{end}" }

  - { after: push crate south, say: The crate scrapes along ahead of you. }
  - on: take oars
    if: oars is scenery and inside(crate)
    say: You work the oars along the rafters until they tip into your arms.
    do: [{ unmark: { oars: [scenery, fixed] } }, { move: { oars: player } }]
    hints: [You need something to stand on., Push the crate from the lane to the boathouse and stand on it.]
  - { on: take oars, if: oars is scenery, refuse: They are a foot beyond your fingers. }
  - { on: [push crate north, push crate east, push crate west, push crate in, push crate out], refuse: It will only slide downhill. That is south. }
  - { on: [take key, search boathouse.workbench], if: key is scenery, refuse: You lie flat and stretch. It would take someone smaller to fetch it out. }

  - { on: take kettle, if: thawed, refuse: It has done its work. You will need both hands for the oars. }
  - on: [boil kettle, boil water]
    refuse: >-
      {if hot}It has boiled.{else if not water in kettle}The kettle is empty.{else if kettle in stove}Give it a little
      time.{else}Put the kettle on the stove, then.{end}
  - { on: climb boathouse.workbench, refuse: The worm has had its legs. You would want something sounder to stand on. }
  - on: [pour water padlock, thaw padlock, thaw padlock kettle, use kettle padlock, put kettle padlock]
    if: hot and has(kettle) and not thawed
    say: The ice ticks, turns clear, and slides out of the keyhole. You stand the kettle on the slabs.
    do: [{ set: { thawed: true } }, { move: { water: nowhere } }, { move: { kettle: slip } }]
    hints: [Hot water would shift the ice., "Fill the kettle, boil it on the stove, and pour it on the padlock."]
  - { on: pour water padlock, if: not thawed, refuse: Cold water would only make more ice. }
  - { on: [unlock padlock, open padlock, use key padlock, thaw padlock], if: not thawed, refuse: The keyhole is plugged with ice. It needs something hot. }
  - on: [unlock padlock, open padlock, use key padlock]
    if: has(key)
    say: The key turns. You pull the chain through, and padlock and key slide off into the river. The ferry stirs.
    do: [{ set: { unchained: true } }, { move: { padlock: nowhere } }, { move: { key: nowhere } }]
