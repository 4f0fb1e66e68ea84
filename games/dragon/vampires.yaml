# Levels 7 to 9. Every bite heals the biter by 30%, so a blow that is blocked counts twice.
# The tallyman teaches the count that must be broken; the Count is never without one.
# This is the house of money: every room is open and may be robbed or let be, and the Count can be paid or fought.
# What the hero learns here: fire can be made, and somebody took trouble to have that forgotten.

rooms:
  carriage_drive:
    name: Quarterday House
    icon: spooky-house
    art: |2
         ^v^        /\            ^v^      .-.
             /\    /  \    /\             (  (
            /  \__/ () \__/  \     ^v^     `-'
           /____________________\
           | [#] [#]  /\  [#] [#]|
           | [#] [#] |  | [#] [#]|
       +-+-+-+-+-+-+ |__| +-+-+-+-+-+-+
       | | | | | | | /  \ | | | | | | |
      _|_|_|_|_|_|_|/    \|_|_|_|_|_|_|_
    description: >-
      The red road ends at a house with ninety windows and no chimney.{if not done(front_door) and not done(leave_shadow)}
      It has two doors. At the great door there are footmen. At the little door guests get supper
      and a heavy purse, and there is a peg beside it for their shadows. The Count keeps those,
      and they fight for him.{if level < 7} But nobody below level 7 is asked in as a guest.{end}{end}
    choices:
      - label: Knock at the great door
        id: front_door
        once: true
        if: not done(leave_shadow)
        say: Two footmen open it. One looks at your boots, and the other looks at your neck.
        do:
          - fight: [vampire_footman, vampire_footman]
          - say: '"Who put the fire out?" you ask them. "Not us, not us," squeak two bats in the porch. "Ask the Count."'
      - label: Hang up your shadow, and go in as a guest
        id: leave_shadow
        once: true
        if: level >= 7 and not done(front_door)
        say: >-
          It comes off like a wet stocking. They bow you in, and give you supper,
          and a purse, and tell you a great deal. When you look round, the peg is empty.
        do: [{ rest: 100 }, { gain: { xp: 140, gold: 130 } }]
      - { label: Step inside, if: done(front_door) or done(leave_shadow), to: revenue_office }
      - { label: Back to the fingerpost, to: fingerpost, key: b }

  revenue_office:
    name: The Hall of Pennies
    icon: coins-pile
    description: >-
      A penny a hearth, four times a year, for three hundred years: you wade in them to the knee.
      The tallymen hang from the rafters, whispering numbers.{if not count_settled} Yours is three hundred.
      No door is locked here. You may go straight up to the Count, or see first what you can lay hands on.{end}{if not done(silver_chest) and not done(face_count)}
      A silver chest floats on the heap{if has(vampire_key)}, and drifts towards your key{end}.{if silver_wanting} Its ticket says,
      "One mirror. For the word, see brides, cellar."{end}{end}
    choices:
      - label: Fill your boots with pennies
        id: query_bill
        once: true
        say: >-
          Down drops a tallyman, and the bailiff after him. Now, a tallyman counts your heartbeats,
          and if he gets to three, he keeps them.
        do:
          - fight: [vampire_bailiff, vampire_clerk]
          - gain: { gold: 60 }
          - say: '"Two, two," weeps the tallyman, and flits away. You clink as you walk.'
      - label: Ask the Dowager for her pearls
        id: someone_senior
        once: true
        say: >-
          Down the stair, on a footman's arm, comes the Count's mother. "Lay a finger on me," she says,
          "and whoever is left will make you sorry."
        do:
          - fight: [vampire_dowager, vampire_footman]
          - say: She folds up like a fan. The pearls are teeth, but the clasp is gold.
          - gain: { gold: 50 }
      - label: Hire a footman (for one fight)
        id: hire_footman
        once: true
        if: not collar_off
        cost: 60
        say: The smallest of them has never had a wage. He bites each coin, out of habit. Then he unhooks his own bell from the row on the wall, and puts it in your hand.
        do: [{ gain: { servants_bell: 1 } }]
      - label: Open the silver chest
        id: silver_chest
        once: true
        if: silver_found and silver_word
        say: >-
          "Enough," you say. "{if done(pay_count)}Paid for is as good as found{else}Found, and fairly{end}," says the chest, and it sighs. Inside, face
          down, is the only mirror in the house. Defend behind it, and whoever strikes you strikes himself.
        do: [{ gain: { silver_mirror: 1, gold: 35 } }]
      - { label: Go up to the Long Gallery, to: long_gallery }
      - label: Rest in the linen press
        cost: 5
        say: There is a slot in the door for the money. You turn up your collar. You sleep, and outside the snow comes down.
        do: [{ rest: 100 }]
      - { label: Explore the cellar, to: bonded_cellar }
      - { label: Back to the drive, to: carriage_drive, key: b }

  bonded_cellar:
    name: The Cellar
    icon: cellar-barrels
    description: >-
      Here is all that the bailiffs ever took: cradles, and fiddles, and wedding sheets.{if silver_wanting}
      In three long boxes lie the Count's brides, and the one who {if has(vampire_key)}used to take{else}takes{end} the key
      to bed knows the word for the chest. There is dew on the first lid, frost on the second, and a cat asleep on the third.
      *One of silver*, the children sang. How did it go on?{end}
    foes: [vampire_footman, vampire_bailiff]
    choices:
      - label: Lift the lid with the dew on it
        id: dewy_lid
        once: true
        if: silver_wanting
        say: Up sits a bride as white as snow, and begins to hum.
        do:
          - fight: white_bride
          - say: '"Wake me for a key!" she says, and pulls the lid shut. "I never could bear the chill of it."'
      - label: Lift the lid with the frost on it
        id: hunt_silver
        once: true
        if: silver_wanting
        say: Up sits a bride as black as a crow, with her teeth chattering.
        do:
          - fight: black_bride
          - say: One of silver, cold as stone. "Keep it," she says. "I have not felt my feet since the wedding. The word is *enough*. He says it only in his sleep."
          - { if: not has(vampire_key), then: [{ gain: { vampire_key: 1 } }] }
      - label: Lift the lid with the cat on it
        id: cats_lid
        once: true
        if: silver_wanting
        say: The cat gives you a look. Up sits a bride as red as blood, and as warm as toast.
        do:
          - fight: red_bride
          - say: She lies down again, and the cat gets back on. It knows better than to sleep over silver.
      - label: Open the oldest sack
        id: evasion
        once: true
        say: >-
          Thirty-nine little tin boxes, all taken in the one spring. In each is a scrap of rag, a
          bit of iron and a chip of grey stone. You cannot think what they were for. Thirty-nine,
          my dears, and how many hearths were there?
        do: [{ gain: { peppermint: 1, xp: 40 } }]
      - { label: Back to the Hall of Pennies, to: revenue_office, key: b }

  long_gallery:
    name: The Long Gallery
    icon: vampire-cape
    description:
      - if: defeated(vampire_count)
        text: Twelve portraits of the Count, and one small bat behind the curtain.
      - if: done(pay_count)
        text: The Count is counting your money. He has got to the end twice, and begun again for pleasure.
      - text: >-
          Twelve Counts look down from the walls, and it is the same face in twelve collars. The
          thirteenth is at his desk, and would always rather be paid than hit.{if not has(vampire_key)} Beat him and
          the key is yours, but his chest will never open.{end}
    choices:
      - label: See what the two tallymen are hiding
        id: audit
        once: true
        say: One hangs on the left and one on the right, and they begin counting together.
        do:
          - fight: [vampire_footman, vampire_clerk, vampire_clerk]
          - say: They go off quarrelling about where they had got to. One of them was hanging in front of a slate.
      - label: Read the slate
        id: petition
        once: true
        after: audit
        say: >-
          It is a roof slate, scratched by a claw. "I AM GOING TO HAVE AN EGG. IT WILL NEED ALL MY
          FIRE FOR THREE WEEKS. PLEASE TELL THE VILLAGE, SO THAT THEY CAN GET SOME WOOD IN."

          And under that, very small and neat, somebody has written: "No."
        do: [{ gain: { xp: 110 } }]
      - label: Take the steward's cash box
        id: solicitor
        once: true
        say: '"There is no cash box," says the steward, and he spreads his cloak over the bailiff like a hen.'
        do:
          - fight: [vampire_bailiff, vampire_solicitor]
          - say: The cloak flaps off through the window, with nobody in it. There was a cash box.
          - gain: { gold: 60, xp: 40 }
      - label: Ask the Count for the bill
        if: not count_settled
        do: [{ talk: the_bill }]
      - label: Challenge the Vampire Count
        id: face_count
        once: true
        if: not done(pay_count)
        say: >-
          "Count, Count, who put the fire out?" {if done(leave_shadow)}Your own shadow stands up beside him.{else}"Ask my teeth," says he.{end}
        do:
          - { if: has(vampire_key), then: [{ set: { found_silver: true } }] }
          - if: not done(leave_shadow)
            then: [{ fight: [vampire_count, vampire_clerk] }]
            else: [{ fight: [vampire_count, vampire_clerk, your_shadow] }]
          - say: >-
              "Not I," says the Count, coming apart into bats. "I only asked. I said, who would like
              never to chop wood again? And forty hands went up. Go and ask her what it cost."
              The last bat tries to carry off his book, and cannot lift it.
          - if: not found_silver
            then:
              - say: One of silver. Down below, the chest sinks under the pennies, and will never open now.
          - gain: { ledger: 1 }
      - { label: Take the Count's sleigh to the village, if: count_settled, to: village }
      - { label: Back to the Hall of Pennies, to: revenue_office, key: b }

conversations:
  the_bill:
    say: >-
      {first}"Three hundred, and Nether Ingle is out of my book," says the Count. "The book is yours, and the
      key if you lack it, and nobody need be bitten. I do not ask where you get it."{or}"Three hundred," says the Count.{end}
    choices:
      - label: Pay him three hundred gold
        id: pay_count
        once: true
        if: gold >= 300
        else: He does not give credit.
        say: >-
          "Who put the fire out? Not I," he says, writing the receipt. "I only asked. I said, who would
          like never to chop wood again? And forty hands went up. There is no charge for that." At the foot of the
          receipt is the word for his chest, which he cannot bring himself to say: *enough*.
        do:
          - spend: { gold: 300 }
          - gain: { vampire_key: 1, ledger: 1, xp: 270 }
      - label: Ask what the dragon's share has been
        id: her_share
        once: true
        say: '"Her share," says the Count. He turns back a page, and then a great many pages. "What a curious idea. Everybody who ever climbed those stairs went to ask her for something."'
        to: the_bill
      - { label: Keep your money, key: b, say: He writes down that you asked. }

families:
  vampire:
    name: Vampire
    icon: vampire-dracula
    description: Of every ten drops that they spill, they drink three.
    art: |2
       |\  .-----.  /|
       | \/ o`v'o \/ |
        \ \ `V-V' / /
       /   \ >o< /   \
      /_/\_/\ : /\_/\_\
    stats: { power: 5 + level }
    attack: bite
    drops: { vampire_key: 20 }

enemies:
  vampire_footman:
    name: Vampire Footman
    family: vampire
    description: He has carried in ten thousand suppers, and never been given one. He has stood in so many draughts that he no longer feels the cold.
    effects: [cold_blooded]
    level: 7
    hp: 54
    spells: [second_helping]
  vampire_clerk:
    name: Vampire Tallyman
    family: vampire
    description: He gets further with every heartbeat, and is easily put off at the last. He keeps wax in his ears, so it takes a blow and not a bang.
    effects: [ears_stopped]
    level: 7
    hp: 48
    stats: { power: -2 }
    pattern: [count_one, count_two, count_three]
  vampire_bailiff:
    name: Vampire Bailiff
    family: vampire
    description: He is bound by law to knock first.
    level: 7
    hp: 80
    stats: { power: 2 }
    pattern: [serve_notice, distrain, bite]
  vampire_dowager:
    name: Vampire Dowager
    family: vampire
    icon: female-vampire
    description: She has always had the last word, and it has always been hard on whoever was still in the room.
    level: 7
    hp: 64
    spells: [lorgnette, ring_for_bats]
    on_death: last_word
  vampire_solicitor:
    name: Vampire Steward
    family: vampire
    description: His cloak is wide enough for everybody but himself.
    level: 8
    hp: 66
    pattern: [cloak, costs]
  house_bat:
    name: House Bat
    family: vampire
    icon: bat
    description: Somebody's nephew.
    level: 7
    hp: 18
    stats: { power: -6 }
  hired_footman:
    name: Smallest Footman
    icon: vampire-dracula
    description: The first of his family to be paid.
    level: 7
    hp: 50
    stats: { power: 11 }
    attack: bite
  your_shadow:
    name: Your Shadow
    icon: shadow-follower
    description: It hits as you taught it to, and it would come home if it could.
    level: 8
    hp: 60
    stats: { power: 11 }
    attack: strike
    on_death: come_home
    xp: 60
    gold: 0

  white_bride:
    name: White Bride
    family: vampire
    icon: female-vampire
    description: Nobody has heard the end of her lullaby. Nobody has liked to interrupt.
    level: 8
    hp: 125
    stats: { power: 5 }
    pattern: [bite, lullaby]
    xp: 20
  red_bride:
    name: Red Bride
    family: vampire
    icon: female-vampire
    description: Her kisses are small, and they do not close.
    level: 8
    hp: 115
    stats: { power: 7 }
    attack: costs
    xp: 20
  black_bride:
    name: Black Bride
    family: vampire
    icon: female-vampire
    description: She has a great appetite and a weak head.
    level: 8
    hp: 160
    stats: { power: 6 }
    pattern: [serve_notice, distrain, swoon]
    xp: 20
    drops: { vampire_key: 100 }

  vampire_count:
    name: Vampire Count
    family: vampire
    icon: vampire-cape
    description: He did not get ninety windows by doing his own counting, and he has never been short of staff.
    art: |2
        /\    |\  .-----.  /|    /\
       /  \___| \/(o)v-o-\/ |___/  \
       \/\       \ V---V /       /\/
          \_/\_/\_>(*)<_/\_/\_/
    say: He lays down his pen, and smiles until you have seen them all.
    boss: true
    level: 9
    hp: 350
    stats: { power: 3 }
    pattern: [serve_notice, distrain, bite, ring_for_tallyman, bite, costs]
    phases:
      - below: 45
        say: The Count turns back his cuffs. "Let us say, the whole sum at once."
        pattern: [ring_for_tallyman, costs, bite, serve_notice, distrain, bite]
    xp: 200
    gold: 30
    drops: { vampire_key: 100 }

spells:
  bite:
    name: Bite
    icon: fangs
    verb: bites
    do: [{ damage: power + 1 + 1d2, leech: 30 }]
  second_helping:
    name: Second Helping
    icon: neck-bite
    verb: helps himself to
    cooldown: 3
    priority: 4 + 1d10
    do: [{ damage: power * 3 / 2 + 2 + 1d2, leech: 30 }]
  count_one:
    name: One
    icon: quill-ink
    verb: whispers "One" at
    do: [{ drain: 1 }]
  count_two:
    name: Two
    icon: quill-ink
    verb: whispers "Two" at
    do: [{ damage: power / 2 + 1 + 1d2, leech: 30 }]
  count_three:
    name: Three
    icon: bleeding-heart
    verb: cries "Three!" at
    breaks: 12
    do: [{ damage: power * 6 + 5 + 1d2, leech: 30, pierce: true }]
  serve_notice:
    name: Knock
    icon: wooden-door
    verb: knocks once on the air
    target: self
    do: [{ effect: wound_up }]
  distrain:
    name: Take All
    icon: bleeding-heart
    verb: takes what is owing from
    if: affected(wound_up)
    do: [{ damage: power * 3 + 5 + 1d2, leech: 30 }]
  lorgnette:
    name: Cold Look
    icon: spectacles
    verb: looks down her nose at
    cooldown: 4
    priority: 20
    do: [{ effect: withered }]
  last_word:
    name: any servant left gains 14 Power
    description: Fell her servants first, and there is nobody to hear it.
    icon: enrage
    verb: has the last word
    target: friends
    do: [{ effect: avenging }]
  ring_for_bats:
    name: Ring for a Bat
    icon: ringing-bell
    verb: rings a little bell
    target: self
    if: friends < 3
    cooldown: 5
    priority: 25
    do: [{ summon: house_bat }]
  ring_for_tallyman:
    name: Ring for a Tallyman
    icon: ringing-bell
    verb: rings a little bell
    target: self
    if: friends < 2
    do: [{ summon: vampire_clerk }]
  cloak:
    name: Spread the Cloak
    icon: cape
    verb: spreads his cloak
    target: friends
    quick: true
    if: friends > 1
    do: [{ effect: cloaked, if: target.max_hp != max_hp }]
  costs:
    name: Pinprick
    icon: bleeding-wound
    verb: opens a small vein in
    do: [{ damage: power / 2 + 1 + 1d2, leech: 30 }, { effect: in_arrears }]
  lullaby:
    name: Lullaby
    icon: musical-notes
    verb: sings the breath out of
    breaks: 22
    do: [{ damage: power * 2 + 2 + 1d2, leech: 30, pierce: true }]
  swoon:
    name: Swoon
    icon: cracked-shield
    verb: swoons
    target: self
    quick: true
    do: [{ effect: wide_open }]
  come_home:
    name: you regain 25 health
    description: Knock it down, and it comes home to your heels.
    icon: shadow-follower
    verb: slides across the floor to
    do: [{ heal: 25 }]

effects:
  withered: { name: Withered, icon: spectacles, turns: 2, stats: { power: -5 } }
  in_arrears: { name: Bleeding, icon: bleeding-wound, turns: 3, stacking: stack, damage: 3 }
  avenging: { name: Raging, icon: enrage, turns: 6, good: true, stats: { power: 14 } }
  cloaked: { name: Cloaked, icon: cape, turns: 2, good: true, guard: 70 }
