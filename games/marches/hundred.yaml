# Tarry Hundred, levels 1 to 3: the lease. Its fights teach the great blow, the keeper and the song.

rooms:
  long_tarry:
    name: Long Tarry
    icon: village
    description:
      - if: done(the_small_print)
        text: The women have scrubbed the chalk off the tower. Your dog lies in my porch, watching the road.
      - text: >-
          One street, one pump and fifty-two households. The bailiffs' chalk is on the church tower,
          higher than any ladder we own. I am in the porch, with the parish book.
    choices:
      - id: take_the_wand
        label: Take the willow wand from the porch
        once: true
        say: >-
          We beat the bounds with it every Rogation. I give you my father's map as well. Type `map`
          to see the places you know, and `go to` any of them by name, as in `go to Long Tarry`.
        do: [{ gain: { willow_wand: 1 } }]
      - id: hear_from_susannah
        label: Tell Mr Pym what Susannah said
        if: (done(say_he_is_well) or done(say_he_is_not)) and not done(hear_from_susannah)
        do:
          - if: done(say_he_is_well)
            then:
              - say: >-
                  You tell me that she smiled. I have you say it twice. Then I give you the cordial that I
                  had been keeping against a bad night, since it seems that I am keeping well.
              - gain: { poppy_cordial: 2, xp: 10 }
            else:
              - say: >-
                  I am very angry with you for about a minute. Then I look behind the flour crock, and there
                  are two mufflers, with a year's knitting in each. I go to Mrs Tibbs's for my dinner. You
                  had better have the blue one.
              - gain: { susannahs_muffler: 1, xp: 10 }
      - { label: Tibbs's Stores, do: [{ shop: tibbs }] }
      - { label: The forge, do: [{ smith: true }] }
      - { label: Sleep in your own bed, say: The dog sleeps across your feet., do: [{ rest: 100 }] }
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


      {if found(tithe_barn)}You have found all there is in the Hundred, and `go to` will save your boots.{else if
      found(pinfold) or found(orchard)}Travel only to find somewhere new. For anywhere you have been, look at my
      father's `map` and say `go to Long Tarry`, or wherever it may be, like a person with an errand.{else}Travel,
      and see where the lanes bring you.{end}
    travel:
      - weight: 1
        say: "{cycle}Something is coming down Cuckoo Lane, and there is no room to pass.{or}The rooks go up from Parson's Piece all together.{end}"
        do: [{ fight: { any: [cider_wasp, sheep_stealer, mawkin], count: 1 } }]
      - weight: 1
        if: level >= 2
        say: The hedge that Will Ames laid last winter shakes, and gives way.
        do: [{ fight: { any: [strayed_milestone, late_parishioner, chaff_devil, tally_imp], count: 2 } }]
      - weight: 4
        say: "{cycle}Comfrey grows in the ditch by the Ameses' gate, under their pear tree. They never grudged it.{or}Little Ann Tibbs runs after you with comfrey in her apron, and a pear for the road.{end}"
        do: [{ gain: { comfrey: 1d2, hard_pear: 1 } }]
      - weight: 3
        say: A walking stone has ploughed up the old bloomery. You dig through the cinders.
        do: [{ gain: { scrap_iron: 1d2, charcoal: 1 } }]
      - weight: 2
        say: Isaac Lovell's three carts come round the bend, as they have each autumn since I was young.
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
          Hester Gammage planted these trees the year she married. Nobody has dared pick them for two
          autumns, and the wasps have grown as big as hens on the windfalls.
    foes: [cider_wasp]
    choices:
      - id: cross_the_windfalls
        label: Wade through the windfalls
        once: true
        do: [{ fight: [cider_wasp, cider_wasp] }, { say: Beyond the trees the bee shed stands open. Something heavy is breathing inside. }]
      - id: search_the_bee_shed
        label: Search the bee shed
        once: true
        after: cross_the_windfalls
        do:
          - fight: orchard_boar
          - say: John Gammage's things hang just as he left them.
          - gain: { bee_smoker: 1, straw_hat: 1 }
      - id: smoke_the_nest
        label: Deal with the nest in the perry press
        once: true
        after: search_the_bee_shed
        say: The nest fills the press house to the rafters, and every wasp in it is wide awake.
        do:
          - use: { item: bee_smoker, wrong: The hum rises. You back away. }
          - say: The hum sinks to a mutter. You barrow the nest to the pond, in five loads.
          - gain: { perry: 2, xp: 10 }

  pinfold:
    name: The Pinfold
    icon: sheep
    region: hundred
    level: 1
    xp: 10
    description:
      - if: done(beat_the_hoar_stone)
        text: >-
          Dai Probert is building up his wall{if done(bind_jem) and not done(the_small_print)}, and Jem Ruddock is handing
          him the stones{end}. A fresh furrow leads away uphill.{if done(spare_jem)} He has sold his dog Fly to
          make good the three ewes. He still whistles for her, before he remembers.{end}
      - text: >-
          The walled pound for stray sheep, which Dai Probert has kept for thirty years. The Hoar
          Stone has come two miles and through one side of it, and thieves are using the gap.
    foes: [sheep_stealer]
    choices:
      - id: stop_the_gap
        label: Stand in the gap
        once: true
        say: Two of them are coming out with a ewe, their faces blacked with soot.
        do: [{ fight: [sheep_stealer, sheep_stealer] }, { gain: { clogs: 1 } }, { talk: jem }]
      - label: Settle what is to be done with Jem Ruddock
        if: done(stop_the_gap) and not done(spare_jem) and not done(bind_jem)
        do: [{ talk: jem }]
      - { label: Sit down in Dai's hut, after: stop_the_gap, do: [{ rest: 100 }] }
      - id: halt_the_hoar_stone
        label: Get in front of the Hoar Stone
        once: true
        after: stop_the_gap
        do: [{ fight: hoar_stone }, { say: "It stands still, warm as a horse." }]
      - id: beat_the_hoar_stone
        label: Send the stone home
        once: true
        after: halt_the_hoar_stone
        say: It has forgotten where it lives. Nobody has reminded it for seven Rogations.
        do:
          - use: { item: willow_wand, wrong: "The stone takes no notice. Think how we used to remind it, and you." }
          - say: >-
              You give it three cuts, as we do at Rogation. It turns slowly round and sets off uphill.


              Now, do not go wandering the lanes to find me. Type `go to Long Tarry`, and your feet will do the rest.
      - id: pay_dai
        label: Give Dai the money from Jem
        if: active(jems_wages) and not done(pay_dai)
        say: >-
          Dai counts it, and puts half back in your hand. "They were poor ewes," he says, which is
          not true. It comes too late for Fly, who went over the border with a drover. "Tell him there's
          a place here at lambing. I'll want somebody to run."

  churchyard:
    name: St Osyth's Old Yard
    icon: graveyard
    region: hundred
    level: 2
    xp: 10
    description:
      - if: cleared(churchyard)
        text: The dead sit along the south wall in the sun. My wife Susannah is third from the gate.
      - text: >-
          All whom we have buried these seven years have got up again, and the waiting has soured
          them. Sexton Mould goes among them with his spade, calling each by name. The two old women at the
          lychgate are Prudence and Patience Dunnock, who kept our post office and died in the one week.
    foes: [late_parishioner]
    choices:
      - id: force_the_lychgate
        label: Push through the lychgate
        once: true
        say: >-
          The Miss Dunnocks never let anybody by without knowing their business. Prudence is the frail
          one, and Patience once broke a carter's jaw for jostling her.
        do: [{ fight: [elder_dunnock, younger_dunnock] }, { say: "Beyond them, by the south wall, my Susannah looks up from her darning." }]
      - label: Take Mr Pym's message to Susannah
        if: done(force_the_lychgate) and (active(the_small_print) or done(the_small_print)) and not done(say_he_is_well) and not done(say_he_is_not)
        do: [{ talk: susannah }]
      - id: climb_the_belfry
        label: Climb to the ringing chamber
        once: true
        after: force_the_lychgate
        do:
          - fight: [late_parishioner, late_bellringer]
          - say: On its peg hangs a handbell, with a bit of black crape round the handle.
          - gain: { lych_bell: 1 }
      - id: call_out_the_squire
        label: Get the Squire out of his vault
        once: true
        after: climb_the_belfry
        say: He has bolted himself in with the key of the Tithe Barn, and is at home to nobody. In life only one thing would fetch him from his dinner, and he wore his best black to it.
        do:
          - use: { item: lych_bell, wrong: "The bolt stays shot. A voice says that it is not at home." }
          - say: He comes out at a slow march, with his stick in his fist.
          - fight: squire_harbottle
          - say: '"I only wanted it kept safe," he says, and opens his hand.'
          - gain: { barn_key: 1, apostle_spoon: 1 }

  mill:
    name: Tarry Mill
    icon: water-mill
    region: hundred
    level: 2
    xp: 10
    description:
      - if: done(drop_the_sluice)
        text: The wheel goes round the right way, and the lane smells of new flour.
      - text: >-
          The brook has taken fright at the bailiffs and is trying to get back up the hill. The wheel
          turns backwards. We have had no bread but barley since June.
    choices:
      - id: ride_the_hoist
        label: Go up by the sack hoist, over the heads of whatever is inside
        if: not done(ride_the_hoist) and not done(clear_the_meal_floor)
        say: Since the wheel runs backwards, you pull the rope marked *Down*, and rise three floors.
      - id: clear_the_meal_floor
        label: Clear the meal floor
        once: true
        do:
          - if: not done(ride_the_hoist)
            then: [{ fight: [chaff_devil, mawkin] }, { gain: { bread_and_cheese: 2 } }]
            else: [{ say: "You open the top door, and the draught takes the chaff, the scarecrow and the miller's dinner." }, { gain: { xp: 40 } }]
          - say: When the dust settles there is an iron crank sticking out of a sack.
          - gain: { iron_crank: 1 }
      - id: drop_the_sluice
        label: Drop the sluice
        once: true
        after: clear_the_meal_floor
        say: The gate is up, and there is nothing on it to take hold of but a stub the size of your thumb.
        do:
          - use: { item: iron_crank, wrong: It slips on the corners. }
          - fight: millrace
      - id: sift_the_wheel_pit
        label: Look in the drained wheel pit
        once: true
        after: drop_the_sluice
        say: Old Miller Crewe's savings are here in a crock. His daughter says you are to have them.
        do: [{ gain: { millers_thumbs: 1, gold: 25 } }]

  tithe_barn:
    name: The Tithe Barn
    icon: barn
    region: hundred
    level: 3
    xp: 10
    needs: barn_key
    description:
      - if: done(face_mulct)
        text: Half the village is here with handcarts. Mary Ames has found her cradle.
      - text: >-
          All that the bailiffs have taken from us is stacked to the tie beams: clocks, cradles, the
          village green in rolls. The parish chest is at the far end.
    choices:
      - id: spoil_the_viewing
        label: Turn out the dealers
        once: true
        say: Two dealers from over the border are going through our linen. They have set a stolen milestone to guard them.
        do: [{ fight: [bargain_hunter, bargain_hunter, strayed_milestone] }]
      - id: stop_the_clerk
        label: Try to draw off the bailiff's men
        if: done(spoil_the_viewing) and not done(stop_the_clerk) and not done(refuse_service)
        say: Two of them bar the aisle, and one keeps looking at our clocks. They have been here since six, and had nothing.
        do:
          - use: { item: lych_bell, wrong: The small one's stomach growls. Neither moves. }
          - say: It was cast for funerals, but a bell is a bell. They put down their chalk and go to dinner.
      - id: refuse_service
        label: Make for the far end
        once: true
        after: spoil_the_viewing
        do:
          - if: not done(stop_the_clerk)
            then: [{ fight: [process_server, tally_imp] }]
            else: [{ say: You walk through behind a wardrobe. }, { gain: { xp: 60 } }]
          - gain: { comfrey_tea: 2 }
      - id: face_mulct
        label: Ask Under-Bailiff Mulct for the lease
        once: true
        after: refuse_service
        do:
          - fight: mulct
          - say: He goes down through the threshing floor like water into sand. The lease is in the chest, under the christening robe.
          - gain: { lease: 1 }

conversations:
  susannah:
    say: >-
      She is darning a stocking of mine that she was buried with. "You've come from Nathaniel," she says.
      "He never comes past the gate. How is he?" Now, you had seen my cuffs, and what I had for dinner.
    choices:
      - id: say_he_is_well
        label: Say that he is keeping well, as he asked
        once: true
        if: not done(say_he_is_not)
        say: '"Is he? That''s good. Then I needn''t fret." She smiles, and for the first time puts the darning down. "Tell him so."'
      - id: say_he_is_not
        label: Tell her that he lives on cold tea, and sleeps in the porch
        once: true
        if: not done(say_he_is_well)
        say: '"I knew it." She bites off the thread. "Tell him to look behind the flour crock, and to eat something hot. I shan''t rest now."'
  jem:
    say: >-
      {first}One thief gets away. The other, under the soot, is Jem Ruddock, who is fifteen. I taught him
      his letters. "You caught him," says Dai. "You say what's to be done."{or}Jem looks at his feet, and waits.{end}
    choices:
      - label: Ask him why he did it
        say: '"They took our cow, and there''s five younger than me. I''d go for a sailor and send money, if I was let."'
        to: jem
      - id: spare_jem
        label: Let him run for the Levels
        once: true
        if: not done(bind_jem)
        say: He is over the wall and away east without his cap. Dai, who must answer to the owners for three ewes, looks for a long time at his dog.
      - id: bind_jem
        label: Bind him to Dai, to work off the ewes
        once: true
        if: not done(spare_jem)
        say: A year and a day, with his dinner. Jem will not look at you. Dai gives you the pinder's shilling, and finds the boy a crook.
        do: [{ gain: { gold: 12 } }]

quests:
  beating_the_bounds:
    name: Beating the Bounds
    giver: Mr Pym
    in: long_tarry
    offer: >-
      "Begin near home," I tell you. "The Hoar Stone has broken into the Pinfold. Take the willow
      wand, and travel the lanes until you come on it. It flattened a cow on Tuesday, and was a long while about it."
    thanks: >-
      It is the first good news that I have written in the book for seven years. I give you the old
      beadle's gloves.
    objectives:
      - { done: beat_the_hoar_stone, text: Send the Hoar Stone home }
    reward: [{ gain: { xp: 20, gold: 15, beadles_gloves: 1 } }]
  the_small_print:
    name: The Lease
    giver: Mr Pym
    in: long_tarry
    if: done(beating_the_bounds)
    offer: >-
      "They will not take the rent without the lease. It is in the parish chest, in the Tithe Barn,
      and we buried the barn key with the Squire. If you see my Susannah in the yard, say I am keeping well."
    thanks: >-
      We read it together by one candle. The debt may be made good up to the hour of the sale: seven
      peppercorns, and seven years of names. The names are at Sallow Minster, under the flood.


      There is a line at the foot that I had never noticed. If Tarry, the Levels and the Rakes each
      send a witness to the door for love of the bearer, the bearer may ask one boon.
    objectives:
      - { done: call_out_the_squire, text: Get the key from the Squire }
      - { clear: tithe_barn }
    reward: [{ gain: { xp: 40, gold: 50, beadles_mace: 1 } }]
  windfalls:
    name: Windfalls
    giver: Widow Gammage
    in: orchard
    offer: >-
      "I've made perry every year since I was twenty, and I'll not be stopped by wasps. John had a way with them. His things are in the bee shed, if you can get to it."
    thanks: >-
      "He'd have liked to see that used. Take some of his comfrey tea. I still make enough for two."
    objectives:
      - { kill: cider_wasp, count: 2 }
      - { done: smoke_the_nest, text: Deal with the nest in the perry press }
    reward: [{ gain: { xp: 20, gold: 15, comfrey_tea: 2 } }]
  counting_sheep:
    name: Counting Sheep
    giver: Dai Probert
    in: pinfold
    offer: >-
      "Sixty I had on Monday, and every one somebody's living. Stop the thieves, and find me comfrey
      for the ones that were trodden on."
    thanks: >-
      "Fifty-seven, and all on their legs. Take my other coat. It's cold where you're going."
    objectives:
      - { kill: sheep_stealer, count: 2 }
      - { bring: comfrey, count: 2 }
    reward: [{ gain: { xp: 25, pinders_coat: 1 } }]
  flour_for_the_funerals:
    name: Soul Cakes
    giver: Sexton Mould
    in: churchyard
    offer: >-
      "They're not bad souls, they only want remembering. A soul cake quiets them for a week, but
      there's no flour while the mill runs backwards. The worst you'll have to lay flat."
    thanks: >-
      "That'll hold them. I'll take the first one over to Mother, by the yew. She likes them warm."
    objectives:
      - { kill: undead, count: 4 }
      - { clear: mill }
    reward: [{ gain: { xp: 40, gold: 30, mourning_hat: 1 } }]

shops:
  tibbs:
    name: Tibbs's Stores
    greeting: >-
      "The shelves are thin, my dear, but you shall have first pick. The breastplate over the door was Tibbs's. He could
      hardly walk in it, but he came home."
    sells: [comfrey_tea, smelling_salts, bread_and_cheese, comfrey, hay_knife, hazel_crook, straw_hat, hedging_mitts, clogs, militia_plate]
  lovells_carts:
    name: Lovell's Caravan
    greeting: >-
      "Same round every year, and every year it's shorter. Stand, Captain." Captain is the horse.
    sells: [comfrey_tea, horse_liniment, perry, comfrey, scrap_iron, charcoal, hide]

items:
  willow_wand: { name: Willow Wand, kind: tool, icon: wood-stick, description: "Peeled white, and frayed at the tip by forty Rogations." }
  bee_smoker: { name: Bee Smoker, kind: tool, icon: bellows, description: "A tin and a bellows. What comes out is slow and sweet, and leans with the least air." }
  lych_bell: { name: Lych Bell, kind: tool, icon: ringing-bell, description: It has one note. Everyone in the yard heard it last. }
  iron_crank: { name: Iron Crank, kind: tool, icon: lever, description: "A cubit of bent iron, with a square eye." }
  barn_key: { name: Barn Key, kind: key, icon: key, description: Opens the Tithe Barn. }
  lease: { name: The Lease, kind: quest, icon: scroll-unfurled, description: "Four parishes, for ever, at one peppercorn. With witnesses from Tarry, the Levels and the Rakes, the bearer may ask a boon." }
  beadles_gloves: { name: Beadle's Gloves, type: gloves, quality: quest_reward, level: 1 }
  pinders_coat: { name: Pinder's Coat, type: coat, quality: quest_reward, level: 2 }
  mourning_hat: { name: Mourning Hat, type: hat, quality: quest_reward, level: 2 }
  beadles_mace: { name: Beadle's Mace, type: heirloom, quality: quest_reward, level: 3, icon: flanged-mace }
  susannahs_muffler: { name: Susannah's Muffler, type: hat, quality: quest_reward, level: 3, stats: { health: 2 }, description: Blue. It goes round three times. }
  militia_plate: { name: Militia Breastplate, type: coat, level: 2, price: 95, stats: { resist: 9, haste: -3 }, description: "Hard to hurt in, and hard to hurry in." }
  millers_thumbs: { name: Miller's Thumbstalls, type: gloves, quality: special, level: 2, description: Worn smooth by five generations of Crewes. }

spells:
  chalk:
    name: Chalk
    icon: wax-seal
    verb: puts his chalk on
    description: It does no harm, but next round he lifts whatever is Chalked. Brace then.
    do: [{ effect: chalked }]
  scare:
    name: Scare
    icon: scarecrow
    verb: flaps its sleeves at
    description: It takes the heart out of you, unless you hit it first and learn that it is straw.
    breaks: level * 3
    do: [{ damage: attack + 1d4 }, { effect: weakened, turns: 2 }]
  carry_off:
    name: Carry Off
    icon: grab
    verb: lays both hands on
    description: He takes what he has chalked, with all his strength.
    if: target.affected(chalked)
    do: [{ damage: attack * 3 + intellect + 1d6 }]

effects:
  chalked: { name: Chalked, turns: 1, description: "Marked for removal. The next blow is three times as heavy, so brace for it." }

enemies:
  cider_wasp:
    name: Orchard Wasp
    icon: wasp-sting
    level: 1
    family: beast
    rank: common
    hp: 22
    spells: [sting]
    drops: { hard_pear: 40 }
    art: |2
                  (\/)   \ /
       .~._.~.  <(|||)=(@@)
                  / \ \
  sheep_stealer: { name: Sheep Stealer, level: 1, family: humanoid, rank: common, drops: { hedging_mitts: 8 } }
  mawkin:
    name: Scarecrow
    icon: scarecrow
    description: It frightens only those who have not hit it lately.
    level: 1
    family: totem
    rank: common
    pattern: [scare, topple]
    takes: { fire: 150 }
    drops: { straw_hat: 20 }
    art: |2
           _/^\_
           (x x)
       >===/'#'\===<
           /|||\
       . . . |
  orchard_boar:
    name: Orchard Boar
    icon: boar
    description: It gathers itself, and then it comes.
    level: 1
    family: beast
    rank: rare
    stats: { health: 8 }
    pattern: [gather, great_blow, savage]
    say: It backs off and paws the ground. When you see the Great Blow coming, brace.
  hoar_stone:
    name: The Hoar Stone
    description: It leans a long way back before it falls.
    level: 1
    family: totem
    rank: elite
    xp: 32
    stats: { health: 10, attack: 3 }
    pattern: [topple, gather, great_blow]
    say: Nine feet of gritstone. Every child in Tarry has been bumped on it, you among them.
  strayed_milestone:
    name: Strayed Milestone
    description: It has stood between travellers and the wind for a century, and cannot break the habit.
    level: 2
    family: totem
    rank: common
    effects: [keeping]
    pattern: [shelter]
  late_parishioner: { name: Late Parishioner, level: 2, family: undead, rank: common, spells: [grievance] }
  elder_dunnock:
    name: Prudence Dunnock
    description: The frailer sister. She has only to cry out, and Patience comes running.
    level: 2
    family: undead
    rank: common
    hp: 30
    on_death: last_cry
  younger_dunnock:
    name: Patience Dunnock
    description: The younger by a year, and the stronger by a good deal. She never takes her eye off her sister.
    level: 2
    family: undead
    rank: common
    spells: [grievance]
  late_bellringer:
    name: Late Bellringer
    icon: skeleton
    description: A fine bass, but the least nudge always put him off.
    level: 2
    family: undead
    rank: rare
    pattern: [breath, dirge]
    say: Tom Dury rang tenor and sang bass. He has cracked a window with it, when nobody jogged his elbow.
  squire_harbottle:
    name: Squire Harbottle
    icon: crowned-skull
    description: He scolds, lifts his stick and brings it down, as he did on the bench.
    level: 2
    family: undead
    rank: elite
    xp: 65
    stats: { health: level * 7, attack: level }
    pattern: [grievance, gather, great_blow]
    say: '"I know your face. I gave your father a goose once."'
  chaff_devil: { name: Chaff Devil, icon: dust-cloud, level: 2, family: elemental, rank: common, takes: { fire: 130 } }
  millrace:
    name: Millrace
    icon: big-wave
    description: There is a whole brook backing up behind it.
    level: 2
    family: elemental
    rank: elite
    stats: { health: level * 7 }
    takes: { storm: 125, frost: 75 }
    pattern: [rise]
    say: The water stands up behind the gate, with the trout still in it, and goes on rising.
  tally_imp: { name: Tally Imp, level: 2, family: demon, rank: common }
  bargain_hunter: { name: Dealer, icon: top-hat, level: 3, family: humanoid, rank: common, hp: 45, spells: [cut_and_run], drops: { apostle_spoon: 25 } }
  process_server:
    name: Bailiff's Man
    icon: evil-minion
    level: 3
    family: demon
    rank: rare
    pattern: [serve_writ, gather, great_blow]
  mulct:
    name: Under-Bailiff Mulct
    icon: devil-mask
    description: He is methodical. First the writ, then the chalk, and then both hands.
    level: 3
    family: demon
    rank: boss
    xp: 70
    stats: { health: level * 12, attack: 5 }
    pattern: [serve_writ, chalk, carry_off, distrain]
    say: >-
      He stoops under the tie beam and licks his chalk. Whatever he marks, he takes: when you are Chalked,
      he will come for you next round with both hands, and you had better be braced.
    phases:
      - { below: 50, say: '"Boy!" he calls. "Bring the light. This one is heavy."', pattern: [send_for_the_boy, chalk, carry_off, distrain] }
