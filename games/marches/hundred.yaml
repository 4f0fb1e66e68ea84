# Tarry Hundred, levels 1 to 3: the lease.

rooms:
  long_tarry:
    name: Long Tarry
    icon: village
    description:
      - if: done(the_small_print)
        text: Someone has been at the church with a scrubbing brush. People you hardly know say good morning.
      - text: >-
          One street, one pump, and a church with LOT 41 chalked on the tower. Mr Pym, the parish
          clerk, is waiting in the porch with the minutes.
    choices:
      - id: take_the_wand
        label: Take the willow wand from the porch
        once: true
        say: It is kept in the umbrella stand. Mr Pym has you sign for it.
        do: [{ gain: { willow_wand: 1 } }]
      - { label: Tibbs's Stores, do: [{ shop: tibbs }] }
      - { label: The forge, do: [{ smith: true }] }
      - { label: Sleep in your own bed, say: The dog has warmed it., do: [{ rest: 100 }] }
      - { label: Out into Tarry Hundred, after: take_the_wand, to: hundred, key: b }

  hundred:
    name: Tarry Hundred
    icon: fruit-tree
    art: |2
                 +
                /_\       .--.     .--.    .--.
         __     |o|__    (    )   (    )  (    )
        /__\  __| |__\    `||'     `||'    `||'
      __|_n|_|__|_|__|_____||_______||______||____
        ,,    .oOo.      ,,      .oOo.     _
           ,, 'i i'o   ,,        'i i'o   | |====
    description: >-
      Pear orchards, sheep, and lanes sunk deeper than a cart. Here and there a furrow crosses the
      road, where a boundary stone has dragged itself by in the night.
    travel:
      - weight: 3
        say: Something is coming the other way, and the lane is one person wide.
        do: [{ fight: { any: [cider_wasp, sheep_stealer, mawkin], count: 1 } }]
      - weight: 3
        if: level >= 2
        say: The hedge shakes, and gives way.
        do: [{ fight: { any: [strayed_milestone, late_parishioner, chaff_devil, tally_imp, sheep_stealer], count: 1d2 } }]
      - weight: 2
        say: Comfrey is growing in the ditch, under a pear tree that nobody is watching.
        do: [{ gain: { comfrey: 1d2, hard_pear: 1 } }]
      - weight: 2
        say: A walking stone has ploughed up an old bloomery. You dig through the cinders.
        do: [{ gain: { scrap_iron: 1d2, charcoal: 1 } }]
      - weight: 1
        say: Three carts come round the bend, hung all over with saucepans.
        do: [{ shop: lovells_carts }]
    choices:
      - { label: Make camp, say: You sleep in a hayrick. The hedge is a yard nearer in the morning., do: [{ rest: 100 }] }
      - { label: Long Tarry, to: long_tarry }
      - label: On to the Sallow Levels
        if: done(the_small_print)
        else: the turnpike is shut to anyone without the lease
        to: sallow_levels

  orchard:
    name: Gammage's Orchard
    icon: pear
    region: hundred
    level: 1
    xp: 10
    description:
      - if: done(smoke_the_nest)
        text: The press is creaking again. Widow Gammage is up a ladder, at eighty-one.
      - text: >-
          Nobody dared pick last year, and the windfalls have fermented where they lay. The wasps are
          the size of hens, and fighting drunk. Widow Gammage watches from under a meat safe.
    foes: [cider_wasp]
    choices:
      - id: cross_the_windfalls
        label: Wade through the windfalls
        once: true
        do: [{ fight: [cider_wasp, cider_wasp] }, { say: Beyond the trees a shed door hangs open. Something inside is snoring. }]
      - id: search_the_bee_shed
        label: Search the bee shed
        once: true
        after: cross_the_windfalls
        do:
          - fight: orchard_boar
          - say: It was lying on the late Mr Gammage's beekeeping things.
          - gain: { bee_smoker: 1, straw_hat: 1 }
      - { label: Lie down in the apple loft, after: cross_the_windfalls, do: [{ rest: 100 }] }
      - id: smoke_the_nest
        label: Deal with the nest in the perry press
        once: true
        after: search_the_bee_shed
        say: The nest fills the press house to the rafters. They would have to be sleepy before you went in.
        do:
          - use: { item: bee_smoker, wrong: The hum goes up by a third. You back away. }
          - say: The hum sinks to a mutter. You wheel the nest to the pond, all but one late riser.
          - fight: cider_wasp
          - gain: { perry: 2 }

  pinfold:
    name: The Pinfold
    icon: sheep
    region: hundred
    level: 1
    xp: 10
    description:
      - if: done(beat_the_hoar_stone)
        text: Dai Probert is rebuilding his wall. A fresh furrow leads away uphill, dead straight.
      - text: >-
          The walled pound for stray sheep. The Hoar Stone, which belongs two miles off, has come
          through one side, and thieves are using the gap. Dai Probert, the pinder, has given up shouting.
    foes: [sheep_stealer]
    choices:
      - id: stop_the_gap
        label: Stand in the gap
        once: true
        say: Two men are leaving, one each side of a ewe in a shawl. They say she is their mother.
        do: [{ fight: [sheep_stealer, sheep_stealer] }, { gain: { clogs: 1 } }]
      - { label: Sit down in Dai's hut, after: stop_the_gap, do: [{ rest: 100 }] }
      - id: halt_the_hoar_stone
        label: Get in front of the Hoar Stone
        once: true
        after: stop_the_gap
        do: [{ fight: hoar_stone }, { say: "It stands still, ticking like a cooling stove." }]
      - id: beat_the_hoar_stone
        label: Send the stone home
        once: true
        after: halt_the_hoar_stone
        say: Stones forget where they live unless the bounds are beaten. Mr Pym keeps the thing it is done with.
        do:
          - use: { item: willow_wand, wrong: The stone takes no notice. }
          - say: You give it three smart cuts. It turns round, which takes some time, and sets off uphill.

  churchyard:
    name: St Osyth's Old Yard
    icon: graveyard
    region: hundred
    level: 2
    xp: 20
    description:
      - if: cleared(churchyard)
        text: The dead sit along the wall in the sun, waiting. Sexton Mould has lent them a newspaper.
      - text: >-
          Everyone buried here in the last seven years has got up again, and tempers are short.
          Sexton Mould has dug some of these graves eleven times.
    foes: [late_parishioner]
    choices:
      - id: force_the_lychgate
        label: Push through the lychgate
        once: true
        do: [{ fight: [late_parishioner, late_parishioner] }]
      - id: climb_the_belfry
        label: Climb to the ringing chamber
        once: true
        after: force_the_lychgate
        do:
          - fight: [late_bellringer, late_parishioner]
          - say: On the peg hangs the bell that is carried in front of a coffin. The dead always follow it.
          - gain: { lych_bell: 1 }
      - { label: Try a vacant grave for size, after: force_the_lychgate, do: [{ rest: 100 }] }
      - id: call_out_the_squire
        label: Get the Squire out of his vault
        once: true
        after: climb_the_belfry
        say: He was buried with the key of the Tithe Barn, out of spite, and has bolted himself in.
        do:
          - use: { item: lych_bell, wrong: A voice says that it is not at home. }
          - say: He cannot help himself. He comes out at a slow march, purple with rage.
          - fight: squire_harbottle
          - gain: { barn_key: 1, apostle_spoon: 1 }

  mill:
    name: Tarry Mill
    icon: water-mill
    region: hundred
    level: 2
    xp: 20
    description:
      - if: done(drop_the_sluice)
        text: The wheel goes round the proper way, and flour comes out at the bottom.
      - text: >-
          The stream has heard that it is to be repossessed, and is trying to get back up the hill.
          The wheel is turning backwards. So far it has unground nine sacks.
    choices:
      - id: clear_the_meal_floor
        label: Clear the meal floor
        once: true
        do:
          - fight: [chaff_devil, chaff_devil]
          - say: When the dust settles there is an iron crank sticking out of a sack.
          - gain: { iron_crank: 1 }
      - { label: Stretch out on the sacks, after: clear_the_meal_floor, do: [{ rest: 100 }] }
      - id: drop_the_sluice
        label: Drop the sluice
        once: true
        after: clear_the_meal_floor
        say: The gate is wound by a square iron spindle with nothing on it.
        do:
          - use: { item: iron_crank, wrong: That will not turn a spindle. }
          - fight: millrace
      - id: sift_the_wheel_pit
        label: Look in the drained wheel pit
        once: true
        after: drop_the_sluice
        say: Five generations of millers hid what they skimmed down here.
        do: [{ gain: { millers_thumbs: 1, gold: 25 } }]

  tithe_barn:
    name: The Tithe Barn
    icon: barn
    region: hundred
    level: 3
    xp: 30
    needs: barn_key
    description:
      - if: done(face_mulct)
        text: Half the village is here with handcarts, disagreeing about whose clock is whose.
      - text: >-
          Everything the bailiffs have seized is stacked to the tie beams: clocks, cradles, the
          village green in rolls. The parish chest is at the far end, being used as a desk.
    choices:
      - id: spoil_the_viewing
        label: Break up the viewing
        once: true
        say: Some gentlemen from town have come to look over the lots.
        do: [{ fight: [bargain_hunter, bargain_hunter] }]
      - id: refuse_service
        label: Make for the far end
        once: true
        after: spoil_the_viewing
        do: [{ fight: [process_server, tally_imp] }, { gain: { comfrey_tea: 2 } }]
      - { label: Lie down on Lot 17 (a feather bed), after: spoil_the_viewing, do: [{ rest: 100 }] }
      - id: face_mulct
        label: Ask Under-Bailiff Mulct for the lease
        once: true
        after: refuse_service
        do:
          - fight: mulct
          - say: He folds up along old creases and posts himself through the floor. The lease is in the chest.
          - gain: { lease: 1 }

quests:
  beating_the_bounds:
    name: Beating the Bounds
    giver: Mr Pym
    in: long_tarry
    offer: >-
      "Before we send you to the gates of the underworld, the vestry would like to see you manage a
      rock. The Hoar Stone has got into the Pinfold. Travel the lanes until you find it, and take
      the willow wand from the porch."
    thanks: >-
      "I shall minute that as satisfactory. These were the last beadle's."
    objectives:
      - { done: beat_the_hoar_stone, text: Send the Hoar Stone home }
    reward: [{ gain: { xp: 30, gold: 15, beadles_gloves: 1 } }]
  the_small_print:
    name: The Small Print
    giver: Mr Pym
    in: long_tarry
    if: done(beating_the_bounds)
    offer: >-
      "They will not take the rent without the lease. The lease is in the parish chest, the chest is
      in the Tithe Barn, and the key of the barn was buried with the Squire. I did object at the time."
    thanks: >-
      "Here, clause nine: arrears may be made good at any time before the sale. You need seven
      peppercorns and seven years of names. The burials were all written up at Sallow Minster, which
      I am afraid is under water."
    objectives:
      - { done: call_out_the_squire, text: Get the key from the Squire }
      - { clear: tithe_barn }
    reward: [{ gain: { xp: 110, gold: 50, beadles_mace: 1 } }]
  windfalls:
    name: Windfalls
    giver: Widow Gammage
    in: orchard
    offer: >-
      "I don't mind a wasp. I mind a wasp that sings. Get them out of my press."
    thanks: >-
      "Forty years Gammage kept bees, and that's the first use it's been. Have some of his medicine."
    objectives:
      - { kill: cider_wasp, count: 3 }
      - { done: smoke_the_nest, text: Deal with the nest in the perry press }
    reward: [{ gain: { xp: 30, gold: 15, comfrey_tea: 2 } }]
  counting_sheep:
    name: Counting Sheep
    giver: Dai Probert
    in: pinfold
    offer: >-
      "Sixty I had on Monday. I can't tell you how many now, I keep dropping off. Discourage the
      thieves, and find me some comfrey for the ones that were stood on."
    thanks: >-
      "Fifty-eight, and one I think is a goat. Take my other coat, it's cold where you're going."
    objectives:
      - { kill: sheep_stealer, count: 3 }
      - { bring: comfrey, count: 2 }
    reward: [{ gain: { xp: 40, pinders_coat: 1 } }]
  flour_for_the_funerals:
    name: Funeral Baking
    giver: Sexton Mould
    in: churchyard
    offer: >-
      "They're not bad souls, they only want a bit of notice taken. A funeral bun keeps them down for
      a week, but there's no flour while the mill runs backwards. And knock the worst ones flat."
    thanks: >-
      "That'll hold them. My own mother's by the yew, you know. We've run out of things to say."
    objectives:
      - { kill: undead, count: 4 }
      - { clear: mill }
    reward: [{ gain: { xp: 70, gold: 30, mourning_hat: 1 } }]

shops:
  tibbs:
    name: Tibbs's Stores
    greeting: >-
      "No credit. Not in the present climate."
    sells: [comfrey_tea, smelling_salts, bread_and_cheese, comfrey, hay_knife, hazel_crook, straw_hat, hedging_mitts, clogs]
  lovells_carts:
    name: Lovell's Caravan
    greeting: >-
      "Same round every year, and every year it's shorter."
    sells: [comfrey_tea, horse_liniment, perry, comfrey, scrap_iron, charcoal, hide]

items:
  willow_wand: { name: Willow Wand, kind: tool, icon: wood-stick, description: For beating the bounds. Reminds a stone where it lives. }
  bee_smoker: { name: Bee Smoker, kind: tool, icon: bellows, description: Puffs smoke. Makes things sleepy and shows up draughts. }
  lych_bell: { name: Lych Bell, kind: tool, icon: ringing-bell, description: Rung in front of a coffin. The dead follow it. }
  iron_crank: { name: Iron Crank, kind: tool, icon: lever, description: Fits any square spindle. }
  barn_key: { name: Barn Key, kind: key, icon: key, description: Opens the Tithe Barn. Smells of the Squire. }
  lease: { name: The Lease, kind: quest, icon: scroll-unfurled, description: "Four parishes, for ever, tenant to do the hedges." }
  beadles_gloves: { name: Beadle's Gloves, type: gloves, quality: quest_reward, level: 1 }
  pinders_coat: { name: Pinder's Coat, type: coat, quality: quest_reward, level: 2 }
  mourning_hat: { name: Mourning Hat, type: hat, quality: quest_reward, level: 2 }
  beadles_mace: { name: Beadle's Mace, type: heirloom, quality: quest_reward, level: 3, icon: flanged-mace }
  millers_thumbs: { name: Miller's Thumbstalls, type: gloves, quality: special, level: 2, description: They add a little to everything. }

enemies:
  cider_wasp:
    name: Drunken Wasp
    icon: wasp-sting
    level: 1
    family: beast
    rank: common
    hp: 22
    spells: [sting]
    drops: { hard_pear: 40 }
    art: |2
                  (\/)   \ /
       .~._.~.  <(|||)=(@x)   hic
                  / \ \
  sheep_stealer: { name: Sheep Stealer, level: 1, family: humanoid, rank: common, drops: { hedging_mitts: 8 } }
  mawkin:
    name: Scarecrow
    icon: scarecrow
    level: 1
    family: totem
    rank: common
    takes: { fire: 150 }
    drops: { straw_hat: 20 }
    art: |2
           _/^\_
           (x x)
       >===/'#'\===<
           /|||\
       . . . |
  orchard_boar: { name: Hungover Boar, icon: boar, level: 1, family: beast, rank: rare, stats: { health: 3 }, spells: [charge] }
  hoar_stone:
    name: The Hoar Stone
    level: 1
    family: totem
    rank: elite
    stats: { health: 4 }
    spells: [haymaker]
    say: Nine feet of gritstone, with a ewe asleep on top. It does not slow down.
  strayed_milestone: { name: Strayed Milestone, level: 2, family: totem, rank: common, spells: [stand_firm] }
  late_parishioner: { name: Late Parishioner, level: 2, family: undead, rank: common, spells: [grievance] }
  late_bellringer: { name: Late Bellringer, icon: skeleton, level: 2, family: undead, rank: rare, spells: [knell] }
  squire_harbottle:
    name: Squire Harbottle
    icon: crowned-skull
    level: 2
    family: undead
    rank: elite
    stats: { health: level * 5, attack: level }
    spells: [grievance, haymaker]
    say: '"I know your face. Your father poached."'
  chaff_devil: { name: Chaff Devil, icon: dust-cloud, level: 2, family: elemental, rank: common, takes: { fire: 130 } }
  millrace:
    name: Millrace
    icon: big-wave
    level: 2
    family: elemental
    rank: elite
    stats: { health: level * 5, attack: level }
    takes: { storm: 125, frost: 75 }
    spells: [douse]
    say: The water stands up behind the gate, with a trout in it at about the height of a face.
  tally_imp: { name: Tally Imp, level: 2, family: demon, rank: common }
  bargain_hunter: { name: Bargain Hunter, icon: top-hat, level: 3, family: humanoid, rank: common, spells: [cut_and_run], drops: { apostle_spoon: 25 } }
  process_server: { name: Process Server, icon: evil-minion, level: 3, family: demon, rank: rare, spells: [serve_writ] }
  mulct:
    name: Under-Bailiff Mulct
    icon: devil-mask
    level: 3
    family: demon
    rank: boss
    stats: { health: level * 6, attack: 1 }
    spells: [serve_writ]
    say: He looks you up and down, licks his chalk, and writes 212 on your chest.
    phases:
      - { below: 50, say: '"Obstructing an officer. That is extra."', spells: [final_demand, send_for_the_boy] }
