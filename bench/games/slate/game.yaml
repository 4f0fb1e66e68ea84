format: 1
title: The Ninth Floor
intro: The water came into Pen Garreg at three. Forty men went down this morning, and thirty-nine tallies are back on the board.
goal:
  - { if: splinted and warmed, text: Bring Emrys out to the yard. }
  - { text: Find Emrys. }
start: yard
regions:
  water: [landing, lake, arch, far_landing]
  drowned: [sump, tool_store]
vars:
  greased: false
  sluiced: false
  belted: false
  hoisted: false
  bailed: false
  located: false
  drilled: false
  charged: false
  fused: false
  blasted: false
  splinted: false
  warmed: false
verbs:
  grease: [grease, lubricate]
  bail: [bail, bale]
  drill: [drill, bore]
  kindle: [light, kindle]
rooms:
  yard:
    name: Quarry Yard
    description: Rain on slate. The office is west, the smithy east, the mill south and the incline north.
    exits: { west: office, east: smithy, south: mill, north: incline_foot }
  office:
    name: Office
    description: One hook on the tally board is bare. The yard is east.
    scenery: { "board, tally, hook": "Number 31, Emrys Pugh." }
    exits: { east: yard }
  smithy:
    name: Smithy
    description: The forge is never let out, and any man may light his candle at it. The yard is west, the barracks east.
    scenery: { "forge, fire": Red at the heart. }
    exits: { west: yard, east: barracks }
  barracks:
    name: Barracks
    description: Two men to a bed, when there are men. The smithy is west.
    exits: { west: smithy }
  mill:
    name: Dressing Mill
    description: The saws stand idle. The yard is north and the tip south.
    exits: { north: yard, south: tip }
  tip:
    name: Waste Tip
    description: Nine tons thrown away for each one sold. The mill is north, and the magazine stands well off to the east.
    exits: { north: mill, east: { to: magazine, door: copper_door } }
  magazine:
    name: Magazine
    description: Thick walls and a thin roof. The way out is west.
    exits: { west: { to: tip, door: copper_door } }
  incline_foot:
    name: Foot of the Incline
    description: Rails climb the hill. The adit is north, the wheelhouse west and the yard south.
    exits:
      south: yard
      up: incline_head
      west: wheelhouse
      north: { to: adit, if: hoisted, else: "A fallen slab blocks the adit. It is chained to the incline rope, which wants a weight at the top." }
  incline_head:
    name: Drumhouse
    description: A brake lever stands by the drum. Rails run west, a path goes north, and the incline drops away.
    exits: { down: incline_foot, west: gallery, north: dam }
  gallery:
    name: Top Gallery
    description: A shelf cut in the mountain. The rails lead east.
    exits: { east: incline_head }
  dam:
    name: Dam
    description: Black water is penned behind a sluice. The path goes south.
    exits: { south: incline_head }
  wheelhouse:
    name: Wheelhouse
    description: "The great wheel {if sluiced}thunders round{else}hangs dry{end}. Its shaft runs into the hill. The door is east."
    exits: { east: incline_foot }
  adit:
    name: Adit
    description: Daylight gives up a little to the north of here.
    exits: { south: incline_foot, north: level }
  level:
    name: Long Level
    dark: true
    description: Ankle deep, north and south.
    exits: { south: adit, north: junction }
  junction:
    name: Junction
    dark: true
    description: The caban is west, the pump east, a glimmer north and the way out south.
    exits: { south: level, west: caban, east: pump_room, north: landing }
  caban:
    name: Caban
    dark: true
    description: Here the men eat and argue about sermons. The door is east.
    exits: { east: junction }
  pump_room:
    name: Pump Chamber
    dark: true
    description: "Steps go down {if running(drained)}through wet silt{else}into water{end}. The junction is west."
    exits:
      west: junction
      down: { to: sump, if: running(drained), else: The steps are under water. }
  sump:
    name: Sump
    dark: true
    description: Everything drips. A store opens east, and the steps go up.
    exits: { up: pump_room, east: tool_store }
  tool_store:
    name: Drowned Store
    dark: true
    description: Silt lies on the shelves. The sump is west.
    exits: { west: sump }
  landing:
    name: Near Landing
    description: Grey day falls through the broken roof onto a lake, to the north, that was Floor Eight. The junction is south.
    exits:
      south: junction
      north: { to: lake, if: inside(punt) and bailed and has(paddle), else: "You need to be in a dry boat, with a paddle in hand." }
  lake:
    name: On the Lake
    description: Rails shine forty feet below. The landing is south and an arch north.
    exits: { south: landing, north: arch }
  arch:
    name: Under the Arch
    description: You duck. There is lake to the south and a shore to the north.
    exits: { south: lake, north: far_landing }
  far_landing:
    name: Far Landing
    description: The last of the daylight. The lake is south, and a ladder goes up.
    exits:
      south: { to: arch, if: inside(punt), else: The cold would stop your heart. }
      up: nine
  nine:
    name: Floor Nine
    dark: true
    description: An air pipe runs along the wall. Chambers open east and north, and the ladder goes down.
    exits: { down: far_landing, east: old_chamber, north: fall }
  old_chamber:
    name: Old Chamber
    dark: true
    description: As big as a chapel and better attended by bats. The way back is west.
    exits: { west: nine }
  fall:
    name: The Fall
    dark: true
    description: "{if blasted}A ragged gap leads north.{else}One great block shuts the way north.{end} The level is south."
    exits:
      south: nine
      north: { to: refuge, if: blasted, else: The block is in the way. }
  refuge:
    name: Refuge
    dark: true
    description: A dry ledge, and the gap to the south.
    exits:
      south: fall
things:
  agent:
    in: office
    traits: [character]
    pronoun: he
    greeting: '"Nobody could be alive down there. Show me otherwise and you may have the powder key."'
    topics:
      pump, wheel: '"Open the sluice, put a belt on the pump, and pull it over. It never holds for long."'
      emrys, pugh: '"Floor Nine. If he could, he would knock on the pipe."'
  copper_door: { traits: [locked], key: copper_key }
  copper_key: { in: agent }
  candle_box: { name: crate, aka: [dips, candles], in: smithy, traits: [fixed], appearance: A crate of tallow dips stands by the forge. Search it whenever you need a light. }
  candle: { traits: [light], description: "{if left(burning) > 15}It has a while yet.{else}A stub.{end}" }
  tallow: { in: smithy, article: some, description: Good for rusty threads. }
  bed: { in: barracks, traits: [scenery], description: Something is keeping warm under the blanket. }
  flask: { description: Sweet tea. }
  belt: { in: mill, description: A leather driving belt. }
  lath: { in: mill, description: About as long as a shin. }
  powder: { in: magazine, article: some }
  fuse: { in: magazine }
  wagon: { in: gallery, traits: [pushable], description: Two tons of waste on wheels. }
  brake: { in: incline_head, aka: [lever], traits: [scenery] }
  sluice: { in: dam, aka: [screw], traits: [scenery], description: "It has a rusty screw, with a square end for a crank." }
  crank: { in: wheelhouse }
  pump: { in: pump_room, traits: [fixed], description: "{if belted}Pull it to start it.{else}It has no belt.{end}" }
  locker: { in: caban, traits: [fixed, container, openable] }
  kettle: { in: locker, description: It would do to bail with. }
  paddle: { in: tool_store }
  jumper: { in: old_chamber, description: An iron bar for drilling rock. }
  punt: { in: landing, aka: [boat], traits: [container, vehicle], travels: water, description: "{if bailed}Dry enough.{else}Half full of water.{end}" }
  pipe: { in: nine, traits: [scenery] }
  note: { description: '"Alive. Leg broke. Bring powder. E.P."' }
  block: { in: fall, aka: [hole, rock], traits: [scenery], description: "{if fused}Ready to fire.{else if charged}It wants a fuse.{else if drilled}The hole wants powder.{else}It would have to be drilled.{end}" }
  emrys: { name: Emrys, proper: true, pronoun: he, in: refuge, traits: [character], follows: splinted and warmed, greeting: '"{if not splinted}My leg wants a splint.{else if not warmed}Too cold to move.{else}Lead on.{end}"' }
timers:
  burning:
    turns: 45
    at:
      10: [{ if: here(candle), then: [{ say: The candle is getting low. }] }]
      0: [{ if: here(candle), then: [{ say: The candle drowns in its own fat. }] }, { move: { candle: nowhere } }]
  drained:
    turns: 8
    at:
      2: [{ if: at(drowned), then: [{ say: The pump coughs. The water is coming back. }] }]
      0: [{ if: at(drowned), then: [{ say: The flood chases you up the steps. }, { move: { player: pump_room } }] }]
  shot:
    turns: 3
    at:
      0:
        - say: The mountain slams like a door.
        - { if: at(fall), then: [{ say: You pick yourself up some way off. }, { move: { player: nine } }] }
        - set: { blasted: true }
        - move: { block: nowhere }
rules:
  - { on: [kindle candle_box, search candle_box, take candle_box], say: You light a fresh candle at the forge., do: [{ move: { candle: player } }, { start: burning }] }
  - { on: kindle candle, if: at(smithy), say: You light a fresh candle at the forge., do: [{ move: { candle: player } }, { start: burning }] }
  - { on: search bed, if: flask in nowhere and not warmed, say: A flask of tea., do: { move: { flask: player } } }
  - { on: [push wagon north, push wagon down], refuse: It keeps to the level rails. }
  - { on: pull brake, if: wagon in incline_head, say: "The wagon plunges, and far below the slab is dragged clear.", do: [{ set: { hoisted: true } }, { move: { wagon: nowhere } }] }
  - { on: pull brake, refuse: There is no weight on the rope. }
  - { on: [grease sluice, put tallow sluice, use tallow sluice], if: has(tallow), say: You work the tallow into the thread., do: [{ set: { greased: true } }, { move: { tallow: nowhere } }] }
  - { on: [turn sluice, open sluice, use crank sluice], if: greased and has(crank) and not sluiced, say: Water leaps down the leat., do: { set: { sluiced: true } } }
  - { on: [turn sluice, open sluice, use crank sluice], refuse: "{if sluiced}It is open.{else}It needs grease and a crank.{end}" }
  - { on: [put belt pump, use belt pump], say: The belt goes on., do: [{ set: { belted: true } }, { move: { belt: nowhere } }] }
  - { on: pull pump, if: belted and sluiced, say: The pump gulps and the water sinks., do: { start: drained } }
  - { on: pull pump, refuse: Nothing is driving it. }
  - { on: [bail punt, use kettle punt], if: has(kettle) and not bailed, say: Sixty kettles later it floats properly., do: { set: { bailed: true } } }
  - { on: get out of punt, if: at(lake) or at(arch), refuse: Not here. }
  - { on: [drop *, put * *], if: at(lake) or at(arch), refuse: Sit still. }
  - { on: [drop paddle, put paddle *], if: visited(lake), refuse: You are not letting go of the paddle. }
  - { on: knock pipe, if: not located, say: Three knocks answer. Then a note rattles out of a broken joint., do: [{ set: { located: true } }, { move: { note: player } }] }
  - { on: [show note agent, give note agent], if: copper_key in agent, say: He reads it twice and hands you the key., do: { move: { copper_key: player } } }
  - { on: [drill block, use jumper block], if: has(jumper) and not drilled, say: You sink a hole as deep as your arm., do: { set: { drilled: true } } }
  - { on: put powder block, if: drilled, say: You tamp it home., do: [{ set: { charged: true } }, { move: { powder: nowhere } }] }
  - { on: put fuse block, if: charged, say: You set the fuse. Now light the block and walk., do: [{ set: { fused: true } }, { move: { fuse: nowhere } }] }
  - { on: [kindle block, burn block], if: fused and has(candle) and not running(shot), say: The fuse spits., do: { start: shot } }
  - { on: [give lath emrys, tie lath emrys], say: He splints his own leg and criticises the lath., do: [{ set: { splinted: true } }, { move: { lath: nowhere } }] }
  - { on: give flask emrys, say: His colour comes back., do: [{ set: { warmed: true } }, { move: { flask: nowhere } }] }
  - { on: drink flask, refuse: Someone needs it more. }
  - { after: any, if: at(yard) and here(emrys), do: { win: Emrys hangs up the fortieth tally himself. } }
