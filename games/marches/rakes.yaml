# The Rakes, levels 5 to 8: the pepper. Its fights teach thorns, the grudge and the cairn. Two roads lead on from it.

vars:
  trodden_on: false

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
      Bare hills, slit from end to end for lead. Nothing grows on the spoil but a small white flower.
      Barmaster Wragg holds his court at the roadside, on an upturned ore dish, as his father did.{if
      found(grist_hall)} There is nothing more to find here; `go to` any place on your `map`.{end}{if done(pepper) and
      not road_chosen and not found(turn_again)} Two roads go up to Highfell, one under the hill and one over it.{end}
    travel:
      - weight: 1
        say: A stone rattles down the spoil heap ahead of you.
        do: [{ fight: { any: [moor_adder, claim_jumper], count: 2 } }]
      - weight: 1
        if: level >= 6
        say: The path runs over old workings, and something has heard your feet.
        do: [{ fight: { any: [buried_hewer, firedamp, slag_hob, wandering_cairn], count: 2 } }]
      - weight: 4
        say: "{cycle}One wet hollow has escaped the fumes. You pick it over.{or}Blind Martha Gell has left herbs on her wall, with a stone on top, for whoever is carrying the rent.{end}"
        do: [{ gain: { bog_myrtle: 1d2, white_poppy: 1 } }]
      - weight: 3
        say: By the custom of the Rakes, anyone may dig anywhere but a churchyard. You try the verge.
        do: [{ gain: { lead_silver: 1, scrap_iron: 1d2 } }]
      - weight: 2
        say: Lovell comes over the brow on foot, with what is left of his stock on the horse.
        do: [{ shop: lovells_ponies }]
    choices:
      - { label: Make camp, cost: 25, say: You sleep against a flue and Sir Josiah's man collects for the heat. It is the warmest you have been since Tarry., do: [{ rest: 100 }] }
      - label: On to Highfell
        if: done(pepper) and (done(sound_the_level) or done(cross_the_gap) or found(turn_again))
        else: "{if done(pepper)}you must first get through by the Long Level or Windy Gap{else}there is no sense going up without the pepper{end}"
        to: high_arrears
      - { label: Under the hill by the Long Level, if: done(pepper) and not done(take_the_gap), to: long_level }
      - { label: Over the hill by Windy Gap, if: done(pepper) and not done(take_the_level), to: windy_gap }
      - { label: Back to the Sallow Levels, to: sallow_levels, key: b }

  # Whichever road is taken, the bailiffs cart off the other.
  long_level:
    name: The Long Level
    icon: cave-entrance
    description:
      - if: done(sound_the_level)
        text: Your chalk arrows lead through to Highfell. It is a comfort to see chalk put to honest use.
      - text: >-
          Three miles of canal, cut through the hill by men who never saw the other end. Nothing lives in
          it, and there is said to be silver. The bailiffs have a wagon waiting for whichever road you do not take.
    choices:
      - id: take_the_level
        label: Take the ore boat in, and give up Windy Gap
        if: not road_chosen
        say: You lie on your back and walk the roof. In the second mile a drip puts out your candle.
      - id: sound_the_level
        label: Find the way through in the dark
        if: done(take_the_level) and not done(sound_the_level)
        say: >-
          Your hands find five mouths, and four of them are blind. The air is dead still, and there is no
          light to see it by. You try a shout, but it is too thin a thing to come back.
        do:
          - use: { item: lych_bell, wrong: The hill swallows it. It wants something deep and round. }
          - say: Four mouths give you back the note, and the fifth keeps it. Halfway up that one you find where the boatmen hid their pickings.
          - gain: { xp: 60, lead_silver: 3, gold: 90, spa_water: 2 }
      - { label: On to Highfell, if: done(sound_the_level), to: high_arrears }
      - { label: Back to the Rakes, to: rakes, key: b }

  windy_gap:
    name: Windy Gap
    icon: mountain-road
    description:
      - if: done(cross_the_gap)
        text: The cairn is back on its mark, and you can see all four parishes, or what is left of them.
      - text: >-
          The old bearers' road. Hounds are running on the skyline, round a cairn where every bearer has left
          something for the next. The bailiffs have a wagon waiting for whichever road you do not take.
    choices:
      - id: take_the_gap
        label: Start up the hill, and give up the Long Level
        if: not road_chosen
        say: By noon the Rakes are a row of scratches below you, and the hounds have your wind.
      - id: cross_the_gap
        label: Fight your way to the top
        if: done(take_the_gap) and not done(cross_the_gap)
        do:
          - fight: [gabriel_hound, gabriel_hound, wandering_cairn]
          - say: Under the top stone is a lady's glove, and its fellow. There is a little round dent in the palm of one.
          - gain: { bearers_gloves: 1 }
      - { label: On to Highfell, if: done(cross_the_gap), to: high_arrears }
      - { label: Back to the Rakes, to: rakes, key: b }

  pennyweight:
    name: Pennyweight
    icon: huts-village
    region: rakes
    level: 4
    xp: 30
    description: >-
      Two rows of cottages and a chapel. {if done(teals_corn)}There is bread in every window.{else}The
      children are very thin.{end} {if done(pay_the_widows)}The doors have all been painted.{else if
      done(keep_the_silver)}People step indoors as you pass.{else}Nan Hallam stands at the end of the top row at
      every change of shift.{end}{if done(open_the_hill_door)} There is coughing behind every door. It came
      on the wind from the Levels, they say.{end} Tilly Vulcan has the forge.
    choices:
      - id: stop_the_eviction
        label: Stop an eviction
        once: true
        say: Two of Sir Josiah's men are carrying old Peg Gell into the street, bed and all.
        do: [{ fight: [yard_dog, claim_jumper, claim_jumper] }, { say: You help carry her back. Doors open all down the row. }]
      - id: lift_the_toll_bar
        label: Go down to the toll bar with Captain Teal
        if: active(teals_corn) and not done(lift_the_toll_bar)
        say: Thirty ponies are waiting in the dark, with sacking on their feet.
        do:
          - fight: [brandy_runner, claim_jumper, wandering_cairn]
          - say: You lift the bar off its post. By morning every oven in Pennyweight is lit.
      - id: open_the_sough
        label: Go up the old drain with the Dykereeve
        if: active(the_sough) and not done(open_the_sough)
        say: Half a mile in, you come to a rusted hatch. The Dykereeve has broken two nails on it.
        do:
          - use: { item: iron_crank, wrong: "The hatch holds.{if not has(iron_crank)} Tarry Mill has one like it.{end}" }
          - fight: [slag_hob, drowned_ditcher, firedamp]
          - say: The water goes out past your knees for an hour. Behind it the old free workings shine with ore.
      - { label: The truck shop, after: stop_the_eviction, do: [{ shop: truck_shop }] }
      - { label: Tilly Vulcan's forge, after: stop_the_eviction, do: [{ smith: true }] }
      - { label: Take the night shift's bed, after: stop_the_eviction, cost: 15, do: [{ rest: 100 }] }

  good_intent:
    name: Good Intent Mine
    icon: mine-wagon
    region: rakes
    level: 5
    xp: 30
    description:
      - if: done(relieve_the_deputy)
        text: Thirty-one men sit on the bank with their faces turned up. They had forgotten about larks.
      - text: >-
          The roof came down five years ago on thirty-one men. The ore has kept coming up, and Sir
          Josiah has kept selling it. He stopped their wages on the day.
    foes: [buried_hewer]
    choices:
      - id: rig_the_windlass
        label: See whether the bucket can be let down quietly
        if: not done(rig_the_windlass) and not done(ride_the_kibble)
        say: As things are it drops forty fathoms and lands like a dresser. Nan's neighbours would lower you, but Sir Josiah has sold everything that would come off.
        do:
          - use: { item: iron_crank, wrong: The drum spins free. }
          - say: It fits. Six widows spit on their hands.
      - id: ride_the_kibble
        label: Go down in the bucket
        once: true
        say: A blue flame hangs just over the hewers' heads. They are being very careful not to touch it.
        do:
          - if: not done(rig_the_windlass)
            then: [{ fight: [buried_hewer, buried_hewer, firedamp] }]
            else: [{ say: You settle behind them as softly as a leaf. }, { gain: { xp: 130 } }]
      - id: find_the_way_through
        label: Find a way through the fall
        once: true
        after: ride_the_kibble
        say: Air is getting through somewhere, if you could only see which way it went.
        do:
          - use: { item: bee_smoker, wrong: "The air is too slight to feel.{if not has(bee_smoker)} John Gammage could find a draught in a hive.{end}" }
          - say: The smoke leans, and slides into a crack. Something heavier is sliding out.
          - fight: [buried_hewer, chokedamp]
      - id: blow_the_whistle
        label: Try to give the Deputy his signal
        if: done(find_the_way_through) and not done(blow_the_whistle) and not done(relieve_the_deputy)
        say: He is listening for the end of the shift. The engine that used to sound it was sold for scrap.
        do:
          - use: { item: wooden_duck, wrong: '"That''s not it," he says. "It''s one long note, and shrill."' }
          - say: You put Abel Skelton's duck to your lips. All down the level, the picks stop.
      - id: relieve_the_deputy
        label: Tell the Deputy that the shift is over
        once: true
        after: find_the_way_through
        do:
          - if: not done(blow_the_whistle)
            then: [{ fight: [pit_boy, the_deputy] }]
            else: [{ say: '"I heard it," he says. "Get your coat, lad."' }, { gain: { xp: 134 } }]
          - say: He holds his watch to his ear a long while. Then he gives you the brass tally for every man.
          - gain: { brass_tallies: 1, deputys_helmet: 1 }

  cupola:
    name: The Cupola
    icon: furnace
    region: rakes
    level: 5
    xp: 30
    description:
      - if: done(draw_the_fire)
        text: The furnace is cold, and sparrows are building in the flue.
      - text: >-
          The smelting house. Its fire has not been let out in forty years. The men named it Old Bess,
          and last winter it began to answer.
    foes: [slag_hob]
    choices:
      - id: cross_the_slag
        label: Cross the slag heaps
        once: true
        say: Two hobs sit in the slag, breathing. As one puts out its spikes, the other draws them in.
        do: [{ fight: [slag_hob, clinker_hob] }, { talk: bess }]
      - label: Listen at the furnace door
        if: done(cross_the_slag) and not done(draw_the_fire) and not done(take_the_coal)
        do: [{ talk: bess }]
      - id: draw_the_fire
        label: Open the furnace door
        once: true
        after: cross_the_slag
        do:
          - if: not done(take_the_coal)
            then: [{ fight: old_bess }]
            else:
              - say: She has drawn herself into one coal, and steps into your tinderbox. The furnace ticks, and cools.
              - gain: { live_coal: 1, xp: 100 }
      - id: sweep_the_flue
        label: Crawl up the cold flue
        once: true
        after: draw_the_fire
        say: >-
          {if done(take_the_coal)}The bricks have been licked clean, all but one corner.{else}Forty
          years of silver have settled on the bricks like frost.{end}
        do:
          - if: not done(take_the_coal)
            then: [{ gain: { lead_silver: 2, charcoal: 2, gold: 160 } }]
            else: [{ gain: { lead_silver: 1 } }]
      - { label: Use the smelters' anvil, after: draw_the_fire, do: [{ smith: true }] }

  wedding:
    name: The Stone Wedding
    icon: dolmen
    region: rakes
    level: 6
    xp: 30
    description:
      - if: done(end_the_dance)
        text: A ring of grey stones in the heather. The two tallest lean together.
      - text: >-
          A wedding party, turned to stone for dancing into a Sunday, which has marked the parish line
          ever since. They have struck up again. Mr Fitch, Sir Josiah's butler, is caught in the ring.
          You skipped to the tune as a child: *Never give hands till you've been round the ring; never go
          round till you've bowed to the string.*
    choices:
      - id: cut_in
        label: Cut in
        once: true
        do: [{ fight: [stone_bridesmaid, wandering_cairn] }]
      - label: Stand up with the bride, and try to dance it to its end
        if: done(cut_in) and not done(stop_the_fiddler) and not done(dance_it_out) and not trodden_on
        do: [{ talk: first_figure }]
      - id: stop_the_fiddler
        label: Stop the music
        once: true
        after: cut_in
        do:
          - if: not done(dance_it_out)
            then: [{ fight: [stone_bridesmaid, the_fiddler] }]
            else:
              - say: You have only to nod. He has been waiting four hundred years for somebody to finish, and gives you his hat with the takings in it.
              - gain: { xp: 245, gold: 60 }
      - id: end_the_dance
        label: Send the guests to their places
        once: true
        after: stop_the_fiddler
        say: They stand swaying. They were something else before they were a wedding again, and cannot think what.
        do:
          - use: { item: willow_wand, wrong: They sway on. }
          - say: >-
              They go home in pairs. Mr Fitch, who has danced since Friday, gives you his key, in two pieces.
              "The bride trod on it. You will have to take it to a forge. The master
              repays whatever is entered in his book," he says. "He cares for nothing else, but the dog."
          - gain: { broken_key: 1, dancing_pumps: 1 }

  grist_hall:
    name: Grist Hall
    icon: spooky-house
    region: rakes
    level: 7
    xp: 30
    needs: pantry_key
    description:
      - if: done(face_grist)
        text: The shutters are down, and the whole hillside smells of pepper.
      - text: >-
          Ninety windows, all shut. I remember Josiah Grist barefoot, picking ore. The year the rent
          stopped he bought every peppercorn in the Marches, so that it could never be paid.
    foes: [company_man]
    choices:
      - id: back_stairs
        label: Take the back stairs
        once: true
        do:
          - if: not done(relieve_the_deputy)
            then: [{ fight: [yard_dog, company_man, company_man] }]
            else:
              - say: Thirty-one men from the Good Intent have come to stand on the front lawn, with their caps on. Every footman is at the front windows.
              - gain: { xp: 130 }
          - gain: { funeral_ham: 1 }
      - id: cross_the_library
        label: Cross the library
        once: true
        after: back_stairs
        say: One of the Landlord's people is here already, chalking the shelves.
        do: [{ fight: assessor }, { gain: { black_drop: 2, apostle_spoon: 2 } }]
      - id: face_grist
        label: Ask Sir Josiah for the pepper
        once: true
        after: cross_the_library
        do:
          - fight: [josiah_grist, mastiff]
          - say: >-
              He goes to the dog on his hands and knees. "Juno. Get up, old lass. It was me they wanted." Her
              tail thumps once, and he puts his coat over her. "Take what you came for," he says, not looking round.


              Behind him are eleven tons of it. You count out seven corns.
          - gain: { peppercorns: 1 }
          - talk: grist
      - label: Settle what is to be done with Sir Josiah's silver
        if: done(face_grist) and not done(pay_the_widows) and not done(keep_the_silver)
        do: [{ talk: grist }]

conversations:
  bess:
    say: >-
      "Forty years in one room," says a voice through the furnace door. "You can fight me, and have the
      silver out of my flue. Or carry me out in your tinderbox. I'll eat the silver for the road, and go
      off once, at whoever you like. I should like to see somebody important."
    choices:
      - { label: Tell her that she is to be put out, say: '"Then open the door, dear."' }
      - id: take_the_coal
        label: Agree to carry her
        once: true
        say: '"Give me a moment to get my things together, and then open the door."'
  # One try at the dance. The skipping rhyme gives the first figures backwards, and the story gives the last.
  first_figure:
    say: The bride weighs four tons, and will give you one chance. The tune comes round. How do you begin?
    choices:
      - label: Give her both hands
        say: &trodden That is not the figure. She treads on your foot, and you are not asked again.
        do: &stumble [{ set: { trodden_on: true } }]
      - { label: Go round the ring, say: *trodden, do: *stumble }
      - { label: Bow to the fiddler, say: He dips his scroll to you., to: second_figure }
      - { label: Beg to be excused for now, key: b, say: She has time. }
  second_figure:
    say: The stones stamp twice.
    choices:
      - { label: Give her both hands, say: *trodden, do: *stumble }
      - { label: Go round the ring, say: You come back to her hardly out of breath. She takes both your hands., to: last_figure }
  last_figure:
    say: Far down the dale, a clock begins to strike a Saturday midnight. The fiddler plays faster.
    choices:
      - { label: Keep up with him, say: *trodden, do: *stumble }
      - id: dance_it_out
        label: Stand still
        once: true
        say: It is all that they ever had to do. The bride stops with you, and then the groom, and only the fiddle is left.
  grist:
    say: >-
      {first}Sir Josiah sits on an iron chest, getting his breath. "That's the price of the Marches," he says.
      "Outright. No Landlord, no rent, ever again. I meant it for myself, but you could bid it for the
      lot of them." It is also what he owes the widows of Pennyweight, all but five hundred, and he has not
      another penny. If they are to be paid in full, the rest must come out of your own purse.{or}Sir Josiah
      waits, with his hand on the chest.{end}
    choices:
      - label: Ask what would become of the dead
        say: '"No Landlord, no door. They''d stop here with us." He looks at a portrait of a young woman. "Is that so bad? Mine''s in the orangery."'
        to: grist
      - id: pay_the_widows
        label: Have it carried down to the widows, with 500 gold of your own
        once: true
        if: not done(keep_the_silver)
        say: >-
          It takes six men. Nan Hallam shares it out on the chapel table, and you add what you can spare on the end
          of the row. That was to have armed you for Highfell. Nobody will ever buy the Marches now.
        do: [{ spend: { gold: 500 } }]
      - id: keep_the_silver
        label: Keep it, to bid for the Marches
        once: true
        if: not done(pay_the_widows)
        say: >-
          "I'll cart it up to the Turn Again myself," he says, and fills your purse for the road. The
          women of Pennyweight watch it go by.
        do: [{ gain: { gold: 200 } }]

quests:
  pepper:
    name: Seven Peppercorns
    giver: Barmaster Wragg
    in: rakes
    offer: >-
      "Pepper? There's not been a grain in these hills for seven year. Grist has the lot up at the
      Hall. His butler has a key, but he went over to the Stone Wedding on Friday and he's not come back."
    thanks: >-
      "Seven, and full weight. Take my rule, it's never given short measure. Go up by the wall, and
      if you see her ladyship, go gently."
    objectives:
      - { done: end_the_dance, text: Rescue Sir Josiah's butler }
      - { clear: grist_hall }
    reward: [{ gain: { xp: 100, gold: 70, barmasters_rule: 1 } }]
  teals_corn:
    name: Corn by Night
    giver: Captain Teal
    in: pennyweight
    if: done(plate_for_corn) and done(stop_the_eviction)
    offer: >-
      "I've turned the Minster plate into sixty sacks, and they're a mile off behind Grist's toll bar.
      He's bought my own mate to keep it. I could use that arm of yours."
    thanks: >-
      "First cargo I ever gave away. I'll stand for the Levels at that door, if they'll hear a smuggler.
      Wear this meanwhile."
    objectives:
      - { done: lift_the_toll_bar, text: Get the corn past the toll bar }
    reward: [{ gain: { xp: 50, teals_coat: 1 } }]
  the_sough:
    name: The Old Drain
    giver: Dykereeve Vermuyt
    in: pennyweight
    if: done(plate_for_banks) and done(stop_the_eviction)
    offer: >-
      "The great bank is closed, and these people went hungry for it. I have come to pay them back.
      Under this hill are workings that Grist does not own. They want only draining."
    thanks: >-
      "Now they can dig for themselves. I shall stand for the Levels at that door. Take my gloves;
      I mean to sit down for a week."
    objectives:
      - { done: open_the_sough, text: Drain the free workings }
    reward: [{ gain: { xp: 50, lead_silver: 1, dykereeves_gloves: 1 } }]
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
    reward: [{ gain: { xp: 80, poppy_cordial: 2 } }]
  back_pay:
    name: What Is Owed
    giver: Nan Hallam
    in: pennyweight
    if: done(end_of_shift)
    offer: >-
      "Five years, thirty-one men. I've worked it out on the back of the door. Go up to the Hall and
      make him hear it."
    thanks:
      - if: done(keep_the_silver)
        text: >-
          "You made him hear it, and then you kept it. I hope it buys what you think." She has Sam's good
          coat ready over her arm, and she gives it to you, because she had said she would.
      - if: done(pay_the_widows)
        text: '"Every shilling. I''ve washed the sum off the door. This was Sam''s good coat, and I''d like to see it walk about."'
      - text: '"He''s heard it, then. The money''s up there yet, and that''s for you to say. This was Sam''s good coat."'
    objectives:
      - { kill: josiah_grist, count: 1 }
    reward: [{ gain: { xp: 80, chapel_coat: 1 } }]
  a_quiet_fire:
    name: A Quiet Fire
    giver: Tilly Vulcan
    in: pennyweight
    offer: >-
      "Old Bess had my brother's arm at the Cupola, and now my own forge has started whispering. Put
      her out. Bring me a bit of silver, and I'll make you something."
    thanks: >-
      {if done(take_the_coal)}"I said put her out, not take her for a walk. Keep that box shut in my
      forge.{else}"Not a word out of it all morning.{end} Try these for size."
    objectives:
      - { clear: cupola }
      - { kill: elemental, count: 3 }
      - { bring: lead_silver, count: 1 }
    reward: [{ gain: { xp: 80, vulcans_gauntlets: 1 } }]

shops:
  truck_shop:
    name: The Truck Shop
    greeting: >-
      "Coin? It's been all tokens here since I was a lad."
    sells: [poppy_cordial, black_drop, spa_water, stewed_tea, slitting_pick, dowsing_rod, candle_hat, moleskin_jacket, smelters_mitts, pit_boots, shotfirers_gloves, lead_soles]
  lovells_ponies:
    name: Lovell's Caravan, on Foot
    greeting: >-
      "No pepper, I'm sorry. I'd give it you if I had."
    sells: [poppy_cordial, black_drop, horse_liniment, brimstone, scrap_iron, charcoal, hide, lead_silver]

items:
  pantry_key: { name: Pantry Key, kind: key, icon: house-keys, description: Opens the back door of Grist Hall. }
  broken_key: { name: Broken Key, kind: quest, icon: key, description: A smith can make a Pantry Key of it again. }
  bearers_gloves: { name: Last Bearer's Gloves, type: gloves, quality: special, level: 8, description: "Grey kid, and seven winters under a stone." }
  brass_tallies: { name: String of Brass Tallies, kind: quest, icon: token, description: Numbered one to thirty-one. }
  peppercorns: { name: Twist of Pepper, kind: quest, icon: powder-bag, description: Seven corns. You keep counting them. }
  live_coal:
    name: Old Bess in a Tinderbox
    kind: potion
    icon: flame
    description: She will go off once, at every foe, and no guard will stop her.
    target: foes
    do: [{ damage: level * 20, element: fire, pierce: true }]
  shotfirers_gloves: { name: Shot-firer's Gloves, type: gloves, level: 7, price: 420, stats: { attack: 7, health: -3 }, description: Nobody has worn out a pair. }
  lead_soles: { name: Lead-soled Boots, type: boots, level: 7, price: 380, stats: { resist: 14, health: 3, haste: -12 }, description: "You will be last to everything, and still standing." }
  teals_coat: { name: Captain Teal's Boat Cloak, type: coat, quality: quest_reward, level: 6, stats: { haste: 4, attack: 1 } }
  dykereeves_gloves: { name: Dykereeve's Gloves, type: gloves, quality: quest_reward, level: 6, stats: { resist: 4 } }
  vulcans_gauntlets: { name: Tilly's Gauntlets, type: gloves, quality: quest_reward, level: 6 }
  chapel_coat: { name: Sam Hallam's Chapel Coat, type: coat, quality: quest_reward, level: 7 }
  barmasters_rule: { name: Barmaster's Iron Rule, type: heirloom, quality: quest_reward, level: 7, icon: baton }
  deputys_helmet: { name: Deputy's Helmet, type: hat, quality: special, level: 6, icon: mining-helmet, description: "Boiled leather, with a stub of candle on the brim." }
  dancing_pumps: { name: Bride's Dancing Pumps, type: boots, quality: special, level: 7, description: Hard to stand still in. }

recipes:
  pantry_key: { needs: { broken_key: 1 }, level: 6, smith: true }

spells:
  junos_cry:
    name: Last Cry
    icon: wolf-howl
    verb: yelps once. "Juno!" cries Sir Josiah. "You shall pay for that," and his voice cracks
    target: friends
    do: [{ effect: grieving }]
  hand_it_back:
    name: Hand It Back
    icon: stone-stack
    verb: hands its troubles back to
    description: Whatever ailment was laid on it comes off, with a stone wrapped inside.
    if: >-
      affected(ill_wished) or affected(indebted) or affected(burning) or affected(nettled) or
      affected(chilled) or affected(weakened) or affected(cracked)
    quick: true
    priority: 99
    do: [{ dispel: bad, on: self }, { damage: attack * 2 + strength + 1d6 }, { effect: weakened, turns: 2 }]
  open_the_book:
    name: Account Book
    icon: black-book
    verb: opens his account book
    description: Whatever is done to him now goes down in it.
    target: self
    quick: true
    do: [{ effect: reckoning }]

effects:
  reckoning: { name: Reckoning, good: true, turns: 1, reflect: 150, description: Whatever you deal him this round is paid back and half as much again. }
  bears_no_ills: { name: Returns Ills, good: true, description: "Curse, burn, chill or weaken it, and next round it hands that back, hard. Plain blows are safe." }

enemies:
  moor_adder: { name: Moor Adder, icon: snake, level: 5, family: beast, rank: common, spells: [sting] }
  claim_jumper: { name: Hired Man, icon: miner, level: 5, family: humanoid, rank: common, spells: [haymaker], drops: { pit_boots: 8 } }
  yard_dog:
    name: Yard Dog
    icon: hound
    description: The men are fonder of it than of their wives.
    level: 5
    family: beast
    rank: common
    hp: 50
    stats: { attack: 0 - 7 }
    on_death: last_cry
  buried_hewer: { name: Buried Hewer, level: 6, family: undead, rank: common, spells: [haymaker], drops: { candle_hat: 10 } }
  firedamp:
    name: Firedamp
    icon: fluffy-flame
    description: It wants only a knock to go off, and it is nearer to them than to you.
    level: 6
    family: elemental
    rank: common
    hp: 60
    takes: { fire: 130 }
    spells: [flare]
    on_death: blow_up
  chokedamp:
    name: Chokedamp
    icon: poison-gas
    description: It thickens every round.
    level: 6
    family: elemental
    rank: rare
    takes: { storm: 125 }
    pattern: [bad_air, rise, rise, rise]
  pit_boy:
    name: Door Boy
    icon: ghost
    description: The Deputy's grandson, who minds the air door. The old man promised his mother.
    level: 5
    family: undead
    rank: common
    hp: 45
    stats: { attack: 0 - 8 }
    on_death: last_cry
  the_deputy:
    name: The Deputy
    icon: mining-helmet
    description: Eli Marsden, who never lost a man until that day. He lifts a pick slowly, and only once.
    level: 6
    family: undead
    rank: elite
    stats: { health: level * 10, attack: level }
    pattern: [knell, gather, great_blow, clutch]
    say: '"Nobody goes up before the whistle. Stay by me, lad."'
  slag_hob:
    name: Slag Hob
    icon: rock-golem
    description: It puts out its spikes in the odd rounds.
    level: 6
    family: elemental
    rank: common
    takes: { fire: 75, frost: 130 }
    pattern: [bristle, buffet]
    drops: { charcoal: 50 }
  clinker_hob:
    name: Clinker Hob
    icon: rock-golem
    description: It puts out its spikes in the even rounds.
    level: 6
    family: elemental
    rank: common
    takes: { fire: 75, frost: 130 }
    pattern: [buffet, bristle]
    drops: { charcoal: 50 }
  old_bess:
    name: Old Bess
    icon: ifrit
    description: Every third round she flares out. That is how Tilly's brother lost his arm.
    level: 6
    family: elemental
    rank: elite
    stats: { health: level * 8, attack: level }
    takes: { fire: 70, frost: 150 }
    pattern: [flare, bristle, buffet]
    say: '"Shut that door," says the fire.'
  wandering_cairn:
    name: Wandering Cairn
    icon: stone-stack
    description: People have always rubbed their ills on a stone and left it here. It has had enough.
    level: 6
    family: totem
    rank: common
    hp: 125
    effects: [bears_no_ills]
    spells: [hand_it_back]
    say: Every stone in the cairn is somebody's wart or toothache. Lay no more ills on it, for it gives them back.
  stone_bridesmaid: { name: Stone Bridesmaid, icon: stone-bust, level: 7, family: totem, rank: rare, spells: [charge, stand_firm] }
  the_fiddler:
    name: The Stone Fiddler
    icon: violin
    description: Every third round he plays the tune through, if nobody jogs his bow.
    level: 7
    family: totem
    rank: elite
    xp: 180
    stats: { health: level * 4, attack: level * 3 / 2 }
    pattern: [knell, breath, dirge]
    say: He is playing what they played at your mother's wedding.
  company_man: { name: Footman, icon: brute, level: 7, family: humanoid, rank: common, spells: [haymaker], drops: { moleskin_jacket: 10 } }
  mastiff:
    name: Old Juno
    icon: hound
    description: The one creature that Sir Josiah loves.
    level: 7
    family: beast
    rank: common
    hp: 90
    stats: { attack: 0 - 9 }
    on_death: junos_cry
    phases:
      - { below: 50, say: '"Not the dog!" cries Sir Josiah. "She is thirteen, damn you. Hit me!"' }
  assessor:
    name: Bailiff's Valuer
    icon: daemon-skull
    description: He is prickly while he is adding up, and heavy when he has the total.
    level: 7
    family: demon
    rank: rare
    stats: { health: level * 6 }
    pattern: [confiscate, bristle, gather, great_blow]
  josiah_grist:
    name: Sir Josiah Grist
    icon: top-hat
    description: He pays back what is in his book, with interest. He has only ever wept for a dog.
    level: 7
    family: humanoid
    rank: boss
    xp: 130
    stats: { health: level * 9, attack: level * 3 / 2 }
    pattern: [grievance, open_the_book, cudgel, haymaker, open_the_book]
    gold: 100
    say: '"Nobody ever gave me a knock," he says, taking off his coat, "that I did not write down and pay back."'
    art: |2
             |===|
            _|___|_
            {{o o}}
         _   (_-_)   _
        (_)=/ \:/ \=(_)
           ( o-:-o )
    phases:
      - { below: 40, say: "He drops his cane and puts up his fists, as he did on the ore floors.", pattern: [haymaker, open_the_book, gash, open_the_book, cudgel] }
