# Highfell, levels 7 to 10: the last name, and the door. Its fights teach swordplay and the closing wall, and the Corpse Road tests endurance.

vars:
  kept_your_place: false

rooms:
  high_arrears:
    name: Highfell
    icon: mountain-road
    art: |2
         . - - .             |_|_|_|
        :       :             |   |        . - .
         ' - - '              | o |      .       .
                         /\   |   |    .           .
               /\       /  \__|___|_  . . . . . . . .
      ________/  \_____/            \____________
       o o o o o o o o o o o o o o o o o o o  .-.
       A A A A A A A A A A A A A A A A A A A  | |
    description: >-
      The bailiffs have finished here. The heather is taken up and the becks are carted off. There is
      a pale place on the sky where Great Howe stood, that we used to tell the weather by.{if found(tower) and
      found(rent_office)} There is nothing more to find here; `go to` any place on your `map`.{end}
    travel:
      - weight: 1
        say: There is no cover left on the moor, for you or for them.
        do: [{ fight: { any: [gabriel_hound, moss_trooper], count: 2 } }]
      - weight: 1
        if: level >= 8
        say: A wagon goes by with somebody's hayfield on it. Those who follow it turn aside for you.
        do: [{ fight: { any: [removal_fiend, queue_jumper, corbie], count: 2 } }]
      - weight: 4
        say: "{cycle}A roll of moor has fallen off a wagon, with everything still growing on it.{or}The Nixons' doorstep is here, though the house is gone. Her herbs still grow beside it.{end}"
        do: [{ gain: { bog_myrtle: 2, brimstone: 1 } }]
      - weight: 3
        say: Where a crag has been carted off, the ore lies open to the sky. You take a pick to it.
        do: [{ gain: { lead_silver: 1, scrap_iron: 1d2, charcoal: 1 } }]
      - weight: 2
        say:
          - { if: done(buy_the_horse), text: "Lovell comes along the track, talking to his horse." }
          - { text: "Lovell comes along the track, pulling a handcart. The bailiffs have taken Captain, his horse." }
        do: [{ shop: lovells_barrow }]
    choices:
      - { label: Make camp, cost: 40, say: The bailiffs let you six feet of ground for the night. The stars are thrown in., do: [{ rest: 100 }] }
      # The horse, or Mrs Armstrong's best: few purses will stretch to both.
      - id: buy_the_horse
        label: Buy Lovell's horse back from the bailiffs
        once: true
        if: done(save_the_inn)
        cost: 600
        say: >-
          Captain walks straight off across the moor, and finds Lovell, and puts his head on his
          shoulder. Lovell has one saucepan left in the world, and he makes you take it.
        do: [{ gain: { saucepan: 1 } }]
      - { label: Back to the Rakes, to: rakes, key: b }

  turn_again:
    name: The Turn Again
    icon: tavern-sign
    region: high_arrears
    level: 6
    xp: 40
    description: >-
      The last inn, where bearers have always rested. Mrs Armstrong has never once let the fire out.
      Beside it sits Nurse Eddowes, who was with the Margravine until there was no more call for a nurse.{if not
      done(buy_the_horse)} On the settle is Isaac Lovell, the carrier, with an empty halter. The bailiffs have his horse
      Captain out on the moor, and want six hundred for him.{end}{if done(pay_the_widows)} I have looked at Mrs
      Armstrong's prices, and at what you gave the widows, and I wish I had not done the sum.{end}
    choices:
      - id: save_the_inn
        label: Clear the yard
        once: true
        say: Riders have come for whatever the bailiffs missed.
        do: [{ fight: [moss_trooper, moss_trooper, gabriel_hound] }]
      - { label: See what is under the counter, after: save_the_inn, do: [{ shop: armstrongs }] }
      - { label: The farrier, after: save_the_inn, do: [{ smith: true }] }
      - { label: Take the remaining bed, after: save_the_inn, cost: 25, do: [{ rest: 100 }] }

  queue:
    name: The Corpse Road
    icon: meeple-army
    region: high_arrears
    level: 7
    xp: 40
    description:
      - if: done(reach_the_front)
        text: The dead stand quietly, in the order of their going. At the very front is a boy in wet boots.
      - text: >-
          Those of our dead who could walk so far are standing along the old road, two miles of them.
          Mrs Orde, who kept the dame school, does what she can to keep them in order.
    foes: [queue_jumper]
    choices:
      - id: walk_the_line
        label: Walk up the line (three fights, with no rest between)
        once: true
        say: >-
          "Two miles," says Mrs Orde, "and whoever steps out of the line goes to the back. Have you had
          something to eat?" Some have waited so long that they no longer know a neighbour.
        do:
          - fight: [queue_jumper, queue_jumper, corbie]
          - say: The first milestone. The line closes up behind you, and there is nowhere to sit. Something is working along it like a dog at sheep.
          - fight: [gabriel_hound, queue_jumper, moss_trooper]
          - say: The last half mile is uphill. A bailiff's wagon is drawn across the road, and the carter means to have whatever you have left.
          - fight: [removal_fiend, removal_fiend, gabriel_hound]
          - say: You come to the fell gate on your feet. A woman who died in the spring gives you her place, and the physic that came too late for her.
          - set: { kept_your_place: true }
          - gain: { black_drop: 1, spa_water: 1 }
      - id: find_sam
        label: Take Nan Hallam along the line
        after: walk_the_line
        if: active(nans_walk) and not done(find_sam)
        say: >-
          Sam and Peter have got there before her, with the rest of the shift. She gives them their
          dinner in a cloth, and turns down Peter's collar. You go and look at the view.
      - id: sort_the_scrum
        label: Clear the gateway
        once: true
        after: walk_the_line
        say: Three hundred of them are wedged at the fell gate, all shoving. Yet every one of them went up the church path once in perfect order.
        do:
          - use: { item: lych_bell, wrong: They do not turn their heads. }
          - say: They fall in behind you, all but Alderman Bulmer and the mute he hired for his funeral.
          - fight: [alderman, hired_mourner]
          - gain: { black_drop: 2 }
      - id: reach_the_front
        label: See who is first
        once: true
        after: sort_the_scrum
        do:
          # A save from before the line was one long walk has yet to meet the carter.
          - { if: not kept_your_place, then: [{ fight: [removal_fiend, gabriel_hound] }] }
          - say: >-
              It is a boy of eight, with the carter's chalk on his sleeve. You rub it off, and he thanks you politely. He cannot
              go in until his mother says his name, he explains, and nobody can go in before him.
              He does not think she is doing it on purpose.


              "She thinks I am still out sailing," he says. "I would have come in when she called, only I had not got it back."

  weather_pound:
    name: The Weather Barn
    icon: sun-cloud
    region: high_arrears
    level: 7
    xp: 40
    description:
      - if: done(let_out_the_weather)
        text: The doors stand open, and a small rain is going about the fell.
      - text: >-
          A black barn a mile long, where the bailiffs have laid up Highfell's weather. You can hear
          the wind kicking in its stall. From under one door comes a smell of hay.
    foes: [removal_fiend]
    choices:
      - id: fool_the_carter
        label: Try to get yourself taken in as stock
        if: not done(fool_the_carter) and not done(rush_the_loading_bay)
        say: The carter at the door is short-sighted, and his orders are to admit nothing but weather.
        do:
          - use: { item: bee_smoker, wrong: '"That is a person," he says, "holding something."' }
          - say: You pump until you cannot see your own feet. "One mist, small," says the carter, and writes it down.
      - id: rush_the_loading_bay
        label: Go in by the wagon door
        once: true
        do:
          - if: not done(fool_the_carter)
            then: [{ fight: [removal_fiend, impounded_gale] }]
            else: [{ say: The carter holds the door for you. }, { gain: { xp: 100 } }]
      - id: open_the_cold_room
        label: Open the ice house
        once: true
        after: rush_the_loading_bay
        do: [{ fight: last_february }, { say: "Behind it, packed in straw, is one flash of lightning." }, { gain: { summer_lightning: 1 } }]
      - id: let_out_the_weather
        label: Open the roof
        once: true
        after: open_the_cold_room
        say: You kick out the prop, and seven Aprils go up at once. We saw the rainbow from Tarry.
        do: [{ talk: weather }]
      - label: Catch some weather in the stone jar
        if: done(let_out_the_weather) and not done(jar_the_fog) and not done(jar_the_thunder) and not done(jar_june)
        do: [{ talk: weather }]

  march_wall:
    name: The March Wall
    icon: stone-wall
    region: high_arrears
    level: 8
    xp: 40
    description:
      - if: done(beat_old_term)
        text: The wall is going back the way it came, a field a day.
      - text: >-
          The border itself, sixty miles of dry stone, coming in like a tide. Old Term, the first
          stone ever set, is out in front. The Margravine's gatehouse has been swept up in it.
    foes: [lot_marker]
    choices:
      - id: climb_the_wall
        label: Look for a way over
        once: true
        say:
          - { if: done(bind_jem), text: "Jem Ruddock has walked up from Tarry. Dai has taught him walls, and he shows you the one stone to pull." }
          - { text: "A waller might find one. For you there is only the gap, and a reiver is holding it." }
      - id: force_the_gap
        label: Force the gap
        if: done(climb_the_wall) and not done(bind_jem) and not done(force_the_gap) and not done(search_the_gatehouse)
        do: [{ fight: [moss_trooper, lot_marker] }]
      - id: send_off_the_barghest
        label: Try to shift the black dog from the gatehouse door
        if: done(climb_the_wall) and (done(bind_jem) or done(force_the_gap)) and not done(send_off_the_barghest) and not done(search_the_gatehouse)
        say: It is the size of a calf, and foretells death. It was the porter's, and nobody has played with it for seven years.
        do:
          - use: { item: willow_wand, wrong: "It looks at that, and at you, and lowers its ears." }
          - say: You make believe to throw it, as you do at home. The Barghest goes off over the moor like a black sheet in a gale, and is still looking.
      - id: search_the_gatehouse
        label: Search the gatehouse as it goes by
        once: true
        after: climb_the_wall
        if: done(bind_jem) or done(force_the_gap)
        do:
          - if: not done(send_off_the_barghest)
            then: [{ fight: [barghest, corbie] }]
            else: [{ gain: { xp: 100 } }]
          - say: The porter's coat is still on its hook, with the key of the tower in the pocket.
          - gain: { tower_key: 1, wardens_jack: 1 }
      - id: beat_old_term
        label: Turn Old Term
        once: true
        after: search_the_gatehouse
        say: Every other stone takes its bearings from this one. It is older than the church, and too old to learn anything new.
        do:
          - use: { item: willow_wand, wrong: It comes on another foot. }
          - fight: [old_term, lot_marker, lot_marker]
          - say: From one end of the sky to the other, the noise stops.
      - id: take_the_turf
        label: Cut a turf from where Old Term stood
        if: done(beat_old_term) and active(the_freehold) and not done(take_the_turf)
        say: It is the first ground that was ever ours. It comes up easily, with a daisy in it.

  tower:
    name: The Margravine's Tower
    icon: stone-tower
    region: high_arrears
    level: 9
    xp: 40
    needs: tower_key
    description:
      - if: done(give_the_boat)
        text: The shutters are open, and somebody has wound the clocks.
      - text: >-
          The clocks are stopped at ten past four. Tea is laid for two, one with a cushion on the
          chair. The guard have orders to let in nobody who brings news.
    choices:
      - id: pass_the_guard
        label: Tell the guard that you bring news
        once: true
        if: done(reach_the_front)
        else: you have no news until you have been to the front of the Corpse Road
        do:
          - if: not done(let_out_the_weather)
            then: [{ fight: [household_guard, household_guard] }]
            else:
              - say: They are out in the court with their helmets off, standing in your rain. "I never saw you," says the sergeant.
              - gain: { xp: 120 }
      - id: pass_the_steward
        label: Climb the stair
        once: true
        after: pass_the_guard
        do: [{ fight: steward }, { say: '"Thank God," he says, from the floor. "Go up. She fights as I do, only better."' }, { gain: { black_drop: 2 } }]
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


              "In wet boots," she says. Then she asks for the register, and a pen.
          - talk: her_ladyship
      - label: Give the Margravine her answer
        if: done(give_the_boat) and not done(let_her_go) and not done(bid_her_stay)
        do: [{ talk: her_ladyship }]

  rent_office:
    name: The Low Door
    icon: dungeon-gate
    region: high_arrears
    level: 9
    xp: 40
    needs: margraves_seal
    description: >-
      A green door in the side of the last hill, and within it a long table, where the Marches are to be
      sold by inch of candle. The Margravine has come.{if tarry_stands} So has Jem Ruddock, for
      Tarry.{end}{if done(teals_corn)} Captain Teal stands for the Levels.{else if done(the_sough)} The
      Dykereeve stands for the Levels.{end}{if rakes_stand} Nan Hallam stands for the Rakes.{end}
    choices:
      - id: ring_for_service
        label: Knock
        once: true
        say: Two of the Landlord's household come to the step, and one holds a light over the other.
        do: [{ fight: [copying_clerk, candle_bearer] }]
      - id: prove_the_lease
        label: Present the lease
        once: true
        after: ring_for_service
        do:
          - fight: notary
          - say: He reads it through and stands aside. On a peg is the hat of the first of us who ever came here.
          - gain: { first_tenants_hat: 1 }
      - { label: Rest on the bearers' bench, after: ring_for_service, do: [{ rest: 100 }] }
      - id: face_the_receiver
        label: Go up to the table and stop the sale
        once: true
        after: prove_the_lease
        do:
          # Whatever was left from a lost try is taken back first.
          - spend: { call_jem: 1, call_teal: 1, call_vermuyt: 1, call_nan: 1, grists_bag: 1, call_her_ladyship: 1, her_flask: 1 }
          - if: tarry_stands
            then:
              - say: Jem has his pockets full of stones. "Only say when."
              - gain: { call_jem: 1 }
          - if: done(teals_corn)
            then:
              - say: Captain Teal loosens her hanger. She has been to auctions before.
              - gain: { call_teal: 1 }
          - if: done(the_sough)
            then:
              - say: The Dykereeve is measuring the benches for a bank.
              - gain: { call_vermuyt: 1 }
          - if: rakes_stand
            then:
              - say: Nan Hallam has brought her chalk, and means to check his adding.
              - gain: { call_nan: 1 }
          - if: done(keep_the_silver)
            then:
              - say: Sir Josiah passes you the top bag from the chest. "Let them hear it," he says.
              - gain: { grists_bag: 1 }
          - if: done(bid_her_stay)
            then:
              - say: '"I am still tenant here," says the Margravine. "Call on me, and he shall remember it."'
              - gain: { call_her_ladyship: 1 }
          - if: done(let_her_go)
            then:
              - say: The Margravine has eyes only for the road. She gives you her flask, since she will not be needing it.
              - gain: { her_flask: 1 }
          - fight: [receiver, sale_candle, rival_bidder]
          - say: Nobody bids again. He holds the hammer up a moment longer, and lays it down without a sound. "Well, tenant," he says. "What have you brought?"
      # The plain ending comes first, or the prover's planner spends most of its time chasing the boon.
      - id: pay_the_rent
        label: Pay the rent
        once: true
        after: face_the_receiver
        if: not done(let_her_go)
        do:
          - win: >-
              You laid down seven peppercorns, and the Margravine opened the register. "Wilfred," she
              said. "Wilf." He wiped his feet, and took his boat from her, and it was a moment before she
              could let go of it. Then she read the other nine hundred and five, and did not hurry. Tom
              Tench went by, and Sam Hallam, and the Squire, and my Susannah{if done(say_he_is_not)}, who
              looked to see that I had my muffler on{else if done(say_he_is_well)}, quite easy in her
              mind{end}.


              By evening they were putting back Great Howe.{if done(plate_for_banks)} There was wheat in the
              Levels in three years, though Pennyweight buried four children that first winter.{else if
              done(plate_for_corn)} Nobody starved in Pennyweight that winter, though the Levels are half
              water to this day.{end}{if done(keep_the_silver)} You took Grist's silver back down to the
              widows, and in time they spoke to you.{end}{if done(spare_jem)} Jem Ruddock has his own
              boat.{else if done(bind_jem)} Jem Ruddock is pinder now.{end}{if done(open_the_hill_door)} They have the
              ague in the Rakes every autumn, and never had it before.{end}


              Her ladyship carries the rent each year, and sits a while by the door. You came home in
              the rain, and your dog knew your step from the end of the street. I wrote in the book: *Paid.*


              **The Rent Paid**, one of four endings.
      - id: ask_the_boon
        label: Pay the rent, call your witnesses and ask the boon
        once: true
        after: face_the_receiver
        if: tarry_stands and levels_stand and rakes_stand and not done(let_her_go)
        else: it needs witnesses from Tarry, the Levels and the Rakes, and a Margravine who means to stay
        do:
          - win: >-
              You laid down seven peppercorns. Jem spoke for Tarry, {if done(teals_corn)}Bess Teal{else}the
              Dykereeve{end} for the Levels and Nan Hallam for the Rakes, and the Receiver asked what
              you would have. You said: leave the door on the latch, one night in the year.


              "Wilfred," said the Margravine. "Wilf. Be home at Michaelmas." He took his boat and ran in,
              and she read the other nine hundred and five in a steady voice.


              So it has been since. They come down at dusk, and go back at cockcrow. Tom Tench takes an
              oar of the ferry. Nan lays three places. There is a small boat on the tower pond, and a
              woman holding tight to the back of a coat.


              It is Michaelmas as I write, and I must stop here, for I can hear Susannah at the gate{if
              done(say_he_is_not)}, and she will want to know what I have had for dinner{end}.


              **The Door on the Latch**, one of four endings.
      - id: see_them_in
        label: Pay the rent, and let her go in with him
        once: true
        after: face_the_receiver
        if: done(let_her_go)
        do:
          - win: >-
              You laid down seven peppercorns. "Wilfred," said the Margravine. She knelt and pulled off his
              wet boots, and took him up on her arm with the boat between them. He was telling her something
              as they went down, and she was listening.


              That left you to read the rest. You read nine hundred and five names, and then you wrote
              hers and read that.


              You have kept the seal ever since, and kept it well.{if done(keep_the_silver)} Your first act
              was to send Grist's silver to the widows.{else if done(pay_the_widows)} The Rakes would have
              nobody else.{end}{if done(plate_for_corn)} You made Bess Teal your steward.{else if
              done(plate_for_banks)} You have given the Dykereeve all the banks he wants.{end} But the tower is
              a long way from Tarry, and we see you only when you come for the names. Your cottage is let. I
              took the dog up to you myself, and saw a pair of small boots drying on your hearth.


              **The New Margrave**, one of four endings.
      - id: buy_the_marches
        label: Bid Grist's silver, and buy the Marches outright
        once: true
        after: face_the_receiver
        if: done(the_freehold)
        else: it needs Sir Josiah's silver, and the turf that he asks for at the Turn Again
        do:
          - win: >-
              You put the turf on the table and the silver beside it, and the candle went out on your bid.
              The Receiver gave you the lease in two halves. When you looked back from the road there was
              only grass on the hill.


              So we are freeholders, and nobody can sell us again. And nobody leaves. The Margravine took
              her boy home to tea, and he is eight still. The dead have the upper pastures, and help at
              harvest. Each year there are more of them, and they talk less. Pennyweight never had its
              money, and Nan Hallam does not speak your name.


              Susannah sits across from me as I write. Most evenings I bless you for it. But sometimes she
              lifts her head towards Highfell, like a woman who has heard her own gate, and then I do not know.


              **The Freehold**, one of four endings.

conversations:
  weather:
    say: Three small weathers are slow in leaving. There is one stone jar with a lid, and hard company ahead.
    choices:
      - id: jar_the_fog
        label: Take the fog, to hide in
        once: true
        if: not done(jar_the_thunder) and not done(jar_june)
        say: It goes in like a cat into a basket.
        do: [{ gain: { jar_of_fog: 1 } }]
      - id: jar_the_thunder
        label: Take the thunder, to throw
        once: true
        if: not done(jar_the_fog) and not done(jar_june)
        say: You have to sit on the lid.
        do: [{ gain: { jar_of_thunder: 1 } }]
      - id: jar_june
        label: Take the June evening, to mend by
        once: true
        if: not done(jar_the_fog) and not done(jar_the_thunder)
        say: There are swifts in it.
        do: [{ gain: { jar_of_june: 1 } }]
  her_ladyship:
    say: >-
      {first}"I will say it," she says. "But he has never gone anywhere strange without me. If you would take
      the seal and keep the Marches, I could go in with him. I will do as you tell me. I have been a poor
      judge."{or}She waits, with the boat in her lap.{end}
    choices:
      - label: Ask what it would mean for you
        say: '"This tower, and the names every autumn, for life. You would not go home. And no boon can be asked in a year when the seal changes hands."'
        to: her_ladyship
      - id: bid_her_stay
        label: Tell her that the living need her
        once: true
        if: not done(let_her_go)
        say: She is quiet for a long time. "Yes," she says. "I have kept them waiting too." She will meet you at the door.
      - id: let_her_go
        label: Promise to take the seal, so that she can go with him
        once: true
        if: not done(bid_her_stay)
        say: She kisses your forehead, and goes to look out his dry stockings. She will meet you at the door.

quests:
  the_last_name:
    name: The Last Name
    giver: Nurse Eddowes
    in: turn_again
    offer: >-
      "She got as far as the door, that first year, with the peppercorn in her glove. But his was the
      first name, and if she said it, it would be so. Go and see him, he's first on the Corpse Road.
      Then go and see her. The tower key went off with the gatehouse, in the Wall."
    thanks: >-
      {if done(let_her_go)}"She came by and gave me her rings, so I know what you've promised. I nursed her
      too, you know.{else}"She came by an hour ago, with her hair brushed.{end} Here's her sword, and the seal
      that opens the Low Door. Did he have his vest on? No. Well."
    objectives:
      - { done: reach_the_front, text: See who is first in line }
      - { clear: tower }
    reward: [{ gain: { xp: 120, margraves_seal: 1, margravines_sword: 1 } }]
  nans_walk:
    name: Nan's Walk
    giver: Nan Hallam
    in: turn_again
    if: done(pay_the_widows)
    offer: >-
      "I've bought boots with that money, the first new pair I ever had, and I've walked up in them.
      My two are on the Corpse Road somewhere. I never said goodbye that morning. We'd had words."
    thanks: >-
      "He'd forgot what it was about, and so had I. I'll stand for the Rakes at that door. Take
      this physic; the row clubbed together for it."
    objectives:
      - { done: find_sam, text: Find Sam and Peter Hallam }
    reward: [{ gain: { xp: 120, black_drop: 2 } }]
  the_freehold:
    name: Turf and Silver
    giver: Sir Josiah Grist
    in: turn_again
    if: done(keep_the_silver)
    offer: >-
      "The chest's in the stable. But land doesn't pass for money alone. You must put a turf of it on
      the table, and it must come from under the first stone. I never dared."
    thanks: >-
      He holds it in both hands. "My father never owned so much as this. Bid when the flame dips. And
      take this physic. I had it by me for the day."
    objectives:
      - { done: take_the_turf, text: Cut a turf from under Old Term }
    reward: [{ gain: { xp: 120, black_drop: 2 } }]
  fair_turns:
    name: Fair Turns
    giver: Mrs Orde
    in: queue
    offer: >-
      "The big ones push, and the babies are getting trodden on. I did not allow it in my school and I
      will not allow it here."
    thanks: >-
      "That is better. You were always a willing child. You may have my gloves."
    objectives:
      - { kill: queue_jumper, count: 2 }
      - { done: sort_the_scrum, text: Clear the gateway }
    reward: [{ gain: { xp: 120, best_gloves: 1 } }]
  something_to_talk_about:
    name: Rain for Highfell
    giver: Mrs Armstrong
    in: turn_again
    offer: >-
      "Two years we've had no weather. My grandson's never been rained on. It's all shut up in that
      barn on the moor. And my ale wants bog myrtle, if you see any they've missed."
    thanks: >-
      "He's out in the yard with his mouth open. I can't get him in."
    objectives:
      - { clear: weather_pound }
      - { bring: bog_myrtle, count: 2 }
    reward: [{ gain: { xp: 120, gold: 60, funeral_ham: 2 } }]
  last_orders:
    name: The Wall at the Door
    giver: Mrs Armstrong
    in: turn_again
    if: done(something_to_talk_about)
    offer: >-
      "The Wall was at the far field on Sunday and it's at the hen house now. I was born in this
      kitchen, and I'll not leave it."
    thanks: >-
      "Stopped a yard short of the well. These were Armstrong's. He'd want them worn out."
    objectives:
      - { done: beat_old_term, text: Turn Old Term }
      - { kill: lot_marker, count: 2 }
    reward: [{ gain: { xp: 140, reivers_boots: 1 } }]

shops:
  armstrongs:
    name: Under Mrs Armstrong's Counter
    greeting: >-
      "It's what I hid from the bailiffs. Take what you need."
    sells: [black_drop, spa_water, funeral_ham, bog_myrtle, border_sword, rowan_staff, steel_bonnet, quilted_jack, riding_gauntlets, moss_boots, armstrongs_lance, buff_coat]
  lovells_barrow:
    name: What Is Left of Lovell's Caravan
    greeting: >-
      "Forty years I have been doing this round. It used to take all summer."
    sells: [black_drop, spa_water, horse_liniment, brimstone_and_treacle, scrap_iron, charcoal, hide]

items:
  tower_key: { name: Tower Key, kind: key, icon: boss-key, description: Opens the Margravine's Tower. }
  margraves_seal: { name: Seal of the Marches, kind: key, icon: stamper, description: Admits the bearer at the Low Door. }
  jar_of_fog: { name: Jar of Fog, kind: potion, icon: fog, description: Nothing can find you for three rounds., do: [{ effect: elsewhere, turns: 3 }] }
  jar_of_thunder: { name: Jar of Thunder, kind: potion, icon: lightning-storm, description: Hurts and stuns every foe., target: foes, do: [{ damage: 110, element: storm }, { effect: stunned }] }
  jar_of_june: { name: Jar of June, kind: potion, icon: sun-cloud, description: Gives back all your health and mana., do: [{ dispel: bad }, { heal: max_hp }, { restore: max_mp }] }
  # What the hero has done for people, to be called on at the sale. Each is given afresh at every try.
  call_jem: { name: Nod to Jem, kind: potion, icon: sling, description: Jem joins you. His stones may stun., do: [{ summon: jem_witness }] }
  call_teal: { name: Nod to Teal, kind: potion, icon: pirate-captain, description: "Captain Teal joins you, and lunges.", do: [{ summon: teal_witness }] }
  call_vermuyt: { name: Nod to Vermuyt, kind: potion, icon: spade, description: "The Dykereeve joins you, and banks up your side.", do: [{ summon: vermuyt_witness }] }
  call_nan: { name: Nod to Nan, kind: potion, icon: token, description: "Nan Hallam joins you, and beats the price down.", do: [{ summon: nan_witness }] }
  grists_bag: { name: Grist's Bag, kind: potion, icon: powder-bag, description: Thrown on the table. It hurts and stuns the whole room., target: foes, do: [{ damage: 120, pierce: true }, { effect: stunned }] }
  call_her_ladyship: { name: Her Objection, kind: potion, icon: swordwoman, description: "The Margravine objects, with the point. It leaves one foe open.", target: foe, do: [{ damage: 110, pierce: true }, { effect: laid_open }] }
  her_flask: { name: Her Flask, kind: potion, icon: brandy-bottle, description: Gives back half your health and mana., do: [{ heal: max_hp / 2 }, { restore: max_mp / 2 }] }
  armstrongs_lance: { name: Armstrong's Lance, type: heirloom, quality: special, level: 9, price: 750, icon: spear-hook, stats: { attack: 3, critical: 10, health: -4 }, description: It takes both hands and all your attention. }
  buff_coat: { name: Warden's Buff Coat, type: coat, quality: special, level: 9, price: 620, stats: { resist: 12, haste: -8 }, description: It stands up by itself in the corner. }
  best_gloves: { name: Mrs Orde's Best Gloves, type: gloves, quality: quest_reward, level: 8 }
  saucepan: { name: Lovell's Last Saucepan, type: hat, quality: quest_reward, level: 8, icon: saucepan }
  reivers_boots: { name: Reiver's Boots, type: boots, quality: quest_reward, level: 9 }
  margravines_sword: { name: Margravine's Sword, type: heirloom, quality: quest_reward, level: 10, icon: broadsword }
  summer_lightning: { name: Summer Lightning, type: heirloom, quality: special, level: 8, icon: thunder-blade, description: It smells of rain on dust. }
  wardens_jack: { name: Porter's Greatcoat, type: coat, quality: special, level: 9, description: Three capes of grey frieze. }
  first_tenants_hat: { name: First Tenant's Hat, type: hat, quality: special, level: 10, description: "Deerskin, with the antlers on." }

spells:
  close_in:
    name: Close In
    icon: stone-wall
    verb: closes in on
    description: Each yard that it gains squeezes you every round, and no guard helps. Pull it down early.
    do: [{ effect: hemmed_in }]
  cart_off:
    name: Cart Off
    icon: snatch
    verb: loads his wagon from
    description: He takes a quarter of your mana, unless you hit him while his arms are full.
    breaks: level * 3
    do: [{ damage: attack + 1d4 }, { drain: target.max_mp / 4 }]

  # The sale. The candle shields the Receiver and lets the price rise, and the rival undoes the hero's work.
  light_a_candle:
    name: Light a Candle
    icon: candle-light
    verb: lights another inch of candle
    target: self
    cooldown: 7
    if: friends < 2 and round < 24
    do: [{ summon: sale_candle }]
  raise_the_price:
    name: Raise the Price
    icon: gavel
    verb: calls a higher price against
    description: He grows stronger each time, so long as he has a candle or another bidder.
    do: [{ damage: attack + intellect / 2 + 1d4 }, { effect: bid_up, on: self, if: friends > 1 }]
  candlelight:
    name: Candlelight
    icon: candle-light
    verb: burns lower
    description: The others block 35% while it burns.
    target: friends
    quick: true
    do: [{ effect: by_candlelight, if: not target.affected(burning_down) }]
  gutter:
    name: Gutter
    icon: candle-light
    verb: goes out, and the price falls with it
    description: The price falls back, and the room is struck dumb.
    target: friends
    do: [{ dispel: good }, { effect: laid_open }]
  outbid:
    name: Outbid
    icon: top-hat
    verb: lifts a finger, and outbids you
    description: His bid mends the Receiver, unless you jog his arm this round.
    target: friends
    breaks: level * 3
    do: [{ heal: level * 8, if: target.affected(presiding) }]
  consult:
    name: Catalogue
    icon: black-book
    verb: consults his catalogue
    description: He will bid next round.
    target: self
    do: [{ restore: 2 }]
  shy_a_stone: { name: Shy a Stone, icon: sling, verb: shies a stone at, hit: 130, do: [{ damage: 20 + 1d6 }, { effect: stunned, chance: 20 }] }
  bid_with_steel: { name: Hanger, icon: piercing-sword, verb: puts in her own kind of bid with, hit: 130, do: [{ damage: 34 + 1d6 }] }
  bank_up: { name: Bank Up, icon: spade, verb: throws up a bank of benches, target: friends, quick: true, do: [{ effect: dug_in, turns: 1 }] }
  query_the_sum: { name: Query the Sum, icon: shouting, verb: finds a mistake in the adding of, hit: 130, do: [{ dispel: good }, { damage: 15 + 1d6 }] }

effects:
  bid_up: { name: Price Rising, good: true, turns: 8, stacking: stack, max_stacks: 8, stats: { attack: level / 2 } }
  hemmed_in: { name: Hemmed In, turns: 4, stacking: stack, max_stacks: 6, damage: level - 2, description: The Wall has you tighter with every stack. }
  burning_down: { name: Burning Down, good: true, damage: level * 2, description: It will go out by itself in time. }
  by_candlelight: { name: Lit, good: true, turns: 1, guard: 35, description: The sale goes on while the candle burns. }
  presiding: { name: Presiding, good: true, description: Every rival bid mends him. }

enemies:
  gabriel_hound:
    name: Gabriel Hound
    icon: wolf-howl
    description: It gives tongue every third round, and needs all its wind to do it.
    level: 7
    family: beast
    rank: common
    pattern: [charge, savage, dirge]
  moss_trooper: { name: Moss Trooper, icon: cloaked-figure-on-horseback, level: 7, family: humanoid, rank: common, spells: [gash], drops: { steel_bonnet: 10 } }
  corbie:
    name: Corbie
    icon: raven
    description: A bag of feathers, with a scream that puts heart into worse things.
    level: 8
    family: beast
    rank: common
    hp: 70
    stats: { attack: 0 - 8 }
    on_death: last_cry
    drops: { apostle_spoon: 30 }
  queue_jumper: { name: Weary Dead, level: 8, family: undead, rank: common, spells: [charge] }
  hired_mourner:
    name: Hired Mourner
    icon: ghost
    description: He is paid by the verse, and stops if he is interrupted.
    level: 8
    family: undead
    rank: common
    hp: 110
    pattern: [breath, dirge]
  alderman:
    name: Alderman Bulmer
    icon: crowned-skull
    description: Slow to swing, and very heavy.
    level: 8
    family: undead
    rank: elite
    xp: 240
    stats: { health: level * 7, attack: level * 3 / 2 }
    pattern: [grievance, gather, great_blow, clutch]
    say: He was never kept waiting in his life, and he is frightened.
  removal_fiend: { name: Bailiff's Carter, icon: minotaur, level: 8, family: demon, rank: common, pattern: [confiscate, cart_off, distrain], drops: { riding_gauntlets: 10 } }
  impounded_gale:
    name: Penned Gale
    icon: tornado
    description: It has been getting up for two years, and is not up yet.
    level: 8
    family: elemental
    rank: rare
    takes: { storm: 70 }
    pattern: [rise]
  last_february:
    name: Last February
    icon: ice-golem
    description: First the icicles, and then the snow off the roof.
    level: 8
    family: elemental
    rank: elite
    stats: { health: level * 7, attack: level }
    takes: { frost: 50, fire: 130 }
    pattern: [douse, bristle, gather, great_blow]
    say: It is the one that killed the lambs.
  lot_marker:
    name: Wall Stone
    icon: stone-stack
    description: It never strikes. It only comes nearer, and each yard is worse than the last.
    level: 9
    family: totem
    rank: common
    hp: 125
    pattern: [close_in]
  barghest: { name: Barghest, icon: direwolf, level: 9, family: beast, rank: rare, stats: { health: level * 2 }, spells: [bleed_dry, charge] }
  old_term:
    name: Old Term
    icon: moai
    description: A wall is only as strong as its small stones.
    level: 9
    family: totem
    rank: elite
    stats: { health: level * 6, attack: level * 2 }
    pattern: [topple, knell, gather, great_blow]
    say: It has a face, nearly worn away. The wall closes in on either side, and keeps closing.
  household_guard:
    name: Household Guard
    icon: pikeman
    description: Drilled by her ladyship to lunge as one man, and to overreach as one.
    level: 9
    family: humanoid
    rank: rare
    pattern: [feint, lunge, cudgel]
    drops: { quilted_jack: 15 }
  steward:
    name: The Steward
    icon: swordman
    description: He fences as Captain Teal did, but closes the door behind him.
    level: 9
    family: humanoid
    rank: elite
    xp: 120
    stats: { health: level * 7, attack: level * 4 }
    pattern: [ward, lunge, ward, feint]
    say: >-
      Mr Aske taught her the sword, and carried the boy up from the water. "I am sworn," he says. "I am sorry.
      Brace when I lunge. Never when I feint, or I shall go round you, and it will be four times as bad."
  margravine:
    name: The Margravine
    icon: swordwoman
    description: The best sword in the Marches. Her guard has no hole in it, but grief has made her lunge too long.
    level: 9
    family: humanoid
    rank: boss
    xp: 240
    stats: { health: level * 6, attack: level * 11 / 2 }
    pattern: [ward, lunge, ward, feint, lunge]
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
      - { below: 40, say: '"You will not read it. Not in this room."', pattern: [lunge, ward, feint, lunge, ward] }
  copying_clerk: { name: Porter Below, icon: gargoyle, level: 10, family: demon, rank: common, pattern: [serve_writ, rise, rise] }
  candle_bearer:
    name: Candle Bearer
    icon: candle-light
    description: Whoever stands in its light is sheltered. It casts none on itself.
    level: 10
    family: demon
    hp: 65
    effects: [keeping]
    pattern: [shelter]
  sale_candle:
    name: Inch of Candle
    icon: candle-light
    description: Fire only feeds it. Put it out, or outlast it, and the price falls and the Receiver stands open.
    level: 10
    family: demon
    hp: 220
    takes: { fire: 0 }
    effects: [burning_down]
    pattern: [candlelight]
    on_death: gutter
  rival_bidder:
    name: Gentleman Below
    icon: top-hat
    description: He wants the Marches for the shooting. He bids every other round, if nobody jogs his arm.
    level: 10
    family: demon
    hp: 230
    pattern: [consult, outbid]
  jem_witness: { name: Jem Ruddock, icon: sling, description: He stands for Tarry., level: 10, family: humanoid, hp: 110, pattern: [shy_a_stone] }
  teal_witness: { name: Bess Teal, icon: pirate-captain, description: She stands for the Levels., level: 10, family: humanoid, hp: 110, pattern: [bid_with_steel] }
  vermuyt_witness: { name: The Dykereeve, icon: spade, description: He stands for the Levels., level: 10, family: humanoid, hp: 110, pattern: [bank_up] }
  nan_witness: { name: Nan Hallam, icon: token, description: She stands for the Rakes., level: 10, family: humanoid, hp: 110, pattern: [query_the_sum] }
  notary:
    name: The Doorward
    icon: horned-reptile
    description: He has something of everyone you have fought.
    level: 10
    family: demon
    rank: elite
    stats: { health: level * 6, attack: level * 3 }
    pattern: [confiscate, bristle, feint, gather, great_blow]
    say: '"The living come in by right or not at all. Show me."'
  receiver:
    name: The Receiver
    icon: diablo-skull
    description: He sells the four parishes in four lots, and fights for each as it fought you. The hammer is not for show.
    level: 10
    family: demon
    rank: boss
    stats: { health: level * 14, attack: level * 3 / 2 }
    attack: raise_the_price
    effects: [presiding]
    pattern: [raise_the_price, chalk, carry_off]
    say: >-
      He is not unkind, and he has waited seven years. "Four lots," he says. "While the candle burns, the price
      goes up. Lot One, Tarry Hundred, with the church and one dog." He takes out Mulct's chalk.
    takes: { fire: 100 }
    art: |2
            ((            ))
             \\  .----.  //        _______
              \\/      \//        |_______|
               |  o   o  |           | |
         )     |    ^    |           | |
        (_)     \  ---  /           (___)
        | |___.-'\_____/'-.__________/ /
        | |   |   \    /   |__________/
      __|_|___|____\__/____|_________________
    phases:
      - below: 75
        say: '"Tarry, to the tenant. Lot Two, the Sallow Levels, with the water." It comes in under the door.'
        pattern: [light_a_candle, high_water, douse, dirge]
      - below: 50
        say: '"The Levels, to the tenant. Lot Three, the Rakes, with all debts." He sends for Sir Josiah''s book.'
        pattern: [open_the_book, light_a_candle, raise_the_price]
      - below: 25
        say: '"Last lot, Highfell, and the door. Going," says the Receiver, and all along the road the dead lift their heads. "Going."'
        pattern: [gather, final_demand, feint]
