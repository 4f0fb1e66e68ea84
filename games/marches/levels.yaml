# The Sallow Levels, levels 3 to 6: the names. Its fights teach the song, the tide and the withy, and give a first sight of swordplay.

rooms:
  sallow_levels:
    name: The Sallow Levels
    icon: swamp
    art: |2
           \ /                              v    v
            X                  +
           /|\                /^\        v
           /_\               | o |
      ||/__|_|______~~~~~~~~~|___|~~~~~~~~~~___\||/
      ||  ~~~    \_______/     ~~~~    ~~~      ||
      |/     ~~~~     ~~~   ~~~     ~~~~    ~~  \|
    description: >-
      Reeds, black water and a great deal of sky. This was the best wheat land in the Marches before
      the pumps stopped. Keziah Tench sits in her ferry, smoking{if not defeated(the_ague)} against the ague{end}.{if found(minster)} There is
      nothing more to find here; `go to` any place on your `map`.{end}
    travel:
      - weight: 1
        say: The reeds are moving, and there is no wind.
        do: [{ fight: { any: [fen_wolf, eel_poacher], count: 1d2 } }]
      - weight: 1
        if: level >= 4
        say: The causeway dips under water for a hundred yards. Halfway along, you have company.
        do: [{ fight: { any: [horse_leech, marsh_light, drowned_ditcher, walking_withy], count: 2 } }]
      - weight: 4
        say: "{cycle}You pass the Cobbolds' cottage, with poppies on the thatch and eels in the oven. They got out in time.{or}A girl in a punt asks if you are the one with the rent, and will take nothing for her eels and poppies.{end}"
        do: [{ gain: { white_poppy: 1d2, eel: 2 } }]
      - weight: 3
        say: The water runs orange here. You cut down through the peat to the bog iron.
        do: [{ gain: { scrap_iron: 1d2, charcoal: 1 } }]
      - weight: 2
        say: A string of punts slides out of the mist. Lovell has had to leave his carts.
        do: [{ shop: lovells_punts }]
    choices:
      - { label: Make camp, cost: 12, say: "Keziah sells you dry turf. You sleep on a bank, with the bitterns calling.", do: [{ rest: 100 }] }
      - label: On to the Rakes
        if: done(the_register)
        else: Keziah will not ferry you over without the names
        to: rakes
      - { label: Back to Tarry Hundred, to: hundred, key: b }

  elver_stairs:
    name: Elver Stairs
    icon: wooden-pier
    region: sallow_levels
    level: 2
    xp: 20
    description: >-
      Ninety families, all living in their attics. Mother Loach feeds whoever comes, and Dykereeve
      Vermuyt keeps a chart of whose field lies under which water.
    choices:
      - id: clear_the_landing
        label: Drive the wolves off the landing
        once: true
        say: An old bitch wolf has brought her son to the foot of the ladders. No child has been let down for a month.
        do: [{ fight: [wolf_dam, fen_wolf] }, { say: "One by one, the town lets down its ladders." }, { gain: { eel_pie: 1 } }]
      - id: fetch_the_drove
        label: Go out along the bank with Jem
        if: active(jems_drove) and not done(fetch_the_drove)
        say: The ewes are on the last dry acre, with lights going round them.
        do:
          - fight: [eel_poacher, marsh_light]
          - say: Jem goes in up to his neck, and brings them over one at a time on his shoulders.
      - { label: The chandler's, after: clear_the_landing, do: [{ shop: chandler }] }
      - { label: The anchor smith, after: clear_the_landing, do: [{ smith: true }] }
      - { label: Borrow a hammock, after: clear_the_landing, cost: 8, say: You put something in Mother Loach's jar., do: [{ rest: 100 }] }

  decoy:
    name: The Old Decoy
    icon: duck
    region: sallow_levels
    level: 3
    xp: 20
    description:
      - if: done(land_grandmother)
        text: The teal and wigeon are back. Young Skelton has taken on his father's nets.
      - text: >-
          A pond with five netted channels, where Abel Skelton took duck until the spring he did not
          come home. There are no duck now. One long ripple goes round all five. His son, young Skelton,
          sits on the bank all day with a gaff, and has not yet dared go nearer.
    foes: [horse_leech]
    choices:
      - id: follow_the_screens
        label: Ask young Skelton for a way round the water
        if: not done(follow_the_screens) and not done(wade_the_pipe)
        say: '"Behind the reed screens, and keep your head down. Father did it on his knees." He shows you where they begin.'
      - id: wade_the_pipe
        label: Get across to the hut
        once: true
        do:
          - if: not done(follow_the_screens)
            then: [{ fight: [horse_leech, horse_leech, marsh_light] }, { gain: { white_poppy: 2 } }]
            else: [{ say: You come round dry-shod. The leeches keep their channel and the poppies on it. }, { gain: { xp: 110 } }]
      - id: rush_the_hide
        label: Look in the decoyman's hut
        once: true
        after: wade_the_pipe
        do:
          - fight: [wolf_dam, eel_poacher, eel_poacher]
          - say: On the sill is the last duck that Abel carved.
          - gain: { wooden_duck: 1 }
      - id: land_grandmother
        label: Bring up whatever makes the ripple
        once: true
        after: rush_the_hide
        say: Young Skelton has tried worms, bacon and a dead sheep. It takes nothing that sinks.
        do:
          - use: { item: wooden_duck, wrong: The ripple goes by without slowing. }
          - fight: grandmother_eel
          - say: You find Abel's boots, and a woman's wedding ring. Young Skelton comes down the bank at last, and looks at the boots, and bids you keep them.
          - gain: { decoymans_boots: 1, eel: 3 }

  windpump:
    name: Number Nine Pump
    icon: windpump
    region: sallow_levels
    level: 3
    xp: 20
    description:
      - if: done(start_the_pump)
        text: The sails thump round. A gatepost has come up out of the water, and then a gate.
      - text: The windpump that kept the Minster dry. Its sails are stopped, and a yellow fog looks out of the windows.
    foes: [drowned_ditcher]
    choices:
      - id: cross_the_drain
        label: Cross the main drain
        once: true
        say: The Gotobed brothers drowned here, holding the bank. They are holding it still, against all comers.
        do: [{ fight: [drowned_ditcher, drowned_ditcher, walking_withy] }]
      - id: climb_the_pump
        label: Climb the ladders
        once: true
        after: cross_the_drain
        say: The pumpman's physic is still in his cupboard. Over your head, something is coughing.
        do: [{ gain: { poppy_cordial: 2 } }, { talk: ague }]
      - label: Think again about the high door
        if: done(climb_the_pump) and not done(start_the_pump) and not done(open_the_hill_door) and not done(bar_the_hill_door)
        do: [{ talk: ague }]
      - id: start_the_pump
        label: Turn the sails into the wind
        once: true
        after: climb_the_pump
        say: The cap weighs three tons, and the pumpman, who was a small man, used to turn it with one hand.
        do:
          - use: { item: iron_crank, wrong: "The cap does not stir.{if not has(iron_crank)} The same millwright built Tarry Mill.{end}" }
          - if: not done(open_the_hill_door)
            then:
              - say: Clean air blows through. The fog has nowhere to go but down the ladder, after you.
              - fight: the_ague
            else:
              - say: The fog goes out by the high door in one long yellow rag, and away towards the Rakes.
              - gain: { xp: 70 }

  hulk:
    name: The Honest Endeavour
    icon: ship-wreck
    region: sallow_levels
    level: 4
    xp: 20
    description:
      - if: done(board_the_cabin)
        text: The brig lies quiet in the beet field, with washing on her yards and smoke from her galley.
      - text: >-
          Bess Teal's brig, which the flood left in a beet field nine miles from the sea. Her crew
          have been stripping the Minster at low water, and she has the key.
    foes: [brandy_runner]
    choices:
      - id: board_the_brig
        label: Go up the side
        once: true
        say:
          - { if: done(spare_jem), text: "A rope drops at your feet. Jem Ruddock is at the top of it, in a sailor's jacket, and he takes you past the watch." }
          - { text: "You have no friend aboard, and must climb by the anchor chain. The watch has heard you." }
      - id: fight_the_watch
        label: Meet the watch
        if: done(board_the_brig) and not done(spare_jem) and not done(fight_the_watch) and not done(search_the_hold)
        do: [{ fight: [brandy_runner, eel_poacher] }]
      - id: search_the_hold
        label: Search the hold
        once: true
        after: board_the_brig
        if: done(spare_jem) or done(fight_the_watch)
        do:
          - if: not done(start_the_pump)
            then:
              - say: The hold is awash, and one of the Landlord's people has swum in before you, with a light to see by.
              - fight: [water_bailiff, marsh_light]
            else:
              - say: Number Nine has drawn the water out of her. A bailiff with gills lies in the last puddle, and asks you to step over him.
              - gain: { xp: 110 }
          - gain: { apostle_spoon: 2, horse_liniment: 1 }
      - id: board_the_cabin
        label: Kick in the cabin door
        once: true
        after: search_the_hold
        do: [{ fight: captain_teal }, { say: She throws down her hanger and the key after it. }, { gain: { minster_key: 1 } }, { talk: teal }]
      - label: Settle with Captain Teal about the Minster plate
        if: done(board_the_cabin) and not done(plate_for_corn) and not done(plate_for_banks)
        do: [{ talk: teal }]
      - { label: See what the cook is selling, after: board_the_cabin, do: [{ shop: ships_cook }] }

  minster:
    name: Sallow Minster
    icon: church
    region: sallow_levels
    level: 5
    xp: 20
    needs: minster_key
    description:
      - if: done(face_the_canon)
        text: The water lies flat in the nave, with the whole east window in it.
      - text: >-
          The water is up to the hymn board. Canon Mudge was at evensong when the bank broke. He kept
          the choir singing so that they should not be afraid, and he has never let them stop.
    choices:
      - id: wade_the_nave
        label: Wade up the nave
        once: true
        do: [{ fight: [drowned_chorister, tide_post] }]
      - id: look_behind_the_font
        label: See what is bumping against the font
        once: true
        after: wade_the_nave
        say: >-
          A toy boat, very well made, with a handkerchief for a sail. The handkerchief has a coronet
          on it. Somebody small must have leaned a long way out to get it back.
        do: [{ gain: { toy_boat: 1 } }]
      - id: dismiss_the_choir
        label: Lead the choir out
        once: true
        after: look_behind_the_font
        say: >-
          Forty singers fill the chancel, too loud to hear anything else. The precentor was swept away in the
          middle of a bar. Every eye is still on his empty desk, waiting to be brought off.
        do:
          - use: { item: willow_wand, wrong: "They sing straight through it. They are not listening, but they are watching." }
          - say: >-
              You climb to the desk, give them four slow beats, and bring the wand down. The quiet is
              dreadful. They look at the water, and at one another, and nobody knows who should go first.
          - use: { item: lych_bell, wrong: They stay in their stalls. It has not been done properly. }
          - say: >-
              Not one of them has had a funeral. They follow you down the aisle, two by two, into the
              daylight. A tenor and a bass will not leave the Canon.
          - gain: { xp: 30 }
      - id: face_the_canon
        label: Take the register from Canon Mudge
        once: true
        after: dismiss_the_choir
        do:
          - fight: [canon_mudge, drowned_chorister, drowned_bass]
          - say: >-
              "Are they all out?" he asks. You tell him that they are. "Then amen."


              He has held the book above the water all this while, and kept it up: nine hundred and
              six burials. The first has a date, and an age, which is eight. The name is left blank.
          - gain: { burial_register: 1, canons_cope: 1 }

conversations:
  ague:
    say: >-
      It is the Ague, which has lived here since the sails stopped. When they turn, it must go somewhere.
      There is a sack door high on the hill side, and the wind is setting towards the mining villages.
    choices:
      - id: bar_the_hill_door
        label: Bar the door, and meet it yourself
        once: true
        if: not done(open_the_hill_door)
        say: You drop the bar. The pumpman's quilted waistcoat is hanging behind it, and you will want that.
        do: [{ gain: { pumpmans_waistcoat: 1 } }]
      - id: open_the_hill_door
        label: Open the door, and let the wind have it
        once: true
        if: not done(bar_the_hill_door)
        say: It is a long way to the hills, and it may thin out. I have put down that you thought so.
  teal:
    say: >-
      {first}The Minster plate is under her bunk, two hundredweight of it. "That's corn," she says. "They're
      eating nettles in Pennyweight, and I know a road in. Vermuyt would spend it on mud. Well? You won."{or}"Corn
      or mud," says Captain Teal.{end}
    choices:
      - label: Ask what the Dykereeve would do with it
        say: '"Mend the great bank, and then drain the mines, he says. There''d be wheat here in three years. I''ll not say he''s wrong. I say it''s three years."'
        to: teal
      - id: plate_for_corn
        label: Let her sell it for corn
        once: true
        if: not done(plate_for_banks)
        say: She spits in her palm and shakes on it. "Look for me in Pennyweight." The great bank will have to wait.
      - id: plate_for_banks
        label: Send it to the Dykereeve, for the great bank
        once: true
        if: not done(plate_for_corn)
        say: She carries it up to the punt herself. "You'll be in Pennyweight before he is," she says. "You tell them."

quests:
  the_register:
    name: The Names of the Dead
    giver: Keziah Tench
    in: sallow_levels
    offer: >-
      "You'll be wanting the burial book. That's in the Minster with the Canon, and Captain Teal has
      the key aboard her brig. My Tom's in that book. He comes and stands on the bank, nights."
    thanks: >-
      "There he is, Thomas Tench. That's good to see it written. The blank one I could tell you, but
      that's not mine to say. I was the one that found him. Get in, I'll take you over."
    objectives:
      - { clear: hulk }
      - { done: face_the_canon, text: Take the register from Canon Mudge }
    reward: [{ gain: { xp: 80, gold: 60, ferry_hook: 1 } }]
  jems_wages:
    name: Three Ewes
    giver: Jem Ruddock
    in: hulk
    if: done(spare_jem) and done(board_the_brig)
    offer: >-
      "I've sent Mother hers, and this is over. It's for Mr Probert's ewes. I daren't take it myself.
      Would you? And tell me what he says."
    thanks: >-
      "At lambing? He said that?" He has to look at the rigging for a while. "When you get to that
      door, I'll be there for Tarry. Have my sea boots, I shan't want them."
    objectives:
      - { done: pay_dai, text: Take Jem's money to Dai Probert }
    reward: [{ gain: { xp: 60, gold: 20, sea_boots: 1 } }]
  jems_drove:
    name: Jem's Drove
    giver: Jem Ruddock
    in: elver_stairs
    if: done(bind_jem) and done(clear_the_landing)
    offer: >-
      "Mr Probert trusted me with twenty ewes for market, and lights have drawn them off the bank.
      He'll think I sold them. I'd not ask you, of all people, only there's no one else."
    thanks: >-
      "Twenty. I hated you, you know, all that first week. When you get to that door, I'll be there
      for Tarry. Take this, I knitted it on the road."
    objectives:
      - { done: fetch_the_drove, text: Bring in the ewes }
    reward: [{ gain: { xp: 60, gold: 20, drovers_cap: 1 } }]
  pie_filling:
    name: Pie Filling
    giver: Mother Loach
    in: elver_stairs
    offer: >-
      "I've forty to feed and nothing under the crust. Bring me eels, and see off them that rob my traps."
    thanks: >-
      "Little ones first, then you. Sit down."
    objectives:
      - { bring: eel, count: 2 }
      - { kill: eel_poacher, count: 2 }
    reward: [{ gain: { xp: 40, gold: 40, eel_pie: 2 } }]
  the_big_one:
    name: Her Mother's Ring
    giver: Mother Loach
    in: elver_stairs
    if: done(pie_filling)
    offer: >-
      "There's an eel in the Old Decoy that had my mother's hand off, and the ring with it. I was twelve.
      She always felt for it, after."
    thanks: >-
      She rubs it on her apron, and it goes on her little finger. "I'd thought her hands were so big."
    objectives:
      - { clear: decoy }
    reward: [{ gain: { xp: 50, oven_gloves: 1 } }]
  dry_land:
    name: Dry Land
    giver: Dykereeve Vermuyt
    in: elver_stairs
    offer: >-
      "Start Number Nine and I can give these people four inches by Christmas. My ditchers will try
      to stop you. I told them to let nobody by, and they were always good men."
    thanks: >-
      "Half an inch already! I have seen the top of my own front door."
    objectives:
      - { done: start_the_pump, text: Get the sails turning }
      - { kill: drowned_ditcher, count: 2 }
    reward: [{ gain: { xp: 60, gold: 50, poppy_cordial: 1 } }]

shops:
  chandler:
    name: The Chandler's
    greeting: >-
      "Mind the rafter. It's all been dried once."
    sells: [comfrey_tea, poppy_cordial, smelling_salts, eel, eel_glaive, bog_oak_staff, tarred_hat, oilskin, eelskin_gloves, waders, gunners_gloves, fowlers_hood]
  lovells_punts:
    name: Lovell's Caravan, Afloat
    greeting: >-
      "Captain's in the third punt. He's being very good about it."
    sells: [poppy_cordial, brimstone_and_treacle, eel_pie, white_poppy, scrap_iron, charcoal, hide]
  ships_cook:
    name: The Ship's Cook
    greeting: >-
      "You look perished. What'll it be?"
    sells: [poppy_cordial, spa_water, horse_liniment, stewed_tea]

items:
  wooden_duck: { name: Wooden Duck, kind: tool, icon: duck, description: "Every feather is cut. Abel set a reed in the tail, and it blows one long shrill note." }
  toy_boat: { name: Toy Boat, kind: tool, icon: sailboat, description: There is a coronet on the sail. Somebody made this for somebody. }
  minster_key: { name: Minster Key, kind: key, icon: skeleton-key, description: Opens Sallow Minster. }
  burial_register: { name: Burial Register, kind: quest, icon: black-book, description: Nine hundred and five names and a gap. }
  pumpmans_waistcoat: { name: Pumpman's Waistcoat, type: coat, quality: quest_reward, level: 4, description: It smells of camphor. }
  gunners_gloves: { name: Punt-gunner's Gloves, type: gloves, level: 5, price: 210, stats: { attack: 4, health: -2 }, description: The last owner had no use for two of the fingers. }
  fowlers_hood: { name: Fowler's Hood, type: hat, level: 5, price: 190, stats: { spirit: 4, mana: 4 }, description: For lying all night in a ditch with your wits about you. }
  oven_gloves: { name: Mother Loach's Oven Gloves, type: gloves, quality: quest_reward, level: 4 }
  sea_boots: { name: Jem's Sea Boots, type: boots, quality: quest_reward, level: 5, stats: { resist: 2 } }
  drovers_cap: { name: Jem's Knitted Cap, type: hat, quality: quest_reward, level: 4, stats: { health: 1 } }
  ferry_hook: { name: Tom Tench's Boathook, type: heirloom, quality: quest_reward, level: 5, icon: spear-hook }
  decoymans_boots: { name: Decoyman's Boots, type: boots, quality: special, level: 4, description: Greased every Sunday for twenty years. }
  canons_cope: { name: Canon's Cope, type: coat, quality: special, level: 5, icon: robe, description: It will never be quite dry. }

spells:
  high_water:
    name: High Water
    icon: big-wave
    verb: brings the tide in over
    description: It covers its whole side for the round, and washes off whatever ails them. Strike on the ebb.
    target: friends
    quick: true
    do: [{ dispel: bad }, { effect: under_water }]
  strike_root:
    name: Strike Root
    icon: willow-tree
    verb: sticks a rod in the mud
    description: The rod will get up and fight, unless the withy is cut this round.
    target: self
    if: friends < 4 and round < 9
    breaks: level * 3
    do: [{ summon: withy_rod }]
  next_verse:
    name: Next Verse
    icon: sing
    verb: calls another singer from the stalls
    target: self
    if: friends < 3 and round < 10
    do: [{ summon: drowned_chorister }]

effects:
  under_water: { name: Under Water, good: true, turns: 1, guard: 80, description: The tide is in. It will be out again next round. }

enemies:
  fen_wolf: { name: Fen Wolf, level: 3, family: beast, rank: common, spells: [gash] }
  wolf_dam:
    name: Old Wolf
    description: Grey and nearly toothless, but the whole fen comes to her cry.
    level: 3
    family: beast
    rank: common
    hp: 40
    stats: { attack: 0 - 4 }
    on_death: last_cry
  eel_poacher: { name: Eel Poacher, level: 3, family: humanoid, rank: common, drops: { eel: 60, waders: 8 } }
  horse_leech: { name: Horse Leech, icon: leeching-worm, level: 4, family: beast, rank: common, spells: [bleed_dry] }
  marsh_light:
    name: Marsh Light
    icon: spark-spirit
    description: It sings travellers off the path. A thrown clod has been known to stop it.
    level: 4
    family: elemental
    rank: common
    takes: { fire: 75, frost: 130 }
    pattern: [flare, dirge]
  drowned_ditcher: { name: Drowned Ditcher, level: 4, family: undead, rank: common, spells: [haymaker], drops: { tarred_hat: 12 } }
  walking_withy:
    name: Walking Withy
    icon: willow-tree
    description: Any stick of it will grow. Cut it as it stoops, or there will be two.
    level: 4
    family: totem
    rank: common
    hp: 65
    takes: { fire: 130 }
    pattern: [strike_root, topple]
  withy_rod: { name: Withy Rod, icon: wood-stick, level: 4, family: totem, hp: 30, takes: { fire: 130 }, pattern: [topple] }
  grandmother_eel:
    name: Grandmother Eel
    icon: eel
    description: She coils, and then she strikes.
    level: 4
    family: beast
    rank: elite
    stats: { health: level * 9, attack: level }
    pattern: [savage, gather, great_blow]
    say: The duck goes under. She was old when the Minster was built, and is as thick as its pillars.
    art: |2
                             .-----.__
           .--.     .--.    /  o   ___>
          / /\ \   / /\ \  /  /`-vvv
      ~~~/_/~~\_\~/_/~~\_\/__/~~~~~~~~~
  the_ague:
    name: The Ague
    icon: fog
    description: It runs cold and hot, and each hot fit is worse than the last.
    level: 4
    family: elemental
    rank: elite
    stats: { health: level * 8, attack: level }
    pattern: [bad_air, rise, douse, rise, rise]
    say: It has had a child from every house in the Levels. It lays a hand on your forehead.
  brandy_runner: { name: Brandy Runner, icon: barrel, level: 5, family: humanoid, rank: rare, spells: [gash], drops: { oilskin: 15 } }
  water_bailiff: { name: Water Bailiff, icon: fish-monster, level: 5, family: demon, rank: rare, spells: [confiscate, douse] }
  captain_teal:
    name: Captain Teal
    icon: pirate-captain
    description: >-
      She puts her whole length into a lunge, and has never learned to come back from one. Her feint is
      for the timid.
    level: 5
    family: humanoid
    rank: elite
    xp: 115
    stats: { health: level * 8, attack: level }
    pattern: [feint, lunge, ward]
    say: She learned the sword abroad, from a man who left before the lesson on recovering.
  tide_post:
    name: Tide Post
    icon: mooring-bollard
    description: It has marked the tide so long that the tide comes when it calls, every other round.
    level: 5
    family: totem
    rank: rare
    hp: 80
    pattern: [high_water, topple]
    say: The water in the nave rises and falls about the post, like breathing.
  drowned_chorister:
    name: Drowned Tenor
    icon: ghost
    description: He has the even verses, and is easily put off.
    level: 5
    family: undead
    rank: common
    hp: 75
    pattern: [breath, dirge]
  drowned_bass:
    name: Drowned Bass
    icon: ghost
    description: He has the odd verses, and is easily put off.
    level: 5
    family: undead
    rank: common
    hp: 110
    stats: { attack: 4 }
    pattern: [dirge, breath]
  canon_mudge:
    name: Canon Mudge
    icon: pope-crown
    description: He never had much voice. His strength was always his choir.
    level: 5
    family: undead
    rank: boss
    xp: 150
    stats: { health: level * 9, attack: 5 }
    pattern: [grievance, clutch, clutch, clutch, next_verse, clutch]
    say: '"Sing up," he says gently. "It is only water." The two sides of the choir take the verses by turns.'
    phases:
      - { below: 40, say: '"The last verse, now. All together."', pattern: [next_verse, clutch, grievance, clutch] }
