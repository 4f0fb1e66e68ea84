# High Arrears, levels 7 to 10: the last name, and the door.

rooms:
  high_arrears:
    name: High Arrears
    icon: mountain-road
    art: |2
        .--------.           |_|_|_|
        : LOT 88 :            |   |      .-------.
        :  (sun) :            | o |      : LOT 3 :
        '--------'       /\   |   |      : (hill):
               /\       /  \__|___|_     '-------'
      ________/  \_____/            \____________
       o o o o o o o o o o o o o o o o o o o  .-.
       A A A A A A A A A A A A A A A A A A A  | |
    description: >-
      The bailiffs have finished here. The heather has been taken up, the becks are coiled and
      labelled, and there is a pale oblong on the sky where a mountain used to hang.
    travel:
      - weight: 3
        say: There is no cover left on the moor, for you or for them.
        do: [{ fight: { any: [gabriel_hound, moss_trooper], count: 2 } }]
      - weight: 3
        if: level >= 8
        say: You are asked to move, as you are standing on a lot.
        do: [{ fight: { any: [removal_fiend, queue_jumper, corbie], count: 2 } }]
      - weight: 2
        say: A roll of moor has fallen off a wagon, with everything still growing on it.
        do: [{ gain: { bog_myrtle: 2, brimstone: 1 } }]
      - weight: 2
        say: Where a crag has been carted off, the veins stick out of the ground like cut pipes. You take a pick to them.
        do: [{ gain: { lead_silver: 1, scrap_iron: 1d2, charcoal: 1 } }]
      - weight: 1
        say:
          - { if: done(buy_the_horse), text: "One man and one horse, taking turns with the handcart." }
          - { text: "One man, one handcart, one saucepan." }
        do: [{ shop: lovells_barrow }]
    choices:
      - { label: Make camp, say: They have left the dark. You sleep in it., do: [{ rest: 100 }] }
      # Something to do with a full purse, now that there is little left to buy.
      - id: buy_the_horse
        label: Bid for Lot 640 (a horse, used to punts)
        once: true
        cost: 600
        say: >-
          Nobody bids against you. The horse walks off without a word of thanks, and finds Lovell,
          who cries, and makes you take the last saucepan. It is a surprisingly good fit.
        do: [{ gain: { saucepan: 1 } }]
      - { label: Back to the Rakes, to: rakes, key: b }

  turn_again:
    name: The Turn Again
    icon: tavern-sign
    region: high_arrears
    level: 7
    xp: 70
    description: >-
      The last inn. Mrs Armstrong has kept it open by sitting on things. In the corner is Nurse
      Eddowes, who was with the Margravine's household until there was no more call for a nurse.
    choices:
      - id: save_the_inn
        label: Clear the yard
        once: true
        say: Riders have come for whatever the bailiffs missed.
        do: [{ fight: [moss_trooper, moss_trooper, gabriel_hound] }]
      - { label: See what is under the counter, after: save_the_inn, do: [{ shop: armstrongs }] }
      - { label: The farrier, after: save_the_inn, do: [{ smith: true }] }
      - { label: Take the remaining bed, after: save_the_inn, do: [{ rest: 100 }] }

  queue:
    name: The Queue
    icon: meeple-army
    region: high_arrears
    level: 8
    xp: 80
    description:
      - if: done(reach_the_front)
        text: >-
          The dead stand in good order, by date. At the very front is a boy in wet boots, being very
          good.
      - text: >-
          Those of the dead who could walk this far are standing in a line two miles long. It has not
          moved for seven years, and there has been some pushing. Mrs Orde, deceased, is keeping a list.
    foes: [queue_jumper]
    choices:
      - id: walk_the_line
        label: Walk up the line
        once: true
        say: There is tutting.
        do: [{ fight: [queue_jumper, queue_jumper, corbie] }]
      - { label: Borrow somebody's folding stool, after: walk_the_line, do: [{ rest: 100 }] }
      - id: sort_the_scrum
        label: Sort out the scrum in the middle
        once: true
        after: walk_the_line
        say: Three hundred of them are wedged in a gateway. They need something to walk behind.
        do:
          - use: { item: lych_bell, wrong: You are told that there is a queue. }
          - say: They fall in behind you, all but one.
          - fight: alderman
          - gain: { black_drop: 2 }
      - id: reach_the_front
        label: See who is first
        once: true
        after: sort_the_scrum
        do:
          - fight: [removal_fiend, gabriel_hound]
          - say: >-
              They were trying to put a label on a boy of eight. He thanks you politely. He cannot
              go in until his mother says his name, he explains, and nobody can go in before him.
              He does not think she is doing it on purpose.


              He sees the boat in your pack. "You had better show her that," he says. "She made it."

  weather_pound:
    name: The Weather Store
    icon: sun-cloud
    region: high_arrears
    level: 8
    xp: 80
    description:
      - if: done(let_out_the_weather)
        text: Empty crates, and a light drizzle going about touching things.
      - text: >-
          A warehouse a mile long, where the seized weather waits for the sale. Some of the crates
          are thumping. One is dripping, and marked AUGUST.
    foes: [removal_fiend]
    choices:
      - id: rush_the_loading_bay
        label: Rush the loading bay
        once: true
        do: [{ fight: [removal_fiend, impounded_gale] }]
      - { label: Doze against a crate of June, after: rush_the_loading_bay, do: [{ rest: 100 }] }
      - id: open_the_cold_room
        label: Open the cold room
        once: true
        after: rush_the_loading_bay
        do: [{ fight: last_february }, { say: "Behind it, packed in straw, is one flash of lightning." }, { gain: { summer_lightning: 1 } }]
      - id: let_out_the_weather
        label: Open the skylights
        once: true
        after: open_the_cold_room
        say: They are worked by a long rod that ends in a square spindle.
        do:
          - use: { item: iron_crank, wrong: It wants a crank. There was one at Tarry Mill. }
          - say: Seven Aprils go up at once.

  march_wall:
    name: The March Wall
    icon: stone-wall
    region: high_arrears
    level: 9
    xp: 90
    description:
      - if: done(beat_old_term)
        text: The wall is going back the way it came, a field a day, grumbling.
      - text: >-
          The border itself, sixty miles of dry stone, coming in like a tide. Old Term, the first
          stone ever set, is out in front. The Margravine's gatehouse has been swept up in it.
    foes: [lot_marker]
    choices:
      - id: climb_the_wall
        label: Get through the outriders
        once: true
        do: [{ fight: [lot_marker, lot_marker] }]
      - id: search_the_gatehouse
        label: Search the gatehouse as it goes by
        once: true
        after: climb_the_wall
        do:
          - fight: [barghest, corbie]
          - say: The porter's coat is still on its hook, with the key of the tower in the pocket.
          - gain: { tower_key: 1, wardens_jack: 1 }
      - { label: Ride a while in the porter's chair, after: search_the_gatehouse, do: [{ rest: 100 }] }
      - id: beat_old_term
        label: Turn Old Term
        once: true
        after: search_the_gatehouse
        say: Every other stone takes its bearings from this one. It has been a long time since it was beaten.
        do:
          - use: { item: willow_wand, wrong: It comes on another foot. }
          - fight: old_term
          - say: From one end of the horizon to the other, the noise stops.

  tower:
    name: The Margravine's Tower
    icon: stone-tower
    region: high_arrears
    level: 9
    xp: 90
    needs: tower_key
    description:
      - if: done(give_the_boat)
        text: The shutters are open. Somebody has cleared the small place from the table.
      - text: >-
          The clocks are stopped at ten past four. Tea is laid for two, one with a cushion on the
          chair, and the guard have orders to admit nobody who looks like bad news.
    choices:
      - id: pass_the_guard
        label: Look like bad news
        once: true
        if: done(reach_the_front)
        else: you have no news until you have been to the front of the Queue
        do: [{ fight: [household_guard, household_guard] }]
      - id: pass_the_steward
        label: Climb the stair
        once: true
        after: pass_the_guard
        do: [{ fight: steward }, { say: '"Thank God," he says, from the floor.' }, { gain: { black_drop: 2 } }]
      - { label: Sit a while on the landing, after: pass_the_guard, do: [{ rest: 100 }] }
      - id: face_the_margravine
        label: Go into the nursery
        once: true
        after: pass_the_steward
        do: [{ fight: margravine }, { say: She sits down on the little bed with the sword across her knees. }]
      - id: give_the_boat
        label: Show her what you found
        once: true
        after: face_the_margravine
        say: '"He is only late," she says. "He went to sail his boat. He would never come home without it."'
        do:
          - use: { item: toy_boat, wrong: She does not look up. }
          - say: >-
              She straightens the sail. You tell her where he is standing, and for how long, and how
              good he has been.


              "In wet boots," she says. Then she asks for the register, and a pen, and says that she
              will meet you at the door.

  rent_office:
    name: The Rent Office
    icon: dungeon-gate
    region: high_arrears
    level: 9
    xp: 100
    needs: margraves_seal
    description: >-
      A green door in the side of the last hill, with a boot scraper. Inside, a mahogany counter
      runs away downhill for ever. The sale is at noon, and it is a quarter to.
    choices:
      - id: ring_for_service
        label: Ring for service
        once: true
        say: You are told that this window is closed.
        do: [{ fight: [copying_clerk, copying_clerk] }]
      - id: prove_the_lease
        label: Present the lease
        once: true
        after: ring_for_service
        do:
          - fight: notary
          - say: It is stamped. On the hatstand is a hat that someone left in the first year of the tenancy.
          - gain: { first_tenants_hat: 1 }
      - { label: Take a seat in the waiting room, after: ring_for_service, do: [{ rest: 100 }] }
      - id: face_the_receiver
        label: Insist on seeing the Receiver
        once: true
        after: prove_the_lease
        do: [{ fight: receiver }, { say: "He lays down the hammer, with a minute to spare, and opens the rent book." }]
      - id: pay_the_rent
        label: Pay the rent
        once: true
        after: face_the_receiver
        do:
          - win: >-
              You put seven peppercorns on the counter. One rolls, and everybody watches it until it
              stops.


              The Margravine opens the register. "Wilfred," she says. "Wilf." A boy comes in out of
              the weather, wipes his feet, and takes his boat from her. It takes her a moment to let
              go of it. Then she reads the other nine hundred and five, and does not hurry, and Thomas
              Tench goes by, and Sam Hallam, and the Squire, complaining.


              By evening they are putting the mountain back. You walk home through four parishes in
              a soft, second-hand rain and give Mr Pym the receipt. He files it. The vestry met
              while you were away, he says, about who should take it next year.

quests:
  the_last_name:
    name: The Last Name
    giver: Nurse Eddowes
    in: turn_again
    offer: >-
      "She got as far as the door, that first year, with the peppercorn in her glove. But his was the
      first name, and if she said it, it would be so. Go and see him, he's at the front of the Queue.
      Then go and see her. The tower key went off with the gatehouse, in the Wall."
    thanks: >-
      "She came by an hour ago, with her hair brushed. She left you the seal; they won't open the
      Rent Office without it. Did he have his vest on? No. Well."
    objectives:
      - { done: reach_the_front, text: See who is first in line }
      - { clear: tower }
    reward: [{ gain: { xp: 420, margraves_seal: 1, margravines_sword: 1 } }]
  fair_turns:
    name: Fair Turns
    giver: Mrs Orde
    in: queue
    offer: >-
      "I was two hundred and fourth, and I am now three hundred and ninth. I did not die to be put upon."
    thanks: >-
      "That is all I asked. You may have my gloves. I was buried in them, but not for long."
    objectives:
      - { kill: queue_jumper, count: 2 }
      - { done: sort_the_scrum, text: Sort out the scrum }
    reward: [{ gain: { xp: 230, best_gloves: 1 } }]
  something_to_talk_about:
    name: Something to Talk About
    giver: Mrs Armstrong
    in: turn_again
    offer: >-
      "Two years we've had no weather. Folk come in, open their mouths, and go home again. It's all
      in that store on the moor. And my ale wants bog myrtle, if you see any they've missed."
    thanks: >-
      "Turned out wet! Oh, listen to them."
    objectives:
      - { clear: weather_pound }
      - { bring: bog_myrtle, count: 2 }
    reward: [{ gain: { xp: 240, gold: 60, funeral_ham: 2 } }]
  last_orders:
    name: Last Orders
    giver: Mrs Armstrong
    in: turn_again
    if: done(something_to_talk_about)
    offer: >-
      "The Wall was at the far field on Sunday and it's at the hen house now. By Friday the snug will be abroad."
    thanks: >-
      "Stopped a yard short of the privy. These were left by a man who said he'd only be a minute."
    objectives:
      - { done: beat_old_term, text: Turn Old Term }
      - { kill: lot_marker, count: 2 }
    reward: [{ gain: { xp: 280, reivers_boots: 1 } }]

shops:
  armstrongs:
    name: Under Mrs Armstrong's Counter
    greeting: >-
      "If anyone asks, you brought it with you."
    sells: [black_drop, spa_water, funeral_ham, bog_myrtle, border_sword, rowan_staff, steel_bonnet, quilted_jack, riding_gauntlets, moss_boots]
  lovells_barrow:
    name: What Is Left of Lovell's Caravan
    greeting: >-
      "Forty years I have been doing this round. It used to take all summer."
    sells: [black_drop, spa_water, horse_liniment, brimstone_and_treacle, scrap_iron, charcoal, hide]

items:
  tower_key: { name: Tower Key, kind: key, icon: boss-key, description: Opens the Margravine's Tower. }
  margraves_seal: { name: Seal of the Marches, kind: key, icon: stamper, description: Gets the bearer into the Rent Office. }
  best_gloves: { name: Mrs Orde's Best Gloves, type: gloves, quality: quest_reward, level: 8 }
  saucepan: { name: Lovell's Last Saucepan, type: hat, quality: quest_reward, level: 8, icon: saucepan }
  reivers_boots: { name: Reiver's Boots, type: boots, quality: quest_reward, level: 9 }
  margravines_sword: { name: Margravine's Sword, type: heirloom, quality: quest_reward, level: 10, icon: broadsword }
  summer_lightning: { name: Summer Lightning, type: heirloom, quality: special, level: 8, icon: thunder-blade, description: Hold it by the thick end. }
  wardens_jack: { name: Porter's Greatcoat, type: coat, quality: special, level: 9, description: Has turned away worse than swords. }
  first_tenants_hat: { name: First Tenant's Hat, type: hat, quality: special, level: 10, description: "Antlers, mostly." }

enemies:
  gabriel_hound: { name: Gabriel Hound, icon: wolf-howl, level: 7, family: beast, rank: common, spells: [charge] }
  moss_trooper: { name: Moss Trooper, icon: cloaked-figure-on-horseback, level: 7, family: humanoid, rank: common, spells: [gash], drops: { steel_bonnet: 10 } }
  corbie: { name: Corbie, icon: raven, level: 8, family: beast, rank: common, hp: 80, spells: [gash], drops: { apostle_spoon: 30 } }
  queue_jumper: { name: Queue Jumper, level: 8, family: undead, rank: common, spells: [charge] }
  alderman:
    name: Late Alderman
    icon: crowned-skull
    level: 8
    family: undead
    rank: elite
    stats: { health: level * 5, attack: level }
    spells: [grievance, haymaker]
    say: '"Do you know who I was?"'
  removal_fiend: { name: Removal Fiend, icon: minotaur, level: 8, family: demon, rank: common, spells: [confiscate], drops: { riding_gauntlets: 10 } }
  impounded_gale: { name: Impounded Gale, icon: tornado, level: 8, family: elemental, rank: rare, takes: { storm: 70 }, spells: [douse] }
  last_february:
    name: Last February
    icon: ice-golem
    level: 8
    family: elemental
    rank: elite
    stats: { health: level * 5, attack: level }
    takes: { frost: 50, fire: 130 }
    spells: [douse, bad_air]
    say: It is short, but it does not feel it.
  lot_marker: { name: Lot Marker, icon: wooden-sign, level: 9, family: totem, rank: common, spells: [haymaker] }
  barghest: { name: Barghest, icon: direwolf, level: 9, family: beast, rank: rare, spells: [bleed_dry, charge] }
  old_term:
    name: Old Term
    icon: moai
    level: 9
    family: totem
    rank: elite
    stats: { health: level * 4, attack: level }
    spells: [knell, haymaker]
    say: The wand gets its attention. The rest is up to you.
  household_guard: { name: Household Guard, icon: pikeman, level: 9, family: humanoid, rank: rare, spells: [gash], drops: { quilted_jack: 15 } }
  steward:
    name: The Steward
    icon: swordman
    level: 9
    family: humanoid
    rank: elite
    stats: { health: level * 4, attack: level }
    spells: [haymaker, charge]
    say: '"Her ladyship is not at home. I am sworn to die saying so."'
  margravine:
    name: The Margravine
    icon: swordwoman
    level: 9
    family: humanoid
    rank: boss
    stats: { health: level * 11, attack: level }
    spells: [gash, haymaker]
    gold: 0
    say: She sees the register under your arm, and draws without a word.
    art: |2
            vVv      /
           (- -)    /
           /)=(\   /
          / | | \_+
         /  | |  \      __|\__
        /___|_|___\    |______|
    phases:
      - { below: 40, say: '"You will not read it. Not in this room."', spells: [haymaker, charge] }
  copying_clerk: { name: Copying Clerk, icon: gargoyle, level: 10, family: demon, rank: common, spells: [serve_writ] }
  notary:
    name: The Notary
    icon: horned-reptile
    level: 10
    family: demon
    rank: elite
    stats: { health: level * 5, attack: level }
    spells: [confiscate, flare]
    say: '"This would have to be witnessed. By a survivor."'
  receiver:
    name: The Receiver
    icon: diablo-skull
    level: 10
    family: demon
    rank: boss
    stats: { health: level * 11, attack: level }
    spells: [serve_writ, confiscate]
    say: '"I am obliged to accept payment from anyone who is standing at noon," he says, and picks up the hammer.'
    art: |2
            ((            ))
             \\  .----.  //        _______
              \\/      \//        |_______|
               | (o)-(o) |           | |
               |    ^    |           | |
                \ vvvvv /           (___)
           ___.-'\_____/'-.__________/ /
          /   |   \ >< /   |__________/
       __/____|____\__/____|_________________
      |   P O S I T I O N    C L O S E D     |
    phases:
      - { below: 65, say: '"Going," says the Receiver.', spells: [send_for_the_boy, serve_writ, flare] }
      - { below: 30, say: '"Going," says the Receiver, and takes off his spectacles.', spells: [adjourn, final_demand] }
