# The Rakes, levels 5 to 7: the pepper.

rooms:
  rakes:
    name: The Rakes
    icon: gold-mine
    art: |2
                        ) )
            _O_        ( (           /\
           /|_|\       |=|      /\  /  \
          / | | \      | |     /  \/    \
      ___/__|_|__\_____| |____/    \     \____
        .:::.   /    __|_|__    .::::.   _n_
      .:::::::./    |_n___n_| .::::::::. o-o====
    description: >-
      Bare hills, slit from end to end for lead. Nothing grows on the spoil but a small white flower
      that kills cows. Barmaster Wragg holds his court at the roadside, on an upturned ore dish.
    travel:
      - weight: 3
        say: A stone rattles down the spoil heap ahead of you.
        do: [{ fight: { any: [moor_adder, claim_jumper], count: 2 } }]
      - weight: 3
        if: level >= 6
        say: The path runs over old workings, and something has heard your feet.
        do: [{ fight: { any: [buried_hewer, firedamp, slag_hob, wandering_cairn], count: 2 } }]
      - weight: 2
        say: One wet hollow has escaped the fumes. You pick it clean.
        do: [{ gain: { bog_myrtle: 1d2, white_poppy: 1 } }]
      - weight: 2
        say: By the custom of the Rakes, anyone may dig anywhere but a churchyard. You try the verge.
        do: [{ gain: { lead_silver: 1, scrap_iron: 1d2 } }]
      - weight: 1
        say: Twenty packhorses come over the brow, and the saucepans sound familiar.
        do: [{ shop: lovells_ponies }]
    choices:
      - { label: Make camp, say: You sleep against a flue. It is the warmest you have been since Tarry., do: [{ rest: 100 }] }
      - label: On to High Arrears
        if: done(pepper)
        else: there is no sense going up without the pepper
        to: high_arrears
      - { label: Back to the Sallow Levels, to: sallow_levels, key: b }

  pennyweight:
    name: Pennyweight
    icon: huts-village
    region: rakes
    level: 5
    xp: 50
    description: >-
      Two rows of cottages and a chapel, all belonging to Sir Josiah Grist. Nan Hallam stands at
      the end of the top row at every change of shift. Tilly Vulcan has the forge.
    choices:
      - id: stop_the_eviction
        label: Interrupt an eviction
        once: true
        say: Two men are carrying a bed into the street. There is somebody in it.
        do: [{ fight: [claim_jumper, claim_jumper] }, { say: You help carry it back. Doors open all down the row. }]
      - { label: The truck shop, after: stop_the_eviction, do: [{ shop: truck_shop }] }
      - { label: Tilly Vulcan's forge, after: stop_the_eviction, do: [{ smith: true }] }
      - { label: Take the night shift's bed, after: stop_the_eviction, do: [{ rest: 100 }] }

  good_intent:
    name: Good Intent Mine
    icon: mine-wagon
    region: rakes
    level: 6
    xp: 60
    description:
      - if: done(relieve_the_deputy)
        text: Thirty-one men sit on the bank with their faces turned up. They had forgotten about larks.
      - text: >-
          The roof came down five years ago on thirty-one men. Sir Josiah noticed that the ore kept
          coming, and stopped their wages.
    foes: [buried_hewer]
    choices:
      - id: ride_the_kibble
        label: Go down in the bucket
        once: true
        do: [{ fight: [firedamp, buried_hewer] }]
      - id: find_the_way_through
        label: Find a way through the fall
        once: true
        after: ride_the_kibble
        say: Air is getting through somewhere. If only you could see which way it went.
        do:
          - use: { item: bee_smoker, wrong: You learn nothing. Smoke would show it; a beekeeper would have some. }
          - say: The smoke leans, and slides into a crack. Something heavier is sliding out.
          - fight: [chokedamp, buried_hewer]
      - { label: Rest in the snap cabin, after: ride_the_kibble, do: [{ rest: 100 }] }
      - id: relieve_the_deputy
        label: Tell the Deputy that the shift is over
        once: true
        after: find_the_way_through
        do:
          - fight: the_deputy
          - say: He looks at his watch, shakes it, and hands you the brass tally for every man.
          - gain: { brass_tallies: 1, deputys_helmet: 1 }

  cupola:
    name: The Cupola
    icon: furnace
    region: rakes
    level: 6
    xp: 60
    description:
      - if: done(draw_the_fire)
        text: The furnace is just a furnace. A sparrow has been seen.
      - text: >-
          The smelting house. Its furnace has not been let out in forty years, is called Old Bess,
          and has started to answer.
    foes: [slag_hob]
    choices:
      - id: cross_the_slag
        label: Cross the slag heaps
        once: true
        do: [{ fight: [slag_hob, slag_hob, moor_adder] }]
      - { label: Rest in the charcoal shed, after: cross_the_slag, do: [{ rest: 100 }] }
      - id: draw_the_fire
        label: Open the furnace door
        once: true
        after: cross_the_slag
        do: [{ fight: old_bess }]
      - id: sweep_the_flue
        label: Crawl up the cold flue
        once: true
        after: draw_the_fire
        say: Forty years of silver have settled on the bricks like frost.
        do: [{ gain: { lead_silver: 2, charcoal: 2, gold: 60 } }]
      - { label: Use the smelters' anvil, after: draw_the_fire, do: [{ smith: true }] }

  wedding:
    name: The Stone Wedding
    icon: dolmen
    region: rakes
    level: 7
    xp: 70
    description:
      - if: done(end_the_dance)
        text: A ring of stones, standing about like any guests when the band has gone.
      - text: >-
          A wedding party, turned to stone for dancing on a Sunday, and used ever since to mark the
          parish line. They have started again. Sir Josiah's butler is caught in the middle.
    choices:
      - id: cut_in
        label: Cut in
        once: true
        do: [{ fight: [stone_bridesmaid, wandering_cairn] }]
      - { label: Sit this one out, after: cut_in, do: [{ rest: 100 }] }
      - id: stop_the_fiddler
        label: Stop the music
        once: true
        after: cut_in
        do: [{ fight: the_fiddler }]
      - id: end_the_dance
        label: Send the guests to their places
        once: true
        after: stop_the_fiddler
        say: They stand swaying. They are boundary stones, when all is said, and have forgotten it.
        do:
          - use: { item: willow_wand, wrong: The bride's mother looks at it and then at you. }
          - say: >-
              They shuffle home. The butler, who has been stripping the willow since Friday, gives
              notice on the spot and hands you his key.
          - gain: { pantry_key: 1, dancing_pumps: 1 }

  grist_hall:
    name: Grist Hall
    icon: spooky-house
    region: rakes
    level: 7
    xp: 70
    needs: pantry_key
    description:
      - if: done(face_grist)
        text: The miners' children are sliding down the banisters. Everyone is still sneezing.
      - text: >-
          Ninety windows, all shut. Sir Josiah bought up every peppercorn in the Marches the year
          the rent stopped, and means to buy the Marches too, when they come up cheap.
    foes: [company_man]
    choices:
      - id: back_stairs
        label: Take the back stairs
        once: true
        do: [{ fight: [company_man, company_man] }, { gain: { funeral_ham: 1 } }]
      - id: cross_the_library
        label: Cross the library
        once: true
        after: back_stairs
        say: A guest is measuring the shelves. Sir Josiah has not been told that he is in the sale as well.
        do: [{ fight: [assessor, mastiff] }, { gain: { black_drop: 2, apostle_spoon: 2 } }]
      - { label: Shut yourself in the linen room, after: back_stairs, do: [{ rest: 100 }] }
      - id: face_grist
        label: Ask Sir Josiah to pass the pepper
        once: true
        after: cross_the_library
        do:
          - fight: josiah_grist
          - say: Behind him are eleven tons of it. You count out seven, and leave the door open.
          - gain: { peppercorns: 1 }

quests:
  pepper:
    name: Seven Peppercorns
    giver: Barmaster Wragg
    in: rakes
    offer: >-
      "Pepper? There's not been a grain in these hills for seven year. Grist has the lot up at the
      Hall. His butler has a key, but he went to complain about the noise at the Stone Wedding and
      he's not come back."
    thanks: >-
      "Seven, and full weight. Court finds they were lying about. Go up by the wall, and if you see
      her ladyship, go gently."
    objectives:
      - { done: end_the_dance, text: Rescue Sir Josiah's butler }
      - { clear: grist_hall }
    reward: [{ gain: { xp: 260, gold: 70, barmasters_rule: 1 } }]
  end_of_shift:
    name: End of Shift
    giver: Nan Hallam
    in: pennyweight
    offer: >-
      "I know they're dead, I'm not soft. But they don't, and they're still working for him. A man's
      not off shift till his tally's on the board. Fetch me the tallies from the Good Intent."
    thanks: >-
      "Nineteen's my Sam, and twenty's our Peter. There. That's them home."
    objectives:
      - { bring: brass_tallies, count: 1 }
    reward: [{ gain: { xp: 170, poppy_cordial: 2 } }]
  back_pay:
    name: Back Pay
    giver: Nan Hallam
    in: pennyweight
    if: done(end_of_shift)
    offer: >-
      "Five years, thirty-one men. I've worked it out on the back of the door. Take it up with the management."
    thanks: >-
      "It's not the money. It is the money, but it's not only. This was Sam's good one."
    objectives:
      - { kill: company_man, count: 2 }
      - { kill: josiah_grist, count: 1 }
    reward: [{ gain: { xp: 180, chapel_coat: 1 } }]
  a_quiet_fire:
    name: A Quiet Fire
    giver: Tilly Vulcan
    in: pennyweight
    offer: >-
      "My forge has been listening to Old Bess up at the Cupola, and yesterday it asked for meat. Put
      her out. Bring me a bit of silver and I'll make it worth the eyebrows."
    thanks: >-
      "Not a word out of it all morning. Try these for size."
    objectives:
      - { clear: cupola }
      - { kill: slag_hob, count: 2 }
      - { bring: lead_silver, count: 1 }
    reward: [{ gain: { xp: 170, vulcans_gauntlets: 1 } }]

shops:
  truck_shop:
    name: The Truck Shop
    greeting: >-
      "Coin? Real coin? Wait there, I'll find the drawer."
    sells: [poppy_cordial, black_drop, spa_water, stewed_tea, slitting_pick, dowsing_rod, candle_hat, moleskin_jacket, smelters_mitts, pit_boots]
  lovells_ponies:
    name: Lovell's Caravan, on Foot
    greeting: >-
      "No, no pepper. Everyone asks."
    sells: [poppy_cordial, black_drop, horse_liniment, brimstone, scrap_iron, charcoal, hide, lead_silver]

items:
  pantry_key: { name: Pantry Key, kind: key, icon: house-keys, description: Opens the back door of Grist Hall. }
  brass_tallies: { name: String of Brass Tallies, kind: quest, icon: token, description: Numbered one to thirty-one. }
  peppercorns: { name: Twist of Pepper, kind: quest, icon: powder-bag, description: Seven corns. You keep counting them. }
  vulcans_gauntlets: { name: Tilly's Gauntlets, type: gloves, quality: quest_reward, level: 6 }
  chapel_coat: { name: Sam Hallam's Chapel Coat, type: coat, quality: quest_reward, level: 7 }
  barmasters_rule: { name: Barmaster's Iron Rule, type: heirloom, quality: quest_reward, level: 7, icon: baton }
  deputys_helmet: { name: Deputy's Helmet, type: hat, quality: special, level: 6, icon: mining-helmet, description: It did all that a helmet could. }
  dancing_pumps: { name: Bride's Dancing Pumps, type: boots, quality: special, level: 7, description: Hard to stand still in. }

enemies:
  moor_adder: { name: Moor Adder, icon: snake, level: 5, family: beast, rank: common, spells: [sting] }
  claim_jumper: { name: Claim Jumper, icon: miner, level: 5, family: humanoid, rank: common, spells: [haymaker], drops: { pit_boots: 8 } }
  buried_hewer: { name: Buried Hewer, level: 6, family: undead, rank: common, spells: [haymaker], drops: { candle_hat: 10 } }
  firedamp: { name: Firedamp, icon: fluffy-flame, level: 6, family: elemental, rank: common, takes: { fire: 130 }, spells: [flare] }
  chokedamp: { name: Chokedamp, icon: poison-gas, level: 6, family: elemental, rank: rare, takes: { storm: 125 }, spells: [bad_air] }
  the_deputy:
    name: The Deputy
    icon: mining-helmet
    level: 6
    family: undead
    rank: elite
    stats: { health: level * 5, attack: level }
    spells: [knell, haymaker]
    say: '"Nobody goes up before the whistle."'
  slag_hob: { name: Slag Hob, icon: rock-golem, level: 6, family: elemental, rank: common, takes: { fire: 75, frost: 130 }, drops: { charcoal: 50 } }
  old_bess:
    name: Old Bess
    icon: ifrit
    level: 6
    family: elemental
    rank: elite
    stats: { health: level * 5, attack: level }
    takes: { fire: 70, frost: 150 }
    spells: [flare, bad_air]
    say: '"Shut that door," says the fire.'
  wandering_cairn: { name: Wandering Cairn, icon: stone-stack, level: 6, family: totem, rank: common, spells: [haymaker] }
  stone_bridesmaid: { name: Stone Bridesmaid, icon: stone-bust, level: 7, family: totem, rank: rare, spells: [charge, stand_firm] }
  the_fiddler:
    name: The Stone Fiddler
    icon: violin
    level: 7
    family: totem
    rank: elite
    stats: { health: level * 3, attack: level }
    spells: [knell, haymaker]
    say: He knows one tune, and has had three thousand years to practise.
  company_man: { name: Company Man, icon: brute, level: 7, family: humanoid, rank: common, spells: [haymaker], drops: { moleskin_jacket: 10 } }
  mastiff: { name: Grist's Mastiff, icon: hound, level: 7, family: beast, rank: common, spells: [gash] }
  assessor: { name: Assessor, icon: daemon-skull, level: 7, family: demon, rank: rare, spells: [confiscate, serve_writ] }
  josiah_grist:
    name: Sir Josiah Grist
    icon: top-hat
    level: 7
    family: humanoid
    rank: boss
    stats: { health: level * 9, attack: level }
    spells: [grievance, haymaker]
    gold: 100
    say: '"I started with one bucket," he says, taking off his coat, "and it was not mine."'
    art: |2
             |===|
            _|___|_
            {{o o}}
         _   (_-_)   _
        (_)=/ \:/ \=(_)
           ( o-:-o )
    phases:
      - { below: 40, say: He stops fighting like a baronet., spells: [gash, haymaker, charge] }
