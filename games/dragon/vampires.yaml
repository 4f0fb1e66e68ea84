# Levels 7 to 9. Every bite heals the biter by 30%, so a blow that is blocked counts twice.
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
      Ninety windows and no chimneys; the family does not feel the cold. You have been here
      four times a year all your life, but only as far as the hatch.
    choices:
      - label: Knock at the front door
        id: front_door
        once: true
        say: Two footmen look at your boots, and then, for rather longer, at your neck. "Payments," says one, "are round the side."
        do:
          - fight: [vampire_footman, vampire_footman]
          - say: '"The key is generally signed out to one of the staff," says a footman, from the umbrella stand. "Whom shall I say has assaulted me?"'
      - { label: Step inside, after: front_door, to: revenue_office }
      - { label: Back to the fingerpost, to: fingerpost, key: b }

  revenue_office:
    name: The Revenue Office
    icon: quill-ink
    description: >-
      The other side of the hatch. Clerks hang from the rafters in rows, writing upside down.
      They are preparing a surcharge for the cold weather.
    choices:
      - label: Query your bill
        id: query_bill
        once: true
        say: You point out that you have had no fire for nineteen days. A clerk drops to the floor, reads the demand through, and rings for the bailiff.
        do:
          - fight: [vampire_bailiff, vampire_clerk]
          - say: The clerk concedes that there may have been an error, and counts out a refund as if it were his own teeth.
          - gain: { gold: 20 }
      - label: Insist on seeing someone senior
        id: someone_senior
        once: true
        after: query_bill
        say: There is a hush. Down the stairs, on a footman's arm, comes somebody very senior indeed.
        do:
          - fight: [vampire_dowager, vampire_footman]
          - say: '"In my day," says the Dowager, "the food did not answer back." She turns into a moth-eaten bat and goes to lie down.'
      - { label: Go up to the Long Gallery, after: someone_senior, to: long_gallery }
      - label: Rest in the waiting room (free)
        say: You take a numbered ticket and sleep for nine hours. You have not missed your turn.
        do: [{ rest: 100 }]
      - { label: Explore the cellars, after: query_bill, to: bonded_cellar }
      - { label: Back to the drive, to: carriage_drive, key: b }

  bonded_cellar:
    name: The Bonded Cellar
    icon: cellar-barrels
    description: Whatever the bailiffs have seized is kept down here, and so are the bailiffs.
    foes: [vampire_footman, vampire_bailiff]
    choices:
      - label: Open the crate marked EVASION
        id: evasion
        once: true
        say: >-
          It is full of small tin boxes, one from every house in the valley, all seized in the
          same spring. Each holds a scrap of rag, a bit of steel and a chip of grey stone. You
          cannot think what they were for. Underneath are two hundred copies of the same chapter,
          cut out of the same book and pulped by the damp, and a bottle that somebody hid.
        do: [{ gain: { peppermint: 1, xp: 40 } }]
      - { label: Back to the Revenue Office, to: revenue_office, key: b }

  long_gallery:
    name: The Long Gallery
    icon: vampire-cape
    description:
      - if: defeated(vampire_count)
        text: Twelve portraits of the Count, and one bat on the curtain rail, pretending to be out.
      - text: Twelve generations of Counts look down from the walls. It is the same man in twelve collars.
    choices:
      - label: Submit to an audit
        id: audit
        once: true
        say: Nobody sees the Count without being gone through first. The clerks lick their pencils.
        do:
          - fight: [vampire_clerk, vampire_footman, vampire_clerk]
          - say: You are found to be in order.
      - label: Read the letter in the glass case
        id: petition
        once: true
        after: audit
        say: >-
          It is scratched on a roof slate, in capitals a foot high, and dated last spring. "I AM
          GOING TO HAVE AN EGG. IT WILL NEED ALL MY HEAT FOR TWENTY-ONE DAYS. PLEASE WARN THE
          VILLAGE, SO THAT THEY CAN GET SOME WOOD IN."

          A neat hand has added: "Refused. It would give them ideas."
        do: [{ gain: { xp: 60 } }]
      - label: Get past the Count's solicitor
        id: solicitor
        once: true
        after: audit
        say: '"My client is not at home," says the solicitor, "and I am charging you for this conversation."'
        do:
          - fight: [vampire_solicitor, vampire_bailiff]
          - say: He withdraws, without prejudice, through the window.
      - label: Challenge the Vampire Count
        id: face_count
        once: true
        after: solicitor
        say: >-
          "But you are welcome to the key," says the Count. "She tries for an egg every century or so.
          Somebody goes up, gives the collar a quarter turn, and she cannot hold her breath any
          more. I merely need you to promise." You do not promise. He blots his page.
        do:
          - fight: vampire_count
          - say: >-
              "They voted for it, you know," he says, coming apart into bats. "Every hand in the
              parish. They were so tired of chopping wood." The last bat tries to carry off the
              ledger, and cannot lift it.
          - gain: { ledger: 1 }
      - { label: Take the Count's carriage to the village, after: face_count, to: village }
      - { label: Back to the Revenue Office, to: revenue_office, key: b }

families:
  vampire:
    name: Vampire
    icon: vampire-dracula
    description: They keep thirty per cent of whatever they take from you.
    art: |2
        |\   .-----.   /|
        | \ / \   / \ / |
        |  | -o`v'o- |  |
         \ |    L    | /
          \ \ `V-V' / /
        .-'\ `-----' /`-.
       /    \  >o<  /    \
      /_/\_/\\  :  //\_/\_\
    stats: { power: 5 + level }
    attack: bite
    drops: { vampire_key: 20 }

enemies:
  vampire_footman:
    name: Vampire Footman
    family: vampire
    description: Bites from the left, and takes away from the right.
    level: 7
    hp: 54
    spells: [second_helping]
  vampire_clerk:
    name: Vampire Clerk
    family: vampire
    description: Deducts your mana at source.
    level: 7
    hp: 42
    stats: { power: -2 }
    spells: [deduction]
  vampire_bailiff:
    name: Vampire Bailiff
    family: vampire
    description: Gives one round's notice, as the law requires.
    level: 7
    hp: 80
    stats: { power: 2 }
    spells: [serve_notice, distrain]
  vampire_dowager:
    name: Vampire Dowager
    family: vampire
    icon: female-vampire
    description: Her stare weakens the arm, and she never runs out of bats.
    level: 7
    hp: 72
    spells: [lorgnette, ring_for_bats]
  vampire_solicitor:
    name: Vampire Solicitor
    family: vampire
    description: His costs mount every round. Settle early.
    level: 8
    hp: 66
    spells: [costs]
  house_bat:
    name: House Bat
    family: vampire
    icon: bat
    description: A junior member of the family.
    level: 7
    hp: 18
    stats: { power: -6 }
  vampire_count:
    name: Vampire Count
    family: vampire
    icon: vampire-cape
    description: Has never taken anything that he could not show you the paperwork for.
    art: |2
         /\          .-----.          /\
        /  \   |\   / \   / \   /|   /  \
       / /\ \  | \ | (o)v-o- | / |  / /\ \
      / /  \ \_|  \|    L    |/  |_/ /  \ \
      \/    \       \ V---V /       /    \/
             \   /\  `-----'  /\   /
              \ /  \  >(*)<  /  \ /
               V   | [=====] |   V
                   |___/ \___|
    say: '"I shall have to put this on your account."'
    boss: true
    level: 9
    hp: 280
    stats: { power: 6 }
    spells: [serve_notice, distrain, deduction]
    phases:
      - below: 50
        say: The Count unbuttons his cuffs. "Let us say, the whole sum at once."
        spells: [serve_notice, distrain, costs, ring_for_bats]
    xp: 200
    gold: 30
    drops: { vampire_key: 100 }

spells:
  bite:
    name: Bite
    icon: fangs
    verb: bites
    do: [{ damage: power + 1d4, leech: 30 }]
  second_helping:
    name: Second Helping
    icon: neck-bite
    verb: helps himself to
    cooldown: 3
    priority: 4 + 1d10
    do: [{ damage: power * 3 / 2 + 1d6, leech: 30 }]
  deduction:
    name: Deduction
    icon: quill-ink
    verb: makes a deduction from
    cooldown: 2
    priority: 6 + 1d10
    do: [{ damage: power * 2 / 3 + 1d4, leech: 30 }, { drain: 4 }]
  serve_notice:
    name: Serve Notice
    icon: scroll-unfurled
    verb: serves notice
    target: self
    if: round % 3 == 2
    priority: 40
    do: [{ effect: wound_up }]
  distrain:
    name: Distrain
    icon: bleeding-heart
    verb: collects in full from
    if: affected(wound_up)
    priority: 100
    do: [{ damage: power * 3 + 2d6, leech: 30 }]
  lorgnette:
    name: Lorgnette
    icon: spectacles
    verb: looks through her lorgnette at
    cooldown: 4
    priority: 20
    do: [{ effect: withered }]
  ring_for_bats:
    name: Ring for Bats
    icon: ringing-bell
    verb: rings a little bell
    target: self
    if: friends < 3
    cooldown: 4
    priority: 25
    do: [{ summon: house_bat }]
  costs:
    name: Costs
    icon: coins-pile
    verb: awards costs against
    cooldown: 2
    priority: 20
    do: [{ damage: power / 2 + 1d4, leech: 30 }, { effect: in_arrears }]

effects:
  withered: { name: Withered, icon: spectacles, turns: 2, stats: { power: -5 } }
  in_arrears: { name: In Arrears, icon: coins-pile, turns: 4, stacking: stack, damage: 4 }
