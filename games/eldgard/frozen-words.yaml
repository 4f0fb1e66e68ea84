# The set piece of Etterfrost: find one frozen cry among many, carry it unmelted, and thaw it where
# it will be heard. One variable holds the whole puzzle and only moves forward. Nothing here can be
# put down, which keeps the proof small.

vars:
  word: { start: buried, one_of: [buried, found, carried, heard] }

verbs:
  thaw: [thaw, melt, warm, heat, hold, breathe on]
  wrap: [wrap, scoop]

rooms:
  word_field:
    name: The Field of Words
    aka: [field]
    icon: ice-cubes
    description: >-
      Everything ever said at this ford lies where it fell. Near your foot are an oath, a bargain and
      a lullaby; a bare hand would `thaw` them. The ford is east, the wash-house wall is north, and
      the road is back to the south.
    scenery:
      words, word, snow: Thousands of them, like the shingle of a glass sea.
      road, ford, wall: The ford is east, the wall north and the road south.
    exits: { south: etterfrost, east: ford, north: wash_wall }
  ford:
    name: The Ford
    icon: frozen-block
    description: >-
      Small footprints run out over the ice, far apart, and end at a healed hole. On the bank stand a
      cairn, a rowan and an upturned boat, each with a drift against it. The field is west.
    scenery:
      footprints, prints, tracks: She was running toward the wash-house, and looking back.
      hole, ice, river: It froze over the same night.
      drift, drifts, bank: There are three, and words lie deep in all of them. Search by the cairn, the rowan or the boat.
    exits: { west: word_field }
  wash_wall:
    name: Under the Wash-House Wall
    aka: [wall]
    icon: steam
    description: >-
      The door is lost behind a yard of ice. Beside it a stone vent breathes steam, and through the
      vent you can hear someone wringing cloth. The field is south.
    scenery:
      door, ice, wall: Heaped against it are three hundred years of one man's pleading, in every voice that he could steal.
      pleading, voices: She has heard all those. She will open only to something that he would never say.
    exits: { south: word_field }

things:
  oath:
    in: word_field
    traits: [scenery]
    description: Thick and jagged. A bare hand would thaw it.
    replies:
      take, thaw, touch, listen, rub: >-
        An edge of it melts on your skin, and a drover roars: "Not bare-handed, fool! Carry it in wool,
        or it will speak before you get it home!"
  bargain:
    in: word_field
    traits: [scenery]
    description: Long, smooth and very cold. A bare hand would thaw it.
    replies:
      take, thaw, touch, listen, rub: >-
        An edge of it melts, and a courteous voice says: "Only lend me your voice, little one, to
        call at your mother's door. Why do you run? The wind will throw your shouting behind you,
        against the first thing with roots."
  lullaby:
    in: word_field
    traits: [scenery]
    description: Round as an egg. A bare hand would thaw it.
    replies:
      take, thaw, touch, listen, rub: >-
        An edge of it melts, and a huge voice sings low: "Where the steam goes out, my dear, all you
        say, your mother hears."
  cairn:
    in: ford
    aka: [stones, grave, drift by cairn, drift near cairn]
    traits: [scenery]
    description: Built by very large hands, with no one under it.
    replies:
      search, dig: One name, hundreds of times over, in the mother's voice. You put them back.
  old_boat:
    name: upturned boat
    aka: [drift by boat, drift near boat]
    in: ford
    traits: [scenery]
    description: Its keel is rimed with old talk.
    replies:
      search, dig: Fishermen's lies, and nothing a child would say.
  rowan:
    in: ford
    aka: [tree, roots, root, drift by rowan, drift near rowan]
    traits: [scenery]
    description: The only living thing on the bank. Snow has blown deep among its roots.
  mitten:
    name: wool mitten
    aka: [glove]
    icon: gloves
    in: ford
    appearance: A troll-child's mitten lies at the edge of the ice.
    description: As big as a meal sack, and thick enough to keep out the warmth of a hand.
    replies:
      drop: You may have need of it, and it should go home.
      wear: It would take both your arms. Something could be carried in it.
  cry:
    name: frozen cry
    aka: [shout, call, warning]
    icon: ice-spear
    appearance: Among the rowan's roots lies a child's cry, thin as a needle.
    description: One breath long. It will be heard only once.
    replies:
      drop: It has lain in the snow long enough.
  vent:
    name: stone vent
    aka: [steam]
    in: wash_wall
    traits: [scenery]
    description: Warm enough to thaw anything, and it opens straight into her house.
    replies:
      enter: It is no wider than your arm.
      listen: Water, and cloth, and someone who has not slept.

rules:
  - id: find_cry
    on: [search rowan, dig rowan]
    if: word == buried
    say: You part the snow with your sleeve. Blown in among the roots is a child's cry, thin as a needle.
    do: [{ set: { word: found } }, { move: { cry: ford } }]
    hints: [Thaw the bargain in the field. It tells where her cry was blown., Search the rowan at the ford.]
  - on: [dig ford.drift, search ford.drift]
    refuse: There are three drifts. Dig by the cairn, the rowan or the boat.
  - on: [search rowan, dig rowan]
    refuse: There was only the one cry among these roots.
  - id: wrap_cry
    on: [take cry, take cry mitten, put cry mitten, use mitten cry, use cry mitten, wrap cry, wrap cry mitten, use mitten]
    if: at(ford) and word == found and has(mitten)
    say: You slide it into the mitten without touching it. It weighs no more than a wren.
    do: [{ set: { word: carried } }, { move: { cry: player } }]
    hints: [The drover said how words are carried., "Take the mitten, and then the cry."]
  - on: [take cry, touch cry, thaw cry, wrap cry, put cry *, use cry]
    if: word == found
    refuse: It beads at the nearness of your hand. It would speak here, to no one, and be gone. You need wool.
  - id: thaw_cry
    on:
      - put cry vent
      - use cry vent
      - use cry
      - thaw cry
      - thaw cry vent
      - put mitten vent
      - use mitten vent
      - use mitten
      - thaw mitten
      - thaw mitten vent
      - open mitten
      - use vent
    if: at(wash_wall) and word == carried
    say: >-
      You hold the mitten open in the steam. For a moment there is only dripping. Then, very high
      and out of breath: "Mother, bar the door! If you hear me asking, it isn't me!"


      The wringing stops.


      "I did bar it," says a voice at last. "He asked in her voice all that winter, and I never knew,
      till now, that I was right." A blow from within splits the ice from lintel to sill. You leave
      the mitten on the step, and go back to the road.
    do:
      - set: { word: heard }
      - move: { mitten: nowhere, cry: nowhere }
      - gain: { xp: 150 }
      - move: { player: etterfrost }
    hints: [The lullaby says where the Washer listens., Put the cry in the vent under the wash-house wall.]
  - on: [put cry *, thaw cry, use cry, touch cry]
    refuse: Not here. It must thaw where her mother will hear it.
  - on: [put mitten *, use mitten vent, thaw mitten, thaw mitten vent]
    refuse: The mitten is for carrying a word to where it can be heard.
  - on: [knock wash_wall.door, open wash_wall.door]
    refuse: No sound gets through a yard of ice. Only the vent is open.
  - on: [shout, say, sing, knock]
    if: at(word_field) or at(ford) or at(wash_wall)
    refuse: The sound freezes, and drops at your feet. She would not open to your voice in any case.
