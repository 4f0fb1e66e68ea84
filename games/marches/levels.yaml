# The Sallow Levels, levels 3 to 5: the names.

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
      Reeds, black water and more sky than anyone needs. The drains have not been cleared since the
      ditchers stopped staying buried. Keziah Tench sits in her ferry, smoking against the ague.
    travel:
      - weight: 3
        say: The reeds are moving, and there is no wind.
        do: [{ fight: { any: [fen_wolf, eel_poacher], count: 1d2 } }]
      - weight: 3
        if: level >= 4
        say: The causeway dips under water for a hundred yards. Halfway along, you have company.
        do: [{ fight: { any: [horse_leech, marsh_light, drowned_ditcher, walking_withy], count: 2 } }]
      - weight: 2
        say: A drowned cottage has poppies on the thatch and eels in the oven.
        do: [{ gain: { white_poppy: 1d2, eel: 2 } }]
      - weight: 2
        say: The water runs orange here. You cut down through the peat to the bog iron.
        do: [{ gain: { scrap_iron: 1d2, charcoal: 1 } }]
      - weight: 1
        say: A string of punts slides out of the mist, the first with a shop bell on a stick.
        do: [{ shop: lovells_punts }]
    choices:
      - { label: Make camp, say: You find the dry bit., do: [{ rest: 100 }] }
      - label: On to the Rakes
        if: done(the_register)
        else: Keziah will not ferry you over without the names
        to: rakes
      - { label: Back to Tarry Hundred, to: hundred, key: b }

  elver_stairs:
    name: Elver Stairs
    icon: wooden-pier
    region: sallow_levels
    level: 3
    xp: 30
    description: >-
      A town on stilts, which has moved upstairs twice. Mother Loach keeps the pie shop, and
      Dykereeve Vermuyt keeps a chart of where the land used to be.
    choices:
      - id: clear_the_landing
        label: Drive the wolves off the landing
        once: true
        say: They have learned what time the pies come out.
        do: [{ fight: [fen_wolf, fen_wolf] }, { say: "One by one, the town lets down its ladders." }, { gain: { eel_pie: 1 } }]
      - { label: The chandler's, after: clear_the_landing, do: [{ shop: chandler }] }
      - { label: The anchor smith, after: clear_the_landing, do: [{ smith: true }] }
      - { label: Borrow a hammock, after: clear_the_landing, do: [{ rest: 100 }] }

  decoy:
    name: The Old Decoy
    icon: duck
    region: sallow_levels
    level: 4
    xp: 40
    description:
      - if: done(land_grandmother)
        text: The ducks have come back, and are being caught in the ordinary way.
      - text: >-
          A pond with five netted channels curling off it, built for catching duck. There are no
          duck. There is a long, slow ripple that goes round all five.
    foes: [horse_leech]
    choices:
      - id: wade_the_pipe
        label: Wade up the nearest channel
        once: true
        do: [{ fight: [horse_leech, horse_leech] }]
      - id: rush_the_hide
        label: Look in the decoyman's hut
        once: true
        after: wade_the_pipe
        do:
          - fight: [eel_poacher, eel_poacher, fen_wolf]
          - say: They had been carving a wooden duck, and daring each other to go and float it.
          - gain: { wooden_duck: 1 }
      - { label: Borrow the decoyman's bunk, after: rush_the_hide, do: [{ rest: 100 }] }
      - id: land_grandmother
        label: Bring up whatever makes the ripple
        once: true
        after: rush_the_hide
        say: It will not rise for you. It has a settled diet.
        do:
          - use: { item: wooden_duck, wrong: The ripple goes by without slowing. }
          - fight: grandmother_eel
          - say: Inside her are ninety duck rings and a pair of very good boots.
          - gain: { decoymans_boots: 1, eel: 3 }

  windpump:
    name: Number Nine Pump
    icon: windpump
    region: sallow_levels
    level: 4
    xp: 40
    description:
      - if: done(start_the_pump)
        text: The sails thump round. A gatepost has come up out of the water, and then a gate.
      - text: >-
          The windpump that kept the Minster dry. Its sails are stopped, and a yellow fog has moved
          in and hung up curtains.
    foes: [drowned_ditcher]
    choices:
      - id: cross_the_drain
        label: Cross the main drain
        once: true
        say: The marker withies have moved, so as to lead you to the deep part.
        do: [{ fight: [walking_withy, drowned_ditcher, drowned_ditcher] }]
      - id: climb_the_pump
        label: Climb the ladders
        once: true
        after: cross_the_drain
        do: [{ fight: [marsh_light, marsh_light] }, { say: The pumpman left his cupboard well stocked. }, { gain: { poppy_cordial: 2 } }]
      - { label: Rest in the pumpman's chair, after: cross_the_drain, do: [{ rest: 100 }] }
      - id: start_the_pump
        label: Turn the sails into the wind
        once: true
        after: climb_the_pump
        say: The cap is wound round by a square spindle, just like the sluice at Tarry Mill.
        do:
          - use: { item: iron_crank, wrong: The spindle wants a crank. There was one at Tarry Mill. }
          - say: The first clean air in years blows through, and the tenant objects.
          - fight: the_ague

  hulk:
    name: The Honest Endeavour
    icon: ship-wreck
    region: sallow_levels
    level: 5
    xp: 50
    description:
      - if: done(board_the_cabin)
        text: A brig in a beet field, under new management. The cook has stayed on.
      - text: >-
          A smugglers' brig, aground in a beet field nine miles from the sea. Her crew have been
          stripping the Minster at low water, and have the key.
    foes: [brandy_runner]
    choices:
      - id: board_the_brig
        label: Go up the side
        once: true
        do: [{ fight: [brandy_runner, eel_poacher] }]
      - id: search_the_hold
        label: Search the hold
        once: true
        after: board_the_brig
        say: You are not the only one taking an interest in the cargo.
        do: [{ fight: [water_bailiff, marsh_light] }, { gain: { apostle_spoon: 2, horse_liniment: 1 } }]
      - { label: Lie low in the sail locker, after: board_the_brig, do: [{ rest: 100 }] }
      - id: board_the_cabin
        label: Kick in the cabin door
        once: true
        after: search_the_hold
        do: [{ fight: [captain_teal, eel_poacher] }, { say: She was using the key to crack walnuts. }, { gain: { minster_key: 1 } }]
      - { label: See what the cook is selling, after: board_the_cabin, do: [{ shop: ships_cook }] }

  minster:
    name: Sallow Minster
    icon: church
    region: sallow_levels
    level: 5
    xp: 50
    needs: minster_key
    description:
      - if: done(face_the_canon)
        text: The water lies flat in the nave, with the whole east window in it.
      - text: >-
          The water is up to the hymn numbers. Evensong began here seven years ago, and Canon Mudge
          sees no reason to end it while the congregation keeps growing.
    choices:
      - id: wade_the_nave
        label: Wade up the nave
        once: true
        do: [{ fight: [tide_post, drowned_chorister] }]
      - id: look_behind_the_font
        label: See what is bumping against the font
        once: true
        after: wade_the_nave
        say: >-
          A toy boat, very well made, with a handkerchief for a sail. The handkerchief has a coronet
          on it. Somebody small must have leaned a long way out to get it back.
        do: [{ gain: { toy_boat: 1 } }]
      - id: dismiss_the_choir
        label: Get the choir out of the way
        once: true
        after: look_behind_the_font
        say: Forty dead trebles fill the chancel. They would follow a funeral anywhere.
        do:
          - use: { item: lych_bell, wrong: They begin the psalm again from the top. }
          - say: They file out two by two, except for the pair at the back, who never did attend.
          - fight: [drowned_chorister, drowned_chorister]
      - { label: Dry off in the organ loft, after: wade_the_nave, do: [{ rest: 100 }] }
      - id: face_the_canon
        label: Take the register from Canon Mudge
        once: true
        after: dismiss_the_choir
        do:
          - fight: canon_mudge
          - say: >-
              "Amen," he says, surprised. He has kept the book dry and up to date: nine hundred and
              six burials. The first has a date, and an age, which is eight. The name is left blank.
          - gain: { burial_register: 1, canons_cope: 1 }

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
    reward: [{ gain: { xp: 190, gold: 60, ferry_hook: 1 } }]
  pie_filling:
    name: Pie Filling
    giver: Mother Loach
    in: elver_stairs
    offer: >-
      "I've crust for forty and nothing to put in it but wolf. Bring me eels, and thin out them that steal my traps."
    thanks: >-
      "You'll not taste the difference, but I'll know."
    objectives:
      - { bring: eel, count: 2 }
      - { kill: eel_poacher, count: 2 }
    reward: [{ gain: { xp: 90, gold: 40, eel_pie: 2 } }]
  the_big_one:
    name: The One That Got Away
    giver: Mother Loach
    in: elver_stairs
    if: done(pie_filling)
    offer: >-
      "There's an eel in the Old Decoy that had my mother's hand off, and the ring with it. I've had
      a dish put by for her since I was twelve."
    thanks: >-
      "No ring? Well. She'll do eleven hundred pies, and I shall enjoy every one."
    objectives:
      - { clear: decoy }
    reward: [{ gain: { xp: 100, oven_gloves: 1 } }]
  dry_land:
    name: Dry Land
    giver: Dykereeve Vermuyt
    in: elver_stairs
    offer: >-
      "Start Number Nine and I can give you four inches by Christmas. My ditchers will try to stop
      you. They were on piecework, and they do not want the job finished."
    thanks: >-
      "Half an inch already! I have seen the top of my own front door."
    objectives:
      - { done: start_the_pump, text: Get the sails turning }
      - { kill: drowned_ditcher, count: 2 }
    reward: [{ gain: { xp: 120, gold: 50, poppy_cordial: 1 } }]

shops:
  chandler:
    name: The Chandler's
    greeting: >-
      "It's all a bit damp. That's how you know it's local."
    sells: [comfrey_tea, poppy_cordial, smelling_salts, eel, eel_glaive, bog_oak_staff, tarred_hat, oilskin, eelskin_gloves, waders]
  lovells_punts:
    name: Lovell's Caravan, Afloat
    greeting: >-
      "The horse is in the third punt. Don't catch his eye."
    sells: [poppy_cordial, brimstone_and_treacle, eel_pie, white_poppy, scrap_iron, charcoal, hide]
  ships_cook:
    name: The Ship's Cook
    greeting: >-
      "No duty paid on any of it."
    sells: [poppy_cordial, spa_water, horse_liniment, stewed_tea]

items:
  wooden_duck: { name: Wooden Duck, kind: tool, icon: duck, description: Convincing from below. }
  toy_boat: { name: Toy Boat, kind: tool, icon: sailboat, description: There is a coronet on the sail. Somebody made this for somebody. }
  minster_key: { name: Minster Key, kind: key, icon: skeleton-key, description: Opens Sallow Minster. }
  burial_register: { name: Burial Register, kind: quest, icon: black-book, description: Nine hundred and five names and a gap. }
  oven_gloves: { name: Mother Loach's Oven Gloves, type: gloves, quality: quest_reward, level: 4 }
  ferry_hook: { name: Tom Tench's Boathook, type: heirloom, quality: quest_reward, level: 5, icon: spear-hook }
  decoymans_boots: { name: Decoyman's Boots, type: boots, quality: special, level: 4, description: Best not to ask about the decoyman. }
  canons_cope: { name: Canon's Cope, type: coat, quality: special, level: 5, icon: robe, description: It will never be quite dry. }

enemies:
  fen_wolf: { name: Fen Wolf, level: 3, family: beast, rank: common, spells: [gash] }
  eel_poacher: { name: Eel Poacher, level: 3, family: humanoid, rank: common, drops: { eel: 60, waders: 8 } }
  horse_leech: { name: Horse Leech, icon: leeching-worm, level: 4, family: beast, rank: common, spells: [bleed_dry] }
  marsh_light: { name: Marsh Light, icon: spark-spirit, level: 4, family: elemental, rank: common, takes: { fire: 75, frost: 130 }, spells: [flare] }
  drowned_ditcher: { name: Drowned Ditcher, level: 4, family: undead, rank: common, spells: [haymaker], drops: { tarred_hat: 12 } }
  walking_withy: { name: Walking Withy, icon: willow-tree, level: 4, family: totem, rank: common, takes: { fire: 130 }, spells: [gash] }
  grandmother_eel:
    name: Grandmother Eel
    icon: eel
    level: 4
    family: beast
    rank: elite
    stats: { health: level * 5, attack: level }
    spells: [gash, haymaker]
    say: The duck goes under. Then the pond gets out, all in one piece.
    art: |2
                             .-----.__
           .--.     .--.    /  o   ___>
          / /\ \   / /\ \  /  /`-vvv
      ~~~/_/~~\_\~/_/~~\_\/__/~~~~~~~~~
  the_ague:
    name: The Ague
    icon: fog
    level: 4
    family: elemental
    rank: elite
    stats: { health: level * 5, attack: level }
    spells: [bad_air, douse]
    say: It feels your forehead.
  brandy_runner: { name: Brandy Runner, icon: barrel, level: 5, family: humanoid, rank: rare, spells: [gash], drops: { oilskin: 15 } }
  water_bailiff: { name: Water Bailiff, icon: fish-monster, level: 5, family: demon, rank: rare, spells: [confiscate, douse] }
  captain_teal:
    name: Captain Teal
    icon: pirate-captain
    level: 5
    family: humanoid
    rank: elite
    stats: { health: level * 3, attack: level }
    spells: [gash, haymaker]
    say: '"Pay the rent? And have the Revenue back?"'
  tide_post: { name: Tide Post, icon: mooring-bollard, level: 5, family: totem, rank: rare, spells: [stand_firm] }
  drowned_chorister: { name: Drowned Chorister, icon: ghost, level: 5, family: undead, rank: common, spells: [knell] }
  canon_mudge:
    name: Canon Mudge
    icon: pope-crown
    level: 5
    family: undead
    rank: boss
    stats: { health: level * 8, attack: level }
    spells: [grievance, knell]
    say: '"Four thousand and eleventhly," he says, and a small crab leaves his sleeve.'
    phases:
      - { below: 50, say: '"And now, in conclusion." He picks up the lectern.', spells: [haymaker, bleed_dry] }
